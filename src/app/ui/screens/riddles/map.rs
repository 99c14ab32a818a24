//! The map: each chapter's riddles with how they stand, and then the daily and the endless ones.

use std::sync::Arc;

use minesweeper::riddle::Riddle;
use rand::RngExt;
use ratatui::layout::Rect;

use crate::riddles::{RiddleChoice, RiddleOutcome, RiddleRecord, RiddleRun, Series, campaign};
use crate::settings::{Action, Role};
use crate::text::{riddles, t};
use crate::ui::framework::{
    Canvas, Context, Input, Response, Route, Screen, Target, Task, Visibility,
};
use crate::ui::screens::shared::{banner, preview, riddle_record};
use crate::ui::widgets::{Dialog, Message, list, paragraph};

const WIDTH: u16 = 46;
const NARROWEST_PREVIEW: u16 = 26;
/// The rows under the chapters: a gap, the two other kinds of riddle, a gap and the key to the marks.
const OTHER_ROWS: usize = 5;
const TEXT_ROWS: usize = 4;

/// What can be chosen on the map.
#[derive(Clone, Copy, PartialEq)]
enum Stop {
    Campaign(usize),
    Daily,
    Endless,
}

impl Stop {
    /// All of them, row by row.
    fn rows() -> Vec<Vec<Self>> {
        let chapters = campaign().chapters.iter();
        let chapters =
            chapters.map(|chapter| chapter.riddles.clone().map(Self::Campaign).collect());
        chapters.chain([vec![Self::Daily], vec![Self::Endless]]).collect()
    }

    /// What [`Input::Row`] is for this stop.
    fn index(self) -> usize {
        Self::rows().concat().iter().position(|&stop| stop == self).unwrap_or(0)
    }
}

pub struct MapScreen {
    record: Task<RiddleRecord>,
    daily: Task<Option<Arc<Riddle>>>,
    /// Until the player chooses, it is the next riddle.
    chosen: Option<Stop>,
}

impl MapScreen {
    pub fn new(cx: &mut Context) -> Self {
        let today = RiddleChoice::Daily(cx.now.today);
        let daily = cx.compute(move |cancel| today.make(cancel).ok());
        Self { record: Task::default(), daily, chosen: None }
    }

    fn chosen(&self, record: &RiddleRecord) -> Stop {
        self.chosen.unwrap_or_else(|| record.next().map_or(Stop::Endless, Stop::Campaign))
    }

    fn step(&mut self, from: Stop, action: Action) -> Response {
        let rows = Stop::rows();
        let row = rows.iter().position(|row| row.contains(&from)).unwrap_or(0);
        let col = rows[row].iter().position(|&stop| stop == from).unwrap_or(0);
        let Some(motion) = action.motion() else { return Response::Unused };
        let moved = |at: usize, by: isize, len: usize| match by {
            -1 | 1 => list::cycled(at, by, len),
            _ => at.saturating_add_signed(by).min(len - 1),
        };
        let row = &rows[moved(row, motion.rows, rows.len())];
        self.chosen = Some(row[moved(col, motion.cols, row.len())]);
        Response::Used
    }

    fn about(&self, stop: Stop, record: &RiddleRecord) -> String {
        let Stop::Campaign(index) = stop else {
            return if stop == Stop::Daily {
                t!("map-about-daily")
            } else {
                t!("map-about-endless")
            };
        };
        let riddle = &campaign().riddles[index];
        if let Some(closed) = closed(index, record) {
            return closed;
        }
        let is_boss = riddle.number == campaign().chapters[riddle.chapter].riddles.len();
        let kind = match riddle.number {
            1 => t!("map-teaches"),
            _ if is_boss => t!("map-boss"),
            _ => t!("map-logic", logic = riddles::logic(&riddle.riddle)),
        };
        let standing = match record.outcome_at(index) {
            _ if record.is_under_way(&riddle.identity) => t!("map-about-begun"),
            RiddleOutcome::Unsolved => String::new(),
            RiddleOutcome::Solved => t!("map-about-solved"),
            RiddleOutcome::Perfect => t!("riddle-perfect"),
        };
        [kind, standing].join(&t!("sentence-separator"))
    }

