//! Numbers for counting layouts.

use std::ops::{Add, Mul};

/// A count of layouts. It must be zero only when it truly is, because that is what proves a cell.
pub(crate) trait Ways: Copy + Default + Add<Output = Self> + Mul<Output = Self> {
    fn of(value: f64) -> Self;
    fn inverse(self) -> Self;
    /// The value of a count that is known to be a probability.
    fn probability(self) -> f64;
    fn ln(self) -> f64;
}

/// The unknown cells up to which every count, and every ratio of two, fits an `f64`.
pub(crate) const PLAIN_CELLS: usize = 500;

impl Ways for f64 {
    fn of(value: f64) -> Self {
        value
    }

    fn inverse(self) -> Self {
        self.recip()
    }

    fn probability(self) -> f64 {
        self
    }

    fn ln(self) -> f64 {
        self.ln()
    }
}

/// `mantissa * STEP^steps`: a float that neither overflows nor underflows on any board.
#[derive(Clone, Copy, Default)]
pub(crate) struct WideFloat {
    mantissa: f64,
    steps: i32,
}

const STEP: f64 = 1e100;

impl WideFloat {
    fn new(mantissa: f64, steps: i32) -> Self {
        match mantissa {
            0.0 => Self::default(),
            1e50.. => Self { mantissa: mantissa / STEP, steps: steps + 1 },
            ..1e-50 => Self { mantissa: mantissa * STEP, steps: steps - 1 },
            _ => Self { mantissa, steps },
        }
    }
}

impl Add for WideFloat {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        match self.steps - other.steps {
            _ if self.mantissa == 0.0 => other,
            _ if other.mantissa == 0.0 => self,
            0 => Self::new(self.mantissa + other.mantissa, self.steps),
            1 => Self::new(self.mantissa + other.mantissa / STEP, self.steps),
            2.. => self,
            _ => other + self,
        }
    }
}

impl Mul for WideFloat {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.steps + other.steps)
    }
}

impl Ways for WideFloat {
    fn of(value: f64) -> Self {
        Self::new(value, 0)
    }

    fn inverse(self) -> Self {
        Self::new(self.mantissa.recip(), -self.steps)
    }

    fn probability(self) -> f64 {
        match self.steps {
            0.. => self.mantissa,
            -1 => self.mantissa / STEP,
            _ => 1e-150,
        }
    }

    fn ln(self) -> f64 {
        self.mantissa.ln() + f64::from(self.steps) * STEP.ln()
    }
}
