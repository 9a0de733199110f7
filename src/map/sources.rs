//! The imagery services, and the addresses of their tiles.

use geo_vermonter_atlas::TileId;
use reqwest::Url;

use super::options::MapOptions;
use super::template::Template;

const ESRI: &str = "https://server.arcgisonline.com/ArcGIS/rest/services/World_Imagery/MapServer/tile/{z}/{y}/{x}?blankTile=false";
const ESRI_KEYED: &str = "https://ibasemaps-api.arcgis.com/arcgis/rest/services/World_Imagery/MapServer/tile/{z}/{y}/{x}?blankTile=false";
const VERMONT: &str = "https://maps.vcgi.vermont.gov/arcgis/rest/services/EGC_services/IMG_VCGI_CLR_WM_CACHE/ImageServer/tile/{z}/{y}/{x}";
const USGS: &str = "https://basemap.nationalmap.gov/arcgis/rest/services/USGSImageryOnly/MapServer/tile/{z}/{y}/{x}";
const ESRI_CREDIT: &str =
    "Powered by Esri. Source: Esri, Vantor, Earthstar Geographics, and the GIS User Community";

/// It has no `Debug`, so that its key cannot reach a log.
#[derive(Clone)]
pub(super) struct Source {
    /// Stored in the settings.
    pub id: &'static str,
    pub name: &'static str,
    pub credit: String,
    pub max_zoom: u8,
    template: Template,
    key: Option<String>,
}

impl Source {
    /// The sources that this run may use, in the order of fallback.
    pub(super) fn all(options: &MapOptions) -> Vec<Self> {
        if let Some(template) = &options.tiles {
            let sample = template.fill(TileId { z: 0, x: 0, y: 0 }).ok();
            let host = sample.as_ref().and_then(Url::host_str).unwrap_or_default();
            let credit = format!("Imagery from {host}");
            return vec![Self::new("custom", "The tile server", &credit, 18, &template.0)];
        }
        if options.offline {
            return Vec::new();
        }
        let state = "Vermont Imagery Program, Vermont Center for Geographic Information";
        let mut sources = vec![
            Self::new("vermont", "State of Vermont", state, 18, VERMONT),
            Self::new("usgs", "USGS", "USDA, USGS The National Map: Orthoimagery", 16, USGS),
        ];
        let esri = |template| Self::new("esri", "Esri", ESRI_CREDIT, 18, template);
        match options.esri_key.clone() {
            None => sources.push(esri(ESRI)),
            key => sources.insert(0, Self { key, ..esri(ESRI_KEYED) }),
        }
        sources
    }

    fn new(
        id: &'static str,
        name: &'static str,
        credit: &str,
        max_zoom: u8,
        template: &str,
    ) -> Self {
        let template = Template(template.to_owned());
        Self { id, name, credit: credit.to_owned(), max_zoom, template, key: None }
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
        crc32fast::hash(self.template.0.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const MONTPELIER: TileId = TileId { z: 18, x: 78_224, y: 95_056 };

    #[test]
    fn every_built_in_service_takes_the_row_before_the_column() {
        let sources = Source::all(&MapOptions::default());
        assert_eq!(
            sources.iter().map(|source| source.id).collect::<Vec<_>>(),
            ["vermont", "usgs", "esri"]
        );
        for source in sources {
            assert!(source.address(MONTPELIER).unwrap().path().ends_with("/tile/18/95056/78224"));
        }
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
    fn a_bad_template_is_refused_with_its_cause() {
        for (text, cause) in [
            ("http://host/{z}/{y}", "has no {x}"),
            ("http://{s}.host/{z}/{x}/{y}", "not {s}"),
            ("file:///{z}/{x}/{y}", "must begin with http"),
            ("host/{z}/{x}/{y}", "not an http"),
            (&"x".repeat(2001), "at most 2000"),
        ] {
            assert!(text.parse::<Template>().unwrap_err().contains(cause), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn an_accepted_template_tells_tiles_apart(path in r"(\{[xyzXs]\}|[a/{}é]){0,14}") {
            if let Ok(template) = format!("http://host/{path}").parse::<Template>() {
                let east = TileId { x: MONTPELIER.x + 1, ..MONTPELIER };
                prop_assert_ne!(template.fill(MONTPELIER).unwrap(), template.fill(east).unwrap());
            }
        }
    }
}
