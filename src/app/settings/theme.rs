//! Styles and glyphs by role.

use ratatui::style::{Color, Modifier, Style};
use strum::{EnumCount, IntoEnumIterator};
use termprofile::TermProfile;
use unicode_width::UnicodeWidthChar;

use super::config::Config;
use super::document::{self, Assignment};
use super::language::Language;
use super::problem::{ConfigFault, Problem};
use super::roles::{Glyph, Role};
use super::setting::Settings;
use super::terminal::{Charset, TerminalAbilities};
use super::theme_files::{SIXTEEN_COLOURS, built_in_names, built_in_text, own_themes};
use super::typing::normalise;
use super::value::ThemeName;

const MODIFIERS: [(&str, Modifier); 5] = [
    ("bold", Modifier::BOLD),
    ("dim", Modifier::DIM),
    ("italic", Modifier::ITALIC),
    ("underline", Modifier::UNDERLINED),
    ("reverse", Modifier::REVERSED),
];
/// The names offered when one is mistyped.
const COLOURS: [&str; 10] =
    ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "gray", "white", "#rrggbb"];

#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    styles: [Style; Role::COUNT],
    glyphs: [char; Glyph::COUNT],
    pub charset: Charset,
}

impl Theme {
    /// The theme that the settings name, or else the one that suits the terminal; and what is
    /// wrong with its file.
    pub fn load(
        settings: &Settings,
        config: &Config,
        terminal: TerminalAbilities,
    ) -> (Self, Vec<Problem>) {
        let Some(ThemeName(name)) = &settings.theme else {
            return (Self::suiting(terminal, settings.language), Vec::new());
        };
        let (mut theme, problems) = Self::named(name, config, terminal.colours);
        // Choosing other colours gives a console no other font.
        if terminal.charset == Charset::Console && theme.charset == Charset::Unicode {
            theme.charset = Charset::Console;
        }
        (theme, problems)
    }

    fn named(name: &str, config: &Config, colours: TermProfile) -> (Self, Vec<Problem>) {
        let own = own_themes(config.path.as_deref()).into_iter().find(|(own, _)| own == name);
        let Some((_, path)) = own else { return (Self::built_in(name, colours), Vec::new()) };
        // The base may stand anywhere in the file, so it is looked for first.
        let mut base = name;
        document::visit_file(&path, |assignment| {
            if assignment.name == "base" {
                base = built_in_named(&assignment.value())?;
            }
            Ok(())
        });
        let mut theme = Self::built_in(base, colours);
        let problems = document::visit_file(&path, |assignment| theme.take(assignment, colours));
        (theme, problems)
    }

    fn suiting(terminal: TerminalAbilities, language: Option<Language>) -> Self {
        let name = match terminal {
            TerminalAbilities { prefers_no_colour: true, .. } => "mono",
            TerminalAbilities { is_light: true, .. } => "light",
            _ => "default",
        };
        // A player who chooses Chinese knows better than the locale what the terminal can show.
        let is_overruled = terminal.charset == Charset::Ascii && language == Some(Language::Zh);
        let charset = if is_overruled { Charset::Unicode } else { terminal.charset };
        Self { charset, ..Self::built_in(name, terminal.colours) }
    }

    pub fn built_in(name: &str, colours: TermProfile) -> Self {
        let (text, charset) = match (name, colours) {
            ("ascii", _) => (built_in_text(name), Charset::Ascii),
            ("mono", _) | (_, TermProfile::NoColor | TermProfile::NoTty) => {
                (built_in_text("mono"), Charset::Unicode)
            }
            (_, TermProfile::Ansi16) => (SIXTEEN_COLOURS, Charset::Console),
            _ => (built_in_text(name), Charset::Unicode),
        };
        let styles = [Style::new(); Role::COUNT];
        let mut theme = Self { styles, glyphs: [' '; Glyph::COUNT], charset };
        for glyph in Glyph::iter() {
            theme.glyphs[glyph as usize] = glyph.usual();
        }
        let problems = document::visit(name, text, |assignment| theme.take(assignment, colours));
        debug_assert_eq!(problems, []);
        theme
    }

    fn take(&mut self, entry: &Assignment, colours: TermProfile) -> Result<(), ConfigFault> {
        let value = entry.value();
        match entry.table.as_str() {
            _ if entry.name == "base" => drop(built_in_named(&value)?),
            "" | "styles" | "styles_256" => {
                let role = named::<Role>(&entry.name)?;
                let new = colours.max(TermProfile::NoColor).adapt_style(parse_style(&value)?);
                if entry.table != "styles_256" || colours == TermProfile::Ansi256 {
                    let style = &mut self.styles[role as usize];
                    *style = Style { fg: new.fg.or(style.fg), bg: new.bg.or(style.bg), ..new };
                }
            }
            "glyphs" => {
                let glyph = named::<Glyph>(&entry.name)?;
                let usual = self.glyph(glyph).to_string();
                let chosen = value.parse().ok().filter(|&c: &char| c.width() == Some(1));
                self.glyphs[glyph as usize] =
                    chosen.ok_or_else(|| ConfigFault::bad_value(&value, [usual.as_str()]))?;
            }
            table => {
                return Err(ConfigFault::unknown_name(table, ["styles", "styles_256", "glyphs"]));
            }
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

    /// Whether a sentence can say "blue" and "orange". Each terminal has its own sixteen colours.
    pub fn has_true_colours(&self) -> bool {
        matches!(self.style(Role::Clue).bg, Some(Color::Rgb(..) | Color::Indexed(_)))
    }
}

fn built_in_named(typed: &str) -> Result<&'static str, ConfigFault> {
    let found = built_in_names().find(|name| normalise(name) == normalise(typed));
    found.ok_or_else(|| ConfigFault::bad_value(typed, built_in_names()))
}

fn named<T: IntoEnumIterator + Into<&'static str> + Copy>(name: &str) -> Result<T, ConfigFault> {
    let found = T::iter().find(|&known| known.into() == name);
    found.ok_or_else(|| ConfigFault::unknown_name(name, T::iter().map(Into::into)))
}

/// Reads a style such as `bold #ffffff on red`.
fn parse_style(text: &str) -> Result<Style, ConfigFault> {
    let mut style = Style::new();
    let mut is_background = false;
    for word in text.to_lowercase().split_whitespace() {
        if word == "on" {
            is_background = true;
        } else if let Some(&(_, modifier)) = MODIFIERS.iter().find(|(name, _)| *name == word) {
            style = style.add_modifier(modifier);
        } else if let Ok(colour) = word.parse::<Color>() {
            style = if is_background { style.bg(colour) } else { style.fg(colour) };
        } else {
            let valid = MODIFIERS.iter().map(|&(name, _)| name).chain(COLOURS);
            return Err(ConfigFault::bad_value(word, valid));
        }
    }
    Ok(style)
}
