//! Picking an area by its name: a filter and a list, with a map.

use bevy::prelude::{Resource, default};
use bevy_egui::egui::{Align, Key, ScrollArea, Ui, Vec2, vec2};
use geo_vermonter_atlas::County;
use geo_vermonter_language::t;
use geo_vermonter_maps::Map;
use geo_vermonter_rules::vermonter::Answer;

use crate::games::vermonter::area_map::{AreaMap, Mark};
use crate::games::vermonter::place_names;
use crate::ui::widgets;
use crate::ui::widgets::{Button, Look, TextField};

const MAX_FILTER_CHARS: usize = 40;
const FILTER_HEIGHT: f32 = 46.0;
/// With less height than this, the list needs all of the room.
const LEAST_WITH_MAP: f32 = 170.0;
/// Any more are found by typing.
const MOST_LISTED: usize = 300;

pub(super) struct Question<'a> {
    pub map: &'a Map,
    /// Vermont's towns are listed under their counties.
    pub of_towns: bool,
    pub ruled_out: &'a [Answer],
}

#[derive(Resource, Default)]
pub(super) struct Picker {
    pub chosen: Option<Answer>,
    /// What each of the map's areas is, as a guess.
    answers: Vec<Answer>,
    filter: String,
    /// The areas that pass it, in the order of the list.
    listed: Vec<usize>,
    /// The county whose towns are listed while nothing is typed.
    unfolded: Option<County>,
    /// The list has yet to be scrolled to a choice that was made outside it.
    seeking: bool,
    confirmed: bool,
}

impl Picker {
    /// Returns whether Enter confirmed the choice.
    pub(super) fn show(&mut self, ui: &mut Ui, question: &Question, height: f32) -> bool {
        if self.answers.len() != question.map.areas().len() {
            self.answers = (0..question.map.areas().len())
                .map(|area| Answer::of(question.map, area))
                .collect();
            self.list_matches(question);
        }
        let ([min, max], room) = (question.map.frame(), vec2(ui.available_width(), height));
        if height < LEAST_WITH_MAP {
            self.list(ui, question, room);
        } else if max.x - min.x > 0.9 * (max.y - min.y) && room.x < 1.3 * room.y {
            let map_height = (height * 0.5).floor();
            self.map(ui, question, vec2(room.x, map_height));
            self.list(ui, question, vec2(room.x, height - map_height - 8.0));
        } else {
            ui.horizontal_top(|ui| {
                self.list(ui, question, vec2((room.x * 0.44).clamp(150.0, 320.0).floor(), height));
                self.map(ui, question, vec2(ui.available_width(), height));
            });
        }
        std::mem::take(&mut self.confirmed)
    }

    fn list_matches(&mut self, question: &Question) {
        self.listed = place_names::search_areas(question.map, &self.filter);
        if question.of_towns {
            let county = |area: &usize| self.answers[*area].county();
            let mut counties: Vec<_> = self.listed.iter().map(county).collect();
            if self.filter.trim().is_empty() {
                counties.sort();
            }
            self.listed
                .sort_by_cached_key(|area| counties.iter().position(|it| *it == county(area)));
        }
        self.listed.retain(|&area| !question.map.areas()[area].is_disputed());
    }

    fn list(&mut self, ui: &mut Ui, question: &Question, size: Vec2) {
        ui.vertical(|ui| {
            ui.set_width(size.x);
            self.filter(ui, question);
            let (listed, height) = (self.listed.clone(), (size.y - FILTER_HEIGHT).max(30.0));
            let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            area.animated(false).auto_shrink(false).show(ui, |ui| {
                if listed.is_empty() {
                    widgets::muted(ui, t!("vermonter-nothing-found"));
                }
                if question.of_towns {
                    return self.towns(ui, &listed, question);
                }
                let row_height = if size.y > 440.0 && listed.len() <= 14 && size.x > 200.0 {
                    44.0
                } else {
                    30.0
                };
                self.grid(ui, &listed[..listed.len().min(MOST_LISTED)], question, row_height);
                if listed.len() > MOST_LISTED {
                    widgets::muted(ui, t!("vermonter-type-for-rest"));
                }
            });
        });
    }

    fn map(&mut self, ui: &mut Ui, question: &Question, size: Vec2) {
        let marks = |area: usize| match &self.answers[area] {
            answer if Some(answer) == self.chosen.as_ref() => Mark::Chosen,
            answer if question.ruled_out.contains(answer) => Mark::RuledOut,
            _ => Mark::Plain,
        };
        let map =
            AreaMap { clickable: true, steerable: true, ..AreaMap::new(question.map, &marks) };
        if let Some(area) =
            map.show(ui, size).filter(|&area| !question.map.areas()[area].is_disputed())
        {
            let (chosen, answers) = (self.answers[area].clone(), std::mem::take(&mut self.answers));
            *self = Self {
                unfolded: chosen.county(),
                chosen: Some(chosen),
                answers,
                seeking: true,
                ..default()
            };
            self.list_matches(question);
        }
    }

