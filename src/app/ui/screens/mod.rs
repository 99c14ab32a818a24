//! The screens. Each holds its own state, says what its actions do, and draws itself.

mod boards;
mod custom;
mod help;
mod history;
mod menu;
mod play;
mod progress;
mod review;
mod settings;
mod shared;
mod trainer;

use super::framework::{Context, Route, Screen};
use crate::session::{Round, Session};
use crate::trainer::Exercise;

/// The screen of the game in play.
pub fn game(session: &Session, is_newcomer: bool) -> Box<dyn Screen> {
    Box::new(play::PlayScreen::at_launch(session.round(), is_newcomer))
}

/// The screen that a route leads to, and the round of its side game if it has one.
pub fn open(route: Route, cx: &mut Context) -> (Box<dyn Screen>, Option<Round>) {
    let screen: Box<dyn Screen> = match route {
        Route::Menu { shows_odds } => Box::new(menu::MenuScreen::new(shows_odds)),
        Route::Boards => Box::new(boards::BoardsScreen::new(cx)),
        Route::Custom(rules) => Box::new(custom::CustomScreen::new(rules)),
        Route::Help(topic) => Box::new(help::HelpScreen::new(topic)),
        Route::Settings => Box::new(settings::SettingsScreen::new(cx)),
        Route::Progress => Box::new(progress::ProgressScreen::new(cx)),
        Route::History => Box::new(history::HistoryScreen::new(cx)),
        Route::Review(played) => Box::new(review::ReviewScreen::new(played, cx)),
        Route::Trainer => Box::new(trainer::HubScreen::default()),
        Route::Course => Box::new(trainer::CourseScreen::default()),
        Route::Lesson(index) => Box::new(trainer::LessonScreen::new(index, cx)),
        Route::Puzzles(technique) => Box::new(trainer::PuzzlesScreen::new(technique, cx)),
        Route::Drills(mistakes) => Box::new(trainer::DrillsScreen::new(mistakes, cx)),
        Route::Rush => Box::new(trainer::RushScreen::new(cx)),
        Route::LessonGame => {
            let round = Exercise::first_game();
            return (Box::new(play::PlayScreen::for_lesson(&round)), Some(round));
        }
        Route::Race(played) => {
            let round = played.raced();
            return (Box::new(play::PlayScreen::racing(&round, played, cx)), Some(round));
        }
        Route::SideGame(round) => return (Box::new(play::PlayScreen::new(&round)), Some(*round)),
    };
    (screen, None)
}
