//! The round on show, and what is passing over it.

use std::ops::Deref;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use geo_vermonter_atlas::Position;
use geo_vermonter_platform::clock;
use geo_vermonter_rules::vermonter::{Action, Challenge, Leg, Vermonter};
use geo_vermonter_rules::{Game, Outcome};

use crate::map::ShownMap;
use crate::session::{Guided, RoomRound, RoundGame, RoundSession};
use crate::ui::{Settings, Units, Waker};

const FLASH_LENGTH: Duration = Duration::from_secs(4);
const LOOK_LENGTH: Duration = Duration::from_secs(6);

impl RoundGame for Vermonter {
    const CLOSING: Option<Action> = Some(Action::GiveUp);

    fn has_ended_a_part(&self) -> bool {
        self.leg().is_over()
    }
}

impl RoundSession<Vermonter> {
    /// The round, while the player stands on one of its spots.
    pub(super) fn playing(&self) -> Option<&Vermonter> {
        self.game().filter(|game| self.replay.is_none() && !game.leg().is_over())
    }

    /// The same, if its answer is a pin.
    pub(super) fn pinning(&self) -> Option<&Vermonter> {
        self.playing().filter(|game| game.setup().challenge.is_pinned())
    }

    pub(super) fn between_tour_rounds(&self) -> bool {
        self.under_way().is_some_and(|round| round.game().leg().is_over())
    }
}

/// What lies over a round until its spot ends.
#[derive(Resource, Default)]
pub(super) struct Overlays {
    /// Whether the picker is open, or on a small screen the guessing map.
    pub guessing: bool,
    /// Where the pin stands, until it is confirmed.
    pub pin: Option<Position>,
    /// Whether the arrow keys move the pin, and not the player.
    pub arrows_move_pin: bool,
    /// A passing message, and when it goes.
    flash: Option<(String, Duration)>,
    /// When the look from higher up ends.
    look: Option<Duration>,
}

impl Overlays {
    pub(super) fn flash(&self) -> Option<&str> {
        let (text, until) = self.flash.as_ref()?;
        (clock::since_launch() < *until).then_some(text)
    }

    pub(super) fn is_looking(&self) -> bool {
        self.look.is_some_and(|until| clock::since_launch() < until)
    }

    pub(super) fn begin_flash(&mut self, text: String, waker: &Waker) {
        self.flash = Some((text, clock::since_launch() + FLASH_LENGTH));
        waker.wake_after(FLASH_LENGTH);
    }

    pub(super) fn begin_look(&mut self, waker: &Waker) {
        self.look = Some(clock::since_launch() + LOOK_LENGTH);
        waker.wake_after(LOOK_LENGTH);
    }

    /// What was said, or shown from higher up, lasts only until the next action.
    pub(super) fn end_passing(&mut self) {
        (self.flash, self.look) = (None, None);
    }
}

/// All that a screen reads of the round.
#[derive(SystemParam)]
pub(super) struct RoundView<'w> {
    session: Res<'w, RoundSession<Vermonter>>,
    pub overlays: Res<'w, Overlays>,
    pub map: Res<'w, ShownMap>,
    guided: Res<'w, Guided>,
    settings: Res<'w, Settings>,
    pub room: Res<'w, RoomRound>,
}

impl RoundView<'_> {
    pub(super) fn units(&self) -> Units {
        self.settings.units()
    }

    pub(super) fn is_in_room(&self) -> bool {
        self.guided.by_room
    }

    /// Whether a pupil is playing a lesson that was handed out.
    pub(super) fn is_in_lesson(&self) -> bool {
        self.guided.by_lesson && !self.guided.by_room
    }
}

impl Deref for RoundView<'_> {
    type Target = RoundSession<Vermonter>;

    fn deref(&self) -> &Self::Target {
        &self.session
    }
}

/// A run condition: the map shows a spot from close up, in play or in a replay.
pub(super) fn on_the_ground(session: Res<RoundSession<Vermonter>>) -> bool {
    session.game().is_some_and(|game| !game.leg().is_over())
}

/// The round of a tour that is on show; or, once the tour is over, all of them. A streak ends on
/// the spot that broke it.
pub(super) fn legs_revealed(game: &Vermonter) -> &[Leg] {
    let is_over = game.standing().outcome != Outcome::UnderWay;
    if is_over && game.setup().challenge != Challenge::Streak {
        game.legs()
    } else {
        std::slice::from_ref(game.leg())
    }
}
