//! Line mode: a command a line, answered with a grid, with JSON, or in sentences.

mod command;
mod session;
mod speech;

use std::io::{self, BufReader, BufWriter, IsTerminal, Write};
use std::sync::mpsc;
use std::time::Instant;

use anyhow::Result;
use minesweeper::{Cell, Mark, State, Tile};
use serde_json::{Value, json};

use super::output;
use crate::play::{Round, Setup};
use crate::settings::words::t;
use crate::store::{Saver, Store, Trouble};
use command::{Command, Lines};
use session::{Answer, Session};

#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    Grid,
    Json,
    Speech,
}

pub fn run(setup: Setup, voice: Voice) -> Result<()> {
    let is_typed = io::stdin().is_terminal() && voice != Voice::Json;
    let store = is_typed.then(Store::existing).and_then(Result::ok).flatten();
    let (report, troubles) = mpsc::channel();
    let saver =
        (voice != Voice::Json).then(|| Saver::start(move |trouble| drop(report.send(trouble))));
    let mut session = Session::new(Round::first(setup, store.as_ref()), voice, is_typed);
    let (mut lines, out) =
        (Lines::new(BufReader::new(io::stdin())), &mut BufWriter::new(io::stdout()));
    let tell_troubles = || {
        troubles
            .try_iter()
            .for_each(|trouble: Trouble| output::note(&t!("not-saving", why = trouble.to_string())))
    };
    let save = |round: &mut Round| {
        if let Some(saver) = &saver
            && let Some(snapshot) = round.snapshot(false, Instant::now())
        {
            saver.save(snapshot);
        }
    };
    let mut answer = Ok(session.welcome());
    loop {
        // Reading the board out changes nothing that is stored, and should not wait for the disk.
        if session.round.has_unsaved_steps()
            || answer.as_ref().is_ok_and(|answer: &Answer| answer.hint.is_some())
        {
            save(&mut session.round);
        }
        print(out, &session.round, voice, answer)?;
        if is_typed && voice == Voice::Grid {
            write!(out, "> ")?;
        }
        // Before waiting for the player, all is shown and saved; piped moves share the cost.
        if !lines.input.buffer().contains(&b'\n') {
            saver.as_ref().map(Saver::flush);
            out.flush()?;
        }
        tell_troubles();
        let Some(line) = lines.next()? else { break };
        let is_asking = session.round.game.state().is_over() && voice != Voice::Json;
        answer = match line
            .and_then(|line| command::parse(&line, session.round.game.size(), is_asking))
        {
            Ok(Command::Quit) => break,
            command => command.and_then(|command| session.obey(command, Instant::now())),
        };
    }
    out.flush()?;
    save(&mut session.round);
    drop(saver);
    tell_troubles();
    Ok(())
}

fn print(
    out: &mut impl Write,
    round: &Round,
    voice: Voice,
    answer: Result<Answer, String>,
) -> io::Result<()> {
    match (voice, answer) {
        (Voice::Json, Err(error)) => return writeln!(out, "{}", json!({"error": error})),
        (Voice::Json, Ok(answer)) => {
            return writeln!(out, "{}", output::merged([state(round), answer.json()]));
        }
        (_, Err(error)) => writeln!(out, "{error}")?,
        (_, Ok(answer)) => {
            if voice == Voice::Grid && answer.shows_board {
                writeln!(out)?;
                output::grid(out, round.game.size(), 1, |cell| {
                    mark(round, cell, ['*', ' ', '@']).into()
                })?;
                writeln!(out, "{}", t!("line-mines-left", count = round.game.mines_left()))?;
            }
            answer.sentences.iter().try_for_each(|sentence| writeln!(out, "{sentence}"))?;
        }
    }
    if round.game.state().is_over() {
        writeln!(out, "{}", t!("line-play-again"))?;
    }
    Ok(())
}

fn mark(round: &Round, cell: Cell, [covered, zero, mine]: [char; 3]) -> char {
    match round.game.tile(cell) {
        Tile::Exploded => mine,
        _ if round.shows_mine_at(cell) => mine,
        Tile::Covered(Mark::Flag) => 'F',
        Tile::Covered(_) => covered,
        Tile::Open(0) => zero,
        Tile::Open(number) => char::from(b'0' + number),
    }
}

fn state(round: &Round) -> Value {
    let game = &round.game;
    let state = match game.state() {
        State::Ready => "ready",
        State::Playing => "playing",
        State::Won => "won",
        State::Lost => "lost",
    };
    let rows: Vec<String> = output::rows(game.size(), |cell| mark(round, cell, ['H', '0', '*']));
    let start = round.setup.layout.as_ref().and_then(|layout| layout.start()).or(game.start());
    json!({"state": state, "mines_left": game.mines_left(), "rows": rows, "start": start.map(output::cell)})
}
