//! Where everything goes on a screen that has a board. Drawing and hit-testing both ask here.
//!
//! The layout is arithmetic and not ratatui's `Layout`, which can share out room but cannot choose
//! among cell sizes, or give up the border and the key bar so that one more row of the board fits.
//! The size of the cells follows from the board and the window alone, so it is the same on every screen.

use minesweeper::Size;
use ratatui::layout::{Constraint, Offset, Rect};

use super::cell_shape::CellShape;

const NARROWEST_PANEL: u16 = 15;
const WIDEST_PANEL: u16 = 22;
const PANEL_ROWS: u16 = 16;
const NARROWEST_HEADER: u16 = 46;
const WIDEST_MESSAGE: u16 = 100;
/// From this width on, a board that cannot grow taller grows wider.
const WIDE_SCREEN: u16 = 100;
/// The rows of text that a game keeps under its board.
const MESSAGE_ROWS: u16 = 2;
/// Nearly every page of a proof is a heading and at most three lines of this width.
pub(super) const PAGE_WIDTH: u16 = 70;
const PAGE_ROWS: u16 = 4;
/// Lessons are taught on boards no higher than this, with so many rows of text.
const LOW_BOARD: usize = 5;
const LESSON_ROWS: u16 = 6;

/// What a screen shows beside its board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beside {
    /// A panel of figures, and a line or two.
    Figures,
    /// A few sentences.
    Text,
    /// A few sentences, and a riddle's totals in so many columns on each side and rows above.
    Totals { columns: u16, rows: u16 },
}

impl Beside {
    /// The area without the room of the totals.
    fn inside(self, area: Rect) -> Rect {
        let Self::Totals { columns, rows } = self else { return area };
        let width = area.width.saturating_sub(2 * columns);
        Rect { width, height: area.height.saturating_sub(rows), ..area }
    }

    fn is_riddle(self) -> bool {
        matches!(self, Self::Totals { .. })
    }
}

/// What a screen asks of the layout.
#[derive(Clone, Copy, Debug)]
pub struct Wishes {
    pub beside: Beside,
    /// The player's choice of cell size, if any.
    pub cell_rows: Option<u16>,
    /// The rows of a proof's page, for which there must be room even if the board then scrolls.
    pub page_rows: Option<u16>,
}

impl Wishes {
    pub const GAME: Self = Self { beside: Beside::Figures, cell_rows: None, page_rows: None };
}

/// The columns and rows of cells that a board is drawn with. Where its edges join, a ring around it
/// repeats the far side.
fn drawn_sides(size: Size) -> (u16, u16) {
    let ring = 2 * u16::from(size.shape().joins_edges());
    (size.width() as u16 + ring, size.height() as u16 + ring)
}

/// The rows that a text takes in an area, if it takes so many at the width of a page.
fn wrapped_rows(rows: u16, area: Rect) -> u16 {
    (rows * PAGE_WIDTH).div_ceil(area.width.saturating_sub(2).clamp(1, PAGE_WIDTH))
}

/// The rows of text that the size of a board's cells allows for.
fn text_rows(size: Size) -> u16 {
    if size.height() <= LOW_BOARD { LESSON_ROWS } else { PAGE_ROWS }
}

/// What surrounds the board.
#[derive(Clone, Copy)]
struct Surround {
    has_border: bool,
    /// Kept below the board for messages and the key bar.
    footer_rows: u16,
}

impl Surround {
    /// A board whose edges join has no wall around it, and a honeycomb has an outline of its own.
    fn best(size: Size, shape: CellShape, footer_rows: u16) -> Self {
        Self { has_border: !size.shape().joins_edges() && !shape.is_honeycomb(size), footer_rows }
    }

    /// The most that fits around a board. The border goes first, and then the footer row by row.
    fn choose(area: Rect, size: Size, shape: CellShape, wishes: Wishes) -> Self {
        let text_rows = match wishes.beside {
            // A short page keeps the usual rows, so that the board holds still between pages.
            _ if let Some(rows) = wishes.page_rows => rows.max(wrapped_rows(PAGE_ROWS, area)),
            Beside::Figures => MESSAGE_ROWS,
            Beside::Text | Beside::Totals { .. } => wrapped_rows(text_rows(size), area),
        };
        let most = text_rows + 1;
        let least = if wishes.page_rows.is_some() { most } else { 0 };
        let bare = |footer_rows| Self { has_border: false, footer_rows };
        // A riddle's outline is its own.
        let best = Some(Self::best(size, shape, most)).filter(|_| !wishes.beside.is_riddle());
        let mut choices = best.into_iter().chain((least..=most).rev().map(bare));
        let when_scrolling = if wishes.page_rows.is_some() {
            most.min(area.height * 2 / 3)
        } else {
            (area.height / 6).min(3)
        };
        choices
            .find(|choice| choice.fits(wishes.beside.inside(area), size, shape))
            .unwrap_or(bare(when_scrolling))
    }

