use std::time::{Duration, Instant};

use minesweeper::formats::{self, Format};
use minesweeper::{Cell, Layout, Level, Mark, Move, State, Tile};

use super::*;

/// The start opens all but the top left, where a 1-2-1 is left.
pub const SMALL: &str = "*.*..\n.....\n....o\n";

pub fn layout(text: &str) -> Layout {
    formats::read(text.as_bytes(), Format::Text).unwrap().layout().unwrap().clone()
}

pub fn session_on(purpose: Purpose, setup: Setup) -> Session {
    let mut session = Session::new(purpose, Round::new(setup), Preference::default());
    session.learn_history(None);
    session
}

pub fn expert() -> Setup {
    Setup::fresh(BoardKind::classic(Level::Expert.rules()), None)
}

/// Makes a move as a front does, dealing first if need be.
pub fn play(session: &mut Session, action: Move, now: Instant) {
    session.begin_command();
    if let Played::Pending(pending) = session.play(action, now) {
        session.finish_move(pending.prepare(), now);
    }
}

/// A ranked game with its first cell open.
pub fn begun(purpose: Purpose) -> Session {
    let mut session = session_on(purpose, expert());
    play(&mut session, Move::Open(Cell::new(8, 8)), Instant::now());
    session
}

/// Opens every safe cell, or else a mine.
pub fn finish(session: &mut Session, wins: bool, now: Instant) {
    let layout = session.round().game().layout().unwrap().clone();
    for cell in layout.size().cells().filter(|&cell| layout.is_mine(cell) != wins) {
        play(session, Move::Open(cell), now);
    }
}

fn snapshots(session: &mut Session) -> Vec<Snapshot> {
    let unsaved = session.take_unsaved(Instant::now()).into_iter();
    unsaved
        .filter_map(|item| if let Unsaved::Game(game) = item { Some(*game) } else { None })
        .collect()
}

#[test]
fn an_aid_in_a_ranked_game_must_be_asked_for_twice_running() {
    let mut session = begun(Purpose::Resumable);
    let mut ask = |aid| {
        session.begin_command();
        (session.permit(aid), session.round().entry().standing)
    };
    assert_eq!(ask(Aid::Odds), (false, Standing::Ranked));
    assert_eq!(ask(Aid::Hint), (false, Standing::Ranked));
    assert_eq!(ask(Aid::Odds), (false, Standing::Ranked));
    assert_eq!(ask(Aid::Odds), (true, Standing::Aided));
    assert_eq!(ask(Aid::Undo), (true, Standing::Aided));
}

#[test]
fn a_hint_before_the_first_open_costs_nothing() {
    let mut session = session_on(Purpose::Resumable, expert());
    assert!(matches!(session.ask_hint(), HintReply::Start(_)));
    assert_eq!(session.round().entry().standing, Standing::Ranked);
}

#[test]
fn a_ranked_loss_stands_through_undo_and_a_later_win() {
    let mut session = begun(Purpose::Resumable);
    let now = Instant::now();
    finish(&mut session, false, now);
    assert_eq!(session.undo(now), Undone::Move);
    finish(&mut session, true, now);
    let entry = &snapshots(&mut session)[0].entry;
    assert_eq!((entry.standing, entry.outcome), (Standing::Ranked, Outcome::Lost));
    assert!(session.round().is_practice() && session.round().game().state() == State::Won);
}

#[test]
fn undo_brings_back_a_restarted_game_until_the_new_one_has_a_move() {
    let mut session = begun(Purpose::Resumable);
    let key = session.round().entry().key;
    let now = Instant::now();
    session.restart(now);
    session.restart(now);
    assert_eq!(session.undo(now), Undone::Restart);
    assert!(session.round().entry().key == key && session.round().entry().is_at_stake());
    session.restart(now);
    play(&mut session, Move::Open(Cell::new(8, 8)), now);
    assert_eq!(session.undo(now), Undone::NeedsConfirmation);
}

