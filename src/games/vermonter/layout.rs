//! Where the map, the panel and the cards go in a window of any shape.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::EguiContext;
use bevy_egui::egui::{self, vec2};

use super::info::SYSTEMS;
use crate::ui::{Frame, below_nav, game_area, widgets};

const PANEL_WIDTH: f32 = 328.0;
const COMPACT_PANEL: egui::Vec2 = vec2(360.0, 232.0);
/// The full panel needs this much height.
const ROOM_FOR_PANEL: f32 = 660.0;
/// And the full card this much.
const ROOM_FOR_CARD: f32 = 480.0;
const CARD_WIDTH: f32 = 340.0;
/// The map must be this wide for a card to sit beside the state.
const ROOM_FOR_BOTH: f32 = 640.0;
/// For a pin that stands on the northern border.
const PIN_ROOM: f32 = 16.0;
/// The height of the credit along the map's foot.
const CREDIT: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().init_resource::<CardHeight>();
    app.add_systems(Update, fit_to_window.in_set(Frame::Input).in_set(SYSTEMS));
}

#[derive(Resource)]
pub(super) struct Layout {
    pub map: egui::Rect,
    pub panel: egui::Rect,
    /// The panel is two short columns, as on a phone.
    pub compact: bool,
    card_height: f32,
}

/// How tall the card over the map was when last drawn.
#[derive(Resource, Default, PartialEq)]
pub(super) struct CardHeight(pub f32);

impl Default for Layout {
    fn default() -> Self {
        Self { map: egui::Rect::ZERO, panel: egui::Rect::ZERO, compact: false, card_height: 0.0 }
    }
}

impl Layout {
    pub(super) fn card_is_beside(&self) -> bool {
        self.map.width() >= ROOM_FOR_BOTH || self.map.aspect_ratio() > 1.3
    }

    /// Whether cards must say less, to leave room for the map.
    pub(super) fn card_is_brief(&self) -> bool {
        self.map.height() < ROOM_FOR_CARD || self.map.width() < ROOM_FOR_BOTH
    }

    /// Whether the state has room only for small marks.
    pub(super) fn map_is_small(&self) -> bool {
        self.beside_card().height() < 330.0
    }

    /// The most room that the card over the map may take.
    pub(super) fn card(&self) -> egui::Rect {
        let inside = self.map.shrink(if self.card_is_brief() { 10.0 } else { 24.0 });
        let width = if self.card_is_beside() {
            CARD_WIDTH.min(inside.width() * 0.62)
        } else {
            inside.width()
        };
        inside.with_max_x(inside.left() + width)
    }

    pub(super) fn card_drawn(&self) -> egui::Rect {
        self.card().with_max_y(self.card().top() + self.card_height)
    }

    /// The part of the map that the card leaves for the state.
    pub(super) fn beside_card(&self) -> egui::Rect {
        let free = if self.card_is_beside() {
            self.map.with_min_x(self.card().right())
        } else {
            self.map
                .with_min_y((self.card_drawn().bottom() + PIN_ROOM).min(self.map.bottom() - 120.0))
        };
        let free = free.with_max_y(free.bottom() - CREDIT);
        free.shrink2(free.size() * 0.04)
    }
}

fn fit_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    mut context: Single<&mut EguiContext>,
    card: Res<CardHeight>,
    mut layout: ResMut<Layout>,
) {
    layout.card_height = card.0;
    // egui learns of a new size only later in the frame.
    let bounds = below_nav(vec2(window.width(), window.height()))
        .with_min_y(game_area(context.get_mut()).top());
    let narrow = bounds.width() < widgets::NARROW;
    layout.compact = narrow || bounds.height() < ROOM_FOR_PANEL;
    (layout.map, layout.panel) = if narrow && bounds.aspect_ratio() < 1.6 {
        bounds.split_top_bottom_at_y(bounds.bottom() - COMPACT_PANEL.y)
    } else {
        let width = if layout.compact { COMPACT_PANEL.x } else { PANEL_WIDTH };
        bounds.split_left_right_at_x(bounds.right() - width)
    };
}
