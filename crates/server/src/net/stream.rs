//! A connection that counts against the limits while it lives, and gives up on a stalled reader.

use std::collections::HashMap;
use std::io;
use std::net::IpAddr;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::sync::watch;
use tokio::time::{Sleep, sleep};

pub(crate) const MAX_CONNECTIONS: usize = 10_000;
/// A full room at one school: 600 sockets, and a browser's six connections beside each.
const MAX_FROM_ONE_ADDRESS: usize = 4_500;
/// Long, since the system wakes a writer only once much of its buffer has drained.
const LONGEST_STALL: Duration = Duration::from_secs(60);

#[derive(Default)]
struct Counts {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
}

#[derive(Default)]
pub(super) struct OpenConnections(watch::Sender<Counts>);

impl OpenConnections {
    /// A proxy has no `address`: it speaks for many.
    pub(super) fn admit<S>(&self, socket: S, address: Option<IpAddr>) -> Option<CountedSocket<S>> {
        let admitted = self.0.send_if_modified(|counts| {
            let own = address.and_then(|address| counts.by_address.get(&address)).map_or(0, |n| *n);
            let has_room = counts.all < MAX_CONNECTIONS && own < MAX_FROM_ONE_ADDRESS;
            if has_room {
                counts.all += 1;
                counts.by_address.extend(address.map(|address| (address, own + 1)));
            }
            has_room
        });
        admitted.then(|| CountedSocket { socket, address, counts: self.0.clone(), stall: None })
    }

    pub(super) async fn emptied(&self) {
        let _ = self.0.subscribe().wait_for(|counts| counts.all == 0).await;
    }
}

pub(super) struct CountedSocket<S> {
    socket: S,
    address: Option<IpAddr>,
    counts: watch::Sender<Counts>,
    stall: Option<Pin<Box<Sleep>>>,
}

impl<S> Drop for CountedSocket<S> {
    fn drop(&mut self) {
        self.counts.send_modify(|counts| {
            counts.all -= 1;
            if let Some(address) = self.address
                && let Some(own @ 2..) = counts.by_address.remove(&address)
            {
                counts.by_address.insert(address, own - 1);
            }
        });
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for CountedSocket<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_read(context, buffer)
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for CountedSocket<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        if let Poll::Ready(written) = Pin::new(&mut self.socket).poll_write(context, bytes) {
            self.stall = None;
            return Poll::Ready(written);
        }
        let stall = self.stall.get_or_insert_with(|| Box::pin(sleep(LONGEST_STALL)));
        ready!(stall.as_mut().poll(context));
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncWriteExt;

    use super::*;

    #[test]
    fn one_address_cannot_take_every_seat_and_a_closed_connection_frees_its_own() {
        let (connections, one, other) =
            (OpenConnections::default(), [192, 0, 2, 1].into(), [192, 0, 2, 2].into());
        let mut taken: Vec<_> = std::iter::from_fn(|| connections.admit((), Some(one))).collect();
        assert_eq!(taken.len(), 4_500);
        assert!(connections.admit((), Some(other)).is_some());
        taken.pop();
        assert!(connections.admit((), Some(one)).is_some());
        let proxied: Vec<_> = std::iter::from_fn(|| connections.admit((), None)).collect();
        assert_eq!(taken.len() + proxied.len(), 10_000);
    }

    #[tokio::test(start_paused = true)]
    async fn a_reader_that_takes_nothing_is_given_up_on() {
        let (near, _far) = tokio::io::duplex(4);
        let mut stream = OpenConnections::default().admit(near, None).unwrap();
        let error = stream.write_all(b"too long").await.unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::TimedOut);
    }
}
