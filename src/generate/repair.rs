//! No-guess boards where drawing again and again would never find one.
//!
//! A pass plays the board by the one- and two-clue rules. Where they stall, one mine moves into or
//! out of the cells of a stalled clue, and the pass goes on. Moving a mine changes numbers that
//! earlier steps used, so passes repeat until one needs no move. Since mines move one at a time,
//! in as readily as out, the board is not left as wide openings between solid walls.

use crate::game::Random;
use crate::solver::knowledge::Fact;
use crate::solver::player::Player;
use crate::{Cell, FirstClick, Layout, Rules};

/// The cells that all passes together may visit.
const BUDGET: usize = 20_000_000;
/// Random tries at a suitable cell before looking through them all.
const SAMPLES: usize = 30;

pub(super) fn repair(rules: Rules, start: Cell, random: &mut Random) -> Option<Layout> {
    // A first number other than zero rarely leads anywhere.
    let rules = rules.with_first_click(FirstClick::Opening);
    let size = rules.size();
    let mut layout = rules.draw(random, start);
    let mut budget = BUDGET;
    loop {
        let player = Player::new(&layout);
        let index = |cell| player.board.known.index(cell);
        let spared = rules.spared(start).into_iter().map(|at| index(size.cell(at))).collect();
        let first = index(start);
        let mut pass =
            Pass { player, random, spared, budget: budget.checked_sub(size.area() + 100)? };
        pass.player.open(first);
        if !pass.run()? {
            return Some(layout);
        }
        budget = pass.budget;
        let player = pass.player;
        layout = Layout::new(size, |cell| player.is_mine(player.board.known.index(cell)))
            .ok()?
            .with_start(start)
            .ok()?;
    }
}

struct Pass<'a> {
    player: Player,
    random: &'a mut Random,
    /// The first cell and its block, which never get a mine.
    spared: Vec<usize>,
    budget: usize,
}

impl Pass<'_> {
    /// Plays to the end, and tells whether any mine moved. `None` when the budget is spent.
    fn run(&mut self) -> Option<bool> {
        let mut moved = false;
        loop {
            self.player.follow_rules();
            if self.player.has_won() || self.player.board.known.mines_left == 0 {
                return Some(moved);
            }
            moved = true;
            let clues = self.player.board.known.live_clues();
            self.budget = self.budget.checked_sub(clues.len() / 8 + 20)?;
            if clues.is_empty() {
                self.breach()?;
            } else {
                let clue = clues[self.random.below(clues.len())];
                self.loosen(clue)?;
            }
        }
    }

    /// Brings a clue one mine nearer to having none, or nothing else, in its unknown cells.
    fn loosen(&mut self, clue: usize) -> Option<()> {
        let cells: Vec<_> = self.player.board.known.unknown_around(clue).collect();
        let mines = self.player.board.known.spots[clue].need as usize;
        let fill = self.random.below(cells.len()) < mines;
        let choices: Vec<_> =
            cells.iter().copied().filter(|&at| self.player.is_mine(at) != fill).collect();
        let here = choices[self.random.below(choices.len())];
        let is_other = |player: &Player, at| player.is_mine(at) == fill && !cells.contains(&at);
        let is_unknown = |player: &Player, at| player.board.known.fact(at) == Fact::Unknown;
        let there = self
            .pick(|player, at| is_other(player, at) && is_unknown(player, at))
            .or_else(|| self.pick(is_other))?;
        self.flip(here);
        self.flip(there);
        Some(())
    }

    /// Opens a way into cells that mines have walled in, by moving one of the wall inside.
    fn breach(&mut self) -> Option<()> {
        let wall = self.pick(|player, at| {
            let known = &player.board.known;
            let touches = |fact| known.neighbours(at, 0xff).any(|near| known.fact(near) == fact);
            known.fact(at) == Fact::Mine && touches(Fact::Unknown) && touches(Fact::Clue)
        });
        let wall =
            wall.or_else(|| self.pick(|player, at| player.board.known.fact(at) == Fact::Mine))?;
        let inside = self.pick(|player, at| {
            player.board.known.fact(at) == Fact::Unknown && !player.is_mine(at)
        })?;
        self.flip(wall);
        self.flip(inside);
        Some(())
    }

    /// A random cell that suits and is not spared.
    fn pick(&mut self, suits: impl Fn(&Player, usize) -> bool) -> Option<usize> {
        let known = &self.player.board.known;
        let suits = |&at: &usize| {
            known.fact(at) != Fact::Margin && suits(&self.player, at) && !self.spared.contains(&at)
        };
        let len = known.spots.len();
        (0..SAMPLES).map(|_| self.random.below(len)).find(suits).or_else(|| {
            self.budget = self.budget.saturating_sub(len / 16);
            let all: Vec<_> = (0..len).filter(suits).collect();
            (!all.is_empty()).then(|| all[self.random.below(all.len())])
        })
    }

    /// Adds or removes a mine, and keeps the numbers and the knowledge true to it.
    fn flip(&mut self, at: usize) {
        let Player { board, numbers } = &mut self.player;
        let known = &mut board.known;
        let change: i8 = if numbers[at] == Layout::MINE { -1 } else { 1 };
        let was_unknown = known.fact(at) == Fact::Unknown;
        let (mut mines, mut settled) = (0, 0);
        for near in known.neighbours(at, 0xff) {
            let fact = known.fact(near);
            settled += i8::from(fact == Fact::Mine);
            if numbers[near] == Layout::MINE {
                mines += 1;
            } else if fact != Fact::Margin {
                numbers[near] = numbers[near].wrapping_add_signed(change);
            }
            // A clue's need counts its unknown cells. Any other cell's takes off its known mines.
            match (fact == Fact::Clue, was_unknown) {
                (true, true) => known.adjust(near, change),
                (false, false) => known.adjust(near, -change),
                _ => {}
            }
        }
        numbers[at] = if change > 0 { Layout::MINE } else { mines };
        if !was_unknown {
            known.mines_left -= isize::from(change);
            (known.spots[at].fact, known.spots[at].need) = (Fact::Mine, -settled);
            if change < 0 {
                known.open(at, mines);
            }
        }
    }
}
