//! The sprites that the map is made of, by their names in `assets/city/sprites.tsv`.

use std::fmt;

use super::Kind;

/// A sprite of the map. It displays as its name in the sheet's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// 0 to 3 are plain, 4 has flowers and 5 pebbles.
    Grass(u8),
    /// Autumn's ground, 0 to 2.
    Leaves(u8),
    /// Winter's ground, 0 or 1.
    Snow(u8),
    /// Water and its bank, where four cells meet: the sum of those that are wet, with north-west
    /// 1, north-east 2, south-east 4 and south-west 8.
    Water(u8),
    /// The sum of its joined sides: north 1, east 2, south 4 and west 8.
    Road(u8),
    /// 0 runs north and south, 1 east and west, and 2 is a landing.
    Bridge(u8),
    /// Two firs, two maples in autumn, one in summer, one in blossom, one bare, and a fir in snow.
    Forest(u8),
    /// 0 or 1.
    Rocks(u8),
    /// The sign on a plot that can be bought.
    ForSale,
    /// A building.
    Building(Kind),
}

impl Sprite {
    /// Every one.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<_> = Kind::all().map(Self::Building).chain([Self::ForSale]).collect();
        let mut add = |sprite: fn(u8) -> Self, numbers| all.extend(Iterator::map(numbers, sprite));
        add(Self::Grass, 0..6);
        add(Self::Leaves, 0..3);
        add(Self::Snow, 0..2);
        add(Self::Water, 1..16);
        add(Self::Road, 0..16);
        add(Self::Bridge, 0..3);
        add(Self::Forest, 0..8);
        add(Self::Rocks, 0..2);
        all
    }
}

impl fmt::Display for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (stem, number) = match *self {
            Self::Grass(number) => ("grass", number),
            Self::Leaves(number) => ("leaves", number),
            Self::Snow(number) => ("snow", number),
            Self::Water(number) => ("water", number),
            Self::Road(number) => ("road", number),
            Self::Bridge(number) => ("bridge", number),
            Self::Forest(number) => ("forest", number),
            Self::Rocks(number) => ("rocks", number),
            Self::ForSale => return f.write_str("for-sale"),
            Self::Building(kind) => return f.write_str(kind.id),
        };
        write!(f, "{stem}-{number}")
    }
}
