//! The info panel: the readout, the controls, and the choices or the map of the areas.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, ScrollArea, Ui, vec2};
use geo_vermonter_language::{message, t};
use geo_vermonter_rules::vermonter::{Action, Choices, Clue};

use super::frames::{GAP, panel_ui};
use super::readout::Readout;
use super::{chooser, walking};
use crate::games::vermonter::area_map::{AreaMap, Mark};
use crate::games::vermonter::chosen_map::ChosenMap;
use crate::games::vermonter::dealer::Dealer;
use crate::games::vermonter::icons;
use crate::games::vermonter::info::HAND_IN;
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::layout::Layout;
use crate::games::vermonter::round_view::RoundView;
use crate::map::{MapLibrary, OpenMap};
use crate::session::RoundIntent;
use crate::ui::widgets::{Button, Look};
use crate::ui::{Dialogs, widgets};

/// A map any shorter would be a smudge.
const LEAST_MAP_HEIGHT: f32 = 90.0;
const COMPACT_ROW: f32 = 41.0;

pub(super) fn show(
    mut contexts: EguiContexts,
    (shown, readout, dealer): (RoundView, Readout, Res<Dealer>),
    (chosen, library): (Res<ChosenMap>, Res<MapLibrary>),
    (layout, dialogs): (Res<Layout>, Res<Dialogs>),
    mut intents: MessageWriter<Intent>,
) -> Result {
    let mut ui = panel_ui(contexts.ctx_mut()?, &layout, &dialogs, None);
    let height = ui.available_height();
    let idle = shown.playing().is_none() && !shown.between_tour_rounds();
    let offer = library
        .open(&chosen)
        .filter(|_| idle && !shown.is_in_lesson() && !shown.is_in_room())
        .map(|map| (dealer.choices(), map));
    let mut panel =
        Panel { shown: &shown, offer, alone: layout.card_is_brief(), clicked: Vec::new() };
    ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        match (shown.game(), layout.compact) {
            (None, compact) => {
                // What can be pressed comes first.
                panel.choices(ui, false);
                if !(compact && panel.alone) {
                    panel.start(ui, 40.0);
                }
                if !compact {
                    ui.add_space(3.0 * GAP);
                    readout.show(ui, false);
                    panel.controls(ui);
                }
            }
            (_, true) => {
                readout.show(ui, true);
                panel.compact(ui);
            }
            (_, false) => {
                readout.show(ui, false);
                panel.full(ui);
            }
        }
        let left = height - ui.min_rect().height() - 2.0 * GAP;
        if left > LEAST_MAP_HEIGHT && shown.game().is_some() && (layout.compact || !idle) {
            ui.add_space(GAP - 1.0);
            panel.area_map(ui, vec2(ui.available_width(), left));
        }
    });
    intents.write_batch(panel.clicked);
    Ok(())
}

struct Panel<'a> {
    shown: &'a RoundView<'a>,
    /// The choices for the next round and its map, while none is under way.
    offer: Option<(Choices, OpenMap)>,
    /// Whether the result's card leaves Play Again to the panel.
    alone: bool,
    clicked: Vec<Intent>,
}

