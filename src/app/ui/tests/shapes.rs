//! The other shapes on the screen.

use crossterm::event::MouseButton;
use minesweeper::{Cell, Shape};
use ratatui::layout::Rect;

use super::rig::{Rig, plain_settings};
use crate::session::{BoardKind, Preset, Setup};
use crate::settings::Settings;
use crate::ui::board::{Geometry, Wishes};

fn rig_on(shape: Shape, level: Preset, settings: Settings) -> Rig {
    Rig::new(Setup::fresh(BoardKind::classic(level.rules_on(shape)), Some(1)), settings)
}

#[test]
fn every_character_of_a_cell_takes_its_click_at_every_size_and_turn() {
    for shape in Shape::ALL {
        for (width, height) in [(80, 24), (30, 9), (120, 36), (200, 55)] {
            let size = Preset::Beginner.rules_on(shape).size();
            let geometry = Geometry::new(Rect::new(0, 0, width, height), size, Wishes::GAME);
            let view = geometry.centred_on(Cell::new(8, 1));
            let mut places = 0;
            for spot in geometry.spots(view) {
                let tile = Rect::new(
                    spot.corner.x,
                    spot.corner.y,
                    geometry.shape.width,
                    geometry.shape.height,
                );
                // The first row of a hexagon may hold the tips of those above it.
                let shares_a_row = shape == Shape::Hex && tile.height == 2;
                let own = tile.positions().filter(|place| !shares_a_row || place.y > tile.y);
                assert!(
                    own.map(|place| geometry.cell_at(view, place)).all(|at| at == Some(spot.cell))
                );
                places += tile.area() as usize;
            }
            let on_cells =
                geometry.board.positions().filter(|&place| geometry.cell_at(view, place).is_some());
            assert!(shape == Shape::Hex || on_cells.count() == places, "{shape:?}");
        }
    }
}

#[test]
fn expert_fits_80x24_on_every_shape() {
    for shape in Shape::ALL {
        let size = Preset::Expert.rules_on(shape).size();
        assert!(!Geometry::new(Rect::new(0, 0, 80, 24), size, Wishes::GAME).scrolls(), "{shape:?}");
    }
}

#[test]
fn the_cells_that_a_number_counts_are_lit() {
    let mut rig = Rig::on("shape: knight\n.....\n.....\n..o..\n.....\n.*...\n");
    rig.press("space").see_board("#%#%# %###% ##1## %###% #%#%#");
    let mut rig = Rig::on("*..\n.o.\n...\n");
    assert!(!rig.press("space").board().contains('%'));
    rig.press(",").click_on("Light what").press("esc").see_board("%%% %1% %%%");
}

#[test]
fn a_torus_repeats_its_far_side_and_turns_to_any_cell() {
    let mut rig = rig_on(Shape::Torus, Preset::Beginner, plain_settings());
    // The flag in the corner shows in three more places, until it is turned to the middle.
    let flags = |rig: &Rig| rig.text().matches("F ").count() - 1;
    assert_eq!(flags(rig.press("home pageup f")), 4);
    assert_eq!(flags(rig.press("'")), 1);
    assert!(rig.press("left f").shows("F F"));
}

#[test]
fn choosing_a_shape_changes_the_level_in_play_and_its_mines() {
    let mut rig = Rig::new(Setup::fresh(BoardKind::default(), None), plain_settings());
    rig.press("b").click_on("Shape").see("Hexagons").press("esc").see("Beginner hex").see("F 12");
    rig.click_cell(MouseButton::Right, Cell::new(1, 8)).see("F 11");
}

#[test]
fn a_click_on_any_part_of_a_hexagon_that_is_mostly_its_colour_takes_it() {
    for (width, height) in [(80, 24), (60, 24), (120, 36), (200, 55)] {
        let settings = Settings { theme: None, cell_size: None, ..plain_settings() };
        let mut rig = rig_on(Shape::Hex, Preset::Beginner, settings);
        let before = rig.resize(width, height).press("home pageup").buffer();
        let after = rig.press("down down down right right right f home pageup").buffer();
        let size = Preset::Beginner.rules_on(Shape::Hex).size();
        let geometry = Geometry::new(rig.area, size, Wishes::GAME);
        let mut places = 0;
        for place in geometry.board.positions() {
            let (was, is) = (&before[place], &after[place]);
            let is_mostly_ink = matches!(is.symbol(), "▅" | "▆" | "▇");
            let is_mostly_ground = matches!(is.symbol(), " " | "▁" | "▂" | "▃");
            if (is_mostly_ink && was.fg != is.fg) || (is_mostly_ground && was.bg != is.bg) {
                assert_eq!(
                    geometry.cell_at(Cell::new(0, 0), place),
                    Some(Cell::new(3, 3)),
                    "{place}"
                );
                places += 1;
            }
        }
        assert!(places >= 4, "{places} at {width}x{height}");
    }
}
