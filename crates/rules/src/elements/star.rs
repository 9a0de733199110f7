//! The star as it is drawn. Its shells are in the order of a real massive star's; nothing is to scale.

use super::{Element, Elementary, StarKind, Upgrade};

/// From the outside in: the atomic number, the levels of core heat at which it gathers as ash and
/// at which it catches fire, and its colour.
const LAYERS: [(u8, u8, u8, u32); 7] = [
    (1, 1, 1, 0xF2793D),
    (2, 1, 2, 0xFFB347),
    (6, 2, 4, 0xFFE27A),
    (10, 4, 5, 0xA8E6A1),
    (8, 5, 6, 0x7FD4F5),
    (14, 6, 8, 0xC3B1FF),
    (26, 9, u8::MAX, 0xE8ECF4),
];

/// What there is to see of the star.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Star {
    /// None for a game's first star. A pair is drawn with a small companion.
    pub kind: Option<StarKind>,
    /// Such as `Giant` or `First star`.
    pub name: &'static str,
    /// Of its surface, as `0xRRGGBB`. It reddens as the star swells.
    pub colour: u32,
    /// In thousandths of the room for it. It grows with core heat and with collectors.
    pub radius: u32,
    /// Of its core, in millions of kelvin.
    pub temperature: u64,
    /// From the outside in: one to seven.
    pub shells: Vec<Shell>,
    /// All of that in a sentence, for a caption or a screen reader.
    pub description: String,
}

/// A layer of the star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shell {
    /// What it is mostly made of.
    pub element: Element,
    /// Its outer edge, in thousandths of the star's radius.
    pub radius: u32,
    /// As `0xRRGGBB`. Each is light enough for dark text.
    pub colour: u32,
    /// Whether it is hot enough to fuse, and is not just ash.
    pub is_burning: bool,
}

impl Elementary {
    /// The star as it is now.
    pub fn star(&self) -> Star {
        let (kind, heat) = (self.legacy.kind, self.level(Upgrade::Core));
        let layers =
            LAYERS.iter().filter(|(z, ash, ..)| *ash <= heat && self.has_found(Element(*z)));
        let count = layers.clone().count() as u32;
        // Each level of heat pushes the inner shells outward, so that every one shows.
        let inner = 380 + 50 * u32::from(heat);
        let shell = |(depth, &(number, _, fire, colour)): (u32, &(u8, u8, u8, u32))| Shell {
            element: Element(number),
            radius: if depth == 0 { 1000 } else { inner * (count - depth) / (count - 1) },
            colour,
            is_burning: heat >= fire,
        };
        let shells: Vec<_> = (0..).zip(layers).map(shell).collect();

        let (young, old, largest) = match kind {
            None => (0xFFF1C2, 0xFF6A3D, 900),
            Some(StarKind::Dwarf) => (0xFFC47A, 0xE8503A, 720),
            Some(StarKind::Giant) => (0x9DBBFF, 0xFF5C47, 1000),
            Some(StarKind::Pair) => (0xE4EDFF, 0xB79CFF, 620),
        };
        let (age, ages) = (u32::from(heat) - 1, u32::from(Upgrade::Core.highest()) - 1);
        let channel = |shift: u32| {
            (((young >> shift & 255) * (ages - age) + (old >> shift & 255) * age) / ages) << shift
        };
        let collectors = 200 * u32::from(self.level(Upgrade::Collectors));
        let size = 350 + 450 * age / ages + collectors / u32::from(Upgrade::Collectors.highest());

        let name = kind.map_or("First star", StarKind::name);
        let temperature = self.value_of(Upgrade::Core).unwrap_or(0);
        let names: Vec<_> = shells.iter().map(|shell| shell.element.to_string()).collect();
        let description = format!(
            "{name}, with a core at {temperature} million K. From the outside in: {}.",
            names.join(", ")
        );
        let colour = channel(16) | channel(8) | channel(0);
        Star { kind, name, colour, radius: largest * size / 1000, temperature, shells, description }
    }
}
