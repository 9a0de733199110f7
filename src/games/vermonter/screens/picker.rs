//! Picking a county, a town or a neighbourhood: a filter and a list, beside a map.

use bevy::prelude::*;
use bevy_egui::egui::{Key, ScrollArea, Ui, vec2};
use geo_vermonter_atlas::{Atlas, County, TownLines};
use geo_vermonter_rules::vermonter::{Answer, Challenge};

use crate::games::vermonter::area_map::{AreaMap, Region};
use crate::ui::widgets;
use crate::ui::widgets::{Button, Look, TextField};

const MAX_FILTER_CHARS: usize = 40;
const FILTER_HEIGHT: f32 = 48.0;

pub(super) struct Question<'a> {
    pub challenge: Challenge,
    pub ruled_out: &'a [Answer],
    pub lines: Option<&'a TownLines>,
}

#[derive(Resource, Default)]
pub(super) struct Picker {
    pub chosen: Option<Answer>,
    filter: String,
    /// The county whose towns are listed while nothing is typed.
    unfolded: Option<County>,
    /// The list has yet to be scrolled to a choice that was made outside it.
    seeking: bool,
    confirmed: bool,
}

impl Picker {
    /// With less height than this, the list needs all of the width.
    pub(super) const LEAST_WITH_MAP: f32 = 170.0;

    /// Returns whether Enter confirmed the choice.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        question: &Question,
        room: f32,
        with_map: bool,
    ) -> bool {
        let (roomy, of_towns) =
            (ui.available_width() > 520.0 && with_map, question.challenge == Challenge::Town);
        let list_width = if !with_map {
            ui.available_width()
        } else if roomy {
            320.0
        } else if of_towns {
            170.0
        } else {
            136.0
        };
        let height = room.clamp(100.0, if roomy { 440.0 } else { 492.0 });
        let listed = matching(question.challenge, &self.filter);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(list_width);
                self.filter(ui, question);
                let area = ScrollArea::vertical()
                    .max_height(height - FILTER_HEIGHT)
                    .min_scrolled_height(height - FILTER_HEIGHT);
                area.animated(false).auto_shrink(false).show(ui, |ui| {
                    if listed.is_empty() {
                        widgets::muted(ui, "Nothing has that name.");
                    }
                    if of_towns {
                        self.towns(ui, &listed, question, roomy)
                    } else {
                        self.grid(ui, &listed, question, roomy, 48.0)
                    }
                });
            });
            if with_map {
                self.map(ui, question, height);
            }
        });
        std::mem::take(&mut self.confirmed)
    }

    fn map(&mut self, ui: &mut Ui, question: &Question, height: f32) {
        let of_towns = question.challenge == Challenge::Town;
        let map = AreaMap {
            region: Region::of(question.challenge),
            ruled_out: question.ruled_out,
            marked: self.chosen,
            clickable: true,
            towns: question.lines.filter(|_| of_towns),
            progress: None,
        };
        if let Some(clicked) = map.show(ui, vec2(ui.available_width(), height)) {
            // Without town lines, a click can only say which county's towns to list.
            let chosen =
                Some(clicked).filter(|clicked| !(of_towns && matches!(clicked, Answer::County(_))));
            *self = Self { chosen, unfolded: clicked.county(), seeking: true, ..default() };
        }
    }

    fn filter(&mut self, ui: &mut Ui, question: &Question) {
        let field = TextField::new(&mut self.filter, "Filter", MAX_FILTER_CHARS);
        let field = ui.add(field.hint("Type to filter").takes_focus());
        let mut open = matching(question.challenge, &self.filter);
        open.retain(|answer| !question.ruled_out.contains(answer));
        if field.changed() {
            self.chosen = open.first().copied().filter(|_| !self.filter.trim().is_empty());
            self.seeking = true;
        }
        let pressed = |key| field.has_focus() && ui.input(|input| input.key_pressed(key));
        if pressed(Key::ArrowUp) {
            open.reverse();
        }
        if pressed(Key::ArrowUp) || pressed(Key::ArrowDown) {
            let mut after = open.iter().skip_while(|&&answer| Some(answer) != self.chosen).skip(1);
            self.chosen = after.next().or(open.first()).copied();
            (self.unfolded, self.seeking) = (self.chosen.and_then(Answer::county), true);
        }
        self.confirmed |= pressed(Key::Enter);
    }

    fn towns(&mut self, ui: &mut Ui, listed: &[Answer], question: &Question, roomy: bool) {
        ui.spacing_mut().item_spacing.y = 2.0;
        for towns in listed.chunk_by(|a, b| a.county() == b.county()) {
            let Some(county) = towns[0].county() else { continue };
            let unfolded = self.unfolded == Some(county) || !self.filter.trim().is_empty();
            let name = Answer::County(county).to_string();
            let heading = Button::new(&name).unfolded(unfolded);
            let heading = ui.add(heading.width(ui.available_width()).height(26.0));
            if heading.clicked() {
                self.unfolded = (!unfolded).then_some(county);
            }
            if unfolded && self.chosen.is_none() && std::mem::take(&mut self.seeking) {
                heading.scroll_to_me(Some(bevy_egui::egui::Align::TOP));
            }
            if unfolded {
                ui.scope(|ui| self.grid(ui, towns, question, roomy, 32.0));
            }
        }
    }

    fn grid(
        &mut self,
        ui: &mut Ui,
        answers: &[Answer],
        question: &Question,
        roomy: bool,
        roomy_height: f32,
    ) {
        let (columns, height, gap) = if roomy {
            (2, roomy_height, roomy_height / 7.0)
        } else {
            (((ui.available_width() / 94.0) as usize).max(1), 29.0, 2.0)
        };
        ui.spacing_mut().item_spacing = vec2(gap, gap);
        let width = ((ui.available_width() + gap) / columns as f32 - gap).floor();
        for row in answers.chunks(columns) {
            ui.horizontal(|ui| {
                row.iter()
                    .for_each(|&answer| self.choice(ui, answer, question, vec2(width, height)))
            });
        }
    }

    fn choice(
        &mut self,
        ui: &mut Ui,
        answer: Answer,
        question: &Question,
        size: bevy_egui::egui::Vec2,
    ) {
        let chosen = self.chosen == Some(answer);
        let mut button = Button::new(answer.name()).chosen(chosen).width(size.x).height(size.y);
        if question.ruled_out.contains(&answer) {
            button = button.look(Look::Struck).enabled(false).description("Ruled out");
        }
        let response = ui.add(button);
        if chosen && std::mem::take(&mut self.seeking) {
            response.scroll_to_me(None);
        }
        if response.clicked() {
            // Only the keyboard gives a button the focus.
            self.confirmed |= chosen && response.has_focus();
            self.chosen = Some(answer);
        }
    }
}

