//! The rules against independent oracles.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// A seeded, quick configuration for property tests.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A layout drawn as rows of `*` and `.`, separated by spaces.
pub(crate) fn layout(picture: &str) -> Layout {
    let rows: Vec<_> = picture.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    Layout::new(size, |cell| rows[cell.row()][cell.col()] == b'*').unwrap()
}

pub(crate) fn picture(layout: &Layout) -> String {
    draw(layout.size(), |cell| if layout.is_mine(cell) { '*' } else { '.' })
}

fn draw(size: Size, symbol: impl Fn(Cell) -> char) -> String {
    let row = |row| (0..size.width()).map(|col| symbol(Cell::new(row, col))).collect::<String>();
    (0..size.height()).map(row).collect::<Vec<_>>().join(" ")
}

/// What the player sees, as rows separated by spaces.
pub(crate) fn view(game: &Game) -> String {
    draw(game.size(), |cell| match game.tile(cell) {
        Tile::Covered(Mark::None) => '#',
        Tile::Covered(Mark::Flag) => 'F',
        Tile::Covered(Mark::Question) => '?',
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Exploded => '*',
    })
}

/// Any game of up to 12x12 with up to 40 random moves.
pub(crate) fn games(undo: bool) -> impl Strategy<Value = Game> {
    let moves = prop::collection::vec((0..8 + u8::from(undo), 0..144usize, 0..700u64), 0..40);
    (1..=12usize, 1..=12usize, 0..30usize, any::<u64>(), moves).prop_map(
        |(width, height, percent, seed, moves)| {
            let size = Size::new(width, height).unwrap();
            let mut random = Random::new(seed);
            let mined = |cell| cell != size.centre() && random.below(100) < percent;
            let mut game = Game::on(Layout::new(size, mined).unwrap());
            for (kind, index, wait) in moves {
                let cell = size.cell(index % size.area());
                let action = match kind {
                    0..=2 => Move::Open(cell),
                    3 | 4 => Move::Chord(cell),
                    5 => Move::Mark(cell, Mark::Flag),
                    6 => Move::Mark(cell, Mark::Question),
                    7 => Move::Mark(cell, Mark::None),
                    _ => Move::Undo,
                };
                let time = if game.state() == State::Ready { 0 } else { game.time_ms() + wait };
                game.apply(action, time).unwrap();
            }
            game
        },
    )
}

/// The rules as they are told, with the literal recursion.
#[derive(Clone)]
struct Oracle {
    layout: Layout,
    seen: BTreeMap<Cell, char>,
}

impl Oracle {
    fn around(&self, cell: Cell) -> Vec<Cell> {
        self.layout
            .size()
            .cells()
            .filter(|other| matches!(other.distance_squared(cell), 1 | 2))
            .collect()
    }

    fn number(&self, cell: Cell) -> char {
        let mines = self.around(cell).into_iter().filter(|&n| self.layout.is_mine(n)).count();
        if self.layout.is_mine(cell) { '*' } else { char::from(b'0' + mines as u8) }
    }

    fn at(&self, cell: Cell) -> char {
        self.seen.get(&cell).copied().unwrap_or('#')
    }

    fn open(&mut self, cell: Cell) {
        if matches!(self.at(cell), '#' | '?') {
            self.seen.insert(cell, self.number(cell));
            if self.at(cell) == '0' {
                for near in self.around(cell) {
                    self.open(near);
                }
            }
        }
    }

    fn play(&mut self, action: Move) {
        match action {
            Move::Open(cell) => self.open(cell),
            Move::Chord(cell) => {
                let flags = self.around(cell).into_iter().filter(|&n| self.at(n) == 'F').count();
                if self.at(cell).to_digit(10) == Some(flags as u32) {
                    for near in self.around(cell) {
                        self.open(near);
                    }
                }
            }
            Move::Mark(cell, mark) if "#F?".contains(self.at(cell)) => {
                self.seen.insert(cell, ['#', 'F', '?'][mark as usize]);
            }
            _ => {}
        }
    }

