//! Random keys, clicks and sizes on every screen. It reads what is drawn, so a screen that stays
//! empty, waits for ever or cannot be left fails as a panic does.

use crossterm::event::{MouseButton, MouseEventKind};
use minesweeper::{Cell, Level, Move, Shape};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::IntoEnumIterator;

use super::rig::{Rig, plain_settings};
use crate::history::tests::{history_in, save};
use crate::session::tests::{SMALL, at, finish, play, session_on};
use crate::session::{BoardKind, Purpose, Setup};
use crate::settings::{Action, Language, Settings};
use crate::text::t;

/// The keys that lead from a lost game to each screen, and words that show that it is there.
pub const ENTRANCES: [(&str, &str); 23] = [
    ("r", "hint"),
    ("v", "Review:"),
    ("v R", "Practice"),
    ("=", "Least clic"),
    ("g", "race begins"),
    ("z", "Mistake 1"),
    ("f4", "Analysis board"),
    ("esc", "Back to the game"),
    ("esc down down space", "Endless riddles"),
    ("esc down down space space", "First step"),
    ("b", "Daily board"),
    ("b space", "Width"),
    (",", "Theme"),
    ("r ?", "How to play"),
    ("I", "all boards"),
    ("i", "What to practise"),
    ("i right right right", "Efficiency"),
    ("%", "Sitting of"),
    ("f3", "Rated puzzles"),
    ("f3 down space", "to mark"),
    ("f3 up up space space", "Score 0"),
    ("/", "The rules"),
    ("/ space", "Lesson 1"),
];
const SIZES: [(u16, u16); 6] = [(80, 24), (120, 30), (200, 60), (40, 12), (9, 4), (1, 1)];
const STEPS: usize = 120;

pub fn rig_with_a_history(settings: Settings) -> Rig {
    with_a_history(Rig::new(Setup::given(crate::session::tests::layout(SMALL)), settings))
}

/// Gives a rig on [`SMALL`] some games, and loses the one in play.
pub fn with_a_history(mut rig: Rig) -> Rig {
    let mut history = history_in(&rig.folder);
    for game in 0..16 {
        let mut session = session_on(Purpose::Resumable, Setup::fresh(BoardKind::default(), None));
        play(&mut session, Move::Open(Cell::new(4, 4)), at(0));
        finish(&mut session, game % 3 > 0, at(10_000 + 1000 * game));
        save(&mut history, &mut session);
    }
    rig.press("space home pageup space");
    rig
}

pub fn do_something(rig: &mut Rig, random: &mut Xoshiro256PlusPlus) {
    let actions = Action::iter().filter(|&action| action != Action::Quit);
    let keys = Vec::from_iter(actions.flat_map(Action::default_keys));
    let column = random.random_range(0..rig.area.width);
    let row = random.random_range(0..rig.area.height);
    match random.random_range(0..20) {
        0 => {
            let (width, height) = *SIZES.choose(random).unwrap();
            rig.resize(width, height)
        }
        1 => rig.tick_after(random.random_range(0..3)),
        2 => rig.mouse(MouseEventKind::Down(MouseButton::Right), column, row),
        3 => rig.mouse(MouseEventKind::Moved, column, row).mouse(
            MouseEventKind::ScrollDown,
            column,
            row,
        ),
        4..7 => rig.click(column, row),
        7..14 => rig
            .press(["space", "left", "right", "up", "down", "f", "t", "n"].choose(random).unwrap()),
        _ => rig.press(keys.choose(random).unwrap()),
    };
}

/// Waits until no screen is waiting for a worker. [`Rig::wait`] fails if that never comes.
pub fn settle(rig: &mut Rig) {
    rig.wait(|rig| {
        let waiting = [t!("reading"), t!("review-grading"), t!("dealing"), t!("drills-finding")];
        // The whole of a text that was cut is a copy, which no answer changes.
        let is_waiting =
            waiting.iter().any(|words| rig.shows(words)) && !rig.shows(&t!("whole-text"));
        !rig.app().is_busy() && !is_waiting
    });
}

/// What is wrong with a screen, if anything that shows without knowing which screen it is.
fn fault(text: &str) -> Option<&'static str> {
    let count = |corner| text.matches(corner).count();
    let is_border = |line: &&str| line.contains(['╭', '╰']) || line.contains("+-");
    let body = text.lines().rev().skip(1).filter(|line| !is_border(line));
    if body.flat_map(str::chars).filter(|c| c.is_alphanumeric()).count() <= 2 {
        Some("it is empty but for a title and the key bar")
    } else if count('╭') != count('╮') || count('╰') != count('╯') {
        Some("a box has lost a corner")
    } else if ["{$", "{ $", "NaN", "inf%"].iter().any(|leak| text.contains(leak)) {
        Some("a placeholder or a figure that is no number shows")
    } else {
        None
    }
}

