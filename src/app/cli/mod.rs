//! The command line: arguments, line mode, and a file for each subcommand.

mod analyse;
mod args;
mod batch;
mod board;
#[cfg(feature = "host")]
mod club;
mod error;
mod export;
mod filters;
mod generate;
mod history;
#[cfg(feature = "host")]
mod host;
mod ideal;
mod import;
mod info;
mod json;
mod launch;
mod look;
mod man;
mod overview;
mod plain;
mod play;
mod players;
mod progress;
mod puzzle;
mod race;
mod review;
mod riddle;
#[cfg(feature = "host")]
mod server_log;
mod simulate;
mod sitting;
mod solve;
mod source;
mod stats;
mod table;
mod train;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches};

use crate::failures;
use crate::settings::{config_file, data_folder};
use crate::text::config::default_text;
use crate::text::{self, printable};
use args::{Args, Command};
use error::BadOption;
use riddle::{CampaignOptions, LineOptions, RiddleOptions};

pub fn run() -> ExitCode {
    // Caught, a file size limit is a failed write like any other, and not the end of the process.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).ok();
    failures::log_in(data_folder());
    let matches = overview::program_with_groups().try_get_matches();
    let result = match matches.and_then(|matches| Args::from_arg_matches(&matches)) {
        Ok(args) => dispatch(args),
        Err(error) if error.use_stderr() => Err(BadOption::from(error).into()),
        Err(help) => help.print().map_err(Into::into),
    };
    result.map_or_else(|error| error::report(&error), |()| ExitCode::SUCCESS)
}

fn dispatch(args: Args) -> Result<()> {
    let Some(mut command) = args.command else { return play::run(&args) };
    match &mut command {
        _ if !args.plain => {}
        Command::Campaign(CampaignOptions { lines, .. })
        | Command::Riddle(RiddleOptions { lines, .. })
            if !args.json =>
        {
            *lines = LineOptions { plain: true, speak: args.speak };
        }
        _ => {
            let advice =
                "--plain is for playing a game or a riddle, and goes with no other subcommand";
            return Err(BadOption(advice.into()).into());
        }
    }
    if !args.board.is_empty() {
        return Err(BadOption("put the options after the subcommand".into()).into());
    }
    if let Some(language) = args.look.lang {
        text::activate(language);
    }
    let out = &mut BufWriter::new(io::stdout());
    match command {
        Command::Campaign(options) => riddle::run_campaign(out, &options, &args.look)?,
        Command::Riddle(options) => riddle::run(out, &options, &args.look)?,
        Command::Train(options) => train::run(&options, &args.look)?,
        Command::Puzzle(options) => puzzle::run(out, &options)?,
        Command::Generate(options) => generate::run(out, &options)?,
        Command::Solve { position, shape, json } => solve::run(out, &position, shape, json)?,
        Command::Simulate(options) => simulate::run(out, &options)?,
        Command::Info { source, json } => info::run(out, &source, json)?,
        Command::Review { source, ideal, json } => {
            review::run(out, source.as_deref(), ideal, json, &args.look)?;
        }
        Command::Analyse { source } => analyse::run(source.as_deref(), &args.look)?,
        #[cfg(feature = "host")]
        Command::Host(options) => host::run(&options, &args.look)?,
        #[cfg(feature = "host")]
        Command::Club(options) => club::run(out, &options, &args.look)?,
        Command::Race { source } => race::run(&source, &args.look)?,
        Command::Import(options) => import::run(out, &options, &args.look)?,
        Command::Players(options) => players::run(out, &options)?,
        Command::Progress(options) => progress::run(out, &options)?,
        Command::Sitting { back, json } => sitting::run(out, back, json)?,
        Command::Export(options) => export::run(out, &options, &args.look)?,
        Command::Stats { json, filters } => stats::run(out, &filters, json)?,
        Command::History(options) => history::run(out, &options)?,
        Command::Config => {
            let path = args.look.config.or_else(config_file).unwrap_or("config.toml".into());
            out.write_all(default_text(&printable(path.display())).as_bytes())?;
        }
        Command::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "minesweeper", &mut script);
            out.write_all(&script)?;
        }
        Command::Man => man::write(out)?,
    }
    Ok(out.flush()?)
}
