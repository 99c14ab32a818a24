//! Threads for slow work. They are started when there is work, and end when there is none.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::thread;

use crate::failures;
use crate::locking::lock;

pub type Work = Box<dyn FnOnce() + Send>;

/// Clones share one queue and one limit.
#[derive(Clone)]
pub struct Workers {
    queue: Arc<Mutex<Queue>>,
    /// The pool whose threads do the work, if these workers are only a share of it.
    pool: Option<Arc<Workers>>,
}

struct Queue {
    waiting: VecDeque<Work>,
    /// How many more pieces of work may be under way.
    spare: usize,
}

impl Workers {
    pub fn at_most(threads: usize) -> Self {
        let queue = Queue { waiting: VecDeque::new(), spare: threads };
        Self { queue: Arc::new(Mutex::new(queue)), pool: None }
    }

    /// One player's share of a pool that serves many. It has one piece of work in the pool at a time,
    /// and its next goes to the back, so that the players take turns however much each asks for.
    #[cfg_attr(not(any(feature = "host", test)), expect(dead_code))]
    pub fn share(&self) -> Self {
        Self { pool: Some(Arc::new(self.clone())), ..Self::at_most(1) }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        lock(&self.queue)
    }

    /// Work that panics, or for which no thread can be started, is dropped.
    pub fn run(&self, work: Work) {
        let mut queue = self.queue();
        if queue.spare == 0 {
            return queue.waiting.push_back(work);
        }
        queue.spare -= 1;
        drop(queue);
        let turn = Turn(self.clone());
        if let Some(pool) = &self.pool {
            return pool.run(Box::new(move || {
                give_way_at_once();
                work();
                drop(turn);
            }));
        }
        let thread = thread::Builder::new().name("worker".into());
        if let Err(error) = thread.spawn(move || turn.serve(work)) {
            failures::log(format!("no worker could be started: {error}"));
        }
    }

    /// Runs some work, and waits for its answer. `None` if it was dropped.
    pub fn wait_for<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let (answer, wait) = mpsc::channel();
        self.run(Box::new(move || drop(answer.send(work()))));
        wait.recv().ok()
    }
}

/// The right to have one piece of work under way. However that ends, the next piece follows.
struct Turn(Workers);

impl Turn {
    /// A thread goes on with what waits, which is cheaper than starting another.
    fn serve(self, first: Work) {
        let mut next = Some(first);
        while let Some(work) = next {
            failures::catch(move || {
                failures::panic_if_asked("worker");
                work();
            });
            next = self.0.queue().waiting.pop_front();
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let mut queue = self.0.queue();
        queue.spare += 1;
        let next = queue.waiting.pop_front();
        drop(queue);
        if let Some(work) = next {
            self.0.run(work);
        }
    }
}

/// Lets the threads that draw screens go before this one, and leaves one core to them. A low priority
/// alone still holds keys up once every core is busy. Only Linux has a priority for each thread.
pub fn give_way() {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{getpid, setpriority_process};
        use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
        setpriority_process(None, 19).ok();
        // This thread may have given way before, so the cores are those of the main one.
        if let Ok(mut cores) = sched_getaffinity(Some(getpid()))
            && cores.count() > 1
            && let Some(first) = (0..CpuSet::MAX_CPU).find(|&core| cores.is_set(core))
        {
            cores.unset(first);
            sched_setaffinity(None, &cores).ok();
        }
    }
}

/// Also lets any other thread take this one's core the moment that it wakes. It is only for work
/// that computes, since a thread that held a lock so would keep others waiting.
fn give_way_at_once() {
    give_way();
    #[cfg(target_os = "linux")]
    {
        use thread_priority::{NormalThreadSchedulePolicy, ThreadPriority, ThreadSchedulePolicy};
        let policy = ThreadSchedulePolicy::Normal(NormalThreadSchedulePolicy::Idle);
        let thread = thread_priority::thread_native_id();
        thread_priority::set_thread_priority_and_policy(thread, ThreadPriority::Min, policy).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_of_a_pool_take_turns_and_outlive_a_panic() {
        let pool = Workers::at_most(1);
        let (open, gate) = mpsc::channel();
        pool.run(Box::new(move || gate.recv().unwrap()));
        let (sender, done) = mpsc::channel();
        for (name, pieces) in [('a', 4), ('b', 2)] {
            let share = pool.share();
            share.run(Box::new(|| panic!("asked to")));
            for sender in vec![sender.clone(); pieces] {
                share.run(Box::new(move || sender.send(name).unwrap()));
            }
        }
        drop(sender);
        open.send(()).unwrap();
        assert_eq!(String::from_iter(done), "ababaa");
    }
}
