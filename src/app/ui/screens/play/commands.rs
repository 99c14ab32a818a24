//! What the playing screen's keys do.

use minesweeper::State;

use super::ending::Ending;
use super::state::PlayScreen;
use crate::proof::Claim;
use crate::session::{Aid, Round, Undone};
use crate::settings::Action;
use crate::text::{describe, t};
use crate::trainer::{Sketch, lesson_about};
use crate::ui::framework::{
    Commands, Context, Effect, HelpTopic, Mistakes, Response, ReviewStart, Route,
};
use crate::ui::screens::shared::aid_warning;

/// What a player who is spared the figures is offered after a game. The other keys work all the same.
const PLAIN_ENDING_KEYS: [Action; 5] =
    [Action::Open, Action::Restart, Action::Hint, Action::Undo, Action::Lesson];

impl PlayScreen {
    pub(super) fn take_action(&mut self, action: Action, cx: &mut Context) -> Response {
        self.has_just_appeared = self.is_paused;
        if let Some(level) = action.level().filter(|_| self.is_own_game()) {
            let preference = cx.settings.preference().for_level(level);
            self.session.choose_board(level.rules(), preference, cx.now);
            return Response::Used;
        }
        // A board that the player could not see is not played on.
        if self.is_paused && action.is_move() {
            self.is_paused = false;
            return Response::Used;
        }
        // No command is a motion, and a moving cursor should not wait for all their labels.
        let response = if action.motion().is_some() {
            Response::Unused
        } else {
            self.commands().run(action, self, cx)
        };
        let response = response.or_else(|| {
            let game = self.session.round().game();
            if game.state().is_over() {
                return self.board.act(action, cx.settings);
            }
            self.board
                .take_action(action, game, cx.settings)
                .carry_out(|gesture| self.make(gesture, cx))
        });
        let leaves_the_board = matches!(action, Action::Pause | Action::Menu | Action::Lesson);
        if response == Response::Used && !leaves_the_board {
            self.is_paused = false;
        }
        response
    }

    pub(super) fn commands(&self) -> Commands<Self> {
        let round = self.session.round();
        let mut commands = Commands::new();
        if round.game().state().is_over() {
            self.add_commands_at_the_end(&mut commands, round);
        } else {
            self.add_commands_in_play(&mut commands, round);
        }
        commands.add(Action::Analyse, t!("bar-analyse"), Self::analyse);
        if self.ending.as_ref().is_some_and(|ending| !ending.has_figures) {
            commands.list_only(&PLAIN_ENDING_KEYS);
        }
        commands.add_unlisted(Action::Undo, Self::undo);
        commands.add_unlisted(Action::Lesson, Self::open_lesson);
        commands.add_unlisted(Action::Retry, |screen, cx| screen.session.retry(cx.now));
        commands.add_unlisted(Action::Restart, Self::restart);
        if self.is_own_game() {
            commands.advertise(Action::Club, t!("bar-club"));
            commands.add(Action::Menu, t!("bar-menu"), |screen, cx| {
                cx.open(Route::Menu { shows_odds: screen.odds.is_shown() });
            });
        } else {
            commands.advertise(Action::Menu, t!("bar-back"));
        }
        commands.advertise(Action::Help, t!("bar-help"));
        commands.advertise(Action::Quit, t!("bar-quit"));
        commands
    }

    fn add_commands_in_play(&self, commands: &mut Commands<Self>, round: &Round) {
        if self.hint.is_shown() {
            commands.add(Action::Hint, self.hint.label(), Self::press_hint);
        }
        if self.hint.walk().is_some_and(|walk| !walk.is_at_start()) {
            commands.add(Action::HintBack, t!("bar-step-back"), |screen, _| screen.hint.go_back());
        }
        if self.hint.technique().is_some() {
            commands.add(Action::Lesson, t!("bar-lesson"), Self::open_lesson);
        }
        commands.advertise(Action::Open, t!("bar-open"));
        commands.advertise(Action::Flag, t!("bar-flag"));
        if !round.is_begun() && self.offers_lessons {
            commands.add(Action::Lesson, t!("bar-lessons"), Self::open_lesson);
        } else if !self.hint.is_shown() {
            commands.advertise(Action::Restart, t!("bar-restart"));
        }
        if !self.hint.is_shown() {
            commands.add(Action::Hint, self.hint.label(), Self::press_hint);
        }
        if round.game().size().shape().joins_edges() {
            commands.advertise(Action::Centre, t!("bar-centre"));
        }
        commands.add(Action::Pause, t!("bar-pause"), |screen, _| screen.is_paused ^= true);
        commands.add(Action::Undo, t!("bar-undo"), Self::undo);
        commands.add(Action::Odds, t!("bar-odds"), Self::toggle_odds);
        commands.add_unlisted(Action::PencilMine, |screen, _| {
            screen.session.pencil().toggle(screen.board.cursor(), Claim::Mine)
        });
        commands.add_unlisted(Action::PencilSafe, |screen, _| {
            screen.session.pencil().toggle(screen.board.cursor(), Claim::Safe)
        });
        commands.add_unlisted(Action::Erase, |screen, _| screen.session.pencil().0.clear());
        commands.add_unlisted(Action::Autoplay, Self::start_autoplay);
        for action in [
            Action::Review,
            Action::Share,
            Action::Export,
            Action::Race,
            Action::Ideal,
            Action::Drill,
        ] {
            commands.add_unlisted(action, |_, cx| cx.tell(t!("after-the-game")));
        }
    }

