//! A quiz under way: its question, its map and its choices.

use bevy_egui::egui::accesskit::Live;
use bevy_egui::egui::{Key, RichText, Ui, Vec2, vec2};
use geo_vermonter_atlas::Mercator;
use geo_vermonter_language::t;
use geo_vermonter_maps::Map;
use geo_vermonter_platform::clock;
use geo_vermonter_rules::vermonter::{Deck, Drill, Quiz};

use crate::games::vermonter::area_map::{AreaMap, Mark};
use crate::games::vermonter::{icons, place_names};
use crate::ui::theme::Palette;
use crate::ui::widgets::{Button, Look, names};
use crate::ui::{theme, widgets};

const NUMBER_KEYS: [(Key, &str); 4] =
    [(Key::Num1, "1"), (Key::Num2, "2"), (Key::Num3, "3"), (Key::Num4, "4")];
const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
];

pub(super) struct Sitting {
    quiz: Quiz,
    /// The last area that was asked about, and what was given for it.
    last: Option<(usize, Option<usize>)>,
    /// Whether a miss is on show, until the player has looked at it.
    is_correcting: bool,
    /// The area that the arrow keys have come to.
    cursor: Option<usize>,
}

/// Whether the chief towns of a map's areas are seats, and not capitals.
pub(super) fn has_seats(map: &Map) -> bool {
    map.noun()[0] == "county"
}

impl Sitting {
    pub(super) fn new(quiz: Quiz) -> Self {
        Self { quiz, last: None, is_correcting: false, cursor: None }
    }

    /// It fills the page down to `bottom`. Returns whether it goes on.
    pub(super) fn show(&mut self, ui: &mut Ui, map: &Map, deck: &mut Deck, bottom: f32) -> bool {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        let correction = self.last.filter(|_| self.is_correcting);
        let Some(asked) = correction.map(|(asked, _)| asked).or(self.quiz.question()) else {
            return self.summary(ui, map);
        };
        let is_find = self.quiz.drill() == Drill::Find;
        self.prompt(ui, map, asked);
        let shows_answer = correction.is_some() || !is_find;
        let marks = |area| match area {
            _ if area == asked && shows_answer => Mark::Chosen,
            _ if is_find && correction.is_some_and(|(_, given)| given == Some(area)) => {
                Mark::RuledOut
            }
            _ if Some(area) == self.cursor && !shows_answer => Mark::Chosen,
            _ => Mark::Plain,
        };
        let rows = if is_find || ui.available_width() > 600.0 { 1.0 } else { 2.0 };
        let size = vec2(ui.available_width(), (bottom - ui.cursor().top() - 48.0 * rows).max(60.0));
        let keeps_in_sight = Some((asked, shows_answer));
        let clicked = AreaMap {
            named: false,
            clickable: !shows_answer,
            steerable: true,
            keeps_in_sight,
            ..AreaMap::new(map, &marks)
        }
        .show(ui, size);

        if correction.is_some() {
            let next = t!("quiz-next");
            let next = Button::new(&next).key("Enter").look(Look::Primary);
            self.is_correcting =
                widgets::button_row(ui, 42.0, [(next, ())]).is_none() && !pressed(ui, Key::Enter);
        } else if let Some(given) =
            if is_find { self.find(ui, map, clicked) } else { self.choose(ui, map, rows) }
        {
            self.is_correcting = !self.quiz.answer(map, given, deck, clock::today());
            (self.last, self.cursor) = (Some((asked, given)), None);
            ui.ctx().request_repaint();
        }
        true
    }

    fn prompt(&self, ui: &mut Ui, map: &Map, asked: usize) {
        let (palette, title) =
            (Palette::of(ui.ctx()), |area: usize| place_names::area_title(map, area));
        let question = match self.quiz.drill() {
            Drill::Find => t!("quiz-find", name = title(asked)),
            Drill::Name => t!("quiz-name"),
            Drill::Capital if has_seats(map) => t!("quiz-seat", name = title(asked)),
            Drill::Capital => t!("quiz-capital", name = title(asked)),
        };
        widgets::heading(ui, question, 20.0);
        let (done, all) = self.quiz.progress();
        widgets::meter(ui, done as f32 / all as f32);
        let (text, colour) = match self.last {
            None if self.quiz.drill() == Drill::Find => (t!("quiz-click"), palette.muted),
            None => (t!("quiz-choose"), palette.muted),
            Some((asked, given)) if given == Some(asked) => (
                format!("{} {}", icons::CHECK, t!("quiz-right", name = self.label(map, asked))),
                palette.primary,
            ),
            Some(_) if !self.is_correcting => (t!("quiz-comes-back"), palette.muted),
            Some((_, Some(given))) if self.quiz.drill() == Drill::Find => (
                format!("{} {}", icons::X, t!("quiz-that-was", name = title(given))),
                palette.danger,
            ),
            Some(_) if self.quiz.drill() == Drill::Find => (t!("quiz-this-one"), palette.ink),
            Some((asked, _)) => (
                format!("{} {}", icons::X, t!("quiz-it-is", name = self.label(map, asked))),
                palette.danger,
            ),
        };
        let line = ui.label(RichText::new(text).font(theme::bold(14.0)).color(colour));
        names::edit_node(&line, |node| node.set_live(Live::Polite));
    }

