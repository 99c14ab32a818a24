//! Changing one line of `config.toml`.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::config::Config;
use super::document;
use super::setting::SettingValue;

impl Config {
    /// Writes one setting, and leaves every other line as it is, even those that do not parse.
    pub fn save(&self, value: &SettingValue) -> io::Result<()> {
        let path = self.path.as_deref().ok_or(ErrorKind::NotFound)?;
        let bytes = match document::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            other => other?,
        };
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        // The whole error would name a temporary file, which is not for a member of a club to see.
        replace_file(path, &with_setting(&bytes, value)).map_err(|error| error.kind().into())
    }
}

fn with_setting(bytes: &[u8], value: &SettingValue) -> Vec<u8> {
    let text = document::decode(bytes);
    // Comments in another encoding keep their bytes.
    let kept = if text.contains(char::REPLACEMENT_CHARACTER) { bytes } else { text.as_bytes() };
    let mut lines: Vec<_> = kept.split_inclusive(|&byte| byte == b'\n').map(Vec::from).collect();
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    if let Some(last) = lines.last_mut().filter(|last| !last.ends_with(b"\n")) {
        last.extend(line_end.bytes());
    }
    let name = value.setting().name();
    let new_line = |comment| format!("{name} = {}{comment}{line_end}", value.to_toml()).into();
    let assignments = document::parse(&text).assignments;
    let old = assignments.iter().rfind(|old| old.table.is_empty() && old.name == name);
    match old.filter(|old| old.line <= lines.len()) {
        Some(old) => lines[old.line - 1] = new_line(old.comment.as_str()),
        None => lines.insert(place_for_new_line(&text).min(lines.len()), new_line("")),
    }
    lines.concat()
}

/// The index of a line above the first table, and above the comment that belongs to it.
fn place_for_new_line(text: &str) -> usize {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let Some(table) = lines.iter().position(|line| line.starts_with('[')) else {
        return lines.len();
    };
    match lines[..table].iter().rposition(|line| !line.starts_with('#')) {
        Some(index) if lines[index].is_empty() => index,
        Some(index) => index + 1,
        None => table,
    }
}

/// Writes a file so that either the old one or the new one is there, whenever the process stops.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link, as into a folder of dotfiles, stays one.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe is written to, never replaced.
        return fs::write(path, bytes);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().ok_or(ErrorKind::NotFound)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    draft.write_all(bytes)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(path)?;
    Ok(())
}
