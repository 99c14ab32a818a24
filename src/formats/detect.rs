//! Telling a format from a file's content.

use super::format::Format;
use super::lines::decode;
use super::unsupported::Unsupported;
use super::{avf, board_file, evfs, game_id, mbf, mine_file, mines_save, pttacg, rawvf, rmv};

impl Format {
    /// The format that some bytes look most like. Few have a signature, so the surest signs are
    /// tried first.
    pub fn detect(bytes: &[u8]) -> Self {
        if bytes.starts_with(rmv::SIGNATURE) {
            return Self::Rmv;
        }
        // A board's sides and mine count can spell a short signature.
        if mbf::is_whole_binary_file(bytes) {
            return Self::Mbf;
        }
        if let Some(kind) = Unsupported::from_signature(bytes) {
            return Self::Unsupported(kind);
        }
        if evfs::is_recognised(bytes) {
            return Self::Evfs;
        }
        let text = decode(bytes);
        if rawvf::is_recognised(&text) {
            Self::Rawvf
        } else if mbf::is_hex(&text) {
            Self::Mbf
        } else if matches!(bytes, [0..=4, ..]) {
            // EVF begins with its version.
            Self::Evf
        } else if avf::is_recognised(bytes) {
            Self::Avf
        } else if mbf::has_binary_byte(text.as_bytes()) {
            Self::Unsupported(Unsupported::UnknownBinary)
        } else if mines_save::is_recognised(&text) {
            Self::MinesSave
        } else if board_file::is_recognised(&text) {
            Self::Board
        } else if pttacg::is_recognised(&text) {
            Self::Pttacg
        } else if game_id::is_recognised(&text) {
            Self::Id
        } else if mine_file::is_recognised(&text) {
            Self::Mine
        } else {
            Self::Text
        }
    }
}
