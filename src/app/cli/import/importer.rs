//! Taking the games of some files into the history, or out of it again.
//!
//! Files go through in batches: read on all cores, analysed on all cores, and stored in one short
//! transaction. Three batches are under way at once, one at each stage. So memory stays small, an
//! interruption keeps whole games, and the history is never locked for long.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use minesweeper::FirstClick;
use minesweeper::formats::{self, NameEncoding};
use rayon::prelude::*;

use super::files::{self, Candidate, Found};
use super::summary::{Failure, ImportSummary};
use crate::cli::{error, source};
use crate::coach::{Player, name_contains, player_key, spelling};
use crate::history::{AnalysedBatch, FileStamp, History, ImportedGame, PackedReplay};
use crate::session::{GameKey, GameLog, played_at};
use crate::text::t;

const BATCH_GAMES: usize = 64;
/// A batch of large files is cut short, since all of it is in memory at once.
const BATCH_BYTES: u64 = 16 << 20;

/// Which games to take, and what to do with them.
#[derive(clap::Args, Clone, Default)]
pub struct ImportChoice {
    /// Take only the games of players whose name contains this, in any letter case
    #[arg(long, value_name = "TEXT")]
    pub player: Option<String>,
    /// Say that all the names in these games are yours
    #[arg(long, conflicts_with = "remove")]
    pub mine: bool,
    /// The code page of the names, such as gbk or windows-1251 [default: detected]
    #[arg(long, value_name = "LABEL", value_parser = NameEncoding::from_label)]
    pub encoding: Option<NameEncoding>,
    /// Take the same games out of the history again
    #[arg(long)]
    pub remove: bool,
}

pub struct Importer<'a> {
    choice: &'a ImportChoice,
    history: &'a mut History,
    games: Vec<ImportedGame>,
    /// The files that have been read whole since the last batch.
    files_read: Vec<FileStamp>,
    /// The batch before `games`, which waits to be stored.
    analysed: Option<AnalysedBatch>,
    /// The games under each spelling of a name, whether `--player` takes them or not.
    spellings: HashMap<String, usize>,
    /// The names in the games whose first click is only safe.
    players_by_safe_rule: HashSet<String>,
    pub summary: ImportSummary,
    pub added: Vec<GameKey>,
    /// A file that was written after this moment is held back if more of it may be to come.
    pub fresh_since: Option<Timestamp>,
    pub held_back: HashSet<PathBuf>,
}

impl<'a> Importer<'a> {
    pub fn new(choice: &'a ImportChoice, history: &'a mut History) -> Self {
        Self {
            choice,
            history,
            games: Vec::new(),
            files_read: Vec::new(),
            analysed: None,
            spellings: HashMap::new(),
            players_by_safe_rule: HashSet::new(),
            summary: ImportSummary::default(),
            added: Vec::new(),
            fresh_since: None,
            held_back: HashSet::new(),
        }
    }

    /// `advance` is told how many files each batch had.
    pub fn take_all(&mut self, files: &[Candidate], advance: impl Fn(usize)) -> Result<()> {
        let encoding = self.choice.encoding.unwrap_or_else(source::usual_name_encoding);
        let mut rest = files;
        let mut in_hand = Vec::new();
        while !rest.is_empty() || !in_hand.is_empty() {
            let batch;
            (batch, rest) = rest.split_at(batch_len(rest));
            let mut read = Vec::new();
            advance(in_hand.len());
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
    pub fn players_found(&mut self) -> Result<Vec<Player>> {
        let spellings = self.spellings.iter().map(|(name, &games)| (name.as_str(), games));
        let spellings = Vec::from_iter(spellings);
        let wanted = self.choice.player.as_deref();
        let taken = spellings.iter().filter(|(name, _)| is_wanted(wanted, Some(name)));
        let keys: Vec<String> = taken.map(|(name, _)| player_key(name)).collect();
        if self.choice.mine && !keys.is_empty() {
            self.history.claim(&keys, true)?;
        }
        Ok(Player::all_of(spellings, &self.history.claims()?))
    }

    /// Whether any game of the player's own had a first click that is only safe.
    pub fn has_own_games_by_the_safe_rule(&self, players: &[Player]) -> bool {
        players
            .iter()
            .any(|player| player.is_claimed && self.players_by_safe_rule.contains(&player.key))
    }

    pub fn fail(&mut self, path: &Path, error: String) {
        self.summary.failed.push(Failure { path: path.to_string_lossy().into_owned(), error });
    }

    fn take_files(&mut self, files: Vec<(&Candidate, Result<Found>)>) -> Result<()> {
        for (file, found) in files {
            let is_fresh = self.fresh_since.is_some_and(|since| file.modified > since);
            if is_fresh && found.as_ref().map_or(true, |found| found.may_be_cut_short(&file.path)) {
                self.held_back.insert(file.path.clone());
                continue;
            }
            let passed_over = self.summary.other_players + self.summary.failed.len();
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
            // Another time, other players may be wanted, or a file may be readable.
            if passed_over == self.summary.other_players + self.summary.failed.len() {
                self.files_read.push(file.stamp());
            }
        }
        self.store_games()
    }

    fn take_bundle(&mut self, file: &Candidate, bytes: &[u8]) -> Result<()> {
        for member in formats::read_bundle(bytes)? {
            match member.replay {
                Ok(replay) => {
                    self.take_replay(&file.path, PackedReplay::of(replay), file.modified, true)?
                }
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
        packed: PackedReplay,
        modified: Timestamp,
        is_from_bundle: bool,
    ) -> Result<()> {
        let replay = &packed.replay;
        *self.spellings.entry(spelling(replay.player.as_deref()).to_owned()).or_default() += 1;
        let started = played_at(replay, &TimeZone::system()).unwrap_or(modified);
        if !is_wanted(self.choice.player.as_deref(), replay.player.as_deref()) {
            self.summary.other_players += 1;
        } else if let Some(log) = GameLog::imported(replay, started, is_from_bundle) {
            if log.entry.kind.rules.first_click() == FirstClick::Safe {
                self.players_by_safe_rule.insert(player_key(spelling(replay.player.as_deref())));
            }
            self.games.push(ImportedGame { packed, log });
        } else {
            self.fail(path, t!("import-nothing-opened"));
        }
        if self.games.len() >= BATCH_GAMES { self.store_games() } else { Ok(()) }
    }

    fn store_games(&mut self) -> Result<()> {
        let games = std::mem::take(&mut self.games);
        let files = std::mem::take(&mut self.files_read);
        // A folder without any replay is no reason to make a history.
        if games.is_empty() && (files.is_empty() || !self.history.exists()) {
            return Ok(());
        }
        if self.choice.remove {
            let keys: Vec<GameKey> = games.iter().map(|game| game.log.entry.key).collect();
            let wanted = self.choice.player.as_deref();
            self.summary.removed +=
                self.history.remove_imported(&keys, &files, |name| is_wanted(wanted, name))?;
        } else {
            let batch = self.history.begin_import(games, files)?;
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
            self.summary.imported += imported.added.len();
            self.added.extend(imported.added);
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
