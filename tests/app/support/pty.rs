//! The game in a pseudo-terminal, with what a player would see of it.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use super::{BINARY, Home};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const LEFT: u8 = 0;
pub const MIDDLE: u8 = 1;
pub const RIGHT: u8 = 2;

pub struct Pty {
    pub terminal: vt100::Parser,
    /// All that the game has written.
    pub bytes: Vec<u8>,
    output: Receiver<Vec<u8>>,
    input: Box<dyn Write + Send>,
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn side(len: u16) -> NonZeroU16 {
    len.try_into().unwrap()
}

pub fn until(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

impl Home {
    /// The game at 80x24 in the ASCII theme with small cells, where the board is easy to read,
    /// and with the figures that a player of some standing sees.
    pub fn play(&self, args: &str) -> Pty {
        if !self.path("minesweeper/config.toml").exists() {
            self.write("minesweeper/config.toml", "cell_size = \"small\"\nfigures = true\n");
        }
        let mut game = self.launch(&format!("--theme ascii {args}"), (80, 24), &[]);
        game.see("esc");
        game
    }

    pub fn launch(&self, args: &str, size: (u16, u16), variables: &[(&str, &str)]) -> Pty {
        let mut command = CommandBuilder::new(BINARY);
        command.args(args.split_whitespace());
        self.spawn(command, size, variables)
    }

    pub fn run_in_shell(&self, script: &str) -> Pty {
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script]);
        self.spawn(command, (80, 24), &[("PATH", "/bin:/usr/bin")])
    }

    fn spawn(
        &self,
        mut command: CommandBuilder,
        (cols, rows): (u16, u16),
        variables: &[(&str, &str)],
    ) -> Pty {
        let pair = native_pty_system().openpty(size(cols, rows)).unwrap();
        command.env_clear();
        for (name, value) in self.environment() {
            command.env(name, value);
        }
        for (name, value) in variables {
            command.env(name, value);
        }
        command.cwd(self.path(""));
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(len @ 1..) = reader.read(&mut buffer) {
                sender.send(buffer[..len].to_vec()).ok();
            }
        });
        let input = pair.master.take_writer().unwrap();
        Pty {
            terminal: vt100::Parser::new(side(rows), side(cols), 0),
            bytes: Vec::new(),
            output,
            input,
            master: pair.master,
            child,
        }
    }
}

impl Pty {
    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Lets enough time pass that the next input is not taken for a repeat of the last.
    pub fn take_a_breath(&mut self) -> &mut Self {
        std::thread::sleep(Duration::from_millis(500));
        self
    }

