//! The one place to choose a board: its size, the daily, and how it is dealt.

use minesweeper::Error;

use crate::history::{History, HistoryError};
use crate::session::{BoardKind, DailyRecord, GameRequest, Preset, Round, Setup};
use crate::settings::{Action, Setting};
use crate::text::{describe, errors, names, t};
use crate::ui::framework::{
    Canvas, Commands, Context, Effect, Input, Reading, Route, Screen, Task,
};
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::footer::Message;
use crate::ui::widgets::list::{self, Item, Row, Selection};
use crate::ui::widgets::setting_row;

const WIDTH: u16 = 46;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Level(Preset),
    Custom,
    Daily,
    Option(Setting),
}

const CHOICES: [Choice; 11] = [
    Choice::Level(Preset::Beginner),
    Choice::Level(Preset::Beginner8x8),
    Choice::Level(Preset::Intermediate),
    Choice::Level(Preset::Expert),
    Choice::Level(Preset::Evil),
    Choice::Custom,
    Choice::Daily,
    Choice::Option(Setting::NoGuess),
    Choice::Option(Setting::Logic),
    Choice::Option(Setting::Guesses),
    Choice::Option(Setting::FirstClick),
];

pub struct BoardsScreen {
    selection: Selection,
    daily_level: Preset,
    daily_record: Reading<DailyRecord>,
    dealt_daily: Task<Result<Setup, Error>>,
    /// The round of the daily, once the history has been asked for it.
    daily_round: Reading<(Round, Option<HistoryError>)>,
}

impl BoardsScreen {
    pub fn new(cx: &mut Context) -> Self {
        let level = Preset::of(cx.session.round().setup().kind.rules);
        let present = level.map_or(Choice::Custom, Choice::Level);
        let index = CHOICES.iter().position(|&choice| choice == present).unwrap_or(0);
        Self {
            selection: Selection { index },
            daily_level: level
                .filter(|level| Preset::DAILY.contains(level))
                .unwrap_or(Preset::Intermediate),
            daily_record: cx.ask_history(History::daily_record),
            dealt_daily: Task::default(),
            daily_round: Reading::default(),
        }
    }

    fn commands(&self) -> Commands<Self> {
        let is_option = matches!(CHOICES[self.selection.index], Choice::Option(_));
        let verb = if is_option { t!("bar-change") } else { t!("bar-play") };
        let mut commands = Commands::new();
        commands.add(Action::Open, verb, Self::choose);
        commands.with_ways_out()
    }

    fn choose(&mut self, cx: &mut Context) {
        match CHOICES[self.selection.index] {
            Choice::Level(level) => {
                cx.session.choose_level(level, cx.settings.preference(), cx.now);
                cx.ask(Effect::BackToGame(None));
            }
            Choice::Custom => cx.open(Route::Custom(cx.session.round().setup().kind.rules)),
            Choice::Daily => self.open_daily(cx),
            Choice::Option(_) => self.adjust(1, cx),
        }
    }

    fn adjust(&mut self, by: isize, cx: &mut Context) {
        match CHOICES[self.selection.index] {
            Choice::Daily => self.daily_level = list::next(self.daily_level, by, &Preset::DAILY),
            Choice::Option(setting) => setting_row::adjust(setting, by, &[], cx),
            Choice::Level(_) | Choice::Custom => {}
        }
    }

    /// Goes on with today's board, or begins it.
    fn open_daily(&mut self, cx: &mut Context) {
        let level = self.daily_level;
        let today = cx.now.today;
        let round = cx.session.round();
        let is_in_play = round.setup().origin().daily_date() == Some(today)
            && round.setup().kind == BoardKind::daily(level);
        if is_in_play && !round.game().state().is_over() {
            cx.ask(Effect::BackToGame(None));
        } else {
            self.dealt_daily = cx.compute(move |_| Setup::daily(level, today, today));
        }
    }

    fn daily_record(&self) -> DailyRecord {
        self.daily_record.ok().cloned().unwrap_or_default()
    }

    fn rows(&self, canvas: &Canvas) -> Vec<Row> {
        let mut rows = Vec::new();
        for (index, &choice) in CHOICES.iter().enumerate() {
            let item = match choice {
                Choice::Level(level) => {
                    let rules = level.rules();
                    let size =
                        t!("menu-level", size = rules.size().to_string(), mines = rules.mines());
                    Item::new(index, describe::level(level), size)
                }
                Choice::Custom => Item::new(index, t!("menu-custom"), String::new()),
                Choice::Daily => {
                    let time_ms = self
                        .daily_record()
                        .time_ms(BoardKind::daily(self.daily_level), canvas.now.today);
                    let label =
                        if time_ms.is_some() { t!("menu-daily-solved") } else { t!("menu-daily") };
                    Item::new(index, label, describe::level(self.daily_level)).with_arrows()
                }
                Choice::Option(setting) => {
                    if CHOICES[index - 1] == Choice::Daily {
                        list::push_heading(&mut rows, t!("boards-options"));
                    }
                    rows.push(setting_row::row(index, setting, canvas.settings));
                    continue;
                }
            };
            rows.push(Row::Item(item));
        }
        rows
    }
}

impl Screen for BoardsScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Input {
        if let Some(by) = list::adjustment(action) {
            self.adjust(by, cx);
            return Input::Used;
        }
        self.commands().run(action, self, cx).or_else(|| self.selection.act(action, CHOICES.len()))
    }

    fn update(&mut self, cx: &mut Context) {
        self.daily_record.poll();
        match self.dealt_daily.take() {
            Some(Ok(setup)) => {
                let key = cx.session.new_key();
                self.daily_round = cx.ask_history(move |history| {
                    Ok(match history.recall(&GameRequest::Exactly(setup.clone()), key) {
                        Ok(recalled) => (recalled.into_round(), None),
                        // Trouble with the history must not keep the player from the board.
                        Err(error) => (Round::new(setup, key), Some(error)),
                    })
                });
            }
            Some(Err(error)) => cx.warn(errors::engine(&error)),
            None => {}
        }
        if let Some(Ok((round, trouble))) = self.daily_round.take() {
            if let Some(error) = trouble {
                cx.warn(errors::not_read(&error));
            }
            cx.session.begin(round, cx.now);
            cx.ask(Effect::BackToGame(None));
        }
    }

    fn select(&mut self, index: usize) -> Input {
        self.selection.select(index)
    }

    fn is_busy(&self) -> bool {
        self.dealt_daily.is_pending() || self.daily_round.is_pending()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let rows = self.rows(canvas);
        let about = match CHOICES[self.selection.index] {
            Choice::Daily => {
                let kind = BoardKind::daily(self.daily_level);
                Some(describe::daily(&self.daily_record(), kind, canvas.now.today))
            }
            Choice::Level(Preset::Evil) => Some(t!("menu-about-evil")),
            Choice::Option(setting) => Some(names::about_setting(setting)),
            Choice::Level(_) | Choice::Custom => None,
        };
        let dialog = Dialog::new(canvas.area(), WIDTH, rows.len());
        dialog.draw(
            canvas,
            &names::action(Action::Boards),
            about.map(Message::muted),
            self.commands().buttons(),
        );
        list::draw(canvas, dialog.inside, &rows, self.selection);
    }
}
