//! What review says of the move to come.

use minesweeper::solver::Grade;
use minesweeper::{Mark, Move, State};

use crate::coach::{Figures, Summary};
use crate::session::Playback;
use crate::settings::Role;
use crate::text::explain::{self, Pointing};
use crate::text::{describe, numbers, t};
use crate::ui::widgets::Message;

/// Up to this size, the figures can be counted again for every frame.
const MOST_RECOUNTED_CELLS: usize = 10_000;

pub fn on_next_move(playback: &Playback, summary: Option<&Summary>, has_figures: bool) -> Message {
    let Some(summary) = summary else { return Message::muted(t!("review-grading")) };
    let Some(step) = playback.next_step() else {
        let figures = &summary.figures;
        if playback.played().is_ideal {
            let count = figures.clicks.total();
            return Message::new(Role::Good, t!("review-ideal-end", count));
        }
        let role = if figures.state == State::Won { Role::Good } else { Role::Bad };
        let result = if has_figures {
            describe::result(figures)
        } else {
            describe::plain_result(playback.shown())
        };
        return Message::led(role, describe::headline(figures.state), result);
    };
    let number = playback.step_index() + 1;
    let count = playback.steps().len();
    let lead = match step.action {
        Move::Chord(_) => t!("review-chord", number, count),
        _ => t!("review-move", number, count),
    };
    let lead = describe::by_rival(playback.played(), playback.step_index(), lead);
    let Some(graded) = summary.graded(playback.step_index()) else {
        let text = match step.action {
            _ if !step.changed => t!("review-wasted"),
            Move::Mark(_, Mark::Flag) => t!("review-flag"),
            Move::Mark(..) => t!("review-unflag"),
            Move::Undo => t!("review-undo"),
            Move::Chord(_) if playback.played().is_ideal => t!("review-ideal-chord"),
            _ if playback.played().is_ideal => t!("review-ideal-open"),
            _ => t!("review-ungraded"),
        };
        return Message::led(Role::Muted, lead, text);
    };
    let role = match graded.judged.verdict.grade {
        Grade::Proved => Role::Good,
        Grade::ForcedGuess => Role::Accent,
        Grade::NeedlessGuess | Grade::Blunder => Role::Bad,
    };
    Message::led(role, lead, explain::comment(graded, Pointing::Highlight))
}

/// If the move to come is a long jump, its length.
pub fn on_a_jump(playback: &Playback, summary: &Summary) -> Option<Message> {
    let jump = summary.jumps.iter().find(|jump| jump.step == playback.step_index())?;
    let distance = format!("{:.0}", jump.distance);
    let seconds = numbers::seconds(jump.time_ms);
    Some(Message::muted(if jump.is_return {
        t!("review-return", distance, seconds)
    } else {
        t!("review-jump", distance, seconds)
    }))
}

/// The figures of the game as far as it has been played back.
pub fn so_far(playback: &Playback) -> Option<Message> {
    let game = playback.shown();
    if game.state() != State::Playing || game.size().area() > MOST_RECOUNTED_CELLS {
        return None;
    }
    Some(Message::muted(t!("review-so-far", figures = describe::result(&Figures::of(game)))))
}
