//! Dealing Vermont's classic rounds.

use geo_vermonter_atlas::{Atlas, Burlington, Position};

use super::answer::Answer;
use super::choices::{Challenge, Choices, Surface};
use super::setup::{Setup, Spot};
use crate::{Day, Origin};

/// The version of all dealing. A released version gives the same spots for a seed for ever.
pub const GENERATOR: u32 = 1;
/// The first seed of the dailies' series.
const DAILY_SEED: u64 = 0x1791_0304;

/// A spot that no round can start on.
#[derive(Debug, thiserror::Error)]
#[error(
    "{},{} is outside Vermont; a spot is a latitude and a longitude, as in 44.26,-72.58",
    .0.lat(),
    .0.lon()
)]
pub struct OutsideVermont(Position);

impl Setup {
    /// Spots on land, clear of the lines that decide their answers.
    pub fn deal(atlas: &Atlas, choices: Choices, surface: Surface, seed: u64) -> Self {
        let challenge = choices.challenge;
        let draw = |seed| {
            let (position, answer) = match challenge {
                Challenge::Town => {
                    let (position, town) = atlas.draw_town_start(seed);
                    (position, Answer::Town(town.id()))
                }
                Challenge::Burlington => {
                    let (position, neighbourhood) = Burlington::drawn().draw_start(seed);
                    (position, Answer::Neighbourhood(neighbourhood))
                }
                _ => {
                    let start = match (challenge.villages().unwrap_or(choices.villages), surface) {
                        (true, _) => atlas.draw_village_start(seed),
                        (false, Surface::Imagery) => atlas.draw_start(seed),
                        (false, Surface::Chart) => atlas.draw_chart_start(seed),
                    };
                    (start.spot, start.county.into())
                }
            };
            Spot { position, answer, third: atlas.third(position) }
        };
        // Not the stride of a series, or each tour of one would share four spots with the last.
        let seeds = (0..challenge.spots() as u64).map(|leg| seed ^ (leg << 56));
        let clues = challenge.clues().unwrap_or(choices.clues);
        Self { challenge, surface, clues, spots: seeds.map(draw).collect(), terms: None }
    }

    /// The day's round: the same spot for everyone, on imagery or on the chart.
    pub fn daily(atlas: &Atlas, day: Day, surface: Surface) -> Self {
        let seed = Origin::seed_in_series(DAILY_SEED, day.number() as u64);
        Self::deal(atlas, Challenge::Daily.into(), surface, seed)
    }

    /// A classic round on a spot of the player's choosing.
    pub fn at(atlas: &Atlas, surface: Surface, position: Position) -> Result<Self, OutsideVermont> {
        let county = atlas.county_at(position).ok_or(OutsideVermont(position))?;
        let spots = vec![Spot { position, answer: county.into(), third: atlas.third(position) }];
        Ok(Self { challenge: Challenge::County, surface, clues: false, spots, terms: None })
    }
}
