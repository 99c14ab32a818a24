//! Starting to play: the player's preferences, and the game to begin with.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Result, bail};

use super::args::{Args, Look};
use super::board::BoardOptions;
use super::error::BadOption;
use super::plain::{self, Voice};
use super::source;
use crate::session::{BoardKind, Preference, Purpose, Round, Session, Setup, Wish};
use crate::settings::{
    Config, Language, Problem, Setting, Settings, TerminalAbilities, config_file, data_folder,
};
use crate::store::{Patience, Recalled, Store, StoreError};
use crate::terminal;
use crate::text::{self, errors};
use crate::ui::{Launch, LiveSettings, Route, Unread};

pub fn play(args: &Args) -> Result<()> {
    if args.json {
        text::activate(args.look.lang.unwrap_or(Language::En));
        let round = Round::new(args.board.setup()?);
        plain::run(Session::new(Purpose::Scripted, round, Preference::default()), Voice::Json)
    } else if args.plain {
        line_mode(args)
    } else {
        full_screen(&args.look, &args.board, None)
    }
}

fn line_mode(args: &Args) -> Result<()> {
    let (_, settings, problems) = read_settings(&args.look)?;
    let has_chinese = TerminalAbilities::detect().has_chinese;
    let usual = if has_chinese { Language::of_system() } else { Language::En };
    text::activate(settings.language.unwrap_or(usual));
    // Line mode resumes nothing, so it can do without a history. The first save says what is wrong.
    let history = open_history().ok().flatten();
    let wish =
        args.board.wish(&settings, history.as_ref().and_then(|(_, last_kind)| *last_kind))?;
    let same_day = history.and_then(|(store, _)| store.same_day(wish.setup().origin()).ok());
    for problem in &problems {
        writeln!(io::stderr(), "{}", errors::problem(problem))?;
    }
    let purpose = if io::stdin().is_terminal() { Purpose::OneSitting } else { Purpose::Scripted };
    let round = wish.begin(&same_day.unwrap_or_default());
    let mut session = Session::new(purpose, round, Preference::default());
    session.set_habits(settings.habits());
    plain::run(session, if args.speak { Voice::Speech } else { Voice::Grid })
}

/// Plays on the full screen, with another screen over the game if a route is given.
pub fn full_screen(look: &Look, options: &BoardOptions, route: Option<Route>) -> Result<()> {
    let (config, mut settings, problems) = read_settings(look)?;
    let history = open_history();
    let last_kind = history.as_ref().ok().and_then(|history| history.as_ref()?.1);
    let is_newcomer = match &history {
        Ok(Some((store, _))) => store.is_newcomer() == Ok(true),
        Ok(None) => true,
        Err(_) => false,
    };
    let wish = options.wish(&settings, last_kind)?;
    if route.is_none() && !has_screen(options.board.as_deref()) {
        bail!("the full screen needs a terminal; use --plain to play line by line");
    }
    let preference = restart_preference(wish.setup(), &settings);
    settings.fill_in(preference.going_on_with(wish.setup().kind));
    let (Recalled { round, lock }, unread) = match recall(history, &wish) {
        Ok(recalled) => (recalled, None),
        Err(error) => (Recalled::without_history(&wish), Some(Unread { error, wish })),
    };
    let mut session = Session::new(Purpose::Resumable, round, preference);
    if unread.is_none() {
        session.learn_history(last_kind);
    }
    let live = LiveSettings::new(config, settings, TerminalAbilities::detect(), problems);
    terminal::run(Launch {
        live,
        data_folder: data_folder(),
        session,
        lock,
        unread,
        is_newcomer,
        route,
    })
}

/// Restarting goes on with the kind of board that was asked for, whatever the settings say.
fn restart_preference(setup: &Setup, settings: &Settings) -> Preference {
    if setup.fixed_layout().is_some() { settings.preference() } else { Preference::of(setup.kind) }
}

/// The history, if there is one, and the kind of board that it had last.
type History = Option<(Store, Option<BoardKind>)>;

fn open_history() -> Result<History, StoreError> {
    let Some(store) = Store::existing(data_folder().as_deref(), Patience::Launch)? else {
        return Ok(None);
    };
    let last_kind = store.last_kind()?;
    Ok(Some((store, last_kind)))
}

fn recall(history: Result<History, StoreError>, wish: &Wish) -> Result<Recalled, StoreError> {
    match history? {
        Some((store, _)) => store.recall(wish),
        None => Ok(Recalled::without_history(wish)),
    }
}

/// Whether the full screen can run. With the board on standard input, keys come from the terminal.
pub fn has_screen(source: Option<&Path>) -> bool {
    let has_keys = io::stdin().is_terminal() || source.is_some_and(source::is_stdin);
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    has_keys && io::stdout().is_terminal() && !is_dumb
}

/// The config, its settings with the options over them, and what is wrong in it.
fn read_settings(look: &Look) -> Result<(Config, Settings, Vec<Problem>)> {
    if let Some(path) = look.config.as_ref().filter(|path| !path.exists()) {
        let advice = "`minesweeper config` prints one to start from";
        bail!("{}: there is no such config file; {advice}", path.display());
    }
    let config = Config { path: look.config.clone().or_else(config_file) };
    let (mut settings, problems) = config.load();
    if let Some(typed) = &look.theme {
        let Some(name) = config.theme_named(typed) else {
            let choices = Setting::Theme.choices(&config.own_theme_names()).join(", ");
            bail!(BadOption(format!("there is no theme '{typed}'; choose from {choices}")));
        };
        settings.set(Setting::Theme, &name);
    }
    settings.language = look.lang.or(settings.language);
    Ok((config, settings, problems))
}
