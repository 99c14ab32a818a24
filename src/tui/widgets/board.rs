//! The board. Its cost is that of the cells in view, whatever the size of the rest.

use std::time::Instant;

use minesweeper::solver::Analysis;
use minesweeper::{Cell, Game, Mark, Pressed, State, Tile};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use ratatui::widgets::Widget;

use super::large_marks::{self, Bitmap};
use crate::settings::theme::{Glyph, Role, Theme};
use crate::tui::canvas::Canvas;
use crate::tui::geometry::Geometry;
use crate::tui::wave::Wave;

/// A cell that the solver points at, and the glyph that replaces its own, if any.
pub type Highlight = (Cell, Role, Option<Glyph>);

pub struct Board<'a> {
    pub game: &'a Game,
    pub theme: &'a Theme,
    pub geometry: Geometry,
    pub view: Cell,
    pub cursor: Option<Cell>,
    pub pressed: Option<(Cell, Pressed)>,
    pub shows_mines: bool,
    pub dims_finished: bool,
    pub highlights: Vec<Highlight>,
    pub odds: Option<&'a Analysis>,
    pub wave: Option<(&'a Wave, Instant)>,
}

#[derive(Clone, Copy)]
enum Content {
    Glyph(Glyph),
    Number(u8),
    /// A chance of a mine that is neither 0 nor 1.
    Odds(f64),
}

/// Whether a cell touches no open cell.
pub fn is_far(game: &Game, cell: Cell) -> bool {
    game.size().neighbours(cell).all(|near| matches!(game.tile(near), Tile::Covered(_)))
}

impl Board<'_> {
    /// What a cell holds, the role of its ground, and the role laid over that.
    fn look(&self, cell: Cell) -> (Content, Role, Option<Role>) {
        let (game, state) = (self.game, self.game.state());
        let is_checked = self.geometry.scale == 1 && (cell.row() + cell.col()) % 2 == 1;
        let covered = if is_checked { Role::CoveredAlt } else { Role::Covered };
        let is_mine = || game.layout().is_some_and(|layout| layout.is_mine(cell));
        let is_pressed = || {
            self.pressed.is_some_and(|(at, what)| {
                at.distance_squared(cell) <= if what == Pressed::Block { 2 } else { 0 }
            })
        };
        let odds = || self.odds.filter(|_| !state.is_over())?.odds(cell);
        let (glyph, role) = match game.tile(cell) {
            Tile::Open(0) => return (Content::Glyph(Glyph::Zero), Role::Open, None),
            Tile::Open(number) => {
                let is_dim = self.dims_finished && !state.is_over() && !game.is_unfinished(cell);
                return (
                    Content::Number(number),
                    Role::Open,
                    Some(if is_dim {
                        Role::Finished
                    } else {
                        Role::NUMBERS[usize::from(number) - 1]
                    }),
                );
            }
            Tile::Exploded => (Glyph::Mine, Role::Exploded),
            Tile::Covered(Mark::Flag) if self.shows_mines && !is_mine() => {
                (Glyph::WrongFlag, Role::WrongFlag)
            }
            Tile::Covered(mark) if mark == Mark::Flag || state == State::Won => {
                (Glyph::Flag, Role::Flag)
            }
            Tile::Covered(_) if self.shows_mines && is_mine() => (Glyph::Mine, Role::Mine),
            Tile::Covered(_) if !state.is_over() && is_pressed() => {
                let glyph = if self.theme.is_ascii { Glyph::Covered } else { Glyph::Zero };
                return (Content::Glyph(glyph), Role::Pressed, None);
            }
            Tile::Covered(_) if game.start() == Some(cell) => (Glyph::Start, Role::Safe),
            Tile::Covered(mark) => match odds() {
                Some(0.0) => (Glyph::Safe, Role::Safe),
                Some(1.0) => (Glyph::Danger, Role::Danger),
                // Small cells far from any number, which all have the same odds, would drown the rest.
                Some(odds) if self.geometry.scale > 1 || !is_far(game, cell) => {
                    return (Content::Odds(odds), covered, Some(Role::Odds));
                }
                _ if mark == Mark::Question => (Glyph::Question, Role::Question),
                _ => return (Content::Glyph(Glyph::Covered), covered, None),
            },
        };
        (Content::Glyph(glyph), covered, Some(role))
    }

    fn styled(&self, cell: Cell) -> (Content, Style) {
        let (mut content, ground, mut role) = self.look(cell);
        let mut style = self.theme.style(ground);
        if let Some((wave, _)) = self.wave.filter(|(wave, now)| wave.covers(cell, *now)) {
            style = style.patch(self.theme.style(wave.role));
        }
        if let Some(&(_, highlight, glyph)) =
            self.highlights.iter().find(|highlight| highlight.0 == cell)
        {
            (content, role) = (glyph.map_or(content, Content::Glyph), Some(highlight));
        }
        // A dim ground lets marks stand out, so they and the cursor are not dimmed with it.
        if role.is_some() || self.cursor == Some(cell) {
            style = style.not_dim();
        }
        style = role.map_or(style, |role| style.patch(self.theme.style(role)));
        // The cursor gives way to a pressed cell and to the fatal mine, which say where it is.
        if self.cursor == Some(cell) && ground != Role::Pressed && role != Some(Role::Exploded) {
            style = style.patch(self.theme.style(Role::Cursor));
        }
        (content, style)
    }

    /// The characters of the row with the mark, as wide as a tile.
    fn text(&self, content: Content, fill: char, width: usize) -> [char; 7] {
        let mut text = [fill; 7];
        let (middle, digit) = ((width - 1) / 2, |digit: u8| char::from(b'0' + digit));
        match content {
            _ if fill != ' ' => {}
            Content::Glyph(glyph) => text[middle] = self.theme.glyph(glyph),
            Content::Number(number) => text[middle] = digit(number),
            // In two columns, `.2` can be told from a number and from its neighbours without colour.
            Content::Odds(odds) if width == 2 => {
                text[..2].copy_from_slice(&['.', digit((odds * 10.0).round().min(9.0) as u8)])
            }
            Content::Odds(odds) => {
                let percent = (odds * 100.0).round().clamp(1.0, 99.0) as u8;
                let tens = if percent < 10 { ' ' } else { digit(percent / 10) };
                text[middle - 1..=middle + 1].copy_from_slice(&[tens, digit(percent % 10), '%']);
            }
        }
        text
    }

    fn bitmap(&self, content: Content) -> Option<Bitmap> {
        match content {
            _ if self.geometry.scale < 4 || !self.theme.has_tiles() => None,
            Content::Number(number) => large_marks::number(number),
            Content::Glyph(glyph) => large_marks::glyph(glyph),
            Content::Odds(_) => None,
        }
    }

    /// Larger cells end in a gap of one column and half a row.
    fn draw_cell(&self, cell: Cell, corner: Position, buffer: &mut Buffer) {
        let (scale, (content, mut style)) = (self.geometry.scale, self.styled(cell));
        // Most cells are small and empty, and need nothing more.
        if let (1, Some(ground), Content::Glyph(glyph)) = (scale, style.bg, content)
            && self.theme.glyph(glyph) == ' '
        {
            return row(buffer, corner.x, corner.y, 2)
                .iter_mut()
                .for_each(|place| (place.fg, place.bg) = (Color::Reset, ground));
        }
        let (width, height) = if scale == 1 { (2, 1) } else { (2 * scale - 1, scale - 1) };
        let fill = if scale > 1 && matches!(content, Content::Glyph(Glyph::Covered)) {
            self.theme.glyph(Glyph::Fill)
        } else {
            ' '
        };
        let (text, bitmap) = (self.text(content, fill, width.into()), self.bitmap(content));
        let mark_row = (height - u16::from(!self.theme.has_tiles())) / 2;
        // An empty tile shows nothing but its background, and sending no more keeps moves small.
        if let (Some(ground), true) = (style.bg, text == [' '; 7]) {
            style = Style::new().bg(ground).fg(Color::Reset);
        }
        for y in 0..height {
            for (x, place) in (0..).zip(row(buffer, corner.x, corner.y + y, width)) {
                let mark = match &bitmap {
                    Some(bitmap) => large_marks::at(bitmap, x, y),
                    None if y == mark_row => text[usize::from(x)],
                    None => fill,
                };
                if mark != ' ' {
                    place.set_char(mark);
                }
                place.set_style(style);
            }
        }
        if let Some(ground) = style.bg.filter(|_| scale > 1) {
            for place in row(buffer, corner.x, corner.y + height, width) {
                place.set_symbol("▀").set_fg(ground);
            }
        }
    }
}

