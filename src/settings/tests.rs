use std::collections::BTreeSet;
use std::fs;

use ratatui::style::{Color, Style};
use strum::IntoEnumIterator;
use termprofile::TermProfile;

use super::theme::{Glyph, Role, Theme, built_in};
use super::words::Language;
use super::*;

struct Folder(tempfile::TempDir);

impl Folder {
    fn with(config: impl AsRef<[u8]>) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.0.path().join("config.toml"), config).unwrap();
        folder
    }

    fn config(&self) -> Config {
        Config { path: Some(self.0.path().join("config.toml")) }
    }

    fn load(&self) -> (Settings, Vec<String>) {
        let mut problems = Vec::new();
        let settings = self.config().load(&mut problems);
        (settings, problems.iter().map(Problem::to_string).collect())
    }
}

fn action(settings: &Settings, key: &str) -> Option<Action> {
    settings.keys.action(Key::parse(key).unwrap())
}

#[test]
fn the_printed_config_gives_the_defaults() {
    let (settings, problems) = Folder::with(default_text(None)).load();
    assert_eq!(problems, [""; 0]);
    assert_eq!(settings.keys, Keys::default());
    for setting in Setting::iter() {
        assert_eq!(settings.get(setting), Settings::default().get(setting));
        assert!(default_text(None).contains(&format!("\n{} = ", setting.name())));
    }
    assert!(
        Action::iter()
            .all(|action| Keys::default().of(action).count() == action.default_keys().len())
    );
}

#[test]
fn configs_as_people_type_them() {
    let clean =
        Folder::with("theme = \"high-contrast\"\nhide_clock = true\n[keys]\nflag = \"ctrl-f\"\n")
            .load();
    assert_eq!(
        (clean.0.get(Setting::Theme), clean.0.hide_clock, action(&clean.0, "ctrl-f")),
        ("high-contrast", true, Some(Action::Flag))
    );
    for text in [
        "\u{feff}theme = \"high-contrast\"\r\n\r\nhide_clock = true\r\n[keys]\r\nflag = \"ctrl-f\"",
        "theme = 'high-contrast'\rhide_clock = true\rkeys.flag = ['ctrl-f']\r",
        "My settings\n\nTHEME = \"High Contrast\"\nHide-Clock = True\n[Keys]\nFlag = \"Ctrl+F\"\n",
        "theme = ｈｉｇｈ-contrast # mine\nhide clock = yes\n[keys]\nflag ＝ “ctrl-f”\n",
    ] {
        assert_eq!(Folder::with(text).load(), clean, "{text:?}");
    }
}

#[test]
fn each_mistake_names_its_line_and_costs_only_that_entry() {
    for (text, message) in [
        ("them = \"mono\"", "line 2: \"them\" is unknown; did you mean \"theme\"?"),
        ("theme = \"clasic\"", "line 2: \"clasic\" is not valid here; did you mean \"classic\"?"),
        ("animation = \"flase\"", "did you mean \"false\"?"),
        ("theme = \"mono", "line 2: skipped; an entry looks like"),
        ("hide_clock = false", "line 2: skipped, since it repeats"),
        ("[key]\nflag = \"g\"", "line 3: \"key\" is unknown; did you mean \"keys\"?"),
        ("[keys]\nflg = \"g\"", "line 3: \"flg\" is unknown; did you mean \"flag\"?"),
        ("[keys]\nflag = \"spcae\"", "did you mean \"space\"?"),
        ("[keys]\nflag = \"g\"\nchord = \"g\"", "line 4: \"g\" is already your key for flag"),
        ("theme = \"\\u001b[31m\"", "\"\\u{1b}[31m\" is not valid"),
    ] {
        let (settings, problems) = Folder::with(format!("hide_clock = true\n{text}\n")).load();
        assert!(settings.hide_clock, "{text}");
        assert!(
            problems.len() == 1
                && problems[0].contains("config.toml")
                && problems[0].contains(message),
            "{problems:?}"
        );
    }
}

#[test]
fn a_binding_displaces_a_default() {
    let (settings, problems) =
        Folder::with(default_text(None).replace("flag = [\"f\"]", "flag = [\"d\", \"F\"]")).load();
    assert_eq!(problems, [""; 0]);
    assert_eq!(
        ["d", "F", "f", "l"].map(|key| action(&settings, key)),
        [Some(Action::Flag), Some(Action::Flag), None, Some(Action::Right)]
    );
    assert_eq!(action(&settings, "？"), Some(Action::Help));
}

#[test]
fn saving_changes_one_line() {
    let cases: [(&[u8], &[u8]); 4] = [
        (
            b"# mine\r\nTheme = 'mono' # dark room\r\nnonsense [\r\n",
            b"# mine\r\ntheme = \"light\" # dark room\r\nnonsense [\r\n",
        ),
        (
            b"animation = false\n\n# my keys\n[keys]\nflag = 'g'",
            b"animation = false\ntheme = \"light\"\n\n# my keys\n[keys]\nflag = 'g'\n",
        ),
        (b"# \xc9\xa8\xc0\xd7\n", b"# \xc9\xa8\xc0\xd7\ntheme = \"light\"\n"),
        (b"", b"theme = \"light\"\n"),
    ];
    for (before, after) in cases {
        let folder = Folder::with(before);
        folder.config().save(Setting::Theme, "light").unwrap();
        assert_eq!(
            fs::read(folder.config().path.unwrap()).unwrap().escape_ascii().to_string(),
            after.escape_ascii().to_string()
        );
    }
}

