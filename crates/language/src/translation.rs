//! One language's messages.

use std::fmt::Display;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use crate::language::Language;
use crate::original::Original;

const COUNTRY: &str = "country-";
/// A cause within a cause within a cause is as deep as the game's go.
const DEEPEST_CAUSE: usize = 3;

/// A language's file, read.
pub struct Translation {
    bundle: FluentBundle<FluentResource>,
    sentences: Vec<Original>,
    countries: Vec<Original>,
}

impl Translation {
    /// Reads one of [`FILES`](crate::FILES). A message that cannot be read is left out.
    pub fn new(language: Language, file: &str) -> Self {
        let (own, originals) = file.split_once('\x0c').unwrap_or((file, ""));
        let mut bundle = FluentBundle::new_concurrent(language.tag.parse().into_iter().collect());
        // egui would draw the marks that keep right-to-left text apart.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(parse(own));
        let (mut sentences, mut countries) = (Vec::new(), Vec::new());
        for entry in parse(originals).entries() {
            let Entry::Message(message) = entry else { continue };
            let is_country = message.id.name.starts_with(COUNTRY);
            if is_country { &mut countries } else { &mut sentences }.extend(Original::new(message));
        }
        Self { bundle, sentences, countries }
    }

    pub(crate) fn format(&self, id: &str, values: &[(&str, &dyn Display)]) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut arguments = FluentArgs::new();
        for &(name, value) in values {
            let text = value.to_string();
            let count = text.parse::<i64>().ok().filter(|_| name.ends_with("count"));
            arguments.set(name, count.map_or(FluentValue::from(text), FluentValue::from));
        }
        Some(self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }

    pub(crate) fn country(&self, english: &str) -> Option<String> {
        let original = self.countries.iter().find(|it| it.values_in(english).is_some())?;
        self.format(&original.id, &[])
    }

    pub(crate) fn sentence(&self, english: &str, depth: usize) -> Option<String> {
        let fitting = self.sentences.iter().filter_map(|it| Some((it, it.values_in(english)?)));
        let (original, values) = fitting.max_by_key(|(it, _)| it.fixed_length())?;
        let translate = |name: &str, value: &str| match name {
            _ if name.ends_with("cause") && depth < DEEPEST_CAUSE => {
                self.sentence(value, depth + 1)
            }
            _ if name.ends_with("country") => self.country(value),
            _ => None,
        };
        let texts = values.iter().map(|&(name, value)| translate(name, value));
        let texts: Vec<_> = texts.collect();
        let values = values.iter().zip(&texts).map(|((name, value), text)| match text {
            Some(text) => (*name, text as &dyn Display),
            None => (*name, value as &dyn Display),
        });
        self.format(&original.id, &values.collect::<Vec<_>>())
    }
}

fn parse(text: &str) -> FluentResource {
    FluentResource::try_new(text.to_owned()).unwrap_or_else(|(readable, _)| readable)
}
