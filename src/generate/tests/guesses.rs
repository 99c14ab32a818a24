//! Fair and strict games, played as a front end plays them.

use proptest::prelude::*;

use super::oracle::{Cells, layouts_that_fit};
use super::{custom, sizes};
use crate::game::Random;
use crate::game::tests::{layout, seeded, view};
use crate::generate::{Guesses, Ruling, avoid_shown_mine, deal_no_guess};
use crate::solver::tests::fitting;
use crate::solver::tests::verdicts::forced_by_definition;
use crate::solver::{Analysis, Forced, Position, grade};
use crate::{Cell, Error, FirstClick, Game, Layout, Mark, Move, Rules, Size, State, Tile};

/// A game with all that its player has seen of it.
#[derive(Clone)]
struct Played {
    game: Game,
    guesses: Guesses,
    seed: u64,
    views: Vec<String>,
    ever_open: Cells,
}

impl Played {
    fn start(layout: Layout, guesses: Guesses, seed: u64) -> Self {
        let start = layout.start().unwrap();
        let game = Game::on(layout);
        let mut played = Self { game, guesses, seed, views: Vec::new(), ever_open: Cells::new() };
        assert_eq!(played.play(Move::Open(start)), Ruling::Stands);
        played
    }

    /// Starts in the top left corner of a drawn layout.
    fn on(picture: &str, guesses: Guesses) -> Self {
        Self::start(layout(picture).with_start(Cell::new(0, 0)).unwrap(), guesses, 1)
    }

    fn play(&mut self, action: Move) -> Ruling {
        let ruling = self.guesses.rule_on(&self.game, action, self.seed);
        if let Some(layout) = ruling.layout() {
            self.game.move_mines(layout.clone()).unwrap();
        }
        self.game.apply(action, 0).unwrap();
        // A move after the end is not a step.
        self.views.resize(self.game.steps().len(), view(&self.game));
        let is_open = |&cell: &Cell| !matches!(self.game.tile(cell), Tile::Covered(_));
        self.ever_open.extend(self.game.size().cells().filter(is_open));
        ruling
    }

    fn open(&mut self, row: usize, col: usize) -> Ruling {
        self.play(Move::Open(Cell::new(row, col)))
    }

    fn flag(&mut self, row: usize, col: usize) {
        assert_eq!(self.play(Move::Mark(Cell::new(row, col), Mark::Flag)), Ruling::Stands);
    }

    fn analysis(&self) -> Analysis {
        Analysis::of(&Position::of(&self.game)).unwrap()
    }

    /// The covered cells that are neither proved safe nor proved mines.
    fn unproved(&self, analysis: &Analysis) -> Vec<Cell> {
        let is_unproved = |&cell: &Cell| analysis.odds(cell).is_some_and(|odds| odds % 1.0 != 0.0);
        self.game.size().cells().filter(is_unproved).collect()
    }

    /// Opens every safe cell, or else guesses at random, until the game is over.
    fn finish_by_logic(&mut self, random: &mut Random) {
        while self.game.state() == State::Playing {
            let analysis = self.analysis();
            for cell in analysis.safe() {
                assert_eq!(self.play(Move::Open(cell)), Ruling::Stands);
            }
            if analysis.safe().next().is_none() {
                let cells = self.unproved(&analysis);
                let ruling = self.play(Move::Open(cells[random.below(cells.len())]));
                assert!(matches!(ruling, Ruling::Safe(_)), "{ruling:?}");
            }
        }
    }

