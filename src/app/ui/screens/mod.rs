//! The screens. Each holds its own state, says what its actions do, and draws itself.

mod analysis;
mod boards;
mod club;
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
mod riddles;
mod room;
mod settings;
mod shared;
mod sitting;
mod trainer;
mod whole_text;

use rand::RngExt;

use self::play::{GhostRace, HabitDrill};
use self::trainer::TrainingScreen;
use super::framework::{Context, Route, Screen};
use crate::session::{Round, Session};
use crate::trainer::{Exercise, LessonRun, Plan};

pub use club::{JoinAs, NamingScreen};
pub use play::{PlayMode, PlayScreen};
pub use room::RoomScreen;

pub fn open(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Menu { shows_odds } => Box::new(menu::MenuScreen::new(shows_odds, cx)),
        Route::Boards => Box::new(boards::BoardsScreen::new(cx)),
        Route::Custom(rules) => Box::new(custom::CustomScreen::new(rules)),
        Route::Help(topic) => Box::new(help::HelpScreen::about(topic)),
        Route::Reference => Box::new(help::HelpScreen::reference()),
        Route::Settings => Box::new(settings::SettingsScreen::new(cx)),
        Route::WholeText(texts) => Box::new(whole_text::WholeTextScreen::new(&texts)),
        Route::Progress => Box::new(progress::ProgressScreen::default()),
        Route::Finding(habit, finding) => Box::new(finding::FindingScreen::new(habit, finding, cx)),
        Route::Sitting => Box::new(sitting::SittingScreen::new()),
        Route::History(filter, order) => Box::new(history::HistoryScreen::new(filter, order, cx)),
        Route::Review(played, start) => Box::new(review::ReviewScreen::new(played, start, cx)),
        Route::GameReport(played, summary) => {
            Box::new(game_report::GameReportScreen::new(played, summary))
        }
        Route::LostClicks(played, least) => {
            Box::new(lost_clicks::LostClicksScreen::new(played, least))
        }
        Route::Analysis(sketch, cursor) => {
            Box::new(analysis::AnalysisScreen::new(sketch, cursor, cx))
        }
        Route::DailyPuzzle => Box::new(TrainingScreen::new(Plan::Daily(cx.now.today), cx)),
        Route::Trainer => Box::new(trainer::HubScreen::default()),
        Route::Course => Box::new(trainer::CourseScreen::default()),
        Route::Lesson(index) => {
            Box::new(TrainingScreen::new(Plan::Lesson(LessonRun::new(index)), cx))
        }
        Route::Puzzles(technique) => Box::new(TrainingScreen::new(Plan::Rated(technique), cx)),
        Route::Drills(mistakes) => Box::new(TrainingScreen::drills(mistakes, cx)),
        Route::Rush => Box::new(trainer::RushScreen::new(cx)),
        Route::Campaign => Box::new(riddles::MapScreen::new(cx)),
        Route::Riddle(choice) => Box::new(riddles::RiddleScreen::new(choice, cx)),
        Route::HostedRoom(hosting) => Box::new(RoomScreen::hosting(hosting, cx)),
        Route::Club { member, is_arrival } => {
            Box::new(club::ClubScreen::new(member, is_arrival, cx))
        }
        Route::ClubDaily(member) => Box::new(club::DailyScreen::new(member, cx)),
        Route::ClubResults(member) => Box::new(club::ResultsScreen::new(member, cx)),
        Route::ClubRoom(seat) => Box::new(RoomScreen::new(seat)),
        Route::Membership(member) => Box::new(club::MembershipScreen::new(member)),
        Route::LessonGame(won) => {
            side_game(Exercise::first_game(cx.new_key()), PlayMode::Lesson(Some(won)), cx)
        }
        Route::GhostRace(played) => {
            let round = played.raced(cx.new_key());
            side_game(round, PlayMode::GhostRace(Box::new(GhostRace::new(played, cx))), cx)
        }
        Route::Habit(habit) => {
            let round =
                habit.drill_round(cx.player.kind_in_play().rules.first_click(), cx.new_key());
            side_game(round, PlayMode::Habit(Box::new(HabitDrill::new(habit))), cx)
        }
        Route::SideGame(round) => side_game(*round, PlayMode::TakeOver, cx),
    }
}

fn side_game(round: Round, mode: PlayMode, cx: &mut Context) -> Box<dyn Screen> {
    Box::new(PlayScreen::new(Session::side_game(round, cx.random.random()), mode))
}
