//! Which sprites show the city, and where. The screen and the saved picture both draw these.

use super::{Area, Cell, City, Kind, MAP_SIDE, Plot, Season, Sprite, Tile};

/// The side of a tile in the sprite sheet, and the unit of [`Placed::foot`].
pub const TILE_PIXELS: i32 = 96;
/// How many tiles of trees surround the map.
pub const WOOD_DEPTH: i32 = 7;
const HALF: i32 = TILE_PIXELS / 2;
/// How bright land is that is not the city's, out of 255.
const NOT_OWNED: i32 = 200;

/// What is drawn over what, lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Layer {
    Ground,
    Water,
    Road,
    /// Among these, whatever has its foot further south is in front.
    Standing,
}

/// A sprite on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placed {
    /// Which.
    pub sprite: Sprite,
    /// Its layer.
    pub layer: Layer,
    /// Where the middle of its bottom edge goes, in [`TILE_PIXELS`] to a tile.
    pub foot: (i32, i32),
    /// Its size, in percent of its size in the sheet.
    pub scale: i32,
    /// What its red, green and blue are multiplied by, out of 255, in sRGB.
    pub tint: [u8; 3],
}

impl Placed {
    /// A building, or its ghost, with its corner here.
    pub fn building(kind: Kind, corner: Cell) -> Self {
        let foot =
            (corner.x * TILE_PIXELS + kind.side * HALF, (corner.y + kind.side) * TILE_PIXELS);
        Self {
            sprite: Sprite::Building(kind),
            layer: Layer::Standing,
            foot,
            scale: 100,
            tint: [255; 3],
        }
    }

    fn on(cell: Cell, sprite: Sprite, layer: Layer, brightness: i32) -> Self {
        let foot = (cell.x * TILE_PIXELS + HALF, (cell.y + 1) * TILE_PIXELS);
        Self { sprite, layer, foot, scale: 100, tint: [brightness as u8; 3] }
    }

    fn shifted(self, east: i32, south: i32) -> Self {
        Self { foot: (self.foot.0 + east, self.foot.1 + south), ..self }
    }
}

impl City {
    /// All but buildings and citizens, for those cells of the area that are on the map or in the
    /// wood around it. Roads are shown on the cells of `planned` too, where they can be laid.
    pub fn scenery(&self, area: Area, planned: &[Cell]) -> Vec<Placed> {
        let within = |cell: Cell| {
            let [x, y] =
                [cell.x, cell.y].map(|at| at.clamp(-WOOD_DEPTH, MAP_SIDE + WOOD_DEPTH - 1));
            Cell::new(x, y)
        };
        let is_road =
            |cell| self.is_road(cell) || (planned.contains(&cell) && self.check_road(cell).is_ok());
        let mut placed = Vec::new();
        for cell in (Area { first: within(area.first), last: within(area.last) }).cells() {
            placed.push(self.ground(cell));
            placed.extend(self.water(cell));
            if is_road(cell) {
                placed.push(self.road(cell, bits(cell.sides().map(is_road))));
            }
            placed.extend(self.wild(cell));
            placed.extend(self.sign(cell));
        }
        placed
    }

    /// The river runs on past the edge of the map.
    fn is_wet(&self, cell: Cell) -> bool {
        let nearest = Cell::new(cell.x.clamp(0, MAP_SIDE - 1), cell.y.clamp(0, MAP_SIDE - 1));
        matches!(self.tile(nearest), Some(Tile::Water | Tile::Bridge))
    }

    /// The wood darkens with its depth, from this brightness at its edge.
    fn brightness(&self, cell: Cell, at_the_edge: i32) -> i32 {
        match (-cell.x).max(-cell.y).max(cell.x.max(cell.y) - MAP_SIDE + 1) {
            depth @ 1.. => at_the_edge - (at_the_edge - 90) * depth.min(WOOD_DEPTH) / WOOD_DEPTH,
            _ if self.owns(cell) => 255,
            _ => NOT_OWNED.max(at_the_edge - 30),
        }
    }

