//! A `.board` file of Metasweeper, version 0.1: comments, `key: value` lines, and then a `[real]`
//! section with the mines, a `[view]` section with what the player sees, or both.

use super::alphabet::{Alphabet, open_number};
use super::content::Content;
use super::error::Fault;
use super::lines::{Line, first_lines};
use crate::game::counted;
use crate::solver::Position;
use crate::{Layout, Size};

const SIGNATURE: &str = "minesweeper-board";

const REAL: Alphabet =
    Alphabet { legal: "*012345678", advice: "use `*` for a mine and 0-8 for a safe cell" };

/// `X`, `@` and `#` are the mine hit, another mine and a wrong flag. All count as covered, since
/// they show only once the game is lost.
const VIEW: Alphabet =
    Alphabet { legal: "uf?x@#012345678", advice: "use 0-8, U for covered or F for a flag" };

struct BoardFile {
    layout: Option<Layout>,
    view: Option<Position>,
}

pub(super) fn is_recognised(text: &str) -> bool {
    first_lines(text)
        .any(|line| version(line).is_some() || is_section(line, "real") || is_section(line, "view"))
}

/// The board if the file has it, and else the view.
pub(super) fn read(text: &str) -> Result<Content, Fault> {
    let file = parse(text)?;
    let content = file.layout.map(Content::Layout).or(file.view.map(Content::Position));
    content.ok_or_else(|| Fault::new("it has neither a `[real]` nor a `[view]` section"))
}

pub(super) fn read_view(text: &str) -> Result<Position, Fault> {
    let view = parse(text)?.view;
    view.ok_or_else(|| Fault::new("it has no `[view]` section with what the player sees"))
}

fn parse(text: &str) -> Result<BoardFile, Fault> {
    let lines: Vec<Line> = first_lines(text).collect();
    let header_len = lines.iter().take_while(|&&line| section_name(line).is_none()).count();
    let (header, body) = lines.split_at(header_len);
    check_version_and_rendering(header)?;
    let height = number(header, "rows")?;
    let width = number(header, "columns")?;
    let mines = number(header, "mines")?;
    let size = Size::new(width, height).map_err(Fault::new)?;

    let mut file = BoardFile { layout: None, view: None };
    for section in body.chunk_by(|_, &next| section_name(next).is_none()) {
        let heading = section[0];
        let rows = section[1..].iter().copied();
        if is_section(heading, "real") && file.layout.is_none() {
            let cells = REAL.grid(size, heading, rows)?;
            let layout = Layout::new(size, |cell| cells[size.index(cell)] == b'*')
                .map_err(|error| heading.fault(error))?;
            if layout.mines() != mines {
                let found = counted(layout.mines(), "mine");
                let cause = format!("the board holds {found}, not the {mines} of the header");
                return Err(heading.fault(cause));
            }
            file.layout = Some(layout);
        } else if is_section(heading, "view") && file.view.is_none() {
            let cells = VIEW.grid(size, heading, rows)?;
            let view = Position::new(size, mines, |cell| open_number(cells[size.index(cell)]));
            file.view = Some(view.map_err(|error| heading.fault(error))?);
        }
    }
    Ok(file)
}

/// Refuses a later major version, and cells that are drawn in anything but ASCII.
fn check_version_and_rendering(header: &[Line]) -> Result<(), Fault> {
    for &line in header {
        if let Some(version) = version(line)
            && !version.is_empty()
            && !version.trim_start_matches(['v', 'V']).starts_with("0.")
        {
            return Err(line.fault("this version is unknown; v0.1 can be read"));
        }
        if let Some((key, value)) = line.key_and_value()
            && key.trim_start_matches(['#', ' ']).eq_ignore_ascii_case("render")
            && !value.eq_ignore_ascii_case("ascii")
        {
            return Err(line.fault("only `Render: ascii` can be read; copy the board as ASCII"));
        }
    }
    Ok(())
}

/// What follows the signature, if this is the line that has it.
fn version(line: Line<'_>) -> Option<&str> {
    let comment = line.text.strip_prefix('#')?.trim_start();
    let (signature, version) = comment.split_at_checked(SIGNATURE.len())?;
    signature.eq_ignore_ascii_case(SIGNATURE).then(|| version.trim_start())
}

fn number(header: &[Line], name: &str) -> Result<usize, Fault> {
    for &line in header {
        if let Some((key, value)) = line.key_and_value()
            && key.eq_ignore_ascii_case(name)
        {
            return value.parse().map_err(|_| line.fault(format!("{name} must be a number")));
        }
    }
    Err(Fault::new(format!("its header has no `{name}:`")))
}

fn section_name(line: Line<'_>) -> Option<&str> {
    Some(line.text.strip_prefix('[')?.strip_suffix(']')?.trim())
}

fn is_section(line: Line, name: &str) -> bool {
    section_name(line).is_some_and(|found| found.eq_ignore_ascii_case(name))
}
