//! Three copies of the game on one history, doing anything in any order. A model beside them knows
//! which boards have been given away, and what each game's first result was.

use std::collections::{HashMap, HashSet};

use minesweeper::generate::Guesses;
use minesweeper::{Move, Shape, Step, Tile};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;
use tempfile::TempDir;

use super::tests::{history_in, other_program};
use super::*;
use crate::session::tests::{at, finish, play};
use crate::session::{
    Aid, BoardKind, GameKey, GameRequest, Gesture, Now, Outcome, Preference, Preset, Purpose,
    Round, Session, Setup, Standing, Undone,
};

const WINDOWS: usize = 3;
const STEPS: usize = 250;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

struct Window {
    history: History,
    session: Session,
}

/// A game's first ranked result, as it was first read from the file.
#[derive(Debug, PartialEq)]
struct FirstResult {
    outcome: Outcome,
    time_ms: u64,
    steps: Vec<Step>,
    mines: Vec<u8>,
}

struct World {
    folder: TempDir,
    windows: Vec<Window>,
    /// Another program, while it has the file locked.
    locker: Option<Connection>,
    random: Xoshiro256PlusPlus,
    elapsed_ms: u64,
    /// How far the wall clock is set ahead of the true time.
    clock_offset_ms: u64,
    results: HashMap<GameKey, FirstResult>,
    /// The games whose player had help before they had a result, as far as the file could know.
    helped: HashSet<GameKey>,
    /// How often each kind of trouble came up, so that the test is known to reach it.
    corrections: usize,
    failed_writes: usize,
}

impl World {
    fn now(&self) -> Now {
        Now { instant: at(self.elapsed_ms).instant, ..at(self.elapsed_ms + self.clock_offset_ms) }
    }

    fn launch(&mut self) -> Window {
        let today = self.now().today;
        let guesses = if self.random.random() { Guesses::Luck } else { Guesses::Strict };
        let request = match self.random.random_range(0..3) {
            0 => GameRequest::Anything(Setup::fresh(BoardKind::default(), None)),
            1 => GameRequest::Exactly(Setup::fresh(
                BoardKind { guesses, ..BoardKind::default() },
                None,
            )),
            _ => GameRequest::Exactly(
                Setup::daily(Preset::Beginner, Shape::Square, today, today).unwrap(),
            ),
        };
        let key = GameKey(self.random.random());
        let mut history = history_in(&self.folder);
        let round = match history.recall_at_launch(&request, key, today) {
            Ok(recalled) => recalled.into_round(),
            Err(_) => Round::new(request.setup().clone(), key),
        };
        let session =
            Session::new(Purpose::Resumable, round, Preference::default(), self.random.random());
        Window { history, session }
    }

    fn act(&mut self, index: usize) {
        let now = self.now();
        let session = &mut self.windows[index].session;
        let game = session.round().game();
        let covered =
            game.size().cells().filter(|&cell| matches!(game.tile(cell), Tile::Covered(_)));
        let cell = game.start().or(covered.choose(&mut self.random)).unwrap();
        match self.random.random_range(0..24) {
            0..6 => play(session, Move::Open(cell), now),
            6 => drop(session.make(Gesture::Flag(cell), now)),
            7..9 if session.round().is_begun() => finish(session, true, now),
            7..13 => {
                // The second press confirms an aid.
                for _ in 0..2 {
                    session.begin_command();
                    if session.undo(now) != Undone::NeedsConfirmation {
                        break;
                    }
                }
            }
            13 => self.take_hint(index),
            14 => session.restart(now),
            15..17 => session.choose_board(Preset::Beginner.rules(), Preference::default(), now),
            17..20 => self.windows[index] = self.launch(),
            20 => self.look_at_a_game(),
            21 => self.clock_offset_ms = self.random.random_range(0..2) * DAY_MS,
            _ => self.toggle_lock(),
        }
    }

    fn take_hint(&mut self, index: usize) {
        let session = &mut self.windows[index].session;
        let is_help = session.warns_of(Aid::Hint);
        let key = session.round().key();
        for _ in 0..2 {
            session.begin_command();
            session.ask_hint();
        }
        if self.save(index) && is_help && self.windows[index].session.round().key() == key {
            self.helped.insert(key);
        }
    }

