//! What the network is told about one covered cell.
//!
//! Joint chances are products of single ones, as if cells were independent. They need only be
//! telling, since the network learns what they are worth.

use super::fifty_fifty::FiftyFifties;
use super::odds_map::{CellKind, OddsMap, Surroundings};
use crate::solver::square::{from_frame, to_frame};

pub(crate) const CELL_FEATURES: usize = 48;

/// The neighbours that share a side.
const SIDES: u8 = 0b0101_1010;

/// For each set of neighbours, 1 in the directions that it holds. A product with these takes the
/// place of a loop over bits, whose end would be mispredicted more often than not.
static SELECTED: [[f32; 8]; 256] = {
    let mut table = [[0.0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        table[entry / 8][entry % 8] = ((entry / 8) >> (entry % 8) & 1) as f32;
        entry += 1;
    }
    table
};

/// Combines a term for each neighbour, from its risk and 1 or 0 for whether it is among `bits`.
#[inline(always)]
fn fold_neighbours(
    risks: &[f32; 8],
    bits: u8,
    term: impl Fn(f32, f32) -> f32,
    join: impl Fn(f32, f32) -> f32,
) -> f32 {
    let selected = &SELECTED[usize::from(bits)];
    let mut lanes = [0.0; 4];
    for lane in 0..4 {
        lanes[lane] =
            join(term(risks[lane], selected[lane]), term(risks[lane + 4], selected[lane + 4]));
    }
    join(join(lanes[0], lanes[2]), join(lanes[1], lanes[3]))
}

/// The chance that no neighbour among `bits` is a mine.
#[inline(always)]
fn chance_of_none(risks: &[f32; 8], bits: u8) -> f32 {
    fold_neighbours(risks, bits, |risk, is_in| 1.0 - risk * is_in, |a, b| a * b)
}

/// The chance that every neighbour among `bits` is a mine.
#[inline(always)]
fn chance_of_all(risks: &[f32; 8], bits: u8) -> f32 {
    fold_neighbours(risks, bits, |risk, is_in| risk * is_in + (1.0 - is_in), |a, b| a * b)
}

/// The mines expected among the neighbours in `bits`.
#[inline(always)]
fn expected_mines(risks: &[f32; 8], bits: u8) -> f32 {
    fold_neighbours(risks, bits, |risk, is_in| risk * is_in, |a, b| a + b)
}

/// What a cell's number could prove together with the numbers that share neighbours with it.
#[derive(Default)]
struct ProofChances {
    /// The chance that none of the cell's unknown neighbours is a mine.
    clear: f32,
    /// The best chance that the two-clue rule frees a cell, once this one shows its number.
    best_to_free: f32,
    /// The sum, over the clues nearby, of the chance that the two-clue rule frees a cell.
    total_to_free: f32,
    /// The best chance that the two-clue rule finds a mine.
    best_to_mark: f32,
    /// The best chance that the two-clue rule frees a cell with a safe one that is still covered.
    best_with_safe_cell: f32,
    /// The fewest cells in which the cell's neighbours differ from a clue's.
    least_difference: u32,
    /// Whether one clue sees all the cell's neighbours.
    is_within: bool,
    /// The cell's neighbours, less those of the clues that they contain. With none, the cell is
    /// dead.
    unexplained: u8,
}

impl ProofChances {
    #[inline(always)]
    fn of(map: &OddsMap, at: usize, surroundings: &Surroundings, risks: &[f32; 8]) -> Self {
        let known = map.known;
        let unknown = map.known.states[at].unknown;
        let mut found = Self {
            clear: chance_of_none(risks, unknown),
            least_difference: unknown.count_ones(),
            unexplained: unknown,
            ..Self::default()
        };
        if map.no_number[at] >= 0.45 {
            return found;
        }
        // In an 8x8 frame, the 5x5 cells stand at the top left; so do the 7x7 of their neighbours.
        let centre = 2 * 8 + 2;
        let own = to_frame(unknown) << (2 * 8 + 2);
        let live = surroundings
            .rows
            .iter()
            .rev()
            .fold(0, |live, &row| live << 8 | u64::from(CellKind::Live.of(row)));
        let mut others = live & !(1 << centre);
        while others != 0 {
            let place = others.trailing_zeros() as usize;
            others &= others - 1;
            let other = at + place / 8 * known.grid.stride + place % 8 - 2 * known.grid.stride - 2;
            let state = known.states[other];
            let their_frame = to_frame(state.unknown) << place & !(1 << (centre + 9));
            if own & their_frame == 0 {
                continue;
            }
            let ours = from_frame((own & !their_frame) >> centre);
            let theirs = from_frame((their_frame & !own) >> place);
            let their_risks = map.around(other);
            let has_ours = f32::from(ours != 0);
            let has_theirs = f32::from(theirs != 0);
            let ours_safe = chance_of_none(risks, ours) * chance_of_all(&their_risks, theirs);
            let theirs_safe = chance_of_all(risks, ours) * chance_of_none(&their_risks, theirs);
            let frees = has_ours * ours_safe + has_theirs * theirs_safe;
            if map.is(other, CellKind::Safe) {
                found.best_with_safe_cell = found.best_with_safe_cell.max(frees);
                continue;
            }
            found.best_to_free = found.best_to_free.max(frees);
            found.total_to_free += frees;
            found.best_to_mark =
                found.best_to_mark.max(has_ours * theirs_safe + has_theirs * ours_safe);
            let shared_clear =
                (1.0 - expected_mines(risks, unknown & !ours) / f32::from(state.need)).max(0.0);
            let fits = f32::from(state.need <= theirs.count_ones() as i8);
            found.clear = found.clear.min(fits * chance_of_none(risks, ours) * shared_clear);
            found.least_difference =
                found.least_difference.min(ours.count_ones() + theirs.count_ones());
            found.is_within |= ours == 0;
            if theirs == 0 && unknown & !ours & !found.unexplained == 0 {
                found.unexplained &= ours;
            }
        }
        found
    }
}

/// The features of an unknown or safe cell, each scaled to a spread of about 1.
#[inline(always)]
pub(crate) fn features(map: &OddsMap, at: usize) -> [f32; CELL_FEATURES] {
    let known = map.known;
    let frontier = &map.counter.frontier;
    let risk = map.no_number[at];
    let risks = map.around(at);
    let unknown = known.states[at].unknown;
    let surroundings = map.surroundings(at);
    let near = |kind: CellKind| kind.of(surroundings.neighbours);
    let far = |kind: CellKind| f32::from(kind.of(surroundings.ring));
    let count = |bits: u8| expected_mines(&[1.0; 8], bits);
    let floating = near(CellKind::Floating);
    let frontier_cells = near(CellKind::Frontier);
    let blocked = near(CellKind::Mine) | near(CellKind::Wall);
    let mut patch = [[0.0; 5]; 5];
    for (row, cells) in patch.iter_mut().enumerate() {
        *cells = map.row(map.no_number, at, row);
    }

    // Cells with the same odds, or opposite ones, almost always decide each other.
    let is_frontier = f32::from(map.is(at, CellKind::Frontier));
    let mut same = 0u32;
    let mut opposite = 0u32;
    for &other in patch.as_flattened() {
        same += u32::from((other - risk).abs() < 1e-6);
        opposite += u32::from((other + risk - 1.0).abs() < 1e-6);
    }
    let size = is_frontier * frontier.cells_of(frontier.group_of(at)).len() as f32;
    let both = map.counter.odds_at(at).both as f32;
    let one_of_two = 2.0 * (risk - both).max(0.0) * f32::from(risk > 0.0);
    let equal_neighbours = fold_neighbours(
        &risks,
        frontier_cells,
        |other, is_in| is_in * f32::from(other == risk),
        |a, b| a + b,
    );

    let proofs = ProofChances::of(map, at, &surroundings, &risks);
    let fifty_fifties = FiftyFifties::of(&patch, unknown * u8::from(risk > 0.0));
    let [from_top, from_side] = map.insets(at).map(|inset| inset.min(8) as f32);
    [
        // Its odds.
        4.0 * risk - 1.0,
        (2.0 - 8.0 * risk).max(0.0),
        (2.0 - 16.0 * risk).max(0.0),
        (4.0 * risk - 2.0).abs() - 1.0,
        f32::from(risk == 0.5),
        f32::from(map.is(at, CellKind::Floating)),
        f32::from(size > 1.0) * one_of_two,
        f32::from(size > 1.0 && both == 0.0),
        equal_neighbours / 2.0,
        is_frontier * (same as f32 - size).clamp(0.0, 3.0) / 2.0,
        is_frontier * opposite.min(3) as f32 / 2.0,
        // Its neighbours.
        count(floating & SIDES) - 0.7,
        count(floating & !SIDES) / 1.5 - 0.7,
        f32::from(floating == 0),
        count(frontier_cells & SIDES) - 1.0,
        count(frontier_cells & !SIDES) - 0.5,
        count(near(CellKind::Safe)) / 1.5,
        count(blocked & SIDES) - 0.5,
        count(blocked & !SIDES) - 0.7,
        count(near(CellKind::Wall)) / 3.0,
        count(near(CellKind::Open)) / 2.0 - 1.0,
        3.0 * fold_neighbours(
            &risks,
            frontier_cells,
            |risk, is_in| is_in * risk * (1.0 - risk),
            |a, b| a + b,
        ) - 1.0,
        4.0 * fold_neighbours(&risks, frontier_cells, |risk, is_in| risk + (1.0 - is_in), f32::min)
            .min(0.5)
            - 1.0,
        expected_mines(&risks, unknown) - 1.0,
        2.0 * chance_of_all(&risks, unknown).sqrt(),
        // What it could tell.
        3.0 * proofs.clear,
        3.0 * proofs.best_to_free,
        1.5 * proofs.total_to_free,
        2.0 * proofs.best_to_mark,
        2.0 * proofs.best_with_safe_cell,
        2.0 / (1.0 + proofs.least_difference as f32),
        f32::from(proofs.is_within),
        2.0 * f32::from(proofs.unexplained == 0),
        2.0 * f32::from(proofs.unexplained != 0) * chance_of_none(&risks, proofs.unexplained),
        count(proofs.unexplained & frontier_cells) / 2.0 - 1.0,
        // The coin tosses it could end in.
        3.0 * (fifty_fifties.pairs * one_of_two).sqrt(),
        2.0 * fifty_fifties.likeliest_pair,
        8.0 * fifty_fifties.squares.sqrt(),
        4.0 * fifty_fifties.squares_at_most,
        4.0 * fifty_fifties.linked_squares,
        // What lies further off.
        far(CellKind::Floating) / 3.0 - 1.5,
        far(CellKind::Frontier) / 2.0 - 1.0,
        far(CellKind::Safe) / 1.5,
        far(CellKind::Mine) / 1.5 - 1.0,
        far(CellKind::Wall) / 3.0 - 1.0,
        from_top.min(from_side).min(4.0) / 1.5 - 1.0,
        from_top.max(from_side) / 3.0 - 1.5,
        15.0 * (map.density.min(0.5) as f32 - 0.2),
    ]
}
