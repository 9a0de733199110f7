//! Threads for hashing and replaying, which must never hold up the runtime.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, Semaphore};
use tokio::time::timeout;

use crate::refusal::{Refusal, Result};

const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// One job for each core, and a queue of limited length.
pub(crate) struct Workers {
    working: Arc<Semaphore>,
    admitted: Semaphore,
    /// Accounts share these by their ids, which are random.
    turns: [Mutex<()>; 256],
}

impl Workers {
    pub(crate) fn new(queue: usize) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let (working, admitted) = (Arc::new(Semaphore::new(cores)), Semaphore::new(cores + queue));
        Self { working, admitted, turns: std::array::from_fn(|_| Mutex::new(())) }
    }

    /// One job at a time for each account, so that none can fill the queue or take every core.
    pub(crate) async fn run_for<T: Send + 'static>(
        &self,
        account: i64,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let turn = self.turns[account as usize % self.turns.len()].lock();
        let _turn = timeout(LONGEST_WAIT, turn).await.map_err(|_| Refusal::busy())?;
        self.run(job).await
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _place = self.admitted.try_acquire().map_err(|_| Refusal::busy())?;
        let core = self.working.clone().acquire_owned().await.map_err(Refusal::fault)?;
        let done = tokio::task::spawn_blocking(move || {
            let _core = core;
            job()
        });
        done.await.map_err(Refusal::fault)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::RwLock;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn stuck_jobs_leave_the_runtime_free_and_a_full_queue_refuses_at_once() {
        static GATE: RwLock<()> = RwLock::new(());
        let workers = Workers::new(2);
        let shut = GATE.write().unwrap();
        let places = workers.admitted.available_permits();
        let mut jobs: Vec<_> =
            (0..places).map(|_| Box::pin(workers.run(|| GATE.read().is_ok()))).collect();
        assert!(jobs.iter_mut().all(|job| job.now_or_never().is_none()));
        assert_eq!(workers.run(|| true).now_or_never(), Some(Err(Refusal::busy())));
        drop(shut);
        for job in jobs {
            assert_eq!(job.await, Ok(true));
        }
    }
}
