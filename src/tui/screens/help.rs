//! The help: the rules first, then the mouse, then the player's own keys.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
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
        Some(match names.concat().as_str() {
            _ if names
                == ["left", "down", "up", "right"].map(|arrow| format!("{prefix}{arrow}")) =>
            {
                format!("{prefix}{}", t!("help-arrows"))
            }
            "aswd" => "wasd".into(),
            "homepagedownpageupend" => "home, end, pageup, pagedown".into(),
            letters if letters.len() == names.len() => letters.into(),
            _ => names.join(", "),
        })
    };
    (0..).map_while(set).collect::<Vec<_>>().join(", ")
}

fn key_table(theme: &Theme, keys: &Keys, width: usize) -> Vec<Line<'static>> {
    let padded = |text: String, width: usize| {
        text.clone() + &" ".repeat(width.saturating_sub(text.width()).max(1))
    };
    let entry = |meaning, names| {
        [
            Span::from(padded(meaning, 22)),
            Span::styled(padded(names, 16), theme.style(Role::Accent)),
        ]
    };
    let (motions, others): (Vec<_>, Vec<_>) =
        Action::iter().partition(|action| action.motion().is_some());
    let motions = motions.chunks(4).zip(["help-move", "help-stride", "help-edge"]);
    let motions =
        motions.map(|(four, meaning)| Line::from_iter(entry(t!(meaning), motion_keys(keys, four))));
    let names = |action| keys.of(action).map(|key| key.to_string()).collect::<Vec<_>>().join(", ");
    let bound = others.into_iter().filter(|&action| keys.of(action).next().is_some());
    let entries: Vec<_> = bound.map(|action| entry(action.description(), names(action))).collect();
    motions
        .chain(entries.chunks(if width >= 72 { 2 } else { 1 }).map(|row| Line::from(row.concat())))
        .collect()
}

fn lines(app: &App, width: usize) -> Vec<Line<'static>> {
    let (theme, keys) = (&app.preferences.theme, &app.settings().keys);
    let prose = |text: String| {
        textwrap::wrap(&text, width.max(2))
            .into_iter()
            .map(|line| Line::from(line.into_owned()))
            .collect::<Vec<_>>()
    };
    let [open, flag, hint, odds, retry] =
        [Action::Open, Action::Flag, Action::Hint, Action::Odds, Action::Retry]
            .map(|action| keys.name(action));
    let (next, previous) = (keys.name(Action::Next), keys.name(Action::Previous));
    let mut sections = [
        (t!("help-rules-title"), prose(t!("help-rules", open = &open, flag = flag, hint = hint))),
        (t!("help-mouse-title"), prose(t!("help-mouse"))),
        (t!("help-keys-title"), key_table(theme, keys, width)),
        (
            t!("help-review-title"),
            prose(t!(
                "help-review",
                open = open,
                next = next,
                previous = previous,
                odds = odds,
                retry = retry
            )),
        ),
    ];
    if let Some(Screen::Review(_)) = app.below.last() {
        sections.rotate_right(1);
    }
    sections
        .map(|(title, body)| [vec![Line::styled(title, theme.style(Role::Good))], body].concat())
        .join(&Line::default())
}

/// The lines, and the area that shows them.
fn page(app: &App) -> (Vec<Line<'static>>, Rect) {
    let lines = lines(app, list::inside(app.area, WIDTH, 1).width.into());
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
