//! EVFS, Metasweeper's bundle of the EVF replays of one sitting.

use super::binary::ByteReader;
use super::error::{Fault, FormatError};
use super::format::Format;
use super::replay::Replay;
use super::unsupported::Unsupported;
use super::{evf, name};

/// The games of a bundle, from [`read_bundle`](super::read_bundle). Each is read when it is asked
/// for, so a large bundle takes no more memory than one game.
#[derive(Clone, Debug)]
pub struct Bundle<'a> {
    reader: ByteReader<'a>,
    checksum_len: usize,
}

/// One game of a [`Bundle`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BundleMember {
    /// The game's file name, without control characters. It may be empty.
    pub name: String,
    /// The game, or why it cannot be read.
    pub replay: Result<Replay, FormatError>,
}

/// A bundle has no signature, and begins as EVF version 0 does. But it has a whole first member.
pub(super) fn is_recognised(bytes: &[u8]) -> bool {
    let Ok(mut bundle) = Bundle::new(bytes) else { return false };
    bundle.reader.string().is_ok() && matches!(bundle.take_file(), Ok([0..=4, ..]))
}

impl<'a> Bundle<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Result<Self, Fault> {
        let mut reader = ByteReader::new(bytes);
        let version = reader.u8()?;
        if version != 0 {
            return Err(reader.fault(format!("version {version} is unknown")));
        }
        let checksum_len = reader.count()?;
        // Videos and the metadata files of macOS begin with a 0 too.
        if let Some(kind) = Unsupported::from_signature(bytes) {
            return Err(Fault::new(kind.advice()));
        }
        Ok(Self { reader, checksum_len })
    }

    /// The bytes of the member whose name was just read.
    fn take_file(&mut self) -> Result<&'a [u8], Fault> {
        let len = self.reader.u32()?;
        // Otherwise a stretch of zeros would be millions of members.
        if len == 0 {
            return Err(self.reader.fault("a game has no bytes"));
        }
        let file = self.reader.take(len as usize)?;
        // A game is whole even if the bundle ends inside its checksum.
        self.reader.skip(self.checksum_len.min(self.reader.rest().len()))?;
        Ok(file)
    }
}

impl Iterator for Bundle<'_> {
    type Item = BundleMember;

    fn next(&mut self) -> Option<BundleMember> {
        if self.reader.rest().is_empty() {
            return None;
        }
        let name_bytes = self.reader.string();
        let name = name_bytes.as_deref().ok().and_then(name::from_utf8).unwrap_or_default();
        let replay = match name_bytes.and_then(|_| self.take_file()) {
            Ok(file) => evf::read(file).map_err(|fault| FormatError::new(Format::Evf, fault)),
            Err(fault) => {
                // Without this member's length, the next one cannot be found.
                self.reader = ByteReader::new(&[]);
                Err(FormatError::new(Format::Evfs, fault))
            }
        };
        Some(BundleMember { name, replay })
    }
}
