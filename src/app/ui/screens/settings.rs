//! The settings screen. A change takes effect and is saved at once.

use minesweeper::Level;

use crate::settings::{Action, Setting};
use crate::text::{names, t};
use crate::ui::framework::{Canvas, Commands, Context, Input, Screen, Task};
use crate::ui::screens::shared::preview;
use crate::ui::widgets::footer::Message;
use crate::ui::widgets::list::{self, Row, Selection};
use crate::ui::widgets::picker::Picker;
use crate::ui::widgets::setting_row;

const WIDTH: u16 = 46;

/// In the order shown. Those that decide the kind of board are on the screen of boards.
const SETTINGS: [Setting; 17] = [
    Setting::Theme,
    Setting::Language,
    Setting::CellSize,
    Setting::Animation,
    Setting::DimFinished,
    Setting::CountDown,
    Setting::LightNeighbours,
    Setting::HideClock,
    Setting::ShowClicks,
    Setting::ShowToday,
    Setting::QuestionMarks,
    Setting::WrapCursor,
    Setting::Autopilot,
    Setting::PauseOnFocusLoss,
    Setting::ChordOnLeftClick,
    Setting::FlagAroundOnRightClick,
    Setting::FollowPointer,
];

/// The heading of the group that a setting is the first of.
fn heading_above(setting: Setting) -> Option<String> {
    match setting {
        Setting::Theme => Some(t!("settings-look")),
        Setting::QuestionMarks => Some(t!("settings-play")),
        Setting::ChordOnLeftClick => Some(t!("settings-mouse")),
        _ => None,
    }
}

pub struct SettingsScreen {
    selection: Selection,
    own_themes: Task<Vec<String>>,
}

impl SettingsScreen {
    pub fn new(cx: &mut Context) -> Self {
        let config = cx.config.clone();
        let own_themes = cx.compute(move |_| config.own_theme_names());
        Self { selection: Selection::default(), own_themes }
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        commands.add(Action::Open, t!("bar-change"), |screen, cx| screen.adjust(1, cx));
        commands.with_ways_out()
    }

    fn adjust(&self, by: isize, cx: &mut Context) {
        let own_themes = self.own_themes.get().map_or(&[][..], Vec::as_slice);
        setting_row::adjust(SETTINGS[self.selection.index], by, own_themes, cx);
    }
}

impl Screen for SettingsScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Input {
        if let Some(by) = list::adjustment(action) {
            self.adjust(by, cx);
            return Input::Used;
        }
        self.commands().run(action, self, cx).or_else(|| self.selection.act(action, SETTINGS.len()))
    }

    fn update(&mut self, _: &mut Context) {
        self.own_themes.poll();
    }

    fn select(&mut self, index: usize) -> Input {
        self.selection.select(index)
    }

    fn is_busy(&self) -> bool {
        self.own_themes.is_pending()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut rows = Vec::new();
        for (index, &setting) in SETTINGS.iter().enumerate() {
            if let Some(heading) = heading_above(setting) {
                list::push_heading(&mut rows, heading);
            }
            rows.push(Row::Item(setting_row::item(index, setting, canvas.settings)));
        }
        let commands = self.commands();
        let picker = Picker {
            title: names::action(Action::Settings),
            columns: vec![rows],
            column_width: WIDTH,
            selection: self.selection,
            about: Message::ordinary(names::about_setting(SETTINGS[self.selection.index])),
            buttons: commands.buttons(),
        };
        if let Some(area) = picker.draw(canvas) {
            preview::draw_sample(canvas, area, Level::Beginner.rules());
        }
    }
}
