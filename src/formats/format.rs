//! The formats, with their names and extensions.

use std::fmt;

use super::unsupported::Unsupported;

/// A file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A board as rows of `*` and `.`, with `o` for the start.
    Text,
    /// A board in the Minesweeper Board Format.
    Mbf,
    /// A board as the query of a PTTACG link.
    Pttacg,
    /// A board as a game ID of Simon Tatham's Mines. It is written masked.
    Id,
    /// A board in a saved game of Simon Tatham's Mines. Read only.
    MinesSave,
    /// A position as a `.mine` file of JSMinesweeper. Read only.
    Mine,
    /// A replay of Minesweeper Arbiter. Read only.
    Avf,
    /// A replay of Viennasweeper. Read only.
    Rmv,
    /// A replay of Metasweeper. Versions 0 to 4 are read, and 4 is written.
    Evf,
    /// A replay as text.
    Rawvf,
    /// A board, a position or both as a `.board` file of Metasweeper. Read only.
    Board,
    /// A bundle of EVF replays, for [`read_bundle`](super::read_bundle). Read only.
    Evfs,
    /// A file that is recognised only to say why it cannot be read.
    Unsupported(Unsupported),
}

impl Format {
    /// The format that a file extension stands for, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Some(match extension.to_ascii_lowercase().as_str() {
            "txt" => Self::Text,
            "mbf" | "abf" => Self::Mbf,
            "pttacg" => Self::Pttacg,
            "id" => Self::Id,
            "sav" => Self::MinesSave,
            "mine" => Self::Mine,
            "avf" => Self::Avf,
            "rmv" => Self::Rmv,
            "evf" => Self::Evf,
            "rawvf" => Self::Rawvf,
            "board" => Self::Board,
            "mvf" => Self::Unsupported(Unsupported::Mvf),
            "mvr" => Self::Unsupported(Unsupported::Mvr),
            "evfs" => Self::Evfs,
            _ => return None,
        })
    }

    /// Whether a file of this format holds one replay or more, rather than a board or a position.
    /// MVF and MVR do, though they cannot be read.
    pub fn holds_replays(self) -> bool {
        matches!(
            self,
            Self::Avf
                | Self::Rmv
                | Self::Evf
                | Self::Rawvf
                | Self::Evfs
                | Self::Unsupported(Unsupported::Mvf | Unsupported::Mvr)
        )
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Text => "text layout",
            Self::Mbf => "MBF",
            Self::Pttacg => "PTTACG link",
            Self::Id => "game ID",
            Self::MinesSave => "saved game of Mines",
            Self::Mine => ".mine position",
            Self::Avf => "AVF",
            Self::Rmv => "RMV",
            Self::Evf => "EVF",
            Self::Rawvf => "RAWVF",
            Self::Board => ".board file",
            Self::Evfs => "EVFS",
            Self::Unsupported(kind) => return kind.fmt(f),
        })
    }
}
