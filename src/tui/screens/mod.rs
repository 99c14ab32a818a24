//! The screens. Each file holds one's state, what its actions do, and its drawing.

mod custom;
mod help;
mod history;
pub mod menu;
mod play;
mod review;
mod settings;
mod statistics;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use super::app::App;
use super::canvas::{Canvas, Target};
use crate::settings::theme::Role;

pub enum Screen {
    Play,
    /// With its selected row.
    Menu(usize),
    /// With its first line in view.
    Help(usize),
    Custom(custom::Form),
    Settings(settings::Chooser),
    Statistics(statistics::Statistics),
    History(history::History),
    Review(Box<review::Review>),
}

/// Paints an empty buffer, unless it has been already.
pub fn paint_background(app: &App, buffer: &mut Buffer) {
    let mut blank = Cell::EMPTY;
    blank.set_style(app.preferences.theme.style(Role::Screen));
    if buffer.content.first() != Some(&blank) {
        buffer.content.fill(blank);
    }
}

/// Draws the screen on an empty buffer, and returns what can be clicked on it.
pub fn draw(app: &App, buffer: &mut Buffer) -> Vec<(Rect, Target)> {
    let theme = &app.preferences.theme;
    paint_background(app, buffer);
    let canvas = &mut Canvas { buffer, theme, targets: Vec::new() };
    match &app.screen {
        Screen::Play => play::draw(canvas, app),
        Screen::Menu(selected) => menu::draw(canvas, app, *selected),
        Screen::Help(first) => help::draw(canvas, app, *first),
        Screen::Custom(form) => form.draw(canvas, app),
        Screen::Settings(chooser) => chooser.draw(canvas, app),
        Screen::Statistics(statistics) => statistics.draw(canvas, app),
        Screen::History(history) => history.draw(canvas, app),
        Screen::Review(review) => review.draw(canvas, app),
    }
    if theme.is_ascii {
        canvas.reduce_to_ascii();
    }
    std::mem::take(&mut canvas.targets)
}