    fn view(&self) -> String {
        draw(self.layout.size(), |cell| self.at(cell))
    }

    /// What each of the fewest left clicks opens: zeros first, then whatever they leave.
    fn clicks_to_clear(&self) -> Vec<BTreeSet<Cell>> {
        let mut cells: Vec<_> =
            self.layout.size().cells().filter(|&c| !self.layout.is_mine(c)).collect();
        cells.sort_by_key(|&cell| self.number(cell));
        let mut clicks: Vec<BTreeSet<Cell>> = Vec::new();
        for cell in cells {
            if !clicks.iter().any(|opened| opened.contains(&cell)) {
                let mut fresh = Self { layout: self.layout.clone(), seen: BTreeMap::new() };
                fresh.open(cell);
                clicks.push(fresh.seen.into_keys().collect());
            }
        }
        clicks
    }
}

fn assert_same(game: &Game, expected: &Game) {
    assert_eq!(view(game), view(expected));
    assert_eq!(game.steps(), expected.steps());
    assert_eq!(game.state(), expected.state());
    assert_eq!(game.time_ms(), expected.time_ms());
    assert_eq!(game.opened(), expected.opened());
    assert_eq!(game.mines_left(), expected.mines_left());
    assert_eq!(game.can_undo(), expected.can_undo());
}

fn cells_written(game: &mut Game, work: impl FnOnce(&mut Game)) -> usize {
    let before = game.covers.writes;
    work(game);
    game.covers.writes - before
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_move_agrees_with_the_recursive_oracle(game in games(true)) {
        let layout = game.layout().unwrap();
        let mut oracle = Oracle { layout: layout.clone(), seen: BTreeMap::new() };
        let mut earlier = Vec::new();
        for (index, step) in game.steps().iter().enumerate() {
            let before = oracle.clone();
            oracle.play(step.action);
            if step.action == Move::Undo {
                oracle = earlier.pop().unwrap_or(oracle);
            } else if oracle.view() != before.view() {
                earlier.push(before.clone());
            }
            let now = game.rewound(index + 1);
            let expected = oracle.view();
            prop_assert_eq!(now.can_undo(), !earlier.is_empty());
            prop_assert_eq!(&view(&now), &expected);
            prop_assert_eq!(step.changed, expected != before.view());
            let numbers = expected.matches(|c: char| c.is_ascii_digit()).count();
            let cleared = numbers + game.mines() == game.size().area();
            prop_assert_eq!(now.state() == State::Lost, expected.contains('*'));
            prop_assert_eq!(now.state() == State::Won, cleared && !expected.contains('*'));
            prop_assert_eq!(now.mines_left(), game.mines() as isize - expected.matches('F').count() as isize);
        }
        let clicks = oracle.clicks_to_clear();
        let done = clicks.iter().filter(|cells| cells.iter().all(|&c| oracle.at(c).is_ascii_digit()));
        prop_assert_eq!(layout.bbbv(), clicks.len());
        prop_assert_eq!(game.solved_bbbv(), done.count());
        prop_assert!(layout.zini().unwrap() <= clicks.len());
    }

    #[test]
    fn rewinding_in_place_gives_the_rewound_game(game in games(true), stride in 1..6usize) {
        let mut rewinding = game.clone();
        for steps in (0..game.steps().len() + 2).rev().step_by(stride) {
            rewinding.rewind(steps);
            assert_same(&rewinding, &game.rewound(steps));

            // It can be played on from there, undos included.
            let mut resumed = rewinding.clone();
            for step in game.steps().iter().skip(steps) {
                resumed.repeat(step);
            }
            assert_same(&resumed, &game);
        }
    }

    #[test]
    fn undoing_and_rewinding_cost_what_the_move_cost(recorded in games(true)) {
        let mut game = recorded.rewound(0);
        let mut costs = Vec::new();
        let mut undoable_costs = Vec::new();
        for step in recorded.steps() {
            let cost = cells_written(&mut game, |game| game.repeat(step));
            if step.action == Move::Undo {
                prop_assert_eq!(cost, undoable_costs.pop().unwrap_or(0));
            } else if step.changed {
                prop_assert!(cost > 0);
                undoable_costs.push(cost);
            }
            costs.push(cost);
        }
        while let Some(cost) = costs.pop() {
            prop_assert_eq!(cells_written(&mut game, |game| game.rewind(costs.len())), cost);
        }
    }

    #[test]
    fn dealing_spares_the_first_click(w in 1..9usize, h in 1..9usize, mines in 0..64usize, at in 0..64usize, seed: u64) {
        let size = Size::new(w, h).unwrap();
        let mines = mines % size.area();
        let start = size.cell(at % size.area());
        let layout = Rules::new(size, mines).unwrap().deal(seed, start).unwrap();
        prop_assert_eq!(picture(&layout).matches('*').count(), mines);
        prop_assert!(!layout.is_mine(start));
        let room = mines + size.block(start).count() <= size.area();
        prop_assert!(!room || size.block(start).all(|cell| !layout.is_mine(cell)));
        prop_assert_eq!(Layout::from_bitmap(size, &layout.bitmap()).unwrap().with_start(start), Ok(layout));
    }
}

