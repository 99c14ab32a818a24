//! `export`: a board or a replay in another format.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use minesweeper::formats::{self, Content, Format};

use super::args::ExportFormat;
use super::error::BadOption;
use super::launch::read_settings;
use super::look::Look;
use super::source;
use crate::settings::replace_file;

pub fn run(
    out: &mut impl Write,
    source: &Path,
    file: Option<&Path>,
    format: Option<ExportFormat>,
    look: &Look,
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
        (None, None)
            if source.played().is_some() && source.layout()?.size().shape().is_classic() =>
        {
            Format::Rawvf
        }
        (None, None) => Format::Text,
        (None, Some(file)) => {
            let advice = "use .txt, .mbf, .evf or .rawvf, or give --format";
            return Err(BadOption(format!("{}: {advice}", file.display())).into());
        }
    };
    let bytes = match source.played() {
        Some(played) => played.export(format, read_settings(look)?.1.player.as_deref())?,
        None => formats::write(&Content::Layout(source.layout()?.clone()), format)?,
    };
    match file {
        Some(file) => replace_file(file, &bytes).with_context(|| file.display().to_string()),
        None => Ok(out.write_all(&bytes)?),
    }
}
