use std::sync::LazyLock;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use minesweeper::formats::{self, Format};
use minesweeper::generate::{Guesses, Logic};
use minesweeper::{Cell, Game, Layout, Level, Mark, Move, Shape, State, Tile};

use super::*;

/// The start opens all but three cells at the top left, of which the middle one is safe.
pub const SMALL: &str = "*.*..\n.....\n....o\n";

pub fn layout(text: &str) -> Layout {
    formats::read(text.as_bytes(), Format::Text).unwrap().layout().unwrap().clone()
}

/// So many milliseconds into a made-up noon.
pub fn at(ms: u64) -> Now {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let since = Duration::from_millis(ms);
    let timestamp = "2027-03-10T12:00Z".parse::<Timestamp>().unwrap() + since;
    Now { instant: *START + since, timestamp, today: TimeZone::UTC.to_datetime(timestamp).date() }
}

/// Another seed each time, and the same ones in each run of a test.
pub fn next_seed() -> u64 {
    thread_local!(static LAST: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
    LAST.replace(LAST.get() + 1)
}

pub fn session_on(purpose: Purpose, setup: Setup) -> Session {
    let round = Round::after_tries(setup, &[], GameKey(next_seed()));
    Session::new(purpose, round, Preference::default(), next_seed())
}

pub fn daily(level: Preset) -> Setup {
    Setup::daily(level, Shape::Square, at(0).today, at(0).today).unwrap()
}

/// A ranked game that is won.
pub fn won_entry() -> Entry {
    Entry {
        outcome: Outcome::Won,
        is_resumable: false,
        ..log(&mut begun(Purpose::Resumable)).entry
    }
}

pub fn expert() -> Setup {
    Setup::fresh(BoardKind::classic(Level::Expert.rules()), None)
}

/// Makes a move as a front does, dealing first if need be.
pub fn play(session: &mut Session, action: Move, now: Now) {
    session.begin_command();
    if let MoveResult::Pending(pending) = session.play(action, now) {
        session.finish_move(pending.prepare_now(), now);
    }
}

/// A ranked game with its first cell open.
pub fn begun(purpose: Purpose) -> Session {
    let mut session = session_on(purpose, expert());
    play(&mut session, Move::Open(Cell::new(8, 8)), at(0));
    session
}

/// Opens every safe cell, or else a mine.
pub fn finish(session: &mut Session, wins: bool, now: Now) {
    let layout = session.round().game().layout().unwrap().clone();
    for cell in layout.size().cells().filter(|&cell| layout.is_mine(cell) != wins) {
        play(session, Move::Open(cell), now);
    }
}

fn snapshots(session: &mut Session) -> Vec<Snapshot> {
    let changes = session.take_everything(at(0)).into_iter();
    changes
        .filter_map(|change| if let Change::Game(game) = change { Some(*game) } else { None })
        .collect()
}

/// The round in play, for a session that has handed nothing over yet.
fn log(session: &mut Session) -> GameLog {
    snapshots(session).pop().unwrap().log
}

#[test]
fn an_aid_in_a_ranked_game_must_be_asked_for_twice_running() {
    let mut session = begun(Purpose::Resumable);
    let mut ask = |aid| {
        session.begin_command();
        (session.permit(aid), session.round().verdict().standing)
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
    assert_eq!(session.round().verdict().standing, Standing::Ranked);
}

#[test]
fn a_ranked_loss_stands_through_undo_and_a_later_win() {
    let mut session = begun(Purpose::Resumable);
    let now = at(0);
    finish(&mut session, false, now);
    assert_eq!(session.undo(now), Undone::Move);
    finish(&mut session, true, now);
    let entry = &log(&mut session).entry;
    assert_eq!((entry.standing, entry.outcome), (Standing::Ranked, Outcome::Lost));
    assert!(!session.round().verdict().is_ranked() && session.round().game().state() == State::Won);
}

#[test]
fn undo_brings_back_a_restarted_game_until_the_new_one_has_a_move() {
    let mut session = begun(Purpose::Resumable);
    let key = session.round().key();
    let now = at(0);
    session.restart(now);
    session.restart(now);
    assert_eq!(session.undo(now), Undone::Restart);
    assert!(session.round().key() == key && session.round().verdict().is_at_stake());
    session.restart(now);
    play(&mut session, Move::Open(Cell::new(8, 8)), now);
    assert_eq!(session.undo(now), Undone::NeedsConfirmation);
}

#[test]
fn the_clock_runs_only_while_the_board_is_in_sight_and_a_pause_is_marked() {
    let mut session = session_on(Purpose::Resumable, expert());
    session.set_in_sight(false, at(1000).instant);
    play(&mut session, Move::Open(Cell::new(8, 8)), at(5000));
    assert!(!session.round().verdict().has(Caveat::Paused));
    session.set_in_sight(false, at(7000).instant);
    session.set_in_sight(true, at(60_000).instant);
    assert_eq!(session.round().clock().ms(at(61_000).instant), 3000);
    assert!(log(&mut session).entry.circumstances.was_paused);
}

#[test]
fn a_running_clock_is_saved_each_second_without_a_move() {
    let mut session = begun(Purpose::Resumable);
    session.take_changes(at(0));
    assert_eq!(session.clock_due(), Some(at(1000).instant));
    assert!(session.take_changes(at(999)).is_empty());
    let changes = session.take_changes(at(1000));
    assert!(matches!(&changes[..], [Change::Clock(_, 1000)]));
    session.trace_pointer(40, 40, at(1500).instant);
    let changes = session.take_changes(at(2000));
    assert!(matches!(&changes[..], [Change::Game(game)] if game.log.bookmark.clock_ms == 2000));
}

#[test]
fn changing_how_boards_are_dealt_keeps_the_flags_placed_before_the_first_open() {
    let mut session = session_on(Purpose::Resumable, expert());
    let corner = Cell::new(0, 0);
    let no_guess = Preference { dealing: Some(Dealing::NoGuess), ..Preference::default() };
    play(&mut session, Move::Mark(corner, Mark::Flag), at(0));
    assert!(!session.prefer(no_guess));
    assert_eq!(session.round().game().tile(corner), Tile::Covered(Mark::Flag));
    assert_eq!(session.round().setup().kind.dealing, Dealing::NoGuess);
    assert!(begun(Purpose::Resumable).prefer(no_guess), "a dealt board must wait for the next");
}

#[test]
fn only_a_persons_own_game_is_ranked_and_only_the_full_screens_is_resumed() {
    for (purpose, standing, is_resumable) in [
        (Purpose::Resumable, Standing::Ranked, true),
        (Purpose::OneSitting, Standing::Ranked, false),
        (Purpose::Scripted, Standing::Practice, false),
    ] {
        let entry = log(&mut begun(purpose)).entry;
        assert_eq!((entry.standing, entry.is_resumable), (standing, is_resumable), "{purpose:?}");
    }
}

#[test]
fn a_side_game_restarts_at_its_position_and_is_kept_only_once_it_ends() {
    let now = at(0);
    let mut original = session_on(Purpose::Resumable, Setup::given(layout(SMALL)));
    play(&mut original, Move::Open(Cell::new(2, 4)), now);
    finish(&mut original, false, now);
    let mut playback = Playback::new(original.round().played());
    playback.seek(usize::MAX);
    let mut side =
        Session::new(Purpose::SideGame, playback.take_over(GameKey(0)), Preference::default(), 0);
    play(&mut side, Move::Mark(Cell::new(0, 0), Mark::Flag), now);
    side.restart(now);
    assert_eq!((side.round().game().opened(), side.round().game().mines_left()), (12, 2));
    assert!(snapshots(&mut side).is_empty());
    finish(&mut side, true, now);
    assert_eq!(log(&mut side).entry.outcome, Outcome::Won);
}

#[test]
fn playback_of_a_lost_no_guess_board_hides_its_mines_until_asked() {
    let now = at(0);
    let setup = daily(Preset::Beginner);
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

fn marks(session: &Session) -> String {
    let game = session.round().game();
    let mark = |cell| match game.tile(cell) {
        Tile::Covered(Mark::Flag) => 'F',
        Tile::Covered(_) => '#',
        _ => '.',
    };
    game.size().cells().map(mark).collect()
}

#[test]
fn flagging_a_number_flags_its_mines_and_one_undo_takes_all_back() {
    let now = at(0);
    let mut session = session_on(Purpose::Scripted, Setup::given(layout("**..*\n.....\no....\n")));
    play(&mut session, Move::Open(Cell::new(2, 0)), now);
    assert!(
        matches!(session.make(Gesture::Flag(Cell::new(1, 1)), now), MoveResult::Unchanged),
        "one of its cells is safe"
    );
    session.make(Gesture::Flag(Cell::new(1, 0)), now);
    assert_eq!(marks(&session), "FF###..........");
    assert!(session.round().verdict().has(Caveat::QuickFlags));
    let resumed = Round::resumed(log(&mut session)).unwrap();
    for mut session in
        [session, Session::new(Purpose::Resumable, resumed, Preference::default(), 0)]
    {
        session.undo(now);
        assert_eq!(marks(&session), "#####..........");
    }
}

fn dealt(dealing: Dealing, guesses: Guesses, level: Level, seed: Option<u64>) -> Session {
    let mut session = session_on(
        Purpose::Resumable,
        Setup::fresh(BoardKind { rules: level.rules(), dealing, guesses }, seed),
    );
    play(&mut session, Move::Open(Cell::new(4, 4)), at(0));
    session
}

#[test]
fn the_autopilot_clears_an_easy_board_as_practice_but_leaves_a_ranked_game_alone() {
    let autopilot = Habits { autopilot: true, ..Habits::default() };
    let kind = BoardKind { dealing: Dealing::Logic(Logic::Easy), ..expert().kind };
    let mut session = session_on(Purpose::Resumable, Setup::fresh(kind, None));
    session.set_habits(autopilot);
    play(&mut session, Move::Open(Cell::new(4, 4)), at(0));
    assert_eq!(
        (session.round().game().state(), session.round().verdict().standing),
        (State::Won, Standing::Practice)
    );

    let mut ranked = dealt(Dealing::Logic(Logic::Easy), Guesses::Luck, Level::Expert, None);
    ranked.set_habits(autopilot);
    let safe = next_hint(&ranked);
    play(&mut ranked, Move::Open(safe), at(0));
    assert!(ranked.round().game().steps().len() == 2 && ranked.round().verdict().is_at_stake());
}

fn next_hint(session: &Session) -> Cell {
    session.round().hint_question(Cell::new(0, 0)).answer().unwrap().advice.cell()
}

/// A fair game, with what `after_each` does after each move, won by following the hints.
pub fn win_fairly(seed: u64, mut after_each: impl FnMut(&mut Session)) -> Session {
    let mut session = dealt(Dealing::Classic, Guesses::Fair, Level::Expert, Some(seed));
    while !session.round().game().state().is_over() {
        after_each(&mut session);
        let cell = next_hint(&session);
        play(&mut session, Move::Open(cell), at(0));
    }
    session
}

#[test]
fn a_fair_game_counts_the_guesses_that_it_makes_safe() {
    let mut told = 0;
    let session = win_fairly(3, |session| {
        told += u32::from(session.round().ruled() == Some(Ruled::MadeSafe))
    });
    told += u32::from(session.round().ruled() == Some(Ruled::MadeSafe));
    assert_eq!(session.round().game().state(), State::Won);
    assert!(told > 0 && told == session.round().saved_guesses());
}

#[test]
fn a_needless_guess_loses_a_strict_game_which_hides_its_mines() {
    let mut session = dealt(Dealing::NoGuess, Guesses::Strict, Level::Expert, Some(1));
    play(&mut session, Move::Open(Cell::new(15, 29)), at(0));
    assert_eq!(
        (session.round().game().state(), session.round().ruled()),
        (State::Lost, Some(Ruled::MadeMine))
    );
    assert!(!session.round().shows_mines());
}

fn try_at_daily(day: i8, dealt_on: i8) -> Entry {
    let [date, dealt_on] = [day, dealt_on].map(|day| jiff::civil::date(2027, 3, day));
    Entry { origin: Origin::Daily { date, dealt_on }, ..won_entry() }
}

#[test]
fn the_daily_streak_counts_the_days_that_a_won_board_was_dealt_for() {
    let win = try_at_daily;
    let streak = |games: &[Entry]| DailyRecord::of(games.to_vec()).streak(at(0).today);
    assert_eq!(streak(&[win(6, 6), win(8, 8), win(9, 9)]), 2, "though all were opened on the 10th");
    assert_eq!(streak(&[win(9, 9), win(10, 10), win(10, 10)]), 2);
    assert_eq!(streak(&[win(9, 10), Entry { standing: Standing::Aided, ..win(10, 10) }]), 0);
}

#[test]
fn only_the_first_try_on_its_own_day_is_ranked() {
    for (dealt_on, earlier, standing, was_seen_early) in [
        (10, None, Standing::Ranked, false),
        (9, None, Standing::Practice, false),
        (11, None, Standing::Practice, false),
        (10, Some(9), Standing::Ranked, true),
        (10, Some(10), Standing::Practice, false),
        (10, Some(11), Standing::Practice, false),
    ] {
        let earlier = Vec::from_iter(earlier.map(|day| try_at_daily(10, day)));
        let worth = DailyTry::after(try_at_daily(10, dealt_on).origin, &earlier);
        assert_eq!(worth, DailyTry { standing, was_seen_early }, "{dealt_on} after {earlier:?}");
    }
}

#[test]
fn a_lead_is_the_time_that_the_ghost_takes_to_draw_level() {
    let mut game = Game::on(layout("*.*.*\n.....\no....\n"));
    for (cell, time_ms) in [((2, 0), 0), ((0, 1), 4000), ((0, 3), 9000)] {
        game.apply(Move::Open(Cell::new(cell.0, cell.1)), time_ms).unwrap();
    }
    let ghost = Ghost::new(Round::practice(expert(), game.clone(), GameKey(0)).played());
    let lead = |moves, clock_ms| ghost.lead_ms(&game.rewound(moves), clock_ms);
    assert_eq!(
        [lead(1, 3000), lead(2, 3000), lead(1, 5000), lead(2, 5000)],
        [0, 1000, -1000, 0].map(Some)
    );
    assert_eq!([lead(3, 8000), lead(3, 9500)], [1000, -500].map(Some));
}

#[test]
fn after_an_undone_strict_loss_the_hints_still_win() {
    let now = at(0);
    for seed in 0..40 {
        let mut session = dealt(Dealing::Classic, Guesses::Strict, Level::Beginner, Some(seed));
        while session.round().game().state() != State::Won {
            let game = session.round().game();
            let last_covered = game
                .size()
                .cells()
                .filter(|&cell| matches!(game.tile(cell), Tile::Covered(_)))
                .last();
            play(&mut session, Move::Open(last_covered.unwrap()), now);
            if session.round().game().state() == State::Lost {
                session.undo(now);
                let cell = next_hint(&session);
                play(&mut session, Move::Open(cell), now);
            }
            assert_ne!(session.round().game().state(), State::Lost, "seed {seed}");
        }
    }
}

#[test]
fn undoing_a_flag_before_the_first_open_costs_nothing() {
    let now = at(0);
    let mut session = session_on(Purpose::Resumable, expert());
    session.make(Gesture::Flag(Cell::new(0, 0)), now);
    session.undo(now);
    play(&mut session, Move::Open(Cell::new(8, 8)), now);
    finish(&mut session, true, now);
    assert_eq!(
        [session.round().verdict().standing, log(&mut session).entry.standing],
        [Standing::Ranked; 2]
    );
}

#[test]
fn a_game_with_quick_flags_does_not_export_as_classic() {
    let mut log = log(&mut begun(Purpose::Resumable));
    assert_eq!(
        PlayedGame::stored(log.clone()).unwrap().verdict.export_mode(),
        formats::Mode::Classic
    );
    log.entry.circumstances.used_quick_flags = true;
    assert_eq!(PlayedGame::stored(log).unwrap().verdict.export_mode(), formats::Mode::Practice);
}
