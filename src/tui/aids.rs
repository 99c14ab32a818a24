//! The solver in the game: hints, odds, autoplay and the verdict on a loss.

use std::time::{Duration, Instant};

use minesweeper::solver::{self, Analysis, Hint, Position, Verdict};
use minesweeper::{Cell, Mark, Move, State, Tile};

use super::app::App;
use super::events::Report;
use super::screens::Screen;
use crate::settings::Action;
use crate::settings::words::t;

const AUTOPLAY_PACE: Duration = Duration::from_millis(110);
/// On a board too large to analyse whole, how far the cursor goes before the odds follow it.
const ODDS_DRIFT: usize = 40;

pub enum Answer {
    Hint(Option<Hint>),
    Odds(Cell, Option<Box<Analysis>>),
    Verdict(Option<Verdict>),
}

/// The odds of one revision of the board, around a cell.
struct Odds {
    revision: u64,
    centre: Cell,
    analysis: Option<Box<Analysis>>,
}

#[derive(Default)]
pub struct Aids {
    /// Counts the changes to the board on screen, so that a late answer is known to be stale.
    revision: u64,
    is_solving: bool,
    /// The aid that a second press would accept.
    pub confirming: Option<Action>,
    pub hint: Option<Hint>,
    /// Presses of the hint key that have been answered, and that are waiting for the solver.
    pub hint_step: u8,
    hint_presses: usize,
    pub shows_odds: bool,
    odds: Option<Odds>,
    /// `Some(None)` if the solver has none to give.
    pub verdict: Option<Option<Verdict>>,
    /// When autoplay may next move.
    autoplay: Option<Instant>,
}

impl Aids {
    /// No aids, for another game.
    pub fn after(old: &Self) -> Self {
        Self { revision: old.revision + 1, is_solving: old.is_solving, ..Self::default() }
    }

    pub fn board_changed(&mut self) {
        self.revision += 1;
        (self.hint, self.hint_step, self.hint_presses, self.verdict) = (None, 0, 0, None);
    }

    /// The last odds stay up until new ones come, a moment later, so that the board does not flicker.
    pub fn odds(&self) -> Option<&Analysis> {
        self.odds.as_ref().filter(|_| self.shows_odds)?.analysis.as_deref()
    }

    /// The odds take the place of a hint.
    pub fn set_odds(&mut self, on: bool) {
        self.board_changed();
        (self.shows_odds, self.odds) = (on, None);
    }

    pub fn is_autoplaying(&self) -> bool {
        self.autoplay.is_some()
    }

    /// Tells whether it was running.
    pub fn stop_autoplay(&mut self) -> bool {
        self.autoplay.take().inspect(|_| self.board_changed()).is_some()
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.autoplay.filter(|_| self.hint.is_some())
    }
}

impl App {
    /// Gives an aid, unless it would end a ranked game's standing and was not asked for twice.
    pub fn ask_aid(&mut self, action: Action) {
        let round = &self.table.round;
        let state = round.game.state();
        let start = round.safe_start(solver::best_start(round.setup.board.rules));
        match (action, start) {
            (Action::Undo, _) if !round.can_undo() => return self.tell(t!("nothing-to-undo")),
            // Before the first open there is nothing to give away.
            (Action::Undo, _) if !round.is_touched() => return self.make(Move::Undo),
            (Action::Odds, _) if self.aids.shows_odds => return self.aids.set_odds(false),
            (Action::Hint, Some(start)) => {
                self.move_cursor(start);
                return self.tell(t!("hint-first"));
            }
            (Action::Hint | Action::Odds | Action::Autoplay, _) if state.is_over() => {
                return self
                    .tell(t!("aid-after-game", key = self.settings().keys.name(Action::Review)));
            }
            _ => {}
        }
        if !self.confirm(action) {
            return;
        }
        match action {
            Action::Undo => self.make(Move::Undo),
            Action::Odds => self.aids.set_odds(true),
            Action::Hint => {
                self.aids.hint_presses += 1;
                self.answer_hint_presses();
            }
            _ => {
                self.aids.autoplay = Some(self.now + AUTOPLAY_PACE);
                if let Some(cell) = start {
                    let is_flagged = self.table.round.game.tile(cell) == Tile::Covered(Mark::Flag);
                    let unflag = is_flagged.then_some(Move::Mark(cell, Mark::None));
                    self.play_for_player(cell, unflag.into_iter().chain([Move::Open(cell)]));
                }
            }
        }
    }

