//! The ghost of a race: its progress, and the player's lead.

use std::time::{Duration, Instant};

use minesweeper::{Game, State};

use crate::session::{Ghost, PlayedGame, Round};
use crate::settings::Role;
use crate::text::{describe, numbers, printable, t};
use crate::ui::framework::{Context, Task};
use crate::ui::widgets::Message;

/// How often the ghost and the lead are drawn anew.
pub const TICK: Duration = Duration::from_millis(100);
const BAR_COLUMNS: usize = 16;

/// The ghost's board is never drawn, since the cells that it has opened are safe for the player too.
pub struct GhostRace {
    ghost: Task<Ghost>,
    name: String,
}

impl GhostRace {
    pub fn new(played: PlayedGame, cx: &mut Context) -> Self {
        let name = played.credit.player.as_deref().map_or_else(|| t!("race-ghost"), printable);
        Self { ghost: cx.compute(move |_| Ghost::new(played)), name }
    }

    pub fn follow(&mut self, round: &Round, now: Instant) {
        self.ghost.poll();
        if let Some(ghost) = self.ghost.get_mut() {
            ghost.follow(round.is_begun().then(|| round.clock().ms(now)));
        }
    }

    /// The lead, and under it how far each has come.
    pub fn messages(&self, round: &Round, now: Instant) -> Vec<Message> {
        let Some(ghost) = self.ghost.get() else { return Vec::new() };
        let time = numbers::time(ghost.final_time_ms());
        if !round.is_begun() {
            return vec![Message::new(Role::Accent, t!("race-ready", name = &self.name, time))];
        }
        if round.game().state() == State::Lost {
            return vec![Message::new(Role::Bad, t!("race-over"))];
        }
        let lead_ms = ghost.lead_ms(round.game(), round.clock().ms(now));
        let seconds = numbers::seconds(lead_ms.unwrap_or(0).unsigned_abs());
        let is_won = round.game().state() == State::Won;
        let (role, lead) = match lead_ms {
            Some(0..) if is_won => (Role::Good, t!("race-won", seconds)),
            Some(_) if is_won => (Role::Bad, t!("race-lost", seconds)),
            None if ghost.is_out() => (Role::Good, t!("race-out")),
            None => (Role::Good, t!("race-past")),
            Some(0) => (Role::Accent, t!("race-level")),
            Some(1..) => (Role::Good, t!("race-ahead", seconds)),
            Some(_) => (Role::Bad, t!("race-behind", seconds)),
        };
        let bars = t!("race-bars", you = bar(round.game()), ghost = bar(ghost.game()), time);
        let mut messages = vec![Message::new(role, lead)];
        messages.extend((!round.game().state().is_over()).then(|| Message::ordinary(bars)));
        messages
    }
}

fn bar(game: &Game) -> String {
    let filled = game.opened() * BAR_COLUMNS / game.rules().safe_cells();
    let cleared = describe::cleared(game.opened(), game.rules());
    format!("{}{} {cleared:>4}", "━".repeat(filled), "─".repeat(BAR_COLUMNS - filled))
}
