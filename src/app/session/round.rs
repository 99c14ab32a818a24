//! One game in play, with its clock and its standing in the records.

use std::sync::Arc;
use std::time::Instant;

use jiff::Timestamp;
use jiff::civil::Date;
use minesweeper::formats::{PathPoint, PointerPath};
use minesweeper::generate::{Guesses, Ruling};
use minesweeper::{Cell, Error, Game, Layout, Move, State, Step};

use super::aids::{FatalMove, HintQuestion};
use super::clock::Clock;
use super::company::Mover;
use super::daily::DailyTry;
use super::entry::{Circumstances, Entry, GameKey, Outcome, Standing};
use super::kind::BoardKind;
use super::log::{Bookmark, GameLog, Keeping, LoggedMove};
use super::marks::Marks;
use super::now::Now;
use super::pending::Ruled;
use super::setup::{Origin, Setup};
use super::verdict::GameVerdict;

/// The pointer's path stops after so many points, which is half an hour of constant motion.
const MOST_PATH_POINTS: usize = 50_000;

/// How a ranked game first ended. Undo lets the game go on, but leaves this as it is.
struct RankedResult {
    outcome: Outcome,
    time_ms: u64,
    layout: Layout,
    /// Whether the player has undone it and gone on.
    is_past: bool,
}

pub struct Round {
    key: GameKey,
    setup: Setup,
    /// Shared, so that a worker or a review can read the largest board without a copy of it.
    pub(super) game: Arc<Game>,
    clock: Clock,
    /// When the player first opened a cell.
    pub(super) started: Option<Timestamp>,
    standing: Standing,
    ranked_result: Option<RankedResult>,
    pub(super) circumstances: Circumstances,
    /// Whether the clock has been stopped in play. That is a pause only if the game then goes on.
    was_stopped: bool,
    pub(super) cursor: Cell,
    pub(super) path: PointerPath,
    /// The player's own notes, which no rule or record knows of.
    pub pencil: Marks,
    pub(super) hints: u32,
    pub(super) has_had_help: bool,
    saved_guesses: u32,
    /// The steps that were there before the player took over.
    inherited_steps: usize,
    /// For each step, whether undo takes it back together with the change before it.
    continues_turn: Vec<bool>,
    /// Whether the player has asked to see the mines of a lost no-guess board.
    pub(super) is_spoiled: bool,
    /// The move that lost, while the game stands lost.
    fatal_move: Option<FatalMove>,
    /// What the rules made of the last move, if it was a guess.
    pub(super) ruled: Option<Ruled>,
}

impl Round {
    /// A new game, which is ranked if its board is fresh and random.
    pub fn new(setup: Setup, key: GameKey) -> Self {
        let game = match setup.fixed_layout() {
            Some(layout) => Game::on(layout.clone()),
            None => Game::new(setup.kind.rules),
        };
        let is_fresh = setup.origin() == Origin::Random;
        let standing = if is_fresh { Standing::Ranked } else { Standing::Practice };
        Self { standing, ..Self::practice(setup, game, key) }
    }

    /// A new game that knows the earlier tries at its board, so that a first daily is ranked.
    pub fn after_tries(setup: Setup, earlier: &[Entry], key: GameKey) -> Self {
        let mut round = Self::new(setup, key);
        if round.setup.origin().daily_date().is_some() {
            let worth = DailyTry::after(round.setup.origin(), earlier);
            round.standing = worth.standing;
            round.circumstances.was_seen_early = worth.was_seen_early;
        }
        round
    }

    /// Practice from wherever a game stands.
    pub fn practice(setup: Setup, game: Game, key: GameKey) -> Self {
        let last_cell = game.steps().iter().rev().find_map(|step| step.action.cell());
        Self {
            key,
            setup,
            clock: Clock::stopped_at(game.time_ms()),
            started: None,
            standing: Standing::Practice,
            ranked_result: None,
            circumstances: Circumstances::default(),
            was_stopped: false,
            cursor: game.start().or(last_cell).unwrap_or(game.size().centre()),
            path: PointerPath::default(),
            pencil: Marks::default(),
            hints: 0,
            has_had_help: false,
            saved_guesses: 0,
            inherited_steps: game.steps().len(),
            continues_turn: vec![false; game.steps().len()],
            game: Arc::new(game),
            is_spoiled: false,
            fatal_move: None,
            ruled: None,
        }
    }

