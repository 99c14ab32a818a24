//! Progress: what to practise on one kind of board, and views of that kind in depth.

mod advice;
mod detail;
mod draw;
mod learning;
mod pages;
mod trend;
mod views;

use std::sync::Arc;

use jiff::civil::Date;

use self::detail::{Coaching, Detail};
use self::pages::{VIEWS, View};
use self::trend::Zoom;
use super::shared::{Analyser, focusing};
use crate::coach::{
    BoardFilter, Finding, Form, GameFilter, GameOrder, Group, Habit, Metric, Owner, PlayerFilter,
    Weakness,
};
use crate::history::History;
use crate::settings::Action;
use crate::text::t;
use crate::trainer::TrainingRecord;
use crate::ui::framework::{
    Canvas, Commands, Context, Effect, Input, OpenFor, Reading, Response, ReviewStart, Route,
    Screen, Task, Visibility,
};
use crate::ui::widgets::{Scroll, Selection, list};

#[derive(Default)]
pub struct ProgressScreen {
    forms: Reading<Vec<Form>>,
    analyser: Option<Analyser>,
    view: View,
    /// The chosen row of each view. The row of [`View::Boards`] is the group that the others show.
    rows: [Selection; VIEWS.len()],
    /// The group that `coaching` and `detail` were read for.
    group: Option<Group>,
    coaching: Reading<Coaching>,
    detail: Reading<Detail>,
    training: Task<TrainingRecord>,
    /// For the views that have no rows to choose from.
    scroll: Scroll,
    zoom: Zoom,
    imports_seen: usize,
}

impl ProgressScreen {
    fn forms(&self) -> &[Form] {
        self.forms.ok().map_or(&[], Vec::as_slice)
    }

    fn row(&self, view: View) -> usize {
        self.rows[view as usize].index
    }

    fn form(&self) -> Option<&Form> {
        self.forms().get(self.row(View::Boards))
    }

    /// How many rows up and down move through.
    fn row_count(&self) -> usize {
        let detail = self.detail.ok();
        match self.view {
            View::Advice => self.coaching.ok().map_or(0, |coaching| coaching.rows().len()),
            View::Trend => Metric::ALL.len(),
            View::Months => detail.map_or(0, |detail| detail.months.len()),
            View::Bests => detail.map_or(0, |detail| detail.bests.len()),
            View::Boards => self.forms().len(),
            View::Time | View::Moves | View::Records | View::Learning => 0,
        }
    }

    /// The group that was chosen, or else the board in play, or the nearest to it that has games.
    fn best_choice(&self, cx: &Context) -> usize {
        let in_play = cx.player.game.map(|game| Group::of_setup(game.round().setup()));
        let nearness = |Form { group, records, .. }: &Form| {
            let is_chosen = self.group.as_ref() == Some(group);
            let is_same_size = BoardFilter::of(group.kind.rules)
                == BoardFilter::of(cx.player.kind_in_play().rules);
            (
                is_chosen,
                in_play.as_ref() == Some(group),
                group.owner == Owner::You,
                is_same_size,
                records.finished(),
            )
        };
        (0..self.forms().len()).max_by_key(|&index| nearness(&self.forms()[index])).unwrap_or(0)
    }

    fn read_group(&mut self, cx: &mut Context) {
        let Some(group) = self.form().map(|form| form.group.clone()) else { return };
        if self.group.replace(group.clone()).as_ref() != Some(&group) {
            self.coaching = Reading::default();
            self.detail = Reading::default();
            self.zoom = Zoom::default();
            self.rows[..View::Boards as usize].fill(Selection::default());
        }
        let asked = group.clone();
        self.coaching.refresh(cx.try_history(move |history, _| Coaching::read(history, &asked)));
        let zone = cx.player.zone().clone();
        self.detail.refresh(cx.try_history(move |history, _| Detail::read(history, &group, &zone)));
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        commands.advertise(Action::Right, t!("bar-next-view"));
        if !self.forms().is_empty() {
            self.add_commands_of_the_view(&mut commands);
            commands.add(Action::Boards, t!("bar-board"), |screen, _| screen.view = View::Boards);
            commands.add(Action::Review, t!("bar-best"), Self::review_best);
        }
        commands.advertise(Action::History, t!("bar-history"));
        commands.advertise(Action::Sitting, t!("bar-sitting"));
        commands.with_ways_out()
    }

