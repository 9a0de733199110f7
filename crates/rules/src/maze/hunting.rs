//! The monsters' half of a turn. Play, the search and the proof all go through it.

use super::action::{Move, move_of};
use super::board::{Board, Home};
use super::grid::{FAR, Index};
use super::item::STONE_TURNS;
use super::paths::Towards;
use super::sight::is_in_sight;
use super::{Cell, Door, Ending, Flare, HEARING, Kind, MAX_TURNS, Tile};
use crate::BadSetup;

/// How far statues hunt, and hunters in an easy maze, and how far a stone is heard.
const RANGE: u16 = HEARING as u16;
/// How far a listener hears footsteps.
const EARSHOT: u16 = 8;
/// The turns for which a listener stays where it heard a footstep.
const LINGERING: u16 = 4;
/// Every tile this near is in sight, so a statue never strikes from the dark.
pub(super) const STATUE_STEPS: u16 = 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct MonsterState {
    pub at: Index,
    /// The end of its beat that a sentry is walking to, or the last noise.
    pub goal: Index,
    /// The turns for which it will still heed that noise.
    pub heeding: u8,
    /// A stone's noise drowns out footsteps.
    pub after_stone: bool,
}

/// What the player has just done, as far as monsters can tell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn<'a> {
    pub player: Index,
    pub noisy: bool,
    pub blinking: bool,
    pub flare: Option<Flare>,
    pub doors: &'a [Door],
}

impl Turn<'_> {
    /// A step or a wait, with nothing spent.
    pub fn of_move(player: Index, step: Move, stepped_before: bool) -> Self {
        let (noisy, blinking) = (step.is_some() && stepped_before, step.is_none());
        Self { player, noisy, blinking, flare: None, doors: &[] }
    }
}

impl Board {
    pub fn monsters_at_home(&self) -> Vec<MonsterState> {
        let begin = |home: &Home| MonsterState {
            at: home.at,
            goal: home.post,
            heeding: 0,
            after_stone: false,
        };
        self.homes.iter().map(begin).collect()
    }

    /// The rest of a turn.
    pub fn answer(&self, turn: Turn, monsters: &mut [MonsterState]) -> Option<Ending> {
        let caught = |monsters: &[MonsterState]| monsters.iter().any(|it| it.at == turn.player);
        if turn.player == self.exit {
            return Some(Ending::Escaped);
        }
        if !caught(monsters) {
            let exposed = self.grid[turn.player] == Tile::Open;
            let prey = exposed.then(|| self.paths.towards(turn.player));
            let hunt = Hunt { board: self, turn, prey };
            monsters.iter_mut().zip(&self.homes).for_each(|(it, home)| hunt.advance(it, home));
        }
        caught(monsters).then_some(Ending::Caught)
    }

    /// Sends the hunters and listeners that hear a stone land after it.
    pub fn clatter(&self, stone: Index, monsters: &mut [MonsterState]) {
        let towards = self.paths.towards(stone);
        for (monster, home) in monsters.iter_mut().zip(&self.homes) {
            let heeds = matches!(home.kind, Kind::Hunter | Kind::Listener);
            if heeds && towards.steps(monster.at) <= RANGE {
                (monster.goal, monster.heeding, monster.after_stone) = (stone, STONE_TURNS, true);
            }
        }
    }

    /// Plays a route through. If its last turn escapes, gives the cells that it passes.
    pub fn prove(&self, route: &str) -> Result<Vec<Cell>, BadSetup> {
        if route.len() > MAX_TURNS as usize {
            return Err(BadSetup("its route has over 15,000 turns"));
        }
        let (mut player, mut monsters, mut ending) = (self.start, self.monsters_at_home(), None);
        let (mut cells, mut stepped) = (vec![self.grid.cell(player)], false);
        for letter in route.chars() {
            if ending.is_some() {
                return Err(BadSetup("its route goes on after the round has ended"));
            }
            let step = move_of(letter)
                .ok_or(BadSetup("its route holds a symbol other than N, E, S, W and ."))?;
            player = self.destination(player, step).ok_or(BadSetup("its route hits a wall"))?;
            ending = self.answer(Turn::of_move(player, step, stepped), &mut monsters);
            stepped = step.is_some();
            cells.push(self.grid.cell(player));
        }
        match ending {
            Some(Ending::Escaped) => Ok(cells),
            _ => Err(BadSetup("its route does not escape")),
        }
    }
}

struct Hunt<'a> {
    board: &'a Board,
    turn: Turn<'a>,
    /// The paths to the player, unless in a safe spot.
    prey: Option<Towards<'a>>,
}

impl Hunt<'_> {
    fn advance(&self, monster: &mut MonsterState, home: &Home) {
        if home.kind == Kind::Listener {
            self.listen(monster);
        }
        let (at, heeding) = (monster.at, monster.heeding > 0);
        monster.heeding = monster.heeding.saturating_sub(1);
        monster.at = match (home.kind, &self.prey) {
            (Kind::Hunter | Kind::Sentry, Some(prey)) if self.in_flare(at) => self.flee(at, prey),
            (Kind::Sentry, _) => self.step(at, monster.goal),
            (Kind::Statue, _) => self.creep(at, home.at),
            _ if heeding => self.step(at, monster.goal),
            (Kind::Hunter, _) => self.chase(at, home.at, if self.board.easy { RANGE } else { !0 }),
            (Kind::Listener, _) => self.step(at, home.at),
        };
        if home.kind == Kind::Sentry && monster.at == monster.goal {
            monster.goal = if monster.goal == home.post { home.at } else { home.post };
        }
    }

    fn listen(&self, monster: &mut MonsterState) {
        let steps = self.prey.as_ref().map_or(FAR, |prey| prey.steps(monster.at));
        if self.turn.noisy && steps <= EARSHOT && !(monster.after_stone && monster.heeding > 0) {
            monster.goal = self.turn.player;
            (monster.heeding, monster.after_stone) = ((steps + LINGERING) as u8, false);
        }
    }

    fn creep(&self, from: Index, home: Index) -> Index {
        let (grid, turn) = (&self.board.grid, self.turn);
        (0..STATUE_STEPS).fold(from, |at, _| {
            let seen = !turn.blinking && is_in_sight(grid, grid.cell(turn.player), grid.cell(at));
            if seen || self.in_flare(at) { at } else { self.chase(at, home, RANGE) }
        })
    }

    fn chase(&self, at: Index, home: Index, range: u16) -> Index {
        match &self.prey {
            Some(prey) if prey.steps(at) <= range => self.unless_barred(at, prey.next(at)),
            _ => self.step(at, home),
        }
    }

    fn flee(&self, at: Index, prey: &Towards) -> Index {
        let grid = &self.board.grid;
        let further = |&next: &Index| grid[next] == Tile::Open && prey.steps(next) > prey.steps(at);
        grid.around(at).into_iter().find(further).map_or(at, |next| self.unless_barred(at, next))
    }

    fn step(&self, at: Index, goal: Index) -> Index {
        if at == goal {
            at
        } else {
            self.unless_barred(at, self.board.paths.towards(goal).next(at))
        }
    }

    /// A monster batters at a barred door, and looks for no way round.
    fn unless_barred(&self, at: Index, next: Index) -> Index {
        let bars = |door: &Door| door.barred_for > 0 && door.cell == self.board.grid.cell(next);
        if self.turn.doors.iter().any(bars) { at } else { next }
    }

    fn in_flare(&self, at: Index) -> bool {
        self.turn.flare.is_some_and(|flare| flare.lights(self.board.grid.cell(at)))
    }
}
