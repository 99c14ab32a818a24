use crossterm::event::MouseButton;
use minesweeper::generate::Puzzle;
use minesweeper::{Cell, Move};

use super::rig::{Rig, plain_settings};
use crate::session::tests::{SMALL, expert};
use crate::trainer::{Exercise, course};

/// The puzzle on the screen, read as a player reads it.
pub fn puzzle_shown(rig: &mut Rig) -> Puzzle {
    let board = rig.see("to mark").board().replace('#', "H").replace('.', "-");
    let text = rig.text();
    let count = text.split("Mines left: ").nth(1).and_then(|rest| rest.split(' ').next());
    Puzzle::parse(&board.split(' ').collect::<Vec<_>>(), count.map(|count| count.parse().unwrap()))
        .unwrap()
}

fn solve(rig: &mut Rig) {
    let puzzle = puzzle_shown(rig);
    mark(rig, &puzzle);
}

pub fn mark(rig: &mut Rig, puzzle: &Puzzle) {
    for (button, cells) in
        [(MouseButton::Left, puzzle.safe()), (MouseButton::Right, puzzle.mined())]
    {
        for &cell in cells {
            rig.click_cell(button, cell);
        }
    }
}

fn miss(rig: &mut Rig) {
    let puzzle = puzzle_shown(rig);
    match puzzle.safe().first() {
        Some(&safe) => rig.click_cell(MouseButton::Right, safe),
        None => rig.click_cell(MouseButton::Left, puzzle.mined()[0]),
    };
}

fn do_exercise(rig: &mut Rig, exercise: &Exercise) {
    match exercise {
        Exercise::Moves { tasks, .. } => {
            for answer in tasks.iter().map(|task| task.answers()[0]) {
                let button = if matches!(answer, Move::Mark(..)) {
                    MouseButton::Right
                } else {
                    MouseButton::Left
                };
                rig.click_cell(button, answer.cell().unwrap());
            }
            rig.click_on("space next");
        }
        Exercise::Drawing { board, mines_left, .. } => {
            mark(rig, &Exercise::drawn_puzzle(board, *mines_left));
            rig.see("Solved!").press("space");
        }
        Exercise::Puzzles { count } => {
            for _ in 0..*count {
                solve(rig);
                rig.see("Solved!").press("space");
            }
        }
        Exercise::Game { .. } => {
            rig.press("space space").wait(|rig| rig.board().contains('.'));
            while !rig.shows("Cleared!") {
                rig.press("t").wait(|rig| rig.shows("/ lesson"));
                while rig.shows("/ lesson") {
                    rig.press("t");
                }
            }
            rig.press("space").see("You won a board");
        }
    }
}

#[test]
fn the_whole_course_can_be_finished_and_is_remembered() {
    let mut rig = Rig::new(expert(), plain_settings());
    rig.see("Press / for lessons").press("/ space");
    for (index, lesson) in course().iter().enumerate() {
        rig.see(&format!("Lesson {}:", index + 1));
        for exercise in &lesson.exercises {
            do_exercise(&mut rig, exercise);
        }
        rig.press("space");
    }
    rig.see("Rated puzzles").press("f3").see(&format!("{0} of {0}", course().len()));
}

#[test]
fn a_wrong_move_in_a_lesson_changes_nothing() {
    let mut rig = Rig::on(SMALL);
    rig.press("/ space space")
        .see("The highlighted 1")
        .click_cell(MouseButton::Left, Cell::new(3, 2));
    rig.see("That is a mine").see_board("..... ...11 .112# .1###");
}

#[test]
fn a_puzzle_moves_the_rating_and_a_miss_is_explained() {
    let mut rig = Rig::on(SMALL);
    solve(rig.press("f3").click_on("Rated puzzles"));
    miss(rig.see("(+").press("space"));
    rig.see("Wrong. That cell must be").see("(-").press("space").see("\":");
    rig.press("esc").wait(|rig| rig.shows("rating") && !rig.shows("rating 800"));
}

#[test]
fn a_loss_is_drilled_with_one_key_and_counted_in_the_menu_until_it_is_tried() {
    let mut rig = Rig::after_a_loss();
    rig.press("esc").see("1 due").press("esc z").see("Mistake 1 of 1");
    miss(&mut rig);
    rig.see("will come back").press("n r").see("0 of 1 solved").press("esc esc").see("0 due");
}

#[test]
fn a_rush_ends_with_its_score_and_its_missed_puzzles() {
    let mut rig = Rig::on(SMALL);
    solve(rig.press("f3").click_on("Rush").press("space").see("3:00"));
    miss(rig.see("Score 1"));
    rig.see("ten seconds off").tick_after(171).see("Score: 1. That is your best");
    rig.press("esc").see("best 1");
}

#[test]
fn training_leaves_the_game_in_play_and_its_standing_alone() {
    let mut rig = Rig::new(expert(), plain_settings());
    let board = rig.press("space").board();
    rig.press("f3").click_on("Rated puzzles").see("to mark").press("t r f5 u o R");
    rig.press_after(600_000, "esc r esc").see_board(&board);
    assert!(!rig.shows("Practice") && rig.shows(" 0:"));
}

#[test]
fn a_rush_stands_still_while_the_process_does() {
    let mut rig = Rig::on(SMALL);
    rig.press("f3").click_on("Rush").press("space").see("3:00");
    rig.app().prepare_to_stop(rig.now());
    assert!(rig.tick_after(600).shows("3:00"));
}
