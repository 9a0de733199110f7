//! Reads the numbers, text and points of a pack, trusting none of them.

use super::format::{CAPITAL, OFFSHORE, SCATTER_STEP, SETTLEMENT, VERSION};
use crate::error::BadPack;
use crate::place::Place;
use crate::point::{Bounds, POLE, Point};

/// Far enough for any map, and near enough that no sum of coordinates overflows.
const MAX_X: i64 = 1_000_000_000;
const MAX_UNIT: i32 = 1_000_000;

pub(crate) struct Reader<'a> {
    rest: &'a [u8],
    unit: i32,
    /// Each point is stored as its difference from the one before.
    last: Point,
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, unit: 1, last: Point::default() }
    }

    /// Checks the three letters and the version that a file begins with.
    pub(crate) fn open(bytes: &'a [u8], magic: &[u8; 3]) -> Result<Self, BadPack> {
        let mut reader = Self::new(bytes.strip_prefix(magic).ok_or(BadPack::NotAPack)?);
        match reader.byte()? {
            VERSION => Ok(reader),
            0 => Err(BadPack::Damaged),
            newer => Err(BadPack::Newer(newer)),
        }
    }

    pub(crate) fn finish(self) -> Result<(), BadPack> {
        require(self.rest.is_empty())
    }

    pub(crate) fn byte(&mut self) -> Result<u8, BadPack> {
        self.rest.split_off_first().copied().ok_or(BadPack::Damaged)
    }

    pub(super) fn number<T: TryFrom<u64>>(&mut self) -> Result<T, BadPack> {
        let mut value = 0;
        for shift in (0..63).step_by(7) {
            let byte = self.byte()?;
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return T::try_from(value).map_err(|_| BadPack::Damaged);
            }
        }
        Err(BadPack::Damaged)
    }

    /// Stored as one more than itself, with 0 for none.
    pub(super) fn optional<T: TryFrom<u64>>(&mut self) -> Result<Option<T>, BadPack> {
        let value = self.number::<u64>()?.checked_sub(1);
        value.map(T::try_from).transpose().map_err(|_| BadPack::Damaged)
    }

    pub(super) fn signed(&mut self) -> Result<i32, BadPack> {
        let zigzag: u32 = self.number()?;
        Ok((zigzag >> 1).cast_signed() ^ -(zigzag & 1).cast_signed())
    }

    pub(super) fn bytes(&mut self) -> Result<&'a [u8], BadPack> {
        let length: usize = self.number()?;
        self.rest.split_off(..length).ok_or(BadPack::Damaged)
    }

    pub(crate) fn text(&mut self) -> Result<String, BadPack> {
        str::from_utf8(self.bytes()?).map(str::to_owned).map_err(|_| BadPack::Damaged)
    }

    /// Room is taken only as items are read, so a false count costs nothing.
    pub(crate) fn list<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T, BadPack>,
    ) -> Result<Vec<T>, BadPack> {
        (0..self.number::<usize>()?).map(|_| item(self)).collect()
    }

    /// Reads the microdegrees in one step of the points that follow, which begin again from zero.
    pub(super) fn unit(&mut self) -> Result<i32, BadPack> {
        (self.unit, self.last) = (self.number()?, Point::default());
        require((1..=MAX_UNIT).contains(&self.unit)).map(|()| self.unit)
    }

    pub(super) fn point(&mut self) -> Result<Point, BadPack> {
        let x = i64::from(self.last.x) + i64::from(self.signed()?) * i64::from(self.unit);
        let y = i64::from(self.last.y) + i64::from(self.signed()?) * i64::from(self.unit);
        require(x.abs() <= MAX_X && y.abs() <= i64::from(POLE))?;
        self.last = Point { x: x as i32, y: y as i32 };
        Ok(self.last)
    }

    pub(super) fn path(&mut self, least: usize) -> Result<Vec<Point>, BadPack> {
        let points = self.list(Self::point)?;
        require(points.len() >= least).map(|()| points)
    }

    pub(super) fn bounds(&mut self) -> Result<Bounds, BadPack> {
        Ok(Bounds::around([self.point()?, self.point()?]))
    }

    pub(super) fn place(&mut self, areas: usize) -> Result<Place, BadPack> {
        let (name, other_names, position) = (self.text()?, self.text()?, self.point()?.position());
        let (population, area, flags) = (self.optional()?, self.optional()?, self.byte()?);
        require(area.is_none_or(|area| area < areas))?;
        Ok(Place {
            name,
            other_names,
            position,
            population,
            area,
            is_settlement: flags & SETTLEMENT != 0,
            is_capital: flags & CAPITAL != 0,
            is_offshore: flags & OFFSHORE != 0,
            scatter: self.optional::<u8>()?.map(|steps| u32::from(steps) * SCATTER_STEP),
        })
    }
}

pub(super) fn require(is_sound: bool) -> Result<(), BadPack> {
    if is_sound { Ok(()) } else { Err(BadPack::Damaged) }
}
