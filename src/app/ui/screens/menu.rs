//! The menu: everything that can be done, in groups.

use ratatui::layout::{Constraint, Layout, Rect};

use super::shared::WaitingDrills;
use crate::session::Aid;
use crate::settings::Action;
use crate::text::{names, t};
use crate::ui::framework::{Canvas, Commands, Context, Effect, Input, Mistakes, Route, Screen};
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::footer::Message;
use crate::ui::widgets::list::{self, Item, Row, Selection};

const COLUMN_WIDTH: u16 = 28;
const COLUMN_GAP: u16 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Group {
    Play,
    ThisGame,
    Learn,
    Records,
    Settings,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Back,
    Mistakes,
    /// Done on the game, which the menu closes to show.
    OnBoard(Action),
    Elsewhere(Action),
}

const CHOICES: [(Group, Choice); 16] = [
    (Group::Play, Choice::Back),
    (Group::Play, Choice::Elsewhere(Action::Boards)),
    (Group::ThisGame, Choice::OnBoard(Action::Retry)),
    (Group::ThisGame, Choice::OnBoard(Action::Undo)),
    (Group::ThisGame, Choice::OnBoard(Action::Hint)),
    (Group::ThisGame, Choice::OnBoard(Action::Odds)),
    (Group::ThisGame, Choice::OnBoard(Action::Autoplay)),
    (Group::ThisGame, Choice::OnBoard(Action::Review)),
    (Group::Learn, Choice::Elsewhere(Action::Lesson)),
    (Group::Learn, Choice::Elsewhere(Action::Train)),
    (Group::Learn, Choice::Mistakes),
    (Group::Records, Choice::Elsewhere(Action::Statistics)),
    (Group::Records, Choice::Elsewhere(Action::History)),
    (Group::Settings, Choice::Elsewhere(Action::Settings)),
    (Group::Settings, Choice::Elsewhere(Action::Help)),
    (Group::Settings, Choice::Elsewhere(Action::Quit)),
];

/// Where the screen is wide enough, the choices from this one on are in a second column.
const SECOND_COLUMN: usize = CHOICES.len() / 2;

pub struct MenuScreen {
    selection: Selection,
    shows_odds: bool,
    due_drills: WaitingDrills,
}

impl Group {
    fn heading(self) -> String {
        match self {
            Self::Play => t!("menu-play"),
            Self::ThisGame => t!("menu-this-game"),
            Self::Learn => t!("menu-learn"),
            Self::Records => t!("menu-records"),
            Self::Settings => t!("menu-more"),
        }
    }
}

impl MenuScreen {
    pub fn new(shows_odds: bool) -> Self {
        Self { selection: Selection::default(), shows_odds, due_drills: WaitingDrills::default() }
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::new();
        commands.add(Action::Open, t!("bar-choose"), Self::choose);
        commands.add_unlisted(Action::Left, |screen, _| screen.selection.index %= SECOND_COLUMN);
        commands.add_unlisted(Action::Right, |screen, _| {
            screen.selection.index = screen.selection.index % SECOND_COLUMN + SECOND_COLUMN;
        });
        commands.with_ways_out()
    }

    fn choose(&mut self, cx: &mut Context) {
        match CHOICES[self.selection.index].1 {
            Choice::Back => cx.ask(Effect::Close),
            Choice::Mistakes => cx.open(Route::Drills(Mistakes::Due)),
            // An aid that wants a second press keeps the menu open for it.
            Choice::OnBoard(action) => {
                if aid(action).is_none_or(|aid| cx.permit(aid)) {
                    cx.ask(Effect::BackToGame(Some(action)));
                }
            }
            Choice::Elsewhere(action) => cx.ask(Effect::Act(action)),
        }
    }

    fn item(&self, index: usize, canvas: &Canvas) -> Item {
        let key = |action| canvas.settings.keys.first_key(action).unwrap_or_default();
        let (label, value) = match CHOICES[index].1 {
            Choice::Back => (t!("menu-back"), key(Action::Menu)),
            Choice::Mistakes => {
                let due =
                    self.due_drills.found().map(|drills| t!("trainer-due", count = drills.len()));
                (t!("trainer-mistakes"), due.unwrap_or_default())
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

    fn rows(&self, indices: std::ops::Range<usize>, canvas: &Canvas) -> Vec<Row> {
        let mut rows = Vec::new();
        for index in indices {
            let group = CHOICES[index].0;
            if index == 0 || CHOICES[index - 1].0 != group {
                list::push_heading(&mut rows, group.heading());
            }
            rows.push(Row::Item(self.item(index, canvas)));
        }
        rows
    }

    fn about(&self) -> Option<String> {
        match CHOICES[self.selection.index].1 {
            Choice::Elsewhere(Action::Boards) => Some(t!("menu-about-boards")),
            Choice::Elsewhere(Action::Lesson) => Some(t!("trainer-about-lessons")),
            Choice::Elsewhere(Action::Train) => Some(t!("trainer-about-puzzles")),
            Choice::Mistakes => Some(t!("trainer-about-mistakes")),
            Choice::OnBoard(Action::Autoplay) => Some(t!("menu-about-autoplay")),
            _ => None,
        }
    }
}

fn aid(action: Action) -> Option<Aid> {
    match action {
        Action::Undo => Some(Aid::Undo),
        Action::Hint => Some(Aid::Hint),
        Action::Odds => Some(Aid::Odds),
        Action::Autoplay => Some(Aid::Autoplay),
        _ => None,
    }
}

impl Screen for MenuScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Input {
        // The keys that the menu shows work in it too.
        let shown = CHOICES.iter().position(|&(_, choice)| choice == Choice::OnBoard(action));
        if let Some(index) = shown {
            self.selection.index = index;
            self.choose(cx);
            return Input::Used;
        }
        self.commands().run(action, self, cx).or_else(|| self.selection.act(action, CHOICES.len()))
    }

    fn update(&mut self, cx: &mut Context) {
        self.due_drills.update(cx);
    }

    fn show(&mut self, cx: &mut Context) {
        self.due_drills = WaitingDrills::find(cx);
    }

    fn select(&mut self, index: usize) -> Input {
        self.selection.select(index)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let wide = 2 * COLUMN_WIDTH + COLUMN_GAP;
        let (width, columns) = if canvas.area().width >= wide + 4 {
            let second = SECOND_COLUMN..CHOICES.len();
            (wide, vec![self.rows(0..SECOND_COLUMN, canvas), self.rows(second, canvas)])
        } else {
            (COLUMN_WIDTH, vec![self.rows(0..CHOICES.len(), canvas)])
        };
        let height = columns.iter().map(Vec::len).max().unwrap_or(0);
        let dialog = Dialog::new(canvas.area(), width, height);
        dialog.draw(
            canvas,
            &t!("title"),
            self.about().map(Message::muted),
            self.commands().buttons(),
        );
        let layout =
            Layout::horizontal(vec![Constraint::Fill(1); columns.len()]).spacing(COLUMN_GAP);
        let areas: Vec<Rect> = dialog.inside.layout_vec(&layout);
        for (area, rows) in areas.into_iter().zip(&columns) {
            list::draw(canvas, area, rows, self.selection);
        }
    }
}
