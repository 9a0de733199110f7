//! What lies in the Descent: things to pick up, doors, and a burning flare.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use geo_vermonter_rules::maze::{Cell, Item, Maze};

use super::art::{MazeArt, Part};
use super::close_up::{CloseUp, follow_player, glow};
use super::info::SYSTEMS;
use super::motion::middle;
use crate::session::RoundSession;
use crate::ui::theme::rgb;
use crate::ui::{Frame, Reconciler, on_grid, to_color};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_things.after(follow_player).in_set(Frame::Draw).in_set(SYSTEMS));
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Thing {
    cell: Cell,
    kind: Kind,
    is_seen: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Lying(Part),
    Door { is_barred: bool },
    Burning,
}

fn place_things(
    mut things: Reconciler<Thing>,
    parent: Single<Entity, With<CloseUp>>,
    (session, art): (Res<RoundSession<Maze>>, Res<MazeArt>),
) {
    let Some(maze) = session.game() else { return };
    let items = maze.items().map(|(cell, item)| (cell, Kind::Lying(Part::item(item))));
    let doors =
        maze.doors().iter().map(|it| (it.cell, Kind::Door { is_barred: it.barred_for > 0 }));
    let flare = maze.flare().map(|flare| (flare.cell, Kind::Burning));
    let known = items.chain(doors).chain(flare).filter(|&(cell, _)| maze.has_seen(cell));
    let wanted = known.map(|(cell, kind)| Thing { cell, kind, is_seen: maze.sees(cell) });
    things.keep(wanted, |Thing { cell, kind, is_seen }| {
        let (sprite, halo) = match kind {
            Kind::Lying(part) => (art.sprite(part, 0.7), glow(&art, 1.6, rgb(0xFFE9A8), 0.5)),
            Kind::Door { is_barred } => {
                (art.sprite(Part::door(is_barred), 1.0), glow(&art, 0.0, Color32::BLACK, 0.0))
            }
            Kind::Burning => {
                (art.sprite(Part::item(Item::Flare), 0.6), glow(&art, 6.0, rgb(0xFF5A3C), 0.5))
            }
        };
        let color = to_color(Color32::from_gray(if is_seen { 255 } else { 130 }));
        let halo = children![(halo, Transform::from_xyz(0.0, 0.0, -0.1))];
        (Sprite { color, ..sprite }, on_grid(middle(cell), 3.0), ChildOf(*parent), halo)
    });
}
