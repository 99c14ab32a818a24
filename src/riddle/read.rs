//! Reading a riddle's file, as people type it.

use std::collections::{BTreeMap, BTreeSet};

use super::cell_set::CellSet;
use super::clue::ClueKind;
use super::draft::{Draft, LONGEST_NAME, RiddleTile};
use super::error::RiddleError;
use super::fair::Riddle;
use crate::formats::lines::{Line, decode, half_width, lines};
use crate::game::counted;
use crate::{Cell, Shape, Size};

const MOST_BYTES: usize = 64 << 10;
const BOARD_SYMBOLS: &str = "*_?.+o";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Heading {
    Name,
    Shape,
    Board,
    Open,
    Rows,
    Columns,
    Regions,
    Count,
}

const HEADINGS: [(Heading, &[&str]); 8] = [
    (Heading::Name, &["name"]),
    (Heading::Shape, &["shape"]),
    (Heading::Board, &["board"]),
    (Heading::Open, &["open"]),
    (Heading::Rows, &["rows", "row"]),
    (Heading::Columns, &["columns", "column", "cols"]),
    (Heading::Regions, &["regions", "region"]),
    (Heading::Count, &["count"]),
];

/// What stands under a heading: the rest of its own line, and the lines up to the next.
struct Section<'a> {
    line: usize,
    lines: Vec<Line<'a>>,
}

impl<'a> Section<'a> {
    fn fault(&self, cause: impl ToString) -> RiddleError {
        RiddleError::on_line(self.line, cause)
    }

    /// The text of the section's first line. Any further one is a note.
    fn value(&self) -> &'a str {
        self.lines.first().map_or("", |line| line.text)
    }

    /// The section's numbers, each with its line.
    fn numbers(&self) -> Result<Vec<(usize, usize)>, RiddleError> {
        let is_note = |line: &Line| line.number != self.line && line.is_prose("0123456789", None);
        let mut numbers = Vec::new();
        for line in self.lines.iter().filter(|line| !is_note(line)) {
            for word in line.words().flat_map(|word| word.split(['(', ')', '[', ']', '、'])) {
                let digits: String = word.chars().map(half_width).collect();
                match digits.parse() {
                    Ok(number) => numbers.push((number, line.number)),
                    Err(_) if word.is_empty() => {}
                    Err(_) => {
                        let cause = format!(
                            "{} is not a number; list each one, as in `1 2 3`",
                            quoted(word)
                        );
                        return Err(RiddleError::on_line(line.number, cause));
                    }
                }
            }
        }
        Ok(numbers)
    }
}

fn quoted(text: &str) -> String {
    format!("`{}`", text.chars().take(20).flat_map(char::escape_debug).collect::<String>())
}

impl Riddle {
    /// Reads a riddle's file. Line ends, letter case, separators, blank lines and a title do not
    /// matter. It fails for a wrong line, and for a riddle that is not fair.
    ///
    /// ```
    /// use minesweeper::riddle::Riddle;
    ///
    /// let riddle = Riddle::read(b"Board:\n*..\n...\n...\nOpen: 3,3")?;
    /// assert_eq!((riddle.size().width(), riddle.clues().count()), (3, 9));
    /// # Ok::<(), minesweeper::riddle::RiddleError>(())
    /// ```
    pub fn read(bytes: &[u8]) -> Result<Self, RiddleError> {
        if bytes.len() > MOST_BYTES {
            return Err(RiddleError::TooLong);
        }
        Self::new(read_draft(&decode(bytes).replace('：', ":"))?)
    }
}

