//! What can be wrong in a config or a theme. It is kept as data until the language is known.

#[derive(Debug, PartialEq)]
pub struct Problem {
    pub file: String,
    /// From 1.
    pub line: usize,
    pub fault: ConfigFault,
}

#[derive(Debug, PartialEq)]
pub enum ConfigFault {
    Unreadable { cause: String },
    Syntax,
    Repeated,
    UnknownName { found: String, nearest: String },
    BadValue { found: String, nearest: String },
    KeyTaken { key: String, action: &'static str },
    UnsendableKey { key: String },
}

impl ConfigFault {
    pub(super) fn unknown_name<'a>(found: &str, valid: impl IntoIterator<Item = &'a str>) -> Self {
        Self::UnknownName { found: found.to_owned(), nearest: nearest(found, valid) }
    }

    pub(super) fn bad_value<'a>(found: &str, valid: impl IntoIterator<Item = &'a str>) -> Self {
        Self::BadValue { found: found.to_owned(), nearest: nearest(found, valid) }
    }
}

fn nearest<'a>(found: &str, valid: impl IntoIterator<Item = &'a str>) -> String {
    let found: String = found.to_lowercase().chars().take(40).collect();
    let unlikeness = |choice: &str| 1.0 - strsim::jaro_winkler(&found, choice);
    let best = valid.into_iter().min_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b)));
    best.unwrap_or_default().to_owned()
}
