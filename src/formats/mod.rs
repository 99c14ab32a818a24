//! Boards, positions and replays in the community's file formats.
//!
//! A replay is read by playing its mouse events through this crate's own rules, so its figures
//! never come from what the file claims.

mod alphabet;
mod avf;
mod binary;
mod board_file;
mod caption;
mod chat;
mod content;
mod copied_screen;
mod detect;
mod error;
mod evf;
mod evfs;
mod exported_game;
mod format;
mod game_id;
pub(crate) mod lines;
mod mbf;
mod mine_file;
mod mines_save;
mod mode;
mod mouse_actions;
mod name;
mod name_encoding;
mod played_at;
mod pointer_path;
mod pttacg;
mod ranking_level;
mod rawvf;
mod recording;
mod replay;
mod rmv;
mod shape_line;
mod text;
mod unsupported;
mod view;

pub use caption::Caption;
pub use content::Content;
use error::Fault;
pub use error::FormatError;
pub use evfs::{Bundle, BundleMember};
pub use format::Format;
use lines::decode;
pub use mode::Mode;
pub use name_encoding::{NameEncoding, UnknownEncoding};
pub use played_at::{CivilTime, PlayedAt};
pub use pointer_path::{DamagedPath, PathPoint, PointerPath};
pub use replay::Replay;
pub use shape_line::shape_line;
pub use unsupported::Unsupported;
pub use view::View;

use crate::generate::PuzzleTile;
use crate::solver::Position;
use crate::{Cell, Game, Layout};

/// Reads a file's bytes. Whatever they are, it does not panic, and it allocates in proportion to
/// them and to the board they describe.
pub fn read(bytes: &[u8], format: Format) -> Result<Content, FormatError> {
    let result = match format {
        Format::Text => text::read(&chat::to_plain_symbols(&decode(bytes))).map(Content::Layout),
        Format::Mbf => mbf::read(bytes).map(Content::Layout),
        Format::Pttacg => pttacg::read(&decode(bytes)).map(Content::Layout),
        Format::Id => game_id::read(&decode(bytes)).map(Content::Layout),
        Format::MinesSave => mines_save::read(&decode(bytes)).map(Content::Layout),
        Format::Mine => {
            mine_file::read(&decode(bytes)).map(|view| Content::Position(view.position()))
        }
        Format::Board => board_file::read(&decode(bytes)),
        Format::Avf | Format::Rmv | Format::Evf | Format::Rawvf | Format::Evfs => {
            return read_replay(bytes, format).map(|replay| Content::Game(replay.game));
        }
        Format::Unsupported(kind) => Err(Fault::new(kind.advice())),
    };
    result.map_err(|fault| FormatError::in_reading(bytes, format, fault))
}

/// Reads one game with its mode, player and date. A name or a date that makes no sense is left
/// out, and is no error.
pub fn read_replay(bytes: &[u8], format: Format) -> Result<Replay, FormatError> {
    read_replay_with(bytes, format, NameEncoding::default())
}

/// Reads one game as [`read_replay`] does, and decodes by `name_encoding` a name whose file
/// declares no encoding.
pub fn read_replay_with(
    bytes: &[u8],
    format: Format,
    name_encoding: NameEncoding,
) -> Result<Replay, FormatError> {
    let result = match format {
        Format::Avf => avf::read(bytes, name_encoding),
        Format::Rmv => rmv::read(bytes, name_encoding),
        Format::Evf => match evf::read(bytes) {
            Err(_) if evfs::is_recognised(bytes) => return read_replay(bytes, Format::Evfs),
            result => result,
        },
        Format::Rawvf => rawvf::read(bytes, name_encoding),
        Format::Unsupported(kind) => Err(Fault::new(kind.advice())),
        Format::Evfs => Err(Fault::new(
            "it is a bundle of games, not one; use `import` to add them to the history",
        )),
        Format::Text
        | Format::Mbf
        | Format::Pttacg
        | Format::Id
        | Format::MinesSave
        | Format::Mine
        | Format::Board => Err(Fault::new("it holds no replay")),
    };
    result.map_err(|fault| FormatError::in_reading(bytes, format, fault))
}

