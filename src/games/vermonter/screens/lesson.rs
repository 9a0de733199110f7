//! What a round has to teach: about its county, and how far off each guess was.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{TextFormat, Ui};
use geo_vermonter_atlas::Atlas;
use geo_vermonter_rules::vermonter::Leg;

use crate::ui::theme::Palette;
use crate::ui::{theme, widgets};

pub(super) fn show(ui: &mut Ui, leg: &Leg) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        if let Some(county) = leg.spot().answer.county() {
            let atlas = Atlas::vermont();
            let neighbours: Vec<_> =
                atlas.neighbours(county).into_iter().map(|county| county.name()).collect();
            widgets::caption(ui, &format!("About {county} County"));
            fact(ui, "Seat", atlas.seat(county));
            fact(ui, "Largest places", &atlas.largest_places(county).join(", "));
            fact(ui, "Neighbours", &neighbours.join(", "));
        }
        if !leg.wrong_guesses().is_empty() {
            ui.add_space(6.0);
            widgets::caption(ui, "The spot was");
            leg.misses().for_each(|miss| fact(ui, "", &miss.to_string()));
        }
    });
}

fn fact(ui: &mut Ui, name: &str, value: &str) {
    let ink = Palette::of(ui.ctx()).ink;
    let mut text = LayoutJob::default();
    if !name.is_empty() {
        text.append(&format!("{name}: "), 0.0, TextFormat::simple(theme::bold(14.0), ink));
    }
    text.append(value, 0.0, TextFormat::simple(theme::regular(14.0), ink));
    ui.label(text);
}
