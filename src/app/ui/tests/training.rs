use crossterm::event::{MouseButton, MouseEventKind};
use minesweeper::generate::Puzzle;
use minesweeper::{Cell, Move};

use super::rig::{Rig, plain_settings};
use crate::session::tests::{SMALL, expert};
use crate::trainer::{Exercise, course};

/// The puzzle on the screen, read as a player reads it.
pub fn puzzle_shown(rig: &mut Rig) -> Puzzle {
    let board = rig.see("to mark").board().replace(['#', '%'], "H").replace('.', "-");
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
            if rig.shows("to mark") {
                rig.click_cell(button, cell);
            }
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
                rig.press("t").wait(|rig| !rig.shows("t hint"));
                while !rig.shows("t hint") && !rig.shows("Cleared!") {
                    rig.press("t");
                }
            }
            rig.press("space").see("can win a whole");
        }
    }
}

#[test]
fn the_whole_course_can_be_finished_and_is_remembered() {
    let mut rig = Rig::newcomer(expert());
    rig.see("Press / for lessons").press("/ space");
    for (index, lesson) in course().iter().enumerate() {
        rig.see(&format!("Lesson {}:", index + 1)).wait(|rig| !rig.app().is_busy());
        for exercise in &lesson.exercises {
            do_exercise(&mut rig, exercise);
        }
        rig.see("Not one slip").see(&format!("{} of {} lessons", index + 1, course().len()));
        assert_eq!(rig.shows("=_"), index + 1 < course().len(), "{}", rig.text());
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
    miss(rig.see("Your overall rating:").see("(+").press("space"));
    rig.see("Wrong. The numbers prove").see("(-").press("space").see("\":");
    rig.press("esc").wait(|rig| rig.shows("rating") && !rig.shows("rating 800"));
}

#[test]
fn a_loss_is_drilled_with_one_key_and_counted_in_the_menu_until_it_is_tried() {
    let mut rig = Rig::after_a_loss();
    rig.press("esc").see("1 mistake").press("esc z").see("Mistake 1 of 1");
    rig.see("This game, move 2.");
    assert!(!rig.shows("opened") && !rig.board().contains('o'), "{}", rig.text());
    miss(&mut rig);
    rig.see("you opened the cell marked o, which the numbers prove to be a mine");
    assert!(rig.board().contains('o'), "{}", rig.text());
    rig.see("will come back").press("n r").see("0 of 1 solved").press("esc esc f3").see("0 due");
}

#[test]
fn a_rush_ends_with_its_score_and_its_missed_puzzles() {
    let mut rig = Rig::on(SMALL);
    solve(rig.press("f3").click_on("Rush").press("space").see("3:00"));
    miss(rig.see("Score 1").tick_after(1));
    rig.see("ten seconds off")
        .tick_after(4)
        .tick_after(171)
        .see("That is your best")
        .see("Score: 1. Missed: 1.");
    rig.press("esc").see("best 1");
}

#[test]
fn training_leaves_the_game_in_play_and_its_standing_alone() {
    let mut rig = Rig::new(expert(), plain_settings());
    let board = rig.press("space").board();
    rig.press("f3").click_on("Rated puzzles").see("to mark").press("t t r f5 u o R");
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

#[test]
fn a_puzzle_has_a_nudge_before_its_answer_and_the_daily_one_shows_in_the_menu() {
    let mut rig = Rig::on(SMALL);
    rig.press("esc")
        .click_on("Daily challenges")
        .click_on("Daily puzzle")
        .see("to mark")
        .press("t")
        .see("Hint:")
        .see("to mark");
    solve(&mut rig);
    rig.see("Solved!").press("space").see("Daily puzzle solved");
    rig.press("i left left").see("Daily puzzles solved: 1");
}

#[test]
fn the_analysis_board_is_an_aid_and_follows_suppositions() {
    let mut rig = Rig::new(expert(), plain_settings());
    rig.press("space f4").see("Press again").press("f4").see("Analysis board");
    rig.see("The ticked cells are safe").press("esc").see("Practice").press("f4");
    let pasted = crossterm::event::Event::Paste("4x2x2\rHHHH\r11HH\r".into());
    rig.see("Analysis board").input_after(0, pasted).see("Mines left: 2");
    rig.press("home pageup (").see("cells with a ? follow").press("right (").see("No layout fits");
    rig.press("t").see("which is too many").press("u u down 3").see("No layout fits");
}

#[test]
fn pencil_marks_are_no_aid() {
    let mut rig = Rig::new(expert(), plain_settings());
    rig.press("space home pageup ( right )");
    assert!(rig.board().starts_with("x~#") && !rig.shows("Practice"), "{}", rig.text());
    assert!(rig.press("\\").board().starts_with("###"));
}

#[test]
fn a_puzzle_takes_pencil_marks_and_lights_the_cells_of_a_number() {
    let mut rig = Rig::on(SMALL);
    rig.press("f3").click_on("Rated puzzles").see("to mark");
    let size = puzzle_shown(&mut rig).size();
    let lights = |cell| {
        let (column, row) = rig.place(cell);
        rig.mouse(MouseEventKind::Moved, column, row).board().contains('%')
    };
    assert!(size.cells().any(lights));
    rig.press("n ( n )").see("to mark");
    assert!(rig.board().contains('x') && rig.board().contains('~'), "{}", rig.text());
    assert!(!rig.press("\\").board().contains(['x', '~']));
}

#[test]
fn a_puzzle_that_is_left_comes_back_with_its_marks_and_its_nudge_until_it_is_answered() {
    for (entrance, row) in [("f3", "Rated puzzles"), ("esc down down down space", "Daily puzzle")] {
        let mut rig = Rig::on(SMALL);
        // Each launch of a rig has the same seed, so the puzzle that is left must not be its first.
        miss(rig.press("f3").click_on("Rated puzzles"));
        rig.press("esc esc").press(entrance).click_on(row);
        let puzzle = puzzle_shown(&mut rig);
        if !rig.shows("1 to mark") && !rig.shows("1 or more to mark") {
            match puzzle.safe().first() {
                Some(&safe) => rig.click_cell(MouseButton::Left, safe),
                None => rig.click_cell(MouseButton::Right, puzzle.mined()[0]),
            };
        }
        let left = rig.press("t").see("Hint:").board();
        rig.press("esc space").see("Hint:").see_board(&left);
        rig = rig.relaunched();
        rig.press(entrance)
            .click_on(row)
            .see("Hint:")
            .see_board(&left)
            .press("t")
            .see("f4 analyse");
        rig.press("esc space").see("to mark");
        assert!(!rig.shows("Hint:"));
    }
}

#[test]
fn a_lesson_that_is_left_comes_back_at_its_move_with_its_slips() {
    let mut rig = Rig::on(SMALL);
    rig.press("/ space space")
        .see("The highlighted 1")
        .click_cell(MouseButton::Left, Cell::new(3, 2));
    rig.see("That is a mine").click_cell(MouseButton::Right, Cell::new(3, 2));
    let left = rig.board();
    rig = rig.relaunched();
    rig.press("/ space").see_board(&left);
    let Exercise::Moves { tasks, .. } = &course()[0].exercises[0] else {
        panic!("the course has changed")
    };
    for answer in tasks[2..].iter().map(|task| task.answers()[0]) {
        let button =
            if matches!(answer, Move::Mark(..)) { MouseButton::Right } else { MouseButton::Left };
        rig.click_cell(button, answer.cell().unwrap());
    }
    rig.click_on("space next").see("One slip").press("r").see_board("##### ##### ##### #####");
}

#[test]
fn a_rush_that_is_left_is_scored() {
    let mut rig = Rig::on(SMALL);
    solve(rig.press("f3").click_on("Rush").press("space").see("3:00"));
    rig.see("Score 1")
        .tick_after(1)
        .press("esc")
        .see("Score: 1. Missed: 0.")
        .press("esc")
        .see("best 1");
}

#[test]
fn the_analysis_board_keeps_suppositions_by_position_and_what_was_typed() {
    let mut rig = Rig::after_a_loss();
    rig.press("f4 right (").see("No layout").press("esc");
    rig.press("f3")
        .click_on("Set up a position")
        .see("Type a digit")
        .press("3")
        .wait(|rig| rig.board().contains('3') && !rig.app().is_busy());
    rig = rig.relaunched();
    rig.press("space home pageup space f4").see("as you left it").see("No layout");
    rig.press("u").see("The ticked cells").press("esc f3").click_on("Set up a position");
    rig.see("as you left it").wait(|rig| rig.board().contains('3')).press("r").see("Type a digit");
}
