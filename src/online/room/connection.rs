//! Following a room with one token, over a socket that reconnects by itself.

use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use geo_vermonter_platform::{clock, socket, tasks};
use geo_vermonter_protocol::{RoomPhase, RoomView};
use geo_vermonter_saves::Trouble;

use crate::online::api::Api;
use crate::session::random;
use crate::ui::Waker;

const RETRY: Duration = Duration::from_secs(2);
/// A socket can die in silence, as it does when a phone sleeps, so a view this late is asked for.
const OVERDUE_MILLIS: i64 = 4_000;
const LONGEST_QUIET: Duration = Duration::from_secs(20);

#[derive(Default)]
pub(super) struct News {
    /// With the time since launch at which it came.
    pub view: Option<(Arc<RoomView>, Duration)>,
    /// Why the server cannot be heard, or why it has turned the token away.
    pub trouble: Option<Trouble>,
}

/// Its tasks end once it is dropped.
pub(super) struct Connection {
    pub api: Api,
    news: Arc<Mutex<News>>,
}

/// For whatever else is answered with a view.
#[derive(Clone)]
pub(super) struct Inbox(Weak<Mutex<News>>, Waker);

impl Connection {
    pub(super) fn open(api: Api, number: &str, waker: &Waker) -> Self {
        let connection = Self { api: api.clone(), news: Arc::default() };
        let mut url = api.url(&["rooms", number, "live"]);
        url.query_pairs_mut().append_pair("token", api.token.as_deref().unwrap_or_default());
        let (inbox, number) = (connection.inbox(waker), number.to_owned());
        let ask = move |inbox: Inbox| {
            let call = api.get(&["rooms", &number]);
            async move { inbox.take(call.json().await) }
        };
        let (listener, ask_again) = (inbox.clone(), ask.clone());
        tasks::spawn(async move {
            while listener.0.strong_count() > 0 {
                let heard = listener.clone();
                socket::listen(url.clone(), move |text| {
                    serde_json::from_str(&text).into_iter().for_each(|view| heard.take(Ok(view)))
                })
                .await;
                // A socket does not say why it closed.
                ask_again(listener.clone()).await;
                // So that a class does not all come back in one instant.
                tasks::sleep(RETRY.mul_f32(0.25 + (random() % 100) as f32 / 133.0)).await;
            }
        });
        tasks::spawn(async move {
            while inbox.0.strong_count() > 0 {
                if inbox.is_overdue() {
                    ask(inbox.clone()).await;
                }
                tasks::sleep(RETRY).await;
            }
        });
        connection
    }

    pub(super) fn inbox(&self, waker: &Waker) -> Inbox {
        Inbox(Arc::downgrade(&self.news), waker.clone())
    }

    pub(super) fn read<T>(&self, reader: impl FnOnce(&News) -> T) -> T {
        reader(&self.news.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Inbox {
    /// An answer may be overtaken by a later view from the socket.
    pub(super) fn take(&self, answer: Result<RoomView, Trouble>) {
        let Some(news) = self.0.upgrade() else { return };
        let mut news = news.lock().unwrap_or_else(PoisonError::into_inner);
        news.trouble = answer.as_ref().err().cloned();
        if let Ok(view) = answer
            && news
                .view
                .as_ref()
                .is_none_or(|(old, _)| (old.version, old.now) <= (view.version, view.now))
        {
            news.view = Some((Arc::new(view), clock::since_launch()));
        }
        self.1.wake();
    }

    fn is_overdue(&self) -> bool {
        let Some(news) = self.0.upgrade() else { return false };
        let news = news.lock().unwrap_or_else(PoisonError::into_inner);
        news.view.as_ref().is_none_or(|(view, came)| {
            let age = clock::since_launch() - *came;
            age > LONGEST_QUIET || millis_left(view, age).is_some_and(|left| left < -OVERDUE_MILLIS)
        })
    }
}

/// Until the end of the phase, by a view of this age.
pub(super) fn millis_left(view: &RoomView, age: Duration) -> Option<i64> {
    use RoomPhase::*;
    let until = match view.phase {
        Countdown { until } => until,
        Open { until } | Reveal { until } => until?,
        Lobby | Finished => return None,
    };
    Some(until - view.now - if view.paused { 0 } else { age.as_millis() as i64 })
}