fn sections(text: &str) -> Result<BTreeMap<Heading, Section<'_>>, RiddleError> {
    let mut sections: BTreeMap<Heading, Section> = BTreeMap::new();
    let mut current = None;
    for line in lines(text).filter(|line| !line.text.starts_with('#')) {
        let (key, value) = line.key_and_value().unwrap_or((line.text, ""));
        let key = String::from_iter(Line { text: key, ..line }.symbols());
        let known = HEADINGS.iter().find(|(_, names)| names.contains(&key.as_str()));
        let is_bare_row = current.is_none() && key.chars().all(|c| BOARD_SYMBOLS.contains(c));
        let (heading, text) = match known {
            Some(&(heading, _)) => (heading, value),
            None if is_bare_row => (Heading::Board, line.text),
            None => {
                // A title may have a colon too, but does not begin as a heading does.
                let resembles = |names: &[&str]| key.starts_with(&names[0][..3]);
                let is_mistyped =
                    current.is_some() || HEADINGS.iter().any(|(_, names)| resembles(names));
                if line.key_and_value().is_some() && is_mistyped {
                    let all = "Name, Shape, Board, Open, Rows, Columns, Regions and Count";
                    let cause = format!(
                        "{} is no heading; there are {all}, and `#` begins a note",
                        quoted(&key)
                    );
                    return Err(RiddleError::on_line(line.number, cause));
                }
                if lacks_its_colon(line) {
                    return Err(RiddleError::on_line(
                        line.number,
                        "a heading needs a `:` after it",
                    ));
                }
                if let Some(section) = current.and_then(|heading| sections.get_mut(&heading)) {
                    section.lines.push(line);
                }
                continue;
            }
        };
        let lines = Vec::from_iter((!text.is_empty()).then_some(Line { text, ..line }));
        if sections.insert(heading, Section { line: line.number, lines }).is_some() {
            let cause = format!("this is a second `{heading:?}:`, and a file holds one riddle");
            return Err(RiddleError::on_line(line.number, cause));
        }
        current = Some(heading);
    }
    Ok(sections)
}

/// Whether a line is such as `Rows 1 2`, which would otherwise pass for a note.
fn lacks_its_colon(line: Line) -> bool {
    let first = line.words().next().unwrap_or_default().to_lowercase();
    HEADINGS.iter().any(|(_, names)| names.contains(&first.as_str()))
}

fn read_draft(text: &str) -> Result<Draft, RiddleError> {
    let sections = sections(text)?;
    let section = |heading| sections.get(&heading);
    let board = section(Heading::Board).ok_or(RiddleError::on_line(1, "there is no `Board:`"))?;
    let shape = section(Heading::Shape).map_or(Ok(Shape::Square), read_shape)?;
    let (size, tiles) = read_board(board, shape)?;
    let mut draft = Draft {
        name: section(Heading::Name).map(read_name).transpose()?.filter(|name| !name.is_empty()),
        size,
        regions: vec![None; tiles.len()],
        tiles,
        open: CellSet::default(),
        lines: BTreeSet::new(),
        shows_count: true,
    };
    for (&heading, section) in &sections {
        match heading {
            Heading::Open => read_open(section, &mut draft)?,
            Heading::Rows => read_lines(section, ClueKind::Row, size.height(), &mut draft)?,
            Heading::Columns if !shape.is_classic() && !section.numbers()?.is_empty() => {
                return Err(section.fault(RiddleError::NeedsSquare));
            }
            Heading::Columns => read_lines(section, ClueKind::Column, size.width(), &mut draft)?,
            Heading::Regions => read_regions(section, &mut draft)?,
            Heading::Count => read_count(section, &mut draft)?,
            Heading::Name | Heading::Shape | Heading::Board => {}
        }
    }
    if draft.open == draft.cells_where(RiddleTile::is_safe) {
        return Err(board.fault("no safe cell is left to open"));
    }
    Ok(draft)
}

fn read_name(section: &Section) -> Result<String, RiddleError> {
    if section.value().chars().count() > LONGEST_NAME {
        return Err(section.fault(format!("a name has at most {LONGEST_NAME} characters")));
    }
    Ok(section.value().to_owned())
}

fn read_shape(section: &Section) -> Result<Shape, RiddleError> {
    let cause =
        format!("{} is no shape; there are square, hex, torus and knight", quoted(section.value()));
    Shape::from_name(section.value()).ok_or_else(|| section.fault(cause))
}

fn read_board(section: &Section, shape: Shape) -> Result<(Size, Vec<RiddleTile>), RiddleError> {
    let mut tiles = Vec::new();
    let mut width = None;
    let mut height = 0;
    for line in &section.lines {
        if line.is_prose(BOARD_SYMBOLS, width) {
            continue;
        }
        let fault = |cause: String| RiddleError::on_line(line.number, cause);
        let symbols = line.symbols();
        for &symbol in &symbols {
            let Some(&(tile, _)) = RiddleTile::SYMBOLS.iter().find(|known| known.1 == symbol)
            else {
                let advice =
                    "use `*` a mine, `.` a number, `?` hidden, `+` a cross, `o` wide, `_` a gap";
                return Err(fault(format!("{} is no cell; {advice}", quoted(&symbol.to_string()))));
            };
            if !shape.is_classic() && matches!(tile, RiddleTile::Cross | RiddleTile::Wide) {
                return Err(fault(RiddleError::NeedsSquare.to_string()));
            }
            tiles.push(tile);
        }
        height += 1;
        if symbols.len().max(height) > Riddle::MAX_SIDE {
            return Err(fault(RiddleError::TooLarge.to_string()));
        }
        check_width(line, symbols.len(), *width.get_or_insert(symbols.len()))?;
    }
    let width = width.ok_or_else(|| section.fault("the board has no rows"))?;
    let size = Size::new(width, height).and_then(|size| size.with_shape(shape));
    Ok((size.map_err(|error| section.fault(error))?, tiles))
}

