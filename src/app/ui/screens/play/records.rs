//! What the history says of the player: the records of the board in play, and how far they have come.

use minesweeper::FirstClick;

use crate::coach::{Group, Records, Today};
use crate::history::History;
use crate::session::{GameKey, Round};
use crate::trainer::Experience;
use crate::ui::framework::{Context, Effect, Task};

/// The game that the records were read beside. They are read again whenever this changes.
#[derive(Clone, PartialEq)]
struct GameInPlay {
    key: GameKey,
    group: Group,
    is_at_stake: bool,
    imports: usize,
}

#[derive(Default)]
pub struct GroupRecords {
    read_for: Option<GameInPlay>,
    records: Task<Records>,
    /// The records of the same board under the other rule for the first click.
    of_other_rule: Task<Records>,
    today: Task<Today>,
    experience: Task<Experience>,
}

impl GroupRecords {
    /// `None` where the history cannot be read.
    pub fn get(&self) -> Option<&Records> {
        self.records.get()
    }

    /// The wins that the player has under the other rule, if they have none under this one. Replays
    /// from other programs go there, and would seem to be lost.
    pub fn wins_under_other_rule(&self) -> Option<usize> {
        let wins = self.of_other_rule.get()?.wins.len();
        (wins > 0 && self.get()?.wins.is_empty()).then_some(wins)
    }

    /// `None` unless the settings ask for it.
    pub fn today(&self) -> Option<&Today> {
        self.today.get()
    }

    /// The records without the game in play, if that was still to be decided when last followed.
    pub fn at_stake(&self) -> Option<&Records> {
        self.get().filter(|_| self.read_for.as_ref().is_some_and(|game| game.is_at_stake))
    }

    pub fn follow(&mut self, round: &Round, cx: &mut Context) {
        if self.records.poll() && self.get().is_some_and(|records| records.wins.is_empty()) {
            let mut group = Group::of_setup(round.setup());
            let other = match group.kind.rules.first_click() {
                FirstClick::Opening => FirstClick::Safe,
                _ => FirstClick::Opening,
            };
            group.kind.rules = group.kind.rules.with_first_click(other);
            self.of_other_rule.refresh(cx.ask_history(move |history| history.records(&group)));
        }
        self.of_other_rule.poll();
        self.today.poll();
        if let Some(experience) = self.experience.take() {
            cx.ask(Effect::NoteExperience(experience));
        } else if round.is_begun() && !cx.player.experience.has_played {
            // The menu may be opened before the history could say so.
            cx.ask(Effect::NoteExperience(Experience { has_played: true, ..cx.player.experience }));
        }
        let group = Group::of_setup(round.setup());
        if self.read_for.as_ref().is_some_and(|game| game.group != group) {
            self.records = Task::default();
            self.of_other_rule = Task::default();
        }
        let game = Some(GameInPlay {
            key: round.key(),
            group,
            is_at_stake: round.verdict().is_at_stake(),
            imports: cx.player.imports,
        });
        if self.read_for != game {
            self.read_for = game;
            self.read_again(round, cx);
        }
    }

    /// Another screen may have finished a lesson or claimed some games.
    pub fn read_again(&mut self, round: &Round, cx: &mut Context) {
        let group = Group::of_setup(round.setup());
        if cx.settings.show_today {
            let rules = group.kind.rules;
            let date = cx.now.today;
            let zone = cx.player.zone().clone();
            self.today.refresh(cx.ask_history(move |history| history.today(rules, date, &zone)));
        } else {
            self.today = Task::default();
        }
        self.records.refresh(cx.ask_history(move |history| history.records(&group)));
        if cx.player.experience != Experience::FULL {
            self.experience = cx.ask_history(History::experience);
        }
    }
}
