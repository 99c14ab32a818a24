//! The application with a private history, a buffer for a screen, and workers that start on request.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crossterm::event::{
    Event as Report, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use jiff::tz::TimeZone;
use minesweeper::Cell;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;
use termprofile::TermProfile;
use unicode_width::UnicodeWidthStr;

use crate::files::ExportFolder;
use crate::history::HistoryThread;
use crate::history::tests::history_in;
use crate::room::{Invitation, Pass, Seat, SharedRoom};
use crate::session::tests::{SMALL, at, layout, session_on};
use crate::session::{BoardKind, Now, Purpose, Setup};
use crate::settings::{
    Appearance, Charset, Config, Key, Language, Settings, TerminalAbilities, ThemeName,
};
use crate::trainer::Experience;
use crate::ui::app::{App, Launch, OwnGame, Start};
use crate::ui::framework::{Event, Grants, Hosting, Route};
use crate::workers::Workers;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
/// The time from one input to the next: a calm player's, so that none is taken for a repeat.
const PACE_MS: u64 = 1100;

/// How the top row of the ring begins in the lesson on the torus.
const TORUS_RING: &str = ". . 1 #";

pub struct Rig {
    app: RefCell<App>,
    pub area: Rect,
    events: Receiver<Event>,
    pub folder: TempDir,
    pub copied: Rc<RefCell<Vec<String>>>,
    /// The made-up time, which only input and ticks move on.
    elapsed_ms: u64,
}

/// The ASCII theme with small cells, where the board is easy to read.
pub fn plain_settings() -> Settings {
    let theme = Some(ThemeName("ascii".to_owned()));
    Settings { theme, language: Some(Language::En), cell_size: Some(1), ..Settings::default() }
}

pub fn own_game(setup: Setup, route: Option<Route>) -> Start {
    let session = session_on(Purpose::Resumable, setup);
    Start::Game(Box::new(OwnGame {
        session,
        experience: Experience::FULL,
        unread: None,
        route,
        news: None,
    }))
}

impl Rig {
    pub fn new(setup: Setup, settings: Settings) -> Self {
        Self::launched(own_game(setup, None), settings, |_| {})
    }

    /// As a player who has never played.
    pub fn newcomer(setup: Setup) -> Self {
        let mut start = own_game(setup, None);
        if let Start::Game(game) = &mut start {
            game.experience = Experience::NONE;
        }
        Self::launched(start, plain_settings(), |_| {})
    }

    /// As the host of a room that has no server.
    pub fn hosting(room: &Arc<SharedRoom>, settings: Settings) -> Self {
        let hosting = Hosting {
            seat: Seat::new(Arc::clone(room), Pass::Host, || ()),
            addresses: vec!["127.0.0.1".to_owned()],
            port: 2222,
            fingerprint: format!("SHA256:{}", "x".repeat(43)),
            new_invitation: || Invitation::new(8),
            _server: Box::new(()),
        };
        let setup = Setup::fresh(BoardKind::default(), None);
        Self::launched(own_game(setup, Some(Route::HostedRoom(hosting))), settings, |_| {})
    }

    /// The player is handed all but the right to host, less what `change` takes away.
    pub fn launched(start: Start, settings: Settings, change: impl FnOnce(&mut Grants)) -> Self {
        Self::launched_with(Charset::Unicode, start, settings, change)
    }

