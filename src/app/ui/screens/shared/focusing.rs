//! Choosing a focus and drilling it, which several screens offer.

use crate::coach::{FocusReport, Habit, Owner};
use crate::settings::Action;
use crate::text::{focus, t};
use crate::trainer::TrainingResult;
use crate::ui::framework::{Context, Effect, Route};

fn is_focus(habit: &Habit, report: Option<&FocusReport>) -> bool {
    report.is_some_and(|report| report.focus.habit == *habit)
}

/// What the key bar calls [`toggle`].
pub fn label(habit: &Habit, report: Option<&FocusReport>) -> String {
    if is_focus(habit, report) { t!("bar-drop-focus") } else { t!("bar-focus") }
}

/// Makes a habit its board's focus, or gives it up if it is that.
pub fn toggle(habit: Habit, report: Option<&FocusReport>, cx: &mut Context) {
    if is_the_players(&habit, cx) {
        let weakness = (!is_focus(&habit, report)).then_some(habit.weakness);
        if let Some(old) = report.filter(|_| weakness.is_some()) {
            cx.tell(t!("focus-replaced", name = focus::name(old.focus.habit.weakness)));
        }
        cx.ask(Effect::Record(TrainingResult::Focus(habit.group, weakness, cx.now.timestamp)));
    }
}

/// A board that has no focus takes the first habit that is drilled on it.
pub fn drill(habit: Habit, report: Option<&FocusReport>, cx: &mut Context) {
    if is_the_players(&habit, cx) {
        if report.is_none() {
            toggle(habit.clone(), None, cx);
        }
        cx.open(Route::Habit(habit));
    }
}

/// If not, the player is told how to claim the games.
fn is_the_players(habit: &Habit, cx: &mut Context) -> bool {
    let is_theirs = habit.group.owner == Owner::You;
    if !is_theirs {
        let [history, claim] =
            [Action::History, Action::Claim].map(|action| cx.settings.keys.name(action));
        cx.tell(t!("focus-not-yours", history, claim));
    }
    is_theirs
}