    /// A capital keeps its name, though a country may have it too.
    fn label(&self, map: &Map, area: usize) -> String {
        match self.quiz.drill() {
            Drill::Capital => self.quiz.label(map, area).to_owned(),
            _ => place_names::area_name(map, area),
        }
    }

    /// The answer, once there is one. `Some(None)` asks to be shown it.
    fn find(&mut self, ui: &mut Ui, map: &Map, clicked: Option<usize>) -> Option<Option<usize>> {
        for (_, way) in ARROWS.into_iter().filter(|&(key, _)| pressed(ui, key)) {
            self.cursor = next_area(map, self.cursor, way).or(self.cursor);
        }
        let entered = self.cursor.filter(|_| pressed(ui, Key::Enter));
        widgets::button_row(ui, 42.0, [(Button::new(&t!("quiz-show-me")), None)])
            .or(clicked.or(entered).map(Some))
    }

    fn choose(&self, ui: &mut Ui, map: &Map, rows: f32) -> Option<Option<usize>> {
        let mut areas = self.quiz.choices(map);
        // They come in the order of their English names.
        if areas.iter().any(|&area| self.label(map, area) != self.quiz.label(map, area)) {
            areas.sort_by_key(|&area| place_names::plain(&self.label(map, area)));
        }
        let choices: Vec<_> = areas.into_iter().zip(NUMBER_KEYS).collect();
        let mut given = choices
            .iter()
            .find(|(_, (key, _))| pressed(ui, *key) || pressed_at(ui, *key))
            .map(|&(area, _)| area);
        for row in choices.chunks(NUMBER_KEYS.len() / rows as usize) {
            let labels: Vec<_> = row.iter().map(|&(area, _)| self.label(map, area)).collect();
            let buttons = row
                .iter()
                .zip(&labels)
                .map(|(&(area, (_, key)), label)| (Button::new(label).key(key), area));
            given = given.or(widgets::button_row(ui, 42.0, buttons));
        }
        given.map(Some)
    }

    fn summary(&self, ui: &mut Ui, map: &Map) -> bool {
        let (all, missed) = (self.quiz.progress().1, self.quiz.missed());
        let summary = t!("quiz-summary", right = all - missed.len(), all);
        widgets::heading(ui, format!("{} {summary}", icons::TROPHY), 20.0);
        let names: Vec<_> = missed.iter().map(|&area| place_names::area_name(map, area)).collect();
        ui.label(match names.is_empty() {
            true => t!("quiz-all-right"),
            false => t!("quiz-missed", names = names.join(", ")),
        });
        let done = t!("vermonter-done");
        let done = Button::new(&done).key("Enter").look(Look::Primary);
        widgets::button_row(ui, 42.0, [(done, ())]).is_none() && !pressed(ui, Key::Enter)
    }
}

/// A button that has the focus takes Enter for itself.
fn pressed(ui: &Ui, key: Key) -> bool {
    ui.input(|input| input.key_pressed(key))
        && (key != Key::Enter || ui.memory(|memory| memory.focused().is_none()))
}

/// The nearest area that way from another, or with none, the nearest to the middle of the map.
fn next_area(map: &Map, from: Option<usize>, way: Vec2) -> Option<usize> {
    let middle = |[min, max]: [Mercator; 2]| {
        vec2(min.x.midpoint(max.x) as f32, min.y.midpoint(max.y) as f32)
    };
    let place = |area: usize| middle(map.areas()[area].bounds());
    let start = from.map_or(middle(map.frame()), place);
    let cost = |area: &usize| {
        let apart = place(*area) - start;
        (apart.length() + apart.dot(way.rot90()).abs()).to_bits()
    };
    let ahead = (0..map.areas().len())
        .filter(|&area| from.is_none() || (place(area) - start).dot(way) > 0.0);
    ahead.min_by_key(cost)
}

/// By its place, since AZERTY's top row types signs.
fn pressed_at(ui: &Ui, place: Key) -> bool {
    use bevy_egui::egui::Event;
    let is_it = |event: &Event| matches!(event, Event::Key { physical_key, pressed: true, repeat: false, .. } if *physical_key == Some(place));
    ui.input(|input| input.events.iter().any(is_it))
}
