//! `export`: a board or a replay in another format.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use minesweeper::formats::{self, Caption, Content, Format};

use super::args::ExportFormat;
use super::error::BadOption;
use super::source;
use crate::settings::replace_file;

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
    let source = source::read(source)?;
    let format = match (chosen.or_else(|| source::format_named_by(file?)), file) {
        (Some(format), _) => format,
        (None, None) if matches!(source.content, Content::Game(_)) => Format::Rawvf,
        (None, None) => Format::Text,
        (None, Some(file)) => {
            let advice = "use .txt, .mbf, .evf or .rawvf, or give --format";
            return Err(BadOption(format!("{}: {advice}", file.display())).into());
        }
    };
    let mut caption = Caption::default();
    caption.mode = source.mode;
    caption.player = source.credit.player;
    caption.started_unix_ms =
        source.credit.started.and_then(|at| at.as_millisecond().try_into().ok());
    let bytes = formats::write_as(&source.content, format, &caption)?;
    match file {
        Some(file) => replace_file(file, &bytes).with_context(|| file.display().to_string()),
        None => Ok(out.write_all(&bytes)?),
    }
}
