//! `import`: other programs' replays, into the history or out of it again.
//!
//! Files go through in batches: read on all cores, analysed on all cores, and stored in one short
//! transaction. Three batches are under way at once, one at each stage. So memory stays small, an
//! interruption keeps whole games, and the history is never locked for long.

mod files;
mod summary;

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use minesweeper::formats::{self, NameEncoding, Replay};
use rayon::prelude::*;

use self::files::{Candidate, Found};
use self::summary::{Failure, ImportSummary};
use super::batch::ProgressBar;
use super::{error, json, source};
use crate::coach::{Player, name_contains, player_key, spelling};
use crate::history::{AnalysedBatch, History, ImportedGame};
use crate::session::{GameKey, GameLog, played_at};
use crate::text::t;

const BATCH_GAMES: usize = 128;
/// A batch of large files is cut short, since all of it is in memory at once.
const BATCH_BYTES: u64 = 16 << 20;

#[derive(clap::Args)]
pub struct ImportOptions {
    /// Replays, bundles, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Take only the games of players whose name contains this, in any letter case
    #[arg(long, value_name = "TEXT")]
    player: Option<String>,
    /// Say that all the names in these games are yours
    #[arg(long, conflicts_with = "remove")]
    mine: bool,
    /// The code page of the names, such as gbk or windows-1251 [default: detected]
    #[arg(long, value_name = "LABEL", value_parser = NameEncoding::from_label)]
    encoding: Option<NameEncoding>,
    /// Take the same games out of the history again
    #[arg(long)]
    remove: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

struct Importer<'a> {
    options: &'a ImportOptions,
    history: History,
    games: Vec<ImportedGame>,
    /// The batch before `games`, which waits to be stored.
    analysed: Option<AnalysedBatch>,
    summary: ImportSummary,
    /// The games under each spelling of a name, whether `--player` takes them or not.
    spellings: HashMap<String, usize>,
}

pub fn run(out: &mut impl Write, options: &ImportOptions) -> Result<()> {
    let mut importer = Importer {
        options,
        history: source::history(),
        games: Vec::new(),
        analysed: None,
        summary: ImportSummary::default(),
        spellings: HashMap::new(),
    };
    importer.take_all_files()?;
    let players = importer.players_found()?;
    let summary = importer.summary;
    if options.json {
        json::print(out, &summary)?;
    } else {
        summary.print(out, options.remove, &players)?;
    }
    out.flush()?;
    if summary.games() == 0 && summary.failed.is_empty() && !options.remove {
        error::note(&t!("import-none-found"));
    }
    ensure!(summary.games() > 0 || summary.failed.is_empty(), t!("import-none-read"));
    Ok(())
}

