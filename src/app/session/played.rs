//! A game that has been played, to be reviewed, exported or tried again.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use minesweeper::formats::{self, Caption, Content, Format, FormatError, PointerPath, Replay};
use minesweeper::generate::{Guesses, Mistake};
use minesweeper::{Error, Game, LeastClicks};

use super::company::{Company, Mover, Movers};
use super::entry::GameKey;
use super::imported::played_at;
use super::kind::BoardKind;
use super::log::{GameLog, Keeping};
use super::now::Now;
use super::remark::Provenance;
use super::round::Round;
use super::setup::{Origin, Setup};
use super::unsaved::{Change, Unsaved};
use super::verdict::GameVerdict;
use crate::cancel::Cancel;

/// The pace of an ideal game, slow enough to follow.
pub const IDEAL_GAP_MS: u64 = 400;

/// Who played a game, and when.
#[derive(Clone, Debug, Default)]
pub struct Credit {
    pub player: Option<String>,
    pub started: Option<Timestamp>,
}

/// A game with what is known of where it came from.
#[derive(Clone)]
pub struct PlayedGame {
    pub setup: Setup,
    pub game: Arc<Game>,
    pub path: Arc<PointerPath>,
    /// Whether the player has asked to see the mines of a lost no-guess board.
    pub is_spoiled: bool,
    pub credit: Credit,
    pub is_played_here: bool,
    pub company: Option<Arc<Company>>,
    pub movers: Movers,
    pub verdict: GameVerdict,
    /// The date of the daily that the game was, here or where it came from.
    pub daily: Option<Date>,
    /// Whether this is the game of the least clicks, which knows the mines and is not graded.
    pub is_ideal: bool,
}

impl PlayedGame {
    fn new(setup: Setup, game: Arc<Game>) -> Self {
        Self {
            verdict: GameVerdict::practice(setup.kind, game.state().into()),
            daily: setup.origin().daily_date(),
            setup,
            game,
            path: Arc::default(),
            is_spoiled: false,
            credit: Credit::default(),
            is_played_here: false,
            company: None,
            movers: Movers::default(),
            is_ideal: false,
        }
    }

    pub fn stored(log: GameLog) -> Result<Self, Error> {
        let game = log.counted_game()?;
        let movers = log.movers();
        let entry = log.entry;
        let setup = Setup::that_dealt(entry.kind, entry.origin, game.layout());
        let verdict = entry.verdict();
        let is_played_here = !entry.is_imported();
        let credit = Credit { player: entry.player, started: Some(entry.started) };
        Ok(Self {
            credit,
            is_played_here,
            company: entry.company,
            movers,
            verdict,
            daily: entry.origin.daily_anywhere(),
            path: Arc::new(log.path),
            ..Self::new(setup, Arc::new(game))
        })
    }

    /// A game from a file, whose times without a zone are in `zone`. `None` if it has no layout.
    pub fn replay(replay: Replay, zone: &TimeZone) -> Option<Self> {
        let setup = Setup::given(replay.game.layout()?.clone());
        let Provenance { verdict, daily, company } = Provenance::of(&replay)?;
        let movers =
            replay.game.steps().iter().map(|_| Mover::in_a_replay(company.as_ref())).collect();
        let company = company.map(Arc::new);
        let credit = Credit { started: played_at(&replay, zone), player: replay.player };
        let path = Arc::new(replay.path);
        Some(Self {
            credit,
            verdict,
            daily,
            company,
            movers,
            path,
            ..Self::new(setup, Arc::new(replay.game))
        })
    }

    /// A player's board in a match with others, or in a club's daily.
    pub fn in_a_match(
        kind: BoardKind,
        origin: Origin,
        game: Arc<Game>,
        started: Timestamp,
    ) -> Self {
        let setup = Setup::that_dealt(kind, origin, game.layout());
        let credit = Credit { player: None, started: Some(started) };
        Self { credit, is_spoiled: true, ..Self::new(setup, game) }
    }

    pub fn ideal(least: &LeastClicks) -> Self {
        let setup = Setup::given(least.layout().clone());
        Self { is_ideal: true, ..Self::new(setup, Arc::new(least.game(IDEAL_GAP_MS))) }
    }

    /// The other player who made a step.
    pub fn rival_at(&self, step: usize) -> Option<&str> {
        self.company.as_ref()?.name_of(self.movers.of(step))
    }

    /// The mistakes that were the player's own.
    pub fn mistakes(&self, cancel: &Cancel) -> Vec<Mistake> {
        let mut mistakes = Mistake::all_of_or_stop(&self.game, &|| cancel.is_cancelled());
        mistakes.retain(|mistake| self.movers.is_own(mistake.step));
        mistakes
    }

    /// Practice on its board, from the beginning.
    pub fn again(&self, key: GameKey) -> Round {
        Round::practice(self.setup.for_practice(), self.game.rewound(0), key)
    }

    /// Practice from where it stands.
    pub(super) fn go_on(self, key: GameKey) -> Round {
        Round::practice(self.setup, Arc::unwrap_or_clone(self.game), key)
    }

    /// What has the history keep this game as practice, if it was played outside any session.
    pub fn into_changes(self, key: GameKey, now: Now) -> Vec<Change> {
        let started = self.credit.started;
        let company = self.company.clone();
        let movers = self.movers.clone();
        let mut round = self.go_on(key);
        round.started = started;
        let mut unsaved = Unsaved::default();
        unsaved.add_round(&round, Keeping::SideGame, now);
        unsaved.release(key);
        let mut changes = unsaved.take();
        if let Some(Change::Game(snapshot)) = changes.first_mut() {
            snapshot.log.entry.set_company(company);
            for (step, logged) in snapshot.log.moves.iter_mut().enumerate() {
                logged.mover = movers.of(step);
            }
        }
        changes
    }

    /// Practice for a race, where the mines must stay as the ghost has them.
    pub fn raced(&self, key: GameKey) -> Round {
        let mut setup = self.setup.for_practice();
        setup.kind.guesses = Guesses::Luck;
        Round::practice(setup, self.game.rewound(0), key)
    }

    /// The length of the pointer's path in cells, if it has one.
    pub fn path_length(&self) -> Option<f64> {
        (!self.path.is_empty()).then(|| self.path.length_in_cells())
    }

    /// The game as a file. `own_name` is the user's, which goes on a game that was played here.
    pub fn export(&self, format: Format, own_name: Option<&str>) -> Result<Vec<u8>, FormatError> {
        let mut caption = Caption::default();
        caption.mode = self.verdict.export_mode();
        let company = self.company.as_deref().cloned();
        caption.remark =
            Some(Provenance { verdict: self.verdict, daily: self.daily, company }.to_remark());
        // A ranked game has been cut there already.
        caption.continues_past_first_end = true;
        caption.path = PointerPath::clone(&self.path);
        let own_name = own_name.filter(|_| self.is_played_here).map(str::to_owned);
        caption.player = self.credit.player.clone().or(own_name);
        caption.started_unix_ms =
            self.credit.started.and_then(|started| started.as_millisecond().try_into().ok());
        formats::write_as(&Content::Game(Game::clone(&self.game)), format, &caption)
    }
}

impl Round {
    /// The game so far, to be reviewed or measured.
    pub fn played(&self) -> PlayedGame {
        let game = Arc::clone(&self.game);
        PlayedGame {
            path: Arc::new(self.path.clone()),
            is_spoiled: self.is_spoiled,
            credit: Credit { player: None, started: self.started },
            is_played_here: true,
            verdict: self.verdict(),
            ..PlayedGame::new(self.setup().clone(), game)
        }
    }
}
