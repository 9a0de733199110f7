//! What a card says when the next round will not be on imagery, or must wait for it.

use bevy_egui::egui::{RichText, Ui};
use geo_vermonter_platform::download::Fault;
use geo_vermonter_rules::vermonter::Surface;

use crate::games::vermonter::dealer::{Dealer, ImageryOutlook, Outlook};
use crate::games::vermonter::icons;
use crate::games::vermonter::input::Intent;
use crate::map::Tiles;
use crate::session::RoundIntent;
use crate::ui::widgets::{Button, Look};
use crate::ui::{theme, widgets};

pub(super) fn show(ui: &mut Ui, imagery: &ImageryOutlook, dealer: &Dealer) -> Option<Intent> {
    const CHART: &str = "Start plays a chart round, on a drawn map.";
    let outlook = imagery.outlook(dealer);
    let next = match (dealer.is_asked(), dealer.offers_chart()) {
        (true, true) => "The round starts when it comes.",
        (true, false) => "This tour is set on imagery, and starts when that comes.",
        (false, _) => "It is being tried again.",
    };
    let (icon, heading, detail) = match outlook {
        Outlook::Ready(Surface::Chart) if Tiles::chart_chosen(&imagery.settings) => {
            (icons::MAP_TRIFOLD, "Drawn chart chosen in Settings", CHART.to_owned())
        }
        Outlook::Ready(Surface::Chart) => {
            let cause = widgets::sentence(Fault::Offline);
            (icons::CLOUD_SLASH, "Imagery is out of reach", format!("{cause} {CHART}"))
        }
        Outlook::Failing(cause) => {
            let cause = widgets::sentence(cause);
            (icons::CLOUD_SLASH, "Imagery is out of reach", format!("{cause} {next}"))
        }
        Outlook::Waiting if dealer.is_asked() => {
            (icons::MAGNIFYING_GLASS, "Looking for imagery…", next.to_owned())
        }
        Outlook::Ready(Surface::Imagery) | Outlook::Waiting => return None,
    };
    ui.separator();
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.label(RichText::new(format!("{icon} {heading}")).font(theme::bold(15.0)));
    widgets::muted(ui, detail);
    if matches!(outlook, Outlook::Ready(_)) {
        return None;
    }
    let chart = Button::new("Play on the Chart").icon(icons::MAP_TRIFOLD).look(Look::Primary);
    let buttons = [
        dealer.offers_chart().then_some((chart, Intent::PlayOnChart)),
        dealer.is_asked().then_some((Button::new("Cancel"), Intent::Round(RoundIntent::Back))),
    ];
    widgets::button_row(ui, 36.0, buttons.into_iter().flatten())
}
