//! `players`: who played the imported games, and which of them are the user.

use std::cmp::Reverse;
use std::io::{self, Write};

use anyhow::{Result, ensure};
use serde::Serialize;

use super::{json, source, table};
use crate::coach::Player;
use crate::history::History;
use crate::text::{printable, t};

#[derive(clap::Args)]
pub struct PlayersOptions {
    /// Say that the players whose name contains this are you
    #[arg(long, value_name = "TEXT")]
    mine: Option<String>,
    /// Say that they are not
    #[arg(long, value_name = "TEXT")]
    not_mine: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ListedPlayer<'a> {
    name: &'a str,
    games: usize,
    mine: bool,
}

pub fn run(out: &mut impl Write, options: &PlayersOptions) -> Result<()> {
    let mut history = source::history();
    let claimed = keys_matching(&mut history, options.mine.as_deref())?;
    let given_up = keys_matching(&mut history, options.not_mine.as_deref())?;
    // Where a name matches both, the narrower choice is made last, and stands.
    let mut changes = [(claimed, true), (given_up, false)];
    changes.sort_by_key(|(keys, _)| Reverse(keys.len()));
    for (keys, is_claimed) in changes {
        if !keys.is_empty() {
            history.claim(&keys, is_claimed)?;
        }
    }
    let archive = history.archive()?;
    let players = archive.players();
    if options.json {
        for player in players {
            let Player { name, games, is_claimed, .. } = player;
            json::print(out, &ListedPlayer { name, games: *games, mine: *is_claimed })?;
        }
    } else if players.is_empty() {
        writeln!(out, "{}", t!("players-none"))?;
    } else {
        print_table(out, players)?;
        if !players.iter().any(|player| player.is_claimed) {
            writeln!(out, "\n{}", t!("players-how-to-claim"))?;
        }
    }
    Ok(())
}

fn keys_matching(history: &mut History, text: Option<&str>) -> Result<Vec<String>> {
    let Some(text) = text else { return Ok(Vec::new()) };
    let archive = history.archive()?;
    let matching = archive.players().iter().filter(|player| player.matches(text));
    let keys: Vec<String> = matching.map(|player| player.key.clone()).collect();
    ensure!(!keys.is_empty(), t!("players-no-match", text));
    Ok(keys)
}

pub fn print_table(out: &mut impl Write, players: &[Player]) -> io::Result<()> {
    let mut rows = vec![[t!("label-player"), t!("label-games"), String::new()]];
    for player in players {
        let remark = if player.is_claimed { t!("players-you") } else { String::new() };
        rows.push([printable(&player.name), player.games.to_string(), remark]);
    }
    table::print(out, rows)
}
