//! A club, through the real binary and real ssh clients, on loopback only.

use std::fs;
use std::net::TcpStream;
use std::os::unix::fs::MetadataExt;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::support::pty::Pty;
use crate::support::ssh::{NO_KEY, SSH_OPTIONS, Server, open, refused, ssh, ssh_with_key};
use crate::support::{Home, cells};

const BOARD: &str = "--size 6x5 --mines 6";
/// The dates of these two zones are always one day apart.
const FIRST_DAY: &str = "<-12>12";
const NEXT_DAY: &str = "<+12>-12";
const HOME_SCREEN: &str = "Here now:";

fn serve(home: &Home, folder: &str, variables: &[(&str, &str)]) -> Server {
    let options = "--json --listen 127.0.0.1:0 --theme ascii --seed 3";
    let mut command = home.command(&format!("club --folder {folder} {options} {BOARD}"));
    command.envs(variables.iter().copied()).stderr(Stdio::null());
    Server::start(command)
}

fn start(home: &Home) -> Server {
    serve(home, "club", &[])
}

fn login(club: &Server, user: &str) -> String {
    format!("-p {} {user}@127.0.0.1", club.listening["port"])
}

/// A new member without a key, and their pass.
fn join(home: &Home, club: &Server, name: &str) -> (Pty, String) {
    let mut member = ssh(home, &club.login(&format!("+{name}")));
    let pass = shown_pass(member.see(HOME_SCREEN));
    (member, pass)
}

fn shown_pass(member: &Pty) -> String {
    let text = member.text();
    let before = text.split("@127.0.0.1").next().unwrap();
    before.rsplit(' ').next().unwrap().to_owned()
}

/// The mines of a day's board, or its safe cells.
fn board(home: &Home, day: u64, mark: char) -> Vec<(usize, usize)> {
    let generated =
        home.json(&format!("generate --no-guess {BOARD} --seed {} --format json", 3 + day), "");
    cells(&generated[0]["layout"], mark)
}

fn play_the_daily(home: &Home, member: &mut Pty, day: u64) {
    open(member.see("space start").send(" ").see("space open"), &board(home, day, '.'));
    member.see("You finished in");
}

fn column(rows: &[Value], key: &str) -> Value {
    rows.iter().map(|row| row[key].clone()).collect()
}

/// Takes a history into the home's own data folder, and lists it.
fn take_home(home: &Home, login: &str) -> Vec<Value> {
    let command = format!(
        "mkdir -p minesweeper; exec ssh {SSH_OPTIONS} -o StrictHostKeyChecking=accept-new {NO_KEY} {login} history > minesweeper/history.sqlite"
    );
    assert_eq!(home.run_in_shell(&command).end(), 0);
    home.history()
}

#[test]
fn two_days_of_the_table_outlive_a_kill_and_the_clock_runs_through_it() {
    let home = Home::new();
    let club = serve(&home, "club", &[("TZ", FIRST_DAY)]);
    let (mut ann, anns_pass) = join(&home, &club, "Ann");
    let (mut ben, bens_pass) = join(&home, &club, "Ben");
    ben.send(" ");
    play_the_daily(&home, &mut ann, 0);
    let first_day = club.next("daily_finished")["date"].as_str().unwrap().to_owned();
    ben.see("space open").send("t").see("no hints");
    open(&mut ben, &board(&home, 0, '*')[..1]);
    ben.see("You hit a mine").send("\x1b").see("clock running").send("jjj ").see("Head to head");
    ben.send(" ").see("Only those who have finished");
    assert!(take_home(&home, &login(&club, &bens_pass)).is_empty());
    let listening = club.listening.clone();
    drop(club);

    let club = serve(&home, "club", &[("TZ", FIRST_DAY)]);
    for key in ["invitation", "fingerprint"] {
        assert_eq!(club.listening[key], listening[key]);
    }
    let mut ben = ssh(&home, &login(&club, &bens_pass));
    open(ben.see("space open").lose_sight_of("frozen"), &board(&home, 0, '.'));
    ben.see("number 2 of 2")
        .see("space the table")
        .send(" ")
        .see("space watch")
        .send(" ")
        .see("Review:");
    ben.send("\x1b").see("space watch").send("g").see("Ann");
    let table = home.json("club table --folder club --json", "");
    assert_eq!(
        home.json(&format!("club table --folder club --json --date {first_day}"), ""),
        table
    );
    let figures = ["place", "name", "points", "mines_hit"].map(|key| column(&table, key));
    assert_eq!(json!(figures), json!([[1, 2], ["Ann", "Ben"], [2, 1], [0, 1]]));
    assert!(table[1]["time_ms"].as_u64().unwrap() >= 5000);
    drop(club);

    let club = serve(&home, "club", &[("TZ", NEXT_DAY)]);
    play_the_daily(&home, &mut ssh(&home, &login(&club, &anns_pass)), 1);
    assert_ne!(club.next("daily_finished")["date"], first_day);
    let games = take_home(&home, &login(&club, &anns_pass));
    assert_eq!(
        json!([column(&games, "outcome"), column(&games, "daily")]),
        json!([["won", "won"], [null, null]])
    );
}

