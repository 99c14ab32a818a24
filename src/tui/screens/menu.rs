//! The menu.

use minesweeper::{Level, Rules};

use super::Screen;
use super::custom::Form;
use crate::play::{Round, Setup, describe};
use crate::settings::theme::Role;
use crate::settings::words::t;
use crate::settings::{Action, Setting};
use crate::store::{Board, Origin, today};
use crate::tui::app::App;
use crate::tui::canvas::Canvas;
use crate::tui::events::Report;
use crate::tui::widgets::footer::Message;
use crate::tui::widgets::list::{self, Row};

#[derive(Clone, Copy)]
pub enum Item {
    Back,
    Level(Level),
    Custom,
    Daily,
    NoGuess,
    /// Done on the game, which the menu closes to show.
    OnBoard(Action),
    Elsewhere(Action),
}

pub const ITEMS: [Item; 16] = [
    Item::Back,
    Item::Level(Level::Beginner),
    Item::Level(Level::Intermediate),
    Item::Level(Level::Expert),
    Item::Custom,
    Item::Daily,
    Item::NoGuess,
    Item::OnBoard(Action::Retry),
    Item::OnBoard(Action::Undo),
    Item::OnBoard(Action::Odds),
    Item::OnBoard(Action::Autoplay),
    Item::Elsewhere(Action::Statistics),
    Item::Elsewhere(Action::History),
    Item::Elsewhere(Action::Settings),
    Item::Elsewhere(Action::Help),
    Item::Elsewhere(Action::Quit),
];

impl App {
    pub fn choose_from_menu(&mut self, row: usize) {
        match ITEMS[row] {
            Item::Back => self.close(),
            Item::Level(level) => {
                self.begin(Round::new(Setup::fresh(self.board_for(level.rules()), None)))
            }
            Item::Custom => {
                self.open(Screen::Custom(Form::new(self.table.round.setup.board.rules)))
            }
            Item::Daily => self.open_daily(),
            Item::NoGuess => self.change_setting(
                Setting::NoGuess,
                &(self.settings().no_guess != Some(true)).to_string(),
            ),
            Item::OnBoard(action) => {
                let menu = std::mem::replace(&mut self.screen, Screen::Play);
                self.table.is_paused = false;
                self.play_action(action);
                // An aid that wants a second press keeps the menu open for it.
                if self.aids.confirming == Some(action) && self.table.round.entry.is_at_stake() {
                    self.screen = menu;
                } else {
                    self.below.clear();
                }
            }
            Item::Elsewhere(action) => self.act(action),
        }
    }

    /// These rules under the player's settings.
    pub fn board_for(&self, rules: Rules) -> Board {
        let settings = self.settings();
        Board::preferring(
            rules.with_first_click(settings.first_click.unwrap_or_default()),
            settings.no_guess == Some(true),
        )
    }

    fn daily_level(&self) -> Level {
        self.table.round.setup.board.rules.level().unwrap_or(Level::Intermediate)
    }

    /// Goes on with today's board, or begins it.
    fn open_daily(&mut self) {
        let (level, date, round) = (self.daily_level(), today(), &self.table.round);
        if round.entry.origin == Origin::Daily(date) && !round.game.state().is_over() {
            return self.close();
        }
        self.workers.on_disk(move |store| {
            let setup = Setup::daily(level, date)?;
            // Trouble with the history must not keep the player from the board.
            Ok(Some(
                match store.and_then(|store| {
                    Round::resume(store, &setup, |entry| Ok(setup.began(entry))).ok()?
                }) {
                    Some((round, claim)) => Report::ToPlay(Box::new(round), Some(claim)),
                    None => Report::ToPlay(Box::new(Round::first(setup, store)), None),
                },
            ))
        });
    }
}

pub fn draw(canvas: &mut Canvas, app: &App, selected: usize) {
    let key = |action| {
        app.settings().keys.of(action).next().map_or_else(String::new, |key| key.to_string())
    };
    let row = |index: usize| {
        let (label, value) = match ITEMS[index] {
            Item::Back => (t!("menu-back"), key(Action::Menu)),
            Item::Level(level) => (
                describe::level(level),
                t!(
                    "menu-level",
                    size = level.rules().size().to_string(),
                    mines = level.rules().mines()
                ),
            ),
            Item::Custom => (t!("menu-custom"), String::new()),
            Item::Daily => (t!("menu-daily"), describe::level(app.daily_level())),
            Item::NoGuess => (
                t!("setting-no_guess"),
                t!(&format!("choice-{}", app.settings().get(Setting::NoGuess))),
            ),
            Item::OnBoard(Action::Odds) if app.aids.shows_odds => {
                (t!("menu-hide-odds"), key(Action::Odds))
            }
            Item::OnBoard(action) | Item::Elsewhere(action) => (action.description(), key(action)),
        };
        Row { label, value, has_arrows: false, on_click: Some(Action::Open) }
    };
    let about = match ITEMS[selected] {
        Item::Daily => Some(t!("about-daily")),
        Item::NoGuess => Some(t!("about-no_guess")),
        Item::OnBoard(Action::Autoplay) => Some(t!("about-autoplay")),
        _ => None,
    };
    let inside = list::inside(app.area, 36, ITEMS.len());
    let buttons =
        [(Action::Open, "bar-choose"), (Action::Menu, "bar-back"), (Action::Quit, "bar-quit")];
    list::frame(
        canvas,
        app,
        inside,
        &t!("title"),
        about.map(|text| Message::all(Role::Muted, text)),
        &buttons,
    );
    list::rows(canvas, inside, ITEMS.len(), selected, row);
}
