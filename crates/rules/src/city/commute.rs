//! The roads between homes and work.

use super::cell::TILES;
use super::{Building, Cell, Citizen, CitizenId, City};

impl City {
    /// Whether a road leads from their home to their work.
    pub fn commutes(&self, citizen: &Citizen) -> bool {
        self.home_and_work(citizen).is_some_and(|(home, work)| home.has_road_to(work))
    }

    /// The shortest way by road, from a cell beside their home to one beside their work. Each cell
    /// shares a side with the one before. It searches the whole network.
    pub fn route(&self, id: CitizenId) -> Option<Vec<Cell>> {
        let (home, work) = self.home_and_work(self.citizen(id)?)?;
        let mut towards_work = vec![None; TILES];
        let reached = self.spread(work.area().border(), &mut towards_work);
        let is_at_home = |cell: &Cell| cell.sides().iter().any(|&side| home.area().contains(side));
        let next = |cell: &Cell| towards_work[cell.index()?].filter(|next| next != cell);
        Some(std::iter::successors(Some(reached.into_iter().find(is_at_home)?), next).collect())
    }

    fn home_and_work(&self, citizen: &Citizen) -> Option<(&Building, &Building)> {
        Some((self.building(citizen.home?)?, self.building(citizen.job?)?))
    }

    /// Numbers each set of roads that are joined, and tells each building which it touches.
    pub(super) fn find_networks(&mut self) {
        let (mut came_from, mut networks) = (vec![None; TILES], vec![None; TILES]);
        for (number, start) in Cell::all().enumerate() {
            if networks[number].is_none() && self.is_road(start) {
                for index in
                    self.spread([start], &mut came_from).into_iter().filter_map(Cell::index)
                {
                    networks[index] = Some(number as u16);
                }
            }
        }
        for building in &mut self.buildings {
            let touched = building.area().border().filter_map(|cell| networks[cell.index()?]);
            building.networks = touched.collect();
            building.networks.dedup();
        }
    }

    /// The roads that can be reached from the starts, nearest first. Each is marked with the cell
    /// before it, and a start with itself.
    fn spread(
        &self,
        starts: impl IntoIterator<Item = Cell>,
        came_from: &mut [Option<Cell>],
    ) -> Vec<Cell> {
        let mut reached = Vec::new();
        let mut visit = |reached: &mut Vec<Cell>, cell: Cell, from: Cell| {
            if let Some(index) =
                cell.index().filter(|&i| came_from[i].is_none() && self.is_road(cell))
            {
                came_from[index] = Some(from);
                reached.push(cell);
            }
        };
        starts.into_iter().for_each(|start| visit(&mut reached, start, start));
        let mut done = 0;
        while let Some(&from) = reached.get(done) {
            from.sides().into_iter().for_each(|cell| visit(&mut reached, cell, from));
            done += 1;
        }
        reached
    }
}
