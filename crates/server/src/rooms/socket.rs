//! Sends one person their view of a room whenever it changes.

use std::sync::Arc;

use axum::extract::ws::WebSocket;
use geo_vermonter_rules::room::Viewer;
use tokio::sync::watch;

use super::handle::RoomHandle;
use super::snapshot::Snapshot;
use crate::live_socket::LiveSocket;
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

    pub(crate) async fn serve(mut self, socket: WebSocket) -> Result<(), axum::Error> {
        let (mut socket, mut sent) = (LiveSocket::new(socket, self.hang_up), None);
        loop {
            if let Some(snapshot) = self.unsent.take().filter(|it| Some(it.age()) > sent) {
                let Ok(text) = snapshot.view_as_json(self.viewer) else {
                    return socket.close().await;
                };
                sent = Some(snapshot.age());
                drop(snapshot);
                socket.send(&[text.into()]).await?;
            }
            let Some(()) = socket.wait_for(self.published.changed()).await? else { return Ok(()) };
            self.unsent = self.published.borrow_and_update().clone();
        }
    }
}
