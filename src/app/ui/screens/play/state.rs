//! What the playing screen holds, and how it makes moves.

use minesweeper::{Mark, Move, State, Tile};

use super::autoplay::Autoplay;
use super::ending::Ending;
use super::ghost_race::GhostRace;
use super::habit::HabitDrill;
use super::hints::HintFlow;
use super::records::GroupRecords;
use crate::session::{
    Aid, GameKey, Gesture, HintReply, MoveResult, Now, PreparedMove, Round, Session,
};
use crate::settings::Role;
use crate::text::{errors, t};
use crate::ui::board::Beside;
use crate::ui::board::{BoardPane, Odds};
use crate::ui::framework::{Context, Promise, Task};
use crate::ui::screens::shared::aid_warning;

/// Which game the screen shows. All but the first are side games, which are practice.
pub enum PlayMode {
    Own,
    /// A position from a review, played on.
    TakeOver,
    /// A lesson's game ends without figures, and tells the lesson whether it was won.
    Lesson(Option<Promise<bool>>),
    GhostRace(Box<GhostRace>),
    Habit(Box<HabitDrill>),
}

pub struct PlayScreen {
    /// No other screen can change a session.
    pub session: Session,
    pub(super) board: BoardPane,
    /// The round and the revision of it that the rest was made for.
    round_key: GameKey,
    revision: Option<u64>,
    pub(super) is_paused: bool,
    /// Whether the last input did nothing but bring a game in progress into sight.
    pub(super) has_just_appeared: bool,
    /// A move whose mines are being placed.
    pub(super) preparing: Task<PreparedMove>,
    pub(super) hint: HintFlow,
    pub(super) odds: Odds,
    pub(super) autoplay: Option<Autoplay>,
    pub(super) ending: Option<Ending>,
    pub(super) records: GroupRecords,
    pub(super) mode: PlayMode,
    /// Whether this is the own game of a player who is offered the lessons.
    pub(super) offers_lessons: bool,
}

/// A game that the player has left and come back to begins paused.
fn begins_paused(round: &Round) -> bool {
    round.is_begun() && round.game().state() == State::Playing
}

impl PlayScreen {
    pub fn new(session: Session, mode: PlayMode) -> Self {
        let round = session.round();
        Self {
            board: BoardPane::new(round.game().size(), round.cursor()),
            round_key: round.key(),
            revision: None,
            is_paused: begins_paused(round),
            has_just_appeared: false,
            preparing: Task::default(),
            hint: HintFlow::default(),
            odds: Odds::default(),
            autoplay: None,
            ending: None,
            records: GroupRecords::default(),
            mode,
            offers_lessons: false,
            session,
        }
    }

    pub(super) fn is_own_game(&self) -> bool {
        matches!(self.mode, PlayMode::Own)
    }

    pub(super) fn is_lesson(&self) -> bool {
        matches!(self.mode, PlayMode::Lesson(_))
    }

    pub(super) fn habit_drill(&self) -> Option<&HabitDrill> {
        if let PlayMode::Habit(drill) = &self.mode { Some(drill) } else { None }
    }

    /// A drill goes on to a fresh board, where any other side game begins again.
    pub(super) fn restart(&mut self, cx: &mut Context) {
        if let Some(drill) = self.habit_drill() {
            let first_click = self.session.round().setup().kind.rules.first_click();
            self.session.begin(drill.habit.drill_round(first_click, cx.new_key()), cx.now);
        } else {
            self.session.restart(cx.now);
        }
    }

    pub(super) fn ghost_race(&self) -> Option<&GhostRace> {
        if let PlayMode::GhostRace(race) = &self.mode { Some(race) } else { None }
    }

    pub(super) fn follow_session(&mut self, cx: &mut Context) {
        let round = self.session.round();
        if self.round_key != round.key() || self.board.geometry().size != round.game().size() {
            self.board.start_over(round.game().size(), round.cursor());
            self.round_key = round.key();
            self.is_paused = begins_paused(round);
            self.has_just_appeared = false;
            self.preparing = Task::default();
            self.autoplay = None;
            self.odds.show(false);
        }
        if let PlayMode::GhostRace(race) = &mut self.mode {
            race.follow(self.session.round(), cx.now.instant);
        }
        if let Some(prepared) = self.preparing.take() {
            self.finish_move(prepared, cx);
        }
        self.autoplay.take_if(|autoplay| autoplay.has_failed());
        if let PlayMode::Habit(drill) = &mut self.mode {
            drill.follow(self.session.round(), cx);
        }
        self.session.set_cursor(self.board.cursor());
        self.session.set_habits(cx.settings.habits());
        self.session.set_has_records(cx.player.experience.has_won);
        self.offers_lessons = cx.player.experience.is_newcomer && self.is_own_game();

        let revision = self.session.revision();
        if self.revision.replace(revision) != Some(revision) {
            self.hint = HintFlow::default();
            self.ending = Ending::of_round(self.session.round(), &self.records, cx);
            if let (Some(ending), PlayMode::Own) = (&mut self.ending, &self.mode) {
                ending.ask_about_the_focus(self.session.round(), cx);
            }
        }
        if let Some(ending) = &mut self.ending {
            ending.update();
            self.autoplay = None;
        }
        self.records.follow(self.session.round(), cx);
        self.hint.update(&mut self.board, cx);
        self.board.place(Beside::Figures, self.hint.walk(), cx);
        if let Some(autoplay) = self.autoplay.as_mut().filter(|_| !self.preparing.is_pending()) {
            autoplay.update(self.session.round(), self.board.cursor(), cx);
        }
        self.odds.follow(self.session.round().game(), revision, self.board.cursor(), cx);
    }

