//! A WebSocket that only listens: it is pinged, and closed if it falls silent or chatters.

use std::pin::pin;
use std::time::Duration;

use axum::Error;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use futures_util::SinkExt;
use tokio::sync::watch;
use tokio::time::{Instant, Interval, interval_at};

const PING_EVERY: Duration = Duration::from_secs(20);
const UNANSWERED_PINGS: u32 = 3;
/// Far more than the pongs of any listener, between two pings.
const MAX_INCOMING: u32 = 100;

pub(crate) struct LiveSocket {
    socket: WebSocket,
    hang_up: watch::Receiver<()>,
    pings: Interval,
    unanswered: u32,
    incoming: u32,
}

impl LiveSocket {
    pub(crate) fn new(socket: WebSocket, hang_up: watch::Receiver<()>) -> Self {
        let pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        Self { socket, hang_up, pings, unanswered: 0, incoming: 0 }
    }

    /// Keeps the socket alive until there is `news`. `None` once it is closed, as it is if the news fails.
    pub(crate) async fn wait_for<T, E>(
        &mut self,
        news: impl Future<Output = Result<T, E>>,
    ) -> Result<Option<T>, Error> {
        let mut news = pin!(news);
        while self.unanswered <= UNANSWERED_PINGS && self.incoming <= MAX_INCOMING {
            tokio::select! {
                news = &mut news => {
                    let Ok(news) = news else { break };
                    return Ok(Some(news));
                }
                message = self.socket.recv() => {
                    let Some(message) = message else { return Ok(None) };
                    message?;
                    (self.unanswered, self.incoming) = (0, self.incoming + 1);
                }
                _ = self.pings.tick() => {
                    (self.unanswered, self.incoming) = (self.unanswered + 1, 0);
                    self.socket.send(Message::Ping(Default::default())).await?;
                }
                _ = self.hang_up.changed() => break,
            }
        }
        self.close().await.map(|()| None)
    }

    /// In one write.
    pub(crate) async fn send(&mut self, texts: &[Utf8Bytes]) -> Result<(), Error> {
        for text in texts {
            self.socket.feed(Message::Text(text.clone())).await?;
        }
        self.socket.flush().await
    }

    pub(crate) async fn close(&mut self) -> Result<(), Error> {
        let goodbye = CloseFrame { code: close_code::AWAY, reason: Utf8Bytes::default() };
        self.socket.send(Message::Close(Some(goodbye))).await
    }
}