    /// The columns of the border and its padding. A cell's gap serves as the padding on the right.
    fn columns(self, size: Size, shape: CellShape) -> u16 {
        self.left_columns(size, shape)
            + u16::from(self.has_border) * (1 + u16::from(!shape.is_tile()))
    }

    /// A honeycomb's left wall lies half in the column before it.
    fn left_columns(self, size: Size, shape: CellShape) -> u16 {
        if self.has_border { 2 } else { shape.is_honeycomb(size).into() }
    }

    fn rows(self) -> u16 {
        2 * u16::from(self.has_border)
    }

    fn fits_across(self, area: Rect, size: Size, shape: CellShape) -> bool {
        shape.width * drawn_sides(size).0 + shape.stagger(size) + self.columns(size, shape)
            <= area.width
    }

    fn fits(self, area: Rect, size: Size, shape: CellShape) -> bool {
        let rows = 1 + shape.height * drawn_sides(size).1 + self.rows() + self.footer_rows;
        self.fits_across(area, size, shape) && rows <= area.height
    }
}

/// Rows of text between two rows of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Parting {
    /// The rows of cells above the text.
    pub after: usize,
    pub rows: u16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub size: Size,
    pub shape: CellShape,
    pub board: Rect,
    /// The cells in view.
    pub rows: usize,
    pub cols: usize,
    pub parting: Parting,
    pub border: Option<Rect>,
    pub panel: Option<Rect>,
    pub header: Rect,
    /// The message's area reaches down over the key bar, which a long message takes the place of.
    pub message: Rect,
    pub key_bar: Rect,
    /// Room beside the board, for a message that does not fit under it. It may be the panel's.
    pub aside: Option<Rect>,
}

/// The largest cells that leave room for the text, in the border's rows if need be.
fn largest_shape(area: Rect, size: Size, beside: Beside) -> CellShape {
    let area = beside.inside(area);
    let fits = |area, shape| {
        let with_text = Surround { has_border: false, footer_rows: text_rows(size) + 1 };
        with_text.fits(area, size, shape) && Surround::best(size, shape, 0).fits(area, size, shape)
    };
    let panel = if beside.is_riddle() { 0 } else { NARROWEST_PANEL + 2 };
    let beside_panel = Rect { width: area.width.saturating_sub(panel), ..area };
    // A cell that is only wider is not worth the panel.
    let is_worth_it = |shape: CellShape| {
        fits(if shape.width > 2 * shape.height { beside_panel } else { area }, shape)
    };
    // Staggered rows need an even width.
    let may_be_wide =
        (area.width >= WIDE_SCREEN || beside.is_riddle()) && !size.shape().staggers_rows();
    let wide = Some(CellShape::WIDE).filter(|&wide| may_be_wide && is_worth_it(wide));
    CellShape::largest(size, is_worth_it).or(wide).unwrap_or(CellShape::SMALL)
}

/// How much of a board fits in some room, and whether its scroll bars do.
#[derive(Clone, Copy, Default)]
struct Fit {
    rows: u16,
    cols: u16,
    bar_columns: u16,
    bar_rows: u16,
}

impl Fit {
    fn new(room: ratatui::layout::Size, size: Size, shape: CellShape) -> Self {
        let (width, height) = drawn_sides(size);
        let room =
            ratatui::layout::Size { width: room.width.saturating_sub(shape.stagger(size)), ..room };
        // A view that goes round has no ends for a scroll bar to show.
        let has_bars = !size.shape().joins_edges();
        let mut fit = Self::default();
        // One bar may leave so little room that the other is needed too.
        for _ in 0..3 {
            fit.rows = (room.height.saturating_sub(fit.bar_rows) / shape.height).clamp(1, height);
            fit.cols = (room.width.saturating_sub(fit.bar_columns) / shape.width).clamp(1, width);
            fit.bar_columns = u16::from(has_bars && fit.rows < height && room.width > 6);
            fit.bar_rows = u16::from(has_bars && fit.cols < width && room.height > 3);
        }
        fit
    }
}

impl Geometry {
    pub fn bare(area: Rect, size: Size) -> Self {
        let (width, height) = drawn_sides(size);
        let bare = Surround { has_border: false, footer_rows: 0 };
        // The row that a header would take is spare here, unless a honeycomb's last tips need it.
        let room = Rect { height: area.height + u16::from(!size.shape().staggers_rows()), ..area };
        let shape = CellShape::largest(size, |shape| bare.fits(room, size, shape));
        let shape = shape.unwrap_or(CellShape::SMALL);
        let rows = (area.height / shape.height).clamp(1, height);
        let cols = (area.width.saturating_sub(shape.stagger(size)) / shape.width).clamp(1, width);
        let board_width = Constraint::Length(cols * shape.width + shape.stagger(size));
        let lip = u16::from(shape.is_honeycomb(size));
        let board = area.centered(board_width, Constraint::Length(rows * shape.height + lip));
        Self {
            size,
            shape,
            board: Rect { height: board.height.saturating_sub(lip), ..board },
            rows: rows.into(),
            cols: cols.into(),
            parting: Parting::default(),
            border: None,
            panel: None,
            header: Rect::ZERO,
            message: Rect::ZERO,
            key_bar: Rect::ZERO,
            aside: None,
        }
    }

