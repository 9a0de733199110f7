//! Deals a maze, or the Descent, a slice at a time.

use std::time::Duration;

use bevy::prelude::*;
use geo_vermonter_platform::{clock, tasks};
use geo_vermonter_rules::BadCode;
use geo_vermonter_rules::maze::{Action, DESCENT_DAILY_MODE, Dealer, GENERATOR, Maze, Setup};

use super::choices::Choices;
use super::info::SYSTEMS;
use crate::session::{Deal, DealRequests, RoundSession, SaveData};
use crate::ui::{BackgroundTask, Frame, Notices, Settings, Waker};

/// How long the generator may hold a browser's one thread.
const SLICE: Duration = Duration::from_millis(8);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, deal.in_set(Frame::Play).in_set(SYSTEMS));
}

pub(super) fn deal(
    (mut requests, mut session): (ResMut<DealRequests<Maze>>, ResMut<RoundSession<Maze>>),
    mut saves: ResMut<SaveData>,
    (settings, notices, waker): (Res<Settings>, Res<Notices>, Res<Waker>),
    (mut dealing, mut dealt_for): (Local<BackgroundTask<Result<Setup, BadCode>>>, Local<u64>),
) {
    let Some(order) = requests.next() else { return };
    let choices = Choices::of(&settings);
    if std::mem::replace(&mut *dealt_for, requests.count()) != requests.count() {
        dealing.begin(&waker, carry_out(order.clone(), choices));
    }
    let Some(setup) = dealing.collect() else { return };
    // Nobody should lose their one try at the daily to a setting.
    let lit = choices.lights_on && !matches!(order, Deal::Daily(_));
    let setup = setup.map_err(|cause| cause.to_string());
    // The Descent refuses the lights.
    if requests.fill((setup, GENERATOR), &mut session, &mut saves, &notices) && lit {
        session.act(Action::LightsOn, &mut saves);
    }
}

async fn carry_out(order: Deal<Maze>, choices: Choices) -> Result<Setup, BadCode> {
    let dealer = match order {
        Deal::Seed(seed) | Deal::Practice(seed) if choices.descent => Dealer::descent(seed),
        Deal::Seed(seed) | Deal::Practice(seed) => Dealer::new(seed, choices.options),
        Deal::Daily(daily) if daily.series == DESCENT_DAILY_MODE => {
            Dealer::daily_descent(daily.day)
        }
        Deal::Daily(daily) => Dealer::daily(daily.day),
        Deal::Given(_, setup) => return Ok(setup),
        Deal::Shared(code) => {
            let dealt = work_through(Dealer::of_code(&code)?).await;
            return Ok(tasks::aside(move || code.open_dealt::<Maze>(&dealt)).await?.0);
        }
    };
    Ok(work_through(dealer).await)
}

async fn work_through(mut dealer: Dealer) -> Setup {
    loop {
        let slice = tasks::aside(move || {
            let until = clock::since_launch() + SLICE;
            let mut in_time = std::iter::repeat(()).take_while(|()| clock::since_launch() < until);
            (in_time.find_map(|()| dealer.work()), dealer)
        });
        match slice.await {
            (Some(setup), _) => return setup,
            (None, unfinished) => dealer = unfinished,
        }
    }
}
