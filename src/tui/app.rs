//! The state of the full screen, and its dealings with the workers.

use std::collections::VecDeque;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use minesweeper::{Cell, Game, Level, State};
use ratatui::layout::Rect;
use termprofile::TermProfile;

use super::aids::Aids;
use super::events::{Event, Report};
use super::geometry::Geometry;
use super::input::Pointer;
use super::screens::Screen;
use super::table::Table;
use super::{Launch, wave};
use crate::play::{Round, Setup};
use crate::settings::theme::{self, Role, Theme};
use crate::settings::words::{Language, t};
use crate::settings::{Config, Problem, Settings};
use crate::store::{Board, Group, Records, Saver, Store, Trouble};

/// How long a warning stays through moves, so that a quick player still reads it.
const WARNING_TIME: Duration = Duration::from_secs(6);

/// What only the loop can do, since it has the terminal.
pub enum Effect {
    Quit,
    Suspend,
    Repaint,
    Copy(String),
}

/// A sentence that shows until the player's next action.
pub struct Notice {
    pub role: Role,
    pub text: String,
    pub stays_until: Option<Instant>,
}

pub struct Preferences {
    pub config: Config,
    pub settings: Settings,
    pub theme: Theme,
    pub problems: Vec<Problem>,
    depth: TermProfile,
}

impl Preferences {
    fn new(config: Config, settings: Settings, mut problems: Vec<Problem>) -> Self {
        let depth = theme::colour_depth();
        let theme = Theme::load(settings.theme.as_deref(), &config, depth, &mut problems);
        if theme.is_ascii {
            Language::En.activate();
        }
        Self { config, settings, theme, problems, depth }
    }

    /// Puts a changed theme or language into effect, and returns what is wrong with the theme.
    pub fn reload(&mut self) -> Vec<Problem> {
        let mut problems = Vec::new();
        self.theme =
            Theme::load(self.settings.theme.as_deref(), &self.config, self.depth, &mut problems);
        let wanted = self.settings.language.unwrap_or_else(Language::of_system);
        if self.theme.is_ascii { Language::En } else { wanted }.activate();
        problems
    }
}

/// The threads that do what the loop must not wait for. Their results come back as events.
pub struct Workers {
    events: Sender<Event>,
    pub saver: Saver,
}

impl Workers {
    pub fn compute(&self, job: impl FnOnce() -> Report + Send + 'static) {
        let events = self.events.clone();
        thread::spawn(move || events.send(Event::Report(job())).ok());
    }

    /// Runs a job on the disk's thread, after all that is waiting to be saved.
    pub fn on_disk(
        &self,
        job: impl FnOnce(Option<&Store>) -> Result<Option<Report>, Trouble> + Send + 'static,
    ) {
        let events = self.events.clone();
        self.saver.run(move |store| {
            let report = job(store).unwrap_or_else(|trouble| Some(Report::Trouble(trouble)));
            report.and_then(|report| events.send(Event::Report(report)).ok());
        });
    }
}

/// What is known of the history.
pub struct Memory {
    pub records: Option<(Group, Records)>,
    pub last_board: Board,
    pub has_told_trouble: bool,
    /// The last result that was copied.
    pub shared: Option<String>,
}

pub struct App {
    pub preferences: Preferences,
    pub table: Table,
    /// The game before a restart, until the new one has a move.
    pub previous: Option<Round>,
    pub screen: Screen,
    /// The screens that Esc goes back through.
    pub below: Vec<Screen>,
    pub aids: Aids,
    pub pointer: Pointer,
    pub notice: Option<Notice>,
    pub memory: Memory,
    /// Input that waits, in order, while a worker deals.
    pub queued: Option<VecDeque<(crossterm::event::Event, Instant)>>,
    pub area: Rect,
    /// The time of the input being handled, or of the frame being drawn.
    pub now: Instant,
    pub workers: Workers,
    pub effects: Vec<Effect>,
}

impl App {
    pub fn new(launch: Launch, area: Rect, events: Sender<Event>) -> Self {
        let Launch { config, settings, problems, round, claim, last_board, trouble, review } =
            launch;
        let troubles = events.clone();
        let saver = Saver::start(move |trouble| {
            drop(troubles.send(Event::Report(Report::Trouble(trouble))))
        });
        let last_board =
            last_board.unwrap_or(Board { rules: Level::Beginner.rules(), no_guess: false });
        let mut app = Self {
            preferences: Preferences::new(config, settings, problems),
            table: Table::new(round),
            previous: None,
            screen: Screen::Play,
            below: Vec::new(),
            aids: Aids::default(),
            pointer: Pointer::default(),
            notice: None,
            memory: Memory { records: None, last_board, has_told_trouble: false, shared: None },
            queued: None,
            area,
            now: Instant::now(),
            workers: Workers { events, saver },
            effects: Vec::new(),
        };
        claim.into_iter().for_each(|claim| app.hold(claim));
        app.show_cursor();
        if let Some(first) = app.preferences.problems.first() {
            app.warn(t!(
                "config-problems",
                first = first.to_string(),
                more = app.preferences.problems.len() - 1
            ));
        }
        trouble.into_iter().for_each(|trouble| app.tell_trouble(&trouble));
        if let Some((layout, game)) = review.and_then(|game| Some((game.layout()?.clone(), game))) {
            app.open_review(Setup::given(layout), game);
        }
        app
    }

