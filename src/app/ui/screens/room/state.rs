//! What the room's screen holds, and how it follows the room.

use std::sync::Arc;

use minesweeper::{Cell, Game, Level};

use crate::room::{MoveOutcome, Name, RoomView, Seat};
use crate::session::Gesture;
use crate::text::{t, together};
use crate::ui::board::Beside;
use crate::ui::board::BoardPane;
use crate::ui::framework::{Context, Effect, Hosting};
use crate::ui::widgets::{Scroll, Selection};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RoomPage {
    Naming,
    Lobby,
    /// The countdown, and then the match.
    Board,
    /// A match that goes on without this player.
    Standings,
    Results,
}

/// Where the room is for this player. A change brings a new page into sight.
#[derive(Clone, Copy, PartialEq)]
enum RoomPhase {
    /// With the number of the last match, if any.
    Waiting(Option<u64>),
    Countdown,
    Match(u64),
}

pub struct RoomScreen {
    pub(super) seat: Arc<Seat>,
    /// The server and its addresses, which only the host has.
    pub(super) hosting: Option<Hosting>,
    /// `None` until the player has given a name.
    pub(super) view: Option<RoomView>,
    stage: Option<RoomPhase>,
    pub(super) typed_name: String,
    pub(super) board: BoardPane,
    /// Whether the player has gone to the lobby from a match or its results.
    pub(super) wants_lobby: bool,
    pub(super) selection: Selection,
    pub(super) scroll: Scroll,
    /// Which of the host's addresses the invitation names.
    pub(super) address: usize,
}

impl RoomScreen {
    pub fn new(seat: Arc<Seat>) -> Self {
        Self {
            seat,
            hosting: None,
            view: None,
            stage: None,
            typed_name: String::new(),
            board: BoardPane::new(Level::Beginner.rules().size(), Cell::new(0, 0)),
            wants_lobby: false,
            selection: Selection::default(),
            scroll: Scroll::default(),
            address: 0,
        }
    }

    pub fn hosting(hosting: Hosting, cx: &Context) -> Self {
        let seat = Arc::clone(&hosting.seat);
        let own_name = cx.settings.player.as_deref().and_then(Name::new);
        if let Some(name) = own_name.or_else(|| Name::new(&t!("room-host"))) {
            // If a guest has been quicker to take the name, the screen asks for another.
            seat.join(name, cx.now).ok();
        }
        Self { hosting: Some(hosting), ..Self::new(seat) }
    }

    pub(super) fn page(&self) -> RoomPage {
        let Some(view) = &self.view else { return RoomPage::Naming };
        match &view.running {
            _ if self.wants_lobby => RoomPage::Lobby,
            Some(running) if running.score(view.me).is_some_and(|score| !score.won) => {
                RoomPage::Board
            }
            Some(_) => RoomPage::Standings,
            None if view.countdown.is_some() => RoomPage::Board,
            None if view.last_match.is_some() => RoomPage::Results,
            None => RoomPage::Lobby,
        }
    }

    pub(super) fn game(&self) -> Option<Arc<Game>> {
        self.view.as_ref()?.game().cloned()
    }

    pub(super) fn follow_room(&mut self, cx: &mut Context) {
        let Some(view) = self.seat.view() else { return };
        let last_number = view.last_match.as_ref().map(|last| last.number);
        let stage = match &view.running {
            Some(running) => RoomPhase::Match(running.number),
            None if view.countdown.is_some() => RoomPhase::Countdown,
            None => RoomPhase::Waiting(last_number),
        };
        let shared_cursor = view
            .running
            .as_ref()
            .and_then(|running| running.score(view.me))
            .map(|score| score.cursor);
        let stage_before = self.stage.replace(stage);
        if stage_before != Some(stage) {
            // One who has only just come has no use for the results of a match before their time.
            self.wants_lobby = stage_before.is_none() && view.running.is_none();
            self.scroll = Scroll::default();
            let size = view.running.as_ref().map_or(view.kind, |running| running.kind).rules.size();
            self.board.start_over(size, shared_cursor.unwrap_or(size.centre()));
        }
        self.board.place(Beside::Figures, None, cx);
        let cursor = self.board.cursor();
        if shared_cursor.is_some_and(|shared| shared != cursor) {
            self.seat.act(|room, me| room.move_cursor(me, cursor));
        }
        self.view = Some(view);
        self.selection.index = self.selection.index.min(self.entries().len().saturating_sub(1));
        if let Some(played) = self.seat.take_game_to_store() {
            let changes = played.into_changes(cx.new_key(), cx.now);
            cx.ask(Effect::Save(changes));
        }
    }

    pub(super) fn join(&mut self, cx: &mut Context) {
        let Some(name) = Name::new(&self.typed_name) else { return cx.tell(t!("room-no-name")) };
        if let Err(refusal) = self.seat.join(name, cx.now) {
            cx.warn(together::refusal(refusal));
        }
    }

    pub(super) fn set_ready(&mut self, is_ready: bool, cx: &mut Context) {
        self.seat.act(|room, me| room.set_ready(me, is_ready, cx.now));
    }

    pub(super) fn make(&self, gesture: Gesture, game: &Game, cx: &mut Context) {
        for action in gesture.moves(game, cx.settings.question_marks) {
            if self.seat.act(|room, me| room.play(me, action, cx.now))
                == Some(MoveOutcome::Overtaken)
            {
                cx.tell(t!("room-overtaken"));
            }
        }
    }
}
