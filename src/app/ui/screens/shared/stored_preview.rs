//! A picture of the chosen game of a list, in a box beside that.

use super::preview;
use crate::history::IfLive;
use crate::session::{GameKey, Playback};
use crate::settings::Role;
use crate::text::describe;
use crate::ui::board::Highlight;
use crate::ui::framework::{Canvas, Context, Reading};
use crate::ui::widgets::Dialog;

/// A game of the history, before one of its steps or else at its end.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    pub game: GameKey,
    pub step: Option<usize>,
}

pub struct StoredPreview {
    list_width: u16,
    asked: Option<Moment>,
    playback: Reading<Playback>,
}

impl StoredPreview {
    pub fn beside_a_list(list_width: u16) -> Self {
        Self { list_width, asked: None, playback: Reading::default() }
    }

    /// A game that can still be played for a record is not shown, since its clock is not running.
    /// Why any other cannot be read is told once the player opens it.
    pub fn follow(&mut self, chosen: Option<Moment>, cx: &mut Context) {
        self.playback.poll();
        let wanted =
            chosen.filter(|_| Dialog::has_side(cx.area, self.list_width, preview::EXPERT_WIDTH));
        if std::mem::replace(&mut self.asked, wanted) == wanted {
            return;
        }
        let Some(Moment { game, step }) = wanted else {
            self.playback = Reading::default();
            return;
        };
        self.playback.refresh(cx.try_history(move |history, _| {
            let mut playback = Playback::new(history.open_game(game, IfLive::Refuse)?.played);
            playback.seek(step.unwrap_or(playback.steps().len()));
            Ok(playback)
        }));
    }

    /// Draws the picture if there is room for it, and returns the box that is left for the list.
    pub fn draw(&self, canvas: &mut Canvas) -> Dialog {
        let (list, side) = Dialog::with_side(canvas, self.list_width, preview::EXPERT_WIDTH);
        let Some(side) = side else { return list };
        let setup = self.playback.ok().map(|playback| &playback.played().setup);
        let title = setup.map(|setup| describe::board(setup.kind, setup.origin()));
        let area = side.draw_box(canvas, &title.unwrap_or_default());
        if let Some(playback) = self.playback.ok() {
            let next = playback.next_step().and_then(|step| step.action.cell());
            let highlights = Vec::from_iter(next.map(|cell| Highlight::new(cell, Role::Cursor)));
            preview::draw_game(canvas, area, playback.shown(), highlights);
        }
        list
    }
}
