//! Boards, games and records in words.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use minesweeper::formats::{self, Content, Format};
use minesweeper::generate::Guesses;
use minesweeper::solver::Grade;
use minesweeper::{Game, Layout, LeastClicks, Rules, State};

use super::names;
use super::numbers::{
    date, in_seconds, or_dash, percent, seconds, time, two_places, when, whole_percent,
};
use super::translate::{printable, t};
use crate::coach::{Figures, Group, NewRecord, PastGame, Pause, Records, Series, Summary};
use crate::session::{
    BoardKind, Caveat, Company, Credit, DailyRecord, Dealing, League, Origin, Outcome, PlayedGame,
    Preset, Round, Ruled,
};

/// A label and its figure.
pub type Pair = (String, String);

pub fn level(level: Preset) -> String {
    match level {
        Preset::Beginner => t!("level-beginner"),
        Preset::Beginner8x8 => t!("level-beginner-8x8"),
        Preset::Intermediate => t!("level-intermediate"),
        Preset::Expert => t!("level-expert"),
        Preset::Evil => t!("level-evil"),
    }
}

fn board_name(kind: BoardKind, is_daily: bool) -> String {
    let rules = kind.rules;
    let board = match Preset::of(rules) {
        Some(preset) if preset != Preset::Evil || kind.is_evil_level() => level(preset),
        _ => format!("{}/{}", rules.size(), rules.mines()),
    };
    let board = match kind.shape() {
        shape if shape.is_classic() => board,
        shape => t!("board-shape", board, shape = names::choice(shape.name())),
    };
    let board = match kind.dealing {
        _ if is_daily => t!("board-daily", board),
        _ if kind.is_evil_level() => board,
        Dealing::Classic => board,
        Dealing::NoGuess => t!("board-no-guess", board),
        Dealing::Logic(logic) => {
            t!("board-logic", board, logic = names::choice(logic.name()))
        }
    };
    match kind.guesses {
        Guesses::Luck => board,
        guesses => t!("board-guesses", board, guesses = names::choice(guesses.name())),
    }
}

pub fn board(kind: BoardKind, origin: Origin) -> String {
    if let Origin::Club(date) = origin {
        return t!("board-of-club", board = boards(kind.rules), date = date.to_string());
    }
    match origin.daily_anywhere() {
        Some(date) => t!("board-dated", board = board_name(kind, true), date = date.to_string()),
        None => board_name(kind, false),
    }
}

pub fn boards(rules: Rules) -> String {
    board_name(BoardKind::classic(rules), false)
}

pub fn group(group: &Group) -> String {
    let name = board_name(group.kind, group.series == Series::Daily);
    if let Some(player) = group.owner.name() {
        t!("board-of-player", board = name, player = printable(player))
    } else if group.series == Series::Imported {
        t!("board-imported", board = name)
    } else if group.kind.rules.first_click() == Default::default() {
        name
    } else {
        t!("board-safe-start", board = name)
    }
}

pub fn records(records: &Records) -> Vec<Pair> {
    let mut pairs = vec![
        (t!("label-played"), records.played().to_string()),
        (part(t!("label-won")), records.wins.len().to_string()),
    ];
    match &records.consistency {
        None if records.lost == 0 => {}
        None => pairs.push((part(t!("outcome-lost")), records.lost.to_string())),
        Some(consistency) => {
            let count = consistency.overall();
            let rate =
                count.rate().map(|rate| t!("win-rate", rate = percent(rate), count = count.games));
            pairs.extend([
                (part(t!("label-lost-forced")), consistency.forced_losses.to_string()),
                (part(t!("label-lost-mistake")), consistency.mistaken_losses.to_string()),
                (part(t!("label-aided")), records.aided.to_string()),
                (part(t!("label-abandoned")), records.abandoned.to_string()),
            ]);
            if records.false_starts > 0 {
                pairs.push((t!("label-false-starts"), records.false_starts.to_string()));
            }
            pairs.extend([
                (t!("label-win-rate"), or_dash(rate)),
                (t!("label-streak"), consistency.streak.to_string()),
                (t!("label-best-streak"), consistency.best_streak.to_string()),
            ]);
        }
    }
    pairs.push((t!("label-best-time"), or_dash(records.bests.time_ms.map(time))));
    pairs.push((t!("label-best-speed"), or_dash(records.bests.speed.map(two_places))));
    pairs.extend(records.quick_flag_bests.time_ms.map(|best| (t!("label-best-quick"), time(best))));
    pairs
}

