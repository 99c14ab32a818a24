use std::collections::{BTreeMap, BTreeSet};

use minesweeper::Shape;
use minesweeper::generate::Puzzle;
use minesweeper::solver::{Depth, Technique};
use strum::IntoEnumIterator;

use super::explain::Pointing;
use super::translate::{activate, printable, source};
use super::{names, numbers, riddles, steps, t, tint, training};
use crate::coach::Part;
use crate::proof::{ProofPage, pages_of_steps};
use crate::riddles::campaign;
use crate::settings::{Action, Keymap, Language, Role, Section, Setting};
use crate::trainer::{Exercise, course};

const LANGUAGES: [Language; 2] = [Language::En, Language::Zh];

fn word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-').next().unwrap()
}

/// Each message's key, and the values that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    let mut key = "";
    for line in source(language).lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with(' ') {
            key = word(line);
            assert!(!messages.contains_key(key), "{key} is there twice");
        }
        messages.entry(key).or_default().extend(line.split('$').skip(1).map(word));
    }
    messages
}

/// The key of each use of the macro in the source, with the text of its arguments.
fn uses() -> Vec<(String, String)> {
    let mut uses = Vec::new();
    for (_, text) in crate::structure::source_files() {
        for (start, _) in text.match_indices("t!(") {
            let is_whole_name = !text[..start].ends_with(|c: char| c.is_alphanumeric() || c == '_');
            let Some(rest) = text[start + 3..].trim_start().strip_prefix('"') else { continue };
            let mut depth = 1;
            let end = rest.find(|c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth == 0
            });
            if is_whole_name {
                uses.push((word(rest).to_owned(), rest[..end.unwrap()].to_owned()));
            }
        }
    }
    uses
}

#[test]
fn both_languages_have_the_same_keys() {
    assert!(source(Language::En).is_ascii());
    assert!(messages(Language::En).keys().eq(messages(Language::Zh).keys()));
    for language in LANGUAGES {
        assert!(fluent_bundle::FluentResource::try_new(source(language).into()).is_ok());
    }
}

#[test]
fn every_sentence_that_the_source_asks_for_exists_and_gets_its_values() {
    let uses = uses();
    assert!(uses.len() > 200);
    for messages in LANGUAGES.map(messages) {
        for (key, arguments) in &uses {
            let values = messages.get(key.as_str()).unwrap_or_else(|| panic!("{key} is missing"));
            for value in values {
                let is_given = arguments.split(',').any(|argument| word(argument.trim()) == *value);
                assert!(is_given, "{key} needs {value}");
            }
        }
    }
}

