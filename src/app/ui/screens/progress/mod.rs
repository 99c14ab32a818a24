//! Progress: every kind of board at a glance, what to practise, and views of one kind in depth.

mod charts;
mod detail;
mod views;

use ratatui::layout::Rect;
use ratatui::text::Line;

use self::detail::Detail;
use super::shared::{Analyser, GameOpener, OpenFor};
use crate::coach::{
    Finding, Form, Group, Metric, PastGame, Profile, RECENT_GAMES, Weakness, findings,
};
use crate::history::HistoryError;
use crate::settings::{Action, Key, Role};
use crate::text::{coaching, describe, errors, names, t};
use crate::trainer::lesson_named;
use crate::ui::framework::{
    Button, Canvas, Context, Input, Mistakes, Reading, ReviewStart, Route, Screen, Target,
};
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::list::{self, Selection};
use crate::ui::widgets::paragraph;

const WIDTH: u16 = 120;
const HEIGHT: usize = 44;

#[derive(Clone, Copy, PartialEq)]
enum View {
    Overview,
    Trend,
    Time,
    Bests,
    Records,
}

const VIEWS: [View; 5] = [View::Overview, View::Trend, View::Time, View::Bests, View::Records];

impl View {
    fn name(self) -> String {
        match self {
            Self::Overview => t!("tab-overview"),
            Self::Trend => t!("tab-trend"),
            Self::Time => t!("tab-time"),
            Self::Bests => t!("tab-bests"),
            Self::Records => t!("tab-records"),
        }
    }
}

/// What is known of the chosen group. The profile is quick to read, and so comes first.
#[derive(Default)]
struct Chosen {
    group: Option<Group>,
    reading_profile: Reading<(Profile, Vec<Finding>)>,
    profile: Option<(Profile, Vec<Finding>)>,
    reading_detail: Reading<Detail>,
    detail: Option<Detail>,
}

impl Chosen {
    fn read(&mut self, group: Group, cx: &mut Context) {
        self.group = Some(group.clone());
        let asked = group.clone();
        self.reading_profile = cx.ask_history(move |history| {
            let profile = history.profile(&asked, RECENT_GAMES)?;
            let findings = findings(&profile);
            Ok((profile, findings))
        });
        self.reading_detail = cx.ask_history(move |history| {
            let archive = history.archive()?;
            let games: Vec<&PastGame> =
                archive.career(&group).filter(|game| game.entry.is_decided()).collect();
            Ok(Detail::of(history.records(&group)?, &games))
        });
    }

    fn take_answers(&mut self) -> Result<(), HistoryError> {
        if let Some(profile) = self.reading_profile.take() {
            self.profile = Some(profile?);
        }
        if let Some(detail) = self.reading_detail.take() {
            self.detail = Some(detail?);
        }
        Ok(())
    }
}

pub struct ProgressScreen {
    reading: Reading<Vec<Form>>,
    /// `None` until they are read.
    forms: Option<Result<Vec<Form>, HistoryError>>,
    analyser: Option<Analyser>,
    view: View,
    /// The chosen group, measure and best.
    groups: Selection,
    metrics: Selection,
    bests: Selection,
    chosen: Chosen,
    opener: GameOpener,
}

impl ProgressScreen {
    pub fn new(cx: &mut Context) -> Self {
        Self {
            reading: cx.ask_history(|history| Ok(Form::all_of(history.archive()?.oldest_first()))),
            forms: None,
            analyser: None,
            view: View::Overview,
            groups: Selection::default(),
            metrics: Selection::default(),
            bests: Selection::default(),
            chosen: Chosen::default(),
            opener: GameOpener::default(),
        }
    }

    fn forms(&self) -> &[Form] {
        self.forms.as_ref().and_then(|read| read.as_deref().ok()).unwrap_or_default()
    }

