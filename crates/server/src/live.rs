//! Tells every WebSocket of this instance what has changed.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use futures_util::SinkExt;
use tokio::sync::{broadcast, mpsc, watch};
use tokio::time::{Instant, interval_at, sleep};

/// Notices that come faster than this go out together, in one write to each socket.
const GATHER: Duration = Duration::from_millis(50);
pub(crate) const PING_EVERY: Duration = Duration::from_secs(20);
pub(crate) const UNANSWERED_PINGS: u32 = 3;
/// A listener this many batches behind is closed, and fetches its board again.
const BACKLOG: usize = 256;
/// Far more than the pongs of any listener, between two pings.
pub(crate) const MAX_INCOMING: u32 = 100;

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
    pub(crate) async fn serve(mut self, mut socket: WebSocket) -> Result<(), axum::Error> {
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        let (mut unanswered, mut incoming) = (0, 0);
        while unanswered <= UNANSWERED_PINGS && incoming <= MAX_INCOMING {
            tokio::select! {
                batch = self.batches.recv() => {
                    let Ok(batch) = batch else { break };
                    for notice in batch.iter() {
                        socket.feed(Message::Text(notice.clone())).await?;
                    }
                    socket.flush().await?;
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
