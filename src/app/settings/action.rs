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

macro_rules! actions {
    ($($(#[$note:meta])* $action:ident: $keys:expr,)*) => {
        /// The names in snake case are those of `[keys]` in the config.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
        #[strum(serialize_all = "snake_case")]
        pub enum Action {
            $($(#[$note])* $action,)*
        }

        impl Action {
            pub fn default_keys(self) -> &'static [&'static str] {
                match self {
                    $(Self::$action => &$keys,)*
                }
            }
        }
    };
}

// Each action with its default keys, in the order of the help. A mouse report that arrives in pieces
// leaks Esc, digits, `[ < ; M m` and `A` to `D` as keys, so none of those may open a cell or end a
// game. A capital that is bound takes its small letter from a player under Caps Lock, so there are few.
actions! {
    Left: ["left", "h", "a"],
    Down: ["down", "j", "s"],
    Up: ["up", "k", "w"],
    Right: ["right", "l", "d"],
    StrideLeft: ["H", "shift-left"],
    StrideDown: ["J", "shift-down"],
    StrideUp: ["K", "shift-up"],
    StrideRight: ["L", "shift-right"],
    EdgeLeft: ["home", "ctrl-left"],
    EdgeDown: ["pagedown", "ctrl-down"],
    EdgeUp: ["pageup", "ctrl-up"],
    EdgeRight: ["end", "ctrl-right"],
    Open: ["space", "enter"],
    Flag: ["f"],
    Chord: ["c"],
    FlagMode: ["x"],
    PencilMine: ["("],
    PencilSafe: [")"],
    Erase: ["\\"],
    Pause: ["p"],
    Next: ["n", "tab"],
    Previous: ["N", "shift-tab"],
    Centre: ["'"],
    Hint: ["t"],
    HintBack: ["backspace"],
    Odds: ["o"],
    Analyse: ["f4", "#"],
    Undo: ["u"],
    Autoplay: [],
    Restart: ["r", "f2"],
    Retry: ["R"],
    Review: ["v"],
    NextPause: ["."],
    NextJump: [">"],
    NextWasted: ["*"],
    Ideal: ["="],
    Race: ["g"],
    ShowMines: ["e"],
    Share: ["y"],
    Export: ["ctrl-s"],
    Boards: ["b"],
    Beginner: ["f5", "alt-1"],
    Intermediate: ["f6", "alt-2"],
    Expert: ["f7", "alt-3"],
    Evil: ["f8", "alt-4"],
    PlayTogether: [],
    Club: ["!"],
    RemoveGuest: ["delete"],
    Lesson: ["/"],
    Train: ["f3"],
    Drill: ["z"],
    Menu: ["esc"],
    Statistics: ["i"],
    Sitting: ["%"],
    History: ["I"],
    Claim: ["@"],
    /// Zooms a chart in, or adds a mine on the analysis board.
    #[strum(serialize = "zoom_in")]
    Increase: ["+"],
    #[strum(serialize = "zoom_out")]
    Decrease: ["-"],
    Settings: [","],
    Help: ["?", "f1"],
    More: ["`"],
    Repaint: ["ctrl-l"],
    Suspend: ["ctrl-z"],
    Quit: ["q", "ctrl-c"],
}

impl Action {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The level that the action starts a game of.
    pub fn level(self) -> Option<Preset> {
        match self {
            Self::Beginner => Some(Preset::Beginner),
            Self::Intermediate => Some(Preset::Intermediate),
            Self::Expert => Some(Preset::Expert),
            Self::Evil => Some(Preset::Evil),
            _ => None,
        }
    }

    /// Whether the action plays on the cursor's cell.
    pub fn is_move(self) -> bool {
        matches!(self, Self::Open | Self::Flag | Self::Chord)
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
