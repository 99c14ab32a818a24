//! What the history says of the player's focus, and of their drills.

use super::error::HistoryError;
use super::service::History;
use super::sql::Database;
use crate::coach::{
    Arrival, Comparison, Focus, FocusReport, FocusWatch, Group, Habit, Owner, PastGame, Score,
    Usual,
};

impl History {
    /// The focus on a group's board, or else the one that was chosen last.
    pub(super) fn nearest_focus(&mut self, group: &Group) -> Result<Option<Focus>, HistoryError> {
        let focuses = self.read(Database::focuses)?;
        Ok(focuses.into_iter().min_by_key(|focus| focus.habit.group != group.for_coaching()))
    }

    /// `None` if the player has no focus on this group's board.
    pub fn focus_report(&mut self, group: &Group) -> Result<Option<FocusReport>, HistoryError> {
        let own =
            self.nearest_focus(group)?.filter(|focus| focus.habit.group == group.for_coaching());
        let Some(focus) = own else { return Ok(None) };
        let comparison = self.comparison(&focus)?;
        let drills = self.habit_drills(&focus.habit)?;
        Ok(Some(FocusReport { focus, comparison, drills }))
    }

    /// What a game of this group is set against. `None` if the player has no focus at all.
    pub fn focus_watch(&mut self, group: &Group) -> Result<Option<FocusWatch>, HistoryError> {
        let Some(focus) = self.nearest_focus(group)? else { return Ok(None) };
        let habit = Habit { group: group.for_coaching(), weakness: focus.habit.weakness };
        let change =
            if habit == focus.habit { Some(self.comparison(&focus)?.change) } else { None };
        Ok(Some(FocusWatch { usual: self.usual(&habit)?, change }))
    }

    /// What there is to say of a game that has just been imported.
    pub fn arrival(&mut self, game: &PastGame) -> Result<Arrival, HistoryError> {
        let read = self.with_clicks([game])?.pop().ok_or(HistoryError::NoSuchGame)?;
        let watch = if game.owner == Owner::You {
            self.focus_watch(&Group::by_career(game))?
        } else {
            None
        };
        let focus = watch.map(|watch| watch.note_on_stored(&read));
        let is_best = Arrival::is_best(&read.past, &*self.archive()?);
        Ok(Arrival { budget: read.timed.budget(), game: read.past, is_best, focus })
    }

    pub fn usual(&mut self, habit: &Habit) -> Result<Usual, HistoryError> {
        let archive = self.analysed_for(&habit.group)?;
        Ok(Usual::of(habit.weakness, self.evidence(&habit.group.coached(archive.oldest_first()))?))
    }

    /// The scores of a habit's drills, oldest first.
    pub fn habit_drills(&mut self, habit: &Habit) -> Result<Vec<Score>, HistoryError> {
        self.read(|db| db.habit_drills(habit))
    }

    fn comparison(&mut self, focus: &Focus) -> Result<Comparison, HistoryError> {
        let Habit { group, weakness } = &focus.habit;
        let archive = self.analysed_for(group)?;
        let (before, since) = focus.split(&group.coached(archive.oldest_first()));
        let before = self.evidence(&before)?;
        let since = self.with_clicks(before.basis_of(*weakness).latest(&since))?;
        Ok(Comparison::of(*weakness, &before, since))
    }
}
