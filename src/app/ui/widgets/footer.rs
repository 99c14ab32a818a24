//! The messages, and the key bar under them.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Clear;

use super::key_bar;
use crate::settings::Role;
use crate::text::tint;
use crate::ui::framework::{Button, Canvas};

/// Longer lines are hard to read, so they are only used to save a text from being cut.
const EASY_LINE: u16 = 78;
const NO_BREAK: &str = "\u{a0}";

/// A paragraph that opens with a few words in a role of their own.
#[derive(Clone)]
pub struct Message {
    role: Role,
    lead: String,
    text: String,
    text_role: Role,
}

impl Message {
    pub fn led(role: Role, lead: String, text: String) -> Self {
        Self { role, lead, text, text_role: Role::Screen }
    }

    /// A quiet remark on its first words.
    pub fn aside(lead: String, text: String) -> Self {
        Self { role: Role::Screen, lead, text, text_role: Role::Muted }
    }

    /// A message that is all in one role.
    pub fn new(role: Role, text: String) -> Self {
        Self::led(role, text, String::new())
    }

    pub fn ordinary(text: String) -> Self {
        Self::new(Role::Screen, text)
    }

    pub fn muted(text: String) -> Self {
        Self::new(Role::Muted, text)
    }

    /// A message that is all in one role, with more words in another.
    pub fn followed_by(self, text_role: Role, text: String) -> Self {
        Self { text, text_role, ..self }
    }

    /// Chinese sets no space after its full-width punctuation.
    fn joined(&self) -> String {
        let separator = if self.lead.ends_with(['：', '！', '。', '，']) { "" } else { " " };
        format!("{}{separator}{}", self.lead, self.text).trim_end().to_owned()
    }

    fn plain(&self) -> String {
        tint::tints(&self.joined()).into_iter().map(|(c, _)| c).collect()
    }

    pub fn rows(&self, width: u16) -> u16 {
        wrap(&self.plain(), width).len() as u16
    }

    pub fn lines(&self, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
        let lead = self.lead.chars().count();
        let tints = tint::tints(&self.joined());
        let plain: String = tints.iter().map(|&(c, _)| c).collect();
        // Wrapping drops spaces and line ends, so each line is found again among the tints.
        let mut rest = tints.into_iter().enumerate();
        let mut lines = Vec::new();
        for text in wrap(&plain, width) {
            let mut line = Line::default();
            let found = text.chars().filter_map(|c| rest.find(|(_, tinted)| tinted.0 == c));
            let mut characters = Vec::new();
            for (index, (c, tint)) in found {
                let usual = if index < lead { self.role } else { self.text_role };
                characters.push((c, tint.unwrap_or(usual)));
            }
            for run in characters.chunk_by(|one, next| one.1 == next.1) {
                line += canvas.span(run[0].1, String::from_iter(run.iter().map(|&(c, _)| c)));
            }
            lines.push(line);
        }
        lines
    }
}

/// Breaks text into lines, but never at the hyphens of a name such as 1-2-1, or inside "10 s".
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = textwrap::Options::new(width.max(2).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let mut text = text.to_owned();
    for unit in [" s ", " s.", " s,"] {
        text = text.replace(unit, &unit.replacen(' ', NO_BREAK, 1));
    }
    textwrap::wrap(&text, options).iter().map(|line| line.replace(NO_BREAK, " ")).collect()
}

pub struct Footer {
    /// The message's area reaches down over the key bar.
    pub message: Rect,
    pub key_bar: Rect,
    pub aside: Option<Rect>,
    pub setting: TextSetting,
}

/// How messages stand in their area.
#[derive(Clone, Copy, PartialEq)]
pub enum TextSetting {
    Centred,
    /// Straight under a board's cells, so a row that is to spare goes above the text.
    UnderCells,
    /// One page of several, whose corner must not move.
    Page,
}

impl Footer {
    /// Draws the notice and the messages. If they are too long for the rows above the key bar, they
    /// go aside, or failing that are cut. Only where there is one row do they take its place.
    pub fn draw(&self, canvas: &mut Canvas, messages: &[Message], buttons: &[Button]) {
        let notice = canvas.notice.map(|notice| Message::new(notice.role, notice.text.clone()));
        let all: Vec<&Message> = notice.iter().chain(messages).collect();
        let wrapped = |width: u16| -> Vec<Line> {
            all.iter().flat_map(|message| message.lines(canvas, width)).collect()
        };
        let has_key_bar = all.is_empty() || self.message.height != 1;
        let mut area =
            Rect { height: self.message.height.saturating_sub(has_key_bar.into()), ..self.message };
        let mut lines = wrapped(area.width.saturating_sub(2).min(EASY_LINE));
        if lines.len() > area.height.into() {
            lines = wrapped(area.width.saturating_sub(2));
        }
        let fits = lines.len() <= area.height.into();
        if self.setting == TextSetting::UnderCells && lines.len() < area.height.into() {
            area = Rect { y: area.y + 1, height: area.height - 1, ..area };
        }
        if let Some(aside) =
            self.aside.filter(|aside| !fits && wrapped(aside.width).len() <= aside.height.into())
        {
            area = aside;
            lines = wrapped(aside.width);
            canvas.render(aside, Clear);
            canvas.buffer.set_style(aside, canvas.theme.style(Role::Screen));
        } else if self.setting == TextSetting::Page {
            area = area.inner(Margin::new(1, 0));
        } else if lines.len() == all.len() {
            lines = lines.into_iter().map(Line::centered).collect();
        } else {
            // Paragraphs keep a straight left edge, in a block that stands in the middle.
            let widest = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
            let width = (widest + u16::from(!fits)).min(area.width);
            area = Rect { x: area.x + (area.width - width).div_ceil(2), width, ..area };
        }
        let whole = || all.iter().map(|message| message.plain()).collect::<Vec<_>>().join("\n");
        let is_aside = Some(area) == self.aside;
        let first_free_row = if is_aside { self.message.y } else { area.y + lines.len() as u16 };
        canvas.lines(area, lines, whole);
        if has_key_bar {
            key_bar::draw(canvas, self.key_bar_area(first_free_row), buttons);
        }
    }

    /// In a narrow window the key bar takes the row above its own too, if no message needs that.
    fn key_bar_area(&self, first_free_row: u16) -> Rect {
        let bar = self.key_bar;
        if bar.width < key_bar::NARROW && !bar.is_empty() && first_free_row < bar.y {
            Rect { y: bar.y - 1, height: 2, ..bar }
        } else {
            bar
        }
    }
}
