//! Changing the mines under a game, where its player has never looked.

use super::error::Error;
use super::game::Game;
use super::layout::Layout;
use super::moves::Move;

impl Game {
    /// Replaces the layout with one on which the game so far is the very same: it has the same
    /// size, mine count and start cell, and every cell that was ever open holds what it held, even
    /// if the move that opened it was undone. Any other is [`Error::WrongLayout`].
    pub fn move_mines(&mut self, layout: Layout) -> Result<(), Error> {
        let old = self.layout().ok_or(Error::NoLayout)?;
        if layout.rules() != old.rules() || layout.start() != old.start() {
            return Err(Error::WrongLayout);
        }
        for (index, was_open) in self.ever_open().into_iter().enumerate() {
            if was_open && layout.grid()[index] != old.grid()[index] {
                return Err(Error::WrongLayout);
            }
        }
        self.layout = Some(layout);
        Ok(())
    }

    /// For each cell, row by row, whether it is open or was before an undo. A game with an undo in
    /// it is played again to find out.
    pub(crate) fn ever_open(&self) -> Vec<bool> {
        let mut was_open = vec![false; self.size().area()];
        self.note_open_cells(&mut was_open);
        let Some(last_undo) = self.steps().iter().rposition(|step| step.action == Move::Undo)
        else {
            return was_open;
        };
        let mut replay = self.rewound(0);
        let mut has_opened_more = false;
        for step in &self.steps()[..=last_undo] {
            match step.action {
                Move::Open(_) | Move::Chord(_) => has_opened_more |= step.changed,
                Move::Undo if has_opened_more => {
                    replay.note_open_cells(&mut was_open);
                    has_opened_more = false;
                }
                _ => {}
            }
            replay.repeat(step);
        }
        was_open
    }

    fn note_open_cells(&self, was_open: &mut [bool]) {
        for (was_open, cover) in was_open.iter_mut().zip(self.covers.cells()) {
            *was_open |= cover.is_open();
        }
    }
}
