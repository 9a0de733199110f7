//! Tells every WebSocket of this instance what has changed.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Utf8Bytes, WebSocket};
use tokio::sync::{broadcast, mpsc, watch};
use tokio::time::sleep;

use crate::live_socket::LiveSocket;

/// Notices that come faster than this go out together, in one write to each socket.
const GATHER: Duration = Duration::from_millis(50);
/// A listener this many batches behind is closed, and fetches its board again.
const BACKLOG: usize = 256;

#[derive(Clone)]
pub(crate) struct NoticeHub {
    notices: mpsc::UnboundedSender<String>,
    batches: broadcast::Sender<Arc<[Utf8Bytes]>>,
    hang_up: watch::Sender<()>,
}

/// Hears all that is published from the moment when it is made.
pub(crate) struct Listener {
    batches: broadcast::Receiver<Arc<[Utf8Bytes]>>,
    hang_up: watch::Receiver<()>,
}

impl NoticeHub {
    pub(crate) fn start() -> Self {
        let (notices, mut waiting) = mpsc::unbounded_channel::<String>();
        let batches = broadcast::Sender::new(BACKLOG);
        let live = Self { notices, batches: batches.clone(), hang_up: watch::Sender::new(()) };
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, usize::MAX).await > 0 {
                // It fails only if nobody is listening.
                let _ = batches.send(batch.drain(..).map(Utf8Bytes::from).collect());
                sleep(GATHER).await;
            }
        });
        live
    }

    pub(crate) fn publish(&self, notice: String) {
        let _ = self.notices.send(notice);
    }

    pub(crate) fn listen(&self) -> Listener {
        Listener { batches: self.batches.subscribe(), hang_up: self.hang_up.subscribe() }
    }

    /// Changes at each [`Self::hang_up`], for sockets of another kind.
    pub(crate) fn hang_ups(&self) -> watch::Receiver<()> {
        self.hang_up.subscribe()
    }

    /// Closes every socket, when the server stops or may have missed a notice.
    pub(crate) fn hang_up(&self) {
        self.hang_up.send_replace(());
    }
}

impl Listener {
    pub(crate) async fn serve(mut self, socket: WebSocket) -> Result<(), axum::Error> {
        let mut socket = LiveSocket::new(socket, self.hang_up);
        while let Some(batch) = socket.wait_for(self.batches.recv()).await? {
            socket.send(&batch).await?;
        }
        Ok(())
    }
}
