//! The records of one group at a time, with charts of its winning times.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Bar, BarChart, Chart, Dataset, GraphType};

use crate::session::{Group, Records};
use crate::settings::{Action, Role};
use crate::store::StoreError;
use crate::text::describe::{self, Pair};
use crate::text::{errors, names, numbers, t};
use crate::tui::canvas::{Canvas, Target};
use crate::tui::context::{Context, Reading};
use crate::tui::screen::{Input, Screen};
use crate::tui::widgets::dialog::Dialog;
use crate::tui::widgets::footer::wrap;
use crate::tui::widgets::{list, pairs};

/// The most points on the chart of times; with more wins, each is the mean of several.
const POINTS: usize = 100;

pub struct StatisticsScreen {
    reading: Reading<Vec<(Group, Records)>>,
    /// `None` until they are read.
    groups: Option<Result<Vec<(Group, Records)>, StoreError>>,
    selected: usize,
}

impl StatisticsScreen {
    pub fn new(cx: &mut Context) -> Self {
        Self { reading: cx.read(|store| store.all_records()), groups: None, selected: 0 }
    }

    fn groups(&self) -> &[(Group, Records)] {
        self.groups.as_ref().and_then(|read| read.as_deref().ok()).unwrap_or_default()
    }

    fn draw_group(&self, canvas: &mut Canvas, area: Rect) {
        let (group, records) = &self.groups()[self.selected];
        let [top, body] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let x =
            canvas.button(top, top.x, canvas.span(Role::Muted, "‹ "), Target::Action(Action::Left));
        let name =
            format!("{} ({}/{}) ", describe::group(*group), self.selected + 1, self.groups().len());
        let name = canvas.span(Role::Good, name) + canvas.span(Role::Muted, "›");
        canvas.button(top, x, name, Target::Action(Action::Right));

        let [figures, charts] = Layout::horizontal([Constraint::Length(27), Constraint::Fill(1)])
            .spacing(3)
            .areas(body);
        let mut rows = describe::records(records);
        rows.extend([Pair::default(), (t!("stats-best-times"), String::new())]);
        for win in records.best_wins(5) {
            rows.push((numbers::when(win.started), numbers::time(win.time_ms)));
        }
        pairs::draw(canvas, figures, &rows);
        let seconds: Vec<_> = records.wins.iter().map(|win| win.time_ms as f64 / 1000.0).collect();
        if seconds.len() < 2 {
            return canvas.line(charts, 0, canvas.span(Role::Muted, t!("stats-no-charts")));
        }
        let rows = [
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Fill(1),
        ];
        let [first_title, first, second_title, second] = Layout::vertical(rows).areas(charts);
        canvas.line(first_title, 0, canvas.span(Role::Muted, t!("stats-times")));
        times(canvas, first, &seconds);
        canvas.line(second_title, 0, canvas.span(Role::Muted, t!("stats-distribution")));
        distribution(canvas, second, &seconds);
    }
}

impl Screen for StatisticsScreen {
    fn act(&mut self, action: Action, _: &mut Context) -> Input {
        let Some(by) = list::adjustment(action) else { return Input::Unused };
        self.selected = list::cycled(self.selected, by, self.groups().len().max(1));
        Input::Used
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(read) = self.reading.take() {
            self.groups = Some(read);
            let in_play = Group::of(cx.session.round().entry());
            self.selected =
                self.groups().iter().position(|(group, _)| *group == in_play).unwrap_or(0);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let buttons = [
            (Action::Right, t!("bar-next-board")),
            (Action::History, t!("bar-history")),
            (Action::Menu, t!("bar-back")),
            (Action::Quit, t!("bar-quit")),
        ];
        let dialog =
            Dialog::tall(canvas.area(), 110, if self.groups().is_empty() { 4 } else { 30 });
        dialog.draw(canvas, &names::action(Action::Statistics), None, &buttons);
        let text = match &self.groups {
            None => t!("reading"),
            Some(Err(error)) => errors::not_read(error),
            Some(Ok(groups)) if groups.is_empty() => t!("stats-empty"),
            Some(Ok(_)) => return self.draw_group(canvas, dialog.inside),
        };
        for (row, line) in wrap(&text, dialog.inside.width).into_iter().enumerate() {
            canvas.line(dialog.inside, row, line);
        }
    }
}

/// Whole seconds that enclose the values.
fn range(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let (low, high) = values
        .fold((f64::MAX, 0.0), |(low, high): (f64, f64), value| (low.min(value), high.max(value)));
    (low.floor(), high.floor() + 1.0)
}

fn times(canvas: &mut Canvas, area: Rect, seconds: &[f64]) {
    let chunks = seconds.chunks(seconds.len().div_ceil(POINTS)).enumerate();
    let points: Vec<_> = chunks
        .map(|(index, chunk)| (index as f64, chunk.iter().sum::<f64>() / chunk.len() as f64))
        .collect();
    let (low, high) = range(points.iter().map(|&(_, seconds)| seconds));
    let axis = |bounds, labels: [String; 2]| {
        Axis::default().bounds(bounds).labels(labels).style(canvas.theme.style(Role::Muted))
    };
    let line = Dataset::default()
        .data(&points)
        .marker(Marker::Braille)
        .graph_type(GraphType::Line)
        .style(canvas.theme.style(Role::Accent));
    let chart = Chart::new(vec![line])
        .x_axis(axis([0.0, points.len() as f64 - 1.0], ["1".into(), seconds.len().to_string()]))
        .y_axis(axis([low, high], [low.to_string(), high.to_string()]))
        .style(canvas.theme.style(Role::Screen));
    canvas.render(area, chart);
}

fn distribution(canvas: &mut Canvas, area: Rect, seconds: &[f64]) {
    let (low, high) = range(seconds.iter().copied());
    let step = ((high - low) / f64::from((area.width / 5).max(1))).ceil();
    let mut counts = vec![0; ((high - low) / step).ceil() as usize];
    seconds.iter().for_each(|seconds| counts[((seconds - low) / step) as usize] += 1);
    let bar = |(index, &count): (usize, &u64)| {
        Bar::with_label((low + step * index as f64).to_string(), count)
    };
    let chart = BarChart::new(counts.iter().enumerate().map(bar).collect::<Vec<_>>())
        .bar_width(4)
        .bar_style(canvas.theme.style(Role::Accent))
        .value_style(canvas.theme.style(Role::Selected))
        .label_style(canvas.theme.style(Role::Muted));
    canvas.render(area, chart);
}
