//! Errors that name the format, the place and the cause.

use std::fmt;

use super::format::Format;
use super::unsupported::Unsupported;

/// Why a file cannot be read or written. It prints the format, the place and the cause, and
/// quotes nothing from the file unescaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{format}{place}: {cause}", place = .fault.place, cause = .fault.cause)]
pub struct FormatError {
    format: Format,
    fault: Fault,
}

impl FormatError {
    pub(super) fn new(format: Format, fault: Fault) -> Self {
        Self { format, fault }
    }

    /// An error in reading `bytes`. If they are really some other kind of file, it says so instead,
    /// since a file's extension can mislead.
    pub(super) fn in_reading(bytes: &[u8], format: Format, fault: Fault) -> Self {
        if bytes.is_empty() {
            return Self::new(format, Fault::new("the file is empty"));
        }
        match Unsupported::from_signature(bytes) {
            Some(kind) => Self::new(Format::Unsupported(kind), Fault::new(kind.advice())),
            None => Self::new(format, fault),
        }
    }

    /// The format that the error names. It is [`Format::Unsupported`] for a file that turned out to
    /// be something else, whichever format was asked for.
    pub fn format(&self) -> Format {
        self.format
    }
}

/// An error before its format is attached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fault {
    place: Place,
    cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Whole,
    Line(usize),
    Byte(usize),
}

impl Fault {
    pub fn new(cause: impl ToString) -> Self {
        Self { place: Place::Whole, cause: cause.to_string() }
    }

    /// A fault on a line, counted from 1.
    pub fn on_line(line: usize, cause: impl ToString) -> Self {
        Self { place: Place::Line(line), ..Self::new(cause) }
    }

    pub fn at_byte(offset: usize, cause: impl ToString) -> Self {
        Self { place: Place::Byte(offset), ..Self::new(cause) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Whole => Ok(()),
            Self::Line(line) => write!(f, ", line {line}"),
            Self::Byte(offset) => write!(f, ", byte {offset}"),
        }
    }
}
