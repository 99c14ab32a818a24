//! Everything that a key or a click can ask for.

use super::words::t;

/// The names in snake case are those of `[keys]` in the config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Left,
    Down,
    Up,
    Right,
    StrideLeft,
    StrideDown,
    StrideUp,
    StrideRight,
    EdgeLeft,
    EdgeDown,
    EdgeUp,
    EdgeRight,
    Open,
    Flag,
    Chord,
    Restart,
    Undo,
    Pause,
    Hint,
    Odds,
    FlagMode,
    Retry,
    Next,
    Previous,
    Autoplay,
    Review,
    ShowMines,
    Share,
    Menu,
    Statistics,
    History,
    Settings,
    Help,
    Suspend,
    Quit,
}

impl Action {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn description(self) -> String {
        t!(&format!("action-{}", self.name()))
    }

    /// A mouse report that arrives in pieces leaks Esc, digits, `[ < ; M m` and `A` to `D` as
    /// keys, so none of those may open a cell or end a game.
    pub fn default_keys(self) -> &'static [&'static str] {
        match self {
            Self::Left => &["left", "h", "a"],
            Self::Down => &["down", "j", "s"],
            Self::Up => &["up", "k", "w"],
            Self::Right => &["right", "l", "d"],
            Self::StrideLeft => &["H", "shift-left"],
            Self::StrideDown => &["J", "shift-down"],
            Self::StrideUp => &["K", "shift-up"],
            Self::StrideRight => &["L", "shift-right"],
            Self::EdgeLeft => &["home", "ctrl-left"],
            Self::EdgeDown => &["pagedown", "ctrl-down"],
            Self::EdgeUp => &["pageup", "ctrl-up"],
            Self::EdgeRight => &["end", "ctrl-right"],
            Self::Next => &["n", "tab"],
            Self::Previous => &["N", "shift-tab"],
            Self::Open => &["space", "enter"],
            Self::Flag => &["f"],
            Self::Chord => &["c"],
            Self::FlagMode => &["x"],
            Self::Restart => &["r", "f2"],
            Self::Retry => &["R"],
            Self::Undo => &["u"],
            Self::Pause => &["p"],
            Self::Hint => &["t"],
            Self::Odds => &["o"],
            Self::Review => &["v"],
            Self::ShowMines => &["e"],
            Self::Share => &["y"],
            Self::Menu => &["esc"],
            Self::Statistics => &["i"],
            Self::Settings => &[","],
            Self::Help => &["?", "f1"],
            Self::Suspend => &["ctrl-z"],
            Self::Quit => &["q", "ctrl-c"],
            Self::History => &["I"],
            Self::Autoplay => &[],
        }
    }

    /// The rows and columns that it moves by; an edge is farther than any board reaches.
    pub fn motion(self) -> Option<(isize, isize)> {
        let length = match self {
            Self::StrideLeft | Self::StrideDown | Self::StrideUp | Self::StrideRight => 5,
            Self::EdgeLeft | Self::EdgeDown | Self::EdgeUp | Self::EdgeRight => 1 << 30,
            _ => 1,
        };
        match self {
            Self::Left | Self::StrideLeft | Self::EdgeLeft => Some((0, -length)),
            Self::Down | Self::StrideDown | Self::EdgeDown => Some((length, 0)),
            Self::Up | Self::StrideUp | Self::EdgeUp => Some((-length, 0)),
            Self::Right | Self::StrideRight | Self::EdgeRight => Some((0, length)),
            _ => None,
        }
    }
}
