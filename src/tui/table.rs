//! The game in play: moves, restarts and pauses.

use std::collections::VecDeque;
use std::time::Instant;

use minesweeper::{Cell, Error, Layout, Move, State, Tile};

use super::aids::Aids;
use super::app::{App, Effect};
use super::events::Report;
use super::screens::Screen;
use super::wave::Wave;
use crate::play::describe::{self, Figures};
use crate::play::{Round, Setup};
use crate::settings::Action;
use crate::settings::theme::Role;
use crate::settings::words::t;
use crate::store::{Claim, Group, Origin, today};

/// The fewest cells of a cascade that ripples.
const RIPPLE_CELLS: usize = 9;

pub struct Table {
    pub round: Round,
    /// The top left cell in view.
    pub view: Cell,
    pub is_paused: bool,
    /// Once the game is over: its figures, and the words for a record if it set one.
    pub result: Option<Figures>,
    pub record: Option<&'static str>,
    pub wave: Option<Wave>,
    pub is_unsaved: bool,
    pub has_stale_records: bool,
}

impl Table {
    /// A game that is under way begins paused.
    pub fn new(round: Round) -> Self {
        Self {
            view: Cell::new(0, 0),
            is_paused: round.game.state() == State::Playing,
            result: round.game.state().is_over().then(|| Figures::of(&round.game)),
            record: None,
            wave: None,

            is_unsaved: true,
            has_stale_records: true,
            round,
        }
    }
}

impl App {
    /// An action on the playing screen.
    pub fn play_action(&mut self, action: Action) {
        let was_paused = std::mem::take(&mut self.table.is_paused);
        let (round, mouse) = (&self.table.round, self.mouse());
        let (game, cursor) = (&round.game, round.entry.cursor);
        if let Some((rows, cols)) = action.motion() {
            let step = |at: usize, by, len: usize| at.saturating_add_signed(by).min(len - 1);
            return self.move_cursor(Cell::new(
                step(cursor.row(), rows, game.size().height()),
                step(cursor.col(), cols, game.size().width()),
            ));
        }
        match action {
            Action::Pause => self.table.is_paused = !was_paused && !game.state().is_over(),
            Action::FlagMode => self.pointer.flags_on_left ^= true,
            Action::Undo if self.previous.is_some() => self.bring_back(),
            // The input that ends a pause changes nothing on a board that the player could not see.
            _ if was_paused && action != Action::Autoplay => {}
            Action::Next | Action::Previous => self.move_cursor(
                round.next_unfinished(cursor, action == Action::Next).unwrap_or(cursor),
            ),
            Action::Open if matches!(game.tile(cursor), Tile::Open(_)) => {
                self.make(Move::Chord(cursor))
            }
            Action::Open => self.make(Move::Open(cursor)),
            Action::Flag => self.make(mouse.right_click(cursor, game)),
            Action::Chord => self.make(Move::Chord(cursor)),
            Action::Retry => self.begin(round.again()),
            Action::Undo | Action::Hint | Action::Odds | Action::Autoplay => self.ask_aid(action),
            Action::ShowMines => self.table.round.is_spoiled |= game.state() == State::Lost,
            Action::Review if game.state().is_over() => {
                self.open_review(round.setup.clone(), game.clone())
            }
            Action::Share if game.state().is_over() => self.share(),
            Action::Review | Action::Share => self.tell(t!("after-the-game")),
            _ => {}
        }
    }

    pub fn pause(&mut self) {
        self.table.is_paused |= self.table.round.game.state() == State::Playing;
        self.aids.stop_autoplay();
    }

    pub fn move_cursor(&mut self, cell: Cell) {
        self.table.round.entry.cursor = cell;
        self.show_cursor();
    }

    pub fn show_cursor(&mut self) {
        self.show(self.table.round.entry.cursor);
        self.with_review(|_| {});
    }

    pub fn show(&mut self, cell: Cell) {
        self.table.view = self.geometry(&self.table.round.game).showing(self.table.view, cell);
    }

    /// Scrolls, and takes the cursor along if it would be left behind.
    pub fn scroll(&mut self, by: (isize, isize)) {
        let (geometry, table) = (self.geometry(&self.table.round.game), &mut self.table);
        table.view = geometry.scrolled(table.view, by);
        table.round.entry.cursor = geometry.nearest_in_view(table.view, table.round.entry.cursor);
    }

    /// Makes a move, dealing first if need be. A board that takes time is dealt by a worker.
    pub fn make(&mut self, action: Move) {
        let round = &self.table.round;
        let Some(cell) = round.game.needs_deal(action) else { return self.apply(action) };
        // Two boards of the largest size would not fit the memory that one is allowed.
        self.previous = None;
        let setup = round.setup.clone();
        if setup.board.no_guess || !setup.board.rules.size().is_analysable() {
            self.queued = Some(VecDeque::new());
            self.workers.compute(move || Report::Dealt(action, setup.deal(cell)));
        } else {
            self.dealt(action, setup.deal(cell));
        }
    }

