//! One game, with its clock and its standing in the records.

use std::time::Instant;

use jiff::Timestamp;
use minesweeper::solver::Position;
use minesweeper::{Cell, Error, Game, Layout, Mark, Move, State, Tile};

use super::{Clock, Setup};
use crate::store::{Claim, Entry, Fatal, Origin, Outcome, Snapshot, Store, Trouble};

pub struct Round {
    pub setup: Setup,
    pub game: Game,
    pub clock: Clock,
    /// Its time, cursor and `resumable` are brought up to date in each snapshot.
    pub entry: Entry,
    /// The move that lost, while the game stands lost.
    pub fatal: Option<Fatal>,
    /// Whether the player has asked to see the mines of a no-guess board.
    pub is_spoiled: bool,
    /// The move that lost a ranked game, until the history has it; undo may come first.
    ranked_loss: Option<Fatal>,
    /// The steps in the history; `None` until the game is there.
    saved_steps: Option<usize>,
}

impl Round {
    /// A new game. It is ranked if its board is fresh and random, or the first try at a daily.
    pub fn new(setup: Setup) -> Self {
        let ranked = matches!(setup.origin, Origin::Random | Origin::Daily(_));
        Self::begin(setup.layout.clone(), setup, ranked)
    }

    /// A new game that follows no other. A daily that the history has a try at is practice.
    pub fn first(setup: Setup, store: Option<&Store>) -> Self {
        let mut round = Self::new(setup);
        if let (Origin::Daily(date), Some(store)) = (round.entry.origin, store) {
            round.entry.ranked = store.has_daily(date, round.entry.board) != Ok(true);
        }
        round
    }

    /// Practice from wherever a game stands.
    pub fn practice(setup: Setup, game: Game) -> Self {
        Self::on(game, setup, false)
    }

    fn begin(layout: Option<Layout>, setup: Setup, ranked: bool) -> Self {
        Self::on(layout.map_or_else(|| Game::new(setup.board.rules), Game::on), setup, ranked)
    }

    fn on(game: Game, setup: Setup, ranked: bool) -> Self {
        let last_cell = game.steps().iter().rev().find_map(|step| step.action.cell());
        let entry = Entry {
            number: 0,
            key: rand::random(),
            started: Timestamp::now(),
            board: setup.board,
            origin: setup.origin,
            ranked,
            aided: false,
            hints: 0,
            outcome: Outcome::Unfinished,
            time_ms: 0,
            bbbv: None,
            forced_loss: None,
            resumable: true,
            clock_ms: 0,
            cursor: game.start().or(last_cell).unwrap_or(game.size().centre()),
        };
        Self {
            setup,
            clock: Clock::stopped_at(game.time_ms()),
            game,
            entry,
            fatal: None,
            is_spoiled: false,
            ranked_loss: None,
            saved_steps: None,
        }
    }

    /// The game last left that is wanted, is on the setup's board if that is fixed, and is not
    /// being played by another copy.
    pub fn resume(
        store: &Store,
        setup: &Setup,
        is_wanted: impl Fn(&Entry) -> Result<bool, Trouble>,
    ) -> Result<Option<(Self, Claim)>, Trouble> {
        for entry in store.resumable()? {
            let Some((entry, claim)) =
                is_wanted(&entry)?.then(|| store.claim(&entry)).transpose()?.flatten()
            else {
                continue;
            };
            let game = store.game(&entry)?;
            if !game.state().is_over()
                && setup.layout.as_ref().is_none_or(|layout| game.layout() == Some(layout))
            {
                let (setup, saved_steps) =
                    (Setup::of(&entry, game.layout()), Some(game.steps().len()));
                return Ok(Some((
                    Self { entry, saved_steps, ..Self::practice(setup, game) },
                    claim,
                )));
            }
        }
        Ok(None)
    }

    /// The game that a restart brings.
    pub fn next(&self) -> Self {
        let mut next = Self::new(self.setup.later(1));
        if next.setup.layout.is_some() {
            next.entry.ranked &= self.entry.ranked && !self.is_touched();
        }
        next
    }

    /// This board from the beginning; as practice, once any of it has been seen.
    pub fn again(&self) -> Self {
        Self::begin(
            self.game.layout().cloned(),
            self.setup.clone(),
            self.entry.ranked && !self.is_touched(),
        )
    }

    /// A cell that is sure to be safe before the first open: the start, or else `any`.
    pub fn safe_start(&self, any: Cell) -> Option<Cell> {
        self.game.start().or(self.game.layout().is_none().then_some(any))
    }

    /// Whether a cell has ever been opened.
    pub fn is_touched(&self) -> bool {
        self.game.steps().iter().any(|step| step.changed && matches!(step.action, Move::Open(_)))
    }

