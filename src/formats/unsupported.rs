//! The files that people give by mistake, each with its name and what to do instead.

use std::fmt;

/// A kind of file that cannot be read. It is recognised so that the error can say what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unsupported {
    /// An `.mvf` replay of Minesweeper Clone.
    Mvf,
    /// An `.mvr` replay of Minesweeper X. Only its extension tells it.
    Mvr,
    /// A zip archive.
    Zip,
    /// Another archive, or a compressed file.
    Archive,
    /// A picture.
    Picture,
    /// A video.
    Video,
    /// A PDF, or a word processor's or spreadsheet's own file.
    Document,
    /// A web page.
    WebPage,
    /// An SQLite database.
    Database,
    /// An executable program.
    Program,
    /// A `._` or `.DS_Store` file, which macOS leaves beside others. A walk through a folder should
    /// pass over it.
    MacMetadata,
    /// Bytes that are neither text nor any known format.
    UnknownBinary,
}

/// Each signature's offset and bytes. The first that matches counts.
const SIGNATURES: &[(usize, &[u8], Unsupported)] = &[
    (0, b"\x00\x05\x16\x07", Unsupported::MacMetadata),
    (0, b"\x00\x00\x00\x01Bud1", Unsupported::MacMetadata),
    // Office files are zips whose first member has a fixed name.
    (30, b"[Content_Types].xml", Unsupported::Document),
    (30, b"mimetypeapplication/", Unsupported::Document),
    (0, b"\xd0\xcf\x11\xe0", Unsupported::Document),
    (0, b"%PDF-", Unsupported::Document),
    (0, b"{\\rtf", Unsupported::Document),
    (0, b"PK\x03\x04", Unsupported::Zip),
    (0, b"PK\x05\x06", Unsupported::Zip),
    (0, b"Rar!\x1a\x07", Unsupported::Archive),
    (0, b"7z\xbc\xaf\x27\x1c", Unsupported::Archive),
    // These are gzip, bzip2, xz, Zstandard and tar.
    (0, b"\x1f\x8b\x08", Unsupported::Archive),
    (4, b"1AY&SY", Unsupported::Archive),
    (0, b"\xfd7zXZ\x00", Unsupported::Archive),
    (0, b"\x28\xb5\x2f\xfd", Unsupported::Archive),
    (257, b"ustar\x00", Unsupported::Archive),
    (257, b"ustar  \x00", Unsupported::Archive),
    (0, b"\x89PNG", Unsupported::Picture),
    (0, b"\xff\xd8\xff", Unsupported::Picture),
    (0, b"GIF87a", Unsupported::Picture),
    (0, b"GIF89a", Unsupported::Picture),
    (8, b"WEBPVP8", Unsupported::Picture),
    (0, b"II*\x00", Unsupported::Picture),
    (0, b"MM\x00*", Unsupported::Picture),
    (4, b"ftypheic", Unsupported::Picture),
    (4, b"ftypavif", Unsupported::Picture),
    // These are MP4 or QuickTime, Matroska or WebM, and AVI.
    (4, b"ftyp", Unsupported::Video),
    (0, b"\x1a\x45\xdf\xa3", Unsupported::Video),
    (8, b"AVI LIST", Unsupported::Video),
    (0, b"<!DOCTYPE html", Unsupported::WebPage),
    (0, b"<!DOCTYPE HTML", Unsupported::WebPage),
    (0, b"<!doctype html", Unsupported::WebPage),
    (0, b"<html", Unsupported::WebPage),
    (0, b"SQLite format 3\x00", Unsupported::Database),
    (0, b"\x7fELF", Unsupported::Program),
    (0, b"MZ\x90\x00", Unsupported::Program),
    (0, b"\x11\x4d", Unsupported::Mvf),
];

impl Unsupported {
    /// The kind of file whose signature these bytes have.
    pub(super) fn from_signature(bytes: &[u8]) -> Option<Self> {
        for &(offset, signature, kind) in SIGNATURES {
            if bytes.get(offset..).is_some_and(|rest| rest.starts_with(signature)) {
                return Some(kind);
            }
        }
        // A title could begin with the two letters of BMP, so its four reserved zeros count too.
        matches!(bytes, [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]).then_some(Self::Picture)
    }