/// In the order in which they are listed, the best match first.
fn matching(challenge: Challenge, typed: &str) -> Vec<Answer> {
    if challenge == Challenge::Town {
        let mut towns = Atlas::vermont().search_towns(typed);
        let mut counties: Vec<_> = towns.iter().map(|town| town.county()).collect();
        if typed.trim().is_empty() {
            counties = County::ALL.into();
        }
        towns
            .sort_by_cached_key(|town| counties.iter().position(|&county| county == town.county()));
        return towns.into_iter().map(|town| Answer::Town(town.id())).collect();
    }
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let (typed, all) = (letters(typed), Region::of(challenge).areas());
    let those =
        |test: &dyn Fn(&Answer) -> bool| -> Vec<_> { all.iter().copied().filter(test).collect() };
    let beginning = those(&|area| letters(&area.to_string()).starts_with(&typed));
    if beginning.is_empty() {
        those(&|area| letters(area.name()).contains(&typed))
    } else {
        beginning
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(challenge: Challenge, typed: &str) -> Vec<&'static str> {
        matching(challenge, typed).into_iter().map(Answer::name).collect()
    }

    #[test]
    fn the_filter_forgives_case_spaces_and_the_word_county() {
        for typed in ["GRAND", " grandisle", "isle", "Grand Isle Co.", "grand isle county"] {
            assert_eq!(names(Challenge::County, typed), ["Grand Isle"], "{typed}");
        }
        assert_eq!(names(Challenge::County, "or"), ["Orange", "Orleans"]);
        assert_eq!(names(Challenge::County, "").len(), 14);
        assert!(names(Challenge::County, "Coös").is_empty());
        assert_eq!(names(Challenge::Burlington, "north"), ["New North End", "Old North End"]);
    }

    #[test]
    fn all_256_towns_are_nested_under_14_counties_and_the_best_match_leads() {
        let all = matching(Challenge::Town, "");
        assert_eq!((all.len(), all.chunk_by(|a, b| a.county() == b.county()).count()), (256, 14));
        assert_eq!(names(Challenge::Town, "saint johns")[0], "St. Johnsbury");
        assert_eq!(names(Challenge::Town, "windsor")[0], "Windsor");
    }
}