#[test]
fn the_clock_runs_only_while_the_board_is_in_sight() {
    let mut session = session_on(Purpose::Resumable, expert());
    let start = Instant::now();
    let at = |seconds| start + Duration::from_secs(seconds);
    play(&mut session, Move::Open(Cell::new(8, 8)), at(5));
    session.set_in_sight(false, at(7));
    session.set_in_sight(true, at(60));
    assert_eq!(session.round().clock().ms(at(61)), 3000);
}

#[test]
fn changing_how_boards_are_dealt_keeps_the_flags_placed_before_the_first_open() {
    let mut session = session_on(Purpose::Resumable, expert());
    let corner = Cell::new(0, 0);
    let no_guess = Preference { dealing: Some(Dealing::NoGuess), ..Preference::default() };
    play(&mut session, Move::Mark(corner, Mark::Flag), Instant::now());
    assert!(!session.prefer(no_guess));
    assert_eq!(session.round().game().tile(corner), Tile::Covered(Mark::Flag));
    assert_eq!(session.round().entry().kind.dealing, Dealing::NoGuess);
    assert!(begun(Purpose::Resumable).prefer(no_guess), "a dealt board must wait for the next");
}

#[test]
fn only_a_persons_own_game_is_ranked_and_only_the_full_screens_is_resumed() {
    for (purpose, standing, is_resumable) in [
        (Purpose::Resumable, Standing::Ranked, true),
        (Purpose::OneSitting, Standing::Ranked, false),
        (Purpose::Scripted, Standing::Practice, false),
    ] {
        let entry = snapshots(&mut begun(purpose)).remove(0).entry;
        assert_eq!((entry.standing, entry.is_resumable), (standing, is_resumable), "{purpose:?}");
    }
}

#[test]
fn a_side_game_restarts_at_its_position_and_is_kept_only_once_it_ends() {
    let now = Instant::now();
    let mut original = session_on(Purpose::Resumable, Setup::given(layout(SMALL)));
    play(&mut original, Move::Open(Cell::new(2, 4)), now);
    finish(&mut original, false, now);
    let mut playback = Playback::new(original.round().played());
    playback.seek(usize::MAX);
    let mut side = Session::new(Purpose::SideGame, playback.take_over(), Preference::default());
    play(&mut side, Move::Mark(Cell::new(0, 0), Mark::Flag), now);
    side.restart(now);
    assert_eq!((side.round().game().opened(), side.round().game().mines_left()), (12, 2));
    assert!(snapshots(&mut side).is_empty());
    finish(&mut side, true, now);
    assert_eq!(snapshots(&mut side)[0].entry.outcome, Outcome::Won);
}

#[test]
fn playback_of_a_lost_no_guess_board_hides_its_mines_until_asked() {
    let now = Instant::now();
    let setup = Setup::daily(NamedLevel::Standard(Level::Beginner), today()).unwrap();
    let start = setup.fixed_layout().unwrap().start().unwrap();
    let mut session = session_on(Purpose::Resumable, setup);
    play(&mut session, Move::Open(start), now);
    finish(&mut session, false, now);
    let mut playback = Playback::new(session.round().played());
    playback.seek(usize::MAX);
    assert!(playback.shown().state() == State::Lost && !playback.shows_mines());
    playback.show_mines();
    assert!(playback.shows_mines());
}

#[test]
fn records_keep_streaks_and_leave_out_what_is_undecided() {
    let mut records = Records::default();
    let template = Round::new(expert()).entry().clone();
    for (standing, outcome, time_ms, is_resumable) in [
        (Standing::Ranked, Outcome::Won, 90_000, false),
        (Standing::Ranked, Outcome::Won, 80_000, false),
        (Standing::Aided, Outcome::Won, 10_000, false),
        (Standing::Ranked, Outcome::Won, 85_000, false),
        (Standing::Practice, Outcome::Lost, 1_000, false),
        (Standing::Ranked, Outcome::Unfinished, 1_000, true),
    ] {
        records.add(&Entry { standing, outcome, time_ms, is_resumable, ..template.clone() });
    }
    assert_eq!([records.played(), records.streak, records.best_streak], [4, 1, 2]);
    assert_eq!(records.bests.time_ms, Some(80_000));
}
