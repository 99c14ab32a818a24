//! TOML as people type it. One bad line must not cost the rest of the file, so a line that the
//! parser rejects is mended where its meaning is plain, and otherwise reported and left out.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use toml_edit::{Document, Item, TableLike, Value};

use super::words::{narrow, printable, t};

/// Far above any real config or theme, and small enough to parse once for each bad line.
const MAX_BYTES: u64 = 64 << 10;
const MAX_BAD_LINES: usize = 200;

pub(super) struct Entry {
    /// Normalised; empty at the top level.
    pub table: String,
    pub key: String,
    /// The value as text, or each of a list.
    pub values: Vec<String>,
    /// From 1.
    pub line: usize,
    /// What follows the value on its line.
    pub comment: String,
}

impl Entry {
    pub fn value(&self) -> String {
        self.values.join(" ")
    }
}

/// Something wrong in a file. It is kept as data until the language is known.
#[derive(Debug, PartialEq)]
pub struct Problem {
    pub(super) file: String,
    pub(super) line: usize,
    pub(super) mistake: Mistake,
}

#[derive(Debug, PartialEq)]
pub(super) enum Mistake {
    Unreadable(String),
    Syntax,
    Repeated,
    UnknownKey { found: String, nearest: String },
    BadValue { found: String, nearest: String },
    KeyTaken { key: String, action: &'static str },
}

impl Mistake {
    pub fn unknown_key<'a>(found: &str, valid: impl IntoIterator<Item = &'a str>) -> Self {
        Self::UnknownKey { found: printable(found), nearest: nearest(found, valid) }
    }

    pub fn bad_value<'a>(found: &str, valid: impl IntoIterator<Item = &'a str>) -> Self {
        Self::BadValue { found: printable(found), nearest: nearest(found, valid) }
    }
}

fn nearest<'a>(found: &str, valid: impl IntoIterator<Item = &'a str>) -> String {
    let found: String = found.to_lowercase().chars().take(40).collect();
    let unlikeness = |choice: &&str| (1e6 * (1.0 - strsim::jaro_winkler(&found, choice))) as u32;
    printable(valid.into_iter().min_by_key(unlikeness).unwrap_or_default())
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let file = printable(&self.file);
        let what = match &self.mistake {
            Mistake::Unreadable(cause) => {
                return f.write_str(&t!("config-unreadable", file = file, cause = cause));
            }
            Mistake::Syntax => t!("config-syntax"),
            Mistake::Repeated => t!("config-repeated"),
            Mistake::UnknownKey { found, nearest } => {
                t!("config-unknown", found = found, nearest = nearest)
            }
            Mistake::BadValue { found, nearest } => {
                t!("config-bad-value", found = found, nearest = nearest)
            }
            Mistake::KeyTaken { key, action } => {
                t!("config-key-taken", key = key, action = *action)
            }
        };
        f.write_str(&t!("config-problem", file = file, line = self.line, what = what))
    }
}

pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES { Err(io::Error::other("> 64 KiB")) } else { Ok(bytes) }
}

/// The text, with a bare CR turned into a line end that TOML knows.
pub(super) fn decode(bytes: &[u8]) -> String {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if text.contains('\n') { text.into_owned() } else { text.replace('\r', "\n") }
}

/// Letter case, full width, hyphens and spaces do not matter in a name.
pub(super) fn normalise(name: &str) -> String {
    name.chars().map(narrow).collect::<String>().trim().to_lowercase().replace(['-', ' '], "_")
}

/// Gives each entry to `take`, and adds what is wrong with the text or with an entry to `problems`.
pub(super) fn visit(
    file: &str,
    text: &str,
    problems: &mut Vec<Problem>,
    mut take: impl FnMut(&Entry) -> Result<(), Mistake>,
) {
    let (entries, mut mistakes) = parse(text);
    mistakes.extend(entries.iter().filter_map(|entry| Some((entry.line, take(entry).err()?))));
    mistakes.sort_by_key(|&(line, _)| line);
    problems.extend(mistakes.into_iter().map(|(line, mistake)| Problem {
        file: file.to_owned(),
        line,
        mistake,
    }));
}

pub(super) fn parse(text: &str) -> (Vec<Entry>, Vec<(usize, Mistake)>) {
    let mut lines: Vec<_> = text.lines().map(|line| line.trim_end().to_owned()).collect();
    let titles = lines.iter().take_while(|line| !line.contains(['=', ':', '[', '＝'])).count();
    let (mut entries, mut mistakes) = (Vec::new(), Vec::new());
    for _ in 0..MAX_BAD_LINES {
        let text = lines.join("\n");
        let ends: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
        let line_of = |offset: usize| ends.partition_point(|&end| end < offset);
        let error = match Document::parse(text.as_str()) {
            Ok(document) => {
                collect(document.as_table(), "", &text, &line_of, &mut entries);
                entries.sort_by_key(|entry| entry.line);
                break;
            }
            Err(error) => error,
        };
        let reported = line_of(error.span().map_or(0, |span| span.start));
        let Some(index) = (0..=reported)
            .rev()
            .find(|&index| lines.get(index).is_some_and(|line| !line.is_empty()))
        else {
            break;
        };
        let mended = mend(&lines[index]).filter(|mended| *mended != lines[index]);
        // A few words before the first entry are a title, unless they are all there is.
        if mended.is_none() && (index >= titles || titles == lines.len()) {
            mistakes.push((
                index + 1,
                if error.message().contains("duplicate") {
                    Mistake::Repeated
                } else {
                    Mistake::Syntax
                },
            ));
        }
        lines[index] = mended.unwrap_or_default();
    }
    (entries, mistakes)
}

/// Rewrites `Key name = bare words # comment` as TOML.
fn mend(line: &str) -> Option<String> {
    let plain = |c| match narrow(c) {
        '“' | '”' | '‘' | '’' => '"',
        '\u{a0}' => ' ',
        c => c,
    };
    let line: String = line.chars().map(plain).collect();
    let (key, rest) = line.split_once('=')?;
    let (key, rest) = (normalise(key.trim().trim_matches('"')), rest.trim());
    let comment_at = rest.find(" # ").unwrap_or(rest.len());
    let (value, comment) = rest.split_at(comment_at);
    let quoted = rest.parse::<Value>().is_ok() || value.contains(['"', '\'', '[', '{']);
    (!value.is_empty()).then(|| {
        if quoted {
            format!("{key} = {rest}")
        } else {
            format!("{key} = {}{comment}", Value::from(value.trim()))
        }
    })
}

fn collect(
    table: &dyn TableLike,
    name: &str,
    text: &str,
    line_of: &dyn Fn(usize) -> usize,
    entries: &mut Vec<Entry>,
) {
    let as_text = |value: &Value| {
        value.as_str().or_else(|| text.get(value.span()?)).unwrap_or_default().to_owned()
    };
    for (key, item) in table.iter() {
        if let Some(inner) = item.as_table_like() {
            collect(inner, &normalise(key), text, line_of, entries);
            continue;
        }
        let values = match item {
            Item::Value(Value::Array(list)) => list.iter().map(as_text).collect(),
            other => other.as_value().map(as_text).into_iter().collect(),
        };
        let span = item.span().unwrap_or_default();
        let comment = text[span.end..].lines().next().unwrap_or_default().to_owned();
        entries.push(Entry {
            table: name.to_owned(),
            key: normalise(key),
            values,
            line: line_of(span.start) + 1,
            comment,
        });
    }
}
