//! One riddle on the screen: its keys, its hints and its words.

use crossterm::event::{MouseEvent, MouseEventKind};

use super::pane::{RiddlePane, Shown};
use crate::proof::Claim;
use crate::riddles::{Hint, RiddleRun, Ruling};
use crate::session::{Direction, Gesture};
use crate::settings::{Action, Role};
use crate::text::{riddles, t};
use crate::trainer::TrainingResult;
use crate::ui::board::{Face, Faces, Walk, pencil_action};
use crate::ui::framework::{Canvas, Commands, Context, Effect, Response, Risk, Task};
use crate::ui::screens::shared::Frame;
use crate::ui::widgets::Message;

pub struct Playing {
    pub run: RiddleRun,
    pub pane: RiddlePane,
    judging: Task<Ruling>,
    finding_hint: Task<Option<Hint>>,
    /// Whether the player has asked for what comes after this riddle.
    pub wants_next: bool,
}

impl Playing {
    pub fn new(run: RiddleRun) -> Self {
        let pane = RiddlePane::new(&run.solving);
        Self {
            run,
            pane,
            judging: Task::default(),
            finding_hint: Task::default(),
            wants_next: false,
        }
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        match &self.pane.shown {
            _ if self.run.solving.is_solved() => {
                commands.add(Action::Open, t!("bar-next"), |playing, _| playing.wants_next = true);
                commands.add(Action::Restart, t!("bar-again"), |playing, _| {
                    playing.run.solving.restart()
                });
            }
            Shown::Slip(_) => {
                commands.add(Action::Open, t!("bar-go-on"), Self::put_away);
                commands.add_unlisted(Action::Flag, Self::put_away);
                commands.add_unlisted(Action::Undo, Self::put_away);
                self.add_playing_commands(&mut commands, false);
            }
            Shown::Proof(_, walk) => {
                let label =
                    if walk.is_at_end() { t!("bar-make-move") } else { t!("bar-next-step") };
                commands.add(Action::Hint, label, Self::press_hint);
                commands.add_unlisted(Action::Open, Self::press_hint);
                commands.add(Action::HintBack, t!("bar-step-back"), Self::step_back);
                commands.add(Action::Menu, t!("bar-hide-proof"), Self::put_away);
                commands.add_unlisted(Action::Flag, Self::close_proof);
                self.add_playing_commands(&mut commands, false);
            }
            Shown::Nothing | Shown::Nudge(_) => self.add_playing_commands(&mut commands, true),
        }
        commands.add(Action::Export, t!("bar-save-file"), |playing, cx| {
            cx.ask(Effect::ExportRiddle(playing.file_text()));
        });
        commands.add_unlisted(Action::Share, |playing, cx| {
            cx.ask(Effect::Copy(playing.file_text()));
            cx.tell(t!("share-copied"));
        });
        if self.pane.shown.walk().is_none() {
            commands.advertise(Action::Menu, t!("bar-back"));
        }
        commands.advertise(Action::Help, t!("bar-help"));
        commands.advertise(Action::Quit, t!("bar-quit"));
        commands
    }

    /// While a slip or a proof is shown, these work but are not on the key bar.
    fn add_playing_commands(&self, commands: &mut Commands<Self>, are_listed: bool) {
        commands.add_unlisted(Action::Hint, Self::press_hint);
        commands.add_unlisted(Action::Next, |playing, _| playing.go_to_clue(Direction::Forwards));
        commands
            .add_unlisted(Action::Previous, |playing, _| playing.go_to_clue(Direction::Backwards));
        commands.add_unlisted(Action::Undo, Self::undo);
        commands.add_unlisted(Action::PencilMine, |playing, _| playing.pencil_in(Claim::Mine));
        commands.add_unlisted(Action::PencilSafe, |playing, _| playing.pencil_in(Claim::Safe));
        commands
            .add_unlisted(Action::Erase, |playing, _| playing.run.solving.kept.pencil.0.clear());
        commands.add_unlisted(Action::Restart, |playing, cx| {
            if cx.confirm(Risk::RestartingRiddle, t!("riddle-confirm-restart")) {
                playing.run.solving.restart();
                playing.put_away(cx);
            }
        });
        if !are_listed {
            return;
        }
        let is_nudged = matches!(self.pane.shown, Shown::Nudge(_));
        let flag_mode = if self.pane.board.is_in_flag_mode() {
            t!("bar-flag-mode-on")
        } else {
            t!("bar-flag-mode")
        };
        let solving = &self.run.solving;
        let open = match self.pane.clue_at_cursor(solving).and_then(|clue| solving.settled_by(clue))
        {
            Some(Claim::Safe) => t!("bar-open-lit"),
            Some(Claim::Mine) => t!("bar-mark-lit"),
            None => t!("bar-open"),
        };
        commands.advertise(Action::Open, open);
        commands.advertise(Action::Flag, t!("bar-mine"));
        commands.advertise(Action::Hint, if is_nudged { t!("bar-why") } else { t!("bar-hint") });
        if !solving.kept.pencil.0.is_empty() {
            commands.advertise(Action::Erase, t!("bar-rub-out"));
        }
        commands.advertise(Action::Next, t!("bar-next-clue"));
        commands.advertise(Action::FlagMode, flag_mode);
        commands.advertise(Action::PencilMine, t!("bar-pencil"));
        commands.advertise(Action::Undo, t!("bar-undo"));
    }

