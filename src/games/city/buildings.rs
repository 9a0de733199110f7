//! The buildings, and the coins over those that have something to collect.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_egui::egui::{Pos2, pos2};
use geo_vermonter_rules::city::{Building, Cell, City, Kind};

use super::info::SYSTEMS;
use super::sheet::Sheet;
use super::tool_state::{Tool, ToolState};
use super::town::{Town, standing_at};
use crate::session::EndlessSession;
use crate::ui::{Frame, Reconciler, on_grid};

/// Over every roof.
const COIN_LAYER: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (place_buildings, place_coins).in_set(Frame::Draw).in_set(SYSTEMS));
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct BuildingSprite {
    kind: Kind,
    cell: Cell,
    is_being_moved: bool,
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
struct Coin(Kind, Cell);

fn place_buildings(
    mut buildings: Reconciler<BuildingSprite>,
    town: Single<Entity, With<Town>>,
    (session, tools, sheet): (Res<EndlessSession<City>>, Res<ToolState>, Res<Sheet>),
) {
    let wanted = session.game().buildings().iter().map(|&Building { id, kind, cell, .. }| {
        BuildingSprite { kind, cell, is_being_moved: tools.tool == Tool::Move(Some(id)) }
    });
    buildings.keep(wanted, |BuildingSprite { kind, cell, is_being_moved }| {
        let color = Color::WHITE.with_alpha(if is_being_moved { 0.35 } else { 1.0 });
        (
            Sprite { color, ..sheet.sprite(sheet.building(kind)) },
            standing_at(foot(kind, cell)),
            ChildOf(*town),
        )
    });
}

fn place_coins(
    mut coins: Reconciler<Coin>,
    town: Single<Entity, With<Town>>,
    (session, sheet): (Res<EndlessSession<City>>, Res<Sheet>),
) {
    let wanted = session.game().buildings().iter().filter(|building| has_a_coin(building));
    coins.keep(wanted.map(|building| Coin(building.kind, building.cell)), |Coin(kind, cell)| {
        let mut roof = foot(kind, cell);
        roof.y -= sheet.building(kind).size.y - 0.2;
        let place = on_grid(roof, COIN_LAYER).with_scale(Vec3::splat(0.8));
        (sheet.sprite(sheet.coin), place, Anchor::BOTTOM_CENTER, ChildOf(*town))
    });
}

/// A company always has something, so it gets a coin only for a minute's worth.
fn has_a_coin(building: &Building) -> bool {
    building.is_collectable() && (building.kind.cap.is_some() || building.savings >= building.rate)
}

fn foot(kind: Kind, cell: Cell) -> Pos2 {
    pos2(cell.x as f32 + kind.side as f32 / 2.0, (cell.y + kind.side) as f32)
}
