//! The game's name in large letters, over a scrap of a board.

use minesweeper::solver::Technique;
use ratatui::layout::{Constraint, Rect};

use super::preview;
use crate::settings::{Charset, Role};
use crate::ui::framework::Canvas;
use crate::ui::widgets::paragraph;

/// The two halves of the name take a colour each.
const LETTERS: [(&str, &str); 3] = [
    ("█▄ ▄█ ▀█▀ █▄ █ █▀▀ ", "█▀▀ █   █ █▀▀ █▀▀ █▀█ █▀▀ █▀█"),
    ("█ ▀ █  █  █ ▀█ █▀  ", "▀▀█ █▄▀▄█ █▀  █▀  █▀▀ █▀  █▀▄"),
    ("▀   ▀ ▀▀▀ ▀  ▀ ▀▀▀ ", "▀▀▀ ▀   ▀ ▀▀▀ ▀▀▀ ▀   ▀▀▀ ▀ ▀"),
];
const WIDTH: u16 = 48;
const HEIGHT: u16 = 22;

pub fn draw(canvas: &mut Canvas, area: Rect) {
    let mut rest = area.centered_vertically(Constraint::Length(HEIGHT));
    if area.width >= WIDTH && canvas.theme.charset != Charset::Ascii {
        for (row, (mine, sweeper)) in LETTERS.into_iter().enumerate() {
            let line = canvas.span(Role::Three, mine) + canvas.span(Role::One, sweeper);
            canvas.line(rest, row, line.centered());
        }
        rest = paragraph::below(rest, LETTERS.len());
    }
    preview::draw_technique(canvas, rest, Technique::OneTwoTwoOne);
}
