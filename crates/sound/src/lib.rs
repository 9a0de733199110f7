//! The games' sounds, synthesised on demand so that none has to be downloaded.
//!
//! ```
//! use geo_vermonter_sound::{RATE, Sound};
//!
//! let samples = Sound::Tap.samples();
//! assert!(samples.len() < RATE as usize / 4);
//! ```

mod dungeon;
mod elements;
mod maze;
mod signal;
mod stings;
mod track;
mod words;

pub use signal::RATE;

/// One sound. They are balanced against each other, so play them all at one volume.
#[non_exhaustive]
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Sound {
    /// A tile is selected: a wooden C5, which bears being played faster for a higher note.
    Tap,
    /// A word counts: three rising notes.
    Good,
    /// Not a word: two low, falling notes.
    Wrong,
    /// A word already found: one note, twice.
    Repeat,
    /// A bonus is earned: a quick, glittering run.
    Bonus,
    /// One of the last seconds passes.
    Tick,
    /// The round is over: three falling bells.
    TimeUp,
    /// A footstep on stone.
    Step,
    /// Walking into a wall.
    Bump,
    /// One lub-dub, under half a second long.
    Heartbeat,
    /// Entering a safe spot.
    Shelter,
    /// A monster comes into view.
    Sighted,
    /// A monster has the player.
    Caught,
    /// The same, for the family setting: a soft bump, and two falling notes.
    CaughtGently,
    /// A stone lands, or a door's bar drops or breaks.
    Clatter,
    /// A flare catches.
    Flare,
    /// Down the stairs: three steps, and a low bell.
    Descend,
    /// Out of the maze.
    Escaped,
    /// A drone with wind and drips. Its end runs into its beginning, so play it as a loop.
    Dungeon,
    /// Hydrogen is gathered: a soft pop.
    Gather,
    /// Nuclei fuse.
    Fuse,
    /// A new element: a bright chime.
    Discovery,
}

impl Sound {
    /// Every sound.
    pub const ALL: &[Self] = &[
        Self::Tap,
        Self::Good,
        Self::Wrong,
        Self::Repeat,
        Self::Bonus,
        Self::Tick,
        Self::TimeUp,
        Self::Step,
        Self::Bump,
        Self::Heartbeat,
        Self::Shelter,
        Self::Sighted,
        Self::Caught,
        Self::CaughtGently,
        Self::Clatter,
        Self::Flare,
        Self::Descend,
        Self::Escaped,
        Self::Dungeon,
        Self::Gather,
        Self::Fuse,
        Self::Discovery,
    ];

    /// Renders the sound: mono, at [`RATE`], within ±1, and the same on every call.
    pub fn samples(self) -> Vec<f32> {
        // The figures are peak levels: the more often a sound is heard, the quieter it is.
        match self {
            Self::Tap => words::tap().once(0.25),
            Self::Good => words::good().once(0.36),
            Self::Wrong => words::wrong().once(0.3),
            Self::Repeat => words::repeat().once(0.28),
            Self::Bonus => words::bonus().once(0.36),
            Self::Tick => words::tick().once(0.25),
            Self::TimeUp => words::time_up().once(0.42),
            Self::Step => maze::step().once(0.18),
            Self::Bump => maze::bump().once(0.34),
            Self::Heartbeat => maze::heartbeat().once(0.6),
            Self::Shelter => maze::shelter().once(0.2),
            Self::Sighted => stings::sighted().once(0.5),
            Self::Caught => stings::caught().once(0.62),
            Self::CaughtGently => maze::caught_gently().once(0.3),
            Self::Clatter => maze::clatter().once(0.34),
            Self::Flare => maze::flare().once(0.3),
            Self::Descend => maze::descend().once(0.34),
            Self::Escaped => maze::escaped().once(0.45),
            Self::Dungeon => dungeon::dungeon().looped(0.22),
            Self::Gather => elements::gather().once(0.22),
            Self::Fuse => elements::fuse().once(0.28),
            Self::Discovery => elements::discovery().once(0.4),
        }
    }
}
