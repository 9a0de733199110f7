//! What every screen here draws with, and where.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui;
use bevy_egui::egui::Context;
use geo_vermonter_rules::elements::{Elementary, Hint, Rates};

use crate::games::elements::guide::LoadedGuide;
use crate::games::elements::play::Intent;
use crate::games::elements::selection::Selection;
use crate::session::EndlessSession;
use crate::ui::{Dialogs, game_area};

const SIDE_WIDTH: f32 = 360.0;

/// What several panels show, worked out once a frame.
#[derive(Resource)]
pub(super) struct Forecast {
    pub(super) rates: Rates,
    pub(super) hint: Hint,
}

pub(super) fn look_ahead(mut commands: Commands, session: Res<EndlessSession<Elementary>>) {
    commands
        .insert_resource(Forecast { rates: session.game().rates(), hint: session.game().hint() });
}

/// What every screen here draws with.
#[derive(SystemParam)]
pub(super) struct Screen<'w, 's> {
    pub(super) contexts: EguiContexts<'w, 's>,
    pub(super) session: Res<'w, EndlessSession<Elementary>>,
    pub(super) selection: Res<'w, Selection>,
    pub(super) guide: Res<'w, LoadedGuide>,
    pub(super) dialogs: ResMut<'w, Dialogs>,
    pub(super) intents: MessageWriter<'w, Intent>,
}

pub(super) struct Layout {
    pub(super) bar: egui::Rect,
    pub(super) tabs: egui::Rect,
    pub(super) table: egui::Rect,
    pub(super) side: egui::Rect,
}

impl Layout {
    pub(super) fn of(context: &Context) -> Self {
        let bounds = game_area(context);
        let (rest, side) = if bounds.aspect_ratio() > 1.1 {
            bounds.split_left_right_at_x(bounds.right() - SIDE_WIDTH.min(bounds.width() * 0.45))
        } else {
            bounds.split_top_bottom_at_fraction(0.58)
        };
        let (bar, rest) = rest.split_top_bottom_at_y(rest.top() + 118.0);
        let (tabs, table) = rest.split_top_bottom_at_y(rest.top() + 42.0);
        Self { bar, tabs, table, side }
    }

    pub(super) fn is_stacked(&self) -> bool {
        self.side.top() >= self.table.bottom()
    }

    /// The room for a view other than the table. On a phone it takes the panel's too.
    pub(super) fn view(&self) -> egui::Rect {
        if self.is_stacked() { self.table.union(self.side) } else { self.table }
    }
}
