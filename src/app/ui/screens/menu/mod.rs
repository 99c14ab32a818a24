//! The menu: a row for each thing that one may have come to do. A few of them open a page of their own.

mod choices;

use std::sync::Arc;

use minesweeper::generate::Puzzle;
use minesweeper::riddle::Riddle;
use minesweeper::solver::Technique;
use ratatui::layout::Rect;

use self::choices::{Choice, MenuPage, aid_of};
use super::shared::{aid_warning, banner, preview, riddle_record, waiting_drills};
use crate::history::History;
use crate::riddles::{RiddleChoice, RiddleOutcome, RiddleRecord, campaign};
use crate::session::{BoardKind, DailyRecord};
use crate::settings::Action;
use crate::text::{describe, names, numbers, t};
use crate::trainer::{TrainingRecord, daily_puzzle};
use crate::ui::framework::{
    Canvas, Context, Effect, Input, Response, Risk, Route, Screen, Task, Visibility,
};
use crate::ui::widgets::{Item, Message, Picker, Row, Selection};

const WIDTH: u16 = 32;
/// Ends a row that opens a page of the menu.
const PAGE_MARK: &str = "›";

pub struct MenuScreen {
    page: MenuPage,
    choices: Vec<Choice>,
    selection: Selection,
    shows_odds: bool,
    due_drills: Task<(usize, Option<Puzzle>)>,
    dailies: Task<DailyRecord>,
    training: Task<TrainingRecord>,
    riddles: Task<RiddleRecord>,
    daily_puzzle: Task<Puzzle>,
    daily_riddle: Task<Option<Arc<Riddle>>>,
}

impl MenuScreen {
    pub fn new(shows_odds: bool, cx: &mut Context) -> Self {
        Self {
            page: MenuPage::Main,
            choices: MenuPage::Main.choices(cx.player),
            selection: Selection::default(),
            shows_odds,
            due_drills: Task::default(),
            dailies: Task::default(),
            training: Task::default(),
            riddles: Task::default(),
            daily_puzzle: Task::default(),
            daily_riddle: Task::default(),
        }
    }

    fn chosen(&self) -> Choice {
        self.choices[self.selection.index]
    }

    /// On the way back, the row of the page that was left is the chosen one.
    fn turn_to(&mut self, page: MenuPage, cx: &mut Context) {
        let left = Choice::Page(std::mem::replace(&mut self.page, page));
        self.choices = page.choices(cx.player);
        self.selection.index = self.choices.iter().position(|&choice| choice == left).unwrap_or(0);
        if page == MenuPage::Today {
            let today = cx.now.today;
            self.daily_puzzle.refresh(cx.compute(move |_| daily_puzzle(today)));
            let riddle = RiddleChoice::Daily(today);
            self.daily_riddle.refresh(cx.compute(move |cancel| riddle.make(cancel).ok()));
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Back => cx.ask(Effect::Close),
            Choice::Page(page) => self.turn_to(page, cx),
            Choice::Campaign => cx.open(Route::Campaign),
            Choice::DailyBoard => cx.ask(Effect::PlayDaily(cx.player.daily_level())),
            Choice::DailyPuzzle => cx.open(Route::DailyPuzzle),
            Choice::DailyRiddle => cx.open(Route::Riddle(RiddleChoice::Daily(cx.now.today))),
            Choice::OnBoard(action) => act_on_the_board(action, cx),
            Choice::Elsewhere(action) => cx.ask(Effect::Act(action)),
        }
    }

    fn item(&self, index: usize, canvas: &Canvas) -> Item {
        let key = |action| canvas.settings.keys.first_key(action).unwrap_or_default();
        let (label, value) = match self.choices[index] {
            Choice::Back => (t!("menu-back"), key(Action::Menu)),
            Choice::Page(MenuPage::Today) => (MenuPage::Today.title(), self.streak(canvas)),
            Choice::Page(page) => (page.title(), PAGE_MARK.to_owned()),
            Choice::Campaign => (t!("menu-campaign"), self.campaign_progress().unwrap_or_default()),
            // A club has a daily of its own, and this one counts for no table.
            Choice::DailyBoard if canvas.player.club().is_some() => {
                (t!("menu-public-daily"), self.daily_board_result(canvas))
            }
            Choice::DailyBoard => (t!("menu-daily"), self.daily_board_result(canvas)),
            Choice::DailyPuzzle => {
                (t!("daily-puzzle"), self.daily_puzzle_result(canvas).unwrap_or_default())
            }
            Choice::DailyRiddle => {
                (t!("riddle-daily"), self.daily_riddle_result().unwrap_or_default())
            }
            Choice::Elsewhere(Action::Train)
                if let Some(&(count @ 1.., _)) = self.due_drills.get() =>
            {
                (names::action(Action::Train), t!("menu-mistakes", count))
            }
            Choice::OnBoard(Action::Odds) if self.shows_odds => {
                (t!("menu-hide-odds"), key(Action::Odds))
            }
            Choice::OnBoard(action) | Choice::Elsewhere(action) => {
                (names::action(action), key(action))
            }
        };
        Item::new(index, label, value)
    }

