//! The session: the round in play, the one before it, and what a player may do to them.

use std::time::Instant;

use minesweeper::{Cell, Error, Move, Rules, State, solver};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::aids::{Aid, HintQuestion};
use super::confirmation::Confirmation;
use super::entry::{GameKey, Standing};
use super::kind::{BoardKind, Preference};
use super::log::Keeping;
use super::marks::Marks;
use super::now::Now;
use super::round::Round;
use super::setup::Setup;
use super::unsaved::{Change, Correction, Unsaved};
use super::verdict::Caveat;

/// What a session is for, which decides what counts and what is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The player's own game, which can be paused, and which a later launch resumes.
    Resumable,
    /// A person's games that cannot be hidden or resumed, as in line mode.
    OneSitting,
    /// Games played by a script, which are all practice.
    Scripted,
    /// Practice on one position beside the player's own game. It is kept only once it ends.
    SideGame,
}

#[derive(Debug, PartialEq)]
pub enum Undone {
    Move,
    /// The game before a restart is back.
    Restart,
    Nothing,
    NeedsConfirmation,
}

pub enum HintReply {
    /// No cell is open yet, and this one is safe.
    Start(Cell),
    GameOver,
    NeedsConfirmation,
    Question(HintQuestion),
}

/// The settings that change what a move does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    pub question_marks: bool,
    pub autopilot: bool,
}

pub struct Session {
    purpose: Purpose,
    pub(super) round: Round,
    /// The round before a restart, until the new one has a move.
    previous: Option<Round>,
    /// What a restart changes about the kind of board.
    preference: Preference,
    pub(super) habits: Habits,
    confirmation: Confirmation<Aid>,
    /// Whether the player has a best or a streak, and so has reason to be warned before an aid.
    has_records: bool,
    /// Counts the changes to the board, so that a front can tell when its picture is stale.
    revision: u64,
    has_won: bool,
    has_finished: bool,
    /// The source of its seeds and keys.
    pub(super) random: Xoshiro256PlusPlus,
    unsaved: Unsaved,
}

impl Session {
    pub fn new(purpose: Purpose, round: Round, preference: Preference, seed: u64) -> Self {
        let mut session = Self {
            purpose,
            round,
            previous: None,
            preference,
            habits: Habits::default(),
            confirmation: Confirmation::NONE,
            has_records: true,
            revision: 0,
            has_won: false,
            has_finished: false,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            unsaved: Unsaved::default(),
        };
        session.admit_round();
        session
    }

