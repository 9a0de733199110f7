//! How routes and sockets reach a room's task.

use std::collections::HashSet;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use geo_vermonter_rules::room::{Change, Refused, Room, Viewer};
use tokio::sync::{mpsc, oneshot, watch};

use super::replica::Write;
use super::snapshot::{Snapshot, no_such_room};
use super::task::{Request, RoomTask};
use crate::refusal::{Refusal, Result};
use crate::store::{RoomWriter, Store};

const QUEUE: usize = 1_024;
const MAX_ADDRESSES: usize = 2_000;

pub(crate) struct RoomHandle {
    pub(crate) id: i64,
    requests: mpsc::Sender<Request>,
    pub(super) published: watch::Receiver<Option<Arc<Snapshot>>>,
    visits: Mutex<Visits>,
    /// Shared by all who are fetching it, so that a class does not hold a copy each.
    map: tokio::sync::Mutex<Weak<[u8]>>,
}

struct Visits {
    last: Instant,
    addresses: HashSet<IpAddr>,
}

impl RoomHandle {
    pub(super) fn start(id: i64, number: &str, store: Store, writer: RoomWriter) -> Self {
        let ((requests, queue), (publisher, published)) =
            (mpsc::channel(QUEUE), watch::channel(None));
        tokio::spawn(RoomTask::new(id, number.into(), store, writer, publisher).run(queue));
        let visits = Mutex::new(Visits { last: Instant::now(), addresses: HashSet::new() });
        Self { id, requests, published, visits, map: (Weak::<[u8; 0]>::new() as Weak<[u8]>).into() }
    }

    /// The room now, with all that any instance has committed.
    pub(crate) async fn look(&self) -> Result<Arc<Snapshot>> {
        self.ask(None).await
    }

    /// The room as its sockets last heard of it, which costs nothing.
    pub(crate) fn glance(&self) -> Option<Arc<Snapshot>> {
        self.published.borrow().clone()
    }

    /// Returns once the change is on the disk.
    pub(crate) async fn change(
        &self,
        decide: impl FnOnce(&Room) -> Result<Option<Change>, Refused> + Send + 'static,
    ) -> Result<Arc<Snapshot>> {
        self.ask(Some(Write { decide: Box::new(decide), token_hash: String::new() })).await
    }

    pub(crate) async fn join(&self, name: String, key: String, token_hash: String) -> Result<()> {
        let decide = |_: &Room| Ok(Some(Change::Joined { name, key }));
        self.ask(Some(Write { decide: Box::new(decide), token_hash })).await.map(drop)
    }

    pub(crate) async fn map(&self, store: &Store) -> Result<Bytes> {
        let mut shared = self.map.lock().await;
        let map = match shared.upgrade() {
            Some(map) => map,
            None => {
                let none = || Refusal::missing("This room has no map of its own.");
                store.room_map(self.id).await?.ok_or_else(none)?.into_bytes().into()
            }
        };
        *shared = Arc::downgrade(&map);
        Ok(Bytes::from_owner(map))
    }

    /// Notes that someone at this address knows the room's number.
    pub(crate) fn note_visit(&self, address: IpAddr) {
        let mut visits = self.visits();
        visits.last = Instant::now();
        if visits.addresses.len() < MAX_ADDRESSES {
            visits.addresses.insert(address);
        }
    }

    pub(crate) fn is_known_to(&self, address: IpAddr) -> bool {
        self.visits().addresses.contains(&address)
    }

    pub(super) async fn holder_of(&self, token_hash: &str) -> Result<Option<Viewer>> {
        let holder = |snapshot: Arc<Snapshot>| snapshot.holders.get(token_hash).copied();
        match self.glance().and_then(holder) {
            None => Ok(holder(self.look().await?)),
            found => Ok(found),
        }
    }

    /// Has the task read the log. With a full queue it is about to anyway.
    pub(super) fn wake(&self) {
        let _ = self.requests.try_send(Request { write: None, reply: oneshot::channel().0 });
    }

    pub(super) fn is_deleted(&self) -> bool {
        self.requests.is_closed()
    }

    pub(super) fn is_ticking(&self) -> bool {
        self.glance().is_some_and(|snapshot| snapshot.room().is_ticking())
    }

    pub(super) fn unvisited_for(&self) -> Duration {
        self.visits().last.elapsed()
    }

    async fn ask(&self, write: Option<Write>) -> Result<Arc<Snapshot>> {
        let (reply, answer) = oneshot::channel();
        self.requests.send(Request { write, reply }).await.map_err(|_| no_such_room())?;
        answer.await.map_err(|_| no_such_room())?
    }

    fn visits(&self) -> MutexGuard<'_, Visits> {
        self.visits.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
