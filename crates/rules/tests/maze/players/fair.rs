//! A player that knows only what a person would.
//!
//! It heads for the exit as if the dark held no walls. When it knows of a monster it thinks a few
//! turns ahead, on ground that it has seen, for a way to a better safe spot: that is how it lures.
//! Where it is turned back it grows wary, waits for quiet, and in time tries another way.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::iter::successors;

use geo_vermonter_rules::maze::{Action, Cell, Direction, HEARING, Kind, Maze, Tile};

use super::chart::{Chart, FAR, around};
use super::foresight::{Belief, Foresight};
use super::senses::Senses;

/// How many positions it thinks through: about ten turns in a corridor, and fewer in a room.
const THOUGHTS: usize = 150;
/// It forgets a monster that is more steps away than this.
const MEMORY: u32 = 16;
/// A heartbeat this near, with nothing in sight, is taken for a monster round the next corner.
const ALARM: u32 = 3;
/// Back in a safe spot this often, it waits until the heartbeat is steady.
const VISITS_PER_REST: u32 = 3;

/// Where the player and the monsters would be.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Prospect {
    at: Cell,
    monsters: Vec<Belief>,
    /// Whether a listener that it knows of would hear another step.
    stepped: bool,
}

pub struct FairPlayer {
    size: i32,
    /// From how many steps away it expects monsters to come.
    range: u32,
    exit: Cell,
    known: Chart<Option<Tile>>,
    wariness: Chart<u32>,
    /// Its guess at each cell's cost to the exit, in steps and wariness.
    left: Chart<u32>,
    visits: Chart<u32>,
    /// Where it believes monsters to be.
    monsters: Vec<Belief>,
    /// The turns that it means to take, the last one first.
    plan: Vec<Prospect>,
    heartbeat: Option<u32>,
    resting: bool,
    /// With a sentry about, the heartbeat never settles.
    met_sentry: bool,
}

impl FairPlayer {
    pub fn new(maze: &Maze) -> Self {
        let (size, exit) = (maze.size() as i32, maze.exit());
        let range = if maze.options().is_some_and(|options| options.easy()) { 12 } else { 24 };
        let mut known = Chart::new(size, None);
        for (along, rim) in (0..size).flat_map(|along| [(along, 0), (along, size - 1)]) {
            known[Cell::new(along, rim)] = Some(Tile::Wall);
            known[Cell::new(rim, along)] = Some(Tile::Wall);
        }
        let [wariness, left, visits] = [(); 3].map(|()| Chart::new(size, 0));
        let (monsters, plan, heartbeat) = (Vec::new(), Vec::new(), None);
        Self {
            size,
            range,
            exit,
            known,
            wariness,
            left,
            visits,
            monsters,
            plan,
            heartbeat,
            resting: false,
            met_sentry: false,
        }
    }

    pub fn choose(&mut self, senses: &Senses) -> Action {
        let at = senses.at;
        let learned = senses.tiles.iter().any(|&(cell, _)| self.known[cell].is_none());
        if learned {
            senses.tiles.iter().for_each(|&(cell, tile)| self.known[cell] = Some(tile));
            self.guess_costs();
        }
        self.track_monsters(senses);
        self.met_sentry |= senses.monsters.iter().any(|monster| monster.kind == Kind::Sentry);
        let foreseen = self.plan.pop().is_some_and(|turn| turn.monsters == self.monsters);
        let before = std::mem::replace(&mut self.heartbeat, senses.heartbeat);
        self.visits[at] += u32::from(!self.resting);
        if self.resting {
            self.resting = self.heartbeat != before && !self.met_sentry;
        } else if !self.is_open(at) && self.visits[at].is_multiple_of(VISITS_PER_REST) {
            self.resting = true;
            self.grow_wary(at);
        }
        if self.resting {
            self.plan.clear();
            return Action::Wait;
        }
        let quickening = !self.is_open(at) || before.is_none() || self.heartbeat < before;
        let lurker = self.lurker(senses).filter(|_| quickening);
        if !foreseen || learned || lurker.is_some() || self.plan.is_empty() {
            let lurker = lurker.map(Belief::hunter);
            let monsters: Vec<_> = self.monsters.iter().copied().chain(lurker).collect();
            let stepped = senses.stepped && has_listener(&monsters);
            let onward = self.way_from(at).next();
            self.plan = match onward {
                Some(at) if monsters.is_empty() => vec![Prospect { at, monsters, stepped }],
                _ => self.think(Prospect { at, monsters, stepped }),
            };
            if self.plan.first().is_none_or(|end| self.left[end.at] >= self.left[at]) {
                self.grow_wary(at);
            }
        }
        let to = self.plan.last().map_or(at, |turn| turn.at);
        let way = Direction::ALL.into_iter().find(|&way| at.step(way) == to);
        way.map_or(Action::Wait, Action::Step)
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.known[cell] == Some(Tile::Open)
    }

