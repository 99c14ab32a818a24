//! The analysis board: a position that the player edits, with what the solver makes of it.

use std::collections::VecDeque;
use std::sync::Arc;

use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use minesweeper::Cell;
use minesweeper::formats::FormatError;
use minesweeper::generate::PuzzleTile;
use minesweeper::solver::{Advice, Analysis, ClueSource, Consequences};

use super::shared::Frame;
use crate::proof::{Claim, pages_of_links};
use crate::settings::{Action, Glyph, Key, Role};
use crate::text::{explain, names, printable, t};
use crate::trainer::{Sketch, Study, TrainingResult};
use crate::ui::board::Beside;
use crate::ui::board::{BoardPane, Highlight, Overlay, Walk, pencil_action};
use crate::ui::framework::{Canvas, Commands, Context, Effect, Input, Response, Screen, Task};
use crate::ui::widgets::Message;

const MOST_UNDOS: usize = 200;

pub struct AnalysisScreen {
    /// The position that the screen was opened on.
    original: Sketch,
    /// What the player made of that position the last time.
    recalling: Task<Option<Sketch>>,
    sketch: Sketch,
    earlier: VecDeque<Sketch>,
    board: BoardPane,
    /// A pasted position. It is `None` if it is too large.
    reading: Task<Result<Option<Sketch>, FormatError>>,
    /// The sketch with its flags checked, what the solver makes of it, and its best move.
    studying: Task<(Sketch, Study, Option<Advice>)>,
    explaining: Task<Option<Walk>>,
    analysis: Option<Arc<Analysis>>,
    is_stale: bool,
    is_unsaved: bool,
    consequences: Option<Consequences>,
    best: Option<Advice>,
    walk: Option<Walk>,
}

impl AnalysisScreen {
    pub fn new(sketch: Sketch, cursor: Option<Cell>, cx: &mut Context) -> Self {
        let name = sketch.name();
        Self {
            original: sketch.clone(),
            recalling: cx
                .ask_history_then(move |history| history.sketch(&name), |kept, _| kept?.restored()),
            board: BoardPane::new(sketch.size(), cursor.unwrap_or(sketch.size().centre())),
            sketch,
            earlier: VecDeque::new(),
            reading: Task::default(),
            studying: Task::default(),
            explaining: Task::default(),
            analysis: None,
            is_stale: true,
            is_unsaved: false,
            consequences: None,
            best: None,
            walk: None,
        }
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        let has_more = self.walk.as_ref().is_some_and(|walk| !walk.is_at_end());
        let label = if has_more { t!("bar-next-step") } else { t!("bar-why") };
        commands.add(Action::Hint, label, Self::explain);
        commands.add_unlisted(Action::HintBack, |screen, _| match &mut screen.walk {
            Some(walk) => walk.go_back(),
            None => screen.set(PuzzleTile::Covered),
        });
        commands.add(Action::PencilMine, t!("bar-suppose-mine"), |screen, _| {
            screen.suppose(Claim::Mine)
        });
        commands.add(Action::PencilSafe, t!("bar-suppose-safe"), |screen, _| {
            screen.suppose(Claim::Safe)
        });
        commands.add(Action::Next, t!("bar-best-move"), Self::go_to_best);
        commands.add(Action::Flag, t!("bar-flag"), |screen, _| {
            let is_flagged = screen.sketch.tile(screen.board.cursor()) == PuzzleTile::GivenMine;
            screen.set(if is_flagged { PuzzleTile::Covered } else { PuzzleTile::GivenMine });
        });
        commands.add(Action::Share, t!("bar-copy"), |screen, cx| {
            cx.ask(Effect::Copy(screen.sketch.to_text()));
            cx.tell(t!("share-copied"));
        });
        commands.add(Action::Undo, t!("bar-undo"), Self::undo);
        commands.add(Action::Open, t!("bar-count-up"), |screen, _| screen.count_up());
        commands.add(Action::Erase, t!("bar-unsuppose"), |screen, _| {
            screen.edit(|sketch, _| sketch.supposed.0.clear())
        });
        commands.add(Action::Restart, t!("bar-cover-all"), Self::cover_all);
        commands.add_unlisted(Action::Increase, |screen, _| {
            screen.edit(|sketch, _| sketch.change_mines(1))
        });
        commands.add_unlisted(Action::Decrease, |screen, _| {
            screen.edit(|sketch, _| sketch.change_mines(-1))
        });
        commands.add_unlisted(Action::Analyse, |_, cx| cx.ask(Effect::Close));
        commands.advertise(Action::Menu, t!("bar-back"));
        commands.advertise(Action::Help, t!("bar-help"));
        commands.advertise(Action::Quit, t!("bar-quit"));
        commands
    }

