//! The maze from close up, as the lantern shows it. What has not been seen is never spawned.

use bevy::prelude::*;
use bevy_egui::EguiContext;
use bevy_egui::egui::epaint::Vertex;
use bevy_egui::egui::{self, Color32, Pos2, pos2, vec2};
use geo_vermonter_rules::Game;
use geo_vermonter_rules::maze::{Cell, Maze, Tile};

use super::art::{MOONLIGHT, MazeArt, Part, WARD_LIGHT};
use super::choices::Choices;
use super::info::SYSTEMS;
use super::motion::{Motion, middle};
use super::phase::Phase;
use crate::session::{ActiveGame, RoundSession};
use crate::ui::theme::rgb;
use crate::ui::{
    Drawing, DrawingTexture, Frame, Reconciler, Settings, game_area, grid_transform, on_grid,
    to_color,
};

/// How many tiles the shorter side of the view spans.
const SPAN: f32 = 10.5;
const PANEL: f32 = 300.0;
const MEMORY: [f32; 3] = [0.22, 0.24, 0.31];

pub(super) fn plugin(app: &mut App) {
    let systems = (open_or_close, follow_player, lay_ground, place_lights).chain();
    app.add_systems(Update, systems.in_set(Frame::Draw).in_set(SYSTEMS));
}

/// The parent of all that is in the maze. Its units are tiles.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Transform, Visibility, KnownCells)]
pub(super) struct CloseUp;

/// Those in view that are seen, or remembered.
#[derive(Component, Default)]
pub(super) struct KnownCells(Vec<Cell>);

/// A ward or the exit, which give their own light.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Light {
    cell: Cell,
    part: Part,
    is_seen: bool,
}

/// The maze's part of the game's area, and the panel's.
pub(super) fn room_and_panel(context: &egui::Context) -> (egui::Rect, egui::Rect) {
    match game_area(context) {
        area if area.aspect_ratio() > 1.0 => area.split_left_right_at_x(area.right() - PANEL),
        area => area.split_top_bottom_at_y(area.bottom() - PANEL),
    }
}

/// With the lights on, and at the end of a replay, the whole maze is shown from above instead.
pub(super) fn is_close_up(session: &RoundSession<Maze>) -> bool {
    session.game().is_some_and(|maze| {
        !maze.lights_on() && (session.replay.is_none() || maze.ending().is_none())
    })
}

pub(super) fn tile_side(room: egui::Rect) -> f32 {
    room.size().min_elem() / SPAN
}

pub(super) fn glow(art: &MazeArt, tiles: f32, colour: Color32, strength: f32) -> Sprite {
    Sprite { color: to_color(colour).with_alpha(strength), ..art.sprite(Part::GLOW, tiles) }
}

fn open_or_close(
    mut close_ups: Reconciler<CloseUp>,
    (session, phase, art): (Res<RoundSession<Maze>>, Res<State<Phase>>, Res<MazeArt>),
    mut clear: ResMut<ClearColor>,
) {
    clear.0 = Color::BLACK;
    let is_open = phase.is_in_the_maze() && is_close_up(&session);
    close_ups.keep(is_open.then_some(CloseUp), |_| {
        let ground = DrawingTexture(art.sheet.image.clone());
        (Drawing::default(), ground, DespawnOnExit(ActiveGame { id: Maze::ID }))
    });
}

pub(super) fn follow_player(
    close_up: Single<(&mut Transform, &mut KnownCells), With<CloseUp>>,
    (session, motion, settings): (Res<RoundSession<Maze>>, Res<Motion>, Res<Settings>),
    (window, mut context): (Single<&Window>, Single<&mut EguiContext>),
) {
    let Some(maze) = session.game() else { return };
    let ((mut transform, mut known), (room, _)) =
        (close_up.into_inner(), room_and_panel(context.get_mut()));
    *transform = grid_transform(&window, room, motion.player(), tile_side(room));

    let (here, reach) = (maze.player(), room.size() / tile_side(room) / 2.0);
    let around = |middle: i32, reach: f32| middle - reach as i32 - 2..=middle + reach as i32 + 2;
    let cells =
        around(here.y, reach.y).flat_map(|y| around(here.x, reach.x).map(move |x| Cell::new(x, y)));
    let remembers = !Choices::forgets(&settings, maze);
    known.0 = cells.filter(|&cell| maze.sees(cell) || (remembers && maze.has_seen(cell))).collect();
}

