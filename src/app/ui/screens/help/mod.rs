//! The help: one page about the screen under it, and a key further the full reference.

mod page;
mod reference;
mod sheet;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use self::sheet::Sheet;
use crate::settings::Action;
use crate::text::t;
use crate::ui::framework::{
    Canvas, Commands, Context, Effect, HelpTopic, Response, Route, Screen, Visibility,
};
use crate::ui::widgets::{Dialog, list};

const COLUMN_WIDTH: u16 = 74;
const COLUMN_GAP: u16 = 6;

pub struct HelpScreen {
    /// The reference has none.
    topic: Option<HelpTopic>,
    /// All of the text, wrapped for one column.
    lines: Vec<Line<'static>>,
    wrapped_for: Rect,
    first_line: usize,
}

impl HelpScreen {
    pub fn about(topic: HelpTopic) -> Self {
        Self { topic: Some(topic), ..Self::reference() }
    }

    pub fn reference() -> Self {
        Self { topic: None, lines: Vec::new(), wrapped_for: Rect::ZERO, first_line: 0 }
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        if self.first_line < self.last_page() {
            commands.add(Action::Open, t!("bar-more"), |screen, _| {
                screen.first_line += screen.page_lines().max(1);
            });
        }
        commands.add_unlisted(Action::Open, |_, cx| cx.ask(Effect::Close));
        commands.advertise(Action::Menu, t!("bar-back"));
        if self.topic.is_some() {
            commands.add(Action::Help, t!("bar-reference"), |_, cx| {
                cx.ask(Effect::Close);
                cx.open(Route::Reference);
            });
        } else {
            commands.add_unlisted(Action::Help, |_, cx| cx.ask(Effect::Close));
        }
        commands.advertise(Action::Quit, t!("bar-quit"));
        commands
    }

    fn column_count(&self) -> u16 {
        let most = (self.wrapped_for.width / (COLUMN_WIDTH + COLUMN_GAP)).max(1);
        if self.topic.is_some() { 1 } else { most }
    }

    fn dialog(&self) -> Dialog {
        let width = self.column_count() * (COLUMN_WIDTH + COLUMN_GAP) - COLUMN_GAP;
        let rows = self.lines.len().div_ceil(self.column_count().into());
        Dialog::tall(self.wrapped_for, width, rows.max(1))
    }

    fn page_lines(&self) -> usize {
        usize::from(self.dialog().inside.height) * usize::from(self.column_count())
    }

    /// The first line of the last page.
    fn last_page(&self) -> usize {
        self.lines.len().saturating_sub(self.page_lines())
    }
}

impl Screen for HelpScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        let Some(motion) = action.motion() else { return self.commands().run(action, self, cx) };
        self.first_line = self.first_line.saturating_add_signed(motion.rows);
        Response::Used
    }

    fn update(&mut self, cx: &mut Context) {
        if self.wrapped_for != cx.area {
            self.wrapped_for = cx.area;
            let mut sheet = Sheet::new(cx.theme, self.dialog().inside.width.min(COLUMN_WIDTH));
            match self.topic {
                Some(topic) => page::write(&mut sheet, topic, cx),
                None => reference::write(&mut sheet, cx),
            }
            self.lines = sheet.lines;
        }
        self.first_line = self.first_line.min(self.last_page());
    }

    /// The language or the theme may be another when the help shows again.
    fn visibility(&mut self, _: Visibility, _: &mut Context) {
        self.wrapped_for = Rect::ZERO;
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = self.dialog();
        let title = self.topic.map_or_else(|| t!("help-reference-title"), page::title);
        dialog.draw(canvas, &title, None, self.commands().buttons());
        let count = usize::from(self.column_count());
        let layout = Layout::horizontal(vec![Constraint::Fill(1); count]).spacing(COLUMN_GAP);
        let rows = dialog.inside.layout_vec(&layout).into_iter().flat_map(Rect::rows);
        for (row, line) in rows.zip(&self.lines[self.first_line..]) {
            canvas.line(row, 0, line.clone());
        }
        let whole = self.lines.len().div_ceil(count);
        list::draw_page_bar(canvas, dialog.inside, self.first_line.div_ceil(count), whole);
    }
}
