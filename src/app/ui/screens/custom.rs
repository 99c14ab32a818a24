//! The form for a custom board.

use crossterm::event::KeyCode;
use minesweeper::{Rules, Size};

use super::shared::preview;
use crate::settings::{Action, Role, Settings};
use crate::text::{errors, numbers, t};
use crate::ui::framework::{Canvas, Context, Effect, Input, PlayerView, Response, Screen};
use crate::ui::widgets::{Item, Message, Picker, Row, Selection, list};

const WIDTH: u16 = 32;
/// The three fields, and the row that starts the game.
const ROWS: usize = 4;
const MOST_TYPED: usize = 99_999_999;

pub struct CustomScreen {
    /// Width, height and mines.
    fields: [usize; 3],
    selection: Selection,
    /// The field that digits have been typed into, so that the next is added to them.
    typing_in: Option<usize>,
}

impl CustomScreen {
    pub fn new(rules: Rules) -> Self {
        let fields = [rules.size().width(), rules.size().height(), rules.mines()];
        Self { fields, selection: Selection::default(), typing_in: None }
    }

    /// The rules that the fields spell, or what is wrong with them.
    fn rules(&self, settings: &Settings, player: PlayerView) -> Result<Rules, String> {
        let [width, height, mines] = self.fields;
        let shape = settings.shape.unwrap_or_default();
        let rules =
            Size::new(width, height).and_then(|size| Rules::new(size.with_shape(shape)?, mines));
        let rules = rules.map_err(|error| errors::engine(&error))?;
        player.check_size(rules.size())?;
        settings.preference().check(rules).map_err(errors::too_large)?;
        Ok(rules)
    }

    fn play(&mut self, cx: &mut Context) {
        match self.rules(cx.settings, cx.player) {
            Ok(rules) => cx.ask(Effect::NewBoard(rules, cx.settings.preference())),
            Err(problem) => cx.tell(problem),
        }
    }

    fn adjust(&mut self, by: isize) {
        let [width, height, _] = self.fields;
        let most_mines = width.saturating_mul(height).saturating_sub(1);
        let limits = [1..=Size::MAX_SIDE, 1..=Size::MAX_SIDE, 0..=most_mines];
        if let Some((field, limit)) = self.fields.iter_mut().zip(limits).nth(self.selection.index) {
            *field = field.saturating_add_signed(by).clamp(*limit.start(), *limit.end());
        }
    }
}

impl Screen for CustomScreen {
    fn input(&mut self, input: Input, _: &mut Context) -> Response {
        let Input::Key(key) = input else { return self.selection.input(input) };
        let index = self.selection.index;
        let Some(field) = self.fields.get_mut(index) else { return Response::Unused };
        let typed_so_far = if self.typing_in == Some(index) { *field } else { 0 };
        *field = match key.code.as_char().and_then(|c| c.to_digit(10)) {
            Some(digit) => (typed_so_far * 10 + digit as usize).min(MOST_TYPED),
            None if key.code == KeyCode::Backspace => *field / 10,
            None => return Response::Unused,
        };
        self.typing_in = Some(index);
        Response::Used
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        self.typing_in = None;
        match list::adjustment(action) {
            Some(by) => self.adjust(by),
            None if action == Action::Open => self.play(cx),
            None => return self.selection.act(action, ROWS),
        }
        Response::Used
    }

    fn draw(&self, canvas: &mut Canvas) {
        let rules = self.rules(canvas.settings, canvas.player);
        let about = match &rules {
            Ok(rules) => {
                let density = numbers::percent(rules.mines() as f64 / rules.size().area() as f64);
                Message::ordinary(t!("custom-help", density))
            }
            Err(problem) => Message::new(Role::Bad, problem.clone()),
        };
        let labels = [t!("custom-width"), t!("custom-height"), t!("custom-mines")];
        let mut rows = Vec::new();
        for (index, label) in labels.into_iter().enumerate() {
            let item = Item::new(index, label, format!("{:>4}", self.fields[index])).with_arrows();
            rows.push(Row::Item(Item { on_click: None, ..item }));
        }
        rows.push(Row::Item(Item::new(rows.len(), t!("custom-start"), String::new())));
        let picker = Picker::new(t!("menu-custom"), WIDTH, rows, self.selection);
        if let Some((area, rules)) = picker.draw(canvas, about, t!("bar-play")).zip(rules.ok()) {
            preview::draw_covered(canvas, area, rules.size());
        }
    }
}
