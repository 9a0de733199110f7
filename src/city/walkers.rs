//! Citizens out for a walk. They are only for show, keep to roads where they can, and are not saved.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Vec2, vec2};
use geo_vermonter_rules::city::{Cell, CitizenId, City, Species, Tile};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::OwnSystems;
use super::camera::corner;
use super::site::Site;
use crate::Frame;
use crate::shell::endless_session::Edition;
use crate::shell::{Dialogs, EndlessSession, Settings, Waker, clock, random};

const FRAME: Duration = Duration::from_millis(33);
const TILES_A_SECOND: f32 = 0.6;
/// The rest are indoors.
const MOST_OUTSIDE: usize = 250;
pub(super) const SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Crowd {
        walkers: Vec::new(),
        haunts: Vec::new(),
        surveyed: None,
        dice: ChaCha8Rng::seed_from_u64(random()),
        moved_at: Duration::ZERO,
    });
    app.add_systems(Update, stroll.in_set(Frame::Aim).in_set(OwnSystems));
}

#[derive(Resource)]
pub(super) struct Crowd {
    pub walkers: Vec<Walker>,
    haunts: Vec<Cell>,
    surveyed: Option<Edition>,
    dice: ChaCha8Rng,
    moved_at: Duration,
}

pub(super) struct Walker {
    citizen: CitizenId,
    pub species: Species,
    from: Cell,
    to: Cell,
    part: f32,
    /// Their own line within a tile, and their own speed, so that they do not march.
    lane: Vec2,
    pub faces_west: bool,
}

impl Walker {
    /// In tiles.
    pub(super) fn foot(&self) -> Pos2 {
        corner(self.from).lerp(corner(self.to), self.part) + self.lane
    }

    pub(super) fn is_striding(&self) -> bool {
        self.from != self.to && (self.part * 6.0) as u8 % 2 == 1
    }
}

fn is_open(city: &City, cell: Cell) -> bool {
    matches!(city.tile(cell), Some(Tile::Grass | Tile::Road))
}

fn pick<T: Copy>(dice: &mut ChaCha8Rng, choices: &[T]) -> Option<T> {
    choices.get((dice.next_u32() as usize).checked_rem(choices.len())?).copied()
}

/// Roads, and the grass beside what is built.
fn haunts(city: &City) -> Vec<Cell> {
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

fn stroll(
    (session, site): (Res<EndlessSession<City>>, Res<Site>),
    (settings, dialogs, waker): (Res<Settings>, Res<Dialogs>, Res<Waker>),
    mut crowd: ResMut<Crowd>,
) {
    let (city, now) = (session.game(), clock::since_launch());
    if crowd.surveyed.replace(session.edition()) != Some(session.edition()) {
        crowd.haunts = haunts(city);
    }
    let Crowd { walkers, haunts, dice, moved_at, .. } = &mut *crowd;
    let outside = &city.citizens()[..city.citizens().len().min(MOST_OUTSIDE).min(haunts.len())];
    walkers.truncate(outside.len());
    for (index, citizen) in outside.iter().enumerate() {
        let is_them = |walker: &Walker| {
            (walker.citizen, walker.species) == (citizen.id, citizen.species)
                && is_open(city, walker.to)
        };
        if !walkers.get(index).is_some_and(is_them)
            && let Some(cell) = pick(dice, haunts)
        {
            let mut share = || (dice.next_u32() % 100) as f32 / 100.0;
            let (lane, part) = (vec2(0.32 + 0.36 * share(), 0.45 + 0.3 * share()), share());
            let walker = Walker {
                citizen: citizen.id,
                species: citizen.species,
                from: cell,
                to: cell,
                part,
                lane,
                faces_west: false,
            };
            walkers.splice(index..walkers.len().min(index + 1), [walker]);
        }
    }

    let seconds = (now - std::mem::replace(moved_at, now)).as_secs_f32().min(0.25);
    if settings.motion && site.is_lively() && !dialogs.any_open() && !walkers.is_empty() {
        walkers.iter_mut().for_each(|walker| walker.walk(seconds, city, haunts, dice));
        waker.wake_within(FRAME);
    }
}

impl Walker {
    fn walk(&mut self, seconds: f32, city: &City, haunts: &[Cell], dice: &mut ChaCha8Rng) {
        self.part += seconds * TILES_A_SECOND * (0.5 + self.lane.x);
        if self.part < 1.0 {
            return;
        }
        let (here, back) = (self.to, self.from);
        let around = SIDES.map(|(east, south)| Cell::new(here.x + east, here.y + south));
        let those = |test: &dyn Fn(Cell) -> bool| {
            around.into_iter().filter(|&cell| test(cell)).collect::<Vec<_>>()
        };
        let is_haunt = |cell: Cell| {
            haunts.binary_search_by_key(&(cell.y, cell.x), |haunt| (haunt.y, haunt.x)).is_ok()
        };
        let preferences = [
            those(&|cell| cell != back && city.is_road(cell)),
            those(&|cell| cell != back && is_haunt(cell)),
            those(&|cell| is_open(city, cell)),
        ];
        let pauses = here != back && dice.next_u32().is_multiple_of(7);
        let next = preferences
            .iter()
            .find_map(|cells| pick(dice, cells))
            .filter(|_| !pauses)
            .unwrap_or(here);
        self.faces_west = if next.x == here.x { self.faces_west } else { next.x < here.x };
        (self.from, self.to, self.part) = (here, next, 0.0);
    }
}
