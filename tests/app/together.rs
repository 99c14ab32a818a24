//! Rooms, through the real binary and real ssh clients, on loopback only.

use std::io::Read;
use std::net::TcpStream;
use std::ops::Deref;
use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use crate::support::pty::{LEFT, Pty};
use crate::support::ssh::{NO_KEY, SSH_OPTIONS, Server, open, refused, ssh, ssh_with_key};
use crate::support::{Home, cells};

const BOARD: &str = "--size 6x5 --mines 6 --seed 3";

/// A headless host.
struct Host(Server);

impl Deref for Host {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.0
    }
}

impl Host {
    fn start(home: &Home, options: &str) -> Self {
        Self::failing_in("nowhere", home, options)
    }

    fn failing_in(place: &str, home: &Home, options: &str) -> Self {
        home.write("minesweeper/config.toml", "theme = \"ascii\"\nlisten = \"127.0.0.1:0\"\n");
        let mut command = home.command(&format!("host --headless --json {BOARD} {options}"));
        command.env("MINESWEEPER_PANIC_IN", place).stderr(Stdio::null());
        Self(Server::start(command))
    }

    fn guest(&self, home: &Home, name: &str) -> Pty {
        let mut guest = ssh(home, &self.login(&format!("+{name}")));
        guest.see("(you)");
        guest
    }

    /// Two guests, with their match begun.
    fn match_of_two(&self, home: &Home) -> [Pty; 2] {
        let mut guests = ["Ann", "Ben"].map(|name| self.guest(home, name));
        for guest in &mut guests {
            guest.send(" ");
        }
        assert_eq!(self.next("started")["players"], json!(["Ann", "Ben"]));
        for guest in &mut guests {
            guest.see("space open");
        }
        guests
    }
}

/// The options and the address of the private line that a guest without a key is given.
fn private_line(guest: &Pty) -> String {
    let bytes = String::from_utf8_lossy(&guest.bytes);
    bytes.split("get back with: ssh ").nth(1).unwrap().lines().next().unwrap().to_owned()
}

/// The mines of the first match, or its safe cells.
fn first_board(home: &Home, mark: char) -> Vec<(usize, usize)> {
    cells(&home.json(&format!("generate --no-guess {BOARD} --format json"), "")[0]["layout"], mark)
}

#[test]
fn a_race_is_played_to_its_standings_and_a_guest_leaves_with_the_result() {
    let home = Home::new();
    let host = Host::start(&home, "");
    let [mut ann, mut ben] = host.match_of_two(&home);
    let safe = first_board(&home, '.');
    ssh(&home, &host.login("+Cy")).see("Watching Ann").send("n").see("Watching Ben");
    ben.signal(Signal::KILL);
    while host.next("left")["name"] != "Ben" {}
    ssh(&home, &host.login("+Ben")).see("That name is taken");
    let mut ben = ssh(&home, &private_line(&ben));
    ben.see("space open");
    open(&mut ann, &safe);
    ann.see("You finished in").see("Watching Ben");
    open(ben.see("Ann has finished"), &safe);

    let finished = host.next("finished");
    let code = home.out(&format!("generate --no-guess {BOARD} --format id"), "");
    assert_eq!(finished["board"], code.trim());
    assert!(finished["time"].as_str().unwrap().ends_with('Z'));
    assert_eq!([0, 1].map(|index| &finished["results"][index]["place"]), [1, 2]);
    let first = &finished["results"][0];
    assert_eq!(
        json!([first["name"], first["won"], first["opened"], first["mines_hit"]]),
        json!(["Ann", true, 24, 0])
    );
    ann.see("Ann won in").see("Cleared over time").send("v").see("Review:");
    // Nothing leads from a review to the host's files, history or settings.
    ann.send("\x13I,bz/r\x1a").send("q").see("Play it again");
    assert_eq!((ann.end(), ann.terminal.screen().alternate_screen()), (0, false));
    assert_eq!(ann.questions(), [""; 0]);
    let bytes = String::from_utf8_lossy(&ann.bytes);
    assert!(bytes.contains("type reset") && !bytes.contains("?1003h") && !bytes.contains("?1004h"));
    let kept: Vec<_> = std::fs::read_dir(home.path("minesweeper")).unwrap().collect();
    assert_eq!(kept.len(), 2, "only the config and the host key: {kept:?}");
}

#[test]
fn co_op_says_who_hit_a_mine_and_ends_at_the_third() {
    let home = Home::new();
    let host = Host::start(&home, "--mode coop");
    let [mut ann, mut ben] = host.match_of_two(&home);
    let mines = first_board(&home, '*');
    open(&mut ann, &mines[..1]);
    open(ben.see("Ann hit a mine. Lives left: 2"), &mines[..3]);
    ann.see("The third mine ended the match");
    let results = &host.next("finished")["results"];
    assert_eq!([&results[0]["mines_hit"], &results[1]["mines_hit"]], [1, 2]);
}

