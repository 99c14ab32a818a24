//! A box in the middle of the screen, and a list to choose from in it.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::footer::{self, Button, Message};
use crate::settings::Action;
use crate::settings::theme::Role;
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Target};

const MESSAGE_ROWS: u16 = 2;

/// Where the inside of a box of this size goes; it shrinks to fit.
pub fn inside(screen: Rect, width: u16, height: usize) -> Rect {
    let above_message = Rect {
        height: screen.height - if screen.height > 16 { MESSAGE_ROWS } else { 0 },
        ..screen
    };
    inside_tall(above_message, width, height)
}

/// The same for a box that has no message below it, only the key bar.
pub fn inside_tall(screen: Rect, width: u16, height: usize) -> Rect {
    let room = screen.height - u16::from(screen.height > 4);
    let (width, height) = ((width + 4).min(screen.width), (height + 2).min(room.into()) as u16);
    Rect::new((screen.width - width) / 2, (room - height) / 2, width, height)
        .inner(Margin::new(2, 1))
}

/// Draws the border around `inside`, and the footer below it.
pub fn frame(
    canvas: &mut Canvas,
    app: &App,
    inside: Rect,
    title: &str,
    message: Option<Message>,
    buttons: &[Button],
) {
    let (screen, outer) = (app.area, inside.outer(Margin::new(2, 1)));
    canvas.border(outer, title);
    let below =
        Rect { y: outer.bottom(), height: screen.height.saturating_sub(outer.bottom()), ..screen };
    let bar = Rect { y: screen.height.saturating_sub(1), height: below.height.min(1), ..screen };
    let message = message.filter(|_| app.notice.is_none() && below.height > 1);
    footer::draw(canvas, app, [below, bar], None, message.into_iter().collect(), buttons);
}

#[derive(Default)]
pub struct Row {
    pub label: String,
    pub value: String,
    /// Whether left and right change the value.
    pub has_arrows: bool,
    /// What a click does after selecting it.
    pub on_click: Option<Action>,
}

/// Draws the page of `len` rows that holds the selected one. Paging keeps rows still under a
/// pointer that selects by hovering.
pub fn rows(
    canvas: &mut Canvas,
    area: Rect,
    len: usize,
    selected: usize,
    row: impl Fn(usize) -> Row,
) {
    let page = usize::from(area.height).max(1);
    for (index, place) in (selected / page * page..len).zip(area.rows()) {
        let Row { label, value, has_arrows, on_click } = row(index);
        let role = |usual| if index == selected { Role::Selected } else { usual };
        let band = place.outer(Margin::new(1, 0));
        canvas.buffer.set_style(band, canvas.theme.style(role(Role::Screen)));
        canvas.line(place, 0, canvas.span(role(Role::Screen), label));
        canvas.targets.push((band, Target::Row(index, on_click)));
        let x = place
            .right()
            .saturating_sub(value.width() as u16 + if has_arrows { 4 } else { 0 })
            .max(place.x);
        let parts = [("‹ ", Some(Action::Left)), (&value, on_click), (" ›", Some(Action::Right))];
        parts.into_iter().enumerate().filter(|&(part, _)| has_arrows || part == 1).fold(
            x,
            |x, (part, (text, action))| {
                let usual = if has_arrows && part == 1 { Role::Accent } else { Role::Muted };
                canvas.button(
                    place,
                    x,
                    canvas.span(role(usual), text).into(),
                    Target::Row(index, action),
                )
            },
        );
    }
    if len > page {
        let below = Rect { y: area.bottom(), height: 1, ..area };
        let pages = format!(" {}/{} ", selected / page + 1, len.div_ceil(page));
        let next = Target::Row(
            if selected / page == (len - 1) / page { 0 } else { (selected / page + 1) * page },
            None,
        );
        canvas.button(
            below,
            below.right().saturating_sub(pages.len() as u16),
            Line::from(canvas.span(Role::Accent, pages)),
            next,
        );
    }
}
