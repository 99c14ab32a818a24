//! What is said of a game that is over.

use jiff::civil::Date;
use minesweeper::solver::Grade;
use minesweeper::{LeastClicks, State};

use super::records::GroupRecords;
use crate::coach::{Figures, FocusNote, Group, NewRecord, Records};
use crate::session::{Caveat, DailyRecord, Judged, League, NoBest, Round};
use crate::settings::{Action, Role, ShowFigures};
use crate::text::describe::{self, Pair};
use crate::text::explain::{self, Pointing};
use crate::text::{focus, numbers, t};
use crate::trainer::is_past_beginner;
use crate::ui::board::Highlight;
use crate::ui::framework::{Canvas, Context, Task};
use crate::ui::widgets::Message;

/// Up to this many cells the least clicks take milliseconds, and are counted unasked.
const LEAST_CLICKS_CELLS: usize = 600;

#[derive(Default)]
pub struct Ending {
    figures: Task<Figures>,
    judged: Task<Option<Judged>>,
    least_clicks: Task<Option<LeastClicks>>,
    /// The records that a ranked game was played against.
    records_before: Option<Records>,
    dailies: Task<DailyRecord>,
    focus: Task<Option<FocusNote>>,
    /// Without 3BV and its kin, the result is told in plain words.
    pub has_figures: bool,
}

impl Ending {
    /// `None` while the round goes on.
    pub fn of_round(round: &Round, records: &GroupRecords, cx: &mut Context) -> Option<Self> {
        if !round.game().state().is_over() {
            return None;
        }
        let game = round.played().game;
        let is_won = game.state() == State::Won;
        let is_ranked = round.verdict().is_ranked();
        let wins_the_day = is_won && is_ranked && round.setup().origin().is_daily_on_its_day();
        let earns_figures = cx.settings.figures == ShowFigures::Auto
            && round.verdict().is_ranked_win()
            && is_past_beginner(game.size());
        let mut ending = Self {
            records_before: records.at_stake().filter(|_| is_ranked).cloned(),
            has_figures: cx.player.sees_figures(cx.settings) || earns_figures,
            ..Self::default()
        };
        if let Some(fatal_move) = round.fatal_move().cloned() {
            ending.judged = cx.compute(move |_| fatal_move.judge());
        }
        if wins_the_day {
            ending.dailies = cx.ask_history(|history| history.daily_record());
        }
        let is_quick_to_count = game.size().area() <= LEAST_CLICKS_CELLS;
        if let Some(layout) =
            game.layout().filter(|_| is_won && ending.has_figures && is_quick_to_count)
        {
            let layout = layout.clone();
            ending.least_clicks =
                cx.compute(move |cancel| layout.least_clicks_or_stop(&|| cancel.is_cancelled()));
        }
        // 3BV reads the whole board, which only on the largest takes more than a frame.
        if game.size().is_analysable() {
            ending.figures = Task::answered(Figures::of(&game));
        } else {
            ending.figures = cx.compute(move |_| Figures::of(&game));
        }
        Some(ending)
    }

    pub fn ask_about_the_focus(&mut self, round: &Round, cx: &mut Context) {
        if round.game().size().is_analysable() {
            let group = Group::of_setup(round.setup());
            let game = round.played().game;
            self.focus = cx.ask_history_then(
                move |history| history.focus_watch(&group),
                move |watch, cancel| Some(watch?.note(&game, cancel)),
            );
        }
    }

    pub fn update(&mut self) {
        self.figures.poll();
        self.judged.poll();
        self.least_clicks.poll();
        self.dailies.poll();
        self.focus.poll();
    }

    /// Whether the game was lost by a move that logic could have spared.
    pub fn is_mistake(&self) -> bool {
        self.judged.found().is_some_and(|judged| judged.verdict.grade > Grade::ForcedGuess)
    }

    pub fn highlights(&self) -> Vec<Highlight> {
        let verdict = self.judged.found().map(|judged| judged.verdict);
        let needless = verdict.filter(|verdict| verdict.grade == Grade::NeedlessGuess);
        needless.as_ref().and_then(Highlight::better_cell).into_iter().collect()
    }

    fn shown_figures(&self) -> Option<&Figures> {
        self.figures.get().filter(|_| self.has_figures)
    }

    /// The figures beyond those of the result.
    pub fn pairs(&self) -> Vec<Pair> {
        let Some(figures) = self.shown_figures() else { return Vec::new() };
        let clicks = describe::clicks(figures, self.least_clicks.found());
        [describe::community_figures(figures), clicks].concat()
    }

