//! The man page. It is one page for all commands, so that it refers to none that is not installed.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use super::args::Args;

pub fn write(out: &mut dyn Write) -> io::Result<()> {
    let mut program = Args::command().disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;

    writeln!(out, ".SH COMMANDS")?;
    for command in program.get_subcommands().filter(|command| !command.is_hide_set()) {
        let part = Man::new(command.clone());
        let mut sections = Vec::new();
        part.render_synopsis_section(&mut sections)?;
        writeln!(sections, ".PP")?;
        part.render_description_section(&mut sections)?;
        part.render_options_section(&mut sections)?;
        writeln!(out, ".SS {}", command.get_name())?;
        // Their headings would end the part on commands.
        for line in String::from_utf8_lossy(&sections).lines() {
            if !line.starts_with(".SH") && !line.contains(".ds Aq") {
                writeln!(out, "{line}")?;
            }
        }
    }
    page.render_extra_section(out)?;
    page.render_version_section(out)
}
