//! `club`: serving a club, and the commands that look after one while it serves.

use std::io::Write;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use minesweeper::Level;
use serde_json::json;

use super::board::BoardOptions;
use super::error::BadOption;
use super::look::Look;
use super::server_log::{Listening, ServerLog};
use super::{json, table};
use crate::club::{LONGEST_SIDE, Member, PassHash, Period};
use crate::club_store::{ClubFolder, ClubStore};
use crate::room::Name;
use crate::session::Origin;
use crate::settings::{Language, Setting, SettingValue, data_folder};
use crate::ssh::{ClubRequest, ServingClub};
use crate::terminal::Signals;
use crate::text::{self, club, describe, numbers, t};
use crate::ui::Event;
use crate::{failures, system};

const ABOUT_BOARDS: &str = "The board options choose the daily board, which is by default Intermediate. It is \
always a fresh no-guess one of at most 100x100, so --classic, --guesses, --daily and --board are refused.";
/// How long a stopping club waits for a log that nobody reads.
const LOG_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[command(after_help = ABOUT_BOARDS)]
pub struct ClubOptions {
    #[command(subcommand)]
    command: Option<ClubCommand>,
    /// The folder that has all of the club [default: `club` in the data folder]
    #[arg(long, global = true, value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
    /// Where to listen; port 0 takes a free one [default: 0.0.0.0:2222]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<String>,
    /// The server's name, for the lines that it shows [default: its own address]
    #[arg(long, value_name = "HOST", value_parser = parse_host)]
    address: Option<String>,
    #[command(flatten)]
    board: BoardOptions,
}

#[derive(clap::Subcommand)]
enum ClubCommand {
    /// List the members
    Members,
    /// Print the table of a day, by default today's, or of a week
    Table {
        /// The day, as YYYY-MM-DD
        #[arg(long, conflicts_with = "week", value_parser = parse_date)]
        date: Option<Date>,
        /// Any day of the week, which runs from Monday to Sunday [default: today]
        #[arg(long, value_name = "DATE", value_parser = parse_date)]
        week: Option<Option<Date>>,
    },
    /// Print the line to send to those who may join
    Invite {
        /// Make a new invitation; the old one stops working, and members stay
        #[arg(long)]
        new: bool,
    },
    /// Give a member who has lost their pass a new one, and print their line
    Pass {
        /// Their name, in any letter case
        name: String,
    },
    /// Remove a member, who is out at once
    Remove {
        /// Their name, in any letter case
        name: String,
    },
    /// Copy the whole club into a new folder, which `--folder` can then serve
    Backup {
        /// A folder that is empty, or does not exist yet
        #[arg(value_name = "DIR")]
        copy: PathBuf,
    },
}

/// The name goes into commands that members paste, so it has only what a host's name can have.
fn parse_host(text: &str) -> Result<String, &'static str> {
    let is_plain = |c: char| c.is_alphanumeric() || ".-_:".contains(c);
    if text.is_empty() || !text.chars().all(is_plain) || text.matches(':').count() == 1 {
        return Err("use a name or an address without a port, such as games.example.org");
    }
    Ok(text.to_owned())
}

fn parse_date(text: &str) -> Result<Date, &'static str> {
    text.parse().or(Err("use a date that exists, as YYYY-MM-DD"))
}

pub fn run(out: &mut impl Write, options: &ClubOptions, look: &Look) -> Result<()> {
    let usual = || data_folder().map(|folder| folder.join("club"));
    let folder = ClubFolder(
        options.folder.clone().or_else(usual).context("there is no home folder; give --folder")?,
    );
    let Some(command) = &options.command else { return serve(folder, options, look) };
    if options.listen.is_some() || options.address.is_some() || !options.board.is_empty() {
        bail!(BadOption("--listen, --address and the board options are for serving a club".into()));
    }
    match command {
        ClubCommand::Members => list_members(out, &folder, options.json),
        ClubCommand::Table { date, week } => {
            let store = folder.open()?;
            let today = store.zone()?.to_datetime(system::now().timestamp).date();
            let period = match week {
                Some(date) => Period::Week(date.unwrap_or(today)),
                None => Period::Day(date.unwrap_or(today)),
            };
            print_table(out, &store, period, options.json)
        }
        ClubCommand::Invite { new } => invite(out, &folder, *new, options.json),
        ClubCommand::Pass { name } => give_a_pass(out, &folder, name, options.json),
        ClubCommand::Remove { name } => remove(out, &folder, name, options.json),
        ClubCommand::Backup { copy } => {
            folder.back_up(&ClubFolder(copy.clone()))?;
            if options.json {
                return Ok(json::print(out, &json!({"folder": copy.to_string_lossy()}))?);
            }
            Ok(writeln!(out, "{}", t!("club-backed-up", folder = text::printable(copy.display())))?)
        }
    }
}

