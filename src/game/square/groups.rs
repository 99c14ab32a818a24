//! Counting the groups of cells that are linked through the eight directions.

use std::ops::Range;

/// Counts groups a row at a time, by union-find on runs of cells. It keeps only two rows of runs,
/// since the largest board has no room for a second grid.
#[derive(Default)]
pub(crate) struct RunGroups {
    runs: Vec<Run>,
    /// The groups, other than excluded ones, that ended above the last row.
    ended: usize,
}

struct Run {
    cols: Range<usize>,
    /// A later run of the same group, or this run itself if it is the group's root.
    parent: usize,
    /// For a root, whether the group is left out of the count.
    excluded: bool,
}

impl RunGroups {
    /// Adds the next row. A group is not counted if `excludes` holds for any of its runs.
    pub fn add_row<T: Copy>(
        &mut self,
        row: &[T],
        is_member: impl Fn(T) -> bool,
        excludes: impl Fn(Range<usize>) -> bool,
    ) {
        let runs_above = self.runs.len();
        let mut first_near = 0;
        let mut end = 0;
        while let Some(gap) = row[end..].iter().position(|&value| is_member(value)) {
            let start = end + gap;
            end = start + row[start..].iter().take_while(|&&value| is_member(value)).count();
            let id = self.runs.len();
            self.runs.push(Run { cols: start..end, parent: id, excluded: excludes(start..end) });
            while first_near < runs_above && self.runs[first_near].cols.end < start {
                first_near += 1;
            }
            for above in first_near..runs_above {
                if self.runs[above].cols.start > end {
                    break;
                }
                let root = self.root(above);
                self.runs[root].parent = id;
                self.runs[id].excluded |= self.runs[root].excluded;
            }
        }
        // A group that goes on has its root in the new row, so the row above can be dropped.
        self.ended += self.counted_roots(runs_above);
        self.runs.drain(..runs_above);
        for run in &mut self.runs {
            run.parent -= runs_above;
        }
    }

    /// The number of groups that are not excluded.
    pub fn count(&self) -> usize {
        self.ended + self.counted_roots(self.runs.len())
    }

    fn counted_roots(&self, first_runs: usize) -> usize {
        let runs = self.runs[..first_runs].iter().enumerate();
        runs.filter(|&(id, run)| run.parent == id && !run.excluded).count()
    }

    fn root(&mut self, mut id: usize) -> usize {
        while self.runs[id].parent != id {
            let grandparent = self.runs[self.runs[id].parent].parent;
            self.runs[id].parent = grandparent;
            id = grandparent;
        }
        id
    }
}
