//! What building or moving something would change, for the ghost.

use super::{Action, Building, BuildingId, Cell, Cents, City, Kind, Reason, Refused};

/// What the player is about to put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Placing {
    /// A new one of this kind.
    New(Kind),
    /// This building, somewhere else.
    Moved(BuildingId),
}

impl Placing {
    /// The action that puts it down with its corner here.
    pub fn action(self, corner: Cell) -> Action {
        match self {
            Self::New(kind) => Action::Build(kind, corner),
            Self::Moved(id) => Action::Move(id, corner),
        }
    }
}

/// What would become of one building.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The building, which for a new one is the id that it would get.
    pub id: BuildingId,
    /// Its bonus afterwards, in percent.
    pub bonus: u32,
    /// By how many points that is up, or down if it is negative.
    pub points: i32,
    /// How many of its workers would gain a road from home, or lose one if it is negative.
    pub commuters: i32,
    /// By how many cents a minute its income would rise, from every cause.
    pub gain: i64,
}

/// What putting a building down would do, exactly.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preview {
    /// To the building itself.
    pub own: Change,
    /// How its bonus would come about.
    pub reasons: Vec<Reason>,
    /// Whether a road would touch it.
    pub is_by_a_road: bool,
    /// To each other building whose bonus or commuters would change.
    pub neighbours: Vec<Change>,
    /// By how much the city's satisfaction would rise.
    pub satisfaction: i32,
    /// By how many cents a minute the city's income would rise.
    pub gain: i64,
}

impl Preview {
    /// One line for the ghost: `Bonus +45%. 2 neighbours gain, 1 loses. Income +$12.50 a minute.`
    pub fn summary(&self) -> String {
        let count = |sign: i32| {
            let is_so = |it: &&Change| (it.points + it.commuters).signum() == sign;
            self.neighbours.iter().filter(is_so).count()
        };
        let says = |number, one, many| geo_vermonter_text::count(number, one, many);
        let neighbours = match (count(1), count(-1)) {
            (0, 0) => String::new(),
            (up, 0) => format!("{}. ", says(up, "neighbour gains", "neighbours gain")),
            (0, down) => format!("{}. ", says(down, "neighbour loses", "neighbours lose")),
            (up, down) => {
                let up = says(up, "neighbour gains", "neighbours gain");
                format!("{up}, {}. ", says(down, "loses", "lose"))
            }
        };
        let bonus = match self.reasons.is_empty() {
            true => String::new(),
            false => format!("Bonus +{}%. ", self.own.bonus),
        };
        format!("{bonus}{neighbours}Income {} a minute.", Cents::signed(self.gain))
    }
}

impl City {
    /// What would follow from putting it down here, whatever it costs. It tries that on a copy.
    pub fn preview(&self, placing: Placing, corner: Cell) -> Result<Preview, Refused> {
        let mut before = self.copy_to_try();
        let (mut after, id);
        match placing {
            Placing::New(kind) => {
                self.check_site(kind, corner, None)?;
                after = before.clone();
                id = after.place(kind, corner, Cents(0));
                before.buildings.push(Building::new(id, kind, corner, Cents(0)));
            }
            Placing::Moved(moved) => {
                (after, id) = (before.clone(), moved);
                after.relocate(id, corner)?;
            }
        }
        let changes = before.buildings.iter().zip(&after.buildings).map(|(old, new)| Change {
            id: new.id,
            bonus: new.bonus,
            points: new.bonus as i32 - old.bonus as i32,
            commuters: new.commuters as i32 - old.commuters as i32,
            gain: new.rate.0 as i64 - old.rate.0 as i64,
        });
        let is_changed = |it: &Change| it.id != id && (it.points, it.commuters) != (0, 0);
        let placed = after.known_building(id)?;
        Ok(Preview {
            own: changes.clone().find(|it| it.id == id).ok_or(Refused::NoSuchBuilding)?,
            reasons: placed.reasons(),
            is_by_a_road: !placed.networks.is_empty(),
            neighbours: changes.filter(is_changed).collect(),
            satisfaction: after.satisfaction() - before.satisfaction(),
            gain: after.income().total().0 as i64 - before.income().total().0 as i64,
        })
    }

    /// As the next action will find the city, which a save renews first.
    pub(super) fn copy_to_try(&self) -> Self {
        let mut copy = self.clone();
        copy.undo = None;
        if !copy.is_renewed {
            copy.renew();
        }
        copy
    }
}
