//! Where a riddle's totals stand: at their lines, and beside their regions.

use minesweeper::riddle::{ClueKind, Riddle, RiddleClue};
use ratatui::layout::{Position, Rect};

use crate::ui::board::{Beside, BoardPane};

/// The columns of a row's total and of a region's, each with a gap.
const ROW_COLUMNS: u16 = 4;
const REGION_COLUMNS: u16 = 7;

pub struct Total {
    pub clue: RiddleClue,
    pub area: Rect,
}

impl Total {
    /// The `sign` stands after the number, where a proof gives it a letter.
    pub fn text(&self, sign: Option<char>) -> String {
        let mines = self.clue.mines;
        let text = match self.clue.kind {
            ClueKind::Region(letter) => format!("{} {mines}", letter.to_ascii_uppercase()),
            _ => mines.to_string(),
        };
        format!("{:^1$}", text + &String::from_iter(sign), self.area.width.into())
    }
}

fn has(riddle: &Riddle, name: &str) -> bool {
    riddle.clues().any(|clue| clue.kind.name() == name)
}

/// The room that a riddle's totals take around its board.
pub fn room(riddle: &Riddle) -> Beside {
    let columns = ROW_COLUMNS * u16::from(has(riddle, "row"))
        + REGION_COLUMNS * u16::from(has(riddle, "region"));
    Beside::Totals { columns, rows: has(riddle, "column").into() }
}

/// The totals whose cells are in view.
pub fn placed(riddle: &Riddle, pane: &BoardPane) -> Vec<Total> {
    let geometry = pane.geometry();
    let board = geometry.board;
    let row_columns = ROW_COLUMNS * u16::from(has(riddle, "row"));
    let mut totals: Vec<Total> = Vec::new();
    for clue in riddle.clues().filter(|clue| clue.at.is_none()) {
        let cells = riddle.cells_of(clue);
        let middles = pane.middles().filter(|(cell, _)| cells.contains(cell));
        let Some(centre) = centre_of(&Vec::from_iter(middles.map(|(_, middle)| middle))) else {
            continue;
        };
        let area = match clue.kind {
            ClueKind::Row(_) => {
                Rect::new(board.x.saturating_sub(ROW_COLUMNS), centre.y, ROW_COLUMNS - 1, 1)
            }
            ClueKind::Column(_) => {
                let width = geometry.shape.width.min(3);
                Rect::new(centre.x - (width - 1) / 2, board.y.saturating_sub(1), width, 1)
            }
            ClueKind::Region(_) => {
                let left = board.x.saturating_sub(row_columns + REGION_COLUMNS);
                let right = board.right() + 1;
                let is_on_the_left = 2 * (centre.x - board.x) + geometry.shape.width < board.width;
                let sides = if is_on_the_left { [left, right] } else { [right, left] };
                let rows = geometry.header.bottom()..board.bottom();
                let places = sides.into_iter().flat_map(|x| {
                    rows.clone().map(move |y| Rect::new(x, y, REGION_COLUMNS - 1, 1))
                });
                let is_free = |place: &Rect| totals.iter().all(|total| total.area != *place);
                let nearest = places
                    .filter(is_free)
                    .min_by_key(|place| (place.x != sides[0], place.y.abs_diff(centre.y)));
                let Some(area) = nearest else { continue };
                area
            }
            _ => continue,
        };
        totals.push(Total { clue, area });
    }
    totals
}

fn centre_of(places: &[Position]) -> Option<Position> {
    let mean = |of: fn(&Position) -> u16| {
        places.iter().map(|place| usize::from(of(place))).sum::<usize>().checked_div(places.len())
    };
    Some(Position::new(mean(|place| place.x)? as u16, mean(|place| place.y)? as u16))
}
