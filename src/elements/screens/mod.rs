//! The screens. They read the game and send intents.

mod atom;
mod bar;
mod curve;
mod element;
mod events;
mod guide;
mod side;
mod table;
mod workshop;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Context};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use geo_vermonter_rules::elements::guide::Family;
use geo_vermonter_rules::elements::{Element, Elementary, Hint, Rates};

use super::listing::{CURVE, GUIDE};
use super::play::{Bench, Intent};
use super::{Handbook, OwnSystems};
use crate::Paint;
use crate::shell::theme::rgb;
use crate::shell::{Dialogs, EndlessSession, stage};

/// The table hangs in space in either theme.
const SPACE: Color32 = rgb(0x0E1428);
const STARLIGHT: Color32 = rgb(0xC5CEE6);
const SIDE_WIDTH: f32 = 360.0;

pub(super) fn plugin(app: &mut App) {
    let panels = (look_ahead, bar::show, table::show, side::show, events::show_discovery);
    let dialogs = (
        events::show_absence,
        guide::show.run_if(GUIDE.is_open()),
        curve::show_page.run_if(CURVE.is_open()),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (panels.chain().in_set(Paint::Panels), dialogs.in_set(Paint::Dialogs)).in_set(OwnSystems),
    );
}

/// What several panels show, worked out once a frame.
#[derive(Resource)]
struct Outlook {
    rates: Rates,
    hint: Hint,
}

fn look_ahead(mut commands: Commands, session: Res<EndlessSession<Elementary>>) {
    commands
        .insert_resource(Outlook { rates: session.game().rates(), hint: session.game().hint() });
}

/// What every screen here draws with.
#[derive(SystemParam)]
struct Screen<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    session: Res<'w, EndlessSession<Elementary>>,
    bench: Res<'w, Bench>,
    guide: Res<'w, Handbook>,
    dialogs: ResMut<'w, Dialogs>,
    intents: MessageWriter<'w, Intent>,
}

struct Layout {
    bar: egui::Rect,
    table: egui::Rect,
    side: egui::Rect,
}

impl Layout {
    fn of(context: &Context) -> Self {
        let stage = stage(context);
        let (rest, side) = if stage.aspect_ratio() > 1.1 {
            stage.split_left_right_at_x(stage.right() - SIDE_WIDTH.min(stage.width() * 0.45))
        } else {
            stage.split_top_bottom_at_fraction(0.54)
        };
        let (bar, table) = rest.split_top_bottom_at_y(rest.top() + 118.0);
        Self { bar, table, side }
    }
}

fn colour_of(element: Element, guide: &Handbook) -> Color32 {
    guide.entry(element.number()).map_or(STARLIGHT, |entry| family_colour(entry.family))
}

/// Each is light enough for dark text.
fn family_colour(family: Family) -> Color32 {
    rgb(match family {
        Family::AlkaliMetal => 0xFF9C8F,
        Family::AlkalineEarthMetal => 0xFFC48A,
        Family::TransitionMetal => 0xF5DE8C,
        Family::PostTransitionMetal => 0xB4D8B0,
        Family::Metalloid => 0x86DCC6,
        Family::Nonmetal => 0x93D4FA,
        Family::Halogen => 0xABB6FF,
        Family::NobleGas => 0xD7ACFF,
        Family::Lanthanide => 0xFFB3DA,
        _ => 0xE5A9A9,
    })
}