#[test]
fn a_key_or_a_pass_brings_a_member_back_and_nothing_else_does() {
    let home = Home::new();
    let club = start(&home);
    let mut ann = ssh_with_key(&home, "ed25519", &club.login(""));
    let pass = shown_pass(ann.see("What is your name?").send("Ann Lee\r").see(HOME_SCREEN));
    let joined = club.next("joined");
    assert_eq!(json!([joined["name"], joined["new"]]), json!(["Ann Lee", true]));
    assert_eq!(ann.send("q").see("annlee@127.0.0.1").see(&pass).end(), 0);
    assert!(ann.is_restored());

    for mut stranger in
        [ssh(&home, &login(&club, "annlee")), ssh_with_key(&home, "ecdsa", &login(&club, "annlee"))]
    {
        assert_eq!(stranger.see("does not know you").end(), 1);
        assert!(!stranger.text().contains("assword"), "{}", stranger.text());
    }
    assert_eq!(ssh(&home, &club.login("+ANNLEE")).see("That name is taken").end(), 1);
    let mut elsewhere = ssh_with_key(&home, "ecdsa", &login(&club, &pass));
    elsewhere.see("now yours too");
    let mut ann = ssh_with_key(&home, "ecdsa", &login(&club, "AnnLee"));
    elsewhere.see("come in again from elsewhere");
    assert_eq!(home.json("club members --folder club --json", "")[0]["keys"], 2);

    ann.see(HOME_SCREEN).send("jjjj ").see("Make a new pass").send("j ").see("will stop working");
    let new_pass = shown_pass(ann.take_a_breath().send(" ").see("Save this command"));
    ssh(&home, &login(&club, &pass)).see("does not know you");
    ssh(&home, &login(&club, &new_pass)).see(HOME_SCREEN);
    for file in ["club.sqlite", "club.sqlite-wal"] {
        let bytes = fs::read(home.path("club").join(file)).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains(&new_pass));
    }
}

#[test]
fn a_member_has_their_own_game_settings_and_zone_and_a_dropped_line_resumes_it() {
    let home = Home::new();
    let club = start(&home);
    let (mut ann, pass) = join(&home, &club, "Ann");
    ann.send("jjjj ")
        .see("Time zone")
        .send(" ")
        .see("large city")
        .send("+5:30\r")
        .see("Make a new pass");
    ann.send("\x1b[18~")
        .see("Expert")
        .send(" ")
        .wait("the first move", |ann| ann.board().contains('.'));
    let board = ann.board();
    ann.send(",").see("Language").send("jl").signal(Signal::KILL);
    club.next("left");

    let mut ann = ssh(&home, &login(&club, &pass));
    ann.see("a game waits").send("\x1b").see("Paused").send("p").see_board(&board);
    ann.send("\x13\x1a!").see(HOME_SCREEN);
    let (mut ben, bens_pass) = join(&home, &club, "Ben");
    ben.send("I").see("No games yet");
    assert_eq!([&pass, &bens_pass].map(|pass| take_home(&home, &login(&club, pass)).len()), [1, 0]);
    let store = rusqlite::Connection::open(home.path("club/club.sqlite")).unwrap();
    assert_eq!(
        store.query_row("SELECT zone FROM members", [], |row| row.get(0)),
        Ok("+5:30".to_owned())
    );
}

#[test]
fn members_meet_in_a_room_and_the_club_remembers_their_score() {
    let home = Home::new();
    let club = start(&home);
    let (mut ann, _) = join(&home, &club, "Ann");
    let (mut ben, bens_pass) = join(&home, &club, "Ben");
    ann.send("jj ").see("Ann (you)").send(" ");
    ben.see("Open rooms: 1").send("k").see("walk in").send(" ").see("Ann is ready").send(" ");
    assert_eq!(club.next("started")["players"], json!(["Ann", "Ben"]));
    ben.see("space open").signal(Signal::KILL);
    ann.see("Ben has left");
    let mut ben = ssh(&home, &login(&club, &bens_pass));
    ben.see("Race:").see("space open");
    // The room's board is not seeded, so the host ends the match.
    ann.send("\x1b").see("End this match").send(" ").see("board unfinished");
    assert_eq!(club.next("finished")["results"].as_array().unwrap().len(), 2);
    ann.send("q").end();
    ben.see("board unfinished").send("\x1b").see("Players: 1").send("\x1b").see("Open rooms: 0");
    drop(club);

    let club = start(&home);
    ssh(&home, &login(&club, &bens_pass))
        .see(HOME_SCREEN)
        .send("jjj ")
        .see("Head to head")
        .send("h")
        .see("Ann, Ben");
}

