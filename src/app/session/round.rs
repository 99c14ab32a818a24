//! One game, with its clock and its standing in the records.

use std::sync::Arc;
use std::time::Instant;

use jiff::Timestamp;
use minesweeper::generate::{Guesses, Ruling};
use minesweeper::solver::Position;
use minesweeper::{Cell, Error, Game, Layout, Mark, Move, State, Tile};

use super::aids::{FatalMove, HintQuestion};
use super::clock::Clock;
use super::entry::{Entry, Outcome, Standing};
use super::kind::BoardKind;
use super::pending::Ruled;
use super::setup::{Origin, Setup, today};
use super::snapshot::Snapshot;

pub struct Round {
    setup: Setup,
    /// Shared, so that a worker or a review can read the largest board without a copy of it.
    pub(super) game: Arc<Game>,
    clock: Clock,
    /// Its times and `is_resumable` are brought up to date in each snapshot.
    pub(super) entry: Entry,
    /// The steps that were there before the player took over.
    inherited_steps: usize,
    /// Whether the player has ever opened a cell.
    is_begun: bool,
    /// Whether there has been an undo since then.
    has_undone: bool,
    /// Whether the player has asked to see the mines of a lost no-guess board.
    pub(super) is_spoiled: bool,
    /// The move that lost, while the game stands lost.
    fatal_move: Option<FatalMove>,
    /// The move that lost a ranked game, until the history has it. An undo may come first.
    unsaved_loss: Option<FatalMove>,
    /// The steps in the history; `None` until the game is there.
    saved_steps: Option<usize>,
    has_unsaved_layout: bool,
    /// What the rules made of the last move, if it was a guess.
    pub(super) ruled: Option<Ruled>,
    /// How many moves each thing that the player did came to, so that undo takes all of it back.
    pub(super) turns: Vec<usize>,
}

impl Round {
    /// A new game. It is ranked if its board is fresh and random, or a daily.
    pub fn new(setup: Setup) -> Self {
        let standing = match setup.origin() {
            Origin::Random | Origin::Daily(_) => Standing::Ranked,
            _ => Standing::Practice,
        };
        let game = match setup.fixed_layout() {
            Some(layout) => Game::on(layout.clone()),
            None => Game::new(setup.kind.rules),
        };
        Self::with_game(setup, game, standing)
    }

    /// Practice from wherever a game stands.
    pub fn practice(setup: Setup, game: Game) -> Self {
        Self::with_game(setup, game, Standing::Practice)
    }

    /// A stored game, to be played on.
    pub fn resumed(entry: Entry, game: Game) -> Self {
        let setup = Setup::that_dealt(entry.kind, entry.origin, game.layout());
        let saved_steps = Some(game.steps().len());
        let changes = game.steps().iter().filter(|step| step.changed).map(|step| step.action);
        let mut since_first_open = changes.skip_while(|action| !matches!(action, Move::Open(_)));
        let has_undone = since_first_open.any(|action| action == Move::Undo);
        let round = Self::practice(setup, game);
        Self {
            entry,
            inherited_steps: 0,
            is_begun: true,
            has_undone,
            saved_steps,
            has_unsaved_layout: false,
            ..round
        }
    }

    fn with_game(setup: Setup, game: Game, standing: Standing) -> Self {
        let last_cell = game.steps().iter().rev().find_map(|step| step.action.cell());
        let mut entry = Entry::new(rand::random(), setup.kind, setup.origin(), standing);
        entry.cursor = game.start().or(last_cell).unwrap_or(entry.cursor);
        Self {
            setup,
            clock: Clock::stopped_at(game.time_ms()),
            entry,
            inherited_steps: game.steps().len(),
            game: Arc::new(game),
            is_begun: false,
            has_undone: false,
            is_spoiled: false,
            fatal_move: None,
            unsaved_loss: None,
            saved_steps: None,
            has_unsaved_layout: true,
            ruled: None,
            turns: Vec::new(),
        }
    }

