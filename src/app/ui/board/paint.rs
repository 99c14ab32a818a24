//! Choosing how each cell looks. The cost is that of the cells in view, whatever the size of the rest.

use std::time::Instant;

use minesweeper::Cell;
use minesweeper::riddle::ClueKind;
use minesweeper::solver::Analysis;

use super::cell_shape::CellShape;
use super::faces::{ClueState, Face, Faces};
use super::highlight::Highlight;
use super::honeycomb;
use super::look::{Content, Look, Signs};
use super::pointer::Pointer;
use super::view::Spot;
use super::wave::Wave;
use crate::proof::Claim;
use crate::session::Marks;
use crate::settings::{Glyph, Role, Theme};

/// A cell before the theme is applied.
struct Roles {
    content: Content,
    ground: Role,
    /// This role is laid over the ground.
    role: Option<Role>,
}

pub(super) struct Painter<'a, F> {
    pub faces: &'a F,
    pub theme: &'a Theme,
    pub shape: CellShape,
    /// Whether every other row is set in. It is asked of the shape once, and not for each cell.
    pub is_staggered: bool,
    pub cursor: Option<Cell>,
    pub(super) pointer: &'a Pointer,
    pub highlights: &'a [Highlight],
    /// In a proof the other numbers are grey, so that only its own have a colour.
    pub is_proof: bool,
    pub odds: Option<&'a Analysis>,
    pub pencil: Option<&'a Marks>,
    /// The cells that the number in question counts.
    pub counted: Vec<Cell>,
    pub wave: Option<&'a Wave>,
    pub now: Instant,
}

