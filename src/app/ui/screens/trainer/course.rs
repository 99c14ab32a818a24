//! The list of lessons.

use crate::settings::{Action, Glyph};
use crate::text::{names, t, training};
use crate::trainer::{Lesson, TrainingRecord, course};
use crate::ui::framework::{Canvas, Context, Input, Response, Route, Screen, Task, Visibility};
use crate::ui::screens::shared::preview;
use crate::ui::widgets::{Item, Message, Picker, Row, Selection};

const WIDTH: u16 = 30;

#[derive(Default)]
pub struct CourseScreen {
    record: Task<TrainingRecord>,
    selection: Selection,
}

/// The heading of the part of the course that a lesson is the first of.
fn heading_above(lesson: &str) -> Option<String> {
    match lesson {
        "numbers" => Some(t!("course-basics")),
        "1-1" => Some(t!("course-patterns")),
        "guessing" => Some(t!("course-beyond")),
        "hex" => Some(t!("course-shapes")),
        _ => None,
    }
}

/// Every lesson under its heading, with the mark that `mark` gives it.
pub fn course_rows(mark: impl Fn(&Lesson) -> char) -> Vec<Row> {
    let mut rows = Vec::new();
    for (index, lesson) in course().iter().enumerate() {
        rows.extend(heading_above(&lesson.name).map(Row::Heading));
        let label = format!("{:>2}  {}", index + 1, training::title(lesson));
        rows.push(Row::Item(Item::new(index, label, mark(lesson).to_string())));
    }
    rows
}

impl Screen for CourseScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        match action {
            Action::Open => cx.open(Route::Lesson(self.selection.index)),
            _ => return self.selection.act(action, course().len()),
        }
        Response::Used
    }

    fn update(&mut self, _: &mut Context) {
        let is_first_reading = self.record.get().is_none();
        let has_come = self.record.poll();
        let Some(record) = self.record.get().filter(|_| has_come) else { return };
        if is_first_reading || record.lessons.contains(&course()[self.selection.index].name) {
            self.selection.index = record.next_lesson().unwrap_or(self.selection.index);
        }
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Response {
        self.selection.input(input)
    }

    fn visibility(&mut self, visibility: Visibility, cx: &mut Context) {
        if visibility == Visibility::Shown {
            self.record.refresh(cx.ask_history(|history| history.training_record()));
        }
    }

    /// The answer moves the selection, so keys wait for it.
    fn is_busy(&self) -> bool {
        self.record.is_pending()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let tick = |lesson: &Lesson| {
            let is_finished =
                self.record.get().is_some_and(|record| record.lessons.contains(&lesson.name));
            if is_finished { canvas.theme.glyph(Glyph::Safe) } else { ' ' }
        };
        let rows = course_rows(tick);
        let about = Message::ordinary(training::learnt(&course()[self.selection.index]));
        let picker = Picker::new(names::action(Action::Lesson), WIDTH, rows, self.selection);
        if let Some(area) = picker.draw(canvas, about, t!("bar-start")) {
            preview::draw_lesson(canvas, area, self.selection.index);
        }
    }
}