    pub fn side_game(round: Round, seed: u64) -> Self {
        Self::new(Purpose::SideGame, round, Preference::default(), seed)
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    /// Whether any of its rounds has been won.
    pub fn has_won(&self) -> bool {
        self.has_won
    }

    /// Whether any of its rounds has come to an end.
    pub fn has_finished(&self) -> bool {
        self.has_finished
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn set_habits(&mut self, habits: Habits) {
        self.habits = habits;
    }

    pub fn set_has_records(&mut self, has_records: bool) {
        self.has_records = has_records;
    }

    /// Notes where the player is working, for hints and for resuming.
    pub fn set_cursor(&mut self, cell: Cell) {
        self.round.cursor = cell;
    }

    /// The pencil marks of the round in play, to be changed.
    pub fn pencil(&mut self) -> &mut Marks {
        self.unsaved.is_stale = true;
        &mut self.round.pencil
    }

    pub fn trace_pointer(&mut self, x: u16, y: u16, now: Instant) {
        self.round.trace(x, y, now);
    }

    /// The clock runs only while the player can see the board.
    pub fn set_in_sight(&mut self, is_in_sight: bool, now: Instant) {
        self.unsaved.is_stale |= self.round.run_clock(is_in_sight, now);
    }

    /// Applies one move to the round in play, and tells whether the board changed.
    pub(super) fn apply(
        &mut self,
        action: Move,
        continues_turn: bool,
        now: Now,
    ) -> Result<bool, Error> {
        self.unsaved.is_stale = true;
        let has_changed = self.round.apply_move(action, continues_turn, now)?;
        if has_changed {
            self.drop_previous();
            self.has_finished |= self.round.game().state().is_over();
            self.has_won |= self.round.game().state() == State::Won;
            self.revision += 1;
        }
        Ok(has_changed)
    }

    pub fn show_mines(&mut self) {
        self.round.spoil();
    }

    // Aids

    /// A front calls this before each thing that the player does, since a request to confirm an
    /// aid holds only for the very next.
    pub fn begin_command(&mut self) {
        self.confirmation.begin_command();
    }

    /// Whether the last command was an aid that must be asked for again.
    pub fn awaits_confirmation(&self) -> bool {
        self.confirmation.is_awaited()
    }

    /// Whether an aid would cost a ranked result just now.
    fn would_cost(&self, aid: Aid) -> bool {
        self.round.verdict().is_at_stake() && self.gives_something_away(aid)
    }

    /// Whether an aid must be asked for twice. A daily has only one try, so anybody is warned there.
    pub fn warns_of(&self, aid: Aid) -> bool {
        let is_daily = self.round.setup().origin().is_daily_on_its_day();
        self.would_cost(aid) && (self.has_records || is_daily)
    }

    /// Whether an aid may go ahead.
    pub fn permit(&mut self, aid: Aid) -> bool {
        if self.warns_of(aid) && !self.confirmation.confirms(aid) {
            return false;
        }
        if self.would_cost(aid) {
            self.round.lower_standing(Standing::Aided);
        }
        self.round.has_had_help |= self.gives_something_away(aid);
        self.unsaved.is_stale = true;
        true
    }

    /// Lets the next request for an aid go ahead, since the player has confirmed it elsewhere.
    pub fn accept(&mut self, aid: Aid) {
        self.confirmation.confirms(aid);
        self.begin_command();
    }

    fn gives_something_away(&self, aid: Aid) -> bool {
        match aid {
            Aid::Undo => self.round.is_begun() && self.round.game().can_undo(),
            Aid::Hint => self.safe_start().is_none(),
            Aid::Analysis => self.round.is_begun(),
            Aid::Odds | Aid::Autoplay => true,
        }
    }

    /// Before the first open, the best cell to begin with.
    pub fn safe_start(&self) -> Option<Cell> {
        self.round.safe_start(solver::best_start(self.round.setup().kind.rules))
    }

    pub fn ask_hint(&mut self) -> HintReply {
        if let Some(start) = self.safe_start() {
            HintReply::Start(start)
        } else if self.round.game().state().is_over() {
            HintReply::GameOver
        } else if self.permit(Aid::Hint) {
            self.round.hints += 1;
            HintReply::Question(self.round.hint_question(self.round.cursor))
        } else {
            HintReply::NeedsConfirmation
        }
    }

    /// Takes back a restart, or else a move.
    pub fn undo(&mut self, now: Now) -> Undone {
        if let Some(previous) = self.previous.take() {
            self.begin(previous, now);
            Undone::Restart
        } else if !self.round.game().can_undo() {
            Undone::Nothing
        } else if self.permit(Aid::Undo) {
            for _ in 0..self.round.last_turn_len() {
                self.apply(Move::Undo, false, now).ok();
            }
            Undone::Move
        } else {
            Undone::NeedsConfirmation
        }
    }

    /// Whether undo would bring back an unfinished game.
    pub fn can_bring_back(&self) -> bool {
        self.previous.as_ref().is_some_and(|previous| !previous.game().state().is_over())
    }

    /// Gives up bringing a game back with undo, so that its mines can be shown at no cost.
    pub fn let_go_of(&mut self, key: GameKey) {
        if self.previous.as_ref().is_some_and(|previous| previous.key() == key) {
            self.drop_previous();
        }
    }

    pub(super) fn drop_previous(&mut self) {
        if let Some(previous) = self.previous.take() {
            self.unsaved.release(previous.key());
        }
    }

    // From one round to the next

    pub fn new_key(&mut self) -> GameKey {
        GameKey(self.random.random())
    }

    /// Begins the next board of this setup. A setup that has only one board gives that again.
    pub fn restart(&mut self, now: Now) {
        if self.purpose == Purpose::SideGame || self.round.setup().fixed_layout().is_some() {
            return self.retry(now);
        }
        let mut setup = self.round.setup().later(1);
        setup.kind = self.preference.applied_to(setup.kind);
        let key = self.new_key();
        self.begin(Round::new(setup, key), now);
    }

    pub fn retry(&mut self, now: Now) {
        let key = self.new_key();
        self.begin(self.round.again(key), now);
    }

    /// Begins a random board under these rules. The preference replaces the one from the launch.
    pub fn choose_board(&mut self, rules: Rules, preference: Preference, now: Now) {
        self.preference = preference;
        let kind = preference.applied_to(BoardKind::classic(rules));
        let key = self.new_key();
        self.begin(Round::new(Setup::fresh(kind, None), key), now);
    }

    /// Takes a changed preference, and tells whether it has to wait for the next board.
    pub fn prefer(&mut self, change: Preference) -> bool {
        self.preference = change.or(self.preference);
        let kind = self.round.setup().kind;
        let wanted = change.applied_to(kind);
        if self.round.game().layout().is_none() {
            self.round.change_kind(wanted);
            self.revision += 1;
            return false;
        }
        wanted != kind
    }

    /// Puts another round in play. The old one is left in the history, and kept for undo.
    pub fn begin(&mut self, round: Round, now: Now) {
        let old = std::mem::replace(&mut self.round, round);
        self.admit_round();
        if old.is_begun() {
            self.leave(old, now);
        }
        // In a game that goes on, undo is for its own moves.
        if self.round.is_begun() {
            self.drop_previous();
        }
    }

    fn leave(&mut self, mut old: Round, now: Now) {
        // Where a board cannot be hidden, its clock runs on, since it can still be studied.
        let can_resume = self.purpose == Purpose::Resumable;
        if can_resume || self.purpose == Purpose::SideGame {
            old.run_clock(false, now.instant);
        }
        let is_retried = self.round.setup().is_same_daily(old.setup().kind, old.setup().origin());
        let waits = can_resume && old.is_waiting_daily(now.today) && !is_retried;
        let keeping = match self.purpose {
            Purpose::SideGame => Keeping::SideGame,
            _ if waits => Keeping::Resumable,
            _ => Keeping::Left,
        };
        Self::hand_over(&mut self.unsaved, &old, keeping, now);
        // An abandoned ranked game stays ours while undo can bring it back, so that nothing shows
        // its mines for free meanwhile.
        if waits || !old.verdict().is_at_stake() {
            self.unsaved.release(old.key());
        }
        self.drop_previous();
        self.previous = Some(old);
    }

    fn admit_round(&mut self) {
        if matches!(self.purpose, Purpose::Scripted | Purpose::SideGame) {
            self.round.lower_standing(Standing::Practice);
        }
        self.revision += 1;
        self.unsaved.is_stale = true;
    }

    // The history

    fn hand_over(unsaved: &mut Unsaved, round: &Round, keeping: Keeping, now: Now) {
        if keeping != Keeping::SideGame {
            unsaved.add_round(round, keeping, now);
        } else if round.game().state().is_over() {
            unsaved.add_round(round, keeping, now);
            unsaved.release(round.key());
        }
    }

    /// When the clock must be saved although no move is made.
    pub fn clock_due(&self) -> Option<Instant> {
        let is_running = self.purpose == Purpose::Resumable && self.round.clock().is_running();
        self.unsaved.clock_due().filter(|_| is_running)
    }

    /// What has happened that the history should know, oldest first.
    pub fn take_changes(&mut self, now: Now) -> Vec<Change> {
        let can_resume = self.purpose == Purpose::Resumable;
        let is_clock_due = self.clock_due().is_some_and(|due| due <= now.instant);
        let is_stale = std::mem::take(&mut self.unsaved.is_stale);
        if is_stale || (is_clock_due && !self.unsaved.add_clock(&self.round, now.instant)) {
            let keeping = match self.purpose {
                Purpose::Resumable => Keeping::Resumable,
                Purpose::SideGame => Keeping::SideGame,
                Purpose::OneSitting | Purpose::Scripted => Keeping::Left,
            };
            Self::hand_over(&mut self.unsaved, &self.round, keeping, now);
        }
        if can_resume && self.round.setup().fixed_layout().is_none() {
            self.unsaved.add_last_kind(self.round.setup().kind);
        }
        self.unsaved.take()
    }

    /// The changes with the clock and the cursor too, for when the process is about to stop.
    pub fn take_everything(&mut self, now: Now) -> Vec<Change> {
        self.unsaved.is_stale = true;
        self.take_changes(now)
    }

    /// Follows what the history has ruled, and tells whether that changed the round in play.
    pub fn correct(&mut self, correction: Correction) -> bool {
        let (Correction::Aided(key) | Correction::Practice(key) | Correction::Overtaken(key)) =
            correction;
        if key != self.round.key() {
            self.let_go_of(key);
            return false;
        }
        let verdict = self.round.verdict();
        match correction {
            Correction::Aided(_) if verdict.is_ranked() => {
                self.round.lower_standing(Standing::Aided)
            }
            Correction::Practice(_) if !verdict.has(Caveat::Practice) => {
                self.round.lower_standing(Standing::Practice)
            }
            Correction::Aided(_) | Correction::Practice(_) => return false,
            Correction::Overtaken(_) => {
                self.unsaved.release(key);
                let key = self.new_key();
                self.round = self.round.played().go_on(key);
            }
        }
        self.admit_round();
        true
    }
}
