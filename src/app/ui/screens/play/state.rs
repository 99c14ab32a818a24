//! What the playing screen holds, and what its actions do.

use minesweeper::{Cell, Mark, Move, State, Tile};

use super::autoplay::Autoplay;
use super::ending::Ending;
use super::hints::HintFlow;
use super::race::Race;
use super::records::GroupRecords;
use crate::session::{
    Aid, HintReply, MoveResult, PlayedGame, PreparedMove, Purpose, Round, Undone,
};
use crate::settings::{Action, Role};
use crate::text::{describe, errors, t};
use crate::trainer::lesson_about;
use crate::ui::board::BoardPane;
use crate::ui::framework::{Context, Effect, Input, Mistakes, Route, Task};

pub struct PlayScreen {
    pub(super) board: BoardPane,
    /// The round and the revision of it that the rest was made for.
    round_key: i64,
    revision: Option<u64>,
    pub(super) is_paused: bool,
    /// A move whose mines are being placed.
    pub(super) preparing: Task<PreparedMove>,
    pub(super) hint: HintFlow,
    pub(super) autoplay: Option<Autoplay>,
    pub(super) ending: Option<Ending>,
    pub(super) records: GroupRecords,
    pub(super) race: Option<Race>,
    /// A lesson's game ends without figures, and its win leads on.
    pub(super) is_lesson: bool,
}

impl PlayScreen {
    /// A game that the player has left and come back to begins paused.
    pub fn new(round: &Round) -> Self {
        Self {
            board: BoardPane::new(round.game().size(), round.entry().cursor),
            round_key: round.entry().key,
            revision: None,
            is_paused: round.is_begun() && round.game().state() == State::Playing,
            preparing: Task::default(),
            hint: HintFlow::default(),
            autoplay: None,
            ending: None,
            records: GroupRecords::default(),
            race: None,
            is_lesson: false,
        }
    }

    pub fn at_launch(round: &Round, is_newcomer: bool) -> Self {
        Self { records: GroupRecords::new(is_newcomer), ..Self::new(round) }
    }

    pub fn for_lesson(round: &Round) -> Self {
        Self { is_lesson: true, ..Self::new(round) }
    }

    pub fn racing(round: &Round, ghost: PlayedGame, cx: &mut Context) -> Self {
        Self { race: Some(Race::new(ghost, cx)), ..Self::new(round) }
    }

    pub(super) fn follow_session(&mut self, cx: &mut Context) {
        if self.round_key != cx.session.round().entry().key {
            let old = std::mem::replace(self, Self::new(cx.session.round()));
            self.board.pointer.flags_on_left = old.board.pointer.flags_on_left;
            self.records = old.records;
            self.race = old.race;
            self.is_lesson = old.is_lesson;
        }
        match &mut self.race {
            Some(race) => {
                race.place(&mut self.board, cx);
                race.follow(cx.session.round(), cx.now);
            }
            None => self.board.place(cx.area, cx.settings),
        }
        if let Some(prepared) = self.preparing.take() {
            self.finish_move(prepared, cx);
        }
        cx.session.set_cursor(self.board.cursor());
        cx.session.set_habits(cx.settings.habits());

        let revision = cx.session.revision();
        if self.revision.replace(revision) != Some(revision) {
            self.hint = HintFlow::default();
            self.ending = Ending::of_round(self.records.at_stake(), cx);
        }
        if let Some(ending) = &mut self.ending {
            ending.update();
            self.autoplay = None;
        }
        self.records.follow(cx);
        self.hint.update(&mut self.board, cx);
        if let Some(autoplay) = self.autoplay.as_mut().filter(|_| !self.preparing.is_pending()) {
            autoplay.update(self.board.cursor(), cx);
        }
        let game = cx.session.round().game();
        self.board.shows_cursor = game.state() != State::Won;
        if let Some(position) = self.board.odds.follow(game, revision, self.board.cursor()) {
            self.board.odds.analyse(position, cx);
        }
        self.board.highlights = match (&self.ending, &self.autoplay) {
            (Some(ending), _) => ending.highlights(),
            (None, Some(autoplay)) => autoplay.highlights(),
            (None, None) => self.hint.highlights(),
        };
    }

