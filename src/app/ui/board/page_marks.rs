//! A page of a proof as marks on the board.
//!
//! Each side of a comparison has a colour, and what they share is striped. A cell that the page
//! proves is green or red, and its side's colour too. Under a supposition it has a question
//! mark too. What earlier pages proved is only a pale mark.

use minesweeper::solver::Technique;

use super::highlight::{Highlight, SUPPOSED_TAG};
use crate::proof::{Claim, Colour, ProofPage, Settled, Side, Sides, Thought};
use crate::settings::{Glyph, Role};
use crate::text::steps::{self, SHARED_LETTER, SUPPOSED_LETTER};

const BROKEN_TAG: char = '!';

/// The marks of the last of some pages. Where two are on one cell, the first shows.
pub(super) fn of_last(pages: &[ProofPage]) -> Vec<Highlight> {
    let Some((page, earlier_pages)) = pages.split_last() else { return Vec::new() };
    let mut marks = Vec::from_iter(page.supposed.map(Highlight::supposed));
    for settled in page.proved() {
        let mark = Highlight::claimed(settled);
        marks.push(match page.thought {
            Thought::Refuted(_) => {
                Highlight { edge: Some(Role::ClueThree), ..mark.lettered(SUPPOSED_LETTER) }
            }
            _ => Highlight { tag: page.supposed.map(|_| SUPPOSED_TAG), ..mark },
        });
    }
    // What a supposition has led to goes with its end.
    let mut is_still_supposed = page.supposed.is_some() && page.thought != Thought::Suppose;
    for earlier in earlier_pages.iter().rev() {
        if earlier.supposed.is_none() || is_still_supposed {
            let tag = earlier.supposed.map(|_| SUPPOSED_TAG);
            marks.extend(
                earlier.proved().into_iter().map(|settled| from_earlier(settled, tag, page)),
            );
        }
        is_still_supposed &= earlier.thought != Thought::Suppose;
    }
    let sides = of_sides(page);
    for mark in &mut marks {
        if let Some(side) = sides.iter().find(|side| side.cell == mark.cell) {
            mark.edge = Some(side.role);
            mark.letter = side.letter;
        }
    }
    [marks, sides].concat()
}

/// The mines that the page's numbers count stand out from the other earlier marks. Where a number
/// breaks, so do the safe cells, and both are as bright as new ones. Only a mark that stands out keeps
/// its `tag`, since a row of them could not be read.
fn from_earlier((cell, claim): Settled, tag: Option<char>, page: &ProofPage) -> Highlight {
    let mark = Highlight::claimed((cell, claim));
    let is_counted =
        page.coloured_sides().iter().any(|(side, _)| side.counted().any(|counted| counted == cell));
    let role = match claim {
        _ if is_counted && matches!(page.thought, Thought::Broken(_)) => mark.role,
        Claim::Mine if is_counted => Role::Mine,
        Claim::Mine => Role::Settled,
        Claim::Safe => Role::SettledSafe,
    };
    let stands_out = !matches!(role, Role::Settled | Role::SettledSafe);
    Highlight { role, tag: tag.filter(|_| stands_out), ..mark }
}

/// The numbers that a page speaks of, and their cells.
fn of_sides(page: &ProofPage) -> Vec<Highlight> {
    match &page.thought {
        Thought::Sum(side, colour) => of_side(side, *colour),
        Thought::Compare(sides, _) => comparison_marks(sides),
        Thought::Broken(sides) => {
            let mut marks = comparison_marks(sides);
            // A number that has too many mines is broken whatever its other cells are.
            marks.retain(|mark| !sides.more.is_empty() || mark.role == Role::Clue);
            for mark in marks.iter_mut().filter(|mark| mark.role == Role::Clue) {
                mark.tag = Some(BROKEN_TAG);
                mark.edge = Some(Role::Exploded);
            }
            marks
        }
        Thought::Groundwork(steps) if page.technique == Some(Technique::AllMines) => {
            steps.iter().map(|step| Highlight::new(step.clues[0].cell, Role::Clue)).collect()
        }
        _ => Vec::new(),
    }
}

/// Both sides of a comparison, before anything follows from it.
pub fn comparison_marks(sides: &Sides) -> Vec<Highlight> {
    let coloured = sides.coloured();
    let mut marks = Vec::new();
    if coloured.len() == 2 {
        let striped = |cell| Highlight::new(cell, Role::Shared).lettered(SHARED_LETTER);
        marks.extend(sides.shared_cells().into_iter().map(striped));
    }
    for (side, colour) in coloured {
        marks.extend(of_side(side, colour));
    }
    marks
}

fn of_side(side: &Side, colour: Colour) -> Vec<Highlight> {
    let seen = steps::role_of_cells(colour);
    let numbers = side
        .number_cells()
        .into_iter()
        .map(|cell| Highlight::new(cell, steps::role_of_numbers(colour)));
    let cells = side.cells().into_iter().map(|cell| Highlight::marked(cell, seen, Glyph::Seen));
    numbers.chain(cells).map(|mark| mark.lettered(steps::letter(colour))).collect()
}
