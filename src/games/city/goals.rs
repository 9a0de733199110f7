//! Tells the player when a citizen asks for something, a request is met, or a milestone is reached.

use bevy::prelude::*;
use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::city::{Asked, City, Kind};
use geo_vermonter_sound::Sound;

use super::info::SYSTEMS;
use super::tool_state::ToolState;
use crate::session::EndlessSession;
use crate::ui::{Frame, Speaker, Waker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Goals>()
        .add_systems(Update, follow_goals.in_set(Frame::Aim).in_set(SYSTEMS));
}

#[derive(Resource, Default)]
pub(super) struct Goals {
    city: Option<RoundId>,
    /// None on a visit.
    pub requests: Vec<Asked>,
    landmarks: Vec<Kind>,
}

impl Goals {
    pub(super) fn count_met(&self) -> usize {
        self.requests.iter().filter(|asked| asked.is_met).count()
    }
}

fn follow_goals(
    session: Res<EndlessSession<City>>,
    (mut goals, mut tools): (ResMut<Goals>, ResMut<ToolState>),
    (mut speaker, waker): (ResMut<Speaker>, Res<Waker>),
) {
    if session.visiting.is_some() {
        *goals = default();
        return;
    }
    let city = session.game();
    let reached = city.milestones().into_iter().filter(|milestone| milestone.is_reached);
    let landmarks = reached.map(|milestone| milestone.landmark).collect();
    let now = Goals { city: Some(session.id()), requests: city.requests(), landmarks };
    let before = std::mem::replace(&mut *goals, now);
    if let Some(wait) = city.next_request_in() {
        waker.wake_within(std::time::Duration::from_millis(wait.0 + 50));
    }
    if before.city != goals.city {
        return;
    }
    let was = |asked: &Asked| before.requests.iter().find(|earlier| earlier.id == asked.id);
    let name = |asked: &Asked| city.citizen(asked.citizen).map_or("A citizen", |it| it.name);
    let met = goals.requests.iter().find(|it| it.is_met && was(it).is_none_or(|was| !was.is_met));
    if let Some(kind) = goals.landmarks.iter().find(|kind| !before.landmarks.contains(kind)) {
        speaker.play(Sound::Discovery);
        tools.add_remark(
            format!("A milestone! The {} is yours, under Decorations.", kind.name),
            &waker,
        );
    } else if let Some(asked) = met {
        speaker.play(Sound::Bonus);
        tools.add_remark(
            format!("{}'s request is met: claim {}.", name(asked), asked.reward),
            &waker,
        );
    } else if goals.requests.iter().any(|asked| was(asked).is_none()) {
        speaker.play(Sound::Tap);
    }
}
