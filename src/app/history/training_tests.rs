//! What the history keeps of training, and what it says of how far a player has come.

use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;
use tempfile::TempDir;

use super::History;
use super::tests::{VERSION_2, Window, folder_with, history_in};
use crate::cancel::Cancel;
use crate::session::tests::at;
use crate::session::{BoardKind, GameRequest, Setup};
use crate::trainer::{Drill, Experience, PuzzleOutcome, RatedPuzzle, TrainingResult};

fn train(history: &mut History, result: TrainingResult) {
    history.queue_training(result);
    history.write().unwrap();
}

#[test]
fn practice_from_two_copies_adds_up() {
    let folder = TempDir::new().unwrap();
    for outcome in [PuzzleOutcome::Solved, PuzzleOutcome::Missed] {
        let result = TrainingResult::Puzzle(RatedPuzzle {
            technique: Technique::Hole,
            rating: 1200,
            outcome,
            at: at(0).timestamp,
        });
        train(&mut history_in(&folder), result);
    }
    let skills = history_in(&folder).training_record().unwrap().skills;
    assert_eq!([skills.overall.solved, skills.techniques[&Technique::Hole].missed], [1, 1]);
}

#[test]
fn a_missed_drill_waits_only_once_it_is_due() {
    let folder = TempDir::new().unwrap();
    let mut history = history_in(&folder);
    let puzzle = Puzzle::generate(Technique::MineCount, 1);
    let missed = Box::new(Drill::untried(puzzle.clone()));
    train(
        &mut history,
        TrainingResult::Drill { drill: missed, is_solved: false, at: at(0).timestamp },
    );
    let mut waiting =
        |ms| history.drill_sources().unwrap().waiting(at(ms).timestamp, &Cancel::default());
    assert_eq!(waiting(0), []);
    assert_eq!(waiting(3_600_000)[0].puzzle.rows(), puzzle.rows());
}

#[test]
fn two_wins_end_the_offer_of_lessons_and_five_bring_the_figures() {
    let folder = TempDir::new().unwrap();
    let after_a_game = |is_won| {
        let beginner = GameRequest::Exactly(Setup::fresh(BoardKind::default(), None));
        Window::launch(&folder, &beginner).open_first().finish(is_won).history.experience()
    };
    assert_eq!(after_a_game(false), Ok(Experience { has_played: true, ..Experience::NONE }));
    for wins in 1..=5 {
        let expected = Experience {
            is_newcomer: wins < 2,
            has_use_for_figures: wins == 5,
            ..Experience::FULL
        };
        assert_eq!(after_a_game(true), Ok(expected));
    }
}

#[test]
fn one_win_on_expert_brings_the_figures() {
    let folder = TempDir::new().unwrap();
    let experience = Window::bare(&folder).open_first().finish(true).history.experience();
    assert!(experience.unwrap().has_use_for_figures);
}

#[test]
fn a_history_of_version_2_gives_its_training_back() {
    let folder = folder_with(VERSION_2);
    let mut history = history_in(&folder);
    let record = history.training_record().unwrap();
    assert_eq!((record.finished_lessons(), record.best_rush()), (1, Some(0)));
    assert_eq!(
        [record.skills.overall.rating(), record.skills.techniques[&Technique::OneTwo].rating()],
        [733; 2]
    );
    let drills = history.drill_sources().unwrap().waiting(jiff::Timestamp::MAX, &Cancel::default());
    assert_eq!((drills[0].puzzle.rows()[3].as_str(), drills[0].schedule.tries), ("121212HHH", 1));
}