    /// The figures that [`Self::messages`] names.
    pub fn result_pairs(&self) -> Vec<Pair> {
        self.shown_figures().map_or_else(Vec::new, describe::result_pairs)
    }

    /// How the time stands against the player's best and median from before it.
    pub fn comparison(&self, round: &Round) -> Vec<Pair> {
        let both = self.shown_figures().zip(self.records_before.as_ref());
        both.and_then(|(figures, records)| {
            describe::comparison(figures, records, round.verdict().league())
        })
        .unwrap_or_default()
    }

    /// For a lesson: what happened, with no figures.
    pub fn lesson_messages(&self, round: &Round, undo_key: String) -> Vec<Message> {
        let state = round.game().state();
        let (role, text) = match state {
            State::Won => (Role::Good, t!("lesson-game-won")),
            _ => (Role::Bad, t!("lesson-game-lost", key = undo_key)),
        };
        vec![Message::led(role, describe::headline(state), text)]
    }

    /// What happened comes first.
    pub fn messages(&self, round: &Round, today: Date) -> Vec<Message> {
        let mut messages =
            if self.has_figures { self.result(round) } else { vec![self.plain_result(round)] };
        messages.extend(describe::ruling(round).map(Message::muted));
        messages.extend(self.record_message(round));
        if let Some(days @ 1..) = self.dailies.get().map(|record| record.streak(today)) {
            messages.push(Message::new(Role::Accent, t!("daily-streak", days)));
        }
        messages.extend(self.focus.found().map(|note| Message::ordinary(focus::note(note))));
        messages
    }

    fn result(&self, round: &Round) -> Vec<Message> {
        let state = round.game().state();
        let headline = describe::headline(state);
        let figures = self.figures.get().map_or_else(String::new, describe::result);
        if state == State::Won {
            return vec![Message::led(Role::Good, headline, figures)];
        }
        let cause = self.judged.found().map(|judged| explain::loss(judged, Pointing::Highlight));
        vec![Message::led(Role::Bad, headline, cause.unwrap_or_default()), Message::muted(figures)]
    }

    fn plain_result(&self, round: &Round) -> Message {
        let game = round.game();
        let headline = describe::headline(game.state());
        if game.state() != State::Won {
            let cause = self.judged.found().map(explain::plain_loss);
            return Message::led(Role::Bad, headline, cause.unwrap_or_default());
        }
        let time = numbers::seconds(game.time_ms());
        let text = match self.new_record(round) {
            Some(NewRecord::FirstWin) => t!("won-first", time),
            Some(NewRecord::Time | NewRecord::TimeAndSpeed) => t!("won-best", time),
            Some(NewRecord::Speed) | None => t!("won-plain", time),
        };
        Message::led(Role::Good, headline, text)
    }

    /// The record that a ranked win sets, or why it can set none.
    fn record_message(&self, round: &Round) -> Option<Message> {
        let figures = self.shown_figures().filter(|_| self.records_before.is_some())?;
        let league = match round.verdict().sets_bests(figures.bbbv as u32) {
            Ok(league) => league,
            Err(NoBest::SeenEarly) => return Some(Message::muted(t!("record-seen-early"))),
            Err(NoBest::LowBbbv { least }) => {
                return Some(Message::muted(t!("record-low-bbbv", least)));
            }
            Err(NoBest::NotRanked | NoBest::NotWon) => return None,
        };
        let mut text = describe::new_record(self.new_record(round)?);
        if league == League::QuickFlags {
            text = t!("record-quick-flags", record = text);
        }
        Some(Message::new(Role::Accent, text))
    }

    fn new_record(&self, round: &Round) -> Option<NewRecord> {
        let figures = self.figures.get()?;
        let league = round.verdict().sets_bests(figures.bbbv as u32).ok()?;
        self.records_before.as_ref()?.bests_in(league).beaten_by(figures.time_ms, figures.speed())
    }

    /// The one thing that a player who is new is offered next.
    pub fn next_thing(&self, round: &Round, canvas: &Canvas) -> String {
        match round.game().state() {
            State::Won if round.verdict().is_ranked_win() => {
                t!("next-another-kind", key = canvas.key(Action::Menu))
            }
            State::Won if round.verdict().has(Caveat::Aided) => {
                t!("next-without-help", key = canvas.key(Action::Restart))
            }
            State::Lost if self.is_mistake() => t!("next-why", key = canvas.key(Action::Hint)),
            _ => t!("next-again", key = canvas.key(Action::Restart)),
        }
    }
}
