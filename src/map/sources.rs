//! The sources of tiles that a run may use, and the order in which a map tries them.

use geo_vermonter_atlas::{Position, Service, TileId};
use geo_vermonter_language::t;
use geo_vermonter_maps::Map;
use reqwest::Url;

use super::options::MapOptions;
use super::template::Template;

const ESRI_KEYED: &str = "https://ibasemaps-api.arcgis.com/arcgis/rest/services/World_Imagery/MapServer/tile/{z}/{y}/{x}?blankTile=false";
/// The id of a source that the run names.
const GIVEN: &str = "custom";

/// It has no `Debug`, so that its key cannot reach a log.
#[derive(Clone)]
pub(super) struct Source {
    /// Stored in the settings.
    pub id: &'static str,
    name: &'static str,
    /// For a source that the run names, its host.
    pub credit: String,
    pub max_zoom: u8,
    /// Used only if the player chooses it, since its terms may ask for a key.
    pub is_on_request: bool,
    /// Where it has pictures, unless that is everywhere.
    part: Option<&'static Service>,
    template: Template,
    key: Option<String>,
}

/// The sources for a map, best first; and for a place on it, once that is no secret.
pub(super) fn in_order(
    sources: &[Source],
    map: &Map,
    revealed: Option<Position>,
    chosen: &str,
) -> Vec<usize> {
    let is_vermont = [Map::VERMONT, Map::burlington().id()].contains(&map.id());
    let covers = |service: &Service| match (map.country(), map.is_own(), revealed) {
        _ if is_vermont => service.covers_map(Map::VERMONT),
        (Some(_), ..) => service.covers_map(map.id()),
        (_, true, _) => map.frame().iter().all(|corner| service.reaches(corner.position())),
        (_, _, place) => place.is_some_and(|place| service.reaches(place)),
    };
    let suits = |source: &Source| match source.part {
        Some(service) => covers(service),
        None if source.is_on_request => source.id == chosen,
        // Enlarged sixteen times, it would be no help in a classic round.
        None => !is_vermont || source.max_zoom > 14,
    };
    let mut order: Vec<_> = (0..sources.len()).filter(|&at| suits(&sources[at])).collect();
    order.sort_by_key(|&at| sources[at].id != chosen);
    order
}

impl Source {
    /// The sources of imagery that this run may use.
    pub(super) fn all(options: &MapOptions) -> Vec<Self> {
        if let Some(template) = &options.tiles {
            return vec![Self::given(template, 18)];
        }
        if options.offline {
            return Vec::new();
        }
        let mut sources: Vec<_> = Service::OPEN.iter().map(Self::of).collect();
        let esri = Self::of(&Service::ESRI);
        match options.esri_key.clone() {
            None => sources.push(Self { is_on_request: true, ..esri }),
            key => {
                sources.insert(0, Self { key, template: Template::built_in(ESRI_KEYED), ..esri })
            }
        }
        sources
    }

    /// Whoever names their own imagery expects no other service of tiles to be asked.
    pub(super) fn topographic(options: &MapOptions) -> Option<Self> {
        let given = options.topo_tiles.as_ref().map(|template| Self::given(template, 16));
        let built_in = Self { part: None, ..Self::of(&Service::TOPOGRAPHIC) };
        given.or((!options.offline && options.tiles.is_none()).then_some(built_in))
    }

    fn of(service: &'static Service) -> Self {
        Self {
            id: service.id,
            name: service.name,
            credit: service.credit.to_owned(),
            max_zoom: service.max_zoom,
            is_on_request: false,
            part: Some(service).filter(|service| !service.map.is_empty()),
            template: Template::built_in(service.template),
            key: None,
        }
    }

    fn given(template: &Template, max_zoom: u8) -> Self {
        let sample = template.fill(TileId { z: 0, x: 0, y: 0 }).ok();
        let host = sample.as_ref().and_then(Url::host_str).unwrap_or_default();
        Self {
            id: GIVEN,
            name: "",
            credit: host.to_owned(),
            max_zoom,
            is_on_request: false,
            part: None,
            template: template.clone(),
            key: None,
        }
    }

