//! Fresh puzzles: boards are played out until one calls for the technique that is wanted.
//!
//! A board is played by the steps that are easier than the technique until those stall, so that
//! nothing easier is left to do. Boards are dealt at random, so every orientation comes up alike.

use super::diagram::PuzzleTile;
use super::framing::{Frame, MOST_ANSWERS, number_to_hide, unknown_cells_and_clues};
use super::solved::Puzzle;
use crate::game::Random;
use crate::solver::knowledge::{Fact, Knowledge};
use crate::solver::player::Player;
use crate::solver::steps::Steps;
use crate::solver::{Depth, Technique, patterns};
use crate::{Level, Rules, Size};

/// The largest puzzle that is generated.
const LARGEST_GENERATED: Size = Size::known(14, 9);
/// The mines on a board of that size, which is as dense as Expert.
const SMALL_BOARD_MINES: usize = 26;
/// The most numbers hidden inside a puzzle. More would point at those that matter.
const MOST_HIDDEN: usize = 1;
/// The fewest numbers that touch a covered cell and are not in the first step.
const FEWEST_OTHER_CLUES: usize = 3;

impl Puzzle {
    /// A puzzle of at most 14x9 that begins with a technique, takes nothing harder, and asks for at
    /// most 10 cells. A seed gives the same puzzle within a release.
    pub fn generate(technique: Technique, seed: u64) -> Self {
        // Without this, one seed would show the same board for several techniques.
        let mut random = Random::new(seed ^ (technique as u64) << 56);
        // The mine count needs all that is left of a board in view.
        let rules = match technique {
            Technique::MineCount => Rules::known(LARGEST_GENERATED, SMALL_BOARD_MINES),
            _ => Level::Expert.rules(),
        };
        loop {
            if let Some(puzzle) = search_board(rules, technique, &mut random) {
                return puzzle;
            }
        }
    }
}

fn search_board(rules: Rules, technique: Technique, random: &mut Random) -> Option<Puzzle> {
    let start = rules.size().cell(random.below(rules.size().area()));
    let mut player = Player::new(&rules.draw(random, start));
    player.open(player.index(start));
    loop {
        play_easier_steps(&mut player, technique);
        if player.has_won() {
            return None;
        }
        let known = &mut player.deducer.known;
        let steps = available_steps(known, technique);
        if !steps.is_empty() {
            let clues = &steps[random.below(steps.len())];
            if let Some(puzzle) = frame_puzzle(known, clues, technique, random) {
                return Some(puzzle);
            }
        }
        play_on(&mut player, technique, random)?;
    }
}

/// Opens all that is known to be safe, and all that a lesser depth than the technique's proves. For
/// a half of the one-clue rule, it is all that the other half proves.
fn play_easier_steps(player: &mut Player, technique: Technique) {
    loop {
        while let Some(at) = player.deducer.known.safe.pop() {
            player.open(at);
        }
        let known = &mut player.deducer.known;
        let applied = match technique {
            Technique::AllMines => {
                take_all(known, Technique::AllSafe);
                Ok(())
            }
            Technique::AllSafe => {
                open_zeros(known);
                take_all(known, Technique::AllMines);
                Ok(())
            }
            Technique::ThreeClues | Technique::Chain | Technique::MineCount => {
                known.exhaust_rules()
            }
            _ => known.exhaust_one_clue_rule(),
        };
        debug_assert!(applied.is_ok(), "the numbers of one layout cannot contradict each other");
        if known.safe.is_empty() {
            return;
        }
    }
}

/// Takes every step of one half of the one-clue rule that is there to take.
fn take_all(known: &mut Knowledge, technique: Technique) {
    for clue in known.live_clues() {
        if let Some(step) = patterns::one_clue(known, clue)
            && step.technique == technique
        {
            step.apply(known);
        }
    }
}

