//! What is said of a game that is over.

use minesweeper::State;
use minesweeper::solver::Grade;

use crate::coach::Figures;
use crate::session::{Bests, DailyRecord, Judged, Origin, Round, Standing, today};
use crate::settings::Role;
use crate::text::explain::{self, Pointing};
use crate::text::{describe, t};
use crate::tui::board::Highlight;
use crate::tui::context::{Context, Reading};
use crate::tui::task::Task;
use crate::tui::widgets::footer::Message;

pub struct Ending {
    state: State,
    figures: Option<Figures>,
    measuring: Task<Figures>,
    judged: Option<Judged>,
    judging: Task<Option<Judged>>,
    /// The records that a ranked win had to beat.
    bests_before: Option<Bests>,
    daily_streak: Option<usize>,
    reading_dailies: Reading<DailyRecord>,
}

impl Ending {
    /// `None` while the round goes on.
    pub fn of_round(bests_at_stake: Option<Bests>, cx: &mut Context) -> Option<Self> {
        let round = cx.session.round();
        let state = round.game().state();
        if !state.is_over() {
            return None;
        }
        let is_ranked_win = state == State::Won && round.entry().standing == Standing::Ranked;
        let mut ending = Self {
            state,
            figures: None,
            measuring: Task::default(),
            judged: None,
            judging: Task::default(),
            bests_before: bests_at_stake.filter(|_| is_ranked_win),
            daily_streak: None,
            reading_dailies: Reading::default(),
        };
        let wins_the_day = is_ranked_win && round.entry().origin == Origin::Daily(today());
        let game = round.played().game;
        if let Some(fatal_move) = round.fatal_move().cloned() {
            ending.judging = cx.compute(move |_| fatal_move.judge());
        }
        if wins_the_day {
            ending.reading_dailies = cx.read(|store| store.daily_record());
        }
        // 3BV reads the whole board, which only on the largest takes more than a frame.
        if game.size().is_analysable() {
            ending.figures = Some(Figures::of(&game));
        } else {
            ending.measuring = cx.compute(move |_| Figures::of(&game));
        }
        Some(ending)
    }

    pub fn update(&mut self) {
        if let Some(figures) = self.measuring.take() {
            self.figures = Some(figures);
        }
        if let Some(Ok(record)) = self.reading_dailies.take() {
            self.daily_streak = Some(record.streak(today())).filter(|&days| days > 0);
        }
        if let Some(judged) = self.judging.take() {
            self.judged = judged;
        }
    }

    pub fn highlights(&self) -> Vec<Highlight> {
        let verdict = self.judged.map(|judged| judged.verdict);
        let mistake = verdict.filter(|verdict| verdict.grade == Grade::NeedlessGuess);
        mistake.as_ref().and_then(Highlight::better_cell).into_iter().collect()
    }

    pub fn messages(&self, round: &Round) -> Vec<Message> {
        let role = if self.state == State::Won { Role::Good } else { Role::Bad };
        let figures = self.figures.as_ref().map_or_else(String::new, describe::result);
        let mut messages = vec![Message::led(role, describe::headline(self.state), figures)];
        if let Some(judged) = &self.judged {
            messages.push(Message::new(Role::Screen, explain::loss(judged, Pointing::Highlight)));
        }
        if let Some((bests, figures)) = self.bests_before.zip(self.figures)
            && let Some(record) = bests.beaten_by(figures.time_ms, figures.speed())
        {
            messages.push(Message::new(Role::Accent, describe::new_record(record)));
        }
        if let Some(days) = self.daily_streak {
            messages.push(Message::new(Role::Accent, t!("daily-streak", days = days)));
        }
        messages.extend(describe::ruling(round).map(Message::muted));
        messages
    }
}