/// `None` if there are no such names.
pub fn split_names(names: &[String]) -> Option<String> {
    let names = printable(names.join(&t!("list-separator")));
    (!names.is_empty()).then(|| t!("players-split", names))
}

/// Words about a step, after the name of the other player who made it.
pub fn by_rival(played: &PlayedGame, step: usize, text: String) -> String {
    match played.rival_at(step) {
        Some(name) => t!("by-rival", name = printable(name), text),
        None => text,
    }
}

/// Who played a game elsewhere, and when.
pub fn credit(credit: &Credit, zone: &TimeZone) -> Option<String> {
    let player = credit.player.as_deref().map(printable);
    let started = credit.started.map(|started| date(started, zone));
    match (player, started) {
        (Some(player), Some(date)) => Some(t!("credit", player, date)),
        (Some(player), None) => Some(t!("credit-player", player)),
        (None, Some(date)) => Some(t!("credit-date", date)),
        (None, None) => None,
    }
}

/// How the player stands with a level's daily board.
pub fn daily(record: &DailyRecord, kind: BoardKind, today: Date) -> String {
    match (record.time_ms(kind, today), record.streak(today)) {
        (Some(time_ms), days) => t!("daily-solved", time = time(time_ms), days),
        (None, 0) => t!("menu-about-daily"),
        (None, days) => t!("daily-waiting", days),
    }
}

/// What the rules of a fair or strict game made of the last move.
pub fn ruling(round: &Round) -> Option<String> {
    Some(match round.ruled()? {
        Ruled::MadeSafe => t!("ruled-safe", count = round.saved_guesses()),
        Ruled::MadeMine => t!("ruled-mine"),
        Ruled::LeftToLuck => t!("ruled-luck"),
    })
}

pub fn new_record(record: NewRecord) -> String {
    match record {
        NewRecord::FirstWin => t!("record-first"),
        NewRecord::Time => t!("record-time"),
        NewRecord::Speed => t!("record-speed"),
        NewRecord::TimeAndSpeed => t!("record-both"),
    }
}

pub fn past_game_headings() -> Vec<String> {
    vec![
        "#".into(),
        t!("label-started"),
        t!("label-board"),
        t!("label-result"),
        t!("label-time"),
        t!("label-bbbv"),
        t!("label-speed"),
        t!("label-efficiency-short"),
        t!("label-notes"),
    ]
}

pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won => t!("outcome-won"),
        Outcome::Lost => t!("outcome-lost"),
        Outcome::Unfinished => t!("outcome-unfinished"),
    }
}

pub fn past_game(game: &PastGame, zone: &TimeZone) -> Vec<String> {
    let entry = &game.entry;
    vec![
        game.number.to_string(),
        when(entry.started, zone),
        board(entry.kind, entry.origin),
        match entry.company.as_deref() {
            Some(&Company { place: Some(place), ref rivals, .. }) => {
                t!("outcome-place", place, count = rivals.len() + 1)
            }
            _ => outcome(entry.outcome),
        },
        time(entry.time_ms),
        game.bbbv.map_or_else(String::new, |whole| {
            bbbv(game.solved_bbbv().unwrap_or(whole) as usize, whole as usize)
        }),
        game.speed().map_or_else(String::new, two_places),
        game.efficiency().map_or_else(String::new, whole_percent),
        remarks(game),
    ]
}

pub fn cause_of_loss(grade: Grade) -> String {
    match grade {
        Grade::Blunder => t!("cause-blunder"),
        Grade::NeedlessGuess => t!("cause-needless"),
        Grade::ForcedGuess | Grade::Proved => t!("cause-forced"),
    }
}

/// The cause of a loss, what a reader of its time should know, and who played it elsewhere.
fn remarks(game: &PastGame) -> String {
    let entry = &game.entry;
    let verdict = entry.verdict();
    let mut remarks = Vec::from_iter(game.loss().map(cause_of_loss));
    remarks.extend((!verdict.is_ranked()).then(|| t!("practice")));
    // Earlier releases marked every game that was left as paused.
    remarks.extend(notes(|caveat| {
        verdict.has(caveat) && (caveat != Caveat::Paused || entry.outcome != Outcome::Unfinished)
    }));
    if let Some(company) = &entry.company {
        let names = printable(company.rivals.join(&t!("list-separator")));
        remarks.push(if company.is_coop { t!("note-coop", names) } else { t!("note-race", names) });
    }
    if entry.is_imported() {
        remarks.push(entry.player.as_deref().map_or_else(|| t!("source-imported"), printable));
    }
    remarks.join(&t!("list-separator"))
}

