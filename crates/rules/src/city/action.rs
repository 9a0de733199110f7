//! What the player can do, what comes of it, and why it may be refused.

use serde::{Deserialize, Serialize};

use super::citizen::MAX_CITIZENS;
use super::{BuildingId, Cell, Cents, CitizenId, Kind, MAX_DRAG, Plot, RequestId, Valley};

/// Something that the player does. Saves hold variants by their order, so new ones go last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Builds one, with its corner of least `x` and `y` on the cell.
    Build(Kind, Cell),
    /// Moves a building's corner to the cell, for free.
    Move(BuildingId, Cell),
    /// Demolishes a building. The citizens are those who leave town: just as many as must.
    Demolish(BuildingId, Vec<CitizenId>),
    /// Lays a road on those of the cells that are grass, and a bridge on water.
    LayRoads(Vec<Cell>),
    /// Removes the road from those of the cells that have one.
    RemoveRoads(Vec<Cell>),
    /// Collects a building's savings.
    Collect(BuildingId),
    /// Collects from every building that allows it.
    CollectAll,
    /// Gives a citizen a job, in place of any that they have.
    Assign(CitizenId, BuildingId),
    /// Takes a citizen's job away.
    Unassign(CitizenId),
    /// Gives out all jobs so that profit is the highest that today's stats allow.
    AssignBest,
    /// Renames the city.
    Rename(String),
    /// Takes back the last build, demolition or purchase of land.
    Undo,
    /// Brings a city of the first rules under the present ones, on its lawn.
    Renew,
    /// Moves a city in which nothing has been built or bought to this valley.
    Settle(Valley),
    /// Buys a plot beside the city's land.
    BuyLand(Plot),
    /// Takes the reward for a request that is met.
    Claim(RequestId),
    /// Turns a request down, to make room for another.
    Decline(RequestId),
}

/// What an action brought about, for the screen to show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// A building went up.
    #[non_exhaustive]
    Built {
        /// The new building.
        id: BuildingId,
        /// What it cost.
        price: Cents,
        /// What it earned.
        experience: u64,
        /// Who came to live in it.
        arrived: Vec<CitizenId>,
        /// The new level, if one was reached.
        level_up: Option<u32>,
        /// What that unlocked.
        unlocked: Vec<Kind>,
    },
    /// This building moved.
    Moved(BuildingId),
    /// A building came down.
    #[non_exhaustive]
    Demolished {
        /// What it was.
        kind: Kind,
        /// Where it stood.
        cell: Cell,
        /// Half of what was paid for it.
        refund: Cents,
        /// What it held, which is paid out too.
        savings: Cents,
        /// How many citizens left town.
        left: u32,
    },
    /// So many cells of road were laid.
    RoadsLaid(u32),
    /// So many cells of road were removed.
    RoadsRemoved(u32),
    /// These buildings gave these amounts.
    Collected(Vec<(BuildingId, Cents)>),
    /// Jobs were given or taken away.
    #[non_exhaustive]
    Assigned {
        /// How many citizens' jobs changed.
        changed: u32,
        /// By how much the profit a minute rose, if it did.
        gain: Cents,
    },
    /// The city has the name that was asked for.
    Renamed,
    /// This was taken back.
    Undone(Deed),
    /// The city is under the present rules.
    Renewed,
    /// The city lies in the valley that was asked for.
    Settled,
    /// This plot was bought, at this price.
    LandBought(Plot, Cents),
    /// This citizen paid this reward.
    Claimed(CitizenId, Cents),
    /// A request was turned down.
    Declined,
}

/// An action that can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deed {
    /// One of this kind was built.
    Built(Kind),
    /// One of this kind was demolished.
    Demolished(Kind),
    /// This plot was bought.
    BoughtLand(Plot),
}

/// Why an action cannot be taken. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its sentence")]
pub enum Refused {
    #[error("The {} unlocks at level {}.", .0.name, .0.level)]
    Locked(Kind),
    #[error("You need {0} more.")]
    ShortBy(Cents),
    #[error("That is past the edge of the map.")]
    OffMap,
    #[error("The {} is in the way.", .0.name)]
    InTheWay(Kind),
    #[error("A road is in the way.")]
    RoadInTheWay,
    #[error("There is a road there already.")]
    AlreadyRoad,
    #[error("There is no road there to remove.")]
    NoRoad,
    #[error("One drag can cover at most {MAX_DRAG} tiles.")]
    RoadTooLong,
    #[error("A city holds at most {MAX_CITIZENS} citizens.")]
    TooManyCitizens,
    #[error("That would leave you with no income, and too little money to build a house.")]
    NoIncome,
    #[error("That building is no longer there.")]
    NoSuchBuilding,
    #[error("That citizen no longer lives here.")]
    NoSuchCitizen,
    #[error("Choose exactly {0} to leave town: the other houses have no room for them.")]
    MustLeave(u32),
    #[error("Nobody has to leave town for that.")]
    NobodyLeaves,
    #[error("Rent can be collected once the house is half full, at {0}.")]
    NotHalfFull(Cents),
    #[error("There is nothing to collect yet.")]
    NothingToCollect,
    #[error("Only companies have jobs.")]
    NotACompany,
    #[error("Every job at the {} is taken.", .0.name)]
    NoVacancy(Kind),
    #[error("That citizen works there already.")]
    AlreadyThere,
    #[error("That citizen has no job.")]
    NoJob,
    #[error("Jobs need both a company and a house for its workers.")]
    NobodyToAssign,
    #[error("Everyone has the best job for them already.")]
    AlreadyBest,
    #[error("The city needs a name.")]
    NoName,
    #[error("A name has at most {MAX_NAME_CHARS} characters.")]
    NameTooLong,
    #[error("A name cannot have control characters in it.")]
    NameUnprintable,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("Only a bridge can be built on water.")]
    WaterInTheWay,
    #[error("The woods are in the way.")]
    WoodsInTheWay,
    #[error("Rocks are in the way.")]
    RocksInTheWay,
    #[error("That land is not yours yet.")]
    NotYourLand,
    #[error("That land is yours already.")]
    AlreadyYours,
    #[error("Only land beside your own is for sale.")]
    NotForSale,
    #[error("A valley can be chosen only before anything is built or bought.")]
    AlreadySettled,
    #[error("The city is under the present rules already.")]
    AlreadyRenewed,
    #[error("The {} is the reward for a milestone that is still ahead.", .0.name)]
    NotEarned(Kind),
    #[error("There is only one {}.", .0.name)]
    OnlyOne(Kind),
    #[error("Nobody is asking for that now.")]
    NoSuchRequest,
    #[error("That request has not been met yet.")]
    NotMet,
}

/// The most characters in a city's name.
pub const MAX_NAME_CHARS: usize = 32;
