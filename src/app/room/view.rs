//! The room as one player may see it. It is a copy, so a slow screen holds up nobody else.

use std::sync::Arc;
use std::time::Instant;

use minesweeper::{Cell, Error, Game};

use super::invitation::MemberId;
use super::lobby::Room;
use super::matches::{Match, MatchMode, Score};
use super::name::Name;
use super::player::{Player, PlayerId};
use crate::session::BoardKind;

pub struct RoomView {
    pub me: PlayerId,
    pub is_host: bool,
    pub mode: MatchMode,
    pub kind: BoardKind,
    /// The players who are present.
    pub players: Vec<Player>,
    /// When the next match begins, for all who are ready by then.
    pub starts_at: Option<Instant>,
    pub running: Option<MatchView>,
    pub last_match: Option<Arc<Match>>,
    /// Whether the last match's result must wait until the club has stored it.
    pub is_saving: bool,
    pub problem: Option<Error>,
}

pub struct MatchView {
    pub number: u64,
    pub mode: MatchMode,
    pub kind: BoardKind,
    started: Instant,
    earlier_ms: u64,
    pub limit_ms: Option<u64>,
    /// Best first.
    pub scores: Vec<Score>,
    /// Whose board this is. A player who is still in the match sees none but their own.
    pub shown: PlayerId,
    pub game: Arc<Game>,
    /// The mines that have been hit on that board, oldest first.
    pub hit_mines: Vec<Cell>,
    pub lives: usize,
    pub last_hit: Option<(PlayerId, u64)>,
}

/// A room as those outside it see it.
pub struct RoomNotice {
    pub mode: MatchMode,
    pub kind: BoardKind,
    /// The players who are present, the host first.
    pub names: Vec<Name>,
    pub is_playing: bool,
}

impl Room {
    pub fn notice(&self) -> RoomNotice {
        let mut players = Vec::from_iter(self.present());
        players.sort_by_key(|player| player.visit);
        RoomNotice {
            mode: self.mode,
            kind: self.setup.kind,
            names: players.iter().map(|player| player.name.clone()).collect(),
            is_playing: self.running.is_some(),
        }
    }

    /// Whether a member has a board to come back to.
    pub fn awaits(&self, member: MemberId) -> bool {
        let mut scores = self.running.iter().flat_map(Match::scores);
        scores.any(|score| score.player.member() == Some(member) && !score.won)
    }

    /// `watched` is the player whose board they would like to see, if they may.
    pub fn view(&self, me: PlayerId, watched: Option<PlayerId>) -> RoomView {
        RoomView {
            me,
            is_host: self.is_host(me),
            mode: self.mode,
            kind: self.setup.kind,
            players: self.present().cloned().collect(),
            starts_at: self.starts_at,
            running: self.running.as_ref().and_then(|running| MatchView::of(running, me, watched)),
            last_match: self.last_match.clone(),
            is_saving: self.is_saving,
            problem: self.problem.clone(),
        }
    }
}

impl RoomView {
    pub fn is_ready(&self) -> bool {
        self.players.iter().any(|player| player.id == self.me && player.is_ready)
    }

    /// The board that this player may move on just now.
    pub fn own_game(&self) -> Option<&Arc<Game>> {
        let running = self.running.as_ref().filter(|running| running.is_playing(self.me))?;
        Some(&running.game)
    }
}

impl MatchView {
    pub fn of(running: &Match, me: PlayerId, watched: Option<PlayerId>) -> Option<Self> {
        let scores = running.scores();
        let score_of = |id| scores.iter().find(|score| score.player.id == id);
        let own = score_of(me).filter(|score| !score.won);
        let leader = scores.iter().find(|score| !score.won && !score.is_away());
        let shown = own.or(watched.and_then(score_of)).or(leader).or(scores.first())?.player.id;
        let field = running.field(shown)?;
        Some(Self {
            number: running.number,
            mode: running.mode,
            kind: running.kind,
            started: running.started.instant,
            earlier_ms: running.earlier_ms,
            limit_ms: running.limit_ms,
            scores,
            shown,
            game: Arc::clone(&field.game),
            hit_mines: field.hit_mines.clone(),
            lives: running.lives(),
            last_hit: running.last_hit,
        })
    }

    /// Whether a player is in the match, and has not finished.
    pub fn is_playing(&self, player: PlayerId) -> bool {
        self.score(player).is_some_and(|score| !score.won)
    }

    pub fn score(&self, player: PlayerId) -> Option<&Score> {
        self.scores.iter().find(|score| score.player.id == player)
    }

    pub fn clock_ms(&self, now: Instant) -> u64 {
        self.earlier_ms + now.saturating_duration_since(self.started).as_millis() as u64
    }
}
