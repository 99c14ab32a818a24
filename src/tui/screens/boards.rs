//! The one place to choose a board: its size, the daily, and how it is dealt.

use minesweeper::Level;

use crate::session::{Origin, Setup, Wish, today};
use crate::settings::{Action, Setting};
use crate::store::Recalled;
use crate::text::{describe, errors, names, t};
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Reading};
use crate::tui::effect::{Effect, Route};
use crate::tui::screen::{Input, Screen};
use crate::tui::widgets::dialog::Dialog;
use crate::tui::widgets::footer::Message;
use crate::tui::widgets::list::{self, Item, Row, Selection};
use crate::tui::widgets::setting_row;

const WIDTH: u16 = 46;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Level(Level),
    Custom,
    Daily,
    Option(Setting),
}

const CHOICES: [Choice; 7] = [
    Choice::Level(Level::Beginner),
    Choice::Level(Level::Intermediate),
    Choice::Level(Level::Expert),
    Choice::Custom,
    Choice::Daily,
    Choice::Option(Setting::NoGuess),
    Choice::Option(Setting::FirstClick),
];

pub struct BoardsScreen {
    selection: Selection,
    daily_level: Level,
    /// The daily that is being looked for in the history.
    wish: Option<Wish>,
    recalling: Reading<Option<Recalled>>,
}

impl BoardsScreen {
    pub fn new(cx: &Context) -> Self {
        let level = cx.session.round().setup().kind.rules.level();
        let present = level.map_or(Choice::Custom, Choice::Level);
        let index = CHOICES.iter().position(|&choice| choice == present).unwrap_or(0);
        Self {
            selection: Selection { index },
            daily_level: level.unwrap_or(Level::Intermediate),
            wish: None,
            recalling: Reading::default(),
        }
    }

    /// Goes on with today's board, or begins it.
    fn open_daily(&mut self, cx: &mut Context) {
        let round = cx.session.round();
        let is_in_play = round.entry().origin == Origin::Daily(today())
            && round.setup().kind.rules.level() == Some(self.daily_level);
        if is_in_play && !round.game().state().is_over() {
            return cx.ask(Effect::BackToGame(None));
        }
        match Setup::daily(self.daily_level, today()) {
            Ok(setup) => {
                let wish = Wish::Exactly(setup);
                self.wish = Some(wish.clone());
                self.recalling = cx.read(move |store| store.recall(&wish).map(Some));
            }
            Err(error) => cx.warn(errors::engine(&error)),
        }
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
                    Item::new(index, t!("menu-daily"), describe::level(self.daily_level))
                        .with_arrows()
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
        let Some(by) = list::adjustment(action) else {
            return self.selection.act(action, CHOICES.len());
        };
        match (CHOICES[self.selection.index], action) {
            (Choice::Level(level), Action::Open) => {
                cx.session.choose_board(level.rules(), cx.settings.preference(), cx.now);
                cx.ask(Effect::BackToGame(None));
            }
            (Choice::Custom, Action::Open) => {
                cx.open(Route::Custom(cx.session.round().setup().kind.rules))
            }
            (Choice::Daily, Action::Open) => self.open_daily(cx),
            (Choice::Daily, _) => {
                let next = list::cycled(self.daily_level as usize, by, Level::ALL.len());
                self.daily_level = Level::ALL[next];
            }
            (Choice::Option(setting), _) => setting_row::adjust(setting, by, &[], cx),
            (Choice::Level(_) | Choice::Custom, _) => return Input::Idle,
        }
        Input::Used
    }

    fn update(&mut self, cx: &mut Context) {
        let Some((read, wish)) = self.recalling.take().zip(self.wish.as_ref()) else { return };
        // Trouble with the history must not keep the player from the board.
        let recalled = read.ok().flatten().unwrap_or_else(|| Recalled::without_history(wish));
        cx.session.begin(recalled.round, cx.now);
        cx.effects.extend(recalled.claim.map(Effect::Hold));
        cx.ask(Effect::BackToGame(None));
    }

    fn select(&mut self, index: usize) -> Input {
        self.selection.select(index)
    }

    fn is_busy(&self) -> bool {
        self.recalling.is_pending()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let rows = self.rows(canvas);
        let (about, verb) = match CHOICES[self.selection.index] {
            Choice::Daily => (Some(t!("menu-about-daily")), t!("bar-play")),
            Choice::Option(setting) => (Some(names::about_setting(setting)), t!("bar-change")),
            Choice::Level(_) | Choice::Custom => (None, t!("bar-play")),
        };
        let buttons =
            [(Action::Open, verb), (Action::Menu, t!("bar-back")), (Action::Quit, t!("bar-quit"))];
        let dialog = Dialog::new(canvas.area(), WIDTH, rows.len());
        dialog.draw(canvas, &t!("menu-boards"), about.map(Message::muted), &buttons);
        list::draw(canvas, dialog.inside, &rows, self.selection);
    }
}
