//! One finding of the coach: the moments in the player's games where it showed, and its drill.

use jiff::tz::TimeZone;

use super::shared::{Moment, StoredPreview};
use crate::coach::{Finding, Weakness};
use crate::settings::{Action, Role};
use crate::text::{coaching, numbers, t};
use crate::trainer::Habit;
use crate::ui::framework::{
    Canvas, Commands, Context, Effect, Input, Mistakes, OpenFor, Response, ReviewStart, Route,
    Screen,
};
use crate::ui::widgets::{Selection, TextTable, list, paragraph};

const LIST_WIDTH: u16 = 50;

pub struct FindingScreen {
    finding: Finding,
    selection: Selection,
    preview: StoredPreview,
}

impl FindingScreen {
    pub fn new(finding: Finding) -> Self {
        Self {
            finding,
            selection: Selection::default(),
            preview: StoredPreview::beside_a_list(LIST_WIDTH),
        }
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        commands.add(Action::Open, t!("bar-see-it"), Self::review);
        commands.add_unlisted(Action::Review, Self::review);
        commands.add(Action::Drill, t!("bar-drill"), |screen, cx| cx.open(screen.drill().0));
        commands.with_ways_out()
    }

    fn review(&mut self, cx: &mut Context) {
        if let Some(example) = self.finding.examples.get(self.selection.index) {
            let purpose = OpenFor::Review(ReviewStart::At(example.moment.step));
            cx.ask(Effect::OpenStoredGame(example.game.entry.key, purpose));
        }
    }

    /// What trains the weakness, and a sentence about that.
    fn drill(&self) -> (Route, String) {
        match self.finding.weakness {
            Weakness::SlowTechnique(technique) => {
                (Route::Puzzles(Some(technique)), t!("finding-drill-puzzles"))
            }
            Weakness::Detours => (Route::Habit(Habit::StayClose), t!("finding-drill-close")),
            Weakness::WastedClicks => (Route::Habit(Habit::CleanClicks), t!("finding-drill-clean")),
            Weakness::Pauses | Weakness::NeedlessGuesses | Weakness::Blunders => {
                let games = self
                    .finding
                    .examples
                    .iter()
                    .map(|example| (example.game.entry.key, example.moment.step));
                (Route::Drills(Mistakes::AtMoments(games.collect())), t!("finding-drill-mistakes"))
            }
        }
    }

    fn row(&self, index: usize, zone: &TimeZone) -> Vec<String> {
        let example = &self.finding.examples[index];
        vec![
            example.game.number.to_string(),
            numbers::when(example.game.entry.started, zone),
            numbers::time(example.game.entry.time_ms),
            (example.moment.step + 1).to_string(),
            coaching::cost(example.moment),
        ]
    }
}

impl Screen for FindingScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        let response = self.commands().run(action, self, cx);
        response.or_else(|| self.selection.act(action, self.finding.examples.len()))
    }

    fn update(&mut self, cx: &mut Context) {
        let example = self.finding.examples.get(self.selection.index);
        let chosen = example.map(|example| Moment {
            game: example.game.entry.key,
            step: Some(example.moment.step),
        });
        self.preview.follow(chosen, cx);
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Response {
        self.selection.input(input)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = self.preview.draw(canvas);
        dialog.draw(canvas, &t!("progress-advice"), None, self.commands().buttons());
        let mut rest =
            paragraph::draw(canvas, dialog.inside, Role::Screen, &coaching::finding(&self.finding));
        if rest.height > 10 {
            let drill = t!("finding-drill", key = canvas.key(Action::Drill), what = self.drill().1);
            rest = paragraph::draw(canvas, paragraph::below(rest, 1), Role::Accent, &drill);
            rest = paragraph::next_heading(canvas, rest, &t!("finding-examples"));
        }
        let headings = vec![
            "#".into(),
            t!("label-started"),
            t!("label-time"),
            t!("label-move-number"),
            t!("label-cost"),
        ];
        let table = TextTable { headings, word_columns: &[1], dispensable: &[2, 0] };
        let count = self.finding.examples.len();
        let zone = canvas.player.zone();
        let first = table.draw_page(canvas, rest, count, self.selection.index, |index| {
            self.row(index, zone).into()
        });
        list::draw_page_bar(canvas, rest, first, count + 1);
    }
}
