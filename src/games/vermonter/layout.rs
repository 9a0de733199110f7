//! Where the map, the panel and the cards go in a window of any shape.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::EguiContext;
use bevy_egui::egui::{self, Rect, vec2};
use geo_vermonter_rules::vermonter::{Setup, Vermonter};

use super::info::SYSTEMS;
use super::round_view::Overlays;
use crate::session::{RoomRound, RoundSession};
use crate::ui::{Frame, below_nav, game_area, widgets};

const PANEL_WIDTH: f32 = 328.0;
const COMPACT_PANEL: egui::Vec2 = vec2(360.0, 232.0);
/// The full panel needs this much height.
const ROOM_FOR_PANEL: f32 = 660.0;
/// And the full card, or a guessing map that is always open, this much.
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
    // Again once the round has changed, since the guess takes more room than the panel.
    let after_play = fit_to_window.after(super::phase::follow_round).before(Frame::Aim);
    app.add_systems(Update, (fit_to_window.in_set(Frame::Input), after_play).in_set(SYSTEMS));
}

#[derive(Resource)]
pub(super) struct Layout {
    pub map: Rect,
    pub panel: Rect,
    /// The panel is two short columns, as on a phone.
    pub compact: bool,
    /// Whether the panel is the large one in which the player guesses.
    pub is_guessing: bool,
    bounds: Rect,
    card_height: f32,
}

/// How tall the card over the map was when last drawn.
#[derive(Resource, Default, PartialEq)]
pub(super) struct CardHeight(pub f32);

impl Default for Layout {
    fn default() -> Self {
        let none = Rect::ZERO;
        Self {
            map: none,
            panel: none,
            compact: false,
            is_guessing: false,
            bounds: none,
            card_height: 0.0,
        }
    }
}

impl Layout {
    /// Whether a pin round has room for its controls and its guessing map at once.
    pub(super) fn has_room_for_all(&self) -> bool {
        self.bounds.width() >= widgets::NARROW && self.bounds.height() >= ROOM_FOR_CARD
    }

    /// Where the ground is in a round, which may be one that has not begun.
    pub(super) fn ground_for(&self, setup: &Setup) -> Rect {
        self.split(self.is_guessing || (setup.challenge.is_pinned() && self.has_room_for_all())).0
    }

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
    pub(super) fn card(&self) -> Rect {
        let inside = self.map.shrink(if self.card_is_brief() { 10.0 } else { 24.0 });
        let width = if self.card_is_beside() {
            CARD_WIDTH.min(inside.width() * 0.62)
        } else {
            inside.width()
        };
        inside.with_max_x(inside.left() + width)
    }

    pub(super) fn card_drawn(&self) -> Rect {
        self.card().with_max_y(self.card().top() + self.card_height)
    }

    /// The part of the map that the card leaves for the state.
    pub(super) fn beside_card(&self) -> Rect {
        let free = if self.card_is_beside() {
            self.map.with_min_x(self.card().right())
        } else {
            self.map
                .with_min_y((self.card_drawn().bottom() + PIN_ROOM).min(self.map.bottom() - 120.0))
        };
        let free = free.with_max_y(free.bottom() - CREDIT);
        free.shrink2(free.size() * 0.04)
    }

    /// The guessing map's part of the panel: under the search, and over the last row of buttons.
    pub(super) fn guess_map(&self) -> Rect {
        let (margin, above) = if self.has_room_for_all() { (14.0, 196.0) } else { (8.0, 52.0) };
        let inside = self.panel.shrink2(vec2(margin, 0.0));
        inside.with_min_y(inside.top() + above).with_max_y(inside.bottom() - 48.0 - margin)
    }

    /// The map and the panel.
    fn split(&self, is_guessing: bool) -> (Rect, Rect) {
        let bounds = self.bounds;
        if bounds.width() < widgets::NARROW && bounds.aspect_ratio() < 1.6 {
            let height =
                if is_guessing { (bounds.height() * 0.62).floor() } else { COMPACT_PANEL.y };
            return bounds.split_top_bottom_at_y(bounds.bottom() - height);
        }
        let width = match (is_guessing, self.compact) {
            (true, _) => (bounds.width() * 0.44).clamp(COMPACT_PANEL.x, 720.0).floor(),
            (false, true) => COMPACT_PANEL.x,
            (false, false) => PANEL_WIDTH,
        };
        bounds.split_left_right_at_x(bounds.right() - width)
    }
}

fn fit_to_window(
    (window, mut context): (Single<&Window, With<PrimaryWindow>>, Single<&mut EguiContext>),
    (session, overlays): (Res<RoundSession<Vermonter>>, Res<Overlays>),
    (card, mut layout, mut room): (Res<CardHeight>, ResMut<Layout>, ResMut<RoomRound>),
) {
    layout.card_height = card.0;
    // egui learns of a new size only later in the frame.
    let bounds = below_nav(vec2(window.width(), window.height()))
        .with_min_y(game_area(context.get_mut()).top());
    layout.bounds = bounds;
    layout.compact = bounds.width() < widgets::NARROW || bounds.height() < ROOM_FOR_PANEL;
    layout.is_guessing =
        overlays.guessing || (session.pinning().is_some() && layout.has_room_for_all());
    (layout.map, layout.panel) = layout.split(layout.is_guessing);
    room.dock = session.game().map(|_| layout.panel);
}