#[test]
fn placement_is_uniform_over_the_allowed_layouts() {
    // 3 mines in the 8 or 11 cells left free; the limits are chi-squared at p = 0.001.
    for (first_click, layouts, limit) in
        [(FirstClick::Opening, 56, 93.2), (FirstClick::Safe, 165, 225.7)]
    {
        let rules = Rules::new(Size::new(4, 3).unwrap(), 3).unwrap().with_first_click(first_click);
        let mut counts = BTreeMap::new();
        for seed in 0..layouts * 200 {
            *counts.entry(rules.deal(seed, Cell::new(0, 3)).unwrap().bitmap()).or_insert(0.0) +=
                1.0;
        }
        let chi_squared: f64 = counts.values().map(|n: &f64| (n - 200.0).powi(2) / 200.0).sum();
        assert_eq!(counts.len() as u64, layouts);
        assert!(chi_squared < limit, "{chi_squared}");
    }
}

#[test]
fn a_cascade_of_a_million_cells_needs_no_stack() {
    let size = Size::new(1024, 1024).unwrap();
    let mut game = Game::on(Rules::new(size, 0).unwrap().deal(0, size.centre()).unwrap());
    game.apply(Move::Open(size.centre()), 0).unwrap();
    assert_eq!(game.state(), State::Won);
    assert_eq!(game.solved_bbbv(), 1);
}

#[test]
fn undoing_a_flood_takes_two_bits_a_cell_and_restores_the_marks() {
    let size = Size::new(500, 300).unwrap();
    let mut game = Game::on(Rules::new(size, 9000).unwrap().deal(1, size.centre()).unwrap());
    for index in (0..size.area()).step_by(97) {
        game.apply(Move::Mark(size.cell(index), Mark::Question), 0).unwrap();
    }
    let before = view(&game);
    game.apply(Move::Open(size.centre()), 0).unwrap();
    assert!(game.opened() > size.area() / 2);
    assert!(game.covers.journal_bytes() <= size.area().next_multiple_of(64) / 4);

    game.apply(Move::Undo, 0).unwrap();
    assert_eq!(view(&game), before);
    assert_eq!(game.covers.journal_bytes(), 0);
}

#[test]
fn errors_agree_in_number() {
    let row = |width| Size::new(width, 1).unwrap();
    assert_eq!(Error::TooManyMines(row(1)).to_string(), "a 1x1 board takes no mines");
    assert_eq!(Error::TooManyMines(row(2)).to_string(), "a 2x1 board takes at most 1 mine");
    assert!(Error::TooDenseForNoGuess(row(3), 1).to_string().contains("with 1 mine that"));
}

