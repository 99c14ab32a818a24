//! A row of tabs. Where they do not all fit, the chosen one shows between two arrows.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::settings::{Action, Role};
use crate::ui::framework::{Canvas, Target};

pub fn draw(canvas: &mut Canvas, area: Rect, names: &[String], chosen: usize) {
    let row = Rect { height: area.height.min(1), ..area };
    let tab = |index: usize| format!(" {} ", names[index]);
    let fit = (0..names.len()).map(|index| tab(index).width()).sum::<usize>() <= row.width.into();
    let mut x = row.x;
    if !fit {
        x = canvas.button(row, x, canvas.span(Role::Accent, "‹ "), Target::Action(Action::Left));
    }
    for index in (0..names.len()).filter(|&index| fit || index == chosen) {
        let role = if index == chosen { Role::Selected } else { Role::Muted };
        let target = Target::Control { index, then: None };
        x = canvas.button(row, x, canvas.span(role, tab(index)), target);
    }
    if !fit {
        let rest = canvas.span(Role::Accent, format!(" › {}/{}", chosen + 1, names.len()));
        canvas.button(row, x, rest, Target::Action(Action::Right));
    }
}
