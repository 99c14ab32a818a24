//! Where everything goes on a screen that has a board. Drawing and hit-testing both ask here.
//!
//! The layout is arithmetic and not ratatui's `Layout`, which can share out room but cannot choose
//! among cell sizes, or give up the border and the key bar so that one more row of the board fits.

use minesweeper::Size;
use ratatui::layout::{Constraint, Offset, Rect};

const NARROWEST_PANEL: u16 = 15;
const WIDEST_PANEL: u16 = 22;
const PANEL_ROWS: u16 = 16;
const NARROWEST_HEADER: u16 = 46;
const WIDEST_MESSAGE: u16 = 100;
/// A lesson or a puzzle keeps up to so many more rows for text than a game.
const TEXT_ROWS: u16 = 4;
/// From this width on, a board that cannot grow taller grows wider.
const WIDE_SCREEN: u16 = 100;

/// The columns and rows that a cell takes. Twice as many columns as rows look square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellShape {
    pub width: u16,
    pub height: u16,
}

impl CellShape {
    const SMALL: Self = Self::square(1);
    const WIDE: Self = Self { width: 3, height: 1 };

    const fn square(height: u16) -> Self {
        Self { width: 2 * height, height }
    }

    /// The columns by which every other row of a board is shifted.
    pub fn stagger(self, size: Size) -> u16 {
        if size.shape().staggers_rows() { self.width / 2 } else { 0 }
    }

    /// Cells of one row touch, and are told apart by a checkerboard. Larger ones have gaps.
    pub fn has_gaps(self) -> bool {
        self.height > 1
    }
}

/// The columns and rows of cells that a board is drawn with. Where its edges join, a ring around it
/// repeats the far side.
fn drawn_sides(size: Size) -> (u16, u16) {
    let ring = 2 * u16::from(size.shape().joins_edges());
    (size.width() as u16 + ring, size.height() as u16 + ring)
}

/// What surrounds the board.
#[derive(Clone, Copy)]
struct Surround {
    has_border: bool,
    /// Kept below the board for messages and the key bar.
    footer_rows: u16,
}

impl Surround {
    /// From all of it to the least.
    const ALL: [Self; 5] = [
        Self { has_border: true, footer_rows: 3 },
        Self { has_border: false, footer_rows: 3 },
        Self { has_border: false, footer_rows: 2 },
        Self { has_border: false, footer_rows: 1 },
        Self { has_border: false, footer_rows: 0 },
    ];

    /// The columns of the border and its padding. A cell's gap serves as the padding on the right.
    fn columns(self, shape: CellShape) -> u16 {
        if self.has_border { 3 + u16::from(!shape.has_gaps()) } else { 0 }
    }

    /// A board whose edges join has no wall around it.
    fn for_board(size: Size) -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(move |surround| !(surround.has_border && size.shape().joins_edges()))
    }

    fn best(size: Size) -> Self {
        Self { has_border: !size.shape().joins_edges(), footer_rows: 3 }
    }

    fn rows(self) -> u16 {
        2 * u16::from(self.has_border)
    }

    fn fits(self, area: Rect, size: Size, shape: CellShape) -> bool {
        let (width, height) = drawn_sides(size);
        shape.width * width + shape.stagger(size) + self.columns(shape) <= area.width
            && 1 + shape.height * height + self.rows() + self.footer_rows <= area.height
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub size: Size,
    pub shape: CellShape,
    pub board: Rect,
    /// The cells in view.
    pub rows: usize,
    pub cols: usize,
    pub border: Option<Rect>,
    pub panel: Option<Rect>,
    pub header: Rect,
    /// The message's area reaches down over the key bar, which a long message takes the place of.
    pub message: Rect,
    pub key_bar: Rect,
    /// Room beside the board, for a message that does not fit under it. It may be the panel's.
    pub aside: Option<Rect>,
}

