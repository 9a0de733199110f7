//! A round as few bytes, for share codes.
//!
//! The board and each action are one number apiece, built digit by digit in mixed bases. Times
//! are tenths of a second since the action before. Tries that did not score are left out.

use super::board::MAX_BLANKS;
use super::path::bits;
use super::{Action, Board, Mode, Path, Placed, Setup, Tile, Word};
use crate::Millis;

const TICK: u64 = 100;
const TILE_KINDS: u8 = 27;

/// Actions that hold no word are numbered as here; one that does is a larger number.
const PLAIN: [Action; 3] = [Action::Finish, Action::MoreTime, Action::Double];

type Packed = (u128, Mode, bool, Vec<(u32, u128)>);

/// Digits and their bases, as a number from which [`take`] gets them in the same order.
fn number(digits: &[(u8, u8)]) -> u128 {
    digits.iter().rev().fold(0, |rest, &(digit, base)| rest * u128::from(base) + u128::from(digit))
}

fn take(number: &mut u128, base: u8) -> u8 {
    let digit = *number % u128::from(base);
    *number /= u128::from(base);
    digit as u8
}

pub(super) fn pack(setup: &Setup, actions: &[(Millis, Action)]) -> Vec<u8> {
    let board = number(&setup.board.0.map(|tile| (tile.0, TILE_KINDS)));
    let (mut play, mut before) = (Vec::new(), 0);
    for (at, action) in actions {
        let with_word = |placed, hint| PLAIN.len() as u128 + pack_word(&setup.board, placed, hint);
        let code = match action {
            Action::Word(placed) => with_word(placed, false),
            Action::Hint(placed) => with_word(placed, true),
            _ => match PLAIN.iter().position(|plain| plain == action) {
                Some(code) => code as u128,
                None => continue,
            },
        };
        let ticks = u32::try_from(at.0 / TICK).unwrap_or(u32::MAX).max(before);
        play.push((ticks - before, code));
        before = ticks;
    }
    let packed: Packed = (board, setup.mode, setup.family, play);
    postcard::to_allocvec(&packed).expect("it is plain data")
}

/// Whether it is a hint; each cell as one of those open, and a blank's letter; then a last 1.
fn pack_word(board: &Board, placed: &Placed, hint: bool) -> u128 {
    let (mut digits, mut so_far) = (vec![(u8::from(hint), 2)], Path::default());
    let mut letters = placed.word.letters();
    for cell in placed.path.cells() {
        let (open, tile) = (so_far.open(), board.0[usize::from(cell)]);
        let rank = (open & ((1 << cell) - 1)).count_ones();
        // A base of 1 would leave no trace of the step.
        digits.push((rank as u8, open.count_ones().max(2) as u8));
        let letter = letters.nth(tile.letters().len() - 1);
        digits.extend(letter.filter(|_| tile.is_blank()).map(|letter| (letter, 26)));
        so_far = so_far.step(cell);
    }
    digits.push((1, 2));
    number(&digits)
}

pub(super) fn unpack(bytes: &[u8]) -> Option<(Setup, Vec<(Millis, Action)>)> {
    let (mut tiles, mode, family, play): Packed = postcard::from_bytes(bytes).ok()?;
    let board = Board(std::array::from_fn(|_| Tile(take(&mut tiles, TILE_KINDS))));
    if tiles != 0 || board.0.iter().filter(|tile| tile.is_blank()).count() > MAX_BLANKS {
        return None;
    }
    let (mut actions, mut at) = (Vec::new(), Millis(0));
    for (ticks, code) in play {
        at.0 = at.0.checked_add(u64::from(ticks) * TICK)?;
        let action = match code.checked_sub(PLAIN.len() as u128) {
            Some(code) => unpack_word(&board, code)?,
            None => PLAIN[code as usize].clone(),
        };
        actions.push((at, action));
    }
    Some((Setup { board, mode, family, common: Vec::new() }, actions))
}

fn unpack_word(board: &Board, mut code: u128) -> Option<Action> {
    let hint = take(&mut code, 2) == 1;
    let (mut path, mut letters) = (Path::default(), String::new());
    while code != 1 {
        let rank = take(&mut code, path.open().count_ones().max(2) as u8);
        let cell = bits(path.open().into()).nth(rank.into())?;
        path = path.step(cell);
        match board.0[usize::from(cell)] {
            Tile::BLANK => letters.push(char::from(b'a' + take(&mut code, 26))),
            tile => letters.push_str(tile.letters()),
        }
    }
    let placed = Placed { word: Word::new(&letters)?, path };
    Some(if hint { Action::Hint(placed) } else { Action::Word(placed) })
}
