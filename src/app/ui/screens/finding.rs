//! One finding of the coach: how it has gone over time, the moments where it showed, and the ways to
//! work on it.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::layout::Rect;

use super::shared::{Moment, StoredPreview, focusing};
use crate::coach::{Example, Finding, FocusReport, Habit, Weakness};
use crate::settings::{Action, Role};
use crate::text::{coaching, describe, focus, numbers, t};
use crate::ui::framework::{
    Canvas, Commands, Context, Effect, Input, Mistakes, OpenFor, Response, ReviewStart, Route,
    Screen, Task, Visibility,
};
use crate::ui::widgets::{Selection, TextTable, list, paragraph};

const LIST_WIDTH: u16 = 70;

pub struct FindingScreen {
    habit: Habit,
    finding: Option<Finding>,
    report: Task<Option<FocusReport>>,
    /// When each period of the career began, and the weakness's rate then.
    course: Task<Vec<(Timestamp, f64)>>,
    selection: Selection,
    preview: StoredPreview,
}

impl FindingScreen {
    pub fn new(habit: Habit, finding: Option<Finding>, cx: &mut Context) -> Self {
        let Habit { group, weakness } = habit.clone();
        let course = cx.ask_history(move |history| {
            let archive = history.archive()?;
            Ok(history.career(&group.coached(archive.oldest_first()))?.course(weakness))
        });
        Self {
            habit,
            finding,
            report: Task::default(),
            course,
            selection: Selection::default(),
            preview: StoredPreview::beside_a_list(LIST_WIDTH),
        }
    }

    fn examples(&self) -> &[Example] {
        self.finding.as_ref().map_or(&[], |finding| &finding.examples)
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        commands.add(Action::Drill, t!("bar-drill"), |screen, cx| {
            focusing::drill(screen.habit.clone(), screen.report.found(), cx);
        });
        let label = focusing::label(&self.habit, self.report.found());
        commands.add(Action::Flag, label, |screen, cx| {
            focusing::toggle(screen.habit.clone(), screen.report.found(), cx);
            screen.visibility(Visibility::Shown, cx);
        });
        if !self.examples().is_empty() {
            commands.add(Action::Open, t!("bar-see-it"), Self::review);
            commands.add_unlisted(Action::Review, Self::review);
        }
        if self.puzzles().is_some() {
            commands.add(Action::Train, t!("bar-puzzles"), |screen, cx| {
                screen.puzzles().into_iter().for_each(|route| cx.open(route));
            });
        }
        commands.with_ways_out()
    }

    fn review(&mut self, cx: &mut Context) {
        if let Some(example) = self.examples().get(self.selection.index) {
            let purpose = OpenFor::Review(ReviewStart::At(example.moment.step));
            cx.ask(Effect::OpenStoredGame(example.game.entry.key, purpose));
        }
    }

    /// The puzzles of a technique, or the player's own positions where the trouble was thought.
    fn puzzles(&self) -> Option<Route> {
        let moment = |example: &Example| (example.game.entry.key, example.moment.step);
        match self.habit.weakness {
            Weakness::SlowTechnique(technique) => Some(Route::Puzzles(Some(technique))),
            Weakness::Detours | Weakness::WastedClicks => None,
            _ if self.examples().is_empty() => None,
            _ => Some(Route::Drills(Mistakes::AtMoments(
                self.examples().iter().map(moment).collect(),
            ))),
        }
    }

    fn row(&self, index: usize, zone: &TimeZone) -> Vec<String> {
        let Example { game, moment } = &self.examples()[index];
        vec![
            game.number.to_string(),
            numbers::when(game.entry.started, zone),
            numbers::time(game.entry.time_ms),
            (moment.step + 1).to_string(),
            coaching::cost(*moment),
        ]
    }

    /// Returns the rows that are left, as the next method does.
    fn draw_what_to_do(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let standing = match self.report.found().filter(|report| report.focus.habit == self.habit) {
            Some(report) => focus::report(report, canvas.player.zone()),
            None => t!("focus-offer", focus = canvas.key(Action::Flag)),
        };
        let task = focus::task(self.habit.weakness);
        let drill = t!("focus-drill", drill = canvas.key(Action::Drill), task);
        paragraph::draw(canvas, area, Role::Accent, &format!("{standing}\n{drill}"))
    }

    fn draw_course(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let Some(course) = self.course.get().filter(|course| course.len() > 1) else { return area };
        let name = focus::name(self.habit.weakness);
        let rest = paragraph::next_heading(canvas, area, &t!("finding-over-time", name));
        let zone = canvas.player.zone();
        let headings = course.iter().map(|&(began, _)| numbers::date(began, zone)).collect();
        let rates = course.iter().map(|&(_, rate)| focus::figure(self.habit.weakness, rate));
        let between = Vec::from_iter(1..course.len() - 1);
        let table = TextTable { headings, word_columns: &[], dispensable: &between };
        table.draw(
            canvas,
            Rect { height: rest.height.min(2), ..rest },
            vec![Vec::from_iter(rates)],
        );
        paragraph::below(rest, 2)
    }
}

impl Screen for FindingScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        let response = self.commands().run(action, self, cx);
        response.or_else(|| self.selection.act(action, self.examples().len()))
    }

    fn update(&mut self, cx: &mut Context) {
        self.report.poll();
        self.course.poll();
        let example = self.examples().get(self.selection.index);
        let chosen = example.map(|example| Moment {
            game: example.game.entry.key,
            step: Some(example.moment.step),
        });
        self.preview.follow(chosen, cx);
    }

    fn visibility(&mut self, visibility: Visibility, cx: &mut Context) {
        if visibility == Visibility::Shown {
            let group = self.habit.group.clone();
            self.report.refresh(cx.ask_history(move |history| history.focus_report(&group)));
        }
    }

    fn is_busy(&self) -> bool {
        self.report.is_pending()
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Response {
        self.selection.input(input)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = self.preview.draw(canvas);
        let board = describe::group(&self.habit.group);
        let title = t!("progress-practise", heading = t!("progress-advice"), board);
        dialog.draw(canvas, &title, None, self.commands().buttons());
        let mut rest = dialog.inside;
        if let Some(finding) = &self.finding {
            rest = paragraph::draw(canvas, rest, Role::Screen, &coaching::finding(finding));
        }
        if rest.height > 10 || self.examples().is_empty() {
            rest = self.draw_what_to_do(canvas, rest);
            rest = self.draw_course(canvas, rest);
        }
        let count = self.examples().len();
        if count == 0 {
            return;
        }
        if rest.height > 5 {
            rest = paragraph::next_heading(canvas, rest, &t!("finding-examples"));
        }
        let headings = vec![
            "#".into(),
            t!("label-started"),
            t!("label-time"),
            t!("label-move-number"),
            t!("label-cost"),
        ];
        let table = TextTable { headings, word_columns: &[1], dispensable: &[2, 0] };
        let zone = canvas.player.zone();
        let first = table.draw_page(canvas, rest, count, self.selection.index, |index| {
            self.row(index, zone).into()
        });
        list::draw_page_bar(canvas, rest, first, count + 1);
    }
}
