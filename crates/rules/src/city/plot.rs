//! The squares in which land is sold.

use serde::{Deserialize, Serialize};

use super::{Area, Cell, MAP_SIDE};

const PLOT_SIDE: i32 = 4;
const ACROSS: i32 = MAP_SIDE / PLOT_SIDE;

/// A square of 4 by 4 tiles, in which land is sold. Saves hold its number, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Plot(u8);

impl Plot {
    /// Every plot, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..(ACROSS * ACROSS) as u8).map(Self)
    }

    /// The plot that holds the cell, or `None` off the map.
    pub fn at(cell: Cell) -> Option<Self> {
        cell.index().map(|_| Self((cell.y / PLOT_SIDE * ACROSS + cell.x / PLOT_SIDE) as u8))
    }

    /// Its cells.
    pub fn area(self) -> Area {
        let number = i32::from(self.0);
        Area::square(Cell::new(number % ACROSS * PLOT_SIDE, number / ACROSS * PLOT_SIDE), PLOT_SIDE)
    }
}

impl TryFrom<u8> for Plot {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::all().nth(number.into()).ok_or("the map has no such plot")
    }
}

impl From<Plot> for u8 {
    fn from(plot: Plot) -> Self {
        plot.0
    }
}
