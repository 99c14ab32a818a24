//! `riddle` and `campaign`: playing riddles, or printing them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jiff::civil::Date;
use minesweeper::generate::Logic;
use minesweeper::riddle::{Feature, Riddle, RiddleError, RiddleRequest, RiddleTile};
use minesweeper::{Shape, Size};
use serde_json::{Value, json};

use super::board::{BoardOptions, parse_size, shape_parser};
use super::error::BadOption;
use super::look::Look;
use super::plain::{self, FirstRiddle, Voice};
use super::{json, launch, source, table};
use crate::cancel::Cancel;
use crate::riddles::{RiddleChoice, RiddleOutcome, campaign};
use crate::system;
use crate::text::riddles;
use crate::ui::Route;

/// How riddles are played where there is no full screen.
#[derive(clap::Args, Clone, Copy)]
pub struct LineOptions {
    /// Play line by line
    #[arg(long)]
    pub plain: bool,
    /// With --plain: say what happens in sentences, and print no grid
    #[arg(long, requires = "plain")]
    pub speak: bool,
}

impl LineOptions {
    fn voice(self) -> Option<Voice> {
        self.plain.then_some(if self.speak { Voice::Speech } else { Voice::Grid })
    }
}

#[derive(clap::Args)]
pub struct CampaignOptions {
    /// List the riddles in order, with how you have done
    #[arg(long, conflicts_with = "plain")]
    json: bool,
    #[command(flatten)]
    pub lines: LineOptions,
}

#[derive(clap::Args)]
pub struct RiddleOptions {
    /// A riddle's file, or - for standard input [default: a fresh riddle]
    #[arg(conflicts_with_all = ["size", "shape", "logic", "clues", "seed", "count", "daily"])]
    file: Option<PathBuf>,
    /// Up to 16x16
    #[arg(long, value_name = "WxH", value_parser = parse_size, default_value = "7x7")]
    size: Size,
    /// Which cells touch
    #[arg(long, ignore_case = true, value_parser = shape_parser(), default_value = "square")]
    shape: Shape,
    /// The logic of its hardest round
    #[arg(long, ignore_case = true, value_parser = logic_parser(), default_value = "medium")]
    logic: Logic,
    /// The kinds of clue that it must need besides numbers, with commas
    #[arg(long, value_name = "LIST", ignore_case = true, value_delimiter = ',', value_parser = feature_parser())]
    clues: Vec<Feature>,
    /// Make it from this seed; each further riddle takes the next
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// The riddle of a day, today unless given as YYYY-MM-DD
    #[arg(long, value_name = "DATE", conflicts_with_all = ["size", "shape", "logic", "clues", "seed", "count"])]
    daily: Option<Option<Date>>,
    /// Print so many, as files unless --json is given
    #[arg(long, value_name = "N", conflicts_with = "plain")]
    count: Option<u64>,
    /// Print JSON, with a proof
    #[arg(long, conflicts_with_all = ["text", "plain"])]
    json: bool,
    /// Print its file
    #[arg(long, conflicts_with = "plain")]
    text: bool,
    #[command(flatten)]
    pub lines: LineOptions,
}

fn logic_parser() -> impl TypedValueParser<Value = Logic> {
    PossibleValuesParser::new(Logic::ALL.map(Logic::name))
        .try_map(|name| Logic::from_name(&name).ok_or("no such logic"))
}

fn feature_parser() -> impl TypedValueParser<Value = Feature> {
    PossibleValuesParser::new(Feature::ALL.map(Feature::name))
        .try_map(|name| Feature::from_name(&name).ok_or("no such clue"))
}

pub fn run_campaign(out: &mut impl Write, options: &CampaignOptions, look: &Look) -> Result<()> {
    if !options.json {
        return match options.lines.voice() {
            Some(voice) => plain::launch(
                look,
                &BoardOptions::default(),
                voice,
                Some(FirstRiddle::NextInCampaign),
            ),
            None => open(look, Route::Campaign, None),
        };
    }
    let record = source::history().riddle_record()?;
    for (index, entry) in campaign().riddles.iter().enumerate() {
        let mut listed = listed(&entry.riddle, Some(&riddles::campaign_name(index)));
        listed["chapter"] = json!(entry.chapter + 1);
        listed["solved"] = json!(record.outcome_at(index).is_solved());
        listed["perfect"] = json!(record.outcome_at(index) == RiddleOutcome::Perfect);
        json::print(out, &listed)?;
    }
    Ok(())
}