    fn filter(&mut self, ui: &mut Ui, question: &Question) {
        let name = t!("vermonter-filter");
        let field = TextField::new(&mut self.filter, &name, MAX_FILTER_CHARS);
        let field = ui.add(field.hint(&t!("vermonter-type-to-filter")).takes_focus());
        if field.changed() {
            self.list_matches(question);
        }
        let listed = self.listed.iter().map(|&area| &self.answers[area]);
        let mut open: Vec<_> =
            listed.filter(|answer| !question.ruled_out.contains(answer)).collect();
        if field.changed() {
            self.chosen = open.first().copied().filter(|_| !self.filter.trim().is_empty()).cloned();
            self.seeking = true;
        }
        let pressed = |key| field.has_focus() && ui.input(|input| input.key_pressed(key));
        if pressed(Key::ArrowUp) {
            open.reverse();
        }
        if pressed(Key::ArrowUp) || pressed(Key::ArrowDown) {
            let mut after =
                open.iter().skip_while(|&&answer| Some(answer) != self.chosen.as_ref()).skip(1);
            self.chosen = after.next().or(open.first()).copied().cloned();
            (self.unfolded, self.seeking) = (self.chosen.as_ref().and_then(Answer::county), true);
        }
        self.confirmed |= pressed(Key::Enter);
    }

    fn towns(&mut self, ui: &mut Ui, listed: &[usize], question: &Question) {
        ui.spacing_mut().item_spacing.y = 2.0;
        let counties: Vec<_> = self.answers.iter().map(Answer::county).collect();
        for towns in listed.chunk_by(|&a, &b| counties[a] == counties[b]) {
            let Some(county) = counties[towns[0]] else { continue };
            let unfolded = self.unfolded == Some(county) || !self.filter.trim().is_empty();
            let name = place_names::county(county);
            let heading = ui.add(
                Button::new(&name).unfolded(unfolded).width(ui.available_width()).height(26.0),
            );
            if heading.clicked() {
                self.unfolded = (!unfolded).then_some(county);
            }
            if unfolded && self.chosen.is_none() && std::mem::take(&mut self.seeking) {
                heading.scroll_to_me(Some(Align::TOP));
            }
            if unfolded {
                ui.scope(|ui| self.grid(ui, towns, question, 30.0));
            }
        }
    }

    fn grid(&mut self, ui: &mut Ui, areas: &[usize], question: &Question, height: f32) {
        let least_width = if question.map.id() == Map::VERMONT { 74.0 } else { 130.0 };
        let (columns, gap) =
            (((ui.available_width() / least_width) as usize).clamp(1, 4), height / 10.0);
        let columns = if question.map.id() == Map::VERMONT { columns.min(2) } else { columns };
        ui.spacing_mut().item_spacing = Vec2::splat(gap);
        let width = ((ui.available_width() + gap) / columns as f32 - gap).floor();
        for row in areas.chunks(columns) {
            ui.horizontal(|ui| {
                row.iter().for_each(|&area| self.choice(ui, area, question, vec2(width, height)))
            });
        }
    }

    fn choice(&mut self, ui: &mut Ui, area: usize, question: &Question, size: Vec2) {
        let chosen = self.chosen.as_ref() == Some(&self.answers[area]);
        let (name, ruled_out) =
            (place_names::area_name(question.map, area), t!("vermonter-ruled-out"));
        let mut button = Button::new(&name).chosen(chosen).width(size.x).height(size.y);
        if question.ruled_out.contains(&self.answers[area]) {
            button = button.look(Look::Struck).enabled(false).description(&ruled_out);
        }
        let response = ui.add(button);
        if chosen && std::mem::take(&mut self.seeking) {
            response.scroll_to_me(None);
        }
        if response.clicked() {
            // Only the keyboard gives a button the focus.
            self.confirmed |= chosen && response.has_focus();
            self.chosen = Some(self.answers[area].clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names<'a>(map: &'a Map, typed: &str) -> Vec<&'a str> {
        let answers = (0..map.areas().len()).map(|area| Answer::of(map, area)).collect();
        let mut picker = Picker { answers, filter: typed.to_owned(), ..default() };
        picker.list_matches(&Question { map, of_towns: map.areas().len() == 256, ruled_out: &[] });
        picker.listed.iter().map(|&area| map.areas()[area].name()).collect()
    }

    #[test]
    fn the_filter_forgives_case_spaces_and_the_word_county() {
        let map = Map::vermont();
        for typed in ["GRAND", " grandisle", "isle", "Grand Isle Co.", "grand isle county"] {
            assert_eq!(names(&map, typed), ["Grand Isle"], "{typed}");
        }
        assert_eq!(names(&map, "or")[..2], ["Orange", "Orleans"]);
        assert_eq!(names(&map, "").len(), 14);
        assert!(names(&map, "Coös").is_empty());
        assert_eq!(names(&Map::burlington(), "north"), ["New North End", "Old North End"]);
    }

    #[test]
    fn all_256_towns_are_listed_by_county_and_the_best_match_leads() {
        let map = Map::vermont_towns(None);
        let all = names(&map, "");
        assert_eq!((all.len(), all[0], all[255]), (256, "Addison", "Woodstock"));
        assert_eq!(names(&map, "saint johns")[0], "St. Johnsbury");
        assert_eq!(names(&map, "windsor")[0], "Windsor");
    }
}
