//! A finished round's place in High Scores, and the name that it stands under.

use bevy_egui::egui::Ui;
use geo_vermonter_rules::{Game, Origin, Record, RoundId};
use geo_vermonter_saves::Saves;

use super::name_form::NameForm;
use crate::ui::theme::icons;
use crate::ui::widgets;

#[derive(Default)]
pub(crate) struct ScoreName {
    /// The round on show and its place, which is too slow to find in every frame.
    place: Option<((RoundId, u64), Option<usize>)>,
    form: NameForm,
}

impl ScoreName {
    /// A guest who has no name yet is offered a field for one.
    pub(crate) fn show<G: Game>(&mut self, ui: &mut Ui, round: &Record<G>, saves: &mut Saves) {
        let shown = (round.id(), saves.generation());
        if self.place.is_none_or(|(known, _)| known != shown) {
            self.place = Some((shown, saves.place_of(&round.summary())));
        }
        let Some((_, Some(place))) = self.place else {
            let why = why_unranked(round.origin());
            let of_mode =
                round.summary().why_mode_is_unranked().filter(|_| round.origin().is_ranked());
            return widgets::muted(
                ui,
                of_mode.map_or(format!("Saved, but not ranked: {why}."), |why| {
                    format!("Saved, but not ranked. {why}")
                }),
            );
        };
        let standing = format!("{} No. {place} in High Scores", icons::TROPHY);
        match saves.player().name() {
            "" => {
                widgets::heading(ui, standing, 15.0);
                if self.form.show(ui, ["Your name", "Save"], |name| saves.rename_guest(name)) {
                    self.form = NameForm::default();
                }
            }
            name => widgets::heading(ui, format!("{standing}, as {name}"), 15.0),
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
