//! The figures beside the board.

use minesweeper::generate::Guesses;

use super::state::PlayScreen;
use crate::session::{Origin, Records, Round};
use crate::text::describe::Pair;
use crate::text::numbers::{or_dash, time};
use crate::text::t;

pub fn pairs(screen: &PlayScreen, round: &Round) -> Vec<Pair> {
    let game = round.game();
    let entry = round.entry();
    let safe_cells = game.size().area() - game.mines();
    let cleared = game.opened() as u64 * 100 / safe_cells as u64;
    let mut pairs = vec![(t!("label-cleared"), format!("{cleared}%"))];
    match screen.ending.as_ref().filter(|_| !screen.is_lesson()) {
        Some(ending) => {
            pairs.extend([ending.comparison(), ending.pairs(screen.records.is_newcomer)].concat())
        }
        None => pairs.push((t!("label-to-open"), (safe_cells - game.opened()).to_string())),
    }
    if entry.kind.guesses != Guesses::Luck {
        pairs.push((t!("label-saved-guesses"), entry.saved_guesses.to_string()));
    }
    if entry.hints > 0 {
        pairs.push((t!("label-hints"), entry.hints.to_string()));
    }
    if entry.origin != Origin::Given && !screen.is_lesson() {
        let none = Records::default();
        let records = screen.records.get().unwrap_or(&none);
        pairs.extend([
            Pair::default(),
            (t!("label-best"), or_dash(records.bests.time_ms.map(time))),
            (t!("label-median"), or_dash(records.recent_median_ms().map(time))),
            (t!("label-wins"), format!("{}/{}", records.wins.len(), records.finished())),
            (t!("label-streak"), records.streak.to_string()),
        ]);
    }
    pairs
}
