//! Styles and glyphs by role, from `assets/themes` or the player's own file.

use ratatui::style::{Color, Modifier, Style};
use strum::{EnumCount, IntoEnumIterator};
use termprofile::{DetectorSettings, TermProfile, TermVars};
use unicode_width::UnicodeWidthChar;

use super::Config;
use super::config::visit_file;
use super::document::{self, Entry, Mistake, Problem, normalise};

const BUILT_IN: [(&str, &str); 7] = [
    ("default", include_str!("../../assets/themes/default.toml")),
    ("classic", include_str!("../../assets/themes/classic.toml")),
    ("light", include_str!("../../assets/themes/light.toml")),
    ("high-contrast", include_str!("../../assets/themes/high-contrast.toml")),
    ("colorblind", include_str!("../../assets/themes/colorblind.toml")),
    ("mono", include_str!("../../assets/themes/mono.toml")),
    ("ascii", include_str!("../../assets/themes/ascii.toml")),
];
/// What every coloured theme becomes in 16 colours, where the nearest to each shade is unreadable.
const SIXTEEN: &str = include_str!("../../assets/themes/sixteen-colours.toml");

const MODIFIERS: [(&str, Modifier); 5] = [
    ("bold", Modifier::BOLD),
    ("dim", Modifier::DIM),
    ("italic", Modifier::ITALIC),
    ("underline", Modifier::UNDERLINED),
    ("reverse", Modifier::REVERSED),
];
const COLOURS: [&str; 10] =
    ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "gray", "white", "#rrggbb"];

/// `assets/themes/default.toml` says what each is for.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumCount, strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Screen,
    Muted,
    Accent,
    Good,
    Bad,
    Border,
    Selected,
    Covered,
    CoveredAlt,
    Open,
    Pressed,
    Cursor,
    Flag,
    Question,
    Mine,
    Exploded,
    WrongFlag,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Finished,
    Clue,
    Safe,
    Danger,
    Guess,
    Odds,
    Ripple,
    Win,
    Loss,
}

impl Role {
    pub const NUMBERS: [Self; 8] = [
        Self::One,
        Self::Two,
        Self::Three,
        Self::Four,
        Self::Five,
        Self::Six,
        Self::Seven,
        Self::Eight,
    ];
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumCount, strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Glyph {
    Covered,
    /// All of a covered cell, when cells are large.
    Fill,
    Zero,
    Flag,
    Question,
    Start,
    Mine,
    WrongFlag,
    Safe,
    Danger,
}

/// One column wide each, like the glyphs.
const USUAL_GLYPHS: [char; Glyph::COUNT] = [' ', ' ', ' ', '⚑', '?', '◉', '✱', '✗', '✓', '!'];

#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    styles: [Style; Role::COUNT],
    glyphs: [char; Glyph::COUNT],
    /// Whether nothing but ASCII may be written.
    pub is_ascii: bool,
}

pub fn built_in<'a>() -> impl Iterator<Item = &'a str> {
    BUILT_IN.iter().map(|&(name, _)| name)
}

/// The colours that the terminal has, whether or not the player wants them.
pub fn colour_depth() -> TermProfile {
    // Asking tmux costs more than all the rest of a launch.
    let mut variables =
        TermVars::from_env(&std::io::stdout(), DetectorSettings::new().enable_tmux_info(false));
    variables.overrides.no_color = Default::default();
    variables.special = Default::default();
    TermProfile::detect_with_vars(variables)
}

impl Theme {
    /// The theme of this name, or else the one that suits the terminal.
    pub fn load(
        name: Option<&str>,
        config: &Config,
        depth: TermProfile,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let Some(name) = name else {
            return Self::built_in(if no_colour { "mono" } else { "default" }, depth, problems);
        };
        let Some((_, path)) = config.theme_files().into_iter().find(|(own, _)| own == name) else {
            return Self::built_in(name, depth, problems);
        };
        let mut base = built_in().find(|&known| known == name).unwrap_or("default");
        visit_file(&path, &mut Vec::new(), |entry| {
            base = base_named(entry).and_then(Result::ok).unwrap_or(base);
            Ok(())
        });
        let mut theme = Self::built_in(base, depth, problems);
        visit_file(&path, problems, |entry| theme.take(entry, depth));
        theme
    }

