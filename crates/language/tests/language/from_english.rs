//! The English that comes ready-made is recognised, and is still what the crates and the maps say.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs;
use std::sync::Arc;

use geo_vermonter_language::{Language, country, format, translated};
use geo_vermonter_maps::{Map, built_in, catalogue};

use crate::complete::{crate_folder, files, read, source};
use crate::speaking::speak_released;

fn maps() -> Vec<Arc<Map>> {
    let packed = catalogue().iter().map(|listing| built_in(listing.id).unwrap());
    packed.chain([Map::burlington(), Arc::new(Map::vermont_towns(None))]).collect()
}

fn guessed_towns() -> Vec<String> {
    let towns = Map::vermont_towns(None);
    towns.areas().iter().map(|town| format!("Guessed {}", town.name())).collect()
}

/// The English of each message whose id begins so.
fn known(prefix: &str) -> BTreeSet<String> {
    let messages = read("en/from-english").into_iter().filter(|(id, ..)| id.starts_with(prefix));
    messages.map(|(.., texts)| texts.concat()).collect()
}

#[test]
fn every_sentence_to_be_recognised_is_still_in_the_source_or_a_map() {
    let lines = source().replace("\\\"", "\"");
    let mut source: String = lines.split("\\\n").map(str::trim_start).collect();
    let scripts = files(&crate_folder().join("../../web"), "js", false);
    source.extend(scripts.iter().map(|path| fs::read_to_string(path).unwrap()));
    for map in maps() {
        source.extend(map.noun().into_iter().chain(map.areas().iter().map(|area| area.title())));
    }
    source.extend(guessed_towns());
    // The source may add a shared clause, or the full stop, to a sentence.
    let is_there = |text: &String| {
        text.split("; ").all(|clause| source.contains(clause.trim_matches([' ', '.'])))
    };
    let is_stale = |(id, _, texts): &(String, _, Vec<String>)| {
        !id.starts_with("country-") && !texts.iter().all(is_there)
    };
    let stale = read("en/from-english").into_iter().filter(is_stale).map(|(id, ..)| id);
    assert_eq!(Vec::from_iter(stale), [""; 0]);
}

#[test]
fn no_sentence_is_taken_for_another() {
    let english = files(&crate_folder().join("messages/en/from-english"), "ftl", false);
    let english: String = english.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    for Language { tag, .. } in Language::ALL.iter().filter(|it| **it != Language::ENGLISH) {
        speak_released(tag);
        for (id, variables, _) in read("en/from-english") {
            let line = english.lines().find_map(|line| line.strip_prefix(&format!("{id} = ")));
            let fill = |text: String, name| text.replace(&format!("{{ ${name} }}"), "7");
            let sentence = variables.iter().fold(line.unwrap().to_owned(), fill);
            let values = Vec::from_iter(variables.iter().map(|it| (&**it, &7 as &dyn Display)));
            let is_country = id.starts_with("country-");
            let said = if is_country { country(&sentence) } else { translated(&sentence) };
            assert_eq!(said, format(&id, &values), "{tag}'s {id}");
        }
    }
}

#[test]
fn every_map_and_every_area_of_the_world_and_the_continents_has_a_name() {
    let mut names = BTreeSet::new();
    for listing in catalogue() {
        let map = built_in(listing.id).unwrap();
        names.extend([listing.name.to_owned(), map.name().to_owned(), map.name_in_sentence()]);
        let areas = map.areas().iter().filter(|_| map.country().is_none());
        names.extend(areas.flat_map(|area| [area.name(), area.title()].map(str::to_owned)));
    }
    assert_eq!(Vec::from_iter(names.difference(&known("country-"))), [""; 0]);
    speak_released("fr");
    let names = ["Germany", "the Netherlands", "Bavaria"].map(country);
    assert_eq!(names, ["Allemagne", "Pays-Bas", "Bavaria"]);
}

#[test]
fn every_maps_noun_is_known() {
    let nouns = BTreeSet::from_iter(maps().iter().flat_map(|map| map.noun().map(str::to_owned)));
    assert_eq!(Vec::from_iter(nouns.difference(&known("cause-noun-"))), [""; 0]);
}

#[test]
fn no_town_of_vermont_is_taken_for_a_country() {
    speak_released("fr");
    for line in guessed_towns() {
        assert_eq!(translated(&line), line.replace("Guessed", "Réponse\u{a0}:"));
    }
    assert_eq!(translated("Guessed Spain"), "Réponse\u{a0}: Espagne");
}

#[test]
fn a_sentence_that_is_made_of_others_is_translated_throughout() {
    speak_released("es");
    let pairs = [
        ("Pins in the world", "Marcadores: Mundo"),
        (
            "Imported 1 round and 2 saved games; 0 were already here. You are now playing as Ada. \
             You keep your own settings.",
            "Importación de 1 ronda y 2 partidas guardadas; 0 ya estaban aquí. Ahora juegas como \
             Ada. Conservas los tuyos: ajustes.",
        ),
        (
            "Exported 3 rounds. The file also has 1 item that this version cannot open. It leaves \
             out 2 accounts that are logged out.",
            "Exportación de 3 rondas. El archivo también tiene 1 elemento que esta versión no \
             puede abrir. Omite 2 cuentas con la sesión cerrada.",
        ),
        (
            "the file has no areas or places. Line 2: \"a,91,0\" has a latitude that is not from \
             -90 to 90 degrees.",
            "el archivo no tiene áreas ni lugares. Línea 2: «a,91,0» tiene una latitud que no \
             está entre -90 y 90 grados.",
        ),
    ];
    for (english, spanish) in pairs {
        assert_eq!(translated(english), spanish);
    }
}
