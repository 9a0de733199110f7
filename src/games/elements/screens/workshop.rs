//! The upgrades and machines that are for sale.

use bevy_egui::egui::{RichText, Ui};
use geo_vermonter_rules::elements::{Action, Elementary, Energy, Hint, Offer, Order, Place};

use super::element::{needs, queue_button};
use crate::ui::widgets;
use crate::ui::widgets::{Button, Look};

pub(super) fn show(
    ui: &mut Ui,
    game: &Elementary,
    offers: &[Offer],
    hint: &Hint,
    seeking: bool,
) -> Vec<Action> {
    let mut actions = Vec::new();
    for offer in offers {
        let hinted = hint.place == Place::Workshop(offer.upgrade);
        let tile = widgets::tile(ui, hinted, |ui| actions.extend(for_sale(ui, game, offer)));
        if hinted && seeking {
            tile.scroll_to_me(None);
        }
    }
    if offers.is_empty() {
        widgets::muted(ui, "You have bought all that there is.");
    }
    actions
}

fn for_sale(ui: &mut Ui, game: &Elementary, offer: &Offer) -> Option<Action> {
    let title = offer.upgrade.title(offer.level);
    widgets::heading(ui, &title, 17.0);
    widgets::muted(ui, offer.description);
    offer
        .upgrade
        .benefit(offer.level)
        .iter()
        .for_each(|benefit| _ = ui.label(RichText::new(widgets::sentence(benefit)).size(14.0)));
    let nuclei =
        offer.nuclei.map(|(nuclide, count)| format!(" and {count} {nuclide}")).unwrap_or_default();
    let fetching = if offer.fetching == Energy::ZERO {
        String::new()
    } else {
        format!(", and {} to make what is lacking", offer.fetching)
    };
    widgets::heading(ui, format!("Costs {}{nuclei}{fetching}.", offer.price), 14.0);
    let label = format!("Buy {title}");
    let bought = widgets::button_row(
        ui,
        36.0,
        [(
            Button::new(&label).look(Look::Primary).enabled(offer.missing.is_empty()),
            Action::Buy(offer.upgrade),
        )],
    );
    needs(ui, &offer.missing);
    let order = (!offer.missing.is_empty()).then_some(Order::Buy(offer.upgrade, offer.level));
    order.and_then(|order| queue_button(ui, game, order)).or(bought)
}
