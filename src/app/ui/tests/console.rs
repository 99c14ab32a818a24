//! A console that has true colour but only the oldest of fonts, as Windows' old one has.

use minesweeper::{Level, Shape};

use super::monkey::{ENTRANCES, settle, with_a_history};
use super::rig::{Rig, own_game};
use super::sizes::SIZES;
use crate::session::tests::{SMALL, layout};
use crate::session::{BoardKind, Setup};
use crate::settings::{Charset, Settings, ThemeName};

/// The boxes, blocks and arrows of code page 437, which every console font has.
const SYMBOLS: &str = "─│┌┐└┘├┤┬┴┼═║█▄▀▌▐░▒▓■·←↑→↓";

fn launch(charset: Charset, setup: Setup, theme: Option<&str>) -> Rig {
    let theme = theme.map(|name| ThemeName(name.to_owned()));
    let settings = Settings { theme, shape: Some(setup.kind.shape()), ..Settings::default() };
    Rig::launched_with(charset, own_game(setup, None), settings, |_| {})
}

/// The characters that the font lacks, at any size of the window.
fn lacking(rig: &mut Rig) -> String {
    settle(rig);
    let texts = SIZES.map(|(width, height)| rig.resize(width, height).text());
    texts.concat().chars().filter(|&c| !c.is_ascii() && !SYMBOLS.contains(c)).collect()
}

#[test]
fn no_screen_draws_what_the_font_lacks() {
    let small = || Setup::given(layout(SMALL));
    assert_ne!(lacking(&mut launch(Charset::Unicode, small(), None)), "");
    let views = (1..9).map(|nth| format!("i {}", "right ".repeat(nth)));
    let others = ["", "v t", "v i", "v o", "esc down down space down down down down down"];
    let entrances = ENTRANCES.map(|(keys, _)| keys).into_iter().chain(others).map(String::from);
    for entrance in entrances.chain(views) {
        let mut rig = with_a_history(launch(Charset::Console, small(), None));
        assert_eq!(lacking(rig.press(&entrance)), "", "{entrance}");
    }
}

#[test]
fn no_shape_or_theme_draws_what_the_font_lacks() {
    for shape in Shape::ALL {
        for theme in [None, Some("classic"), Some("mono")] {
            let setup = Setup::fresh(BoardKind::classic(Level::Beginner.rules_on(shape)), Some(1));
            let mut rig = launch(Charset::Console, setup, theme);
            for keys in ["space home f right ( right )", "o", "t", "t", "t"] {
                assert_eq!(lacking(rig.press(keys)), "", "{shape:?} {theme:?} {keys}");
            }
        }
    }
}