    fn draw_chapter(&self, canvas: &mut Canvas, line: Rect, chapter: usize, record: &RiddleRecord) {
        let riddles = campaign().chapters[chapter].riddles.clone();
        let is_open = chapter < record.open_chapters();
        let mark_width = if line.width >= WIDTH { 3 } else { 2 };
        let mut x = line.right().saturating_sub(mark_width * riddles.len() as u16).max(line.x);
        let role = match is_open {
            false => Role::Muted,
            true if record.solved_in(chapter) == riddles.len() => Role::Good,
            true => Role::Screen,
        };
        let label = format!("{:>2} {}", chapter + 1, riddles::chapter_name(chapter));
        canvas.line(Rect { width: x - line.x, ..line }, 0, canvas.span(role, label));
        let chosen = self.chosen(record);
        let next = record.next();
        for index in riddles.clone() {
            let (role, mark) = match record.outcome_at(index) {
                RiddleOutcome::Perfect => (Role::Accent, '★'),
                RiddleOutcome::Solved => (Role::Good, '✓'),
                RiddleOutcome::Unsolved if !is_open => (Role::Border, '·'),
                RiddleOutcome::Unsolved if next == Some(index) => (Role::Accent, '◉'),
                RiddleOutcome::Unsolved if index + 1 == riddles.end => (Role::Bad, '◆'),
                RiddleOutcome::Unsolved => (Role::Screen, '○'),
            };
            let role = if chosen == Stop::Campaign(index) { Role::Selected } else { role };
            let text = format!("{mark:^0$}", mark_width.into());
            x = canvas.button(
                line,
                x,
                canvas.span(role, text),
                Target::Row { index, then: Some(Action::Open) },
            );
        }
    }

    fn draw_rows(&self, canvas: &mut Canvas, area: Rect, record: &RiddleRecord) {
        let chapters = campaign().chapters.len();
        let spacing = if usize::from(area.height) >= 2 * (chapters + OTHER_ROWS) { 2 } else { 1 };
        let chosen = self.chosen(record);
        let chosen_row = Stop::rows().iter().position(|row| row.contains(&chosen)).unwrap_or(0);
        // A low window shows the page that holds the chosen row.
        let page = usize::from(area.height).max(1);
        let first = (chosen_row + usize::from(chosen_row >= chapters)) / page * page;
        for (row, line) in (first..).zip(area.rows().step_by(spacing)) {
            let (stop, label, value) = match row.checked_sub(chapters) {
                None => {
                    self.draw_chapter(canvas, line, row, record);
                    continue;
                }
                Some(1) => {
                    let outcome =
                        self.daily.found().map(|riddle| record.outcome(&riddle.identity()));
                    (
                        Stop::Daily,
                        t!("riddle-daily"),
                        outcome.map(riddles::outcome).unwrap_or_default(),
                    )
                }
                Some(2) => {
                    let count = record.solved_in_series(Series::Endless);
                    (Stop::Endless, t!("riddle-endless"), t!("map-solved-count", count))
                }
                Some(4) => {
                    let key = t!("map-key", next = "◉", solved = "✓", perfect = "★", boss = "◆");
                    canvas.line(line, 0, canvas.span(Role::Muted, key));
                    continue;
                }
                Some(_) => continue,
            };
            let item = list::Item::new(stop.index(), label, value);
            list::draw(
                canvas,
                line,
                &[list::Row::Item(item)],
                list::Selection { index: chosen.index() },
            );
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect, record: &RiddleRecord) {
        let riddle = match self.chosen(record) {
            Stop::Campaign(index) if closed(index, record).is_none() => {
                Some(&campaign().riddles[index].riddle)
            }
            Stop::Daily => self.daily.found(),
            Stop::Campaign(_) | Stop::Endless => None,
        };
        let Some(riddle) = riddle else { return banner::draw(canvas, area) };
        let run = RiddleRun::new(
            RiddleChoice::Given(Arc::clone(riddle)),
            Arc::clone(riddle),
            record.clone(),
        );
        preview::draw_riddle(canvas, area, &run.solving);
    }
}

/// What it takes to open the chapter of a riddle, unless that is open.
fn closed(index: usize, record: &RiddleRecord) -> Option<String> {
    let chapter = campaign().riddles[index].chapter;
    (chapter >= record.open_chapters()).then(|| riddles::how_to_open(chapter, record))
}

impl Screen for MapScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        let Some(record) = self.record.get() else { return Response::Unused };
        let choice = match self.chosen(record) {
            stop if action != Action::Open => return self.step(stop, action),
            Stop::Campaign(index) if let Some(closed) = closed(index, record) => {
                cx.tell(closed);
                return Response::Used;
            }
            Stop::Campaign(index) => RiddleChoice::Campaign(index),
            Stop::Daily => RiddleChoice::Daily(cx.now.today),
            Stop::Endless => RiddleChoice::endless(record, cx.random.random()),
        };
        cx.open(Route::Riddle(choice));
        Response::Used
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Response {
        let Input::Row(index) = input else { return Response::Unused };
        let stop = Stop::rows().concat().get(index).copied();
        if std::mem::replace(&mut self.chosen, stop) == stop {
            Response::Idle
        } else {
            Response::Used
        }
    }

