use minesweeper::generate::{Puzzle, deal_no_guess};
use minesweeper::solver::{Advice, Analysis, Grade, Position, Technique};
use minesweeper::{Cell, Click, Game, Level, Move};

use super::*;
use crate::cancel::Cancel;
use crate::session::Entry;
use crate::session::tests::won_entry;

/// How a made-up player falls short. Otherwise they take 300 ms over every move.
#[derive(Clone, Copy, Default)]
struct Flaws {
    slow_at: Option<Technique>,
    clicks_twice: bool,
    /// In every other game.
    blunders: bool,
}

fn play(seed: u64, flaws: Flaws) -> Game {
    let rules = Level::Expert.rules();
    let start = rules.size().centre();
    let mut game = Game::on(deal_no_guess(rules, seed, start).unwrap());
    let mut time_ms = 0;
    let mut next = (start, 0);
    loop {
        time_ms += next.1;
        game.apply(Move::Open(next.0), time_ms).unwrap();
        if game.state().is_over() {
            return game;
        }
        if flaws.clicks_twice {
            game.apply(Move::Miss(Click::Left), time_ms + 100).unwrap();
        }
        let analysis = Analysis::of(&Position::of(&game)).unwrap();
        let Some(Advice::Safe(why)) = analysis.advice(&[], next.0) else {
            panic!("it needs no guess")
        };
        next = (why.cell, if Some(why.technique) == flaws.slow_at { 1500 } else { 300 });
        if flaws.blunders && seed.is_multiple_of(2) && game.opened() > 100 {
            next.0 = analysis.mines().next().unwrap();
        }
    }
}

fn past(game: &Game, tally: Tally) -> PastGame {
    let entry = Entry { outcome: game.state().into(), time_ms: game.time_ms(), ..won_entry() };
    PastGame {
        number: 0,
        entry,
        owner: Owner::You,
        bbbv: None,
        tally: Some(tally),
        is_analysed: true,
    }
}

fn weaknesses(games: u64, flaws: Flaws) -> Vec<Weakness> {
    let mut profile = Profile::default();
    for seed in 0..games {
        let game = play(seed, flaws);
        let analysed = Analysed::of(&game, &Cancel::default());
        profile.add(&past(&game, analysed.tally), analysed.thoughts);
    }
    findings(&profile).iter().map(|finding| finding.weakness).collect()
}

#[test]
fn a_planted_slow_technique_is_the_only_finding() {
    let technique = Technique::Reduction;
    let found = weaknesses(12, Flaws { slow_at: Some(technique), ..Flaws::default() });
    assert_eq!(found, [Weakness::SlowTechnique { technique, ms: 1500.0, simple_ms: 300.0 }]);
}

#[test]
fn planted_waste_and_blunders_are_found_and_ranked_by_their_cost() {
    let found = weaknesses(12, Flaws { clicks_twice: true, blunders: true, slow_at: None });
    let blunders = Weakness::Losses { grade: Grade::Blunder, lost: 6, games: 12 };
    assert!(
        matches!(found[..], [Weakness::WastedClicks { .. }, second] if second == blunders),
        "{found:?}"
    );
}

#[test]
fn nothing_is_claimed_of_an_even_player_or_from_too_few_games() {
    assert_eq!(weaknesses(12, Flaws::default()), []);
    assert_eq!(weaknesses(9, Flaws { clicks_twice: true, ..Flaws::default() }), []);
}

#[test]
fn the_communitys_figures_follow_their_formulas() {
    let mut figures = Figures::of(&play(0, Flaws::default()));
    (figures.bbbv, figures.solved_bbbv, figures.time_ms) = (200, 50, 25_000);
    (figures.clicks.left, figures.clicks.effective) = (80, 40);
    assert_eq!(figures.estimated_time_ms(), Some(100_000));
    assert_eq!(
        [figures.rqp(), figures.correctness(), figures.throughput()],
        [13.0, 0.5, 1.25].map(Some)
    );
    assert!((figures.stnb().unwrap() - 45.701).abs() < 0.001, "{:?}", figures.stnb());
    figures.time_ms = 0;
    assert_eq!([figures.rqp(), figures.stnb()], [None, None]);
}

#[test]
fn three_numbers_are_told_as_one_against_the_others() {
    let hub = |rows: &[&str]| {
        let step = Puzzle::parse(rows, None).unwrap().steps().remove(0);
        Hub::of(&step).map(|hub| (step.clues[hub.clue].cell, hub.shared_mines, hub.is_filled))
    };
    assert_eq!(
        hub(&["H H H H", "- 1 3 H", "- - 1 H", "- - - H"]),
        Some((Cell::new(1, 2), 2, false))
    );
    assert_eq!(
        hub(&["H H H H", "- 2 2 H", "- - 2 H", "- - - H"]),
        Some((Cell::new(1, 2), 2, true))
    );
}

#[test]
fn the_mines_that_a_hint_rests_on_share_one_page() {
    let puzzle = Puzzle::parse(&["1 H - H 1", "- - 2 - -", "- - H - -"], None).unwrap();
    let pages = pages(&puzzle.explain(Cell::new(2, 2)).unwrap());
    assert!(
        matches!(&pages[..], [Page::Groundwork(mines), Page::Step(_)] if mines.len() == 2),
        "{pages:?}"
    );
}

#[test]
fn a_supposition_ends_at_a_number_that_it_really_breaks() {
    let steps = (0..30).map(|seed| Puzzle::generate(Technique::Chain, seed).steps().remove(0));
    let found: Vec<Supposition> = steps.filter_map(|step| Supposition::for_step(&step)).collect();
    assert!(found.len() >= 20, "{}", found.len());
    for mut supposition in found {
        supposition.consequences.insert(supposition.cell, supposition.is_mine);
        let cells = &supposition.failing.cells;
        let count = |is_mine| {
            cells.iter().filter(|cell| supposition.consequences.get(cell) == Some(&is_mine)).count()
        };
        let need = usize::from(supposition.failing.need);
        assert!(if supposition.has_too_many {
            count(true) > need
        } else {
            cells.len() - count(false) < need
        });
    }
}
