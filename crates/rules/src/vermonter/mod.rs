//! Geo Vermonter: dropped somewhere in Vermont, walk a few steps and say where.

mod action;
mod answer;
mod class;
mod leg;
mod progress;
mod round;
mod setup;
mod trail;
mod verify;

pub use action::{Action, Clue, Direction, Effect, Refused};
pub use answer::{Answer, Miss};
pub use class::{ClassResults, Pupil};
pub use leg::Leg;
pub use progress::{Knowledge, LegFacts, Progress};
pub use round::Vermonter;
pub use setup::{Challenge, Choices, GENERATOR, OutsideVermont, Setup, Spot, Surface};
