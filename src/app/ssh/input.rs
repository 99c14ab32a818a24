//! From a guest's bytes to the reports that a local terminal would give.

use crossterm::event::{
    Event as Report, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use termina::event as parsed;

/// The parser would gather a sequence that never ends without limit, so it is cut off here.
const LONGEST_SEQUENCE: usize = 128;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Default)]
pub struct InputReader {
    parser: termina::Parser,
    /// The bytes since the last event.
    unfinished: Vec<u8>,
}

impl InputReader {
    /// `has_more` tells that more bytes came with these, so that an Esc at their end is no key.
    pub fn read(&mut self, bytes: &[u8], has_more: bool) -> Vec<Report> {
        let mut reports = Vec::new();
        for (index, &byte) in bytes.iter().enumerate() {
            // These begin a terminal's answers, and we ask it nothing. The parser can panic on a
            // malformed one.
            if matches!(byte, b']' | b'P') && self.unfinished.ends_with(b"\x1b") {
                continue;
            }
            self.feed(byte, has_more || index + 1 < bytes.len());
            while let Some(event) = self.parser.pop() {
                self.unfinished.clear();
                reports.extend(report(event));
            }
            if self.unfinished.len() > LONGEST_SEQUENCE {
                self.start_afresh();
            }
        }
        reports
    }

    fn feed(&mut self, byte: u8, has_more: bool) {
        self.unfinished.push(byte);
        self.parser.parse(&[byte], has_more);
    }

    /// The rest of a long paste is still pasted text, and must not be played as keys.
    fn start_afresh(&mut self) {
        let old = std::mem::take(self).unfinished;
        if old.windows(PASTE_START.len()).any(|window| window == PASTE_START) {
            for &byte in PASTE_START.iter().chain(&old[old.len() - PASTE_END.len()..]) {
                self.feed(byte, true);
            }
        }
    }
}

fn report(event: termina::Event) -> Option<Report> {
    Some(match event {
        termina::Event::Key(key) if key.kind != parsed::KeyEventKind::Release => {
            Report::Key(KeyEvent::new(key_code(key.code)?, modifiers(key.modifiers)))
        }
        termina::Event::Mouse(mouse) => Report::Mouse(MouseEvent {
            kind: mouse_kind(mouse.kind),
            column: mouse.column,
            row: mouse.row,
            modifiers: modifiers(mouse.modifiers),
        }),
        termina::Event::Paste(text) => Report::Paste(text),
        termina::Event::FocusOut => Report::FocusLost,
        _ => return None,
    })
}

fn modifiers(held: parsed::Modifiers) -> KeyModifiers {
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::SHIFT, held.contains(parsed::Modifiers::SHIFT));
    modifiers.set(KeyModifiers::ALT, held.contains(parsed::Modifiers::ALT));
    modifiers.set(KeyModifiers::CONTROL, held.contains(parsed::Modifiers::CONTROL));
    modifiers
}

fn key_code(code: parsed::KeyCode) -> Option<KeyCode> {
    use parsed::KeyCode as Parsed;
    Some(match code {
        Parsed::Char(c) => KeyCode::Char(c),
        Parsed::Function(number) => KeyCode::F(number),
        Parsed::Enter => KeyCode::Enter,
        Parsed::Backspace => KeyCode::Backspace,
        Parsed::Tab => KeyCode::Tab,
        Parsed::BackTab => KeyCode::BackTab,
        Parsed::Escape => KeyCode::Esc,
        Parsed::Left => KeyCode::Left,
        Parsed::Right => KeyCode::Right,
        Parsed::Up => KeyCode::Up,
        Parsed::Down => KeyCode::Down,
        Parsed::Home => KeyCode::Home,
        Parsed::End => KeyCode::End,
        Parsed::PageUp => KeyCode::PageUp,
        Parsed::PageDown => KeyCode::PageDown,
        _ => return None,
    })
}

