//! Whole games, by keys and by mouse.

use crate::support::pty::*;
use crate::support::{Home, SMALL};

const OPENED: &str = "###1. 1211. .....";
const WON: &str = "F2F1. 1211. .....";

fn small(home: &Home) -> Pty {
    let mut game = home.write("small.txt", SMALL).play("--board small.txt");
    game.see_board("##### ##### ####o");
    game
}

#[test]
fn a_game_won_by_keys() {
    let home = Home::new();
    let mut game = small(&home);
    game.send("h ").see("begins at the marked cell").send("l ").see_board(OPENED);
    game.send("\x1b[H\x1b[5~f").see_board("F##1. 1211. .....").see("F 1");
    game.send(DOWN).send(" ").see_board(WON).see("Cleared!").see("3BV 2,").see("B)");
    game.send("y").see("Copied").quit();
    assert!(game.bytes.windows(5).any(|bytes| bytes == b"\x1b]52;"));
    let code = game.text().split("--board ").nth(1).unwrap().trim().to_owned();
    assert_eq!(home.out(&format!("export {code}"), ""), SMALL);
}

#[test]
fn a_game_won_by_mouse() {
    let home = Home::new();
    let mut game = small(&home);
    game.click(LEFT, (3, 5)).see_board(OPENED);
    // Sliding off the board cancels a click.
    game.button(LEFT, (1, 1), true)
        .see(":o")
        .mouse(32, (0, 0), true)
        .mouse(LEFT, (0, 0), false)
        .see(":)");
    // The 1.5 click.
    game.button(RIGHT, (1, 1), true).see_board("F##1. 1211. .....");
    game.button(LEFT, (2, 1), true)
        .button(LEFT, (2, 1), false)
        .button(RIGHT, (2, 1), false)
        .see_board(WON);
    game.click_on("B)").see_board("##### ##### ####o").quit();
    let info = &home.json("info 1 --json", "")[0];
    assert_eq!([&info["left"], &info["right"], &info["double"]], [2, 1, 1]);
}

#[test]
fn flag_mode_and_every_way_to_chord() {
    for chord in [MIDDLE, LEFT, LEFT + 4] {
        let home = Home::new();
        let mut game = small(&home);
        game.click(LEFT, (3, 5))
            .click_on("[dig]")
            .see("[flag]")
            .click(LEFT, (1, 3))
            .see_board("##F1. 1211. .....");
        game.click(chord, (2, 3)).see_board(WON);
    }
}

#[test]
fn a_loss_shows_the_mines_and_can_be_undone() {
    let home = Home::new();
    let mut game = small(&home);
    game.click(LEFT, (3, 5))
        .click(RIGHT, (1, 2))
        .click(MIDDLE, (2, 1))
        .see_board("*X*1. 1211. .....");
    game.see("Boom!").see("a flag was wrong");
    game.send("u").see_board("#F#1. 1211. .....");
}

#[test]
fn pausing_hides_the_board_and_the_next_input_only_resumes() {
    let home = Home::new();
    let mut game = small(&home);
    game.send(" ").see_board(OPENED).send("\x1b[H\x1b[5~p").see_board(" Paused ");
    game.send(" ")
        .see_board(OPENED)
        .send("\x1b[O")
        .see_board(" Paused ")
        .click(LEFT, (1, 1))
        .see_board(OPENED);
    game.send("f").see_board("F##1. 1211. .....").see("0:01");
}

#[test]
fn undo_brings_back_a_restarted_game_paused() {
    let home = Home::new();
    let mut game = home.play("--level expert");
    let board = game.send(" ").wait("an opening", |game| game.board().contains('.')).board();
    game.send("rr").see("Restarted by mistake").send("u").see("Paused").send("p").see_board(&board);
    assert!(!game.text().contains("Practice"));
}

#[test]
fn a_burst_of_a_thousand_inputs_loses_none() {
    let home = Home::new();
    let mut game = home.play("--level expert --seed 1");
    let (x, y) = game.place((1, 1));
    let click = format!("\x1b[<2;{0};{1}M\x1b[<2;{0};{1}m", x + 1, y + 1);
    game.send(&format!(" {}", (click + "lfh").repeat(200))).quit();
    assert_eq!(home.json("info 1 --json", "")[0]["right"], 400);
}

#[test]
fn input_waits_in_order_while_a_board_is_dealt() {
    let home = Home::new();
    home.play("--size 200x200 --mines 9000 --no-guess").send(" \x1b[Hfff").quit();
    let info = &home.json("info 1 --json", "")[0];
    assert_eq!([&info["left"], &info["right"]], [1, 3]);
}

#[test]
fn stray_input_plays_nothing() {
    let home = Home::new();
    let mut game = small(&home);
    game.send("\x1b[200~ rq\x1b[201~[<0;12;5MmABCD\x1b[<0;0;0M\x1b[<0;0;0m").click_on("5x3");
    game.send("ｈｆ").see_board("##### ##### ###Fo");
}

#[test]
fn a_large_board_scrolls_with_the_cursor_and_the_wheel() {
    let home = Home::new();
    let mut game = home.play("--size 100x100 --seed 1");
    game.send("\x1b[H\x1b[5~").see("Rows 1-19 of 100, columns 1-39 of 100");
    game.mouse(65, (10, 10), true)
        .see("Rows 5-23")
        .send("\x1b[F\x1b[6~")
        .see("Rows 82-100 of 100, columns 62-100");
}
