//! Sentences about a room and its matches.

use std::time::Instant;

use super::translate::t;
use super::{describe, numbers};
use crate::room::{Match, MatchView, Mode, Player, PlayerId, Refusal, RoomView, Score};
use crate::session::{BoardKind, Origin};

/// Of those who are not ready, so many are named.
const MOST_NAMED: usize = 3;

pub fn mode(mode: Mode) -> String {
    match mode {
        Mode::Race => t!("room-race"),
        Mode::Coop => t!("room-coop"),
    }
}

pub fn about(mode: Mode) -> String {
    match mode {
        Mode::Race => t!("room-about-race"),
        Mode::Coop => t!("room-about-coop"),
    }
}

pub fn title(of: Mode, kind: BoardKind) -> String {
    t!("room-title", mode = mode(of), board = describe::board(kind, Origin::Random))
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotInvited => t!("room-not-invited"),
        Refusal::Full => t!("room-full"),
        Refusal::NameInUse => t!("room-name-in-use"),
        Refusal::Removed => t!("room-removed"),
        Refusal::Closed => t!("room-closed"),
    }
}

/// A player's letter and name.
pub fn who(player: &Player, me: PlayerId) -> String {
    let name = format!("{} {}", player.letter, player.name.as_str());
    if player.id == me { t!("room-you", name = name) } else { name }
}

pub fn status(player: &Player) -> String {
    let wins = (player.wins > 0).then(|| t!("room-wins", count = player.wins));
    let ready = player.is_ready.then(|| t!("room-ready"));
    [wins, ready].into_iter().flatten().collect::<Vec<_>>().join(&t!("list-separator"))
}

/// The share of the safe cells that a player has opened.
pub fn share(score: &Score, kind: BoardKind) -> f64 {
    score.opened as f64 / kind.rules.safe_cells() as f64
}

/// It is rounded down, so that only a cleared board is 100%.
pub fn progress(score: &Score, kind: BoardKind) -> String {
    format!("{}%", score.opened * 100 / kind.rules.safe_cells())
}

/// What the next match is waiting for.
pub fn waiting(view: &RoomView, ready_key: &str) -> String {
    let unready = view.players.iter().filter(|player| !player.is_ready);
    let names: Vec<&str> = unready.map(|player| player.name.as_str()).collect();
    if view.running.is_some() {
        t!("room-match-goes-on")
    } else if view.players.len() < 2 {
        t!("room-needs-two")
    } else if !view.is_ready() {
        t!("room-say-ready", key = ready_key)
    } else if names.len() > MOST_NAMED {
        t!("room-waiting-for-many", count = names.len())
    } else {
        t!("room-waiting-for", names = names.join(&t!("list-separator")))
    }
}

/// For one who has finished, or who came late.
pub fn going_on(running: &MatchView, me: PlayerId, now: Instant) -> String {
    let left_ms = running.limit_ms.unwrap_or(0).saturating_sub(running.clock_ms(now));
    match running.score(me) {
        Some(own) => t!(
            "room-you-finished",
            time = numbers::seconds(own.time_ms),
            seconds = left_ms.div_ceil(1000)
        ),
        None => t!("room-came-late"),
    }
}

pub fn outcome(ended: &Match) -> String {
    let scores = ended.scores();
    let Some(best) = scores.first().filter(|best| best.won) else {
        return if ended.mode == Mode::Coop && ended.lives() == 0 {
            t!("room-out-of-lives")
        } else {
            t!("room-unfinished")
        };
    };
    let time = numbers::seconds(best.time_ms);
    match ended.mode {
        Mode::Race => t!("room-race-won", name = best.player.name.as_str(), time = time),
        Mode::Coop => t!("room-coop-won", time = time),
    }
}

/// The whole result, for the screen that a guest is left with and for the log.
pub fn result(ended: &Match) -> Vec<String> {
    let mut lines = vec![title(ended.mode, ended.kind), outcome(ended)];
    for score in ended.scores() {
        let has_own_time = score.won && ended.mode == Mode::Race;
        let figure = if has_own_time {
            t!("room-seconds", seconds = numbers::seconds(score.time_ms))
        } else {
            progress(&score, ended.kind)
        };
        lines.push(format!(
            "  {}",
            t!(
                "room-result",
                name = score.player.name.as_str(),
                figure = figure,
                mines = score.mines_hit
            )
        ));
    }
    lines
        .extend(describe::share_code(&ended.layout).map(|code| t!("room-board-code", code = code)));
    lines
}