#[test]
fn only_the_invitation_admits_and_only_to_the_game() {
    let home = Home::new();
    let host = Host::start(&home, "");
    let login = host.login("+Ann");
    assert!(refused(&home, &host.login("x+Ann")).contains("invitation is wrong"));
    assert!(refused(&home, &format!("-T {login}")).contains("needs a terminal"));
    assert!(refused(&home, &format!("-tt {login} id")).contains("needs a terminal"));
    refused(&home, &format!("-s {login} sftp"));
    assert!(
        refused(&home, &format!("-W {} {login}", host.address())).contains("forwarding failed")
    );
    assert!(
        refused(
            &home,
            &format!("-N -o ExitOnForwardFailure=yes -R 127.0.0.1:0:{} {login}", host.address())
        )
        .contains("forwarding failed")
    );

    let mut unnamed = ssh(&home, &host.login(""));
    unnamed.see("What is your name?").send("q w\x07\r").see("(you)");
    assert_eq!(host.next("joined")["name"], "q w");
}

#[test]
fn idle_connections_a_flood_and_a_huge_window_keep_nobody_from_playing() {
    let home = Home::new();
    let host = Host::start(&home, "--mode coop");
    let mut idle: Vec<TcpStream> =
        (0..70).map(|_| TcpStream::connect(host.address()).unwrap()).collect();
    idle[0].set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    idle[0].read_to_end(&mut Vec::new()).unwrap();
    let [mut ann, mut ben] = host.match_of_two(&home);
    ben.resize(600, 210).send(&"hjkl\x1b]\x1bP\x1b[<0;0;0M".repeat(500));
    open(&mut ann, &first_board(&home, '.'));
    ann.see("You cleared it together");
}

#[test]
fn a_signal_closes_the_port_and_restores_the_guests_and_the_key_stays() {
    let home = Home::new();
    let mut host = Host::start(&home, "");
    let taken = home.run(&format!("host --headless --listen {}", host.address()), "");
    assert!(taken.err.contains("is in use by another program"), "{}", taken.err);
    let mut ann = host.guest(&home, "Ann");
    kill_process(Pid::from_child(&host.0.process), Signal::TERM).unwrap();
    assert!(host.0.process.wait().unwrap().success());
    ann.see("The host has closed the room").end();
    assert!(ann.is_restored() && TcpStream::connect(host.address()).is_err());

    let key = std::fs::metadata(home.path("minesweeper/host-key")).unwrap();
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&key) & 0o077, 0);
    let again = Host::start(&home, "");
    assert_eq!(again.listening["fingerprint"], host.listening["fingerprint"]);
    assert_ne!(again.listening["invitation"], host.listening["invitation"]);
}

#[test]
fn the_host_plays_too_keeps_the_match_as_practice_and_can_remove_a_guest() {
    let home = Home::new();
    let mut host = home.play(&format!("host --mode coop --listen 127.0.0.1:0 {BOARD}"));
    let login = |host: &Pty| {
        let text = host.text();
        text.split("ssh ").nth(1).unwrap().split(['|', '\n']).next().unwrap().trim().to_owned()
    };
    let invited = login(host.see("ssh -p"));
    let mut ann = ssh(&home, &invited.replace('@', "+Ann@"));
    ann.see("(you)").send(" ");
    host.see("Ann").send(" ").see("space open");
    let board = host.board();
    let rows = Vec::from_iter(board.split(' ').map(str::as_bytes));
    let covered =
        first_board(&home, '.').into_iter().find(|&(row, col)| rows[row - 1][col - 1] == b'#');
    open(ann.see("space open"), &[covered.unwrap()]);
    host.wait("Ann's move", |host| host.board().matches('#').count() < board.matches('#').count());
    for cell in first_board(&home, '.') {
        host.click(LEFT, cell);
    }
    host.see("You cleared it together")
        .send("\x1b")
        .see("Players: 2")
        .click_on("Ann")
        .send("\x1b[3~");
    ann.see("The host has removed you").end();
    assert_eq!(login(host.see("They are removed")), invited);
    host.click_on("make a new one").see("will stop working").send("l");
    assert_ne!(login(host.see("a new one now")), invited);
    host.quit();
    let game = &home.history()[0];
    assert_eq!(
        json!([game["outcome"], game["practice"], game["match"], game["rivals"]]),
        json!(["won", true, "coop", ["Ann"]])
    );
    let moves = home.json("review 1 --json", "").remove(0)["moves"].take();
    assert_eq!(json!([moves[1]["rival"], moves[2]["rival"]]), json!(["Ann", null]));
}

#[test]
#[cfg(debug_assertions)]
fn a_room_whose_keeper_dies_is_closed_and_all_are_told() {
    let home = Home::new();
    let mut host = Host::failing_in("keeper", &home, "");
    let mut guests = ["Ann", "Ben"].map(|name| host.guest(&home, name));
    for guest in &mut guests {
        guest.send(" ");
    }
    for guest in &mut guests {
        guest.see("The room has broken down").end();
        assert!(guest.is_restored());
    }
    assert_eq!(host.0.process.wait().unwrap().code(), Some(1));
    crate::failures::assert_logged(&home, "keeper");
}