    fn add_commands_of_the_view(&self, commands: &mut Commands<Self>) {
        match self.view {
            View::Advice if let Some((coaching, habit, _)) = self.chosen_advice() => {
                commands.add(Action::Open, t!("bar-examples"), Self::open_finding);
                let label = focusing::label(&habit, coaching.focus.as_ref());
                commands.add(Action::Flag, label, Self::toggle_focus);
                commands.add(Action::Drill, t!("bar-drill"), Self::drill);
            }
            View::Trend => {
                commands.advertise(Action::Down, t!("bar-measure"));
                commands
                    .add(Action::Increase, t!("bar-zoom-in"), |screen, _| screen.zoom(0.5, 0.0));
                commands
                    .add(Action::Decrease, t!("bar-zoom-out"), |screen, _| screen.zoom(2.0, 0.0));
                commands
                    .add(Action::StrideLeft, t!("bar-earlier"), |screen, _| screen.zoom(1.0, -0.5));
                commands
                    .add(Action::StrideRight, t!("bar-later"), |screen, _| screen.zoom(1.0, 0.5));
            }
            View::Months => {
                commands.add(Action::Open, t!("bar-games"), Self::open_month);
                commands.add(Action::Increase, t!("bar-chart"), Self::zoom_to_month);
            }
            View::Bests => {
                commands.add(Action::Open, t!("bar-review"), Self::review_best);
                commands.add(Action::Race, t!("bar-race"), |screen, cx| {
                    screen.open_best(OpenFor::GhostRace, cx)
                });
            }
            View::Boards => {
                commands
                    .add(Action::Open, t!("bar-choose"), |screen, _| screen.view = View::Advice);
            }
            View::Advice | View::Time | View::Moves | View::Records | View::Learning => {}
        }
    }

    fn chosen_advice(&self) -> Option<(&Coaching, Habit, Option<&Finding>)> {
        let coaching = self.coaching.ok()?;
        let mut rows = coaching.rows();
        rows.truncate(self.row(View::Advice) + 1);
        let (habit, finding) = rows.pop()?;
        Some((coaching, habit, finding))
    }

    fn own_focus(&self) -> Option<Weakness> {
        Some(self.coaching.ok()?.focus.as_ref()?.focus.habit.weakness)
    }

    fn open_finding(&mut self, cx: &mut Context) {
        if let Some((_, habit, finding)) = self.chosen_advice() {
            cx.open(Route::Finding(habit, finding.cloned()));
        }
    }

    fn toggle_focus(&mut self, cx: &mut Context) {
        if let Some((coaching, habit, _)) = self.chosen_advice() {
            focusing::toggle(habit, coaching.focus.as_ref(), cx);
            self.read_group(cx);
        }
    }

    fn drill(&mut self, cx: &mut Context) {
        if let Some((coaching, habit, _)) = self.chosen_advice() {
            focusing::drill(habit, coaching.focus.as_ref(), cx);
        }
    }

    fn review_best(&mut self, cx: &mut Context) {
        self.open_best(OpenFor::Review(ReviewStart::Usual), cx);
    }

    fn open_best(&mut self, purpose: OpenFor, cx: &mut Context) {
        let index = if self.view == View::Bests { self.row(View::Bests) } else { 0 };
        match self.detail.ok().map(|detail| detail.bests.get(index)) {
            Some(Some((_, game))) => cx.ask(Effect::OpenStoredGame(game.entry.key, purpose)),
            Some(None) => cx.tell(t!("progress-no-wins")),
            None => {}
        }
    }

