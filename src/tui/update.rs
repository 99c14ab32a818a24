//! What each event and action does, on any screen.

use std::time::Instant;

use crossterm::event::Event as Input;
use ratatui::layout::Rect;

use super::app::{App, Effect};
use super::canvas::Target;
use super::events::{Event, Report};
use super::screens::Screen;
use crate::settings::words::{printable, t};
use crate::settings::{Action, Key};

impl App {
    /// Handles one event, and tells whether the screen may have changed.
    pub fn handle(&mut self, event: Event) -> bool {
        let mut changed = true;
        self.now = if let Event::Input(_, at) = event { at } else { Instant::now() };
        match event {
            Event::Input(Input::Resize(width, height), _) => {
                self.resize(Rect::new(0, 0, width, height))
            }
            Event::Input(Input::Key(key), _) if Key::from(key) == Key::INTERRUPT => {
                self.act(Action::Quit)
            }
            Event::Input(input, at) => match &mut self.queued {
                Some(queued) => queued.push_back((input, at)),
                None => changed = self.input(&input),
            },
            Event::Report(report) => self.take_report(report),
            Event::Suspend => self.act(Action::Suspend),
            Event::Quit => self.act(Action::Quit),
        }
        self.sync_clock();
        changed
    }

    fn take_report(&mut self, report: Report) {
        match (report, &mut self.screen) {
            (Report::Dealt(action, layout), _) => {
                let queued = self.queued.take().unwrap_or_default();
                self.dealt(action, layout);
                // The clock starts now, so what was typed ahead counts from now too.
                let now = self.now;
                for (input, _) in queued {
                    self.handle(Event::Input(input, now));
                }
            }
            (Report::Solved(revision, answer), _) => self.take_answer(revision, answer),
            (Report::Graded(number, summary), Screen::Review(review))
                if review.number == number =>
            {
                review.summary = Some(*summary)
            }
            (Report::Records(group, records), _) => self.memory.records = Some((group, records)),
            (Report::AllRecords(all), Screen::Statistics(statistics)) => {
                statistics.fill(all, &self.table.round.entry)
            }
            (Report::History(entries), Screen::History(history)) => history.entries = Some(entries),
            (Report::ToReview(setup, game), Screen::History(_)) => self.open_review(setup, *game),
            (Report::ToPlay(round, claim), Screen::History(_) | Screen::Menu(_)) => {
                self.begin(*round);
                claim.into_iter().for_each(|claim| self.hold(claim));
            }
            (Report::Trouble(trouble), _) => self.tell_trouble(&trouble),
            (Report::ConfigUnsaved(error), _) => {
                self.warn(t!("config-unsaved", cause = printable(&error.to_string())))
            }
            // The player has left the screen that asked for it.
            _ => {}
        }
    }

    /// Any action ends a notice, and any other action a request to confirm an aid.
    pub fn forget_prompts(&mut self, action: Option<Action>) {
        let is_play = action.is_none_or(|action| {
            action.motion().is_some()
                || matches!(action, Action::Open | Action::Flag | Action::Chord)
        });
        self.notice
            .take_if(|notice| !is_play || notice.stays_until.is_none_or(|until| until < self.now));
        let is_in_list = !matches!(self.screen, Screen::Play) && action == Some(Action::Open);
        self.aids.confirming.take_if(|asked| Some(*asked) != action && !is_in_list);
    }

    pub fn act(&mut self, action: Action) {
        self.forget_prompts(Some(action));
        match (action, &self.screen) {
            (Action::Quit, _) => self.effects.push(Effect::Quit),
            (Action::Suspend, _) => {
                self.pause();
                self.effects.extend(cfg!(unix).then_some(Effect::Suspend));
            }
            (Action::Restart, _) => self.restart(),
            (Action::Menu, Screen::Play) => self.open(Screen::Menu(0)),
            (Action::Menu, _)
            | (Action::Help, Screen::Help(_))
            | (Action::Settings, Screen::Settings(_))
            | (Action::Statistics, Screen::Statistics(_))
            | (Action::History, Screen::History(_))
            | (Action::Review, Screen::Review(_)) => self.close(),
            (Action::Help, _) => self.open(Screen::Help(0)),
            (Action::Settings, _) => self.open_settings(),
            (Action::Statistics, _) => self.open_statistics(),
            (Action::History, _) => self.open_history(),
            (_, Screen::Play) => self.play_action(action),
            (_, Screen::Review(_)) => self.review_action(action),
            (_, Screen::Help(_)) => self.help_action(action),
            (_, Screen::Statistics(_)) => self.statistics_action(action),
            _ => self.list_action(action),
        }
    }

    pub fn open(&mut self, screen: Screen) {
        self.pointer.let_go();
        self.below.push(std::mem::replace(&mut self.screen, screen));
    }

    pub fn close(&mut self) {
        if let Screen::Review(_) =
            std::mem::replace(&mut self.screen, self.below.pop().unwrap_or(Screen::Play))
        {
            self.aids.set_odds(false);
        }
        self.show_cursor();
    }

    /// The chosen row of the list on screen, and the list's length.
    fn selection(&mut self) -> Option<(&mut usize, usize)> {
        match &mut self.screen {
            Screen::Menu(selected) => Some((selected, super::screens::menu::ITEMS.len())),
            Screen::Custom(form) => Some(form.selection()),
            Screen::Settings(settings) => Some(settings.selection()),
            Screen::History(history) => Some(history.selection()),
            _ => None,
        }
    }

    fn list_action(&mut self, action: Action) {
        let by = match action {
            Action::Next => Some((1, 0)),
            Action::Previous => Some((-1, 0)),
            _ => action.motion(),
        };
        let Some((&mut row, len @ 1..)) = self.selection() else { return };
        match (by, &self.screen) {
            (Some((step @ (-1 | 1), 0)), _) => {
                self.select((row + len).wrapping_add_signed(step) % len)
            }
            (Some((rows, 0)), _) => self.select(row.saturating_add_signed(rows).min(len - 1)),
            (Some((_, by)), Screen::Custom(_)) => self.adjust_custom(by),
            (Some((_, by)), Screen::Settings(_)) => self.adjust_setting(row, by.signum()),
            (_, Screen::History(_)) => self.history_action(action),
            (None, Screen::Menu(_)) if action == Action::Open => self.choose_from_menu(row),
            (None, Screen::Custom(_)) if action == Action::Open => self.start_custom(),
            (None, Screen::Settings(_)) if action == Action::Open => self.adjust_setting(row, 1),
            _ => {}
        }
    }

    fn select(&mut self, row: usize) {
        if let Screen::Custom(form) = &mut self.screen {
            form.is_fresh = true;
        }
        self.selection().into_iter().for_each(|(selected, _)| *selected = row);
    }

    /// The pointer moved over a target; tells whether that changed anything.
    pub fn hover(&mut self, target: Target, is_dragging: bool) -> bool {
        match target {
            Target::Seek(_) if is_dragging => self.click(target),
            Target::Row(row, Some(Action::Open))
                if self.selection().is_some_and(|(selected, _)| *selected != row) =>
            {
                self.select(row)
            }
            _ => return false,
        }
        true
    }

    pub fn click(&mut self, target: Target) {
        match target {
            Target::Action(action) => self.act(action),
            Target::Seek(share) => self.with_review(|review| review.seek_share(share)),
            Target::Row(row, action) => {
                self.select(row);
                action.into_iter().for_each(|action| self.act(action));
            }
        }
    }
}
