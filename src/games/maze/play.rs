//! The one place where intents begin a round or change it.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use geo_vermonter_platform::{clock, tasks};
use geo_vermonter_rules::BadCode;
use geo_vermonter_rules::maze::{
    Action, Dealer, Ending, GENERATOR, Maze, Options, Refused, Setup, Tile,
};
use geo_vermonter_sound::Sound;

use super::choices::Choices;
use super::info::SYSTEMS;
use super::input::Intent;
use crate::session::{Deal, DealRequests, RoundIntent, RoundSession, SaveData};
use crate::ui::{BackgroundTask, Frame, Notices, Settings, Speaker, UnpacedKeys, Waker};

const WAITING_PACE: Duration = Duration::from_millis(70);
/// How long the generator may hold a browser's one thread.
const SLICE: Duration = Duration::from_millis(8);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Feedback>();
    app.add_systems(Update, (deal, obey).chain().in_set(Frame::Play).in_set(SYSTEMS));
}

/// What is going on around the round.
#[derive(Resource, Default)]
pub(super) struct Feedback {
    /// Why the last key did nothing.
    pub remark: Option<String>,
    /// Whether the player has changed the size at which the winning route is shown.
    pub route_switched: bool,
    /// When the next wait of a long wait is due.
    next_wait: Option<Duration>,
}

#[derive(SystemParam)]
struct MazeControl<'w> {
    session: ResMut<'w, RoundSession<Maze>>,
    feedback: ResMut<'w, Feedback>,
    saves: ResMut<'w, SaveData>,
    settings: ResMut<'w, Settings>,
    speaker: ResMut<'w, Speaker>,
}

fn deal(
    mut requests: ResMut<DealRequests<Maze>>,
    mut control: MazeControl,
    (notices, waker): (Res<Notices>, Res<Waker>),
    (mut dealing, mut dealt_for): (Local<BackgroundTask<Result<Setup, BadCode>>>, Local<u64>),
) {
    let Some(order) = requests.next() else { return };
    let choices = Choices::of(&control.settings);
    if std::mem::replace(&mut *dealt_for, requests.count()) != requests.count() {
        dealing.begin(&waker, carry_out(order.clone(), choices.options));
    }
    let Some(setup) = dealing.collect() else { return };
    // Nobody should lose their one try at the daily to a setting.
    let lit = choices.lights_on && !matches!(order, Deal::Daily(_));
    let setup = setup.map_err(|cause| cause.to_string());
    if requests.fill((setup, GENERATOR), &mut control.session, &mut control.saves, &notices) {
        *control.feedback = default();
        if lit {
            control.session.act(Action::LightsOn, &mut control.saves);
        }
    }
}

async fn carry_out(order: Deal<Maze>, options: Options) -> Result<Setup, BadCode> {
    Ok(match order {
        Deal::Seed(seed) | Deal::Practice(seed) => work_through(Dealer::new(seed, options)).await,
        Deal::Daily(daily) => work_through(Dealer::daily(daily.day)).await,
        Deal::Given(_, setup) => setup,
        Deal::Shared(code) => {
            let dealt = work_through(Dealer::of_code(&code)?).await;
            tasks::aside(move || code.open_dealt::<Maze>(&dealt)).await?.0
        }
    })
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

fn obey(
    (mut intents, mut rounds): (MessageReader<Intent>, MessageReader<RoundIntent>),
    mut control: MazeControl,
    mut unpaced: ResMut<UnpacedKeys>,
    waker: Res<Waker>,
) {
    let gives_up = rounds.read().filter(|&&intent| intent == RoundIntent::GiveUp);
    for intent in intents.read().copied().chain(gives_up.map(|_| Intent::Act(Action::GiveUp))) {
        control.feedback.next_wait = None;
        match (intent, control.session.under_way().map(|round| round.game())) {
            (Intent::SwitchSound, _) => control.settings.muted ^= true,
            (Intent::SwitchRoute, _) => control.feedback.route_switched ^= true,
            (Intent::Act(action), Some(_)) => control.act(action),
            (Intent::SwitchLights, Some(maze)) if maze.lights_on() => {
                control.act(Action::LightsOff)
            }
            (Intent::SwitchLights, Some(_)) => control.act(Action::LightsOn),
            (Intent::WaitOut, Some(maze)) if maze.should_keep_waiting() => {
                control.feedback.next_wait = Some(Duration::ZERO)
            }
            (Intent::WaitOut, Some(maze)) => {
                let safe = maze.tile(maze.player()) == Tile::Safe;
                let why = if safe {
                    "Nothing near is moving."
                } else {
                    "A long wait is safe only on a ward."
                };
                control.feedback.remark = Some(why.to_owned());
            }
            _ => {}
        }
    }
    unpaced.0 = control.session.under_way().is_some();
    let now = clock::since_launch();
    if control.feedback.next_wait.take_if(|due| *due <= now).is_some()
        && control.session.under_way().is_some_and(|round| round.game().should_keep_waiting())
    {
        control.act(Action::Wait);
        control.feedback.next_wait = Some(now + WAITING_PACE);
        waker.wake_after(WAITING_PACE);
    }
}

impl MazeControl<'_> {
    fn act(&mut self, action: Action) {
        let Some(result) = self.session.act(action, &mut self.saves) else { return };
        self.feedback.remark = result.as_ref().err().map(Refused::to_string);
        let Ok(effect) = result else { return self.speaker.play(Sound::Bump) };
        let sounds = [
            (effect.moved, Sound::Step),
            (effect.entered_safe_spot, Sound::Shelter),
            (effect.monster_appeared && effect.ending.is_none(), Sound::Sighted),
            (effect.ending == Some(Ending::Caught), Sound::Caught),
            (effect.ending == Some(Ending::Escaped), Sound::Escaped),
        ];
        sounds.into_iter().filter(|(due, _)| *due).for_each(|(_, sound)| self.speaker.play(sound));
    }
}