    /// Makes a change, which is given the cursor's cell, so that undo can take it back.
    fn edit(&mut self, change: impl FnOnce(&mut Sketch, Cell)) {
        let before = self.sketch.clone();
        change(&mut self.sketch, self.board.cursor());
        if self.sketch != before {
            self.earlier.push_front(before);
            self.earlier.truncate(MOST_UNDOS);
            self.is_stale = true;
            self.is_unsaved = true;
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        let Some(earlier) = self.earlier.pop_front() else { return cx.tell(t!("nothing-to-undo")) };
        self.sketch = earlier;
        self.is_stale = true;
        self.is_unsaved = true;
    }

    /// An empty board gets its own size back, which a kept or pasted position may have changed.
    fn cover_all(&mut self, _: &mut Context) {
        let mut empty =
            if self.original.is_empty() { &self.original } else { &self.sketch }.clone();
        empty.cover_all();
        self.edit(|sketch, _| *sketch = empty);
    }

    /// Numbers that the player has set are kept for the empty board too, since a game moves on.
    fn save(&self, cx: &mut Context) {
        let mut names = vec![self.original.name()];
        if !self.original.is_empty()
            && !self.sketch.is_empty()
            && !self.sketch.has_the_numbers_of(&self.original)
        {
            names.push(String::new());
        }
        for name in names {
            cx.ask(Effect::Record(TrainingResult::Sketch(name, self.sketch.kept())));
        }
    }

    fn set(&mut self, tile: PuzzleTile) {
        self.edit(|sketch, cell| sketch.set(cell, tile));
    }

    fn suppose(&mut self, claim: Claim) {
        self.edit(|sketch, cell| sketch.toggle_supposition(cell, claim));
    }

    /// From covered through each number, and back to covered.
    fn count_up(&mut self) {
        let most = self.sketch.size().neighbours(self.board.cursor()).count() as u8;
        self.set(match self.sketch.tile(self.board.cursor()) {
            PuzzleTile::Covered => PuzzleTile::Number(0),
            PuzzleTile::Number(number) if number < most => PuzzleTile::Number(number + 1),
            _ => PuzzleTile::Covered,
        });
    }

    fn go_to_best(&mut self, _: &mut Context) {
        if let Some(best) = &self.best {
            self.board.move_cursor(best.cell());
        }
    }

    /// Tells why no layout fits, or else why the cursor's cell is settled, or else the best move.
    fn explain(&mut self, cx: &mut Context) {
        match &mut self.walk {
            Some(walk) if !walk.is_at_end() => return walk.advance(),
            Some(_) => return self.walk = None,
            None => {}
        }
        let Some(analysis) = self.analysis.clone() else {
            let links = self.consequences.as_ref().map(|found| found.links.clone());
            self.walk =
                Walk::of_pages(pages_of_links(links.unwrap_or_default(), self.sketch.size()));
            if self.walk.is_none() {
                cx.tell(t!("analysis-no-reason"));
            }
            return;
        };
        let cursor = self.board.cursor();
        let is_unknown = self.sketch.tile(cursor) == PuzzleTile::Covered
            && !self.sketch.supposed.0.contains_key(&cursor);
        let best = self.best.clone();
        let size = self.sketch.size();
        self.explaining = cx.compute(move |cancel| {
            match (is_unknown.then(|| analysis.explain(cursor, &[])).flatten(), best) {
                (Some(explanation), _) | (None, Some(Advice::Safe(explanation))) => {
                    Walk::new(&explanation, size, cancel)
                }
                _ => None,
            }
        });
    }

    /// Tells the best guess, where there is nothing to prove.
    fn tell_guess(&mut self, cx: &mut Context) {
        let (Some(Advice::Guess(guess)), Some(analysis)) = (&self.best, &self.analysis) else {
            return cx.tell(t!("solve-done"));
        };
        cx.tell(format!("{} {}", t!("hint-guess"), explain::guess(*guess, analysis.is_exact())));
        self.board.move_cursor(guess.cell);
    }

    fn highlights(&self) -> Vec<Highlight> {
        let mut highlights = self.walk.as_ref().map_or_else(Vec::new, Walk::highlights);
        for (&cell, &claim) in &self.sketch.supposed.0 {
            highlights.push(Highlight::supposed((cell, claim)));
        }
        if self.walk.is_some() {
            return highlights;
        }
        if let Some(Consequences { safe, mined, broken, .. }) = &self.consequences {
            highlights.extend(safe.iter().map(|&cell| Highlight::consequence((cell, Claim::Safe))));
            highlights
                .extend(mined.iter().map(|&cell| Highlight::consequence((cell, Claim::Mine))));
            for source in broken {
                if let &ClueSource::Number { cell, .. } = source {
                    highlights
                        .push(Highlight { tag: Some('!'), ..Highlight::new(cell, Role::Exploded) });
                }
            }
        }
        if let Some(Advice::Guess(guess)) = &self.best {
            highlights.push(Highlight::marked(guess.cell, Role::Clue, Glyph::Start));
        }
        highlights
    }

    fn messages(&self, canvas: &Canvas) -> Vec<Message> {
        if let Some(walk) = &self.walk {
            return walk.messages(canvas.theme);
        }
        let key = canvas.key(Action::Hint);
        let verdict = match (&self.consequences, &self.best) {
            (Some(found), _) if !found.is_possible() => {
                let numbers =
                    found.broken.iter().filter(|&&source| source != ClueSource::MineCount).count();
                let why = t!("analysis-broken", count = numbers, key);
                Message::led(Role::Bad, t!("analysis-impossible"), why)
            }
            (Some(found), _) => {
                let follows =
                    t!("analysis-follows", safe = found.safe.len(), mined = found.mined.len());
                Message::led(Role::Accent, t!("analysis-supposing"), follows)
            }
            _ if self.sketch.is_empty() => {
                return vec![Message::ordinary(t!("analysis-empty"))];
            }
            (None, Some(Advice::Guess(_))) => {
                let mark = canvas.theme.glyph(Glyph::Start).to_string();
                Message::ordinary(t!("analysis-guess", mark, key))
            }
            (None, Some(Advice::Safe(_))) => Message::ordinary(t!("analysis-safe", key)),
            (None, None) => Message::muted(t!("solve-done")),
        };
        let analysis = self.analysis.as_deref();
        let odds = self.board.odds_messages(canvas, &self.sketch, analysis);
        [verdict].into_iter().chain(odds).collect()
    }

    fn key(&mut self, key: Key) -> Response {
        match key.code {
            _ if !key.modifiers.is_empty() => return Response::Unused,
            KeyCode::Char(digit @ '0'..='8') => self.set(PuzzleTile::Number(digit as u8 - b'0')),
            KeyCode::Delete => self.set(PuzzleTile::Covered),
            _ => return Response::Unused,
        }
        Response::Used
    }

    /// The first click on a cell goes there, and the next counts it up.
    fn mouse(&mut self, report: MouseEvent, cx: &mut Context) -> Response {
        let (MouseEventKind::Down(button), Some(cell)) = (report.kind, self.board.cell_at(report))
        else {
            return Response::Unused;
        };
        let was_there = cell == self.board.cursor();
        self.board.move_cursor(cell);
        match (pencil_action(report), button) {
            (Some(action), _) => self.act(action, cx),
            (None, MouseButton::Right) => self.act(Action::Flag, cx),
            (None, _) if was_there => self.act(Action::Open, cx),
            (None, _) => Response::Used,
        }
    }
}

impl Screen for AnalysisScreen {
    fn input(&mut self, input: Input, cx: &mut Context) -> Response {
        match input {
            Input::Key(key) => self.key(key),
            Input::Mouse(report) => self.mouse(report, cx),
            Input::Paste(text) => {
                let text = text.to_owned();
                self.reading = cx.compute(move |_| Sketch::read(text.as_bytes()));
                Response::Used
            }
            _ => Response::Unused,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        if !matches!(action, Action::Hint | Action::HintBack) {
            self.walk = None;
        }
        self.commands().run(action, self, cx).or_else(|| self.board.act(action, cx.settings))
    }

    fn update(&mut self, cx: &mut Context) {
        let has_work = |kept: &Sketch| !kept.is_empty() || !kept.supposed.0.is_empty();
        if let Some(kept) = self.recalling.take().flatten().filter(has_work)
            && kept != self.original
        {
            self.edit(|sketch, _| *sketch = kept);
            self.is_unsaved = false;
            cx.tell(t!("analysis-as-left", key = cx.settings.keys.name(Action::Undo)));
        }
        match self.reading.take() {
            Some(Ok(Some(pasted))) => match cx.player.check_size(pasted.size()) {
                Ok(()) => self.edit(|sketch, _| *sketch = pasted),
                Err(sentence) => cx.tell(sentence),
            },
            Some(Ok(None)) => cx.tell(t!("analysis-too-large")),
            Some(Err(error)) => cx.warn(printable(&error)),
            None => {}
        }
        match self.explaining.take() {
            Some(None) => self.tell_guess(cx),
            Some(walk) => self.walk = walk,
            None => {}
        }
        if self.board.geometry().size != self.sketch.size() {
            self.board = BoardPane::new(self.sketch.size(), self.sketch.size().centre());
        }
        if std::mem::take(&mut self.is_unsaved) {
            self.save(cx);
        }
        if !self.recalling.is_pending() && std::mem::take(&mut self.is_stale) {
            let mut sketch = self.sketch.clone();
            let cursor = self.board.cursor();
            self.walk = None;
            self.studying = cx.compute(move |cancel| {
                let study = sketch.study(cancel);
                let best = study
                    .analysis
                    .as_ref()
                    .filter(|_| !cancel.is_cancelled())
                    .and_then(|analysis| analysis.advice(&[], cursor));
                (sketch, study, best)
            });
        }
        if let Some((sketch, study, best)) = self.studying.take() {
            self.sketch = sketch;
            self.analysis = study.analysis.map(Arc::new);
            self.consequences = study.consequences;
            self.best = best;
        }
        self.board.place(Beside::Text, self.walk.as_ref(), cx);
    }

    fn is_busy(&self) -> bool {
        self.recalling.is_pending()
            || self.reading.is_pending()
            || self.studying.is_pending()
            || self.explaining.is_pending()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let flags = self.sketch.cells_with(PuzzleTile::GivenMine).len() as isize;
        let left =
            self.sketch.mines.map(|mines| t!("puzzle-mines-left", count = mines as isize - flags));
        let frame = Frame {
            heading: names::action(Action::Analyse),
            status: left.unwrap_or_default(),
            messages: self.messages(canvas),
            buttons: self.commands().buttons().to_vec(),
        };
        let is_editing = self.walk.is_none();
        let odds = self.analysis.as_deref().filter(|_| is_editing);
        let overlay = Overlay {
            has_cursor: is_editing,
            highlights: self.highlights(),
            odds,
            ..Overlay::default()
        };
        frame.draw(canvas, &self.board, &self.sketch, &overlay);
    }
}