    fn ground(&self, cell: Cell) -> Placed {
        let number = variation(cell);
        let grass = Sprite::Grass(if number < 24 { 4 + number % 2 } else { number % 4 });
        let (sprite, tint) = match self.season() {
            Season::Spring if number >= 215 => (Sprite::Grass(4), [255; 3]),
            Season::Spring => (grass, [255; 3]),
            Season::Summer => (grass, [232, 246, 215]),
            Season::Autumn => (Sprite::Leaves(number % 3), [255; 3]),
            Season::Winter => (Sprite::Snow(number % 2), [255; 3]),
        };
        let brightness = self.brightness(cell, 175);
        // Shade is blue, or snow in it would look dirty.
        let shade = [brightness, (7 * brightness + 255) / 8, (3 * brightness + 255) / 4];
        let tint = [0, 1, 2].map(|part| (tint[part] * shade[part] / 255) as u8);
        Placed { tint, ..Placed::on(cell, sprite, Layer::Ground, 0) }
    }

    /// It lies over the cell's north-west corner, so that a bank can curve round it.
    fn water(&self, cell: Cell) -> Option<Placed> {
        let around =
            [(-1, -1), (0, -1), (0, 0), (-1, 0)].map(|(x, y)| Cell::new(cell.x + x, cell.y + y));
        let wet = bits(around.map(|cell| self.is_wet(cell)));
        let is_on_the_map = self.tile(cell).is_some();
        let brightness = if is_on_the_map { 255 } else { self.brightness(cell, 255) };
        (wet > 0).then(|| {
            Placed::on(cell, Sprite::Water(wet), Layer::Water, brightness).shifted(-HALF, -HALF)
        })
    }

    fn road(&self, cell: Cell, joins: u8) -> Placed {
        let sprite = match joins {
            _ if !self.is_wet(cell) => Sprite::Road(joins),
            1 | 4 | 5 => Sprite::Bridge(0),
            2 | 8 | 10 => Sprite::Bridge(1),
            _ => Sprite::Bridge(2),
        };
        Placed::on(cell, sprite, Layer::Road, 255)
    }

    fn wild(&self, cell: Cell) -> Option<Placed> {
        let (number, brightness) = (variation(cell), self.brightness(cell, 255));
        let trees = match self.season() {
            Season::Spring => [0, 4, 5, 5],
            Season::Summer => [0, 1, 4, 4],
            Season::Autumn => [0, 1, 2, 3],
            Season::Winter => [7, 7, 6, 7],
        };
        let tree = Sprite::Forest(trees[usize::from(number % 7 % 4)]);
        let tree = Placed::on(cell, tree, Layer::Standing, brightness);
        let (east, south) = (i32::from(number % 5) - 2, i32::from(number % 3) - 2);
        // Those to the south stand back, or they would hide the map's last row.
        let is_in_front = cell.y == MAP_SIDE && (0..MAP_SIDE).contains(&cell.x);
        match self.tile(cell) {
            Some(Tile::Woods) => Some(Placed { scale: 66, ..tree.shifted(3 * east, 3 * south) }),
            Some(Tile::Rocks) => Some(Placed { sprite: Sprite::Rocks(number % 2), ..tree }),
            None if (cell.x + cell.y) % 2 == 0 && !is_in_front && !self.is_wet(cell) => {
                Some(Placed { scale: 95, ..tree.shifted(10 * east, 10 * south) })
            }
            _ => None,
        }
    }

    /// In the middle of its plot.
    fn sign(&self, cell: Cell) -> Option<Placed> {
        let plot = Plot::at(cell).filter(|plot| plot.area().widened(-1).last == cell)?;
        let sign = Placed::on(cell, Sprite::ForSale, Layer::Standing, 255).shifted(-HALF, 1 - HALF);
        self.is_for_sale(plot).then_some(sign)
    }
}

fn bits(flags: [bool; 4]) -> u8 {
    flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u8::from(flag))
}

/// A number that looks random, and is always the same for a cell.
fn variation(cell: Cell) -> u8 {
    crc32fast::hash(&(cell.x * 7919 + cell.y * cell.y * 131 + cell.y).to_le_bytes()).to_be_bytes()
        [0]
}