    /// Why such a file cannot be read, and what to do instead.
    pub(super) fn advice(self) -> &'static str {
        match self {
            Self::Mvf => "it cannot be read; convert it to RAWVF with minesweeper-rawvf",
            Self::Mvr => "its format is secret, so it cannot be read",
            Self::Zip | Self::Archive => "unpack it, and give the files that were in it",
            Self::Picture => "a board cannot be read from it; type it as rows of `*` and `.`",
            Self::Video => "a game cannot be read from it; give the replay that the game saved",
            Self::Document => "it cannot be read; save the board as plain text",
            Self::WebPage => "it cannot be read; download the file that it links to",
            Self::MacMetadata => "it only describes other files, and holds no game",
            Self::Database | Self::Program | Self::UnknownBinary => {
                "it is not a board or a replay that can be read"
            }
        }
    }
}

impl fmt::Display for Unsupported {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Mvf => "MVF replay of Minesweeper Clone",
            Self::Mvr => "MVR replay of Minesweeper X",
            Self::Zip => "zip archive",
            Self::Archive => "archive or compressed file",
            Self::Picture => "picture",
            Self::Video => "video",
            Self::Document => "document or spreadsheet",
            Self::WebPage => "web page",
            Self::Database => "SQLite database",
            Self::Program => "program",
            Self::MacMetadata => "macOS metadata file",
            Self::UnknownBinary => "unknown binary file",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::{Format, read, read_bundle, read_position, read_replay};

    #[test]
    fn a_file_is_named_for_what_it_is_under_any_extension() {
        let word = [&b"PK\x03\x04"[..], &[0; 26], b"[Content_Types].xml"].concat();
        let tar = [&b"game.avf"[..], &[0; 249], b"ustar\x0000"].concat();
        for (start, name) in [
            (&b"PK\x03\x04\x14\x00"[..], "zip archive: unpack it"),
            (b"Rar!\x1a\x07\x01\x00", "archive or compressed file: unpack it"),
            (b"\x1f\x8b\x08\x00", "archive or compressed file"),
            (&tar, "archive or compressed file"),
            (b"\x89PNG\r\n\x1a\n", "picture"),
            (b"\xff\xd8\xff\xe0\x00\x10JFIF", "picture"),
            (b"BM\x36\x04\x00\x00\x00\x00\x00\x00", "picture"),
            (b"\x00\x00\x00\x18ftypheic", "picture"),
            (b"\x00\x00\x00\x20ftypisom", "video"),
            (&word, "document or spreadsheet"),
            (b"<!DOCTYPE html>\n", "web page"),
            (b"SQLite format 3\x00", "SQLite database"),
            (b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X", "macOS metadata file"),
            (b"\x11\x4d", "MVF replay of Minesweeper Clone: it cannot be read; convert it"),
        ] {
            let bytes = [start, &[3; 100]].concat();
            let detected = Format::detect(&bytes);
            assert!(matches!(detected, Format::Unsupported(_)), "{name}");
            let mut errors =
                vec![read_position(&bytes).unwrap_err(), read_bundle(&bytes).unwrap_err()];
            for format in [detected, Format::Text, Format::Mbf, Format::Avf, Format::Evf] {
                errors.push(read(&bytes, format).unwrap_err());
                errors.push(read_replay(&bytes, format).unwrap_err());
            }
            for error in errors {
                assert!(error.to_string().starts_with(name), "{error}");
                assert_eq!(error.format(), detected);
            }
        }
    }

    #[test]
    fn other_programs_replays_are_named_by_their_extension() {
        for (extension, program) in [("MVR", "Minesweeper X:"), ("mvf", "Minesweeper Clone:")] {
            let format = Format::from_extension(extension).unwrap();
            assert!(format.holds_replays());
            let message = read(b"anything", format).unwrap_err().to_string();
            assert!(message.contains(program), "{message}");
        }
    }

    #[test]
    fn unknown_bytes_are_not_called_a_damaged_board() {
        let unknown = Format::Unsupported(Unsupported::UnknownBinary);
        assert_eq!(Format::detect(b"\x9c\x01\x00\x77\x02\x10\x03"), unknown);
    }

    #[test]
    fn a_board_may_begin_like_a_signature() {
        // This board is 17x77.
        assert_eq!(Format::detect(&[0x11, 0x4d, 0, 1, 5, 5]), Format::Mbf);
        assert_eq!(Format::detect(b"BMW's board\n*.\n..\n"), Format::Text);
    }
}
