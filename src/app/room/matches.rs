//! One match: a race with a board for each player, or co-op on one board.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::{Duration, Instant};

use minesweeper::{Cell, Layout, Move, State};

use super::field::Field;
use super::name::Name;
use super::player::{Player, PlayerId};
use crate::session::{BoardKind, Company, Mover, Now, Origin, PlayedGame};

const LIVES: usize = 3;
/// A racer's first mine freezes them for this long, and each further mine for this much longer.
const FREEZE_MS: u64 = 5000;
/// The least time that the others have once the first racer has finished.
const LEAST_TIME_TO_FINISH_MS: u64 = 30_000;
/// A match ends when none of its players has been in the room for this long.
const DESERTED_MS: u64 = 60_000;
/// A match ends when nobody has made a move for this long.
const IDLE_MS: u64 = 120_000;
/// Each player has this many moves that open nothing, and so many more for each cell. The game
/// logs every move, so without a limit one player could fill the memory.
const SPARE_MOVES: usize = 1000;
const SPARE_MOVES_PER_CELL: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum MatchMode {
    /// Each clears the same board alone
    #[default]
    Race,
    /// All clear one board together
    Coop,
}

/// What a player has done in a match.
#[derive(Clone)]
pub struct Score {
    pub player: Player,
    pub won: bool,
    /// When the player finished, or else when the match ended.
    pub time_ms: u64,
    /// In co-op, the cells that their own moves opened.
    pub opened: usize,
    /// The flags that the player placed, less those that they lifted.
    pub flags: usize,
    pub mines_hit: usize,
    pub cursor: Cell,
    pub frozen_until_ms: u64,
}

impl Score {
    pub fn is_frozen(&self, clock_ms: u64) -> bool {
        clock_ms < self.frozen_until_ms
    }

    /// Whether the player has left the room with their board unfinished.
    pub fn is_away(&self) -> bool {
        !self.player.is_present && !self.won
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveOutcome {
    Made,
    Ignored,
    /// Another player had just changed the cells in question, so it was dropped at no cost.
    Overtaken,
}

struct Entrant {
    score: Score,
    /// The index of their board.
    field: usize,
    spare_moves: usize,
    /// The time of each move that opened something, and the cells opened by then.
    progress: Vec<(u64, usize)>,
}

pub struct Match {
    /// Counted from 0 in the room.
    pub number: u64,
    pub mode: MatchMode,
    pub kind: BoardKind,
    pub layout: Layout,
    pub started: Now,
    /// What the clock showed then. It is not zero in a game that has outlived its server.
    pub(super) earlier_ms: u64,
    /// The time on the clock at which the match ends by itself.
    pub(super) limit_ms: Option<u64>,
    deserted_at_ms: Option<u64>,
    last_move_ms: u64,
    /// Who hit the latest mine in co-op, and the time on the clock.
    pub last_hit: Option<(PlayerId, u64)>,
    fields: Vec<Field>,
    entrants: Vec<Entrant>,
}

impl Match {
    pub const SOLOIST: PlayerId = PlayerId(0);

    pub(super) fn new(
        number: u64,
        mode: MatchMode,
        kind: BoardKind,
        layout: Layout,
        players: Vec<Player>,
        now: Now,
    ) -> Self {
        let field = Field::new(layout.clone());
        let is_race = mode == MatchMode::Race;
        let opened = if is_race { field.game.opened() } else { 0 };
        let cursor = layout.start().unwrap_or(layout.size().centre());
        let won = field.game.state() == State::Won;
        let mut entrants = Vec::new();
        for (index, player) in players.into_iter().enumerate() {
            entrants.push(Entrant {
                score: Score {
                    player,
                    won,
                    time_ms: 0,
                    opened,
                    flags: 0,
                    mines_hit: 0,
                    cursor,
                    frozen_until_ms: 0,
                },
                field: if is_race { index } else { 0 },
                spare_moves: SPARE_MOVES + SPARE_MOVES_PER_CELL * layout.size().area(),
                progress: vec![(0, opened)],
            });
        }
        let fields = vec![field; if is_race { entrants.len() } else { 1 }];
        Self {
            number,
            mode,
            kind,
            layout,
            started: now,
            earlier_ms: 0,
            limit_ms: None,
            deserted_at_ms: None,
            last_move_ms: 0,
            last_hit: None,
            fields,
            entrants,
        }
    }

    /// A race of one against the clock, which already shows `earlier_ms`. Its player is [`Self::SOLOIST`].
    pub fn alone(kind: BoardKind, layout: Layout, name: Name, earlier_ms: u64, now: Now) -> Self {
        let player = Player { is_present: true, ..Player::new(Self::SOLOIST, name) };
        Self { earlier_ms, ..Self::new(0, MatchMode::Race, kind, layout, vec![player], now) }
    }

    pub fn clock_ms(&self, now: Instant) -> u64 {
        self.earlier_ms + now.saturating_duration_since(self.started.instant).as_millis() as u64
    }

    fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.score.player.id == player)
    }

