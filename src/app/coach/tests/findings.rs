//! The budget and the findings, on made-up players whose true costs are known.

use jiff::SignedDuration;
use minesweeper::solver::Technique;
use minesweeper::{Cell, Game, Level, Move};
use strum::IntoEnumIterator;

use super::player::{Career, Player, analysed, at_place};
use crate::coach::*;
use crate::session::{Origin, Outcome};

const GAMES: u64 = 30;

#[track_caller]
fn assert_within_a_third(found: f64, truth: f64) {
    assert!((found - truth).abs() <= truth / 3.0, "{found} against {truth}");
}

#[track_caller]
fn only_finding(career: &Career, weakness: Weakness) -> Finding {
    assert_eq!(career.weaknesses(), [weakness]);
    career.findings().remove(0)
}

fn with_loose_wins_only(mut career: Career) -> Career {
    career.games.retain(|game| game.past.is_won());
    for game in &mut career.games {
        game.past.entry.origin = Origin::Imported { is_from_bundle: false, daily: None };
    }
    career
}

#[test]
fn a_player_with_no_fault_is_told_of_none() {
    for player in [
        Player::EVEN,
        Player::SOUND,
        Player { flags: true, ..Player::SOUND },
        Player { noise: 0.0, travel_ms: 150.0, ..Player::SOUND },
        Player { plays_classic_boards: true, ..Player::SOUND },
    ] {
        assert_eq!(player.career(GAMES).weaknesses(), []);
    }
}

#[test]
fn detours_cost_what_the_nearest_route_would_save() {
    for sound in [Player::SOUND, Player { flags: true, ..Player::SOUND }] {
        let career = Player { strays: 1.0 / 12.0, ..sound }.career(GAMES);
        let lost_ms = career.truth[Part::Travel] - sound.career(GAMES).truth[Part::Travel];
        assert_within_a_third(
            only_finding(&career, Weakness::Detours).gain.time_ms().unwrap(),
            lost_ms,
        );
    }
}

#[test]
fn a_route_costs_nothing_where_travel_takes_no_time() {
    assert_eq!(
        Player { strays: 0.2, travel_ms: 0.0, ..Player::SOUND }.career(GAMES).weaknesses(),
        []
    );
}

#[test]
fn wasted_clicks_cost_the_delay_that_they_cause() {
    let player = |delay_ms| Player { wastes: (0.2, delay_ms), flags: true, ..Player::SOUND };
    assert_eq!(player(0.0).career(GAMES).weaknesses(), []);
    let career = player(200.0).career(GAMES);
    let finding = only_finding(&career, Weakness::WastedClicks);
    assert_within_a_third(finding.gain.time_ms().unwrap(), career.truth[Part::Wasted]);
    for Example { game, moment } in &finding.examples[..3] {
        assert!(!player(200.0).play(game.number as u64).steps()[moment.step].changed);
    }
}

#[test]
fn a_click_that_goes_with_every_move_is_part_of_the_pace() {
    assert_eq!(Player { wastes: (1.0, 0.0), ..Player::SOUND }.career(12).weaknesses(), []);
}

#[test]
fn each_of_several_faults_is_charged_its_own_seconds() {
    let technique = Technique::Reduction;
    let sound = Player { flags: true, prefers_simple_moves: true, ..Player::SOUND };
    let player =
        Player { slow_at: Some((technique, 600.0)), wastes: (0.15, 250.0), stops: 0.01, ..sound };
    let career = player.career(GAMES);
    let budget = career.evidence().budget().unwrap();
    for part in Part::iter().filter(|&part| part != Part::Other) {
        assert_within_a_third(budget[part], career.truth[part]);
    }
    assert!((budget.total_ms() - career.truth.total_ms()).abs() < 1.0);

    let mut findings = career.findings();
    findings.retain(|finding| finding.weakness != Weakness::Detours);
    findings.sort_by_key(|finding| finding.weakness);
    let planted = [
        (Weakness::SlowTechnique(technique), Part::Patterns),
        (Weakness::WastedClicks, Part::Wasted),
        (Weakness::Pauses, Part::Pauses),
    ];
    assert_eq!(findings.len(), planted.len());
    for (finding, (weakness, part)) in findings.iter().zip(planted) {
        assert_eq!(finding.weakness, weakness);
        assert_within_a_third(finding.gain.time_ms().unwrap(), career.truth[part]);
    }
}

#[test]
fn all_findings_together_claim_what_all_faults_together_cost() {
    let slow_at = Some((Technique::OneTwo, 500.0));
    let player =
        Player { strays: 0.1, slow_at, wastes: (0.2, 200.0), stops: 0.01, ..Player::SOUND };
    let career = player.career(GAMES);
    let lost_ms = career.truth.total_ms() - Player::SOUND.career(GAMES).truth.total_ms();
    let claimed_ms: f64 = career.findings().iter().filter_map(|found| found.gain.time_ms()).sum();
    assert_eq!(career.findings().len(), 4);
    assert!((0.85..1.1).contains(&(claimed_ms / lost_ms)), "{claimed_ms} of {lost_ms}");
}

