//! How a game was played, in the terms of the replay formats.

/// How a game was dealt and played, as a replay declares it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// An unseen random board, played without aids.
    Classic,
    /// An unseen board that logic alone clears, played without aids.
    NoGuess,
    /// The player could know the board, or had help that classic play lacks: aids, undo, or
    /// flagging from a number.
    Practice,
    /// The mines moved so that a forced guess was safe.
    Fair,
    /// The mines moved so that a forced guess was safe and a needless guess was always a mine.
    Strict,
    /// A no-guess board on which any guess was a mine.
    StrictNoGuess,
}

impl Mode {
    const ALL: [Self; 6] = [
        Self::Classic,
        Self::NoGuess,
        Self::Practice,
        Self::Fair,
        Self::Strict,
        Self::StrictNoGuess,
    ];

    /// The mode of an EVF or RMV file. One that has no match here counts as practice, which claims
    /// nothing. One in which a click does something else cannot be replayed.
    pub(super) fn from_number(number: u16) -> Result<Self, String> {
        match number {
            // Density and Windows 7 differ only in the mine count and the first click.
            3 | 4 => Ok(Self::Classic),
            // The two "guessable" modes make any guess safe that could be, even a needless one.
            9 | 10 => Ok(Self::Practice),
            11..=16 => Err(format!("mode {number} plays by other rules")),
            _ => {
                let known = Self::ALL.into_iter().find(|mode| mode.number() == number);
                Ok(known.unwrap_or(Self::Practice))
            }
        }
    }

    /// The mode of a RAWVF file. One that has no match here counts as practice.
    pub(super) fn from_name(name: &str) -> Self {
        if name.is_empty() || name.eq_ignore_ascii_case("density") {
            return Self::Classic;
        }
        // This is LlamaSweeper's name.
        if name.eq_ignore_ascii_case("classic ng") {
            return Self::NoGuess;
        }
        let known = Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name));
        known.unwrap_or(Self::Practice)
    }

    /// The number of Metasweeper's mode that has the same rules. 1 is UPK.
    pub(super) fn number(self) -> u16 {
        match self {
            Self::Classic => 0,
            Self::Practice => 1,
            Self::NoGuess => 5,
            Self::StrictNoGuess => 6,
            Self::Strict => 7,
            Self::Fair => 8,
        }
    }

    /// The value of RAWVF's `Mode`. Only `Classic` and `UPK` are standard; it allows free text.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Practice => "UPK",
            Self::NoGuess => "No-guess",
            Self::StrictNoGuess => "Strict no-guess",
            Self::Strict => "Strict guesses",
            Self::Fair => "Fair guesses",
        }
    }
}
