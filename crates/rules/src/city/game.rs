//! The city as an [`Endless`] game: the one place where actions are taken.

use super::cell::TILES;
use super::history::History;
use super::name::FIRST_NAME;
use super::request::Requests;
use super::totals::Totals;
use super::{Action, Cents, City, Deed, Effect, Kind, Refused, Report, Snapshot, Tile, Valley};
use crate::endless::Endless;
use crate::{BadSetup, Millis, Outcome, Standing};

const FIRST_CASH: Cents = Cents(40_000);

impl City {
    /// A new city as a [`Save`](crate::endless::Save) begins it: in the valley of its seed.
    pub fn founded(seed: u64) -> Self {
        let mut city = Self::begin(seed);
        city.settle(Valley::from_seed(seed));
        city
    }
}

impl Endless for City {
    const ID: &'static str = "city";
    const RULES: u32 = 2;
    const OLDEST_REPLAYED: u32 = 1;
    const FILES: &'static [&'static str] = &["assets/city/sprites.png"];
    const TICK: Millis = Millis(100);

    type Snapshot = Snapshot;
    type Action = Action;
    type Effect = Effect;
    type Refused = Refused;
    type Report = Report;

    /// A lawn under the first rules, where every save's actions begin. See [`City::founded`].
    fn begin(seed: u64) -> Self {
        let mut city = Self {
            seed,
            name: FIRST_NAME.to_owned(),
            now: Millis(0),
            cash: FIRST_CASH,
            experience: 0,
            most_built: vec![0; Kind::all().len()],
            has_collected: false,
            is_renewed: false,
            valley: None,
            plots: u64::MAX,
            requests: Requests::default(),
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

    fn renewal(&self) -> Option<Action> {
        (!self.is_renewed).then(|| match *self == Self::begin(self.seed) {
            true => Action::Settle(Valley::from_seed(self.seed)),
            false => Action::Renew,
        })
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
            Action::Renew if self.is_renewed => return Err(Refused::AlreadyRenewed),
            Action::Renew => {
                self.renew();
                Effect::Renewed
            }
            &Action::Settle(valley) => {
                self.check_settle()?;
                self.settle(valley);
                Effect::Settled
            }
            &Action::BuyLand(plot) => {
                self.check_buy_land(plot)?;
                self.open_undo(Deed::BoughtLand(plot));
                self.buy_land(plot)
            }
            &Action::Claim(id) => self.claim(id)?,
            &Action::Decline(id) => self.decline(id)?,
        };
        self.keep_asking();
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
