//! Pencil marks: the player's own notes on covered cells, which no rule or record knows of.

use std::collections::BTreeMap;

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use minesweeper::Cell;

use crate::proof::Claim;
use crate::settings::{Action, Glyph, Role};

#[derive(Default)]
pub struct Pencil(BTreeMap<Cell, Claim>);

impl Pencil {
    pub fn toggle(&mut self, cell: Cell, claim: Claim) {
        if self.0.insert(cell, claim) == Some(claim) {
            self.0.remove(&cell);
        }
    }

    pub fn erase(&mut self) {
        self.0.clear();
    }

    pub(super) fn at(&self, cell: Cell) -> Option<(Glyph, Role)> {
        Some(match self.0.get(&cell)? {
            Claim::Mine => (Glyph::PencilMine, Role::PencilMine),
            Claim::Safe => (Glyph::PencilSafe, Role::PencilSafe),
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
