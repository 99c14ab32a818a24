//! Where everything goes on the playing screen. Drawing and hit-testing both ask here.

use minesweeper::{Cell, Size};
use ratatui::layout::{Position, Rect};

const LARGEST_SCALE: u16 = 4;
const PANEL_WIDTH: u16 = 15;
const ASIDE_WIDTH: u16 = 24;
const HEADER_WIDTH: u16 = 46;
const MESSAGE_WIDTH: u16 = 100;

/// What surrounds the board, from all of it to the least: whether there is a border, and the rows
/// kept for messages and the key bar.
const SURROUNDS: [(bool, u16); 5] = [(true, 3), (false, 3), (false, 2), (false, 1), (false, 0)];

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    size: Size,
    /// A cell is this many rows high and twice as many columns wide, which looks square.
    pub scale: u16,
    pub board: Rect,
    /// The cells in view.
    pub rows: usize,
    pub cols: usize,
    pub border: Option<Rect>,
    pub panel: Option<Rect>,
    pub header: Rect,
    /// It reaches down over the key bar, which a long message takes the place of.
    pub message: Rect,
    pub keys: Rect,
    /// Room beside the board, for a message that does not fit under it.
    pub aside: Option<Rect>,
}

impl Geometry {
    pub fn new(area: Rect, size: Size, chosen_scale: Option<u16>) -> Self {
        let (width, height) = (size.width() as u16, size.height() as u16);
        // Larger cells end in a gap, which serves as the padding on the right.
        let padding = |scale: u16, border: bool| if border { 3 + u16::from(scale == 1) } else { 0 };
        let fits = |scale: u16, (border, below): (bool, u16)| {
            2 * scale * width + padding(scale, border) <= area.width
                && 1 + scale * height + 2 * u16::from(border) + below <= area.height
        };
        let scale = chosen_scale
            .or_else(|| (2..=LARGEST_SCALE).rfind(|&scale| fits(scale, SURROUNDS[0])))
            .unwrap_or(1);
        let (border, below) = SURROUNDS
            .into_iter()
            .find(|&surround| fits(scale, surround))
            .unwrap_or((false, (area.height / 6).min(3)));

        let header_rows = u16::from(area.height > 1);
        let room = (area.width, area.height.saturating_sub(header_rows + below));
        let (rows, cols, bars) = view(room, (width, height), scale);
        let (inset, board_size) = (u16::from(border), (2 * scale * cols, scale * rows));
        let outer =
            (board_size.0 + padding(scale, border) + bars.0, board_size.1 + 2 * inset + bars.1);

        let spare = area.width.saturating_sub(outer.0);
        let has_panel = spare > PANEL_WIDTH;
        let x = if has_panel {
            (spare / 2)
                .min((spare - PANEL_WIDTH - 1).saturating_sub(u16::from(spare > PANEL_WIDTH + 3)))
        } else {
            spare / 2
        };
        let slack = area.height.saturating_sub(header_rows + outer.1 + below);
        let y = slack / 2 + header_rows;
        let outer = Rect::new(x, y, outer.0, outer.1);
        let panel_x = outer.right() + 1 + u16::from(area.width > outer.right() + PANEL_WIDTH + 2);
        let panel_width = area.width.saturating_sub(panel_x + 1).min(PANEL_WIDTH + 3);
        let centred = |width: u16, y: u16, height: u16| {
            let x = (outer.x + outer.width / 2)
                .saturating_sub(width / 2)
                .min(area.width.saturating_sub(width));
            Rect::new(x, y, width, height).intersection(area)
        };
        let message_y = outer.bottom() + u16::from(slack > 3);
        Self {
            size,
            scale,
            board: Rect::new(x + 2 * inset, y + inset, board_size.0, board_size.1)
                .intersection(area),
            rows: rows.into(),
            cols: cols.into(),
            border: border.then_some(outer),
            panel: has_panel.then(|| {
                Rect::new(panel_x, y + inset, panel_width, outer.height - inset).intersection(area)
            }),
            header: centred(
                outer.width.max(HEADER_WIDTH).min(area.width),
                y - header_rows,
                header_rows,
            ),
            message: centred(
                area.width.min(MESSAGE_WIDTH),
                message_y,
                area.height.saturating_sub(message_y),
            ),
            keys: Rect::new(0, area.height.saturating_sub(1), area.width, below.min(1)),
            aside: (x >= ASIDE_WIDTH).then(|| Rect::new(0, y, x, outer.height).intersection(area)),
        }
    }

