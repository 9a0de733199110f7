//! Writes a pack.

use super::format::{CAPITAL, MAGIC, OFFSHORE, SCATTER_STEP, SETTLEMENT, VERSION};
use crate::area::Area;
use crate::map::Map;
use crate::place::Place;
use crate::point::{Bounds, Point};

impl Map {
    /// The bytes from which [`Self::read`] makes the same map. Vermont's and Burlington's lose
    /// the atlas's way of drawing starts.
    pub fn to_pack(&self) -> Vec<u8> {
        let bytes = [&MAGIC[..], &[VERSION]].concat();
        let mut out = Writer { bytes, unit: self.unit, last: Point::default() };
        out.text(if self.is_own() { "" } else { &self.id });
        out.text(&self.name);
        out.bytes.push(self.takes_the.into());
        self.noun.iter().for_each(|noun| out.text(noun));
        out.text(self.country().unwrap_or(""));
        for number in [self.diagonal, self.shore, self.unit.unsigned_abs()] {
            out.number(number.into());
        }
        out.bounds(self.frame);
        out.list(&self.areas, Writer::area);
        out.list(&self.places, Writer::place);
        out.list(&self.packed_features, |out, &byte| out.bytes.push(byte));
        out.bytes
    }
}

struct Writer {
    bytes: Vec<u8>,
    unit: i32,
    last: Point,
}

impl Writer {
    fn number(&mut self, mut value: u64) {
        while value >= 0x80 {
            self.bytes.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.bytes.push(value as u8);
    }

    fn optional(&mut self, value: Option<u64>) {
        self.number(value.map_or(0, |value| value + 1));
    }

    fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.bytes.extend(text.as_bytes());
    }

    fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.number(items.len() as u64);
        items.iter().for_each(|item| write(self, item));
    }

    fn point(&mut self, at: Point) {
        for (from, to) in [(self.last.x, at.x), (self.last.y, at.y)] {
            let steps = to / self.unit - from / self.unit;
            self.number(((steps << 1) ^ (steps >> 31)).cast_unsigned().into());
        }
        self.last = at;
    }

    fn bounds(&mut self, bounds: Bounds) {
        bounds.corners().into_iter().for_each(|corner| self.point(corner));
    }

    fn area(&mut self, area: &Area) {
        let title = if area.title == area.name { "" } else { &area.title };
        for text in [&area.name, title, &area.other_names, area.capital().unwrap_or("")] {
            self.text(text);
        }
        self.optional(area.population);
        self.bytes.push(area.is_disputed.into());
        self.number(area.weight.into());
        self.point(area.label);
        self.bounds(area.bounds);
        self.list(&area.patches, |out, patch| {
            out.list(&patch.rings, |out, ring| out.list(ring, |out, &at| out.point(at)));
        });
        self.list(&area.wilds, |out, &(centre, metres)| {
            out.point(centre);
            out.number((metres / SCATTER_STEP).into());
        });
    }

    fn place(&mut self, place: &Place) {
        self.text(&place.name);
        self.text(&place.other_names);
        self.point(place.position.into());
        self.optional(place.population.map(u64::from));
        self.optional(place.area.map(|area| area as u64));
        let flags = [
            (place.is_settlement, SETTLEMENT),
            (place.is_capital, CAPITAL),
            (place.is_offshore, OFFSHORE),
        ];
        self.bytes.push(flags.iter().map(|&(is_set, bit)| u8::from(is_set) * bit).sum());
        self.optional(place.scatter.map(|metres| (metres / SCATTER_STEP).into()));
    }
}
