//! The menu: what waits today, and then everything that can be done, in groups.

use std::ops::Range;

use jiff::civil::Date;
use minesweeper::Level;
use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;
use ratatui::layout::Rect;

use super::shared::{aid_warning, banner, preview, riddle_record, waiting_drills};
use crate::history::History;
use crate::riddles::RiddleRecord;
use crate::session::{Aid, BoardKind, DailyRecord};
use crate::settings::Action;
use crate::text::{describe, names, numbers, riddles, t};
use crate::trainer::{Sketch, TrainingRecord, daily_puzzle};
use crate::ui::framework::{
    Canvas, Context, Effect, Input, Mistakes, Response, Risk, Route, Screen, Task, Visibility,
};
use crate::ui::widgets::{Item, Message, Picker, Row, Selection, list};

const COLUMN_WIDTH: u16 = 30;
/// The rows that the menu takes as one column, and the columns that it takes as two.
const TALL_SCREEN: u16 = 36;
const WIDE_SCREEN: u16 = 68;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Group {
    Today,
    Play,
    Learn,
    Records,
    ThisGame,
    More,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Campaign,
    DailyBoard,
    DailyPuzzle,
    Mistakes,
    Back,
    EmptyAnalysis,
    /// Done on the game, which the menu closes to show.
    OnBoard(Action),
    Elsewhere(Action),
}

const CHOICES: &[(Group, Choice)] = &[
    (Group::Today, Choice::Elsewhere(Action::Club)),
    (Group::Today, Choice::Campaign),
    (Group::Today, Choice::DailyBoard),
    (Group::Today, Choice::DailyPuzzle),
    (Group::Today, Choice::Mistakes),
    (Group::Play, Choice::Back),
    (Group::Play, Choice::Elsewhere(Action::Boards)),
    (Group::Play, Choice::Elsewhere(Action::PlayTogether)),
    (Group::Learn, Choice::Elsewhere(Action::Lesson)),
    (Group::Learn, Choice::Elsewhere(Action::Train)),
    (Group::Learn, Choice::EmptyAnalysis),
    (Group::Records, Choice::Elsewhere(Action::Statistics)),
    (Group::Records, Choice::Elsewhere(Action::Sitting)),
    (Group::Records, Choice::Elsewhere(Action::History)),
    (Group::ThisGame, Choice::OnBoard(Action::Retry)),
    (Group::ThisGame, Choice::OnBoard(Action::Undo)),
    (Group::ThisGame, Choice::OnBoard(Action::Hint)),
    (Group::ThisGame, Choice::OnBoard(Action::Odds)),
    (Group::ThisGame, Choice::OnBoard(Action::Analyse)),
    (Group::ThisGame, Choice::OnBoard(Action::Autoplay)),
    (Group::ThisGame, Choice::OnBoard(Action::Review)),
    (Group::More, Choice::Elsewhere(Action::Settings)),
    (Group::More, Choice::Elsewhere(Action::Help)),
    (Group::More, Choice::Elsewhere(Action::Quit)),
];

pub struct MenuScreen {
    /// The choices that the player has what it takes for.
    choices: Vec<(Group, Choice)>,
    selection: Selection,
    shows_odds: bool,
    due_drills: Task<(usize, Option<Puzzle>)>,
    dailies: Task<DailyRecord>,
    training: Task<TrainingRecord>,
    daily_puzzle: Task<Puzzle>,
    riddles: Task<RiddleRecord>,
}

impl MenuScreen {
    pub fn new(shows_odds: bool, cx: &mut Context) -> Self {
        let mut choices = CHOICES.to_vec();
        choices.retain(|&(group, choice)| match choice {
            Choice::OnBoard(action) | Choice::Elsewhere(action) => cx.player.may(action),
            _ => group != Group::Today || cx.player.has_history(),
        });
        let back = choices.iter().position(|&(_, choice)| choice == Choice::Back);
        let today = cx.now.today;
        Self {
            selection: Selection { index: back.unwrap_or(0) },
            choices,
            shows_odds,
            due_drills: Task::default(),
            dailies: Task::default(),
            training: Task::default(),
            riddles: Task::default(),
            daily_puzzle: cx.compute(move |_| daily_puzzle(today)),
        }
    }

    fn chosen(&self) -> Choice {
        self.choices[self.selection.index].1
    }

    /// Where there are two columns, the choices from this one on are in the second.
    fn second_column(&self) -> usize {
        self.choices.partition_point(|&(group, _)| group < Group::Records)
    }

