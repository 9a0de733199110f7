//! What the player can do, what comes of it, and why it may be refused.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Achievement, Challenge, Count, Element, Energy, Nuclide, Order, Reaction, Reward, StarKind,
    Upgrade,
};

/// How many times to run a reaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Amount {
    /// Once.
    One,
    /// Ten times, or not at all.
    Ten,
    /// As many as stock and energy allow, and at least once.
    Max,
}

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Takes a handful of hydrogen.
    Gather,
    /// Runs a reaction by hand, heeding no reserve. Machines first make what it lacks, if they can.
    Make(Reaction, Amount),
    /// Buys an upgrade's next level. Machines first make what it lacks, if they can.
    Buy(Upgrade),
    /// Builds a burner for a fusion that has been run by hand, and switches it on.
    Build(Reaction),
    /// Switches a burner on or off.
    Switch(Reaction, bool),
    /// Sets how many of a nuclide all burners must leave in stock.
    Keep(Nuclide, u64),
    /// Adds an order to the end of the queue.
    Queue(Order),
    /// Moves an order to the front of the queue.
    Hurry(Order),
    /// Takes an order out of the queue.
    Cancel(Order),
    /// Chooses the reward for an achievement that has been earned.
    Claim(Achievement, Reward),
    /// Blows the star up, and begins one of this kind, perhaps as a challenge.
    Supernova(StarKind, Option<Challenge>),
    /// Ends the challenge with no reward. The star goes on.
    GiveUp,
}

/// What an action did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// So much hydrogen was gathered.
    Gathered(Count),
    /// A reaction was run.
    #[non_exhaustive]
    Made {
        /// Which.
        reaction: Reaction,
        /// How many times.
        count: Count,
        /// All that was released, less all that was paid.
        energy: Energy,
        /// The element, if it had never been made before.
        discovered: Option<Element>,
    },
    /// An upgrade reached this level.
    Bought(Upgrade, u8),
    /// A burner was built.
    Built(Reaction),
    /// An order was queued. It may have been carried out at once.
    Queued(Order),
    /// A reward was chosen.
    Claimed(Achievement, Reward),
    /// A star of this kind was born, with so many more metals than the last.
    Exploded(StarKind, Count),
    /// A switch, a reserve or the queue was changed, or a challenge given up.
    Set,
}

/// Something that stands in the way. It displays to follow "Needs": `5 more helium-4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Missing {
    /// This level of an upgrade.
    Upgrade(Upgrade, u8),
    /// An element that has yet to be found.
    Element(Element),
    /// So many more nuclei, which no machine can make.
    Nuclei(Nuclide, Count),
    /// So much more energy.
    Energy(Energy),
    /// A burner's reaction must first be run by hand.
    FirstRun,
    /// The challenge forbids it.
    Challenge(Challenge),
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Upgrade(upgrade, level) => f.write_str(&upgrade.title(level)),
            Self::Element(element) => write!(f, "the discovery of {element}"),
            Self::Nuclei(nuclide, Count(1)) if nuclide.element() == Element::NEUTRON => {
                f.write_str("1 more neutron")
            }
            Self::Nuclei(nuclide, count) => write!(f, "{count} more {nuclide}"),
            Self::Energy(energy) => write!(f, "{energy} more energy"),
            Self::FirstRun => f.write_str("one run by hand"),
            Self::Challenge(challenge) => {
                write!(f, "the end of the {} challenge", challenge.name())
            }
        }
    }
}

/// Why an action cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refused {
    /// The first thing that is missing.
    #[error("That needs {0}.")]
    Needs(Missing),
    /// The upgrade has no further level.
    #[error("That is at its highest level.")]
    Complete,
    /// A machine's reaction can have no burner.
    #[error("Only fusions can have a burner.")]
    NotFusion,
    /// There is a burner already.
    #[error("That burner is already built.")]
    AlreadyBuilt,
    /// There is no burner to switch.
    #[error("That burner has yet to be built.")]
    NotBuilt,
    /// The queue has no room.
    #[error("The queue holds at most {} orders.", Order::MOST)]
    QueueFull,
    /// The same order is in the queue.
    #[error("That is already in the queue.")]
    AlreadyQueued,
    /// There is no such order to move or cancel.
    #[error("That is not in the queue.")]
    NotQueued,
    /// The order has nothing left to do.
    #[error("That is already done.")]
    AlreadyDone,
    /// The order asks for no runs, or too many.
    #[error("An order is for 1 to {} runs.", Count(Order::MOST_RUNS.into()))]
    BadCount,
    /// The order names a level that does not exist.
    #[error("That upgrade has no such level.")]
    NoSuchLevel,
    /// The achievement's task is not done.
    #[error("That achievement has yet to be earned.")]
    NotEarned,
    /// The achievement's reward has been chosen.
    #[error("That reward is already claimed.")]
    AlreadyClaimed,
    /// There is no challenge to give up.
    #[error("This star is under no challenge.")]
    NoChallenge,
}
