//! A private home for each test, and ways to run the game in it.

#[cfg(unix)]
pub mod pty;
#[cfg(all(unix, feature = "host"))]
pub mod ssh;

use std::ffi::OsString;
use std::path::PathBuf;

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_minesweeper");

/// The start opens all but three cells at the top left, of which the middle one is safe.
pub const SMALL: &str = "*.*..\n.....\n....o\n";

pub struct Home(tempfile::TempDir);

pub struct Output {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn environment(&self) -> Vec<(&'static str, OsString)> {
        let folders =
            ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, self.0.path().into()));
        folders
            .into_iter()
            .chain(
                [("TERM", "xterm-256color"), ("LANG", "C.UTF-8"), ("TZ", "UTC")]
                    .map(|(name, value)| (name, value.into())),
            )
            .collect()
    }

    pub fn command(&self, args: &str) -> std::process::Command {
        let mut command = std::process::Command::new(BINARY);
        command
            .env_clear()
            .envs(self.environment())
            .current_dir(self.0.path())
            .args(args.split_whitespace());
        command
    }

    pub fn run(&self, args: &str, input: impl Into<Vec<u8>>) -> Output {
        let output =
            assert_cmd::Command::from_std(self.command(args)).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Output {
            code: output.status.code().unwrap(),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }

    /// The output of a command that must succeed.
    pub fn out(&self, args: &str, input: &str) -> String {
        let output = self.run(args, input);
        assert_eq!(output.code, 0, "{args}: {}", output.err);
        output.out
    }

    pub fn json(&self, args: &str, input: &str) -> Vec<Value> {
        self.out(args, input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The cells of a stored game, from 1, that are mines or else are safe. They are read from the
    /// file, since any command that showed them would make the game aided.
    #[cfg(unix)]
    pub fn stored_cells(&self, number: usize, are_mines: bool) -> Vec<(usize, usize)> {
        let db = rusqlite::Connection::open(self.path("minesweeper/history.sqlite")).unwrap();
        let query = "SELECT width, height, bitmap FROM games JOIN layouts ON game = number WHERE number = ?";
        let (width, height, bitmap): (u32, u32, Vec<u8>) =
            db.query_row(query, [number as u32], |row| row.try_into()).unwrap();
        let size = minesweeper::Size::new(width as usize, height as usize).unwrap();
        let layout = minesweeper::Layout::from_bitmap(size, &bitmap).unwrap();
        let wanted = size.cells().filter(|&cell| layout.is_mine(cell) == are_mines);
        wanted.map(|cell| (cell.row() + 1, cell.col() + 1)).collect()
    }

    pub fn history(&self) -> Vec<Value> {
        self.json("history --format json", "")
    }
}

/// The cells, from 1, where a `layout` or `rows` has this mark.
pub fn cells(rows: &Value, mark: char) -> Vec<(usize, usize)> {
    let rows = (1..).zip(rows.as_array().unwrap());
    rows.flat_map(|(row, text)| {
        text.as_str().unwrap().match_indices(mark).map(move |(col, _)| (row, col + 1))
    })
    .collect()
}
