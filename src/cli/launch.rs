//! Starting to play: the player's preferences, and the game to begin with.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Result, bail};
use minesweeper::Game;

use super::args::{Args, Look};
use super::board::BoardOptions;
use super::{BadOption, plain, source};
use crate::play::{Round, Setup};
use crate::settings::words::Language;
use crate::settings::{Config, Problem, Setting, Settings, config_file};
use crate::store::{Board, Claim, Origin, Store, Trouble};
use crate::tui::{self, Launch};

pub fn play(args: &Args) -> Result<()> {
    if !args.plain {
        return full_screen(&args.look, &args.board, None);
    }
    if args.json {
        args.look.lang.inspect(|language| language.activate());
        return plain::run(args.board.setup()?, plain::Voice::Json);
    }
    let (_, settings, problems) = preferences(&args.look)?;
    let setup = args.board.setup_for(&settings, recall().1)?;
    problems.iter().try_for_each(|problem| writeln!(io::stderr(), "{problem}"))?;
    plain::run(setup, if args.speak { plain::Voice::Speech } else { plain::Voice::Grid })
}

/// Plays on the full screen, beginning with a review if one is given.
pub fn full_screen(look: &Look, options: &BoardOptions, review: Option<Game>) -> Result<()> {
    let (config, mut settings, problems) = preferences(look)?;
    let (store, last_board) = recall();
    let setup = options.setup_for(&settings, last_board)?;
    if review.is_none() && !has_screen(options.board.as_deref()) {
        bail!("the full screen needs a terminal; use --plain to play line by line");
    }
    if setup.layout.is_none() {
        (settings.first_click, settings.no_guess) =
            (Some(setup.board.rules.first_click()), Some(setup.board.no_guess));
    }
    let (round, claim, trouble) =
        match store.as_ref().map_or(Ok(None), |store| resume(store, options, &setup)) {
            Ok(Some((round, claim))) => (round, Some(claim), None),
            other => (Round::first(setup, store.as_ref()), None, other.err()),
        };
    drop(store);
    tui::run(Launch { config, settings, problems, round, claim, last_board, trouble, review })
}

/// The history and its last board. Whatever is wrong with it is told when it is next used.
fn recall() -> (Option<Store>, Option<Board>) {
    let store = Store::existing().ok().flatten();
    let last_board = store.as_ref().and_then(|store| store.last_board().ok()?);
    (store, last_board)
}

/// Whether the full screen can run. With the board on standard input, keys come from the terminal.
pub fn has_screen(source: Option<&Path>) -> bool {
    let has_keys = io::stdin().is_terminal() || source.is_some_and(source::is_stdin);
    has_keys
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// The config with the options over it. It sets the language.
fn preferences(look: &Look) -> Result<(Config, Settings, Vec<Problem>)> {
    if let Some(path) = look.config.as_ref().filter(|path| !path.exists()) {
        bail!(
            "{}: there is no such config file; `minesweeper config` prints one to start from",
            path.display()
        );
    }
    let (config, mut problems) =
        (Config { path: look.config.clone().or_else(config_file) }, Vec::new());
    let mut settings = config.load(&mut problems);
    if let Some(name) = &look.theme {
        let choices = || Setting::Theme.choices(&config.theme_names()).join(", ");
        let name = config.theme_named(name).ok_or_else(|| {
            BadOption(format!("there is no theme '{name}'; choose from {}", choices()))
        })?;
        settings.set(Setting::Theme, &name);
    }
    settings.language = look.lang.or(settings.language);
    settings.language.unwrap_or_else(Language::of_system).activate();
    Ok((config, settings, problems))
}

/// The game last left, if these options ask for it and no other copy is playing it.
fn resume(
    store: &Store,
    options: &BoardOptions,
    setup: &Setup,
) -> Result<Option<(Round, Claim)>, Trouble> {
    Round::resume(store, setup, |entry| match entry.origin {
        // A daily waits through other games, but only for `--daily`.
        Origin::Daily(_) if options.is_empty() => Ok(!store.is_overtaken(entry)?),
        _ => Ok(options.is_empty() || setup.began(entry)),
    })
}