    fn update(&mut self, _: &mut Context) {
        self.daily.poll();
        let solved = |record: &RiddleRecord| record.solved_in_series(Series::Campaign);
        let before = self.record.get().map(solved);
        // After the player has solved some, the map goes to where they now stand.
        if self.record.poll() && self.record.get().map(solved) != before {
            self.chosen = None;
        }
    }

    fn visibility(&mut self, visibility: Visibility, cx: &mut Context) {
        if visibility == Visibility::Shown {
            self.record.refresh(riddle_record(cx));
        }
    }

    fn is_busy(&self) -> bool {
        self.record.is_pending()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let buttons = [
            (Action::Open, t!("bar-play")),
            (Action::Menu, t!("bar-back")),
            (Action::Help, t!("bar-help")),
            (Action::Quit, t!("bar-quit")),
        ];
        let Some(record) = self.record.get() else {
            return Dialog::full(canvas).draw(canvas, &t!("map-title"), None, &buttons);
        };
        let count = campaign().riddles.len();
        let done = record.count(0..count, RiddleOutcome::Solved);
        let title = t!("map-title-with", progress = t!("map-progress", done, count));
        let chosen = self.chosen(record);
        let name = match chosen {
            Stop::Campaign(index) => {
                format!("{} {}", riddles::campaign_place(index), riddles::campaign_name(index))
            }
            Stop::Daily => t!("riddle-daily"),
            Stop::Endless => t!("riddle-endless"),
        };
        let about = self.about(chosen, record);
        let (list, Some(side)) = Dialog::with_side(canvas, WIDTH, NARROWEST_PREVIEW) else {
            let dialog = Dialog::new(canvas.area(), WIDTH, campaign().chapters.len() + OTHER_ROWS);
            dialog.draw(
                canvas,
                &title,
                Some(Message::led(Role::Accent, t!("sentence", text = name), about)),
                &buttons,
            );
            return self.draw_rows(canvas, dialog.inside, record);
        };
        list.draw(canvas, &title, None, &buttons);
        self.draw_rows(canvas, list.inside, record);
        let side = side.draw_box(canvas, &name);
        paragraph::draw(canvas, side, Role::Screen, &about);
        self.draw_preview(canvas, paragraph::below(side, TEXT_ROWS), record);
    }
}
