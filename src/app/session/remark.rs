//! What an export says of its game beyond the format's own fields, so that it reads back the same.

use jiff::civil::Date;
use minesweeper::formats::{Mode, Replay};
use minesweeper::generate::{Guesses, Logic};
use minesweeper::{FirstClick, Move, Rules, Tile};
use serde::{Deserialize, Serialize};

use super::company::Company;
use super::entry::{Circumstances, Standing};
use super::kind::{BoardKind, Dealing, first_click_name, first_click_named};
use super::verdict::GameVerdict;

/// Files hold it as JSON, so a field may be added but never renamed.
#[derive(Serialize, Deserialize)]
struct Remark {
    first_click: String,
    no_guess: bool,
    logic: Option<String>,
    guesses: String,
    standing: Standing,
    #[serde(flatten)]
    circumstances: Circumstances,
    daily: Option<String>,
    company: Option<Company>,
}

/// How a game was played, as far as its replay tells.
pub(super) struct Provenance {
    pub verdict: GameVerdict,
    pub daily: Option<Date>,
    pub company: Option<Company>,
}

impl Provenance {
    /// `None` if the replay's count of mines does not fit its board.
    pub fn of(replay: &Replay) -> Option<Self> {
        let rules = Rules::new(replay.game.size(), replay.dealt_mines).ok()?;
        Some(match &replay.remark {
            // A remark that cannot be read may have said anything, so the game claims nothing.
            Some(text) => Self::remarked(text, rules, replay)
                .unwrap_or_else(|| Self::declared(replay, rules, Mode::Practice)),
            None => Self::declared(replay, rules, replay.mode),
        })
    }

    fn remarked(text: &str, rules: Rules, replay: &Replay) -> Option<Self> {
        let remark: Remark = serde_json::from_str(text).ok()?;
        let kind = BoardKind {
            rules: rules.with_first_click(first_click_named(&remark.first_click)),
            dealing: Dealing::new(
                remark.no_guess,
                remark.logic.as_deref().and_then(Logic::from_name),
            ),
            guesses: Guesses::from_name(&remark.guesses)?,
        };
        let Remark { standing, circumstances, company, .. } = remark;
        let verdict =
            GameVerdict { kind, standing, outcome: replay.game.state().into(), circumstances };
        Some(Self { verdict, daily: remark.daily.and_then(|date| date.parse().ok()), company })
    }

    fn declared(replay: &Replay, rules: Rules, mode: Mode) -> Self {
        let (dealing, guesses) = match mode {
            Mode::NoGuess => (Dealing::NoGuess, Guesses::Luck),
            Mode::StrictNoGuess => (Dealing::NoGuess, Guesses::Strict),
            Mode::Fair => (Dealing::Classic, Guesses::Fair),
            Mode::Strict => (Dealing::Classic, Guesses::Strict),
            _ => (Dealing::Classic, Guesses::Luck),
        };
        // Other programs make the first click only safe. Our own earlier exports do not say, and an
        // opening is both our default and the lesser claim.
        let first_click = if replay.is_own_export && began_with_an_opening(replay) {
            FirstClick::Opening
        } else {
            FirstClick::Safe
        };
        let verdict = GameVerdict {
            kind: BoardKind { rules: rules.with_first_click(first_click), dealing, guesses },
            standing: if mode == Mode::Practice { Standing::Practice } else { Standing::Ranked },
            outcome: replay.game.state().into(),
            circumstances: Circumstances::default(),
        };
        Self { verdict, daily: None, company: None }
    }

    pub fn to_remark(&self) -> String {
        let GameVerdict { kind, standing, circumstances, .. } = self.verdict;
        let remark = Remark {
            first_click: first_click_name(kind.rules.first_click()).to_owned(),
            no_guess: kind.dealing.is_no_guess(),
            logic: kind.dealing.logic().map(|logic| logic.name().to_owned()),
            guesses: kind.guesses.name().to_owned(),
            standing,
            circumstances,
            daily: self.daily.map(|date| date.to_string()),
            company: self.company.clone(),
        };
        serde_json::json!(remark).to_string()
    }
}

fn began_with_an_opening(replay: &Replay) -> bool {
    let first_open = replay.game.steps().iter().find_map(|step| match step.action {
        Move::Open(cell) if step.changed => Some(cell),
        _ => None,
    });
    first_open.is_some_and(|cell| replay.game.tile(cell) == Tile::Open(0))
}
