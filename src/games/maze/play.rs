//! The one place where intents change a round.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use geo_vermonter_platform::clock;
use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::maze::{
    Action, Cell, Direction, Effect, Ending, Item, Maze, Stop, Tile, Walk,
};
use geo_vermonter_sound::Sound;

use super::deal::deal;
use super::feedback::Feedback;
use super::info::SYSTEMS;
use super::input::Intent;
use crate::session::{RoundIntent, RoundSession, SaveData};
use crate::ui::{Dialogs, Frame, Settings, Speaker, UnpacedKeys, Waker, widgets};

/// Between the turns of a walk, a run or a long wait.
const PACE: Duration = Duration::from_millis(80);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Feedback>().init_resource::<Repeating>();
    let systems = (obey, go_on).chain().after(deal);
    app.add_systems(Update, systems.in_set(Frame::Play).in_set(SYSTEMS));
}

/// Many turns that were asked for at once.
#[derive(Resource, Default)]
struct Repeating {
    turns: Option<(RoundId, Turns)>,
    next_due: Duration,
}

#[derive(Clone, Copy)]
enum Turns {
    Waiting,
    Walking(Walk),
    /// It goes on only while its key repeats.
    Running(Walk),
}

#[derive(SystemParam)]
struct MazeControl<'w> {
    session: ResMut<'w, RoundSession<Maze>>,
    feedback: ResMut<'w, Feedback>,
    repeating: ResMut<'w, Repeating>,
    saves: ResMut<'w, SaveData>,
    settings: ResMut<'w, Settings>,
    speaker: ResMut<'w, Speaker>,
}

fn obey(
    (mut intents, mut rounds): (MessageReader<Intent>, MessageReader<RoundIntent>),
    mut control: MazeControl,
    (mut unpaced, mut shown): (ResMut<UnpacedKeys>, Local<Option<RoundId>>),
) {
    let round = control.session.record().map(|record| record.id());
    if std::mem::replace(&mut *shown, round) != round {
        *control.feedback = default();
    }
    let gives_up = rounds.read().filter(|&&intent| intent == RoundIntent::GiveUp);
    for intent in intents.read().copied().chain(gives_up.map(|_| Intent::Act(Action::GiveUp))) {
        match intent {
            Intent::SwitchSound => control.settings.muted ^= true,
            Intent::SwitchRoute => control.feedback.route_switched ^= true,
            Intent::RunOn => {
                if let Some((_, Turns::Running(_))) = control.repeating.turns {
                    control.repeat();
                }
            }
            _ => control.play(intent),
        }
    }
    unpaced.0 = control.session.under_way().is_some();
}

fn go_on(mut control: MazeControl, (dialogs, waker): (Res<Dialogs>, Res<Waker>)) {
    control.repeating.turns.take_if(|_| dialogs.any_open());
    if let Some((_, Turns::Waiting | Turns::Walking(_))) = control.repeating.turns {
        control.repeat();
        waker.wake_within(control.repeating.next_due.saturating_sub(clock::since_launch()));
    }
}

