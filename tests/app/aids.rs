//! Hints, odds, autoplay and review.

use crate::support::pty::*;
use crate::support::{Home, SMALL};

#[test]
fn a_hint_says_where_to_look_then_each_step_and_then_opens_its_cell() {
    let home = Home::new();
    let mut game = home.write("small.txt", SMALL).play("--board small.txt");
    game.send(" t").see("look at the highlighted number").see_board("###1. 1211. .....");
    game.send("t")
        .see("Step 1 of 2, \"all mines\": The 1a needs one mine, and has only the cell marked a");
    game.send("t").see("Step 2 of 2, \"all safe\"").send("t").see("Cleared!");
}

#[test]
fn the_first_aid_in_a_ranked_game_asks_twice() {
    for (key, sign) in [("t", "Hint:"), ("o", "Odds:"), ("u", "Practice")] {
        let home = Home::new();
        // Only a player who has won has anything to lose.
        home.play("--size 2x1 --mines 1").send(" ").see("Cleared!").quit();
        let mut game = home.play("--level expert");
        game.send(" ").send(key).see("Press again");
        assert!(!game.text().contains("Practice"));
        game.take_a_breath().send(key).see(sign).see("Practice").quit();
        assert_eq!(home.json("stats --json --level expert", "")[0]["aided"], 1);
    }
}

#[test]
fn odds_and_the_verdict_on_a_forced_guess() {
    let home = Home::new();
    let mut game = home.write("toss.txt", "*..o\n....\n").play("--board toss.txt");
    game.send(" o\x1b[H").see("Odds: 50% that").see_board(".51.. .51..");
    game.send("ott").see("Best guess:").see("best chance of winning: 50%");
    game.send(" ").see("a forced guess at 50% risk");
}

#[test]
fn a_lost_no_guess_board_keeps_its_secret_until_asked() {
    let home = Home::new();
    let board = &home.json("generate --no-guess --seed 5 --format json", "")[0];
    let mut game = home.play("--no-guess --seed 5");
    game.send(" ").click(LEFT, crate::support::cells(&board["layout"], '*')[0]).see("Boom!");
    assert_eq!(game.board().matches('*').count(), 1);
    game.send("e").wait("the mines", |game| game.board().matches('*').count() == 10);
}

#[test]
fn autoplay_wins_a_no_guess_board_and_any_key_takes_over() {
    let home = Home::new();
    let mut game = home.play("--daily --level beginner");
    game.send("f")
        .click_on("menu")
        .click_on("This game")
        .click_on("Autoplay")
        .see("Press again")
        .take_a_breath()
        .send(" ")
        .see("The solver is playing")
        .send("!")
        .lose_sight_of("The solver is playing");
    game.click_on("menu").click_on("This game").click_on("Autoplay").see("Cleared!");
}

#[test]
fn review_steps_jumps_and_hands_over() {
    let home = Home::new();
    home.write("small.txt", SMALL).out("--plain --board small.txt", "3 5\nf 1 3\n1 1\n");
    let mut game = home.play("review");
    game.see("Move 3 of 3")
        .send("\x1b[H")
        .see("Move 1 of 3: the first cell")
        .see("Safe moves 1")
        .send("n")
        .see("Move 3 of 3: a blunder")
        .see_board("#+F1. 1211. .....");
    game.send("h").see("Move 2 of 3: a flag").send("o").see_board("*+*1. 1211. .....");
    game.send(" ").see("Boom!").send("R").see("Practice").see_board("##F1. 1211. .....");
    game.click(LEFT, (1, 2)).see("Cleared!").click_on("back").see("Review:");
}

#[test]
fn a_stored_no_guess_game_is_reviewed_as_one() {
    let home = Home::new();
    let board = &home.json("generate --no-guess --seed 5 --format json", "")[0];
    let (row, col) = crate::support::cells(&board["layout"], '*')[0];
    home.out("--plain --no-guess --seed 5", &format!("5 5\n{row} {col}\n"));
    let mut game = home.play("review 1");
    game.see("Review: Beginner n").send("\x1b[F").see("Boom!");
    assert_eq!(game.board().matches('*').count(), 1);
    game.send("e").wait("the mines", |game| game.board().matches('*').count() == 10);
}
