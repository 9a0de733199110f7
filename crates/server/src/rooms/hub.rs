//! Finds rooms, and keeps in memory those that are in use.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use geo_vermonter_rules::room::Viewer;
use tokio::time::sleep;

use super::handle::RoomHandle;
use super::snapshot::no_such_room;
use crate::refusal::Result;
use crate::store::{RoomWriter, Store};

const SIGN_OF_LIFE_EVERY: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_secs(3_600);
/// How long a room with no socket and no running clock stays in memory.
const KEPT_IDLE: Duration = Duration::from_secs(600);

pub(crate) struct RoomHub {
    store: Store,
    writer: RoomWriter,
    rooms: Mutex<Rooms>,
}

#[derive(Default)]
struct Rooms {
    by_id: HashMap<i64, Arc<RoomHandle>>,
    ids: HashMap<String, i64>,
}

impl RoomHub {
    pub(crate) async fn start(store: Store) -> sqlx::Result<Arc<Self>> {
        let hub =
            Arc::new(Self { writer: RoomWriter::start(&store), store, rooms: Mutex::default() });
        let listener = hub.clone();
        let changed =
            move |id| listener.rooms().by_id.get(&id).into_iter().for_each(|it| it.wake());
        hub.store.hear_of_rooms(changed).await?;
        hub.store.delete_expired_rooms().await?;
        tokio::spawn(hub.clone().show_signs_of_life());
        tokio::spawn(hub.clone().sweep());
        Ok(hub)
    }

    /// The handle of a room that is in the database.
    pub(crate) fn handle(&self, id: i64, number: &str) -> Arc<RoomHandle> {
        let mut rooms = self.rooms();
        rooms.ids.insert(number.to_owned(), id);
        let start =
            || Arc::new(RoomHandle::start(id, number, self.store.clone(), self.writer.clone()));
        rooms.by_id.entry(id).or_insert_with(start).clone()
    }

    /// The room with this number, if it is in memory.
    pub(crate) fn in_memory(&self, number: &str) -> Option<Arc<RoomHandle>> {
        let rooms = self.rooms();
        rooms.by_id.get(rooms.ids.get(number)?).filter(|room| !room.is_deleted()).cloned()
    }

    /// The room with this number, and who in it holds the token.
    pub(crate) async fn admit(
        &self,
        number: &str,
        token_hash: &str,
    ) -> Result<(Arc<RoomHandle>, Viewer)> {
        let room = match self.in_memory(number) {
            Some(room) => room,
            None => {
                let id = self.store.room_of_token(number, token_hash).await?;
                self.handle(id.ok_or_else(no_such_room)?, number)
            }
        };
        let viewer = room.holder_of(token_hash).await?.ok_or_else(no_such_room)?;
        Ok((room, viewer))
    }

    /// Returns once its task here has ended, which closes its sockets.
    pub(crate) async fn delete(&self, room: &RoomHandle) -> Result<()> {
        self.store.delete_room(room.id).await?;
        let _ = room.look().await;
        Ok(())
    }

    /// Whichever instance next opens a room can tell from these how long its clock went unwatched.
    async fn show_signs_of_life(self: Arc<Self>) {
        loop {
            sleep(SIGN_OF_LIFE_EVERY).await;
            let ticking = self.forget_idle_rooms();
            if !ticking.is_empty()
                && let Err(cause) = self.store.mark_rooms_watched(&ticking).await
            {
                tracing::warn!(%cause, "cannot note that rooms are running");
            }
        }
    }

    /// Returns the ids of those whose clocks are running.
    fn forget_idle_rooms(&self) -> Vec<i64> {
        let Rooms { by_id, ids } = &mut *self.rooms();
        by_id.retain(|_, room| {
            let is_in_use = Arc::strong_count(room) > 1 || room.unvisited_for() < KEPT_IDLE;
            !room.is_deleted() && (is_in_use || room.is_ticking())
        });
        ids.retain(|_, id| by_id.contains_key(id));
        by_id.values().filter(|room| room.is_ticking()).map(|room| room.id).collect()
    }

    async fn sweep(self: Arc<Self>) {
        loop {
            sleep(SWEEP_EVERY).await;
            if let Err(cause) = self.store.delete_expired_rooms().await {
                tracing::warn!(%cause, "cannot delete old rooms");
            }
        }
    }

    fn rooms(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