    /// A stored game, to be played on.
    pub fn resumed(log: GameLog) -> Result<Self, Error> {
        let game = log.whole_game()?;
        let entry = &log.entry;
        let setup = Setup::that_dealt(entry.kind, entry.origin, game.layout());
        let ranked_result = entry.verdict().is_decided().then(|| RankedResult {
            outcome: entry.outcome,
            time_ms: entry.time_ms,
            layout: log.ranked_layout.unwrap_or(log.layout),
            is_past: true,
        });
        Ok(Self {
            was_stopped: true,
            started: Some(entry.started),
            standing: entry.standing,
            ranked_result,
            circumstances: entry.circumstances,
            cursor: log.bookmark.cursor,
            path: log.path,
            pencil: log.pencil,
            hints: log.bookmark.hints,
            saved_guesses: log.bookmark.saved_guesses,
            inherited_steps: 0,
            continues_turn: log.moves.iter().map(|logged| logged.continues_turn).collect(),
            ..Self::practice(setup, game, entry.key)
        })
    }

    /// This board from where the player first met it; as practice, once any of it has been seen.
    pub(super) fn again(&self, key: GameKey) -> Self {
        let game = self.game.rewound(self.inherited_steps);
        let mut round = Self::practice(self.setup.clone(), game, key);
        if !self.is_begun() {
            round.standing = self.standing;
            round.circumstances.was_seen_early = self.circumstances.was_seen_early;
        }
        round
    }