    fn add_commands_at_the_end(&self, commands: &mut Commands<Self>, round: &Round) {
        let is_lost = round.game().state() == State::Lost;
        if self.is_lesson() && !is_lost {
            return commands.add(Action::Open, t!("bar-next"), |_, cx| cx.ask(Effect::Close));
        }
        let is_fresh = self.is_own_game() || self.habit_drill().is_some();
        let restart = if is_fresh { t!("bar-new") } else { t!("bar-retry") };
        commands.add(Action::Restart, restart, Self::restart);
        let is_mistake = self.ending.as_ref().is_some_and(Ending::is_mistake);
        if is_mistake {
            commands.add(Action::Hint, t!("bar-why"), explain_loss);
        }
        if is_lost {
            commands.add(Action::Undo, t!("bar-undo"), Self::undo);
        }
        commands.add(Action::Review, t!("bar-review"), |screen, cx| {
            review(screen, ReviewStart::Usual, cx)
        });
        if self.offers_lessons {
            commands.add(Action::Lesson, t!("bar-lessons"), Self::open_lesson);
        }
        if is_mistake {
            commands.add(Action::Drill, t!("bar-drill"), drill);
        }
        if is_lost && !round.shows_mines() {
            commands
                .add(Action::ShowMines, t!("bar-mines"), |screen, _| screen.session.show_mines());
        }
        if self.is_own_game() {
            commands.add(Action::Retry, t!("bar-retry"), |screen, cx| screen.session.retry(cx.now));
            commands.add(Action::Share, t!("bar-share"), share);
            commands.add(Action::Race, t!("bar-race"), |screen, cx| {
                cx.open(Route::GhostRace(screen.session.round().played()));
            });
            commands.add(Action::Ideal, t!("bar-ideal"), |screen, cx| {
                review(screen, ReviewStart::LeastClicks, cx);
            });
        }
        if is_lost {
            commands.add_unlisted(Action::Hint, explain_loss);
        }
        commands.add(Action::Export, t!("bar-export"), |screen, cx| {
            cx.ask(Effect::Export(screen.session.round().played()));
        });
        commands.add_unlisted(Action::Help, |_, cx| cx.open(Route::Help(HelpTopic::AfterAGame)));
        commands.add_unlisted(Action::Drill, drill);
        commands.add_unlisted(Action::Share, share);
        for action in [Action::Hint, Action::Odds, Action::Autoplay] {
            commands.add_unlisted(action, |_, cx| {
                cx.tell(t!("aid-after-game", key = cx.settings.keys.name(Action::Review)));
            });
        }
    }

    fn analyse(&mut self, cx: &mut Context) {
        let game = self.session.round().game();
        let is_free = game.state().is_over() || !game.size().is_analysable();
        if is_free || self.permit(Aid::Analysis, cx) {
            cx.analyse(Sketch::of_game(self.session.round().game()), Some(self.board.cursor()));
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        match self.session.undo(cx.now) {
            Undone::Move | Undone::Restart => {}
            Undone::Nothing => cx.tell(t!("nothing-to-undo")),
            Undone::NeedsConfirmation => cx.tell(aid_warning(cx)),
        }
    }

    /// The lesson about the hint's technique, or else the whole course.
    fn open_lesson(&mut self, cx: &mut Context) {
        cx.open(self.hint.technique().map(lesson_about).map_or(Route::Course, Route::Lesson));
    }
}

fn review(screen: &PlayScreen, start: ReviewStart, cx: &mut Context) {
    cx.open(Route::Review(screen.session.round().played(), start));
}

fn explain_loss(screen: &mut PlayScreen, cx: &mut Context) {
    review(screen, ReviewStart::Explained, cx);
}

fn drill(screen: &mut PlayScreen, cx: &mut Context) {
    cx.open(Route::Drills(Mistakes::OfGame(Box::new(screen.session.round().played()))));
}

fn share(screen: &mut PlayScreen, cx: &mut Context) {
    let has_figures = cx.player.sees_figures(cx.settings);
    let Some(text) = describe::share(screen.session.round(), has_figures) else {
        return cx.tell(t!("share-too-large"));
    };
    cx.ask(Effect::Copy(text));
    cx.tell(t!("share-copied"));
}
