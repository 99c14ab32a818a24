//! Going through mistakes: those that are due, those of one game, or those of a rush.

use minesweeper::generate::Mistake;

use super::frame::draw_note;
use super::puzzle_pane::{PuzzlePane, PuzzleSetting, Turn};
use crate::settings::{Action, Glyph};
use crate::text::{t, training};
use crate::trainer::{Attempt, Drill, PuzzleOutcome, TrainingResult};
use crate::ui::framework::{
    Canvas, Commands, Context, Effect, Input, Mistakes, Response, Screen, Task,
};
use crate::ui::screens::shared::waiting_drills;
use crate::ui::widgets::footer::Message;

#[derive(Default)]
pub struct DrillsScreen {
    cutting: Task<Vec<Drill>>,
    drills: Vec<Drill>,
    index: usize,
    solved: usize,
    pane: Option<PuzzlePane>,
    is_missed: bool,
    is_of_one_game: bool,
}

impl DrillsScreen {
    pub fn new(mistakes: Mistakes, cx: &mut Context) -> Self {
        let mut screen = Self::default();
        match mistakes {
            Mistakes::Due => screen.cutting = waiting_drills(cx),
            Mistakes::OfGame(played) => {
                screen.is_of_one_game = true;
                screen.cutting = cx.compute(move |_| {
                    let mistakes = Mistake::all_of(&played.game).into_iter();
                    mistakes.map(|mistake| Drill::of_mistake(mistake, None)).collect()
                });
            }
            Mistakes::AtMoments(moments) => {
                screen.cutting = cx.ask_history_then(
                    move |history| history.games_at(&moments),
                    |games, _| {
                        let drill = |(label, game, step)| {
                            Some(Drill::of_mistake(Mistake::at(&game, step)?, Some(label)))
                        };
                        games.into_iter().filter_map(drill).collect()
                    },
                );
            }
            Mistakes::OfRush(puzzles) => {
                screen.begin(puzzles.into_iter().map(Drill::untried).collect())
            }
        }
        screen
    }

    fn is_looking(&self) -> bool {
        self.cutting.is_pending()
    }

    fn begin(&mut self, drills: Vec<Drill>) {
        self.drills = drills;
        self.show(0);
    }

    fn show(&mut self, index: usize) {
        self.index = index;
        self.is_missed = false;
        self.pane = self.drills.get(index).map(|drill| {
            let mut pane =
                PuzzlePane::new(Attempt::for_the_point(drill.as_shown()), PuzzleSetting::Alone);
            if let Some(cell) = drill.clicked {
                pane.point_at(cell);
            }
            pane
        });
    }

    /// The commands while there is no puzzle.
    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::new();
        if !self.is_looking() {
            commands.add_unlisted(Action::Open, |_, cx| cx.ask(Effect::Close));
        }
        commands.with_ways_out()
    }

    fn note(&self) -> String {
        match self.drills.len() {
            _ if self.is_looking() => t!("drills-finding"),
            0 if self.is_of_one_game => t!("drills-none-in-game"),
            0 => t!("drills-none"),
            count => t!("drills-done", solved = self.solved, count = count),
        }
    }
}

impl Screen for DrillsScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        match &mut self.pane {
            Some(pane) => pane.act(action, cx),
            None => self.commands().run(action, self, cx),
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Response {
        let Input::Mouse(report) = input else { return Response::Unused };
        self.pane.as_mut().map_or(Response::Unused, |pane| pane.mouse(report, cx))
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(drills) = self.cutting.take() {
            self.begin(drills);
        }
        match self.pane.as_mut().and_then(PuzzlePane::take_turn) {
            Some(Turn::Decided(outcome)) => {
                // A drill is learnt only once it takes no nudge.
                let is_solved = outcome == PuzzleOutcome::Solved;
                self.solved += usize::from(is_solved);
                self.is_missed = !is_solved;
                let drill = Box::new(self.drills[self.index].clone());
                cx.ask(Effect::Record(TrainingResult::Drill {
                    drill,
                    is_solved,
                    at: cx.now.timestamp,
                }));
            }
            Some(Turn::Finished) => self.show(self.index + 1),
            None => {}
        }
        if let Some(pane) = &mut self.pane {
            pane.update(cx);
        }
    }

    fn is_costly(&self, action: Action) -> bool {
        self.pane.as_ref().is_some_and(|pane| pane.is_costly(action))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Some(pane) = &self.pane else {
            return draw_note(
                canvas,
                &t!("trainer-mistakes"),
                &self.note(),
                self.commands().buttons(),
            );
        };
        let heading = t!("drill-heading", number = self.index + 1, count = self.drills.len());
        let drill = &self.drills[self.index];
        let mark = drill.clicked.map(|_| canvas.theme.glyph(Glyph::Start));
        let source = drill.source.map(|source| {
            Message::ordinary(training::drill_source(source, mark, canvas.player.zone()))
        });
        let mut frame = pane.frame(canvas, heading, source);
        if pane.is_marking() && self.index == 0 {
            frame.messages.push(Message::muted(pane.instructions(canvas)));
        }
        frame.messages.extend(
            (self.is_missed && !pane.is_explaining())
                .then(|| Message::muted(t!("drill-comes-back"))),
        );
        pane.draw(canvas, &frame);
    }
}
