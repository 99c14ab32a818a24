//! The records of one group at a time, with charts of its winning times.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::{Axis, Bar, BarChart, Chart, Dataset, GraphType};

use super::Screen;
use crate::play::describe;
use crate::settings::Action;
use crate::settings::theme::Role;
use crate::settings::words::t;
use crate::store::{Entry, Group, Records};
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Target};
use crate::tui::events::Report;
use crate::tui::widgets::list;

/// The most points on the chart of times; with more wins, each is the mean of several.
const POINTS: usize = 100;

#[derive(Default)]
pub struct Statistics {
    /// `None` until they are read.
    groups: Option<Vec<(Group, Records)>>,
    selected: usize,
}

impl Statistics {
    pub fn fill(&mut self, groups: Vec<(Group, Records)>, playing: &Entry) {
        self.selected =
            groups.iter().position(|(group, _)| *group == Group::of(playing)).unwrap_or(0);
        self.groups = Some(groups);
    }

    pub fn draw(&self, canvas: &mut Canvas, app: &App) {
        let groups = self.groups.as_deref().unwrap_or_default();
        let inside = list::inside_tall(app.area, 110, if groups.is_empty() { 1 } else { 30 });
        let buttons = [
            (Action::Right, "bar-next-board"),
            (Action::History, "bar-history"),
            (Action::Menu, "bar-back"),
            (Action::Quit, "bar-quit"),
        ];
        list::frame(
            canvas,
            app,
            inside,
            &Action::Statistics.description(),
            None,
            &buttons[usize::from(groups.len() < 2)..],
        );
        let Some((group, records)) = groups.get(self.selected) else {
            return canvas.line(
                inside,
                0,
                if self.groups.is_some() { t!("stats-empty") } else { String::new() },
            );
        };
        let [top, body] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)])
            .spacing(u16::from(inside.height > 19))
            .areas(inside);
        let x = canvas.button(
            top,
            top.x,
            canvas.span(Role::Muted, "‹ ").into(),
            Target::Action(Action::Left),
        );
        let name = format!("{} ({}/{}) ", describe::group(*group), self.selected + 1, groups.len());
        canvas.button(
            top,
            x,
            Line::from(vec![canvas.span(Role::Good, name), canvas.span(Role::Muted, "›")]),
            Target::Action(Action::Right),
        );

        let rows = describe::records(records);
        if usize::from(body.height) < rows.len() {
            let columns: [Rect; 2] =
                Layout::horizontal([Constraint::Max(27); 2]).spacing(3).areas(body);
            return columns
                .into_iter()
                .zip(rows.chunks(rows.len().div_ceil(2)))
                .for_each(|(area, rows)| canvas.pairs(area, rows.to_vec()));
        }
        let [figures, charts] = Layout::horizontal([Constraint::Length(27), Constraint::Fill(1)])
            .spacing(3)
            .areas(body);
        let best = records
            .best_wins(5)
            .into_iter()
            .map(|win| (describe::when(win.started), describe::time(win.time_ms)));
        let heading = [Default::default(), (t!("stats-best-times"), String::new())]
            .into_iter()
            .filter(|_| !records.wins.is_empty());
        canvas.pairs(figures, rows.into_iter().chain(heading).chain(best));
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

impl App {
    pub fn open_statistics(&mut self) {
        self.open(Screen::Statistics(Statistics::default()));
        self.save();
        self.workers.on_disk(|store| {
            Ok(Some(Report::AllRecords(
                store.map(|store| store.all_records()).transpose()?.unwrap_or_default(),
            )))
        });
    }

    pub fn statistics_action(&mut self, action: Action) {
        let Screen::Statistics(Statistics { groups: Some(groups), selected }) = &mut self.screen
        else {
            return;
        };
        let by = action
            .motion()
            .map_or(isize::from(matches!(action, Action::Next | Action::Open)), |(rows, cols)| {
                (rows + cols).signum()
            });
        *selected = (*selected + groups.len()).wrapping_add_signed(by) % groups.len().max(1);
    }
}