    fn entrant_mut(&mut self, player: PlayerId) -> Option<&mut Entrant> {
        self.entrants.iter_mut().find(|entrant| entrant.score.player.id == player)
    }

    /// The board that a player plays on.
    pub fn field(&self, player: PlayerId) -> Option<&Field> {
        Some(&self.fields[self.entrant(player)?.field])
    }

    pub fn played_by(&self, player: PlayerId) -> Option<PlayedGame> {
        let field = self.field(player)?;
        let mut others = self.scores();
        let index = others.iter().position(|score| score.player.id == player)?;
        others.remove(index);
        let is_coop = self.mode == MatchMode::Coop;
        let company = Company {
            is_coop,
            place: (!is_coop && !self.winners().is_empty()).then_some(index + 1),
            rivals: others.iter().map(|score| score.player.name.as_str().to_owned()).collect(),
        };
        let mover = |&id: &Option<PlayerId>| {
            let rival = others.iter().position(|score| Some(score.player.id) == id);
            rival.map_or(Mover::Own, |index| Mover::Rival(index as u8))
        };
        Some(PlayedGame {
            company: Some(Arc::new(company)),
            movers: field.movers.iter().map(mover).collect(),
            ..PlayedGame::in_a_match(
                self.kind,
                Origin::Given,
                Arc::clone(&field.game),
                self.started.timestamp,
            )
        })
    }

    /// A player's game as another reviews it, under its player's name.
    pub fn played_by_another(&self, player: PlayerId) -> Option<PlayedGame> {
        let mut played = self.played_by(player)?;
        played.credit.player = Some(self.entrant(player)?.score.player.name.as_str().to_owned());
        Some(played)
    }

    pub fn progress(&self, player: PlayerId) -> &[(u64, usize)] {
        self.entrant(player).map_or(&[], |entrant| &entrant.progress)
    }

    /// The progress on the one board of co-op, whose start counts too.
    pub fn team_progress(&self) -> Vec<(u64, usize)> {
        let mut gains = Vec::new();
        for entrant in &self.entrants {
            gains
                .extend(entrant.progress.windows(2).map(|pair| (pair[1].0, pair[1].1 - pair[0].1)));
        }
        gains.sort_unstable();
        let mut opened =
            self.fields[0].game.opened() - gains.iter().map(|gain| gain.1).sum::<usize>();
        let mut progress = vec![(0, opened)];
        for (time_ms, gain) in gains {
            opened += gain;
            progress.push((time_ms, opened));
        }
        progress
    }

    /// Best first.
    pub fn scores(&self) -> Vec<Score> {
        let mut scores: Vec<Score> =
            self.entrants.iter().map(|entrant| entrant.score.clone()).collect();
        scores.sort_by_key(|score| {
            (!score.won, score.time_ms, Reverse(score.opened), score.mines_hit)
        });
        scores
    }

    /// The lives that are left in co-op.
    pub fn lives(&self) -> usize {
        LIVES.saturating_sub(self.entrants.iter().map(|entrant| entrant.score.mines_hit).sum())
    }

    pub(super) fn move_cursor(&mut self, player: PlayerId, cell: Cell) {
        if let Some(entrant) = self.entrant_mut(player) {
            entrant.score.cursor = cell;
        }
    }