fn largest_shape(area: Rect, size: Size) -> CellShape {
    let fits = |area, shape| Surround::best(size).fits(area, size, shape);
    let beside_panel = Rect { width: area.width.saturating_sub(NARROWEST_PANEL + 2), ..area };
    match (2..=4).map(CellShape::square).rfind(|&shape| fits(area, shape)) {
        Some(shape) => shape,
        // Staggered rows need an even width.
        None if area.width >= WIDE_SCREEN
            && !size.shape().staggers_rows()
            && fits(beside_panel, CellShape::WIDE) =>
        {
            CellShape::WIDE
        }
        None => CellShape::SMALL,
    }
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
    /// `cell_rows` is the player's choice of cell size, if any.
    pub fn new(area: Rect, size: Size, cell_rows: Option<u16>) -> Self {
        let shape = cell_rows.map_or_else(|| largest_shape(area, size), CellShape::square);
        Self::laid_out(area, size, shape, WIDEST_PANEL)
    }

    /// Cells shrink to leave the text its rows, but the board does not lose its border to them.
    pub fn above_text(area: Rect, size: Size, cell_rows: Option<u16>) -> Self {
        let without = |rows: u16| Rect { height: area.height.saturating_sub(rows), ..area };
        let shape =
            cell_rows.map_or_else(|| largest_shape(without(TEXT_ROWS), size), CellShape::square);
        let least_rows = if area.height > 16 { TEXT_ROWS / 2 } else { 0 };
        let fits = |&rows: &u16| Surround::best(size).fits(without(rows), size, shape);
        let extra_rows = (least_rows..=TEXT_ROWS).rfind(fits).unwrap_or(least_rows);
        let upper = Self::laid_out(without(extra_rows), size, shape, 0);
        Self {
            message: Rect { height: upper.message.height + extra_rows, ..upper.message },
            key_bar: upper.key_bar + Offset::new(0, extra_rows.into()),
            ..upper
        }
    }

    pub fn bare(area: Rect, size: Size) -> Self {
        let (width, height) = drawn_sides(size);
        let bare = Surround { has_border: false, footer_rows: 0 };
        // The row that a header would take is spare here.
        let room = Rect { height: area.height + 1, ..area };
        let shape = (2..=4).map(CellShape::square).rfind(|&shape| bare.fits(room, size, shape));
        let shape = shape.unwrap_or(CellShape::SMALL);
        let rows = (area.height / shape.height).clamp(1, height);
        let cols = (area.width.saturating_sub(shape.stagger(size)) / shape.width).clamp(1, width);
        let board_width = Constraint::Length(cols * shape.width + shape.stagger(size));
        let board = area.centered(board_width, Constraint::Length(rows * shape.height));
        Self {
            size,
            shape,
            board,
            rows: rows.into(),
            cols: cols.into(),
            border: None,
            panel: None,
            header: Rect::ZERO,
            message: Rect::ZERO,
            key_bar: Rect::ZERO,
            aside: None,
        }
    }

    fn laid_out(area: Rect, size: Size, shape: CellShape, widest_panel: u16) -> Self {
        let scrolling = Surround { has_border: false, footer_rows: (area.height / 6).min(3) };
        let surround = Surround::for_board(size).find(|surround| surround.fits(area, size, shape));
        let surround = surround.unwrap_or(scrolling);
        let header_rows = u16::from(area.height > 1);
        let room_rows = area.height.saturating_sub(header_rows + surround.footer_rows);
        let fit = Fit::new((area.width, room_rows).into(), size, shape);

        // The frame is the board with its border or its scroll bars. It stands in the middle,
        // unless that would leave the panel too narrow.
        let board_width = shape.width * fit.cols + shape.stagger(size);
        let padded_width = board_width + surround.columns(shape) + fit.bar_columns;
        // The border gives up its padding where only that leaves the panel a margin, as it does
        // for Expert in 80 columns.
        let is_tight = surround.has_border
            && widest_panel > 0
            && !shape.has_gaps()
            && (NARROWEST_PANEL..NARROWEST_PANEL + 2)
                .contains(&area.width.saturating_sub(padded_width));
        let frame_width = padded_width - 2 * u16::from(is_tight);
        let frame_height = shape.height * fit.rows + surround.rows() + fit.bar_rows;
        let spare_columns = area.width.saturating_sub(frame_width);
        let spare_rows = room_rows.saturating_sub(frame_height);
        let margin = if spare_columns >= WIDEST_PANEL + 6 { 2 } else { 1 };
        let panel_width = spare_columns.saturating_sub(2 * margin).min(widest_panel);
        let has_panel = panel_width >= NARROWEST_PANEL;
        let mut x = spare_columns / 2;
        if has_panel {
            x = x.min(spare_columns - panel_width - 2 * margin);
        }
        // Beside a low board the panel goes on below it, as far as that leaves the messages room.
        let lacking_rows = if has_panel { PANEL_ROWS.saturating_sub(frame_height) } else { 0 };
        let extra_rows = lacking_rows.min(spare_rows.saturating_sub(3));
        let spare_rows = spare_rows - extra_rows;
        let y = spare_rows / 2 + header_rows;
        let frame = Rect::new(x, y, frame_width, frame_height);

        let placed =
            |part: Rect| (part + Offset::new(area.x.into(), area.y.into())).intersection(area);
        let centred = |width: u16, y: u16, height: u16| {
            let width = width.min(area.width);
            let left = (x + frame_width / 2).saturating_sub(width / 2).min(area.width - width);
            placed(Rect::new(left, y, width, height))
        };
        let inset = u16::from(surround.has_border);
        let padding = inset - u16::from(is_tight);
        let board = Rect::new(x + inset + padding, y + inset, board_width, shape.height * fit.rows);
        let panel = Rect::new(
            frame.right() + margin,
            board.y,
            panel_width,
            frame_height - inset + extra_rows,
        );
        let message_y = frame.bottom() + extra_rows + u16::from(spare_rows > 3);
        let last_row = area.height.saturating_sub(1);
        Self {
            size,
            shape,
            board: placed(board),
            rows: fit.rows.into(),
            cols: fit.cols.into(),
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
