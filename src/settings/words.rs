//! The player's language. Every sentence comes from `assets/locales` through [`t!`].

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// The sentence with this key, in the current language: `t!("mines-left", count = 3)`.
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::settings::words::text($key, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    /// English
    En,
    /// Simplified Chinese
    Zh,
}

impl Language {
    pub fn of_system() -> Self {
        if sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh")) {
            Self::Zh
        } else {
            Self::En
        }
    }

    pub(super) fn source(self) -> &'static str {
        match self {
            Self::En => include_str!("../../assets/locales/en.ftl"),
            Self::Zh => include_str!("../../assets/locales/zh.ftl"),
        }
    }

    /// Makes it the language of this thread. Workers hand back data, never words.
    pub fn activate(self) {
        let tag = if self == Self::En { "en" } else { "zh" };
        let mut bundle = FluentBundle::new(tag.parse().into_iter().collect());
        // Terminals print the isolation marks that Fluent would put around values.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.source().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(usable, _)| usable));
        BUNDLE.set(Some(bundle));
    }
}

thread_local! {
    static BUNDLE: RefCell<Option<FluentBundle<FluentResource>>> = const { RefCell::new(None) };
}

pub fn text(key: &str, values: Vec<(&str, FluentValue)>) -> String {
    if BUNDLE.with_borrow(Option::is_none) {
        Language::En.activate();
    }
    let (values, mut errors) = (FluentArgs::from_iter(values), Vec::new());
    let text = BUNDLE.with_borrow(|bundle| {
        let bundle = bundle.as_ref()?;
        Some(
            bundle
                .format_pattern(bundle.get_message(key)?.value()?, Some(&values), &mut errors)
                .into_owned(),
        )
    });
    debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
    text.unwrap_or_else(|| key.to_owned())
}

/// The ASCII character behind the full-width one that a Chinese input method sends.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '\u{3000}' => ' ',
        '、' => ',',
        '。' => '.',
        _ => c,
    }
}

/// Text from a file or a user, with nothing in it that a terminal would act on.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() })
        .collect()
}
