//! Boards that only show what something is: a level, a theme, a pattern. None is ever the game in
//! play, whose clock stands while they show.

use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;
use minesweeper::{Cell, Game, Level, Move, Rules};
use ratatui::layout::Rect;

use crate::session::one_clue_moves;
use crate::trainer::{Demonstration, Exercise, course, lesson_about};
use crate::ui::board::{BoardPane, Faces, GameFaces, Highlight};
use crate::ui::framework::Canvas;

/// A larger board is shown as Expert, since each frame deals its preview anew.
const MOST_CELLS: usize = 1000;

fn draw(canvas: &mut Canvas, area: Rect, faces: &impl Faces, highlights: Vec<Highlight>) {
    let mut pane = BoardPane::new(faces.size(), Cell::new(0, 0));
    pane.shows_cursor = false;
    pane.highlights = highlights;
    pane.place_bare(area);
    pane.draw_cells(canvas, faces);
}

/// A game of these rules with its first moves made, or with `is_begun` false, covered.
pub fn draw_game(canvas: &mut Canvas, area: Rect, rules: Rules, is_begun: bool) {
    let rules = if rules.size().area() <= MOST_CELLS { rules } else { Level::Expert.rules() };
    let size = rules.size();
    let mut game = Game::new(rules);
    let dealt = rules.deal(7, size.centre()).ok().filter(|_| is_begun);
    if let Some(layout) = dealt {
        game = Game::on(layout);
        game.apply(Move::Open(size.centre()), 0).ok();
        for cell in size.cells().filter(|cell| cell.col() <= size.width() * 2 / 3) {
            for action in one_clue_moves(&game, cell) {
                game.apply(action, 0).ok();
            }
        }
    }
    draw(canvas, area, &GameFaces::new(&game, false, canvas.settings), Vec::new());
}

/// The first board of a lesson, with its answer.
pub fn draw_lesson(canvas: &mut Canvas, area: Rect, index: usize) {
    match &course()[index].exercises[0] {
        Exercise::Drawing { board, mines_left, .. } => {
            let puzzle = Exercise::drawn_puzzle(board, *mines_left);
            let safe = puzzle.safe().iter().copied().map(Highlight::safe);
            let marks = safe.chain(puzzle.mined().iter().copied().map(Highlight::mine)).collect();
            draw(canvas, area, &puzzle, marks);
        }
        Exercise::Moves { board, tasks, .. } => {
            let mut demonstration = Demonstration::new(board, tasks);
            demonstration.try_move(tasks[0].answers()[0]);
            draw(
                canvas,
                area,
                &GameFaces::new(demonstration.game(), false, canvas.settings),
                Vec::new(),
            );
        }
        Exercise::Puzzles { .. } | Exercise::Game { .. } => {
            draw_game(canvas, area, Level::Beginner.rules(), true)
        }
    }
}

pub fn draw_technique(canvas: &mut Canvas, area: Rect, technique: Technique) {
    draw_lesson(canvas, area, lesson_about(technique));
}

pub fn draw_puzzle(canvas: &mut Canvas, area: Rect, puzzle: &Puzzle) {
    draw(canvas, area, puzzle, Vec::new());
}
