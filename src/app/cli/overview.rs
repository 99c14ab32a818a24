//! The first page of `--help`, on which the commands stand in groups. clap would list them in one run.

use std::fmt::Write;

use clap::{Command, CommandFactory};

use super::args::Args;

/// Each heading with the commands under it.
const GROUPS: [(&str, &[&str]); 6] = [
    ("Play (with no command, a game begins or goes on)", &["campaign", "riddle", "train"]),
    ("Play with friends", &["host", "club"]),
    ("Get better", &["review", "race", "analyse", "progress", "sitting"]),
    ("Your games", &["history", "stats", "import", "players", "export"]),
    ("For scripts", &["generate", "solve", "puzzle", "simulate", "info"]),
    ("Setting up", &["config", "completions", "man"]),
];
const NAME_WIDTH: usize = 13;

pub fn program_with_groups() -> Command {
    let program = Args::command();
    let heading_style = program.get_styles().get_header();
    let name_style = program.get_styles().get_literal();
    let mut listing = String::new();
    for (heading, names) in GROUPS {
        let commands =
            Vec::from_iter(names.iter().filter_map(|name| program.find_subcommand(name)));
        if commands.is_empty() {
            continue;
        }
        writeln!(listing, "{heading_style}{heading}:{heading_style:#}").ok();
        for command in commands {
            let name = command.get_name();
            let about = command.get_about().cloned().unwrap_or_default();
            writeln!(listing, "  {name_style}{name:NAME_WIDTH$}{name_style:#}{about}").ok();
        }
        listing.push('\n');
    }
    let template = "{about}\n\n{usage-heading} {usage}\n\nLISTING{all-args}{after-help}";
    program
        .help_template(template.replace("LISTING", &listing))
        .override_usage("minesweeper [OPTIONS] [COMMAND]")
        .mut_subcommands(|command| command.hide(true))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_listed_once_and_fits_in_80_columns() {
        let help = program_with_groups().render_help().to_string();
        for command in Args::command().get_subcommands() {
            let start = format!("  {:NAME_WIDTH$}", command.get_name());
            let lines = Vec::from_iter(help.lines().filter(|line| line.starts_with(&start)));
            assert!(matches!(lines[..], [line] if line.len() < 80), "{start}: {lines:?}");
        }
        assert!(help.find("campaign") < help.find("simulate"));
    }
}
