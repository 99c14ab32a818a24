//! Drawing progress: one view, or in a large window a page of them.

use ratatui::layout::Rect;

use super::pages::{self, VIEWS, View};
use super::{ProgressScreen, advice, learning, trend, views};
use crate::settings::{Action, Role};
use crate::text::{describe, errors, names, t};
use crate::ui::framework::{Canvas, Target};
use crate::ui::screens::shared::Analyser;
use crate::ui::widgets::{Dialog, Scroll, Selection, paragraph, tabs};

impl ProgressScreen {
    pub(super) fn draw_page(&self, canvas: &mut Canvas) {
        let dialog = Dialog::full(canvas);
        let board =
            self.form().map(|form| t!("progress-title", board = describe::group(&form.group)));
        let status = self.analyser.as_ref().and_then(Analyser::status);
        let title = status.or(board).unwrap_or_else(|| names::action(Action::Statistics));
        dialog.draw(canvas, &title, None, self.commands().buttons());
        let names = Vec::from_iter(VIEWS.iter().map(View::name));
        tabs::draw(canvas, dialog.inside, &names, self.view as usize);

        let area = paragraph::below(dialog.inside, 1 + usize::from(dialog.inside.height > 12));
        let page = pages::page_of(self.view, area);
        if page.is_empty() || self.forms().is_empty() {
            return self.draw_pane(canvas, self.view, area, true);
        }
        for (view, place) in page {
            let inside = Dialog::around(place).inside;
            let adds_chart = view == View::Boards;
            if view == self.view {
                canvas.border_in(place, &view.name(), Role::Accent);
                self.draw_pane(canvas, view, inside, adds_chart);
            } else {
                canvas.border(place, &view.name());
                canvas.without_targets(|canvas| self.draw_pane(canvas, view, inside, adds_chart));
                canvas.targets.push((place, Target::Pane { index: view as usize }));
            }
        }
    }

    /// With `adds_chart`, a chart of the wins takes the room that the view leaves.
    fn draw_pane(&self, canvas: &mut Canvas, view: View, area: Rect, adds_chart: bool) {
        let error = self.forms.error().or(self.coaching.error()).or(self.detail.error());
        let text = match error {
            Some(error) => errors::not_read(error, canvas.player.history_file()),
            None if let Some(rest) = self.draw_view(canvas, view, area) => {
                if let Some(detail) = self.detail.ok().filter(|_| adds_chart) {
                    trend::draw_if_room(canvas, rest, &detail.plots[0]);
                }
                return;
            }
            None if self.forms.ok().is_some_and(Vec::is_empty) => t!("progress-empty"),
            None => t!("reading"),
        };
        paragraph::draw(canvas, area, Role::Screen, &text);
    }

    /// Returns the room that is left for a chart, or `None` if the view has not been read yet.
    fn draw_view(&self, canvas: &mut Canvas, view: View, area: Rect) -> Option<Rect> {
        let row = self.row(view);
        let detail = self.detail.ok();
        let unscrolled = Scroll::default();
        let scroll = if view == self.view { &self.scroll } else { &unscrolled };
        match view {
            View::Advice => {
                let career = detail.map(|detail| &detail.career);
                let rest =
                    advice::draw(canvas, area, self.form()?, self.coaching.ok()?, career, row);
                return Some(paragraph::below(rest, 1));
            }
            View::Months => return Some(views::months(canvas, area, &detail?.months, row)),
            View::Boards if self.forms().is_empty() => return None,
            View::Boards => {
                return Some(paragraph::below(views::boards(canvas, area, self.forms(), row), 1));
            }
            View::Time => {
                let (coaching, detail) = self.coaching.ok().zip(detail)?;
                scroll.draw(canvas, area, |canvas, page| {
                    views::time(
                        canvas,
                        page,
                        &coaching.profile,
                        &detail.career.of_wins,
                        area.height,
                    )
                });
            }
            View::Moves => {
                let profile = &self.coaching.ok()?.profile;
                scroll.draw(canvas, area, |canvas, page| views::moves(canvas, page, profile));
            }
            View::Learning => {
                let record = self.training.get()?;
                let chart_rows =
                    area.height.saturating_sub(record.skills.techniques.len() as u16 + 7).max(8);
                scroll.draw(canvas, area, |canvas, page| {
                    learning::draw(canvas, page, record, chart_rows)
                });
            }
            View::Trend => trend::draw_all(canvas, area, &detail?.plots, row, self.zoom),
            View::Bests => views::bests(canvas, area, detail?, Selection { index: row }),
            View::Records => {
                let records = &self.form()?.records;
                scroll.draw(canvas, area, |canvas, page| {
                    views::records(canvas, page, records, area.height)
                });
            }
        }
        Some(Rect::ZERO)
    }
}
