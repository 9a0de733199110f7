//! The imagery services, and where each has pictures. `docs/hosts/imagery.md` gives their terms.

use crate::Position;

/// A service of Web Mercator tiles.
#[derive(Debug, PartialEq)]
pub struct Service {
    /// Stored in the settings.
    pub id: &'static str,
    /// For the player.
    pub name: &'static str,
    /// What must be on screen with its pictures.
    pub credit: &'static str,
    /// The address of a tile.
    pub template: &'static str,
    /// The deepest zoom at which it has detail.
    pub max_zoom: u8,
    /// The id of the map that it covers, with every map inside that; empty for the whole world.
    pub map: &'static str,
    /// West, south, east and north, in degrees. They take in parts of the neighbours.
    pub bounds: [f64; 4],
}

const WORLD: [f64; 4] = [-180.0, -90.0, 180.0, 90.0];

impl Service {
    /// Those that need no key: the smaller a service's area, the earlier. The last is worldwide.
    pub const OPEN: &[Self] = &[
        Self {
            id: "vermont",
            name: "State of Vermont",
            credit: "Vermont Imagery Program, Vermont Center for Geographic Information",
            template: "https://maps.vcgi.vermont.gov/arcgis/rest/services/EGC_services/IMG_VCGI_CLR_WM_CACHE/ImageServer/tile/{z}/{y}/{x}",
            max_zoom: 18,
            map: "us-vt",
            bounds: [-73.47, 42.71, -71.44, 45.03],
        },
        Self {
            id: "swisstopo",
            name: "swisstopo",
            credit: "© Data: swisstopo",
            template: "https://wmts.geo.admin.ch/1.0.0/ch.swisstopo.swissimage/default/current/3857/{z}/{x}/{y}.jpeg",
            max_zoom: 18,
            map: "ch",
            bounds: [5.9, 45.8, 10.5, 47.8],
        },
        Self {
            id: "pdok",
            name: "PDOK",
            credit: "Beeldmateriaal Nederland / PDOK",
            template: "https://service.pdok.nl/hwh/luchtfotorgb/wmts/v1_0/Actueel_orthoHR/EPSG:3857/{z}/{x}/{y}.jpeg",
            max_zoom: 18,
            map: "nl",
            bounds: [3.3, 50.7, 7.3, 53.6],
        },
        Self {
            id: "cuzk",
            name: "ČÚZK",
            credit: "© ČÚZK",
            template: "https://ags.cuzk.gov.cz/arcgis1/rest/services/ORTOFOTO_WM/MapServer/tile/{z}/{y}/{x}",
            max_zoom: 18,
            map: "cz",
            bounds: [12.1, 48.5, 18.9, 51.1],
        },
        Self {
            id: "basemap-at",
            name: "basemap.at",
            credit: "Datenquelle: basemap.at",
            template: "https://mapsneu.wien.gv.at/basemap/bmaporthofoto30cm/normal/google3857/{z}/{y}/{x}.jpeg",
            max_zoom: 18,
            map: "at",
            bounds: [9.5, 46.4, 17.2, 49.0],
        },
        Self {
            id: "pnoa",
            name: "PNOA",
            credit: "PNOA © Instituto Geográfico Nacional de España",
            template: "https://www.ign.es/wmts/pnoa-ma?SERVICE=WMTS&REQUEST=GetTile&VERSION=1.0.0&LAYER=OI.OrthoimageCoverage&STYLE=default&TILEMATRIXSET=GoogleMapsCompatible&TILEMATRIX={z}&TILEROW={y}&TILECOL={x}&FORMAT=image/jpeg",
            max_zoom: 18,
            map: "es",
            bounds: [-9.4, 35.9, 4.4, 43.8],
        },
        Self {
            id: "ign",
            name: "IGN",
            credit: "© IGN",
            template: "https://data.geopf.fr/tms/1.0.0/ORTHOIMAGERY.ORTHOPHOTOS/{z}/{x}/{y}.jpeg",
            max_zoom: 18,
            map: "fr",
            bounds: [-5.2, 41.3, 9.6, 51.1],
        },
        Self {
            id: "gsi",
            name: "GSI",
            credit: "Geospatial Information Authority of Japan (GSI tiles)",
            template: "https://cyberjapandata.gsi.go.jp/xyz/seamlessphoto/{z}/{x}/{y}.jpg",
            max_zoom: 18,
            map: "jp",
            bounds: [122.9, 24.0, 146.0, 45.6],
        },
        Self {
            id: "usgs",
            name: "USGS",
            credit: "USDA, USGS The National Map: Orthoimagery",
            template: "https://basemap.nationalmap.gov/arcgis/rest/services/USGSImageryOnly/MapServer/tile/{z}/{y}/{x}",
            max_zoom: 16,
            map: "us",
            bounds: [-125.0, 24.4, -66.9, 49.5],
        },
        Self {
            id: "sentinel",
            name: "Sentinel-2",
            credit: "Sentinel-2 cloudless - https://s2maps.eu by EOX IT Services GmbH (Contains modified Copernicus Sentinel data 2016 & 2017)",
            template: "https://tiles.maps.eox.at/wmts/1.0.0/s2cloudless_3857/default/g/{z}/{y}/{x}.jpg",
            max_zoom: 14,
            map: "",
            bounds: WORLD,
        },
    ];

    /// It answers without a key, but its terms ask for one.
    pub const ESRI: Self = Self {
        id: "esri",
        name: "Esri",
        credit: "Powered by Esri. Source: Esri, Vantor, Earthstar Geographics, and the GIS User Community",
        template: "https://server.arcgisonline.com/ArcGIS/rest/services/World_Imagery/MapServer/tile/{z}/{y}/{x}?blankTile=false",
        max_zoom: 18,
        map: "",
        bounds: WORLD,
    };

    /// No imagery, but a map with roads, brooks and names, to guess on.
    pub const TOPOGRAPHIC: Self = Self {
        id: "usgs-topo",
        name: "USGS",
        credit: "USGS The National Map",
        template: "https://basemap.nationalmap.gov/arcgis/rest/services/USGSTopo/MapServer/tile/{z}/{y}/{x}",
        max_zoom: 16,
        map: "us",
        bounds: [-125.0, 24.4, -66.9, 49.5],
    };

    /// Whether it has pictures of all of a built-in map.
    pub fn covers_map(&self, id: &str) -> bool {
        let rest = id.strip_prefix(self.map);
        self.map.is_empty() || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
    }

    /// Whether it may have pictures of a place.
    pub fn reaches(&self, at: Position) -> bool {
        let [west, south, east, north] = self.bounds;
        (west..=east).contains(&at.lon()) && (south..=north).contains(&at.lat())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_is_covered_by_its_own_service_its_countrys_and_the_worlds() {
        let covering = |map| {
            let services = Service::OPEN.iter().filter(|it| it.covers_map(map));
            services.map(|it| it.id).collect::<Vec<_>>()
        };
        assert_eq!(covering("us-vt"), ["vermont", "usgs", "sentinel"]);
        assert_eq!(covering("us-ak"), ["usgs", "sentinel"]);
        assert_eq!(covering("fr"), ["ign", "sentinel"]);
        // Luxembourg lies within the bounds of France's.
        assert_eq!(covering("lu"), ["sentinel"]);
    }
}