    pub(super) fn built_in(name: &str, depth: TermProfile, problems: &mut Vec<Problem>) -> Self {
        let source =
            |name| BUILT_IN.iter().find(|&&(known, _)| known == name).unwrap_or(&BUILT_IN[0]).1;
        let text = match depth {
            _ if ["mono", "ascii"].contains(&name) => source(name),
            TermProfile::TrueColor | TermProfile::Ansi256 => source(name),
            TermProfile::Ansi16 => SIXTEEN,
            TermProfile::NoColor | TermProfile::NoTty => source("mono"),
        };
        let mut theme = Self {
            styles: [Style::new(); Role::COUNT],
            glyphs: USUAL_GLYPHS,
            is_ascii: name == "ascii",
        };
        document::visit(name, text, problems, |entry| theme.take(entry, depth));
        theme
    }

    fn take(&mut self, entry: &Entry, depth: TermProfile) -> Result<(), Mistake> {
        if let Some(base) = base_named(entry) {
            return base.map(drop);
        }
        match entry.table.as_str() {
            "" | "styles" | "styles_256" => {
                let (role, style) = (named::<Role>(&entry.key)?, style(&entry.value())?);
                if entry.table != "styles_256" || depth == TermProfile::Ansi256 {
                    let (old, new) =
                        (self.style(role), depth.max(TermProfile::NoColor).adapt_style(style));
                    self.styles[role as usize] =
                        Style { fg: new.fg.or(old.fg), bg: new.bg.or(old.bg), ..new };
                }
            }
            "glyphs" => {
                let glyph = named::<Glyph>(&entry.key)?;
                let narrow = entry.value().parse().ok().filter(|&c: &char| c.width() == Some(1));
                let usual = self.glyph(glyph).to_string();
                self.glyphs[glyph as usize] =
                    narrow.ok_or_else(|| Mistake::bad_value(&entry.value(), [usual.as_str()]))?;
            }
            table => return Err(Mistake::unknown_key(table, ["styles", "styles_256", "glyphs"])),
        }
        Ok(())
    }

    pub fn style(&self, role: Role) -> Style {
        self.styles[role as usize]
    }

    pub fn glyph(&self, glyph: Glyph) -> char {
        self.glyphs[glyph as usize]
    }

    /// Whether cells are patches of colour, and not just marks.
    pub fn has_tiles(&self) -> bool {
        self.style(Role::Covered).bg.is_some()
    }
}

/// The built-in theme that a `base` entry names.
fn base_named(entry: &Entry) -> Option<Result<&'static str, Mistake>> {
    let found = built_in().find(|name| normalise(name) == normalise(&entry.value()));
    (entry.key == "base")
        .then(|| found.ok_or_else(|| Mistake::bad_value(&entry.value(), built_in())))
}

fn named<T: IntoEnumIterator + Into<&'static str> + Copy>(name: &str) -> Result<T, Mistake> {
    T::iter()
        .find(|&known| known.into() == name)
        .ok_or_else(|| Mistake::unknown_key(name, T::iter().map(Into::into)))
}

/// Reads a style such as `bold #ffffff on red`.
fn style(text: &str) -> Result<Style, Mistake> {
    let (mut style, mut is_background) = (Style::new(), false);
    for word in text.to_lowercase().split_whitespace() {
        let modifier = MODIFIERS.iter().find(|(name, _)| *name == word);
        match (word, modifier, word.parse::<Color>()) {
            ("on", ..) => is_background = true,
            (_, Some(&(_, modifier)), _) => style = style.add_modifier(modifier),
            (.., Ok(colour)) if is_background => style = style.bg(colour),
            (.., Ok(colour)) => style = style.fg(colour),
            _ => {
                return Err(Mistake::bad_value(
                    word,
                    MODIFIERS.map(|(name, _)| name).into_iter().chain(COLOURS),
                ));
            }
        }
    }
    Ok(style)
}
