//! The lobby: the invitation, the host's choice of match, and who is there.

use minesweeper::Shape;
use minesweeper::generate::Logic;
use ratatui::layout::{Constraint, Layout, Rect};

use super::state::RoomScreen;
use crate::room::{Mode, PlayerId, RoomView};
use crate::session::{BoardKind, Dealing, Preference, Preset};
use crate::settings::{Action, Role, Setting};
use crate::text::{describe, errors, names, t, together};
use crate::ui::framework::{Button, Canvas, Hosting, Input};
use crate::ui::screens::shared::preview;
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::list::{self, Item, Row, Selection};
use crate::ui::widgets::paragraph;

const LIST_WIDTH: u16 = 36;
const NARROWEST_SIDE: u16 = 26;
const WIDEST_TEXT: u16 = 64;
const COLUMN_GAP: u16 = 4;
/// A lower window has no room for more than the line to send.
const TALL: u16 = 18;

/// A row of the lobby's list.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Entry {
    Mode,
    Level,
    Shape,
    Logic,
    Address,
    EndMatch,
    Player(PlayerId),
}

/// The kind of board with one of its choices stepped forwards or back.
fn adjusted(kind: BoardKind, entry: Entry, by: isize) -> BoardKind {
    match entry {
        Entry::Level => {
            let level =
                list::next(Preset::of(kind.rules).unwrap_or(Preset::Evil), by, &Preset::DAILY);
            let logic = level.logic().or(kind.dealing.logic().filter(|_| !kind.is_evil_level()));
            BoardKind {
                rules: level.rules_on(kind.shape()),
                dealing: Dealing::new(true, logic),
                ..kind
            }
        }
        Entry::Shape => {
            let shape = Some(list::next(kind.shape(), by, &Shape::ALL));
            Preference { shape, ..Preference::default() }.applied_to(kind)
        }
        Entry::Logic => {
            let choices: Vec<Option<Logic>> =
                [None].into_iter().chain(Logic::ALL.map(Some)).collect();
            BoardKind {
                dealing: Dealing::new(true, list::next(kind.dealing.logic(), by, &choices)),
                ..kind
            }
        }
        _ => kind,
    }
}

impl RoomScreen {
    pub(super) fn entries(&self) -> Vec<Entry> {
        let Some(view) = &self.view else { return Vec::new() };
        let mut entries = match (&view.running, &self.hosting) {
            (None, _) => vec![Entry::Mode, Entry::Level, Entry::Shape, Entry::Logic],
            (Some(_), Some(_)) => vec![Entry::EndMatch],
            (Some(_), None) => Vec::new(),
        };
        if self.hosting.as_ref().is_some_and(|hosting| hosting.addresses.len() > 1) {
            entries.push(Entry::Address);
        }
        entries.extend(view.players.iter().map(|player| Entry::Player(player.id)));
        entries
    }

    pub(super) fn chosen_entry(&self) -> Option<Entry> {
        self.entries().get(self.selection.index).copied()
    }

    pub(super) fn act_in_lobby(&mut self, action: Action) -> Input {
        let (Some(by), Some(hosting), Some(view)) =
            (list::adjustment(action), &self.hosting, &self.view)
        else {
            return self.selection.act(action, self.entries().len());
        };
        let (mode, kind) = match self.chosen_entry() {
            Some(Entry::Address) => {
                self.address = list::cycled(self.address, by, hosting.addresses.len());
                return Input::Used;
            }
            Some(Entry::Mode) => (list::next(view.mode, by, &[Mode::Race, Mode::Coop]), view.kind),
            Some(entry @ (Entry::Level | Entry::Shape | Entry::Logic)) => {
                (view.mode, adjusted(view.kind, entry, by))
            }
            _ => return Input::Idle,
        };
        self.seat.act(|room, _| room.choose(mode, kind));
        Input::Used
    }

