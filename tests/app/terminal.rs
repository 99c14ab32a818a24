//! Every way out, and resizing.

use std::fs::File;
use std::process::Stdio;

use rustix::process::{Signal, WaitOptions, waitpid};
use rustix::pty::{self, OpenptFlags};

use crate::support::Home;
use crate::support::pty::*;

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
fn a_panic_on_any_thread_restores_the_terminal() {
    let home = Home::new();
    let mut game = home.launch("", (80, 24), &[("MINESWEEPER_PANIC_ON_PASTE", "1")]);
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
fn suspending_restores_and_comes_back_paused() {
    let home = Home::new();
    let mut game = home.play("--level expert --seed 1");
    game.send(" \x1a");
    assert!(waitpid(Some(game.pid()), WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
    game.wait("the shell's screen", Pty::is_restored)
        .signal(Signal::CONT)
        .see("Paused")
        .see("Expert");
    assert!(!game.is_restored());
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
        ("i", "No ranked games"),
        ("\x1b", "Theme"),
    ] {
        game.send(keys).see(sign);
        for (cols, rows) in
            [(1, 1), (3, 2), (12, 5), (200, 1), (1, 50), (61, 17), (200, 60), (80, 24)]
        {
            game.resize(cols, rows);
        }
    }
    game.send(",").see("How to play").send("?").see_board(&board);
}