impl Importer<'_> {
    fn take_all_files(&mut self) -> Result<()> {
        let mut files = Vec::new();
        for candidate in files::candidates(&self.options.paths) {
            match candidate {
                Ok(candidate) => files.push(candidate),
                Err((path, error)) => self.fail(&path, error),
            }
        }
        let progress = ProgressBar::new(files.len() as u64)?;
        let encoding = self.options.encoding.unwrap_or_else(source::usual_name_encoding);
        let mut rest = &files[..];
        let mut in_hand = Vec::new();
        while !rest.is_empty() || !in_hand.is_empty() {
            let batch;
            (batch, rest) = rest.split_at(batch_len(rest));
            let mut read = Vec::new();
            progress.advance(in_hand.len() as u64);
            // Storing takes only one core, so the others read the next batch meanwhile.
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| {
                    read = batch
                        .par_iter()
                        .map(|file| (file, files::read(&file.path, encoding)))
                        .collect()
                });
                self.take_files(in_hand)
            })?;
            in_hand = read;
        }
        self.store_analysed()
    }

    /// The players of the games that were read. With `--mine` they are claimed first.
    fn players_found(&mut self) -> Result<Vec<Player>> {
        let spellings = self.spellings.iter().map(|(name, &games)| (name.as_str(), games));
        let spellings = Vec::from_iter(spellings);
        let wanted = self.options.player.as_deref();
        let taken = spellings.iter().filter(|(name, _)| is_wanted(wanted, Some(name)));
        let keys: Vec<String> = taken.map(|(name, _)| player_key(name)).collect();
        if self.options.mine && !keys.is_empty() {
            self.history.claim(&keys, true)?;
        }
        Ok(Player::all_of(spellings, &self.history.claims()?))
    }

    fn fail(&mut self, path: &Path, error: String) {
        self.summary.failed.push(Failure { path: path.to_string_lossy().into_owned(), error });
    }

    fn take_files(&mut self, files: Vec<(&Candidate, Result<Found>)>) -> Result<()> {
        for (file, found) in files {
            match found {
                Ok(Found::Replay(replay)) => {
                    self.take_replay(&file.path, *replay, file.modified, false)?
                }
                Ok(Found::Bundle(bytes)) => self.take_bundle(file, &bytes)?,
                Ok(Found::NoReplay) if file.is_expected => {
                    self.fail(&file.path, t!("import-not-a-replay"));
                }
                Err(problem) if file.is_expected => self.fail(&file.path, error::message(&problem)),
                Ok(Found::NoReplay | Found::Litter) | Err(_) => {}
            }
        }
        self.store_games()
    }

    fn take_bundle(&mut self, file: &Candidate, bytes: &[u8]) -> Result<()> {
        for member in formats::read_bundle(bytes)? {
            match member.replay {
                Ok(replay) => self.take_replay(&file.path, replay, file.modified, true)?,
                Err(problem) if file.is_expected => {
                    self.fail(&file.path, format!("{}: {problem}", member.name))
                }
                Err(_) => {}
            }
        }
        Ok(())
    }

    fn take_replay(
        &mut self,
        path: &Path,
        replay: Replay,
        modified: Timestamp,
        is_from_bundle: bool,
    ) -> Result<()> {
        *self.spellings.entry(spelling(replay.player.as_deref()).to_owned()).or_default() += 1;
        let started = played_at(&replay, &TimeZone::system()).unwrap_or(modified);
        if !is_wanted(self.options.player.as_deref(), replay.player.as_deref()) {
            self.summary.other_players += 1;
        } else if let Some(log) = GameLog::imported(&replay, started, is_from_bundle) {
            self.games.push(ImportedGame { replay, log });
        } else {
            self.fail(path, t!("import-nothing-opened"));
        }
        if self.games.len() >= BATCH_GAMES { self.store_games() } else { Ok(()) }
    }

    fn store_games(&mut self) -> Result<()> {
        let games = std::mem::take(&mut self.games);
        if games.is_empty() {
            return Ok(());
        }
        if self.options.remove {
            let keys: Vec<GameKey> = games.iter().map(|game| game.log.entry.key).collect();
            let wanted = self.options.player.as_deref();
            self.summary.removed +=
                self.history.remove_imported(&keys, |name| is_wanted(wanted, name))?;
        } else {
            let batch = self.history.begin_import(games)?;
            let mut analysed = None;
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| analysed = Some(batch.analyse()));
                self.store_analysed()
            })?;
            self.analysed = analysed;
        }
        Ok(())
    }

    fn store_analysed(&mut self) -> Result<()> {
        if let Some(batch) = self.analysed.take() {
            let imported = self.history.finish_import(&batch)?;
            self.summary.imported += imported.added;
            self.summary.already_there += imported.already_there;
        }
        Ok(())
    }
}

/// How many of these files make the next batch.
fn batch_len(files: &[Candidate]) -> usize {
    let mut bytes = 0;
    let has_room = |file: &&Candidate| {
        bytes += file.bytes;
        bytes - file.bytes < BATCH_BYTES
    };
    files.iter().take(BATCH_GAMES).take_while(has_room).count()
}

/// Whether `--player` lets a game of this name through.
fn is_wanted(text: Option<&str>, name: Option<&str>) -> bool {
    text.is_none_or(|text| name_contains(name.unwrap_or_default(), text))
}
