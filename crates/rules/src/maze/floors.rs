//! The Descent's ten floors: what the player is told of each, and what it is dealt from.

use super::Item::{self, Bar, Flare, Map, Stone};
use super::carve::Layout;

/// A floor's colours, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// What the floor tiles' pictures are multiplied by.
    pub ground: u32,
    /// The same, for the walls.
    pub walls: u32,
    /// The lantern's glow.
    pub glow: u32,
    /// For the floor's name, on a dark ground.
    pub accent: u32,
}

impl Look {
    /// A single maze's.
    pub const PLAIN: Self = look([0xFFFFFF, 0xFFFFFF, 0xFFA640, 0xE8D8B0]);
}

const fn look([ground, walls, glow, accent]: [u32; 4]) -> Look {
    Look { ground, walls, glow, accent }
}

/// One floor of the Descent.
#[derive(Debug)]
pub struct Floor {
    /// Its name.
    pub name: &'static str,
    /// The one line that is shown on arrival.
    pub tip: &'static str,
    /// Its colours.
    pub look: Look,
    /// `None` for the floor that is drawn by hand.
    pub(super) layout: Option<Layout>,
    /// How many there are of each of [`Kind::ALL`](super::Kind).
    pub(super) monsters: [u8; 4],
    /// The first lies on the way, near the start.
    pub(super) items: &'static [Item],
}

/// The first floor, before it is turned. The hunter is in sight from the start, and whoever runs
/// from it has only the pillar to run round.
pub(super) const FIRST_FLOOR: [&str; 11] = [
    "###########",
    "###########",
    "###########",
    "#########E#",
    "#+@...M...#",
    "##.#.######",
    "##...######",
    "###########",
    "###########",
    "###########",
    "###########",
];

const fn layout(size: u16, rooms: u16, reach: u16) -> Option<Layout> {
    Some(Layout { size, rooms, reach })
}

/// From the top down. All but the words and colours is part of the generator, and so is frozen.
pub static FLOORS: [Floor; 10] = [
    Floor {
        name: "The Cellar",
        tip: "Let it come close, then lead it round the pillar.",
        look: look([0xFFEBCD, 0xFFE0C0, 0xFFA640, 0xF2C98A]),
        layout: None,
        monsters: [1, 0, 0, 0],
        items: &[],
    },
    Floor {
        name: "The Guardroom",
        tip: "A sentry keeps to its beat. Step onto a ward, and let it pass.",
        look: look([0xC8D8F0, 0xB8D0FF, 0xFFC878, 0xA8C8FF]),
        layout: layout(15, 0, 4),
        monsters: [0, 2, 0, 0],
        items: &[Map],
    },
    Floor {
        name: "The Whispering Hall",
        tip: "A listener goes to where it heard you. Wait between steps to make no sound.",
        look: look([0xE0C8FF, 0xD8B0FF, 0xE0A8FF, 0xD8B8FF]),
        layout: layout(17, 1, 4),
        monsters: [0, 0, 2, 0],
        items: &[Stone, Stone],
    },
    Floor {
        name: "The Gallery",
        tip: "A statue moves only while unseen, and you blink when you wait.",
        look: look([0xF0FFFF, 0xFFFFFF, 0xE8F0FF, 0xF0F0F0]),
        layout: layout(19, 1, 6),
        monsters: [0, 0, 0, 2],
        items: &[Map, Stone],
    },
    Floor {
        name: "The Kennels",
        tip: "Hunters run in a pack. Bar a door to hold them while you go round.",
        look: look([0xE8C888, 0xE0B070, 0xFF9830, 0xF0C060]),
        layout: layout(23, 1, 5),
        monsters: [3, 0, 0, 0],
        items: &[Bar, Stone],
    },
    Floor {
        name: "The Cistern",
        tip: "Caught between two? A flare drives hunters and sentries back.",
        look: look([0x90E0E8, 0x80D8F0, 0x80E0FF, 0x80E0F0]),
        layout: layout(25, 2, 6),
        monsters: [2, 2, 0, 0],
        items: &[Flare, Bar, Map],
    },
    Floor {
        name: "The Roots",
        tip: "Hunters make you hurry, and listeners hear it. A stone draws both.",
        look: look([0xB0E098, 0x98E080, 0xC8F070, 0xB0E890]),
        layout: layout(27, 2, 6),
        monsters: [3, 0, 2, 0],
        items: &[Stone, Stone, Flare],
    },
    Floor {
        name: "The Ice House",
        tip: "A statue shuts the way behind you. Know where the next ward is.",
        look: look([0xC0E8FF, 0xD0F8FF, 0xA0C8FF, 0xC8ECFF]),
        layout: layout(31, 3, 8),
        monsters: [4, 2, 0, 2],
        items: &[Map, Flare, Bar],
    },
    Floor {
        name: "The Furnace",
        tip: "All four kinds walk here, and wards are few.",
        look: look([0xFFA880, 0xFF8868, 0xFF6020, 0xFFA078]),
        layout: layout(35, 3, 9),
        monsters: [4, 2, 3, 1],
        items: &[Stone, Flare, Bar],
    },
    Floor {
        name: "The Deep",
        tip: "The last stairs lead out. Spend all that you carry.",
        look: look([0xA898C8, 0xC080B0, 0xFF70A0, 0xF0A0C8]),
        layout: layout(39, 3, 10),
        monsters: [5, 3, 3, 2],
        items: &[Map, Flare, Stone],
    },
];
