//! `review`: a game with its moves graded, on the full screen or as a list.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use minesweeper::Game;
use minesweeper::formats::Content;
use minesweeper::solver::Grade;
use serde_json::{Value, json};

use super::args::Look;
use super::board::BoardOptions;
use super::{launch, output, source};
use crate::play::explain::{self, Pointing};
use crate::play::{Summary, describe};

pub fn run(out: &mut impl Write, source: Option<&Path>, json: bool, look: &Look) -> Result<()> {
    let game = match source {
        None => source::stored(None)?,
        Some(source) => match source::content(source)? {
            Content::Game(game) => game,
            _ => bail!(
                "{}: it has no moves to review; `--board` plays a board",
                source::name(source)
            ),
        },
    };
    if !json && launch::has_screen(source) {
        return launch::full_screen(look, &BoardOptions::default(), Some(game));
    }
    let summary = Summary::of(&game);
    if summary.verdicts.is_none() {
        output::note("grades and ZiNi are left out past 256x256");
    }
    if json {
        return Ok(writeln!(out, "{}", report(&game, &summary))?);
    }
    let row = |(step, verdict): &(usize, _)| {
        let (time, comment) = (
            describe::time(game.steps()[*step].time_ms),
            explain::comment(verdict, Pointing::Coordinates),
        );
        vec![(step + 1).to_string(), time, verdict.cell.to_string(), comment]
    };
    output::table(out, &summary.verdicts.iter().flatten().map(row).collect::<Vec<_>>())?;
    writeln!(out, "\n{} {}\n", summary.figures.headline(), summary.figures.sentence())?;
    Ok(output::table(
        out,
        &summary.rows().into_iter().map(|(label, value)| vec![label, value]).collect::<Vec<_>>(),
    )?)
}

fn report(game: &Game, summary: &Summary) -> Value {
    let entry = |(index, step): (usize, &minesweeper::Step)| {
        let verdict = summary.verdict(index);
        let is_ungraded_open = summary.verdicts.is_none()
            && step.changed
            && step.action.click() != Some(minesweeper::Click::Right);
        let cell = verdict
            .map(|verdict| verdict.cell)
            .or(step.action.cell().filter(|_| is_ungraded_open))?;
        let grade = verdict.map(|verdict| match verdict.grade {
            Grade::Proved => "proved",
            Grade::ForcedGuess => "forced-guess",
            Grade::NeedlessGuess => "needless-guess",
            Grade::Blunder => "blunder",
        });
        Some(json!({
            "time_ms": step.time_ms,
            "cell": output::cell(cell),
            "grade": grade,
            "risk": verdict.map(|verdict| verdict.risk),
            "least_risk": verdict.map(|verdict| verdict.least_risk),
            "better": verdict.and_then(|verdict| verdict.better).map(output::cell),
        }))
    };
    json!({
        "moves": game.steps().iter().enumerate().filter_map(entry).collect::<Vec<_>>(),
        "wasted_clicks": summary.figures.wasted,
        "longest_pauses_ms": summary.pauses.iter().map(|(ms, _)| ms).collect::<Vec<_>>(),
        "bbbv_per_second": summary.figures.speed(),
        "efficiency": summary.figures.efficiency(),
        "zini": summary.zini,
    })
}