    /// On a terminal that has true colour, and these characters.
    pub fn launched_with(
        charset: Charset,
        start: Start,
        settings: Settings,
        change: impl FnOnce(&mut Grants),
    ) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let terminal = TerminalAbilities {
            colours: TermProfile::TrueColor,
            charset,
            has_chinese: true,
            prefers_no_colour: false,
            is_light: false,
        };
        let config = Config { path: Some(folder.path().join("config.toml")) };
        let appearance = Appearance::load(settings, &config, terminal, Language::En);
        let (sender, events) = mpsc::channel();
        let reports = sender.clone();
        let report = move |report| drop(reports.send(Event::Saving(report)));
        let copied = Rc::<RefCell<Vec<String>>>::default();
        let clipboard = Rc::clone(&copied);
        let mut grants = Grants {
            history: Some(HistoryThread::start(history_in(&folder), report)),
            exports: Some(ExportFolder(folder.path().to_owned())),
            config: Some(config),
            clipboard: Some(Box::new(move |text| clipboard.borrow_mut().push(text.to_owned()))),
            may_suspend: true,
            ..Grants::least(Workers::at_most(4), TimeZone::UTC)
        };
        change(&mut grants);
        let area = Rect::new(0, 0, 80, 24);
        let app = App::new(Launch { grants, appearance, start, seed: 0 }, area, at(0), sender);
        Self { app: RefCell::new(app), area, events, folder, copied, elapsed_ms: 0 }
    }

    /// Quits, and returns the result that is left on the terminal.
    pub fn quit(self) -> Option<String> {
        self.app.into_inner().finish(at(self.elapsed_ms)).share
    }

    /// Quits, and launches again with the same history.
    pub fn relaunched(self) -> Self {
        let Self { app, folder, elapsed_ms, .. } = self;
        app.into_inner().finish(at(elapsed_ms));
        let history = HistoryThread::start(history_in(&folder), drop);
        let start = own_game(Setup::given(layout(SMALL)), None);
        let mut rig =
            Self::launched(start, plain_settings(), |grants| grants.history = Some(history));
        rig.folder = folder;
        rig
    }

    pub fn app(&self) -> RefMut<'_, App> {
        self.app.borrow_mut()
    }

    /// On a board drawn as text.
    pub fn on(board: &str) -> Self {
        Self::new(Setup::given(layout(board)), plain_settings())
    }

    /// [`SMALL`], lost to its top left mine.
    pub fn after_a_loss() -> Self {
        let mut rig = Self::on(SMALL);
        rig.press("space home pageup space").see("Boom!");
        rig
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.area = Rect::new(0, 0, width, height);
        self.app().resize(self.area, self.now());
        self
    }

    pub fn now(&self) -> Now {
        at(self.elapsed_ms)
    }

    pub fn input_after(&mut self, ms: u64, report: Report) -> &mut Self {
        self.elapsed_ms += ms;
        self.app().handle(Event::Input(report, self.now()), self.now());
        self
    }

    /// Presses keys by their names in the config. No worker starts meanwhile.
    pub fn press(&mut self, names: &str) -> &mut Self {
        self.press_after(PACE_MS, names)
    }

    /// Presses keys, with so many milliseconds before each.
    pub fn press_after(&mut self, ms: u64, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            let key = Key::parse(name).unwrap();
            let report = Report::Key(KeyEvent::new(key.code, key.modifiers));
            self.input_after(ms, report);
        }
        self
    }

    /// Holds a key down for two seconds: one press, a wait, and then thirty repeats a second.
    pub fn hold(&mut self, name: &str) -> &mut Self {
        self.press(name).press_after(500, name);
        self.press_after(33, &format!("{name} ").repeat(45)).tick_after(1)
    }

    /// A second click that comes a moment after the first.
    pub fn click_again(&mut self, button: MouseButton, (column, row): (u16, u16)) -> &mut Self {
        for (ms, kind) in [(120, MouseEventKind::Down(button)), (0, MouseEventKind::Up(button))] {
            let report = MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE };
            self.input_after(ms, Report::Mouse(report));
        }
        self
    }

    pub fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        let ms = if let MouseEventKind::Down(_) = kind { PACE_MS } else { 0 };
        self.input_after(
            ms,
            Report::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }),
        )
    }

    pub fn click(&mut self, column: u16, row: u16) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), column, row);
        self.mouse(MouseEventKind::Up(MouseButton::Left), column, row)
    }

    /// The column and the row where some words begin.
    pub fn find(&mut self, words: &str) -> (u16, u16) {
        let text = self.see(words).text();
        let (row, line) = text.lines().enumerate().find(|(_, line)| line.contains(words)).unwrap();
        (line[..line.find(words).unwrap()].width() as u16, row as u16)
    }

    pub fn click_on(&mut self, words: &str) -> &mut Self {
        let (column, row) = self.find(words);
        self.click(column, row)
    }

    /// The column and the row of a cell of a board drawn with the plain settings.
    pub fn place(&mut self, cell: Cell) -> (u16, u16) {
        let is_staggered = self.shows("Hexagons") && cell.row() % 2 == 1;
        // A torus has a ring of cells where the others have a border.
        let corner = if self.shows("The torus") { self.find(TORUS_RING) } else { self.find("+-") };
        (
            corner.0 + 2 + 2 * cell.col() as u16 + u16::from(is_staggered),
            corner.1 + 1 + cell.row() as u16,
        )
    }

    pub fn click_cell(&mut self, button: MouseButton, cell: Cell) -> &mut Self {
        let (column, row) = self.place(cell);
        self.mouse(MouseEventKind::Down(button), column, row).mouse(
            MouseEventKind::Up(button),
            column,
            row,
        )
    }

    pub fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.area);
        self.app().draw(&mut buffer);
        buffer
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for row in self.buffer().content.chunks(self.area.width.into()) {
            let mut column = 0;
            while let Some(cell) = row.get(column) {
                text += cell.symbol();
                column += cell.symbol().width().max(1);
            }
            text += "\n";
        }
        text
    }

    /// Whether some words are on the screen, wherever their lines break.
    pub fn shows(&self, words: &str) -> bool {
        self.text().split_whitespace().collect::<Vec<_>>().join(" ").contains(words)
    }

    /// The rows of the board, with spaces between them.
    pub fn board(&self) -> String {
        let text = self.text();
        let rows = text.lines().filter_map(|line| line.split('|').nth(1));
        rows.map(|row| row.replace(' ', "")).collect::<Vec<_>>().join(" ")
    }

    /// Lets the workers run, and handles the next thing that they send.
    #[track_caller]
    pub fn take_answer(&mut self) -> &mut Self {
        self.app().start_work();
        let Ok(event) = self.events.recv_timeout(PATIENCE) else {
            panic!("no answer came:\n{}", self.text())
        };
        self.app().handle(event, self.now());
        self
    }

    #[track_caller]
    pub fn wait(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        while !holds(self) {
            self.take_answer();
        }
        self
    }

    #[track_caller]
    pub fn see(&mut self, words: &str) -> &mut Self {
        self.wait(|rig| rig.shows(words))
    }

    #[track_caller]
    pub fn see_board(&mut self, board: &str) -> &mut Self {
        self.wait(|rig| rig.board() == board)
    }

    /// Draws a frame as if so much time had passed.
    pub fn tick_after(&mut self, seconds: u64) -> &mut Self {
        self.elapsed_ms += seconds * 1000;
        self.app().tick(self.now());
        self
    }
}
