//! A sitting: its figures, its budget beside the usual one, and its games and moments.

use ratatui::layout::{Constraint, Layout, Rect};

use super::shared::{Moment, StoredPreview};
use crate::coach::{PastGame, SittingReport};
use crate::settings::{Action, Role};
use crate::text::describe::Pair;
use crate::text::{errors, focus, names, sitting, t};
use crate::ui::framework::{
    Canvas, Commands, Context, Effect, Input, OpenFor, Reading, Response, ReviewStart, Screen,
    Visibility,
};
use crate::ui::widgets::budget::{self, TABLE_ROWS};
use crate::ui::widgets::{Item, Row, Selection, list, pairs, paragraph};

const PAGE_WIDTH: u16 = 84;
const BUDGET_WIDTH: u16 = 34;
/// From this width on the budgets stand beside the list.
const TWO_COLUMNS: u16 = 68;
const WIDEST_LIST: u16 = 48;
/// A narrow page has the budgets over the list only if that keeps so many rows.
const LEAST_LIST_ROWS: u16 = 6;

/// A row of the list, which leads to a game.
struct Choice<'a> {
    /// The heading that the row is the first under.
    heading: Option<String>,
    words: Pair,
    game: &'a PastGame,
    step: Option<usize>,
}

pub struct SittingScreen {
    report: Reading<Option<SittingReport>>,
    selection: Selection,
    preview: StoredPreview,
    /// How many sittings before the newest this one is.
    back: usize,
    imports_seen: usize,
    /// Whether the newest game is to be chosen once the report has come, since it has just arrived.
    shows_the_newest: bool,
}

impl SittingScreen {
    pub fn new() -> Self {
        Self {
            report: Reading::default(),
            selection: Selection::default(),
            preview: StoredPreview::beside_a_list(PAGE_WIDTH),
            back: 0,
            imports_seen: 0,
            shows_the_newest: false,
        }
    }

    fn report(&self) -> Option<&SittingReport> {
        self.report.ok()?.as_ref()
    }