    pub fn new(area: Rect, size: Size, wishes: Wishes) -> Self {
        let shape = wishes
            .cell_rows
            .map_or_else(|| largest_shape(area, size, wishes.beside), CellShape::square);
        let widest_panel = if wishes.beside == Beside::Figures { WIDEST_PANEL } else { 0 };
        let surround = Surround::choose(area, size, shape, wishes);
        let header_rows = u16::from(area.height > 1);
        let inside = wishes.beside.inside(area);
        let room_rows = inside.height.saturating_sub(header_rows + surround.footer_rows);
        let fit = Fit::new((inside.width, room_rows).into(), size, shape);
        let top_inset = u16::from(surround.has_border) + area.height - inside.height;

        // The frame is the board with its border or its scroll bars. It stands in the middle,
        // unless that would leave the panel too narrow. A border that has given its rows to a page
        // keeps its columns, so that the cells do not move sideways.
        let without_page =
            Surround::choose(area, size, shape, Wishes { page_rows: None, ..wishes });
        let sides =
            if fit.bar_columns == 0 && without_page.has_border { without_page } else { surround };
        let board_width = shape.width * fit.cols + shape.stagger(size);
        let padded_width = board_width + sides.columns(size, shape) + fit.bar_columns;
        // The border gives up its padding where only that leaves the panel a margin, as it does
        // for Expert in 80 columns.
        let is_tight = sides.has_border
            && widest_panel > 0
            && !shape.is_tile()
            && (NARROWEST_PANEL..NARROWEST_PANEL + 2)
                .contains(&area.width.saturating_sub(padded_width));
        let frame_width = padded_width - 2 * u16::from(is_tight);
        let frame_height =
            top_inset + shape.height * fit.rows + u16::from(surround.has_border) + fit.bar_rows;
        let spare_columns = area.width.saturating_sub(frame_width);
        let margin = if spare_columns >= WIDEST_PANEL + 6 { 2 } else { 1 };
        let panel_width = spare_columns.saturating_sub(2 * margin).min(widest_panel);
        let has_panel = panel_width >= NARROWEST_PANEL;
        let mut x = spare_columns / 2;
        if has_panel {
            x = x.min(spare_columns - panel_width - 2 * margin);
        }
        // The board stands high enough for a page, so that it need not move for one.
        let text_rows = wrapped_rows(text_rows(size), area) + 1;
        let spare_rows = area.height.saturating_sub(header_rows + frame_height + text_rows);
        // Beside a low board the panel goes on below it, as far as that leaves the messages room.
        let lacking_rows = if has_panel { PANEL_ROWS.saturating_sub(frame_height) } else { 0 };
        let extra_rows = lacking_rows.min(spare_rows.saturating_sub(1));
        let y = (spare_rows - extra_rows) / 2 + header_rows;
        let frame = Rect::new(x, y, frame_width, frame_height);

        let placed =
            |part: Rect| (part + Offset::new(area.x.into(), area.y.into())).intersection(area);
        let centred = |width: u16, y: u16, height: u16| {
            let width = width.min(area.width);
            let left = (x + frame_width / 2).saturating_sub(width / 2).min(area.width - width);
            placed(Rect::new(left, y, width, height))
        };
        let left_inset = sides.left_columns(size, shape) - u16::from(is_tight);
        let board = Rect::new(x + left_inset, y + top_inset, board_width, shape.height * fit.rows);
        let panel_rows = frame_height - top_inset + extra_rows;
        let panel = Rect::new(frame.right() + margin, board.y, panel_width, panel_rows);
        let text_y = frame.bottom() + if wishes.page_rows.is_some() { 0 } else { extra_rows };
        // A blank row sets the text off, and a honeycomb's last tips reach into it.
        let usual_rows = if shape.is_honeycomb(size) { surround.footer_rows } else { text_rows };
        let message_y = text_y + u16::from(area.height.saturating_sub(text_y) > usual_rows);
        let last_row = area.height.saturating_sub(1);
        Self {
            size,
            shape,
            board: placed(board),
            rows: fit.rows.into(),
            cols: fit.cols.into(),
            parting: Parting::default(),
            border: surround.has_border.then(|| placed(frame)),
            panel: has_panel.then(|| placed(panel)),
            header: centred(frame_width.max(NARROWEST_HEADER), y - header_rows, header_rows),
            message: centred(WIDEST_MESSAGE, message_y, area.height.saturating_sub(message_y)),
            key_bar: placed(Rect::new(0, last_row, area.width, surround.footer_rows.min(1))),
            aside: [panel, Rect::new(1, y, x.saturating_sub(2), frame_height)]
                .into_iter()
                .max_by_key(|room| room.width)
                .filter(|room| room.width >= NARROWEST_PANEL)
                .map(placed),
        }
    }
}
