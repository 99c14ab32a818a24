//! A checked cursor over the big-endian binary formats.

use super::Fault;
use crate::{Cell, Layout, Size};

pub(super) struct Bytes<'a> {
    all: &'a [u8],
    pub at: usize,
}

impl<'a> Bytes<'a> {
    pub fn new(all: &'a [u8]) -> Self {
        Self { all, at: 0 }
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.all[self.at..]
    }

    /// A fault in the byte read last.
    pub fn fault(&self, cause: impl ToString) -> Fault {
        Fault::at_byte(self.at.saturating_sub(1), cause)
    }

    pub fn take(&mut self, len: usize) -> Result<&'a [u8], Fault> {
        let taken = self
            .rest()
            .get(..len)
            .ok_or_else(|| Fault::at_byte(self.all.len(), "the file ends too soon"))?;
        self.at += len;
        Ok(taken)
    }

    /// An unsigned integer of `len` bytes, at most four.
    pub fn int(&mut self, len: usize) -> Result<usize, Fault> {
        Ok(self.take(len)?.iter().fold(0, |value, &byte| value << 8 | usize::from(byte)))
    }

    pub fn signed(&mut self) -> Result<i64, Fault> {
        Ok((self.int(2)? as i16).into())
    }

    /// Skips strings that each end in a zero byte.
    pub fn skip_strings(&mut self, count: usize) -> Result<(), Fault> {
        (0..count).try_for_each(|_| {
            let len = self.rest().iter().take_while(|&&byte| byte != 0).count();
            self.take(len + 1).map(drop)
        })
    }

    pub fn size(&self, width: usize, height: usize) -> Result<Size, Fault> {
        Size::new(width, height).map_err(|error| self.fault(error))
    }

    /// A cell's side in pixels.
    pub fn cell_size(&mut self) -> Result<i64, Fault> {
        Some(self.int(1)? as i64)
            .filter(|&pixels| pixels > 0)
            .ok_or_else(|| self.fault("the cell size is 0"))
    }

    /// A list of mines of two bytes each, which `cell` gives the meaning of.
    pub fn mines(
        &mut self,
        size: Size,
        count: usize,
        cell: fn(usize, usize) -> Cell,
    ) -> Result<Layout, Fault> {
        let mut mined = vec![false; size.area()];
        for _ in 0..count {
            let cell = cell(self.int(1)?, self.int(1)?);
            if !size.contains(cell) {
                return Err(self.fault(format!("a mine is off the {size} board")));
            }
            if std::mem::replace(&mut mined[size.index(cell)], true) {
                return Err(self.fault(format!("the mine at {cell} is listed twice")));
            }
        }
        Layout::new(size, |cell| mined[size.index(cell)]).map_err(|error| self.fault(error))
    }
}

/// The width, height and mine count, for formats that give them one, one and two bytes.
pub(super) fn small_board(layout: &Layout) -> Result<(u8, u8, [u8; 2]), Fault> {
    match (layout.size().width().try_into(), layout.size().height().try_into()) {
        (Ok(width), Ok(height)) => Ok((width, height, (layout.mines() as u16).to_be_bytes())),
        _ => Err(Fault::new("it holds boards up to 255x255")),
    }
}
