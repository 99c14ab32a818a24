//! The log of a room or a club: a sentence or a JSON object for each event.

use std::io::{self, Write};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::json;
use crate::club::Happening;
use crate::room::RoomEvent;
use crate::text::{describe, numbers, t, together};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Logged<'a> {
    Listening {
        port: u16,
        invitation: &'a str,
        fingerprint: &'a str,
    },
    Joined {
        name: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        new: Option<bool>,
    },
    Left {
        name: &'a str,
    },
    Started {
        players: Vec<&'a str>,
    },
    Finished {
        board: Option<String>,
        results: Vec<LoggedScore>,
    },
    DailyStarted {
        name: &'a str,
        date: String,
    },
    DailyFinished {
        name: &'a str,
        date: String,
        time_ms: u64,
        mines_hit: usize,
    },
}

#[derive(Serialize)]
struct LoggedScore {
    place: usize,
    name: String,
    won: bool,
    time_ms: u64,
    opened: usize,
    mines_hit: usize,
}

#[derive(Serialize)]
struct Timed<'a> {
    #[serde(flatten)]
    event: Logged<'a>,
    time: String,
}

/// How a server is reached.
pub struct Listening<'a> {
    pub port: u16,
    pub invitation: &'a str,
    pub fingerprint: &'a str,
    /// The lines to send, and the sentence above them.
    pub lines: Vec<String>,
    pub advice: String,
}

#[derive(Clone, Copy)]
pub struct ServerLog {
    pub is_json: bool,
}

impl ServerLog {
    fn print(self, time: Timestamp, event: Logged, sentence: &str) -> io::Result<()> {
        if self.is_json {
            return json::print(&mut io::stdout(), &Timed { event, time: format!("{time:.3}") });
        }
        if let Logged::Listening { .. } = event {
            return writeln!(io::stdout(), "{sentence}");
        }
        writeln!(io::stdout(), "{} {sentence}", numbers::when(time, &TimeZone::system()))
    }

    pub fn listening(self, listening: Listening) -> io::Result<()> {
        let Listening { port, invitation, fingerprint, lines, advice } = listening;
        let mut text = vec![advice];
        text.extend(lines.iter().map(|line| format!("  {line}")));
        text.extend([t!("room-mend"), t!("room-fingerprint", fingerprint)]);
        self.print(
            Timestamp::now(),
            Logged::Listening { port, invitation, fingerprint },
            &text.join("\n"),
        )
    }

    pub fn in_a_room(self, time: Timestamp, event: &RoomEvent) -> io::Result<()> {
        let (logged, sentence) = match event {
            RoomEvent::Joined(name) => (
                Logged::Joined { name: name.as_str(), new: None },
                t!("room-joined", name = name.as_str()),
            ),
            RoomEvent::Left(name) => {
                (Logged::Left { name: name.as_str() }, t!("room-left", name = name.as_str()))
            }
            RoomEvent::Started(names) => {
                let players: Vec<&str> = names.iter().map(|name| name.as_str()).collect();
                let sentence = t!("room-started", names = players.join(&t!("list-separator")));
                (Logged::Started { players }, sentence)
            }
            RoomEvent::Finished(ended) => {
                let mut results = Vec::new();
                for (score, place) in ended.scores().into_iter().zip(1..) {
                    results.push(LoggedScore {
                        place,
                        name: score.player.name.as_str().to_owned(),
                        won: score.won,
                        time_ms: score.time_ms,
                        opened: score.opened,
                        mines_hit: score.mines_hit,
                    });
                }
                let board = describe::share_code(&ended.layout);
                (Logged::Finished { board, results }, together::result(ended).join("\n"))
            }
        };
        self.print(time, logged, &sentence)
    }

    pub fn in_a_club(self, time: Timestamp, happening: &Happening) -> io::Result<()> {
        let (logged, sentence) = match happening {
            Happening::Joined { member, is_new } => {
                let name = member.name.as_str();
                let sentence =
                    if *is_new { t!("club-new-member", name) } else { t!("room-joined", name) };
                (Logged::Joined { name, new: Some(*is_new) }, sentence)
            }
            Happening::Left(member) => {
                return self.in_a_room(time, &RoomEvent::Left(member.name.clone()));
            }
            Happening::TryBegun { board, name, .. } => {
                let name = name.as_str();
                let date = board.date.to_string();
                let sentence = t!("club-log-started", name, date = date.clone());
                (Logged::DailyStarted { name, date }, sentence)
            }
            Happening::TryFinished(finish) => {
                let name = finish.name.as_str();
                let date = finish.date.to_string();
                let time_ms = finish.time_ms;
                let sentence = t!(
                    "club-log-finished",
                    name,
                    date = date.clone(),
                    time = numbers::seconds(time_ms)
                );
                (
                    Logged::DailyFinished { name, date, time_ms, mines_hit: finish.mines_hit },
                    sentence,
                )
            }
            Happening::InARoom(event @ (RoomEvent::Started(_) | RoomEvent::Finished(_))) => {
                return self.in_a_room(time, event);
            }
            _ => return Ok(()),
        };
        self.print(time, logged, &sentence)
    }
}
