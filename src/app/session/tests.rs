use std::time::{Duration, Instant};

use minesweeper::formats::{self, Format};
use minesweeper::generate::{Guesses, Logic};
use minesweeper::{Cell, Game, Layout, Level, Mark, Move, State, Tile};

use super::*;

/// The start opens all but three cells at the top left, of which the middle one is safe.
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
    if let MoveResult::Pending(pending) = session.play(action, now) {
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
    let setup = Setup::daily(Preset::Beginner, today()).unwrap();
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
    let now = Instant::now();
    let mut session = session_on(Purpose::Scripted, Setup::given(layout("**..*\n.....\no....\n")));
    play(&mut session, Move::Open(Cell::new(2, 0)), now);
    assert!(
        matches!(session.flag(Cell::new(1, 1), now), MoveResult::Unchanged),
        "one of its cells is safe"
    );
    session.flag(Cell::new(1, 0), now);
    assert_eq!(marks(&session), "FF###..........");
    session.undo(now);
    assert_eq!(marks(&session), "#####..........");
}

fn dealt(dealing: Dealing, guesses: Guesses, level: Level, seed: Option<u64>) -> Session {
    let mut session = session_on(
        Purpose::Resumable,
        Setup::fresh(BoardKind { rules: level.rules(), dealing, guesses }, seed),
    );
    play(&mut session, Move::Open(Cell::new(4, 4)), Instant::now());
    session
}

#[test]
fn the_autopilot_clears_an_easy_board_as_practice_but_leaves_a_ranked_game_alone() {
    let autopilot = Habits { autopilot: true, ..Habits::default() };
    let kind = BoardKind { dealing: Dealing::Logic(Logic::Easy), ..expert().kind };
    let mut session = session_on(Purpose::Resumable, Setup::fresh(kind, None));
    session.set_habits(autopilot);
    play(&mut session, Move::Open(Cell::new(4, 4)), Instant::now());
    assert_eq!(
        (session.round().game().state(), session.round().entry().standing),
        (State::Won, Standing::Practice)
    );

    let mut ranked = dealt(Dealing::Logic(Logic::Easy), Guesses::Luck, Level::Expert, None);
    ranked.set_habits(autopilot);
    let safe = next_hint(&ranked);
    play(&mut ranked, Move::Open(safe), Instant::now());
    assert!(ranked.round().game().steps().len() == 2 && ranked.round().entry().is_at_stake());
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
        play(&mut session, Move::Open(cell), Instant::now());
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
    assert!(told > 0 && told == session.round().entry().saved_guesses);
}

#[test]
fn a_needless_guess_loses_a_strict_game_which_hides_its_mines() {
    let mut session = dealt(Dealing::NoGuess, Guesses::Strict, Level::Expert, Some(1));
    play(&mut session, Move::Open(Cell::new(15, 29)), Instant::now());
    assert_eq!(
        (session.round().game().state(), session.round().ruled()),
        (State::Lost, Some(Ruled::MadeMine))
    );
    assert!(!session.round().shows_mines());
}

#[test]
fn the_daily_streak_counts_days_won_at_the_first_try_on_the_day() {
    let today = jiff::civil::date(2027, 3, 10);
    let template = Round::new(expert()).entry().clone();
    let win = |day, played_on| Entry {
        origin: Origin::Daily(jiff::civil::date(2027, 3, day)),
        started: format!("2027-03-{played_on:02}T12:00Z").parse().unwrap(),
        outcome: Outcome::Won,
        ..template.clone()
    };
    let streak = |games: &[Entry]| DailyRecord::of(games.to_vec()).streak(today);
    assert_eq!(streak(&[win(6, 6), win(8, 8), win(9, 9)]), 2);
    assert_eq!(streak(&[win(9, 9), win(10, 10), win(10, 10)]), 2);
    assert_eq!(streak(&[win(9, 10), Entry { standing: Standing::Aided, ..win(10, 10) }]), 0);
}

#[test]
fn a_lead_is_the_time_that_the_ghost_takes_to_draw_level() {
    let mut game = Game::on(layout("*.*.*\n.....\no....\n"));
    for (cell, time_ms) in [((2, 0), 0), ((0, 1), 4000), ((0, 3), 9000)] {
        game.apply(Move::Open(Cell::new(cell.0, cell.1)), time_ms).unwrap();
    }
    let ghost = Ghost::new(PlayedGame::replay(game.clone(), Credit::default()).unwrap());
    let lead = |moves, clock_ms| ghost.lead_ms(&game.rewound(moves), clock_ms);
    assert_eq!(
        [lead(1, 3000), lead(2, 3000), lead(1, 5000), lead(2, 5000)],
        [0, 1000, -1000, 0].map(Some)
    );
    assert_eq!([lead(3, 8000), lead(3, 9500)], [1000, -500].map(Some));
}

#[test]
fn after_an_undone_strict_loss_the_hints_still_win() {
    let now = Instant::now();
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

fn begun_daily() -> Session {
    let setup = Setup::daily(Preset::Expert, today()).unwrap();
    let start = setup.fixed_layout().unwrap().start().unwrap();
    let mut session = session_on(Purpose::Resumable, setup);
    play(&mut session, Move::Open(start), Instant::now());
    session
}

/// The round in play as the history would give it back.
fn as_stored(session: &Session) -> Round {
    Round::resumed(session.round().entry().clone(), session.round().game().clone())
}

#[test]
fn undo_does_not_bring_back_an_unaided_copy_of_a_resumed_daily() {
    let now = Instant::now();
    let mut session = begun_daily();
    let stored = as_stored(&session);
    session.begin(Round::new(expert()), now);
    session.begin(stored, now);
    while !session.permit(Aid::Odds) {
        session.begin_command();
    }
    assert_eq!(
        (session.undo(now), session.round().entry().standing),
        (Undone::Move, Standing::Aided)
    );
}

#[test]
fn a_lost_daily_is_not_ranked_again_though_the_history_missed_the_loss() {
    let now = Instant::now();
    let mut session = begun_daily();
    let stale = as_stored(&session);
    finish(&mut session, false, now);
    let lost_key = session.round().entry().key;
    session.begin(Round::new(expert()), now);
    session.begin(stale, now);
    assert!(session.round().is_practice() && session.round().entry().key != lost_key);
}

#[test]
fn undoing_a_flag_before_the_first_open_costs_nothing() {
    let now = Instant::now();
    let mut session = session_on(Purpose::Resumable, expert());
    session.flag(Cell::new(0, 0), now);
    session.undo(now);
    play(&mut session, Move::Open(Cell::new(8, 8)), now);
    finish(&mut session, true, now);
    assert!(!session.round().is_practice() && !as_stored(&session).is_practice());
}
