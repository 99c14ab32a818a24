//! What the binary formats share. Their integers are big-endian.

use super::error::Fault;
use crate::{Cell, Layout, Size};

/// A cursor that checks every read.
#[derive(Clone, Debug)]
pub(super) struct ByteReader<'a> {
    bytes: &'a [u8],
    offset: usize,
}

impl<'a> ByteReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, offset: 0 }
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.offset..]
    }

    /// A fault in the byte read last.
    pub fn fault(&self, cause: impl ToString) -> Fault {
        Fault::at_byte(self.offset.saturating_sub(1), cause)
    }

    pub fn take(&mut self, len: usize) -> Result<&'a [u8], Fault> {
        let Some(taken) = self.rest().get(..len) else {
            return Err(Fault::at_byte(self.bytes.len(), "the file ends too soon"));
        };
        self.offset += len;
        Ok(taken)
    }

    pub fn skip(&mut self, len: usize) -> Result<(), Fault> {
        self.take(len)?;
        Ok(())
    }

    pub fn u8(&mut self) -> Result<u8, Fault> {
        Ok(self.take(1)?[0])
    }

    pub fn u16(&mut self) -> Result<u16, Fault> {
        Ok(u16::from_be_bytes([self.u8()?, self.u8()?]))
    }

    pub fn i16(&mut self) -> Result<i16, Fault> {
        Ok(self.u16()?.cast_signed())
    }

    pub fn u24(&mut self) -> Result<u32, Fault> {
        Ok(u32::from_be_bytes([0, self.u8()?, self.u8()?, self.u8()?]))
    }

    pub fn u32(&mut self) -> Result<u32, Fault> {
        Ok(u32::from(self.u16()?) << 16 | u32::from(self.u16()?))
    }

    pub fn u64(&mut self) -> Result<u64, Fault> {
        Ok(u64::from(self.u32()?) << 32 | u64::from(self.u32()?))
    }

    /// A length or a count of two bytes.
    pub fn count(&mut self) -> Result<usize, Fault> {
        Ok(self.u16()?.into())
    }

    /// Skips a length of two bytes, and that many bytes more.
    pub fn skip_counted(&mut self) -> Result<(), Fault> {
        let len = self.count()?;
        self.skip(len)
    }

    /// A string that ends in a zero byte, without that byte.
    pub fn string(&mut self) -> Result<&'a [u8], Fault> {
        let len = self.rest().iter().take_while(|&&byte| byte != 0).count();
        Ok(&self.take(len + 1)?[..len])
    }

    pub fn skip_strings(&mut self, count: usize) -> Result<(), Fault> {
        for _ in 0..count {
            self.string()?;
        }
        Ok(())
    }

    /// Checks the sides that were just read.
    pub fn size(&self, width: usize, height: usize) -> Result<Size, Fault> {
        Size::new(width, height).map_err(|error| self.fault(error))
    }

    /// A cell's side in pixels.
    pub fn cell_pixels(&mut self) -> Result<i64, Fault> {
        match self.u8()? {
            0 => Err(self.fault("the cell size is 0")),
            pixels => Ok(pixels.into()),
        }
    }

    /// A cell as its column and then its row, from 0.
    pub fn cell(&mut self) -> Result<Cell, Fault> {
        let col = self.u8()?;
        let row = self.u8()?;
        Ok(Cell::new(row.into(), col.into()))
    }

    /// A board as MBF and RMV give it: the width, the height, the mine count and the mines.
    pub fn layout(&mut self) -> Result<Layout, Fault> {
        let width = self.u8()?;
        let height = self.u8()?;
        let size = self.size(width.into(), height.into())?;
        let mines = self.count()?;
        self.mine_list(size, mines, Self::cell)
    }

    pub fn mine_list(
        &mut self,
        size: Size,
        count: usize,
        read_cell: fn(&mut Self) -> Result<Cell, Fault>,
    ) -> Result<Layout, Fault> {
        let mut mined = vec![false; size.area()];
        for _ in 0..count {
            let cell = read_cell(self)?;
            if !size.contains(cell) {
                return Err(self.fault(format!("a mine is off the {size} board")));
            }
            if mined[size.index(cell)] {
                return Err(self.fault(format!("the mine at {cell} is listed twice")));
            }
            mined[size.index(cell)] = true;
        }
        Layout::new(size, |cell| mined[size.index(cell)]).map_err(|error| self.fault(error))
    }
}

/// The measures of a board, for the formats that give each side one byte.
pub(super) struct SmallBoard {
    pub width: u8,
    pub height: u8,
    pub mines: u16,
}

impl SmallBoard {
    pub fn of(layout: &Layout) -> Result<Self, Fault> {
        let too_large = |_| Fault::new("it holds boards up to 255x255");
        Ok(Self {
            width: layout.size().width().try_into().map_err(too_large)?,
            height: layout.size().height().try_into().map_err(too_large)?,
            mines: layout.mines().try_into().map_err(too_large)?,
        })
    }
}