    pub fn text(&self) -> String {
        let screen = self.terminal.screen();
        screen.rows(0, screen.size().1.get()).map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    fn read(&mut self, patience: Duration) -> bool {
        let bytes = self.output.recv_timeout(patience);
        bytes.iter().for_each(|bytes| self.terminal.process(bytes));
        bytes.map(|bytes| self.bytes.extend(bytes)).is_ok()
    }

    /// Waits for a whole frame of which something holds.
    pub fn wait(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let began = Instant::now();
        let is_whole = |game: &Self| {
            !game.terminal.screen().alternate_screen()
                || [&b"\x1b[?25l"[..], b"\x1b[?2026l"].iter().any(|end| game.bytes.ends_with(end))
        };
        while !(is_whole(self) && holds(self)) {
            assert!(
                self.read(PATIENCE.saturating_sub(began.elapsed())),
                "waited in vain for {what}:\n{}",
                self.text()
            );
        }
        self
    }

    /// Waits for some words, wherever their lines break.
    pub fn see(&mut self, words: &str) -> &mut Self {
        self.wait(words, |game| {
            game.text().split_whitespace().collect::<Vec<_>>().join(" ").contains(words)
        })
    }

    pub fn lose_sight_of(&mut self, text: &str) -> &mut Self {
        self.wait(text, |game| !game.text().contains(text))
    }

    /// The column and row, from 0, where a text begins.
    pub fn find(&self, text: &str) -> Option<(u16, u16)> {
        let screen = self.terminal.screen();
        let rest =
            |col, row| screen.rows(col, screen.size().1.get() - col).nth(usize::from(row)).unwrap();
        let row = self.text().lines().position(|line| line.contains(text))? as u16;
        Some(((0..screen.size().1.get()).rfind(|&col| rest(col, row).contains(text))?, row))
    }

    /// Where a cell, counted from 1, is drawn by `Home::play`.
    pub fn place(&self, (row, col): (usize, usize)) -> (u16, u16) {
        let (x, y) = self.find("+-").unwrap();
        (x + 2 * col as u16, y + row as u16)
    }

    /// The rows of the board as `Home::play` draws it, with spaces between them.
    pub fn board(&self) -> String {
        let text = self.text();
        text.lines()
            .filter_map(|line| line.split('|').nth(1))
            .map(|row| row.replace(' ', ""))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn see_board(&mut self, board: &str) -> &mut Self {
        self.wait(board, |game| game.board() == board)
    }

    pub fn see_cursor(&mut self, cell: (usize, usize)) -> &mut Self {
        self.wait("the cursor", |game| {
            game.find("+- ").is_some()
                && game
                    .terminal
                    .screen()
                    .cell(game.place(cell).1, game.place(cell).0)
                    .unwrap()
                    .inverse()
        })
    }

    pub fn mouse(&mut self, code: u8, (x, y): (u16, u16), is_down: bool) -> &mut Self {
        self.send(&format!("\x1b[<{code};{};{}{}", x + 1, y + 1, if is_down { 'M' } else { 'm' }))
    }

    pub fn button(&mut self, button: u8, cell: (usize, usize), is_down: bool) -> &mut Self {
        self.mouse(button, self.place(cell), is_down)
    }

    pub fn click(&mut self, button: u8, cell: (usize, usize)) -> &mut Self {
        self.button(button, cell, true).button(button, cell, false)
    }

    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let place = self.wait(text, |game| game.text().contains(text)).find(text).unwrap();
        self.mouse(LEFT, place, true).mouse(LEFT, place, false)
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.terminal.screen_mut().set_size(side(rows), side(cols));
        let seen = self.bytes.len();
        self.master.resize(size(cols, rows)).unwrap();
        self.wait("a repaint", |game| game.bytes[seen..].windows(3).any(|bytes| bytes == b"\x1b[J"))
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    /// Whether the screen, the cursor, the mouse, pasting and line editing are as a shell has them.
    pub fn is_restored(&self) -> bool {
        let screen = self.terminal.screen();
        let is_cooked = self.master.get_termios().unwrap().local_flags.bits()
            & rustix::termios::LocalModes::ICANON.bits()
            != 0;
        let is_quiet = screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && !screen.bracketed_paste();
        is_cooked && is_quiet && !screen.alternate_screen() && !screen.hide_cursor()
    }

    /// The sequences written so far that are not known to go without an answer.
    pub fn questions(&self) -> Vec<String> {
        let is_silent = |sequence: &&str| match sequence.strip_prefix('[') {
            Some(rest) => rest
                .trim_start_matches(|c| "?;0123456789".contains(c))
                .starts_with(['H', 'J', 'm', 'h', 'l']),
            None => sequence.starts_with('>'),
        };
        let text = String::from_utf8_lossy(&self.bytes);
        text.split('\x1b')
            .skip(1)
            .filter(|sequence| !is_silent(sequence))
            .map(str::to_owned)
            .collect()
    }

    /// Waits for the end, and returns the exit code.
    pub fn end(&mut self) -> u32 {
        while self.read(PATIENCE) {}
        until("the end", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }

    pub fn quit(&mut self) {
        assert_eq!(self.send("q").end(), 0);
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL).child.wait().ok();
        }
    }
}
