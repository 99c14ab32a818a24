//! Saving everything, before the process is suspended or ends. Only here does the application wait.

use super::dispatch::App;
use crate::session::{Now, Session};
use crate::settings::Role;
use crate::text::{describe, errors, sitting};
use crate::ui::framework::Visibility;

/// What is printed on the restored screen.
pub struct Farewell {
    pub warnings: Vec<String>,
    pub sitting: Option<String>,
    pub share: Option<String>,
}

impl App {
    /// Returns the sentence for a setting that could not be written.
    fn save_everything(&mut self) -> Option<String> {
        self.carry_out_effects();
        if let Some(session) = self.stack.session_mut() {
            let changes = session.take_everything(self.environment.now);
            self.save(changes);
        }
        self.start_work();
        self.live_settings.flush(self.environment.grants.config.as_ref()?)
    }

    /// Stops every clock and saves. The clocks go on at the next event.
    pub fn prepare_to_stop(&mut self, now: Now) {
        self.wake(now);
        self.stack.tell_top(Visibility::Suspended, &mut self.environment);
        if let Some(warning) = self.save_everything() {
            self.announce(Role::Bad, warning);
        }
        if let Some(history) = &self.environment.grants.history {
            history.flush();
        }
    }

    pub fn finish(mut self, now: Now) -> Farewell {
        self.wake(now);
        // The game under a room is not what the player was just doing.
        let was_in_a_room = self.environment.is_in_room;
        self.stack.leave_all(&mut self.environment);
        let config_warning = self.save_everything();
        let mut warnings =
            Vec::from_iter(self.environment.appearance.problems.iter().map(errors::problem));
        warnings.extend(config_warning);
        let session = self.stack.session();
        let settings = &self.environment.appearance.settings;
        let has_figures = self.environment.player(None).sees_figures(settings);
        let last_played = session.filter(|_| !was_in_a_room);
        let share = self.last_copied.or_else(|| describe::share(last_played?.round(), has_figures));
        let has_played = session.is_some_and(Session::has_finished) || self.environment.imports > 0;
        // Dropping the screens cancels their queries, so that the last write does not wait for them.
        drop((self.stack, self.errands));
        let mut sitting = None;
        if let Some(history) = self.environment.grants.history {
            if has_played
                && has_figures
                && let Some(Ok(Some(report))) = history.wait_for(|history| history.sitting(0))
            {
                sitting = (report.sitting.games.len() > 1).then(|| sitting::in_two_lines(&report));
            }
            let file = history.file.clone();
            let failure = history.finish().err();
            warnings.extend(failure.map(|error| errors::not_saving(&error, &file)));
        }
        Farewell { warnings, sitting, share }
    }
}