fn theme(name: &str, depth: TermProfile) -> Theme {
    let mut problems = Vec::new();
    let theme = Theme::built_in(name, depth, &mut problems);
    assert_eq!(problems, []);
    theme
}

#[test]
fn a_players_theme_overrides_single_roles() {
    let (folder, mut problems) = (Folder::with(""), Vec::new());
    fs::write(
        folder.0.path().join("mine.toml"),
        "\u{feff}Base = Light\r\n[Styles]\r\nOne = \"bold #FF0000\"\r\nnine = \"red\"\r\n",
    )
    .unwrap();
    let own = Theme::load(Some("mine"), &folder.config(), TermProfile::TrueColor, &mut problems);
    assert_eq!(own.style(Role::One).fg, Some(Color::Rgb(255, 0, 0)));
    assert!(Role::iter().all(|role| role == Role::One
        || own.style(role) == theme("light", TermProfile::TrueColor).style(role)));
    assert!(problems.len() == 1 && problems[0].to_string().contains("mine.toml, line 4"));
}

/// Relative luminance, as WCAG 2 defines it.
fn luminance(colour: Option<Color>) -> f64 {
    let channels = match colour.unwrap() {
        Color::Rgb(r, g, b) => [r, g, b],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube @ 16..) => {
            [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / step % 6)])
        }
        other => panic!("{other} depends on the terminal"),
    };
    let linear = channels
        .map(|c| f64::from(c) / 255.0)
        .map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) });
    0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
}

#[test]
fn every_theme_has_readable_contrast() {
    use Role::*;
    let mut pairs: Vec<_> =
        [Screen, Muted, Accent, Good, Bad, Selected].map(|text| (Screen, text)).into();
    pairs
        .extend(Role::NUMBERS.into_iter().chain([Finished, Clue, Cursor]).map(|text| (Open, text)));
    for ground in [Covered, CoveredAlt] {
        pairs.extend(
            [Flag, Question, Mine, Exploded, WrongFlag, Safe, Danger, Guess, Odds]
                .map(|text| (ground, text)),
        );
    }
    let mut faults = Vec::new();
    for (name, depth) in
        built_in().flat_map(|name| [(name, TermProfile::TrueColor), (name, TermProfile::Ansi256)])
    {
        let theme = theme(name, depth);
        for &(ground, text) in pairs.iter().filter(|_| theme.has_tiles()) {
            let style = theme.style(ground).patch(theme.style(text));
            let (a, b) = (luminance(style.fg) + 0.05, luminance(style.bg) + 0.05);
            faults.extend((a.max(b) / a.min(b) < 4.5).then(|| {
                format!("{name} {depth:?}: {text:?} on {ground:?} {:.2}", a.max(b) / a.min(b))
            }));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn cells_can_be_told_apart_in_every_theme() {
    for (name, depth) in built_in().flat_map(|name| {
        [TermProfile::TrueColor, TermProfile::Ansi256, TermProfile::Ansi16]
            .map(|depth| (name, depth))
    }) {
        let theme = theme(name, depth);
        let look = |glyph, roles: &[Role]| {
            (
                theme.glyph(glyph),
                roles.iter().fold(Style::new(), |style, &role| style.patch(theme.style(role))),
            )
        };
        let looks = [
            look(Glyph::Covered, &[Role::Covered]),
            look(Glyph::Covered, &[Role::Covered, Role::Cursor]),
            look(Glyph::Zero, &[Role::Open]),
            look(Glyph::Zero, &[Role::Open, Role::Cursor]),
            look(Glyph::Flag, &[Role::Covered, Role::Flag]),
        ];
        assert!(
            looks[0] != looks[1]
                && looks[2] != looks[3]
                && looks[0] != looks[2]
                && looks[0] != looks[4],
            "{name} {depth:?}"
        );
        let colours: std::collections::HashSet<_> =
            Role::NUMBERS.iter().map(|&role| theme.style(role).fg).collect();
        assert_eq!(colours.len(), if theme.has_tiles() { 8 } else { 1 }, "{name} {depth:?}");
    }
}

/// Each message's key, and the values that it uses.
fn messages(language: Language) -> Vec<(String, BTreeSet<String>)> {
    let mut messages: Vec<(String, BTreeSet<_>)> = Vec::new();
    for line in language.source().lines().filter(|line| !line.starts_with('#') && !line.is_empty())
    {
        if !line.starts_with(' ') {
            messages.push((line.split(' ').next().unwrap().into(), BTreeSet::new()));
        }
        messages
            .last_mut()
            .unwrap()
            .1
            .extend(line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned()));
    }
    messages
}

#[test]
fn both_languages_say_everything() {
    let (english, chinese) = (messages(Language::En), messages(Language::Zh));
    assert!(Language::En.source().is_ascii());
    assert_eq!(english.len(), chinese.len());
    for ((key, values), (same_key, fewer_values)) in english.iter().zip(&chinese) {
        assert!(key == same_key && fewer_values.is_subset(values), "{key}");
    }
    let settings = Setting::iter()
        .flat_map(|setting| ["setting", "about"].map(|kind| format!("{kind}-{}", setting.name())));
    let choices = Setting::iter()
        .flat_map(|setting| setting.choices(&[]))
        .map(|choice| format!("choice-{choice}"));
    let actions = Action::iter()
        .filter(|action| action.motion().is_none())
        .map(|action| format!("action-{}", action.name()));
    for key in settings.chain(choices).chain(actions) {
        assert!(english.iter().any(|(known, _)| *known == key), "{key}");
    }
    for language in [Language::En, Language::Zh] {
        assert!(fluent_bundle::FluentResource::try_new(language.source().into()).is_ok());
    }
}
