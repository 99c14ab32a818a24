//! From a finding to a focus, its drill, and the word that it has shrunk.

use std::ops::Range;

use crossterm::event::MouseButton;
use jiff::SignedDuration;
use minesweeper::formats::{self, Content, Format};
use minesweeper::{Cell, Level, Tile};

use super::rig::{Rig, plain_settings};
use crate::coach::player_key;
use crate::coach::tests::player::Player;
use crate::history::tests::history_in;
use crate::history::{IfLive, ImportedGame, LockWait, PackedReplay};
use crate::session::GameLog;
use crate::session::tests::{at, expert};

fn wasteful(chance: f64) -> Player {
    Player { wastes: (chance, 250.0), ..Player::SOUND }
}

/// Imports a player's Expert games as the user's own, one for each of some hours from now.
fn import(rig: &Rig, player: Player, hours: Range<i64>) {
    let mut games = Vec::new();
    for hour in hours {
        let bytes = formats::write(&Content::Game(player.play(hour.cast_unsigned())), Format::Evf);
        let mut replay = formats::read_replay(&bytes.unwrap(), Format::Evf).unwrap();
        replay.is_own_export = false;
        replay.player = Some("Ann".to_owned());
        let started = at(0).timestamp + SignedDuration::from_hours(2 * hour);
        let log = GameLog::imported(&replay, started, false).unwrap();
        games.push(ImportedGame { packed: PackedReplay::of(replay), log });
    }
    let mut history = history_in(&rig.folder);
    history.set_lock_wait(LockWait::LAST_TRY);
    let batch = history.begin_import(games, Vec::new()).unwrap().analyse();
    history.finish_import(&batch).unwrap();
    history.claim(&[player_key("Ann")], true).unwrap();
}

fn rig_with_a_wasteful_past() -> Rig {
    let rig = Rig::new(expert(), plain_settings());
    import(&rig, wasteful(0.2), -12..0);
    rig
}

/// Opens cells from the top left on, whatever they hold, until the game is over.
fn lose(rig: &mut Rig) {
    rig.press("space").wait(|rig| rig.board().contains(['1', '2']));
    for cell in Level::Expert.rules().size().cells() {
        if rig.shows("Boom!") {
            return;
        }
        rig.click_cell(MouseButton::Left, cell);
    }
}

#[test]
fn a_career_under_the_other_first_click_rule_is_still_coached() {
    let mut rig = rig_with_a_wasteful_past();
    lose(&mut rig);
    rig.press("i").see("from your last 12 wins").see("clicks a game do nothing");
}

#[test]
fn a_focus_is_kept_ends_each_game_with_a_line_and_is_seen_to_shrink() {
    let mut rig = rig_with_a_wasteful_past();
    rig.press("i").see("clicks a game do nothing").press("f").see("Your focus since");
    rig.see("at least 10 more wins").press("esc");
    lose(&mut rig);
    rig.see("Focus:");
    import(&rig, wasteful(0.05), 1..13);
    let mut rig = rig.relaunched();
    rig.press("i").see("wasted clicks. It was").see("It has shrunk by");
    // A slip of the key does not lose the start.
    rig.press("f").wait(|rig| !rig.shows("Your focus since"));
    rig.press("f").see("It has shrunk by");
}

#[test]
fn a_drill_deals_fresh_boards_of_your_level_and_keeps_its_score() {
    let mut rig = rig_with_a_wasteful_past();
    rig.press("i")
        .see("clicks a game do nothing")
        .press("z")
        .see("Drill: Expert")
        .see("Your usual, for wasted clicks:");
    rig.press("space")
        .see("Wasted clicks 0")
        .press("space")
        .see("nothing to open")
        .see("Wasted clicks 1");
    let first_board = rig.board();
    rig.press("r space").see("Wasted clicks 0");
    assert_ne!(rig.board(), first_board);

    // The mines are read from the stored game, which a loss and a retry give away.
    lose(&mut rig);
    rig.see("ended too early").press("R");
    rig.app().prepare_to_stop(rig.now());
    let mut history = history_in(&rig.folder);
    history.set_lock_wait(LockWait::LAST_TRY);
    let newest = history.newest_key().unwrap().unwrap();
    let lost = history.open_game(newest, IfLive::Refuse).unwrap().played.game;
    let layout = lost.layout().unwrap();
    let mut game = lost.rewound(0);
    let safe = layout.size().cells().filter(|&cell| !layout.is_mine(cell));
    let cells: Vec<Cell> = layout.start().into_iter().chain(safe).collect();
    rig.press("c c");
    for cell in cells {
        if matches!(game.tile(cell), Tile::Covered(_)) {
            game.apply(minesweeper::Move::Open(cell), 0).unwrap();
            rig.click_cell(MouseButton::Left, cell);
        }
    }
    rig.see("Wasted clicks 0; usual").wait(|rig| !rig.app().is_busy());
    rig.press("r space").see("last drill 0").press("esc").see("Your drills: 0.");
}
