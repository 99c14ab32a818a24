//! The list of past games, with filters above it.

mod filters;

use std::sync::Arc;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use strum::VariantArray;

use self::filters::{Control, Controls};
use super::shared::{Analyser, Moment, StoredPreview};
use crate::coach::{
    Archive, GameFilter, GameOrder, Metric, PastGame, Player, player_key, spelling,
};
use crate::session::Outcome;
use crate::settings::{Action, Glyph, Role};
use crate::text::{describe, errors, names, numbers, printable, t};
use crate::ui::framework::{
    Canvas, Commands, Context, Effect, Input, OpenFor, Reading, Response, ReviewStart, Screen,
    Target, Visibility,
};
use crate::ui::widgets::{Selection, TextRow, TextTable, list, paragraph};

/// Below this width a game's date is given without its time of day.
const WIDTH_FOR_TIMES: u16 = 96;
const LIST_WIDTH: u16 = 112;
/// The rows of the window that are not games: the borders, the filters, the headings and the keys.
const OTHER_ROWS: isize = 9;
const CONTROL_GAP: u16 = 2;

// The columns of `describe::past_game`.
const NUMBER: usize = 0;
const STARTED: usize = 1;
const BOARD: usize = 2;
const RESULT: usize = 3;
const BBBV: usize = 5;
const SPEED: usize = 6;
const EFFICIENCY: usize = 7;
const REMARKS: usize = 8;

pub struct HistoryScreen {
    archive: Reading<Arc<Archive>>,
    analyser: Analyser,
    controls: Controls,
    /// The numbers of the games that the controls choose, in their order.
    listed: Vec<i64>,
    selection: Selection,
    preview: StoredPreview,
    /// The name that is being claimed or given up, and which of the two.
    claim: Reading<(Arc<str>, bool)>,
}

impl HistoryScreen {
    pub fn new(filter: GameFilter, order: GameOrder, cx: &mut Context) -> Self {
        Self {
            archive: Reading::default(),
            analyser: Analyser::start(cx),
            controls: Controls::new(filter, order),
            listed: Vec::new(),
            selection: Selection::default(),
            preview: StoredPreview::beside_a_list(LIST_WIDTH),
            claim: Reading::default(),
        }
    }

    fn game(&self, row: usize) -> Option<&PastGame> {
        self.archive.ok()?.game(*self.listed.get(row)?)
    }

    /// Who played the chosen game, if it is imported.
    fn player(&self) -> Option<&Player> {
        let entry = &self.game(self.selection.index)?.entry;
        let key = player_key(spelling(entry.player.as_deref()));
        self.archive.ok()?.players().iter().find(|player| entry.is_imported() && player.key == key)
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        commands.add(Action::Open, t!("bar-review"), Self::review);
        commands.add_unlisted(Action::Review, Self::review);
        commands.add(Action::Next, t!("bar-filter"), |screen, _| screen.move_focus(1));
        commands.add_unlisted(Action::Previous, |screen, _| screen.move_focus(-1));
        commands.advertise(Action::Right, t!("bar-change"));
        if let Some(player) = self.player() {
            let label = if player.is_claimed { t!("bar-not-mine") } else { t!("bar-mine-name") };
            commands.add(Action::Claim, label, Self::toggle_claim);
        }
        commands
            .add(Action::Race, t!("bar-race"), |screen, cx| screen.open(OpenFor::GhostRace, cx));
        commands.add(Action::Retry, t!("bar-retry"), |screen, cx| screen.open(OpenFor::Retry, cx));
        commands
            .add(Action::Export, t!("bar-export"), |screen, cx| screen.open(OpenFor::Export, cx));
        commands.add_unlisted(Action::EdgeUp, |screen, cx| screen.turn_page(-1, cx.area));
        commands.add_unlisted(Action::EdgeDown, |screen, cx| screen.turn_page(1, cx.area));
        commands.add_unlisted(Action::EdgeLeft, |screen, _| screen.selection.index = 0);
        commands.add_unlisted(Action::EdgeRight, |screen, cx| screen.turn_page(1 << 30, cx.area));
        commands.with_ways_out()
    }

