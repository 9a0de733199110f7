//! Work that goes on between frames, and whose result a later frame collects.

use std::sync::{Arc, Mutex};

use geo_vermonter_platform::tasks;
use geo_vermonter_platform::tasks::Task;

use super::redraw::Waker;

pub(crate) struct BackgroundTask<T>(Option<Arc<Mutex<Option<T>>>>);

impl<T> Default for BackgroundTask<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> BackgroundTask<T> {
    /// The result of any earlier one is dropped.
    pub(crate) fn begin(&mut self, waker: &Waker, work: impl Task<T>) {
        let (slot, waker) = (self.0.insert(Arc::default()).clone(), waker.clone());
        tasks::spawn(async move {
            let result = work.await;
            if let Ok(mut slot) = slot.lock() {
                *slot = Some(result);
            }
            waker.wake();
        });
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.0.is_some()
    }

    pub(crate) fn collect(&mut self) -> Option<T> {
        let result = self.0.as_ref()?.lock().ok()?.take()?;
        self.0 = None;
        Some(result)
    }
}
