//! Proofs on the screen: whole, near their cells, and never over them.

use minesweeper::generate::evil_level;
use minesweeper::{Cell, Game, Level, Shape};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use termprofile::TermProfile;

use super::rig::{Rig, own_game, plain_settings};
use crate::proof::tests::first_hard_hint;
use crate::session::{BoardKind, Setup};
use crate::settings::{Language, Role, Settings, Theme, ThemeName};
use crate::trainer::Sketch;
use crate::ui::framework::Route;

fn in_colour() -> Settings {
    Settings { theme: Some(ThemeName("default".to_owned())), cell_size: None, ..plain_settings() }
}

fn ground(role: Role) -> Color {
    Theme::built_in("default", TermProfile::TrueColor).style(role).bg.unwrap()
}

fn places_on(buffer: &Buffer, roles: &[Role]) -> Vec<Position> {
    let grounds = Vec::from_iter(roles.iter().map(|&role| ground(role)));
    buffer.area.positions().filter(|&place| grounds.contains(&buffer[place].bg)).collect()
}

/// The analysis board on a game's position, at the first page of its hint.
fn proving(game: &Game, cell: Cell, settings: Settings) -> Rig {
    let route = Route::Analysis(Sketch::of_game(game).unwrap(), Some(cell));
    let start = own_game(Setup::fresh(BoardKind::default(), None), Some(route));
    let mut rig = Rig::launched(start, settings, |_| {});
    rig.wait(|rig| rig.shows("ticked") || rig.shows("打勾")).press("t");
    rig.wait(|rig| !rig.shows("ticked") && !rig.shows("打勾"));
    rig
}

fn has_next_page(rig: &Rig) -> bool {
    rig.shows("t next step") || rig.shows("t 下一步")
}

#[test]
fn every_page_of_a_hard_proof_is_whole_in_any_window_theme_and_language() {
    let mut pages = 0;
    for seed in 0..36 {
        let shape = [Shape::Square, Shape::Knight, Shape::Torus][seed as usize % 3];
        let (game, hint) = first_hard_hint(shape, seed);
        let language = Some(if seed % 4 == 0 { Language::Zh } else { Language::En });
        let look = if seed % 4 == 1 { plain_settings() } else { in_colour() };
        let mut rig = proving(&game, hint.cell, Settings { language, ..look });
        loop {
            for (width, height) in [(45, 22), (200, 55), (80, 24)] {
                let text = rig.resize(width, height).text();
                assert_eq!(rig.app().cut_texts(), [""; 0], "{text}");
            }
            pages += 1;
            if !has_next_page(&rig) {
                break;
            }
            rig.press("t");
        }
    }
    assert!(pages > 72, "{pages}");
}

#[test]
fn a_page_stands_near_its_cells_and_hides_none() {
    let mut parted = 0;
    for seed in 0..12 {
        let (game, hint) = first_hard_hint(Shape::Square, seed);
        let mut rig = proving(&game, hint.cell, in_colour());
        while has_next_page(&rig) {
            rig.press("t");
        }
        let buffer = rig.resize(200, 55).buffer();
        let tops = |y| (0..200).filter(|&x| buffer[(x, y)].symbol() == "▄").count();
        let rows = Vec::from_iter((0..55).filter(|&y| tops(y) > 90));
        assert_eq!(rows.len(), game.size().height(), "{}", rig.text());

        let text = rig.text();
        let heading = text.lines().position(|line| line.contains("\":")).unwrap() as u16;
        assert!(places_on(&buffer, &[Role::Safe]).iter().all(|place| place.y < heading), "{text}");
        let marked =
            places_on(&buffer, &[Role::Safe, Role::Clue, Role::ClueTwo, Role::Seen, Role::SeenTwo]);
        let lowest = marked.iter().map(|place| place.y).filter(|&y| y < heading).max().unwrap();
        assert!(heading - lowest <= 20, "{} rows away:\n{text}", heading - lowest);
        parted += usize::from(heading < rows[rows.len() - 1]);
        let mut lines = text.lines().skip(heading.into()).take(3);
        assert!(
            lines.all(|line| line.contains('▄') || line.trim().chars().count() <= 70),
            "{text}"
        );
    }
    assert!(parted > 3, "{parted}");
}

#[test]
fn a_board_that_leaves_no_room_scrolls_to_the_cells_of_the_page() {
    let size = evil_level().size();
    let mut rows = vec![".".repeat(size.width()); size.height()];
    rows[0].replace_range(..1, "o");
    rows[size.height() - 2].replace_range(..1, "*");
    let mut rig = Rig::on(&(rows.join("\n") + "\n"));
    rig.press("space t").see("Hint:").press("t").see("Step 1");
    assert_eq!(rig.app().cut_texts(), [""; 0]);
    assert!(rig.shows("*a"), "{}", rig.text());
}

#[test]
fn a_supposition_shows_what_is_supposed_what_is_new_and_what_breaks() {
    let supposing = |seed| {
        let (game, hint) = first_hard_hint(Shape::Square, seed);
        let mut rig = proving(&game, hint.cell, in_colour());
        while has_next_page(&rig) && !rig.shows("Suppose that") {
            rig.press("t");
        }
        rig.shows("Suppose that the purple cell is a mine").then_some(rig)
    };
    let mut rig = (0..).find_map(supposing).unwrap();
    let on_board = |rig: &Rig, role| {
        let buffer = rig.buffer();
        let board = Rect::new(0, 0, 80, 18);
        let places = places_on(&buffer, &[role]).into_iter().filter(|&place| board.contains(place));
        String::from_iter(places.map(|place| buffer[place].symbol().to_owned()))
    };
    while !rig.press("t").shows("But then") {
        assert_eq!(on_board(&rig, Role::ClueThree), "✱?");
        let is_new = |role| !on_board(&rig, role).is_empty();
        assert!(
            rig.shows("exactly") || is_new(Role::Safe) != is_new(Role::Danger),
            "{}",
            rig.text()
        );
    }
    assert!(on_board(&rig, Role::Exploded).contains('!'));
    rig.press("t").see("So the purple cell is safe");
    assert_eq!(on_board(&rig, Role::Safe), "✓");
    assert!(!rig.text().lines().take(18).any(|line| line.contains('?')));
}

#[test]
fn a_board_keeps_its_size_from_play_to_analysis_and_fills_the_window() {
    for level in Level::ALL {
        for (width, height) in [(80, 24), (120, 36), (200, 55)] {
            let mut rig =
                Rig::new(Setup::fresh(BoardKind::classic(level.rules()), None), in_colour());
            let rows = |rig: &Rig| {
                let places = places_on(&rig.buffer(), &[Role::Covered, Role::CoveredAlt]);
                places[places.len() - 1].y - places[0].y + 1
            };
            let in_play = rows(rig.resize(width, height));
            assert!(in_play * 9 >= height * 4, "{in_play} of {height} rows");
            assert_eq!(rows(rig.press("f4").see("Type a digit")), in_play);
        }
    }
}
