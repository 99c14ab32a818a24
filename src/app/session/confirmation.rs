//! Asking twice for something that has a cost.

/// A warning about a `T` holds only for the very next thing that the player does.
pub struct Confirmation<T> {
    /// What the present command was warned of, and what the last one was.
    warned_now: Option<T>,
    warned_before: Option<T>,
}

impl<T: PartialEq> Confirmation<T> {
    pub const NONE: Self = Self { warned_now: None, warned_before: None };

    /// To be called before each thing that the player does.
    pub fn begin_command(&mut self) {
        self.warned_before = self.warned_now.take();
    }

    /// Whether the player has been warned, and has done nothing since.
    pub fn is_awaited(&self) -> bool {
        self.warned_now.is_some()
    }

    pub fn was_warned_of(&self, costly: &T) -> bool {
        self.warned_before.as_ref() == Some(costly)
    }

    /// Whether the player asks for this straight after a warning. If not, this is that warning.
    pub fn confirms(&mut self, costly: T) -> bool {
        let is_confirmed = self.was_warned_of(&costly);
        self.warned_now = (!is_confirmed).then_some(costly);
        is_confirmed
    }
}
