//! The settings screen. A change takes effect and is saved at once.

use strum::IntoEnumIterator;

use super::Screen;
use crate::play::{Round, Setup};
use crate::settings::theme::Role;
use crate::settings::words::{printable, t};
use crate::settings::{Action, Setting};
use crate::tui::app::App;
use crate::tui::canvas::Canvas;
use crate::tui::events::Report;
use crate::tui::table::Table;
use crate::tui::widgets::footer::Message;
use crate::tui::widgets::list::{self, Row};

pub struct Chooser {
    selected: usize,
    own_themes: Vec<String>,
}

fn setting(row: usize) -> Setting {
    Setting::iter().nth(row).unwrap_or(Setting::Theme)
}

impl Chooser {
    pub fn selection(&mut self) -> (&mut usize, usize) {
        (&mut self.selected, Setting::iter().len())
    }

    pub fn draw(&self, canvas: &mut Canvas, app: &App) {
        let row = |index| {
            let (setting, choice) = (setting(index), app.settings().get(setting(index)));
            let is_own =
                setting == Setting::Theme && self.own_themes.iter().any(|own| own == choice);
            let value = if is_own { printable(choice) } else { t!(&format!("choice-{choice}")) };
            Row {
                label: t!(&format!("setting-{}", setting.name())),
                value,
                has_arrows: true,
                on_click: Some(Action::Open),
            }
        };
        let about =
            Message::all(Role::Muted, t!(&format!("about-{}", setting(self.selected).name())));
        let (len, buttons) = (
            Setting::iter().len(),
            [(Action::Open, "bar-change"), (Action::Menu, "bar-back"), (Action::Quit, "bar-quit")],
        );
        let inside = list::inside(app.area, 48, len);
        list::frame(canvas, app, inside, &Action::Settings.description(), Some(about), &buttons);
        list::rows(canvas, inside, len, self.selected, row);
    }
}

impl App {
    pub fn open_settings(&mut self) {
        self.open(Screen::Settings(Chooser {
            selected: 0,
            own_themes: self.preferences.config.theme_names(),
        }));
    }

    pub fn adjust_setting(&mut self, row: usize, by: isize) {
        let Screen::Settings(chooser) = &self.screen else { return };
        let (setting, choices) = (setting(row), setting(row).choices(&chooser.own_themes));
        let now =
            choices.iter().position(|&choice| choice == self.settings().get(setting)).unwrap_or(0);
        let choice =
            choices[(now + choices.len()).wrapping_add_signed(by) % choices.len()].to_owned();
        self.change_setting(setting, &choice);
    }

    pub fn change_setting(&mut self, setting: Setting, choice: &str) {
        self.preferences.settings.set(setting, choice);
        if matches!(setting, Setting::Theme | Setting::Language)
            && let Some(problem) = self.preferences.reload().first()
        {
            self.tell(problem.to_string());
        }
        let (config, choice) = (self.preferences.config.clone(), choice.to_owned());
        self.workers
            .on_disk(move |_| Ok(config.save(setting, &choice).err().map(Report::ConfigUnsaved)));
        let round = &self.table.round;
        if matches!(setting, Setting::FirstClick | Setting::NoGuess) && round.setup.layout.is_none()
        {
            let board = self.board_for(round.setup.board.rules);
            if round.game.layout().is_none() {
                self.table = Table::new(Round::new(Setup { board, ..round.setup.clone() }));
            } else {
                self.tell(t!("from-next-game"));
            }
        }
        self.show_cursor();
    }
}
