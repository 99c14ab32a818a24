//! The places of a board where a won game took most clicks beyond the least.

use std::cmp::Reverse;
use std::ops::Range;

use minesweeper::{Cell, Game, LeastClicks, Move};

/// A place is a square of this side, which holds a chord with all that it touches and opens.
const SIDE: usize = 5;
const MOST_PLACES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ClickUse {
    Open,
    Flag,
    Chord,
    Wasted,
}

#[derive(Debug)]
pub struct CostlyPlace {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    /// The step of the player's first click there.
    pub first_step: usize,
    pub own: Vec<(Cell, ClickUse)>,
    pub least: Vec<(Cell, ClickUse)>,
}

impl CostlyPlace {
    pub fn lost_clicks(&self) -> usize {
        self.own.len() - self.least.len()
    }
}

fn use_of(action: Move, has_changed: bool) -> Option<(Cell, ClickUse)> {
    let kind = match action {
        _ if !has_changed => ClickUse::Wasted,
        Move::Open(_) => ClickUse::Open,
        Move::Chord(_) => ClickUse::Chord,
        _ => ClickUse::Flag,
    };
    Some((action.cell()?, kind))
}

/// Places that do not overlap, the costliest first.
pub fn costliest_places(game: &Game, least: &LeastClicks) -> Vec<CostlyPlace> {
    let size = game.size();
    let own =
        Vec::from_iter(game.steps().iter().filter_map(|step| use_of(step.action, step.changed)));
    let least = Vec::from_iter(least.moves().iter().filter_map(|&action| use_of(action, true)));
    let mut surplus = vec![vec![0; size.width()]; size.height()];
    for (clicks, sign) in [(&own, 1), (&least, -1)] {
        for (cell, _) in clicks {
            surplus[cell.row()][cell.col()] += sign;
        }
    }

    let spans =
        |len: usize| (0..=len.saturating_sub(SIDE)).map(move |start| start..len.min(start + SIDE));
    let mut squares = Vec::new();
    // A piece of staggered rows must begin on one that is not shifted.
    for rows in spans(size.height()).step_by(1 + usize::from(size.shape().staggers_rows())) {
        for cols in spans(size.width()) {
            let lost: i32 = surplus[rows.clone()].iter().flat_map(|row| &row[cols.clone()]).sum();
            squares.push((lost, rows.clone(), cols));
        }
    }
    squares.retain(|&(lost, ..)| lost > 0);
    squares.sort_by_key(|&(lost, ..)| Reverse(lost));

    let overlap = |a: &Range<usize>, b: &Range<usize>| a.start < b.end && b.start < a.end;
    let mut places: Vec<CostlyPlace> = Vec::new();
    for (_, rows, cols) in squares {
        if places.len() == MOST_PLACES {
            break;
        } else if places
            .iter()
            .any(|place| overlap(&place.rows, &rows) && overlap(&place.cols, &cols))
        {
            continue;
        }
        let is_inside = |cell: Cell| rows.contains(&cell.row()) && cols.contains(&cell.col());
        let inside = |clicks: &[(Cell, ClickUse)]| {
            clicks.iter().copied().filter(|click| is_inside(click.0)).collect()
        };
        let first_step =
            game.steps().iter().position(|step| step.action.cell().is_some_and(is_inside));
        places.push(CostlyPlace {
            first_step: first_step.unwrap_or(0),
            own: inside(&own),
            least: inside(&least),
            rows,
            cols,
        });
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_place_of_some_planted_clicks_is_the_only_one() {
        let layout = minesweeper::Level::Expert.rules().deal(1, Cell::new(8, 15)).unwrap();
        let least = layout.least_clicks().unwrap();
        assert!(costliest_places(&least.game(100), &least).is_empty());
        let mut game = least.game(100).rewound(0);
        let planted = Cell::new(12, 25);
        for &action in [Move::Chord(planted); 3].iter().chain(least.moves()) {
            game.apply(action, 0).unwrap();
        }
        let [place] = &costliest_places(&game, &least)[..] else { panic!("not one place") };
        assert_eq!(place.lost_clicks(), 3);
        assert!(place.own.contains(&(planted, ClickUse::Wasted)));
    }
}
