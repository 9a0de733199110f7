//! A round in the maze.

use super::action::Move;
use super::board::Board;
use super::grid::{FAR, Index};
use super::sight::View;
use super::{Action, Cell, Effect, Ending, HEARING, MAX_TURNS, Options, Refused, Setup, Tile};
use crate::{BadSetup, Millis};

/// The lights take no turn, so they need a limit of their own.
const MAX_LIGHTINGS: u32 = 200;

/// A round in the maze.
#[derive(Clone, Debug)]
pub struct Maze {
    options: Options,
    pub(super) daily: bool,
    board: Board,
    route: Vec<Cell>,
    player: Index,
    monsters: Vec<Index>,
    path: Vec<Cell>,
    view: View,
    seen: Vec<bool>,
    lights_on: bool,
    lightings: u32,
    ending: Option<Ending>,
    pub(super) time: Millis,
}

impl Maze {
    /// Begins a round, if the setup's route wins it.
    pub(super) fn new(setup: &Setup) -> Result<Self, BadSetup> {
        let board = setup.board()?;
        let start = board.grid.cell(board.start);
        let mut maze = Self {
            options: setup.options,
            daily: setup.daily,
            route: board.prove(&setup.route)?,
            player: board.start,
            monsters: board.homes.clone(),
            path: vec![start],
            view: View::new(&board.grid, start),
            seen: vec![false; board.grid.tiles.len()],
            lights_on: false,
            lightings: 0,
            ending: None,
            time: Millis(0),
            board,
        };
        maze.remember_view();
        Ok(maze)
    }

    /// Its size, monsters and difficulty.
    pub fn options(&self) -> Options {
        self.options
    }

    /// What a cell is made of. Outside the maze, all is wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.board.grid.tile(cell)
    }

    /// Where the player is.
    pub fn player(&self) -> Cell {
        self.board.grid.cell(self.player)
    }

    /// Where the exit is.
    pub fn exit(&self) -> Cell {
        self.board.grid.cell(self.board.exit)
    }

    /// Where each monster is, seen or not, always in the same order.
    pub fn monsters(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.monsters.iter().map(|&at| self.board.grid.cell(at))
    }

    /// Whether the lantern shows a cell now. The lights make no difference to it.
    pub fn sees(&self, cell: Cell) -> bool {
        self.view.contains(cell)
    }

    /// Whether the lantern has shown a cell in this round.
    pub fn has_seen(&self, cell: Cell) -> bool {
        self.board.grid.locate(cell).is_some_and(|at| self.seen[usize::from(at)])
    }

    /// The nearest monster's steps to the player, or to a safe spot's door and one more; `None`
    /// if no monster has a path.
    pub fn nearest_monster(&self) -> Option<u32> {
        self.distances().into_iter().min().filter(|&steps| steps < FAR).map(u32::from)
    }

    /// Whether another wait would move a monster that is within [`HEARING`]. It holds only in a
    /// safe spot, since elsewhere all that is near is hunting, and only until monsters are home.
    pub fn should_keep_waiting(&self) -> bool {
        let can_wait = self.ending.is_none() && self.turns() + 1 < MAX_TURNS;
        let mut monsters = self.monsters.iter().zip(&self.board.homes).zip(self.distances());
        can_wait
            && self.board.grid[self.player] == Tile::Safe
            && monsters.any(|((at, home), steps)| at != home && u32::from(steps) <= HEARING)
    }

    /// The start, and then where the player was after each turn.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// The same, for the winning route.
    pub fn route(&self) -> &[Cell] {
        &self.route
    }

    /// The player's steps and waits.
    pub fn turns(&self) -> u32 {
        self.path.len() as u32 - 1
    }

    /// The winning route's steps and waits.
    pub fn route_turns(&self) -> u32 {
        self.route.len() as u32 - 1
    }

    /// Whether the whole maze is to be shown now.
    pub fn lights_on(&self) -> bool {
        self.lights_on
    }

    /// Whether the lights have ever been on, which makes the round unranked.
    pub fn was_lit(&self) -> bool {
        self.lightings > 0
    }

    /// How the round ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub(super) fn act(&mut self, at: Millis, action: &Action) -> Result<Effect, Refused> {
        let effect = match *action {
            _ if self.ending.is_some() => Err(Refused::Over),
            Action::Step(direction) => self.take_turn(Some(direction)),
            Action::Wait => self.take_turn(None),
            Action::LightsOn => self.switch_lights(true),
            Action::LightsOff => self.switch_lights(false),
            Action::GiveUp => Ok(Effect { ending: Some(Ending::GaveUp), ..Effect::default() }),
        }?;
        (self.ending, self.time) = (effect.ending, at);
        Ok(effect)
    }

    fn distances(&self) -> Vec<u16> {
        let mut distances = Vec::new();
        self.board.distances(self.player, &self.monsters, &mut distances);
        distances
    }

    fn remember_view(&mut self) {
        for at in self.view.cells().filter_map(|cell| self.board.grid.locate(cell)) {
            self.seen[usize::from(at)] = true;
        }
    }

    /// A bit for each monster.
    fn monsters_in_sight(&self) -> u32 {
        self.monsters().fold(0, |bits, monster| bits << 1 | u32::from(self.sees(monster)))
    }

    fn take_turn(&mut self, step: Move) -> Result<Effect, Refused> {
        let (from, in_sight) = (self.player, self.monsters_in_sight());
        self.player = self.board.destination(from, step).ok_or(Refused::Wall)?;
        self.path.push(self.player());
        let ending = self.board.answer(self.player, &mut self.monsters);
        if step.is_some() {
            self.view = View::new(&self.board.grid, self.player());
            self.remember_view();
        }
        let safe = |at| self.board.grid[at] == Tile::Safe;
        Ok(Effect {
            moved: step.is_some(),
            entered_safe_spot: safe(self.player) && !safe(from),
            monster_appeared: self.monsters_in_sight() & !in_sight != 0,
            ending: ending.or((self.turns() == MAX_TURNS).then_some(Ending::OutOfTurns)),
        })
    }

    fn switch_lights(&mut self, on: bool) -> Result<Effect, Refused> {
        if on == self.lights_on {
            return Err(Refused::LightsUnchanged);
        }
        if on && self.lightings == MAX_LIGHTINGS {
            return Err(Refused::LightsWornOut);
        }
        self.lights_on = on;
        self.lightings += u32::from(on);
        Ok(Effect::default())
    }
}
