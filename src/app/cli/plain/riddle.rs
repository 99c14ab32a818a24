//! Riddles, line by line: a [`RiddleRun`] in words.

use minesweeper::Cell;
use minesweeper::riddle::{ClueKind, RiddleTile};

use super::answer::Voice;
use super::command::{Command, RiddleWish};
use crate::cancel::Cancel;
use crate::cli::table;
use crate::proof::{Claim, CluePlace};
use crate::riddles::{Hint, RiddleChoice, RiddleRecord, RiddleRun, Solving, campaign};
use crate::system;
use crate::text::{explain, riddles, speech, steps, t, training};

pub struct LineRiddle {
    pub run: RiddleRun,
    voice: Voice,
    /// The hint whose clues have been named.
    hint: Option<Hint>,
}

/// The chapters, with how far the player has come in each.
pub fn chapters(record: &RiddleRecord) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, chapter) in campaign().chapters.iter().enumerate().take(record.open_chapters()) {
        lines.push(t!("map-chapter", number = index + 1, name = riddles::chapter_name(index)));
        for riddle in chapter.riddles.clone() {
            let outcome = riddles::outcome(record.outcome_at(riddle));
            lines.push(format!(
                "  {} {}: {outcome}",
                riddles::campaign_place(riddle),
                riddles::campaign_name(riddle)
            ));
        }
    }
    lines.push(t!("line-riddles-how"));
    lines
}

/// The riddle that a player asks for, or the sentence that says why they cannot have it.
pub fn choice(wish: RiddleWish, record: &RiddleRecord) -> Result<RiddleChoice, String> {
    let endless = || RiddleChoice::endless(record, system::seed());
    Ok(match wish {
        RiddleWish::Next => record.next().map_or_else(endless, RiddleChoice::Campaign),
        RiddleWish::Campaign(index)
            if campaign().riddles[index].chapter >= record.open_chapters() =>
        {
            return Err(riddles::how_to_open(campaign().riddles[index].chapter, record));
        }
        RiddleWish::Campaign(index) => RiddleChoice::Campaign(index),
        RiddleWish::Daily => RiddleChoice::Daily(system::now().today),
        RiddleWish::Endless => endless(),
    })
}

impl LineRiddle {
    pub fn new(choice: RiddleChoice, record: RiddleRecord, voice: Voice) -> Result<Self, String> {
        let riddle = choice.make(&Cancel::default()).map_err(|error| error.to_string())?;
        Ok(Self { run: RiddleRun::new(choice, riddle, record), voice, hint: None })
    }

    pub fn introduction(&self) -> Vec<String> {
        let mut sentences = vec![riddles::heading(&self.run)];
        sentences.extend(riddles::lesson(&self.run.choice, None));
        [sentences, self.situation(), vec![t!("line-riddle-how")]].concat()
    }

    fn situation(&self) -> Vec<String> {
        let solving = &self.run.solving;
        let size = solving.riddle().size();
        if self.voice == Voice::Speech {
            let board = t!("say-board", rows = size.height(), cols = size.width());
            return [vec![board], clues(solving)].concat();
        }
        let mut bytes = Vec::new();
        table::print_grid(&mut bytes, size, 3, |cell| symbol(solving, cell)).ok();
        let mut lines = vec![String::from_utf8_lossy(&bytes).trim_end().to_owned()];
        let totals = solving.clues_in_sight().into_iter().filter(|clue| clue.at.is_none());
        let totals = totals.filter(|&clue| !solving.covered_cells(clue).is_empty());
        lines.extend(totals.map(|clue| riddles::about_clue(solving, clue)));
        lines
    }

    pub fn carry_out(&mut self, command: Command) -> Result<Vec<String>, String> {
        let solving = &mut self.run.solving;
        Ok(match command {
            Command::Help => vec![t!("line-riddle-help")],
            Command::Clues => clues(solving),
            Command::Look(cell) => vec![look(solving, cell)],
            Command::Row(row) => {
                vec![speech::row_of(solving.riddle().size(), row, |cell| what(solving, cell))]
            }
            Command::Restart | Command::Retry => {
                solving.restart();
                self.after_a_change()
            }
            Command::Next if solving.is_solved() => {
                let choice = self.run.following().ok_or_else(|| t!("line-no-next-riddle"))?;
                *self = Self::new(choice, self.run.record.clone(), self.voice)?;
                self.introduction()
            }
            _ if solving.is_solved() => vec![t!("line-riddle-next")],
            Command::Next => clues(solving),
            Command::Open(cell) | Command::Chord(cell) => self.claim(cell, Claim::Safe),
            Command::Flag(cell) => self.claim(cell, Claim::Mine),
            Command::Pencil(cell, claim) if solving.is_covered(cell) => {
                solving.kept.pencil.toggle(cell, claim);
                vec![look(solving, cell)]
            }
            Command::Pencil(..) => vec![t!("line-not-covered")],
            Command::Undo if !solving.undo() => vec![t!("nothing-to-undo")],
            Command::Undo => self.after_a_change(),
            Command::Hint | Command::Why(_) => self.hint(),
            _ => self.situation(),
        })
    }