    /// What up and down move through, and how many there are.
    fn selection(&mut self) -> (&mut Selection, usize) {
        let groups = self.forms().len();
        match self.view {
            View::Trend => (&mut self.metrics, Metric::ALL.len()),
            View::Bests => (
                &mut self.bests,
                self.chosen.detail.as_ref().map_or(0, |detail| detail.bests.len()),
            ),
            View::Overview | View::Time | View::Records => (&mut self.groups, groups),
        }
    }

    /// The board in play, or else the one with the most.
    fn first_choice(&self, cx: &Context) -> usize {
        let in_play = Group::of_setup(cx.session.round().setup());
        let forms = self.forms().iter().enumerate();
        forms
            .max_by_key(|(_, form)| (form.group == in_play, form.records.finished()))
            .map_or(0, |(index, _)| index)
    }

    fn open_best(&mut self, cx: &mut Context) {
        let index = if self.view == View::Bests { self.bests.index } else { 0 };
        match self.chosen.detail.as_ref().map(|detail| detail.bests.get(index)) {
            Some(Some((_, game))) => {
                self.opener.open(game.entry.key, OpenFor::Review(ReviewStart::Usual), cx)
            }
            Some(None) => cx.tell(t!("progress-no-wins")),
            None => {}
        }
    }

    fn start_drill(&self, index: usize, cx: &mut Context) -> Input {
        let findings = self.chosen.profile.iter().flat_map(|(_, findings)| findings);
        let Some(finding) = findings.into_iter().nth(index) else { return Input::Unused };
        cx.open(match finding.weakness {
            Weakness::SlowTechnique { technique, .. } => Route::Puzzles(Some(technique)),
            Weakness::WastedClicks { .. } => Route::Lesson(lesson_named("clicking")),
            Weakness::Losses { .. } => Route::Drills(Mistakes::Due),
        });
        Input::Used
    }

    fn draw_tabs(&self, canvas: &mut Canvas, area: Rect, group: &Group) {
        let row = Rect { height: area.height.min(1), ..area };
        let mut x = row.x;
        for (index, view) in VIEWS.into_iter().enumerate() {
            let role = if view == self.view { Role::Selected } else { Role::Muted };
            let tab = canvas.span(role, format!(" {} ", view.name()));
            x = canvas.button(row, x, tab, Target::Control { index, then: None });
        }
        if self.view != View::Overview {
            let room = Rect { x: x + 1, width: row.right().saturating_sub(x + 1), ..row };
            let name = canvas.span(Role::Good, describe::group(group));
            canvas.targets.push((room, Target::Action(Action::Boards)));
            canvas.line(room, 0, Line::from(name).right_aligned());
        }
    }

    fn draw_overview(&self, canvas: &mut Canvas, area: Rect, group: &Group) {
        let rest = views::forms(canvas, area, self.forms(), self.groups.index);
        let Some((profile, findings)) = &self.chosen.profile else { return };
        let heading = t!("progress-practise", board = describe::group(group));
        let rest = paragraph::draw(canvas, paragraph::below(rest, 1), Role::Good, &heading);
        let rest = if findings.is_empty() {
            paragraph::draw(canvas, rest, Role::Screen, &coaching::no_findings(profile))
        } else {
            views::findings(canvas, rest, findings)
        };
        if let Some(plot) = self.chosen.detail.as_ref().and_then(|detail| detail.plots.first()) {
            charts::trend_if_room(canvas, paragraph::below(rest, 1), plot);
        }
    }

