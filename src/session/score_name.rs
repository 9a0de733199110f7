//! A finished round's place in High Scores, and the name that it stands under.

use bevy_egui::egui::Ui;
use geo_vermonter_language::{t, translated};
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
            let of_mode =
                round.summary().why_mode_is_unranked().filter(|_| round.origin().is_ranked());
            let why = match of_mode {
                Some(why) => t!("ranking-none", why = translated(why)),
                None => why_unranked(round.origin()),
            };
            return widgets::muted(ui, why);
        };
        let heading = |standing: String| format!("{} {standing}", icons::TROPHY);
        match saves.player().name() {
            "" => {
                widgets::heading(ui, heading(t!("ranking-place", place)), 15.0);
                if self.form.show(ui, [&t!("name-yours"), &t!("common-save")], |name| {
                    saves.rename_guest(name)
                }) {
                    self.form = NameForm::default();
                }
            }
            name => widgets::heading(ui, heading(t!("ranking-place-as", place, name)), 15.0),
        }
    }
}

fn why_unranked(origin: Origin) -> String {
    match origin {
        Origin::Random { .. } | Origin::Daily { .. } => t!("ranking-helped"),
        Origin::Shared => t!("ranking-shared"),
        Origin::Repeat => t!("ranking-repeated"),
        Origin::Practice | Origin::DailyPractice { .. } => t!("ranking-practice"),
        Origin::Chosen { .. } => t!("ranking-chosen-seed"),
        _ => t!("ranking-chosen-spot"),
    }
}
