//! Every way out, and resizing.

use std::fs::File;
use std::process::Stdio;

use rustix::process::{Signal, WaitOptions, waitpid};
use rustix::pty::{self, OpenptFlags};

use crate::support::pty::*;
use crate::support::{BINARY, Home};

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_game() {
    let ways: [fn(&mut Pty) -> &mut Pty; 5] = [
        |game| game.send("q"),
        |game| game.send("\x03"),
        |game| game.signal(Signal::TERM),
        |game| game.signal(Signal::HUP),
        |game| game.signal(Signal::INT),
    ];
    for way in ways {
        let home = Home::new();
        let mut game = home.play("--level expert --seed 1");
        let board = game.send(" \x1b[Hf").see("F 98").board();
        assert!(!game.is_restored());
        assert_eq!(way(&mut game).end(), 0);
        assert!(game.is_restored());
        home.play("").see("Paused").send("p").see_board(&board).see_cursor((9, 1));
    }
}

#[test]
#[cfg(debug_assertions)]
fn a_panic_that_ends_the_game_restores_the_terminal() {
    let home = Home::new();
    let mut game = home.launch("", (80, 24), &[("MINESWEEPER_PANIC_IN", "input")]);
    assert_eq!(game.see("quit").send("\x1b[200~x\x1b[201~").end(), 101);
    assert!(game.is_restored() && game.text().contains("asked to panic"));
}

#[test]
fn an_error_never_takes_the_screen() {
    let home = Home::new();
    let mut game = home.write("bad.txt", "*.\n.\n").launch("--board bad.txt", (80, 24), &[]);
    assert_eq!(game.end(), 1);
    assert!(game.is_restored() && !game.bytes.contains(&0x1b));
    assert_eq!(home.launch("", (80, 24), &[("TERM", "dumb")]).see("use --plain").end(), 1);
}

#[test]
fn suspending_under_a_shell_restores_and_comes_back_paused() {
    // The inner shell stands for a wrapper script, which must stop and go on with the game.
    let job = format!("sh -c '{BINARY} --theme ascii --level expert --seed 1; true'");
    let home = Home::new();
    let mut game = home.run_in_shell(&format!("set -m; {job}; echo halted; read line; fg"));
    game.see("Expert").send(" \x1a").see("halted").wait("the shell's screen", Pty::is_restored);
    game.send("\n").see("Paused").see("Expert");
    assert!(!game.is_restored());
    game.quit();
}

#[test]
fn a_suspended_game_can_be_ended_from_the_shell() {
    let home = Home::new();
    let ending = "kill %1; kill -CONT %1; while kill -0 %1 2>/dev/null; do wait; done; echo ended";
    let mut game = home.run_in_shell(&format!("set -m; {BINARY} --level expert; {ending}"));
    game.see("Expert").send(" \x1a").see("ended");
    assert!(game.is_restored() && home.history().len() == 1);
}

#[test]
fn a_file_size_limit_is_told_like_a_full_disk() {
    let home = Home::new();
    let script = format!("ulimit -f 1; {BINARY} generate --size 200x200 >board.txt; echo code $?");
    home.run_in_shell(&script).see("too large").see("code 1");
}

#[test]
fn suspending_with_no_shell_above_does_not_freeze() {
    let home = Home::new();
    home.play("--level expert --seed 1")
        .send(" \x1a")
        .see("Paused")
        .send("p")
        .see("Cleared")
        .quit();
}