    fn guess_costs(&mut self) {
        self.left = Chart::new(self.size, FAR);
        self.left[self.exit] = 0;
        let mut queue = BinaryHeap::from([Reverse((0, self.exit))]);
        while let Some(Reverse((cost, cell))) = queue.pop() {
            for next in around(cell) {
                if self.left[next] == FAR && self.known[next] != Some(Tile::Wall) {
                    self.left[next] = cost + 1 + self.wariness[next];
                    queue.push(Reverse((self.left[next], next)));
                }
            }
        }
    }

    fn way_from(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'_> {
        let onward = |&cell: &Cell| around(cell).into_iter().min_by_key(|&next| self.left[next]);
        successors(Some(cell), move |cell| onward(cell).filter(|_| *cell != self.exit)).skip(1)
    }

    fn grow_wary(&mut self, at: Cell) {
        let ahead: Vec<_> = self.way_from(at).take(HEARING as usize).collect();
        ahead.into_iter().for_each(|cell| self.wariness[cell] += 3);
        self.guess_costs();
    }

    fn foresight(&self) -> Foresight<'_> {
        Foresight::new(&self.known, self.size, self.range)
    }

    /// Those in sight, and those that have left it and still agree with the heartbeat.
    fn track_monsters(&mut self, senses: &Senses) {
        let (mut monsters, mut foresight) = (self.monsters.clone(), self.foresight());
        foresight.answer(&mut monsters, senses.at, senses.stepped, true);
        let steps = foresight.steps_to(senses.at);
        let heard = senses.heartbeat.unwrap_or(HEARING + 1)..=MEMORY;
        monsters.retain(|it| !senses.shows(it.cell) && heard.contains(&steps[it.cell]));
        monsters.extend(senses.monsters.iter().map(Belief::of));
        self.monsters = monsters;
        self.monsters.sort();
        self.monsters.dedup();
    }

    /// Where a monster may be that it hears and cannot account for.
    fn lurker(&self, senses: &Senses) -> Option<Cell> {
        let heard = senses.heartbeat.filter(|&steps| steps <= ALARM)?;
        let mut foresight = self.foresight();
        let steps = foresight.steps_to(senses.at);
        let unexplained = self.monsters.iter().all(|monster| steps[monster.cell] > heard);
        let passable = |&cell: &Cell| self.known[cell].is_none() || self.is_open(cell);
        let ahead = self.way_from(senses.at).take_while(passable).nth(heard as usize - 1);
        ahead.filter(|&cell| unexplained && !senses.shows(cell))
    }

    /// The best few turns that end in a safe spot or at the edge of the dark; failing that, the
    /// longest flight.
    fn think(&self, now: Prospect) -> Vec<Prospect> {
        let (mut foresight, mut met) = (self.foresight(), BTreeSet::new());
        let mut prospects = vec![(now, 0, 0)];
        let mut best = ((true, u32::MAX), 0);
        for before in 0..THOUGHTS {
            let Some((from, turns, _)) = prospects.get(before).cloned() else { break };
            let floor = |&at: &Cell| self.known[at].is_some_and(|tile| tile != Tile::Wall);
            for at in around(from.at).into_iter().chain([from.at]).filter(floor) {
                let (moved, monsters) = (at != from.at, from.monsters.clone());
                let mut next = Prospect { at, stepped: moved && has_listener(&monsters), monsters };
                foresight.answer(&mut next.monsters, at, moved, from.stepped);
                let is_there = |monster: &Belief| monster.cell == at;
                let caught = from.monsters.iter().chain(&next.monsters).any(is_there);
                if caught || !met.insert(next.clone()) {
                    continue;
                }
                let cornered =
                    self.is_open(at) && around(at).iter().all(|&cell| self.known[cell].is_some());
                let cost = 2 * self.left[at] + turns + 2 * self.visits[at];
                best = best
                    .min(((cornered, if cornered { FAR - turns } else { cost }), prospects.len()));
                prospects.push((next, turns + 1, before));
            }
        }
        let back = successors(Some(best.1), |&number| Some(prospects[number].2));
        back.take_while(|&number| number != 0).map(|number| prospects[number].0.clone()).collect()
    }
}

fn has_listener(monsters: &[Belief]) -> bool {
    monsters.iter().any(|monster| monster.kind == Kind::Listener)
}
