//! The message and the key bar under it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::settings::theme::Role;
use crate::settings::words::t;
use crate::settings::{Action, Keys};
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Target};

/// A paragraph that opens with a few words in a role of their own.
pub struct Message {
    role: Role,
    lead: String,
    text: String,
}

impl Message {
    pub fn led(role: Role, lead: String, text: String) -> Self {
        Self { role, lead, text }
    }

    pub fn all(role: Role, text: String) -> Self {
        Self::led(role, text, String::new())
    }

    fn lines(&self, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
        let whole = format!("{} {}", self.lead, self.text);
        let line = |text: std::borrow::Cow<str>| match text.strip_prefix(&self.lead) {
            Some(rest) => Line::from(vec![
                canvas.span(self.role, &self.lead),
                canvas.span(Role::Screen, rest),
            ]),
            None => canvas
                .span(if self.text.is_empty() { self.role } else { Role::Screen }, text)
                .into(),
        };
        let options = textwrap::Options::new(width.into())
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(whole.trim(), options)
            .into_iter()
            .map(|text| line(text).centered())
            .collect()
    }
}

/// An action for the key bar, and the name of its label.
pub type Button = (Action, &'static str);

/// Draws the notice and the messages in `area`, which reaches down over the key bar. If they are
/// too long for the rows above it, they go `aside`, or failing that take its place.
pub fn draw(
    canvas: &mut Canvas,
    app: &App,
    [area, bar]: [Rect; 2],
    aside: Option<Rect>,
    messages: Vec<Message>,
    buttons: &[Button],
) {
    let notice = app.notice.as_ref().map(|notice| Message::all(notice.role, notice.text.clone()));
    let wrapped = |area: Rect| -> Vec<_> {
        notice
            .iter()
            .chain(&messages)
            .flat_map(|message| message.lines(canvas, area.width.saturating_sub(2).max(2)))
            .collect()
    };
    let lines = wrapped(area);
    let fits = lines.len() < usize::from(area.height) || lines.is_empty();
    let (area, lines) =
        aside.filter(|_| !fits).map_or((area, lines), |aside| (aside, wrapped(aside)));
    if fits || aside.is_some() {
        key_bar(canvas, bar, &app.settings().keys, buttons);
    }
    lines.into_iter().enumerate().for_each(|(row, line)| canvas.line(area, row, line));
}

/// Buttons come in the order shown. Where they do not all fit, the last three stay, since they
/// lead to everything else, and the others go from the right.
fn key_bar(canvas: &mut Canvas, area: Rect, keys: &Keys, buttons: &[Button]) {
    let button = |&(action, label): &Button| {
        let key = keys.of(action).next().map_or_else(String::new, |key| format!("{key} "));
        (
            action,
            Line::from(vec![canvas.span(Role::Accent, key), canvas.span(Role::Muted, t!(label))]),
        )
    };
    let mut shown: Vec<_> = buttons.iter().map(button).collect();
    let width = |shown: &[(Action, Line)]| {
        shown.iter().map(|(_, line)| line.width() + 2).sum::<usize>().saturating_sub(2)
    };
    while width(&shown) > area.width.saturating_sub(2).into() {
        shown.remove(shown.len().saturating_sub(4));
    }
    let mut x = area.x + (area.width - width(&shown) as u16) / 2;
    for (action, line) in shown {
        x = canvas.button(area, x, line, Target::Action(action)) + 2;
    }
}
