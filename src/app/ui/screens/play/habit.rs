//! What a game that trains a habit says and shows.

use minesweeper::{Game, State, Tile};

use crate::settings::Role;
use crate::text::t;
use crate::trainer::{Habit, HabitDrill, Slip};
use crate::ui::board::Highlight;
use crate::ui::widgets::Message;

pub fn highlights(drill: &HabitDrill, game: &Game) -> Vec<Highlight> {
    let Some(Slip::LeftBehind(cells)) = &drill.last_slip else { return Vec::new() };
    let covered = cells.iter().filter(|&&cell| matches!(game.tile(cell), Tile::Covered(_)));
    covered.copied().map(Highlight::safe).collect()
}

pub fn message(drill: &HabitDrill, game: &Game) -> Message {
    let lead = t!("habit-slips", count = drill.slips);
    match (&drill.last_slip, drill.habit) {
        _ if game.state() == State::Won && drill.slips == 0 => {
            Message::new(Role::Good, t!("habit-perfect"))
        }
        _ if game.state().is_over() => Message::new(Role::Accent, lead),
        (Some(Slip::ChordWithoutFlags), _) => Message::led(Role::Bad, lead, t!("habit-chord")),
        (Some(Slip::NothingThere), _) => Message::led(Role::Bad, lead, t!("habit-nothing")),
        (Some(Slip::LeftBehind(_)), _) => Message::led(Role::Bad, lead, t!("habit-left")),
        (None, Habit::CleanClicks) => Message::led(Role::Accent, lead, t!("habit-clean")),
        (None, Habit::StayClose) => Message::led(Role::Accent, lead, t!("habit-close")),
    }
}
