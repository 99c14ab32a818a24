//! The figures beside the board.

use minesweeper::generate::Guesses;

use super::state::PlayScreen;
use crate::coach::Records;
use crate::session::{Origin, Round};
use crate::text::describe::Pair;
use crate::text::numbers::{or_dash, time};
use crate::text::t;

pub fn pairs(screen: &PlayScreen, round: &Round) -> Vec<Pair> {
    let game = round.game();
    let safe_cells = game.size().area() - game.mines();
    let cleared = game.opened() as u64 * 100 / safe_cells as u64;
    let mut pairs = vec![(t!("label-cleared"), format!("{cleared}%"))];
    match screen.ending.as_ref().filter(|_| !screen.is_lesson()) {
        Some(ending) => pairs.extend(
            [ending.comparison(round), ending.pairs(screen.records.is_newcomer())].concat(),
        ),
        None => pairs.push((t!("label-to-open"), (safe_cells - game.opened()).to_string())),
    }
    if round.setup().kind.guesses != Guesses::Luck {
        pairs.push((t!("label-saved-guesses"), round.saved_guesses().to_string()));
    }
    if round.hints() > 0 {
        pairs.push((t!("label-hints"), round.hints().to_string()));
    }
    if round.setup().origin() != Origin::Given && !screen.is_lesson() {
        let none = Records::default();
        let records = screen.records.get().unwrap_or(&none);
        let consistency = records.consistency.clone().unwrap_or_default();
        let count = consistency.overall();
        let circumstances = round.circumstances();
        let best =
            if circumstances.used_quick_flags { t!("label-best-quick") } else { t!("label-best") };
        pairs.extend([
            Pair::default(),
            (best, or_dash(records.bests_for(circumstances).time_ms.map(time))),
            (t!("label-median"), or_dash(records.recent_median_ms().map(time))),
            (t!("label-wins"), format!("{}/{}", count.wins, count.games)),
            (t!("label-streak"), consistency.streak.to_string()),
        ]);
    }
    pairs
}