    fn file_text(&self) -> String {
        let riddle = self.run.solving.riddle();
        riddle.as_ref().clone().named(&riddles::name(&self.run.choice, riddle)).to_text()
    }

    fn put_away(&mut self, _: &mut Context) {
        self.pane.shown = Shown::Nothing;
    }

    /// A proof hides the cursor, so a key that needs it goes back to the hint's clues.
    fn close_proof(&mut self, _: &mut Context) {
        self.pane.shown = match std::mem::take(&mut self.pane.shown) {
            Shown::Proof(hint, _) => Shown::Nudge(hint),
            other => other,
        };
    }

    fn go_to_clue(&mut self, direction: Direction) {
        self.pane.go_to_clue(&self.run.solving, direction);
    }

    fn pencil_in(&mut self, claim: Claim) {
        let cell = self.pane.board.cursor();
        if self.run.solving.is_covered(cell) {
            self.run.solving.kept.pencil.toggle(cell, claim);
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        if !self.run.solving.undo() {
            cx.tell(t!("nothing-to-undo"));
        }
        self.put_away(cx);
    }

    /// Lights the clues, then turns the pages of the proof, and then makes its moves.
    fn press_hint(&mut self, cx: &mut Context) {
        match std::mem::take(&mut self.pane.shown) {
            Shown::Nothing | Shown::Slip(_) => {
                let solving = self.run.solving.clone();
                self.finding_hint = cx.compute(move |_| solving.find_hint());
            }
            Shown::Nudge(hint) => {
                if let Some(walk) = Walk::to_goal(hint.pages.clone(), hint.goal) {
                    self.pane.shown = Shown::Proof(hint, walk);
                }
            }
            Shown::Proof(hint, walk) if walk.is_at_end() => {
                self.run.solving.follow(&hint);
                self.pane.board.move_cursor(hint.goal.0);
            }
            Shown::Proof(hint, mut walk) => {
                walk.advance();
                self.pane.shown = Shown::Proof(hint, walk);
            }
        }
    }

    fn step_back(&mut self, _: &mut Context) {
        if let Shown::Proof(_, walk) = &mut self.pane.shown {
            walk.go_back();
        }
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        self.pane.board.forget_pointer();
        if action.motion().is_some() {
            self.close_proof(cx);
            if self.pane.step_to_total(&self.run.solving, action) {
                return Response::Used;
            }
        }
        self.commands().run(action, self, cx).or_else(|| {
            let intent = self.pane.board.take_action(action, &self.run.solving, cx.settings);
            intent.carry_out(|gesture| self.make(gesture, cx))
        })
    }

    pub fn mouse(&mut self, report: MouseEvent, cx: &mut Context) -> Response {
        let total = self.pane.total_at(&self.run.solving, report);
        // A pointer that strays over nothing leaves the total that a key has gone to.
        let is_on_something = total.is_some() || self.pane.board.cell_at(report).is_some();
        let has_moved =
            is_on_something && std::mem::replace(&mut self.pane.pointed_total, total) != total;
        if total.is_some() && matches!(report.kind, MouseEventKind::Down(_)) {
            self.make(Gesture::Open(self.pane.board.cursor()), cx);
            return Response::Used;
        }
        if let Some((action, cell)) = pencil_action(report).zip(self.pane.board.cell_at(report)) {
            self.pane.board.move_cursor(cell);
            return self.act(action, cx);
        }
        match self
            .pane
            .board
            .take_mouse(report, &self.run.solving, cx.settings)
            .carry_out(|gesture| self.make(gesture, cx))
        {
            Response::Idle if has_moved => Response::Used,
            response => response,
        }
    }

    /// On a covered cell a gesture is a claim. On a clue it settles what that clue alone can.
    fn make(&mut self, gesture: Gesture, cx: &mut Context) {
        let solving = &mut self.run.solving;
        if solving.is_solved() {
            self.wants_next = matches!(gesture, Gesture::Open(_));
            return;
        }
        if let Shown::Slip(_) = self.pane.shown {
            return self.put_away(cx);
        }
        let cell = self.pane.board.cursor();
        let claim = match (self.pane.clue_at_cursor(solving), gesture) {
            (Some(clue), _) if solving.use_up(clue) => return self.put_away(cx),
            (Some(clue), _) if !solving.covered_cells(clue).is_empty() => {
                return cx.tell(t!("riddle-not-alone"));
            }
            (None, Gesture::Open(_)) if solving.is_covered(cell) => Claim::Safe,
            (None, Gesture::Flag(_)) if solving.is_covered(cell) => Claim::Mine,
            _ => return,
        };
        let solving = solving.clone();
        self.judging = cx.compute(move |_| solving.judge(cell, claim));
    }

    pub fn update(&mut self, cx: &mut Context) {
        if let Some(ruling) = self.judging.take() {
            self.pane.shown = self.run.solving.take(ruling).map_or(Shown::Nothing, Shown::Slip);
        }
        match self.finding_hint.take() {
            Some(Some(hint)) => {
                self.run.solving.kept.hints += 1;
                self.pane.shown = Shown::Nudge(hint);
            }
            Some(None) => cx.tell(t!("analysis-no-reason")),
            None => {}
        }
        if let Some(result) = self.run.take_result() {
            cx.ask(Effect::Record(TrainingResult::Riddle(result)));
            if self.run.solving.is_solved() && cx.settings.animation {
                self.pane.board.celebrate(cx.now.instant);
            }
        }
        self.pane.place(&self.run.solving, cx);
    }

    pub fn is_busy(&self) -> bool {
        self.judging.is_pending() || self.finding_hint.is_pending()
    }

    /// An echo would sweep a slip or a verdict away, or make a slip on a riddle that has just appeared.
    pub fn is_costly(&self, action: Action) -> bool {
        let solving = &self.run.solving;
        let has_news = solving.is_solved() || matches!(self.pane.shown, Shown::Slip(_));
        (action.is_move() && (has_news || solving.last_turn().is_empty()))
            || action == Action::Restart
    }

    fn messages(&self, canvas: &Canvas) -> Vec<Message> {
        let solving = &self.run.solving;
        if solving.is_solved() {
            let (verdict, about) = riddles::verdict(&self.run);
            let milestone = self
                .run
                .milestone
                .map(|milestone| Message::new(Role::Accent, riddles::milestone(milestone)));
            return [Message::led(Role::Good, verdict, about)]
                .into_iter()
                .chain(milestone)
                .collect();
        }
        let first = match &self.pane.shown {
            Shown::Proof(_, walk) => return walk.messages(canvas.theme),
            Shown::Slip(slip) => {
                Some(Message::led(Role::Bad, t!("riddle-slip"), riddles::slip(slip.claim)))
            }
            Shown::Nudge(hint) => {
                Some(Message::led(Role::Accent, t!("hint-lead"), riddles::nudge(hint)))
            }
            Shown::Nothing if solving.has_broken_clue() => {
                Some(Message::ordinary(t!("riddle-pencil-breaks")))
            }
            Shown::Nothing => riddles::lesson(&self.run.choice, Some(&canvas.settings.keys))
                .map(Message::ordinary),
        };
        let about = self.about_pointed(canvas).filter(|_| canvas.notice.is_none());
        first.into_iter().chain(about.map(Message::muted)).collect()
    }

    fn about_pointed(&self, canvas: &Canvas) -> Option<String> {
        let solving = &self.run.solving;
        if let Some(clue) = self.pane.pointed_clue(solving, canvas.settings) {
            return Some(riddles::about_clue(solving, clue));
        }
        match (&self.pane.shown, solving.face(self.pane.board.cursor())) {
            (Shown::Nothing, Face::Hidden) => Some(t!("riddle-dash")),
            (Shown::Nothing, Face::Gap) => Some(t!("riddle-gap")),
            _ => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let solving = &self.run.solving;
        let slips = solving.kept.slips;
        let slips = (slips > 0).then(|| t!("riddle-slips", count = slips));
        let mines_left = solving.mines_left().map(|count| t!("puzzle-mines-left", count));
        let frame = Frame {
            heading: riddles::heading(&self.run),
            status: Vec::from_iter(slips.into_iter().chain(mines_left)).join("   "),
            messages: self.messages(canvas),
            buttons: self.commands().buttons().to_vec(),
        };
        self.pane.draw(canvas, solving, &frame);
    }
}
