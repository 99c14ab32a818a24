//! What the figures mean.

use super::describe::Pair;
use super::t;

/// The figures whose names say nothing to one who has not played for speed, each with its meaning.
pub fn jargon() -> Vec<Pair> {
    vec![
        (t!("label-bbbv"), t!("meaning-bbbv")),
        (t!("label-speed"), t!("meaning-speed")),
        (t!("label-efficiency"), t!("meaning-efficiency")),
        (t!("label-zini"), t!("meaning-zini")),
        (t!("label-estimated"), t!("meaning-estimated")),
        (t!("label-stnb"), t!("meaning-stnb")),
        (t!("label-rqp"), t!("meaning-rqp")),
        (t!("label-correctness"), t!("meaning-correctness")),
        (t!("label-throughput"), t!("meaning-throughput")),
        (t!("label-path"), t!("meaning-path")),
    ]
}

/// The jargon, and then the figures with plain names.
pub fn all() -> Vec<Pair> {
    let plain = vec![
        (t!("label-chord"), t!("meaning-chord")),
        (t!("label-wasted"), t!("meaning-wasted")),
        (t!("label-least"), t!("meaning-least")),
        (t!("label-to-win"), t!("meaning-to-win")),
        (t!("grade-forced"), t!("meaning-forced")),
        (t!("grade-needless"), t!("meaning-needless")),
        (t!("grade-blunder"), t!("meaning-blunder")),
        (t!("label-median"), t!("meaning-median")),
        (t!("label-streak"), t!("meaning-streak")),
        (t!("label-best-quick"), t!("meaning-best-quick")),
        (t!("label-trend"), t!("meaning-trend")),
        (t!("label-career"), t!("meaning-career")),
        (t!("bar-focus"), t!("meaning-focus")),
        (t!("label-false-starts"), t!("meaning-false-starts")),
        (t!("printed-rating"), t!("meaning-rating")),
    ];
    [jargon(), plain].concat()
}