/// Reads a bundle in [`Format::Evfs`]. A damaged game does not lose the others. Where the bundle
/// itself is cut short or damaged, its last member has that error.
pub fn read_bundle(bytes: &[u8]) -> Result<Bundle<'_>, FormatError> {
    Bundle::new(bytes).map_err(|fault| FormatError::in_reading(bytes, Format::Evfs, fault))
}

/// Reads what a player sees: rows of text with or without a `.mine` header, this game's screen as a
/// terminal copies it, or the view of a `.board` file, even if the mines are there too.
pub fn read_view(bytes: &[u8]) -> Result<View, FormatError> {
    let text = decode(bytes);
    if board_file::is_recognised(&text) {
        let position = board_file::read_view(&text);
        Ok(View::from(&position.map_err(|fault| FormatError::new(Format::Board, fault))?))
    } else {
        mine_file::read(&text).map_err(|fault| FormatError::in_reading(bytes, Format::Mine, fault))
    }
}

/// The position of [`read_view`].
pub fn read_position(bytes: &[u8]) -> Result<Position, FormatError> {
    Ok(read_view(bytes)?.position())
}

/// The flags of [`read_view`], which a [`Position`] does not hold. A file that is no view has none.
pub fn read_flags(bytes: &[u8]) -> Vec<Cell> {
    read_view(bytes).map_or_else(|_| Vec::new(), |view| view.cells_with(PuzzleTile::GivenMine))
}

/// Writes a board, a game's board, or a game. A replay stops at its game's first end, and leaves
/// out moves that were taken back. It declares [`Mode::Classic`]; [`write_as`] declares another.
pub fn write(content: &Content, format: Format) -> Result<Vec<u8>, FormatError> {
    write_as(content, format, &Caption::default())
}

/// Writes a board or a game as [`write()`] does, and puts `caption` in a replay. A replay that
/// leaves out a move taken back after the first open always declares [`Mode::Practice`], since its
/// player knew more than it shows.
pub fn write_as(
    content: &Content,
    format: Format,
    caption: &Caption,
) -> Result<Vec<u8>, FormatError> {
    encode(content, format, caption).map_err(|fault| FormatError::new(format, fault))
}

fn encode(content: &Content, format: Format, caption: &Caption) -> Result<Vec<u8>, Fault> {
    let layout =
        content.layout().ok_or_else(|| Fault::new("the mines of this board are not known"));
    let shape = content.layout().map(|layout| layout.size().shape()).unwrap_or_default();
    match format {
        Format::Mbf | Format::Pttacg | Format::Evf | Format::Rawvf if !shape.is_classic() => {
            let name = shape.name();
            Err(Fault::new(format!("it cannot hold a {name} board; the formats text and id can")))
        }
        Format::Text => Ok(text::write(layout?)),
        Format::Mbf => mbf::write(layout?),
        Format::Pttacg => pttacg::write(layout?),
        Format::Id => game_id::write(layout?),
        Format::Evf => encode_replay(layout?, content, caption, evf::write),
        Format::Rawvf => encode_replay(layout?, content, caption, rawvf::write),
        Format::MinesSave
        | Format::Mine
        | Format::Board
        | Format::Avf
        | Format::Rmv
        | Format::Evfs => Err(Fault::new("it can be read, but not written")),
        Format::Unsupported(_) => Err(Fault::new("it cannot be written; use EVF or RAWVF")),
    }
}

fn encode_replay(
    layout: &Layout,
    content: &Content,
    caption: &Caption,
    write_format: fn(&Layout, &Game, &Caption) -> Result<Vec<u8>, Fault>,
) -> Result<Vec<u8>, Fault> {
    let Content::Game(whole_game) = content else {
        return Err(Fault::new("it holds a replay, and this is only a board"));
    };
    let game = if caption.continues_past_first_end {
        whole_game
    } else {
        &exported_game::up_to_first_end(whole_game)
    };
    let mut caption = caption.clone();
    if exported_game::has_undo_after_first_open(game) {
        caption.mode = Mode::Practice;
    }
    write_format(layout, &exported_game::without_undos(game), &caption)
}

#[cfg(test)]
mod binary_tests;
#[cfg(test)]
mod evf_tests;
#[cfg(test)]
mod export_tests;
#[cfg(test)]
mod position_tests;
#[cfg(test)]
mod tests;