/// As much of a stretch of a row as is on the screen.
fn row(buffer: &mut Buffer, x: u16, y: u16, width: u16) -> &mut [ratatui::buffer::Cell] {
    let [x, y, width, across] = [x, y, width, buffer.area.width].map(usize::from);
    buffer.content.get_mut(y * across + x..y * across + across.min(x + width)).unwrap_or_default()
}

impl Widget for &Board<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        self.geometry
            .cells(self.view)
            .for_each(|(cell, corner)| self.draw_cell(cell, corner, buffer));
    }
}

/// The border with its title, or the bars that show which part of the board is in view.
pub fn surround(canvas: &mut Canvas, geometry: &Geometry, game: &Game, view: Cell, title: &str) {
    if let Some(border) = geometry.border {
        canvas.border(border, title);
    }
    let board = geometry.board;
    let mut bar = |area: Rect,
                   (first, shown, all): (usize, usize, usize),
                   [track, thumb]: [&str; 2]| {
        let len = area.area() as usize;
        let thumb_len = (len * shown / all).max(1);
        let Some(start) = ((len.saturating_sub(thumb_len)) * first).checked_div(all - shown) else {
            return;
        };
        for (index, place) in area.positions().enumerate() {
            let (symbol, role) = if (start..start + thumb_len).contains(&index) {
                (thumb, Role::Accent)
            } else {
                (track, Role::Border)
            };
            canvas
                .buffer
                .cell_mut(place)
                .map(|place| place.set_symbol(symbol).set_style(canvas.theme.style(role)));
        }
    };
    bar(
        Rect::new(board.right(), board.y, 1, board.height),
        (view.row(), geometry.rows, game.size().height()),
        ["│", "┃"],
    );
    bar(
        Rect::new(board.x, board.bottom(), board.width, 1),
        (view.col(), geometry.cols, game.size().width()),
        ["─", "━"],
    );
}
