//! A round as a share code holds it: what to deal the maze from, and three actions to a byte.

use serde::{Deserialize, Serialize};

use super::action::{MOVES, action_of};
use super::{Action, Dealer, Direction, GENERATOR, Maze, Options, Setup};
use crate::{BadCode, Code, Millis, Unpacked};

/// An action is a digit in base 6: one of the five moves, or this for any other. In a single maze
/// that is either use of the lights, and in the Descent the next of the things spent.
const OTHER: u8 = 5;
const PLACES: [u8; 3] = [1, 6, 36];
/// The first byte of the Descent's layout. A single maze begins with its generator's version.
const DESCENT: u8 = 0x42;
const SPENDING: [Action; 7] = [
    Action::Throw(Direction::North),
    Action::Throw(Direction::East),
    Action::Throw(Direction::South),
    Action::Throw(Direction::West),
    Action::BarDoor,
    Action::LightFlare,
    Action::ReadMap,
];

/// What both layouts end with.
#[derive(Serialize, Deserialize)]
struct Played<'a> {
    daily: bool,
    /// So that a maze which its seed does not give is refused, and not quietly replaced.
    fingerprint: [u8; 2],
    seconds: u64,
    gave_up: bool,
    count: u16,
    digits: &'a [u8],
}

struct Packed<'a> {
    seed: u64,
    options: Option<Options>,
    /// Places in [`SPENDING`].
    spent: &'a [u8],
    played: Played<'a>,
}

pub(super) fn pack(setup: &Setup, actions: &[(Millis, Action)]) -> Vec<u8> {
    let digit = |&(_, action): &(Millis, Action)| match action {
        Action::Step(direction) => Some(direction as u8),
        Action::Wait => Some(OTHER - 1),
        Action::GiveUp => None,
        _ => Some(OTHER),
    };
    let digits: Vec<_> = actions.iter().map_while(digit).collect();
    let byte = |three: &[u8]| three.iter().zip(PLACES).map(|(digit, place)| digit * place).sum();
    let played = Played {
        daily: setup.daily,
        fingerprint: fingerprint(setup),
        seconds: actions.last().map_or(0, |(at, _)| at.0 / 1000),
        gave_up: digits.len() < actions.len(),
        count: digits.len() as u16,
        digits: &digits.chunks(PLACES.len()).map(byte).collect::<Vec<u8>>(),
    };
    let place = |(_, action): &(Millis, Action)| SPENDING.iter().position(|it| it == action);
    let spent: Vec<u8> = actions.iter().filter_map(place).map(|place| place as u8).collect();
    let packed = match setup.options {
        Some(options) => postcard::to_allocvec(&(setup.generator, setup.seed, options, played)),
        None => postcard::to_allocvec(&(DESCENT, setup.generator, setup.seed, &spent[..], played)),
    };
    packed.expect("it is plain data")
}

impl<'a> Packed<'a> {
    fn read(bytes: &'a [u8]) -> Option<Self> {
        let (generator, packed, rest): (u32, _, _) = if let [DESCENT, bytes @ ..] = bytes {
            let ((generator, seed, spent, played), rest) = postcard::take_from_bytes(bytes).ok()?;
            (generator, Self { seed, options: None, spent, played }, rest)
        } else {
            let ((generator, seed, options, played), rest) =
                postcard::take_from_bytes(bytes).ok()?;
            (generator, Self { seed, options: Some(options), spent: &[], played }, rest)
        };
        let Played { digits, count, .. } = packed.played;
        let well_formed = rest.is_empty()
            && digits.len() == usize::from(count).div_ceil(PLACES.len())
            && digits.iter().all(|&byte| byte < 6 * 36);
        (well_formed && generator == GENERATOR).then_some(packed)
    }

    fn names(&self, setup: &Setup) -> bool {
        (self.seed, self.options, self.played.daily, self.played.fingerprint)
            == (setup.seed, setup.options, setup.daily, fingerprint(setup))
    }
}

pub(super) fn dealer(bytes: &[u8]) -> Option<Dealer> {
    let Packed { seed, options, played, .. } = Packed::read(bytes)?;
    Some(Dealer::of(seed, options, played.daily))
}

pub(super) fn unpack(bytes: &[u8], setup: Setup) -> Option<Unpacked<Maze>> {
    let Packed { spent, played, .. } = Packed::read(bytes).filter(|packed| packed.names(&setup))?;
    let time = Millis(played.seconds.saturating_mul(1000));
    let (mut spent, mut lights_on, mut actions) = (spent.iter(), false, Vec::new());
    let digits = played.digits.iter().flat_map(|byte| PLACES.map(|place| byte / place % 6));
    for digit in digits.take(played.count.into()) {
        let action = match MOVES.get(usize::from(digit)) {
            Some(&step) => action_of(step),
            None if setup.options.is_none() => *SPENDING.get(usize::from(*spent.next()?))?,
            None => {
                lights_on = !lights_on;
                if lights_on { Action::LightsOn } else { Action::LightsOff }
            }
        };
        actions.push((time, action));
    }
    actions.extend(played.gave_up.then_some((time, Action::GiveUp)));
    spent.next().is_none().then_some((setup, actions))
}

fn fingerprint(setup: &Setup) -> [u8; 2] {
    let text: String = setup.floors().map(|(rows, route)| rows.concat() + route).collect();
    (crc32fast::hash(text.as_bytes()) as u16).to_le_bytes()
}

impl Dealer {
    /// The dealer of a share code's maze, which is then given to [`Code::open_dealt`].
    pub fn of_code(code: &Code) -> Result<Self, BadCode> {
        dealer(code.round_of::<Maze>()?).ok_or(BadCode::Unplayable)
    }
}