    fn choices(&self) -> Vec<Choice<'_>> {
        let Some(report) = self.report() else { return Vec::new() };
        let mut choices = Vec::new();
        let mut heading = Some(t!("sitting-moments"));
        for example in &report.moments {
            let words = sitting::moment(example);
            let step = Some(example.moment.step);
            choices.push(Choice { heading: heading.take(), words, game: &example.game, step });
        }
        heading = Some(t!("sitting-feats"));
        for (feat, game) in &report.sitting.feats {
            choices.push(Choice {
                heading: heading.take(),
                words: sitting::feat(*feat, game),
                game,
                step: None,
            });
        }
        heading = Some(t!("sitting-all-games"));
        for game in report.sitting.listed_games() {
            let words = sitting::game(game, &report.sitting);
            choices.push(Choice { heading: heading.take(), words, game, step: None });
        }
        choices
    }

    fn chosen(&self) -> Option<Moment> {
        let choices = self.choices();
        let choice = choices.get(self.selection.index)?;
        Some(Moment { game: choice.game.entry.key, step: choice.step })
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        if self.chosen().is_some() {
            commands.add(Action::Open, t!("bar-review"), Self::review);
            commands.add_unlisted(Action::Review, Self::review);
        }
        if self.report().is_some_and(|report| !report.sitting.is_the_first) {
            commands.add(Action::Left, t!("bar-earlier"), |screen, cx| {
                screen.go_to(screen.back + 1, cx)
            });
        }
        if self.back > 0 {
            commands.add(Action::Right, t!("bar-later"), |screen, cx| {
                screen.go_to(screen.back - 1, cx)
            });
        }
        commands.advertise(Action::Statistics, t!("bar-progress"));
        commands.with_ways_out()
    }

    fn go_to(&mut self, back: usize, cx: &mut Context) {
        self.back = back;
        self.selection = Selection::default();
        self.visibility(Visibility::Shown, cx);
    }

    fn review(&mut self, cx: &mut Context) {
        if let Some(Moment { game, step }) = self.chosen() {
            let start = step.map_or(ReviewStart::Usual, ReviewStart::At);
            cx.ask(Effect::OpenStoredGame(game, OpenFor::Review(start)));
        }
    }

    fn draw_page(&self, canvas: &mut Canvas, area: Rect, report: &SittingReport) {
        let mut rest = pairs::draw_headlines(canvas, area, &sitting::headlines(&report.sitting));
        if let Some(note) = &report.focus {
            rest = paragraph::draw(canvas, rest, Role::Screen, &focus::note(note));
        }
        rest = paragraph::below(rest, usize::from(rest.height > TABLE_ROWS));
        let choices = self.choices();
        let mut columns = sitting::mean_wins(report);
        if let Some(game) = choices.get(self.selection.index).map(|choice| choice.game) {
            columns.insert(0, (format!("#{}", game.number), report.budget_of(game)));
        }
        if rest.width >= TWO_COLUMNS {
            let widths = [Constraint::Length(BUDGET_WIDTH), Constraint::Max(WIDEST_LIST)];
            let [left, right] = rest.layout(&Layout::horizontal(widths).spacing(4));
            budget::draw_side_by_side(canvas, left, &columns);
            rest = right;
        } else if rest.height > TABLE_ROWS + LEAST_LIST_ROWS {
            budget::draw_side_by_side(canvas, Rect { height: TABLE_ROWS, ..rest }, &columns);
            rest = paragraph::below(rest, usize::from(TABLE_ROWS) + 1);
        } else {
            let rows = sitting::budgets(&columns).into_iter().map(|row| row.join("  "));
            let corner = Rect { height: area.height.min(1), width: area.width + 1, ..area };
            canvas.mark_cut(
                corner,
                Vec::from_iter(rows).join(
                    "
",
                ),
            );
        }

        let mut rows = Vec::new();
        for (index, Choice { heading, words: (label, value), .. }) in
            choices.into_iter().enumerate()
        {
            if let Some(heading) = heading {
                list::push_heading(&mut rows, heading);
            }
            rows.push(Row::Item(Item::new(index, label, value)));
        }
        list::draw(canvas, rest, &rows, self.selection);
    }
}

impl Screen for SittingScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        let response = self.commands().run(action, self, cx);
        response.or_else(|| self.selection.act(action, self.choices().len()))
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Response {
        self.selection.input(input)
    }

    fn visibility(&mut self, visibility: Visibility, cx: &mut Context) {
        if visibility == Visibility::Shown {
            self.imports_seen = cx.player.imports;
            self.shows_the_newest = false;
            let back = self.back;
            self.report.refresh(cx.try_history(move |history, _| history.sitting(back)));
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.imports_seen != cx.player.imports {
            self.go_to(0, cx);
            self.shows_the_newest = true;
        }
        if self.report.poll()
            && let Some(report) = self.report()
        {
            let newest = report.moments.len() + report.sitting.feats.len();
            let wanted = if self.shows_the_newest { newest } else { self.selection.index };
            self.selection.index = wanted.min(self.choices().len().saturating_sub(1));
        }
        self.preview.follow(self.chosen(), cx);
    }

    /// Whether there is an earlier sitting is known only once this one has been read.
    fn is_busy(&self) -> bool {
        self.back > 0 && self.report.is_pending()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = self.preview.draw(canvas);
        let title =
            self.report().map(|report| sitting::title(&report.sitting, canvas.player.zone()));
        let title = title.unwrap_or_else(|| names::action(Action::Sitting));
        dialog.draw(canvas, &title, None, self.commands().buttons());
        let text = match (self.report.ok(), self.report.error()) {
            (Some(Some(report)), _) => return self.draw_page(canvas, dialog.inside, report),
            (Some(None), _) => t!("sitting-empty"),
            (None, Some(error)) => errors::not_read(error, canvas.player.history_file()),
            (None, None) => t!("reading"),
        };
        paragraph::draw(canvas, dialog.inside, Role::Screen, &text);
    }
}