    fn choose(&mut self, cx: &mut Context) {
        match self.chosen() {
            Choice::DailyBoard => cx.ask(Effect::PlayDaily(cx.player.daily_level())),
            Choice::Campaign => cx.open(Route::Campaign),
            Choice::DailyPuzzle => cx.open(Route::DailyPuzzle),
            Choice::Mistakes => cx.open(Route::Drills(Mistakes::Due)),
            Choice::Back => cx.ask(Effect::Close),
            Choice::EmptyAnalysis => {
                let sketch = Sketch::empty(cx.player.kind_in_play().rules);
                cx.analyse(sketch.or_else(|| Sketch::empty(Level::Expert.rules())), None);
            }
            // An aid that wants a second press keeps the menu open for it.
            Choice::OnBoard(action) => {
                if let Some(aid) =
                    aid(action).filter(|&aid| cx.player.game.is_some_and(|game| game.warns_of(aid)))
                {
                    if !cx.confirm(Risk::Aid(aid), aid_warning(cx)) {
                        return;
                    }
                    cx.ask(Effect::AcceptAid(aid));
                }
                cx.ask(Effect::BackToGame);
                cx.ask(Effect::Act(action));
            }
            Choice::Elsewhere(action) => cx.ask(Effect::Act(action)),
        }
    }

    fn heading(&self, group: Group, today: Date) -> String {
        match group {
            Group::Today => {
                t!("menu-today", days = self.dailies.get().map_or(0, |record| record.streak(today)))
            }
            Group::Play => t!("menu-play"),
            Group::ThisGame => t!("menu-this-game"),
            Group::Learn => t!("menu-learn"),
            Group::Records => t!("menu-records"),
            Group::More => t!("menu-more"),
        }
    }

    fn item(&self, index: usize, canvas: &Canvas) -> Item {
        let key = |action| canvas.settings.keys.first_key(action).unwrap_or_default();
        let today = canvas.now.today;
        let (label, value) = match self.choices[index].1 {
            Choice::Campaign => {
                let place = |record: &RiddleRecord| match record.next() {
                    Some(next) => t!("menu-campaign-at", place = riddles::campaign_place(next)),
                    None => t!("menu-solved"),
                };
                (t!("menu-campaign"), self.riddles.get().map(place).unwrap_or_default())
            }
            Choice::DailyBoard => {
                let level = canvas.player.daily_level();
                let time_ms =
                    self.dailies.get().and_then(|record| record.time_ms(daily_kind(canvas), today));
                // A club has a daily of its own, and this one counts for no table.
                let label = if canvas.player.club().is_some() {
                    t!("menu-public-daily")
                } else {
                    t!("menu-daily")
                };
                (label, time_ms.map_or_else(|| describe::level(level), numbers::time))
            }
            Choice::DailyPuzzle => {
                let result =
                    match self.training.get().map(|record| record.daily_puzzles.get(&today)) {
                        Some(Some(true)) => t!("menu-solved"),
                        Some(Some(false)) => t!("menu-missed"),
                        Some(None) => t!("menu-new"),
                        None => String::new(),
                    };
                (t!("daily-puzzle"), result)
            }
            Choice::Mistakes => {
                let due = self.due_drills.get().map(|&(count, _)| t!("trainer-due", count));
                (t!("trainer-mistakes"), due.unwrap_or_default())
            }
            Choice::Back => (t!("menu-back"), key(Action::Menu)),
            Choice::EmptyAnalysis => (t!("menu-empty-analysis"), String::new()),
            Choice::OnBoard(Action::Odds) if self.shows_odds => {
                (t!("menu-hide-odds"), key(Action::Odds))
            }
            Choice::OnBoard(action) | Choice::Elsewhere(action) => {
                (names::action(action), key(action))
            }
        };
        Item::new(index, label, value)
    }

    fn rows(&self, indices: Range<usize>, canvas: &Canvas) -> Vec<Row> {
        let mut rows = Vec::new();
        for index in indices {
            let group = self.choices[index].0;
            if index == 0 || self.choices[index - 1].0 != group {
                list::push_heading(&mut rows, self.heading(group, canvas.now.today));
            }
            rows.push(Row::Item(self.item(index, canvas)));
        }
        rows
    }

