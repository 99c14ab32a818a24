//! Long runs: on every core, in order, with a progress bar.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressDrawTarget, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use crate::session::{Origin, Setup};
use crate::system;

/// Batches grow until one takes this long, so that results come steadily and threads rarely wait.
const BATCH_TIME: Duration = Duration::from_millis(400);
/// The cells of all boards in a batch, which bounds the memory that their results hold.
const BATCH_CELLS: usize = 32 << 20;
const MOST_THREADS: usize = 1024;

/// The setup with a seed, so that a random run can be repeated.
pub fn seeded(setup: Setup) -> Setup {
    if setup.origin() == Origin::Random {
        Setup::fresh(setup.kind, Some(system::seed()))
    } else {
        setup
    }
}

/// A bar that shows only once a run has taken more than a moment, and goes when it is dropped.
pub struct ProgressBar {
    bar: indicatif::ProgressBar,
}

impl ProgressBar {
    pub fn new(count: u64) -> Result<Self> {
        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left")?;
        let bar =
            indicatif::ProgressBar::with_draw_target(Some(count), ProgressDrawTarget::hidden());
        Ok(Self { bar: bar.with_style(style).with_finish(ProgressFinish::AndClear) })
    }

    pub fn advance(&self, by: u64) {
        if self.bar.is_hidden() && self.bar.elapsed() > BATCH_TIME {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(by);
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
    let threads = threads.map_or(0, |threads| threads.get().min(MOST_THREADS));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let progress = ProgressBar::new(count)?;
    let largest_batch = (BATCH_CELLS / first.kind.rules.size().area()) as u64;
    let mut batch_size = pool.current_num_threads() as u64;
    let mut done = 0;
    while done < count {
        let started = Instant::now();
        let len = batch_size.min(largest_batch).min(count - done);
        let boards = (0..len as usize).into_par_iter().with_max_len(64);
        let results =
            pool.install(|| boards.map(|index| work(first.later(done + index as u64))).collect());
        progress.bar.suspend(|| take(results))?;
        progress.advance(len);
        done += len;
        if started.elapsed() < BATCH_TIME {
            batch_size = batch_size.saturating_mul(2);
        }
    }
    Ok(())
}
