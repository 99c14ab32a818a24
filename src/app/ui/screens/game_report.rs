//! Where the time of one game went: its budget, its splits, and how the hand moved.

use ratatui::layout::Rect;

use super::shared::preview;
use crate::coach::Summary;
use crate::session::PlayedGame;
use crate::settings::{Action, Role};
use crate::text::{describe, numbers, t, training};
use crate::ui::framework::{Canvas, Commands, Context, Effect, Response, Screen};
use crate::ui::widgets::bars::{self, Bar};
use crate::ui::widgets::{Dialog, Scroll, budget, paragraph};

const PAGE_WIDTH: u16 = 96;

pub struct GameReportScreen {
    played: PlayedGame,
    summary: Summary,
    scroll: Scroll,
}

impl GameReportScreen {
    pub fn new(played: PlayedGame, summary: Summary) -> Self {
        Self { played, summary, scroll: Scroll::default() }
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::new();
        commands.add_unlisted(Action::Statistics, |_, cx| cx.ask(Effect::Close));
        commands.with_ways_out()
    }

    fn sentences(&self) -> String {
        let summary = &self.summary;
        let returns = summary.jumps.iter().filter(|jump| jump.is_return).count();
        let mut sentences = vec![t!("report-jumps", count = summary.jumps.len(), returns)];
        if let Some(length) = self.played.path_length() {
            sentences.push(t!("report-path", length = format!("{length:.0}")));
        }
        if let Some(chance) = summary.survival().filter(|&chance| chance < 1.0) {
            sentences.push(t!("report-survival", chance = numbers::percent(chance)));
        }
        sentences.join("\n")
    }

    fn draw_page(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let Some(budget) = &self.summary.budget else {
            let reason = training::capitalised(&t!("review-ungraded"));
            return paragraph::draw(canvas, area, Role::Screen, &reason);
        };
        let mut rest = paragraph::draw(canvas, area, Role::Good, &t!("report-budget"));
        rest = budget::draw(canvas, rest, budget);
        let mut splits = Vec::new();
        for (index, speed) in self.summary.splits.iter().enumerate() {
            let label = format!("{}-{}%", 20 * index, 20 * (index + 1));
            let figure = numbers::or_dash(speed.map(numbers::two_places));
            splits.push(Bar::new(label, figure, speed.unwrap_or(0.0)));
        }
        if !splits.is_empty() {
            rest = paragraph::next_heading(canvas, rest, &t!("report-splits"));
            rest = bars::draw(canvas, rest, &splits);
        }
        paragraph::draw(canvas, paragraph::below(rest, 1), Role::Screen, &self.sentences())
    }
}

impl Screen for GameReportScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        self.commands().run(action, self, cx).or_else(|| self.scroll.act(action))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (dialog, side) = Dialog::with_side(canvas, PAGE_WIDTH, preview::EXPERT_WIDTH);
        if let Some(side) = side {
            let area = side.draw_box(canvas, &describe::result(&self.summary.figures));
            preview::draw_game(canvas, area, &self.played.game, Vec::new());
        }
        let board = describe::board(self.played.setup.kind, self.played.setup.origin());
        dialog.draw(canvas, &t!("review-title", board), None, self.commands().buttons());
        self.scroll.draw(canvas, dialog.inside, |canvas, area| self.draw_page(canvas, area));
    }
}
