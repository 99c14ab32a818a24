use super::*;

#[test]
fn the_communitys_figures_follow_their_formulas() {
    let mut figures = Figures::of(&super::budget_tests::Player::EVEN.play(0));
    (figures.bbbv, figures.solved_bbbv, figures.time_ms) = (200, 50, 25_000);
    (figures.clicks.left, figures.clicks.effective) = (80, 40);
    assert_eq!(figures.estimated_time_ms(), Some(100_000));
    assert_eq!(
        [figures.rqp(), figures.correctness(), figures.throughput()],
        [13.0, 0.5, 1.25].map(Some)
    );
    assert!((figures.stnb().unwrap() - 45.701).abs() < 0.001, "{:?}", figures.stnb());
    figures.time_ms = 0;
    assert_eq!([figures.rqp(), figures.stnb()], [None, None]);
}