impl Panel<'_> {
    fn full(&mut self, ui: &mut Ui) {
        self.controls(ui);
        self.start(ui, 40.0);
        ui.add_space(GAP);
        self.choices(ui, false);
        if self.has_clues() {
            self.clues(ui, 36.0);
        }
    }

    /// There is no room for buttons that do nothing.
    fn compact(&mut self, ui: &mut Ui) {
        if self.shown.playing().is_none() {
            self.start(ui, COMPACT_ROW);
            return self.choices(ui, true);
        }
        ui.horizontal_top(|ui| {
            let width = (ui.available_width() * 0.46).floor();
            ui.vertical(|ui| self.clicked.extend(walking::compass(ui, width, COMPACT_ROW, true)));
            ui.vertical(|ui| {
                if self.has_clues() {
                    self.clues(ui, COMPACT_ROW)
                } else {
                    self.start(ui, COMPACT_ROW)
                }
                self.endings(ui, COMPACT_ROW);
            });
        });
    }

    fn choices(&mut self, ui: &mut Ui, one_row: bool) {
        if let Some((choices, map)) = self.offer.as_ref().filter(|(_, map)| map.has_divisions()) {
            if !one_row {
                widgets::caption(ui, &t!("vermonter-what-to-play"));
            }
            self.clicked.extend(chooser::show(ui, *choices, map, one_row));
        }
    }

    fn controls(&mut self, ui: &mut Ui) {
        self.clicked.extend(walking::compass(
            ui,
            ui.available_width(),
            36.0,
            self.shown.playing().is_some(),
        ));
        ui.add_space(GAP);
        self.endings(ui, 40.0);
    }

    fn endings(&mut self, ui: &mut Ui, height: f32) {
        let playing = self.shown.playing().is_some();
        let guess = t!("vermonter-guess-the-spot");
        let guess = Button::new(&guess).icon(icons::MAP_PIN).key("G").look(Look::Primary);
        self.offer(ui, height, guess.enabled(playing), Intent::OpenGuess);
        let give_up = t!("vermonter-give-up");
        let give_up = Button::new(&give_up).icon(icons::FLAG).look(Look::Danger);
        self.offer(ui, height, give_up.enabled(playing), Intent::Round(RoundIntent::AskToGiveUp));
    }

    fn start(&mut self, ui: &mut Ui, height: f32) {
        let label = match self.shown.game() {
            _ if self.shown.between_tour_rounds() => t!("vermonter-next-round"),
            _ if self.shown.is_in_lesson() && self.shown.ended().is_some() && self.alone => {
                let hand_in = t!("lesson-hand-in");
                let hand_in = Button::new(&hand_in).icon(icons::CHECK).look(Look::Primary);
                return self.offer(ui, height, hand_in, Intent::Open(HAND_IN));
            }
            _ if self.shown.is_in_lesson() || self.shown.is_in_room() => return,
            Some(game)
                if game.leg().is_over() && (self.alone || game.setup().challenge.is_pinned()) =>
            {
                t!("vermonter-play-again")
            }
            _ => t!("vermonter-start"),
        };
        let look = if self.shown.game().is_none() { Look::Plain } else { Look::Primary };
        let start = Button::new(&label).icon(icons::PLAY).key("Enter").look(look);
        self.offer(
            ui,
            height,
            start.enabled(self.shown.playing().is_none()),
            Intent::Round(RoundIntent::Start),
        );
    }

    fn has_clues(&self) -> bool {
        self.shown.playing().is_some_and(|game| game.setup().clues)
    }

    fn clues(&mut self, ui: &mut Ui, height: f32) {
        let [look, third] = if ui.available_width() > 250.0 {
            [message!("vermonter-look-higher"), message!("vermonter-which-third")]
        } else {
            [message!("vermonter-look"), message!("vermonter-third")]
        };
        let clues = [(Clue::Look, icons::BINOCULARS, look), (Clue::Third, icons::ROWS, third)];
        let labels = clues.map(|(clue, _, name)| format!("{name} –{}", clue.cost()));
        let buttons = clues.iter().zip(&labels).map(|(&(clue, icon, _), label)| {
            let allowed =
                self.shown.playing().is_some_and(|game| game.check(&Action::Buy(clue)).is_ok());
            let is_in_use = clue == Clue::Look && self.shown.overlays.is_looking();
            (
                Button::new(label).icon(icon).enabled(allowed && !is_in_use),
                Intent::Act(Action::Buy(clue)),
            )
        });
        self.clicked.extend(widgets::button_row(ui, height, buttons));
    }

    fn area_map(&self, ui: &mut Ui, size: egui::Vec2) {
        let (Some(leg), map) = (self.shown.game().map(|game| game.leg()), &self.shown.map) else {
            return;
        };
        let ruled_out: Vec<_> =
            leg.wrong_guesses().iter().filter_map(|guess| guess.on(map)).collect();
        let answer = leg.spot().answer.on(map).filter(|_| leg.is_over());
        let marks = |area| match ruled_out.contains(&area) {
            true => Mark::RuledOut,
            false if Some(area) == answer => Mark::Chosen,
            false => Mark::Plain,
        };
        if map.has_divisions() {
            AreaMap::new(map, &marks).show(ui, size);
        }
    }

    fn offer(&mut self, ui: &mut Ui, height: f32, button: Button, intent: Intent) {
        self.clicked.extend(widgets::button_row(ui, height, [(button, intent)]));
    }
}
