//! The server's notices that a board has changed, over a socket that reconnects by itself.

use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use bevy::prelude::*;
use geo_vermonter_language::translated;
use geo_vermonter_platform::{clock, socket, tasks};
use geo_vermonter_protocol::Notice;

use super::account::Account;
use crate::session::random;
use crate::ui::{Frame, Notices, Waker};

const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(30);
const MAX_NEWS_CHARS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    let url = app.world().resource::<Account>().api.url(&["live"]);
    let waker = app.world().resource::<Waker>().clone();
    // What does not fit while no frames run is dropped: any one change refreshes a board.
    let (heard, waiting) = mpsc::sync_channel(256);
    let listening = Arc::new(());
    let still_wanted = Arc::downgrade(&listening);
    tasks::spawn(async move {
        let mut wait = FIRST_RETRY;
        while still_wanted.strong_count() > 0 {
            let (heard, waker, began) = (heard.clone(), waker.clone(), clock::since_launch());
            socket::listen(url.clone(), move |text| {
                let _ = heard.try_send(Change(serde_json::from_str(&text).ok()));
                waker.wake();
            })
            .await;
            let lasted = clock::since_launch() - began > LONGEST_RETRY;
            wait = if lasted { FIRST_RETRY } else { (wait * 2).min(LONGEST_RETRY) };
            // So that a class does not all come back in one instant.
            tasks::sleep(wait.mul_f32(0.5 + (random() % 100) as f32 / 200.0)).await;
        }
    });
    app.add_message::<Change>()
        .insert_resource(Socket { waiting: Mutex::new(waiting), _listening: listening });
    app.add_systems(Update, pass_on.before(Frame::Input));
}

/// `None` when the socket has just opened, and anything may have changed.
#[derive(Message)]
pub(crate) struct Change(pub Option<Notice>);

#[derive(Resource)]
struct Socket {
    waiting: Mutex<mpsc::Receiver<Change>>,
    /// The socket's task ends once this is dropped.
    _listening: Arc<()>,
}

fn pass_on(socket: Res<Socket>, notices: Res<Notices>, mut changes: MessageWriter<Change>) {
    let Ok(waiting) = socket.waiting.lock() else { return };
    for change in waiting.try_iter() {
        if let Change(Some(Notice { news: Some(news), .. })) = &change {
            notices.mention(translated(String::from_iter(news.chars().take(MAX_NEWS_CHARS))));
        }
        changes.write(change);
    }
}
