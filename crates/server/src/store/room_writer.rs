//! Adds to rooms' logs. All the rooms that are waiting share a commit, and so one flush of the disk.

use std::sync::Arc;

use sqlx::{query, query_scalar};
use tokio::sync::{Mutex, mpsc, oneshot};

use super::Store;
use super::database::Transaction;
use super::room_log::{LogLine, insert_line, select_lines};
use crate::refusal::{Refusal, Result};

const MOST_ROOMS_AT_ONCE: usize = 64;
/// So that the round trips to PostgreSQL overlap. SQLite has one writer.
const POSTGRES_WRITERS: usize = 4;

/// A room as it stands while no other instance can add to it.
pub(crate) struct LockedRoom {
    /// Those after the lines that were known.
    pub(crate) new_lines: Vec<LogLine>,
    /// When a server last said that it was running the room's clock.
    pub(crate) watched: i64,
}

#[derive(Default)]
pub(crate) struct Addition {
    pub(crate) lines: Vec<LogLine>,
    pub(crate) new_expiry: Option<i64>,
}

struct Job {
    room: i64,
    known_lines: u64,
    draft: Box<dyn FnOnce(LockedRoom) -> Addition + Send>,
}

type Queued = (Job, oneshot::Sender<Result<()>>);

/// Its queue needs no limit, since each room waits for one write before it asks for another.
#[derive(Clone)]
pub(crate) struct RoomWriter(mpsc::UnboundedSender<Queued>);

impl RoomWriter {
    pub(crate) fn start(store: &Store) -> Self {
        let (jobs, queue) = mpsc::unbounded_channel();
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..if store.address.is_postgres() { POSTGRES_WRITERS } else { 1 } {
            tokio::spawn(store.clone().write_rooms(queue.clone()));
        }
        Self(jobs)
    }

    /// Locks a room, and stores what `draft` makes of it. Returns the rest of what `draft` gave
    /// once that is on the disk, or `None` if the room has been deleted.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        room: i64,
        known_lines: u64,
        draft: impl FnOnce(LockedRoom) -> Result<(Addition, T)> + Send + 'static,
    ) -> Result<Option<T>> {
        let ((keep, kept), (report, committed)) = (oneshot::channel(), oneshot::channel());
        let draft = Box::new(move |locked| {
            let (addition, rest) = match draft(locked) {
                Ok((addition, rest)) => (addition, Ok(rest)),
                Err(refusal) => (Addition::default(), Err(refusal)),
            };
            let _ = keep.send(rest);
            addition
        });
        self.0.send((Job { room, known_lines, draft }, report)).map_err(Refusal::fault)?;
        committed.await.map_err(Refusal::fault)??;
        kept.await.ok().transpose()
    }
}

impl Store {
    async fn write_rooms(self, queue: Arc<Mutex<mpsc::UnboundedReceiver<Queued>>>) {
        loop {
            let mut batch = Vec::new();
            if queue.lock().await.recv_many(&mut batch, MOST_ROOMS_AT_ONCE).await == 0 {
                return;
            }
            let (jobs, reports): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
            // In a task of its own, a panic fails this batch and not every later one.
            let written = tokio::spawn(self.clone().write_together(jobs)).await;
            let outcome = written.map_err(Refusal::fault).and_then(|it| it.map_err(Into::into));
            for report in reports {
                let _ = report.send(outcome.clone());
            }
        }
    }

    async fn write_together(self, mut jobs: Vec<Job>) -> sqlx::Result<()> {
        // Every writer locks rooms in the same order, so no two wait for each other.
        jobs.sort_by_key(|job| job.room);
        let (mut change, mut changed) = (self.begin().await?, Vec::new());
        for job in jobs {
            let room = job.room;
            changed.extend(self.write_room(&mut change, job).await?.then_some(room));
        }
        self.commit(change).await?;
        changed.into_iter().for_each(|room| self.announce_room(room));
        Ok(())
    }

    /// Returns whether anything was added.
    async fn write_room(&self, change: &mut Transaction, job: Job) -> sqlx::Result<bool> {
        let lock = query_scalar(match self.address.is_postgres() {
            true => "SELECT watched FROM rooms WHERE id = $1 FOR NO KEY UPDATE",
            false => "SELECT watched FROM rooms WHERE id = $1",
        });
        let Some(watched) = lock.bind(job.room).fetch_optional(change.sql()).await? else {
            return Ok(false);
        };
        let new_lines = select_lines(change.sql(), job.room, job.known_lines, i64::MAX).await?;
        let next = job.known_lines + new_lines.len() as u64;
        let Addition { lines, new_expiry } = (job.draft)(LockedRoom { new_lines, watched });
        for (number, line) in (next..).zip(&lines) {
            insert_line(change.sql(), job.room, number, line).await?;
        }
        if let Some(expires) = new_expiry {
            let update = query("UPDATE rooms SET expires = $1 WHERE id = $2");
            update.bind(expires).bind(job.room).execute(change.sql()).await?;
        }
        Ok(!lines.is_empty())
    }
}