fn serve(folder: ClubFolder, options: &ClubOptions, look: &Look) -> Result<()> {
    let setup = options.board.setup_to_share(Level::Intermediate, LONGEST_SIDE)?;
    // The config of whoever runs the club is their own, and no member's.
    let theme = match &look.theme {
        Some(typed) => match Setting::Theme.read(std::slice::from_ref(typed), &[]) {
            Ok(SettingValue::Theme(theme)) => theme,
            _ => bail!(BadOption(format!(
                "--theme: a club takes a built-in theme, and '{typed}' is none"
            ))),
        },
        None => None,
    };
    let language = look.lang.unwrap_or_else(Language::of_system);
    text::activate(language);
    let board = describe::board(setup.kind, Origin::Random);
    let about = t!(
        "club-serving",
        folder = text::printable(folder.0.display()),
        board,
        date = system::now().today.to_string()
    );
    failures::move_log_to(folder.0.clone());
    let (sender, events) = mpsc::channel();
    let mut signals = Signals::catch()?;
    signals.listen_without_a_terminal(&sender);
    let request = ClubRequest {
        folder,
        listen: options.listen.clone(),
        address: options.address.clone(),
        setup,
        theme,
        language,
    };
    let (club, happenings) = ServingClub::start(request, &sender)?;

    let log = ServerLog { is_json: options.json };
    let invitation = club.invitation.as_str();
    log.listening(Listening {
        port: club.doors[0].port,
        invitation,
        fingerprint: &club.fingerprint,
        lines: club.doors.iter().map(|door| door.line(invitation)).collect(),
        advice: [about, t!("club-invite")].join("\n"),
    })?;
    let (logged, all_logged) = mpsc::channel();
    thread::Builder::new().name("log".into()).spawn(move || {
        text::activate(language);
        for (time, happening) in happenings {
            // A log that nobody reads any more is no reason to end the games.
            log.in_a_club(time, &happening).ok();
        }
        logged.send(()).ok();
    })?;
    let end = events.iter().find(|event| matches!(event, Event::Quit | Event::Crashed));
    club.stop();
    all_logged.recv_timeout(LOG_TIME).ok();
    if let Some(Event::Crashed) = end {
        bail!("the club has broken down; the cause is in failures.log, in its folder");
    }
    Ok(())
}

fn list_members(out: &mut impl Write, folder: &ClubFolder, is_json: bool) -> Result<()> {
    let mut rows =
        vec![[t!("label-player"), t!("club-joined"), t!("club-last-seen"), t!("club-keys")]];
    for member in folder.open()?.members()? {
        let name = member.name.as_str();
        let keys = member.keys.len();
        if is_json {
            let [joined, last_seen] =
                [member.joined, member.last_seen].map(|moment| format!("{moment:.0}"));
            json::print(
                out,
                &json!({"name": name, "joined": joined, "last_seen": last_seen, "keys": keys}),
            )?;
        } else {
            let [joined, last_seen] = [member.joined, member.last_seen]
                .map(|moment| numbers::when(moment, &TimeZone::system()));
            rows.push([name.to_owned(), joined, last_seen, keys.to_string()]);
        }
    }
    Ok(if is_json { Ok(()) } else { table::print(out, &rows) }?)
}

fn print_table(
    out: &mut impl Write,
    store: &ClubStore,
    period: Period,
    is_json: bool,
) -> Result<()> {
    let rows = period.table(&store.finishes(period.dates())?);
    if is_json {
        for row in rows {
            let mut object =
                json!({"place": row.place, "name": row.name.as_str(), "points": row.points});
            if let Period::Day(_) = period {
                object["time_ms"] = row.finishes[0].time_ms.into();
                object["mines_hit"] = row.finishes[0].mines_hit.into();
            } else {
                object["days"] = row.finishes.len().into();
            }
            json::print(out, &object)?;
        }
        return Ok(());
    }
    match period {
        Period::Day(date) => writeln!(out, "{date}")?,
        Period::Week(_) => writeln!(out, "{} - {}", period.dates().start(), period.dates().end())?,
    }
    if rows.is_empty() {
        return Ok(writeln!(out, "{}", t!("club-nobody-yet"))?);
    }
    let figures = rows.iter().map(|row| club::figures(period, row));
    Ok(table::print(out, [club::headings(period)].into_iter().chain(figures))?)
}

fn invite(out: &mut impl Write, folder: &ClubFolder, is_new: bool, is_json: bool) -> Result<()> {
    let store = folder.open()?;
    if is_new {
        store.change_invitation(&system::new_invitation())?;
        folder.ring()?;
    }
    let invitation = store.invitation()?;
    let line = store.front_door()?.line(invitation.as_str());
    if is_json {
        return Ok(json::print(out, &json!({"invitation": invitation.as_str(), "line": line}))?);
    }
    Ok(writeln!(out, "{line}")?)
}

fn member_named(store: &ClubStore, typed: &str) -> Result<Member> {
    let name = Name::new(typed);
    let is_named =
        |member: &Member| name.as_ref().is_some_and(|name| name.is_same_as(&member.name));
    let member = store.members()?.into_iter().find(is_named);
    member
        .with_context(|| format!("there is no member '{typed}'; the command `members` lists them"))
}

fn give_a_pass(
    out: &mut impl Write,
    folder: &ClubFolder,
    typed: &str,
    is_json: bool,
) -> Result<()> {
    let store = folder.open()?;
    let member = member_named(&store, typed)?;
    let pass = system::new_invitation();
    store.change_pass(member.id, PassHash::of(pass.as_str()))?;
    folder.ring()?;
    let line = store.front_door()?.line(pass.as_str());
    if is_json {
        return Ok(json::print(out, &json!({"name": member.name.as_str(), "line": line}))?);
    }
    Ok(writeln!(out, "{line}")?)
}

fn remove(out: &mut impl Write, folder: &ClubFolder, typed: &str, is_json: bool) -> Result<()> {
    let store = folder.open()?;
    let member = member_named(&store, typed)?;
    store.remove(member.id, system::now().timestamp)?;
    folder.ring()?;
    let name = member.name.as_str();
    if is_json {
        return Ok(json::print(out, &json!({"name": name}))?);
    }
    let kept = text::printable(folder.of_member(member.id).display());
    Ok(writeln!(
        out,
        "{}",
        t!("club-member-removed", name, folder = kept, club = text::printable(folder.0.display()))
    )?)
}
