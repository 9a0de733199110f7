//! A room's number, link and QR code, large enough for a projector.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use geo_vermonter_language::t;
use reqwest::Url;

use crate::online::Account;
use crate::shell::site_links::SiteLinks;
use crate::ui::theme::Palette;
use crate::ui::widgets::names;
use crate::ui::{theme, widgets};

/// As "123 456".
pub(super) fn spaced(number: &str) -> String {
    number.split_at_checked(3).map_or(number.to_owned(), |(first, last)| format!("{first} {last}"))
}

#[derive(SystemParam)]
pub(super) struct Invitation<'w> {
    site: Res<'w, SiteLinks>,
    account: Res<'w, Account>,
}

impl Invitation<'_> {
    /// Where no site is named, the server is taken to serve one.
    fn link(&self, number: &str) -> Url {
        let mut link = self.site.site_url.clone().unwrap_or(self.account.api.server.clone());
        link.set_query(None);
        link.set_fragment(Some(&format!("room={number}")));
        link
    }

    /// Its figures are `size` high, and its QR code at most `qr_side`.
    pub(super) fn show(&self, ui: &mut Ui, number: &str, size: f32, qr_side: f32) {
        let link = self.link(number);
        let site = link
            .as_str()
            .split('#')
            .next()
            .unwrap_or_default()
            .trim_start_matches("https://")
            .trim_end_matches('/');
        ui.vertical_centered(|ui| {
            ui.label(
                RichText::new(t!("room-invitation", site))
                    .font(theme::bold((size / 4.6).max(14.0))),
            );
            names::figure_of_labels(ui, &t!("room-number"), number, |ui| {
                ui.vertical_centered(|ui| {
                    ui.label(
                        RichText::new(spaced(number))
                            .font(theme::bold(size))
                            .color(Palette::of(ui.ctx()).primary),
                    )
                });
            });
            widgets::qr_code(ui, link.as_str(), qr_side);
            widgets::copy_button(ui, &t!("copy-link"), link.as_str());
        });
    }
}
