//! The info panel: the readout, the controls, and below them the choices or the county map.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, ScrollArea, Sense, Ui, UiBuilder, vec2};
use geo_vermonter_rules::vermonter::{Action, Choices, Clue, Direction};

use super::chooser;
use super::frames::{GAP, panel_ui};
use super::readout::Readout;
use crate::games::vermonter::area_map::{AreaMap, Region};
use crate::games::vermonter::dealer::Dealer;
use crate::games::vermonter::icons;
use crate::games::vermonter::input::Intent;
use crate::games::vermonter::layout::Layout;
use crate::games::vermonter::round_view::RoundView;
use crate::map::KnownTowns;
use crate::session::RoundIntent;
use crate::ui::widgets::{Button, Look};
use crate::ui::{Dialogs, widgets};

/// A county map any shorter would be a smudge.
const LEAST_MAP_HEIGHT: f32 = 90.0;
const COMPACT_ROW: f32 = 41.0;

pub(super) fn show(
    mut contexts: EguiContexts,
    (shown, dealer, towns): (RoundView, Res<Dealer>, Res<KnownTowns>),
    (layout, dialogs): (Res<Layout>, Res<Dialogs>),
    mut intents: MessageWriter<Intent>,
) -> Result {
    let mut ui = panel_ui(contexts.ctx_mut()?, &layout, &dialogs);
    let height = ui.available_height();
    let idle = shown.playing().is_none() && !shown.between_tour_rounds();
    let mut panel = Panel {
        shown: &shown,
        choices: idle.then(|| dealer.choices()),
        alone: layout.card_is_brief(),
        clicked: Vec::new(),
    };
    ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        let readout = Readout {
            game: shown.game(),
            revealed: shown.playing().is_none(),
            lines: towns.lines(),
        };
        readout.show(ui, layout.compact);
        if layout.compact {
            panel.compact(ui)
        } else {
            panel.full(ui)
        }
        let left = height - ui.min_rect().height() - 2.0 * GAP;
        if left > LEAST_MAP_HEIGHT && (layout.compact || !idle) {
            ui.add_space(GAP - 1.0);
            panel.area_map(ui, vec2(ui.available_width(), left));
        }
    });
    intents.write_batch(panel.clicked);
    Ok(())
}

struct Panel<'a> {
    shown: &'a RoundView<'a>,
    /// For the next round, while none is under way.
    choices: Option<Choices>,
    /// Whether the result's card leaves Play Again to the panel.
    alone: bool,
    clicked: Vec<Intent>,
}

impl Panel<'_> {
    fn full(&mut self, ui: &mut Ui) {
        self.compass(ui, ui.available_width(), 36.0);
        ui.add_space(GAP);
        self.endings(ui, 40.0);
        self.start(ui, 40.0);
        if let Some(choices) = self.choices {
            ui.add_space(GAP);
            widgets::caption(ui, "What to play");
            self.clicked.extend(chooser::show(ui, choices, false, 38.0));
        } else if self.has_clues() {
            self.clues(ui, 36.0);
        }
    }

    /// There is no room for buttons that do nothing.
    fn compact(&mut self, ui: &mut Ui) {
        if let Some(choices) = self.choices {
            self.start(ui, COMPACT_ROW);
            return self.clicked.extend(chooser::show(ui, choices, true, COMPACT_ROW));
        }
        ui.horizontal_top(|ui| {
            let width = (ui.available_width() * 0.46).floor();
            ui.vertical(|ui| self.compass(ui, width, COMPACT_ROW));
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

    fn compass(&mut self, ui: &mut Ui, width: f32, height: f32) {
        let cell = vec2(((width - 2.0 * GAP) / 3.0).floor(), height);
        let (area, _) =
            ui.allocate_exact_size(vec2(width, 3.0 * height + 2.0 * GAP), Sense::hover());
        for (label, icon, column, row, action) in [
            ("North", icons::ARROW_UP, 1.0, 0.0, Action::Step(Direction::North)),
            ("West", icons::ARROW_LEFT, 0.0, 1.0, Action::Step(Direction::West)),
            ("Return", icons::ARROW_U_UP_LEFT, 1.0, 1.0, Action::Return),
            ("East", icons::ARROW_RIGHT, 2.0, 1.0, Action::Step(Direction::East)),
            ("South", icons::ARROW_DOWN, 1.0, 2.0, Action::Step(Direction::South)),
        ] {
            let corner = area.min + vec2(column, row) * (cell + vec2(GAP, GAP));
            let mut place =
                ui.new_child(UiBuilder::new().max_rect(egui::Rect::from_min_size(corner, cell)));
            let button = Button::new(label)
                .icon(icon)
                .icon_only(cell.x < 84.0)
                .enabled(self.shown.playing().is_some());
            self.offer(&mut place, height, button, Intent::Act(action));
        }
    }

    fn endings(&mut self, ui: &mut Ui, height: f32) {
        let playing = self.shown.playing().is_some();
        let guess = Button::new("Guess the Spot").icon(icons::MAP_PIN).key("G").look(Look::Primary);
        self.offer(ui, height, guess.enabled(playing), Intent::OpenGuess);
        let give_up = Button::new("I Give Up!").icon(icons::FLAG).look(Look::Danger);
        self.offer(ui, height, give_up.enabled(playing), Intent::Round(RoundIntent::AskToGiveUp));
    }

    fn start(&mut self, ui: &mut Ui, height: f32) {
        let label = match self.shown.game() {
            _ if self.shown.between_tour_rounds() => "Next Round",
            Some(game) if self.alone && game.leg().is_over() => "Play Again",
            _ => "Start a Game",
        };
        let start = Button::new(label).icon(icons::PLAY).key("Enter").look(Look::Primary);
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
            ["Look higher", "Which third"]
        } else {
            ["Look", "Third"]
        };
        let clues = [(Clue::Look, icons::BINOCULARS, look), (Clue::Third, icons::ROWS, third)];
        let labels = clues.map(|(clue, _, name)| format!("{name} –{}", clue.cost()));
        let buttons = clues.iter().zip(&labels).map(|(&(clue, icon, _), label)| {
            let allowed =
                self.shown.playing().is_some_and(|game| game.check(Action::Buy(clue)).is_ok());
            let button = Button::new(label)
                .icon(icon)
                .enabled(allowed && !(clue == Clue::Look && self.shown.overlays.is_looking()));
            (button, Intent::Act(Action::Buy(clue)))
        });
        self.clicked.extend(widgets::button_row(ui, height, buttons));
    }

    fn area_map(&self, ui: &mut Ui, size: egui::Vec2) {
        let (game, leg) = (self.shown.game(), self.shown.game().map(|game| game.leg()));
        let region = game.map(|game| Region::of(game.setup().challenge)).unwrap_or_default();
        let ruled_out = leg.map(|leg| leg.wrong_guesses()).unwrap_or_default();
        let marked = leg.filter(|leg| leg.is_over()).map(|leg| leg.spot().answer);
        AreaMap { region, ruled_out, marked, ..default() }.show(ui, size);
    }

    fn offer(&mut self, ui: &mut Ui, height: f32, button: Button, intent: Intent) {
        self.clicked.extend(widgets::button_row(ui, height, [(button, intent)]));
    }
}
