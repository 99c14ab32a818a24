//! The help: the rules first, then the mouse, then the player's own keys in groups.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use strum::IntoEnumIterator;
use unicode_width::UnicodeWidthStr;

use crate::settings::{Action, Keymap, Role, Theme};
use crate::text::describe::Pair;
use crate::text::{names, t};
use crate::ui::framework::{Absence, Canvas, Commands, Context, Effect, HelpTopic, Input, Screen};
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::footer::wrap;
use crate::ui::widgets::list;

const WIDTH: u16 = 74;
const MEANING_WIDTH: usize = 23;
const KEYS_WIDTH: usize = 14;

pub struct HelpScreen {
    topic: HelpTopic,
    /// All of the help, wrapped for the dialog.
    lines: Vec<Line<'static>>,
    wrapped_for: Rect,
    first_line: usize,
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
struct Page<'a> {
    theme: &'a Theme,
    keymap: &'a Keymap,
    width: u16,
    lines: Vec<Line<'static>>,
}

impl Page<'_> {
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
        let padded = |text: &str, width: usize| {
            format!("{text}{}", " ".repeat(width.saturating_sub(text.width()).max(1)))
        };
        let mut line = Line::default();
        for (meaning, keys) in pairs {
            line += Span::from(padded(meaning, MEANING_WIDTH));
            line += Span::styled(padded(keys, KEYS_WIDTH), self.theme.style(Role::Accent));
        }
        self.lines.push(line);
    }

    fn keys(&mut self) {
        let (motions, others): (Vec<_>, Vec<_>) =
            Action::iter().partition(|action| action.motion().is_some());
        self.heading(t!("help-keys-moving"));
        for (four, meaning) in
            motions.chunks(4).zip([t!("help-move"), t!("help-stride"), t!("help-edge")])
        {
            self.key_line(&[(meaning, motion_keys(self.keymap, four))]);
        }
        self.key_line(&[(t!("help-count"), "4j, 12l".to_owned())]);
        let columns = (usize::from(self.width) / (MEANING_WIDTH + KEYS_WIDTH)).max(1);
        for group in others.chunk_by(|_, &next| heading_above(next).is_none()) {
            if let Some(heading) = heading_above(group[0]) {
                self.heading(heading);
            }
            let mut pairs = Vec::new();
            for &action in group {
                let keys: Vec<_> = self.keymap.keys(action).map(|key| key.to_string()).collect();
                if !keys.is_empty() {
                    pairs.push((names::action(action), keys.join(", ")));
                }
            }
            for pairs in pairs.chunks(columns) {
                self.key_line(pairs);
            }
        }
    }

    fn playing(&mut self) {
        let key = |action| self.keymap.name(action);
        let rules = t!(
            "help-rules",
            open = key(Action::Open),
            flag = key(Action::Flag),
            hint = key(Action::Hint),
            lesson = key(Action::Lesson)
        );
        self.section(t!("help-rules-title"), &rules);
        self.section(t!("help-mouse-title"), &t!("help-mouse"));
        self.keys();
    }

    fn reviewing(&mut self) {
        let key = |action| self.keymap.name(action);
        let text = t!(
            "help-review",
            open = key(Action::Open),
            next = key(Action::Next),
            previous = key(Action::Previous),
            pause = key(Action::NextPause),
            hint = key(Action::Hint),
            race = key(Action::Race),
            ideal = key(Action::Ideal),
            odds = key(Action::Odds),
            report = key(Action::Statistics),
            retry = key(Action::Retry)
        );
        self.section(t!("help-review-title"), &text);
        self.section(t!("help-figures-title"), &t!("help-figures"));
    }

    fn together(&mut self) {
        let text = [t!("room-about-race"), t!("room-about-coop"), t!("help-together")].join("\n");
        self.section(names::action(Action::PlayTogether), &text);
    }

    fn analysing(&mut self) {
        let key = |action| self.keymap.name(action);
        let text = t!(
            "help-analysis",
            flag = key(Action::Flag),
            more = key(Action::ZoomIn),
            fewer = key(Action::ZoomOut),
            mine = key(Action::PencilMine),
            safe = key(Action::PencilSafe),
            erase = key(Action::Erase),
            hint = key(Action::Hint),
            next = key(Action::Next),
            share = key(Action::Share)
        );
        self.section(t!("help-analysis-title"), &text);
    }
}

impl HelpScreen {
    pub fn new(topic: HelpTopic) -> Self {
        Self { topic, lines: Vec::new(), wrapped_for: Rect::ZERO, first_line: 0 }
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        if self.first_line < self.last_page() {
            commands.add(Action::Open, t!("bar-more"), |screen, _| {
                screen.first_line += usize::from(screen.dialog().inside.height.max(1));
            });
        }
        commands.add_unlisted(Action::Open, |_, cx| cx.ask(Effect::Close));
        commands.with_ways_out()
    }

    fn dialog(&self) -> Dialog {
        Dialog::tall(self.wrapped_for, WIDTH, self.lines.len())
    }

    /// The first line of the last page.
    fn last_page(&self) -> usize {
        self.lines.len().saturating_sub(self.dialog().inside.height.into())
    }
}

impl Screen for HelpScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Input {
        let Some(motion) = action.motion() else { return self.commands().run(action, self, cx) };
        self.first_line = self.first_line.saturating_add_signed(motion.rows);
        Input::Used
    }

    fn update(&mut self, cx: &mut Context) {
        if self.wrapped_for != cx.area {
            self.wrapped_for = cx.area;
            let width = self.dialog().inside.width;
            let mut page =
                Page { theme: cx.theme, keymap: &cx.settings.keys, width, lines: Vec::new() };
            let mut sections = [Page::playing, Page::reviewing, Page::analysing, Page::together];
            sections.rotate_left(self.topic as usize);
            for section in sections {
                section(&mut page);
            }
            self.lines = page.lines;
        }
        self.first_line = self.first_line.min(self.last_page());
    }

    /// The language or the theme may be another when it shows again.
    fn hide(&mut self, _: Absence, _: &mut Context) {
        self.wrapped_for = Rect::ZERO;
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = self.dialog();
        dialog.draw(canvas, &names::action(Action::Help), None, self.commands().buttons());
        for (row, line) in dialog.inside.rows().zip(&self.lines[self.first_line..]) {
            canvas.line(row, 0, line.clone());
        }
        list::draw_page_bar(canvas, dialog.inside, self.first_line, self.lines.len());
    }
}
