//! A lesson's answers, as a page to print.

use geo_vermonter_maps::Map;
use geo_vermonter_text::escape_markup;

use super::lesson::{Lesson, Stop};

const STYLE: &str = "body{font:12pt sans-serif;margin:2em}table{border-collapse:collapse;width:100%}\
                     td,th{border:1px solid #555;padding:.5em;text-align:left;vertical-align:top}";

impl Lesson {
    /// An HTML page, in which the title, the names and the notes stay text.
    pub fn answer_key(&self, map: &Map) -> String {
        let row = |(number, Stop { spot, note }): (u32, &Stop)| {
            let (lat, lon) = (spot.position.lat(), spot.position.lon());
            let nearest =
                map.places().iter().min_by_key(|it| it.position().great_circle_to(spot.position));
            let cells = [&*spot.answer.to_string(), nearest.map_or("", |it| it.name()), note]
                .map(escape_markup);
            let [answer, near, note] = cells;
            format!("<tr><td>{number}<td>{answer}<td>{near}<td>{lat:.4}, {lon:.4}<td>{note}\n")
        };
        let rows: String = (1..).zip(&self.stops).map(row).collect();
        let [title, map] = [&*self.title, map.name()].map(escape_markup);
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <title>Answer key: {title}</title>\n<style>{STYLE}</style>\n\
             <h1>Answer key: {title}</h1>\n<p>Map: {map}</p>\n\
             <table>\n<tr><th>Round<th>Answer<th>Near<th>Latitude, longitude<th>Note\n{rows}</table>\n"
        )
    }
}
