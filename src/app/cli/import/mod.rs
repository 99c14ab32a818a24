//! `import`: other programs' replays, into the history or out of it again.

mod files;
mod folders;
mod follower;
mod importer;
mod summary;

use std::io::Write;
use std::path::PathBuf;
use std::sync::mpsc;

use anyhow::{Context, Result, bail, ensure};
use minesweeper::FirstClick;

use self::importer::{ImportChoice, Importer};
use super::batch::ProgressBar;
use super::error::BadOption;
use super::history::ListedGame;
use super::look::Look;
use super::{error, json, source};
use crate::history::History;
use crate::settings::SettingValue;
use crate::terminal::Signals;
use crate::text::{self, sitting, t};
use crate::ui::{Event, ReplayNews};

pub use follower::Follower;

#[derive(clap::Args)]
pub struct ImportOptions {
    /// Replays, bundles, or folders of them [default with --watch: the setting replay_folders]
    #[arg(required_unless_present = "watch", value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    choice: ImportChoice,
    /// Stay, and take each replay as it appears
    #[arg(long, conflicts_with = "remove")]
    watch: bool,
    /// Make the first click only safe here, as other programs have it
    #[arg(long, conflicts_with = "remove")]
    match_rule: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(out: &mut impl Write, options: &ImportOptions, look: &Look) -> Result<()> {
    if options.match_rule {
        let (config, ..) = look.read_settings()?;
        let saved = config.save(&SettingValue::FirstClick(Some(FirstClick::Safe)));
        saved.context("the config cannot be written")?;
        if !options.json {
            writeln!(out, "{}", t!("import-rule-matched"))?;
        }
    }
    if options.watch { watch(out, options, look) } else { import_once(out, options, look) }
}

fn import_once(out: &mut impl Write, options: &ImportOptions, look: &Look) -> Result<()> {
    let mut history = source::history();
    let mut importer = Importer::new(&options.choice, &mut history);
    let mut files = Vec::new();
    for candidate in files::candidates(&options.paths, &options.paths) {
        match candidate {
            Ok(candidate) => files.push(candidate),
            Err((path, error)) => importer.fail(&path, error),
        }
    }
    let progress = ProgressBar::new(files.len() as u64)?;
    importer.take_all(&files, |count| progress.advance(count as u64))?;
    drop(progress);
    let players = importer.players_found()?;
    let removes = options.choice.remove;
    let has_safe_rule = !removes && importer.has_own_games_by_the_safe_rule(&players);
    let summary = importer.summary;
    if options.json {
        json::print(out, &summary)?;
    } else {
        summary.print(out, removes, &players)?;
        if has_safe_rule && first_click_here(look, &mut history) != FirstClick::Safe {
            writeln!(out, "{}", t!("import-offer-rule"))?;
        }
    }
    out.flush()?;
    if summary.games() == 0 && summary.failed.is_empty() && !removes {
        error::note(&t!("import-none-found"));
    }
    ensure!(summary.games() > 0 || summary.failed.is_empty(), t!("import-none-read"));
    Ok(())
}

/// The rule that a launch would play by.
fn first_click_here(look: &Look, history: &mut History) -> FirstClick {
    let chosen = look.read_settings().ok().and_then(|(_, settings, _)| settings.first_click);
    chosen.unwrap_or_else(|| {
        history.last_kind().ok().flatten().unwrap_or_default().rules.first_click()
    })
}

fn watch(out: &mut impl Write, options: &ImportOptions, look: &Look) -> Result<()> {
    let mut paths = options.paths.clone();
    if paths.is_empty() {
        let (config, settings, _) = look.read_settings()?;
        paths = config.resolve(&settings.replay_folders);
    }
    if paths.is_empty() {
        bail!(BadOption(t!("watch-no-folders")));
    }
    let (sender, events) = mpsc::channel();
    Signals::catch().context("cannot catch signals")?.listen_without_a_terminal(&sender);
    Follower::new(paths, options.choice.clone(), text::active_language()).start(sender);
    for event in events {
        match event {
            Event::Quit => break,
            Event::Crashed => bail!(t!("crashed")),
            Event::Replays(news) => print_news(out, &news, options.json)?,
            _ => {}
        }
        out.flush()?;
    }
    Ok(())
}

fn print_news(out: &mut impl Write, news: &ReplayNews, as_json: bool) -> Result<()> {
    match news {
        ReplayNews::CaughtUp(games) if as_json => {
            for game in games {
                json::print(out, &ListedGame::from(game))?;
            }
        }
        ReplayNews::CaughtUp(games) => {
            if !games.is_empty() {
                writeln!(
                    out,
                    "{}",
                    t!("sentence", text = t!("import-imported", count = games.len()))
                )?;
            }
            writeln!(out, "{}", t!("watch-begun"))?;
        }
        ReplayNews::Arrived(arrival) if as_json => {
            json::print(out, &ListedGame::from(&arrival.game))?
        }
        ReplayNews::Arrived(arrival) => {
            let options = textwrap::Options::new(text::LINE_WIDTH).subsequent_indent("  ");
            writeln!(out, "{}", textwrap::fill(&sitting::arrival(arrival), options))?
        }
        ReplayNews::Trouble(text) => error::note(text),
        ReplayNews::Stopped(text) => bail!("{text}"),
    }
    Ok(())
}
