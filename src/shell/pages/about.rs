//! The About page: rules, controls, credits and links.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Hyperlink, Label, RichText, Ui};
use geo_vermonter_language::t;

use crate::session::{ActiveGame, GameInfo, GameRegistry, Help};
use crate::shell::site_links::SiteLinks;
use crate::ui::{Dialogs, theme, widgets};

pub(super) fn show(
    mut contexts: EguiContexts,
    mut dialogs: ResMut<Dialogs>,
    (registry, active): (Res<GameRegistry>, Res<State<ActiveGame>>),
    site: Res<SiteLinks>,
) -> Result {
    let Some(game) = registry.game(active.id) else { return Ok(()) };
    dialogs.show_page(contexts.ctx_mut()?, 720.0, |ui, height| {
        widgets::scroll(ui, height, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            help(ui, game);
            ui.add_space(8.0);
            about_links(ui, &site);
        });
    });
    Ok(())
}

/// The version, and the links that are configured.
pub(crate) fn about_links(ui: &mut Ui, site: &SiteLinks) {
    ui.horizontal_wrapped(|ui| {
        widgets::muted(ui, t!("about-version", version = env!("CARGO_PKG_VERSION")));
        for (name, url) in
            [(t!("about-source"), &site.source_url), (t!("about-author"), &site.author_url)]
        {
            if let Some(url) = url {
                let name = RichText::new(name).size(14.0).underline();
                let link = ui.add(Hyperlink::from_label_and_url(name, url).open_in_new_tab(true));
                widgets::names::edit_node(&link, |node| node.set_url(url.as_str()));
            }
        }
    });
}

fn help(ui: &mut Ui, game: &GameInfo) {
    let Help { rules, controls, mut credits } = (game.help)();
    widgets::caption(ui, &t!("about-rules", game = game.title));
    for rule in rules {
        ui.label(rule);
    }
    section(ui, &t!("about-controls"));
    controls.iter().for_each(|(key, effect)| term(ui, key, effect));
    section(ui, &t!("about-credits"));
    credits.extend([
        (t!("about-type"), t!("about-type-credit")),
        (t!("about-sound"), t!("about-sound-credit")),
        (t!("about-code"), t!("about-code-credit")),
    ]);
    credits.iter().for_each(|(what, who)| term(ui, what, who));
}

fn section(ui: &mut Ui, title: &str) {
    ui.add_space(10.0);
    widgets::caption(ui, title);
}

fn term(ui: &mut Ui, name: &str, meaning: &str) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(84.0);
            ui.label(RichText::new(name).font(theme::bold(14.0)));
        });
        ui.add(Label::new(RichText::new(meaning).size(14.0)).wrap());
    });
}
