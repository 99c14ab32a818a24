//! A won game beside the least clicks for its board, at the places where it lost most.

use std::ops::Range;

use minesweeper::{Cell, Game, LeastClicks, Size, Tile};
use ratatui::layout::{Constraint, Layout, Rect};

use crate::coach::{ClickUse, CostlyPlace, costliest_places};
use crate::session::PlayedGame;
use crate::settings::{Action, Role};
use crate::text::{describe, t};
use crate::ui::board::{BoardPane, Face, Faces, Highlight, Overlay};
use crate::ui::framework::{
    Canvas, Commands, Context, Effect, Response, ReviewStart, Route, Screen,
};
use crate::ui::widgets::{Dialog, list, paragraph};

/// Each use of a click, with its colour and its letter.
const USES: [(ClickUse, Role, char); 4] = [
    (ClickUse::Open, Role::Safe, 'o'),
    (ClickUse::Flag, Role::Danger, 'f'),
    (ClickUse::Chord, Role::Clue, 'c'),
    (ClickUse::Wasted, Role::Guess, 'w'),
];

pub struct LostClicksScreen {
    played: PlayedGame,
    least: LeastClicks,
    places: Vec<CostlyPlace>,
    index: usize,
}

/// A place of the cleared board, with only the flags that one side placed.
struct Cutout<'a> {
    game: &'a Game,
    place: &'a CostlyPlace,
    clicks: &'a [(Cell, ClickUse)],
    size: Size,
}

impl Faces for Cutout<'_> {
    fn size(&self) -> Size {
        self.size
    }

    fn face(&self, cell: Cell) -> Face {
        let cell =
            Cell::new(self.place.rows.start + cell.row(), self.place.cols.start + cell.col());
        match self.game.tile(cell) {
            Tile::Open(0) => Face::Blank,
            Tile::Open(number) => Face::Number(number),
            _ if self.clicks.contains(&(cell, ClickUse::Flag)) => Face::Flag,
            _ => Face::Covered,
        }
    }
}

impl Cutout<'_> {
    fn draw(&self, canvas: &mut Canvas, area: Rect, heading: String) {
        let mut pane = BoardPane::new(self.size, Cell::new(0, 0));
        let mut overlay = Overlay::default();
        // A cell that was clicked twice shows the later kind.
        for &(kind, role, letter) in USES.iter().rev() {
            for (cell, _) in self.clicks.iter().filter(|click| click.1 == kind) {
                let cell = Cell::new(
                    cell.row() - self.place.rows.start,
                    cell.col() - self.place.cols.start,
                );
                overlay.highlights.push(Highlight::new(cell, role).lettered(letter));
            }
        }
        let legend_rows = area.height.saturating_sub(6).min(USES.len() as u16 + 1);
        pane.place_bare(paragraph::below(Rect { height: area.height - legend_rows, ..area }, 1));
        pane.draw_cells(canvas, self, &overlay);

        let board = pane.geometry().board;
        let column = Rect { x: board.x, width: area.right().saturating_sub(board.x), ..area };
        let heading_row = board.y.saturating_sub(area.y + 1);
        canvas.line(column, heading_row.into(), canvas.span(Role::Good, heading));
        let mut legend = Vec::new();
        for (kind, role, letter) in USES {
            let count = self.clicks.iter().filter(|click| click.1 == kind).count();
            let words = canvas.span(Role::Screen, format!(" {}: {count}", name_of(kind)));
            legend.push(canvas.span(role, format!(" {letter} ")) + words);
        }
        let gap = u16::from(usize::from(legend_rows) > USES.len());
        let legend_row = board.bottom().saturating_sub(area.y) + gap;
        paragraph::draw_lines(canvas, paragraph::below(column, legend_row.into()), legend);
    }
}

fn name_of(kind: ClickUse) -> String {
    match kind {
        ClickUse::Open => t!("lost-opens"),
        ClickUse::Flag => t!("lost-flags"),
        ClickUse::Chord => t!("lost-chords"),
        ClickUse::Wasted => t!("label-wasted"),
    }
}

impl LostClicksScreen {
    pub fn new(played: PlayedGame, least: LeastClicks) -> Self {
        Self { places: costliest_places(&played.game, &least), played, least, index: 0 }
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        if self.places.len() > 1 {
            commands.advertise(Action::Right, t!("bar-next-place"));
        }
        commands.add(Action::Open, t!("bar-watch-least"), |screen, cx| {
            cx.open(Route::Review(PlayedGame::ideal(&screen.least), ReviewStart::Usual));
        });
        if !self.places.is_empty() {
            commands.add(Action::Review, t!("bar-watch-own"), |screen, cx| {
                let start = ReviewStart::At(screen.places[screen.index].first_step);
                cx.open(Route::Review(screen.played.clone(), start));
            });
        }
        commands.add_unlisted(Action::Ideal, |_, cx| cx.ask(Effect::Close));
        commands.with_ways_out()
    }

    fn draw_place(&self, canvas: &mut Canvas, area: Rect, place: &CostlyPlace) {
        let span = |range: &Range<usize>| format!("{}-{}", range.start + 1, range.end);
        let heading = t!(
            "lost-place",
            number = self.index + 1,
            count = self.places.len(),
            rows = span(&place.rows),
            cols = span(&place.cols),
            lost = place.lost_clicks()
        );
        let rest = paragraph::draw(canvas, area, Role::Accent, &heading);
        let rest = paragraph::below(rest, usize::from(rest.height > 16));
        let size = Size::new(place.cols.len(), place.rows.len());
        let Ok(size) =
            size.and_then(|size| size.with_shape(self.played.game.size().shape().of_a_piece()))
        else {
            return;
        };
        let [left, right] = rest.layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(2));
        let cutout = |clicks| Cutout { game: &self.played.game, place, clicks, size };
        cutout(&place.own).draw(canvas, left, t!("lost-own", count = place.own.len()));
        cutout(&place.least).draw(canvas, right, t!("lost-least", count = place.least.len()));
    }
}

impl Screen for LostClicksScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        let by = if action == Action::Next { Some(1) } else { list::adjustment(action) };
        let Some(by) = by.filter(|_| !self.places.is_empty()) else {
            return self.commands().run(action, self, cx);
        };
        self.index = list::cycled(self.index, by, self.places.len());
        Response::Used
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = Dialog::full(canvas);
        let board = describe::board(self.played.setup.kind, self.played.setup.origin());
        let title = t!("review-ideal-title", board);
        dialog.draw(canvas, &title, None, self.commands().buttons());
        let own = self.played.game.clicks().total();
        let totals = t!("lost-totals", own, least = describe::least_clicks(&self.least));
        let rest = paragraph::draw(canvas, dialog.inside, Role::Screen, &totals);
        match self.places.get(self.index) {
            Some(place) => self.draw_place(canvas, rest, place),
            None => canvas.line(rest, 0, canvas.span(Role::Good, t!("lost-none"))),
        }
    }
}
