//! Sends one person their view of a room whenever it changes.

use std::sync::Arc;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use geo_vermonter_rules::room::Viewer;
use tokio::sync::watch;
use tokio::time::{Instant, interval_at};

use super::handle::RoomHandle;
use super::snapshot::Snapshot;
use crate::live::{MAX_INCOMING, PING_EVERY, UNANSWERED_PINGS};
use crate::refusal::Result;

/// Only the latest snapshot is ever waiting, so a slow phone skips views and holds nobody up.
pub(crate) struct RoomListener {
    /// Keeps the room in memory.
    _room: Arc<RoomHandle>,
    viewer: Viewer,
    unsent: Option<Arc<Snapshot>>,
    published: watch::Receiver<Option<Arc<Snapshot>>>,
    hang_up: watch::Receiver<()>,
}

impl RoomListener {
    /// Fails if the viewer is no longer in the room.
    pub(crate) async fn new(
        room: Arc<RoomHandle>,
        viewer: Viewer,
        hang_up: watch::Receiver<()>,
    ) -> Result<Self> {
        let mut published = room.published.clone();
        published.mark_unchanged();
        let first = room.look().await?;
        first.view(viewer)?;
        Ok(Self { _room: room, viewer, unsent: Some(first), published, hang_up })
    }

    pub(crate) async fn serve(mut self, mut socket: WebSocket) -> Result<(), axum::Error> {
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        let (mut unanswered, mut incoming, mut sent) = (0, 0, None);
        while unanswered <= UNANSWERED_PINGS && incoming <= MAX_INCOMING {
            if let Some(snapshot) = self.unsent.take().filter(|it| Some(it.age()) > sent) {
                let Ok(text) = snapshot.view_as_json(self.viewer) else { break };
                sent = Some(snapshot.age());
                drop(snapshot);
                socket.send(Message::Text(text.into())).await?;
            }
            tokio::select! {
                changed = self.published.changed() => {
                    let Ok(()) = changed else { break };
                    self.unsent = self.published.borrow_and_update().clone();
                }
                message = socket.recv() => {
                    let Some(message) = message else { return Ok(()) };
                    message?;
                    (unanswered, incoming) = (0, incoming + 1);
                }
                _ = pings.tick() => {
                    (unanswered, incoming) = (unanswered + 1, 0);
                    socket.send(Message::Ping(Default::default())).await?;
                }
                _ = self.hang_up.changed() => break,
            }
        }
        let goodbye = CloseFrame { code: close_code::AWAY, reason: Utf8Bytes::default() };
        socket.send(Message::Close(Some(goodbye))).await
    }
}