impl<F: Faces> Painter<'_, F> {
    /// Cells that touch on the screen are told apart by their shade. Staggered rows take three.
    fn covered_ground(&self, cell: Cell) -> Role {
        let shade = match self.is_staggered {
            true if honeycomb::has_no_gaps(self.shape) => honeycomb::shade(cell),
            true => 0,
            false if self.shape.is_tile() => 0,
            false => (cell.row() + cell.col()) % 2,
        };
        [Role::Covered, Role::CoveredAlt, Role::CoveredThird][shade]
    }

    /// A proof has colours and letters of its own, so it shows no regions.
    fn region(&self, cell: Cell) -> Option<char> {
        self.faces.region(cell).filter(|_| !self.is_proof)
    }

    /// A region's letter stands in a cell that shows nothing else, and otherwise at its edge.
    fn add_region(&self, letter: char, look: &mut Look) {
        let capital = letter.to_ascii_uppercase();
        if let Content::Glyph(Glyph::Covered | Glyph::Counted) = look.content {
            look.content = Content::Letter(capital);
        } else {
            look.tag = Some(capital);
            look.edge = Some(self.theme.style(Role::of_region(letter).ground));
        }
    }

    fn roles(&self, cell: Cell) -> Roles {
        let is_counted = self.counted.contains(&cell);
        let ground = match self.region(cell) {
            _ if is_counted => Role::Counted,
            Some(letter) => Role::of_region(letter).ground,
            None => self.covered_ground(cell),
        };
        let open_ground = if is_counted { Role::CountedOpen } else { Role::Open };
        let covered = |glyph, role| Roles { content: Content::Glyph(glyph), ground, role };
        let open = |content, role| Roles { content, ground: open_ground, role };
        let pencilled = self.pencil.and_then(|pencil| pencil.0.get(&cell));
        match self.faces.face(cell) {
            Face::Blank => open(Content::Glyph(Glyph::Zero), None),
            Face::Hidden => open(Content::Dash, Some(Role::Finished)),
            Face::Number(number) if self.is_proof => {
                open(Content::Number(number), Some(Role::Finished))
            }
            Face::Number(number) => {
                open(Content::Number(number), Some(Role::NUMBERS[usize::from(number) - 1]))
            }
            Face::Finished(number) => open(Content::Number(number), Some(Role::Finished)),
            Face::Overflagged(number) => open(Content::Number(number), Some(Role::WrongFlag)),
            Face::Gap => Roles { ground: Role::Screen, ..open(Content::Nothing, None) },
            Face::Clue { kind, number, state } => {
                let (content, role) = match kind {
                    ClueKind::Cross => (Content::Framed(Signs::Plus, number), Role::Six),
                    ClueKind::Wide => (Content::Framed(Signs::Brackets, number), Role::Five),
                    _ if number == 0 => (Content::Number(0), Role::Seven),
                    _ => (Content::Number(number), Role::NUMBERS[usize::from(number) - 1]),
                };
                match state {
                    ClueState::InUse if !self.is_proof => open(content, Some(role)),
                    ClueState::Broken if !self.is_proof => open(content, Some(Role::Exploded)),
                    _ => open(content, Some(Role::Finished)),
                }
            }
            Face::Exploded => covered(Glyph::Mine, Some(Role::Exploded)),
            Face::WrongFlag => covered(Glyph::WrongFlag, Some(Role::WrongFlag)),
            Face::Flag => covered(Glyph::Flag, Some(Role::Flag)),
            Face::Mine => covered(Glyph::Mine, Some(Role::Mine)),
            _ if self.pointer.presses(cell, self.faces.size()) => {
                let glyph = if self.theme.has_tiles() { Glyph::Zero } else { Glyph::Covered };
                Roles { ground: Role::Pressed, ..covered(glyph, None) }
            }
            _ if pencilled == Some(&Claim::Mine) => {
                covered(Glyph::PencilMine, Some(Role::PencilMine))
            }
            _ if pencilled.is_some() => covered(Glyph::PencilSafe, Some(Role::PencilSafe)),
            Face::Start => covered(Glyph::Start, Some(Role::Safe)),
            face => match self.odds.and_then(|odds| odds.odds(cell)) {
                Some(0.0) => covered(Glyph::Safe, Some(Role::Safe)),
                Some(1.0) => covered(Glyph::Danger, Some(Role::Settled)),
                Some(odds) if !self.faces.is_far(cell) => Roles {
                    content: Content::Odds(odds),
                    ground: Role::Odds,
                    role: Some(Role::of_risk(odds)),
                },
                // Cells far from any number all have the same odds, which would drown the rest. So
                // they are left bare, and the key under the board gives their figure.
                _ if face == Face::Question => covered(Glyph::Question, Some(Role::Question)),
                _ if is_counted => covered(Glyph::Counted, None),
                _ => covered(Glyph::Covered, None),
            },
        }
    }

    pub fn look(&self, spot: Spot) -> Look {
        let cell = spot.cell;
        let Roles { content, ground, mut role } = self.roles(cell);
        let style = self.theme.style(ground);
        let mut look = Look { content, tag: None, style, edge: None, stripe: None };
        if spot.is_repeat {
            let is_open = self.faces.face(cell).is_open();
            let lit = style.bg.filter(|_| self.counted.contains(&cell));
            look.style = self.theme.style(if is_open { Role::RepeatOpen } else { Role::Repeat });
            look.style.bg = lit.or(look.style.bg);
            return look;
        }
        if let Some(letter) = self.region(cell).filter(|_| !self.faces.face(cell).is_open()) {
            self.add_region(letter, &mut look);
        }
        if let Some(wave) = self.wave.filter(|wave| wave.covers(cell, self.now)) {
            look.style = style.patch(self.theme.style(wave.role));
        }
        if let Some(highlight) = self.highlights.iter().find(|highlight| highlight.cell == cell) {
            let highlight = highlight.for_cells_of(self.shape, self.faces.size());
            self.apply(&highlight, &mut look);
            role = Some(highlight.role);
        }
        // A dim ground lets marks stand out, so they and the cursor are not dimmed with it.
        if let Some(role) = role {
            look.style = look.style.not_dim().patch(self.theme.style(role));
        }
        // The cursor gives way to a pressed cell and to the fatal mine, which say where it is.
        // Between brackets a flag keeps its colours too, so that it is seen as it is placed.
        let keeps_its_look = ground == Role::Pressed
            || role == Some(Role::Exploded)
            || (role == Some(Role::Flag) && self.shape.is_tile());
        if self.cursor == Some(cell) && !keeps_its_look {
            let is_open = matches!(ground, Role::Open | Role::CountedOpen | Role::Screen);
            let cursor = if is_open { Role::CursorOpen } else { Role::Cursor };
            look.style = look.style.not_dim().patch(self.theme.style(cursor));
        } else if role.is_none() && !self.shape.is_tile() && self.is_staggered {
            self.make_bead(&mut look);
        }
        look
    }

    fn apply(&self, highlight: &Highlight, look: &mut Look) {
        let letter = highlight.letter.filter(|_| !self.theme.has_true_colours());
        let is_number = matches!(look.content, Content::Number(_) | Content::Framed(..));
        look.tag = letter.or(highlight.tag);
        look.edge = highlight.edge.map(|edge| self.theme.style(edge));
        match (highlight.glyph, letter) {
            (None | Some(Glyph::Seen), Some(letter)) if !is_number => {
                look.content = Content::Letter(letter);
                look.tag = None;
            }
            (Some(glyph), _) => look.content = Content::Glyph(glyph),
            (None, _) => {}
        }
        if highlight.role == Role::Shared && letter.is_none() {
            look.stripe = self.theme.style(Role::Shared).fg;
            if highlight.glyph.is_none() {
                look.content = Content::Nothing;
            }
        }
    }

    /// Patches of colour in staggered rows would run together, so small hexagons are beads instead.
    fn make_bead(&self, look: &mut Look) {
        let Some(ground) = look.style.bg else { return };
        if let Content::Glyph(Glyph::Covered | Glyph::Counted) = look.content {
            let is_plain = Some(ground) == self.theme.style(Role::Covered).bg;
            let bright = self.theme.style(Role::CoveredThird).bg.filter(|_| is_plain);
            look.content = Content::Glyph(Glyph::Bead);
            look.style = self.theme.style(Role::Screen).fg(bright.unwrap_or(ground));
        }
    }
}