fn check_width(line: &Line, found: usize, width: usize) -> Result<(), RiddleError> {
    if found == width {
        return Ok(());
    }
    let cause = format!("this row has {}, but the board is {width} wide", counted(found, "cell"));
    Err(RiddleError::on_line(line.number, cause))
}

fn read_open(section: &Section, draft: &mut Draft) -> Result<(), RiddleError> {
    for pair in section.numbers()?.chunks(2) {
        let &[(row, line), (col, _)] = pair else {
            return Err(RiddleError::on_line(
                pair[0].1,
                "each cell is a row and a column, as in `2,3`",
            ));
        };
        let size = draft.size;
        let is_on_board = (1..=size.height()).contains(&row) && (1..=size.width()).contains(&col);
        let index = is_on_board.then(|| size.index(Cell::new(row - 1, col - 1)));
        let fault = |what| RiddleError::on_line(line, format!("{row},{col} is {what}"));
        match index.map(|index| (index, draft.tiles[index])) {
            None => return Err(fault("off the board; rows and columns count from 1")),
            Some((_, RiddleTile::Mine)) => return Err(fault("a mine, so it cannot be open")),
            Some((_, RiddleTile::Gap)) => return Err(fault("a gap, so it cannot be open")),
            Some((index, _)) => draft.open.set(index, true),
        }
    }
    Ok(())
}

fn read_lines(
    section: &Section,
    kind: fn(usize) -> ClueKind,
    count: usize,
    draft: &mut Draft,
) -> Result<(), RiddleError> {
    for (number, line) in section.numbers()? {
        if !(1..=count).contains(&number) {
            let name = kind(0).name();
            let cause = format!(
                "there is no {name} {number}; list the {name}s that have a total, from 1 to {count}"
            );
            return Err(RiddleError::on_line(line, cause));
        }
        draft.lines.insert(kind(number - 1));
    }
    Ok(())
}

fn read_regions(section: &Section, draft: &mut Draft) -> Result<(), RiddleError> {
    let size = draft.size;
    let is_note = |line: &&Line| line.symbols().len() != size.width();
    let (rows, after) = section.lines.split_at(size.height().min(section.lines.len()));
    for (row, line) in rows.iter().enumerate() {
        let symbols = line.symbols();
        check_width(line, symbols.len(), size.width())?;
        for (index, symbol) in size.row(row).zip(symbols) {
            match symbol {
                'a'..='z' if draft.tiles[index] != RiddleTile::Gap => {
                    draft.regions[index] = Some(symbol)
                }
                'a'..='z' | '.' | '_' => {}
                _ => {
                    let cause = format!(
                        "{} is no region; use a letter, or `.` for none",
                        quoted(&symbol.to_string())
                    );
                    return Err(RiddleError::on_line(line.number, cause));
                }
            }
        }
    }
    let found = rows.len() + after.iter().filter(|line| !is_note(line)).count();
    if found != 0 && found != size.height() {
        let cause = format!(
            "the regions have {}, but the board has {}",
            counted(found, "row"),
            size.height()
        );
        return Err(section.fault(cause));
    }
    Ok(())
}

fn read_count(section: &Section, draft: &mut Draft) -> Result<(), RiddleError> {
    let mines = draft.cells_where(|tile| tile == RiddleTile::Mine).len();
    match section.value().to_lowercase().as_str() {
        "hidden" => draft.shows_count = false,
        "shown" => {}
        other if other.parse() == Ok(mines) => {}
        _ => {
            let cause = format!(
                "the count is `hidden` or `shown`; the board has {}",
                counted(mines, "mine")
            );
            return Err(section.fault(cause));
        }
    }
    Ok(())
}
