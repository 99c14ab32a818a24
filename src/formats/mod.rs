//! Boards, positions and replays in the community's file formats.
//!
//! A replay is read by playing its mouse events through this crate's own rules, so its figures
//! never come from what the file claims.

mod avf;
mod bytes;
mod error;
mod evf;
mod game_id;
mod grid_text;
mod mbf;
mod mode;
mod performance;
mod position;
mod pttacg;
mod rawvf;
mod recording;
mod rmv;
mod text;

use std::fmt;

use error::Fault;
pub use error::FormatError;
pub use mode::Mode;

use crate::solver::Position;
use crate::{Game, Layout, Move};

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
}

impl Format {
    /// The format that a file extension stands for, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Some(match extension.to_ascii_lowercase().as_str() {
            "txt" => Self::Text,
            "mbf" | "abf" => Self::Mbf,
            "pttacg" => Self::Pttacg,
            "id" => Self::Id,
            "mine" => Self::Mine,
            "avf" => Self::Avf,
            "rmv" => Self::Rmv,
            "evf" => Self::Evf,
            "rawvf" => Self::Rawvf,
            _ => return None,
        })
    }

    /// The format that some bytes look most like. Only RMV has a signature.
    pub fn detect(bytes: &[u8]) -> Self {
        let text = grid_text::decode(bytes);
        let any_line = |is: fn(&str) -> bool| text.split(['\n', '\r']).any(is);
        match bytes {
            [b'*', b'r', b'm', b'v', ..] => Self::Rmv,
            _ if any_line(rawvf::is_board_line) && any_line(rawvf::is_width_line) => Self::Rawvf,
            _ if mbf::has_its_length(bytes)
                || mbf::from_hex(&text).is_some_and(|b| mbf::has_its_length(&b)) =>
            {
                Self::Mbf
            }
            [0..=4, ..] => Self::Evf,
            [_, _, _, _, _, 3..=6, ..] if bytes.len() > 64 => Self::Avf,
            _ if text.contains(|c| c < '\t') => Self::Mbf,
            _ if pttacg::find(&text).is_some() => Self::Pttacg,
            _ if game_id::find(&text).is_some() => Self::Id,
            _ if any_line(|line| position::header(line).is_some())
                && text.contains(['H', 'h'])
                && !text.contains('*') =>
            {
                Self::Mine
            }
            _ => Self::Text,
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Text => "text layout",
            Self::Mbf => "MBF",
            Self::Pttacg => "PTTACG link",
            Self::Id => "game ID",
            Self::Mine => ".mine position",
            Self::Avf => "AVF",
            Self::Rmv => "RMV",
            Self::Evf => "EVF",
            Self::Rawvf => "RAWVF",
        })
    }
}

/// What a file holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Content {
    /// A board.
    Layout(Layout),
    /// A replay.
    Game(Game),
    /// What a player sees, without the mines.
    Position(Position),
}

impl Content {
    /// The board, if the mines are known.
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Layout(layout) => Some(layout),
            Self::Game(game) => game.layout(),
            Self::Position(_) => None,
        }
    }
}

/// Reads a file's bytes. Whatever they are, it does not panic, and it allocates in proportion to
/// them and to the board they describe.
pub fn read(bytes: &[u8], format: Format) -> Result<Content, FormatError> {
    let text = || grid_text::decode(bytes);
    let content = match format {
        Format::Text => text::read(&text()).map(Content::Layout),
        Format::Mbf => mbf::read(bytes).map(Content::Layout),
        Format::Pttacg => pttacg::read(&text()).map(Content::Layout),
        Format::Id => game_id::read(&text()).map(Content::Layout),
        Format::Mine => position::read(&text()).map(Content::Position),
        Format::Avf => avf::read(bytes).map(Content::Game),
        Format::Rmv => rmv::read(bytes).map(Content::Game),
        Format::Evf => evf::read(bytes).map(Content::Game),
        Format::Rawvf => rawvf::read(&text()).map(Content::Game),
    };
    content.map_err(|fault| FormatError::new(format, fault))
}

/// Writes a board, a game's board, or a game. No replay format has undo, so moves that were taken
/// back are left out. A replay declares [`Mode::Classic`]; [`write_as`] declares another.
pub fn write(content: &Content, format: Format) -> Result<Vec<u8>, FormatError> {
    write_as(content, format, Mode::Classic)
}

/// As [`write()`], and a replay declares `mode`. A game in which a move was taken back always
/// declares [`Mode::Practice`], since its player knew more than the replay shows.
pub fn write_as(content: &Content, format: Format, mode: Mode) -> Result<Vec<u8>, FormatError> {
    let mode = match content {
        Content::Game(game) if has_undo(game) => Mode::Practice,
        _ => mode,
    };
    let bytes = match (format, content, content.layout()) {
        (Format::Mine | Format::Avf | Format::Rmv, ..) => {
            Err(Fault::new("it can be read, but not written"))
        }
        (_, _, None) => Err(Fault::new("the mines of this board are not known")),
        (Format::Text, _, Some(layout)) => Ok(text::write(layout)),
        (Format::Mbf, _, Some(layout)) => mbf::write(layout),
        (Format::Pttacg, _, Some(layout)) => pttacg::write(layout),
        (Format::Id, _, Some(layout)) => game_id::write(layout),
        (Format::Evf, Content::Game(game), Some(layout)) => evf::write(game, layout, mode),
        (Format::Rawvf, Content::Game(game), Some(layout)) => Ok(rawvf::write(game, layout, mode)),
        (Format::Evf | Format::Rawvf, ..) => {
            Err(Fault::new("it holds a replay, and this is only a board"))
        }
    };
    bytes.map_err(|fault| FormatError::new(format, fault))
}

fn has_undo(game: &Game) -> bool {
    game.steps().iter().any(|step| step.action == Move::Undo && step.changed)
}

#[cfg(test)]
mod tests;
