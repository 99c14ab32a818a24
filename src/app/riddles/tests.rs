use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::civil::date;
use minesweeper::Cell;
use minesweeper::riddle::Riddle;

use super::solving::KeptRiddle;
use super::*;
use crate::cancel::Cancel;
use crate::proof::Claim;

/// The left 1 proves the third cell of the top row safe, and then the rest follows.
pub const TINY: &str = "Name: Tiny\nBoard:\n*..*\n..?.\nOpen: 2,1 2,2 2,4\n";

fn tiny() -> Solving {
    Solving::new(Arc::new(Riddle::read(TINY.as_bytes()).unwrap()), KeptRiddle::default())
}

fn run(index: usize, record: RiddleRecord) -> RiddleRun {
    let choice = RiddleChoice::Campaign(index);
    RiddleRun::new(choice.clone(), choice.make(&Cancel::default()).unwrap(), record)
}

/// Makes each move of the proof as a player's claim, so that each is judged.
fn solve(run: &mut RiddleRun) {
    for (cell, is_mine) in run.solving.riddle().proof().iter().flat_map(|link| link.proved()) {
        let ruling = run.solving.judge(cell, Claim::from_is_mine(is_mine));
        assert!(run.solving.take(ruling).is_none());
    }
    assert!(run.take_result().is_some());
}

/// A record in which these riddles of the campaign are solved.
pub fn having_solved(indices: impl IntoIterator<Item = usize>) -> RiddleRecord {
    let entry = RiddleEntry {
        series: Series::Campaign,
        outcome: RiddleOutcome::Solved,
        ..RiddleEntry::default()
    };
    RiddleRecord(
        indices
            .into_iter()
            .map(|index| (campaign().riddles[index].identity.clone(), entry.clone()))
            .collect(),
    )
}

#[test]
fn the_whole_campaign_can_be_played_perfectly_in_order() {
    let mut record = RiddleRecord::default();
    let mut milestones = Vec::new();
    for index in 0..campaign().riddles.len() {
        assert_eq!(record.next(), Some(index));
        let mut run = run(index, record);
        solve(&mut run);
        assert_eq!(run.record.outcome_at(index), RiddleOutcome::Perfect);
        milestones.extend(run.milestone);
        record = run.record;
    }
    assert_eq!(record.next(), None);
    assert_eq!(
        milestones[..2],
        [Milestone::Opened { chapter: 1 }, Milestone::Finished { chapter: 0 }]
    );
    assert_eq!(milestones.len(), 2 * campaign().chapters.len() - 1);
}

#[test]
fn the_campaign_grows_harder_and_each_chapter_goes_from_a_tiny_riddle_to_a_boss() {
    let riddles = &campaign().riddles;
    assert!(riddles.len() >= 100 && campaign().chapters.len() >= 10);
    assert_eq!(
        BTreeSet::from_iter(riddles.iter().map(|riddle| &riddle.identity)).len(),
        riddles.len()
    );
    let weights = Vec::from_iter(riddles.iter().map(|entry| entry.riddle.rounds().weight()));
    let quarter = weights.len() / 4;
    assert!(
        weights[3 * quarter..].iter().sum::<usize>() > 2 * weights[..quarter].iter().sum::<usize>()
    );
    for chapter in &campaign().chapters {
        let rounds = |index: usize| riddles[index].riddle.rounds();
        let hardest =
            chapter.riddles.clone().max_by_key(|&index| (weights[index], rounds(index).easy));
        assert_eq!(hardest, chapter.riddles.clone().last(), "{}", chapter.name);
        assert!(riddles[chapter.riddles.start].riddle.size().area() <= 25, "{}", chapter.name);
        let mops_up = |index| rounds(index).past_easy() > 0 && rounds(index).longest_easy_run > 6;
        assert!(!chapter.riddles.clone().any(mops_up), "{}", chapter.name);
    }
}

#[test]
fn most_of_a_chapter_opens_the_next_and_a_played_chapter_stays_open() {
    assert_eq!(having_solved(0..5).open_chapters(), 1);
    let record = having_solved([0, 1, 3, 4, 5, 8]);
    assert_eq!((record.open_chapters(), record.next()), (2, Some(9)));
    assert_eq!(having_solved([30]).open_chapters(), 4);
    assert_eq!(having_solved([1, 8]).next(), Some(0));
}

#[test]
fn a_lucky_move_is_a_slip_and_is_not_made() {
    let mut solving = tiny();
    for (cell, claim) in [(Cell::new(0, 1), Claim::Safe), (Cell::new(0, 0), Claim::Mine)] {
        let slip = solving.take(solving.judge(cell, claim)).unwrap();
        assert!(solving.is_covered(cell));
        assert_eq!(slip.layout, [Cell::new(0, 1), Cell::new(0, 3)]);
    }
    assert_eq!(solving.kept.slips, 2);
    assert!(solving.take(solving.judge(Cell::new(0, 2), Claim::Safe)).is_none());
    assert!(!solving.is_covered(Cell::new(0, 2)));
    assert!(solving.undo() && solving.is_covered(Cell::new(0, 2)) && !solving.undo());
    assert_eq!(solving.kept.slips, 2);
}

#[test]
fn a_worse_try_never_takes_a_perfect_away() {
    let mut run = run(0, RiddleRecord::default());
    solve(&mut run);
    run.solving.restart();
    run.solving.kept.hints += 1;
    solve(&mut run);
    assert_eq!(
        (run.outcome(), run.record.outcome_at(0)),
        (RiddleOutcome::Solved, RiddleOutcome::Perfect)
    );
    assert_eq!(run.milestone, None);
}

#[test]
fn an_endless_riddle_that_was_left_comes_back_and_a_solved_one_does_not() {
    let begin = |record: RiddleRecord, seed| {
        let choice = RiddleChoice::endless(&record, seed);
        RiddleRun::new(choice.clone(), choice.make(&Cancel::default()).unwrap(), record)
    };
    let mut first = begin(RiddleRecord::default(), 0);
    first.solving.kept.slips = 1;
    first.take_result();
    let mut again = begin(first.record, 6);
    assert_eq!(
        (again.solving.riddle().identity(), again.solving.kept.slips),
        (first.solving.riddle().identity(), 1)
    );
    solve(&mut again);
    assert_eq!(again.record.solved_in_series(Series::Endless), 1);
    assert_ne!(
        begin(again.record, 6).solving.riddle().identity(),
        first.solving.riddle().identity()
    );
}

/// Players compare their dailies, so a failure is never mended by editing the identities.
#[test]
fn the_daily_riddle_grows_harder_through_the_week_and_is_forever() {
    let week = (4..11)
        .map(|day| RiddleChoice::Daily(date(2027, 1, day)).make(&Cancel::default()).unwrap());
    let (weights, identities): (Vec<_>, Vec<_>) =
        week.map(|riddle| (riddle.rounds().weight(), riddle.identity()[..6].to_owned())).unzip();
    assert!(weights.is_sorted_by(|one, next| one < next), "{weights:?}");
    assert_eq!(identities.join(" "), "8722d5 5d9fda 2999bc d5d920 e838f9 028fe2 e5d264");
}
