//! Citizens out of doors: on the road between their own home and work, or else strolling. They are
//! only for show, and are not saved.

use bevy::sprite::Anchor;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Vec2, vec2};
use geo_vermonter_platform::clock;
use geo_vermonter_rules::city::{Cell, CitizenId, City, Species, Tile};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::camera::corner;
use super::info::SYSTEMS;
use super::sheet::Sheet;
use super::tool_state::ToolState;
use super::town::{Town, standing_at};
use crate::session::{EndlessSession, Revision, random};
use crate::ui::{Dialogs, Frame, Reconciler, Settings, Waker};

const FRAME: Duration = Duration::from_millis(33);
const TILES_A_SECOND: f32 = 0.6;
/// The rest are indoors.
const MOST_OUTSIDE: usize = 250;

pub(super) fn plugin(app: &mut App) {
    let dice = ChaCha8Rng::seed_from_u64(random());
    app.insert_resource(Paths { walkable: Vec::new(), surveyed: None, dice });
    let systems = (survey, place_walkers, walk, show_walkers).chain();
    app.add_systems(Update, systems.in_set(Frame::Draw).in_set(SYSTEMS));
}

#[derive(Resource)]
struct Paths {
    walkable: Vec<Cell>,
    surveyed: Option<Revision>,
    dice: ChaCha8Rng,
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Resident(CitizenId, Species);

#[derive(Component)]
#[require(Sprite)]
struct Walker {
    from: Cell,
    to: Cell,
    part: f32,
    /// Their own line within a tile, and their own speed, so that they do not march.
    lane: Vec2,
    faces_west: bool,
    /// What is left of the way to work and back, the next cell last.
    trip: Vec<Cell>,
}

impl Walker {
    /// In tiles.
    fn foot(&self) -> Pos2 {
        corner(self.from).lerp(corner(self.to), self.part) + self.lane
    }