#[test]
fn no_sentence_is_left_unused() {
    let mut used: BTreeSet<String> = uses().into_iter().map(|(key, _)| key).collect();
    for name in Part::iter().map(<&str>::from) {
        used.extend([format!("part-{name}"), format!("part-about-{name}")]);
    }
    let by_name = [
        "action-",
        "setting-",
        "about-",
        "choice-",
        "technique-",
        "depth-",
        "lesson-",
        "teach-",
        "learnt-",
        "touch-",
        "chapter-",
        "idea-",
        "named-",
        "page-",
    ];
    let is_used =
        |key: &str| used.contains(key) || by_name.iter().any(|kind| key.starts_with(kind));
    let unused: Vec<_> = messages(Language::En).into_keys().filter(|key| !is_used(key)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn everything_with_a_name_in_the_config_has_words() {
    for language in LANGUAGES {
        activate(language);
        for action in Action::iter().filter(|action| action.motion().is_none()) {
            assert!(!names::action(action).starts_with("action-"));
        }
        for &technique in Technique::ALL {
            assert!(!names::technique(technique).starts_with("technique-"));
        }
        assert!(Shape::ALL.iter().all(|&shape| !names::touching(shape).starts_with("touch-")));
        for part in Part::iter() {
            assert!(!names::part(part).starts_with("part-"));
            assert!(!names::about_part(part).starts_with("part-"));
        }
        for depth in Depth::ALL {
            assert!(!names::depth(depth).starts_with("depth-"));
        }
        for setting in Setting::iter() {
            if setting.section() != Section::ConfigOnly {
                assert!(!names::setting(setting).starts_with("setting-"));
            }
            assert!(!names::about_setting(setting).starts_with("about-"));
            for choice in setting.choices(&[]) {
                assert!(!names::choice(choice.name()).starts_with("choice-"));
            }
        }
    }
}

/// A figure before a plural noun must go through a selector, or it will one day read "1 mines".
#[test]
fn no_count_stands_before_a_fixed_plural() {
    let lines = source(Language::En).lines().filter(|line| !line.trim_start().starts_with("*["));
    for line in lines {
        for noun in ["mines", "rows", "columns", "cells", "flags", "numbers", "games", "moves"] {
            assert!(!line.contains(&format!("}} {noun}")), "{line}");
        }
    }
    assert!(t!("error-mines", size = "2x1", most = 1).ends_with("0 to 1 mine."));
}

#[test]
fn a_chance_reads_as_certain_only_if_it_is() {
    let texts = [0.0, 0.0001, 0.125, 0.5, 0.9999, 1.0].map(numbers::percent);
    assert_eq!(texts, ["0%", "<0.1%", "12.5%", "50%", ">99.9%", "100%"]);
}

#[test]
fn text_from_outside_cannot_steer_the_terminal() {
    assert_eq!(printable("a\x1b[2J\u{202e}雷"), "a\\u{1b}[2J\\u{202e}雷");
}

#[test]
fn every_lesson_has_its_title_and_its_sentences_and_no_others_are_there() {
    let mut says = BTreeSet::new();
    for exercise in course().iter().flat_map(|lesson| &lesson.exercises) {
        match exercise {
            Exercise::Moves { tasks, say, .. } => {
                says.extend(tasks.iter().map(|task| &task.say).chain([say]))
            }
            Exercise::Drawing { say, .. } | Exercise::Game { say } => says.extend([say]),
            Exercise::Puzzles { .. } => {}
        }
    }
    let keys = messages(Language::En).into_keys().filter_map(|key| key.strip_prefix("teach-"));
    assert!(keys.eq(says.iter().map(|say| say.as_str())));
    for language in LANGUAGES {
        activate(language);
        for keymap in [Some(&Keymap::default()), None] {
            assert!(says.iter().all(|say| !training::teaching(say, keymap).contains('{')));
        }
        assert!(course().iter().all(|lesson| !training::learnt(lesson).starts_with("learnt-")));
        assert!(course().iter().all(|lesson| !training::title(lesson).starts_with("Lesson-")));
    }
}

fn solution(puzzle: &Puzzle) -> Vec<ProofPage> {
    pages_of_steps(&puzzle.steps(), puzzle.size(), &Default::default())
}

fn told(rows: &[&str], mines_left: Option<usize>, pointing: Pointing) -> Vec<String> {
    activate(Language::En);
    let pages = solution(&Puzzle::parse(rows, mines_left).unwrap());
    pages.iter().map(|page| steps::page(page, pointing)).collect()
}

#[test]
fn each_side_of_a_comparison_is_spoken_of_as_a_whole() {
    assert_eq!(
        told(&["H H H H", "- 1 3 H", "- - 1 H", "- - - H"], None, Pointing::Letters),
        [
            "The 3a needs three mines. The numbers marked b need only two (1 + 1), so at most two \
             can be in the cells marked &. That leaves one for the cell marked a, so it is a mine.",
            "The 3a needs three mines. The cell marked a is a mine, which leaves two in the \
             cells marked &. That is all that the numbers marked b need (1 + 1), so the two cells \
             marked b are safe."
        ]
    );
    assert_eq!(
        told(&["H H H H H", "1 - - - 1"], Some(2), Pointing::Letters),
        [
            "The numbers marked a need two mines (1 + 1) in the four cells marked a. Less the marked \
          mines, the whole board has just two left. So every other covered cell is safe."
        ]
    );
    assert_eq!(
        told(&["H H H", "2 2 -", "F - -"], None, Pointing::Coordinates),
        ["The 2 at row 2 column 1 needs one more mine, which can only be in the cells that both \
          sides count. That is all that the 2 at row 2 column 2 still needs, so the cell at row 1 column 3 \
          is safe."]
    );
}

#[test]
fn a_number_has_its_colour_in_the_sentence_and_no_other_text_can_bring_one() {
    let sentence = told(&["H H -", "3 - -", "F - -"], None, Pointing::Highlight).remove(0);
    let blue = tint::tints(&sentence).into_iter().filter(|&(_, tint)| tint == Some(Role::Clue));
    assert_eq!(String::from_iter(blue.map(|(c, _)| c)), "The blue 3");
    assert!(tint::tints(&printable(&sentence)).iter().all(|(_, tint)| tint.is_none()));
}

#[test]
fn every_chapter_and_riddle_of_the_campaign_has_its_words_and_no_other_has_any() {
    let keys =
        |kind: &str| messages(Language::En).into_keys().filter(|key| key.starts_with(kind)).count();
    assert_eq!([keys("chapter-"), keys("idea-")], [campaign().chapters.len(); 2]);
    assert_eq!(keys("named-"), campaign().riddles.len());
    for language in LANGUAGES {
        activate(language);
        for chapter in 0..campaign().chapters.len() {
            assert!(!riddles::chapter_name(chapter).starts_with("chapter-"));
            assert!(!riddles::idea(chapter, Some(&Keymap::default())).contains(['$', '{']));
        }
        assert!(
            (0..campaign().riddles.len())
                .all(|index| !riddles::campaign_name(index).starts_with("named-"))
        );
    }
}

#[test]
fn a_step_of_every_technique_is_told_in_both_languages() {
    let puzzles = Technique::ALL
        .iter()
        .flat_map(|&technique| (0..10).map(move |seed| Puzzle::generate(technique, seed)));
    let pages: Vec<ProofPage> = puzzles.flat_map(|puzzle| solution(&puzzle)).collect();
    for language in LANGUAGES {
        activate(language);
        for page in &pages {
            for pointing in [Pointing::Highlight, Pointing::Letters, Pointing::Coordinates] {
                let sentence = steps::page(page, pointing);
                assert!(
                    sentence.ends_with(['.', '。']) && !sentence.contains(['{', '\n']),
                    "{sentence}"
                );
            }
        }
    }
}
