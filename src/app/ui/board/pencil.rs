//! Pencil marks: the player's own notes on covered cells, which no rule or record knows of.

use std::collections::BTreeMap;

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use minesweeper::Cell;

use crate::settings::{Action, Glyph, Role};

/// For each marked cell, whether the mark is that for a mine.
#[derive(Default)]
pub struct Pencil(BTreeMap<Cell, bool>);

impl Pencil {
    pub fn toggle(&mut self, cell: Cell, is_mine: bool) {
        if self.0.insert(cell, is_mine) == Some(is_mine) {
            self.0.remove(&cell);
        }
    }

    pub fn erase(&mut self) {
        self.0.clear();
    }

    pub(super) fn at(&self, cell: Cell) -> Option<(Glyph, Role)> {
        Some(match self.0.get(&cell)? {
            true => (Glyph::PencilMine, Role::PencilMine),
            false => (Glyph::PencilSafe, Role::PencilSafe),
        })
    }
}

/// A press with Ctrl or Alt is the pencil: the right button for a mine, and the left for safe.
pub fn pencil_action(report: MouseEvent) -> Option<Action> {
    match report.kind {
        _ if !report.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) => None,
        MouseEventKind::Down(MouseButton::Right) => Some(Action::PencilMine),
        MouseEventKind::Down(MouseButton::Left) => Some(Action::PencilSafe),
        _ => None,
    }
}
