//! The player, and the monsters that are in sight.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, vec2};
use geo_vermonter_rules::maze::{Direction, Kind, Maze};

use super::art::{MazeArt, Part};
use super::close_up::{CloseUp, follow_player, glow};
use super::info::SYSTEMS;
use super::motion::{Motion, facing};
use crate::session::RoundSession;
use crate::ui::theme::rgb;
use crate::ui::{Frame, Reconciler, on_grid, to_color};

/// A figure stands this far up its tile.
const RAISED: f32 = 0.14;

pub(super) fn plugin(app: &mut App) {
    let systems = ((place_player, place_monsters), (move_player, move_monsters)).chain();
    app.add_systems(Update, systems.after(follow_player).in_set(Frame::Draw).in_set(SYSTEMS));
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Player {
    /// Of the lantern, as `0xRRGGBB`.
    light: u32,
}

#[derive(Component)]
struct LanternGlow;

/// Its place among the floor's monsters, and its kind.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Monster(usize, Kind);

fn place_player(
    mut players: Reconciler<Player>,
    parent: Single<Entity, With<CloseUp>>,
    (session, art): (Res<RoundSession<Maze>>, Res<MazeArt>),
) {
    players.keep(
        session.game().map(|maze| Player { light: maze.look().glow }),
        |Player { light }| {
            let shadow = Transform::from_xyz(0.0, -RAISED - 0.34, -0.1)
                .with_scale(Vec3::new(0.8, 0.36, 1.0));
            let parts = children![
                (
                    LanternGlow,
                    glow(&art, 5.5, rgb(light), 0.17),
                    Transform::from_xyz(0.0, -RAISED, -0.2)
                ),
                (art.sprite(Part::SHADOW, 1.0), shadow),
            ];
            (Sprite::default(), ChildOf(*parent), parts)
        },
    );
}

fn place_monsters(
    mut monsters: Reconciler<Monster>,
    parent: Single<Entity, With<CloseUp>>,
    (session, art): (Res<RoundSession<Maze>>, Res<MazeArt>),
) {
    let Some(maze) = session.game() else { return };
    let in_sight = maze.monsters().enumerate().filter(|(_, monster)| maze.sees(monster.cell));
    monsters.keep(in_sight.map(|(place, it)| Monster(place, it.kind)), |Monster(_, kind)| {
        let eyes = if kind == Kind::Hunter { Visibility::Inherited } else { Visibility::Hidden };
        let parts = children![
            (art.sprite(Part::SHADOW, 2.0), Transform::from_xyz(0.0, -RAISED, -0.1)),
            (art.sprite(Part::EYES, 1.35), Transform::from_xyz(0.0, 0.0, 0.1), eyes),
        ];
        (Sprite::default(), ChildOf(*parent), parts)
    });
}

fn move_player(
    player: Single<(&mut Sprite, &mut Transform), With<Player>>,
    mut lantern: Single<&mut Transform, (With<LanternGlow>, Without<Player>)>,
    (session, motion, art): (Res<RoundSession<Maze>>, Res<Motion>, Res<MazeArt>),
) {
    let Some(maze) = session.game() else { return };
    let ((mut sprite, mut transform), way) = (player.into_inner(), facing(maze));
    *sprite = Sprite {
        flip_x: way == Direction::West,
        ..art.sprite(Part::player(way, maze.turns()), 1.1)
    };
    *transform = on_grid(motion.player() - vec2(0.0, RAISED), 4.0);
    lantern.scale = Vec3::splat(motion.flame);
}

fn move_monsters(
    mut monsters: Query<(&Monster, &mut Sprite, &mut Transform)>,
    (session, motion, art): (Res<RoundSession<Maze>>, Res<Motion>, Res<MazeArt>),
) {
    for (&Monster(place, kind), mut sprite, mut transform) in &mut monsters {
        let Some((maze, at)) = session.game().zip(motion.monsters().nth(place)) else { continue };
        let is_roused = match kind {
            Kind::Hunter | Kind::Sentry => maze.turns() % 2 == 1,
            Kind::Listener => maze.monsters().nth(place).is_some_and(|it| it.noise.is_some()),
            Kind::Statue => at.distance(motion.player()) < 2.5,
        };
        let color =
            to_color(Color32::from_gray((110.0 + 145.0 * motion.brightness(at).min(1.0)) as u8));
        *sprite = Sprite { color, ..art.sprite(Part::monster(kind, is_roused), 1.35) };
        *transform = on_grid(at - vec2(0.0, RAISED), 5.0);
    }
}
