//! The name on a score. The score is filed under the remembered name from the moment of the win.

use bevy_egui::egui::{Key, RichText, Ui};
use geo_vermonter_rules::{Game, Origin, Record, RoundId};

use super::theme::{self, icons};
use super::widgets::{self, Button};
use super::{Saves, shown_name};

#[derive(Default)]
pub(crate) struct Signature {
    round: Option<RoundId>,
    name: String,
    /// The name that was remembered before any typing.
    remembered: String,
    editing: bool,
}

impl Signature {
    /// Whether it is asking for a name.
    pub(crate) fn is_editing(&self) -> bool {
        self.editing
    }

    /// Asks for a name for this round, even where one is remembered.
    pub(crate) fn insist<G: Game>(&mut self, round: &Record<G>, saves: &Saves) {
        if self.round != Some(round.id()) {
            let name = saves.settings.name.clone();
            *self = Self { round: Some(round.id()), editing: true, remembered: name.clone(), name };
        }
    }

    /// Returns whether Enter was pressed with no name to save, which is taken for Play Again.
    pub(crate) fn show<G: Game>(
        &mut self,
        ui: &mut Ui,
        round: &Record<G>,
        saves: &mut Saves,
    ) -> bool {
        if self.round != Some(round.id()) {
            self.insist(round, saves);
            self.editing = self.name.is_empty();
        }
        let place = saves
            .history
            .high_scores(G::ID, &round.game().mode())
            .position(|score| score.id == round.id());
        let standing = match (place, round.origin()) {
            (Some(index), _) => format!("{} No. {} in High Scores", icons::TROPHY, index + 1),
            (None, Origin::Daily { .. }) if round.summary().is_ranked() => {
                "Not ranked: this name has had its try".to_owned()
            }
            (None, origin) => {
                widgets::muted(ui, format!("Saved, but not ranked: {}.", why_unranked(origin)));
                return false;
            }
        };
        let text = if self.editing {
            standing
        } else {
            format!("{standing}, as {}", shown_name(&self.name))
        };
        ui.label(RichText::new(text).font(theme::bold(15.0)));
        let before = self.name.clone();
        let again = match round.origin() {
            _ if self.editing => ui.horizontal(|ui| self.edit(ui)).inner,
            // Taking a name off a daily would give that name another try.
            Origin::Daily { .. } if !self.name.is_empty() => false,
            _ => {
                self.review(ui);
                false
            }
        };
        if self.name != before {
            saves.sign(round.id(), &self.name);
            if self.name.is_empty() {
                saves.settings.name.clone_from(&self.remembered);
            }
        }
        again
    }

    fn edit(&mut self, ui: &mut Ui) -> bool {
        let width = ui.available_width() - 152.0;
        let field = ui.add(widgets::name_field(&mut self.name).width(width).takes_focus());
        let pressed = |key| ui.is_enabled() && ui.input(|input| input.key_pressed(key));
        let (enter, escape) = (field.has_focus() && pressed(Key::Enter), pressed(Key::Escape));
        let save = ui.add(Button::new("Save").width(64.0)).clicked() || enter;
        let skip = ui.add(Button::new("Skip").width(64.0)).clicked() || escape;
        if skip {
            self.name.clear();
        }
        if save || skip {
            self.editing = false;
            if save {
                self.remembered.clone_from(&self.name);
            }
            field.surrender_focus();
        }
        enter && self.name.is_empty()
    }

    fn review(&mut self, ui: &mut Ui) {
        let skip = Button::new("Skip Name").enabled(!self.name.is_empty());
        match widgets::button_row(ui, 32.0, [(Button::new("Change Name"), true), (skip, false)]) {
            Some(true) => self.editing = true,
            Some(false) => self.name.clear(),
            None => {}
        }
    }
}

fn why_unranked(origin: Origin) -> &'static str {
    match origin {
        Origin::Random { .. } | Origin::Daily { .. } => "it was played with help",
        Origin::Shared => "it was shared",
        Origin::Repeat => "it was played before",
        Origin::Practice | Origin::DailyPractice { .. } => "it was practice",
        Origin::Chosen { .. } => "its seed was chosen",
        _ => "its spot was chosen",
    }
}