/// Walls and floor are one mesh, since a sprite has one tint and each corner here needs its own.
/// A corner is lit by how many of its four tiles are, which softens a shadow's edge.
fn lay_ground(
    close_up: Single<(&KnownCells, &mut Drawing)>,
    (session, motion, art): (Res<RoundSession<Maze>>, Res<Motion>, Res<MazeArt>),
) {
    let Some(maze) = session.game() else { return };
    let (KnownCells(known), mut drawing) = close_up.into_inner();
    let is_known =
        |cell: Cell| known.binary_search_by_key(&(cell.y, cell.x), |it| (it.y, it.x)).is_ok();
    let (look, mut mesh) = (maze.look(), egui::Mesh::default());
    let flame = [0, 1, 2].map(|at| 0.5 + f32::from(rgb(look.glow)[at]) / 510.0);
    for &cell in known {
        let (uv, first) = (art.uv(Part::ground(maze, cell)), mesh.vertices.len() as u32);
        let tint = rgb(if maze.tile(cell) == Tile::Wall { look.walls } else { look.ground });
        for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let (x, y) = (cell.x + right, cell.y + down);
            let touching =
                [(x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)].map(|(x, y)| Cell::new(x, y));
            let share = |test: &dyn Fn(Cell) -> bool| {
                touching.into_iter().filter(|&cell| test(cell)).count() as f32 / 4.0
            };
            let pos: Pos2 = pos2(x as f32, y as f32);
            let (lit, recalled) = (
                motion.brightness(pos) * share(&|cell| maze.sees(cell)).powf(1.3),
                share(&is_known),
            );
            let [red, green, blue] = [0, 1, 2].map(|at| {
                ((flame[at] * lit).max(MEMORY[at] * recalled) * f32::from(tint[at])) as u8
            });
            let uv = uv.lerp_inside(vec2(right as f32, down as f32));
            mesh.vertices.push(Vertex { pos, uv, color: Color32::from_rgb(red, green, blue) });
        }
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first + 2, first + 1, first + 3);
    }
    drawing.set_if_neq(Drawing(vec![mesh.into()]));
}

fn place_lights(
    mut lights: Reconciler<Light>,
    close_up: Single<(Entity, &KnownCells)>,
    (session, art): (Res<RoundSession<Maze>>, Res<MazeArt>),
) {
    let Some(maze) = session.game() else { return };
    let (parent, KnownCells(known)) = *close_up;
    let cells = known.iter().filter(|&&cell| matches!(maze.tile(cell), Tile::Safe | Tile::Exit));
    lights.keep(
        cells.map(|&cell| Light { cell, part: Part::ground(maze, cell), is_seen: maze.sees(cell) }),
        |Light { cell, part, is_seen }| {
            let (colour, reach) = match maze.tile(cell) {
                Tile::Exit => (MOONLIGHT, 3.0),
                _ => (WARD_LIGHT, 2.0),
            };
            let color = to_color(Color32::from_gray(if is_seen { 225 } else { 105 }));
            let halo = glow(&art, reach, colour, if is_seen { 0.1 * reach } else { 0.0 });
            let halo = children![(halo, Transform::from_xyz(0.0, 0.0, 1.0))];
            (
                Sprite { color, ..art.sprite(part, 1.0) },
                on_grid(middle(cell), 1.0),
                ChildOf(parent),
                halo,
            )
        },
    );
}
