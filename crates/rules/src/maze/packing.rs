//! A round as a share code holds it: what to deal the maze from, and three actions to a byte.

use serde::{Deserialize, Serialize};

use super::action::{MOVES, action_of};
use super::{Action, Dealer, GENERATOR, Maze, Options, Setup};
use crate::{BadCode, Code, Millis, Unpacked};

/// An action is a digit in base 6: one of the five moves, or this for either use of the lights.
const LIGHTS: u8 = 5;
const PLACES: [u8; 3] = [1, 6, 36];

#[derive(Serialize, Deserialize)]
struct Packed<'a> {
    generator: u32,
    seed: u64,
    options: Options,
    daily: bool,
    /// So that a maze which its seed does not give is refused, and not quietly replaced.
    fingerprint: [u8; 2],
    seconds: u64,
    gave_up: bool,
    count: u16,
    digits: &'a [u8],
}

pub(super) fn pack(setup: &Setup, actions: &[(Millis, Action)]) -> Vec<u8> {
    let digit = |&(_, action): &(Millis, Action)| match action {
        Action::Step(direction) => Some(direction as u8),
        Action::Wait => Some(LIGHTS - 1),
        Action::LightsOn | Action::LightsOff => Some(LIGHTS),
        Action::GiveUp => None,
    };
    let digits: Vec<_> = actions.iter().map_while(digit).collect();
    let byte = |three: &[u8]| three.iter().zip(PLACES).map(|(digit, place)| digit * place).sum();
    let packed = Packed {
        generator: setup.generator,
        seed: setup.seed,
        options: setup.options,
        daily: setup.daily,
        fingerprint: fingerprint(setup),
        seconds: actions.last().map_or(0, |(at, _)| at.0 / 1000),
        gave_up: digits.len() < actions.len(),
        count: digits.len() as u16,
        digits: &digits.chunks(PLACES.len()).map(byte).collect::<Vec<u8>>(),
    };
    postcard::to_allocvec(&packed).expect("it is plain data")
}

impl<'a> Packed<'a> {
    fn read(bytes: &'a [u8]) -> Option<Self> {
        let (packed, rest): (Self, _) = postcard::take_from_bytes(bytes).ok()?;
        let well_formed = rest.is_empty()
            && packed.digits.len() == usize::from(packed.count).div_ceil(PLACES.len())
            && packed.digits.iter().all(|&byte| byte < 6 * 36);
        (well_formed && packed.generator == GENERATOR).then_some(packed)
    }

    fn names(&self, setup: &Setup) -> bool {
        (self.seed, self.options, self.daily, self.fingerprint)
            == (setup.seed, setup.options, setup.daily, fingerprint(setup))
    }
}

pub(super) fn dealer(bytes: &[u8]) -> Option<Dealer> {
    let Packed { seed, options, daily, .. } = Packed::read(bytes)?;
    Some(Dealer::new(seed, options).marked_daily(daily))
}

pub(super) fn unpack(bytes: &[u8], setup: Setup) -> Option<Unpacked<Maze>> {
    let packed = Packed::read(bytes).filter(|packed| packed.names(&setup))?;
    let count = usize::from(packed.count);
    let mut lights_on = false;
    let action = |digit| match MOVES.get(usize::from(digit)) {
        Some(&step) => action_of(step),
        None => {
            lights_on = !lights_on;
            if lights_on { Action::LightsOn } else { Action::LightsOff }
        }
    };
    let digits = packed.digits.iter().flat_map(|byte| PLACES.map(|place| byte / place % 6));
    let actions = digits.take(count).map(action).chain(packed.gave_up.then_some(Action::GiveUp));
    let time = Millis(packed.seconds.saturating_mul(1000));
    Some((setup, actions.map(|action| (time, action)).collect()))
}

fn fingerprint(setup: &Setup) -> [u8; 2] {
    (crc32fast::hash((setup.rows.concat() + &setup.route).as_bytes()) as u16).to_le_bytes()
}

impl Dealer {
    /// The dealer of a share code's maze, which is then given to [`Code::open_dealt`].
    pub fn of_code(code: &Code) -> Result<Self, BadCode> {
        dealer(code.round_of::<Maze>()?).ok_or(BadCode::Unplayable)
    }
}
