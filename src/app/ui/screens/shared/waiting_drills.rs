//! Finding the drills that wait: reading their sources, and then grading those games.

use crate::trainer::{Drill, DrillSources};
use crate::ui::framework::{Context, Reading, Task};

/// Dropping it cancels the work.
#[derive(Default)]
pub struct WaitingDrills {
    sources: Reading<DrillSources>,
    drills: Task<Vec<Drill>>,
}

impl WaitingDrills {
    pub fn find(cx: &mut Context) -> Self {
        Self { sources: cx.ask_history(|history| history.drill_sources()), drills: Task::default() }
    }

    /// A history that cannot be read has none: the launch has told what is wrong with it.
    pub fn update(&mut self, cx: &mut Context) {
        if let Some(sources) = self.sources.take() {
            let now = cx.now.timestamp;
            self.drills =
                cx.compute(move |cancel| sources.unwrap_or_default().waiting(now, cancel));
        }
        self.drills.poll();
    }

    pub fn found(&self) -> Option<&Vec<Drill>> {
        self.drills.get()
    }
}
