//! `export`: a board or a replay in another format.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use minesweeper::formats::{self, Content, Format};

use super::error::BadOption;
use super::look::Look;
use super::source;
use crate::history;
use crate::settings::{data_folder, replace_file};

#[derive(clap::Args)]
pub struct ExportOptions {
    /// A file, -, a game ID, a PTTACG link, or a number in the history
    source: PathBuf,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// The format [default: by the file's extension; else rawvf for a game, text for a board]
    #[arg(long, ignore_case = true, value_name = "NAME", value_parser = format_parser())]
    format: Option<Format>,
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    // Each name but `text` is also the format's extension.
    PossibleValuesParser::new(["text", "mbf", "pttacg", "id", "evf", "rawvf"])
        .map(|name| Format::from_extension(&name).unwrap_or(Format::Text))
}

/// A pipe or a device loses nothing by being written to.
fn check_target(file: &Path, may_replace: bool) -> Result<()> {
    let is_history = history::is_history(file, data_folder().as_deref());
    ensure!(!is_history, "it is a history of games, which no export replaces");
    ensure!(may_replace || !file.is_file(), "it exists; give --force to replace it");
    Ok(())
}

pub fn run(out: &mut impl Write, options: &ExportOptions, look: &Look) -> Result<()> {
    let is_stdout = |file: &Path| source::is_stdin(file) || file == "/dev/stdout";
    let file = options.output.as_deref().filter(|file| !is_stdout(file));
    // Reading the source may cost a ranked game its standing, so a refusal comes first.
    if let Some(file) = file {
        check_target(file, options.force).with_context(|| file.display().to_string())?;
    }
    let source = source::read(&options.source)?;
    let format = match (options.format.or_else(|| source::format_named_by(file?)), file) {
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
        Some(played) => played.export(format, look.read_settings()?.1.player.as_deref())?,
        None => formats::write(&Content::Layout(source.layout()?.clone()), format)?,
    };
    match file {
        Some(file) => replace_file(file, &bytes).with_context(|| file.display().to_string()),
        None => Ok(out.write_all(&bytes)?),
    }
}