/// A zero opens its neighbours by itself, so no player ever sees it as a clue.
fn open_zeros(known: &mut Knowledge) {
    for clue in known.live_clues() {
        if known.number(clue) == 0 {
            for at in known.unknown_around(clue) {
                known.settle(at, Fact::Safe);
            }
        }
    }
}

/// Gets past a position by the easiest means that prove something, or else by a lucky guess.
fn play_on(player: &mut Player, technique: Technique, random: &mut Random) -> Option<()> {
    let known = &mut player.deducer.known;
    let before = known.unknown;
    if technique <= Technique::AllSafe {
        take_all(known, technique);
    }
    if known.unknown == before {
        known.exhaust_rules().ok()?;
    }
    if known.unknown < before || player.deducer.deduce().ok()? {
        return Some(());
    }
    let unknown = player.deducer.known.cells_with(Fact::Unknown);
    let mut lucky: Vec<_> = unknown.filter(|&at| !player.is_mine(at)).collect();
    // Players guess beside what is open, if they can.
    let is_on_front =
        |&at: &usize| player.deducer.known.around_with(at, Fact::Clue).next().is_some();
    if lucky.iter().any(is_on_front) {
        lucky.retain(is_on_front);
    }
    (!lucky.is_empty() && player.open(lucky[random.below(lucky.len())])).then_some(())
}

/// The clues of the steps of a technique that can be taken at once.
fn available_steps(known: &mut Knowledge, technique: Technique) -> Vec<Vec<usize>> {
    if technique < Technique::ThreeClues {
        let mut steps = Vec::new();
        for clue in known.live_clues() {
            if technique <= Technique::AllSafe {
                steps.extend(patterns::one_clue(known, clue));
            } else {
                steps.extend(patterns::two_clues(known, clue));
            }
        }
        steps.retain(|step| step.technique == technique);
        return steps.into_iter().map(|step| step.clues).collect();
    }
    let counts_mines = technique == Technique::MineCount;
    let deepest = if counts_mines { Depth::MineCount } else { Depth::ManyClues };
    let first = Steps::new(known.snapshot(), deepest).next();
    let first = first.filter(|step| step.technique == technique);
    // A mine count that takes no number leaves nothing to work out.
    let clues = first.map(|step| step.clues).filter(|clues| !clues.is_empty());
    Vec::from_iter(clues.map(|clues| clues.iter().map(|clue| known.index(clue.cell)).collect()))
}

/// A puzzle with these clues somewhere in it, if their surroundings make a good one.
fn frame_puzzle(
    known: &Knowledge,
    clues: &[usize],
    technique: Technique,
    random: &mut Random,
) -> Option<Puzzle> {
    let has_count = technique == Technique::MineCount;
    let shown = if has_count { unknown_cells_and_clues(known) } else { clues.to_vec() };
    let frame = Frame::around(known, &shown).filter(|frame| frame.fits(LARGEST_GENERATED))?;
    let size = if technique <= Technique::AllSafe {
        Size::known(6 + random.below(3), 5 + random.below(2))
    } else {
        Size::known(8 + random.below(4), 6 + random.below(2))
    };
    let frame = frame.grown(size, known.grid.window.sides, |added| random.below(added + 1));
    let keep: Vec<_> = clues.iter().map(|&at| frame.place(known, at)).collect();
    let mut diagram = frame.diagram(known, has_count);
    for _ in 0..MOST_HIDDEN {
        if let Some(cell) = number_to_hide(&diagram, technique, &keep) {
            diagram.set(cell, PuzzleTile::Blank);
        }
    }
    if diagram.live_clue_count() < clues.len() + FEWEST_OTHER_CLUES {
        return None;
    }
    let puzzle = Puzzle::solve(diagram);
    let is_good = puzzle.technique() == Some(technique)
        && puzzle.steps().iter().all(|step| step.technique <= technique && step.is_minimal)
        && puzzle.answer_count() <= MOST_ANSWERS
        && (technique == Technique::AllMines || !puzzle.safe().is_empty());
    is_good.then_some(puzzle)
}
