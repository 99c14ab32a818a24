//! A stored game, exported and read back.

use minesweeper::formats::{self, Format, Mode};
use minesweeper::generate::Logic;
use tempfile::TempDir;

use super::IfLive;
use super::tests::{Deed, Window, entries};
use crate::session::tests::{at, daily, expert};
use crate::session::{
    Aid, BoardKind, Dealing, Entry, GameLog, GameRequest, Preset, Session, Setup,
};

#[test]
fn an_export_reads_back_as_the_game_that_it_was_and_tells_others_no_more() {
    let with_logic = Setup::fresh(
        BoardKind { dealing: Dealing::Logic(Logic::Easy), ..BoardKind::default() },
        None,
    );
    let pause = |session: &mut Session| {
        session.set_in_sight(false, at(10).instant);
        session.set_in_sight(true, at(20).instant);
    };
    let aid = |session: &mut Session| {
        session.accept(Aid::Odds);
        session.permit(Aid::Odds);
    };
    let cases: [(Setup, Deed, Mode); 5] = [
        (expert(), |_| {}, Mode::Classic),
        (expert(), pause, Mode::Practice),
        (expert(), aid, Mode::Practice),
        (with_logic, |_| {}, Mode::NoGuess),
        (daily(Preset::Expert), |_| {}, Mode::NoGuess),
    ];
    for (setup, meanwhile, mode) in cases {
        let folder = TempDir::new().unwrap();
        let mut window = Window::launch(&folder, &GameRequest::Exactly(setup));
        meanwhile(&mut window.open_first().session);
        window.finish(true);
        let entry = entries(&folder).remove(0);
        let played = window.history.open_game(entry.key, IfLive::Refuse).unwrap().played;
        for format in [Format::Evf, Format::Rawvf] {
            let replay =
                formats::read_replay(&played.export(format, None).unwrap(), format).unwrap();
            let read = GameLog::imported(&replay, entry.started, false).unwrap().entry;
            assert_eq!(replay.mode, mode);
            assert_eq!(read.origin.daily_anywhere(), entry.origin.daily_date());
            assert_eq!(Entry { key: entry.key, origin: entry.origin, ..read }, entry);
        }
    }
}
