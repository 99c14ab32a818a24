//! Finding the drills that wait: reading their sources, and then grading those games.

use jiff::Timestamp;

use crate::trainer::{Drill, DrillSources};
use crate::ui::framework::{Context, Reading, Task};

/// The search begins at the first update. Dropping it cancels the work.
#[derive(Default)]
pub struct WaitingDrills {
    has_begun: bool,
    reading: Reading<DrillSources>,
    grading: Task<Vec<Drill>>,
    pub found: Option<Vec<Drill>>,
}

impl WaitingDrills {
    /// A history that cannot be read has none: the launch has told what is wrong with it.
    pub fn update(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.reading = cx.read(|store| store.drill_sources());
        }
        if let Some(read) = self.reading.take() {
            self.grading =
                cx.compute(|cancel| read.unwrap_or_default().waiting(Timestamp::now(), cancel));
        }
        if let Some(drills) = self.grading.take() {
            self.found = Some(drills);
        }
    }
}
