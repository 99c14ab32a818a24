//! What is said around the boards of each kind of programme.

use minesweeper::solver::Technique;

use super::course::course_rows;
use super::frame::draw_outline;
use super::puzzle_pane::PuzzlePane;
use crate::settings::{Action, Glyph, Role};
use crate::text::{names, numbers, t, training};
use crate::trainer::{Exercise, LessonRun, Plan, Programme, PuzzleOutcome, TrainingRecord, course};
use crate::ui::framework::Canvas;
use crate::ui::screens::shared::Card;
use crate::ui::widgets::{Item, Message, Row, Selection};

pub fn title(programme: &Programme) -> String {
    match programme.plan {
        Plan::Lesson(ref run) => training::heading(run),
        Plan::Rated(Some(technique)) => training::capitalised(&names::technique(technique)),
        Plan::Rated(None) => t!("trainer-puzzles"),
        Plan::Daily(date) => t!("board-dated", board = t!("daily-puzzle"), date = date.to_string()),
        Plan::Drills(_) => t!("trainer-mistakes"),
    }
}

pub fn draw_puzzle(canvas: &mut Canvas, programme: &Programme, pane: &PuzzlePane) {
    let done = programme.puzzles_done;
    let shows_verdict = !pane.is_marking() && !pane.is_explaining();
    let first_instructions = (done == 0).then(|| Message::muted(pane.instructions(canvas)));
    let mut heading = title(programme);
    let mut clicked = None;
    let (prompt, remark) = match &programme.plan {
        Plan::Lesson(run) => (
            lesson_prompt(run, pane, canvas),
            pane.key_to_the_colours(canvas.theme).map(Message::muted),
        ),
        Plan::Daily(_) => {
            (first_instructions, shows_verdict.then(|| Message::muted(t!("daily-puzzle-tomorrow"))))
        }
        Plan::Rated(technique) => {
            let skills = &programme.skills;
            let own = technique.and_then(|technique| skills.techniques.get(&technique));
            let rating = training::rating(own.unwrap_or(&skills.overall), canvas.now.timestamp);
            heading = t!("puzzle-heading", title = heading, rating);
            let changes = programme.rating_changes.filter(|_| shows_verdict);
            let changes =
                changes.map(|changes| training::rating_changes(pane.attempt.puzzle(), changes));
            (first_instructions, changes.map(Message::muted))
        }
        Plan::Drills(drills) => {
            let index = done - usize::from(!pane.is_marking());
            heading = t!("drill-heading", number = index + 1, count = drills.len());
            let drill = &drills[index];
            // Where the player clicked, and what came of it, would give the answer away.
            clicked = drill.clicked.filter(|_| shows_verdict);
            let source =
                drill.source.map(|source| training::drill_source(source, canvas.player.zone()));
            let remark = if shows_verdict {
                let mark = clicked.map(|_| canvas.theme.glyph(Glyph::Start));
                let mistake =
                    drill.source.map(|source| training::drill_mistake(source.grade, mark));
                let is_solved = pane.attempt.outcome() == Some(PuzzleOutcome::Solved);
                let comes_back = (!is_solved).then(|| t!("drill-comes-back"));
                let sentences = Vec::from_iter(mistake.into_iter().chain(comes_back));
                Some(Message::muted(sentences.join(&t!("sentence-separator"))))
            } else {
                first_instructions.filter(|_| pane.is_marking())
            };
            (source.map(Message::ordinary), remark)
        }
    };
    let mut frame = pane.frame(canvas, heading, prompt);
    frame.messages.extend(remark);
    pane.draw(canvas, &frame, clicked);
}

fn lesson_prompt(run: &LessonRun, pane: &PuzzlePane, canvas: &Canvas) -> Option<Message> {
    match *run.exercise()? {
        Exercise::Drawing { ref say, .. } => {
            Some(Message::ordinary(training::teaching(say, Some(&canvas.settings.keys))))
        }
        Exercise::Puzzles { count } => {
            let lead = t!("lesson-puzzle", number = run.place.solved + 1, count);
            let task = if run.place.solved == 0 {
                pane.instructions(canvas)
            } else {
                t!("lesson-on-a-real-board")
            };
            Some(Message::led(Role::Accent, lead, task))
        }
        Exercise::Moves { .. } | Exercise::Game { .. } => None,
    }
}

pub fn closing_card(title: String, run: &LessonRun, record: Option<&TrainingRecord>) -> Card {
    let count = course().len();
    let done = record.map(TrainingRecord::finished_lessons);
    let next = run.following().map(|next| training::title(next.lesson()));
    let next = next.map_or_else(|| t!("lesson-last"), |title| t!("lesson-next", title));
    Card {
        title,
        headline: if done == Some(count) { t!("lesson-course-done") } else { t!("lesson-done") },
        stars: Some(run.stars()),
        paragraphs: vec![
            Message::ordinary(training::how_it_went(run)),
            Message::led(Role::Accent, t!("lesson-learnt"), training::learnt(run.lesson())),
            Message::ordinary(next),
        ],
        progress: done.map(|done| (done as f64 / count as f64, t!("lesson-progress", done, count))),
    }
}

/// Where the player stands, in the margin of a wide window.
pub fn draw_outline_of(canvas: &mut Canvas, programme: &Programme, board_width: u16) {
    match &programme.plan {
        Plan::Lesson(run) => {
            let selection = Selection { index: run.index };
            draw_outline(
                canvas,
                &names::action(Action::Lesson),
                &course_rows(|_| ' '),
                selection,
                board_width,
            );
        }
        Plan::Rated(_) => {
            let skills = &programme.skills;
            let overall = skills.overall.rating().to_string();
            let mut rows = vec![Row::Item(Item::new(0, t!("puzzle-overall"), overall)), Row::Gap];
            for &technique in Technique::ALL {
                let rating =
                    numbers::or_dash(skills.techniques.get(&technique).map(|skill| skill.rating()));
                rows.push(Row::Item(Item::new(0, names::technique(technique), rating)));
            }
            draw_outline(canvas, &t!("puzzle-your-ratings"), &rows, Selection::NONE, board_width);
        }
        Plan::Daily(_) | Plan::Drills(_) => {}
    }
}