    pub(super) fn take_action(&mut self, action: Action, cx: &mut Context) -> Input {
        let round = cx.session.round();
        let cursor = self.board.cursor();
        let is_over = round.game().state().is_over();
        let is_side_game = cx.session.purpose() == Purpose::SideGame;
        if let Some(level) = action.level().filter(|_| !is_side_game) {
            cx.session.choose_level(level, cx.settings.preference(), cx.now);
            return Input::Used;
        }
        match action {
            Action::Menu | Action::Review if is_side_game => cx.ask(Effect::Close),
            Action::Open if self.is_lesson && round.game().state() == State::Won => {
                cx.ask(Effect::Close)
            }
            Action::Menu => cx.open(Route::Menu { shows_odds: self.board.odds.is_shown() }),
            Action::Pause => self.is_paused = !self.is_paused && !is_over,
            Action::Restart => cx.session.restart(cx.now),
            Action::Retry => cx.session.retry(cx.now),
            Action::Review if is_over => cx.open(Route::Review(round.played())),
            Action::Share if is_over => share(cx),
            Action::Lesson => cx
                .open(self.hint.technique().map(lesson_about).map_or(Route::Course, Route::Lesson)),
            Action::Drill if is_over => cx.open(Route::Drills(Mistakes::OfGame(round.played()))),
            Action::Race if is_over && !is_side_game => cx.open(Route::Race(round.played())),
            Action::Ideal if is_over && !is_side_game => {
                cx.open(Route::Review(round.played()));
                cx.ask(Effect::Act(action));
            }
            Action::Race | Action::Ideal if is_side_game => {}
            Action::Review | Action::Share | Action::Race | Action::Ideal | Action::Drill => {
                cx.tell(t!("after-the-game"))
            }
            Action::ShowMines => cx.session.show_mines(),
            Action::Hint if round.game().state() == State::Lost => {
                cx.open(Route::Review(round.played()));
                cx.ask(Effect::Act(Action::Hint));
            }
            Action::Hint | Action::Odds | Action::Autoplay if is_over => {
                cx.tell(t!("aid-after-game", key = cx.settings.keys.name(Action::Review)));
            }
            _ => return self.act_on_board(action, cursor, cx),
        }
        Input::Used
    }

    /// The actions that end a pause.
    fn act_on_board(&mut self, action: Action, cursor: Cell, cx: &mut Context) -> Input {
        let round = cx.session.round();
        match action {
            // A board that the player could not see is not played on.
            Action::Open | Action::Flag | Action::Chord if self.is_paused => {}
            Action::Open if matches!(round.game().tile(cursor), Tile::Open(_)) => {
                self.make_move(Move::Chord(cursor), cx);
            }
            Action::Open => self.make_move(Move::Open(cursor), cx),
            Action::Flag => self.flag(cursor, cx),
            Action::Chord => self.make_move(Move::Chord(cursor), cx),
            Action::Next | Action::Previous => {
                let next = round.next_unfinished(cursor, action == Action::Next);
                self.board.move_cursor(next.unwrap_or(cursor));
            }
            Action::FlagMode => self.board.pointer.flags_on_left ^= true,
            Action::Undo => match cx.session.undo(cx.now) {
                Undone::Move | Undone::Restart => {}
                Undone::Nothing => cx.tell(t!("nothing-to-undo")),
                Undone::NeedsConfirmation => cx.tell(t!("confirm-aid")),
            },
            Action::Hint => self.press_hint(cx),
            Action::Odds => self.toggle_odds(cx),
            Action::Autoplay => self.start_autoplay(cx),
            _ => match action.motion() {
                Some(motion) => self.board.step_cursor(motion, cx.settings),
                None => return Input::Unused,
            },
        }
        self.is_paused = false;
        Input::Used
    }

