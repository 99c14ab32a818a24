//! The help: the rules first, then the mouse, then the player's own keys.

use ratatui::layout::Rect;
use ratatui::text::Line;
use strum::IntoEnumIterator;
use unicode_width::UnicodeWidthStr;

use super::Screen;
use crate::settings::theme::{Role, Theme};
use crate::settings::words::t;
use crate::settings::{Action, Keys};
use crate::tui::app::App;
use crate::tui::canvas::Canvas;
use crate::tui::widgets::list;

const WIDTH: u16 = 74;

/// The keys of four motions, as sets such as `arrows` and `hjkl`.
fn motion_keys(keys: &Keys, motions: &[Action]) -> String {
    let set = |nth| {
        let names: Vec<_> = motions
            .iter()
            .filter_map(|&action| keys.of(action).nth(nth))
            .map(|key| key.to_string())
            .collect();
        let prefix = names.first()?.trim_end_matches("left");
        Some(if names == ["left", "down", "up", "right"].map(|arrow| format!("{prefix}{arrow}")) {
            format!("{prefix}{}", t!("help-arrows"))
        } else {
            names
                .join(if names.iter().all(|name| name.len() == 1) { "" } else { " " })
                .replace("aswd", "wasd")
        })
    };
    (0..).map_while(set).collect::<Vec<_>>().join(", ")
}

fn lines(theme: &Theme, keys: &Keys, width: usize) -> Vec<Line<'static>> {
    let span = |role, text: String| ratatui::text::Span::styled(text, theme.style(role));
    let mut lines = Vec::new();
    let (open, flag, hint) =
        (keys.name(Action::Open), keys.name(Action::Flag), keys.name(Action::Hint));
    for (heading, text) in [
        ("help-rules-title", t!("help-rules", open = open, flag = flag, hint = hint)),
        ("help-mouse-title", t!("help-mouse")),
    ] {
        lines.push(span(Role::Good, t!(heading)).into());
        lines.extend(
            textwrap::wrap(&text, width.max(2))
                .into_iter()
                .map(|line| Line::from(line.into_owned())),
        );
        lines.push(Line::default());
    }
    lines.push(span(Role::Good, t!("help-keys-title")).into());
    let entry = |names: String, meaning: String, [name_width, whole]: [usize; 2]| {
        let padded = |text: String, width: usize| {
            text.clone() + &" ".repeat(width.saturating_sub(text.width()).max(1))
        };
        [
            span(Role::Accent, padded(names, name_width)),
            span(Role::Screen, padded(meaning, whole.saturating_sub(name_width))),
        ]
    };
    let (motions, others): (Vec<_>, Vec<_>) =
        Action::iter().partition(|action| action.motion().is_some());
    for (four, meaning) in motions.chunks(4).zip(["help-move", "help-stride", "help-edge"]) {
        lines.push(Line::from_iter(entry(
            motion_keys(keys, four),
            t!(meaning),
            [(width / 2).min(37) + 2, 0],
        )));
    }
    let names = |action| keys.of(action).map(|key| key.to_string()).collect::<Vec<_>>().join(", ");
    let entries: Vec<_> = others
        .into_iter()
        .filter(|&action| !names(action).is_empty())
        .map(|action| entry(names(action), action.description(), [14, 39]))
        .collect();
    let rows = entries.len().div_ceil(if width >= 72 { 2 } else { 1 });
    lines.extend(
        (0..rows)
            .map(|row| Line::from_iter(entries.iter().skip(row).step_by(rows).flatten().cloned())),
    );
    lines
}

/// The lines, and the area that shows them.
fn page(app: &App) -> (Vec<Line<'static>>, Rect) {
    let lines = lines(
        &app.preferences.theme,
        &app.settings().keys,
        list::inside(app.area, WIDTH, 1).width.into(),
    );
    let inside = list::inside_tall(app.area, WIDTH, lines.len());
    (lines, inside)
}

impl App {
    pub fn help_action(&mut self, action: Action) {
        let (lines, inside) = page(self);
        let (Screen::Help(first), last) =
            (&mut self.screen, lines.len().saturating_sub(inside.height.into()))
        else {
            return;
        };
        match action {
            Action::Open if *first >= last => self.close(),
            Action::Open => *first = (*first + usize::from(inside.height.max(1))).min(last),
            _ => {
                *first = first
                    .saturating_add_signed(action.motion().map_or(0, |(rows, _)| rows))
                    .min(last)
            }
        }
    }
}

pub fn draw(canvas: &mut Canvas, app: &App, first: usize) {
    let (lines, inside) = page(app);
    let last = lines.len().saturating_sub(inside.height.into());
    let more = (first < last).then_some((Action::Open, "bar-more"));
    let buttons: Vec<_> =
        more.into_iter().chain([(Action::Menu, "bar-back"), (Action::Quit, "bar-quit")]).collect();
    list::frame(canvas, app, inside, &Action::Help.description(), None, &buttons);
    lines
        .into_iter()
        .skip(first.min(last))
        .enumerate()
        .for_each(|(row, line)| canvas.line(inside, row, line));
}
