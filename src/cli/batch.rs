//! Long runs: on every core, in order, with a progress bar.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;

use crate::play::Setup;
use crate::store::Origin;

/// Batches grow until one takes this long, so that results come steadily and threads rarely wait.
const BATCH_TIME: Duration = Duration::from_millis(400);
/// The cells of all boards in a batch, which bounds the memory that their results hold.
const BATCH_CELLS: usize = 32 << 20;

/// The setup with a seed, so that a random run can be repeated.
pub fn seeded(setup: Setup) -> Setup {
    if setup.origin == Origin::Random {
        Setup::fresh(setup.board, Some(rand::random()))
    } else {
        setup
    }
}

/// Does `work` on each of `count` successive boards, and gives the results to `take` in order.
pub fn run<T: Send>(
    first: &Setup,
    count: u64,
    threads: Option<NonZeroUsize>,
    work: impl Fn(Setup) -> Result<T> + Sync,
    mut take: impl FnMut(Vec<Result<T>>) -> Result<()>,
) -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.map_or(0, |threads| threads.get().min(1024)))
        .build()?;
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left")?;
    let bar =
        ProgressBar::with_draw_target(Some(count), ProgressDrawTarget::hidden()).with_style(style);
    let largest = (BATCH_CELLS / first.board.rules.size().area()) as u64;
    let (mut done, mut size) = (0, pool.current_num_threads() as u64);
    while done < count {
        let (began, len) = (Instant::now(), size.min(largest).min(count - done));
        let results = pool.install(|| {
            (0..len as usize)
                .into_par_iter()
                .with_max_len(64)
                .map(|k| work(first.later(done + k as u64)))
                .collect()
        });
        bar.suspend(|| take(results)).inspect_err(|_| bar.finish_and_clear())?;
        done += len;
        if began.elapsed() < BATCH_TIME {
            size = size.saturating_mul(2);
        }
        // A run that is over in a moment shows no bar.
        if bar.is_hidden() && bar.elapsed() > BATCH_TIME {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.set_position(done);
    }
    bar.finish_and_clear();
    Ok(())
}
