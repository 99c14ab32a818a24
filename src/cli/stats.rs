//! `stats`: the records of each group.

use std::io::Write;

use anyhow::Result;
use serde_json::json;

use super::output;
use crate::play::describe;
use crate::settings::words::t;
use crate::store::Store;

pub fn run(out: &mut impl Write, json: bool) -> Result<()> {
    let all = Store::existing()?.map(|store| store.all_records()).transpose()?.unwrap_or_default();
    if all.is_empty() && !json {
        writeln!(out, "{}", t!("stats-empty"))?;
    }
    for (index, (group, records)) in all.iter().enumerate() {
        if !json {
            writeln!(out, "{}{}", if index > 0 { "\n" } else { "" }, describe::group(*group))?;
            let rows = describe::records(records)
                .into_iter()
                .map(|(label, value)| vec![format!("  {label}"), value]);
            output::table(out, &rows.collect::<Vec<_>>())?;
            continue;
        }
        let figures = json!({
            "daily": group.is_daily,
            "played": records.played(),
            "won": records.wins.len(),
            "lost": records.lost,
            "aided": records.aided,
            "abandoned": records.abandoned,
            "win_rate": records.win_rate(),
            "forced_losses": records.forced_losses,
            "mistaken_losses": records.mistaken_losses,
            "best_time_ms": records.best_time_ms,
            "best_bbbv_per_second": records.best_speed,
            "streak": records.streak,
            "best_streak": records.best_streak,
        });
        writeln!(out, "{}", output::merged([output::board(group.board), figures]))?;
    }
    Ok(())
}
