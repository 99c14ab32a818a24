//! Fills the outlines of `assets/campaign/plans.txt`, and writes `assets/campaign/riddles.txt`.
//!
//! Each plan is filled many times, and the filling that is most fun to play is kept. A riddle that is in
//! the file already stays, since players' progress is kept by what it is: take it out to fill it anew.

// A tool needs files and a terminal, which `clippy.toml` keeps out of the engine.
#![allow(clippy::disallowed_methods, clippy::disallowed_macros)]

use std::error::Error;
use std::fs;

use minesweeper::generate::Logic;
use minesweeper::riddle::{Feature, Riddle, RiddleRequest, Sight};
use minesweeper::solver::Link;
use minesweeper::{Shape, Size};
use rayon::prelude::*;

const FILLINGS: u64 = 40;
const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/campaign");

fn main() -> Result<(), Box<dyn Error>> {
    let plans = fs::read_to_string(format!("{FOLDER}/plans.txt"))?;
    let earlier = fs::read_to_string(format!("{FOLDER}/riddles.txt")).unwrap_or_default();
    let mut blocks = Vec::new();
    let mut chapter_options = Vec::new();
    for plan in plans.split("\n\n").filter(|plan| !plan.starts_with('#')) {
        let (heading, outline) = plan.split_once('\n').unwrap_or((plan, ""));
        match Vec::from_iter(heading.split(' '))[..] {
            ["chapter", name, ref options @ ..] => {
                chapter_options = options.to_vec();
                blocks.push(format!("Chapter: {name}"));
            }
            ["riddle", name, logic, rounds, ref options @ ..] => {
                let first_line = format!("Name: {name}\n");
                let text = match earlier.split("\n\n").find(|text| text.starts_with(&first_line)) {
                    Some(text) => text.to_owned(),
                    None => {
                        let options = [&chapter_options, options].concat();
                        let request = request(outline, logic, rounds, &options)?;
                        let riddle = best_filling(&request, &options)
                            .ok_or(format!("{name} has no filling"))?;
                        println!(
                            "{name}: {:?}, longest hint {}",
                            riddle.rounds(),
                            longest_hint(&riddle)
                        );
                        riddle.named(name).to_text()
                    }
                };
                blocks.push(text.trim_end().to_owned());
            }
            _ => return Err(format!("`{heading}` is no chapter and no riddle").into()),
        }
    }
    Ok(fs::write(format!("{FOLDER}/riddles.txt"), blocks.join("\n\n") + "\n")?)
}

fn request(
    outline: &str,
    logic: &str,
    rounds: &str,
    options: &[&str],
) -> Result<RiddleRequest, Box<dyn Error>> {
    let rows = Vec::from_iter(outline.lines().map(str::as_bytes));
    let shape = if options.contains(&"hex") { Shape::Hex } else { Shape::Square };
    let size = Size::new(rows[0].len(), rows.len())?.with_shape(shape)?;
    let mut request = RiddleRequest::new(size, Logic::from_name(logic).ok_or("no such logic")?);
    request.rounds = Some(rounds.parse()?);
    request.features = options.iter().copied().filter_map(Feature::from_name).collect();
    request.has_hidden_cells = !options.contains(&"no-hidden");
    request.shows_count = !options.contains(&"no-count");
    for cell in size.cells() {
        match rows[cell.row()][cell.col()] {
            b'_' => request.gaps.push(cell),
            b'.' => {}
            letter => request.regions.push((cell, letter.into())),
        }
    }
    Ok(request)
}

fn best_filling(request: &RiddleRequest, options: &[&str]) -> Option<Riddle> {
    let first_seed = options.iter().find_map(|option| option.strip_prefix("seed=")?.parse().ok());
    let first_seed = first_seed.unwrap_or(0) * FILLINGS;
    let seeds = (first_seed..first_seed + FILLINGS).into_par_iter();
    let fillings: Vec<Riddle> = seeds.filter_map(|seed| request.make(seed).ok()).collect();
    fillings.into_iter().min_by_key(|riddle| dullness(riddle, request))
}

/// Counts against a riddle the thinking that it lacks, its mopping up, the cells that it gives away,
/// its zeros, above all at the start, any kind of clue that it does not show at once, and any step that is too long to hold in one's head.
fn dullness(riddle: &Riddle, request: &RiddleRequest) -> usize {
    let rounds = riddle.rounds();
    let thinking = if request.logic == Logic::Easy { rounds.easy } else { rounds.past_easy() };
    let lacking = request.rounds.unwrap_or_default().abs_diff(thinking);
    let mopping_up = if request.logic == Logic::Easy { 0 } else { rounds.longest_easy_run };
    let open = riddle.open_cells();
    let at_the_start =
        Vec::from_iter(riddle.clues().filter(|clue| clue.at.is_none_or(|at| open.contains(&at))));
    let zeros = riddle.clues().chain(at_the_start.repeat(4)).filter(|clue| clue.mines == 0).count();
    let is_shown =
        |feature| at_the_start.iter().any(|clue| Feature::of(clue.kind) == Some(feature));
    let unshown = request.features.iter().filter(|&&feature| !is_shown(feature)).count();
    let supposes = riddle.proof().iter().any(|link| matches!(link, Link::Supposition(_)));
    let lacking = lacking + usize::from(request.logic == Logic::Evil && !supposes);
    10 * lacking
        + 12 * unshown
        + 2 * mopping_up
        + 2 * riddle.open_cells().len()
        + zeros
        + 2 * longest_hint(riddle)
}

/// The most links in one hint, for a player who follows the hints.
fn longest_hint(riddle: &Riddle) -> usize {
    let length = |link: &Link<_>| match link {
        Link::Supposition(supposition) => 1 + supposition.links.len(),
        Link::Comparison(_) | Link::Broken(_) => 1,
    };
    let mut sight = Sight::at_the_start(riddle);
    let mut longest = 0;
    while let Some(hint) = riddle.hint(&sight) {
        longest = longest.max(hint.links.iter().map(length).sum());
        for (cell, _) in hint.links.iter().flat_map(Link::proved) {
            sight.reveal(riddle, cell);
        }
    }
    longest
}
