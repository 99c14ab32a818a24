//! The words of the help: the rules, the mouse, the player's own keys, and what the figures mean.

use ratatui::text::{Line, Span};
use strum::IntoEnumIterator;
use unicode_width::UnicodeWidthStr;

use crate::settings::{Action, Keymap, Role, Theme};
use crate::text::describe::Pair;
use crate::text::{glossary, names, t};
use crate::ui::framework::{Context, HelpTopic, PlayerView};
use crate::ui::widgets::wrap;

const MEANING_WIDTH: usize = 23;
const KEYS_WIDTH: usize = 14;
const TERM_WIDTH: usize = 12;

/// All of the help, beginning with the part about a topic.
pub fn lines(topic: HelpTopic, width: u16, cx: &Context) -> Vec<Line<'static>> {
    let mut page = HelpText {
        theme: cx.theme,
        keymap: &cx.settings.keys,
        player: cx.player,
        width,
        lines: Vec::new(),
    };
    let sections: &[fn(&mut HelpText)] = match topic {
        HelpTopic::Playing => &[playing, figures, reviewing, analysing, riddles, together],
        HelpTopic::Figures => &[figures, playing, reviewing, analysing, riddles, together],
        HelpTopic::Reviewing => &[reviewing, figures, playing, analysing, together],
        HelpTopic::Analysing => &[analysing, playing, figures, reviewing, together],
        HelpTopic::Riddles => &[riddles, |page| page.motions()],
        HelpTopic::Club => &[club, together, playing, figures],
        HelpTopic::Together => &[together, playing_in_a_room, figures],
    };
    for section in sections {
        section(&mut page);
    }
    page.lines
}

/// At least one space follows the text.
fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width()).max(1)))
}

/// The heading of the group that an action is the first of.
fn heading_above(action: Action) -> Option<String> {
    match action {
        Action::Open => Some(t!("help-keys-playing")),
        Action::Hint => Some(t!("help-keys-aids")),
        Action::Restart => Some(t!("help-keys-games")),
        Action::Lesson => Some(t!("menu-learn")),
        Action::Menu => Some(t!("help-keys-screens")),
        _ => None,
    }
}

/// The keys of four motions, as sets such as `arrows` and `hjkl`.
fn motion_keys(keymap: &Keymap, motions: &[Action]) -> String {
    let mut sets = Vec::new();
    for nth in 0.. {
        let keys = motions.iter().filter_map(|&action| keymap.keys(action).nth(nth));
        let names: Vec<String> = keys.map(|key| key.to_string()).collect();
        let Some(prefix) = names.first().map(|name| name.trim_end_matches("left")) else { break };
        let arrows = ["left", "down", "up", "right"].map(|arrow| format!("{prefix}{arrow}"));
        sets.push(match names.concat().as_str() {
            _ if names == arrows => format!("{prefix}{}", t!("help-arrows")),
            "aswd" => "wasd".into(),
            "homepagedownpageupend" => "home, end, pageup, pagedown".into(),
            letters if letters.len() == names.len() => letters.into(),
            _ => names.join(", "),
        });
    }
    sets.join(", ")
}

/// The lines of the help, as they are put together.
struct HelpText<'a> {
    theme: &'a Theme,
    keymap: &'a Keymap,
    player: PlayerView<'a>,
    width: u16,
    lines: Vec<Line<'static>>,
}

