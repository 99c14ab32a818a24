//! What the room's screen holds, and how it follows the room.

use std::sync::Arc;
use std::time::Instant;

use minesweeper::{Cell, Game, Level};

use crate::room::{Match, MoveOutcome, Name, PlayerId, RoomView, Score, Seat};
use crate::session::Gesture;
use crate::settings::Action;
use crate::text::{t, together};
use crate::ui::board::{Beside, BoardPane};
use crate::ui::framework::{Context, Effect, Hosting, Response};
use crate::ui::screens::shared::Prompt;
use crate::ui::screens::shared::match_board::LATE_MOVES;
use crate::ui::widgets::{Selection, list};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RoomPage {
    Naming,
    Lobby,
    /// The countdown, and then the match.
    Board,
    /// A match that goes on without this player.
    Watching,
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
    pub(super) prompt: Prompt,
    pub(super) board: BoardPane,
    /// Whether the player has gone to the lobby from a match or its results.
    pub(super) wants_lobby: bool,
    pub(super) selection: Selection,
    /// The player whose board is shown to one who watches, and with the results.
    pub(super) watched: Option<PlayerId>,
    /// Whether the results have the chart in place of the board, where only one fits.
    pub(super) prefers_chart: bool,
    /// Until then, a key that says "ready" is taken for a move that came too late.
    pub(super) deaf_until: Option<Instant>,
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
            prompt: Prompt::default(),
            board: BoardPane::new(Level::Beginner.rules().size(), Cell::new(0, 0)),
            wants_lobby: false,
            selection: Selection::default(),
            watched: None,
            prefers_chart: false,
            deaf_until: None,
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
            Some(running) if running.is_playing(view.me) => RoomPage::Board,
            Some(_) => RoomPage::Watching,
            None if view.starts_at.is_some() && view.is_ready() => RoomPage::Board,
            None if view.last_match.is_some() => RoomPage::Results,
            None => RoomPage::Lobby,
        }
    }

    pub(super) fn game(&self) -> Option<Arc<Game>> {
        self.view.as_ref()?.own_game().cloned()
    }

    pub(super) fn follow_room(&mut self, cx: &mut Context) {
        let Some(view) = self.seat.view(self.watched) else { return };
        let last_number = view.last_match.as_ref().map(|last| last.number);
        let stage = match &view.running {
            Some(running) => RoomPhase::Match(running.number),
            None if view.starts_at.is_some() && view.is_ready() => RoomPhase::Countdown,
            None => RoomPhase::Waiting(last_number),
        };
        let shown = view.running.as_ref().and_then(|running| running.score(running.shown));
        let shared_cursor = shown.map(|score| score.cursor);
        let stage_before = self.stage.replace(stage);
        if stage_before != Some(stage) {
            // One who has only just come has no use for the results of a match before their time.
            self.wants_lobby = stage_before.is_none() && view.running.is_none();
            self.watched = None;
            let has_played =
                view.last_match.as_ref().is_some_and(|last| last.field(view.me).is_some());
            let has_just_ended = matches!(stage_before, Some(RoomPhase::Match(_)));
            self.deaf_until = (has_played && has_just_ended).then(|| cx.now.instant + LATE_MOVES);
            let size = view.running.as_ref().map_or(view.kind, |running| running.kind).rules.size();
            self.board.start_over(size, shared_cursor.unwrap_or(size.centre()));
        }
        self.deaf_until.take_if(|until| *until <= cx.now.instant);
        let cursor = self.board.cursor();
        match shown {
            Some(score) if view.own_game().is_none() => {
                self.watched = Some(score.player.id);
                self.board.move_cursor(score.cursor);
            }
            Some(score) if score.cursor != cursor => {
                self.seat.act(|room, me| room.move_cursor(me, cursor));
            }
            _ => {}
        }
        self.board.place(Beside::Figures, None, cx);
        self.view = Some(view);
        self.selection.index = self.selection.index.min(self.entries().len().saturating_sub(1));
        if let Some(played) = self.seat.take_game_to_store() {
            let changes = played.into_changes(cx.new_key(), cx.now);
            cx.ask(Effect::Save(changes));
        }
    }

    /// The player whose game the results show.
    pub(super) fn chosen_player(&self, ended: &Match, me: PlayerId) -> PlayerId {
        let own = ended.field(me).map(|_| me);
        self.watched.or(own).or(ended.scores().first().map(|score| score.player.id)).unwrap_or(me)
    }

    /// Takes the keys of somebody who watches a match, or looks at its results.
    pub(super) fn look_around(&mut self, action: Action) -> Response {
        match (action, action.motion()) {
            (Action::Next, _) => self.watch_another(1),
            (Action::Previous, _) => self.watch_another(-1),
            (_, Some(motion)) if motion.cols != 0 && self.page() == RoomPage::Results => {
                self.prefers_chart ^= true
            }
            (_, Some(motion)) => self.watch_another(motion.rows + motion.cols),
            (_, None) => return Response::Unused,
        }
        Response::Used
    }

    /// Goes to the board of the next player or the one before.
    fn watch_another(&mut self, by: isize) {
        let Some(view) = &self.view else { return };
        let ids = |scores: &[Score]| Vec::from_iter(scores.iter().map(|score| score.player.id));
        if let Some(running) = &view.running {
            // The standings change as one looks, and the order of arrival does not.
            let mut players = ids(&running.scores);
            players.sort_by_key(|player| player.0);
            self.watched = Some(list::next(running.shown, by, &players));
        } else if let Some(ended) = &view.last_match {
            let chosen = self.chosen_player(ended, view.me);
            self.watched = Some(list::next(chosen, by, &ids(&ended.scores())));
        }
    }

    pub(super) fn join(&mut self, cx: &mut Context) {
        let Some(name) = self.prompt.name(cx) else { return };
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
