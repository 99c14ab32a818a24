//! Boards that only show what something is: a level, a theme, a pattern. None is ever a ranked
//! game in play, whose clock stands while they show.

use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;
use minesweeper::{Cell, Game, Level, Move, Rules, Size};
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::riddles::Solving;
use crate::session::one_clue_moves;
use crate::settings::Role;
use crate::text::t;
use crate::trainer::{Demonstration, Exercise, course, lesson_about};
use crate::ui::board::{BoardPane, Face, Faces, GameFaces, Highlight, Overlay};
use crate::ui::framework::Canvas;

/// The columns that Expert takes with small cells, and so the least for a picture of a whole game.
pub const EXPERT_WIDTH: u16 = 60;

fn draw(canvas: &mut Canvas, area: Rect, faces: &impl Faces, highlights: Vec<Highlight>) {
    // Of a board that does not fit, the part around the hidden cursor shows.
    let mut pane = BoardPane::new(faces.size(), faces.size().centre());
    pane.place_bare(area);
    if pane.geometry().scrolls() && area.height > 1 {
        pane.place_bare(Rect { height: area.height - 1, ..area });
        let note = canvas.span(Role::Muted, t!("preview-part", size = faces.size().to_string()));
        let row = pane.geometry().board.bottom() - area.y;
        canvas.line(area, row.into(), Line::from(note).centered());
    }
    pane.draw_cells(canvas, faces, &Overlay { highlights, ..Overlay::default() });
}

struct Covered(Size);

impl Faces for Covered {
    fn size(&self) -> Size {
        self.0
    }

    fn face(&self, _: Cell) -> Face {
        Face::Covered
    }
}

pub fn draw_covered(canvas: &mut Canvas, area: Rect, size: Size) {
    draw(canvas, area, &Covered(size), Vec::new());
}

/// A game as it stands, with no mine shown but one that was hit.
pub fn draw_game(canvas: &mut Canvas, area: Rect, game: &Game, highlights: Vec<Highlight>) {
    draw(canvas, area, &GameFaces::new(game, false, canvas.settings), highlights);
}

/// A game of these rules with its first moves made. Each frame deals it anew, so it is only for
/// the levels.
pub fn draw_sample(canvas: &mut Canvas, area: Rect, rules: Rules) {
    let size = rules.size();
    let Ok(layout) = rules.deal(7, size.centre()) else { return };
    let mut game = Game::on(layout);
    game.apply(Move::Open(size.centre()), 0).ok();
    for cell in size.cells().filter(|cell| cell.col() <= size.width() * 2 / 3) {
        for action in one_clue_moves(&game, cell) {
            game.apply(action, 0).ok();
        }
    }
    draw_game(canvas, area, &game, Vec::new());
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
            draw_game(canvas, area, demonstration.game(), Vec::new());
        }
        Exercise::Puzzles { .. } | Exercise::Game { .. } => {
            draw_sample(canvas, area, Level::Beginner.rules())
        }
    }
}

pub fn draw_technique(canvas: &mut Canvas, area: Rect, technique: Technique) {
    draw_lesson(canvas, area, lesson_about(technique));
}

/// A riddle's cells as they stand, without its totals.
pub fn draw_riddle(canvas: &mut Canvas, area: Rect, solving: &Solving) {
    draw(canvas, area, solving, Vec::new());
}

pub fn draw_puzzle(canvas: &mut Canvas, area: Rect, puzzle: &Puzzle) {
    draw(canvas, area, puzzle, Vec::new());
}