    /// This board from where the player first met it; as practice, once any of it has been seen.
    pub(super) fn again(&self) -> Self {
        let standing = if self.is_begun { Standing::Practice } else { self.entry.standing };
        Self::with_game(self.setup.clone(), self.game.rewound(self.inherited_steps), standing)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn fatal_move(&self) -> Option<&FatalMove> {
        self.fatal_move.as_ref()
    }

    pub fn ruled(&self) -> Option<Ruled> {
        self.ruled
    }

    pub fn is_begun(&self) -> bool {
        self.is_begun
    }

    /// Whether what is on the board counts for nothing, as after undoing a ranked loss.
    pub fn is_practice(&self) -> bool {
        let is_past_its_end = self.entry.outcome != Outcome::Unfinished && self.has_undone;
        self.entry.is_practice() || is_past_its_end
    }

    /// Before the first open, a cell that is sure to be safe: the start, or else `any`.
    pub fn safe_start(&self, any: Cell) -> Option<Cell> {
        if self.game.layout().is_none() { Some(any) } else { self.game.start() }
    }

    pub fn hint_question(&self, cursor: Cell) -> HintQuestion {
        let mut question = HintQuestion::about(&self.game, cursor);
        let is_ruled = self.setup.kind.guesses != Guesses::Luck;
        question.ruled_game = (is_ruled && self.has_undone).then(|| Arc::clone(&self.game));
        question
    }

    pub fn shows_mines(&self) -> bool {
        self.setup.kind.shows_mines(&self.game, self.is_spoiled)
    }

    /// Whether a cell holds a mine that the player may now see.
    pub fn shows_mine_at(&self, cell: Cell) -> bool {
        self.shows_mines() && self.is_mine(cell)
    }

    pub(super) fn spoil(&mut self) {
        self.is_spoiled |= self.game.state() == State::Lost;
    }

    fn is_mine(&self, cell: Cell) -> bool {
        self.game.layout().is_some_and(|layout| layout.is_mine(cell))
    }

    /// Changes how a board that has no mines yet will get them. Its flags stay.
    pub(super) fn change_kind(&mut self, kind: BoardKind) {
        self.setup.kind = kind;
        self.entry.kind = kind;
    }

    pub(super) fn deal(&mut self, layout: Layout) -> Result<(), Error> {
        Arc::make_mut(&mut self.game).deal(layout)
    }

    /// Moves the mines if a ruling says so, and counts a guess that it makes safe.
    pub(super) fn follow_ruling(&mut self, ruling: &Ruling) -> Result<(), Error> {
        if let Some(layout) = ruling.layout() {
            Arc::make_mut(&mut self.game).move_mines(layout.clone())?;
            self.has_unsaved_layout = true;
        }
        self.entry.saved_guesses += u32::from(matches!(ruling, Ruling::Safe(_)));
        Ok(())
    }

    /// Runs or stops the clock, and tells whether that was a change.
    pub(super) fn run_clock(&mut self, is_in_sight: bool, now: Instant) -> bool {
        let was_running = self.clock.is_running();
        self.clock.set_running(is_in_sight && self.game.state() == State::Playing, now);
        was_running != self.clock.is_running()
    }

    /// Applies a move made at this instant, and tells whether the board changed.
    pub(super) fn apply_move(&mut self, action: Move, now: Instant) -> Result<bool, Error> {
        let fatal_move = self.fatal_move_if(action);
        if !Arc::make_mut(&mut self.game).apply(action, self.clock.ms(now))? {
            return Ok(false);
        }
        self.fatal_move = fatal_move;
        self.ruled = None;
        if self.entry.is_at_stake() {
            self.unsaved_loss = self.fatal_move.clone();
        }
        if !self.is_begun && matches!(action, Move::Open(_) | Move::Chord(_)) {
            self.is_begun = true;
            self.entry.started = Timestamp::now();
        }
        self.has_undone |= action == Move::Undo && self.is_begun;
        match self.game.state() {
            State::Won | State::Lost => self.clock = Clock::stopped_at(self.game.time_ms()),
            State::Playing => self.clock.set_running(true, now),
            State::Ready => {}
        }
        // A ranked result is final when the game first ends.
        if self.entry.is_practice() || self.entry.outcome == Outcome::Unfinished {
            self.entry.time_ms = self.game.time_ms();
            self.entry.outcome = self.game.state().into();
        }
        Ok(true)
    }

    fn fatal_move_if(&self, action: Move) -> Option<FatalMove> {
        let cells = self.game.targets(action);
        let mine = *cells.iter().find(|&&cell| self.is_mine(cell))?;
        let is_chord = matches!(action, Move::Chord(_));
        Some(FatalMove { position: Position::near(&self.game, mine), cells, is_chord })
    }

    /// The next cell after `from` in reading order, wrapping around, that is an unfinished number;
    /// or if there is none, that is covered and not flagged.
    pub fn next_unfinished(&self, from: Cell, forwards: bool) -> Option<Cell> {
        let game = self.game();
        let width = game.size().width();
        let area = game.size().area();
        let first = from.row() * width + from.col();
        let mut cells = (1..=area).map(|distance| {
            let index = (first + if forwards { distance } else { area - distance }) % area;
            Cell::new(index / width, index % width)
        });
        let is_number = |&cell: &Cell| game.tile(cell) != Tile::Open(0) && game.is_unfinished(cell);
        let can_open =
            |&cell: &Cell| matches!(game.tile(cell), Tile::Covered(Mark::None | Mark::Question));
        game.start().or_else(|| cells.clone().find(is_number)).or_else(|| cells.find(can_open))
    }

    /// What the history does not have yet.
    pub(super) fn snapshot(&mut self, may_resume: bool, now: Instant) -> Snapshot {
        self.entry.is_resumable = may_resume && !self.game.state().is_over();
        self.entry.clock_ms = self.clock.ms(now).max(self.game.time_ms());
        if self.entry.outcome == Outcome::Unfinished {
            self.entry.time_ms = self.entry.clock_ms;
        }
        let saved_steps = self.saved_steps.replace(self.game.steps().len());
        let first_step = saved_steps.unwrap_or(0);
        let has_unsaved_layout = std::mem::take(&mut self.has_unsaved_layout);
        Snapshot {
            entry: self.entry.clone(),
            taken: Timestamp::now(),
            layout: self.game.layout().filter(|_| has_unsaved_layout).cloned(),
            is_new: saved_steps.is_none(),
            first_step,
            steps: self.game.steps()[first_step..].to_vec(),
            is_in_play: false,
            fatal_move: self.unsaved_loss.take(),
            replaces_others: false,
            today: today(),
        }
    }
}