    /// Checks that the moves, made on the last layout with no rulings, show all that was seen.
    fn check_replay(&self) {
        let last = self.game.layout().unwrap();
        let stored = Layout::from_bitmap(last.size(), &last.bitmap()).unwrap();
        let mut replay = Game::on(stored.with_start(last.start().unwrap()).unwrap());
        for (step, seen) in self.game.steps().iter().zip(&self.views) {
            assert_eq!(replay.apply(step.action, step.time_ms), Ok(step.changed));
            assert_eq!(&view(&replay), seen);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn logic_never_loses_on_any_board_at_any_density(
        size in sizes(),
        percent_mines in prop_oneof![0..40usize, 40..100usize],
        guesses in prop_oneof![Just(Guesses::Fair), Just(Guesses::Strict)],
        first_click in prop_oneof![Just(FirstClick::Opening), Just(FirstClick::Safe)],
        start: prop::sample::Index,
        seed: u64,
    ) {
        let rules = Rules::new(size, size.area() * percent_mines / 100).unwrap();
        let start = size.cell(start.index(size.area()));
        let layout = rules.with_first_click(first_click).deal(seed, start).unwrap();
        let mut played = Played::start(layout, guesses, seed);
        played.finish_by_logic(&mut Random::new(seed));
        prop_assert_eq!(played.game.state(), State::Won);
        played.check_replay();
    }
}

/// Every covered cell is tried at every point of these games.
#[test]
fn each_guess_on_a_small_board_has_the_outcome_of_its_kind() {
    let mut needless = 0;
    let mut forced_beside_a_safe_cell = 0;
    for seed in 0..120 {
        let rules = [custom(5, 4, 5), custom(9, 2, 5), custom(6, 3, 5)][seed as usize % 3];
        let layout = rules.deal(seed, rules.size().centre()).unwrap();
        let mut played = Played::start(layout, Guesses::Strict, seed);
        while played.game.state() == State::Playing {
            let layout = played.game.layout().unwrap().clone();
            let layouts = layouts_that_fit(&layout, &played.ever_open);
            let analysis = played.analysis();
            let position = Position::of(&played.game);
            let as_bits = fitting(&position);
            for cell in &rules.size().cells().collect() - &played.ever_open {
                let mined = layouts.iter().filter(|mines| mines.contains(&cell)).count();
                let mut tried = played.clone();
                let strict = tried.play(Move::Open(cell));
                let fair = Guesses::Fair.rule_on(&played.game, Move::Open(cell), seed);
                let context = format!("{cell} in {}: {strict:?}", view(&played.game));
                let is_lost = tried.game.state() == State::Lost;
                let promises = Guesses::ALL.map(|guesses| guesses.makes_safe(&played.game, cell));
                let is_made_safe = matches!(strict, Ruling::Safe(_));
                assert_eq!(promises, [false, is_made_safe, is_made_safe], "{context}");
                if mined == 0 || mined == layouts.len() {
                    assert!(strict == Ruling::Stands && fair == Ruling::Stands, "{context}");
                } else if forced_by_definition(&position, &as_bits, cell).is_some() {
                    assert!(matches!(strict, Ruling::Safe(_)) && !is_lost, "{context}");
                    assert_eq!(fair, strict);
                    forced_beside_a_safe_cell += usize::from(analysis.safe().next().is_some());
                } else {
                    assert!(matches!(strict, Ruling::Mine(_)) && is_lost, "{context}");
                    assert_eq!(fair, Ruling::Stands);
                    needless += 1;
                }
            }
            played.play(Move::Open(analysis.best_move().unwrap()));
        }
    }
    assert!(needless > 100 && forced_beside_a_safe_cell > 100);
}

#[test]
fn a_box_that_can_never_be_told_is_safe_to_guess() {
    let start = Cell::new(4, 5);
    let mut played = Played::start(custom(6, 5, 6).deal(841, start).unwrap(), Guesses::Strict, 841);
    for (row, col) in [(2, 1), (2, 3), (2, 5), (1, 4), (0, 3), (0, 2)] {
        played.play(Move::Open(Cell::new(row, col)));
    }
    assert!(played.analysis().safe().next().is_some(), "{}", view(&played.game));
    for cell in Size::new(2, 2).unwrap().cells() {
        let mut tried = played.clone();
        assert!(matches!(tried.play(Move::Open(cell)), Ruling::Safe(_)), "{}", view(&played.game));
        assert_ne!(tried.game.state(), State::Lost);
        let (_, verdict) = *grade(&tried.game).unwrap().last().unwrap();
        assert_eq!((verdict.forced, verdict.is_best_guess), (Some(Forced::BlindGroup), true));
    }
}

#[test]
fn after_a_strict_loss_is_undone_logic_still_wins() {
    let mut moved = 0;
    let mut avoided = 0;
    for seed in 0..300 {
        let rules = custom(9, 9, 16);
        let layout = deal_no_guess(rules, seed, rules.size().centre()).unwrap();
        let mut played = Played::start(layout, Guesses::Strict, seed);
        let cells = played.unproved(&played.analysis());
        let fatal = cells[seed as usize * 31 % cells.len()];
        let ruling = played.play(Move::Open(fatal));
        assert!(matches!(ruling, Ruling::Mine(_)));
        assert_eq!(played.game.state(), State::Lost);
        moved += usize::from(ruling.layout().is_some());

        let at_the_loss = played.game.layout().cloned();
        assert_eq!(played.play(Move::Undo), Ruling::Stands);
        assert_eq!(played.game.layout().cloned(), at_the_loss);
        while played.game.state() == State::Playing {
            let best = played.analysis().best_move().unwrap();
            let cell = avoid_shown_mine(&played.game, best);
            assert!(cell == best || !Guesses::Strict.makes_safe(&played.game, best));
            avoided += usize::from(cell != best);
            played.play(Move::Open(cell));
        }
        assert_eq!(played.game.state(), State::Won, "seed {seed}");
        played.check_replay();
    }
    assert!(moved > 200 && avoided > 0, "{moved}, {avoided}");
}

#[test]
fn any_moves_with_undos_among_them_replay_on_the_last_layout() {
    let mut moved_after_an_undo = 0;
    for seed in 0..200 {
        let rules = custom(8, 7, 14);
        let layout = rules.deal(seed, Cell::new(0, 0)).unwrap();
        let mut played = Played::start(layout, Guesses::ALL[1 + seed as usize % 2], seed);
        let mut random = Random::new(seed);
        let mut has_undone = false;
        for _ in 0..40 {
            let cell = rules.size().cell(random.below(rules.size().area()));
            let action = match random.below(8) {
                _ if played.game.state().is_over() => Move::Undo,
                _ if played.game.state() == State::Ready => Move::Open(Cell::new(0, 0)),
                0 => Move::Undo,
                1 => Move::Mark(cell, Mark::Flag),
                2 | 3 => Move::Chord(cell),
                4 | 5 => Move::Open(played.analysis().safe().next().unwrap_or(cell)),
                _ => Move::Open(cell),
            };
            has_undone |= action == Move::Undo;
            let has_moved = played.play(action).layout().is_some();
            moved_after_an_undo += usize::from(has_moved && has_undone);
        }
        played.check_replay();
    }
    assert!(moved_after_an_undo > 200, "{moved_after_an_undo}");
}

#[test]
fn a_guess_that_was_undone_keeps_its_outcome() {
    let mut played = Played::on("..* ...", Guesses::Fair);
    assert!(matches!(played.open(0, 2), Ruling::Safe(Some(_))));
    played.play(Move::Undo);
    assert_eq!(played.open(0, 2), Ruling::Stands);
    assert_eq!(played.game.state(), State::Won);
    played.play(Move::Undo);
    assert_eq!(played.open(1, 2), Ruling::Stands);
    assert_eq!(played.game.state(), State::Lost);
}

#[test]
fn a_forced_chord_is_one_guess_and_all_its_cells_are_safe() {
    let mut played = Played::on(".*.. ...* .*..", Guesses::Fair);
    played.flag(1, 1);
    assert!(matches!(played.play(Move::Chord(Cell::new(0, 0))), Ruling::Safe(Some(_))));
    assert_eq!(played.game.state(), State::Playing);
    assert_eq!(played.game.opened(), 3);
    assert!(played.game.layout().unwrap().is_mine(Cell::new(1, 1)));
}

#[test]
fn a_needless_chord_hits_a_mine_even_if_its_flag_was_right() {
    // The 1 counts the only mine, so the last column is safe.
    let mut played = Played::on(".*. ...", Guesses::Strict);
    played.flag(0, 1);
    assert!(matches!(played.play(Move::Chord(Cell::new(0, 0))), Ruling::Mine(Some(_))));
    assert_eq!(played.game.state(), State::Lost);
}

#[test]
fn a_chord_that_must_hit_a_mine_is_no_guess() {
    for guesses in Guesses::ALL {
        let mut played = Played::on("...* .*.. ...*", guesses);
        played.guesses = Guesses::Luck;
        played.open(0, 1);
        played.guesses = guesses;
        // The mine is in the corner's cells, whichever it is, and the flag is outside them.
        played.flag(0, 2);
        assert_eq!(played.play(Move::Chord(Cell::new(0, 1))), Ruling::Stands);
        assert_eq!(played.game.state(), State::Lost);
    }
}

#[test]
fn under_luck_the_mines_never_move() {
    let mut played = Played::on("..* ...", Guesses::Luck);
    assert_eq!(played.open(0, 2), Ruling::Stands);
    assert_eq!(played.game.state(), State::Lost);
}

#[test]
fn the_same_seed_and_moves_give_the_same_fair_game() {
    let rules = custom(12, 12, 50);
    let last_layout = |seed| {
        let mut played =
            Played::start(rules.deal(0, Cell::new(0, 0)).unwrap(), Guesses::Fair, seed);
        played.finish_by_logic(&mut Random::new(0));
        played.game.layout().cloned()
    };
    assert_eq!(last_layout(1), last_layout(1));
    assert_ne!(last_layout(1), last_layout(2));
}

#[test]
fn a_guess_past_the_solvers_limits_is_luck_and_says_so() {
    let layout = custom(257, 9, 900).deal(0, Cell::new(0, 0)).unwrap();
    assert_eq!(Played::start(layout, Guesses::Fair, 0).open(8, 200), Ruling::OutOfBudget);

    // Numbers on every other row and column link the whole board into one region.
    let rules = custom(60, 60, 1200);
    let mut played = Played::start(rules.deal(0, Cell::new(0, 0)).unwrap(), Guesses::Luck, 0);
    let layout = played.game.layout().unwrap().clone();
    for cell in rules.size().cells() {
        if cell.row() % 2 == 0 && cell.col() % 2 == 0 && !layout.is_mine(cell) {
            played.game.apply(Move::Open(cell), 0).unwrap();
        }
    }
    let cells = played.unproved(&played.analysis());
    let guess = Move::Open(cells[cells.len() / 2]);
    assert_eq!(Guesses::Strict.rule_on(&played.game, guess, 0), Ruling::OutOfBudget);
}

#[test]
fn mines_move_only_where_the_player_has_never_looked() {
    let with_start = |picture| layout(picture).with_start(Cell::new(0, 0)).unwrap();
    let mut played = Played::on("..*.... ......*", Guesses::Luck);
    played.open(0, 5);
    played.play(Move::Undo);
    let mut game = played.game;
    for wrong in [
        with_start("......* ......*"),
        with_start("..**... ......."),
        with_start("..**... ......*"),
        with_start("..*..... ......*."),
        layout("..*.... ......*"),
    ] {
        assert_eq!(game.move_mines(wrong), Err(Error::WrongLayout));
    }
    let right = with_start("....*.. ..*....");
    assert_eq!(game.move_mines(right.clone()), Ok(()));
    assert_eq!(game.layout(), Some(&right));
    assert_eq!(Game::new(right.rules()).move_mines(right), Err(Error::NoLayout));
}
