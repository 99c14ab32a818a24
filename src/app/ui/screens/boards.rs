//! The one place to choose a board: its size, the daily, and how it is dealt.

use minesweeper::Level;
use strum::IntoEnumIterator;

use crate::history::History;
use crate::session::{BoardKind, DailyRecord, Preset};
use crate::settings::{Action, Section, Setting};
use crate::text::{describe, names, t};
use crate::ui::framework::{Canvas, Context, Effect, Input, Response, Route, Screen, Task};
use crate::ui::screens::shared::preview;
use crate::ui::widgets::{Item, Message, Picker, Row, Selection, list, setting_row};

const WIDTH: u16 = 42;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Level(Preset),
    Custom,
    Daily,
    Option(Setting),
}

pub struct BoardsScreen {
    choices: Vec<Choice>,
    selection: Selection,
    daily_level: Preset,
    daily_record: Task<DailyRecord>,
}

impl BoardsScreen {
    pub fn new(cx: &mut Context) -> Self {
        let level = Preset::of(cx.player.kind_in_play().rules);
        let present = level.map_or(Choice::Custom, Choice::Level);
        let mut choices = Vec::from(Preset::ALL.map(Choice::Level));
        choices.push(Choice::Custom);
        choices.extend(cx.player.has_history().then_some(Choice::Daily));
        let options = Setting::iter().filter(|setting| setting.section() == Section::Board);
        choices.extend(options.map(Choice::Option));
        let index = choices.iter().position(|&choice| choice == present).unwrap_or(0);
        Self {
            choices,
            selection: Selection { index },
            daily_level: cx.player.daily_level(),
            daily_record: cx.ask_history(History::daily_record),
        }
    }

    fn chosen(&self) -> Choice {
        self.choices[self.selection.index]
    }

    fn choose(&mut self, cx: &mut Context) {
        match self.chosen() {
            Choice::Level(level) => {
                cx.ask(Effect::NewBoard(level.rules(), cx.settings.preference().for_level(level)));
            }
            Choice::Custom => cx.open(Route::Custom(cx.player.kind_in_play().rules)),
            Choice::Daily => cx.ask(Effect::PlayDaily(self.daily_level)),
            Choice::Option(_) => self.adjust(1, cx),
        }
    }

    fn adjust(&mut self, by: isize, cx: &mut Context) {
        match self.chosen() {
            Choice::Daily => self.daily_level = list::next(self.daily_level, by, &Preset::DAILY),
            Choice::Option(setting) => setting_row::adjust(setting, by, &[], cx),
            Choice::Level(_) | Choice::Custom => {}
        }
    }

    fn daily_record(&self) -> DailyRecord {
        self.daily_record.get().cloned().unwrap_or_default()
    }

    fn rows(&self, canvas: &Canvas) -> Vec<Row> {
        let shape = canvas.settings.shape.unwrap_or_default();
        // An option that has the focus shows its own value, since that is what a key changes.
        let is_evil = canvas.player.kind_in_play().is_evil_level()
            && !matches!(self.chosen(), Choice::Option(Setting::NoGuess | Setting::Logic));
        let mut rows = Vec::new();
        for (index, &choice) in self.choices.iter().enumerate() {
            let item = match choice {
                Choice::Level(level) => {
                    let rules = level.rules_on(shape);
                    let size =
                        t!("menu-level", size = rules.size().to_string(), mines = rules.mines());
                    Item::new(index, describe::level(level), size)
                }
                Choice::Custom => Item::new(index, t!("menu-custom"), String::new()),
                Choice::Daily => {
                    let time_ms = self
                        .daily_record()
                        .time_ms(BoardKind::daily(self.daily_level, shape), canvas.now.today);
                    let label =
                        if time_ms.is_some() { t!("menu-daily-solved") } else { t!("menu-daily") };
                    Item::new(index, label, describe::level(self.daily_level)).with_arrows()
                }
                Choice::Option(setting) => {
                    if !matches!(self.choices[index - 1], Choice::Option(_)) {
                        list::push_heading(&mut rows, t!("boards-options"));
                    }
                    let mut item = setting_row::item(index, setting, canvas.settings);
                    // The Evil level brings its logic with it, whatever the settings say.
                    match setting {
                        Setting::NoGuess if is_evil => {
                            item.value = t!("choice-by-evil", choice = names::choice("true"))
                        }
                        Setting::Logic if is_evil => {
                            item.value = t!("choice-by-evil", choice = names::choice("evil"))
                        }
                        _ => {}
                    }
                    rows.push(Row::Item(item));
                    continue;
                }
            };
            rows.push(Row::Item(item));
        }
        rows
    }
}

impl Screen for BoardsScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        match list::adjustment(action) {
            Some(by) => self.adjust(by, cx),
            None if action == Action::Open => self.choose(cx),
            None => return self.selection.act(action, self.choices.len()),
        }
        Response::Used
    }

    fn update(&mut self, _: &mut Context) {
        self.daily_record.poll();
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Response {
        self.selection.input(input)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let rows = self.rows(canvas);
        let shape = canvas.settings.shape.unwrap_or_default();
        let about = match self.chosen() {
            Choice::Daily => {
                let kind = BoardKind::daily(self.daily_level, shape);
                describe::daily(&self.daily_record(), kind, canvas.now.today)
            }
            Choice::Level(Preset::Beginner) => t!("menu-about-beginner"),
            Choice::Level(Preset::Beginner8x8) => t!("menu-about-beginner-8x8"),
            Choice::Level(Preset::Intermediate) => t!("menu-about-intermediate"),
            Choice::Level(Preset::Expert) => t!("menu-about-expert"),
            Choice::Level(Preset::Evil) => t!("menu-about-evil"),
            Choice::Custom => t!("menu-about-custom"),
            Choice::Option(Setting::Shape) => names::touching(shape),
            Choice::Option(setting) => names::about_setting(setting),
        };
        let is_option = matches!(self.chosen(), Choice::Option(_));
        let verb = if is_option { t!("bar-change") } else { t!("bar-play") };
        let about = Message::ordinary(about);
        let picker = Picker::new(names::action(Action::Boards), WIDTH, rows, self.selection);
        let Some(area) = picker.draw(canvas, about, verb) else { return };
        match self.chosen() {
            Choice::Level(level) => preview::draw_sample(canvas, area, level.rules_on(shape)),
            Choice::Daily => {
                preview::draw_covered(canvas, area, self.daily_level.rules_on(shape).size())
            }
            Choice::Custom | Choice::Option(_) => {
                preview::draw_sample(canvas, area, Level::Beginner.rules_on(shape))
            }
        }
    }
}
