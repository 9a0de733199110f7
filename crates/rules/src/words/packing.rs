//! A round as few bytes, for share codes.
//!
//! Each action is one number, built digit by digit in mixed bases. Times are tenths of a second
//! since the action before. Tries that did not score are left out.

use super::path::bits;
use super::{Action, Board, Mode, Path, Placed, Setup, Tile, Variant, Vocabulary, Word};
use crate::Millis;

const TICK: u64 = 100;
/// The first format's tiles are A to Z and then the blank.
const FIRST_KINDS: u8 = 27;
/// The first format reads this as a mode that it does not know, and so as a newer code.
const SECOND_FORMAT: [u8; 2] = [0, 127];
/// What the actions may take of a code's 6,250 bytes, beside the longest setup and a name.
pub(super) const MAX_PLAY_BYTES: usize = 5_400;
/// A round's time stops counting here, which leaves few gaps that take a third byte.
pub(super) const LONGEST_ROUND: Millis = Millis(24 * 3_600_000);

/// Actions that hold no word are numbered as here; one that does is a larger number.
const PLAIN: [Action; 3] = [Action::Finish, Action::MoreTime, Action::Double];

type Play = Vec<(u32, u128)>;
type First = (u128, Mode, bool, Play);
type Second = (Board, Mode, bool, Variant, Vocabulary, Play);

/// Digits and their bases, as a number from which [`take`] gets them in the same order.
fn number(digits: &[(u8, u8)]) -> u128 {
    digits.iter().rev().fold(0, |rest, &(digit, base)| rest * u128::from(base) + u128::from(digit))
}

fn take(number: &mut u128, base: u8) -> u8 {
    let digit = *number % u128::from(base);
    *number /= u128::from(base);
    digit as u8
}

/// What an action adds to a code, with two bytes for its time.
pub(super) fn bytes_of(setup: &Setup, action: &Action) -> usize {
    pack_action(setup, action).map_or(0, |code| 3 + code.max(1).ilog2() as usize / 7)
}

pub(super) fn pack(setup: &Setup, actions: &[(Millis, Action)]) -> Vec<u8> {
    let (mut play, mut before) = (Vec::new(), 0);
    for (at, action) in actions {
        let Some(code) = pack_action(setup, action) else { continue };
        let ticks = (at.0.min(LONGEST_ROUND.0) / TICK) as u32;
        play.push((ticks.saturating_sub(before), code));
        before = before.max(ticks);
    }
    let Setup { board, mode, family, variant, vocabulary, .. } = setup;
    let packed = if setup.is_first_format() {
        let digit = |tile: &Tile| (tile.0.min(FIRST_KINDS - 1), FIRST_KINDS);
        let board = number(&board.tiles().iter().map(digit).collect::<Vec<_>>());
        postcard::to_allocvec::<First>(&(board, *mode, *family, play))
    } else {
        postcard::to_allocvec(&(SECOND_FORMAT, board, mode, family, variant, vocabulary, play))
    };
    packed.expect("it is plain data")
}

fn pack_action(setup: &Setup, action: &Action) -> Option<u128> {
    match action {
        Action::Word(placed) => Some(PLAIN.len() as u128 + pack_word(setup, placed, false)),
        Action::Hint(placed) => Some(PLAIN.len() as u128 + pack_word(setup, placed, true)),
        _ => PLAIN.iter().position(|plain| plain == action).map(|code| code as u128),
    }
}

fn letter_count(setup: &Setup) -> u8 {
    setup.variant.language.alphabet().count() as u8
}

/// Whether it is a hint; each cell as one of those open, and a blank's letter; then a last 1.
fn pack_word(setup: &Setup, placed: &Placed, hint: bool) -> u128 {
    let (mut digits, mut so_far) = (vec![(u8::from(hint), 2)], Path::default());
    let mut letters = placed.word.letters();
    for cell in placed.path.cells() {
        let (open, tile) =
            (setup.board.size().open(so_far), setup.board.tiles()[usize::from(cell)]);
        let rank = (open & ((1 << cell) - 1)).count_ones();
        // A base of 1 would leave no trace of the step.
        digits.push((rank as u8, open.count_ones().max(2) as u8));
        let letter = letters.nth(usize::from(tile == Tile::QU));
        digits.extend(letter.filter(|_| tile.is_blank()).map(|it| (it, letter_count(setup))));
        so_far = so_far.step(cell);
    }
    digits.push((1, 2));
    number(&digits)
}

pub(super) fn unpack(bytes: &[u8]) -> Option<(Setup, Vec<(Millis, Action)>)> {
    let (board, mode, family, variant, vocabulary, play) = match bytes.strip_prefix(&SECOND_FORMAT)
    {
        Some(rest) => postcard::from_bytes(rest).ok()?,
        None => unpack_first(bytes)?,
    };
    let setup = Setup { board, mode, family, variant, vocabulary, common: Vec::new() };
    let (mut actions, mut at) = (Vec::new(), Millis(0));
    for (ticks, code) in play {
        at.0 = at.0.checked_add(u64::from(ticks) * TICK)?;
        let action = match code.checked_sub(PLAIN.len() as u128) {
            Some(code) => unpack_word(&setup, code)?,
            None => PLAIN[code as usize].clone(),
        };
        actions.push((at, action));
    }
    Some((setup, actions))
}

fn unpack_first(bytes: &[u8]) -> Option<Second> {
    let (mut number, mode, family, play): First = postcard::from_bytes(bytes).ok()?;
    let tiles = [(); 16].map(|()| match take(&mut number, FIRST_KINDS) {
        kind if kind == FIRST_KINDS - 1 => Tile::BLANK,
        kind => Tile(kind),
    });
    let board = Board::of(&tiles).ok().filter(|_| number == 0)?;
    Some((board, mode, family, Variant::default(), Vocabulary::default(), play))
}

fn unpack_word(setup: &Setup, mut code: u128) -> Option<Action> {
    let hint = take(&mut code, 2) == 1;
    let (mut path, mut letters) = (Path::default(), String::new());
    while code != 1 {
        let open = setup.board.size().open(path);
        let cell = bits(open).nth(take(&mut code, open.count_ones().max(2) as u8).into())?;
        path = path.step(cell);
        match setup.board.tiles()[usize::from(cell)] {
            Tile::BLANK => letters.push(Tile(take(&mut code, letter_count(setup))).symbol()),
            tile => letters.push_str(tile.letters()),
        }
    }
    let placed = Placed { word: Word::new(&letters)?, path };
    Some(if hint { Action::Hint(placed) } else { Action::Word(placed) })
}
