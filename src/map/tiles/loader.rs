//! Runs a scheduler. Each answer starts the next request by itself, so tiles keep coming between
//! frames, and retries go on while the game rests.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::log::warn;
use geo_vermonter_platform::download::Fault;
use geo_vermonter_platform::{Pixels, clock, tasks};

use super::health::Connection;
use super::provider::{Delivery, TileProvider};
use super::scheduler::{Arrival, Key, Scheduler};
use crate::map::view::View;
use crate::ui::Waker;

/// Tiles that are fetched ahead change nothing on screen, so they wake it only in batches.
const BATCH: usize = 16;

#[derive(Clone)]
pub(crate) struct TileLoader(Arc<Shared>);

struct Shared {
    provider: TileProvider,
    waker: Waker,
    state: Mutex<State>,
}

struct State {
    scheduler: Scheduler,
    arrived: Vec<(Key, Pixels)>,
    /// How many of the wanted views the screen is waiting for.
    awaited: usize,
    /// When the timer that is running will end.
    alarm: Option<Duration>,
    /// The trouble that the screen was last woken for.
    told: (Connection, Option<Fault>),
}

/// What has changed in memory since the last frame.
pub(in crate::map) struct Changes {
    pub arrived: Vec<(Key, Pixels)>,
    pub forgotten: Vec<Key>,
}

impl TileLoader {
    pub(in crate::map) fn new(provider: TileProvider, waker: Waker) -> Self {
        let scheduler = provider.scheduler();
        let told = (scheduler.reach(), None);
        let arrived = Vec::new();
        let state = Mutex::new(State { scheduler, arrived, awaited: 0, alarm: None, told });
        Self(Arc::new(Shared { provider, waker, state }))
    }

    /// Sets the wanted views, the most urgent first. The screen is waiting for the first `awaited`.
    pub(in crate::map) fn exchange(&self, views: &[View], awaited: usize) -> Changes {
        let mut state = self.state();
        state.awaited = awaited;
        // Forgetting comes first, or a stale tile that is wanted again would be reused.
        let forgotten = state.scheduler.forget_unwanted(clock::since_launch());
        state.scheduler.want(views.iter().map(View::tiles).collect());
        self.pump(&mut state);
        Changes { arrived: std::mem::take(&mut state.arrived), forgotten }
    }

    /// Sets the sources that may be asked, the best first.
    pub(in crate::map) fn prefer(&self, order: &[usize]) {
        self.state().scheduler.health.prefer(order, clock::since_launch());
    }

    pub(in crate::map) fn ask<T>(&self, question: impl FnOnce(&Scheduler) -> T) -> T {
        question(&self.state().scheduler)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn pump(&self, state: &mut State) {
        let now = clock::since_launch();
        for key in state.scheduler.take_requests(now) {
            let loader = self.clone();
            tasks::spawn(async move { loader.deliver(key, loader.0.provider.get(key).await) });
        }
        if let Some(due) = state.scheduler.next_due(now)
            && state.alarm.is_none_or(|alarm| due < alarm)
        {
            state.alarm = Some(due);
            self.pump_after(due, due - now);
        }
        let trouble = (state.scheduler.reach(), state.scheduler.flaw());
        if std::mem::replace(&mut state.told, trouble) != trouble {
            self.0.waker.wake();
            if let (Connection::Failing(fault) | Connection::Lost(fault), _) | (_, Some(fault)) =
                trouble
            {
                warn!("Imagery: {fault}.");
            }
        }
    }

    fn pump_after(&self, due: Duration, wait: Duration) {
        let shared = Arc::downgrade(&self.0);
        tasks::spawn(async move {
            tasks::sleep(wait).await;
            if let Some(loader) = shared.upgrade().map(Self) {
                let mut state = loader.state();
                state.alarm.take_if(|alarm| *alarm == due);
                loader.pump(&mut state);
            }
        });
    }

    fn deliver(&self, key: Key, result: Result<Delivery, Fault>) {
        let mut state = self.state();
        let lost = matches!(state.scheduler.reach(), Connection::Lost(_));
        let is_news = result.is_ok() || (matches!(result, Err(Fault::NotFound)) && !lost);
        let result = result.map(|Delivery { pixels, life, from_source }| {
            let bytes = pixels.rgba.len();
            state.arrived.push((key, pixels));
            Arrival { bytes, life, from_source }
        });
        state.scheduler.settle(key, result, clock::since_launch());
        self.pump(&mut state);
        let is_awaited = state.scheduler.is_in_first(state.awaited, key.tile);
        if is_news && (is_awaited || state.arrived.len() >= BATCH || state.scheduler.is_idle()) {
            self.0.waker.wake();
        }
    }
}