    fn draw_view(&self, canvas: &mut Canvas, area: Rect, group: &Group) {
        self.draw_tabs(canvas, area, group);
        let area = paragraph::below(area, 2);
        match (self.view, &self.chosen.profile, &self.chosen.detail) {
            (View::Overview, ..) => self.draw_overview(canvas, area, group),
            (View::Time, Some((profile, _)), _) => views::time(canvas, area, profile),
            (View::Trend, _, Some(detail)) => {
                charts::trends(canvas, area, &detail.plots, self.metrics.index)
            }
            (View::Bests, _, Some(detail)) => views::bests(canvas, area, detail, self.bests),
            (View::Records, _, Some(detail)) => views::records(canvas, area, detail),
            _ => canvas.line(area, 0, canvas.span(Role::Muted, t!("reading"))),
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let mut buttons = Vec::new();
        if !self.forms().is_empty() {
            buttons.push((Action::Right, t!("bar-next-view")));
            buttons.extend(match self.view {
                View::Bests => [(Action::Open, t!("bar-review")), (Action::Race, t!("bar-race"))],
                View::Trend => {
                    [(Action::Down, t!("bar-measure")), (Action::Review, t!("bar-best"))]
                }
                _ => [(Action::Down, t!("bar-board")), (Action::Review, t!("bar-best"))],
            });
            if matches!(self.view, View::Trend | View::Bests) {
                buttons.insert(1, (Action::Boards, t!("bar-board")));
            }
        }
        buttons.extend([
            (Action::History, t!("bar-history")),
            (Action::Menu, t!("bar-back")),
            (Action::Quit, t!("bar-quit")),
        ]);
        buttons
    }
}

impl Screen for ProgressScreen {
    fn key(&mut self, key: Key, cx: &mut Context) -> Input {
        match key.code.as_char().and_then(|c| c.to_digit(10)) {
            Some(digit @ 1..) if key.modifiers.is_empty() => {
                self.start_drill(digit as usize - 1, cx)
            }
            _ => Input::Unused,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Input {
        if action == Action::Boards && !self.forms().is_empty() {
            return self.groups.act(Action::Next, self.forms().len());
        }
        let is_on_a_best = self.view == View::Bests || action != Action::Open;
        if is_on_a_best && matches!(action, Action::Open | Action::Review) {
            self.open_best(cx);
            return Input::Used;
        }
        let by = match action {
            Action::Next => Some(1),
            Action::Previous => Some(-1),
            _ => list::adjustment(action),
        };
        let Some(by) = by else {
            let (selection, len) = self.selection();
            return selection.act(action, len);
        };
        self.view = VIEWS[list::cycled(self.view as usize, by, VIEWS.len())];
        Input::Used
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(read) = self.reading.take() {
            self.forms = Some(read);
            self.groups.index = self.first_choice(cx);
        }
        let Some(group) = self.forms().get(self.groups.index).map(|form| form.group.clone()) else {
            return;
        };
        if self.chosen.group.as_ref() != Some(&group) {
            self.chosen = Chosen::default();
            self.bests = Selection::default();
            self.chosen.read(group.clone(), cx);
        }
        // Analysis starts last, so that nothing that can be shown at once waits for it.
        if self.analyser.get_or_insert_with(|| Analyser::start(cx)).update(cx) {
            self.chosen.read(group, cx);
        }
        if let Err(error) = self.chosen.take_answers() {
            self.forms = Some(Err(error));
        }
        self.opener.update(cx);
    }

    fn select(&mut self, index: usize) -> Input {
        self.selection().0.select(index)
    }

    fn focus(&mut self, index: usize) {
        self.view = VIEWS[index];
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog =
            Dialog::tall(canvas.area(), WIDTH, if self.forms().is_empty() { 4 } else { HEIGHT });
        let status = self.analyser.as_ref().and_then(Analyser::status);
        let title = status.unwrap_or_else(|| names::action(Action::Statistics));
        dialog.draw(canvas, &title, None, &self.buttons());
        let text = match (&self.forms, &self.chosen.group) {
            (Some(Err(error)), _) => errors::not_read(error),
            (_, Some(group)) => return self.draw_view(canvas, dialog.inside, group),
            (Some(Ok(_)), None) => t!("progress-empty"),
            (None, None) => t!("reading"),
        };
        paragraph::draw(canvas, dialog.inside, Role::Screen, &text);
    }
}