    fn review(&mut self, cx: &mut Context) {
        self.open(OpenFor::Review(ReviewStart::Usual), cx);
    }

    fn open(&mut self, purpose: OpenFor, cx: &mut Context) {
        if let Some(key) = self.game(self.selection.index).map(|game| game.entry.key) {
            cx.ask(Effect::OpenStoredGame(key, purpose));
        }
    }

    fn toggle_claim(&mut self, cx: &mut Context) {
        let Some(player) = self.player().cloned() else { return };
        self.claim = cx.try_history(move |history, _| {
            history.claim(&[player.key], !player.is_claimed)?;
            Ok((player.name, !player.is_claimed))
        });
    }

    fn move_focus(&mut self, by: isize) {
        self.controls.set_focus(list::next(self.controls.focus, by, Control::VARIANTS));
    }

    fn turn_page(&mut self, pages: isize, screen: Rect) {
        let rows = (screen.height as isize - OTHER_ROWS).max(1);
        let index = self.selection.index.saturating_add_signed(pages * rows);
        self.selection.index = index.min(self.listed.len().saturating_sub(1));
    }

    fn adjust(&mut self, by: isize, cx: &Context) {
        if let Some(archive) = self.archive.ok() {
            self.controls.adjust(by, archive, cx.now.today, cx.player.zone());
            self.list_games(None, cx);
        }
    }

    /// Chooses the game with the number `kept` if it is listed, and else the first.
    fn list_games(&mut self, kept: Option<i64>, cx: &Context) {
        let Some(archive) = self.archive.ok() else { return };
        let mut games = self.controls.filter.select(archive, cx.player.zone());
        self.controls.order.sort(&mut games);
        self.listed = games.iter().map(|game| game.number).collect();
        self.selection.index =
            self.listed.iter().position(|&number| Some(number) == kept).unwrap_or(0);
    }

    /// Draws the controls on as many rows as they take, and returns the rows that are left.
    fn draw_controls(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let mut rest = area;
        let mut x = area.x;
        for (index, &control) in Control::VARIANTS.iter().enumerate() {
            let role = if control == self.controls.focus { Role::Accent } else { Role::Muted };
            let label =
                canvas.span(role, format!("{} ›", self.controls.label(control, canvas.now.today)));
            if x > area.x && usize::from(x) + 2 + label.width() > area.right().into() {
                rest = paragraph::below(rest, 1);
                x = area.x;
            }
            let row = Rect { height: rest.height.min(1), ..rest };
            let target = |action| Target::Control { index, then: Some(action) };
            x = canvas.button(row, x, canvas.span(role, "‹ "), target(Action::Left));
            x = canvas.button(row, x, label, target(Action::Right)) + CONTROL_GAP;
        }
        let tip = match self.controls.focus {
            Control::Dates => t!("filter-type-date"),
            Control::Bbbv => t!("filter-type-bbbv"),
            _ => String::new(),
        };
        canvas.line(rest, 1, canvas.span(Role::Muted, tip));
        paragraph::below(rest, 2)
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let zone = canvas.player.zone();
        let won = canvas.theme.glyph(Glyph::Safe);
        let lost = canvas.theme.glyph(Glyph::Mine);
        let row = |index: usize| {
            let game = self.game(index).expect("the list was made from the archive");
            let mut texts = describe::past_game(game, zone);
            let (mark, role) = match game.entry.outcome {
                Outcome::Won => (won, Role::Good),
                Outcome::Lost => (lost, Role::Bad),
                Outcome::Unfinished => (' ', Role::Muted),
            };
            texts[RESULT] = format!("{mark} {}", texts[RESULT]);
            if area.width < WIDTH_FOR_TIMES {
                texts[STARTED] = numbers::date(game.entry.started, zone);
            }
            TextRow { texts, emphasis: Some((RESULT, role)) }
        };
        // The figure that the games are sorted or chosen by always shows.
        let mut dispensable = vec![NUMBER, BBBV, EFFICIENCY, SPEED, REMARKS, BOARD];
        dispensable.retain(|&column| match (column, self.controls.order) {
            (SPEED, GameOrder::Best(Metric::Speed)) => false,
            (EFFICIENCY, GameOrder::Best(Metric::Efficiency)) => false,
            (BBBV, order) => order != GameOrder::Bbbv && self.controls.filter.bbbv.is_none(),
            _ => true,
        });
        let table = TextTable {
            headings: describe::past_game_headings(),
            word_columns: &[STARTED, BOARD, RESULT, REMARKS],
            dispensable: &dispensable,
        };
        let first = table.draw_page(canvas, area, self.listed.len(), self.selection.index, row);
        list::draw_page_bar(canvas, area, first, self.listed.len() + 1);
    }
}

