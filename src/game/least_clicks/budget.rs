//! The limit on a search's work.

/// Why a sweep gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// The sweep needs more steps than are left, or a wider front than a state holds.
    TooHard,
    /// The caller no longer wants the answer.
    Stopped,
}

/// The steps that are left. A step is the work of one quick comparison of two states.
pub(super) struct SearchBudget<'a> {
    steps_left: u64,
    should_stop: &'a dyn Fn() -> bool,
}

impl<'a> SearchBudget<'a> {
    /// The caller is asked whether to stop each time that this many steps have been spent.
    const STEPS_BETWEEN_QUESTIONS: u64 = 1 << 20;

    pub fn new(steps: u64, should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { steps_left: steps, should_stop }
    }

    pub fn is_spent(&self) -> bool {
        self.steps_left == 0
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Halt> {
        let period = self.steps_left / Self::STEPS_BETWEEN_QUESTIONS;
        self.steps_left = self.steps_left.saturating_sub(steps as u64);
        if self.steps_left / Self::STEPS_BETWEEN_QUESTIONS != period && (self.should_stop)() {
            return Err(Halt::Stopped);
        }
        if self.is_spent() { Err(Halt::TooHard) } else { Ok(()) }
    }
}
