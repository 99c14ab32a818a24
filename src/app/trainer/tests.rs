use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use minesweeper::generate::Puzzle;
use minesweeper::solver::{Analysis, Grade, Position, Technique, Verdict};
use minesweeper::{Cell, Move, State, Tile};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::*;
use crate::proof::Claim;

fn random() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(1)
}

/// The cells of a drawing that have this mark.
fn marked(board: &str, mark: &str) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (row, text) in board.lines().enumerate() {
        let marks = text.split_whitespace().enumerate();
        cells.extend(marks.filter(|&(_, found)| found == mark).map(|(col, _)| Cell::new(row, col)));
    }
    cells
}

#[test]
fn the_course_teaches_every_technique_and_proves_each_with_puzzles() {
    for &technique in Technique::ALL {
        let lesson = &course()[lesson_about(technique)];
        assert_eq!(lesson.technique(), Some(technique));
        assert!(matches!(lesson.exercises.last(), Some(Exercise::Puzzles { count: 2.. })));
    }
}

#[test]
fn each_drawing_has_the_answer_and_the_technique_that_the_solver_finds() {
    for lesson in course() {
        for exercise in &lesson.exercises {
            let Exercise::Drawing { board, mines_left, say } = exercise else { continue };
            let puzzle = Exercise::drawn_puzzle(board, *mines_left);
            assert_eq!(puzzle.safe(), marked(board, "s"), "{say}");
            assert_eq!(puzzle.mined(), marked(board, "m"), "{say}");
            assert_eq!(puzzle.technique(), lesson.technique(), "{say}");
        }
    }
}

#[test]
fn each_move_that_a_lesson_asks_for_is_proved_or_the_best_guess() {
    for exercise in course().iter().flat_map(|lesson| &lesson.exercises) {
        let Exercise::Moves { board, tasks, .. } = exercise else { continue };
        let mut demonstration = Demonstration::new(board, tasks);
        assert_eq!(demonstration.game().opened(), marked(board, ".").len(), "a cascade:\n{board}");
        while let Some(task) = demonstration.task() {
            let game = demonstration.game();
            let analysis = Analysis::of(&Position::of(game)).unwrap();
            for answer in task.answers() {
                let is_right = match answer {
                    Move::Mark(cell, _) => analysis.odds(cell) == Some(1.0),
                    _ if game.opened() == 0 => true,
                    _ => {
                        let verdict = Verdict::of(&analysis, &game.targets(answer)).unwrap();
                        let is_safest = verdict.grade == Grade::ForcedGuess
                            && verdict.risk <= verdict.least_risk + 1e-9;
                        verdict.grade == Grade::Proved || is_safest
                    }
                };
                assert!(is_right, "{}: {answer:?}", task.say);
            }
            assert!(task.look().is_none_or(|cell| matches!(game.tile(cell), Tile::Open(1..))));
            assert!(!demonstration.try_move(Move::Undo));
            assert!(demonstration.try_move(task.answers()[0]));
            assert_ne!(demonstration.game().state(), State::Lost, "{}", task.say);
        }
    }
}

#[test]
fn a_lucky_guess_is_a_miss_and_is_shown_a_layout_that_goes_the_other_way() {
    let attempt = || Attempt::new(Puzzle::parse(&["H H H", "1 1 -"], None).unwrap());
    let [left, middle, right] = [0, 1, 2].map(|col| Cell::new(0, col));
    let miss = |cell, claim| {
        let mut attempt = attempt();
        attempt.claim(cell, claim);
        let Some(PuzzleEnd::Missed(miss)) = attempt.end() else { panic!("{cell} was no miss") };
        (miss.is_disproved, miss.counterexample.clone())
    };
    assert_eq!(miss(left, Claim::Safe), (false, vec![left]));
    assert_eq!(miss(left, Claim::Mine), (false, vec![middle]));
    assert!(miss(right, Claim::Mine).0);
    let mut attempt = attempt();
    attempt.claim(Cell::new(1, 0), Claim::Mine);
    assert_eq!((attempt.left(), attempt.take_outcome()), (1, None));
    attempt.claim(right, Claim::Safe);
    assert_eq!(
        [attempt.take_outcome(), attempt.take_outcome()],
        [Some(PuzzleOutcome::Solved), None]
    );
}

#[test]
fn a_rating_finds_the_strength_of_a_player() {
    let mut skills = Skills::default();
    let mut random = random();
    for _ in 0..60 {
        let puzzle = skills.next_puzzle(None, &mut random);
        let outcome =
            if puzzle.rating() < 1300 { PuzzleOutcome::Solved } else { PuzzleOutcome::Missed };
        skills.record(RatedPuzzle::of(&puzzle, outcome, Timestamp::UNIX_EPOCH).unwrap());
    }
    assert!((1150..1450).contains(&skills.overall.rating()), "{skills:?}");
    assert_eq!(skills.overall.solved + skills.overall.missed, 60);
}

