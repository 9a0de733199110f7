//! Finds a web address in a line, and takes it apart.

const STARTS: [&str; 3] = ["https://", "http://", "geo:"];

/// The parts of an address, unescaped.
pub(super) struct Address {
    /// In lower case; empty for a `geo:` address.
    pub(super) host: String,
    pub(super) path: Vec<String>,
    /// Those of the query and of the fragment, with their names in lower case.
    pub(super) parameters: Vec<(String, String)>,
}

impl Address {
    /// The first address in a line, and the words before it.
    pub(super) fn find(line: &str) -> Option<(&str, Self)> {
        if !line.contains([':', '/']) {
            return None;
        }
        let lower = line.to_ascii_lowercase();
        let with_scheme =
            STARTS.iter().filter_map(|start| Some((lower.find(start)?, start.len()))).min();
        let (start, scheme) = with_scheme.or_else(|| starts_with_host(&lower).then_some((0, 0)))?;
        let is_geo = lower[start..].starts_with("geo:");
        let rest = line[start + scheme..].trim().trim_end_matches(['"', '\'', '>', ',', ';', '.']);
        // Markdown puts a link in brackets.
        let rest = if line[..start].ends_with('(') { rest.trim_end_matches(')') } else { rest };
        let (place, parameters) = rest.split_once(['?', '#']).unwrap_or((rest, ""));
        let mut path = place.split('/');
        let host = if is_geo { String::new() } else { path.next()?.to_ascii_lowercase() };
        let parameter = |text: &str| {
            let (name, value) = text.split_once('=').unwrap_or(("", text));
            (unescape(name.trim_start_matches("amp;")).to_lowercase(), unescape(value))
        };
        let parameters = parameters.split(['&', '#', '?']).map(parameter).collect();
        let address = Self { host, path: path.map(unescape).collect(), parameters };
        (is_geo || !address.host.is_empty()).then_some((&line[..start], address))
    }

    /// The value of the first of these parameters that is there.
    pub(super) fn get(&self, names: &[&str]) -> Option<&str> {
        let value = |name: &&str| self.parameters.iter().find(|(other, _)| other == name);
        names.iter().find_map(value).map(|(_, value)| value.as_str())
    }

    /// Whether a part of the host's name is one of these.
    pub(super) fn is_at(&self, sites: &[&str]) -> bool {
        self.host.split('.').any(|label| sites.contains(&label))
    }
}

/// As in `google.com/maps`, since address bars hide the scheme.
fn starts_with_host(line: &str) -> bool {
    let host = line.split_once('/').map_or("", |(host, _)| host);
    let ending = host.rsplit_once('.').map_or("", |(_, ending)| ending);
    host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte))
        && ending.len() >= 2
        && ending.bytes().all(|byte| byte.is_ascii_alphabetic())
}

fn unescape(text: &str) -> String {
    percent_encoding::percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}
