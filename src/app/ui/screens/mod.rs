//! The screens. Each holds its own state, says what its actions do, and draws itself.

mod analysis;
mod boards;
mod custom;
mod finding;
mod game_report;
mod help;
mod history;
mod lost_clicks;
mod menu;
mod play;
mod progress;
mod review;
mod room;
mod settings;
mod shared;
mod trainer;
mod whole_text;

use std::sync::Arc;

use self::play::{GhostRace, PlayMode};
use super::framework::{Context, Hosting, Route, Screen};
use crate::room::Seat;
use crate::session::{Round, Session};
use crate::trainer::{Exercise, Habit, HabitDrill};

/// The screen of the game in play.
pub fn game(session: &Session, is_newcomer: bool) -> Box<dyn Screen> {
    Box::new(play::PlayScreen::at_launch(session.round(), is_newcomer))
}

/// The screen of a room, for its host or for a guest.
pub fn room(seat: Arc<Seat>, hosting: Option<Hosting>) -> Box<dyn Screen> {
    Box::new(room::RoomScreen::new(seat, hosting))
}

/// The screen that a route leads to, and the round of its side game if it has one.
pub fn open(route: Route, cx: &mut Context) -> (Box<dyn Screen>, Option<Round>) {
    let screen: Box<dyn Screen> = match route {
        Route::Menu { shows_odds } => Box::new(menu::MenuScreen::new(shows_odds, cx)),
        Route::Boards => Box::new(boards::BoardsScreen::new(cx)),
        Route::Custom(rules) => Box::new(custom::CustomScreen::new(rules)),
        Route::Help(topic) => Box::new(help::HelpScreen::new(topic)),
        Route::Settings => Box::new(settings::SettingsScreen::new(cx)),
        Route::WholeText(texts) => Box::new(whole_text::WholeTextScreen::new(&texts)),
        Route::Progress => Box::new(progress::ProgressScreen::new()),
        Route::Finding(finding, sentence) => {
            Box::new(finding::FindingScreen::new(finding, sentence))
        }
        Route::History(filter, order) => Box::new(history::HistoryScreen::new(filter, order, cx)),
        Route::Review(played, start) => Box::new(review::ReviewScreen::new(played, start, cx)),
        Route::GameReport(played, summary) => {
            Box::new(game_report::GameReportScreen::new(played, summary))
        }
        Route::LostClicks(played, least) => {
            Box::new(lost_clicks::LostClicksScreen::new(played, least))
        }
        Route::Analysis(sketch, cursor) => Box::new(analysis::AnalysisScreen::new(sketch, cursor)),
        Route::DailyPuzzle => Box::new(trainer::DailyPuzzleScreen::new(cx)),
        Route::Trainer => Box::new(trainer::HubScreen::default()),
        Route::Course => Box::new(trainer::CourseScreen::default()),
        Route::Lesson(index) => Box::new(trainer::LessonScreen::new(index, cx)),
        Route::Puzzles(technique) => Box::new(trainer::PuzzlesScreen::new(technique, cx)),
        Route::Drills(mistakes) => Box::new(trainer::DrillsScreen::new(mistakes, cx)),
        Route::Rush => Box::new(trainer::RushScreen::new(cx)),
        Route::Room(seat, hosting) => room(seat, Some(hosting)),
        Route::LessonGame => {
            return side_game(Exercise::first_game(cx.session.new_key()), PlayMode::Lesson);
        }
        Route::GhostRace(played) => {
            return side_game(
                played.raced(cx.session.new_key()),
                PlayMode::GhostRace(Box::new(GhostRace::new(played, cx))),
            );
        }
        Route::Habit(habit) => {
            return side_game(
                Habit::round(cx.session.new_key()),
                PlayMode::Habit(HabitDrill::new(habit)),
            );
        }
        Route::SideGame(round) => return side_game(*round, PlayMode::TakeOver),
    };
    (screen, None)
}

fn side_game(round: Round, mode: PlayMode) -> (Box<dyn Screen>, Option<Round>) {
    (Box::new(play::PlayScreen::new(&round, mode)), Some(round))
}
