//! A round or a tour: its spots, played one after another.

use geo_vermonter_maps::Map;

use super::action::{Action, Effect, Refused};
use super::choices::{Challenge, PinChoices, Surface};
use super::leg::Leg;
use super::packing;
use super::progress::LegFacts;
use super::setup::Setup;
use crate::game::checksum;
use crate::{BadSetup, Game, Millis, Outcome, Standing, Unpacked, split_mode};

const CUSTOM_PINS: &str = "pin-custom";
/// An answer that is sent as the time runs out still counts.
const GRACE: u64 = 2_000;
/// How many answers a title lists.
const MOST_LISTED: usize = 5;

/// A round of Geo Vermonter, or a tour of several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vermonter {
    setup: Setup,
    /// Never empty.
    legs: Vec<Leg>,
    /// When the last of them began.
    leg_began: Millis,
    time: Millis,
}

impl Vermonter {
    /// The spots and the answers.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The spot being played, or the last that was.
    pub fn leg(&self) -> &Leg {
        &self.legs[self.legs.len() - 1]
    }

    /// Every spot that has been reached, in order.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// When this spot's time runs out, if it has a limit.
    pub fn deadline(&self) -> Option<Millis> {
        let seconds = self.setup.terms.as_ref()?.seconds?;
        Some(Millis(self.leg_began.0.saturating_add(u64::from(seconds) * 1000)))
    }

    /// Whether the action would be allowed now, if there is still time.
    pub fn check(&self, action: &Action) -> Result<(), Refused> {
        if *action == Action::Next && self.leg().is_over() && self.has_more_spots() {
            return Ok(());
        }
        self.leg().check(&self.setup, action)
    }

    /// The series of a map's daily pins.
    pub fn daily_pins_series(map: &str) -> String {
        Challenge::PinDaily.mode(map, false, Surface::Imagery)
    }

    /// The id of the map that a mode, or a series of dailies, is played on.
    pub fn map_of(mode: &str) -> &str {
        Some(split_mode(mode).0).filter(|map| !map.is_empty()).unwrap_or(Map::VERMONT)
    }

    fn has_more_spots(&self) -> bool {
        let is_broken =
            self.setup.challenge == Challenge::Streak && self.leg().outcome() == Outcome::Lost;
        self.legs.len() < self.setup.spots.len() && !is_broken
    }

    fn check_time(&self, at: Millis, action: &Action) -> Result<(), Refused> {
        let deadline = self.deadline();
        match action {
            Action::TimeUp if deadline.is_none_or(|deadline| at < deadline) => {
                Err(Refused::NotOver)
            }
            Action::TimeUp | Action::Next | Action::GiveUp => Ok(()),
            _ if deadline.is_some_and(|it| at.0 > it.0.saturating_add(GRACE)) => Err(Refused::Late),
            _ => Ok(()),
        }
    }
}

impl Game for Vermonter {
    const ID: &'static str = "vermonter";
    const TAG: u8 = 1;
    const RULES: u32 = 1;
    const NEWEST_FORMAT: u32 = 2;
    const USUAL_MODE: &'static str = "county";
    const UNRANKED_MODES: &'static [(&'static str, &'static str)] =
        &[(CUSTOM_PINS, "Pins are ranked only with the standard settings.")];
    const FILES: &'static [&'static str] = geo_vermonter_data::MAP_FILES;

    type Setup = Setup;
    type Action = Action;
    type Effect = Effect;
    type Refused = Refused;
    type Facts = Vec<LegFacts>;

    fn start(setup: &Setup) -> Result<Self, BadSetup> {
        setup.check()?;
        let legs = vec![Leg::new(setup, 0)];
        Ok(Self { setup: setup.clone(), legs, leg_began: Millis(0), time: Millis(0) })
    }

    fn apply(&mut self, at: Millis, action: &Action) -> Result<Effect, Refused> {
        self.check(action)?;
        self.check_time(at, action)?;
        self.time = at;
        let reached = self.legs.len();
        if *action == Action::Next {
            self.legs.push(Leg::new(&self.setup, reached));
            self.leg_began = at;
            return Ok(Effect::Dropped);
        }
        Ok(self.legs[reached - 1].apply(&self.setup, action))
    }

    fn mode(&self) -> String {
        let Setup { challenge, clues, surface, .. } = self.setup;
        match self.setup.map() {
            map if challenge != Challenge::Pin
                || self.setup.pin_choices() == PinChoices::default() =>
            {
                challenge.mode(map, clues, surface)
            }
            Map::VERMONT => CUSTOM_PINS.to_owned(),
            map => format!("{map}:{CUSTOM_PINS}"),
        }
    }

    /// A tour is won if it earns anything. Its moves are steps, or with pins the rungs bought.
    fn standing(&self) -> Standing {
        let (challenge, legs) = (self.setup.challenge, self.legs.iter());
        let score = match challenge {
            Challenge::Streak => {
                legs.clone().filter(|leg| leg.outcome() == Outcome::Won).count() as i64
            }
            _ => legs.clone().map(Leg::score).sum(),
        };
        let outcome = match score {
            _ if self.has_more_spots() || !self.leg().is_over() => Outcome::UnderWay,
            0 => Outcome::Lost,
            _ => Outcome::Won,
        };
        let moves = |leg: &Leg| {
            if challenge.is_pinned() { leg.bought().into() } else { leg.steps().len() as u32 }
        };
        Standing::new(outcome, score, legs.map(moves).sum(), self.time)
    }

    fn title(&self) -> String {
        let (setup, map) = (&self.setup, self.setup.map_name());
        match (setup.lesson(), &setup.spots[..]) {
            (Some(lesson), _) => lesson.title.clone(),
            _ if setup.challenge.is_pinned() => format!("Pins in {map}"),
            _ if setup.challenge == Challenge::Streak => format!("A streak in {map}"),
            (_, [spot]) => spot.answer.to_string(),
            (_, spots) => {
                let names = spots.iter().take(MOST_LISTED).map(|spot| spot.answer.name());
                names.collect::<Vec<_>>().join(", ")
            }
        }
    }

    fn puzzle(setup: &Setup) -> u32 {
        checksum(&setup.spots)
    }

    fn facts(&self) -> Vec<LegFacts> {
        self.legs.iter().map(|leg| LegFacts::of(leg, self.setup.challenge)).collect()
    }

    fn format(setup: &Setup) -> u32 {
        if setup.terms.is_some() { 2 } else { 1 }
    }

    fn daily_series(mode: &str) -> &str {
        let series = mode.trim_end_matches("-chart");
        if split_mode(series).1 == Challenge::PinDaily.id() { series } else { "" }
    }

    fn pack(setup: &Setup, actions: &[(Millis, Action)]) -> Vec<u8> {
        packing::pack(setup, actions)
    }

    fn unpack(bytes: &[u8]) -> Option<Unpacked<Self>> {
        packing::unpack(bytes)
    }
}
