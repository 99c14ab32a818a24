//! Stand-ins for the characters that a terminal lacks.

use ratatui::buffer::Buffer;

use crate::settings::Charset;

/// Replaces what borders, marks, bars and charts drew with the nearest that the charset has.
pub fn reduce(buffer: &mut Buffer, charset: Charset) {
    let stand_in = match charset {
        Charset::Unicode => return,
        Charset::Console => for_console,
        Charset::Ascii => in_ascii,
    };
    for cell in &mut buffer.content {
        if let Some(c) = cell.symbol().chars().next().filter(|c| !c.is_ascii()) {
            cell.set_char(stand_in(c));
        }
    }
}

fn mark_in_ascii(c: char) -> Option<char> {
    Some(match c {
        '⚑' => 'F',
        '✱' | '★' => '*',
        '☆' => '.',
        '✓' => '+',
        '✗' => 'X',
        '◉' => 'o',
        '○' => '-',
        '◆' => 'B',
        '…' => '~',
        '‹' => '<',
        '›' => '>',
        '⠀' => ' ',
        '⠁'..='⣿' | '•' => '*',
        _ => return None,
    })
}

/// Letters and a player's own glyphs are left to the font.
fn for_console(c: char) -> char {
    match c {
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        '╱' => '/',
        '╲' => '\\',
        '╋' => '+',
        '━' => '═',
        '┃' => '║',
        '▪' | '●' => '■',
        '▁' | '▂' => '_',
        '▃'..='▆' => '▄',
        '▇' => '█',
        _ => mark_in_ascii(c).unwrap_or(c),
    }
}

fn in_ascii(c: char) -> char {
    match c {
        '─' => '-',
        '▁' | '▂' => '_',
        '▪' | '░' | '●' => '#',
        '╱' => '/',
        '╲' => '\\',
        '·' => '.',
        '━' | '▀'..='▓' => '=',
        '│' => '|',
        '┃' => ':',
        '╭' | '╮' | '╯' | '╰' | '└' | '┤' | '┬' => '+',
        _ => mark_in_ascii(c).unwrap_or('?'),
    }
}
