//! TOML as people type it. One bad line must not cost the rest of the file, so a line that the
//! parser rejects is mended where its meaning is plain, and otherwise reported and left out.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use toml_edit::{Document, Item, TableLike, Value};

use super::problem::{ConfigFault, Problem};
use super::typing::{narrow, normalise};

/// Far above any real config or theme, and small enough to parse once for each bad line.
const MAX_BYTES: u64 = 64 << 10;
const MAX_BAD_LINES: usize = 200;

/// One `name = value`.
pub(super) struct Assignment {
    /// Normalised, like the name; empty at the top level.
    pub table: String,
    pub name: String,
    /// The value as text, or each of a list.
    pub values: Vec<String>,
    /// From 1.
    pub line: usize,
    /// What follows the value on its line.
    pub comment: String,
}

impl Assignment {
    pub fn value(&self) -> String {
        self.values.join(" ")
    }
}

#[derive(Default)]
pub(super) struct Parsed {
    pub assignments: Vec<Assignment>,
    /// The lines that were left out, each with its number.
    mistakes: Vec<(usize, ConfigFault)>,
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

/// Gives each assignment to `take`, and returns what is wrong with the text or with one of them.
pub(super) fn visit(
    file: &str,
    text: &str,
    mut take: impl FnMut(&Assignment) -> Result<(), ConfigFault>,
) -> Vec<Problem> {
    let Parsed { assignments, mut mistakes } = parse(text);
    for assignment in &assignments {
        if let Err(fault) = take(assignment) {
            mistakes.push((assignment.line, fault));
        }
    }
    mistakes.sort_by_key(|&(line, _)| line);
    let problem = |(line, fault)| Problem { file: file.to_owned(), line, fault };
    mistakes.into_iter().map(problem).collect()
}

/// Visits the assignments of a file, and returns what is wrong with it.
pub(super) fn visit_file(
    path: &Path,
    take: impl FnMut(&Assignment) -> Result<(), ConfigFault>,
) -> Vec<Problem> {
    let file = path.to_string_lossy().replace("/./", "/");
    match read(path) {
        Ok(bytes) => visit(&file, &decode(&bytes), take),
        Err(error) => {
            let fault = ConfigFault::Unreadable { cause: error.to_string() };
            vec![Problem { file, line: 0, fault }]
        }
    }
}

pub(super) fn parse(text: &str) -> Parsed {
    let mut lines: Vec<String> = text.lines().map(|line| line.trim_end().to_owned()).collect();
    // A few words before the first assignment are a title, unless they are all there is.
    let title_lines = lines.iter().position(|line| line.contains(['=', ':', '[', '＝']));
    let mut parsed = Parsed::default();
    for _ in 0..MAX_BAD_LINES {
        let source = Source::new(lines.join("\n"));
        let error = match Document::parse(source.text.as_str()) {
            Ok(document) => {
                source.collect(document.as_table(), "", &mut parsed.assignments);
                parsed.assignments.sort_by_key(|assignment| assignment.line);
                break;
            }
            Err(error) => error,
        };
        // The parser may notice a fault only on the empty lines after it.
        let reported = source.line_index(error.span().map_or(0, |span| span.start));
        let has_text = |&index: &usize| lines.get(index).is_some_and(|line| !line.is_empty());
        let Some(index) = (0..=reported).rfind(has_text) else { break };
        let mended = mend(&lines[index]).filter(|mended| *mended != lines[index]);
        if mended.is_none() && index >= title_lines.unwrap_or(0) {
            let is_repeat = error.message().contains("duplicate");
            let fault = if is_repeat { ConfigFault::Repeated } else { ConfigFault::Syntax };
            parsed.mistakes.push((index + 1, fault));
        }
        lines[index] = mended.unwrap_or_default();
    }
    parsed
}

/// Rewrites `Some name = bare words # comment` as TOML, and a Windows path in double quotes.
fn mend(line: &str) -> Option<String> {
    if line.contains('"') && line.contains(":\\") && !line.contains("\\\\") {
        return Some(line.replace('\\', "\\\\"));
    }
    let plain = |c| match narrow(c) {
        '“' | '”' | '‘' | '’' => '"',
        '\u{a0}' => ' ',
        c => c,
    };
    let line: String = line.chars().map(plain).collect();
    let (name, rest) = line.split_once('=')?;
    let name = normalise(name.trim().trim_matches('"'));
    let rest = rest.trim();
    let (value, comment) = rest.split_at(rest.find(" # ").unwrap_or(rest.len()));
    if value.is_empty() {
        None
    } else if rest.parse::<Value>().is_ok() || value.contains(['"', '\'', '[', '{']) {
        Some(format!("{name} = {rest}"))
    } else {
        Some(format!("{name} = {}{comment}", Value::from(value.trim())))
    }
}

/// A text that can say which line an offset is on.
struct Source {
    text: String,
    line_ends: Vec<usize>,
}

impl Source {
    fn new(text: String) -> Self {
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        Self { text, line_ends }
    }

    fn line_index(&self, offset: usize) -> usize {
        self.line_ends.partition_point(|&end| end < offset)
    }

    fn value_text(&self, value: &Value) -> String {
        let typed = value.span().and_then(|span| self.text.get(span)).unwrap_or_default();
        match value.as_str() {
            // Whoever types "D:\replays" means no carriage return.
            Some(text) if text.contains(char::is_control) && typed.contains(":\\") => {
                typed.trim_matches('"')
            }
            Some(text) => text,
            None => typed,
        }
        .to_owned()
    }

    fn collect(&self, table: &dyn TableLike, table_name: &str, all: &mut Vec<Assignment>) {
        for (name, item) in table.iter() {
            if let Some(inner) = item.as_table_like() {
                self.collect(inner, &normalise(name), all);
                continue;
            }
            let values = match item {
                Item::Value(Value::Array(list)) => {
                    list.iter().map(|value| self.value_text(value)).collect()
                }
                Item::Value(value) => vec![self.value_text(value)],
                _ => Vec::new(),
            };
            let span = item.span().unwrap_or_default();
            all.push(Assignment {
                table: table_name.to_owned(),
                name: normalise(name),
                values,
                line: self.line_index(span.start) + 1,
                comment: self.text[span.end..].lines().next().unwrap_or_default().to_owned(),
            });
        }
    }
}
