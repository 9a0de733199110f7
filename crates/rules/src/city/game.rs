//! The city as an [`Endless`] game: the one place where actions are taken.

use super::cell::TILES;
use super::history::History;
use super::name::FIRST_NAME;
use super::totals::Totals;
use super::{Action, Cents, City, Deed, Effect, Kind, Refused, Report, Snapshot, Tile};
use crate::endless::Endless;
use crate::{BadSetup, Millis, Outcome, Standing};

const FIRST_CASH: Cents = Cents(40_000);

impl Endless for City {
    const ID: &'static str = "city";
    const RULES: u32 = 1;
    const FILES: &'static [&'static str] = &["assets/city/sprites.png"];
    const TICK: Millis = Millis(100);

    type Snapshot = Snapshot;
    type Action = Action;
    type Effect = Effect;
    type Refused = Refused;
    type Report = Report;

    fn begin(seed: u64) -> Self {
        let mut city = Self {
            seed,
            name: FIRST_NAME.to_owned(),
            now: Millis(0),
            cash: FIRST_CASH,
            experience: 0,
            most_built: vec![0; Kind::all().len()],
            has_collected: false,
            tiles: vec![Tile::Grass; TILES],
            buildings: Vec::new(),
            next_building: 0,
            citizens: Vec::new(),
            next_citizen: 0,
            totals: Totals::default(),
            history: History::starting_with(FIRST_CASH),
            undo: None,
        };
        city.count_totals();
        city
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(self)
    }

    fn restore(snapshot: &Snapshot) -> Result<Self, BadSetup> {
        snapshot.open()
    }

    fn tick(&self) -> u64 {
        self.now.0 / Self::TICK.0
    }

    fn advance(&mut self, to_tick: u64) {
        self.pass_time(Millis(to_tick.min(u64::MAX / Self::TICK.0) * Self::TICK.0));
    }

    fn apply(&mut self, action: &Action) -> Result<Effect, Refused> {
        let effect = match action {
            &Action::Build(kind, corner) => {
                self.check_build(kind, corner)?;
                self.open_undo(Deed::Built(kind));
                self.build(kind, corner)
            }
            &Action::Move(id, corner) => self.relocate(id, corner)?,
            Action::Demolish(id, leaving) => {
                self.check_demolish(*id)?;
                let (index, leaving) =
                    (self.building_index(*id)?, self.check_leaving(*id, leaving)?);
                self.open_undo(Deed::Demolished(self.buildings[index].kind));
                self.demolish(index, &leaving)
            }
            Action::LayRoads(cells) => Effect::RoadsLaid(self.lay_roads(cells)?),
            Action::RemoveRoads(cells) => Effect::RoadsRemoved(self.remove_roads(cells)?),
            &Action::Collect(id) => Effect::Collected(vec![self.collect(id)?]),
            Action::CollectAll => Effect::Collected(self.collect_all()?),
            &Action::Assign(citizen, company) => self.assign(citizen, company)?,
            &Action::Unassign(citizen) => self.unassign(citizen)?,
            Action::AssignBest => self.assign_best()?,
            Action::Rename(typed) => {
                self.name = Self::check_name(typed)?;
                Effect::Renamed
            }
            Action::Undo => self.take_back()?,
        };
        self.note_for_undo(action);
        Ok(effect)
    }

    fn report(&self, earlier: &Self) -> Report {
        self.changes_since(earlier)
    }

    /// The score is the net worth, in cents.
    fn standing(&self) -> Standing {
        Standing::new(Outcome::UnderWay, self.net_worth().0 as i64, 0, self.now)
    }

    fn title(&self) -> String {
        self.name.clone()
    }
}
