//! `export`: a board or a replay in another format.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use minesweeper::formats::{self, Content, Format};

use super::args::ExportFormat;
use super::{BadOption, source};

pub fn run(
    out: &mut impl Write,
    source: &Path,
    file: Option<&Path>,
    format: Option<ExportFormat>,
) -> Result<()> {
    let file = file.filter(|file| !source::is_stdin(file));
    let chosen = format.map(|format| match format {
        ExportFormat::Text => Format::Text,
        ExportFormat::Mbf => Format::Mbf,
        ExportFormat::Pttacg => Format::Pttacg,
        ExportFormat::Id => Format::Id,
        ExportFormat::Evf => Format::Evf,
        ExportFormat::Rawvf => Format::Rawvf,
    });
    let named = file.and_then(|file| Format::from_extension(file.extension()?.to_str()?));
    let content = source::content(source)?;
    let format = match (chosen.or(named), file) {
        (Some(format), _) => format,
        (None, None) if matches!(content, Content::Game(_)) => Format::Rawvf,
        (None, None) => Format::Text,
        (None, Some(file)) => Err(BadOption(format!(
            "{}: use .txt, .mbf, .evf or .rawvf, or give --format",
            file.display()
        )))?,
    };
    let bytes = formats::write(&content, format)?;
    match file {
        Some(file) => std::fs::write(file, bytes).with_context(|| file.display().to_string()),
        None => Ok(out.write_all(&bytes)?),
    }
}
