use proptest::prelude::*;

use super::*;
use crate::Cell;
use crate::game::tests::seeded;

/// A path from each point's time, `x` and `y`.
pub(in crate::formats) fn path(points: &[(u64, u16, u16)]) -> PointerPath {
    points.iter().map(|&(time_ms, x, y)| PathPoint { time_ms, x, y }).collect()
}

#[test]
fn a_path_holds_only_moves_and_time_never_runs_backwards() {
    let built = path(&[(0, 8, 8), (10, 8, 8), (20, 9, 8), (19, 9, 9)]);
    let times: Vec<u64> = built.points().iter().map(|point| point.time_ms).collect();
    assert_eq!(times, [0, 20, 20]);
}

#[test]
fn the_length_is_the_sum_of_straight_lines() {
    assert_eq!(path(&[]).length_in_cells(), 0.0);
    assert_eq!(path(&[(0, 8, 8), (5, 56, 72), (9, 56, 64)]).length_in_cells(), 5.5);
}

#[test]
fn a_span_of_time_includes_both_its_ends() {
    let path = path(&[(0, 0, 0), (10, 1, 0), (10, 2, 0), (20, 3, 0), (30, 4, 0)]);
    for (from, to, expected) in
        [(10, 20, &[1, 2, 3][..]), (11, 19, &[]), (30, 99, &[4]), (20, 0, &[])]
    {
        let found: Vec<u16> = path.points_during(from..=to).iter().map(|point| point.x).collect();
        assert_eq!(found, expected, "{from} to {to}");
    }
}

#[test]
fn a_point_at_the_centre_of_any_cell_lies_in_it() {
    for cell in [Cell::new(0, 0), Cell::new(2, 7), Cell::new(4095, 4095)] {
        assert_eq!(PathPoint::at_centre_of(cell, 0).cell(), cell);
    }
}

#[test]
fn the_bytes_of_version_1_never_change() {
    let stored = path(&[(0, 100, 8), (10, 101, 6), (60, 98, 6)]);
    let bytes = [1, 10, 3, 31, 0xc8, 0x01, 16, 32 + 15, 0xbf, 0x01, 5, 0];
    assert_eq!(stored.to_bytes(), bytes);
    assert_eq!(PointerPath::from_bytes(&bytes), Ok(stored));
    assert_eq!(PointerPath::default().to_bytes(), [1, 1, 0]);
}

#[test]
fn damaged_bytes_are_an_error() {
    let huge = [0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f];
    for (what, bytes) in [
        ("a later version", vec![2, 1, 0]),
        ("no tick", vec![1, 0, 0]),
        ("more after the end", vec![1, 1, 0, 0]),
        ("an unused motion", vec![1, 1, 1, 25]),
        ("a step off the left edge", vec![1, 1, 1, 2]),
        ("an endless number", vec![0xff; 20]),
        ("a huge count", [&[1, 1][..], &huge].concat()),
        ("a huge time", [&[1][..], &huge, &[1, 3 * 32 + 12]].concat()),
        ("a huge step", [&[1, 1, 1, 31][..], &huge, &[0]].concat()),
    ] {
        assert_eq!(PointerPath::from_bytes(&bytes), Err(DamagedPath), "{what}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn bytes_read_back_whole_or_not_at_all(
        points in prop::collection::vec(
            prop_oneof![(0..500u64, 0..6u16, 0..6u16), (0..1u64 << 33, any::<u16>(), any::<u16>())],
            0..20,
        ),
    ) {
        let path = path(&points);
        let bytes = path.to_bytes();
        prop_assert_eq!(PointerPath::from_bytes(&bytes), Ok(path));
        for len in 0..bytes.len() {
            prop_assert_eq!(PointerPath::from_bytes(&bytes[..len]), Err(DamagedPath));
        }
    }
}