    fn streak(&self, canvas: &Canvas) -> String {
        match self.dailies.get().map(|record| record.streak(canvas.now.today)) {
            Some(days @ 1..) => format!("{} {PAGE_MARK}", t!("menu-streak", days)),
            _ => PAGE_MARK.to_owned(),
        }
    }

    fn campaign_progress(&self) -> Option<String> {
        let record = self.riddles.get()?;
        let count = campaign().riddles.len();
        let done = record.count(0..count, RiddleOutcome::Solved);
        Some(t!("done-of", done, count))
    }

    fn daily_board_result(&self, canvas: &Canvas) -> String {
        let today = canvas.now.today;
        let time_ms =
            self.dailies.get().and_then(|record| record.time_ms(daily_kind(canvas), today));
        time_ms.map_or_else(|| describe::level(canvas.player.daily_level()), numbers::time)
    }

    fn daily_puzzle_result(&self, canvas: &Canvas) -> Option<String> {
        Some(match self.training.get()?.daily_puzzles.get(&canvas.now.today) {
            Some(true) => t!("menu-solved"),
            Some(false) => t!("menu-missed"),
            None => t!("menu-new"),
        })
    }

    fn daily_riddle_result(&self) -> Option<String> {
        let outcome = self.riddles.get()?.outcome(&self.daily_riddle.found()?.identity());
        Some(if outcome.is_solved() { t!("menu-solved") } else { t!("menu-new") })
    }

    fn about(&self, canvas: &Canvas) -> String {
        match (self.chosen(), self.dailies.get()) {
            (Choice::DailyBoard, Some(record)) => {
                describe::daily(record, daily_kind(canvas), canvas.now.today)
            }
            (choice, _) => choice.about(),
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect) {
        match self.chosen() {
            Choice::DailyBoard => {
                preview::draw_covered(canvas, area, daily_kind(canvas).rules.size())
            }
            Choice::DailyPuzzle if let Some(puzzle) = self.daily_puzzle.get() => {
                preview::draw_puzzle(canvas, area, puzzle);
            }
            Choice::Elsewhere(Action::Train) => {
                preview::draw_technique(canvas, area, Technique::OneTwoOne);
            }
            // A board that looked like a game would be taken for the one in play.
            _ => banner::draw(canvas, area),
        }
    }
}

fn daily_kind(canvas: &Canvas) -> BoardKind {
    BoardKind::daily(canvas.player.daily_level(), canvas.settings.shape.unwrap_or_default())
}

/// An aid that wants a second press keeps the menu open for it.
fn act_on_the_board(action: Action, cx: &mut Context) {
    let is_costly = |&aid: &_| cx.player.game.is_some_and(|game| game.warns_of(aid));
    if let Some(aid) = aid_of(action).filter(is_costly) {
        if !cx.confirm(Risk::Aid(aid), aid_warning(cx)) {
            return;
        }
        cx.ask(Effect::AcceptAid(aid));
    }
    cx.ask(Effect::BackToGame);
    cx.ask(Effect::Act(action));
}

impl Screen for MenuScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        let is_for_the_board =
            aid_of(action).is_some() || matches!(action, Action::Review | Action::Retry);
        match action {
            Action::Open => self.choose(self.chosen(), cx),
            Action::Right if let Choice::Page(page) = self.chosen() => self.turn_to(page, cx),
            Action::Menu | Action::Left if self.page != MenuPage::Main => {
                self.turn_to(MenuPage::Main, cx);
            }
            // The keys that the menu shows work on any of its pages.
            _ if is_for_the_board => act_on_the_board(action, cx),
            _ => return self.selection.act(action, self.choices.len()),
        }
        Response::Used
    }

    fn update(&mut self, _: &mut Context) {
        self.dailies.poll();
        self.training.poll();
        self.riddles.poll();
        self.daily_puzzle.poll();
        self.daily_riddle.poll();
        self.due_drills.poll();
    }

    fn visibility(&mut self, visibility: Visibility, cx: &mut Context) {
        if visibility == Visibility::Shown {
            self.dailies.refresh(cx.ask_history(History::daily_record));
            self.training.refresh(cx.ask_history(History::training_record));
            self.riddles.refresh(riddle_record(cx));
            self.due_drills = waiting_drills(cx);
        }
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Response {
        self.selection.input(input)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let rows = (0..self.choices.len()).map(|index| Row::Item(self.item(index, canvas)));
        let picker = Picker::new(self.page.title(), WIDTH, rows.collect(), self.selection);
        let about = Message::ordinary(self.about(canvas));
        if let Some(area) = picker.draw(canvas, about, t!("bar-choose")) {
            self.draw_preview(canvas, area);
        }
    }
}
