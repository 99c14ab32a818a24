//! A path, and the points on it.

use std::ops::RangeInclusive;

use crate::Cell;

/// A place that the pointer reached on the board, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PathPoint {
    /// Milliseconds of play since the first open.
    pub time_ms: u64,
    /// Sixteenths of a cell from the board's left edge.
    pub x: u16,
    /// Sixteenths of a cell from the board's top edge.
    pub y: u16,
}

impl PathPoint {
    /// How many units of `x` or `y` a cell's side has.
    pub const UNITS_PER_CELL: u16 = 16;

    /// The middle of a cell.
    pub fn at_centre_of(cell: Cell, time_ms: u64) -> Self {
        let units = usize::from(Self::UNITS_PER_CELL);
        let centre = |index: usize| u16::try_from(index * units + units / 2).unwrap_or(u16::MAX);
        Self { time_ms, x: centre(cell.col()), y: centre(cell.row()) }
    }

    /// The cell that the point lies in.
    pub fn cell(self) -> Cell {
        Cell::new((self.y / Self::UNITS_PER_CELL).into(), (self.x / Self::UNITS_PER_CELL).into())
    }
}

/// The places that the pointer reached on the board, in order of time. It stayed at each until the
/// next, so no two in a row are the same.
///
/// ```
/// use minesweeper::Cell;
/// use minesweeper::formats::{PathPoint, PointerPath};
///
/// let mut path = PointerPath::default();
/// path.push(PathPoint::at_centre_of(Cell::new(0, 0), 0));
/// path.push(PathPoint::at_centre_of(Cell::new(3, 4), 250));
/// assert_eq!(path.length_in_cells(), 5.0);
/// assert_eq!(PointerPath::from_bytes(&path.to_bytes()), Ok(path));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PointerPath {
    pub(super) points: Vec<PathPoint>,
}

impl PointerPath {
    /// The latest time that a point can have, which is after 49 days.
    pub(super) const MAX_TIME_MS: u64 = u32::MAX as u64;

    /// Adds a point, unless the pointer is there already. Time never runs backwards: an earlier
    /// time is raised.
    #[inline]
    pub fn push(&mut self, mut point: PathPoint) {
        if let Some(last) = self.points.last() {
            if last.x == point.x && last.y == point.y {
                return;
            }
            point.time_ms = point.time_ms.max(last.time_ms);
        }
        point.time_ms = point.time_ms.min(Self::MAX_TIME_MS);
        self.points.push(point);
    }

    pub(crate) fn reserve(&mut self, points: usize) {
        self.points.reserve(points);
    }

    /// Whether the path has no point, as in a game played by keyboard.
    pub fn is_empty(&self) -> bool {
        self.points.is_empty()
    }

    /// Every point.
    pub fn points(&self) -> &[PathPoint] {
        &self.points
    }

    /// The points reached within a span of time.
    pub fn points_during(&self, time_ms: RangeInclusive<u64>) -> &[PathPoint] {
        let end = self.points.partition_point(|point| point.time_ms <= *time_ms.end());
        let start = self.points[..end].partition_point(|point| point.time_ms < *time_ms.start());
        &self.points[start..end]
    }

    /// The sum of the straight lines from each point to the next. The community gives this figure in
    /// pixels, at 16 to a cell.
    pub fn length_in_cells(&self) -> f64 {
        let mut units = 0.0;
        for pair in self.points.windows(2) {
            let across = f64::from(pair[0].x.abs_diff(pair[1].x));
            let down = f64::from(pair[0].y.abs_diff(pair[1].y));
            units += (across * across + down * down).sqrt();
        }
        units / f64::from(PathPoint::UNITS_PER_CELL)
    }
}

impl FromIterator<PathPoint> for PointerPath {
    fn from_iter<I: IntoIterator<Item = PathPoint>>(points: I) -> Self {
        let mut path = Self::default();
        for point in points {
            path.push(point);
        }
        path
    }
}