impl MazeControl<'_> {
    fn play(&mut self, intent: Intent) {
        let Some(round) = self.session.under_way() else { return };
        let (id, maze) = (round.id(), round.game());
        let question = self.feedback.question.take();
        let was_aiming = std::mem::take(&mut self.feedback.is_aiming);
        let (action, turns) = match intent {
            Intent::Step(way) if was_aiming => (Some(Action::Throw(way)), None),
            Intent::GoTo(cell) if was_aiming => (bearing(maze, cell).map(Action::Throw), None),
            Intent::Step(way) => {
                let mut run = Walk::run(maze, way);
                let can_run = run.next_step(maze).is_ok();
                (Some(Action::Step(way)), can_run.then_some(Turns::Running(run)))
            }
            Intent::GoTo(cell) if cell == maze.player() => (Some(Action::Wait), None),
            Intent::GoTo(cell) => match maze.player().direction_to(cell) {
                Some(way) => (Some(Action::Step(way)), None),
                None => (None, Some(Turns::Walking(Walk::to(maze, cell)))),
            },
            Intent::Spend(Item::Stone) if maze.carried(Item::Stone) > 0 => {
                self.feedback.is_aiming = !was_aiming;
                (None, None)
            }
            Intent::Spend(item) => (Some(spending(item)), None),
            Intent::SwitchLights if maze.lights_on() => (Some(Action::LightsOff), None),
            Intent::SwitchLights => (Some(Action::LightsOn), None),
            Intent::WaitOut if maze.should_keep_waiting() => (None, Some(Turns::Waiting)),
            Intent::WaitOut => {
                let why = match maze.tile(maze.player()) {
                    Tile::Safe => "Nothing near is going home.",
                    _ => "A long wait is safe only on a ward.",
                };
                self.feedback.remark = Some(why.to_owned());
                (None, None)
            }
            Intent::Act(action) => (Some(action), None),
            Intent::Answer(true) => (question.map(|(action, _)| action), None),
            _ => (None, None),
        };
        self.repeating.turns = turns.map(|turns| (id, turns));
        let Some(action) = action else { return };
        match maze.warning(action).filter(|_| intent != Intent::Answer(true)) {
            Some(warning) => self.feedback.question = Some((action, warning)),
            None => self.act(action),
        }
    }

    /// Takes the next of the turns that were asked for, if it is due.
    fn repeat(&mut self) {
        let now = clock::since_launch();
        let Some((id, mut turns)) = self.repeating.turns.take() else { return };
        let Some(round) = self.session.under_way().filter(|round| round.id() == id) else { return };
        let next = match &mut turns {
            _ if now < self.repeating.next_due => Ok(None),
            Turns::Waiting if round.game().should_keep_waiting() => Ok(Some(Action::Wait)),
            Turns::Waiting => Err(Stop::Done),
            Turns::Walking(walk) | Turns::Running(walk) => walk.next_step(round.game()).map(Some),
        };
        match next {
            Ok(action) => {
                self.repeating.turns = Some((id, turns));
                action.into_iter().for_each(|action| self.act(action));
            }
            Err(Stop::Done) => {}
            Err(stop) => self.feedback.remark = Some(stop.to_string()),
        }
    }

    fn act(&mut self, action: Action) {
        let Some(result) = self.session.act(action, &mut self.saves) else { return };
        self.repeating.next_due = clock::since_launch() + PACE;
        self.feedback.remark = match &result {
            Ok(effect) => remark_on(effect),
            Err(refused) => Some(refused.to_string()),
        };
        let Ok(effect) = result else { return self.speaker.play(Sound::Bump) };
        // So that what was found can be read.
        self.repeating.turns.take_if(|_| effect.found.is_some());
        let caught = if self.settings.family { Sound::CaughtGently } else { Sound::Caught };
        let clatters = effect.landed.is_some() || effect.bar_broke || action == Action::BarDoor;
        let sounds = [
            (effect.moved, Sound::Step),
            (effect.entered_safe_spot, Sound::Shelter),
            ((effect.monster_appeared || effect.heard) && effect.ending.is_none(), Sound::Sighted),
            (effect.descended, Sound::Descend),
            (effect.found.is_some(), Sound::Bonus),
            (clatters, Sound::Clatter),
            (action == Action::LightFlare, Sound::Flare),
            (effect.ending == Some(Ending::Caught), caught),
            (effect.ending == Some(Ending::Escaped), Sound::Escaped),
        ];
        sounds.into_iter().filter(|(due, _)| *due).for_each(|(_, sound)| self.speaker.play(sound));
    }
}

fn remark_on(effect: &Effect) -> Option<String> {
    match effect.found {
        Some(item) => Some(format!("{} {}", widgets::sentence(item.name()), item.purpose())),
        None if effect.heard => Some("Something heard you.".to_owned()),
        None => effect.bar_broke.then(|| "The bar has broken.".to_owned()),
    }
}

/// With no stone in hand, any throw is refused with the reason.
fn spending(item: Item) -> Action {
    match item {
        Item::Stone => Action::Throw(Direction::North),
        Item::Bar => Action::BarDoor,
        Item::Flare => Action::LightFlare,
        Item::Map => Action::ReadMap,
    }
}

/// The way in which a cell mostly lies.
fn bearing(maze: &Maze, cell: Cell) -> Option<Direction> {
    let from = maze.player();
    let (east, south) = (cell.x - from.x, cell.y - from.y);
    let step = if east.abs() > south.abs() { (east.signum(), 0) } else { (0, south.signum()) };
    from.direction_to(Cell::new(from.x + step.0, from.y + step.1))
}
