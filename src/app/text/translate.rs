//! Looking sentences up in `assets/locales`.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use rustc_hash::FxHashMap;

use crate::settings::Language;

/// The sentence with this key, in the current language: `t!("line-mines-left", count = 3)`. The key is
/// a literal, so that a test can find every use and check it against both languages.
macro_rules! t {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::lookup($key, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use t;

/// The sentences of one language. Each is parsed when it is first needed, since parsing all of them
/// would take a tenth of the launch.
struct Sentences {
    source: &'static str,
    bundle: FluentBundle<FluentResource>,
    /// Those without values, of which every frame asks for dozens.
    plain: FxHashMap<String, String>,
}

thread_local! {
    static SENTENCES: RefCell<Sentences> = RefCell::new(Sentences::new(Language::En));
}

pub(super) fn source(language: Language) -> &'static str {
    match language {
        Language::En => include_str!("../../../assets/locales/en.ftl"),
        Language::Zh => include_str!("../../../assets/locales/zh.ftl"),
    }
}

impl Sentences {
    fn new(language: Language) -> Self {
        let tag: &str = language.into();
        let mut bundle = FluentBundle::new(tag.parse().into_iter().collect());
        // Terminals print the isolation marks that Fluent would put around values.
        bundle.set_use_isolating(false);
        Self { source: source(language), bundle, plain: FxHashMap::default() }
    }

    /// A message's first line in the source, with the indented lines that follow it.
    fn definition(&self, key: &str) -> Option<String> {
        let mut lines =
            self.source[self.source.find(&format!("\n{key} ="))? + 1..].split_inclusive('\n');
        let first = lines.next()?;
        Some([first].into_iter().chain(lines.take_while(|line| line.starts_with(' '))).collect())
    }

    fn format(&mut self, key: &str, values: &FluentArgs) -> Option<String> {
        if !self.bundle.has_message(key) {
            self.bundle.add_resource(FluentResource::try_new(self.definition(key)?).ok()?).ok()?;
        }
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(
            self.bundle.get_message(key)?.value()?,
            Some(values),
            &mut errors,
        );
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text.into_owned())
    }
}

/// Makes a language that of this thread. Workers hand back data, never words.
pub fn activate(language: Language) {
    SENTENCES.set(Sentences::new(language));
}

/// What [`t!`] calls.
pub fn lookup(key: &str, values: Vec<(&str, FluentValue)>) -> String {
    SENTENCES.with_borrow_mut(|sentences| {
        if let Some(text) = sentences.plain.get(key) {
            return text.clone();
        }
        let is_plain = values.is_empty();
        let text = sentences.format(key, &FluentArgs::from_iter(values));
        debug_assert!(text.is_some(), "{key} is missing");
        let text = text.unwrap_or_else(|| key.to_owned());
        if is_plain {
            sentences.plain.insert(key.to_owned(), text.clone());
        }
        text
    })
}

/// Text from a file or a user, with nothing in it that a terminal would act on.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        let changes_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || changes_direction {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}
