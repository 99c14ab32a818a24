//! Playing with no subcommand: on the full screen, or line by line.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;

use super::args::Args;
use super::launch::{new_key, prepare, read_settings};
use super::plain::{self, Voice};
use crate::history::{History, LockWait};
use crate::session::{Preference, Purpose, Round, Session};
use crate::settings::{Language, TerminalAbilities, data_folder};
use crate::system;
use crate::text::{self, errors};

pub fn run(args: &Args) -> Result<()> {
    if args.json {
        text::activate(args.look.lang.unwrap_or(Language::En));
        let round = Round::new(args.board.setup_to_show()?, new_key());
        let session = Session::new(Purpose::Scripted, round, Preference::default(), system::seed());
        plain::run(session, Voice::Json, None)
    } else if args.plain {
        line_mode(args)
    } else {
        prepare(&args.look, &args.board, None)?.play()
    }
}

fn line_mode(args: &Args) -> Result<()> {
    let (_, settings, problems) = read_settings(&args.look)?;
    let has_chinese = TerminalAbilities::detect().has_chinese;
    let usual = if has_chinese { Language::of_system() } else { Language::En };
    text::activate(settings.language.unwrap_or(usual));
    // Line mode resumes nothing, so it can do without a history. The first save says what is wrong.
    let mut history = History::new(data_folder(), LockWait::LAUNCH);
    let request = args.board.request(&settings, history.last_kind().unwrap_or_default())?;
    let setup = request.setup();
    let round = history.new_round(setup.clone(), new_key());
    let round = round.unwrap_or_else(|_| Round::new(setup.clone(), new_key()));
    for problem in &problems {
        writeln!(io::stderr(), "{}", errors::problem(problem))?;
    }
    let purpose = if io::stdin().is_terminal() { Purpose::OneSitting } else { Purpose::Scripted };
    let mut session = Session::new(purpose, round, Preference::default(), system::seed());
    session.set_habits(settings.habits());
    plain::run(session, if args.speak { Voice::Speech } else { Voice::Grid }, Some(history))
}
