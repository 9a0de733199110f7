//! A round spelled out, as records hold it.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::floors::FIRST_FLOOR;
use super::grid::Index;
use super::plan::{Plan, board_of};
use super::{Cell, FLOORS, Floor, Kind, MAX_TURNS, Options};
use crate::BadSetup;

/// A single maze or the Descent's ten floors, and the proof that each can be won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub(super) generator: u32,
    pub(super) seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) options: Option<Options>,
    pub(super) daily: bool,
    pub(super) rows: Vec<String>,
    pub(super) route: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) below: Vec<Plan>,
}

/// A board, and the cells that its winning route passes.
pub(super) type Proven = (Board, Vec<Cell>);

impl Setup {
    /// What was asked for, or `None` for the Descent.
    pub fn options(&self) -> Option<Options> {
        self.options
    }

    /// The first floor, from north to south: `#` wall, `.` open, `+` safe, `@` player, `M`
    /// monster, `E` exit.
    pub fn rows(&self) -> &[String] {
        &self.rows
    }

    /// Its winning route, a letter for each turn; see [`Action::from_letter`](super::Action).
    pub fn route(&self) -> &str {
        &self.route
    }

    /// The rows and the route of every floor, from the top down. A single maze is one floor.
    pub fn floors(&self) -> impl Iterator<Item = (&[String], &str)> {
        let below = self.below.iter().map(|plan| (&plan.rows[..], &plan.route[..]));
        [(self.rows(), self.route())].into_iter().chain(below)
    }

    /// Reads every floor, and plays its route through.
    pub(super) fn proven(&self) -> Result<Vec<Proven>, BadSetup> {
        if 1 + self.below.len() != self.options.map_or(FLOORS.len(), |_| 1) {
            return Err(BadSetup("a maze has one floor, and the Descent has ten"));
        }
        let turns: usize = self.floors().map(|(_, route)| route.len()).sum();
        if turns > MAX_TURNS as usize {
            return Err(BadSetup("its route has over 15,000 turns"));
        }
        let mut proven = Vec::new();
        for ((rows, route), floor) in self.floors().zip(&FLOORS) {
            let board = match self.options {
                Some(options) => self.single_board(options)?,
                None => floor_board(rows, floor)?,
            };
            let cells = board.prove(route)?;
            proven.push((board, cells));
        }
        Ok(proven)
    }

    fn single_board(&self, options: Options) -> Result<Board, BadSetup> {
        if self.daily && options != Options::default() {
            return Err(BadSetup("a daily maze has the default options"));
        }
        let board = board_of(&self.rows, options.size() as Index, false)?;
        if board.homes.len() != options.monsters() as usize {
            return Err(BadSetup("it has another number of monsters than its options say"));
        }
        Ok(Board { easy: options.easy(), ..board })
    }
}

fn floor_board(rows: &[String], floor: &Floor) -> Result<Board, BadSetup> {
    let size = floor.layout.map_or(FIRST_FLOOR.len() as Index, |layout| layout.size);
    let board = board_of(rows, size, true)?;
    let count = |kind| board.homes.iter().filter(|home| home.kind == kind).count();
    if Kind::ALL.into_iter().any(|kind| count(kind) > floor.monsters[kind as usize].into()) {
        return Err(BadSetup("a floor has more monsters of a kind than its depth allows"));
    }
    if board.items.len() > floor.items.len() {
        return Err(BadSetup("a floor has more things to find than its depth allows"));
    }
    Ok(board)
}