    /// Whether what is on the board counts for nothing, as after undoing a ranked loss.
    pub fn is_practice(&self) -> bool {
        let is_past_its_end = self.entry.outcome != Outcome::Unfinished && self.has_undone();
        self.entry.is_practice() || is_past_its_end
    }

    fn has_undone(&self) -> bool {
        self.game.steps().iter().any(|step| step.action == Move::Undo && step.changed)
    }

    pub fn can_undo(&self) -> bool {
        let changes = self.game.steps().iter().filter(|step| step.changed);
        changes.map(|step| if step.action == Move::Undo { -1 } else { 1 }).sum::<isize>() > 0
    }

    pub fn accept_aid(&mut self) {
        self.entry.aided |= self.entry.is_at_stake();
    }

    /// Whether to draw the mines. A lost no-guess board keeps its mines hidden, so that
    /// undo returns to an unspoiled puzzle.
    pub fn shows_mines(&self) -> bool {
        self.game.state() == State::Lost && (self.is_spoiled || !self.setup.board.no_guess)
    }

    /// Whether a cell holds a mine that the player may now see.
    pub fn shows_mine_at(&self, cell: Cell) -> bool {
        self.shows_mines() && self.is_mine(cell)
    }

    fn is_mine(&self, cell: Cell) -> bool {
        self.game.layout().is_some_and(|layout| layout.is_mine(cell))
    }

    /// Plays a move made at this instant, and tells whether the board changed.
    pub fn play(&mut self, action: Move, at: Instant) -> Result<bool, Error> {
        let (was_touched, was_over) = (self.is_touched(), self.game.state().is_over());
        let cells = self.game.targets(action);
        let mine = cells.iter().find(|&&cell| self.is_mine(cell));
        let fatal = mine.filter(|_| !was_over).map(|&mine| Position::near(&self.game, mine));
        if !self.game.apply(action, self.clock.ms(at))? {
            return Ok(false);
        }
        self.fatal = fatal.map(|position| Fatal { position, cells });
        if self.entry.is_at_stake() {
            self.ranked_loss = self.fatal.clone();
        }
        if !was_touched {
            self.entry.started = Timestamp::now();
        }
        let state = self.game.state();
        if state.is_over() {
            self.clock = Clock::stopped_at(self.game.time_ms());
        } else if state == State::Playing {
            self.clock.set_running(true, at);
        }
        // A ranked result is final when the game first ends.
        if self.entry.is_practice() || self.entry.outcome == Outcome::Unfinished {
            self.entry.time_ms = self.game.time_ms();
            self.entry.outcome = match state {
                State::Won => Outcome::Won,
                State::Lost => Outcome::Lost,
                State::Ready | State::Playing => Outcome::Unfinished,
            };
        }
        Ok(true)
    }

    /// The next cell after `from` in reading order, wrapping around, that is an unfinished number;
    /// or if there is none, that is covered and not flagged.
    pub fn next_unfinished(&self, from: Cell, forwards: bool) -> Option<Cell> {
        let (game, size) = (&self.game, self.game.size());
        let first = from.row() * size.width() + from.col();
        let cells = (1..=size.area())
            .map(|n| (first + if forwards { n } else { size.area() - n }) % size.area());
        let mut cells = cells.map(|index| Cell::new(index / size.width(), index % size.width()));
        let is_closed =
            |&cell: &Cell| matches!(game.tile(cell), Tile::Covered(Mark::None | Mark::Question));
        let is_number =
            |&cell: &Cell| !matches!(game.tile(cell), Tile::Open(0)) && game.is_unfinished(cell);
        game.start().or_else(|| cells.clone().find(is_number)).or_else(|| cells.find(is_closed))
    }

    pub fn has_unsaved_steps(&self) -> bool {
        self.saved_steps != Some(self.game.steps().len())
    }

    /// What the history does not have yet, unless the board is untouched.
    pub fn snapshot(&mut self, resumable: bool, at: Instant) -> Option<Snapshot> {
        if !self.is_touched() {
            return None;
        }
        self.entry.resumable = resumable && !self.game.state().is_over();
        self.entry.clock_ms = self.clock.ms(at).max(self.game.time_ms());
        if self.entry.outcome == Outcome::Unfinished {
            self.entry.time_ms = self.entry.clock_ms;
        }
        let saved = self.saved_steps.replace(self.game.steps().len());
        let (first_step, steps) =
            (saved.unwrap_or(0), self.game.steps()[saved.unwrap_or(0)..].to_vec());
        Some(Snapshot {
            entry: self.entry.clone(),
            taken: Timestamp::now(),
            layout: self.game.layout().filter(|_| saved.is_none()).cloned(),
            fatal: self.ranked_loss.take(),
            first_step,
            steps,
            replaces_others: resumable,
        })
    }
}
