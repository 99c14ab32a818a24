//! Sentences about a room and its matches.

use std::time::Instant;

use super::translate::t;
use super::{describe, numbers};
use crate::room::{Match, MatchMode, MatchView, Player, PlayerId, Refusal, RoomView, Score};
use crate::session::{BoardKind, Dealing, Origin};

/// Of those who are not ready, so many are named.
const MOST_NAMED: usize = 3;

pub fn mode(mode: MatchMode) -> String {
    match mode {
        MatchMode::Race => t!("room-race"),
        MatchMode::Coop => t!("room-coop"),
    }
}

pub fn about(mode: MatchMode) -> String {
    match mode {
        MatchMode::Race => t!("room-about-race"),
        MatchMode::Coop => t!("room-about-coop"),
    }
}

/// A board's name here does not say that it needs no guess, since that holds for every match.
fn board(kind: BoardKind) -> String {
    let dealing = kind.dealing.logic().map_or(Dealing::Classic, Dealing::Logic);
    describe::board(BoardKind { dealing, ..kind }, Origin::Random)
}

pub fn title(of: MatchMode, kind: BoardKind) -> String {
    t!("room-title", mode = mode(of), board = board(kind))
}

/// The title of the board that a player sees, which may be another's.
pub fn board_title(running: &MatchView, me: PlayerId) -> String {
    match running.score(running.shown) {
        Some(score) if score.player.id != me && running.mode == MatchMode::Race => {
            t!("room-watching", name = score.player.name.as_str())
        }
        _ => title(running.mode, running.kind),
    }
}

pub fn next_match(view: &RoomView) -> String {
    t!("room-next", mode = mode(view.mode), board = board(view.kind))
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotInvited => t!("room-not-invited"),
        Refusal::Full => t!("room-full"),
        Refusal::NameInUse => t!("room-name-in-use"),
        Refusal::Replaced => t!("room-replaced"),
        Refusal::Removed => t!("room-removed"),
        Refusal::Broken => t!("room-broken"),
        Refusal::Closed => t!("room-closed"),
    }
}

pub fn who(player: &Player, me: PlayerId) -> String {
    let name = player.name.as_str();
    if player.id == me { t!("room-you", name) } else { name.to_owned() }
}

pub fn status(player: &Player) -> String {
    let wins = (player.wins > 0).then(|| t!("room-wins", count = player.wins));
    let ready = player.is_ready.then(|| t!("room-ready"));
    [wins, ready].into_iter().flatten().collect::<Vec<_>>().join(&t!("list-separator"))
}

/// In co-op it is a count of cells, since a share would be taken for the team's.
pub fn progress(score: &Score, mode: MatchMode, kind: BoardKind) -> String {
    match mode {
        MatchMode::Race => describe::cleared(score.opened, kind.rules),
        MatchMode::Coop => t!("room-cells", count = score.opened),
    }
}

/// A player's progress, or why they cannot move just now.
pub fn progress_or_state(score: &Score, running: &MatchView, now: Instant) -> String {
    if score.is_away() {
        t!("room-away")
    } else if score.is_frozen(running.clock_ms(now)) {
        t!("room-is-frozen")
    } else {
        progress(score, running.mode, running.kind)
    }
}

/// What the next match is waiting for.
pub fn waiting(view: &RoomView, ready_key: &str, now: Instant) -> String {
    let unready = view.players.iter().filter(|player| !player.is_ready);
    let names: Vec<&str> = unready.map(|player| player.name.as_str()).collect();
    if view.running.is_some() {
        t!("room-match-goes-on")
    } else if let Some(starts_at) = view.starts_at.filter(|_| !view.is_ready()) {
        let seconds = starts_at.saturating_duration_since(now).as_millis().div_ceil(1000) as u64;
        t!("room-begins-without-you", seconds, key = ready_key)
    } else if view.players.len() < 2 {
        t!("room-needs-two")
    } else if !view.is_ready() {
        match view.players.iter().find(|player| player.is_ready) {
            Some(player) => t!("room-one-is-ready", name = player.name.as_str(), key = ready_key),
            None => t!("room-say-ready", key = ready_key),
        }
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
        let fatal = ended.last_hit.filter(|_| ended.lives() == 0);
        let fatal = fatal.and_then(|(id, _)| scores.iter().find(|score| score.player.id == id));
        return match fatal {
            Some(score) => t!("room-out-of-lives", name = score.player.name.as_str()),
            None => t!("room-unfinished"),
        };
    };
    let time = numbers::seconds(best.time_ms);
    match ended.mode {
        MatchMode::Race => t!("room-race-won", name = best.player.name.as_str(), time),
        MatchMode::Coop => t!("room-coop-won", time),
    }
}

/// The whole result, for the screen that a guest is left with and for the log.
pub fn result(ended: &Match) -> Vec<String> {
    let mut lines = vec![title(ended.mode, ended.kind), outcome(ended)];
    for score in ended.scores() {
        let has_own_time = score.won && ended.mode == MatchMode::Race;
        let figure = if has_own_time {
            t!("room-seconds", seconds = numbers::seconds(score.time_ms))
        } else {
            progress(&score, ended.mode, ended.kind)
        };
        lines.push(format!(
            "  {}",
            t!("room-result", name = score.player.name.as_str(), figure, mines = score.mines_hit)
        ));
    }
    lines.extend(describe::share_code(&ended.layout).map(|code| t!("room-board-code", code)));
    lines
}