    /// The first and the last day of the chosen month.
    fn month(&self) -> Option<(Date, Date)> {
        let first = self.detail.ok()?.months.get(self.row(View::Months))?.first_day;
        Some((first, first.last_of_month()))
    }

    fn open_month(&mut self, cx: &mut Context) {
        let Some(((first, last), group)) = self.month().zip(self.group.as_ref()) else { return };
        let player = match &group.owner {
            Owner::You => PlayerFilter::You,
            Owner::Other(name) => PlayerFilter::Other(Arc::clone(name)),
        };
        let filter = GameFilter {
            board: Some(BoardFilter::of(group.kind.rules)),
            since: Some(first),
            until: Some(last),
            player: Some(player),
            ..GameFilter::default()
        };
        cx.open(Route::History(filter, GameOrder::Best(Metric::Time)));
    }

    fn zoom_to_month(&mut self, cx: &mut Context) {
        if let Some((first, last)) = self.month() {
            self.zoom = Zoom::to(first, last, cx.player.zone());
            self.view = View::Trend;
        }
    }

    fn zoom(&mut self, scale: f64, shift: f64) {
        if let Some(whole) = self.detail.ok().and_then(|detail| detail.plots[0].span()) {
            self.zoom.change(whole, scale, shift);
        }
    }

    fn show(&mut self, index: usize) {
        self.view = VIEWS[index];
        self.scroll = Scroll::default();
    }
}

impl Screen for ProgressScreen {
    fn input(&mut self, input: Input, cx: &mut Context) -> Response {
        if let Input::Control(index) = input {
            self.show(index);
        }
        let Input::Key(key) = input else { return self.rows[self.view as usize].input(input) };
        let digit =
            key.code.as_char().and_then(|c| c.to_digit(10)).filter(|_| key.modifiers.is_empty());
        let findings = self.coaching.ok().map_or(0, |coaching| coaching.advice.findings.len());
        match digit.map(|digit| digit as usize) {
            Some(number @ 1..) if self.view == View::Advice && number <= findings => {
                self.rows[View::Advice as usize].index = self.row_count() - findings + number - 1;
                self.open_finding(cx);
                Response::Used
            }
            _ => Response::Unused,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        if self.commands().run(action, self, cx) == Response::Used {
            return Response::Used;
        }
        let by = match action {
            Action::Next => Some(1),
            Action::Previous => Some(-1),
            _ => list::adjustment(action),
        };
        let Some(by) = by else {
            let count = self.row_count();
            return self.rows[self.view as usize]
                .act(action, count)
                .or_else(|| self.scroll.act(action));
        };
        self.show(list::cycled(self.view as usize, by, VIEWS.len()));
        Response::Used
    }

    /// Another screen may have claimed some games.
    fn visibility(&mut self, visibility: Visibility, cx: &mut Context) {
        if visibility == Visibility::Shown {
            self.forms.refresh(
                cx.try_history(|history, _| Ok(Form::all_of(history.archive()?.oldest_first()))),
            );
            self.training.refresh(cx.ask_history(History::training_record));
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.imports_seen, cx.player.imports) != cx.player.imports {
            self.visibility(Visibility::Shown, cx);
        }
        if self.forms.poll() {
            self.rows[View::Boards as usize].index = self.best_choice(cx);
            self.read_group(cx);
        } else if self.form().map(|form| &form.group) != self.group.as_ref() {
            self.read_group(cx);
        }
        self.training.poll();
        let focus_before = self.own_focus();
        if self.coaching.poll() && self.own_focus() != focus_before {
            // The rows have moved, and the first is the focus.
            self.rows[View::Advice as usize] = Selection::default();
        }
        self.detail.poll();
        // Analysis starts last, so that nothing that can be shown at once waits for it.
        if self.form().is_some()
            && self.analyser.get_or_insert_with(|| Analyser::start(cx)).update(cx)
        {
            self.visibility(Visibility::Shown, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_page(canvas);
    }
}
