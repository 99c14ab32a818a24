//! The figures beside the board.

use minesweeper::generate::Guesses;

use super::state::PlayScreen;
use crate::coach::Records;
use crate::session::{League, Origin};
use crate::text::describe::Pair;
use crate::text::numbers::{or_dash, time};
use crate::text::{coaching, describe, numbers, t};
use crate::ui::framework::Canvas;

pub fn pairs(screen: &PlayScreen, canvas: &Canvas) -> Vec<Pair> {
    let round = screen.session.round();
    let game = round.game();
    let safe_cells = game.rules().safe_cells();
    let mut pairs = vec![(t!("label-cleared"), describe::cleared(game.opened(), game.rules()))];
    match screen.ending.as_ref().filter(|_| !screen.is_lesson()) {
        Some(ending) => pairs.extend([ending.comparison(round), ending.pairs()].concat()),
        None => pairs.push((t!("label-to-open"), (safe_cells - game.opened()).to_string())),
    }
    // Any figure that needs the 3BV waits for the end, since it tells of the mines.
    if canvas.settings.show_clicks && screen.ending.is_none() {
        let clicks = game.clicks().total();
        let seconds = round.clock().ms(canvas.now.instant) as f64 / 1000.0;
        let rate = (seconds >= 1.0).then(|| numbers::two_places(clicks as f64 / seconds));
        pairs.push((t!("label-clicks"), clicks.to_string()));
        pairs.push((describe::part(t!("label-click-rate")), or_dash(rate)));
    }
    if round.setup().kind.guesses != Guesses::Luck {
        pairs.push((t!("label-saved-guesses"), round.saved_guesses().to_string()));
    }
    if round.hints() > 0 {
        pairs.push((t!("label-hints"), round.hints().to_string()));
    }
    let is_exercise = screen.is_lesson() || screen.habit_drill().is_some();
    let is_known_board = matches!(round.setup().origin(), Origin::Given | Origin::Club(_));
    if !is_known_board && !is_exercise && canvas.player.has_history() {
        pairs.extend(record_pairs(screen, canvas));
    }
    pairs.extend(screen.records.today().into_iter().flat_map(coaching::today));
    pairs
}

/// The player's records on this board. One who is spared the figures has only the plainest two,
/// and none before a first win.
fn record_pairs(screen: &PlayScreen, canvas: &Canvas) -> Vec<Pair> {
    let none = Records::default();
    let records = screen.records.get().unwrap_or(&none);
    let consistency = records.consistency.clone().unwrap_or_default();
    let count = consistency.overall();
    let league = screen.session.round().verdict().league();
    let best_ms = records.bests_in(league).time_ms;
    let wins = (t!("label-wins"), format!("{}/{}", count.wins, count.games));
    if canvas.player.sees_figures(canvas.settings) {
        let is_quick = league == League::QuickFlags;
        let best = if is_quick { t!("label-best-quick") } else { t!("label-best") };
        vec![
            Pair::default(),
            (best, or_dash(best_ms.map(time))),
            (t!("label-median"), or_dash(records.recent_median_ms().map(time))),
            wins,
            (t!("label-streak"), consistency.streak.to_string()),
        ]
    } else if canvas.player.experience.has_won {
        vec![Pair::default(), (t!("label-best"), or_dash(best_ms.map(numbers::in_seconds))), wins]
    } else {
        Vec::new()
    }
}
