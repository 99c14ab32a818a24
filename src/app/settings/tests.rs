use std::fs;

use ratatui::style::{Color, Style};
use strum::IntoEnumIterator;
use termprofile::TermProfile;

use super::theme_files::built_in_names as built_in;
use super::*;
use crate::text::config::default_text;
use crate::text::errors;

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
        let (settings, problems) = self.config().load();
        (settings, problems.iter().map(errors::problem).collect())
    }
}

fn action(settings: &Settings, key: &str) -> Option<Action> {
    settings.keys.action(Key::parse(key).unwrap())
}

#[test]
fn the_printed_config_gives_the_defaults() {
    let (settings, problems) = Folder::with(default_text("")).load();
    assert_eq!(problems, [""; 0]);
    assert_eq!(settings.keys, Keymap::default());
    for setting in Setting::iter() {
        assert_eq!(settings.get(setting).name(), Settings::default().get(setting).name());
        assert!(default_text("").contains(&format!("\n{} = ", setting.name())));
    }
    assert!(
        Action::iter()
            .all(|action| Keymap::default().keys(action).count() == action.default_keys().len())
    );
}

#[test]
fn configs_as_people_type_them() {
    let clean =
        Folder::with("theme = \"high-contrast\"\nhide_clock = true\n[keys]\nflag = \"ctrl-f\"\n")
            .load();
    assert_eq!(
        (clean.0.get(Setting::Theme).name(), clean.0.hide_clock, action(&clean.0, "ctrl-f")),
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
        Folder::with(default_text("").replace("flag = [\"f\"]", "flag = [\"d\", \"F\"]")).load();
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
        folder.config().save(&Setting::Theme.read(&["light".into()], &[]).unwrap()).unwrap();
        assert_eq!(
            fs::read(folder.config().path.unwrap()).unwrap().escape_ascii().to_string(),
            after.escape_ascii().to_string()
        );
    }
}

#[test]
fn a_players_theme_overrides_single_roles() {
    let folder = Folder::with("theme = 'mine'");
    fs::write(
        folder.0.path().join("mine.toml"),
        "\u{feff}Base = Light\r\n[Styles]\r\nOne = \"bold #FF0000\"\r\nnine = \"red\"\r\n",
    )
    .unwrap();
    let terminal =
        TerminalAbilities { colours: TermProfile::TrueColor, ..TerminalAbilities::detect() };
    let (own, problems) = Theme::load(&folder.load().0, &folder.config(), terminal);
    assert_eq!(own.style(Role::One).fg, Some(Color::Rgb(255, 0, 0)));
    assert!(Role::iter().all(|role| role == Role::One
        || own.style(role) == Theme::built_in("light", TermProfile::TrueColor).style(role)));
    assert!(problems.len() == 1 && errors::problem(&problems[0]).contains("mine.toml, line 4"));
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
    pairs.extend(
        Role::NUMBERS
            .into_iter()
            .chain([Clue, ClueTwo, ClueThree, ClueFour, ClueFive, ClueSix, Seen, SeenTwo])
            .chain([Finished, CursorOpen])
            .map(|text| (Open, text)),
    );
    for ground in [Covered, CoveredAlt] {
        pairs.extend(
            [
                Flag,
                Question,
                Mine,
                Exploded,
                WrongFlag,
                Safe,
                Danger,
                Guess,
                Settled,
                SettledSafe,
                Cursor,
            ]
            .map(|text| (ground, text)),
        );
    }
    pairs.extend([OddsLeast, OddsLow, OddsEven, OddsHigh, OddsMost].map(|shade| (Odds, shade)));
    let mut faults = Vec::new();
    for (name, depth) in
        built_in().flat_map(|name| [(name, TermProfile::TrueColor), (name, TermProfile::Ansi256)])
    {
        let theme = Theme::built_in(name, depth);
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
        let theme = Theme::built_in(name, depth);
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
            look(Glyph::Zero, &[Role::Open, Role::CursorOpen]),
            look(Glyph::Flag, &[Role::Covered, Role::Flag]),
        ];
        assert!(
            looks[0] != looks[1]
                && looks[2] != looks[3]
                && looks[0] != looks[2]
                && looks[1] != looks[3]
                && looks[0] != looks[4],
            "{name} {depth:?}"
        );
        let grounds = "abcd".chars().map(|letter| Role::of_region(letter).ground);
        let grounds = grounds.chain([Role::Counted, Role::Covered, Role::SeenTwo]);
        let grounds: std::collections::HashSet<_> =
            grounds.map(|role| theme.style(role).bg).collect();
        assert!(grounds.len() == 7 || !theme.has_true_colours(), "{name} {depth:?}: {grounds:?}");
        let colours: std::collections::HashSet<_> =
            Role::NUMBERS.iter().map(|&role| theme.style(role).fg).collect();
        assert_eq!(colours.len(), if theme.has_tiles() { 8 } else { 1 }, "{name} {depth:?}");
    }
}

