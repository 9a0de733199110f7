//! The Learn page: what the player knows of a map's areas, a quiz on them, and a map to print.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Ui, vec2};
use geo_vermonter_chart::{Lettering, printable};
use geo_vermonter_language::{t, translated};
use geo_vermonter_maps::Map;
use geo_vermonter_platform::clock;
use geo_vermonter_rules::vermonter::{Deck, Drill, Quiz};

use super::quiz::{Sitting, has_seats};
use crate::games::vermonter::area_map::{AreaMap, Mark};
use crate::games::vermonter::chosen_map::ChosenMap;
use crate::games::vermonter::icons;
use crate::games::vermonter::shown_map::TownMap;
use crate::map::MapLibrary;
use crate::session::{SaveData, random};
use crate::ui::widgets::{Button, Look};
use crate::ui::{Dialogs, Notices, PlayerFiles, widgets};

#[derive(Default)]
pub(super) struct LearnPage {
    /// In Vermont, its towns in place of its counties.
    of_towns: bool,
    drill: Drill,
    /// With the name of the document that keeps it.
    deck: Option<(String, Deck)>,
    sitting: Option<Sitting>,
}

enum Press {
    Start,
    Print(Lettering, &'static str),
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (mut dialogs, mut saves): (ResMut<Dialogs>, ResMut<SaveData>),
    (chosen, library, towns): (Res<ChosenMap>, Res<MapLibrary>, Res<TownMap>),
    (files, notices): (Res<PlayerFiles>, Res<Notices>),
    mut page: Local<LearnPage>,
) -> Result {
    if dialogs.just_opened() {
        (page.deck, page.sitting) = (None, None);
        page.of_towns &= chosen.as_str() == Map::VERMONT;
    }
    let open = library.open(&chosen);
    dialogs.show_page(contexts.ctx_mut()?, 860.0, |ui, height| {
        let map = match open.as_deref() {
            Some(_) if page.of_towns => &towns,
            Some(map) if map.has_divisions() => map,
            Some(_) => {
                return widgets::muted(ui, t!("learn-no-areas"));
            }
            None => return widgets::muted(ui, t!("vermonter-map-not-open")),
        };
        let name = format!("learn-{}", map.id());
        let kept = page.deck.take().filter(|(of, _)| *of == name).map(|(_, deck)| deck);
        let mut deck = kept.or_else(|| saves.document(&name)).unwrap_or_default();
        let (before, bottom) = (deck.clone(), ui.cursor().top() + height.min(680.0));
        if let Some(sitting) = &mut page.sitting {
            let goes_on = sitting.show(ui, map, &mut deck, bottom);
            page.sitting.take_if(|_| !goes_on);
        } else {
            match page.overview(ui, map, &deck, bottom) {
                Some(Press::Start) => {
                    page.sitting = Some(Sitting::new(Quiz::new(
                        map,
                        page.drill,
                        &deck,
                        clock::today(),
                        random(),
                    )))
                }
                Some(Press::Print(lettering, kind)) => {
                    notices.tell_or_post(files.offer(
                        &format!("{}-{kind}", map.id()),
                        "svg",
                        printable(map, lettering),
                    ));
                }
                None => {}
            }
        }
        if deck != before {
            saves.set_document(&name, &deck);
        }
        page.deck = Some((name, deck));
    });
    Ok(())
}

impl LearnPage {
    fn overview(&mut self, ui: &mut Ui, map: &Map, deck: &Deck, bottom: f32) -> Option<Press> {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        if map.id().starts_with(Map::VERMONT) {
            let (counties, towns) = (t!("learn-counties"), t!("learn-towns"));
            let subject =
                |label, of_towns| (Button::new(label).chosen(self.of_towns == of_towns), of_towns);
            self.of_towns =
                widgets::button_row(ui, 34.0, [subject(&counties, false), subject(&towns, true)])
                    .unwrap_or(self.of_towns);
        }
        let capitals = if has_seats(map) { t!("learn-seats") } else { t!("learn-capitals") };
        let mut drills = vec![
            (Drill::Find, t!("learn-find-it")),
            (Drill::Name, t!("vermonter-name-it")),
            (Drill::Capital, capitals),
        ];
        drills.retain(|(drill, _)| drill.areas(map).len() > 1);
        let buttons = drills
            .iter()
            .map(|(drill, label)| (Button::new(label).chosen(*drill == self.drill), *drill));
        let pressed = widgets::button_row(ui, 34.0, buttons).unwrap_or(self.drill);
        self.drill =
            if drills.iter().any(|&(drill, _)| drill == pressed) { pressed } else { Drill::Find };

        let (drill, today) = (self.drill, clock::today());
        let areas: Vec<_> = drill.areas(map).into_iter().map(|area| &map.areas()[area]).collect();
        let known = areas.iter().filter(|area| deck.knows(drill, area) == Some(true)).count();
        let due = areas.iter().filter(|area| deck.is_due(drill, area, today)).count();
        let nouns = translated(map.noun()[1]);
        ui.label(t!("learn-known", known, all = areas.len(), nouns, due));
        let marks = |area| {
            deck.knows(drill, &map.areas()[area])
                .map_or(Mark::Unseen, |knows| Mark::Known(if knows { 100 } else { 0 }))
        };
        let size = vec2(ui.available_width(), (bottom - ui.cursor().top() - 92.0).max(60.0));
        AreaMap { steerable: true, shows_percent: false, ..AreaMap::new(map, &marks) }
            .show(ui, size);
        let start = t!("learn-start");
        let start = Button::new(&start).icon(icons::PLAY).look(Look::Primary);
        let started = widgets::button_row(ui, 42.0, [(start, Press::Start)]);
        let (labels, purpose) =
            ([t!("learn-blank"), t!("learn-numbered"), t!("learn-lettered")], t!("learn-print"));
        let print = |label, lettering, kind| {
            (
                Button::new(label).icon(icons::PRINTER).description(&purpose),
                Press::Print(lettering, kind),
            )
        };
        let prints = [
            print(&labels[0], Lettering::Blank, "blank"),
            print(&labels[1], Lettering::Numbered, "numbered"),
            print(&labels[2], Lettering::Named, "lettered"),
        ];
        started.or(widgets::button_row(ui, 34.0, prints))
    }
}