impl HelpText<'_> {
    fn heading(&mut self, heading: String) {
        if !self.lines.is_empty() {
            self.lines.push(Line::default());
        }
        self.lines.push(Line::styled(heading, self.theme.style(Role::Good)));
    }

    fn section(&mut self, heading: String, text: &str) {
        self.heading(heading);
        self.lines.extend(wrap(text, self.width).into_iter().map(Line::from));
    }

    /// Meanings with their keys, side by side on one line.
    fn key_line(&mut self, pairs: &[Pair]) {
        if let [(meaning, keys)] = pairs {
            return self.entry((meaning, Role::Screen), MEANING_WIDTH, (keys, Role::Accent));
        }
        let mut line = Line::default();
        for (meaning, keys) in pairs {
            line += Span::from(padded(meaning, MEANING_WIDTH));
            line += Span::styled(padded(keys, KEYS_WIDTH), self.theme.style(Role::Accent));
        }
        self.lines.push(line);
    }

    /// A name, and beside it a text that wraps in the room past `indent`.
    fn entry(&mut self, name: (&str, Role), indent: usize, text: (&str, Role)) {
        let mut lead = padded(name.0, indent);
        if lead.width() > indent {
            self.lines.push(Line::styled(name.0.to_owned(), self.theme.style(name.1)));
            lead = padded("", indent);
        }
        for part in wrap(text.0, self.width.saturating_sub(indent as u16)) {
            let lead = std::mem::replace(&mut lead, padded("", indent));
            let part = Span::styled(part, self.theme.style(text.1));
            self.lines.push(Span::styled(lead, self.theme.style(name.1)) + part);
        }
    }

    fn motions(&mut self) {
        let motions = Vec::from_iter(Action::iter().filter(|action| action.motion().is_some()));
        self.heading(t!("help-keys-moving"));
        for (four, meaning) in
            motions.chunks(4).zip([t!("help-move"), t!("help-stride"), t!("help-edge")])
        {
            self.key_line(&[(meaning, motion_keys(self.keymap, four))]);
        }
        self.key_line(&[(t!("help-count"), "4j, 12l".to_owned())]);
    }

    fn keys(&mut self) {
        self.motions();
        let others = Vec::from_iter(Action::iter().filter(|action| action.motion().is_none()));
        let columns = (usize::from(self.width) / (MEANING_WIDTH + KEYS_WIDTH)).max(1);
        for group in others.chunk_by(|_, &next| heading_above(next).is_none()) {
            let mut pairs = Vec::new();
            for &action in group {
                let keys: Vec<_> = self.keymap.keys(action).map(|key| key.to_string()).collect();
                if !keys.is_empty() && self.player.may(action) {
                    pairs.push((names::action(action), keys.join(", ")));
                }
            }
            if let Some(heading) = heading_above(group[0]).filter(|_| !pairs.is_empty()) {
                self.heading(heading);
            }
            for pairs in pairs.chunks(columns) {
                self.key_line(pairs);
            }
        }
    }
}

fn playing(page: &mut HelpText) {
    page.section(t!("help-rules-title"), &names::help_with_keys("rules", page.keymap));
    page.section(t!("help-mouse-title"), &t!("help-mouse"));
    page.keys();
}

/// A room has no aids, lessons or face to speak of.
fn playing_in_a_room(page: &mut HelpText) {
    let key = page.keymap.name(Action::FlagMode);
    page.section(t!("help-rules-title"), &names::help_with_keys("room-rules", page.keymap));
    page.section(t!("help-mouse-title"), &t!("help-room-mouse", key));
    page.motions();
}

fn reviewing(page: &mut HelpText) {
    page.section(t!("help-review-title"), &names::help_with_keys("review", page.keymap));
}

fn figures(page: &mut HelpText) {
    page.heading(t!("help-figures-title"));
    for (term, meaning) in glossary::all() {
        page.entry((&term, Role::Accent), TERM_WIDTH, (&meaning, Role::Screen));
    }
}

fn together(page: &mut HelpText) {
    let text = [t!("room-about-race"), t!("room-about-coop"), t!("help-together")].join("\n");
    page.section(names::action(Action::PlayTogether), &text);
}

fn club(page: &mut HelpText) {
    page.section(
        names::action(Action::Club),
        &t!("help-club", key = page.keymap.name(Action::Club)),
    );
}

fn riddles(page: &mut HelpText) {
    page.section(t!("map-title"), &names::help_with_keys("riddles", page.keymap));
}

fn analysing(page: &mut HelpText) {
    page.section(t!("help-analysis-title"), &names::help_with_keys("analysis", page.keymap));
}
