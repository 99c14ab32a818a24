//! The command line: arguments, line mode, and a file for each subcommand.

mod args;
mod batch;
mod board;
mod export;
mod generate;
mod history;
mod info;
mod launch;
mod output;
mod plain;
mod review;
mod simulate;
mod solve;
mod source;
mod stats;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::settings::words::printable;
use crate::settings::{config_file, default_text};
use args::{Args, Command};

/// Options that clap accepts, but that cannot be carried out.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct BadOption(String);

pub fn run() -> ExitCode {
    let result = match Args::try_parse() {
        Ok(args) => dispatch(args),
        Err(error) if error.use_stderr() => Err(BadOption(one_line(&error)).into()),
        Err(help) => help.print().map_err(Into::into),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    writeln!(io::stderr(), "minesweeper: {}", printable(&format!("{error:#}"))).ok();
    ExitCode::from(if error.is::<BadOption>() { 2 } else { 1 })
}

/// Clap's message and its tips, without the usage.
fn one_line(error: &clap::Error) -> String {
    let text = error.render().to_string();
    let parts = text
        .trim_start_matches("error: ")
        .split("\n\n")
        .filter(|part| !part.starts_with("Usage:") && !part.starts_with("For more"));
    parts
        .map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join("; ")
}

fn dispatch(args: Args) -> Result<()> {
    let Some(command) = args.command else { return launch::play(&args) };
    if args.plain || !args.board.is_empty() {
        return Err(BadOption("put the options after the subcommand".into()).into());
    }
    let is_translated =
        matches!(command, Command::Review { .. } | Command::Stats { .. } | Command::History { .. });
    if let Some(language) = args.look.lang.filter(|_| is_translated) {
        language.activate();
    }
    let out = &mut BufWriter::new(io::stdout());
    match command {
        Command::Generate { board, start, count, format } => {
            generate::run(out, &board, start, count, format)
        }
        Command::Solve { position, json } => solve::run(out, &position, json),
        Command::Simulate { board, games, threads, json } => {
            simulate::run(out, &board, games.get(), threads, json)
        }
        Command::Info { source, json } => info::run(out, &source, json),
        Command::Review { source, json } => review::run(out, source.as_deref(), json, &args.look),
        Command::Export { source, output, format } => {
            export::run(out, &source, output.as_deref(), format)
        }
        Command::Stats { json } => stats::run(out, json),
        Command::History { format } => history::run(out, format),
        Command::Config => Ok(out.write_all(
            default_text(args.look.config.or_else(config_file).as_deref()).as_bytes(),
        )?),
        Command::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "minesweeper", &mut script);
            Ok(out.write_all(&script)?)
        }
        Command::Man => Ok(clap_mangen::Man::new(Args::command()).render(out)?),
    }?;
    Ok(out.flush()?)
}
