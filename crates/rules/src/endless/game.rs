//! What every endless game has in common.

use serde::{Serialize, de::DeserializeOwned};

use crate::{BadSetup, Millis, Standing};

/// A game in which time passes in whole ticks, and all actions within a tick are simultaneous.
pub trait Endless: Clone {
    /// The game's name in saves. It never changes.
    const ID: &'static str;
    /// Raised whenever the same actions would give another snapshot, or it is written otherwise.
    const RULES: u32;
    /// The oldest rules whose actions still give the same snapshots. Their saves keep their
    /// actions, so that a server can check what was played before an upgrade.
    const OLDEST_REPLAYED: u32 = Self::RULES;
    /// The length of a tick. It never changes.
    const TICK: Millis;
    /// Its large files, by their paths in the project. A browser fetches them when they are needed.
    const FILES: &'static [&'static str] = &[];

    /// The whole state, as it is stored.
    type Snapshot: PartialEq + Serialize + DeserializeOwned;
    /// Something that the player does.
    type Action: PartialEq + Serialize + DeserializeOwned;
    /// What an action did, for the screen to show.
    type Effect;
    /// Why an action cannot be taken, in words for the player.
    type Refused: std::error::Error;
    /// What happened while the player was away.
    type Report;

    /// A new game, at tick 0.
    fn begin(seed: u64) -> Self;

    /// The action that takes a game from its older rules to the present ones, if it needs one.
    ///
    /// A save takes it when it is begun, or else before the player's next action. So merely opening
    /// an older save on two devices does not make their copies differ.
    fn renewal(&self) -> Option<Self::Action> {
        None
    }

    /// The game as it is now.
    fn snapshot(&self) -> Self::Snapshot;

    /// Undoes [`Self::snapshot`]. The snapshot may come from a stranger.
    fn restore(snapshot: &Self::Snapshot) -> Result<Self, BadSetup>;

    /// How many ticks have passed.
    fn tick(&self) -> u64;

    /// Lets time pass, with the same result in one step as in many. An earlier tick does nothing.
    fn advance(&mut self, to_tick: u64);

    /// Takes an action in the present tick. A refused action changes nothing.
    fn apply(&mut self, action: &Self::Action) -> Result<Self::Effect, Self::Refused>;

    /// What has changed since the game was `earlier`.
    fn report(&self, earlier: &Self) -> Self::Report;

    /// How it ranks.
    fn standing(&self) -> Standing;

    /// A few words for a list of scores.
    fn title(&self) -> String;

    /// A sentence for everyone, if a player's `score` is worth one beside the `best` so far.
    fn news(_player: &str, _score: i64, _best: Option<i64>) -> Option<String> {
        None
    }
}
