//! What a round has to teach: what is at the spot, its area, and how far off each guess was.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{TextFormat, Ui};
use geo_vermonter_atlas::Atlas;
use geo_vermonter_chart::{Near, Nearby};
use geo_vermonter_language::{number, t};
use geo_vermonter_rules::vermonter::{Answer, Leg};

use crate::games::vermonter::round_view::RoundView;
use crate::games::vermonter::shown_map::Surroundings;
use crate::games::vermonter::{place_names, wording};
use crate::map::KnownTowns;
use crate::ui::theme::Palette;
use crate::ui::{theme, widgets};

/// Nearer than this, the data cannot tell how near.
const BESIDE_METRES: u32 = 400;

#[derive(SystemParam)]
pub(super) struct Facts<'w> {
    shown: RoundView<'w>,
    towns: Res<'w, KnownTowns>,
    surroundings: Res<'w, Surroundings>,
}

impl Facts<'_> {
    pub(super) fn show(&self, ui: &mut Ui) {
        let Some(leg) = self.shown.game().map(|game| game.leg()).filter(|leg| leg.is_over()) else {
            return;
        };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            self.of_spot(ui, leg);
            ui.add_space(6.0);
            self.of_area(ui, &leg.spot().answer);
            let misses = leg.misses(&self.shown.map);
            if !misses.is_empty() {
                ui.add_space(6.0);
                widgets::caption(ui, &t!("vermonter-spot-was"));
            }
            for miss in misses {
                let (guess, direction) = wording::guess_and_direction(self.shown.map.id(), &miss);
                let distance = self.shown.units().distance(miss.metres);
                fact(ui, "", &t!("vermonter-miss", distance, direction, guess));
            }
        });
    }

    fn of_spot(&self, ui: &mut Ui, leg: &Leg) {
        widgets::caption(ui, &t!("vermonter-what-is-there"));
        if let Some(town) = leg.spot().town(Atlas::vermont(), self.towns.lines()) {
            let name = match &leg.spot().answer {
                answer @ Answer::Town(_) => answer.name().to_owned(),
                _ if town.exact => town.town.to_owned(),
                _ => t!("vermonter-near-place", name = town.town),
            };
            fact(
                ui,
                &t!("vermonter-town"),
                &format!("{name}, {}", place_names::county(town.county)),
            );
        }
        let Some(Nearby { place, water, summit }) = self.surroundings.nearby() else { return };
        let units = self.shown.units();
        let mut say = |kind: String, near: &Option<Near>, figure: &dyn Fn(u32) -> String| {
            if let Some(Near { name, metres, figure: amount }) = near {
                let amount = amount
                    .filter(|&it| it > 0)
                    .map(|it| format!(" ({})", figure(it)))
                    .unwrap_or_default();
                let name = format!("{name}{amount}");
                let text = if *metres < BESIDE_METRES {
                    t!("vermonter-right-here", name)
                } else {
                    t!("vermonter-place-away", name, distance = units.distance(*metres))
                };
                fact(ui, &kind, &text);
            }
        };
        say(t!("vermonter-place"), place, &|people| {
            t!("vermonter-people", figure = number(people.into()))
        });
        say(t!("vermonter-water"), water, &|_| String::new());
        say(t!("vermonter-summit"), summit, &|metres| units.height(metres));
    }

    fn of_area(&self, ui: &mut Ui, answer: &Answer) {
        if let Some(county) = answer.county() {
            let atlas = Atlas::vermont();
            let neighbours: Vec<_> =
                atlas.neighbours(county).into_iter().map(|county| county.name()).collect();
            widgets::caption(ui, &t!("vermonter-about-area", name = place_names::county(county)));
            fact(ui, &t!("vermonter-seat"), atlas.seat(county));
            fact(ui, &t!("vermonter-largest-places"), &atlas.largest_places(county).join(", "));
            fact(ui, &t!("vermonter-neighbours"), &neighbours.join(", "));
        } else if let Some(index) = answer.on(&self.shown.map).filter(|_| !self.shown.map.is_own())
        {
            let (map, area) = (&self.shown.map, &self.shown.map.areas()[index]);
            widgets::caption(
                ui,
                &t!("vermonter-about-area", name = place_names::answer(map.id(), answer)),
            );
            area.capital()
                .into_iter()
                .for_each(|capital| fact(ui, &t!("vermonter-capital"), capital));
            area.population()
                .into_iter()
                .for_each(|people| fact(ui, &t!("vermonter-population"), &number(people as i64)));
            let inside = map.places().iter().filter(|place| place.area() == Some(index));
            let places: Vec<_> = inside.take(3).map(|place| place.name()).collect();
            if !places.is_empty() {
                fact(ui, &t!("vermonter-main-places"), &places.join(", "));
            }
        }
    }
}

fn fact(ui: &mut Ui, name: &str, value: &str) {
    let ink = Palette::of(ui.ctx()).ink;
    let mut text = LayoutJob::default();
    if !name.is_empty() {
        let name = format!("{} ", t!("vermonter-fact", name));
        text.append(&name, 0.0, TextFormat::simple(theme::bold(14.0), ink));
    }
    text.append(value, 0.0, TextFormat::simple(theme::regular(14.0), ink));
    ui.label(text);
}
