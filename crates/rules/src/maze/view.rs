//! What a screen asks of the floor that the player is on. It is the same for every kind of round.

use super::grid::FAR;
use super::hunting::{MonsterState, STATUE_STEPS};
use super::{Action, Cell, Direction, Door, Flare, HEARING, Item, Kind, MAX_TURNS, Maze};
use super::{Monster, Tile};

impl Maze {
    /// Tiles along a side, with the outer wall.
    pub fn size(&self) -> u32 {
        self.level.board.grid.size.into()
    }

    /// What a cell is made of. Outside the maze, all is wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.level.board.grid.tile(cell)
    }

    /// Where the player is.
    pub fn player(&self) -> Cell {
        self.level.cell()
    }

    /// Where the exit is.
    pub fn exit(&self) -> Cell {
        self.level.board.grid.cell(self.level.board.exit)
    }

    /// Each monster, seen or not, always in the same order.
    pub fn monsters(&self) -> impl ExactSizeIterator<Item = Monster> {
        let board = &self.level.board;
        self.level.monsters.iter().zip(&board.homes).map(|(state, home)| {
            let cell = board.grid.cell(state.at);
            let next = (home.kind == Kind::Sentry)
                .then(|| board.grid.cell(board.paths.towards(state.goal).next(state.at)));
            let heading = next.and_then(|next| cell.direction_to(next));
            let noise = (state.heeding > 0).then(|| board.grid.cell(state.goal));
            Monster { cell, kind: home.kind, heading, noise }
        })
    }

    /// The things that lie on the floor, seen or not.
    pub fn items(&self) -> impl Iterator<Item = (Cell, Item)> {
        let board = &self.level.board;
        board.items.iter().map(|&(at, item)| (board.grid.cell(at), item))
    }

    /// The doors, seen or not. Each stands across a corridor that runs from north to south.
    pub fn doors(&self) -> &[Door] {
        &self.level.doors
    }

    /// The flare that is burning.
    pub fn flare(&self) -> Option<Flare> {
        self.level.flare
    }

    /// Whether the lantern or a flare shows a cell now. The lights make no difference to it.
    pub fn sees(&self, cell: Cell) -> bool {
        self.level.sees(cell)
    }

    /// Whether they, or a scrap of map, have ever shown it.
    pub fn has_seen(&self, cell: Cell) -> bool {
        self.level.board.grid.locate(cell).is_some_and(|at| self.level.seen[usize::from(at)])
    }

    /// The nearest monster's steps to the player, or to a safe spot's door and one more; `None`
    /// if no monster has a path.
    pub fn nearest_monster(&self) -> Option<u32> {
        let steps = self.level.monsters.iter().map(|monster| self.steps_from(monster));
        steps.min().filter(|&steps| steps < FAR).map(u32::from)
    }

    /// Whether a listener is after a footstep. The player is told so, even if it is unseen.
    pub fn is_heard(&self) -> bool {
        self.level.is_heard()
    }

    /// Whether the next step would make no sound, as after any turn but a step.
    pub fn next_step_is_silent(&self) -> bool {
        !self.level.stepped
    }

    /// Whether another wait would bring a monster that is within [`HEARING`] nearer to its home.
    /// It holds only in a safe spot, and never for a sentry, which does not stop.
    pub fn should_keep_waiting(&self) -> bool {
        let can_wait = self.ending().is_none() && self.turns() + 1 < MAX_TURNS;
        let mut monsters = self.level.monsters.iter().zip(&self.level.board.homes);
        can_wait
            && self.tile(self.player()) == Tile::Safe
            && monsters.any(|(monster, home)| {
                let is_near = u32::from(self.steps_from(monster)) <= HEARING;
                home.kind != Kind::Sentry && monster.at != home.at && is_near
            })
    }

    /// A question to ask first, if an action steps into a monster in sight, or blinks within reach
    /// of a statue.
    pub fn warning(&self, action: Action) -> Option<&'static str> {
        let mut in_sight =
            self.monsters().zip(&self.level.monsters).filter(|(it, _)| self.sees(it.cell));
        match action {
            _ if self.ending().is_some() => None,
            Action::Step(direction) => in_sight
                .any(|(monster, _)| monster.cell == self.player().step(direction))
                .then_some("A monster is there. Step into it?"),
            Action::Wait if self.tile(self.player()) == Tile::Open => in_sight
                .filter(|(it, _)| !self.flare().is_some_and(|flare| flare.lights(it.cell)))
                .any(|(it, state)| {
                    it.kind == Kind::Statue && self.steps_from(state) <= STATUE_STEPS
                })
                .then_some("A statue is within reach, and you would blink. Wait anyway?"),
            _ => None,
        }
    }

    /// Where a stone that is thrown this way would land.
    pub fn landing(&self, direction: Direction) -> Option<Cell> {
        self.level.landing(direction).map(|at| self.level.board.grid.cell(at))
    }

    /// Whether the player has a thing, and can spend it here.
    pub fn can_spend(&self, item: Item) -> bool {
        let has_a_use = match item {
            Item::Stone => Direction::ALL.into_iter().any(|way| self.landing(way).is_some()),
            Item::Bar => self.level.door_to_bar().is_some(),
            Item::Flare | Item::Map => true,
        };
        self.ending().is_none() && self.carried(item) > 0 && has_a_use
    }

    /// The floor's start, and then where the player was after each turn on it.
    pub fn path(&self) -> &[Cell] {
        &self.level.path
    }

    /// The same, for the floor's winning route.
    pub fn route(&self) -> &[Cell] {
        &self.level.route
    }

    /// That route's steps and waits.
    pub fn route_turns(&self) -> u32 {
        self.route().len() as u32 - 1
    }

    fn steps_from(&self, monster: &MonsterState) -> u16 {
        self.level.board.distance(self.level.player, monster.at)
    }
}