#[test]
#[cfg(debug_assertions)]
fn a_host_whose_ssh_thread_dies_is_told_and_is_back_at_their_game() {
    let home = Home::new();
    let args = "host --theme ascii --listen 127.0.0.1:0";
    let mut host = home.launch(args, (80, 24), &[("MINESWEEPER_PANIC_IN", "ssh")]);
    let text = host.see("ssh -p").text();
    let port = text.split("ssh -p ").nth(1).unwrap().split(' ').next().unwrap();
    TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
    host.see("The room has broken down").see("Beginner").quit();
    crate::failures::assert_logged(&home, "ssh");
}

#[test]
#[cfg(debug_assertions)]
fn a_guest_whose_screen_dies_gets_their_terminal_back_and_can_join_again() {
    let home = Home::new();
    let host = Host::failing_in("guest", &home, "");
    let mut guest = ssh(&home, &host.login("+Ann"));
    guest.see("Your screen has failed").end();
    assert!(guest.is_restored());
    ssh(&home, &private_line(&guest)).see("Ann (you)");
    crate::failures::assert_logged(&home, "guest");
}

#[test]
fn a_wrong_invitation_and_a_bad_terminal_are_told_in_a_sentence_and_no_password_is_asked() {
    let home = Home::new();
    let host = Host::start(&home, "");
    let mut stranger = ssh(&home, &host.login("x"));
    assert_eq!(stranger.see("That invitation is wrong").end(), 1);
    assert!(!stranger.text().contains("assword"), "{}", stranger.text());
    let dumb = format!("TERM=dumb exec ssh {SSH_OPTIONS} {NO_KEY} {}", host.login("+Ann"));
    assert_eq!(home.run_in_shell(&dumb).see("TERM=dumb, which cannot").end(), 1);
}

#[test]
fn a_guest_may_take_their_time_over_the_fingerprint() {
    let home = Home::new();
    let host = Host::start(&home, "");
    let mut guest =
        home.run_in_shell(&format!("exec ssh {SSH_OPTIONS} {NO_KEY} {}", host.login("+Ann")));
    guest.see("continue connecting").see(host.listening["fingerprint"].as_str().unwrap());
    std::thread::sleep(Duration::from_secs(11));
    guest.send("yes\r").see("Ann (you)");
}

#[test]
fn a_seat_belongs_to_its_key_and_comes_back_at_once() {
    let home = Home::new();
    let host = Host::start(&home, "");
    let mut ann = ssh_with_key(&home, "ed25519", &host.login("+Ann"));
    assert!(!ann.see("Ann (you)").text().contains("cut off"));
    let mut ben = ssh_with_key(&home, "rsa", &host.login("+Ben"));
    ben.see("Ben (you)").send(" ");
    ann.send(" ").see("space open");
    open(ben.see("space open"), &first_board(&home, '*')[..1]);
    // A stopped client keeps its connection, as a dead line seems to.
    ben.see("frozen").signal(Signal::STOP);
    ssh_with_key(&home, "ecdsa", &host.login("+Ben")).see("That name is taken");
    ssh_with_key(&home, "rsa", &host.login(""))
        .wait("Ben's board", |ben| ben.text().contains("Ben (you)") && ben.board().contains('*'));
    ben.signal(Signal::CONT).see("You have come in again");
}

#[test]
#[ignore = "needs plink and dbclient, and a current OpenSSH in MINESWEEPER_NEW_SSH"]
fn putty_dropbear_and_a_current_openssh_join_and_play_with_no_warning() {
    let home = Home::new();
    let host = Host::start(&home, "--mode coop");
    let fingerprint = host.listening["fingerprint"].as_str().unwrap();
    let newest = std::env::var("MINESWEEPER_NEW_SSH").unwrap();
    let commands = [
        format!(
            "plink -t -no-antispoof -hostkey {fingerprint} {}",
            host.login("+Putty").replace("-p ", "-P ")
        ),
        format!("dbclient -y {}", host.login("+Bear")),
        format!(
            "{newest} {SSH_OPTIONS} -o StrictHostKeyChecking=accept-new {NO_KEY} {}",
            host.login("+Open")
        ),
    ];
    let mut guests = commands.map(|command| home.run_in_shell(&format!("exec {command}")));
    for guest in &mut guests {
        guest.see("Players: 3");
    }
    for guest in &mut guests {
        guest.send(" ");
    }
    for (guest, mine) in guests.iter_mut().zip(first_board(&home, '*')) {
        open(guest.see("space open"), &[mine]);
        guest.wait("the mine", |guest| {
            guest.text().contains("You hit") || guest.text().contains("third mine")
        });
        let bytes = String::from_utf8_lossy(&guest.bytes);
        assert!(!bytes.contains("WARNING") && !bytes.contains("assword"), "{bytes}");
    }
}