#[test]
fn a_weak_technique_comes_more_often() {
    let mut skills = Skills::default();
    skills.overall.glicko.rating = Puzzle::typical_rating(Technique::OneTwo).into();
    let share = |skills: &Skills| {
        let mut random = random();
        (0..1000).filter(|_| skills.next_technique(&mut random) == Technique::OneTwo).count()
    };
    let before = share(&skills);
    let mut weak = skills.overall;
    weak.glicko.rating -= 200.0;
    skills.techniques.insert(Technique::OneTwo, weak);
    assert!(before > 50 && 2 * share(&skills) > 3 * before);
}

#[test]
fn a_missed_drill_comes_back_at_growing_intervals_until_it_is_learnt() {
    let mut now = Timestamp::UNIX_EPOCH;
    assert_eq!(Schedule::default().after(true, now).due, None);
    let mut schedule = Schedule::default().after(false, now);
    assert_eq!(schedule.after(true, now).due, schedule.due, "it was not due yet");
    let mut waits = Vec::new();
    while let Some(due) = schedule.due {
        waits.push(due.duration_since(now));
        now = due;
        assert_eq!(schedule.after(false, now).solved, 0);
        schedule = schedule.after(true, now);
    }
    assert_eq!(waits, [10, 24 * 60, 96 * 60].map(SignedDuration::from_mins));
}

#[test]
fn a_drill_comes_back_turned_or_mirrored() {
    let puzzle = Puzzle::parse(&["H H H", "1 1 -"], None).unwrap();
    let shown = |tries| {
        Drill {
            schedule: Schedule { tries, ..Schedule::default() },
            ..Drill::untried(puzzle.clone())
        }
        .as_shown()
        .rows()
    };
    let all: std::collections::BTreeSet<_> = (0..8).map(shown).collect();
    assert_eq!((shown(0), all.len()), (puzzle.rows(), 8));
}

#[test]
fn a_rush_gets_harder_and_takes_ten_seconds_off_for_a_miss() {
    let start = Instant::now();
    let at = |seconds| start + Duration::from_secs(seconds);
    let mut rush = Rush::new(Timestamp::UNIX_EPOCH, &mut random(), &Default::default());
    rush.run_clock(true, start);
    let first = rush.puzzle(start).unwrap().clone();
    rush.answer(false, at(5));
    assert_eq!((rush.ms_left(at(5)), rush.missed()), (165_000, &[first.clone()][..]));
    for _ in 0..20 {
        rush.answer(true, at(6));
    }
    assert!(rush.puzzle(at(169)).unwrap().rating() > first.rating() + 500);
    rush.answer(true, at(170));
    assert_eq!((rush.puzzle(at(170)), rush.score().solved), (None, 20));
}

#[test]
fn a_lessons_practice_begins_bare_and_takes_nothing_from_a_later_lesson() {
    for (index, lesson) in course().iter().enumerate() {
        let Some(technique) = lesson.technique() else { continue };
        let mut run = LessonRun::new(index);
        for seed in 0..4 {
            let puzzle = run.next_puzzle().generate(seed);
            assert!(puzzle.hardest_technique() <= Some(technique), "{:?}", puzzle.rows());
            assert!(
                run.place.solved > 0 || puzzle.steps()[0].clues.len() <= 4,
                "{:?}",
                puzzle.rows()
            );
            run.place.solved = seed as usize % 2;
        }
    }
}

#[test]
fn rated_puzzles_stay_near_the_rating_and_ask_for_few_marks() {
    let mut skills = Skills::default();
    skills.overall.glicko.rating = 1530.0;
    let mut random = random();
    for _ in 0..20 {
        let puzzle = skills.next_puzzle(None, &mut random);
        assert!(puzzle.rating().abs_diff(1530) <= 100, "{}", puzzle.rating());
        assert!((1..=3).contains(&Attempt::for_the_point(puzzle).left()));
    }
}

#[test]
fn a_nudge_halves_the_credit_and_a_rating_grows_less_certain_with_time() {
    let after = |outcome, days: i64| {
        let mut skills = Skills::default();
        skills.overall.glicko.deviation = 60.0;
        skills.overall.last_played = Some(Timestamp::UNIX_EPOCH);
        let at = Timestamp::from_second(days * 86_400).unwrap();
        let [(before, after), _] =
            skills.record(RatedPuzzle { technique: Technique::Hole, rating: 800, outcome, at });
        after - before
    };
    assert_eq!(after(PuzzleOutcome::SolvedAfterNudge, 0), 0);
    assert!(after(PuzzleOutcome::Solved, 0) > 0);
    assert!(after(PuzzleOutcome::Solved, 180) > 3 * after(PuzzleOutcome::Solved, 1));
}

#[test]
fn a_puzzle_that_was_left_comes_back_with_the_same_answer_and_rating() {
    for (seed, &technique) in (0..40).zip(Technique::ALL.iter().cycle()) {
        let attempt = Attempt::for_the_point(Puzzle::generate(technique, seed));
        assert_eq!(left_off::LeftPuzzle::of(&attempt).puzzle().as_ref(), Some(attempt.puzzle()));
    }
}
