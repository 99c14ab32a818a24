//! Something from the history that a screen shows, and reads again when it comes back into sight.

use super::context::{Context, Reading};
use crate::store::{Store, StoreError};

pub struct Refreshed<T> {
    value: Option<T>,
    reading: Reading<T>,
    is_stale: bool,
}

impl<T> Default for Refreshed<T> {
    fn default() -> Self {
        Self { value: None, reading: Reading::default(), is_stale: true }
    }
}

impl<T: Default + Send + 'static> Refreshed<T> {
    /// The last value that was read.
    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    /// It also cancels a reading that is under way, which a hidden screen has no use for.
    pub fn expire(&mut self) {
        self.reading = Reading::default();
        self.is_stale = true;
    }

    /// Tells whether a new value has come. A history that cannot be read gives the default: the
    /// launch and the saver have told what is wrong with it.
    pub fn update(
        &mut self,
        cx: &mut Context,
        query: impl FnOnce(&Store) -> Result<T, StoreError> + Send + 'static,
    ) -> bool {
        if std::mem::take(&mut self.is_stale) {
            self.reading = cx.read(query);
        }
        let Some(read) = self.reading.take() else { return false };
        self.value = Some(read.unwrap_or_default());
        true
    }

    pub fn is_pending(&self) -> bool {
        self.reading.is_pending()
    }
}