    fn item(&self, index: usize, entry: Entry, view: &RoomView) -> Item {
        let kind = view.kind;
        let (label, value) = match entry {
            Entry::Mode => (t!("room-mode"), together::mode(view.mode)),
            Entry::Level => {
                let custom = || format!("{}/{}", kind.rules.size(), kind.rules.mines());
                (t!("label-board"), Preset::of(kind.rules).map_or_else(custom, describe::level))
            }
            Entry::Shape => (names::setting(Setting::Shape), names::choice(kind.shape().name())),
            Entry::Logic => {
                (t!("room-logic"), names::choice(kind.dealing.logic().map_or("any", Logic::name)))
            }
            Entry::Address => (
                t!("room-address"),
                self.hosting
                    .iter()
                    .map(|hosting| hosting.addresses[self.address].as_str())
                    .collect(),
            ),
            Entry::EndMatch => return Item::new(index, t!("room-end-match"), String::new()),
            Entry::Player(id) => {
                let player = view.players.iter().find(|player| player.id == id);
                player
                    .map(|player| (together::who(player, view.me), together::status(player)))
                    .unwrap_or_default()
            }
        };
        let has_arrows = self.hosting.is_some() && !matches!(entry, Entry::Player(_));
        Item {
            has_arrows,
            on_click: has_arrows.then_some(Action::Right),
            ..Item::new(index, label, value)
        }
    }
}

/// Returns the rows that are left.
fn draw_invitation(canvas: &mut Canvas, mut area: Rect, hosting: &Hosting, address: usize) -> Rect {
    let is_tall = area.height >= TALL;
    if is_tall {
        area = paragraph::draw(canvas, area, Role::Screen, &t!("room-invite"));
    }
    area = paragraph::draw(canvas, area, Role::Accent, &hosting.command(address));
    if is_tall {
        area = paragraph::draw(
            canvas,
            area,
            Role::Muted,
            &t!("room-fingerprint", fingerprint = hosting.fingerprint.clone()),
        );
    }
    paragraph::below(area, 1)
}

pub fn draw(canvas: &mut Canvas, screen: &RoomScreen, view: &RoomView, buttons: &[Button]) {
    let dialog = Dialog::full(canvas);
    dialog.draw(canvas, &names::action(Action::PlayTogether), None, buttons);
    let mut area = dialog.inside;
    if let Some(hosting) = &screen.hosting {
        area = draw_invitation(canvas, area, hosting, screen.address);
    }

    let mut rows = Vec::new();
    let entries = screen.entries();
    for (index, &entry) in entries.iter().enumerate() {
        if view.players.first().is_some_and(|first| entry == Entry::Player(first.id)) {
            list::push_heading(&mut rows, t!("room-players", count = view.players.len()));
        } else if index == 0 {
            list::push_heading(&mut rows, t!("room-match"));
        }
        rows.push(Row::Item(screen.item(index, entry, view)));
    }
    // A guest has nothing to choose, and moves through the list only to see all of a long one.
    let is_choosing = screen.hosting.is_some() || rows.len() > area.height.into();
    let selection = if is_choosing { screen.selection } else { Selection::NONE };
    let status = match &view.problem {
        Some(error) => errors::engine(error),
        None => together::waiting(view, &canvas.key(Action::Open)),
    };
    if area.width < LIST_WIDTH + COLUMN_GAP + NARROWEST_SIDE {
        let rest = paragraph::draw(canvas, area, Role::Screen, &status);
        return list::draw(canvas, rest, &rows, selection);
    }
    let columns = Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)])
        .spacing(COLUMN_GAP);
    let [left, side] = area.layout(&columns);
    list::draw(canvas, left, &rows, selection);
    let text_area = Rect { width: side.width.min(WIDEST_TEXT), ..side };
    let rest = paragraph::below(paragraph::draw(canvas, text_area, Role::Accent, &status), 1);
    let rest = paragraph::draw(canvas, rest, Role::Screen, &together::about(view.mode));
    let rest = Rect { width: side.width, ..paragraph::below(rest, 1) };
    let size = view.kind.rules.size();
    if usize::from(rest.height) >= size.height() {
        preview::draw_covered(canvas, rest, size);
    }
}
