//! The form for a custom board.

use crossterm::event::KeyCode;
use minesweeper::{Error, Rules, Size};

use super::Screen;
use crate::play::{Round, Setup, describe};
use crate::settings::Action;
use crate::settings::theme::Role;
use crate::settings::words::t;
use crate::store::Board;
use crate::tui::app::App;
use crate::tui::canvas::Canvas;
use crate::tui::widgets::footer::Message;
use crate::tui::widgets::list::{self, Row};

const LABELS: [&str; 4] = ["custom-width", "custom-height", "custom-mines", "custom-start"];
const MOST: usize = 99_999_999;

pub struct Form {
    /// Width, height and mines.
    values: [usize; 3],
    selected: usize,
    /// Whether the next digit replaces the value.
    pub is_fresh: bool,
}

impl Form {
    pub fn new(rules: Rules) -> Self {
        Self {
            values: [rules.size().width(), rules.size().height(), rules.mines()],
            selected: 0,
            is_fresh: true,
        }
    }

    pub fn selection(&mut self) -> (&mut usize, usize) {
        (&mut self.selected, LABELS.len())
    }

    /// Takes a digit or Backspace, and tells whether the key was one.
    pub fn type_key(&mut self, key: KeyCode) -> bool {
        let Some(value) = self.values.get_mut(self.selected) else { return false };
        *value = match (key, key.as_char().and_then(|c| c.to_digit(10))) {
            (_, Some(digit)) if self.is_fresh => digit as usize,
            (_, Some(digit)) => (*value * 10 + digit as usize).min(MOST),
            (KeyCode::Backspace, _) => *value / 10,
            _ => return false,
        };
        self.is_fresh = false;
        true
    }

    fn rules(&self, no_guess: bool) -> Result<Rules, Error> {
        let rules = Rules::new(Size::new(self.values[0], self.values[1])?, self.values[2])?;
        Ok(Board::new(rules, no_guess)?.rules)
    }

    pub fn draw(&self, canvas: &mut Canvas, app: &App) {
        let message = match self.rules(app.settings().no_guess == Some(true)) {
            Ok(rules) => Message::all(
                Role::Muted,
                t!(
                    "custom-help",
                    density = describe::percent(rules.mines() as f64 / rules.size().area() as f64)
                ),
            ),
            Err(error) => Message::all(Role::Bad, describe::error(&error)),
        };
        let inside = list::inside(app.area, 32, LABELS.len());
        list::frame(
            canvas,
            app,
            inside,
            &t!("menu-custom"),
            Some(message),
            &[(Action::Open, "bar-play"), (Action::Menu, "bar-back")],
        );
        list::rows(canvas, inside, LABELS.len(), self.selected, |index| {
            match self.values.get(index) {
                Some(value) => Row {
                    label: t!(LABELS[index]),
                    value: format!("{value:>4}"),
                    has_arrows: true,
                    on_click: None,
                },
                None => {
                    Row { label: t!(LABELS[index]), on_click: Some(Action::Open), ..Row::default() }
                }
            }
        });
    }
}

impl App {
    pub fn adjust_custom(&mut self, by: isize) {
        let Screen::Custom(form) = &mut self.screen else { return };
        let [width, height, _] = form.values;
        let limits = [
            (1, Size::MAX_SIDE),
            (1, Size::MAX_SIDE),
            (0, width.saturating_mul(height).saturating_sub(1)),
        ];
        if let Some((value, (least, most))) = form.values.iter_mut().zip(limits).nth(form.selected)
        {
            *value = value.saturating_add_signed(by).clamp(least, most);
        }
    }

    pub fn start_custom(&mut self) {
        let Screen::Custom(form) = &self.screen else { return };
        match form.rules(self.settings().no_guess == Some(true)) {
            Ok(rules) => self.begin(Round::new(Setup::fresh(self.board_for(rules), None))),
            Err(error) => self.tell(describe::error(&error)),
        }
    }
}
