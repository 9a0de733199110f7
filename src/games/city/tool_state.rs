//! What the player is doing on the map: the tool in hand, and where it points.

use std::time::Duration;

use bevy::prelude::Resource;
use bevy_egui::egui::Pos2;
use geo_vermonter_platform::clock;
use geo_vermonter_rules::city::{Area, BuildingId, Cell, City, Kind, Placing, Plot, Refused};

use crate::ui::Waker;

pub(super) const FLOATING: Duration = Duration::from_millis(1400);
const REMARK: Duration = Duration::from_secs(5);
/// After this long with no input the citizens stand still, and the machine rests.
const LIVELY_FOR: Duration = Duration::from_secs(45);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Tool {
    #[default]
    Look,
    Build(Kind),
    /// With the building that has been picked up, if one has.
    Move(Option<BuildingId>),
    Demolish,
    LayRoad,
    RemoveRoad,
}

/// What lies over the side of the map.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Card {
    Menu,
    Requests,
    Building(BuildingId),
    Plot(Plot),
}

#[derive(Resource, Default)]
pub(super) struct ToolState {
    pub tool: Tool,
    pub card: Option<Card>,
    pub shows_overlay: bool,
    pub pointed: Option<Cell>,
    /// The place of the request that was last shown.
    pub shown_place: Option<Area>,
    /// The cells of a road that is being dragged.
    pub stroke: Vec<Cell>,
    /// The house that waits for the player to say who leaves.
    pub condemned: Option<BuildingId>,
    /// Sums that rise from where they were collected, each with when it set off.
    pub floaters: Vec<(Pos2, String, Duration)>,
    /// What happened, or why not; and when it was said.
    pub remark: Option<(Result<String, String>, Duration)>,
    /// The last thing that happened, shown or not, for those who cannot see the map.
    pub news: Option<String>,
    /// The ghost does not complain of what it has just become.
    pub just_built: Option<BuildingId>,
    pub touched_at: Duration,
}

impl ToolState {
    pub(super) fn is_lively(&self) -> bool {
        clock::since_launch() < self.touched_at + LIVELY_FOR
    }

    pub(super) fn remark(&self) -> Option<&Result<String, String>> {
        self.remark
            .as_ref()
            .filter(|(_, said)| clock::since_launch() < *said + REMARK)
            .map(|(remark, _)| remark)
    }

    pub(super) fn say(&mut self, remark: Result<String, String>, waker: &Waker) {
        let (Ok(text) | Err(text)) = &remark;
        self.news = Some(text.clone());
        self.remark = Some((remark, clock::since_launch()));
        waker.wake_after(REMARK);
        waker.wake();
    }

    /// After what has just been said, if that was good news too.
    pub(super) fn add_remark(&mut self, more: String, waker: &Waker) {
        let earlier = self.remark().and_then(|remark| remark.as_ref().ok());
        self.say(
            Ok(earlier.map(|earlier| format!("{earlier} ")).unwrap_or_default() + &more),
            waker,
        );
    }

    pub(super) fn selected(&self) -> Option<BuildingId> {
        match self.card? {
            Card::Building(id) => Some(id),
            _ => None,
        }
    }

    /// What is in hand, to be put down.
    pub(super) fn placing(&self, city: &City) -> Option<(Placing, Kind)> {
        match self.tool {
            Tool::Build(kind) => Some((Placing::New(kind), kind)),
            Tool::Move(Some(id)) => Some((Placing::Moved(id), city.building(id)?.kind)),
            _ => None,
        }
    }

    /// What would be put down at the pointed cell.
    pub(super) fn ghost(&self, city: &City) -> Option<Ghost> {
        let is_fresh = |cell: &Cell| {
            city.building_at(*cell).is_some_and(|building| Some(building.id) == self.just_built)
        };
        self.ghost_at(
            self.pointed.filter(|cell| !is_fresh(cell) || matches!(self.tool, Tool::Move(_)))?,
            city,
        )
    }

    pub(super) fn ghost_at(&self, cell: Cell, city: &City) -> Option<Ghost> {
        let (placing, kind) = self.placing(city)?;
        let corner = Cell::new(cell.x - (kind.side - 1) / 2, cell.y - (kind.side - 1) / 2);
        let fits = match placing {
            Placing::Moved(id) => city.check_move(id, corner),
            Placing::New(_) => city.check_build(kind, corner),
        };
        Some(Ghost { kind, corner, placing, fits })
    }
}

pub(super) struct Ghost {
    pub kind: Kind,
    pub corner: Cell,
    pub placing: Placing,
    pub fits: Result<(), Refused>,
}

/// The cells after `from`, up to `to`, each beside the one before, so that a road joins up.
pub(super) fn cells_toward(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let step = move |at: &Cell| match (to.x - at.x, to.y - at.y) {
        (0, 0) => None,
        (east, south) if east.abs() >= south.abs() => Some(Cell::new(at.x + east.signum(), at.y)),
        (_, south) => Some(Cell::new(at.x, at.y + south.signum())),
    };
    std::iter::successors(Some(from), step).skip(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quick_diagonal_drag_leaves_no_gap_in_a_road() {
        let cells: Vec<_> =
            cells_toward(Cell::new(0, 0), Cell::new(2, -2)).map(<(i32, i32)>::from).collect();
        assert_eq!(cells, [(1, 0), (1, -1), (2, -1), (2, -2)]);
    }
}
