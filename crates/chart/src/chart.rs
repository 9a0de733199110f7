//! The chart of one map.

use std::sync::{Arc, LazyLock, OnceLock};

use geo_vermonter_atlas::{Position, TileId};
use geo_vermonter_maps::Map;

use crate::brush::map::backdrop;
use crate::label::Label;
use crate::labels::STATE_LABELS;
use crate::land::LAND;
use crate::nearby::{self, Nearby};
use crate::plan::PLAN;
use crate::plan::names::PLAN_LABELS;
use crate::scene::{MAX_ZOOM, Scene};
use crate::sheet::{PAPER, PLAN_ZOOMS, STATE_ZOOM, View};
use crate::{brush, map_labels};

/// The largest tile that is painted, in pixels a side.
const MAX_PIXELS: u32 = 2048;

static VERMONT_LABELS: LazyLock<Vec<Label>> =
    LazyLock::new(|| [&STATE_LABELS[..], &PLAN_LABELS].concat());

/// The picture of a map, its names, and what lies near a place on it.
pub struct Chart(Subject);

enum Subject {
    Vermont { max_zoom: u8 },
    Other { scene: Scene, labels: OnceLock<Vec<Label>> },
}

impl Chart {
    /// The chart of `map`. A player's own map has no features, and is drawn over `world`.
    pub fn of(map: Arc<Map>, world: Option<Arc<Map>>) -> Self {
        Self(match map.id() {
            Map::VERMONT | "us-vt-towns" => Subject::Vermont { max_zoom: STATE_ZOOM },
            "burlington" => Subject::Vermont { max_zoom: *PLAN_ZOOMS.end() },
            _ => Subject::Other { scene: Scene::new(map, world), labels: OnceLock::new() },
        })
    }

    /// Paints one Web Mercator tile, `pixels` square, as opaque RGBA8, row by row.
    ///
    /// The design size is 256 pixels: a larger tile is the same drawing, sharper. Tiles are
    /// deterministic and meet without a seam. Where nothing is known, a tile is bare paper. The
    /// result is empty if `pixels` is over 2048.
    ///
    /// `backdrop` is the RGBA, 512 by 512, of the file that [`Self::backdrop_of`] names. Without
    /// it, or with one of another size, the land is tinted instead.
    pub fn paint(&self, tile: TileId, pixels: u32, backdrop: Option<&[u8]>) -> Vec<u8> {
        if pixels > MAX_PIXELS {
            return Vec::new();
        }
        let drawn = match &self.0 {
            Subject::Vermont { .. } => View::of(tile, pixels).and_then(|view| {
                if PLAN_ZOOMS.contains(&view.zoom) {
                    brush::plan::paint(&PLAN, &view)
                } else {
                    brush::paint_state(&LAND, &view)
                }
            }),
            Subject::Other { scene, .. } => brush::map::paint(scene, tile, pixels, backdrop),
        };
        drawn.unwrap_or_else(|| {
            [PAPER[0], PAPER[1], PAPER[2], u8::MAX].repeat((pixels * pixels) as usize)
        })
    }

    /// The path of the Blue Marble picture under a tile, at the zooms where that is sharp enough.
    pub fn backdrop_of(&self, tile: TileId) -> Option<String> {
        let Subject::Other { scene, .. } = &self.0 else { return None };
        let TileId { z, x, y } = backdrop::file_under(tile)?;
        brush::map::is_drawn(scene, tile).then(|| format!("data/maps/marble-{z}-{x}-{y}.jpg"))
    }

    /// The closest zoom at which the whole map is painted.
    pub fn max_zoom(&self) -> u8 {
        match self.0 {
            Subject::Vermont { max_zoom } => max_zoom,
            Subject::Other { .. } => MAX_ZOOM,
        }
    }

    /// Every name on the chart, the most important first.
    ///
    /// [`Self::paint`] draws no text, nor the dots of villages or the triangles of summits. Draw
    /// those that [show at the zoom](Label::shows_at) in this order, and drop any that would
    /// overlap an earlier one.
    pub fn labels(&self) -> &[Label] {
        match &self.0 {
            Subject::Vermont { .. } => &VERMONT_LABELS,
            Subject::Other { scene, labels } => labels.get_or_init(|| map_labels::all(scene)),
        }
    }

    /// Its sources, in few enough words for a phone.
    pub fn credit(&self) -> &'static str {
        match &self.0 {
            Subject::Vermont { .. } => "Census, Natural Earth, GeoNames, © OpenStreetMap",
            Subject::Other { scene, .. } if scene.map.country() == Some("us") => {
                "Census, Natural Earth, GeoNames, NASA"
            }
            Subject::Other { .. } => "Natural Earth, GeoNames, NASA",
        }
    }

    /// The nearest settlement, named water and summit.
    pub fn nearby(&self, at: Position) -> Nearby {
        match &self.0 {
            Subject::Vermont { .. } => nearby::in_vermont(&LAND, at),
            Subject::Other { scene, .. } => nearby::on_map(scene, at),
        }
    }
}