    // Moves

    pub(super) fn make(&mut self, gesture: Gesture, cx: &mut Context) {
        self.animated(cx, |session, now| session.make(gesture, now));
    }

    fn finish_move(&mut self, prepared: PreparedMove, cx: &mut Context) {
        self.animated(cx, |session, now| session.finish_move(prepared, now));
    }

    /// Has the session play, and shows what came of it.
    fn animated(&mut self, cx: &mut Context, play: impl FnOnce(&mut Session, Now) -> MoveResult) {
        let is_animated = cx.settings.animation && cx.theme.style(Role::Ripple).bg.is_some();
        let before = is_animated.then(|| self.board.tiles_in_view(self.session.round().game()));
        match play(&mut self.session, cx.now) {
            MoveResult::Changed => {
                let game = self.session.round().game();
                self.board.start_wave(&before.unwrap_or_default(), game, cx.now.instant);
            }
            MoveResult::Unchanged => {}
            MoveResult::NotTheStart(_) => cx.tell(t!("start-first")),
            MoveResult::Pending(pending) if pending.is_quick() => {
                self.finish_move(pending.prepare_now(), cx)
            }
            MoveResult::Pending(pending) => {
                self.preparing = cx.compute(|cancel| pending.prepare(cancel))
            }
            MoveResult::Failed(error) => {
                self.stop_autoplay();
                cx.warn(errors::engine(&error));
            }
        }
    }

    fn play_for_player(&mut self, moves: Vec<Move>, cx: &mut Context) {
        for action in moves {
            self.board.move_cursor(action.cell().unwrap_or(self.board.cursor()));
            self.make(Gesture::Move(action), cx);
        }
    }

    // Aids

    /// Whether an aid may go ahead. If not, the player is asked to confirm it.
    pub(super) fn permit(&mut self, aid: Aid, cx: &mut Context) -> bool {
        let is_permitted = self.session.permit(aid);
        if !is_permitted {
            cx.tell(aid_warning(cx));
        }
        is_permitted
    }

    pub(super) fn press_hint(&mut self, cx: &mut Context) {
        if self.hint.is_shown() {
            let moves = self.hint.advance(&mut self.board);
            return self.play_for_player(moves, cx);
        }
        match self.session.ask_hint() {
            HintReply::Start(cell) => {
                self.board.move_cursor(cell);
                cx.tell(t!("hint-first"));
            }
            HintReply::Question(question) => {
                self.hint = HintFlow::ask(question, self.board.geometry().size, cx)
            }
            HintReply::NeedsConfirmation => cx.tell(aid_warning(cx)),
            HintReply::GameOver => {}
        }
    }

    /// The odds take the place of a hint.
    pub(super) fn toggle_odds(&mut self, cx: &mut Context) {
        if self.odds.is_shown() {
            self.odds.show(false);
        } else if self.permit(Aid::Odds, cx) {
            self.odds.show(true);
            self.hint = HintFlow::default();
        }
    }

    pub(super) fn start_autoplay(&mut self, cx: &mut Context) {
        if !self.permit(Aid::Autoplay, cx) {
            return;
        }
        self.autoplay = Some(Autoplay::new(cx.now.instant));
        if let Some(start) = self.session.safe_start() {
            let is_flagged = self.session.round().game().tile(start) == Tile::Covered(Mark::Flag);
            let unflag = is_flagged.then_some(Move::Mark(start, Mark::None));
            self.play_for_player(unflag.into_iter().chain([Move::Open(start)]).collect(), cx);
        }
    }

    pub(super) fn advance_autoplay(&mut self, cx: &mut Context) {
        if let Some(autoplay) = &mut self.autoplay {
            let moves = autoplay.take_due_moves(self.session.round().game(), cx.now.instant);
            self.play_for_player(moves, cx);
        }
    }

    /// Tells whether autoplay was running.
    pub(super) fn stop_autoplay(&mut self) -> bool {
        self.autoplay.take().is_some()
    }
}
