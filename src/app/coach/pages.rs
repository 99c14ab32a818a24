//! An explanation cut into the pages that a player is shown, one a press.

use minesweeper::Cell;
use minesweeper::solver::{Deduction, Depth, Explanation, Technique};

use super::supposition::Supposition;

/// An explanation with no more steps than this shows each on its own page.
const FEW_STEPS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    /// Steps that prepare the ground, shown together so that they are no chore.
    Groundwork(Vec<Deduction>),
    Step(Deduction),
    /// It comes before a step of this technique, to show how that is found.
    Supposition(Technique, Supposition),
}

impl Page {
    pub fn steps(&self) -> &[Deduction] {
        match self {
            Self::Groundwork(steps) => steps,
            Self::Step(step) => std::slice::from_ref(step),
            Self::Supposition(..) => &[],
        }
    }

    /// The hardest technique on it.
    pub fn technique(&self) -> Option<Technique> {
        match self {
            Self::Supposition(technique, _) => Some(*technique),
            _ => self.steps().iter().map(|step| step.technique).max(),
        }
    }
}

/// The page of a step, after a supposition if it cannot be told as one number against others.
pub fn pages_of_step(step: Deduction) -> Vec<Page> {
    let is_tangled = matches!(step.technique, Technique::ThreeClues | Technique::Chain)
        && Hub::of(&step).is_none();
    let supposition = is_tangled.then(|| Supposition::for_step(&step)).flatten();
    let mut pages =
        Vec::from_iter(supposition.map(|found| Page::Supposition(step.technique, found)));
    pages.push(Page::Step(step));
    pages
}

/// The pages for a cell. The last one proves it.
pub fn pages(explanation: &Explanation) -> Vec<Page> {
    let mut groundwork = Vec::new();
    let mut pages = Vec::new();
    let mut proved_safe: Vec<Cell> = Vec::new();
    let count = explanation.steps.len();
    for (index, step) in explanation.steps.iter().enumerate() {
        let touches_safe =
            |clue: Cell| proved_safe.iter().any(|safe| safe.distance_squared(clue) <= 2);
        let is_in_plain_sight =
            step.technique == Technique::AllMines && !touches_safe(step.clues[0].cell);
        // The mine count rests on every mine that is proved, anywhere on the board.
        let is_for_the_count =
            explanation.depth == Depth::MineCount && step.depth != Depth::MineCount;
        if count > FEW_STEPS && index + 1 < count && (is_in_plain_sight || is_for_the_count) {
            groundwork.push(step.clone());
        } else {
            pages.extend(pages_of_step(step.clone()));
        }
        proved_safe.extend(&step.safe);
    }
    match groundwork.len() {
        0 => {}
        1 => pages.insert(0, Page::Step(groundwork.remove(0))),
        _ => pages.insert(0, Page::Groundwork(groundwork)),
    }
    pages
}

/// A step of three or more numbers that can be told as one number against the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hub {
    /// Its index among the clues.
    pub clue: usize,
    /// The mines that it shares with the others.
    pub shared_mines: u8,
    /// Whether the others fill its need. If not, they leave it short by as many mines as it has
    /// cells of its own.
    pub is_filled: bool,
}

impl Hub {
    pub fn of(step: &Deduction) -> Option<Self> {
        (0..step.clues.len()).find_map(|clue| Self::around(step, clue))
    }

    fn around(step: &Deduction, clue: usize) -> Option<Self> {
        let hub = &step.clues[clue];
        let mut shared = Vec::new();
        let mut outside = Vec::new();
        let mut others_need = 0;
        for other in step.clues.iter().filter(|other| other.cell != hub.cell) {
            others_need += usize::from(other.need);
            for cell in &other.cells {
                if shared.contains(&cell) {
                    return None;
                }
                if hub.cells.contains(cell) { shared.push(cell) } else { outside.push(cell) }
            }
        }
        let need = usize::from(hub.need);
        let own = hub.cells.len() - shared.len();
        if others_need + own == need {
            Some(Self { clue, shared_mines: others_need as u8, is_filled: false })
        } else {
            (others_need == need + outside.len()).then_some(Self {
                clue,
                shared_mines: hub.need,
                is_filled: true,
            })
        }
    }
}
