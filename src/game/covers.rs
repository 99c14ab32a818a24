//! What lies on top of each cell, and the journal that lets opened cells be covered again.

use std::ops::Range;

use super::bits::positions;
use super::moves::Mark;

/// What lies on top of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cover {
    Blank,
    Question,
    Flag,
    Open,
    /// Open, with a question mark that an undo brings back.
    OpenOverQuestion,
}

impl Cover {
    pub fn can_open(self) -> bool {
        matches!(self, Self::Blank | Self::Question)
    }

    pub fn is_open(self) -> bool {
        matches!(self, Self::Open | Self::OpenOverQuestion)
    }

    /// The mark of a cell that is not open.
    pub fn mark(self) -> Option<Mark> {
        match self {
            Self::Blank => Some(Mark::None),
            Self::Question => Some(Mark::Question),
            Self::Flag => Some(Mark::Flag),
            Self::Open | Self::OpenOverQuestion => None,
        }
    }
}

/// The journal divides the cells, in row order, into chunks of this many.
const CHUNK: usize = u64::BITS as usize;

/// The cells of one chunk that one move opened, a bit for each.
#[derive(Clone, Copy, Debug)]
struct JournalEntry {
    chunk: usize,
    opened: u64,
}

/// The length of the journal at the start of a move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Checkpoint(u32);

/// The covers of a board, by cell index.
///
/// A move adds one journal entry for each chunk in which it opens a cell. So a flood of the largest
/// board takes 4 MiB, where a list of its cells would take 64.
#[derive(Clone, Debug, Default)]
pub(super) struct Covers {
    /// The cover of each cell. The list is empty until the first move, so that an untouched game
    /// costs nothing at any size.
    cells: Vec<Cover>,
    journal: Vec<JournalEntry>,
    /// Where each chunk was last entered in the journal. An undo leaves stale values behind, so
    /// each is checked against the journal before it is used.
    latest_entry: Vec<u32>,
    /// Where the entries of the present move begin.
    move_start: usize,
    /// How many times a cell has been opened, covered or marked.
    #[cfg(test)]
    pub writes: usize,
}

impl Covers {
    /// Makes room for `area` blank cells, unless that has been done.
    pub fn allocate(&mut self, area: usize) {
        if self.cells.is_empty() {
            self.cells = vec![Cover::Blank; area];
            self.latest_entry = vec![0; area.div_ceil(CHUNK)];
        }
    }

    pub fn get(&self, index: usize) -> Cover {
        self.cells.get(index).copied().unwrap_or(Cover::Blank)
    }

    /// Every cell, once they are allocated.
    pub fn cells(&self) -> &[Cover] {
        &self.cells
    }

    pub fn set_mark(&mut self, index: usize, mark: Mark) {
        self.cells[index] = match mark {
            Mark::None => Cover::Blank,
            Mark::Flag => Cover::Flag,
            Mark::Question => Cover::Question,
        };
        self.count_writes(1);
    }

    /// Begins a move, whose cells [`roll_back`](Self::roll_back) can cover again.
    pub fn checkpoint(&mut self) -> Checkpoint {
        self.move_start = self.journal.len();
        Checkpoint(self.move_start as u32)
    }

    /// Opens a run of cells, all of which can open.
    #[inline]
    pub fn open(&mut self, run: Range<usize>) {
        self.count_writes(run.len());
        for cover in &mut self.cells[run.clone()] {
            *cover = if *cover == Cover::Question { Cover::OpenOverQuestion } else { Cover::Open };
        }
        let mut index = run.start;
        while index < run.end {
            let offset = index % CHUNK;
            let len = (CHUNK - offset).min(run.end - index);
            self.record(index / CHUNK, (u64::MAX >> (CHUNK - len)) << offset);
            index += len;
        }
    }

    #[inline]
    fn record(&mut self, chunk: usize, opened: u64) {
        let latest = self.latest_entry[chunk] as usize;
        match self.journal.get_mut(latest) {
            Some(entry) if latest >= self.move_start && entry.chunk == chunk => {
                entry.opened |= opened;
            }
            _ => {
                self.latest_entry[chunk] = self.journal.len() as u32;
                self.journal.push(JournalEntry { chunk, opened });
            }
        }
    }

    /// The indices of the cells that have opened since the checkpoint.
    pub fn opened_since(&self, checkpoint: Checkpoint) -> impl Iterator<Item = usize> {
        let entries = self.journal[checkpoint.0 as usize..].iter();
        entries.flat_map(|entry| positions(entry.opened).map(|bit| entry.chunk * CHUNK + bit))
    }

    /// Covers every cell that has opened since the checkpoint.
    pub fn roll_back(&mut self, checkpoint: Checkpoint) {
        let mut covered = 0;
        for JournalEntry { chunk, mut opened } in self.journal.drain(checkpoint.0 as usize..) {
            // Each turn covers the lowest run of set bits.
            while opened != 0 {
                let offset = opened.trailing_zeros() as usize;
                let len = (opened >> offset).trailing_ones() as usize;
                for cover in &mut self.cells[chunk * CHUNK + offset..][..len] {
                    let had_question = *cover == Cover::OpenOverQuestion;
                    *cover = if had_question { Cover::Question } else { Cover::Blank };
                }
                opened ^= (u64::MAX >> (CHUNK - len)) << offset;
                covered += len;
            }
        }
        self.count_writes(covered);
    }

    /// Tests count work, since they may not time it.
    fn count_writes(&mut self, _cells: usize) {
        #[cfg(test)]
        {
            self.writes += _cells;
        }
    }

    #[cfg(test)]
    pub fn journal_bytes(&self) -> usize {
        size_of_val(self.journal.as_slice())
    }
}
