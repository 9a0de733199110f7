//! Two players that measure the generator. The benchmark shares them.

pub mod chart;
mod fair;
mod foresight;
mod senses;

use geo_vermonter_rules::maze::{Action, Direction, Ending, Maze, Setup, Tile};
use geo_vermonter_rules::{Game, Millis};

use chart::{FAR, spread};
use fair::FairPlayer;
use senses::Senses;

/// A person would not try for ever: the fair player gives up after this many turns for each tile
/// along the maze's side.
const PATIENCE: u32 = 20;

fn begin(setup: &Setup) -> Maze {
    Maze::start(setup).expect("the setup was dealt")
}

fn act(maze: &mut Maze, action: Action) {
    maze.apply(Millis(0), &action).expect("the players keep to the rules");
}

/// The shortest path to the exit, with ties as the monsters break them.
pub fn shortest_path(setup: &Setup) -> Vec<Direction> {
    let maze = begin(setup);
    let size = maze.size() as i32;
    let left = spread(size, maze.exit(), FAR, |cell| maze.tile(cell) != Tile::Wall);
    let mut at = maze.player();
    let onward = || {
        let direction = Direction::ALL.into_iter().find(|&way| left[at.step(way)] < left[at])?;
        at = at.step(direction);
        Some(direction)
    };
    std::iter::from_fn(onward).collect()
}

/// Walks the shortest path, whatever is in the way.
pub fn walk_blindly(setup: &Setup) -> Maze {
    let mut maze = begin(setup);
    for direction in shortest_path(setup) {
        if maze.ending().is_none() {
            act(&mut maze, Action::Step(direction));
        }
    }
    maze
}

/// Plays by [`Senses`] alone, knowing the options and where the exit is.
pub fn play_fairly(setup: &Setup) -> Maze {
    let mut maze = begin(setup);
    play_floor(&mut maze);
    maze
}

/// The same, for one floor. It spends nothing. Gives whether it reached the stairs.
pub fn play_floor(maze: &mut Maze) -> bool {
    let (cleared, last_turn) = (maze.floors_cleared(), maze.turns() + PATIENCE * maze.size());
    let mut player = FairPlayer::new(maze);
    while maze.ending().is_none() && maze.floors_cleared() == cleared {
        let patient = maze.turns() < last_turn;
        let action = if patient { player.choose(&Senses::of(maze)) } else { Action::GiveUp };
        act(maze, action);
    }
    maze.floors_cleared() > cleared
}

/// How the fair player's try at each floor ends, when the winning routes have brought it there.
pub fn try_each_floor(setup: &Setup) -> Vec<Ending> {
    let mut guide = begin(setup);
    let try_floor = |(_, route): (_, &str)| {
        let mut maze = guide.clone();
        route.chars().filter_map(Action::from_letter).for_each(|action| act(&mut guide, action));
        play_floor(&mut maze);
        maze.ending().unwrap_or(Ending::Escaped)
    };
    setup.floors().map(try_floor).collect()
}

/// Whether a player escaped.
pub fn escaped(maze: &Maze) -> bool {
    maze.ending() == Some(Ending::Escaped)
}