/// The words for those caveats about a game's time that hold.
fn notes(holds: impl Fn(Caveat) -> bool) -> Vec<String> {
    let notes = [
        holds(Caveat::Paused).then(|| t!("note-paused")),
        holds(Caveat::QuickFlags).then(|| t!("note-quick-flags")),
        holds(Caveat::SeenEarly).then(|| t!("note-seen-early")),
    ];
    notes.into_iter().flatten().collect()
}

/// The game ID that lets anyone play the same board.
pub fn share_code(layout: &Layout) -> Option<String> {
    let bytes = formats::write(&Content::Layout(layout.clone()), Format::Id).ok()?;
    Some(String::from_utf8(bytes).ok()?.trim_end().to_owned())
}

/// The result of a finished game, with its share code.
pub fn share(round: &Round, has_figures: bool) -> Option<String> {
    let game = round.game();
    let code = share_code(game.layout().filter(|_| game.state().is_over())?)?;
    let mut board = board(round.setup().kind, round.setup().origin());
    let verdict = round.verdict();
    let mut caveats = Vec::from_iter((!verdict.is_ranked()).then(|| t!("note-practice")));
    caveats.extend(notes(|caveat| verdict.has(caveat)));
    if !caveats.is_empty() {
        board = t!("share-notes", board, notes = caveats.join(&t!("list-separator")));
    }
    let figures = if has_figures { result(&Figures::of(game)) } else { plain_result(game) };
    Some(t!("share", board, result = headline(game.state()), figures, code))
}

/// The share of the safe cells that are open. It is rounded down, so that only a win is 100%.
pub fn cleared(opened: usize, rules: Rules) -> String {
    format!("{}%", opened as u64 * 100 / rules.safe_cells() as u64)
}

pub fn headline(state: State) -> String {
    match state {
        State::Won => t!("result-won"),
        State::Lost => t!("result-lost"),
        State::Ready | State::Playing => t!("result-unfinished"),
    }
}

/// 3BV, with the part of it that was solved if that is not all.
fn bbbv(solved: usize, whole: usize) -> String {
    if solved == whole { whole.to_string() } else { format!("{solved}/{whole}") }
}

/// The main figures of a game, as a sentence.
pub fn result(figures: &Figures) -> String {
    let time = time(figures.time_ms);
    let bbbv = bbbv(figures.solved_bbbv, figures.bbbv);
    let efficiency = or_dash(figures.efficiency().map(whole_percent));
    match figures.speed().map(two_places) {
        Some(speed) => {
            t!("result-figures", time, bbbv, speed, efficiency)
        }
        None => t!("result-figures-instant", time, bbbv, efficiency),
    }
}

/// How far a game came, in a sentence that needs no explaining.
pub fn plain_result(game: &Game) -> String {
    let cells = game.rules().safe_cells();
    t!("result-plain", opened = game.opened(), cells, time = seconds(game.time_ms()))
}

/// The main figures of a game, as a column.
pub fn result_pairs(figures: &Figures) -> Vec<Pair> {
    vec![
        (t!("label-time"), time(figures.time_ms)),
        (t!("label-bbbv"), bbbv(figures.solved_bbbv, figures.bbbv)),
        (t!("label-speed"), or_dash(figures.speed().map(two_places))),
        (t!("label-efficiency"), or_dash(figures.efficiency().map(whole_percent))),
    ]
}

/// The figures that the community compares games by, beyond those of [`result`].
pub fn community_figures(figures: &Figures) -> Vec<Pair> {
    let one_place = |figure: f64| format!("{figure:.1}");
    let estimate = figures.estimated_time_ms().filter(|_| figures.state != State::Won);
    // That of a loss would flatter it, since the time is short.
    let rqp = figures.rqp().filter(|_| figures.state == State::Won);
    let all = [
        (t!("label-estimated"), estimate.map(time)),
        (t!("label-stnb"), figures.stnb().map(one_place)),
        (t!("label-rqp"), rqp.map(one_place)),
        (t!("label-correctness"), figures.correctness().map(whole_percent)),
        (t!("label-throughput"), figures.throughput().map(two_places)),
    ];
    all.into_iter().filter_map(|(label, figure)| Some((label, figure?))).collect()
}

/// Pairs run together, for where there is no room for a column.
pub fn in_a_line(pairs: &[Pair]) -> String {
    let parts: Vec<String> =
        pairs.iter().map(|(label, figure)| format!("{} {figure}", label.trim())).collect();
    parts.join(&t!("list-separator"))
}