    /// Whether an action that helps with the game on the table may go ahead.
    pub fn confirm(&mut self, action: Action) -> bool {
        if self.table.round.entry.is_at_stake()
            && self.aids.confirming.replace(action) != Some(action)
        {
            self.tell(t!("confirm-aid"));
            return false;
        }
        self.table.has_stale_records |= self.table.round.entry.is_at_stake();
        self.table.is_unsaved = true;
        self.table.round.accept_aid();
        true
    }

    fn play_for_player(&mut self, cell: Cell, moves: impl IntoIterator<Item = Move>) {
        self.move_cursor(cell);
        moves.into_iter().for_each(|action| self.make(action));
    }

    /// The first press shows the clues, the second the cell, and the third plays it.
    fn answer_hint_presses(&mut self) {
        while let Some(hint) = self.aids.hint.clone().filter(|_| self.aids.hint_presses > 0) {
            let presses_left = self.aids.hint_presses - 1;
            self.aids.hint_step += 1;
            match self.aids.hint_step {
                1 => {
                    self.table.round.entry.hints += 1;
                    self.show(hint.clues.first().copied().unwrap_or(hint.cell));
                }
                2 => self.show(hint.cell),
                _ => self.play_for_player(hint.cell, hint.moves()),
            }
            self.aids.hint_presses = presses_left;
        }
    }

    pub fn autoplay(&mut self) {
        if let Some(hint) =
            self.aids.hint.clone().filter(|_| self.aids.autoplay.is_some_and(|due| due <= self.now))
        {
            self.aids.autoplay = Some(self.now + AUTOPLAY_PACE);
            self.play_for_player(hint.cell, hint.moves());
        }
        if self.table.round.game.state().is_over() {
            self.aids.autoplay = None;
        }
    }

    /// Hands the solver the most urgent open question, one at a time.
    pub fn ask_solver(&mut self) {
        let (aids, (game, cursor)) = (&self.aids, self.shown());
        if aids.is_solving {
            return;
        }
        let is_playing = matches!(self.screen, Screen::Play);
        let wants_hint =
            is_playing && (aids.hint_presses > 0 || aids.autoplay.is_some()) && aids.hint.is_none();
        let is_near = |odds: &Odds| {
            game.size().is_analysable() || odds.centre.distance_squared(cursor) <= ODDS_DRIFT.pow(2)
        };
        let has_odds =
            aids.odds.as_ref().is_some_and(|odds| odds.revision == aids.revision && is_near(odds));
        let fatal =
            self.table.round.fatal.as_ref().filter(|_| is_playing && aids.verdict.is_none());
        let question: Box<dyn FnOnce() -> Answer + Send> = if let Some(fatal) = fatal.cloned() {
            Box::new(move || Answer::Verdict(fatal.verdict()))
        } else if wants_hint && !game.state().is_over() && self.queued.is_none() {
            let position = Position::near(game, cursor);
            let flags = position.flags(game);
            Box::new(move || Answer::Hint(Hint::find(&position, &flags, cursor).ok().flatten()))
        } else if aids.shows_odds && !has_odds && game.state() != State::Won {
            let position = Position::near(game, cursor);
            Box::new(move || Answer::Odds(cursor, Analysis::of(&position).ok().map(Box::new)))
        } else {
            return;
        };
        let revision = aids.revision;
        self.aids.is_solving = true;
        self.workers.compute(move || Report::Solved(revision, question()));
    }

    pub fn take_answer(&mut self, revision: u64, answer: Answer) {
        self.aids.is_solving = false;
        match answer {
            _ if revision != self.aids.revision => {}
            Answer::Odds(centre, analysis) => {
                self.aids.odds = Some(Odds { revision, centre, analysis })
            }
            Answer::Verdict(verdict) => self.aids.verdict = Some(verdict),
            Answer::Hint(None) => {
                (self.aids.hint_presses, self.aids.autoplay) = (0, None);
                self.tell(t!("hint-none"));
            }
            Answer::Hint(hint) => {
                self.aids.hint = hint;
                self.answer_hint_presses();
            }
        }
    }
}
