//! The first screen's card: three ways to play, and the map that they are on.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use geo_vermonter_language::{t, translated};
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::{Challenge, Choices, Leg, PinChoices};

use super::frames::Card;
use super::outlook::OutlookNote;
use crate::games::vermonter::dealer::Dealer;
use crate::games::vermonter::info::{LEARN, MAPS, PIN_OPTIONS};
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::round_view::RoundView;
use crate::games::vermonter::{icons, place_names};
use crate::online::OnlineOptions;
use crate::session::{MapInUse, RoundIntent, SaveData};
use crate::ui::widgets::{Button, Look};
use crate::ui::{Page, widgets};

pub(super) fn show(
    mut card: Card,
    outlook: OutlookNote,
    (shown, dealer, in_use): (RoundView, Res<Dealer>, Res<MapInUse>),
    (saves, online): (Res<SaveData>, Option<Res<OnlineOptions>>),
    mut intents: MessageWriter<Intent>,
) -> Result {
    card.show(|ui, brief| {
        let is_open = outlook.upcoming.setup.is_some();
        let map = match is_open {
            true => place_names::map_in_sentence(shown.map.id(), &shown.map.name_in_sentence()),
            false => in_use.name.clone(),
        };
        widgets::heading(ui, t!("vermonter-where", map), if brief { 20.0 } else { 28.0 });
        if outlook.upcoming.is_asked || shown.is_in_room() {
            intents.write_batch(outlook.show(ui));
            return;
        }
        ui.spacing_mut().item_spacing = [5.0, 5.0].into();
        let labels = [t!("vermonter-start"), t!("vermonter-drop-a-pin"), t!("vermonter-today")];
        let ways = ways_to_play(dealer.choices(), &shown.map, &labels);
        if brief {
            if !saves.player().has_results() {
                widgets::muted(ui, t!("vermonter-first-time"));
            }
            intents.write_batch(widgets::button_row(
                ui,
                44.0,
                ways.into_iter().map(|(button, intent, _)| (button, intent)),
            ));
        } else {
            for (button, intent, line) in ways {
                ui.add_space(5.0);
                intents.write_batch(widgets::button_row(ui, 48.0, [(button, intent)]));
                widgets::muted(ui, line);
            }
            ui.separator();
        }
        intents.write_batch(other_things(ui, &in_use.name, brief, online.is_some()));
        if shown.another_waits {
            let resume = t!("vermonter-resume");
            let resume = (Button::new(&resume), Intent::Round(RoundIntent::Resume));
            intents.write_batch(widgets::button_row(ui, 36.0, [resume]));
        }
        intents.write_batch(outlook.show(ui));
    })
}

/// Each with a line that says what it is. A map with no areas to name has only pins.
fn ways_to_play<'a>(
    choices: Choices,
    map: &Map,
    [start, drop, today]: &'a [String; 3],
) -> Vec<(Button<'a>, Intent, String)> {
    let start = Button::new(start).icon(icons::PLAY).key("Enter").look(Look::Primary);
    let start = map
        .has_divisions()
        .then(|| (start, Intent::Round(RoundIntent::Start), describe(choices, map)));
    let pins = match choices.pins {
        pins if pins == PinChoices::default() => t!("vermonter-about-pins"),
        pins => t!("vermonter-about-own-pins", count = pins.rounds),
    };
    let drop = Button::new(drop).icon(icons::MAP_PIN).key("P").look(Look::Primary);
    let today = (
        Button::new(today).icon(icons::SUN),
        Intent::Open(Page::TODAY),
        t!("vermonter-about-today"),
    );
    start.into_iter().chain([(drop, Intent::DropPins, pins), today]).collect()
}

fn describe(choices: Choices, map: &Map) -> String {
    let (full, step, miss, noun) =
        (Leg::FULL_SCORE, Leg::STEP_COST, Leg::WRONG_GUESS_COST, translated(map.noun()[0]));
    match choices.challenge.on(map) {
        Challenge::Town => t!("vermonter-about-town"),
        Challenge::Burlington => t!("vermonter-about-burlington"),
        Challenge::Daily => t!("vermonter-about-daily"),
        Challenge::Tour => t!("vermonter-about-tour", noun),
        Challenge::Streak => t!("vermonter-about-streak", noun),
        Challenge::Pin => t!("vermonter-about-launched-pins"),
        Challenge::PinDaily => t!("vermonter-about-daily-pins"),
        _ => t!("vermonter-about-naming", noun, full, step, miss),
    }
}

fn other_things(ui: &mut Ui, map: &str, brief: bool, has_server: bool) -> Option<Intent> {
    let lettering = if brief {
        t!("vermonter-maps")
    } else {
        t!("vermonter-map-in-use", map = format!("{map:.24}"))
    };
    let [maps, learn, options] = [MAPS, LEARN, PIN_OPTIONS].map(|page| page.title.to_string());
    let together = t!("vermonter-play-together");
    let maps = (
        Button::new(&maps).lettered(&lettering).description(map).icon(icons::GLOBE),
        Intent::Open(MAPS),
    );
    let learn = (Button::new(&learn).icon(icons::GRADUATION_CAP), Intent::Open(LEARN));
    let options =
        (Button::new(&options).icon(icons::SLIDERS_HORIZONTAL), Intent::Open(PIN_OPTIONS));
    let together = has_server
        .then(|| (Button::new(&together).icon(icons::USERS), Intent::Open(Page::PLAY_TOGETHER)));
    match (brief, together) {
        (true, None) => widgets::button_row(ui, 32.0, [maps, learn, options]),
        (true, Some(together)) => widgets::button_row(ui, 32.0, [together, maps])
            .or(widgets::button_row(ui, 32.0, [learn, options])),
        (false, together) => {
            let joined = together.and_then(|it| widgets::button_row(ui, 36.0, [it]));
            joined.or(widgets::button_row(ui, 36.0, [maps])).or(widgets::button_row(
                ui,
                36.0,
                [learn, options],
            ))
        }
    }
}
