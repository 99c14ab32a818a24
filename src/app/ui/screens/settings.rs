//! The settings screen. A change takes effect and is saved at once.

use minesweeper::Level;
use strum::IntoEnumIterator;

use crate::settings::{Action, Config, Section, Setting};
use crate::text::{names, t};
use crate::ui::framework::{Canvas, Context, Input, Response, Screen, Task};
use crate::ui::screens::shared::preview;
use crate::ui::widgets::{Message, Picker, Row, Selection, list, setting_row};

const WIDTH: u16 = 46;

/// The heading that a section has on this screen, if it is on it.
fn heading(section: Section) -> Option<String> {
    match section {
        Section::Look => Some(t!("settings-look")),
        Section::Play => Some(t!("settings-play")),
        Section::Mouse => Some(t!("settings-mouse")),
        Section::Board | Section::ConfigOnly => None,
    }
}

pub struct SettingsScreen {
    settings: Vec<Setting>,
    selection: Selection,
    own_themes: Task<Vec<String>>,
}

impl SettingsScreen {
    pub fn new(cx: &mut Context) -> Self {
        let own_themes = cx.with_config(Config::own_theme_names);
        let settings = Setting::iter().filter(|setting| heading(setting.section()).is_some());
        Self { settings: settings.collect(), selection: Selection::default(), own_themes }
    }

    fn adjust(&self, by: isize, cx: &mut Context) {
        let own_themes = self.own_themes.get().map_or(&[][..], Vec::as_slice);
        setting_row::adjust(self.settings[self.selection.index], by, own_themes, cx);
    }
}

impl Screen for SettingsScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        match list::adjustment(action) {
            Some(by) => self.adjust(by, cx),
            None if action == Action::Open => self.adjust(1, cx),
            None => return self.selection.act(action, self.settings.len()),
        }
        Response::Used
    }

    fn update(&mut self, _: &mut Context) {
        self.own_themes.poll();
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Response {
        self.selection.input(input)
    }

    fn is_busy(&self) -> bool {
        self.own_themes.is_pending()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut rows = Vec::new();
        for (index, &setting) in self.settings.iter().enumerate() {
            if index == 0 || self.settings[index - 1].section() != setting.section() {
                list::push_heading(&mut rows, heading(setting.section()).unwrap_or_default());
            }
            rows.push(Row::Item(setting_row::item(index, setting, canvas.settings)));
        }
        let about = Message::ordinary(names::about_setting(self.settings[self.selection.index]));
        let picker = Picker::new(names::action(Action::Settings), WIDTH, rows, self.selection);
        if let Some(area) = picker.draw(canvas, about, t!("bar-change")) {
            preview::draw_sample(canvas, area, Level::Beginner.rules());
        }
    }
}
