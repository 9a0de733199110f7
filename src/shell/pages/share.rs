//! The Share page: a finished round as a code, a link and a QR code.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use geo_vermonter_language::t;
use geo_vermonter_saves::tidy_name;

use crate::session::{NameForm, RoundPages, SaveData, shown_name};
use crate::shell::site_links::SiteLinks;
use crate::ui::{Dialogs, widgets};

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut saves): (ResMut<Dialogs>, ResMut<SaveData>),
    (pages, site): (Res<RoundPages>, Res<SiteLinks>),
    mut form: Local<NameForm>,
) -> Result {
    let Some((mut code, owner)) = pages.shared.clone() else { return Ok(()) };
    if dialogs.just_opened() {
        *form = default();
    }
    dialogs.show_page(contexts.ctx_mut()?, 520.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            widgets::muted(ui, t!("share-help"));
            widgets::caption(ui, &t!("share-name"));
            code.name = tidy_name(owner.as_deref().unwrap_or(saves.player().name()));
            if owner.is_none() && code.name.is_empty() {
                form.show(ui, [&t!("name-yours"), &t!("common-save")], |name| {
                    saves.rename_guest(name)
                });
                code.name = tidy_name(&form.typed);
            } else {
                widgets::heading(ui, shown_name(&code.name), 17.0);
            }
            widgets::share_box(ui, &code, site.site_url.as_ref());
        });
    });
    Ok(())
}