/// The player's clicks, those wasted, and the least that the board takes.
pub fn clicks(figures: &Figures, least: Option<&LeastClicks>) -> Vec<Pair> {
    let mut pairs = vec![
        (t!("label-clicks"), figures.clicks.total().to_string()),
        (part(t!("label-wasted")), figures.wasted_clicks().to_string()),
    ];
    let is_won = figures.state == State::Won;
    let label = if is_won { t!("label-least") } else { t!("label-to-win") };
    pairs.extend(least.map(|least| (part(label), least_clicks(least))));
    pairs
}

pub fn least_clicks(least: &LeastClicks) -> String {
    format!("{}{}", if least.is_exact() { "" } else { "<=" }, least.count())
}

/// How a time stands against the player's best and median, from before it.
pub fn comparison(figures: &Figures, records: &Records, league: League) -> Option<Vec<Pair>> {
    let time_ms = figures.estimated_time_ms().filter(|_| figures.shows_a_pace())?;
    let against = |other_ms: u64| format!("{:+.1}", (time_ms as f64 - other_ms as f64) / 1000.0);
    Some(vec![
        (t!("label-against-best"), against(records.bests_in(league).time_ms?)),
        (t!("label-against-median"), against(records.recent_median_ms()?)),
    ])
}

/// The figures of an ideal game, whose pace means nothing.
pub fn ideal(clicks: usize, bbbv: usize, zini: Option<usize>) -> Vec<Pair> {
    vec![
        (t!("label-clicks"), clicks.to_string()),
        (t!("label-bbbv"), bbbv.to_string()),
        (t!("label-zini"), or_dash(zini)),
        (t!("label-efficiency"), or_dash(minesweeper::efficiency(bbbv, clicks).map(whole_percent))),
    ]
}

/// How a game went along: its luck, the length of the pointer's path, and its splits.
pub fn travel(summary: &Summary, played: &PlayedGame) -> Vec<Pair> {
    let path =
        played.path_length().map(|length| t!("path-length", length = format!("{length:.0}")));
    let splits: Vec<String> =
        summary.splits.iter().map(|speed| or_dash(speed.map(two_places))).collect();
    let all = [
        (t!("label-survival"), summary.survival().filter(|&chance| chance < 1.0).map(percent)),
        (t!("label-path"), path),
        (t!("label-splits"), (!splits.is_empty()).then(|| splits.join("  "))),
    ];
    all.into_iter().filter_map(|(label, figure)| Some((label, figure?))).collect()
}

fn count_moves(summary: &Summary, grades: &[Grade]) -> String {
    summary.grades().filter(|(_, grade)| grades.contains(grade)).count().to_string()
}

/// The moves of a game by their kind, and its time.
pub fn plain_summary(summary: &Summary) -> Vec<Pair> {
    let mut pairs = Vec::new();
    if summary.moves.is_some() {
        pairs.extend([
            (t!("grade-proved"), count_moves(summary, &[Grade::Proved])),
            (t!("label-had-to-guess"), count_moves(summary, &[Grade::ForcedGuess])),
            (t!("label-mistakes"), count_moves(summary, &[Grade::NeedlessGuess, Grade::Blunder])),
        ]);
    }
    pairs.push((t!("label-time"), in_seconds(summary.figures.time_ms)));
    pairs
}

pub fn summary(summary: &Summary, least: Option<&LeastClicks>) -> Vec<Pair> {
    let figures = &summary.figures;
    let mut pairs = Vec::new();
    if summary.moves.is_some() {
        pairs.extend([
            (t!("grade-proved"), count_moves(summary, &[Grade::Proved])),
            (
                t!("grade-guesses"),
                count_moves(summary, &[Grade::ForcedGuess, Grade::NeedlessGuess]),
            ),
            (part(t!("grade-forced")), count_moves(summary, &[Grade::ForcedGuess])),
            (part(t!("grade-needless")), count_moves(summary, &[Grade::NeedlessGuess])),
            (t!("grade-blunder"), count_moves(summary, &[Grade::Blunder])),
        ]);
    }
    pairs.extend(result_pairs(figures));
    pairs.push((t!("label-zini"), or_dash(summary.zini)));
    pairs.extend(clicks(figures, least));
    pairs
}

/// A label that counts a part of what the one above it does.
pub fn part(label: String) -> String {
    format!("  {label}")
}

pub fn pause(pause: &Pause) -> Pair {
    (t!("label-move", number = pause.step + 1), in_seconds(pause.length_ms))
}