    pub fn dealt(&mut self, action: Move, layout: Result<Layout, Error>) {
        match layout.and_then(|layout| self.table.round.game.deal(layout)) {
            Ok(()) => self.apply(action),
            Err(error) => {
                self.aids.stop_autoplay();
                self.warn(describe::error(&error));
            }
        }
    }

    fn apply(&mut self, action: Move) {
        let Table { round, view, .. } = &self.table;
        let in_view = self.geometry(&round.game).cells(*view).map(|(cell, _)| cell);
        let theme = &self.preferences.theme;
        let is_animated = self.settings().animation && theme.style(Role::Ripple).bg.is_some();
        let in_view: Vec<_> =
            in_view.take_while(|_| is_animated).map(|cell| (cell, round.game.tile(cell))).collect();
        let (was_at_stake, origin) = (round.entry.is_at_stake(), action.cell().unwrap_or(*view));

        let table = &mut self.table;
        table.is_unsaved = true;
        if table.round.play(action, self.now) != Ok(true) {
            if table.round.game.start().is_some_and(|start| start != origin)
                && matches!(action, Move::Open(_))
            {
                self.tell(t!("start-first"));
            }
            return;
        }
        self.previous = None;
        self.aids.board_changed();
        let game = &table.round.game;
        table.result = game.state().is_over().then(|| Figures::of(game));
        table.has_stale_records |= was_at_stake && game.state().is_over();
        let (role, cells): (_, Vec<_>) = match game.state() {
            State::Won => (Role::Win, in_view.iter().map(|&(cell, _)| cell).collect()),
            State::Lost => (Role::Loss, in_view.iter().map(|&(cell, _)| cell).collect()),
            _ => (
                Role::Ripple,
                in_view
                    .iter()
                    .filter(|&&(cell, was)| game.tile(cell) != was)
                    .map(|&(cell, _)| cell)
                    .collect(),
            ),
        };
        if cells.len() >= RIPPLE_CELLS && action != Move::Undo {
            table.wave = Some(Wave::new(role, origin, cells, Instant::now()));
        }
        self.table.record = self.record_set().filter(|_| was_at_stake);
    }

    /// The key of the words that celebrate the result, if it beats the records before it.
    fn record_set(&self) -> Option<&'static str> {
        let figures = self.table.result.filter(|figures| figures.state == State::Won)?;
        let (_, records) = self
            .memory
            .records
            .as_ref()
            .filter(|(group, _)| *group == Group::of(&self.table.round.entry))?;
        match records.best_time_ms {
            None => Some("record-first"),
            Some(best) if figures.time_ms < best => Some("record-time"),
            _ => (figures.speed() > records.best_speed).then_some("record-speed"),
        }
    }

    /// Settings that were changed in mid-game take effect here.
    pub fn restart(&mut self) {
        let round = &self.table.round;
        let board = self.board_for(round.setup.board.rules);
        self.begin(if round.setup.layout.is_some() {
            round.next()
        } else {
            Round::new(Setup { board, ..round.setup.later(1) })
        });
    }

    /// Puts another game on the table. The old one is kept for undo, and left in the history.
    pub fn begin(&mut self, round: Round) {
        let is_another_board = round.setup != self.table.round.setup;
        let mut old = std::mem::replace(&mut self.table, Table::new(round)).round;
        old.clock.set_running(false, self.now);
        let waits = is_another_board && old.entry.origin == Origin::Daily(today());
        if let Some(snapshot) = old.snapshot(waits, self.now) {
            self.workers.saver.save(snapshot);
            self.workers.saver.hold(None);
            self.previous = Some(old);
        }
        self.aids = Aids::after(&self.aids);
        self.screen = Screen::Play;
        self.below.clear();
        self.show_cursor();
    }

    fn bring_back(&mut self) {
        if let Some(previous) = self.previous.take() {
            self.begin(previous);
            self.previous = None;
        }
    }

    /// Keeps other copies off the resumed game on the table.
    pub fn hold(&self, claim: Claim) {
        self.workers.saver.hold(Some((claim, self.table.round.entry.key)));
    }

    /// The result with the code that lets anyone play the same board.
    pub fn share_text(&self) -> Option<String> {
        let (round, figures) = (&self.table.round, self.table.result?);
        let (board, code) = (
            describe::board(round.entry.board, round.entry.origin),
            describe::share_code(round.game.layout()?)?,
        );
        Some(t!(
            "share",
            board = board,
            result = figures.headline(),
            figures = figures.sentence(),
            code = code
        ))
    }

    fn share(&mut self) {
        self.memory.shared = self.share_text();
        self.effects.extend(self.memory.shared.clone().map(Effect::Copy));
        self.tell(t!(if self.memory.shared.is_some() {
            "share-copied"
        } else {
            "share-too-large"
        }));
    }
}
