//! The lobby: the invitation, the host's choice of match, and who is there.

use minesweeper::Shape;
use minesweeper::generate::Logic;
use ratatui::layout::{Constraint, Layout, Rect};

use super::state::RoomScreen;
use crate::room::{MatchMode, PlayerId, RoomView};
use crate::session::{BoardKind, Dealing, Preference, Preset};
use crate::settings::{Action, Role, Setting};
use crate::text::{describe, errors, names, t, together};
use crate::ui::framework::{Button, Canvas, Context, Response, Risk};
use crate::ui::screens::shared::preview;
use crate::ui::widgets::{Dialog, Item, Row, Selection, list, paragraph};

const LIST_WIDTH: u16 = 36;
const NARROWEST_SIDE: u16 = 26;
const WIDEST_TEXT: u16 = 64;
const COLUMN_GAP: u16 = 4;
/// A lower window has no room for more than the line to send.
const TALL: u16 = 18;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LobbyRow {
    Mode,
    Level,
    Shape,
    Logic,
    Address,
    Invitation,
    EndMatch,
    Player(PlayerId),
}

/// The kind of board with one of its choices stepped forwards or back.
fn adjusted(kind: BoardKind, entry: LobbyRow, by: isize) -> BoardKind {
    match entry {
        LobbyRow::Level => {
            let level =
                list::next(Preset::of(kind.rules).unwrap_or(Preset::Evil), by, &Preset::DAILY);
            let logic = level.logic().or(kind.dealing.logic().filter(|_| !kind.is_evil_level()));
            BoardKind {
                rules: level.rules_on(kind.shape()),
                dealing: Dealing::new(true, logic),
                ..kind
            }
        }
        LobbyRow::Shape => {
            let shape = Some(list::next(kind.shape(), by, &Shape::ALL));
            Preference { shape, ..Preference::default() }.applied_to(kind)
        }
        LobbyRow::Logic => {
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
    pub(super) fn entries(&self) -> Vec<LobbyRow> {
        let Some(view) = &self.view else { return Vec::new() };
        let mut entries = match &view.running {
            None => vec![LobbyRow::Mode, LobbyRow::Level, LobbyRow::Shape, LobbyRow::Logic],
            Some(_) if view.is_host => vec![LobbyRow::EndMatch],
            Some(_) => Vec::new(),
        };
        if self.hosting.as_ref().is_some_and(|hosting| hosting.addresses.len() > 1) {
            entries.push(LobbyRow::Address);
        }
        entries.extend(self.hosting.as_ref().map(|_| LobbyRow::Invitation));
        entries.extend(view.players.iter().map(|player| LobbyRow::Player(player.id)));
        entries
    }

    pub(super) fn chosen_entry(&self) -> Option<LobbyRow> {
        self.entries().get(self.selection.index).copied()
    }

    pub(super) fn act_in_lobby(&mut self, action: Action, cx: &mut Context) -> Response {
        let hosts_view = self.view.as_ref().filter(|view| view.is_host);
        let Some((by, view)) = list::adjustment(action).zip(hosts_view) else {
            return self.selection.act(action, self.entries().len());
        };
        let (mode, kind) = match self.chosen_entry() {
            Some(LobbyRow::Address) if let Some(hosting) = &self.hosting => {
                self.address = list::cycled(self.address, by, hosting.addresses.len());
                return Response::Used;
            }
            Some(LobbyRow::Invitation) if let Some(hosting) = &self.hosting => {
                if cx.confirm(Risk::ChangingInvitation, t!("room-confirm-invitation")) {
                    self.seat
                        .dismiss(|room, me| room.change_invitation(me, (hosting.new_invitation)()));
                    cx.tell(t!("room-new-invitation"));
                }
                return Response::Used;
            }
            Some(LobbyRow::Mode) => {
                (list::next(view.mode, by, &[MatchMode::Race, MatchMode::Coop]), view.kind)
            }
            Some(entry @ (LobbyRow::Level | LobbyRow::Shape | LobbyRow::Logic)) => {
                (view.mode, adjusted(view.kind, entry, by))
            }
            _ => return Response::Idle,
        };
        self.seat.act(|room, me| room.choose(me, mode, kind));
        Response::Used
    }

    fn item(&self, index: usize, entry: LobbyRow, view: &RoomView) -> Item {
        let kind = view.kind;
        let (label, value) = match entry {
            LobbyRow::Mode => (t!("room-mode"), together::mode(view.mode)),
            LobbyRow::Level => {
                let custom = || format!("{}/{}", kind.rules.size(), kind.rules.mines());
                (t!("label-board"), Preset::of(kind.rules).map_or_else(custom, describe::level))
            }
            LobbyRow::Shape => (names::setting(Setting::Shape), names::choice(kind.shape().name())),
            LobbyRow::Logic => {
                (t!("room-logic"), names::choice(kind.dealing.logic().map_or("any", Logic::name)))
            }
            LobbyRow::Address => (
                t!("room-address"),
                self.hosting
                    .iter()
                    .map(|hosting| hosting.addresses[self.address].as_str())
                    .collect(),
            ),
            LobbyRow::Invitation => (t!("room-invitation"), t!("room-make-anew")),
            LobbyRow::EndMatch => return Item::new(index, t!("room-end-match"), String::new()),
            LobbyRow::Player(id) => {
                let Some(player) = view.players.iter().find(|player| player.id == id) else {
                    return Item::new(index, String::new(), String::new());
                };
                let item =
                    Item::new(index, together::who(player, view.me), together::status(player));
                let value_role = if player.is_ready { Role::Good } else { Role::Muted };
                return Item { value_role, on_click: None, ..item };
            }
        };
        let has_arrows = view.is_host;
        Item {
            has_arrows,
            on_click: has_arrows.then_some(Action::Right),
            ..Item::new(index, label, value)
        }
    }
}

/// The line to send, or for a guest their own. Returns the rows that are left.
fn draw_invitation(canvas: &mut Canvas, mut area: Rect, screen: &RoomScreen) -> Rect {
    if let Some(line) = screen.seat.private_line() {
        let rest = paragraph::draw(canvas, area, Role::Screen, &t!("room-private-line", line));
        return paragraph::below(rest, usize::from(area.height >= TALL));
    }
    let Some(hosting) = &screen.hosting else { return area };
    let command = hosting.command(screen.address);
    if area.height < TALL {
        return paragraph::draw(canvas, area, Role::Accent, &command);
    }
    let is_local = matches!(&*hosting.addresses[screen.address], "localhost" | "127.0.0.1" | "::1");
    let invite = if is_local { t!("room-invite-here") } else { t!("room-invite") };
    area = paragraph::draw(canvas, area, Role::Screen, &invite);
    area = paragraph::draw(canvas, area, Role::Accent, &command);
    let fingerprint = t!("room-first-question", fingerprint = hosting.fingerprint.clone());
    paragraph::below(paragraph::draw(canvas, area, Role::Muted, &fingerprint), 1)
}

fn draw_list(canvas: &mut Canvas, area: Rect, screen: &RoomScreen, view: &RoomView) {
    let entries = screen.entries();
    // The two headings and the gap between them give way to the players.
    let is_roomy = entries.len() + 3 <= area.height.into();
    let mut rows = Vec::from_iter(is_roomy.then(|| Row::Heading(t!("room-match"))));
    for (index, &entry) in entries.iter().enumerate() {
        if view.players.first().is_some_and(|first| entry == LobbyRow::Player(first.id)) {
            rows.extend(is_roomy.then_some(Row::Gap));
            rows.push(Row::Heading(t!("room-players", count = view.players.len())));
        }
        rows.push(Row::Item(screen.item(index, entry, view)));
    }
    // A guest has nothing to choose, and moves through the list only to see all of a long one.
    let is_choosing = view.is_host || rows.len() > area.height.into();
    list::draw(canvas, area, &rows, if is_choosing { screen.selection } else { Selection::NONE });
}

/// What the next match waits for. It returns the rows that are left, as the next one does.
fn draw_status(canvas: &mut Canvas, area: Rect, view: &RoomView) -> Rect {
    let status = match &view.problem {
        Some(error) => errors::engine(error),
        None => together::waiting(view, &canvas.key(Action::Open), canvas.now.instant),
    };
    paragraph::draw(canvas, area, Role::Accent, &status)
}

/// What the host's chosen row is for. Anybody else reads the rules of the mode.
fn about(screen: &RoomScreen, view: &RoomView) -> String {
    match screen.chosen_entry().filter(|_| view.is_host) {
        Some(LobbyRow::Level) => t!("room-about-level"),
        Some(LobbyRow::Shape) => names::touching(view.kind.shape()),
        Some(LobbyRow::Logic) => t!("room-about-logic"),
        Some(LobbyRow::Address) => t!("room-about-address"),
        Some(LobbyRow::Invitation) => t!("room-about-invitation"),
        _ => together::about(view.mode),
    }
}

fn draw_status_and_rules(
    canvas: &mut Canvas,
    area: Rect,
    screen: &RoomScreen,
    view: &RoomView,
) -> Rect {
    let rest = draw_status(canvas, Rect { width: area.width.min(WIDEST_TEXT), ..area }, view);
    let rest =
        paragraph::draw(canvas, paragraph::below(rest, 1), Role::Screen, &about(screen, view));
    Rect { width: area.width, ..rest }
}

pub fn draw(canvas: &mut Canvas, screen: &RoomScreen, view: &RoomView, buttons: &[Button]) {
    let (dialog, side) = Dialog::with_side(canvas, LIST_WIDTH, WIDEST_TEXT);
    dialog.draw(canvas, &names::action(Action::PlayTogether), None, buttons);
    if let Some(side) = side {
        draw_list(canvas, dialog.inside, screen, view);
        let area = side.draw_box(canvas, &together::title(view.mode, view.kind));
        let rest = draw_invitation(canvas, area, screen);
        let rest = paragraph::below(draw_status_and_rules(canvas, rest, screen, view), 1);
        let size = view.kind.rules.size();
        if usize::from(rest.height) >= size.height() {
            preview::draw_covered(canvas, rest, size);
        }
        return;
    }
    let area = draw_invitation(canvas, dialog.inside, screen);
    if area.width < LIST_WIDTH + COLUMN_GAP + NARROWEST_SIDE {
        let rest = draw_status(canvas, area, view);
        return draw_list(canvas, rest, screen, view);
    }
    let columns = Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)]);
    let [left, right] = area.layout(&columns.spacing(COLUMN_GAP));
    draw_list(canvas, left, screen, view);
    draw_status_and_rules(canvas, right, screen, view);
}