    pub fn key(&self) -> GameKey {
        self.key
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Where the player is working.
    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// The forced guesses that the rules made safe.
    /// Whether the player has made every move without a hint, an undo or any other aid.
    pub fn is_unaided(&self) -> bool {
        !self.has_had_help
    }

    pub fn saved_guesses(&self) -> u32 {
        self.saved_guesses
    }

    pub fn fatal_move(&self) -> Option<&FatalMove> {
        self.fatal_move.as_ref()
    }

    pub fn ruled(&self) -> Option<Ruled> {
        self.ruled
    }

    /// Whether the player has ever opened a cell.
    pub fn is_begun(&self) -> bool {
        self.started.is_some()
    }

    /// The verdict on what is on the board. Play that goes on past a ranked result is practice.
    pub fn verdict(&self) -> GameVerdict {
        let is_past_its_end = self.ranked_result.as_ref().is_some_and(|result| result.is_past);
        GameVerdict {
            kind: self.setup.kind,
            standing: if is_past_its_end { Standing::Practice } else { self.standing },
            outcome: self.game.state().into(),
            circumstances: self.circumstances,
        }
    }

    pub(super) fn lower_standing(&mut self, standing: Standing) {
        self.standing = self.standing.max(standing);
        self.ranked_result.take_if(|_| self.standing != Standing::Ranked);
    }

    /// Whether the round waits through other games, as the try at today's daily that counts does.
    pub(super) fn is_waiting_daily(&self, today: Date) -> bool {
        self.setup.origin().daily_date() == Some(today) && self.standing != Standing::Practice
    }

    /// Before the first open, a cell that is sure to be safe: the start, or else `any`.
    pub fn safe_start(&self, any: Cell) -> Option<Cell> {
        if self.game.layout().is_none() { Some(any) } else { self.game.start() }
    }

    pub fn hint_question(&self, cursor: Cell) -> HintQuestion {
        let mut question = HintQuestion::about(&self.game, cursor);
        let guesses = self.setup.kind.guesses;
        question.ruled_game = (guesses != Guesses::Luck).then(|| (guesses, Arc::clone(&self.game)));
        question
    }

    pub fn shows_mines(&self) -> bool {
        self.setup.kind.shows_mines(&self.game, self.is_spoiled)
    }

    /// Whether a cell holds a mine that the player may now see.
    pub fn shows_mine_at(&self, cell: Cell) -> bool {
        self.shows_mines() && self.game.layout().is_some_and(|layout| layout.is_mine(cell))
    }

    pub(super) fn spoil(&mut self) {
        self.is_spoiled |= self.game.state() == State::Lost;
    }

    /// Changes how a board that has no mines yet will get them. Its flags stay, unless its shape changes.
    pub(super) fn change_kind(&mut self, kind: BoardKind) {
        if kind.shape() != self.setup.kind.shape() {
            *self = Self {
                standing: self.standing,
                ..Self::practice(self.setup.clone(), Game::new(kind.rules), self.key)
            };
        }
        self.setup.kind = kind;
    }

    pub(super) fn deal(&mut self, layout: Layout) -> Result<(), Error> {
        Arc::make_mut(&mut self.game).deal(layout)
    }

    /// Moves the mines if a ruling says so, and counts a guess that it makes safe.
    pub(super) fn follow_ruling(&mut self, ruling: &Ruling) -> Result<(), Error> {
        if let Some(layout) = ruling.layout() {
            Arc::make_mut(&mut self.game).move_mines(layout.clone())?;
        }
        self.saved_guesses += u32::from(matches!(ruling, Ruling::Safe(_)));
        Ok(())
    }

    /// Runs or stops the clock, and tells whether that was a change.
    pub(super) fn run_clock(&mut self, is_in_sight: bool, now: Instant) -> bool {
        let was_running = self.clock.is_running();
        let is_playing = self.game.state() == State::Playing;
        self.clock.set_running(is_in_sight && is_playing, now);
        self.was_stopped |= was_running && !is_in_sight;
        if self.clock.is_running() {
            self.go_on();
        }
        was_running != self.clock.is_running()
    }

    fn go_on(&mut self) {
        self.circumstances.was_paused |= self.was_stopped && self.ranked_result.is_none();
    }

    /// Notes where the pointer is, in the units of a [`PathPoint`], while the clock runs.
    pub(super) fn trace(&mut self, x: u16, y: u16, now: Instant) {
        let has_room = self.path.points().len() < MOST_PATH_POINTS;
        if self.clock.is_running() && self.ranked_result.is_none() && has_room {
            self.path.push(PathPoint { time_ms: self.clock.ms(now), x, y });
        }
    }

    /// Applies a move, and tells whether the board changed.
    pub(super) fn apply_move(
        &mut self,
        action: Move,
        continues_turn: bool,
        now: Now,
    ) -> Result<bool, Error> {
        let fatal_move = FatalMove::of(&self.game, action);
        let has_changed =
            Arc::make_mut(&mut self.game).apply(action, self.clock.ms(now.instant))?;
        self.continues_turn.resize(self.game.steps().len(), continues_turn);
        if !has_changed {
            return Ok(false);
        }
        self.go_on();
        self.fatal_move = fatal_move;
        self.ruled = None;
        if matches!(action, Move::Open(_) | Move::Chord(_)) {
            self.started.get_or_insert(now.timestamp);
        }
        if let Some(result) = &mut self.ranked_result {
            result.is_past = true;
        }
        match self.game.state() {
            State::Won | State::Lost => self.end(),
            State::Playing => self.clock.set_running(true, now.instant),
            State::Ready => {}
        }
        Ok(true)
    }

    fn end(&mut self) {
        let time_ms = self.game.time_ms();
        self.clock = Clock::stopped_at(time_ms);
        let is_first_ranked_end = self.standing == Standing::Ranked && self.ranked_result.is_none();
        if let Some(layout) = self.game.layout().filter(|_| is_first_ranked_end) {
            let outcome = self.game.state().into();
            self.ranked_result =
                Some(RankedResult { outcome, time_ms, layout: layout.clone(), is_past: false });
        }
    }

    /// How many changes the player's last key or click made, of those that still stand.
    pub(super) fn last_turn_len(&self) -> usize {
        let mut undone = 0;
        let mut len = 0;
        let steps = self.game.steps().iter().zip(&self.continues_turn);
        for (step, &continues_turn) in steps.rev().filter(|(step, _)| step.changed) {
            if step.action == Move::Undo {
                undone += 1;
            } else if undone > 0 {
                undone -= 1;
            } else {
                len += 1;
                if !continues_turn {
                    break;
                }
            }
        }
        len
    }

    /// The game as the history keeps it, less its first moves. `None` until it is begun.
    pub(super) fn log_from(
        &self,
        first_move: usize,
        keeping: Keeping,
        now: Instant,
    ) -> Option<GameLog> {
        let layout = self.game.layout()?;
        let clock_ms = self.clock.ms(now).max(self.game.time_ms());
        let result = self.ranked_result.as_ref();
        let entry = Entry {
            key: self.key,
            started: self.started?,
            kind: self.setup.kind,
            origin: self.setup.origin(),
            standing: self.standing,
            outcome: result.map_or(self.game.state().into(), |result| result.outcome),
            time_ms: result.map_or(clock_ms, |result| result.time_ms),
            circumstances: self.circumstances,
            is_resumable: keeping == Keeping::Resumable && !self.game.state().is_over(),
            player: None,
            company: None,
        };
        let mut moves = Vec::new();
        for index in first_move..self.game.steps().len() {
            let Step { action, time_ms, .. } = self.game.steps()[index];
            let continues_turn = self.continues_turn[index];
            moves.push(LoggedMove { action, time_ms, continues_turn, mover: Mover::Own });
        }
        let Self { cursor, hints, saved_guesses, .. } = *self;
        Some(GameLog {
            entry,
            bookmark: Bookmark { clock_ms, cursor, hints, saved_guesses },
            layout: layout.clone(),
            ranked_layout: result.map(|result| result.layout.clone()).filter(|then| then != layout),
            moves,
            path: self.path.clone(),
            pencil: self.pencil.clone(),
        })
    }
}