    fn about(&self, canvas: &Canvas) -> String {
        match self.chosen() {
            Choice::DailyBoard => {
                let kind = daily_kind(canvas);
                let record = self.dailies.get().cloned().unwrap_or_default();
                describe::daily(&record, kind, canvas.now.today)
            }
            Choice::Campaign => t!("menu-about-campaign"),
            Choice::DailyPuzzle => t!("menu-about-daily-puzzle"),
            Choice::Mistakes => t!("trainer-about-mistakes"),
            Choice::Elsewhere(Action::Boards) => t!("menu-about-boards"),
            Choice::Elsewhere(Action::PlayTogether) => t!("menu-about-together"),
            Choice::Elsewhere(Action::Club) => t!("menu-about-club"),
            Choice::Elsewhere(Action::Lesson) => t!("trainer-about-lessons"),
            Choice::Elsewhere(Action::Train) => t!("trainer-about-puzzles"),
            Choice::Elsewhere(Action::Statistics) => t!("menu-about-progress"),
            Choice::Elsewhere(Action::Sitting) => t!("menu-about-sitting"),
            Choice::EmptyAnalysis | Choice::OnBoard(Action::Analyse) => t!("menu-about-analysis"),
            Choice::OnBoard(Action::Autoplay) => t!("menu-about-autoplay"),
            Choice::OnBoard(Action::Retry) => t!("menu-about-retry"),
            Choice::OnBoard(Action::Undo) => t!("menu-about-undo"),
            Choice::OnBoard(Action::Hint) => t!("menu-about-hint"),
            Choice::OnBoard(Action::Odds) => t!("menu-about-odds"),
            Choice::OnBoard(Action::Review) => t!("menu-about-review"),
            Choice::Elsewhere(Action::History) => t!("menu-about-history"),
            Choice::Elsewhere(Action::Settings) => t!("menu-about-settings"),
            Choice::Elsewhere(Action::Help) => t!("menu-about-help"),
            Choice::Elsewhere(Action::Quit) => t!("menu-about-quit"),
            Choice::Back | Choice::OnBoard(_) | Choice::Elsewhere(_) => t!("menu-about-back"),
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect) {
        let due = self.due_drills.get().and_then(|(_, first)| first.as_ref());
        match (self.chosen(), self.daily_puzzle.get(), due) {
            (Choice::DailyBoard, ..) => {
                preview::draw_covered(canvas, area, daily_kind(canvas).rules.size());
            }
            (Choice::DailyPuzzle, Some(puzzle), _) => preview::draw_puzzle(canvas, area, puzzle),
            (Choice::Mistakes, _, Some(puzzle)) => preview::draw_puzzle(canvas, area, puzzle),
            (Choice::Elsewhere(Action::Lesson | Action::Train), ..) => {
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

fn aid(action: Action) -> Option<Aid> {
    match action {
        Action::Undo => Some(Aid::Undo),
        Action::Hint => Some(Aid::Hint),
        Action::Odds => Some(Aid::Odds),
        Action::Analyse => Some(Aid::Analysis),
        Action::Autoplay => Some(Aid::Autoplay),
        _ => None,
    }
}

impl Screen for MenuScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        // The keys that the menu shows work in it too.
        let shown = self.choices.iter().position(|&(_, choice)| choice == Choice::OnBoard(action));
        let index = shown.unwrap_or(self.selection.index);
        let second = self.second_column();
        self.selection.index = index;
        match action {
            _ if action == Action::Open || shown.is_some() => self.choose(cx),
            Action::Left if index >= second => self.selection.index -= second,
            Action::Right if index < second => {
                self.selection.index = (index + second).min(self.choices.len() - 1)
            }
            _ => return self.selection.act(action, self.choices.len()),
        }
        Response::Used
    }

    fn update(&mut self, _: &mut Context) {
        self.dailies.poll();
        self.training.poll();
        self.riddles.poll();
        self.daily_puzzle.poll();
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
        let Rect { width, height, .. } = canvas.area();
        let has_two_columns = width >= WIDE_SCREEN && height < TALL_SCREEN;
        let split = if has_two_columns { self.second_column() } else { self.choices.len() };
        let about = Message::ordinary(self.about(canvas));
        let first = self.rows(0..split, canvas);
        let mut picker = Picker::new(t!("title"), COLUMN_WIDTH, first, self.selection);
        picker
            .columns
            .extend(has_two_columns.then(|| self.rows(split..self.choices.len(), canvas)));
        if let Some(area) = picker.draw(canvas, about, t!("bar-choose")) {
            self.draw_preview(canvas, area);
        }
    }
}
