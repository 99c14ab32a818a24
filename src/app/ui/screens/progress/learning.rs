//! The learner's side of progress: ratings, lessons and rushes.

use jiff::Timestamp;
use ratatui::layout::Rect;

use crate::settings::{Action, Role};
use crate::text::{names, numbers, t, training};
use crate::trainer::{TrainingRecord, course};
use crate::ui::framework::Canvas;
use crate::ui::widgets::bars::{self, Bar};
use crate::ui::widgets::chart::{self, Axis, Series};
use crate::ui::widgets::paragraph;

/// A bar begins at this rating, below which no puzzle lies.
const LEAST_RATING: f64 = 400.0;
const LATEST_RUSHES: usize = 8;

/// `chart_rows` is the height of the rating's chart. It returns the rows that are left.
pub fn draw(canvas: &mut Canvas, area: Rect, record: &TrainingRecord, chart_rows: u16) -> Rect {
    let mut rest =
        paragraph::draw(canvas, area, Role::Screen, &summary(record, canvas.now.timestamp));
    if record.ratings.len() > 1 {
        rest = paragraph::next_heading(canvas, rest, &t!("learning-over-time"));
        draw_ratings(canvas, Rect { height: chart_rows, ..rest }, &record.ratings);
        rest = paragraph::below(rest, chart_rows.into());
    }
    let mut techniques = Vec::new();
    for (technique, skill) in record.skills.weakest_first() {
        techniques.push(Bar {
            label: names::technique(technique),
            figure: skill.rating().to_string(),
            length: skill.glicko.rating - LEAST_RATING,
            role: Role::Accent,
            note: t!("learning-solved", solved = skill.solved, count = skill.solved + skill.missed),
        });
    }
    if techniques.is_empty() {
        let advice = t!("learning-none", key = canvas.key(Action::Train));
        return paragraph::draw(canvas, paragraph::below(rest, 1), Role::Muted, &advice);
    }
    rest = paragraph::next_heading(canvas, rest, &t!("learning-techniques"));
    bars::draw(canvas, rest, &techniques)
}

fn summary(record: &TrainingRecord, now: Timestamp) -> String {
    let dailies = record.daily_puzzles.values().filter(|&&is_solved| is_solved).count();
    let rating = training::rating(&record.skills.overall, now);
    let done = record.finished_lessons();
    let mut text = t!("learning-summary", rating, done, count = course().len(), dailies);
    if let Some(best) = record.best_rush() {
        let latest =
            record.rushes.iter().rev().take(LATEST_RUSHES).map(|rush| rush.solved.to_string());
        let latest = Vec::from_iter(latest).join(&t!("list-separator"));
        text = format!("{text}\n{}", t!("learning-rushes", best, latest));
    }
    text
}

fn draw_ratings(canvas: &mut Canvas, area: Rect, ratings: &[(Timestamp, f64)]) {
    let mut points =
        Vec::from_iter(ratings.iter().map(|&(at, rating)| (at.as_second() as f64, rating)));
    points.sort_by(|a, b| a.0.total_cmp(&b.0));
    let low = points.iter().map(|point| point.1).fold(f64::MAX, f64::min);
    let high = points.iter().map(|point| point.1).fold(f64::MIN, f64::max);
    let dates = Axis::dates([points[0].0, points[points.len() - 1].0], area, canvas.player.zone());
    let line = Series { points: &points, role: Role::Accent, is_line: true };
    chart::draw(canvas, area, &dates, &Axis::upright([low, high], area, numbers::plain), &[line]);
}