    // Moves

    pub(super) fn make_move(&mut self, action: Move, cx: &mut Context) {
        self.animated(cx, |cx| cx.session.play(action, cx.now));
    }

    pub(super) fn flag(&mut self, cell: Cell, cx: &mut Context) {
        self.animated(cx, |cx| cx.session.flag(cell, cx.now));
    }

    fn finish_move(&mut self, prepared: PreparedMove, cx: &mut Context) {
        self.animated(cx, |cx| cx.session.finish_move(prepared, cx.now));
    }

    /// Has the session play, and shows what came of it.
    fn animated(&mut self, cx: &mut Context, play: impl FnOnce(&mut Context) -> MoveResult) {
        let is_animated = cx.settings.animation && cx.theme.style(Role::Ripple).bg.is_some();
        let before = is_animated.then(|| self.board.tiles_in_view(cx.session.round().game()));
        match play(cx) {
            MoveResult::Changed => {
                self.board.start_wave(&before.unwrap_or_default(), cx.session.round().game());
            }
            MoveResult::Unchanged => {}
            MoveResult::NotTheStart(_) => cx.tell(t!("start-first")),
            MoveResult::Pending(pending) if pending.is_quick() => {
                self.finish_move(pending.prepare(), cx)
            }
            MoveResult::Pending(pending) => self.preparing = cx.compute(|_| pending.prepare()),
            MoveResult::Failed(error) => {
                self.stop_autoplay();
                cx.warn(errors::engine(&error));
            }
        }
    }

    fn play_for_player(&mut self, moves: Vec<Move>, cx: &mut Context) {
        for action in moves {
            self.board.move_cursor(action.cell().unwrap_or(self.board.cursor()));
            self.make_move(action, cx);
        }
    }

    // Aids

    fn press_hint(&mut self, cx: &mut Context) {
        if self.hint.is_shown() {
            let moves = self.hint.advance(&mut self.board);
            return self.play_for_player(moves, cx);
        }
        match cx.session.ask_hint() {
            HintReply::Start(cell) => {
                self.board.move_cursor(cell);
                cx.tell(t!("hint-first"));
            }
            HintReply::Question(question) => self.hint = HintFlow::ask(question, cx),
            HintReply::NeedsConfirmation => cx.tell(t!("confirm-aid")),
            HintReply::GameOver => {}
        }
    }

    /// The odds take the place of a hint.
    fn toggle_odds(&mut self, cx: &mut Context) {
        if self.board.odds.is_shown() {
            self.board.odds.show(false);
        } else if cx.permit(Aid::Odds) {
            self.board.odds.show(true);
            self.hint = HintFlow::default();
        }
    }

    fn start_autoplay(&mut self, cx: &mut Context) {
        if !cx.permit(Aid::Autoplay) {
            return;
        }
        self.autoplay = Some(Autoplay::new(cx.now));
        if let Some(start) = cx.session.safe_start() {
            let is_flagged = cx.session.round().game().tile(start) == Tile::Covered(Mark::Flag);
            let unflag = is_flagged.then_some(Move::Mark(start, Mark::None));
            self.play_for_player(unflag.into_iter().chain([Move::Open(start)]).collect(), cx);
        }
    }

    pub(super) fn advance_autoplay(&mut self, cx: &mut Context) {
        if let Some(autoplay) = &mut self.autoplay {
            let moves = autoplay.take_due_moves(cx.session.round().game(), cx.now);
            self.play_for_player(moves, cx);
        }
    }

    /// Tells whether it was running.
    pub(super) fn stop_autoplay(&mut self) -> bool {
        self.autoplay.take().is_some()
    }
}

fn share(cx: &mut Context) {
    match describe::share(cx.session.round()) {
        Some(text) => {
            cx.ask(Effect::Copy(text));
            cx.tell(t!("share-copied"));
        }
        None => cx.tell(t!("share-too-large")),
    }
}