    fn is_striding(&self) -> bool {
        self.from != self.to && (self.part * 6.0) as u8 % 2 == 1
    }
}

fn is_open(city: &City, cell: Cell) -> bool {
    matches!(city.tile(cell), Some(Tile::Grass | Tile::Road | Tile::Bridge))
}

fn pick<T: Copy>(dice: &mut ChaCha8Rng, choices: &[T]) -> Option<T> {
    choices.get((dice.next_u32() as usize).checked_rem(choices.len())?).copied()
}

/// Roads, and the grass beside what is built.
fn walkable(city: &City) -> Vec<Cell> {
    let by_a_building = |cell: Cell| {
        (-1..=1).any(|x| {
            (-1..=1).any(|y| {
                matches!(city.tile(Cell::new(cell.x + x, cell.y + y)), Some(Tile::Building(_)))
            })
        })
    };
    Cell::all()
        .filter(|&cell| city.is_road(cell) || (is_open(city, cell) && by_a_building(cell)))
        .collect()
}

/// Empty for one who has no road from home to work.
fn round_trip(city: &City, id: CitizenId) -> Vec<Cell> {
    let commuter = city.citizen(id).filter(|citizen| city.commutes(citizen));
    let route = commuter.and_then(|_| city.route(id)).unwrap_or_default();
    // Each end comes twice, which is a pause there.
    route.iter().chain(route.iter().rev()).copied().collect()
}

fn survey(session: Res<EndlessSession<City>>, mut paths: ResMut<Paths>) {
    if paths.surveyed.replace(session.revision()) != Some(session.revision()) {
        paths.walkable = walkable(session.game());
    }
}

fn place_walkers(
    mut residents: Reconciler<Resident>,
    town: Single<Entity, With<Town>>,
    (session, paths): (Res<EndlessSession<City>>, ResMut<Paths>),
) {
    let Paths { walkable, dice, .. } = paths.into_inner();
    let outside = session.game().citizens().iter().take(MOST_OUTSIDE.min(walkable.len()));
    residents.keep(
        outside.map(|citizen| Resident(citizen.id, citizen.species)),
        |Resident(id, _)| {
            // Part of the way already, so that they do not all set out together.
            let mut trip = round_trip(session.game(), id);
            trip.truncate(1 + dice.next_u32() as usize % trip.len().max(1));
            let cell = trip
                .pop()
                .or(pick(dice, walkable))
                .expect("there is a cell for each who is outside");
            let mut share = || (dice.next_u32() % 100) as f32 / 100.0;
            let (lane, part) = (vec2(0.32 + 0.36 * share(), 0.45 + 0.3 * share()), share());
            (Walker { from: cell, to: cell, part, lane, faces_west: false, trip }, ChildOf(*town))
        },
    );
}

fn walk(
    mut walkers: Query<(&Resident, &mut Walker)>,
    (session, tools, paths): (Res<EndlessSession<City>>, Res<ToolState>, ResMut<Paths>),
    (settings, dialogs, waker): (Res<Settings>, Res<Dialogs>, Res<Waker>),
    mut moved_at: Local<Duration>,
) {
    let (city, now, Paths { walkable, dice, .. }) =
        (session.game(), clock::since_launch(), paths.into_inner());
    let seconds = (now - std::mem::replace(&mut *moved_at, now)).as_secs_f32().min(0.25);
    let moves = settings.motion && tools.is_lively() && !dialogs.any_open() && !walkers.is_empty();
    for (&Resident(id, _), mut walker) in &mut walkers {
        // Something has been built where they were going.
        if !is_open(city, walker.to)
            && let Some(cell) = pick(dice, walkable)
        {
            (walker.from, walker.to, walker.trip) = (cell, cell, Vec::new());
        }
        if moves {
            walker.walk(seconds, (city, id), walkable, dice);
        }
    }
    if moves {
        waker.wake_within(FRAME);
    }
}

fn show_walkers(
    mut walkers: Query<(&Resident, &Walker, &mut Sprite, &mut Transform, &mut Anchor)>,
    sheet: Res<Sheet>,
) {
    for (&Resident(_, species), walker, mut sprite, mut transform, mut anchor) in &mut walkers {
        *sprite = Sprite {
            flip_x: walker.faces_west,
            ..sheet.sprite(sheet.walker(species, walker.is_striding()))
        };
        (*transform, *anchor) = standing_at(walker.foot());
        transform.scale = Vec3::splat(1.1);
    }
}

impl Walker {
    fn walk(
        &mut self,
        seconds: f32,
        (city, id): (&City, CitizenId),
        walkable: &[Cell],
        dice: &mut ChaCha8Rng,
    ) {
        self.part += seconds * TILES_A_SECOND * (0.5 + self.lane.x);
        if self.part < 1.0 {
            return;
        }
        if self.trip.last().is_none_or(|&next| !city.is_road(next)) {
            self.trip = round_trip(city, id);
            // They come out of their own door.
            self.to = self.trip.last().copied().unwrap_or(self.to);
        }
        let (here, next) =
            (self.to, self.trip.pop().unwrap_or_else(|| self.stroll(city, walkable, dice)));
        self.faces_west = if next.x == here.x { self.faces_west } else { next.x < here.x };
        (self.from, self.to, self.part) = (here, next, 0.0);
    }

    /// The next cell for one with nowhere to go.
    fn stroll(&self, city: &City, walkable: &[Cell], dice: &mut ChaCha8Rng) -> Cell {
        let (here, back, around) = (self.to, self.from, self.to.sides());
        let those = |test: &dyn Fn(Cell) -> bool| {
            around.into_iter().filter(|&cell| test(cell)).collect::<Vec<_>>()
        };
        let is_walkable = |cell: Cell| {
            walkable.binary_search_by_key(&(cell.y, cell.x), |cell| (cell.y, cell.x)).is_ok()
        };
        let preferences = [
            those(&|cell| cell != back && city.is_road(cell)),
            those(&|cell| cell != back && is_walkable(cell)),
            those(&|cell| is_open(city, cell)),
        ];
        let pauses = here != back && dice.next_u32().is_multiple_of(7);
        preferences.iter().find_map(|cells| pick(dice, cells)).filter(|_| !pauses).unwrap_or(here)
    }
}
