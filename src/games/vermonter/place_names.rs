//! The names of maps and areas in the player's language, for showing and for searching. Only
//! countries and continents have any: Peru is also a town of Vermont, and Georgia a state.

use geo_vermonter_atlas::County;
use geo_vermonter_language::{country, t};
use geo_vermonter_maps::{Listing, Map, catalogue, listing, search_catalogue};
use geo_vermonter_rules::vermonter::Answer;

const WORLD: &str = "world";

/// A map's name, from its id and its English name.
pub(super) fn map(id: &str, english: &str) -> String {
    match listing(id) {
        Some(_) if id == WORLD => t!("vermonter-world"),
        Some(listing) if !is_state(listing) => country(english),
        _ => english.to_owned(),
    }
}

/// The same, from a name such as "the Netherlands".
pub(super) fn map_in_sentence(id: &str, english: &str) -> String {
    match english.strip_prefix("the ").filter(|_| listing(id).is_some()) {
        Some(_) if id == WORLD => t!("vermonter-the-world"),
        Some(name) => t!("vermonter-the-map", name = map(id, name)),
        None => map(id, english),
    }
}

/// The name or the title of an area of the map with that id.
pub(super) fn area(map: &str, english: &str) -> String {
    // The one area of a country that has no divisions is itself.
    let has_countries = listing(map).is_some_and(|it| it.within.is_empty() || it.areas == 1);
    if has_countries { country(english) } else { english.to_owned() }
}

pub(super) fn area_name(map: &Map, index: usize) -> String {
    area(map.id(), map.areas()[index].name())
}

pub(super) fn area_title(map: &Map, index: usize) -> String {
    match map.id() {
        Map::VERMONT => answer(map.id(), &Answer::of(map, index)),
        id => area(id, map.areas()[index].title()),
    }
}

/// In full, as "Essex County".
pub(super) fn answer(map: &str, answer: &Answer) -> String {
    match *answer {
        Answer::County(it) => county(it),
        _ => area(map, answer.name()),
    }
}

pub(super) fn county(county: County) -> String {
    t!("vermonter-county-named", name = county.name())
}

/// As [`Map::search_areas`], by the names that are shown too.
pub(super) fn search_areas(map: &Map, typed: &str) -> Vec<usize> {
    let names = map.areas().iter().map(|it| (it.name(), area(map.id(), it.name())));
    ranked(typed, &Vec::from_iter(names), map.search_areas(typed))
}

/// As [`search_catalogue`], by the names that are shown too.
pub(super) fn search_maps(typed: &str) -> Vec<&'static Listing> {
    let all = catalogue();
    let names: Vec<_> = all.iter().map(|it| (it.name, map(it.id, it.name))).collect();
    let in_english = search_catalogue(typed).into_iter();
    let in_english = in_english.filter_map(|found| all.iter().position(|it| it.id == found.id));
    let mut found = ranked(typed, &names, in_english.collect());
    if plain(typed).is_empty() {
        let kind = |it: &Listing| (it.id != WORLD, !it.within.is_empty(), is_state(it));
        found.sort_by_key(|&index| kind(&all[index]));
    }
    found.into_iter().map(|index| &all[index]).collect()
}

fn is_state(listing: &Listing) -> bool {
    listing.id.starts_with("us-")
}

/// The indices of the names that match, best first; or of all, in the order of the alphabet. Each
/// is given in English and as it is shown.
fn ranked(typed: &str, names: &[(&str, String)], in_english: Vec<usize>) -> Vec<usize> {
    if names.iter().all(|(english, shown)| *english == shown.as_str()) {
        return in_english;
    }
    let typed = plain(typed);
    let rank = |(index, (english, shown)): (usize, &(&str, String))| {
        let shown = plain(shown);
        let rank = match in_english.iter().position(|&found| found == index) {
            _ if shown == typed => 0,
            Some(_) if plain(english) == typed => 1,
            _ if shown.starts_with(&typed) => 2,
            Some(place) => 3 + place,
            None if shown.contains(&typed) => usize::MAX,
            None => return None,
        };
        Some((rank, shown, index))
    };
    let mut found: Vec<_> = names.iter().enumerate().filter_map(rank).collect();
    found.sort_unstable();
    found.into_iter().map(|(.., index)| index).collect()
}

/// Its letters and digits, in lower case and without accents.
pub(super) fn plain(text: &str) -> String {
    geo_vermonter_maps::plain_words(text).concat()
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use geo_vermonter_language::{FILES, Language, Translation, speak};

    use super::*;

    fn speak_french() {
        let french = Language::of_locale("fr");
        let (_, file) = FILES.iter().find(|(path, _)| *path == french.path()).unwrap();
        speak(Some(Arc::new(Translation::new(french, &String::from_utf8_lossy(file)))));
    }

    #[test]
    fn a_country_is_translated_but_not_a_state_or_a_town_of_its_name() {
        speak_french();
        assert_eq!([map("ge", "Georgia"), map("us-ga", "Georgia")], ["Géorgie", "Georgia"]);
        assert_eq!([area("world", "Peru"), area("us-vt-towns", "Peru")], ["Pérou", "Peru"]);
        assert_eq!(area("us", "Georgia"), "Georgia");
        assert_eq!(map_in_sentence("nl", "the Netherlands"), "Pays-Bas");
    }

    #[test]
    fn a_map_is_found_by_either_name_and_listed_by_the_one_shown() {
        speak_french();
        for (typed, id) in
            [("allem", "de"), ("Germany", "de"), ("etats unis", "us"), ("niger", "ne")]
        {
            assert_eq!(search_maps(typed)[0].id, id, "{typed}");
        }
        let all = search_maps("");
        let place = |id: &str| all.iter().position(|it| it.id == id).unwrap();
        assert!(["world", "oceania", "de", "eg", "es", "fr", "us-al"].map(place).is_sorted());
    }
}
