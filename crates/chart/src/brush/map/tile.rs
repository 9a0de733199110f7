//! One tile, in this order: land, rivers, water, roads, boundaries, paper.

use geo_vermonter_atlas::TileId;

use super::backdrop::Backdrop;
use super::edges::Edges;
use super::owners::Owners;
use super::window::Window;
use super::{ground, ways};
use crate::brush::pen::Pen;
use crate::brush::{paper, terrain};
use crate::grid::Grid;
use crate::noise::ramp;
use crate::scene::{MAX_ZOOM, Scene};
use crate::sheet::View;

/// The share of a box's shorter side over which the drawing fades out.
const FADE: f64 = 0.07;

/// Whether a tile is more than bare paper.
pub fn is_drawn(scene: &Scene, tile: TileId) -> bool {
    tile.z <= MAX_ZOOM
        && tile.x.max(tile.y) >> tile.z == 0
        && scene.reach().iter().any(|&bounds| Window::new(tile).turns(bounds).next().is_some())
}

/// The tile's pixels, or `None` if it is bare paper or has none.
pub fn paint(scene: &Scene, tile: TileId, pixels: u32, backdrop: Option<&[u8]>) -> Option<Vec<u8>> {
    let view = View::alone(tile.z, pixels);
    let mut pen = Pen::new(&view).filter(|_| is_drawn(scene, tile))?;
    let (window, features) = (Window::new(tile), scene.features());
    let mut owners = Owners::new(scene, &window, &view);
    let edges = Edges::new(&mut owners, &view);

    let backdrop = backdrop.and_then(|rgba| Backdrop::new(rgba, tile, pixels));
    ground::paint_land(&mut pen, scene, &owners, backdrop);
    ground::paint_built_up(&mut pen, scene, &window);
    ways::paint_rivers(&mut pen, features, &window);
    ground::paint_water_and_band(&mut pen, &owners, &edges);
    ways::paint_shores(&mut pen, &edges);
    ways::paint_area_lines(&mut pen, &edges, scene.has_countries());
    ways::paint_roads(&mut pen, features, &window);
    ways::paint_borders(&mut pen, features, &window, &edges);
    paper::finish(&mut pen, &vignette(scene, &window, &view));
    Some(pen.into_pixels())
}

/// How strongly each place is printed: not at all at the edge of what is known.
fn vignette(scene: &Scene, window: &Window, view: &View) -> Grid {
    let mut ink = terrain::blank(view);
    for &[min, max] in scene.reach() {
        let fade = (FADE * (max.x - min.x).min(max.y - min.y) * window.scale) as f32;
        for turn in window.turns([min, max]) {
            let [[left, top], [right, bottom]] =
                [min, max].map(|corner| window.place(corner, turn).map(|dots| dots as f32));
            ink = ink.map(|index, at| {
                // The edges of the world are not the edges of what is known.
                let sides = [
                    (max.x - min.x < 0.999, (at.x - left).min(right - at.x)),
                    (min.y > 0.001, at.y - top),
                    (max.y < 0.999, bottom - at.y),
                ];
                let inside = sides
                    .iter()
                    .filter(|side| side.0)
                    .fold(f32::MAX, |least, side| least.min(side.1));
                ink.values[index].max(ramp(inside, 1.5, 1.5 + fade))
            });
        }
    }
    ink
}
