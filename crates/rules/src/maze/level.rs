//! The floor that the player is on, and what each turn changes in it.

use super::action::Move;
use super::board::Board;
use super::grid::Index;
use super::hunting::{MonsterState, Turn};
use super::item::{BAR_TURNS, FLARE_TURNS, MAP_STEPS, THROW};
use super::setup::Proven;
use super::sight::View;
use super::{Cell, Direction, Door, Effect, Flare, Item, Refused, Tile};

#[derive(Clone, Debug)]
pub(super) struct Level {
    /// Its things are taken off it as they are picked up.
    pub board: Board,
    pub route: Vec<Cell>,
    pub player: Index,
    pub monsters: Vec<MonsterState>,
    pub doors: Vec<Door>,
    pub flare: Option<Flare>,
    pub path: Vec<Cell>,
    pub seen: Vec<bool>,
    /// Whether the last turn was a step, so that another would be heard.
    pub stepped: bool,
    view: View,
}

impl Level {
    pub fn new((board, route): Proven) -> Self {
        let start = board.grid.cell(board.start);
        let door = |&at: &Index| Door { cell: board.grid.cell(at), barred_for: 0 };
        let mut level = Self {
            route,
            player: board.start,
            monsters: board.monsters_at_home(),
            doors: board.doors.iter().map(door).collect(),
            flare: None,
            path: vec![start],
            seen: vec![false; board.grid.tiles.len()],
            stepped: false,
            view: View::new(&board.grid, start),
            board,
        };
        level.look();
        level
    }

    pub fn cell(&self) -> Cell {
        self.board.grid.cell(self.player)
    }

    pub fn sees(&self, cell: Cell) -> bool {
        self.view.contains(cell) || self.flare.is_some_and(|flare| flare.lights(cell))
    }

    pub fn is_barred(&self, cell: Cell) -> bool {
        self.doors.iter().any(|door| door.barred_for > 0 && door.cell == cell)
    }

    /// A bit for each monster.
    pub fn monsters_in_sight(&self) -> u32 {
        let seen = |monster: &MonsterState| self.sees(self.board.grid.cell(monster.at));
        self.monsters.iter().fold(0, |bits, monster| bits << 1 | u32::from(seen(monster)))
    }

    /// Whether a listener is making for the last footstep of the player's.
    pub fn is_heard(&self) -> bool {
        self.monsters.iter().any(|monster| monster.heeding > 0 && !monster.after_stone)
    }

    pub fn take_move(&mut self, step: Move) -> Result<Effect, Refused> {
        let (from, in_sight) = (self.player, self.monsters_in_sight());
        let to = self.board.destination(from, step).ok_or(Refused::Wall)?;
        if self.is_barred(self.board.grid.cell(to)) {
            return Err(Refused::Barred);
        }
        self.player = to;
        if step.is_some() {
            self.look();
        }
        let effect = self.end_turn(Turn::of_move(to, step, self.stepped), in_sight);
        self.stepped = step.is_some();
        let safe = |at| self.board.grid[at] == Tile::Safe;
        Ok(Effect { moved: self.stepped, entered_safe_spot: safe(to) && !safe(from), ..effect })
    }

    /// A turn spent on a thing is silent, and the player does not blink.
    pub fn spend(&mut self, item: Item, aim: Move) -> Result<Effect, Refused> {
        let (in_sight, mut landed) = (self.monsters_in_sight(), None);
        match item {
            Item::Stone => {
                let stone = aim.and_then(|aim| self.landing(aim)).ok_or(Refused::NoRoomToThrow)?;
                self.board.clatter(stone, &mut self.monsters);
                landed = Some(self.board.grid.cell(stone));
            }
            Item::Bar => {
                let door = self.door_to_bar().ok_or(Refused::NoDoor)?;
                self.doors[door].barred_for = BAR_TURNS;
            }
            Item::Flare => self.light_flare(),
            Item::Map => self.read_map(),
        }
        self.stepped = false;
        let turn = Turn { blinking: false, ..Turn::of_move(self.player, None, false) };
        Ok(Effect { spent: Some(item), landed, ..self.end_turn(turn, in_sight) })
    }

    /// A stone flies over monsters and safe spots, and lands on the furthest open floor.
    pub fn landing(&self, aim: Direction) -> Option<Index> {
        let grid = &self.board.grid;
        let onward = |&at: &Index| self.board.destination(at, Some(aim));
        let flight = std::iter::successors(onward(&self.player), onward).take(THROW);
        flight.filter(|&at| grid[at] == Tile::Open).last()
    }

    pub fn door_to_bar(&self) -> Option<usize> {
        let is_clear = |cell| self.monsters.iter().all(|it| self.board.grid.cell(it.at) != cell);
        let suits = |door: &Door| door.barred_for == 0 && door.cell.steps_to(self.cell()) == 1;
        self.doors.iter().position(|door| suits(door) && is_clear(door.cell))
    }

    fn light_flare(&mut self) {
        let flare = Flare { cell: self.cell(), turns_left: FLARE_TURNS };
        for (at, seen) in (0..).zip(&mut self.seen) {
            *seen |= flare.lights(self.board.grid.cell(at));
        }
        self.flare = Some(flare);
    }

    /// It shows the way, and the tiles on either hand.
    fn read_map(&mut self) {
        let size = self.board.grid.size;
        for at in self.board.shortest_path(self.player).into_iter().take(MAP_STEPS) {
            for middle in [at - size, at, at + size].map(usize::from) {
                self.seen[middle - 1..=middle + 1].fill(true);
            }
        }
    }

    fn look(&mut self) {
        self.view = View::new(&self.board.grid, self.cell());
        for at in self.view.cells().filter_map(|cell| self.board.grid.locate(cell)) {
            self.seen[usize::from(at)] = true;
        }
    }

    fn end_turn(&mut self, turn: Turn, in_sight: u32) -> Effect {
        let was_heard = self.is_heard();
        self.path.push(self.cell());
        let turn = Turn { flare: self.flare, doors: &self.doors, ..turn };
        let ending = self.board.answer(turn, &mut self.monsters);
        let bar_broke = self.doors.iter().any(|door| door.barred_for == 1);
        self.doors.iter_mut().for_each(|door| door.barred_for = door.barred_for.saturating_sub(1));
        let burning = self.flare.filter(|flare| flare.turns_left > 1);
        self.flare = burning.map(|flare| Flare { turns_left: flare.turns_left - 1, ..flare });
        Effect {
            monster_appeared: self.monsters_in_sight() & !in_sight != 0,
            heard: self.is_heard() && !was_heard,
            bar_broke,
            ending,
            ..Effect::default()
        }
    }
}
