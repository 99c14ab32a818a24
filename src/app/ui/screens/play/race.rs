//! The ghost of a race: its progress, the player's lead, and its board where there is room.

use std::time::{Duration, Instant};

use minesweeper::{Cell, Game, Mark, Size, State, Tile};
use ratatui::layout::Rect;

use crate::session::{Ghost, PlayedGame, Round};
use crate::settings::Role;
use crate::text::{numbers, printable, t};
use crate::ui::board::{BoardPane, Face, Faces, GameFaces};
use crate::ui::framework::{Canvas, Context, Task};
use crate::ui::widgets::footer::Message;

/// How often the ghost and the lead are drawn anew.
pub const TICK: Duration = Duration::from_millis(100);
const BAR_COLUMNS: usize = 16;

pub struct Race {
    loading: Task<Ghost>,
    ghost: Option<Ghost>,
    name: Option<String>,
    board: BoardPane,
    is_beside: bool,
}

impl Race {
    pub fn new(played: PlayedGame, cx: &mut Context) -> Self {
        let size = played.game.size();
        let mut board = BoardPane::new(size, size.centre());
        board.shows_cursor = false;
        let name = played.credit.player.as_deref().map(printable);
        Self {
            loading: cx.compute(move |_| Ghost::new(played)),
            ghost: None,
            name,
            board,
            is_beside: false,
        }
    }

    /// Lays out the player's board, with the ghost's beside it if both fit.
    pub fn place(&mut self, own: &mut BoardPane, cx: &Context) {
        // The ghost takes only the room of the smallest cells, so that the player's can be large.
        let width = self.board.geometry().narrowest_frame() + 2;
        let left = Rect { width: cx.area.width.saturating_sub(width), ..cx.area };
        let right = Rect { x: left.right(), width: cx.area.width - left.width, ..cx.area };
        self.board.place_as_one_of_two(right, cx.area, cx.settings);
        self.is_beside = self.board.geometry().border.is_some() && left.width >= width;
        if self.is_beside {
            own.place_as_one_of_two(left, cx.area, cx.settings);
        } else {
            own.place(cx.area, cx.settings);
        }
    }

    pub fn follow(&mut self, round: &Round, now: Instant) {
        if let Some(ghost) = self.loading.take() {
            self.ghost = Some(ghost);
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(round.is_begun().then(|| round.clock().ms(now)));
        }
    }

    pub fn draw_board(&self, canvas: &mut Canvas, is_paused: bool) {
        let Some(ghost) = self.ghost.as_ref().filter(|_| self.is_beside) else { return };
        self.board.draw_frame(canvas, &self.name.clone().unwrap_or_else(|| t!("race-ghost")));
        if !is_paused {
            let ghost = GameFaces::new(ghost.game(), false, canvas.settings);
            self.board
                .draw_cells(canvas, &GhostFaces { ghost, player: canvas.session.round().game() });
        }
    }

    /// The lead, and under it how far each has come.
    pub fn messages(&self, round: &Round, now: Instant) -> Vec<Message> {
        let Some(ghost) = &self.ghost else { return Vec::new() };
        if !round.is_begun() {
            return vec![Message::new(
                Role::Accent,
                t!(
                    "race-ready",
                    name = self.name.clone().unwrap_or_else(|| t!("race-ghost")),
                    time = numbers::time(ghost.final_time_ms())
                ),
            )];
        }
        let lead_ms = ghost.lead_ms(round.game(), round.clock().ms(now));
        let seconds = numbers::seconds(lead_ms.unwrap_or(0).unsigned_abs());
        let is_won = round.game().state() == State::Won;
        let (role, lead) = match lead_ms {
            Some(0..) if is_won => (Role::Good, t!("race-won", seconds = seconds)),
            Some(_) if is_won => (Role::Bad, t!("race-lost", seconds = seconds)),
            None if ghost.is_out() => (Role::Good, t!("race-out")),
            None => (Role::Good, t!("race-past")),
            Some(0) => (Role::Accent, t!("race-level")),
            Some(1..) => (Role::Good, t!("race-ahead", seconds = seconds)),
            Some(_) => (Role::Bad, t!("race-behind", seconds = seconds)),
        };
        let bars = t!("race-bars", you = bar(round.game()), ghost = bar(ghost.game()));
        let mut messages = vec![Message::new(role, lead)];
        messages
            .extend((!round.game().state().is_over()).then(|| Message::new(Role::Screen, bars)));
        messages
    }
}

/// The ghost's board without the numbers and flags that the player could copy from it.
struct GhostFaces<'a> {
    ghost: GameFaces<'a>,
    player: &'a Game,
}

impl Faces for GhostFaces<'_> {
    fn size(&self) -> Size {
        self.ghost.size()
    }

    fn face(&self, cell: Cell) -> Face {
        let is_known =
            self.player.state().is_over() || self.player.tile(cell) != Tile::Covered(Mark::None);
        match self.ghost.face(cell) {
            face if is_known => face,
            face if face.is_open() => Face::Blank,
            _ => Face::Covered,
        }
    }
}

fn bar(game: &Game) -> String {
    let safe_cells = game.size().area() - game.mines();
    let filled = game.opened() * BAR_COLUMNS / safe_cells;
    let percent = game.opened() * 100 / safe_cells;
    format!("{}{} {percent:>3}%", "━".repeat(filled), "─".repeat(BAR_COLUMNS - filled))
}
