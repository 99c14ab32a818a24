//! The card that closes a lesson, the course, a rush or a chapter.

use ratatui::text::Line;

use crate::settings::Role;
use crate::ui::framework::{Button, Canvas};
use crate::ui::widgets::{Dialog, Message, bars, paragraph};

const WIDTH: u16 = 56;

pub struct Card {
    pub title: String,
    pub headline: String,
    /// Out of three.
    pub stars: Option<usize>,
    pub paragraphs: Vec<Message>,
    /// How far along the player is, from 0 to 1, and that in words.
    pub progress: Option<(f64, String)>,
}

impl Card {
    pub fn draw(&self, canvas: &mut Canvas, buttons: &[Button]) {
        let width = WIDTH.min(canvas.area().width.saturating_sub(4));
        let gap = usize::from(canvas.area().height > 18);
        let mut lines = vec![Line::from(canvas.span(Role::Good, &self.headline)).centered()];
        if let Some(stars) = self.stars {
            let won = canvas.span(Role::Accent, " ★ ".repeat(stars));
            lines.push((won + canvas.span(Role::Border, " ☆ ".repeat(3 - stars))).centered());
        }
        for paragraph in &self.paragraphs {
            lines.extend(vec![Line::default(); gap]);
            lines.extend(paragraph.lines(canvas, width));
        }
        let progress_rows = if self.progress.is_some() { gap + 2 } else { 0 };
        let dialog = Dialog::tall(canvas.area(), width, lines.len() + progress_rows + 2 * gap);
        dialog.draw(canvas, &self.title, None, buttons);
        let area = paragraph::below(dialog.inside, gap);
        let rest = paragraph::below(paragraph::draw_lines(canvas, area, lines), gap);
        if let Some((share, words)) = &self.progress {
            canvas.line(rest, 0, canvas.span(Role::Muted, words));
            bars::draw_share(canvas, paragraph::below(rest, 1), *share, Role::Good);
        }
    }
}