    fn after_a_change(&mut self) -> Vec<String> {
        self.hint = None;
        self.situation()
    }

    fn claim(&mut self, cell: Cell, claim: Claim) -> Vec<String> {
        let solving = &mut self.run.solving;
        if let Some(clue) = solving.clue_at(cell) {
            if !solving.use_up(clue) {
                return vec![t!("riddle-not-alone")];
            }
        } else if !solving.is_covered(cell) {
            return vec![t!("line-not-covered")];
        } else if let Some(slip) = solving.take(solving.judge(cell, claim)) {
            let mines = slip.layout.into_iter().filter(|&cell| solving.is_covered(cell));
            return vec![t!("line-riddle-slip", places = explain::places(mines))];
        }
        if self.voice != Voice::Speech {
            return self.after_a_change();
        }
        self.hint = None;
        solving.last_turn().into_iter().map(|cell| look(solving, cell)).collect()
    }

    /// The first time it names the clues, and the second it gives the proof.
    fn hint(&mut self) -> Vec<String> {
        if let Some(hint) = &self.hint {
            return steps::by_ear(&hint.pages);
        }
        let Some(hint) = self.run.solving.find_hint() else {
            return vec![t!("analysis-no-reason")];
        };
        self.run.solving.kept.hints += 1;
        let names =
            hint.clues().into_iter().map(|(place, number)| explain::clue_by_ear(place, number));
        let clues = Vec::from_iter(names).join(&t!("list-separator"));
        self.hint = Some(hint);
        vec![t!("line-riddle-nudge", clues)]
    }

    /// What is said once the riddle is solved, and its result has been taken.
    pub fn ending(&self) -> Vec<String> {
        let (verdict, about) = riddles::verdict(&self.run);
        let mut sentences = vec![format!("{verdict} {about}")];
        sentences.extend(self.run.milestone.map(riddles::milestone));
        sentences.push(t!("line-riddle-next"));
        sentences
    }
}

/// A cell in a grid. A covered cell of a region has its letter.
fn symbol(solving: &Solving, cell: Cell) -> String {
    let riddle = solving.riddle();
    let region = String::from_iter(riddle.region(cell).map(|letter| letter.to_ascii_uppercase()));
    match (riddle.tile(cell), solving.clue_at(cell)) {
        (RiddleTile::Gap, _) => String::new(),
        _ if solving.is_covered(cell) => match solving.kept.pencil.0.get(&cell) {
            Some(Claim::Mine) => region + "x",
            Some(Claim::Safe) => region + "~",
            None => region + "*",
        },
        (RiddleTile::Mine, _) => "F".to_owned(),
        (_, None) => "-".to_owned(),
        (RiddleTile::Cross, Some(clue)) => format!("+{}+", clue.mines),
        (RiddleTile::Wide, Some(clue)) if clue.mines < 10 => format!("({})", clue.mines),
        (RiddleTile::Wide, Some(clue)) => format!("{})", clue.mines),
        (_, Some(clue)) => clue.mines.to_string(),
    }
}

/// What a cell is, in a word or two.
fn what(solving: &Solving, cell: Cell) -> String {
    match (solving.riddle().tile(cell), solving.clue_at(cell)) {
        (RiddleTile::Gap, _) => t!("say-gap"),
        _ if solving.is_covered(cell) => match solving.kept.pencil.0.get(&cell) {
            Some(&claim) => t!("say-pencilled", mine = usize::from(claim == Claim::Mine)),
            None => t!("say-covered"),
        },
        (RiddleTile::Mine, _) => t!("say-flag"),
        (_, None) => t!("say-hidden"),
        (_, Some(clue)) => match clue.kind {
            ClueKind::Cross => t!("say-cross", number = clue.mines),
            ClueKind::Wide => t!("say-wide", number = clue.mines),
            _ => clue.mines.to_string(),
        },
    }
}

/// A cell, and if it shows a clue, what that still needs and where.
fn look(solving: &Solving, cell: Cell) -> String {
    let here = t!("say-look", place = explain::place(cell), what = what(solving, cell));
    let Some(clue) = solving.clue_at(cell) else { return here };
    match solving.covered_cells(clue) {
        cells if cells.is_empty() => here,
        cells => format!(
            "{here} {}",
            t!("say-needs", need = solving.need(clue), places = explain::places(cells))
        ),
    }
}

/// Each clue that is not used up, with its covered cells. It is all that a riddle takes.
fn clues(solving: &Solving) -> Vec<String> {
    let mut sentences = Vec::new();
    for clue in solving.clues_in_sight() {
        let cells = solving.covered_cells(clue);
        if cells.is_empty() {
            continue;
        }
        let name = training::capitalised(&explain::clue_by_ear(CluePlace::of(clue), clue.mines));
        let needs = t!("say-needs", need = solving.need(clue), places = explain::places(cells));
        sentences.push(format!("{name}. {needs}"));
    }
    sentences
}
