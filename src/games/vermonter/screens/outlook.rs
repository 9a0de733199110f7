//! What a card says when the next round will not be on imagery, or must wait for it or its map.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy_egui::egui::{RichText, Ui};
use geo_vermonter_language::{Message, message, t};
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

const CHART: Message = message!("vermonter-played-on-chart");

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
            (true, false) => message!("vermonter-starts-when-it-comes"),
            (true, true) => message!("vermonter-set-on-imagery"),
            (false, _) => message!("vermonter-tried-again"),
        };
        let mut offer = (!is_set_by_teacher).then_some((
            t!("vermonter-play-on-chart"),
            icons::MAP_TRIFOLD,
            Intent::PlayOnChart,
        ));
        let out_of_reach = |cause: Fault, then: Message| {
            (
                icons::CLOUD_SLASH,
                t!("vermonter-out-of-reach"),
                format!("{} {then}", widgets::sentence(cause)),
            )
        };
        let (icon, heading, detail) = match outlook {
            Outlook::Ready(Surface::Chart) if Tiles::chart_chosen(&self.imagery.settings) => {
                (icons::MAP_TRIFOLD, t!("vermonter-chart-chosen"), CHART.to_string())
            }
            Outlook::Ready(Surface::Chart) => out_of_reach(Fault::Offline, CHART),
            Outlook::Failing(cause) => out_of_reach(cause, next),
            Outlook::Waiting if is_asked => {
                (icons::MAGNIFYING_GLASS, t!("vermonter-looking-for-imagery"), next.to_string())
            }
            Outlook::Ready(Surface::Imagery) | Outlook::Waiting => return None,
            Outlook::NoMap => match self.library.get(&self.chosen) {
                MapState::Failed(cause) if !is_asked => {
                    offer = Some((
                        t!("vermonter-try-again"),
                        icons::ARROWS_CLOCKWISE,
                        Intent::ChooseMap(self.chosen.clone()),
                    ));
                    (icons::CLOUD_SLASH, t!("vermonter-map-failed"), widgets::sentence(cause))
                }
                _ => {
                    offer = None;
                    (icons::GLOBE, t!("vermonter-opening-map"), t!("vermonter-map-is-kept"))
                }
            },
        };
        ui.separator();
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(RichText::new(format!("{icon} {heading}")).font(theme::bold(15.0)));
        widgets::muted(ui, detail);
        let offer = offer.as_ref().map(|(label, icon, intent)| {
            (Button::new(label).icon(icon).look(Look::Primary), intent.clone())
        });
        let cancel = t!("vermonter-cancel");
        let cancel = is_asked.then_some((Button::new(&cancel), Intent::Round(RoundIntent::Back)));
        let buttons: Vec<_> = offer.into_iter().chain(cancel).collect();
        (!matches!(outlook, Outlook::Ready(_)) && !buttons.is_empty())
            .then(|| widgets::button_row(ui, 36.0, buttons))?
    }
}
