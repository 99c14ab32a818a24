//! `config.toml`: reading it over the defaults, and changing one line of it.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use strum::IntoEnumIterator;
use toml_edit::Value;

use super::document::{self, Entry, Mistake, Problem, normalise};
use super::keys::KEY_NAMES;
use super::words::printable;
use super::{Action, Key, Setting, Settings};

/// A config file, which need not exist, and the player's themes beside it.
#[derive(Clone, Default)]
pub struct Config {
    pub path: Option<PathBuf>,
}

/// The defaults as a config file.
pub fn default_text(path: Option<&Path>) -> String {
    let path = path.map_or("config.toml".into(), |path| printable(&path.to_string_lossy()));
    let binding = |action: Action| format!("{} = {:?}\n", action.name(), action.default_keys());
    include_str!("../../assets/config.toml").replace("{path}", &path)
        + &Action::iter().map(binding).collect::<String>()
}

impl Config {
    /// The settings, without the entries that are added to `problems`.
    pub fn load(&self, problems: &mut Vec<Problem>) -> Settings {
        let mut settings = Settings::default();
        if let Some(path) = self.path.as_deref().filter(|path| path.exists()) {
            visit_file(path, problems, |entry| match entry.table.as_str() {
                "" => self.take_setting(&mut settings, entry),
                "keys" => take_binding(&mut settings, entry),
                table => Err(Mistake::unknown_key(table, ["keys"])),
            });
        }
        settings
    }

    fn take_setting(&self, settings: &mut Settings, entry: &Entry) -> Result<(), Mistake> {
        let setting = Setting::iter().find(|setting| setting.name() == entry.key);
        let setting = setting
            .ok_or_else(|| Mistake::unknown_key(&entry.key, Setting::iter().map(Setting::name)))?;
        settings.set(setting, &self.choice(setting, &entry.value())?);
        Ok(())
    }

    /// The choice that a typed value means.
    fn choice(&self, setting: Setting, typed: &str) -> Result<String, Mistake> {
        let themes = if setting == Setting::Theme { self.theme_names() } else { Vec::new() };
        let (choices, wanted) = (setting.choices(&themes), normalise(typed));
        let alias = match wanted.as_str() {
            "on" | "yes" | "1" => "true",
            "off" | "no" | "0" => "false",
            other => other,
        };
        let found = choices
            .iter()
            .find(|choice| [wanted.as_str(), alias].contains(&normalise(choice).as_str()));
        found.map(|&choice| choice.to_owned()).ok_or_else(|| Mistake::bad_value(typed, choices))
    }

    /// The theme that a typed name means, if there is one.
    pub fn theme_named(&self, typed: &str) -> Option<String> {
        self.choice(Setting::Theme, typed).ok()
    }

    /// The player's themes by name: the other `.toml` files beside the config, or in `themes` there.
    pub(super) fn theme_files(&self) -> Vec<(String, PathBuf)> {
        let folders = self
            .path
            .iter()
            .flat_map(|path| [path.with_file_name("."), path.with_file_name("themes")]);
        let files = folders.flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
        let is_theme = |file: &PathBuf| {
            let is_config =
                self.path.as_ref().is_some_and(|path| path.file_name() == file.file_name());
            !is_config
                && file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        };
        let mut themes: Vec<_> = files
            .filter(is_theme)
            .filter_map(|file| Some((file.file_stem()?.to_str()?.to_owned(), file)))
            .collect();
        themes.sort();
        themes
    }

    pub fn theme_names(&self) -> Vec<String> {
        let names = self.theme_files().into_iter().map(|(name, _)| name);
        names.filter(|name| super::theme::built_in().all(|built_in| built_in != name)).collect()
    }

    /// Writes one setting, and leaves every other line as it is, even those that do not parse.
    pub fn save(&self, setting: Setting, choice: &str) -> io::Result<()> {
        let path = self.path.as_deref().ok_or(ErrorKind::NotFound)?;
        // A config that is a link into a folder of dotfiles stays one.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let bytes = match document::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            other => other?,
        };
        let text = document::decode(&bytes);
        // Comments in another encoding keep their bytes.
        let kept = if text.contains('\u{fffd}') { &bytes } else { text.as_bytes() };
        let mut lines: Vec<_> =
            kept.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::to_vec).collect();
        let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        if let Some(last) = lines.last_mut().filter(|last| !last.ends_with(b"\n")) {
            last.extend(end.bytes());
        }
        let value = choice.parse::<bool>().map_or_else(|_| Value::from(choice), Value::from);
        let line =
            |comment: &str| format!("{} = {value}{comment}{end}", setting.name()).into_bytes();
        let (entries, _) = document::parse(&text);
        let mut top =
            entries.iter().filter(|entry| entry.table.is_empty() && entry.line <= lines.len());
        match top.rfind(|entry| entry.key == setting.name()) {
            Some(entry) => lines[entry.line - 1] = line(&entry.comment),
            None => {
                let texts: Vec<_> = text.lines().map(str::trim).collect();
                let table = texts.iter().position(|line| line.starts_with('['));
                // Above the first table, and above the comment that belongs to it.
                let above = |table| {
                    texts[..table]
                        .iter()
                        .rposition(|line: &&str| !line.starts_with('#'))
                        .map_or(table, |at| at + usize::from(!texts[at].is_empty()))
                };
                lines.insert(table.map_or(lines.len(), above).min(lines.len()), line(""));
            }
        }
        replace_file(&path, &lines.concat())
    }
}

/// Either the old file or the new one is there, whenever the process is stopped.
fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = fs::metadata(path).map(|metadata| metadata.permissions()).ok();
    if permissions.as_ref().is_some_and(|permissions| permissions.readonly() || !path.is_file()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    path.parent().map(fs::create_dir_all).transpose()?;
    let draft = path.with_extension(format!("{}.new", std::process::id()));
    let written = fs::write(&draft, bytes)
        .and_then(|()| permissions.map_or(Ok(()), |kept| fs::set_permissions(&draft, kept)));
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

pub(super) fn visit_file(
    path: &Path,
    problems: &mut Vec<Problem>,
    take: impl FnMut(&Entry) -> Result<(), Mistake>,
) {
    let file = path.to_string_lossy().replace("/./", "/");
    match document::read(path) {
        Ok(bytes) => document::visit(&file, &document::decode(&bytes), problems, take),
        Err(error) => problems.push(Problem {
            file,
            line: 0,
            mistake: Mistake::Unreadable(error.to_string()),
        }),
    }
}

fn take_binding(settings: &mut Settings, entry: &Entry) -> Result<(), Mistake> {
    let action = Action::iter().find(|action| action.name() == entry.key);
    let action =
        action.ok_or_else(|| Mistake::unknown_key(&entry.key, Action::iter().map(Action::name)))?;
    let keys = entry
        .values
        .iter()
        .map(|name| Key::parse(name).ok_or_else(|| Mistake::bad_value(name, KEY_NAMES)));
    let bound = settings.keys.bind(action, &keys.collect::<Result<Vec<_>, _>>()?);
    bound.map_err(|(key, other)| Mistake::KeyTaken { key: key.to_string(), action: other.name() })
}
