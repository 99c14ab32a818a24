//! The command line, as clap sees it.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use minesweeper::Shape;

use super::board::{BoardOptions, shape_parser};
use super::export::ExportOptions;
use super::filters::Filters;
use super::generate::GenerateOptions;
use super::history::HistoryOptions;
use super::import::ImportOptions;
use super::look::Look;
use super::players::PlayersOptions;
use super::progress::ProgressOptions;
use super::puzzle::PuzzleOptions;
use super::riddle::{CampaignOptions, RiddleOptions};
use super::simulate::SimulateOptions;
use super::train::TrainOptions;

const EXAMPLES: &str = "\
Examples:
  minesweeper                              Play, or go on with the game last left
  minesweeper --level expert --no-guess    A board that logic alone clears
  minesweeper --shape hex                  Hexagons; also torus and knight
  minesweeper --daily                      The board that everybody gets today
  minesweeper --size 50x30 --mines 300     A custom board
  minesweeper --plain --speak              Play by ear, with a screen reader
  minesweeper review game.avf              Watch a replay, with its moves graded
  minesweeper import ~/replays             Bring your archive, then see `progress`
  minesweeper host --help                  The options of one command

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
    /// Play the campaign of riddles: small boards, few clues, no clock
    Campaign(CampaignOptions),
    /// Play or print a riddle: from a file, the daily, or fresh ones
    Riddle(RiddleOptions),
    /// Learn: lessons, rated puzzles, your own mistakes, and a rush
    Train(TrainOptions),
    /// Open a room for a race or co-op, which friends join with ssh
    #[cfg(feature = "host")]
    Host(super::host::HostOptions),
    /// Serve a club over ssh, with the whole game and a daily table
    #[cfg(feature = "host")]
    Club(super::club::ClubOptions),
    /// Print puzzles: fresh ones, or those of a game's mistakes
    Puzzle(PuzzleOptions),
    /// Print the boards that playing the same options would give
    Generate(GenerateOptions),
    /// Show a position's safe cells, mines, odds and best move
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
    Simulate(SimulateOptions),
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
    /// Edit a position, suppose cells, and see odds and proofs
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
    /// List the players of imported games, or say which are you
    Players(PlayersOptions),
    /// Show how you are doing, and what to practise
    Progress(ProgressOptions),
    /// Sum up your games since the last break of an hour
    Sitting {
        /// Go back this many sittings from the newest
        #[arg(long, value_name = "N", default_value_t = 0)]
        back: usize,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Write a board or a replay
    Export(ExportOptions),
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