#[test]
fn the_screen_comes_back_after_an_outside_stop_and_on_ctrl_l() {
    let home = Home::new();
    let mut game = home.play("--level expert --seed 1");
    game.signal(Signal::STOP);
    assert!(waitpid(Some(game.pid()), WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
    game.terminal.process(b"\x1b[?1003l\x1b[?1049l\x1b[2J");
    game.signal(Signal::CONT).see("Expert");
    assert_ne!(game.terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    game.terminal.process(b"\x1b[2J");
    game.send("\x0c").see("Expert");
}

#[test]
fn a_resize_after_an_unknown_sequence_is_seen() {
    let home = Home::new();
    home.play("--level expert").send("f\x1b[99;99z").see("F 98").resize(40, 12).see("Rows");
}

#[test]
fn a_terminal_with_one_screen_is_cleared_on_the_way_in_and_out() {
    let home = Home::new();
    let mut game = home.play("");
    game.quit();
    let written =
        String::from_utf8_lossy(&game.bytes).replace("\x1b[?1049h", "").replace("\x1b[?1049l", "");
    let (playing, _) = written.split_once("\x1b[?2004l").unwrap();
    for (bytes, shows_board) in [(playing, true), (&written, false)] {
        let mut one_screen = vt100::Parser::default();
        one_screen.process(b"old text\x1b=");
        one_screen.process(bytes.as_bytes());
        let screen = one_screen.screen();
        assert!(!screen.contents().contains("old text") && !screen.application_keypad());
        assert_eq!(screen.contents().contains("Beginner"), shows_board);
    }
}

#[test]
fn the_process_ends_when_its_terminal_goes_away() {
    // It is not the controlling terminal, so no SIGHUP comes.
    let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
    pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
    let name = pty::ptsname(&master, Vec::new()).unwrap();
    let side = || {
        Stdio::from(File::options().read(true).write(true).open(name.to_str().unwrap()).unwrap())
    };
    let home = Home::new();
    let mut game = home.command("").stdin(side()).stdout(side()).stderr(side()).spawn().unwrap();
    assert!(rustix::io::read(&master, &mut [0; 64]).unwrap() > 0);
    drop(master);
    until("the end", || game.try_wait().unwrap().is_some());
    assert!(game.wait().unwrap().success());
}

#[test]
fn every_screen_survives_every_size() {
    let home = Home::new();
    let mut game = home.play("--level expert --seed 1");
    let board = game.send(" \x1b[Hf").see("F 98").board();
    for (keys, sign) in [
        ("", "Expert"),
        ("?", "How to play"),
        (",", "Theme"),
        ("i", "Progress comes from"),
        ("\x1b", "Theme"),
    ] {
        game.send(keys).see(sign);
        for (cols, rows) in
            [(1, 1), (3, 2), (12, 5), (200, 1), (1, 50), (61, 17), (200, 60), (80, 24)]
        {
            game.resize(cols, rows);
        }
    }
    game.send(",").see("How to play").click_on("esc back").see_board(&board);
}

#[test]
fn a_terminal_that_says_it_is_light_gets_the_light_theme() {
    let home = Home::new();
    let background = |game: &mut crate::support::pty::Pty| {
        game.see("esc").terminal.screen().cell(0, 0).unwrap().bgcolor()
    };
    let variables = [("TERM", "xterm-256color"), ("COLORTERM", "truecolor")];
    let [light, dark] =
        ["--theme light", ""].map(|args| background(&mut home.launch(args, (80, 24), &variables)));
    let says_light = [variables[0], variables[1], ("COLORFGBG", "0;15")];
    assert_eq!(background(&mut home.launch("", (80, 24), &says_light)), light);
    assert_ne!(light, dark);
}

#[test]
fn the_terminal_is_asked_nothing_so_no_answer_can_be_taken_for_keys() {
    let home = Home::new();
    let mut game = home.launch("", (80, 24), &[("COLORTERM", "truecolor"), ("SSH_TTY", "1")]);
    game.see("esc").send(" ,").see("Theme").resize(100, 30).quit();
    assert_eq!(game.questions(), [""; 0]);
}

#[test]
fn a_copy_of_the_screen_is_solved_as_the_position_that_it_shows() {
    let home = Home::new();
    home.write("small.txt", crate::support::SMALL);
    let expected = home.out("solve - --json", "5x3x2\nHHH10\n12110\n00000\n");
    for size in [(30, 8), (60, 14), (80, 24), (200, 55)] {
        let mut game = home.launch("--theme ascii --board small.txt", size, &[]);
        let screen = game
            .see("esc")
            .send(" ")
            .wait("a number", |game| game.text().matches('#').count() == 3)
            .text();
        assert_eq!(home.out("solve - --json", &screen), expected, "{screen}");
        game.send("rq").end();
    }
    let grid = home.out("--plain --board small.txt", "open 3 5\n");
    let grid = grid.rsplit("\n\n").next().unwrap();
    assert_eq!(home.json("solve - --json", grid)[0]["safe"], serde_json::json!([[1, 2]]), "{grid}");
}

#[test]
fn the_analysis_board_refuses_what_solve_refuses_from_a_file_and_from_a_paste() {
    let home = Home::new();
    for (text, cause) in
        [("3x3x2\n1HH\n", "it ends after 1 row"), ("2x2x50\nHH\nH1\n", "0 to 3 mines")]
    {
        home.write("position.txt", text);
        assert!(home.run("solve position.txt", "").err.contains(cause), "{text}");
        assert_eq!(home.launch("analyse position.txt", (200, 24), &[]).see(cause).end(), 1);
        home.play("analyse").send(&format!("\x1b[200~{text}\x1b[201~")).see(cause);
    }
}
