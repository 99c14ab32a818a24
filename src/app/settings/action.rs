//! Everything that a key or a click can ask for.

use crate::session::Preset;

/// The cells that a stride covers.
const STRIDE: isize = 5;
/// Farther than any board or list reaches.
const TO_THE_EDGE: isize = 1 << 30;

/// How far an action moves, down and to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Motion {
    pub rows: isize,
    pub cols: isize,
}

/// The names in snake case are those of `[keys]` in the config. The help lists them in this order.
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
    Next,
    Previous,
    Centre,
    Open,
    Flag,
    Chord,
    FlagMode,
    PencilMine,
    PencilSafe,
    Erase,
    Pause,
    Hint,
    HintBack,
    Odds,
    Analyse,
    Undo,
    Autoplay,
    Restart,
    Retry,
    Review,
    NextPause,
    NextJump,
    NextWasted,
    Ideal,
    Race,
    ShowMines,
    Share,
    Export,
    Boards,
    Beginner,
    Intermediate,
    Expert,
    Evil,
    PlayTogether,
    RemoveGuest,
    Lesson,
    Train,
    Drill,
    Menu,
    Statistics,
    History,
    Claim,
    /// Zooms a chart in, or adds a mine on the analysis board.
    #[strum(serialize = "zoom_in")]
    Increase,
    #[strum(serialize = "zoom_out")]
    Decrease,
    Settings,
    Help,
    More,
    Repaint,
    Suspend,
    Quit,
}

impl Action {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A mouse report that arrives in pieces leaks Esc, digits, `[ < ; M m` and `A` to `D` as
    /// keys, so none of those may open a cell or end a game. A capital that is bound takes its
    /// small letter from a player under Caps Lock, so there are few.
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
            Self::Centre => &["'"],
            Self::Open => &["space", "enter"],
            Self::Flag => &["f"],
            Self::Chord => &["c"],
            Self::FlagMode => &["x"],
            Self::PencilMine => &["("],
            Self::PencilSafe => &[")"],
            Self::Erase => &["\\"],
            Self::Analyse => &["f4", "#"],
            Self::Restart => &["r", "f2"],
            Self::Retry => &["R"],
            Self::Undo => &["u"],
            Self::Pause => &["p"],
            Self::Hint => &["t"],
            Self::HintBack => &["backspace"],
            Self::Odds => &["o"],
            Self::Review => &["v"],
            Self::NextPause => &["."],
            Self::NextJump => &[">"],
            Self::NextWasted => &["*"],
            Self::Export => &["ctrl-s"],
            Self::Ideal => &["="],
            Self::Race => &["g"],
            Self::ShowMines => &["e"],
            Self::Share => &["y"],
            Self::Boards => &["b"],
            Self::Beginner => &["f5", "alt-1"],
            Self::Intermediate => &["f6", "alt-2"],
            Self::Expert => &["f7", "alt-3"],
            Self::Evil => &["f8", "alt-4"],
            Self::Lesson => &["/"],
            Self::Train => &["f3"],
            Self::Drill => &["z"],
            Self::Menu => &["esc"],
            Self::Statistics => &["i"],
            Self::Settings => &[","],
            Self::Help => &["?", "f1"],
            Self::More => &["`"],
            Self::Repaint => &["ctrl-l"],
            Self::Suspend => &["ctrl-z"],
            Self::Quit => &["q", "ctrl-c"],
            Self::History => &["I"],
            Self::Increase => &["+"],
            Self::Decrease => &["-"],
            Self::Claim => &["@"],
            Self::RemoveGuest => &["delete"],
            Self::Autoplay | Self::PlayTogether => &[],
        }
    }

    /// The level that it starts a game of.
    pub fn level(self) -> Option<Preset> {
        match self {
            Self::Beginner => Some(Preset::Beginner),
            Self::Intermediate => Some(Preset::Intermediate),
            Self::Expert => Some(Preset::Expert),
            Self::Evil => Some(Preset::Evil),
            _ => None,
        }
    }

    pub fn motion(self) -> Option<Motion> {
        let length = match self {
            Self::StrideLeft | Self::StrideDown | Self::StrideUp | Self::StrideRight => STRIDE,
            Self::EdgeLeft | Self::EdgeDown | Self::EdgeUp | Self::EdgeRight => TO_THE_EDGE,
            _ => 1,
        };
        let (rows, cols) = match self {
            Self::Left | Self::StrideLeft | Self::EdgeLeft => (0, -length),
            Self::Down | Self::StrideDown | Self::EdgeDown => (length, 0),
            Self::Up | Self::StrideUp | Self::EdgeUp => (-length, 0),
            Self::Right | Self::StrideRight | Self::EdgeRight => (0, length),
            _ => return None,
        };
        Some(Motion { rows, cols })
    }
}
