//! A program in a pseudo-terminal, with the instant that each piece of its output was read.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub struct Program {
    screen: vt100::Parser,
    output: Receiver<(Instant, Vec<u8>)>,
    input: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    _master: Box<dyn MasterPty + Send>,
    /// When the program was launched, or last sent keys.
    since: Instant,
}

impl Program {
    pub fn launch(line: &str, home: &Path, (cols, rows): (u16, u16)) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command =
            CommandBuilder::from_argv(line.split_whitespace().map(Into::into).collect());
        command.env_clear();
        ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"]
            .into_iter()
            .for_each(|name| command.env(name, home));
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        // Release 0.2.0 would otherwise wait for an answer from the terminal.
        command.env("COLORFGBG", "15;0");
        command.env("LANG", "C.UTF-8");
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(len @ 1..) = reader.read(&mut buffer) {
                sender.send((Instant::now(), buffer[..len].to_vec())).ok();
            }
        });
        let screen = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0);
        let (input, since) = (pair.master.take_writer().unwrap(), Instant::now());
        Self {
            screen,
            output,
            input,
            child: pair.slave.spawn_command(command).unwrap(),
            _master: pair.master,
            since,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.since = Instant::now();
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// The output of the next `millis`. Sleeping keeps this thread off the two cores meanwhile.
    fn gather(&mut self, millis: u64) -> Vec<(f64, Vec<u8>)> {
        std::thread::sleep(Duration::from_millis(millis));
        self.output
            .try_iter()
            .map(|(at, bytes)| {
                (at.saturating_duration_since(self.since).as_secs_f64() * 1e3, bytes)
            })
            .collect()
    }

    /// Waits, and returns the milliseconds until the text on screen last changed.
    pub fn settle(&mut self, millis: u64) -> f64 {
        let mut last = 0.0;
        for (at, bytes) in self.gather(millis) {
            let before = self.text();
            self.screen.process(&bytes);
            last = if self.text() == before { last } else { at };
        }
        last
    }

    /// The milliseconds until the text on screen satisfies `holds`.
    pub fn until(&mut self, holds: impl Fn(&str) -> bool) -> f64 {
        loop {
            let mut first = None;
            for (at, bytes) in self.gather(100) {
                self.screen.process(&bytes);
                first = first.or(holds(&self.text()).then_some(at));
            }
            if let Some(at) = first {
                return at;
            }
            assert!(self.since.elapsed() < Duration::from_secs(60), "{}", self.text());
        }
    }

    /// Sends a key, and returns the milliseconds to the end of its answer, and the answer's bytes.
    pub fn key(&mut self, key: &str) -> (f64, f64) {
        let answer = self.send(key).gather(25);
        answer.iter().for_each(|(_, bytes)| self.screen.process(bytes));
        (
            answer.last().map_or(25.0, |(at, _)| *at),
            answer.iter().map(|(_, bytes)| bytes.len() as f64).sum(),
        )
    }

    pub fn text(&self) -> String {
        self.screen.screen().contents()
    }

    /// The sum of a field of `/proc/PID/task/*/status`, or its value for the first `threads`.
    fn status(&self, field: &str, threads: usize) -> f64 {
        let tasks =
            fs::read_dir(format!("/proc/{}/task", self.child.process_id().unwrap())).unwrap();
        let value = |status: String| {
            status.lines().find_map(|line| {
                line.strip_prefix(field)?.split_whitespace().next()?.parse::<f64>().ok()
            })
        };
        tasks
            .take(threads)
            .filter_map(|task| value(fs::read_to_string(task.ok()?.path().join("status")).ok()?))
            .sum()
    }

    pub fn peak_mib(&self) -> f64 {
        self.status("VmHWM:", 1) / 1024.0
    }

    /// The bytes that the program hands to files and the terminal in a minute, if it is left alone.
    pub fn written_in_a_minute(&mut self) -> f64 {
        let path = format!("/proc/{}/io", self.child.process_id().unwrap());
        let written = || -> f64 {
            let io = fs::read_to_string(&path).unwrap();
            io.lines().find_map(|line| line.strip_prefix("wchar: ")).unwrap().parse().unwrap()
        };
        self.settle(1500);
        let before = written();
        self.settle(15_000);
        4.0 * (written() - before)
    }

    /// How often any of the program's threads wakes in a second, once it has been left alone for
    /// one.
    pub fn wakeups(&mut self) -> f64 {
        self.settle(1500);
        let before = self.status("voluntary_ctxt_switches:", usize::MAX);
        self.settle(4000);
        (self.status("voluntary_ctxt_switches:", usize::MAX) - before) / 4.0
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
