//! What every screen here draws with.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use geo_vermonter_rules::city::City;

use crate::games::city::input::Intent;
use crate::games::city::sheet::Sheet;
use crate::games::city::tool_state::ToolState;
use crate::session::EndlessSession;
use crate::ui::Dialogs;

#[derive(SystemParam)]
pub(super) struct Screen<'w, 's> {
    pub(super) contexts: EguiContexts<'w, 's>,
    pub(super) session: Res<'w, EndlessSession<City>>,
    pub(super) tools: ResMut<'w, ToolState>,
    pub(super) sheet: Res<'w, Sheet>,
    pub(super) dialogs: ResMut<'w, Dialogs>,
    pub(super) intents: MessageWriter<'w, Intent>,
}
