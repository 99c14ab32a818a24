//! Riddles in words.

use minesweeper::riddle::{ClueKind, Riddle, RiddleClue};

use super::comparisons::words;
use super::translate::{lookup, printable, t};
use crate::proof::{Claim, CluePlace};
use crate::riddles::{
    Hint, Milestone, RiddleChoice, RiddleOutcome, RiddleRecord, RiddleRun, Solving, campaign,
};
use crate::settings::{Action, Keymap};

pub fn chapter_name(chapter: usize) -> String {
    lookup(&format!("chapter-{}", campaign().chapters[chapter].name), Vec::new())
}

pub fn campaign_name(index: usize) -> String {
    let key = campaign().riddles[index].riddle.name().unwrap_or_default();
    lookup(&format!("named-{key}"), Vec::new())
}

/// A riddle's place in the campaign, as in `3-2`.
pub fn campaign_place(index: usize) -> String {
    let riddle = &campaign().riddles[index];
    format!("{}-{}", riddle.chapter + 1, riddle.number)
}

/// The name that a riddle goes by, on the screen and in a file.
pub fn name(choice: &RiddleChoice, riddle: &Riddle) -> String {
    match choice {
        RiddleChoice::Campaign(index) => campaign_name(*index),
        RiddleChoice::Daily(date) => {
            t!("board-dated", board = t!("riddle-daily"), date = date.to_string())
        }
        _ => riddle.name().map_or_else(|| t!("riddle-unnamed", logic = logic(riddle)), printable),
    }
}

pub fn logic(riddle: &Riddle) -> String {
    super::names::choice(riddle.rounds().logic().name())
}

pub fn heading(run: &RiddleRun) -> String {
    let name = name(&run.choice, run.solving.riddle());
    match run.choice {
        RiddleChoice::Campaign(index) => format!("{} {name}", campaign_place(index)),
        _ => name,
    }
}

/// The idea of a chapter. Line mode has no keymap, and is told its own commands.
pub fn idea(chapter: usize, keymap: Option<&Keymap>) -> String {
    let keys = [
        ("next", Action::Next, "`clues`"),
        ("mine", Action::PencilMine, "`pencil mine`"),
        ("safe", Action::PencilSafe, "`pencil safe`"),
    ];
    let key = |(name, action, command): (&'static str, Action, &str)| {
        (name, keymap.map_or(command.to_owned(), |keymap| keymap.name(action)).into())
    };
    lookup(&format!("idea-{}", campaign().chapters[chapter].name), keys.map(key).into())
}

/// The idea that a riddle teaches, if it is the first of its chapter.
pub fn lesson(choice: &RiddleChoice, keymap: Option<&Keymap>) -> Option<String> {
    let &RiddleChoice::Campaign(index) = choice else { return None };
    let riddle = &campaign().riddles[index];
    (riddle.number == 1).then(|| idea(riddle.chapter, keymap))
}

/// What a clue counts, and how many of its mines are not marked yet.
pub fn about_clue(solving: &Solving, clue: RiddleClue) -> String {
    let count = clue.mines;
    let counts = match clue.kind {
        ClueKind::Cross => t!("riddle-cross", count),
        ClueKind::Wide => t!("riddle-wide", count),
        ClueKind::Row(row) => t!("riddle-row", count, row = row + 1),
        ClueKind::Column(col) => t!("riddle-column", count, col = col + 1),
        ClueKind::Region(letter) => {
            t!("riddle-region", count, letter = letter.to_ascii_uppercase().to_string())
        }
        ClueKind::Count => t!("riddle-count", count),
        _ => t!("riddle-number", count),
    };
    let cells = solving.covered_cells(clue).len();
    t!("riddle-clue", counts, need = solving.need(clue), cells)
}

/// Where to look, which gives no cell away.
pub fn nudge(hint: &Hint) -> String {
    let clues = hint.clues();
    let count = clues.iter().filter(|&&(place, _)| place != CluePlace::Count).count();
    let look = match count {
        0 => t!("nudge-count"),
        _ if count < clues.len() => t!("riddle-nudge-count", count),
        _ => t!("riddle-nudge", count, words = words(count)),
    };
    let supposes = hint.pages.iter().any(|page| page.supposed.is_some());
    if supposes { t!("riddle-nudge-suppose", look) } else { look }
}

/// Why a move was not made.
pub fn slip(claim: Claim) -> String {
    if claim == Claim::Safe { t!("riddle-could-be-mine") } else { t!("riddle-could-be-safe") }
}

/// How a solved riddle went: a word, and then the rest.
pub fn verdict(run: &RiddleRun) -> (String, String) {
    let kept = &run.solving.kept;
    match run.outcome() {
        RiddleOutcome::Perfect => (t!("riddle-perfect"), t!("riddle-perfect-about")),
        _ => {
            (t!("puzzle-solved"), t!("riddle-solved-about", slips = kept.slips, hints = kept.hints))
        }
    }
}

pub fn milestone(milestone: Milestone) -> String {
    match milestone {
        Milestone::Opened { chapter } => t!("map-opened", name = chapter_name(chapter)),
        Milestone::Finished { chapter } => t!("map-finished", name = chapter_name(chapter)),
    }
}

pub fn outcome(outcome: RiddleOutcome) -> String {
    match outcome {
        RiddleOutcome::Unsolved => t!("menu-new"),
        RiddleOutcome::Solved => t!("menu-solved"),
        RiddleOutcome::Perfect => t!("map-perfect"),
    }
}

/// What it takes to open a chapter that is closed.
pub fn how_to_open(chapter: usize, record: &RiddleRecord) -> String {
    let before = chapter - 1;
    let count = campaign().chapters[before].enough().saturating_sub(record.solved_in(before));
    t!("map-closed", count, name = chapter_name(before))
}
