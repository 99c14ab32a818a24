//! Taking replays as another program saves them.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::coach::replay;
use crate::support::Home;

/// `import --watch --json`. Its games are known by their seconds.
struct Watch {
    process: Child,
    games: Receiver<Value>,
}

impl Watch {
    fn start(home: &Home, options: &str) -> Self {
        let mut command = home.command(&format!("import --watch --json {options}"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let (sender, games) = mpsc::channel();
        std::thread::spawn(move || {
            for line in lines.map_while(Result::ok) {
                sender.send(serde_json::from_str(&line).unwrap()).ok();
            }
        });
        Self { process, games }
    }

    #[track_caller]
    fn next_is(&self, seconds: u32) -> Value {
        let game = self.games.recv_timeout(Duration::from_secs(30)).unwrap();
        assert_eq!(json!([game["time_ms"], game["outcome"]]), json!([1000 * seconds, "won"]));
        game
    }

    fn stop(mut self, signal: Signal) {
        kill_process(Pid::from_child(&self.process), signal).unwrap();
        assert!(self.process.wait().unwrap().success());
        assert_eq!(self.games.iter().count(), 0);
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.process.kill().ok();
    }
}

fn game(seconds: u32) -> String {
    replay("Ann", "2020-01-05", seconds)
}

#[test]
fn each_replay_is_taken_once_however_it_comes() {
    let home = Home::new();
    home.write("games/old.rawvf", game(1));
    let watch = Watch::start(&home, "games");
    assert_eq!(watch.next_is(1), home.history()[0]);

    home.write("games/2027/01/new.rawvf", game(2));
    watch.next_is(2);
    fs::rename(home.path("games/2027"), home.path("games/renamed")).unwrap();
    home.write("games/renamed/01/damaged.avf", "\x31\x02").write("draft", game(3));
    fs::rename(home.path("draft"), home.path("games/renamed/01/moved.rawvf")).unwrap();
    watch.next_is(3);

    // Without its last move the file reads as a game that was given up.
    let whole = game(5);
    home.write("games/a-slow.rawvf", &whole[..whole.find("5.00 lc").unwrap()]);
    home.write("games/b-quick.rawvf", game(4));
    watch.next_is(4);
    home.write("games/a-slow.rawvf", whole);
    watch.next_is(5);
    watch.stop(Signal::TERM);
    assert_eq!(home.history().len(), 5);
}

#[test]
fn a_folder_may_come_late_go_away_and_come_back() {
    let home = Home::new();
    let watch = Watch::start(&home, "drive/games --mine");
    home.write("drive/games/a.rawvf", game(1));
    watch.next_is(1);
    fs::remove_dir_all(home.path("drive")).unwrap();
    home.write("drive/games/b.rawvf", game(2));
    watch.next_is(2);
    fs::rename(home.path("drive/games"), home.path("away")).unwrap();
    home.write("away/c.rawvf", game(3));
    fs::rename(home.path("away"), home.path("drive/games")).unwrap();
    watch.next_is(3);
    fs::rename(home.path("drive"), home.path("old-drive")).unwrap();
    home.write("drive/games/d.rawvf", game(4));
    watch.next_is(4);
    watch.stop(Signal::INT);
    assert_eq!(home.json("players --json", "")[0]["mine"], true);
}

#[test]
fn a_file_that_is_known_is_not_read_again_so_a_removed_game_stays_out() {
    let home = Home::new();
    home.write("games/a.rawvf", game(1)).write("games/b.rawvf", game(2));
    home.out("import games/a.rawvf", "");
    home.out("import games/a.rawvf --remove", "");
    // The history lies under the watched folder, and its own changes are no news.
    let watch = Watch::start(&home, ".");
    watch.next_is(2);
    watch.stop(Signal::INT);
    assert_eq!(home.history().len(), 1);
    assert_eq!(home.run("import --watch", "").code, 2);
}

#[test]
fn a_replay_waits_while_the_history_cannot_be_written() {
    let home = Home::new();
    home.write("games/a.rawvf", game(1));
    let watch = Watch::start(&home, "games");
    watch.next_is(1);
    let db = rusqlite::Connection::open(home.path("minesweeper/history.sqlite")).unwrap();
    db.execute_batch("BEGIN EXCLUSIVE").unwrap();
    home.write("games/b.rawvf", game(2));
    assert!(watch.games.recv_timeout(Duration::from_millis(500)).is_err());
    drop(db);
    watch.next_is(2);
}

#[test]
fn the_game_follows_its_replay_folders_and_sums_up_the_sitting() {
    let home = Home::new();
    home.write("games/a.rawvf", game(9));
    home.out("import games --mine", "");
    home.write("games/b.rawvf", game(8));
    home.write("minesweeper/config.toml", "theme = \"ascii\"\nreplay_folders = [\"~/games\"]\n");
    let mut game_here = home.launch("", (80, 24), &[]);
    game_here.see("1 new replay has come in").send("%").see("#2 a new best");
    home.write("games/c.rawvf", game(7));
    game_here.see("#3 a new best").see("Clicking 7.0").send("q");
    game_here.see("This sitting: 3 games, 3 won; a new best on 5x3/2, 7.000.");
    game_here.see("More: minesweeper sitting");
    assert_eq!(game_here.end(), 0);
}
