//! The line `shape: NAME`, which stands above the rows of a board that is not square.

use super::error::Fault;
use super::lines::first_lines;
use crate::Shape;

pub(super) fn read(text: &str) -> Result<Shape, Fault> {
    for line in first_lines(text) {
        let line_text = line.text.replace('：', ":");
        let Some((key, name)) = line_text.split_once(':') else { continue };
        if key.trim().eq_ignore_ascii_case("shape") {
            let name = name.trim_matches(|c: char| !c.is_alphanumeric());
            let names = Shape::ALL.map(Shape::name).join(", ");
            return Shape::from_name(name)
                .ok_or_else(|| line.fault(format!("the shape must be one of {names}")));
        }
    }
    Ok(Shape::Square)
}

/// The line `shape: NAME` for a shape, or an empty string for the square.
pub fn shape_line(shape: Shape) -> String {
    if shape.is_classic() { String::new() } else { format!("shape: {}\n", shape.name()) }
}