    pub fn scrolls(&self) -> bool {
        self.rows < self.size.height() || self.cols < self.size.width()
    }

    /// The cell under a place on the screen, when `view` is the top left cell.
    pub fn cell_at(&self, view: Cell, place: Position) -> Option<Cell> {
        let offset =
            || ((place.y - self.board.y) / self.scale, (place.x - self.board.x) / (2 * self.scale));
        let (row, col) = self.board.contains(place).then(offset)?;
        Some(Cell::new(view.row() + usize::from(row), view.col() + usize::from(col)))
            .filter(|&cell| self.size.contains(cell))
    }

    /// The cells in view, each with its top left place on the screen.
    pub fn cells(&self, view: Cell) -> impl Iterator<Item = (Cell, Position)> + use<> {
        let Self { board, scale, rows, cols, .. } = *self;
        (0..rows).flat_map(move |row| {
            (0..cols).map(move |col| {
                let place =
                    Position::new(board.x + col as u16 * 2 * scale, board.y + row as u16 * scale);
                (Cell::new(view.row() + row, view.col() + col), place)
            })
        })
    }

    pub fn scrolled(&self, view: Cell, (rows, cols): (isize, isize)) -> Cell {
        let moved = |first: usize, by, most: usize| first.saturating_add_signed(by).min(most);
        Cell::new(
            moved(view.row(), rows, self.size.height() - self.rows),
            moved(view.col(), cols, self.size.width() - self.cols),
        )
    }

    /// The cell in view that is nearest to this one.
    pub fn nearest_in_view(&self, view: Cell, cell: Cell) -> Cell {
        Cell::new(
            cell.row().clamp(view.row(), view.row() + self.rows - 1),
            cell.col().clamp(view.col(), view.col() + self.cols - 1),
        )
    }

    /// The view after moving it as needed to show a cell and its neighbours. Scrolling repaints
    /// every cell, so it moves rarely and far; and by an even step, which leaves the checks alone.
    pub fn showing(&self, view: Cell, cell: Cell) -> Cell {
        let shift = |first: usize, at: usize, len: usize| {
            let (offset, len) = (at as isize - first as isize, len as isize);
            let (margin, jump) = (isize::from(len > 4), (len * 3 / 4) & !1);
            let is_inside = |offset| (margin..len - margin).contains(&offset);
            [0, jump, -jump]
                .into_iter()
                .find(|shift| is_inside(offset - shift))
                .unwrap_or(offset - len / 2)
        };
        let view = self.scrolled(view, (0, 0));
        self.scrolled(
            view,
            (shift(view.row(), cell.row(), self.rows), shift(view.col(), cell.col(), self.cols)),
        )
    }
}

/// The rows and columns that fit in `room`, and the column and the row that scroll bars take.
fn view(room: (u16, u16), (width, height): (u16, u16), scale: u16) -> (u16, u16, (u16, u16)) {
    let fit = |bars: (u16, u16)| {
        let (cols, rows) =
            (room.0.saturating_sub(bars.0) / (2 * scale), room.1.saturating_sub(bars.1) / scale);
        (rows.clamp(1, height), cols.clamp(1, width))
    };
    let needed = |(rows, cols): (u16, u16)| {
        (u16::from(rows < height && room.0 > 6), u16::from(cols < width && room.1 > 3))
    };
    // One bar may leave so little room that the other is needed too.
    let bars = needed(fit(needed(fit((0, 0)))));
    (fit(bars).0, fit(bars).1, bars)
}
