//! The city's valley, and the plots of it that are owned.

use super::works::check_not_stuck;
use super::{Area, Cell, Cents, City, Effect, Plot, Refused, Valley, terrain};

/// The four in the middle.
pub(super) const FIRST_PLOTS: u64 = 0b11 << 27 | 0b11 << 35;
const FIRST_DOLLARS: u64 = 100;
const PRICE_RISE: u64 = 28;

/// Each plot's price in turn, rounded down to whole dollars at each rise.
fn prices() -> impl Iterator<Item = Cents> {
    let raised = |dollars: &u64| Some(dollars * (100 + PRICE_RISE) / 100);
    std::iter::successors(Some(FIRST_DOLLARS), raised).map(|dollars| Cents(dollars * 100))
}

impl City {
    /// Its valley, whose code a friend can use. A city from before valleys has none, and a lawn.
    pub fn valley(&self) -> Option<Valley> {
        self.valley
    }

    /// Whether it can still move to another valley. Any roads are left behind.
    pub fn check_settle(&self) -> Result<(), Refused> {
        let is_untouched = self.next_building == 0 && self.plots_bought() == 0;
        if is_untouched { Ok(()) } else { Err(Refused::AlreadySettled) }
    }

    /// Whether the cell is on the city's land.
    pub fn owns(&self, cell: Cell) -> bool {
        Plot::at(cell).is_some_and(|plot| self.plots >> u8::from(plot) & 1 == 1)
    }

    /// How many plots are the city's.
    pub fn plots_owned(&self) -> u32 {
        self.plots.count_ones()
    }

    /// The least rectangle that holds all its land.
    pub fn extent(&self) -> Area {
        let owned = Plot::all().map(Plot::area).filter(|area| self.owns(area.first));
        let both = |a: Area, b: Area| Area {
            first: Cell::new(a.first.x.min(b.first.x), a.first.y.min(b.first.y)),
            last: Cell::new(a.last.x.max(b.last.x), a.last.y.max(b.last.y)),
        };
        owned.reduce(both).expect("a city has land")
    }

    /// The plots that share a side with the city's land.
    pub fn plots_for_sale(&self) -> impl Iterator<Item = Plot> {
        Plot::all().filter(|&plot| self.is_for_sale(plot))
    }

    /// What the next plot costs, whichever it is.
    pub fn land_price(&self) -> Cents {
        prices().nth(self.plots_bought()).expect("prices never end")
    }

    /// Whether the plot can be bought now.
    pub fn check_buy_land(&self, plot: Plot) -> Result<(), Refused> {
        let price = self.land_price();
        if self.owns(plot.area().first) {
            Err(Refused::AlreadyYours)
        } else if !self.is_for_sale(plot) {
            Err(Refused::NotForSale)
        } else if price > self.cash {
            Err(Refused::ShortBy(price - self.cash))
        } else {
            check_not_stuck(self.earners(), self.cash - price)
        }
    }

    pub(super) fn is_for_sale(&self, plot: Plot) -> bool {
        !self.owns(plot.area().first) && plot.area().border().any(|cell| self.owns(cell))
    }

    fn plots_bought(&self) -> usize {
        self.valley.map_or(0, |_| (self.plots & !FIRST_PLOTS).count_ones() as usize)
    }

    pub(super) fn paid_for_land(&self) -> Cents {
        prices().take(self.plots_bought()).sum()
    }

    /// The caller has checked that nothing stands.
    pub(super) fn settle(&mut self, valley: Valley) {
        (self.is_renewed, self.valley, self.plots) = (true, Some(valley), FIRST_PLOTS);
        self.tiles = terrain::tiles_of(valley);
    }

    /// The caller has checked that it can be bought.
    pub(super) fn buy_land(&mut self, plot: Plot) -> Effect {
        let price = self.land_price();
        self.cash = self.cash - price;
        self.plots |= 1 << u8::from(plot);
        Effect::LandBought(plot, price)
    }
}
