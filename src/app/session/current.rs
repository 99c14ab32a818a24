//! The session: the round in play, the one before it, and what a player may do to them.

use std::sync::Arc;
use std::time::Instant;

use minesweeper::generate::Guesses;
use minesweeper::{Cell, Error, Mouse, Move, Rules, State, solver};

use super::aids::{Aid, HintQuestion};
use super::chores;
use super::entry::{Entry, Standing};
use super::kind::{BoardKind, Preference};
use super::pending::{Answer, Awaited, PendingMove, PreparedMove, Ruled};
use super::preset::Preset;
use super::round::Round;
use super::setup::{Origin, Setup, today};
use super::snapshot::Unsaved;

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

/// What came of a move.
pub enum MoveResult {
    Changed,
    Unchanged,
    /// The board has a start cell, and this was another.
    NotTheStart(Cell),
    /// Prepare it, and give it to [`Session::finish_move`].
    Pending(PendingMove),
    /// No board could be dealt.
    Failed(Error),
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
    round: Round,
    /// The round before a restart, until the new one has a move.
    previous: Option<Round>,
    /// What a restart changes about the kind of board.
    preference: Preference,
    habits: Habits,
    /// The aid that the present command was refused, and the one that the last command was.
    refused_aid: Option<Aid>,
    confirmable_aid: Option<Aid>,
    /// Counts the changes to the board, so that a front can tell when its picture is stale.
    revision: u64,
    has_unsaved_changes: bool,
    unsaved: Vec<Unsaved>,
    last_kind: BoardKind,
    decided_dailies: Vec<Entry>,
    has_won: bool,
    /// Whether the history was read at the start. If not, the player was never offered the games
    /// left there, so no new game gives them up.
    knows_history: bool,
}

impl Session {
    pub fn new(purpose: Purpose, round: Round, preference: Preference) -> Self {
        let mut session = Self {
            purpose,
            round,
            previous: None,
            preference,
            habits: Habits::default(),
            refused_aid: None,
            confirmable_aid: None,
            revision: 0,
            has_unsaved_changes: false,
            unsaved: Vec::new(),
            last_kind: BoardKind::default(),
            decided_dailies: Vec::new(),
            has_won: false,
            knows_history: false,
        };
        session.admit_round();
        session
    }

