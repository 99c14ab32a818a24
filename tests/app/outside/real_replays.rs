//! The dates, players and paths of real replays.

use std::fs;
use std::path::Path;

use minesweeper::State;
use minesweeper::formats::{
    self, Caption, CivilTime, Content, Format, NameEncoding, PlayedAt, PointerPath, Replay,
};

/// Reads a file by its content alone. The names that are in a code page are Chinese.
fn read(path: &Path) -> Replay {
    let bytes = fs::read(path).unwrap();
    let replay =
        formats::read_replay_with(&bytes, Format::detect(&bytes), NameEncoding::for_country("CN"));
    replay.unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// A local time as `2020-02-29 09:05:07.250`, or an instant as its milliseconds.
fn describe(played_at: Option<PlayedAt>) -> String {
    match played_at {
        Some(PlayedAt::Local(CivilTime {
            year,
            month,
            day,
            hour,
            minute,
            second,
            millisecond,
        })) => {
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}.{millisecond:03}")
        }
        Some(PlayedAt::UnixMs(unix_ms)) => unix_ms.to_string(),
        None => String::new(),
    }
}

/// The folder's `expected.csv` has a header, and then a line a game: its file, date, 3BV and time.
#[test]
#[ignore = "needs a folder in MINESWEEPER_ARCHIVE"]
fn an_archive_keeps_its_dates_and_its_player() {
    let folder = super::named_by("MINESWEEPER_ARCHIVE");
    let table = fs::read_to_string(folder.join("expected.csv")).unwrap();
    let rows: Vec<_> = table.lines().skip(1).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let fields: Vec<_> = row.split(',').collect();
        let [file, date, bbbv, time_ms, ..] = fields[..] else { panic!("{row}") };
        let replay = read(&folder.join(file));
        assert_eq!(describe(replay.played_at).split(' ').next(), Some(date), "{file}");
        let player = replay.player.unwrap_or_default();
        assert!(["Player", "Player 1", "Player 2", "Player 3"].contains(&&*player), "{file}");
        assert_eq!(replay.game.state(), State::Won, "{file}");
        assert_eq!(replay.game.layout().unwrap().bbbv().to_string(), bbbv, "{file}");
        assert_eq!(replay.game.time_ms().to_string(), time_ms, "{file}");
    }
}

/// The expected values were taken from the files' bytes. The names in them are overwritten.
#[test]
#[ignore = "needs a folder in MINESWEEPER_REPLAYS"]
fn every_format_keeps_its_date_and_its_player() {
    let folder = super::named_by("MINESWEEPER_REPLAYS");
    for (file, played_at, player) in [
        ("arbiter_beg.avf", "2018-04-17 19:45:57.503", "xxxxxxx"),
        ("arbiter_beg.rawvf", "2018-04-17 19:45:57.503", "xxxxxxx"),
        ("beg_gbk_name.avf", "2025-02-01 17:33:58.980", "测测测"),
        ("custom_8x11.avf", "2025-09-03 17:00:08.660", "测测测"),
        ("exp_v049.avf", "2012-07-17 12:08:03.338", "xxxxxxxxxxxx"),
        ("stray_bracket.avf", "2021-12-31 14:37:47.509", "xxxxxxxxxxxxx"),
        ("freesweeper_lost.rawvf", "2021-05-23 17:55:44.000", "测测测测测测"),
        ("handmade_1x1.rawvf", "", ""),
        ("v1_beg.rmv", "1354964250000", "xxxxxx"),
        ("v1_int.rmv", "1334961836000", "xxxxxxxxxxxx"),
        ("v2_utf8_nonascii.rmv", "1750292821000", "测测测测"),
        ("v3_beg.evf", "1728314935546", "xxxxxxxxxxxxxx"),
        ("v3_exp.evf", "1751148395322", "xxxxxxxxxxxxxxxxxx"),
        ("v4_beg_long_pause.evf", "1739898818358", "测"),
    ] {
        let replay = read(&folder.join(file));
        assert_eq!(describe(replay.played_at), played_at, "{file}");
        assert_eq!(replay.player.unwrap_or_default(), player, "{file}");
    }
}

/// The lengths are ms_toollib's, in pixels at 16 to a cell. It measures before it scales, so it
/// differs a little where a file's cells are larger.
#[test]
#[ignore = "needs a folder in MINESWEEPER_REPLAYS"]
fn a_path_is_as_long_as_the_community_measures_it() {
    let folder = super::named_by("MINESWEEPER_REPLAYS");
    for (file, pixels, tolerance) in [
        ("arbiter_beg.avf", 793.83, 1e-4),
        ("arbiter_beg.rawvf", 793.83, 1e-4),
        ("arbiter_exp.avf", 10_079.19, 1e-4),
        ("exp_v049.avf", 9_724.65, 1e-4),
        ("v1_int.rmv", 1_831.67, 1e-4),
        ("v2_utf8_nonascii.rmv", 110.39, 1e-4),
        ("v2_24px_preflags.rmv", 1_096.75, 0.04),
        ("v3_exp.evf", 6_190.78, 0.04),
        ("v4_custom_lost.evf", 1_400.18, 0.04),
    ] {
        let found = read(&folder.join(file)).path.length_in_cells() * 16.0;
        assert!((found / pixels - 1.0).abs() < tolerance, "{file}: {found}");
    }
}

#[test]
#[ignore = "needs a folder in MINESWEEPER_REPLAYS"]
fn an_export_keeps_the_game_and_its_path() {
    let mut checked = 0;
    for entry in fs::read_dir(super::named_by("MINESWEEPER_REPLAYS")).unwrap() {
        let file = entry.unwrap().path();
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        if !Format::from_extension(&extension).is_some_and(Format::holds_replays) {
            continue;
        }
        let original = read(&file);
        let mut caption = Caption::default();
        caption.path = original.path.clone();
        for format in [Format::Evf, Format::Rawvf] {
            let content = Content::Game(original.game.clone());
            let bytes = formats::write_as(&content, format, &caption).unwrap();
            let copy = formats::read_replay(&bytes, format).unwrap();
            let what = format!("{} as {format}", file.display());
            assert!(copy.is_export_of(&original.game), "{what}");
            assert_eq!(copy.game.state(), original.game.state(), "{what}");
            assert_eq!(copy.game.time_ms(), original.game.time_ms(), "{what}");
            assert_eq!(copy.path, original.path, "{what}");
        }
        checked += 1;
    }
    assert!(checked > 0);
}

/// With `--nocapture` it prints the sizes that the manual gives.
#[test]
#[ignore = "needs a folder in MINESWEEPER_ARCHIVE"]
#[allow(clippy::disallowed_macros, reason = "the sizes are for the reader")]
fn a_stored_path_takes_little_more_than_a_byte_a_point() {
    for level in ["beginner", "intermediate", "expert"] {
        let mut games = 0;
        let mut points = 0;
        let mut stored_bytes = 0;
        for entry in fs::read_dir(super::named_by("MINESWEEPER_ARCHIVE").join(level)).unwrap() {
            let path = read(&entry.unwrap().path()).path;
            let bytes = path.to_bytes();
            games += 1;
            points += path.points().len();
            stored_bytes += bytes.len();
            assert_eq!(PointerPath::from_bytes(&bytes), Ok(path));
        }
        println!("{level}: {} points and {} bytes a game", points / games, stored_bytes / games);
        assert!(2 * stored_bytes < 3 * points, "{level}");
    }
}
