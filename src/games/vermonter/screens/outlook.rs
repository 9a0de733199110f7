//! What a card says when the next round will not be on imagery, or must wait for it or its map.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy_egui::egui::{RichText, Ui};
use geo_vermonter_platform::download::Fault;
use geo_vermonter_rules::vermonter::Surface;

use crate::games::vermonter::chosen_map::ChosenMap;
use crate::games::vermonter::icons;
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::outlook::{ImageryOutlook, Outlook, Upcoming};
use crate::map::{MapLibrary, MapState, Tiles};
use crate::session::RoundIntent;
use crate::ui::widgets::{Button, Look};
use crate::ui::{theme, widgets};

const CHART: &str = "Rounds are played on a drawn map.";

#[derive(SystemParam)]
pub(super) struct OutlookNote<'w> {
    imagery: ImageryOutlook<'w>,
    pub upcoming: Res<'w, Upcoming>,
    library: Res<'w, MapLibrary>,
    chosen: Res<'w, ChosenMap>,
}

impl OutlookNote<'_> {
    pub(super) fn show(&self, ui: &mut Ui) -> Option<Intent> {
        let Upcoming { is_asked, is_set_by_teacher, .. } = *self.upcoming;
        let outlook = self.imagery.outlook(&self.upcoming);
        let next = match (is_asked, is_set_by_teacher) {
            (true, false) => "The round starts when it comes.",
            (true, true) => "This is set on imagery, and starts when that comes.",
            (false, _) => "It is being tried again.",
        };
        let mut offer = (!is_set_by_teacher).then_some((
            "Play on the Chart",
            icons::MAP_TRIFOLD,
            Intent::PlayOnChart,
        ));
        let out_of_reach = |cause, then| {
            (
                icons::CLOUD_SLASH,
                "Imagery is out of reach",
                format!("{} {then}", widgets::sentence(cause)),
            )
        };
        let (icon, heading, detail) = match outlook {
            Outlook::Ready(Surface::Chart) if Tiles::chart_chosen(&self.imagery.settings) => {
                (icons::MAP_TRIFOLD, "Drawn chart chosen in Settings", CHART.to_owned())
            }
            Outlook::Ready(Surface::Chart) => out_of_reach(Fault::Offline, CHART),
            Outlook::Failing(cause) => out_of_reach(cause, next),
            Outlook::Waiting if is_asked => {
                (icons::MAGNIFYING_GLASS, "Looking for imagery…", next.to_owned())
            }
            Outlook::Ready(Surface::Imagery) | Outlook::Waiting => return None,
            Outlook::NoMap => match self.library.get(&self.chosen) {
                MapState::Failed(cause) if !is_asked => {
                    offer = Some((
                        "Try Again",
                        icons::ARROWS_CLOCKWISE,
                        Intent::ChooseMap(self.chosen.clone()),
                    ));
                    (icons::CLOUD_SLASH, "This map cannot be opened", widgets::sentence(cause))
                }
                _ => {
                    offer = None;
                    (icons::GLOBE, "Opening the map…", "It is kept for next time.".to_owned())
                }
            },
        };
        ui.separator();
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(RichText::new(format!("{icon} {heading}")).font(theme::bold(15.0)));
        widgets::muted(ui, detail);
        let offer = offer.map(|(label, icon, intent)| {
            (Button::new(label).icon(icon).look(Look::Primary), intent)
        });
        let cancel = is_asked.then_some((Button::new("Cancel"), Intent::Round(RoundIntent::Back)));
        let buttons: Vec<_> = offer.into_iter().chain(cancel).collect();
        (!matches!(outlook, Outlook::Ready(_)) && !buttons.is_empty())
            .then(|| widgets::button_row(ui, 36.0, buttons))?
    }
}
