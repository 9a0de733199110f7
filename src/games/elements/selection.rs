//! What the player is looking at, and what they have just been told.

use std::time::Duration;

use bevy::prelude::*;
use geo_vermonter_platform::clock;
use geo_vermonter_rules::elements::{Advance, Effect, Element, Place};
use geo_vermonter_sound::Sound;

use crate::session::random;
use crate::ui::{Speaker, Waker};

const CELEBRATION: Duration = Duration::from_secs(5);
const REMARK: Duration = Duration::from_secs(4);

/// What fills the main part of the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum View {
    #[default]
    Table,
    Production,
    Star,
    Achievements,
}

#[derive(Resource)]
pub(super) struct Selection {
    pub view: View,
    pub selected: Element,
    pub in_workshop: bool,
    /// Set for the one frame in which the panel scrolls to what the hint names.
    pub seeking: bool,
    /// The latest element, and when it was found.
    pub latest: Option<(Element, Duration)>,
    /// When the star was last blown up.
    pub exploded: Option<Duration>,
    /// What the last action did, or why it could not be done; and when that goes.
    remark: Option<(Result<String, String>, Duration)>,
}

impl Default for Selection {
    fn default() -> Self {
        Self {
            view: View::Table,
            selected: Element::new(2).unwrap_or(Element::HYDROGEN),
            in_workshop: false,
            seeking: false,
            latest: None,
            exploded: None,
            remark: None,
        }
    }
}

impl Selection {
    /// With how long it has been on show.
    pub(super) fn discovery(&self) -> Option<(Element, Duration)> {
        let shown = self.latest.map(|(element, at)| (element, clock::since_launch() - at));
        shown.filter(|(_, age)| *age < CELEBRATION)
    }

    pub(super) fn remark(&self) -> Option<&Result<String, String>> {
        let current = self.remark.as_ref().filter(|(_, until)| clock::since_launch() < *until);
        current.map(|(remark, _)| remark)
    }

    pub(super) fn follow(&mut self, place: Place) {
        self.view = View::Table;
        match place {
            Place::Element(element) => (self.selected, self.in_workshop) = (element, false),
            Place::Workshop(_) => self.in_workshop = true,
            Place::Achievements => self.view = View::Achievements,
            _ => return,
        }
        self.seeking = true;
    }

    /// Answers an action of the player's own.
    pub(super) fn answer(&mut self, effect: Effect, speaker: &mut Speaker, waker: &Waker) {
        let (remark, sound) = match effect {
            Effect::Gathered(_) => {
                return speaker.play_as(Sound::Gather, 1.0, 0.9 + (random() % 20) as f32 / 100.0);
            }
            Effect::Made { reaction, count, energy, .. } => {
                let balance = if energy.kev() > 0 { "gaining" } else { "for" };
                let energy = energy.to_string().replace('-', "");
                (format!("Made {count} {}, {balance} {energy}.", reaction.product()), Sound::Fuse)
            }
            Effect::Queued(order) => (format!("Queued: {order}."), Sound::Tap),
            Effect::Claimed(achievement, _) => {
                (format!("Claimed {}.", achievement.name()), Sound::Bonus)
            }
            Effect::Exploded(_, metals) => {
                (self.view, self.exploded) = (View::Star, Some(clock::since_launch()));
                (format!("A new star is born, with {metals} more metals."), Sound::Discovery)
            }
            _ => return,
        };
        self.say(Ok(remark), waker);
        speaker.play(sound);
    }

    /// Tells of a step forward, whether the player took it or the queue did.
    pub(super) fn celebrate(&mut self, advance: &Advance, speaker: &mut Speaker, waker: &Waker) {
        if let Advance::Discovered(element) = *advance {
            self.latest = Some((element, clock::since_launch()));
            waker.wake_after(CELEBRATION);
            return speaker.play(Sound::Discovery);
        }
        self.say(Ok(advance.to_string()), waker);
        speaker.play(Sound::Good);
    }

    pub(super) fn say(&mut self, remark: Result<String, String>, waker: &Waker) {
        self.remark = Some((remark, clock::since_launch() + REMARK));
        waker.wake_after(REMARK);
    }
}