#[test]
fn lost_games_are_stated_as_the_win_rate_that_they_cost() {
    let sound = Player { plays_classic_boards: true, ..Player::SOUND };
    let sound_rate = sound.career(100).win_rate();
    for (player, weakness) in [
        (Player { blunders: 0.004, ..sound }, Weakness::Blunders),
        (Player { guesses: 0.012, ..sound }, Weakness::NeedlessGuesses),
    ] {
        let career = player.career(100);
        let gain = only_finding(&career, weakness).gain;
        assert!(matches!(gain, Gain::LostGames { .. }) && gain.time_ms().is_none());
        assert_within_a_third(gain.win_rate().unwrap(), sound_rate - career.win_rate());
    }
}

#[test]
fn wins_alone_tell_what_guesses_lose_but_nothing_of_blunders() {
    let career = Player { guesses: 0.005, ..Player::SOUND }.career(90);
    let share_lost = 1.0 - career.win_rate();
    let gain = only_finding(&with_loose_wins_only(career), Weakness::NeedlessGuesses).gain;
    assert_within_a_third(gain.win_rate().unwrap(), share_lost);

    let mut career = Player { blunders: 0.004, ..Player::SOUND }.career(GAMES);
    for game in &mut career.games {
        game.past.entry.origin = Origin::Imported { is_from_bundle: false, daily: None };
    }
    assert_eq!(career.weaknesses(), []);
}

/// An Expert game that is lost on its second click, after so long.
fn thrown_away(seed: u64, time_ms: u64) -> Game {
    let rules = Level::Expert.rules().with_first_click(minesweeper::FirstClick::Safe);
    let layout = rules.deal(seed, Cell::new(0, 0)).unwrap();
    let mine = rules.size().cells().filter(|&cell| layout.is_mine(cell)).last().unwrap();
    let mut game = Game::on(layout);
    game.apply(Move::Open(Cell::new(0, 0)), 0).unwrap();
    game.apply(Move::Open(mine), time_ms).unwrap();
    game
}

#[test]
fn a_false_start_is_short_early_and_on_a_large_board() {
    let is_one = |game: &Game| {
        assert_eq!(is_false_start(game), analysed(game, 0).past.is_false_start());
        is_false_start(game)
    };
    assert_eq!([5000, 5001].map(|time_ms| is_one(&thrown_away(1, time_ms))), [true, false]);
    let won = Player::EVEN.play(1);
    let mut quick = won.rewound(0);
    for step in won.steps() {
        quick.apply(step.action, 0).unwrap();
        let is_early = quick.solved_bbbv() * 10 < won.solved_bbbv();
        assert_eq!(is_false_start(&quick), is_early);
    }
    assert!(is_one(&quick.rewound(2)), "one that is given up counts too");
    let mut small = Game::on(Level::Beginner.rules().deal(1, Cell::new(0, 0)).unwrap());
    small.apply(Move::Open(Cell::new(0, 0)), 0).unwrap();
    assert!(!is_one(&small.rewound(0)));
}

#[test]
fn false_starts_change_no_finding() {
    let mut career = Player { blunders: 0.004, ..Player::SOUND }.career(GAMES);
    let gain = only_finding(&career, Weakness::Blunders).gain;
    career.games.extend((GAMES..200).map(|place| analysed(&thrown_away(place, 900), place)));
    assert_eq!(only_finding(&career, Weakness::Blunders).gain, gain);

    let records = Records::of(career.games.iter().map(|game| &game.past));
    let lost = career.games.iter().filter(|game| game.past.entry.outcome == Outcome::Lost).count();
    assert_eq!([records.false_starts, records.lost], [170, lost]);
}

#[test]
fn a_fault_that_has_been_mended_is_no_finding() {
    let faulty = Player { wastes: (0.3, 300.0), ..Player::SOUND };
    let sound = Player::SOUND.career(50).games;
    let then = |later: usize, days: i64| {
        let mut career = faulty.career(20);
        for (place, game) in (20..).zip(&sound[..later]) {
            let mut game = at_place(game.clone(), place);
            game.past.entry.started += SignedDuration::from_hours(24 * days);
            career.games.push(game);
        }
        career.weaknesses()
    };
    assert_eq!(then(12, 0), [Weakness::WastedClicks]);
    assert_eq!(then(12, 365), []);
    assert_eq!(then(50, 0), []);
}

#[test]
fn nothing_is_claimed_from_too_few_games() {
    assert_eq!(Player { wastes: (0.5, 300.0), ..Player::SOUND }.career(9).weaknesses(), []);
}
