//! What goes to standard error, and the exit code.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::history::{FILE_NAME, HistoryError};
use crate::settings::data_folder;
use crate::text::{errors, printable};

/// Options that cannot be carried out.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadOption(pub String);

impl From<clap::Error> for BadOption {
    /// Clap's message and its tips on one line, without the usage.
    fn from(error: clap::Error) -> Self {
        let text = error.render().to_string();
        let mut parts = Vec::new();
        for part in text.trim_start_matches("error: ").split("\n\n") {
            if !part.starts_with("Usage:") && !part.starts_with("For more") {
                parts.push(part.split_whitespace().collect::<Vec<_>>().join(" "));
            }
        }
        Self(parts.join("; "))
    }
}

/// An error with its causes, as one printable line.
pub fn message(error: &anyhow::Error) -> String {
    let words = |cause: &(dyn std::error::Error + 'static)| match cause
        .downcast_ref::<HistoryError>()
    {
        Some(error) => errors::history(error, &data_folder().unwrap_or_default().join(FILE_NAME)),
        None => cause.to_string(),
    };
    printable(error.chain().map(words).collect::<Vec<_>>().join(": "))
}

pub fn report(error: &anyhow::Error) -> ExitCode {
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    writeln!(io::stderr(), "minesweeper: {}", message(error)).ok();
    ExitCode::from(if error.is::<BadOption>() { 2 } else { 1 })
}

pub fn note(text: &str) {
    writeln!(io::stderr(), "minesweeper: note: {text}").ok();
}