#[test]
fn the_commands_work_while_it_serves_and_a_backup_restores_whole() {
    let home = Home::new();
    let mut club = start(&home);
    let second = home.run("club --folder club --listen 127.0.0.1:0", "");
    assert!(second.code == 1 && second.err.contains("already running"), "{}", second.err);
    let (mut ann, anns_pass) = join(&home, &club, "Ann");
    let (mut ben, bens_pass) = join(&home, &club, "Ben");
    play_the_daily(&home, &mut ann, 0);
    crate::support::pty::until("Ann's game", || {
        take_home(&home, &login(&club, &anns_pass)).len() == 1
    });

    let invitation = home.json("club invite --new --folder club --json", "").remove(0);
    assert_eq!(
        invitation["line"],
        format!("ssh {}", login(&club, invitation["invitation"].as_str().unwrap()))
    );
    let new_line = home.out("club pass ben --folder club", "");
    ssh(&home, &login(&club, &bens_pass)).see("does not know you");
    let new_login = new_line.trim().strip_prefix("ssh ").unwrap();
    let mut again = ssh(&home, new_login);
    ben.see("come in again from elsewhere");
    again.see(HOME_SCREEN);
    home.out("club --folder club remove BEN", "");
    again.see("You have been removed").end();
    ssh(&home, new_login).see("does not know you");
    ssh(&home, &club.login("+Cy")).see("does not know you");
    assert!(home.run("club --folder club remove Ben", "").err.contains("no member"));

    home.out("club backup copy --folder club", "");
    assert!(home.run("club backup copy --folder club", "").err.contains("not empty"));
    for path in
        ["club", "club/club.sqlite", "club/host-key", "copy", "copy/club.sqlite", "copy/host-key"]
    {
        assert_eq!(fs::metadata(home.path(path)).unwrap().mode() & 0o077, 0, "{path}");
    }
    kill_process(Pid::from_child(&club.process), Signal::TERM).unwrap();
    ann.see("The club has stopped").end();
    assert!(club.process.wait().unwrap().success() && ann.is_restored());

    let restored = serve(&home, "copy", &[]);
    assert_eq!(restored.listening["invitation"], invitation["invitation"]);
    assert_eq!(restored.listening["fingerprint"], club.listening["fingerprint"]);
    assert_eq!(take_home(&home, &login(&restored, &anns_pass)).len(), 1);
    for command in ["members", "table", "table --week"] {
        assert_eq!(
            column(&home.json(&format!("club {command} --folder copy --json"), ""), "name"),
            json!(["Ann"])
        );
    }
}

#[test]
fn a_member_reaches_no_shell_forwarding_or_path_and_a_name_stays_text() {
    let home = Home::new();
    let club = start(&home);
    let mut ann = ssh(&home, &club.login(""));
    ann.see("What is your name?").send("\x1b[200~A\x07n\u{9b}\u{202e}n\x1b[201~\r");
    let pass = shown_pass(ann.see("Here now: Ann"));
    let login = login(&club, &pass);
    assert!(refused(&home, &format!("{login} id")).contains("no command but"));
    assert!(refused(&home, &format!("-tt {login} history")).contains("without -t"));
    assert!(
        refused(&home, &format!("{} history", club.login("+Ann"))).contains("does not know you")
    );
    refused(&home, &format!("-s {login} sftp"));
    assert!(
        refused(&home, &format!("-W {} {login}", club.address())).contains("forwarding failed")
    );

    home.write("club/members/1/history.sqlite", "This is no database, though it is long enough.");
    let damaged = refused(&home, &format!("{login} history"));
    assert!(damaged.contains("damaged") && !damaged.contains("members"), "{damaged}");
    ann.send("\x1b").see("esc menu").send(" ").see("damaged").send("q").end();
    assert!(!String::from_utf8_lossy(&ann.bytes).contains("members/1"));
}

#[test]
fn idle_connections_a_flood_and_a_full_history_keep_nobody_from_playing() {
    let home = Home::new();
    let club = start(&home);
    let _idle = Vec::from_iter((0..300).map(|_| TcpStream::connect(club.address()).unwrap()));
    let (mut ben, bens_pass) = join(&home, &club, "Ben");
    ben.send("\x1b").see("esc menu").send(" ").send("q").end();
    let history = fs::File::options().write(true).open(home.path("club/members/1/history.sqlite"));
    history.unwrap().set_len(256 << 20).unwrap();
    let mut ben = ssh(&home, &login(&club, &bens_pass));
    ben.see(HOME_SCREEN).send("\x1b[17~").see("esc menu").send(" ").see("its limit of 256 MiB");
    ben.resize(600, 210).send(&"r hjkl\x1b]\x1bP\x1b[<0;0;0M".repeat(200));
    play_the_daily(&home, &mut join(&home, &club, "Ann").0, 0);
}

#[test]
#[cfg(debug_assertions)]
fn a_panic_ends_only_its_own_members_visit() {
    let home = Home::new();
    let club = serve(&home, "club", &[("MINESWEEPER_PANIC_IN", "guest")]);
    let mut ann = ssh(&home, &club.login("+Ann"));
    let pass = shown_pass(ann.see("Your screen has failed"));
    ann.end();
    assert!(ann.is_restored());
    ssh(&home, &login(&club, &pass)).see("Here now: Ann");
    assert!(fs::read_to_string(home.path("club/failures.log")).unwrap().contains("asked to panic"));
}
