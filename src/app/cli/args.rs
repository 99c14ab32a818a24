//! The command line, as clap sees it.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, ValueEnum};
use minesweeper::solver::Technique;
use minesweeper::{Cell, Shape};

use super::board::{BoardOptions, parse_cell, shape_parser};
use super::filters::Filters;
use super::history::HistoryOptions;
use super::import::ImportOptions;
use super::look::Look;
use super::players::PlayersOptions;

const EXAMPLES: &str = "\
Examples:
  minesweeper                              Play, or go on with the game last left
  minesweeper --level expert --no-guess    A board that logic alone clears
  minesweeper --logic hard --guesses strict
                                           A hard one, where any guess is a mine
  minesweeper --shape hex                  Hexagons; also torus and knight
  minesweeper --daily                      The board that everybody gets today
  minesweeper host                         A race or co-op, which friends join with ssh
  minesweeper train                        Lessons, puzzles and your own mistakes
  minesweeper --size 50x30 --mines 300     A custom board
  minesweeper --plain --speak              Play by ear, with a screen reader
  minesweeper review game.avf              Watch a replay, with its moves graded
  minesweeper import ~/replays             Bring your archive, then see `progress`
  minesweeper export 12 -o game.evf        Write out game 12 of the history

Cells are ROW,COL, counted from 1 at the top left. A SOURCE is a file, - for standard
input, a game ID, a PTTACG link, or a game's number in the history.";

/// Minesweeper for the terminal, with a solver that explains its hints
#[derive(Parser)]
#[command(name = "minesweeper", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Play line by line: for dumb terminals, bots and screen readers
    #[arg(long)]
    pub plain: bool,
    /// With --plain: print a JSON object for each command
    #[arg(long, requires = "plain")]
    pub json: bool,
    /// With --plain: say what happens in sentences, and print no grid
    #[arg(long, requires = "plain", conflicts_with = "json")]
    pub speak: bool,
    #[command(flatten)]
    pub look: Look,
    #[command(flatten)]
    pub board: BoardOptions,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the trainer: lessons, rated puzzles, your own mistakes, and a rush
    Train {
        /// Go straight to puzzles of this technique
        #[arg(long, value_name = "NAME", ignore_case = true, value_parser = technique_parser(), group = "part")]
        technique: Option<Technique>,
        /// Go straight to the mistakes that are due
        #[arg(long, group = "part")]
        mistakes: bool,
        /// Go straight to today's puzzle
        #[arg(long, group = "part")]
        daily: bool,
        /// Go straight to the rush
        #[arg(long, group = "part")]
        rush: bool,
    },
    /// Open a room for a race or co-op, which friends join with ssh
    #[cfg(feature = "host")]
    Host(super::host::HostOptions),
    /// Print puzzles: fresh ones, or those of a game's mistakes
    Puzzle {
        /// A replay file, -, or a number in the history
        #[arg(conflicts_with = "seed")]
        source: Option<PathBuf>,
        /// Only puzzles of this technique
        #[arg(long, value_name = "NAME", ignore_case = true, value_parser = technique_parser())]
        technique: Option<Technique>,
        /// Make them from this seed; each further puzzle takes the next
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        seed: Option<u64>,
        /// The puzzle of a day, today unless given as YYYY-MM-DD
        #[arg(long, value_name = "DATE", conflicts_with_all = ["source", "technique", "seed", "count"])]
        daily: Option<Option<jiff::civil::Date>>,
        /// How many [default: one, or all of a game's]
        #[arg(long, value_name = "N")]
        count: Option<usize>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the boards that playing the same options would give
    Generate {
        /// The cell opened first [default: the centre]
        #[arg(long, value_name = "ROW,COL", value_parser = parse_cell)]
        start: Option<Cell>,
        /// How many boards
        #[arg(long, value_name = "N", default_value_t = 1)]
        count: u64,
        /// How to print them
        #[arg(long, default_value = "text", ignore_case = true)]
        format: BoardFormat,
        #[command(flatten)]
        board: BoardOptions,
    },
    /// Show the safe cells, the mines, the odds and the best move of a position
    Solve {
        /// A .mine file, or - for standard input
        position: PathBuf,
        /// Which cells touch [default: square, unless the file has a line `shape: NAME`]
        #[arg(long, ignore_case = true, value_parser = shape_parser())]
        shape: Option<Shape>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Let the solver play, and report its win rate
    Simulate {
        /// How many games
        #[arg(long, value_name = "N")]
        games: NonZeroU64,
        /// How many threads; the result does not depend on it [default: one a core]
        #[arg(long, value_name = "N")]
        threads: Option<NonZeroUsize>,
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        board: BoardOptions,
    },
    /// Print the figures of a board or a replay
    Info {
        /// A file, -, a game ID, a PTTACG link, or a number in the history
        source: PathBuf,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Replay a game with its moves graded
    Review {
        /// A replay file, -, or a number in the history [default: the last game]
        source: Option<PathBuf>,
        /// Play the board back in the least clicks; any SOURCE will do
        #[arg(long)]
        ideal: bool,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Open the analysis board: edit a position, suppose cells, and see odds and proofs
    #[command(alias = "analyze")]
    Analyse {
        /// A position, a board or a game [default: an empty board]
        source: Option<PathBuf>,
    },
    /// Play a replay's board against that replay
    Race {
        /// A replay file, -, or a number in the history
        source: PathBuf,
    },
    /// Add replays from other programs to the history
    Import(ImportOptions),
    /// List the players of the imported games, or say which of them are you
    Players(PlayersOptions),
    /// Show how you are doing, and what to practise
    Progress {
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        filters: Filters,
    },
    /// Write a board or a replay
    Export {
        /// A file, -, a game ID, a PTTACG link, or a number in the history
        source: PathBuf,
        /// The file to write [default: standard output]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
        /// The format [default: by the file's extension; else rawvf for a game, text for a board]
        #[arg(long, ignore_case = true, value_name = "NAME")]
        format: Option<ExportFormat>,
    },
    /// Print your records
    Stats {
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        filters: Filters,
    },
    /// List the games that you have played or imported
    History(HistoryOptions),
    /// Print the default config, with its path
    Config,
    /// Print completions for a shell
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

fn technique_parser() -> impl TypedValueParser<Value = Technique> {
    PossibleValuesParser::new(Technique::ALL.iter().map(|technique| technique.name()))
        .try_map(|name| Technique::from_name(&name.to_lowercase()).ok_or("no such technique"))
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum BoardFormat {
    Text,
    Json,
    Id,
    Pttacg,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ExportFormat {
    Text,
    Mbf,
    Pttacg,
    Id,
    Evf,
    Rawvf,
}
