//! What an import has come to.

use std::io::{self, Write};

use serde::Serialize;

use crate::cli::players;
use crate::coach::Player;
use crate::text::{printable, t};

const LISTED_PLAYERS: usize = 10;

#[derive(Default, Serialize)]
pub struct ImportSummary {
    pub imported: usize,
    pub already_there: usize,
    pub removed: usize,
    /// The games that `--player` left out.
    pub other_players: usize,
    pub failed: Vec<Failure>,
}

#[derive(Serialize)]
pub struct Failure {
    pub path: String,
    pub error: String,
}

impl Failure {
    pub fn sentence(&self) -> String {
        t!("import-failed", path = printable(&self.path), error = printable(&self.error))
    }
}

impl ImportSummary {
    pub fn games(&self) -> usize {
        self.imported + self.already_there + self.removed + self.other_players
    }

    pub fn print(&self, out: &mut impl Write, removes: bool, found: &[Player]) -> io::Result<()> {
        for failure in &self.failed {
            writeln!(out, "{}", failure.sentence())?;
        }
        writeln!(out, "{}", self.sentence(removes))?;
        if removes || found.is_empty() {
            return Ok(());
        }
        writeln!(out)?;
        players::print_table(out, &found[..found.len().min(LISTED_PLAYERS)])?;
        if found.len() > LISTED_PLAYERS {
            writeln!(out, "{}", t!("import-more-players", count = found.len() - LISTED_PLAYERS))?;
        }
        writeln!(out)?;
        if found.iter().any(|player| !player.is_claimed) {
            writeln!(out, "{}", t!("players-how-to-claim"))?;
        }
        if self.imported > 0 {
            writeln!(out, "{}", t!("import-see-progress"))?;
        }
        Ok(())
    }

    fn sentence(&self, removes: bool) -> String {
        let mut parts = vec![if removes {
            t!("import-removed", count = self.removed)
        } else {
            t!("import-imported", count = self.imported)
        }];
        if self.already_there > 0 {
            parts.push(t!("import-already-there", count = self.already_there));
        }
        if self.other_players > 0 {
            parts.push(t!("import-other-players", count = self.other_players));
        }
        if !self.failed.is_empty() {
            parts.push(t!("import-failures", count = self.failed.len()));
        }
        t!("sentence", text = parts.join(&t!("clause-separator")))
    }
}
