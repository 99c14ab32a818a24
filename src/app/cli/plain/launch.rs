//! Starting line mode with the player's settings and history.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc;

use anyhow::Result;

use super::answer::Voice;
use super::conversation::{FirstRiddle, run};
use crate::cli::board::BoardOptions;
use crate::cli::import::Follower;
use crate::cli::launch::new_key;
use crate::cli::look::Look;
use crate::history::{History, LockWait};
use crate::session::{Preference, Purpose, Round, Session};
use crate::settings::{Language, TerminalAbilities, data_folder};
use crate::system;
use crate::text::{self, errors};

pub fn launch(
    look: &Look,
    board: &BoardOptions,
    voice: Voice,
    first: Option<FirstRiddle>,
) -> Result<()> {
    let (config, settings, problems) = look.read_settings()?;
    let has_chinese = TerminalAbilities::detect().has_chinese;
    let usual = if has_chinese { Language::of_system() } else { Language::En };
    text::activate(settings.language.unwrap_or(usual));
    // Line mode speaks only when it is spoken to, so replays come in without a word.
    let folders = config.resolve(&settings.replay_folders);
    Follower::of_folders(folders, text::active_language()).start(mpsc::channel().0);
    // Line mode resumes nothing, so it can do without a history. The first save says what is wrong.
    let mut history = History::new(data_folder(), LockWait::LAUNCH);
    let request = board.request(&settings, history.last_kind().unwrap_or_default())?;
    let setup = request.setup();
    let round = history.new_round(setup.clone(), new_key());
    let round = round.unwrap_or_else(|_| Round::new(setup.clone(), new_key()));
    for problem in &problems {
        writeln!(io::stderr(), "{}", errors::problem(problem))?;
    }
    let purpose = if io::stdin().is_terminal() { Purpose::OneSitting } else { Purpose::Scripted };
    let mut session = Session::new(purpose, round, Preference::default(), system::seed());
    session.set_habits(settings.habits());
    run(session, voice, Some(history), first)
}
