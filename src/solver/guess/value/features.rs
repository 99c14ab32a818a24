//! What the network is told about one covered cell.
//!
//! Joint chances are products of single ones, as if cells were independent. They need only be
//! telling, since the network learns what they are worth.

use super::fifty_fifty::FiftyFifties;
use super::odds_map::{CellKind, OddsMap, Surroundings};
use crate::solver::knowledge::{from_frame, to_frame};

pub(crate) const CELL_FEATURES: usize = 48;

/// The neighbours that share a side.
const SIDES: u8 = 0b0101_1010;

/// For each set of neighbours, 1 in the directions that it holds. A product with these takes the
/// place of a loop over bits, whose end would be mispredicted more often than not.
static SELECTED: [[f32; 8]; 256] = {
    let (mut table, mut entry) = ([[0.0; 8]; 256], 0);
    while entry < 256 * 8 {
        table[entry / 8][entry % 8] = ((entry / 8) >> (entry % 8) & 1) as f32;
        entry += 1;
    }
    table
};

/// Combines a term for each neighbour, from its risk and 1 or 0 for whether it is among `bits`.
#[inline(always)]
fn fold(
    risks: &[f32; 8],
    bits: u8,
    term: impl Fn(f32, f32) -> f32,
    join: impl Fn(f32, f32) -> f32,
) -> f32 {
    let (selected, mut lanes) = (&SELECTED[usize::from(bits)], [0.0; 4]);
    for lane in 0..4 {
        lanes[lane] =
            join(term(risks[lane], selected[lane]), term(risks[lane + 4], selected[lane + 4]));
    }
    join(join(lanes[0], lanes[2]), join(lanes[1], lanes[3]))
}

/// The chance that no neighbour among `bits` is a mine.
#[inline(always)]
fn none(risks: &[f32; 8], bits: u8) -> f32 {
    fold(risks, bits, |risk, is_in| 1.0 - risk * is_in, |a, b| a * b)
}

/// The chance that all are.
#[inline(always)]
fn all(risks: &[f32; 8], bits: u8) -> f32 {
    fold(risks, bits, |risk, is_in| risk * is_in + (1.0 - is_in), |a, b| a * b)
}

/// The mines expected among them.
#[inline(always)]
fn mean(risks: &[f32; 8], bits: u8) -> f32 {
    fold(risks, bits, |risk, is_in| risk * is_in, |a, b| a + b)
}

/// What a cell's number could prove together with the numbers that share neighbours with it.
#[derive(Default)]
struct ProofChances {
    /// The chance that none of its unknown neighbours is a mine.
    clear: f32,
    /// The best chance, and the sum of the chances, that the two-clue rule then frees a cell.
    frees: f32,
    freed: f32,
    /// The best chance that it finds a mine.
    marks: f32,
    /// The best chance that it frees a cell with a safe one that is still covered.
    jointly: f32,
    /// The fewest cells in which its neighbours differ from a clue's.
    nearest: u32,
    /// Whether one clue sees all its neighbours.
    is_within: bool,
    /// Its neighbours, less those of the clues that they contain. With none it is dead.
    rest: u8,
}