fn mouse_kind(kind: parsed::MouseEventKind) -> MouseEventKind {
    use parsed::MouseEventKind as Parsed;
    let button = |button| match button {
        parsed::MouseButton::Left => MouseButton::Left,
        parsed::MouseButton::Right => MouseButton::Right,
        parsed::MouseButton::Middle => MouseButton::Middle,
    };
    match kind {
        Parsed::Down(pressed) => MouseEventKind::Down(button(pressed)),
        Parsed::Up(released) => MouseEventKind::Up(button(released)),
        Parsed::Drag(held) => MouseEventKind::Drag(button(held)),
        Parsed::Moved => MouseEventKind::Moved,
        Parsed::ScrollDown => MouseEventKind::ScrollDown,
        Parsed::ScrollUp => MouseEventKind::ScrollUp,
        Parsed::ScrollLeft => MouseEventKind::ScrollLeft,
        Parsed::ScrollRight => MouseEventKind::ScrollRight,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;

    use super::*;
    use crate::room::tests::{begin, empty_room, pass_of};
    use crate::room::{MatchMode, Name, Seat, SharedRoom};
    use crate::session::tests::at;
    use crate::settings::{Appearance, Config, Language, Settings, TerminalAbilities};
    use crate::ui::{App, Event, Grants, Launch, Start};
    use crate::workers::Workers;

    const PIECES: &str = "\x1b \x1b[ \x1b[< \x1b[M \x1b] \x1bP \x1b\\ \x1bO \x1b[200~ \x1b[201~ \x1b[? \x1b[> ; : 0 1 35 \
        65535 99999 M m ~ u R A D n y q $r \r v f t ? = \x1b[<0;40;10M \x1b[<0;40;10m \x1b[<0;0;0M \x1b[<35;65535;65535M 雷";

    fn noise(random: &mut Xoshiro256PlusPlus) -> Vec<u8> {
        let pieces: Vec<&str> = PIECES.split(' ').collect();
        let mut bytes = Vec::new();
        for _ in 0..random.random_range(1..12) {
            if random.random_ratio(1, 6) {
                bytes.push(random.random());
            } else {
                bytes.extend(pieces.choose(random).unwrap().as_bytes());
            }
        }
        bytes
    }

    #[test]
    fn no_bytes_make_the_reader_panic_or_grow() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..30_000 {
            let mut reader = InputReader::default();
            for _ in 0..4 {
                reader.read(&noise(&mut random), random.random());
                assert!(reader.unfinished.len() <= LONGEST_SEQUENCE);
            }
        }
    }

    #[test]
    fn a_paste_of_any_length_is_never_keys() {
        for length in 0..400 {
            let bytes = [PASTE_START, &vec![b'q'; length], PASTE_END, b"f"].concat();
            let reports = InputReader::default().read(&bytes, false);
            assert!(
                matches!(reports[..], [Report::Paste(_), Report::Key(key)] if key.code == KeyCode::Char('f'))
            );
        }
    }

    #[test]
    fn no_bytes_at_any_size_take_a_guest_out_of_the_room_or_make_its_screens_panic() {
        for seed in 0..12 {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
            let mut room = empty_room([MatchMode::Race, MatchMode::Coop][seed as usize % 2]);
            let host = room.join_as_host(Name::new("Ann").unwrap(), at(0)).unwrap();
            let pass = pass_of("Ben", &room);
            let seat = Seat::new(SharedRoom::new(room), pass, || ());
            seat.join(Name::new("Ben").unwrap(), at(0)).unwrap();
            begin(&mut seat.room.lock(), 0);
            let terminal = TerminalAbilities::of_guest(&Default::default());
            let launch = Launch {
                grants: Grants::least(Workers::at_most(1), jiff::tz::TimeZone::UTC),
                appearance: Appearance::load(
                    Settings::default(),
                    &Config::default(),
                    terminal,
                    Language::En,
                ),
                start: Start::Room(seat.clone()),
                seed: 0,
            };
            let mut app = App::new(launch, Rect::new(0, 0, 80, 24), at(0), mpsc::channel().0);
            for step in 0..200 {
                let now = at(3000 + 1100 * step);
                if step == 100 {
                    seat.room.lock().end_match(host, now);
                }
                let (width, height) =
                    *[(80, 24), (1, 1), (40, 15), (9, 4), (130, 40)].choose(&mut random).unwrap();
                let area = Rect::new(0, 0, width, height);
                app.resize(area, now);
                for report in InputReader::default().read(&noise(&mut random), false) {
                    app.handle(Event::Input(report, now), now);
                }
                let mut buffer = Buffer::empty(area);
                app.draw(&mut buffer);
                let text: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
                assert!(
                    !text.contains("space open  f flag  r restart") && !text.contains("Trainer"),
                    "{text}"
                );
            }
        }
    }
}