    pub(super) fn is_given(&self) -> bool {
        self.id == GIVEN
    }

    pub(super) fn shown_name(&self) -> String {
        match self.id {
            GIVEN => t!("imagery-tile-server"),
            "vermont" => t!("imagery-vermont"),
            _ => self.name.to_owned(),
        }
    }

    /// Whether a tile of one flat colour means that it has no picture there. For a worldwide
    /// source, that is the sea.
    pub(super) fn is_blank_beyond_its_data(&self) -> bool {
        self.part.is_some()
    }

    pub(super) fn address(&self, tile: TileId) -> Option<Url> {
        let mut url = self.template.fill(tile).ok()?;
        if let Some(key) = &self.key {
            url.query_pairs_mut().append_pair("token", key);
        }
        Some(url)
    }

    /// Names its tiles on disk.
    pub(super) fn fingerprint(&self) -> u32 {
        crc32fast::hash(self.template.as_str().as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MONTPELIER: TileId = TileId { z: 18, x: 78_224, y: 95_056 };

    #[test]
    fn each_service_is_asked_for_montpeliers_tile_in_its_own_way() {
        for source in Source::all(&MapOptions::default()) {
            let address = source.address(MONTPELIER).unwrap().to_string();
            let expected = match source.id {
                "swisstopo" | "pdok" | "ign" | "gsi" => "/18/78224/95056",
                "pnoa" => "TILEMATRIX=18&TILEROW=95056&TILECOL=78224",
                _ => "/18/95056/78224",
            };
            assert!(address.contains(expected), "{address}");
        }
    }

    #[test]
    fn a_map_tries_the_sources_that_cover_it_and_esri_only_if_it_is_chosen() {
        let sources = Source::all(&MapOptions::default());
        let order = |map, revealed, chosen| -> Vec<_> {
            let map = geo_vermonter_maps::built_in(map).unwrap();
            in_order(&sources, &map, revealed, chosen)
                .into_iter()
                .map(|at| sources[at].id)
                .collect()
        };
        assert_eq!(order("us-vt", None, ""), ["vermont", "usgs"]);
        assert_eq!(order("us-oh", None, "vermont"), ["usgs", "sentinel"]);
        assert_eq!(order("fr", None, "esri"), ["esri", "ign", "sentinel"]);
        // In play, a national credit would name the country.
        assert_eq!(order("world", None, ""), ["sentinel"]);
        assert_eq!(order("world", Position::from_degrees(35.68, 139.77), ""), ["gsi", "sentinel"]);
    }

    #[test]
    fn offline_leaves_only_a_source_given_by_flag() {
        let offline = MapOptions { offline: true, ..MapOptions::default() };
        assert!(Source::all(&offline).is_empty());
        let tiles = "http://localhost/{Z}/%7Bx%7D/{y}".parse().ok();
        let [source] = &Source::all(&MapOptions { tiles, ..offline })[..] else { panic!() };
        assert_eq!(source.address(MONTPELIER).unwrap().path(), "/18/78224/95056");
    }

    #[test]
    fn a_key_puts_esri_first_and_stays_one_value() {
        let esri =
            &Source::all(&MapOptions { esri_key: Some("a&b".into()), ..MapOptions::default() })[0];
        assert_eq!(esri.address(MONTPELIER).unwrap().query(), Some("blankTile=false&token=a%26b"));
        assert!(esri.credit.starts_with("Powered by Esri"));
    }

    #[test]
    fn a_template_must_be_a_web_address() {
        for (text, cause) in [
            ("http://host/{z}/{y}", "{x}"),
            ("file:///{z}/{x}/{y}", "must begin with http"),
            ("host/{z}/{x}/{y}", "not an http"),
        ] {
            assert!(text.parse::<Template>().unwrap_err().contains(cause), "{text}");
        }
    }
}
