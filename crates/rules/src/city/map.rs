//! The tiles, and what covers each.

use super::{BuildingId, Cell, City, Kind, MAX_DRAG, Refused, Tile};

impl City {
    /// What covers the cell, or `None` off the map.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        cell.index().map(|index| self.tiles[index])
    }

    /// Whether a road or a bridge covers the cell.
    pub fn is_road(&self, cell: Cell) -> bool {
        matches!(self.tile(cell), Some(Tile::Road | Tile::Bridge))
    }

    /// Every cell of road, row by row.
    pub fn roads(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self.is_road(cell))
    }

    /// Whether a road can be laid on the cell.
    pub fn check_road(&self, cell: Cell) -> Result<(), Refused> {
        match self.check_cell(cell, None) {
            Err(Refused::WaterInTheWay) => Ok(()),
            other => other,
        }
    }

    /// Whether the footprint is clear of all but the building that is `moving`.
    pub(super) fn check_site(
        &self,
        kind: Kind,
        corner: Cell,
        moving: Option<BuildingId>,
    ) -> Result<(), Refused> {
        corner.square(kind.side).try_for_each(|cell| self.check_cell(cell, moving))
    }

    fn check_cell(&self, cell: Cell, moving: Option<BuildingId>) -> Result<(), Refused> {
        match self.tile(cell).ok_or(Refused::OffMap)? {
            _ if !self.owns(cell) => Err(Refused::NotYourLand),
            Tile::Grass => Ok(()),
            Tile::Road | Tile::Bridge => Err(Refused::RoadInTheWay),
            Tile::Water => Err(Refused::WaterInTheWay),
            Tile::Woods => Err(Refused::WoodsInTheWay),
            Tile::Rocks => Err(Refused::RocksInTheWay),
            Tile::Building(id) if Some(id) == moving => Ok(()),
            Tile::Building(id) => Err(Refused::InTheWay(self.known_building(id)?.kind)),
        }
    }

    pub(super) fn cover(&mut self, corner: Cell, side: i32, tile: Tile) {
        for index in corner.square(side).filter_map(Cell::index) {
            self.tiles[index] = tile;
        }
    }

    /// A drag passes over whatever is in its way, and is refused only if it changes nothing.
    pub(super) fn lay_roads(&mut self, cells: &[Cell]) -> Result<u32, Refused> {
        match self.replace(cells, [(Tile::Grass, Tile::Road), (Tile::Water, Tile::Bridge)])? {
            0 => Err(match cells.first().map(|&cell| self.check_road(cell)) {
                Some(Err(Refused::RoadInTheWay)) => Refused::AlreadyRoad,
                Some(Err(why)) => why,
                _ => Refused::OffMap,
            }),
            laid => Ok(laid),
        }
    }

    pub(super) fn remove_roads(&mut self, cells: &[Cell]) -> Result<u32, Refused> {
        match self.replace(cells, [(Tile::Road, Tile::Grass), (Tile::Bridge, Tile::Water)])? {
            0 => Err(Refused::NoRoad),
            removed => Ok(removed),
        }
    }

    fn replace(&mut self, cells: &[Cell], changes: [(Tile, Tile); 2]) -> Result<u32, Refused> {
        if cells.len() > MAX_DRAG {
            return Err(Refused::RoadTooLong);
        }
        let mut changed = 0;
        for &cell in cells {
            let change = changes.iter().find(|(old, _)| self.tile(cell) == Some(*old));
            if let Some(&(_, new)) = change.filter(|_| self.owns(cell)) {
                self.cover(cell, 1, new);
                changed += 1;
            }
        }
        self.survey();
        Ok(changed)
    }
}