impl ProofChances {
    #[inline(always)]
    fn of(map: &OddsMap, at: usize, surroundings: &Surroundings, risks: &[f32; 8]) -> Self {
        let (known, unknown) = (map.known, map.known.states[at].unknown);
        let mut found = Self {
            clear: none(risks, unknown),
            nearest: unknown.count_ones(),
            rest: unknown,
            ..Self::default()
        };
        if map.no_number[at] >= 0.45 {
            return found;
        }
        // In an 8x8 frame, the 5x5 cells stand at the top left; so do the 7x7 of their neighbours.
        let (centre, own) = (2 * 8 + 2, to_frame(unknown) << (2 * 8 + 2));
        let live = surroundings
            .rows
            .iter()
            .rev()
            .fold(0, |live, &row| live << 8 | u64::from(CellKind::Live.of(row)));
        let mut others = live & !(1 << centre);
        while others != 0 {
            let place = others.trailing_zeros() as usize;
            others &= others - 1;
            let other = at + place / 8 * known.stride + place % 8 - 2 * known.stride - 2;
            let state = known.states[other];
            let theirs = to_frame(state.unknown) << place & !(1 << (centre + 9));
            if own & theirs == 0 {
                continue;
            }
            let (ours, theirs) =
                (from_frame((own & !theirs) >> centre), from_frame((theirs & !own) >> place));
            let beyond = map.around(other);
            let (has_ours, has_theirs) = (f32::from(ours != 0), f32::from(theirs != 0));
            let ours_safe = none(risks, ours) * all(&beyond, theirs);
            let theirs_safe = all(risks, ours) * none(&beyond, theirs);
            let frees = has_ours * ours_safe + has_theirs * theirs_safe;
            if map.is(other, CellKind::Safe) {
                found.jointly = found.jointly.max(frees);
                continue;
            }
            found.frees = found.frees.max(frees);
            found.freed += frees;
            found.marks = found.marks.max(has_ours * theirs_safe + has_theirs * ours_safe);
            let shared_clear =
                (1.0 - mean(risks, unknown & !ours) / f32::from(state.need)).max(0.0);
            let fits = f32::from(state.need <= theirs.count_ones() as i8);
            found.clear = found.clear.min(fits * none(risks, ours) * shared_clear);
            found.nearest = found.nearest.min(ours.count_ones() + theirs.count_ones());
            found.is_within |= ours == 0;
            if theirs == 0 && unknown & !ours & !found.rest == 0 {
                found.rest &= ours;
            }
        }
        found
    }
}

/// The features of an unknown or safe cell, each scaled to a spread of about 1.
#[inline(always)]
pub(crate) fn features(map: &OddsMap, at: usize) -> [f32; CELL_FEATURES] {
    let (known, frontier) = (map.known, &map.counter.frontier);
    let (risk, risks, unknown) = (map.no_number[at], map.around(at), known.states[at].unknown);
    let surroundings = map.surroundings(at);
    let (near, far) = (
        |kind: CellKind| kind.of(surroundings.neighbours),
        |kind: CellKind| f32::from(kind.of(surroundings.ring)),
    );
    let count = |bits: u8| mean(&[1.0; 8], bits);
    let (floating, frontier_cells, blocked) = (
        near(CellKind::Floating),
        near(CellKind::Frontier),
        near(CellKind::Mine) | near(CellKind::Wall),
    );
    let mut patch = [[0.0; 5]; 5];
    for (row, cells) in patch.iter_mut().enumerate() {
        *cells = map.row(map.no_number, at, row);
    }

    // Cells with the same odds, or opposite ones, almost always decide each other.
    let is_frontier = f32::from(map.is(at, CellKind::Frontier));
    let (mut same, mut opposite) = (0u32, 0u32);
    for &other in patch.as_flattened() {
        same += u32::from((other - risk).abs() < 1e-6);
        opposite += u32::from((other + risk - 1.0).abs() < 1e-6);
    }
    let size = is_frontier * frontier.cells_of(frontier.group_of(at)).len() as f32;
    let both = map.counter.odds_at(at).both as f32;
    let one_of_two = 2.0 * (risk - both).max(0.0) * f32::from(risk > 0.0);
    let kin =
        fold(&risks, frontier_cells, |other, is_in| is_in * f32::from(other == risk), |a, b| a + b);

    let proofs = ProofChances::of(map, at, &surroundings, &risks);
    let fifty_fifties = FiftyFifties::of(&patch, unknown * u8::from(risk > 0.0));
    let [from_top, from_side] = known.insets(at).map(|inset| inset.min(8) as f32);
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
        kin / 2.0,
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
        3.0 * fold(&risks, frontier_cells, |risk, is_in| is_in * risk * (1.0 - risk), |a, b| a + b)
            - 1.0,
        4.0 * fold(&risks, frontier_cells, |risk, is_in| risk + (1.0 - is_in), f32::min).min(0.5)
            - 1.0,
        mean(&risks, unknown) - 1.0,
        2.0 * all(&risks, unknown).sqrt(),
        // What it could tell.
        3.0 * proofs.clear,
        3.0 * proofs.frees,
        1.5 * proofs.freed,
        2.0 * proofs.marks,
        2.0 * proofs.jointly,
        2.0 / (1.0 + proofs.nearest as f32),
        f32::from(proofs.is_within),
        2.0 * f32::from(proofs.rest == 0),
        2.0 * f32::from(proofs.rest != 0) * none(&risks, proofs.rest),
        count(proofs.rest & frontier_cells) / 2.0 - 1.0,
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
