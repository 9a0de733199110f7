//! The address of a service's tiles.

use geo_vermonter_atlas::TileId;
use geo_vermonter_platform::parse_web_address;
use reqwest::Url;
use std::str::FromStr;

/// An address with `{z}`, `{x}` and `{y}` in it.
#[derive(Clone, Debug)]
pub(crate) struct Template(pub(super) String);

impl Template {
    const MAX_BYTES: usize = 2000;

    pub(super) fn fill(&self, TileId { z, x, y }: TileId) -> Result<Url, String> {
        let text = self.0.replace("{z}", &z.to_string()).replace("{x}", &x.to_string());
        parse_web_address(&text.replace("{y}", &y.to_string()))
    }
}

impl FromStr for Template {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.len() > Self::MAX_BYTES {
            return Err(format!("a template takes at most {} bytes", Self::MAX_BYTES));
        }
        let mut text = text.trim().to_owned();
        for name in ['z', 'x', 'y'] {
            let (mark, capital) = (format!("{{{name}}}"), name.to_ascii_uppercase());
            // A browser's address bar escapes the braces.
            for spelling in [format!("{{{capital}}}"), format!("%7B{name}%7D")] {
                text = text.replace(&spelling, &mark);
            }
            if !text.contains(&mark) {
                return Err(format!(
                    "the template has no {mark}; it needs {{z}}, {{x}} and {{y}}, \
                     as in https://example.org/{{z}}/{{x}}/{{y}}.jpg"
                ));
            }
        }
        let mut marks = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        if let Some(unknown) = marks.find(|name| !["z", "x", "y"].contains(name)) {
            return Err(format!("only {{z}}, {{x}} and {{y}} are filled in, not {{{unknown}}}"));
        }
        let template = Self(text);
        template.fill(TileId { z: 0, x: 0, y: 0 })?;
        Ok(template)
    }
}
