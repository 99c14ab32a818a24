//! How likely a cell is to end in a 50/50.
//!
//! A pair with one mine, or a 2x2 square with mines on one diagonal, can swap without changing any
//! number except in a few *telling* cells. If those are all mines, the player must toss a coin.

/// The shapes that a cell is part of. Each counts by the chance that its telling cells are mines.
#[derive(Default)]
pub(crate) struct FiftyFifties {
    pub pairs: f32,
    pub likeliest_pair: f32,
    /// Squares count also by the chance of a mined diagonal, as if their cells were independent.
    pub squares: f32,
    /// The cell's 2x2 squares, each counted by an upper bound for the chance of a mined diagonal.
    pub squares_at_most: f32,
    /// The part of `squares_at_most` from the squares in which two cells decide each other.
    pub linked_squares: f32,
}

impl FiftyFifties {
    /// The 50/50s of the middle of 5x5 cells, each with its chance of showing no number. Its twins
    /// are among its `unknown` neighbours.
    #[inline(always)]
    pub fn of(no_number: &[[f32; 5]; 5], unknown: u8) -> Self {
        let mut fifty_fifties = Self::default();
        let are_unknown = |bits: u8| f32::from(unknown & bits == bits);
        let row = |row: usize| no_number[row][1] * no_number[row][2] * no_number[row][3];
        let col = |col: usize| no_number[1][col] * no_number[2][col] * no_number[3][col];
        for hidden in [
            are_unknown(0b10) * row(0) * row(3),
            are_unknown(0b1000) * col(0) * col(3),
            are_unknown(0b1_0000) * col(1) * col(4),
            are_unknown(0b100_0000) * row(1) * row(4),
        ] {
            fifty_fifties.pairs += hidden;
            fifty_fifties.likeliest_pair = fifty_fifties.likeliest_pair.max(hidden);
        }
        for (bits, top, left) in
            [(0b1011, 0, 0), (0b1_0110, 0, 1), (0b110_1000, 1, 0), (0b1101_0000, 1, 1)]
        {
            let cell = |row: usize, col: usize| no_number[top + row][left + col];
            let hidden = are_unknown(bits) * cell(0, 0) * cell(0, 3) * cell(3, 0) * cell(3, 3);
            // The square is `a b` above `c d`.
            let a = cell(1, 1);
            let b = cell(1, 2);
            let c = cell(2, 1);
            let d = cell(2, 2);
            let diagonal = (a * d * (1.0 - b) * (1.0 - c)).min(b * c * (1.0 - a) * (1.0 - d));
            let at_most = hidden * a.min(b).min(c.min(d));
            let opposed = |a: f32, b: f32| (a + b - 1.0).abs() < 1e-6;
            fifty_fifties.squares += hidden * diagonal;
            fifty_fifties.squares_at_most += at_most;
            fifty_fifties.linked_squares +=
                at_most * f32::from(opposed(a, b) | opposed(a, c) | opposed(b, d) | opposed(c, d));
        }
        fifty_fifties
    }
}