    /// Says that the history could be read, and which kind of board it had last.
    pub fn learn_history(&mut self, last_kind: Option<BoardKind>) {
        self.knows_history = true;
        self.last_kind = last_kind.unwrap_or_default();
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

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn set_habits(&mut self, habits: Habits) {
        self.habits = habits;
    }

    /// Notes where the player is working, for hints and for resuming.
    pub fn set_cursor(&mut self, cell: Cell) {
        self.round.entry.cursor = cell;
    }

    /// The clock runs only while the player can see the board.
    pub fn set_in_sight(&mut self, is_in_sight: bool, now: Instant) {
        self.has_unsaved_changes |= self.round.run_clock(is_in_sight, now);
    }

    // Moves

    pub fn play(&mut self, action: Move, now: Instant) -> MoveResult {
        let game = &self.round.game;
        let setup = self.round.setup();
        let awaited = if let Some(start) = game.needs_deal(action) {
            // Two boards of the largest size would not fit the memory that one is allowed.
            self.previous = None;
            Awaited::Deal { start }
        } else if setup.kind.guesses != Guesses::Luck && !game.targets(action).is_empty() {
            let seed = setup.origin().seed().unwrap_or(self.round.entry.key.cast_unsigned());
            Awaited::Ruling { game: Arc::clone(game), seed }
        } else {
            return self.take_turn(&[action], now);
        };
        MoveResult::Pending(PendingMove { action, setup: setup.clone(), awaited })
    }

    pub fn finish_move(&mut self, prepared: PreparedMove, now: Instant) -> MoveResult {
        let ruled = match prepared.answer {
            Answer::Deal(layout) => {
                layout.and_then(|layout| self.round.deal(layout)).map(|()| None)
            }
            Answer::Ruling(ruling) => {
                self.round.follow_ruling(&ruling).map(|()| Ruled::of(&ruling))
            }
        };
        match ruled {
            Ok(ruled) => {
                let played = self.take_turn(&[prepared.action], now);
                self.round.ruled = ruled;
                played
            }
            Err(error) => MoveResult::Failed(error),
        }
    }

    /// Flags a covered cell, or takes its mark on or off. On a number whose covered neighbours are
    /// all mines, it flags those.
    pub fn flag(&mut self, cell: Cell, now: Instant) -> MoveResult {
        let flags = chores::flags_around(self.round.game(), cell);
        if !flags.is_empty() {
            return self.take_turn(&flags, now);
        }
        let mut mouse = Mouse::default();
        mouse.set_question_marks(self.habits.question_marks);
        self.take_turn(&[mouse.right_click(cell, self.round.game())], now)
    }

    /// Makes moves that undo takes back together, along with those that the autopilot adds.
    fn take_turn(&mut self, moves: &[Move], now: Instant) -> MoveResult {
        let was_begun = self.round.is_begun();
        let mut changes = match self.apply_all(moves, now) {
            Ok(changes) => changes,
            Err(error) => return MoveResult::Failed(error),
        };
        if changes == 0 {
            return match (self.round.game().start(), moves) {
                (Some(start), &[Move::Open(cell)]) if cell != start => {
                    MoveResult::NotTheStart(start)
                }
                _ => MoveResult::Unchanged,
            };
        }
        if let (true, &[Move::Open(cell) | Move::Chord(cell)]) = (self.habits.autopilot, moves) {
            // It is an aid. A ranked game that was begun without it goes on without it.
            if !was_begun {
                self.round.entry.standing = Standing::Practice;
            }
            if !self.round.entry.is_at_stake() {
                changes += self.run_autopilot(cell, now);
            }
        }
        self.round.turns.push(changes);
        MoveResult::Changed
    }

    /// Tells how many of the moves changed the board.
    fn apply_all(&mut self, moves: &[Move], now: Instant) -> Result<usize, Error> {
        let mut changes = 0;
        for &action in moves {
            self.has_unsaved_changes = true;
            if self.round.apply_move(action, now)? {
                self.previous = None;
                self.has_won |= self.round.game().state() == State::Won;
                self.revision += 1;
                changes += 1;
            }
        }
        Ok(changes)
    }

    /// Makes the one-clue moves near a cell until none is left, and tells how many there were.
    fn run_autopilot(&mut self, centre: Cell, now: Instant) -> usize {
        let cells = chores::within_reach(self.round.game(), centre);
        let mut changes = 0;
        loop {
            let before = changes;
            for &cell in &cells {
                let moves = chores::one_clue_moves(self.round.game(), cell);
                changes += self.apply_all(&moves, now).unwrap_or(0);
            }
            if changes == before {
                let rest = chores::last_cells(self.round.game(), &cells);
                return changes + self.apply_all(&rest, now).unwrap_or(0);
            }
        }
    }

    pub fn show_mines(&mut self) {
        self.round.spoil();
    }

    // Aids

    /// A front calls this before each thing that the player does, since a request to confirm an
    /// aid holds only for the very next.
    pub fn begin_command(&mut self) {
        self.confirmable_aid = self.refused_aid.take();
    }

    /// Whether an aid may go ahead. One that would cost a ranked result must be asked for twice.
    pub fn permit(&mut self, aid: Aid) -> bool {
        if !self.round.entry.is_at_stake() || !self.gives_something_away(aid) {
            return true;
        }
        if self.confirmable_aid != Some(aid) {
            self.refused_aid = Some(aid);
            return false;
        }
        self.round.entry.standing = Standing::Aided;
        self.has_unsaved_changes = true;
        true
    }

    fn gives_something_away(&self, aid: Aid) -> bool {
        match aid {
            Aid::Undo => self.round.is_begun() && self.round.game().can_undo(),
            Aid::Hint => self.safe_start().is_none(),
            Aid::Odds | Aid::Autoplay | Aid::Peek => true,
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
            self.round.entry.hints += 1;
            self.has_unsaved_changes = true;
            HintReply::Question(self.round.hint_question(self.round.entry.cursor))
        } else {
            HintReply::NeedsConfirmation
        }
    }

    /// Takes back a restart, or else a move.
    pub fn undo(&mut self, now: Instant) -> Undone {
        if let Some(previous) = self.previous.take() {
            self.begin(previous, now);
            Undone::Restart
        } else if !self.round.game().can_undo() {
            Undone::Nothing
        } else if self.permit(Aid::Undo) {
            let undos = vec![Move::Undo; self.round.turns.pop().unwrap_or(1)];
            self.apply_all(&undos, now).ok();
            Undone::Move
        } else {
            Undone::NeedsConfirmation
        }
    }

    /// Whether undo would bring back an unfinished game.
    pub fn can_bring_back(&self) -> bool {
        self.previous.as_ref().is_some_and(|previous| !previous.game().state().is_over())
    }

    /// Makes sure that a game whose mines are about to be shown cannot come back for a record.
    pub fn rule_out(&mut self, key: i64) {
        self.previous.take_if(|previous| previous.entry.key == key);
    }

    // From one round to the next

    /// Begins the next board of this setup. A setup that has only one board gives that again.
    pub fn restart(&mut self, now: Instant) {
        if self.purpose == Purpose::SideGame || self.round.setup().fixed_layout().is_some() {
            return self.retry(now);
        }
        let mut setup = self.round.setup().later(1);
        setup.kind = self.preference.applied_to(setup.kind);
        self.begin(Round::new(setup), now);
    }

    pub fn retry(&mut self, now: Instant) {
        self.begin(self.round.again(), now);
    }

    /// Begins a random board under these rules. The preference replaces the one from the launch.
    pub fn choose_board(&mut self, rules: Rules, preference: Preference, now: Instant) {
        self.preference = preference;
        let kind = preference.applied_to(BoardKind::classic(rules));
        self.begin(Round::new(Setup::fresh(kind, None)), now);
    }

    pub fn choose_level(&mut self, level: Preset, preference: Preference, now: Instant) {
        self.choose_board(level.rules(), Preference::of_preset(level).or(preference), now);
    }

    /// Takes a changed preference, and tells whether it has to wait for the next board.
    pub fn prefer(&mut self, change: Preference) -> bool {
        self.preference = change.or(self.preference);
        let kind = self.round.setup().kind;
        let wanted = change.applied_to(kind);
        if self.round.game().layout().is_none() {
            self.round.change_kind(wanted);
            return false;
        }
        wanted != kind
    }

    /// Puts another round in play. The old one is left in the history, and kept for undo.
    pub fn begin(&mut self, mut round: Round, now: Instant) {
        // While saving fails, the history still offers a daily that has since been decided.
        let is_decided = |tried: &Entry| tried.is_same_daily(round.entry()) && !tried.is_at_stake();
        let was_decided = self.decided_dailies.iter().chain([self.round.entry()]).any(is_decided);
        if was_decided && round.entry().is_at_stake() {
            round = Round::practice(round.setup().clone(), round.game().rewound(0));
        }
        let old = std::mem::replace(&mut self.round, round);
        self.admit_round();
        if old.is_begun() {
            self.leave(old, now);
        }
        // In a game that goes on, undo is for its own moves. An older copy of it must not return.
        if self.round.is_begun() {
            self.previous = None;
        }
    }

    fn leave(&mut self, mut old: Round, now: Instant) {
        if old.entry.origin.daily_date().is_some() && !old.entry.is_at_stake() {
            self.decided_dailies.push(old.entry.clone());
        }
        // Where a board cannot be hidden, its clock runs on, since it can still be studied.
        let can_resume = self.purpose == Purpose::Resumable;
        if can_resume || self.purpose == Purpose::SideGame {
            old.run_clock(false, now);
        }
        if self.keeps(&old) {
            let is_waiting_daily =
                old.entry.origin == Origin::Daily(today()) && old.setup() != self.round.setup();
            let mut snapshot = old.snapshot(can_resume && is_waiting_daily, now);
            snapshot.replaces_others = can_resume && self.knows_history;
            self.unsaved.push(Unsaved::Game(Box::new(snapshot)));
        }
        self.previous = Some(old);
    }

    fn admit_round(&mut self) {
        if matches!(self.purpose, Purpose::Scripted | Purpose::SideGame) {
            self.round.entry.standing = Standing::Practice;
        }
        self.revision += 1;
        self.has_unsaved_changes = true;
    }

    // Saving

    fn keeps(&self, round: &Round) -> bool {
        let is_over = round.game().state().is_over();
        round.is_begun() && (self.purpose != Purpose::SideGame || is_over)
    }

    /// What has happened that the history should know, oldest first.
    pub fn take_unsaved(&mut self, now: Instant) -> Vec<Unsaved> {
        let can_resume = self.purpose == Purpose::Resumable;
        if std::mem::take(&mut self.has_unsaved_changes) && self.keeps(&self.round) {
            let mut snapshot = self.round.snapshot(can_resume, now);
            snapshot.is_in_play = can_resume;
            snapshot.replaces_others = can_resume && self.knows_history;
            self.unsaved.push(Unsaved::Game(Box::new(snapshot)));
        }
        let setup = self.round.setup();
        if can_resume && setup.fixed_layout().is_none() && setup.kind != self.last_kind {
            self.last_kind = setup.kind;
            self.unsaved.push(Unsaved::LastKind(setup.kind));
        }
        std::mem::take(&mut self.unsaved)
    }

    /// The same with the clock and the cursor, for when the process is about to stop.
    pub fn take_everything(&mut self, now: Instant) -> Vec<Unsaved> {
        self.has_unsaved_changes = true;
        self.take_unsaved(now)
    }
}
