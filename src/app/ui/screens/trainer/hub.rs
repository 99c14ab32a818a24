//! The trainer's parts, and how the player stands in each.

use minesweeper::solver::Technique;

use crate::settings::Action;
use crate::text::{names, t};
use crate::trainer::{TrainingRecord, course};
use crate::ui::framework::{Canvas, Commands, Context, Input, Mistakes, Reading, Route, Screen};
use crate::ui::screens::shared::WaitingDrills;
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::footer::Message;
use crate::ui::widgets::list::{self, Item, Row, Selection};

const WIDTH: u16 = 40;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Course,
    Puzzles,
    Technique,
    Mistakes,
    Rush,
}

const PARTS: [Part; 5] = [Part::Course, Part::Puzzles, Part::Technique, Part::Mistakes, Part::Rush];

#[derive(Default)]
pub struct HubScreen {
    record: Reading<TrainingRecord>,
    due_drills: WaitingDrills,
    selection: Selection,
    /// An index into [`Technique::ALL`].
    technique: usize,
}

impl HubScreen {
    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        commands.add(Action::Open, t!("bar-start"), Self::start);
        commands.with_ways_out()
    }

    fn start(&mut self, cx: &mut Context) {
        cx.open(match PARTS[self.selection.index] {
            Part::Course => Route::Course,
            Part::Puzzles => Route::Puzzles(None),
            Part::Technique => Route::Puzzles(Some(self.technique())),
            Part::Mistakes => Route::Drills(Mistakes::Due),
            Part::Rush => Route::Rush,
        });
    }

    fn technique(&self) -> Technique {
        Technique::ALL[self.technique]
    }

    fn item(&self, index: usize, record: &TrainingRecord) -> Item {
        let (label, value) = match PARTS[index] {
            Part::Course => {
                let done = t!(
                    "trainer-lessons-done",
                    done = record.finished_lessons(),
                    count = course().len()
                );
                (names::action(Action::Lesson), Some(done))
            }
            Part::Puzzles => (
                t!("trainer-puzzles"),
                Some(t!("trainer-rating", rating = record.skills.overall.rating())),
            ),
            Part::Technique => {
                return Item::new(
                    index,
                    t!("trainer-technique"),
                    names::technique(self.technique()),
                )
                .with_arrows();
            }
            Part::Mistakes => (
                t!("trainer-mistakes"),
                self.due_drills.found().map(|drills| t!("trainer-due", count = drills.len())),
            ),
            Part::Rush => (
                t!("trainer-rush"),
                record.best_rush.map(|score| t!("trainer-best", score = score)),
            ),
        };
        Item::new(index, label, value.unwrap_or_default())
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
        }
    }
}

impl Screen for HubScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Input {
        if let Some(by) = list::adjustment(action)
            && PARTS[self.selection.index] == Part::Technique
        {
            self.technique = list::cycled(self.technique, by, Technique::ALL.len());
            return Input::Used;
        }
        self.commands().run(action, self, cx).or_else(|| self.selection.act(action, PARTS.len()))
    }

    fn update(&mut self, cx: &mut Context) {
        self.record.poll();
        self.due_drills.update(cx);
    }

    fn select(&mut self, index: usize) -> Input {
        self.selection.select(index)
    }

    fn show(&mut self, cx: &mut Context) {
        self.record.refresh(cx.ask_history(|history| history.training_record()));
        self.due_drills = WaitingDrills::find(cx);
    }

    fn is_training(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas) {
        let record = self.record.ok().cloned().unwrap_or_default();
        let rows: Vec<Row> =
            (0..PARTS.len()).map(|index| Row::Item(self.item(index, &record))).collect();
        let dialog = Dialog::new(canvas.area(), WIDTH, rows.len());
        dialog.draw(
            canvas,
            &t!("trainer"),
            Some(Message::muted(self.about(&record))),
            self.commands().buttons(),
        );
        list::draw(canvas, dialog.inside, &rows, self.selection);
    }
}