impl Screen for HistoryScreen {
    fn input(&mut self, input: Input, cx: &mut Context) -> Response {
        if let Input::Control(index) = input {
            self.controls.set_focus(Control::VARIANTS[index]);
        }
        let Input::Key(key) = input else { return self.selection.input(input) };
        let typed = key.code.as_char().filter(|&c| c.is_ascii_digit() || c == '-');
        let is_typing =
            key.modifiers.is_empty() && (typed.is_some() || key.code == KeyCode::Backspace);
        if !is_typing || !self.controls.focus.takes_digits() {
            return Response::Unused;
        }
        self.controls.type_in(typed);
        self.list_games(None, cx);
        Response::Used
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        if self.commands().run(action, self, cx) == Response::Used {
            return Response::Used;
        }
        let Some(by) = list::adjustment(action) else {
            return self.selection.act(action, self.listed.len());
        };
        self.adjust(by, cx);
        Response::Used
    }

    fn visibility(&mut self, visibility: Visibility, cx: &mut Context) {
        if visibility == Visibility::Shown {
            self.archive.refresh(cx.try_history(|history, _| history.archive()));
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.archive.poll() {
            self.list_games(self.listed.get(self.selection.index).copied(), cx);
        }
        if let Some(claim) = self.claim.take() {
            match claim {
                Ok((name, true)) => cx.tell(t!("claimed", player = printable(&name))),
                Ok((name, false)) => cx.tell(t!("unclaimed", player = printable(&name))),
                Err(error) => cx.warn(errors::not_saving(&error, cx.player.history_file())),
            }
            self.visibility(Visibility::Shown, cx);
        }
        if self.analyser.update(cx) {
            self.visibility(Visibility::Shown, cx);
        }
        let game = self
            .game(self.selection.index)
            .filter(|game| game.entry.kind.rules.size().is_analysable());
        self.preview.follow(game.map(|game| Moment { game: game.entry.key, step: None }), cx);
    }

    fn is_busy(&self) -> bool {
        self.claim.is_pending()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = self.preview.draw(canvas);
        let title = match (self.analyser.status(), self.archive.ok()) {
            (Some(status), _) => status,
            (None, Some(_)) => t!("history-title", count = self.listed.len()),
            (None, None) => names::action(Action::History),
        };
        dialog.draw(canvas, &title, None, self.commands().buttons());
        let mut area = dialog.inside;
        let text = match self.archive.ok() {
            _ if let Some(error) = self.archive.error() => {
                errors::not_read(error, canvas.player.history_file())
            }
            None => t!("reading"),
            Some(archive) if archive.by_number().is_empty() => t!("history-empty"),
            Some(_) => {
                area = self.draw_controls(canvas, area);
                if !self.listed.is_empty() {
                    return self.draw_table(canvas, area);
                }
                t!("history-no-match")
            }
        };
        paragraph::draw(canvas, area, Role::Screen, &text);
    }
}