    pub fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    /// The game on the screen and its cursor.
    pub fn shown(&self) -> (&Game, Cell) {
        match &self.screen {
            Screen::Review(review) => (&review.shown, review.cursor()),
            _ => (&self.table.round.game, self.table.round.entry.cursor),
        }
    }

    pub fn geometry(&self, game: &Game) -> Geometry {
        Geometry::new(self.area, game.size(), self.settings().cell_size)
    }

    pub fn resize(&mut self, area: Rect) {
        self.area = area;
        self.effects.push(Effect::Repaint);
        self.show_cursor();
    }

    pub fn tell(&mut self, text: String) {
        self.notice = Some(Notice { role: Role::Accent, text, stays_until: None });
    }

    pub fn warn(&mut self, text: String) {
        self.notice =
            Some(Notice { role: Role::Bad, text, stays_until: Some(self.now + WARNING_TIME) });
    }

    pub fn tell_trouble(&mut self, trouble: &Trouble) {
        if !std::mem::replace(&mut self.memory.has_told_trouble, true) {
            self.warn(t!("not-saving", why = trouble.to_string()));
        }
    }

    /// Runs the clock only while the board is in sight and in play.
    pub fn sync_clock(&mut self) {
        let Table { round, is_paused, .. } = &mut self.table;
        let runs = matches!(self.screen, Screen::Play)
            && !*is_paused
            && round.game.state() == State::Playing;
        if runs != round.clock.is_running() {
            round.clock.set_running(runs, self.now);
            self.table.is_unsaved = true;
        }
    }

    /// Starts the work that a frame should not have waited for.
    pub fn after_frame(&mut self) {
        if std::mem::take(&mut self.table.is_unsaved) {
            self.save();
        }
        if std::mem::take(&mut self.table.has_stale_records) {
            self.consult_history();
        }
        self.ask_solver();
    }

    pub fn save(&mut self) {
        if let Some(snapshot) = self.table.round.snapshot(true, self.now) {
            self.workers.saver.save(snapshot);
        }
    }

    /// For when the process is about to stop.
    pub fn save_now(&mut self) {
        self.save();
        self.workers.saver.flush();
    }

    fn remember_board(&mut self) {
        let setup = &self.table.round.setup;
        if setup.layout.is_none()
            && std::mem::replace(&mut self.memory.last_board, setup.board) != setup.board
        {
            self.workers.saver.remember(setup.board);
        }
    }

    fn consult_history(&mut self) {
        self.remember_board();
        let group = Group::of(&self.table.round.entry);
        self.workers.on_disk(move |store| {
            let records = store.map(|store| store.records(group)).transpose()?;
            Ok(Some(Report::Records(group, records.unwrap_or_default())))
        });
    }

    /// When the screen will next change by itself.
    pub fn deadline(&self) -> Option<Instant> {
        let clock = self.table.round.clock;
        let ticks = clock.is_running() && !self.settings().hide_clock;
        let second =
            ticks.then(|| self.now + Duration::from_millis(1000 - clock.ms(self.now) % 1000));
        let frame = self.table.wave.as_ref().map(|_| self.now + wave::FRAME);
        let replay = if let Screen::Review(review) = &self.screen {
            review.deadline(self.now)
        } else {
            None
        };
        [second, frame, replay, self.aids.deadline()].into_iter().flatten().min()
    }

    /// Brings all that moves by itself up to this instant.
    pub fn tick(&mut self, now: Instant) {
        self.now = now;
        self.table.wave.take_if(|wave| wave.is_over(now));
        self.autoplay();
        self.with_review(|review| review.tick(now));
    }

    /// Saves, and returns what to print on the restored screen: warnings, and a result to share.
    pub fn finish(mut self) -> (Vec<String>, Option<String>) {
        self.now = Instant::now();
        self.save();
        self.remember_board();
        (
            self.preferences.problems.iter().map(Problem::to_string).collect(),
            self.memory.shared.take().or_else(|| self.share_text()),
        )
    }
}
