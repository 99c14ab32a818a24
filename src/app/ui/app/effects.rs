//! Carrying out what screens ask for, with what the player was handed.

use super::dispatch::App;
use crate::session::Change;
use crate::settings::{Setting, SettingValue};
use crate::text::t;
use crate::ui::framework::{Effect, Job, Notice};

impl App {
    /// Updates the screen on top and carries out effects, until none are left.
    pub(super) fn settle(&mut self) {
        self.errands.update(self.stack.session_mut(), &mut self.environment.context(None));
        loop {
            self.carry_out_effects();
            self.live_settings.update(&mut self.environment);
            self.stack.with_top(&mut self.environment, |screen, cx| screen.update(cx));
            if self.environment.effects.is_empty() {
                break;
            }
        }
    }

    pub(super) fn carry_out_effects(&mut self) {
        for effect in std::mem::take(&mut self.environment.effects) {
            self.carry_out(effect);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        let environment = &mut self.environment;
        match effect {
            Effect::Open(route) => self.stack.open(route, environment),
            Effect::Close => self.stack.close(environment),
            Effect::BackToGame => {
                while !self.stack.is_at_ground() {
                    self.stack.close(environment);
                }
            }
            Effect::NewBoard(rules, preference) if let Some(session) = self.stack.session_mut() => {
                session.choose_board(rules, preference, environment.now);
                self.carry_out(Effect::BackToGame);
            }
            Effect::PlayDaily(level) if let Some(session) = self.stack.session() => {
                self.errands.daily.open(level, session.round(), &mut environment.context(None));
            }
            Effect::OpenStoredGame(key, purpose)
                if let Some(session) = self.stack.session_mut() =>
            {
                session.let_go_of(key);
                self.errands.stored_game.open(key, purpose, &mut environment.context(None));
            }
            Effect::AcceptAid(aid) if let Some(session) = self.stack.session_mut() => {
                session.accept(aid)
            }
            // These need a game in play.
            Effect::NewBoard(..)
            | Effect::PlayDaily(_)
            | Effect::OpenStoredGame(..)
            | Effect::AcceptAid(_) => {}
            Effect::Act(action) => self.act(action),
            Effect::Tell(notice) => self.notice = Some(notice),
            Effect::ChangeSetting(value) => self.change_setting(value),
            Effect::ChangeZone(zone) => environment.grants.zone = zone,
            Effect::NoteExperience(experience) => environment.experience = experience,
            Effect::Start(job) => self.jobs.push(job),
            Effect::Save(changes) => self.save(changes),
            Effect::Record(result) => {
                if let Some(history) = &environment.grants.history {
                    history.record(result);
                }
            }
            Effect::Export(played) => self.errands.export(played, environment),
            Effect::ExportRiddle(text) => self.errands.export_riddle(text, environment),
            Effect::Copy(text) => {
                if let Some(copy) = &environment.grants.clipboard {
                    copy(&text);
                    // An invitation is of no use once the program has ended.
                    self.last_copied = Some(text).filter(|_| !environment.is_in_room);
                }
            }
        }
    }

    fn change_setting(&mut self, value: SettingValue) {
        let setting = value.setting();
        self.live_settings.change(value, &mut self.environment);
        let Some(session) = self.stack.session_mut() else { return };
        let is_ranked_play = session.round().is_begun() && session.round().verdict().is_at_stake();
        let must_wait = session.prefer(self.environment.appearance.settings.preference_in(setting));
        if must_wait || (setting == Setting::Autopilot && is_ranked_play) {
            self.notice = Some(Notice::remark(t!("from-next-game")));
        }
    }

    pub(super) fn save(&self, changes: Vec<Change>) {
        if let Some(history) = &self.environment.grants.history {
            history.save(changes);
        }
    }

    /// Starts what a frame should not have waited for. Saves go first, so that reads see them.
    pub fn start_work(&mut self) {
        if let Some(session) = self.stack.session_mut() {
            let changes = session.take_changes(self.environment.now);
            self.save(changes);
        }
        let grants = &self.environment.grants;
        for job in self.jobs.drain(..) {
            match (job, &grants.history) {
                (Job::Compute(work), _) => grants.workers.run(work),
                (Job::History(query), Some(history)) => history.run(query),
                (Job::History(_), None) => {}
            }
        }
    }
}