#[test]
fn the_check_of_a_screen_can_fail() {
    assert_eq!(fault("╭ Help ╮\n│ Keys │\n╰──────╯\nesc back\n"), None);
    assert!(fault("+- Help -+\n|        |\n+--------+\nesc back  q quit\n").is_some());
    assert!(fault("╭ Help ─\n│ Keys │\n╰──────╯\nesc back\n").is_some());
    assert!(fault("Efficiency NaN%\nesc back\n").is_some());
    assert!(fault("Won {$count} games\nesc back\n").is_some());
}

fn run(settings: &Settings, seed: u64) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    for (entrance, words) in ENTRANCES {
        let mut rig = rig_with_a_history(settings.clone());
        rig.press(entrance);
        if settings.language == Some(Language::En) {
            rig.see(words);
        }
        for step in 0..STEPS {
            do_something(&mut rig, &mut random);
            settle(&mut rig);
            let text = rig.text();
            let fault = fault(&text).filter(|_| rig.area.width >= 40);
            assert_eq!(fault, None, "{entrance}, step {step}:\n{text}");
        }
        // From anywhere, Esc leads to the game and then to its menu.
        rig.resize(80, 24);
        let is_at_menu = |_| {
            settle(rig.press("esc"));
            rig.shows(&t!("menu-back"))
        };
        assert!((0..STEPS).any(is_at_menu), "{entrance}:\n{}", rig.text());
    }
}

#[test]
fn no_screen_panics_sticks_or_stays_empty_in_ascii() {
    run(&plain_settings(), 1);
}

#[test]
fn no_screen_panics_sticks_or_stays_empty_in_chinese() {
    run(&Settings { language: Some(Language::Zh), ..Settings::default() }, 2);
}

#[test]
fn no_game_or_review_of_another_shape_panics() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    for shape in Shape::ALL.into_iter().filter(|shape| !shape.is_classic()) {
        for entrance in ["space", "space t t", "space f4"] {
            let setup = Setup::fresh(BoardKind::classic(Level::Beginner.rules_on(shape)), Some(1));
            let mut rig = Rig::new(setup, Settings { shape: Some(shape), ..Settings::default() });
            rig.press(entrance);
            for _ in 0..STEPS {
                do_something(&mut rig, &mut random);
                settle(&mut rig);
                assert_eq!(
                    fault(&rig.text()).filter(|_| rig.area.width >= 40),
                    None,
                    "{}",
                    rig.text()
                );
            }
        }
    }
}

/// A letter and a digit side by side, unless they belong together as in `3BV`, `f3` and `9x9`.
fn collision(line: &str) -> Option<String> {
    let letters: Vec<char> = line.replace("3BV", "BV").chars().collect();
    let collides = |three: &&[char]| {
        let is_word = |c: char| c.is_alphabetic() && !c.is_ascii();
        let word_then_figure = (three[0].is_alphabetic() || is_word(three[1]))
            && three[1].is_alphabetic()
            && three[2].is_ascii_digit();
        let figure_then_word = three[0].is_ascii_digit()
            && (is_word(three[1]) || three[1..].iter().all(|c| c.is_alphabetic()));
        word_then_figure || figure_then_word
    };
    letters.windows(3).find(collides).map(String::from_iter)
}

#[test]
fn no_label_touches_a_figure_in_either_language_at_any_width() {
    assert!(
        collision("Proved12").is_some()
            && collision("12步数").is_some()
            && collision("f3 9x9").is_none()
    );
    for language in [Language::En, Language::Zh] {
        let views = ["", "i right", "i right right", "i left", "i left left", "i left left left"];
        for entrance in ENTRANCES.map(|(entrance, _)| entrance).into_iter().chain(views) {
            let mut rig =
                rig_with_a_history(Settings { language: Some(language), ..Settings::default() });
            settle(rig.press(entrance));
            for (width, height) in (50..=130).step_by(3).map(|width| (width, 24)).chain([(200, 55)])
            {
                let text = rig.resize(width, height).text();
                assert_eq!(text.lines().find_map(collision), None, "{text}");
            }
        }
    }
}

#[test]
fn a_finding_leads_to_its_moments_and_to_their_puzzles() {
    let mut rig = rig_with_a_history(plain_settings());
    rig.press("i")
        .see("you guess at a cell that the safe moves")
        .press("up space")
        .see("Where it cost you most");
    rig.press("space").see("a needless guess at").press("esc f3").see("Mistake 1 of");
}
