//! A round: a single maze, or a run down the Descent.

use super::action::Move;
use super::level::Level;
use super::setup::Proven;
use super::{Action, Effect, Ending, FLOORS, Floor, Item, Look, MAX_CARRIED, MAX_TURNS};
use super::{Options, Refused, Setup};
use crate::{BadSetup, Millis};

/// The lights take no turn, so they need a limit of their own.
const MAX_LIGHTINGS: u32 = 200;

/// A round in a single maze, or a run down the Descent.
#[derive(Clone, Debug)]
pub struct Maze {
    options: Option<Options>,
    pub(super) daily: bool,
    pub(super) level: Level,
    /// The floors still to come, the next one last.
    below: Vec<Proven>,
    cleared: u32,
    /// The turns that the cleared floors took.
    pub(super) cleared_in: u32,
    turns: u32,
    carried: [u8; 4],
    lights_on: bool,
    lightings: u32,
    ending: Option<Ending>,
    pub(super) time: Millis,
}

impl Maze {
    /// Begins a round, if the setup's routes win it.
    pub(super) fn new(setup: &Setup) -> Result<Self, BadSetup> {
        let mut below = setup.proven()?;
        below.reverse();
        Ok(Self {
            options: setup.options,
            daily: setup.daily,
            level: Level::new(below.pop().expect("every setup has a first floor")),
            below,
            cleared: 0,
            cleared_in: 0,
            turns: 0,
            carried: [0; 4],
            lights_on: false,
            lightings: 0,
            ending: None,
            time: Millis(0),
        })
    }

    /// Its size, monsters and difficulty, or `None` in the Descent.
    pub fn options(&self) -> Option<Options> {
        self.options
    }

    /// The number of the floor that the player is on, from 1. A single maze is one floor.
    pub fn depth(&self) -> u32 {
        self.cleared + u32::from(self.ending != Some(Ending::Escaped))
    }

    /// That floor, in the Descent.
    pub fn floor(&self) -> Option<&'static Floor> {
        self.options.is_none().then(|| &FLOORS[self.depth() as usize - 1])
    }

    /// The colours to draw it in.
    pub fn look(&self) -> Look {
        self.floor().map_or(Look::PLAIN, |floor| floor.look)
    }

    /// How many floors' stairs the player has reached.
    pub fn floors_cleared(&self) -> u32 {
        self.cleared
    }

    /// The player's turns, on all floors.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// How many of a thing the player has.
    pub fn carried(&self, item: Item) -> u8 {
        self.carried[item as usize]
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
            Action::Step(direction) => self.take_move(Some(direction)),
            Action::Wait => self.take_move(None),
            Action::LightsOn => self.switch_lights(true),
            Action::LightsOff => self.switch_lights(false),
            Action::GiveUp => Ok(Effect { ending: Some(Ending::GaveUp), ..Effect::default() }),
            Action::Throw(direction) => self.spend(Item::Stone, Some(direction)),
            Action::BarDoor => self.spend(Item::Bar, None),
            Action::LightFlare => self.spend(Item::Flare, None),
            Action::ReadMap => self.spend(Item::Map, None),
        }?;
        (self.ending, self.time) = (effect.ending, at);
        Ok(effect)
    }

    fn take_move(&mut self, step: Move) -> Result<Effect, Refused> {
        let effect = self.level.take_move(step)?;
        let found = effect.ending.is_none().then(|| self.pick_up()).flatten();
        Ok(self.count_turn(Effect { found, ..effect }))
    }

    fn pick_up(&mut self) -> Option<Item> {
        let Level { board, player, .. } = &mut self.level;
        let fits = |item: Item| self.carried[item as usize] < MAX_CARRIED;
        let place = board.items.iter().position(|&(at, item)| at == *player && fits(item))?;
        let (_, item) = board.items.remove(place);
        self.carried[item as usize] += 1;
        Some(item)
    }

    fn spend(&mut self, item: Item, aim: Move) -> Result<Effect, Refused> {
        let left = self.carried(item).checked_sub(1).ok_or(Refused::NotCarried(item))?;
        let effect = self.level.spend(item, aim)?;
        self.carried[item as usize] = left;
        Ok(self.count_turn(effect))
    }

    /// Takes the stairs, if the turn reached them.
    fn count_turn(&mut self, mut effect: Effect) -> Effect {
        self.turns += 1;
        if effect.ending == Some(Ending::Escaped) {
            (self.cleared, self.cleared_in) = (self.cleared + 1, self.turns);
            if let Some(next) = self.below.pop() {
                self.level = Level::new(next);
                effect = Effect { moved: true, descended: true, ..Effect::default() };
            }
        }
        let out_of_turns = (self.turns == MAX_TURNS).then_some(Ending::OutOfTurns);
        Effect { ending: effect.ending.or(out_of_turns), ..effect }
    }

    fn switch_lights(&mut self, on: bool) -> Result<Effect, Refused> {
        if self.options.is_none() {
            return Err(Refused::NoLights);
        }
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
