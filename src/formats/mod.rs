//! Boards, positions and replays in the community's file formats.
//!
//! A replay is read by playing its mouse events through this crate's own rules, so its figures
//! never come from what the file claims.

mod avf;
mod binary;
mod board_file;
mod content;
mod detect;
mod error;
mod evf;
mod format;
mod game_id;
mod grid_text;
mod mbf;
mod mine_file;
mod mode;
mod pttacg;
mod rawvf;
mod recording;
mod rmv;
mod taps;
mod text;

pub use content::Content;
use error::Fault;
pub use error::FormatError;
pub use format::Format;
use grid_text::decode;
pub use mode::Mode;
use recording::Replay;

use crate::solver::Position;
use crate::{Game, Move};

/// Reads a file's bytes. Whatever they are, it does not panic, and it allocates in proportion to
/// them and to the board they describe.
pub fn read(bytes: &[u8], format: Format) -> Result<Content, FormatError> {
    read_with_mode(bytes, format).map(|(content, _)| content)
}

/// As [`read`], with the mode that a replay declares, so that [`write_as`] can pass it on. A file
/// that declares none gives [`Mode::Classic`].
pub fn read_with_mode(bytes: &[u8], format: Format) -> Result<(Content, Mode), FormatError> {
    let plain = |content| (content, Mode::Classic);
    let replay = |replay: Replay| (Content::Game(replay.game), replay.mode);
    let result = match format {
        Format::Text => text::read(&decode(bytes)).map(Content::Layout).map(plain),
        Format::Mbf => mbf::read(bytes).map(Content::Layout).map(plain),
        Format::Pttacg => pttacg::read(&decode(bytes)).map(Content::Layout).map(plain),
        Format::Id => game_id::read(&decode(bytes)).map(Content::Layout).map(plain),
        Format::Mine => mine_file::read(&decode(bytes)).map(Content::Position).map(plain),
        Format::Board => board_file::read(&decode(bytes)).map(plain),
        Format::Avf => avf::read(bytes).map(replay),
        Format::Rmv => rmv::read(bytes).map(replay),
        Format::Evf => evf::read(bytes).map(replay),
        Format::Rawvf => rawvf::read(&decode(bytes)).map(replay),
        Format::Mvf => Err(Fault::new(
            "replays of Minesweeper Clone cannot be read; convert it to RAWVF with minesweeper-rawvf",
        )),
    };
    result.map_err(|fault| FormatError::new(format, fault))
}

/// Reads what a player sees from a `.mine` or a `.board` file, whichever the bytes are. It takes
/// the view of a `.board` file even if the mines are there too.
pub fn read_position(bytes: &[u8]) -> Result<Position, FormatError> {
    let text = decode(bytes);
    if board_file::is_recognised(&text) {
        board_file::read_view(&text).map_err(|fault| FormatError::new(Format::Board, fault))
    } else {
        mine_file::read(&text).map_err(|fault| FormatError::new(Format::Mine, fault))
    }
}

/// Writes a board, a game's board, or a game. No replay format has undo, so moves that were taken
/// back are left out. A replay declares [`Mode::Classic`]; [`write_as`] declares another.
pub fn write(content: &Content, format: Format) -> Result<Vec<u8>, FormatError> {
    write_as(content, format, Mode::Classic)
}

/// As [`write()`], and a replay declares `mode`. A game in which a move was taken back always
/// declares [`Mode::Practice`], since its player knew more than the replay shows.
pub fn write_as(content: &Content, format: Format, mode: Mode) -> Result<Vec<u8>, FormatError> {
    encode(content, format, mode).map_err(|fault| FormatError::new(format, fault))
}

fn encode(content: &Content, format: Format, mode: Mode) -> Result<Vec<u8>, Fault> {
    let layout =
        content.layout().ok_or_else(|| Fault::new("the mines of this board are not known"));
    let game = match content {
        Content::Game(game) => Ok(game),
        _ => Err(Fault::new("it holds a replay, and this is only a board")),
    };
    let mode = match game {
        Ok(game) if has_undo(game) => Mode::Practice,
        _ => mode,
    };
    match format {
        Format::Text => Ok(text::write(layout?)),
        Format::Mbf => mbf::write(layout?),
        Format::Pttacg => pttacg::write(layout?),
        Format::Id => game_id::write(layout?),
        Format::Evf => evf::write(layout?, game?, mode),
        Format::Rawvf => Ok(rawvf::write(layout?, game?, mode)),
        Format::Mine | Format::Board | Format::Avf | Format::Rmv => {
            Err(Fault::new("it can be read, but not written"))
        }
        Format::Mvf => Err(Fault::new("it cannot be written; use EVF or RAWVF")),
    }
}

fn has_undo(game: &Game) -> bool {
    game.steps().iter().any(|step| step.action == Move::Undo && step.changed)
}

#[cfg(test)]
mod binary_tests;
#[cfg(test)]
mod tests;
