//! The first screen's card: three ways to play, and the map that they are on.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::{Challenge, Choices, Leg, PinChoices};

use super::frames::Card;
use super::outlook::OutlookNote;
use crate::games::vermonter::dealer::Dealer;
use crate::games::vermonter::icons;
use crate::games::vermonter::info::{LEARN, MAPS, PIN_OPTIONS};
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::round_view::RoundView;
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
        let name = if is_open { shown.map.name_in_sentence() } else { in_use.name.clone() };
        widgets::heading(ui, format!("Where in {name} are you?"), if brief { 20.0 } else { 28.0 });
        if outlook.upcoming.is_asked || shown.is_in_room() {
            intents.write_batch(outlook.show(ui));
            return;
        }
        ui.spacing_mut().item_spacing = [5.0, 5.0].into();
        let ways = ways_to_play(dealer.choices(), &shown.map);
        if brief {
            if !saves.player().has_results() {
                widgets::muted(
                    ui,
                    "You land on a secret spot. Look around, then name it or pin it.",
                );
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
            let resume =
                (Button::new("Resume Your Earlier Round"), Intent::Round(RoundIntent::Resume));
            intents.write_batch(widgets::button_row(ui, 36.0, [resume]));
        }
        intents.write_batch(outlook.show(ui));
    })
}

/// Each with a line that says what it is. A map with no areas to name has only pins.
fn ways_to_play(choices: Choices, map: &Map) -> Vec<(Button<'static>, Intent, String)> {
    let start = Button::new("Start a Game").icon(icons::PLAY).key("Enter").look(Look::Primary);
    let start = map
        .has_divisions()
        .then(|| (start, Intent::Round(RoundIntent::Start), describe(choices, map)));
    let pins = match choices.pins {
        pins if pins == PinChoices::default() => {
            "Five spots. Pin each on a map: the nearer, the more points. Zooming out costs some."
                .to_owned()
        }
        pins => format!(
            "{} with your own options, so unranked.",
            widgets::count(pins.rounds.into(), "spot", "spots")
        ),
    };
    let drop = Button::new("Drop a Pin").icon(icons::MAP_PIN).key("P").look(Look::Primary);
    let today = (
        Button::new("Today").icon(icons::SUN),
        Intent::Open(Page::TODAY),
        "The day's rounds, the same for everyone.".to_owned(),
    );
    start.into_iter().chain([(drop, Intent::DropPins, pins), today]).collect()
}

fn describe(choices: Choices, map: &Map) -> String {
    let (full, step, guess, noun) =
        (Leg::FULL_SCORE, Leg::STEP_COST, Leg::WRONG_GUESS_COST, map.noun()[0]);
    match choices.challenge.on(map) {
        Challenge::Town => {
            "Name the town: one of all 256, from its village where it has one. Clues are on."
                .to_owned()
        }
        Challenge::Burlington => {
            "Name one of Burlington's six neighbourhoods, on our own unofficial map.".to_owned()
        }
        Challenge::Daily => {
            "The same village for everyone today, and one ranked try. Clues are on.".to_owned()
        }
        Challenge::Tour => format!("Name the {noun} five times in a row, ranked by the total."),
        Challenge::Streak => format!("Name the {noun} again and again, until your first miss."),
        Challenge::Pin => "Pins, as the game was started with them.".to_owned(),
        Challenge::PinDaily => "Today's five pins, and one ranked try.".to_owned(),
        _ => format!(
            "Name the {noun} that you land in. Of {full} points, a step costs {step} and a miss {guess}."
        ),
    }
}

fn other_things(ui: &mut Ui, map: &str, brief: bool, has_server: bool) -> Option<Intent> {
    let lettering = if brief { "Maps".to_owned() } else { format!("Map: {map:.24}") };
    let maps = (
        Button::new("Choose a Map").lettered(&lettering).description(map).icon(icons::GLOBE),
        Intent::Open(MAPS),
    );
    let learn = (Button::new("Learn").icon(icons::GRADUATION_CAP), Intent::Open(LEARN));
    let options =
        (Button::new("Pin Options").icon(icons::SLIDERS_HORIZONTAL), Intent::Open(PIN_OPTIONS));
    let together = has_server.then(|| {
        (Button::new("Play Together").icon(icons::USERS), Intent::Open(Page::PLAY_TOGETHER))
    });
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
