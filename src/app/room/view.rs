//! The room as one player may see it. It is a copy, so a slow screen holds up nobody else.

use std::sync::Arc;
use std::time::Instant;

use minesweeper::{Cell, Error, Game};

use super::lobby::Room;
use super::matches::{Match, MatchMode, Score};
use super::player::{Player, PlayerId};
use crate::session::BoardKind;

pub struct RoomView {
    pub me: PlayerId,
    pub is_host: bool,
    pub mode: MatchMode,
    pub kind: BoardKind,
    /// The players who are present.
    pub players: Vec<Player>,
    /// When the match that this player is about to play begins.
    pub countdown: Option<Instant>,
    pub running: Option<MatchView>,
    pub last_match: Option<Arc<Match>>,
    pub problem: Option<Error>,
}

pub struct MatchView {
    pub number: u64,
    pub mode: MatchMode,
    pub kind: BoardKind,
    pub started: Instant,
    pub limit_ms: Option<u64>,
    /// Best first.
    pub scores: Vec<Score>,
    /// The player's own board, never a rival's. One who came late has none.
    pub game: Option<Arc<Game>>,
    /// The mines that have been hit on that board, oldest first.
    pub hit_mines: Vec<Cell>,
    pub lives: usize,
    pub last_hit: Option<(PlayerId, u64)>,
}

impl Room {
    pub fn view(&self, me: PlayerId) -> RoomView {
        let countdown = self.countdown.as_ref().filter(|countdown| countdown.players.contains(&me));
        RoomView {
            me,
            is_host: self.is_host(me),
            mode: self.mode,
            kind: self.setup.kind,
            players: self.present().cloned().collect(),
            countdown: countdown.map(|countdown| countdown.ends),
            running: self.running.as_ref().map(|running| MatchView::of(running, me)),
            last_match: self.last_match.clone(),
            problem: self.problem.clone(),
        }
    }
}

impl RoomView {
    pub fn is_ready(&self) -> bool {
        self.players.iter().any(|player| player.id == self.me && player.is_ready)
    }

    pub fn game(&self) -> Option<&Arc<Game>> {
        self.running.as_ref()?.game.as_ref()
    }
}

impl MatchView {
    fn of(running: &Match, me: PlayerId) -> Self {
        let field = running.field(me);
        Self {
            number: running.number,
            mode: running.mode,
            kind: running.kind,
            started: running.started.instant,
            limit_ms: running.limit_ms,
            scores: running.scores(),
            game: field.map(|field| Arc::clone(&field.game)),
            hit_mines: field.map_or_else(Vec::new, |field| field.hit_mines.clone()),
            lives: running.lives(),
            last_hit: running.last_hit,
        }
    }

    pub fn score(&self, player: PlayerId) -> Option<&Score> {
        self.scores.iter().find(|score| score.player.id == player)
    }

    pub fn clock_ms(&self, now: Instant) -> u64 {
        now.saturating_duration_since(self.started).as_millis() as u64
    }
}