#[test]
fn a_binding_that_terminals_cannot_send_is_reported_and_steals_nothing() {
    let unsendable = "shift-space shift-enter ctrl-enter ctrl-tab ctrl-shift-f ctrl-i ctrl-m \
                      ctrl-[ ctrl-1 shift-1 ctrl-backspace alt-esc cmd-f a-b";
    for key in unsendable.split(' ') {
        let (settings, problems) = Folder::with(format!("[keys]\nflag = '{key}'")).load();
        assert!(problems.len() == 1 && problems[0].contains("cannot send"), "{key}: {problems:?}");
        assert_eq!(settings.keys, Keymap::default(), "{key}");
    }
    for key in ["ctrl-space", "alt-enter", "shift-a", "shift-?", "ctrl-]", "ctrl-f5", "shift-home"]
    {
        assert!(Key::parse(key).is_ok(), "{key}");
    }
}

#[test]
fn capitals_and_other_layouts_act_as_their_key_unless_bound() {
    let (settings, _) = Folder::with("[keys]\npause = 'г'").load();
    for (typed, expected) in [
        ("F", Some(Action::Flag)),
        ("R", Some(Action::Retry)),
        ("а", Some(Action::Flag)),
        ("Й", Some(Action::Quit)),
        ("К", Some(Action::Retry)),
        ("г", Some(Action::Pause)),
        ("φ", Some(Action::Flag)),
        ("כ", Some(Action::Flag)),
        ("ب", Some(Action::Flag)),
        ("ㄹ", Some(Action::Flag)),
        ("é", None),
    ] {
        let meant = settings.keys.meant_key(Key::parse(typed).unwrap());
        assert_eq!(meant.and_then(|key| settings.keys.action(key)), expected, "{typed}");
    }
}

#[test]
fn the_language_is_chosen_as_gettext_chooses() {
    for (locale, wishes, expected) in [
        (Some("zh_CN.UTF-8"), None, Language::Zh),
        (Some("zh-Hans-CN"), None, Language::Zh),
        (Some("fr_FR.UTF-8"), Some("fr:zh_CN:en"), Language::Zh),
        (Some("zh_CN.UTF-8"), Some("en_GB:zh"), Language::En),
        (Some("zh_CN.UTF-8"), Some("fr"), Language::En),
        (Some("C"), Some("zh_CN"), Language::En),
        (Some("C.UTF-8"), Some("zh_CN"), Language::En),
        (Some("POSIX"), Some("zh_CN"), Language::En),
        (None, Some("zh_CN"), Language::En),
    ] {
        assert_eq!(Language::as_gettext_chooses(locale, wishes), expected, "{locale:?} {wishes:?}");
    }
}

#[test]
fn replay_folders_are_read_as_people_type_paths() {
    for (typed, folders) in [
        (r#"["a b", '/c']"#, &["a b", "/c"][..]),
        (r#""~/My Replays""#, &["~/My Replays"]),
        ("/home/ann/My Replays", &["/home/ann/My Replays"]),
        (r"D:\replays", &[r"D:\replays"]),
        (r#"["D:\replays\new", "D:\\b"]"#, &[r"D:\replays\new", r"D:\b"]),
        (r#"["C:\Users\Ann\Arbiter\"]"#, &[r"C:\Users\Ann\Arbiter\"]),
        (r#"["", " "]"#, &[]),
    ] {
        let (settings, problems) =
            Folder::with(format!("replay_folders = {typed}\n")).config().load();
        assert_eq!(problems, [], "{typed}");
        assert_eq!(
            settings.replay_folders,
            Vec::from_iter(folders.iter().map(std::path::PathBuf::from))
        );
    }
}
