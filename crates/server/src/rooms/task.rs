//! The task that runs one room here: it follows the log, adds to it, and says what has changed.

use std::sync::Arc;
use std::time::Duration;

use geo_vermonter_rules::room::Moment;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{Instant, timeout};

use super::replica::{Outcomes, Replica, Write};
use super::snapshot::{Snapshot, no_such_room};
use crate::clock;
use crate::refusal::Result;
use crate::store::{LOG_PAGE, RoomWriter, Store};

/// The log is read this often even with no notice, since one can be lost.
const LONGEST_QUIET: Duration = Duration::from_secs(5);
const AFTER_FAULT: Duration = Duration::from_secs(1);
/// Joins and plays go out together, and less often the more sockets there are to send them to.
const GATHER: Duration = Duration::from_millis(250);
const GATHER_FOR_EACH_SOCKET: Duration = Duration::from_millis(25);
const LONGEST_GATHER: Duration = Duration::from_secs(1);
/// The most requests that share one commit.
const LARGEST_BATCH: usize = 256;

pub(super) struct Request {
    /// `None` only looks.
    pub(super) write: Option<Write>,
    pub(super) reply: oneshot::Sender<Result<Arc<Snapshot>>>,
}

pub(super) struct RoomTask {
    id: i64,
    number: Arc<str>,
    store: Store,
    writer: RoomWriter,
    /// Holds only what is committed.
    replica: Option<Replica>,
    /// Never falls, whatever the system's clock does.
    now: i64,
    published: watch::Sender<Option<Arc<Snapshot>>>,
    published_at: Instant,
}

impl RoomTask {
    pub(super) fn new(
        id: i64,
        number: Arc<str>,
        store: Store,
        writer: RoomWriter,
        published: watch::Sender<Option<Arc<Snapshot>>>,
    ) -> Self {
        Self {
            id,
            number,
            store,
            writer,
            replica: None,
            now: 0,
            published,
            published_at: Instant::now(),
        }
    }

    /// Ends when the room is deleted, or nobody holds its handle.
    pub(super) async fn run(mut self, mut requests: mpsc::Receiver<Request>) {
        let (mut batch, mut wait) = (Vec::new(), Duration::ZERO);
        while timeout(wait, requests.recv_many(&mut batch, LARGEST_BATCH)).await != Ok(0) {
            let (writes, replies): (Vec<_>, Vec<_>) =
                batch.drain(..).map(|request| (request.write, request.reply)).unzip();
            match self.turn(writes).await {
                Ok((snapshot, outcomes)) => {
                    wait = self.publish(&snapshot);
                    for (reply, outcome) in replies.into_iter().zip(outcomes) {
                        let _ = reply.send(outcome.map(|()| snapshot.clone()).map_err(Into::into));
                    }
                }
                Err(refusal) if refusal == no_such_room() => return,
                Err(refusal) => {
                    wait = AFTER_FAULT;
                    for reply in replies {
                        let _ = reply.send(Err(refusal.clone()));
                    }
                }
            }
        }
    }

    async fn turn(&mut self, writes: Vec<Option<Write>>) -> Result<(Arc<Snapshot>, Outcomes)> {
        let is_first = self.published.borrow().is_none();
        let must_write = is_first || writes.iter().any(Option::is_some);
        // A long log is read before the room is locked, since other rooms wait for that.
        if is_first || !must_write {
            self.catch_up().await?;
        }
        let mut outcomes = vec![Ok(()); writes.len()];
        if must_write {
            let (mut draft, earliest) = (self.replica.clone().ok_or_else(no_such_room)?, self.now);
            let written = self.writer.write(self.id, draft.room.events() + 1, move |locked| {
                let at = earliest.max(clock::now());
                let (addition, outcomes) = draft.extend(locked, writes, at, is_first)?;
                Ok((addition, (draft, outcomes)))
            });
            let (committed, decided) = written.await?.ok_or_else(no_such_room)?;
            (self.replica, outcomes) = (Some(committed), decided);
        }
        let Replica { room, holders } = self.replica.as_ref().ok_or_else(no_such_room)?;
        let (number, moment) = (self.number.clone(), Moment::of(room, self.now.max(clock::now())));
        self.now = moment.now();
        Ok((Arc::new(Snapshot::new(number, moment, holders.clone())), outcomes))
    }

    /// Reads what is new. Each page begins with a line that is known, so an empty one means that
    /// the room has been deleted.
    async fn catch_up(&mut self) -> Result<()> {
        loop {
            let from = self.replica.as_ref().map_or(0, |replica| replica.room.events());
            let page = self.store.room_lines(self.id, from).await?;
            let (known, new) = page.split_first().ok_or_else(no_such_room)?;
            let replica = match &mut self.replica {
                Some(replica) => replica,
                none => none.insert(Replica::open(known)?),
            };
            new.iter().try_for_each(|line| replica.read(line))?;
            if page.len() < LOG_PAGE {
                return Ok(());
            }
        }
    }

    /// Tells the sockets of a new phase at once, and of anything else in good time. Returns how
    /// long the task may sleep.
    fn publish(&mut self, snapshot: &Arc<Snapshot>) -> Duration {
        let room = snapshot.room();
        let gather = LONGEST_GATHER
            .min(GATHER + GATHER_FOR_EACH_SOCKET * self.published.receiver_count() as u32);
        let news_in = match self.published.borrow().as_deref().map(Snapshot::room) {
            Some(last) if last.course() != room.course() => Duration::ZERO,
            Some(last) if last.events() == room.events() => LONGEST_QUIET,
            Some(_) => gather.saturating_sub(self.published_at.elapsed()),
            None => Duration::ZERO,
        };
        if news_in.is_zero() {
            self.published.send_replace(Some(snapshot.clone()));
            self.published_at = Instant::now();
        }
        let wait = if news_in.is_zero() { LONGEST_QUIET } else { news_in };
        let until_due = |due: i64| Duration::from_millis((due - clock::now()).max(1) as u64);
        room.next_change().map_or(wait, |due| wait.min(until_due(due)))
    }
}
