//! Looking sentences up in `assets/locales`.

use std::cell::RefCell;
use std::fmt::Display;
use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::tint::MARKERS;
use crate::settings::Language;

/// The sentence with this key, in the current language: `t!("line-mines-left", count = 3)`, or with a
/// variable of that name, `t!("line-mines-left", count)`. The key is a literal, so that a test can find
/// every use and check it against both languages.
macro_rules! t {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::lookup($key, vec![$((stringify!($name), t!(@value $($value,)? $name).into())),*])
    };
    (@value $value:expr $(, $_name:ident)?) => {
        $value
    };
}
pub(crate) use t;

thread_local! {
    static SENTENCES: RefCell<FluentBundle<&'static FluentResource>> = RefCell::new(bundle(Language::En));
}

pub(super) fn source(language: Language) -> &'static str {
    match language {
        Language::En => include_str!("../../../assets/locales/en.ftl"),
        Language::Zh => include_str!("../../../assets/locales/zh.ftl"),
    }
}

/// A language is parsed once for all threads, since each guest of a room has one.
fn parsed(language: Language) -> &'static FluentResource {
    static PARSED: [OnceLock<FluentResource>; 2] = [OnceLock::new(), OnceLock::new()];
    let parse = || {
        FluentResource::try_new(source(language).to_owned()).expect("a test parses each language")
    };
    PARSED[language as usize].get_or_init(parse)
}

fn bundle(language: Language) -> FluentBundle<&'static FluentResource> {
    let tag: &str = language.into();
    let mut bundle = FluentBundle::new(tag.parse().into_iter().collect());
    // Terminals print the isolation marks that Fluent would put around values.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(parsed(language));
    bundle
}

/// Makes a language that of this thread. Workers hand back data, never words.
pub fn activate(language: Language) {
    SENTENCES.with_borrow_mut(|sentences| {
        if sentences.locales[0] != <&str>::from(language) {
            *sentences = bundle(language);
        }
    });
}

/// The language of this thread.
pub fn active_language() -> Language {
    let is_chinese =
        SENTENCES.with_borrow(|sentences| sentences.locales[0] == <&str>::from(Language::Zh));
    if is_chinese { Language::Zh } else { Language::En }
}

/// What [`t!`] calls.
pub fn lookup(key: &str, values: Vec<(&str, FluentValue)>) -> String {
    SENTENCES.with_borrow(|sentences| {
        let pattern = sentences.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "{key} is missing");
        let Some(pattern) = pattern else { return key.to_owned() };
        let values = FluentArgs::from_iter(values);
        let mut errors = Vec::new();
        let text = sentences.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text.into_owned()
    })
}

/// Text from a file or a user, with nothing in it that a terminal would act on.
pub fn printable(text: impl Display) -> String {
    let mut safe = String::new();
    for c in text.to_string().chars() {
        let changes_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || changes_direction || MARKERS.contains(&c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}
