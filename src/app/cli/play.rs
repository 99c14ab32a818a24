//! Playing with no subcommand: on the full screen, or line by line.

use anyhow::Result;

use super::args::Args;
use super::launch::{new_key, prepare};
use super::plain::{self, Voice};
use crate::session::{Preference, Purpose, Round, Session};
use crate::settings::Language;
use crate::{system, text};

pub fn run(args: &Args) -> Result<()> {
    if args.json {
        text::activate(args.look.lang.unwrap_or(Language::En));
        let round = Round::new(args.board.setup_to_show()?, new_key());
        let session = Session::new(Purpose::Scripted, round, Preference::default(), system::seed());
        plain::run(session, Voice::Json, None, None)
    } else if args.plain {
        plain::launch(
            &args.look,
            &args.board,
            if args.speak { Voice::Speech } else { Voice::Grid },
            None,
        )
    } else {
        prepare(&args.look, &args.board, None)?.play()
    }
}
