//! The trainer's parts, and how the player stands in each.

use minesweeper::Level;
use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;

use crate::settings::Action;
use crate::text::{names, t};
use crate::trainer::{Sketch, TrainingRecord, course};
use crate::ui::framework::{
    Canvas, Context, Input, Mistakes, Response, Route, Screen, Task, Visibility,
};
use crate::ui::screens::shared::{preview, waiting_drills};
use crate::ui::widgets::{Item, Message, Picker, Row, Selection, list};

const WIDTH: u16 = 34;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Course,
    Puzzles,
    Technique,
    Mistakes,
    Rush,
    Analysis,
}

const PARTS: [Part; 6] =
    [Part::Course, Part::Puzzles, Part::Technique, Part::Mistakes, Part::Rush, Part::Analysis];

#[derive(Default)]
pub struct HubScreen {
    record: Task<TrainingRecord>,
    due_drills: Task<(usize, Option<Puzzle>)>,
    selection: Selection,
    /// An index into [`Technique::ALL`].
    technique: usize,
}

impl HubScreen {
    fn start(&mut self, cx: &mut Context) {
        let route = match PARTS[self.selection.index] {
            Part::Course => Route::Course,
            Part::Puzzles => Route::Puzzles(None),
            Part::Technique => Route::Puzzles(Some(self.technique())),
            Part::Mistakes => Route::Drills(Mistakes::Due),
            Part::Rush => Route::Rush,
            Part::Analysis => {
                let like_the_game = Sketch::empty(cx.player.kind_in_play().rules);
                return cx
                    .analyse(like_the_game.or_else(|| Sketch::empty(Level::Expert.rules())), None);
            }
        };
        cx.open(route);
    }

    fn technique(&self) -> Technique {
        Technique::ALL[self.technique]
    }

    fn item(&self, index: usize, record: &TrainingRecord) -> Item {
        let item =
            |label, value: Option<String>| Item::new(index, label, value.unwrap_or_default());
        let done = record.finished_lessons();
        let lessons = t!("done-of", done, count = course().len());
        let rating = t!("trainer-rating", rating = record.skills.overall.rating());
        let technique = names::technique(self.technique());
        let due = self.due_drills.get().map(|&(count, _)| t!("trainer-due", count));
        let best = record.best_rush().map(|score| t!("trainer-best", score));
        match PARTS[index] {
            Part::Course => item(names::action(Action::Lesson), Some(lessons)),
            Part::Puzzles => item(t!("trainer-puzzles"), Some(rating)),
            Part::Technique => item(t!("trainer-technique"), Some(technique)).with_arrows(),
            Part::Mistakes => item(t!("trainer-mistakes"), due),
            Part::Rush => item(t!("trainer-rush"), best),
            Part::Analysis => item(t!("trainer-analysis"), None),
        }
    }

    fn about(&self, record: &TrainingRecord) -> String {
        match PARTS[self.selection.index] {
            Part::Course => t!("trainer-about-lessons"),
            Part::Puzzles => t!("trainer-about-puzzles"),
            Part::Technique => match record.skills.techniques.get(&self.technique()) {
                Some(skill) => t!(
                    "trainer-about-technique",
                    rating = skill.rating(),
                    solved = skill.solved,
                    missed = skill.missed
                ),
                None => t!("trainer-about-untried"),
            },
            Part::Mistakes => t!("trainer-about-mistakes"),
            Part::Rush => t!("trainer-about-rush"),
            Part::Analysis => t!("menu-about-analysis"),
        }
    }
}

impl Screen for HubScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        match list::adjustment(action) {
            Some(by) if PARTS[self.selection.index] == Part::Technique => {
                self.technique = list::cycled(self.technique, by, Technique::ALL.len())
            }
            None if action == Action::Open => self.start(cx),
            _ => return self.selection.act(action, PARTS.len()),
        }
        Response::Used
    }

    fn update(&mut self, _: &mut Context) {
        self.record.poll();
        self.due_drills.poll();
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Response {
        self.selection.input(input)
    }

    fn visibility(&mut self, visibility: Visibility, cx: &mut Context) {
        if visibility == Visibility::Shown {
            self.record.refresh(cx.ask_history(|history| history.training_record()));
            self.due_drills = waiting_drills(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let record = self.record.get().cloned().unwrap_or_default();
        let rows: Vec<Row> =
            (0..PARTS.len()).map(|index| Row::Item(self.item(index, &record))).collect();
        let about = Message::ordinary(self.about(&record));
        let picker = Picker::new(names::action(Action::Train), WIDTH, rows, self.selection);
        let Some(area) = picker.draw(canvas, about, t!("bar-start")) else { return };
        let first_due = self.due_drills.get().and_then(|(_, first)| first.as_ref());
        let at_the_rating = Puzzle::techniques_near(record.skills.overall.rating() as u32)[0];
        match (PARTS[self.selection.index], first_due) {
            (Part::Course, _) => {
                preview::draw_lesson(canvas, area, record.next_lesson().unwrap_or(0))
            }
            (Part::Technique, _) => preview::draw_technique(canvas, area, self.technique()),
            (Part::Mistakes, Some(puzzle)) => preview::draw_puzzle(canvas, area, puzzle),
            _ => preview::draw_technique(canvas, area, at_the_rating),
        }
    }
}
