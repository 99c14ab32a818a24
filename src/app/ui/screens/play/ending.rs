//! What is said of a game that is over.

use jiff::civil::Date;
use minesweeper::solver::Grade;
use minesweeper::{LeastClicks, State};

use super::records::GroupRecords;
use crate::coach::{Figures, FocusNote, Group, Records};
use crate::session::{DailyRecord, Judged, League, NoBest, Round};
use crate::settings::Role;
use crate::text::describe::{self, Pair};
use crate::text::explain::{self, Pointing};
use crate::text::{focus, numbers, t};
use crate::ui::board::Highlight;
use crate::ui::framework::{Context, Task};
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
    /// Whether the player was new before this game, which may be the one that ends that.
    is_newcomer: bool,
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
        let mut ending = Self {
            records_before: records.at_stake().filter(|_| is_ranked).cloned(),
            is_newcomer: records.is_newcomer(),
            ..Self::default()
        };
        if let Some(fatal_move) = round.fatal_move().cloned() {
            ending.judged = cx.compute(move |_| fatal_move.judge());
        }
        if wins_the_day {
            ending.dailies = cx.ask_history(|history| history.daily_record());
        }
        if let Some(layout) =
            game.layout().filter(|_| is_won && game.size().area() <= LEAST_CLICKS_CELLS)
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

    /// The figures beyond those of the result. A newcomer is spared the community's.
    pub fn pairs(&self) -> Vec<Pair> {
        let Some(figures) = self.figures.get() else { return Vec::new() };
        let clicks = describe::clicks(figures, self.least_clicks.found());
        match (self.is_newcomer, figures.state) {
            (false, _) => [describe::community_figures(figures), clicks].concat(),
            (true, State::Won) => clicks,
            (true, _) => Vec::new(),
        }
    }

    /// The figures that [`Self::messages`] names.
    pub fn result_pairs(&self, round: &Round) -> Vec<Pair> {
        let figures = self.figures.get().filter(|_| !self.is_told_plainly(round));
        figures.map_or_else(Vec::new, describe::result_pairs)
    }

    /// A newcomer who has lost gets figures that need no explaining.
    pub fn is_told_plainly(&self, round: &Round) -> bool {
        self.is_newcomer && round.game().state() == State::Lost
    }

    /// How the time stands against the player's best and median from before it.
    pub fn comparison(&self, round: &Round) -> Vec<Pair> {
        let both = self.figures.get().zip(self.records_before.as_ref());
        both.and_then(|(figures, records)| {
            describe::comparison(figures, records, round.verdict().league())
        })
        .unwrap_or_default()
    }

    /// For a lesson: what happened, with no figures.
    pub fn plain_messages(&self, round: &Round, undo_key: String) -> Vec<Message> {
        let state = round.game().state();
        let (role, text) = match state {
            State::Won => (Role::Good, t!("lesson-game-won")),
            _ => (Role::Bad, t!("lesson-game-lost", key = undo_key)),
        };
        vec![Message::led(role, describe::headline(state), text)]
    }

    /// What happened comes first.
    pub fn messages(&self, round: &Round, today: Date) -> Vec<Message> {
        let game = round.game();
        let state = game.state();
        let figures = if self.is_told_plainly(round) {
            let cells = game.rules().safe_cells();
            let time = numbers::seconds(game.time_ms());
            t!("result-plain", opened = game.opened(), cells, time)
        } else {
            self.figures.get().map_or_else(String::new, describe::result)
        };
        let headline = describe::headline(state);
        let mut messages = if state == State::Won {
            vec![Message::led(Role::Good, headline, figures)]
        } else {
            let cause =
                self.judged.found().map(|judged| explain::loss(judged, Pointing::Highlight));
            vec![
                Message::led(Role::Bad, headline, cause.unwrap_or_default()),
                Message::muted(figures),
            ]
        };
        messages.extend(describe::ruling(round).map(Message::muted));
        if let Some((records, figures)) = self.records_before.as_ref().zip(self.figures.get()) {
            messages.extend(record_message(round, figures, records));
        }
        if let Some(days @ 1..) = self.dailies.get().map(|record| record.streak(today)) {
            messages.push(Message::new(Role::Accent, t!("daily-streak", days)));
        }
        messages.extend(self.focus.found().map(|note| Message::ordinary(focus::note(note))));
        messages
    }
}

/// The record that a ranked win sets, or why it can set none.
fn record_message(round: &Round, figures: &Figures, records: &Records) -> Option<Message> {
    let league = match round.verdict().sets_bests(figures.bbbv as u32) {
        Ok(league) => league,
        Err(NoBest::SeenEarly) => return Some(Message::muted(t!("record-seen-early"))),
        Err(NoBest::LowBbbv { least }) => {
            return Some(Message::muted(t!("record-low-bbbv", least)));
        }
        Err(NoBest::NotRanked | NoBest::NotWon) => return None,
    };
    let record = records.bests_in(league).beaten_by(figures.time_ms, figures.speed())?;
    let mut text = describe::new_record(record);
    if league == League::QuickFlags {
        text = t!("record-quick-flags", record = text);
    }
    Some(Message::new(Role::Accent, text))
}