    fn look_at_a_game(&mut self) {
        let mut command = history_in(&self.folder);
        let Ok(archive) = command.archive() else { return };
        let open_games =
            archive.by_number().iter().filter(|game| game.entry.verdict().is_at_stake());
        if let Some(game) = open_games.choose(&mut self.random) {
            command.open_game(game.entry.key, IfLive::MakeItAided).unwrap();
            self.helped.insert(game.entry.key);
        }
    }

    fn toggle_lock(&mut self) {
        if self.locker.take().is_none() && self.random.random_ratio(1, 3) {
            let locker = other_program(&self.folder);
            locker.execute_batch("BEGIN EXCLUSIVE").unwrap();
            self.locker = Some(locker);
        }
    }

    /// Tells whether the write worked.
    fn save(&mut self, index: usize) -> bool {
        let now = self.now();
        let Window { history, session } = &mut self.windows[index];
        for change in session.take_changes(now) {
            history.queue(change);
        }
        let Ok(corrections) = history.write() else {
            self.failed_writes += 1;
            return false;
        };
        for correction in corrections {
            self.corrections += usize::from(session.correct(correction));
        }
        true
    }

    fn check(&mut self) {
        let mut reader = history_in(&self.folder);
        let Some(db) = reader.file.for_reading().unwrap() else { return };
        let games = db.all_games().unwrap();
        let mut ranked_dailies = HashSet::new();
        let mut decided = 0;
        for game in &games {
            let entry = &game.entry;
            let replay = db.log(game).unwrap().unwrap().counted_game().unwrap();
            assert_eq!(Outcome::from(replay.state()), entry.outcome, "{entry:?}");
            if let Some(date) =
                entry.origin.daily_date().filter(|_| entry.standing != Standing::Practice)
            {
                assert!(ranked_dailies.insert(date), "two first tries: {entry:?}");
            }
            if !entry.verdict().is_decided() {
                continue;
            }
            decided += 1;
            assert!(!self.helped.contains(&entry.key), "ranked after help: {entry:?}");
            assert_eq!(replay.time_ms(), entry.time_ms, "{entry:?}");
            let result = FirstResult {
                outcome: entry.outcome,
                time_ms: entry.time_ms,
                steps: replay.steps().to_vec(),
                mines: replay.layout().unwrap().bitmap(),
            };
            if let Some(first) = self.results.insert(entry.key, result) {
                assert_eq!(first, self.results[&entry.key]);
            }
        }
        assert_eq!(decided, self.results.len(), "a result was taken back");
    }
}

fn run(seed: u64) -> World {
    let mut world = World {
        folder: TempDir::new().unwrap(),
        windows: Vec::new(),
        locker: None,
        random: Xoshiro256PlusPlus::seed_from_u64(seed),
        elapsed_ms: 0,
        clock_offset_ms: 0,
        results: HashMap::new(),
        helped: HashSet::new(),
        corrections: 0,
        failed_writes: 0,
    };
    world.windows = (0..WINDOWS).map(|_| world.launch()).collect();
    for _ in 0..STEPS {
        world.elapsed_ms += world.random.random_range(1..900);
        let index = world.random.random_range(0..WINDOWS);
        world.act(index);
        // A window that has not saved yet may be killed, or overtaken by another.
        if world.random.random_ratio(3, 4) && world.save(index) && world.locker.is_none() {
            world.check();
        }
    }
    world
}

#[test]
fn no_first_result_ever_changes_and_no_aided_game_is_ranked() {
    let worlds: Vec<World> = (0..20).map(run).collect();
    let total = |count: fn(&World) -> usize| worlds.iter().map(count).sum::<usize>();
    // The run must really have met what it is to test.
    let counts = [
        total(|world| world.results.len()),
        total(|world| world.helped.len()),
        total(|world| world.corrections),
        total(|world| world.failed_writes),
    ];
    assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
}