pub fn run(out: &mut impl Write, options: &RiddleOptions, look: &Look) -> Result<()> {
    let mut choice = match (&options.file, options.daily) {
        (Some(path), _) => {
            RiddleChoice::Given(Arc::new(read(path).with_context(|| source::name(path))?))
        }
        (None, Some(date)) => RiddleChoice::Daily(date.unwrap_or(system::now().today)),
        (None, None) => {
            RiddleChoice::Fresh(request(options)?, options.seed.unwrap_or_else(system::seed))
        }
    };
    if !options.json && !options.text && options.count.is_none() {
        return match options.lines.voice() {
            Some(voice) => plain::launch(
                look,
                &BoardOptions::default(),
                voice,
                Some(FirstRiddle::Chosen(choice)),
            ),
            None => open(look, Route::Riddle(choice), options.file.as_deref()),
        };
    }
    for nth in 0..options.count.unwrap_or(1) {
        let riddle = choice.make(&Cancel::default())?;
        if options.json {
            json::print(out, &listed(&riddle, riddle.name()))?;
        } else {
            let gap = if nth == 0 { "" } else { "\n" };
            let text = Vec::from_iter(riddle.to_text().lines().map(crate::text::printable));
            writeln!(out, "{gap}{}", text.join("\n"))?;
        }
        out.flush()?;
        choice = choice.next_fresh().unwrap_or(choice);
    }
    Ok(())
}

fn open(look: &Look, route: Route, file: Option<&Path>) -> Result<()> {
    ensure!(
        launch::has_screen(file),
        "riddles need a terminal; use --plain to play line by line, or --json"
    );
    launch::open_over_the_game(look, route, false)
}

fn request(options: &RiddleOptions) -> Result<RiddleRequest> {
    let size =
        options.size.with_shape(options.shape).map_err(|error| BadOption(error.to_string()))?;
    let mut request = RiddleRequest::new(size, options.logic);
    request.features.clone_from(&options.clues);
    request.check().map_err(|error| BadOption(error.to_string()))?;
    Ok(request)
}

/// A riddle that is not fair has its position shown, so that its author can mend it.
fn read(path: &Path) -> Result<Riddle> {
    let riddle = Riddle::read(&source::bytes(path)?);
    if let Err(RiddleError::Unfair { size, position, .. }) = &riddle {
        let err = &mut io::stderr();
        table::print_grid(err, *size, 3, |cell| {
            position[cell.row() * size.width() + cell.col()].clone()
        })?;
        writeln!(
            err,
            "# is covered, F a proved mine, and - hidden. Open a cell or add a clue where it sticks."
        )?;
    }
    Ok(riddle?)
}

fn listed(riddle: &Riddle, name: Option<&str>) -> Value {
    let size = riddle.size();
    let rounds = riddle.rounds();
    let layout: Vec<String> = json::rows(size, |cell| match riddle.tile(cell) {
        RiddleTile::Gap => '_',
        RiddleTile::Mine => '*',
        _ => '.',
    });
    let mut clues = Vec::new();
    for clue in riddle.clues() {
        clues.push(json!({
            "kind": clue.kind.name(),
            "at": clue.at.map(json::place),
            "cells": Vec::from_iter(riddle.cells_of(clue).into_iter().map(json::place)),
            "mines": clue.mines,
        }));
    }
    let proof = riddle.proof();
    json!({
        "name": name,
        "width": size.width(),
        "height": size.height(),
        "shape": size.shape().name(),
        "layout": layout,
        "open": Vec::from_iter(riddle.open_cells().into_iter().map(json::place)),
        "clues": clues,
        "rounds": {"medium": rounds.medium, "hard": rounds.hard, "evil": rounds.evil},
        "logic": rounds.logic().name(),
        "proof": Vec::from_iter(proof.iter().map(|link| json::link(link, |clue| json!(clue.index)))),
    })
}