#[test]
fn marks_come_before_the_layout_and_only_the_start_opens_first() {
    let board = layout("*.. ... ..*").with_start(Cell::new(0, 2)).unwrap();
    let mut game = Game::new(board.rules());
    assert_eq!(game.apply(Move::Mark(Cell::new(0, 0), Mark::Flag), 0), Ok(true));
    assert_eq!(game.apply(Move::Open(Cell::new(0, 0)), 0), Ok(false));
    assert_eq!(game.apply(Move::Open(Cell::new(0, 2)), 0), Err(Error::NoLayout));
    assert_eq!(game.deal(layout("*.. ... ...")), Err(Error::WrongLayout));
    game.deal(board).unwrap();
    assert_eq!(game.apply(Move::Open(Cell::new(2, 2)), 0), Ok(false));
    assert_eq!(game.apply(Move::Open(Cell::new(0, 2)), 0), Ok(true));
    assert_eq!(view(&game), "F10 #21 ###");
}

#[test]
fn rates_are_none_where_they_would_divide_by_zero() {
    assert_eq!([bbbv_per_second(30, 12_000), bbbv_per_second(1, 0)], [Some(2.5), None]);
    assert_eq!([efficiency(30, 40), efficiency(0, 0)], [Some(0.75), None]);
    assert_eq!(
        [median([9.0, 1.0, 2.0]), median([4.0, 1.0]), median([])],
        [Some(2.0), Some(2.5), None]
    );
}

#[test]
fn figures_of_a_known_board() {
    let board = layout("...*.*.. ........ ........ **...... ....**.. .....**. .*...... ....*...");
    assert_eq!(board.bbbv(), 22);
    assert_eq!(board.openings(), 3);
    assert_eq!(board.islands(), 3);
    assert_eq!(board.zini(), Some(12));
}

/// Plays words such as `L11`: a capital presses, a small letter releases, then row and column
/// from 0, or nothing for off the board. The centre is open from the start.
fn with_mouse(script: &str) -> (String, [usize; 3]) {
    let mut game = Game::on(layout("*.. ... ..."));
    game.apply(Move::Open(Cell::new(1, 1)), 0).unwrap();
    let mut mouse = Mouse::default();
    for word in script.split(' ').map(str::as_bytes) {
        let button = match word[0].to_ascii_lowercase() {
            b'l' => Button::Left,
            b'r' => Button::Right,
            _ => Button::Middle,
        };
        let event =
            if word[0].is_ascii_uppercase() { MouseEvent::Press } else { MouseEvent::Release };
        let cell =
            (word.len() == 3).then(|| Cell::new((word[1] - b'0').into(), (word[2] - b'0').into()));
        if let Some(action) = mouse.handle(event(button), cell, &game) {
            game.apply(action, 0).unwrap();
        }
    }
    assert_eq!(mouse.pressed(), None, "{script}");
    let clicks = game.clicks();
    (view(&game), [clicks.left - 1, clicks.right, clicks.double])
}

#[test]
fn the_classic_mouse() {
    let cleared = "F10 110 000";
    for (script, seen, clicks) in [
        ("L00 l01", "#1# #1# ###", [1, 0, 0]),
        ("L00 l", "### #1# ###", [1, 0, 0]),
        ("R11 r11 L11 l11", "### #1# ###", [1, 1, 0]),
        ("R00 r00 L00 l00", "F## #1# ###", [1, 1, 0]),
        ("R00 r00 M11 m11", cleared, [0, 1, 1]),
        ("R00 r00 L11 R11 l11 r11", cleared, [0, 1, 1]),
        ("R00 r00 L11 R11 r11 l11", cleared, [0, 1, 1]),
        ("R00 r00 R11 L11 r11 l11", cleared, [0, 1, 1]),
        ("R00 L11 l11 r11", cleared, [0, 1, 1]),
        ("L11 R11 r11 l01", "### #1# ###", [0, 0, 1]),
        ("R01 r01 M11 m11", "*F0 110 000", [0, 1, 1]),
    ] {
        assert_eq!(with_mouse(script), (seen.to_owned(), clicks), "{script}");
    }
}
