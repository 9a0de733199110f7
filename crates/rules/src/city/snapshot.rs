//! A whole city as a string, in either of its formats.

use data_encoding::BASE64_NOPAD;
use serde::{Deserialize, Serialize};

use super::stored::{Additions, Stored, require};
use super::undo::{UNDO_TIME, is_light};
use super::{Action, City};
use crate::endless::Endless;
use crate::{BadSetup, Millis};

/// A [`Packed`] alone: a city under the first rules.
const FIRST_FORMAT: u8 = 1;
/// A [`Packed`], and then its city's [`Additions`].
const FORMAT: u8 = 2;
/// Twice what the largest city takes.
const MAX_CHARS: usize = 200_000;

/// A whole city, packed into a string.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot(pub(super) String);

/// While an undo is open, `city` is as it was before the deed, and `actions` lead on from there.
/// That saves storing two cities.
#[derive(Serialize, Deserialize)]
struct Packed {
    city: Stored,
    actions: Vec<(Millis, Action)>,
    now: Millis,
}

impl Snapshot {
    pub(super) fn of(city: &City) -> Self {
        let (stored, actions) = match &city.undo {
            Some(undo) => (&undo.before, undo.actions.clone()),
            None => (city, Vec::new()),
        };
        let packed = Packed { city: Stored::of(stored), actions, now: city.now };
        let additions = Additions::of(stored);
        let format = if additions.is_some() { FORMAT } else { FIRST_FORMAT };
        let mut bytes = postcard::to_allocvec(&(format, packed)).expect("it is plain data");
        if let Some(additions) = additions {
            bytes.extend(postcard::to_allocvec(&additions).expect("it is plain data"));
        }
        Self(BASE64_NOPAD.encode(&bytes))
    }

    pub(super) fn open(&self) -> Result<City, BadSetup> {
        const GARBLED: BadSetup = BadSetup("the city is cut short or garbled");
        require(self.0.len() <= MAX_CHARS, "the city is larger than any can be")?;
        let bytes = BASE64_NOPAD.decode(self.0.as_bytes()).or(Err(GARBLED))?;
        let (&format, bytes) = bytes.split_first().ok_or(GARBLED)?;
        let is_known = [FIRST_FORMAT, FORMAT].contains(&format);
        require(is_known, "the city is in a format that this version does not know")?;
        let (Packed { city, actions, now }, rest) =
            postcard::take_from_bytes(bytes).or(Err(GARBLED))?;
        let additions = (format == FORMAT).then(|| postcard::from_bytes(rest));
        let additions = additions.transpose().or(Err(GARBLED))?;

        let times = [city.now].into_iter().chain(actions.iter().map(|(at, _)| *at)).chain([now]);
        let is_orderly = times.clone().is_sorted()
            && times.clone().all(|time| time.0.is_multiple_of(City::TICK.0))
            && now.0 - city.now.0 < UNDO_TIME.0;
        require(is_orderly && is_light(&actions), "the city's last actions are out of order")?;
        let mut city = city.open(additions)?;
        city.play_again(&actions, now);
        Ok(city)
    }
}
