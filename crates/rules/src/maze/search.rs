//! The search for a winning route: best first, one position at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::action::{MOVES, Move, letter_of};
use super::board::Board;
use super::grid::Index;
use super::hunting::{MonsterState, Turn};
use super::{Ending, Kind};

/// A turn taken counts as 4 and a step still to go as 5. Equal weights give routes about 1%
/// shorter, but at worst take three times as long.
const WEIGHTS: [u32; 2] = [4, 5];
/// Moves tried, for each tile along the maze's side, before the maze counts as too hard.
const TRIES: u32 = 100;
/// Monsters within this many steps tell one position on a tile from another.
const THREAT_RANGE: u16 = 12;

#[derive(Clone, Copy, Debug)]
struct Position {
    before: u32,
    step: Move,
    player: Index,
    turns: u16,
}

pub(super) enum SearchStatus {
    Searching,
    Found(String),
    /// It gave up, having come no nearer to the exit than this tile.
    Stuck(Index),
}

#[derive(Debug)]
pub(super) struct Search {
    to_exit: Vec<u16>,
    positions: Vec<Position>,
    /// Each position's monsters, end to end.
    monsters: Vec<MonsterState>,
    /// The estimate, the steps left, the position, and the number of a move to try from it.
    queue: BinaryHeap<Reverse<(u32, u16, u32, u8)>>,
    /// For each tile, a bit for each of 16 classes of threat under which it has been reached.
    reached: Vec<u16>,
    furthest: Index,
    tries_left: u32,
}

impl Search {
    pub fn new(board: &Board) -> Self {
        let mut search = Self {
            to_exit: board.grid.walking_field(&[board.exit]),
            positions: Vec::new(),
            monsters: board.monsters_at_home(),
            queue: BinaryHeap::new(),
            reached: vec![0; board.grid.tiles.len()],
            furthest: board.start,
            tries_left: TRIES * u32::from(board.grid.size),
        };
        search.keep(board, Position { before: 0, step: None, player: board.start, turns: 0 });
        search
    }

    /// Plays the most promising move that has not been tried.
    pub fn advance(&mut self, board: &Board) -> SearchStatus {
        let Some(Reverse((.., before, step))) = self.queue.pop().filter(|_| self.tries_left > 0)
        else {
            return SearchStatus::Stuck(self.furthest);
        };
        self.tries_left -= 1;
        let (from, step) = (self.positions[before as usize], MOVES[usize::from(step)]);
        let player = board.destination(from.player, step).expect("no wall is queued");
        let position = Position { before, step, player, turns: from.turns + 1 };
        let (count, end) = (board.homes.len(), self.monsters.len());
        self.monsters.extend_from_within(before as usize * count..(before as usize + 1) * count);
        let turn = Turn::of_move(player, step, from.step.is_some());
        match board.answer(turn, &mut self.monsters[end..]) {
            Some(Ending::Escaped) => return SearchStatus::Found(self.route_to(position)),
            None if self.is_new(board, player, end) => self.keep(board, position),
            _ => self.monsters.truncate(end),
        }
        SearchStatus::Searching
    }

    /// Positions count as alike if their near monsters are, or there would be no end of them.
    fn is_new(&mut self, board: &Board, player: Index, first_monster: usize) -> bool {
        let mut threat = 0_u32;
        for (monster, home) in self.monsters[first_monster..].iter().zip(&board.homes) {
            if board.distance(player, monster.at) <= THREAT_RANGE {
                let goal = if home.kind == Kind::Hunter { 0 } else { monster.goal };
                threat += u32::from(monster.at) + 7 * u32::from(goal);
            }
        }
        let bit = 1 << (threat.wrapping_mul(0x9E37_79B9) >> 28);
        let reached = &mut self.reached[usize::from(player)];
        std::mem::replace(reached, *reached | bit) & bit == 0
    }

    fn keep(&mut self, board: &Board, position: Position) {
        let number = self.positions.len() as u32;
        self.positions.push(position);
        let left = |at| self.to_exit[usize::from(at)];
        if left(position.player) < left(self.furthest) {
            self.furthest = position.player;
        }
        for (step_number, step) in (0..).zip(MOVES) {
            if let Some(to) = board.destination(position.player, step) {
                let estimate =
                    WEIGHTS[0] * u32::from(position.turns) + WEIGHTS[1] * u32::from(left(to));
                self.queue.push(Reverse((estimate, left(to), number, step_number)));
            }
        }
    }

    fn route_to(&self, last: Position) -> String {
        let back = std::iter::successors(Some(last), |at| Some(self.positions[at.before as usize]));
        let steps: Vec<_> = back.take(last.turns.into()).map(|position| position.step).collect();
        steps.into_iter().rev().map(letter_of).collect()
    }
}
