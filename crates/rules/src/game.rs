//! What every game has in common.

use serde::{Serialize, de::DeserializeOwned};

use crate::{Millis, Standing};

/// Why a setup, from a file or a code, cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadSetup(pub &'static str);

/// What a share code holds: a setup, and timed actions.
pub type Unpacked<G> = (<G as Game>::Setup, Vec<(Millis, <G as Game>::Action)>);

/// A round under way: the same setup and actions give the same round on every platform.
pub trait Game: Sized {
    /// The game's name in records. It never changes.
    const ID: &'static str;
    /// The game's number in share codes. It never changes.
    const TAG: u8;
    /// Raised whenever the same actions would give another result.
    const RULES: u32;
    /// The highest that [`Self::format`] gives.
    const NEWEST_FORMAT: u32 = 1;
    /// The [mode](Self::mode) that its leaderboard opens on.
    const USUAL_MODE: &'static str;
    /// Modes that are never ranked on any map, each with a sentence that tells the player why.
    const UNRANKED_MODES: &'static [(&'static str, &'static str)] = &[];
    /// Its large files, by their paths in the project. A browser fetches them when they are needed.
    const FILES: &'static [&'static str] = &[];

    /// All that the round needs, spelled out, so that later changes to the data cannot alter it.
    ///
    /// Share codes hold setups and actions by the order of their fields and variants, so new
    /// variants go last.
    type Setup: Clone + Serialize + DeserializeOwned;
    /// Something that the player does. It displays as a line of a replay's log.
    type Action: Clone + std::fmt::Display + Serialize + DeserializeOwned;
    /// What happened, for the screen to show.
    type Effect;
    /// Why an action cannot be taken, in words for the player.
    type Refused: std::error::Error;
    /// What statistics need of a finished round, so that they need not open its record.
    type Facts: Serialize + DeserializeOwned;

    /// The round before its first action.
    fn start(setup: &Self::Setup) -> Result<Self, BadSetup>;

    /// Takes an action at the given time. A refused action changes nothing.
    fn apply(&mut self, at: Millis, action: &Self::Action) -> Result<Self::Effect, Self::Refused>;

    /// The name of the list in which this round is ranked. It never changes.
    fn mode(&self) -> String;

    /// Whether the round is over, and how it ranks.
    fn standing(&self) -> Standing;

    /// A few words for a list of finished rounds. They may give the answer away.
    fn title(&self) -> String;

    /// See [`Self::Facts`].
    fn facts(&self) -> Self::Facts;

    /// The same for two setups of which one gives the other away.
    fn puzzle(setup: &Self::Setup) -> u32 {
        checksum(setup)
    }

    /// The format of a record with this setup. A new kind of setup takes a higher one, so that an
    /// older release knows that it is newer and not damaged.
    fn format(_setup: &Self::Setup) -> u32 {
        1
    }

    /// Which of the game's dailies a mode belongs to, where it has several. The first one's is empty.
    fn daily_series(_mode: &str) -> &str {
        ""
    }

    /// A round as it goes into a share code: by default its setup, its actions, and the whole
    /// seconds that they took. A game may pack something shorter, such as a seed.
    fn pack(setup: &Self::Setup, actions: &[(Millis, Self::Action)]) -> Vec<u8> {
        let seconds = actions.last().map_or(0, |(at, _)| at.0 / 1000);
        let actions: Vec<_> = actions.iter().map(|(_, action)| action).collect();
        postcard::to_allocvec(&(setup, actions, seconds)).expect("it is plain data")
    }

    /// Undoes [`Self::pack`]. The bytes may be anything.
    fn unpack(bytes: &[u8]) -> Option<Unpacked<Self>> {
        let (setup, actions, seconds): (Self::Setup, Vec<Self::Action>, u64) =
            postcard::from_bytes(bytes).ok()?;
        let time = Millis(seconds.saturating_mul(1000));
        Some((setup, actions.into_iter().map(|action| (time, action)).collect()))
    }

    /// As [`Self::unpack`], for a game that packs a seed and need not deal it a second time.
    fn unpack_dealt(bytes: &[u8], _dealt: &Self::Setup) -> Option<Unpacked<Self>> {
        Self::unpack(bytes)
    }
}

pub(crate) fn checksum(value: &impl Serialize) -> u32 {
    crc32fast::hash(&postcard::to_allocvec(value).expect("it is plain data"))
}