    pub fn play(&mut self, player: PlayerId, action: Move, time_ms: u64) -> MoveOutcome {
        let is_last_life = self.mode == MatchMode::Coop && self.lives() == 1;
        let Some(entrant) =
            self.entrants.iter_mut().find(|entrant| entrant.score.player.id == player)
        else {
            return MoveOutcome::Ignored;
        };
        let field = &mut self.fields[entrant.field];
        let score = &mut entrant.score;
        // Undo is the one move without a cell.
        let Some(cell) = action.cell() else { return MoveOutcome::Ignored };
        if score.is_frozen(time_ms)
            || field.hit_mines.contains(&cell)
            || field.game.state().is_over()
        {
            return MoveOutcome::Ignored;
        }
        if field.game.targets(action).is_empty() {
            let Some(left) = entrant.spare_moves.checked_sub(1) else {
                return MoveOutcome::Ignored;
            };
            entrant.spare_moves = left;
        }
        if field.is_overtaken(player, action, time_ms) {
            return MoveOutcome::Overtaken;
        }

        let mine = field.mine_hit_by(action);
        let opened_before = field.game.opened();
        let was_flagged = field.is_flagged(cell);
        field.apply(player, action, time_ms);
        self.last_move_ms = time_ms;
        score.flags =
            (score.flags + usize::from(field.is_flagged(cell))).saturating_sub(was_flagged.into());
        if let Some(mine) = mine {
            score.mines_hit += 1;
            if !is_last_life {
                field.flag_hit_mine(mine, time_ms);
            }
            match self.mode {
                MatchMode::Race => {
                    score.frozen_until_ms = time_ms + FREEZE_MS * score.mines_hit as u64
                }
                MatchMode::Coop => self.last_hit = Some((player, time_ms)),
            }
        }
        if field.game.opened() > opened_before {
            score.opened += field.game.opened() - opened_before;
            entrant.progress.push((time_ms, score.opened));
        }
        if self.mode == MatchMode::Race && field.game.state() == State::Won {
            score.won = true;
            score.time_ms = time_ms;
            self.limit_ms.get_or_insert(time_ms + time_ms.max(LEAST_TIME_TO_FINISH_MS));
        }
        MoveOutcome::Made
    }

    /// Notes that a player has left the room, or has come back.
    pub(super) fn set_present(&mut self, player: PlayerId, is_present: bool, now: Instant) {
        let Some(entrant) = self.entrant_mut(player) else { return };
        entrant.score.player.is_present = is_present;
        let is_deserted = self.entrants.iter().all(|entrant| !entrant.score.player.is_present);
        self.deserted_at_ms = is_deserted.then(|| self.clock_ms(now));
    }

    /// When the match will end if nobody does anything.
    pub(super) fn deadline(&self) -> Instant {
        let given_up_ms = self.deserted_at_ms.map(|since| since + DESERTED_MS);
        let limits_ms = [self.limit_ms, given_up_ms].into_iter().flatten();
        let due_ms = limits_ms.fold(self.last_move_ms + IDLE_MS, u64::min);
        self.started.instant + Duration::from_millis(due_ms)
    }

    pub(super) fn is_over(&self, now: Instant) -> bool {
        let scores = || self.entrants.iter().map(|entrant| &entrant.score);
        // Until one has finished, those who have dropped out may still come back to their boards.
        let is_nobody_racing =
            scores().any(|score| score.won) && scores().all(|score| score.won || score.is_away());
        is_nobody_racing
            || self.fields.iter().all(|field| field.game.state().is_over())
            || self.deadline() <= now
    }

    /// Settles the results of all who have not finished a race by themselves.
    pub(super) fn end(&mut self, now: Instant) {
        let time_ms = self.clock_ms(self.deadline().min(now));
        for entrant in self.entrants.iter_mut().filter(|entrant| !entrant.score.won) {
            entrant.score.won = self.fields[entrant.field].game.state() == State::Won;
            entrant.score.time_ms = time_ms;
        }
    }

    /// The first to finish a race, or all who cleared a board together.
    pub(super) fn winners(&self) -> Vec<PlayerId> {
        let places = if self.mode == MatchMode::Race { 1 } else { self.entrants.len() };
        self.scores()
            .iter()
            .take(places)
            .filter(|score| score.won)
            .map(|score| score.player.id)
            .collect()
    }
}
