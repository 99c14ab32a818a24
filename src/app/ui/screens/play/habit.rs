//! A game that drills a habit: its score as it goes, and a word at each slip.

use minesweeper::{Game, Tile};

use crate::coach::{DrillProgress, Habit, Score, Slip, Usual};
use crate::session::{GameKey, Round};
use crate::settings::Role;
use crate::text::training::capitalised;
use crate::text::{focus, t};
use crate::trainer::TrainingResult;
use crate::ui::board::Highlight;
use crate::ui::framework::{Context, Effect, Task};
use crate::ui::widgets::Message;

/// What a drill's games are set against.
struct Yardsticks {
    usual: Usual,
    last_drill: Option<Score>,
}

pub struct HabitDrill {
    pub habit: Habit,
    yardsticks: Task<Yardsticks>,
    /// The game and the count of its steps that `progress` was asked for.
    followed: Option<(GameKey, usize)>,
    progress: Task<DrillProgress>,
    is_kept: bool,
}

impl HabitDrill {
    pub fn new(habit: Habit) -> Self {
        Self {
            habit,
            yardsticks: Task::default(),
            followed: None,
            progress: Task::default(),
            is_kept: false,
        }
    }

    pub fn follow(&mut self, round: &Round, cx: &mut Context) {
        let steps = round.game().steps().len();
        if self.followed.is_none_or(|(key, _)| key != round.key()) {
            let habit = self.habit.clone();
            *self = Self { followed: Some((round.key(), 0)), ..Self::new(habit.clone()) };
            self.yardsticks = cx.ask_history(move |history| {
                let last_drill = history.habit_drills(&habit)?.pop();
                Ok(Yardsticks { usual: history.usual(&habit)?, last_drill })
            });
        }
        self.yardsticks.poll();
        let reached = Some((round.key(), steps));
        if let Some(yardsticks) = self.yardsticks.get().filter(|_| self.followed != reached) {
            self.followed = reached;
            let game = round.played().game;
            let usual = yardsticks.usual.clone();
            self.progress
                .refresh(cx.compute(move |cancel| DrillProgress::of(&game, &usual, cancel)));
        }
        if self.progress.poll()
            && let Some(progress) = self.progress.get()
            && progress.is_result
            && round.is_unaided()
            && !std::mem::replace(&mut self.is_kept, true)
        {
            let result =
                TrainingResult::HabitDrill(self.habit.clone(), progress.score, cx.now.timestamp);
            cx.ask(Effect::Record(result));
        }
    }

    /// Whether the score of a game that is over has still to be kept.
    pub fn is_scoring(&self, game: &Game) -> bool {
        game.state().is_over() && (self.yardsticks.is_pending() || self.progress.is_pending())
    }

    pub fn highlights(&self, game: &Game) -> Vec<Highlight> {
        let slip = self.progress.get().and_then(|progress| progress.slip.as_ref());
        let Some(Slip::LeftBehind(cells)) = slip else { return Vec::new() };
        let covered = cells.iter().filter(|&&cell| matches!(game.tile(cell), Tile::Covered(_)));
        covered.copied().map(Highlight::safe).collect()
    }

    pub fn messages(&self, round: &Round) -> Vec<Message> {
        let weakness = self.habit.weakness;
        let task = Message::ordinary(focus::task(weakness));
        let Some(Yardsticks { usual, last_drill }) = self.yardsticks.get() else {
            return vec![task];
        };
        let Some(progress) = self.progress.get().filter(|_| round.is_begun()) else {
            let usual = focus::rate(weakness, usual.score)
                .map(|rate| t!("habit-usual", name = focus::name(weakness), rate));
            return [task].into_iter().chain(usual.map(Message::muted)).collect();
        };
        let score = capitalised(&focus::score(weakness, progress.score, usual.score, *last_drill));
        let score = Message::new(Role::Accent, score);
        match &progress.slip {
            _ if self.is_scoring(round.game()) || self.is_kept => vec![score],
            _ if progress.is_result => vec![score, Message::muted(t!("habit-not-kept"))],
            _ if round.game().state().is_over() => vec![Message::muted(t!("habit-too-short"))],
            Some(slip) => vec![Message::new(Role::Bad, focus::slip(weakness, slip)), score],
            // A technique that has not come up yet has no score to show.
            None if progress.score.rate().is_none() => vec![task],
            None => vec![task, score],
        }
    }
}
