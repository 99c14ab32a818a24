//! Starting to play: the player's preferences, and the game to begin with.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use anyhow::{Result, bail};
use jiff::tz::TimeZone;

use super::board::BoardOptions;
use super::import::Follower;
use super::look::Look;
use super::source;
use crate::files::ExportFolder;
use crate::history::{History, HistoryThread, LockWait};
use crate::session::GameKey;
use crate::settings::{Appearance, Config, Language, Settings, TerminalAbilities, data_folder};
use crate::text::{self, describe, t};
use crate::ui::{Event, Grants, Launch, OwnGame, Route, Start};
use crate::workers::Workers;
use crate::{system, terminal};

/// A player looks for a hint or a review while earlier work goes on, so several run at once.
const WORKERS: usize = 8;

/// The person at this terminal, ready to play.
pub struct LocalPlayer {
    game: OwnGame,
    appearance: Appearance,
    history: History,
    config: Config,
}

impl LocalPlayer {
    pub fn play(self) -> Result<()> {
        terminal::run(|events| Ok(self.launch(events)))
    }

    /// Hands the player all that this computer has.
    pub fn launch(self, events: &Sender<Event>) -> Launch {
        let folders = self.config.resolve(&self.appearance.settings.replay_folders);
        Follower::of_folders(folders, self.appearance.language()).start(events.clone());
        let reports = events.clone();
        let report = move |report| drop(reports.send(Event::Saving(report)));
        let grants = Grants {
            workers: Workers::at_most(WORKERS),
            zone: TimeZone::system(),
            history: Some(HistoryThread::start(self.history, report)),
            exports: Some(ExportFolder(PathBuf::new())),
            clipboard: Some(Box::new(terminal::copy)),
            #[cfg(feature = "host")]
            open_room: {
                let rooms = crate::ssh::Rooms::new(self.config.clone(), events.clone());
                Some(std::sync::Arc::new(move |request| rooms.open(request)))
            },
            #[cfg(not(feature = "host"))]
            open_room: None,
            config: Some(self.config),
            club: None,
            longest_side: minesweeper::Size::MAX_SIDE,
            may_suspend: true,
        };
        let start = Start::Game(Box::new(self.game));
        Launch { grants, appearance: self.appearance, start, seed: system::seed() }
    }
}

/// Opens a screen over the game in play. `has_aided` tells that its source was a live ranked game.
pub fn open_over_the_game(look: &Look, route: Route, has_aided: bool) -> Result<()> {
    let mut player = prepare(look, &BoardOptions::default(), Some(route))?;
    player.game.news = has_aided.then(|| t!("made-aided")).or(player.game.news);
    player.play()
}

pub fn new_key() -> GameKey {
    GameKey(system::seed())
}

pub fn prepare(look: &Look, options: &BoardOptions, route: Option<Route>) -> Result<LocalPlayer> {
    let (config, mut settings, problems) = look.read_settings()?;
    if route.is_none() && !has_screen(options.board.as_deref()) {
        // Bad options are told first, since they would be bad in line mode too.
        options.check()?;
        if is_dumb() {
            bail!(
                "TERM=dumb cannot move the cursor, so it cannot show the full screen; use --plain"
            );
        }
        bail!("the full screen needs a terminal; use --plain to play line by line");
    }
    let mut history = History::new(data_folder(), LockWait::LAUNCH);
    let request = |settings: &Settings, last| options.request(settings, last);
    let today = system::now().today;
    let (mut game, split_names) = history.in_one_burst(|history| -> Result<_> {
        let game = terminal::recall_own_game(history, &mut settings, today, request)?;
        let split_names = game.unread.is_none().then(|| history.take_split_names());
        Ok((game, split_names.and_then(Result::ok).unwrap_or_default()))
    })?;
    let abilities = TerminalAbilities::detect();
    let mut appearance = Appearance::load(settings, &config, abilities, Language::of_system());
    appearance.problems.splice(..0, problems);
    text::activate(appearance.language());
    game.news = describe::split_names(&split_names);
    game.route = route;
    Ok(LocalPlayer { game, appearance, history, config })
}

/// Whether the full screen can run. With the board on standard input, keys come from the terminal.
pub fn has_screen(source: Option<&Path>) -> bool {
    let has_keys = io::stdin().is_terminal() || source.is_some_and(source::is_stdin);
    has_keys && io::stdout().is_terminal() && !is_dumb()
}

fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}
