//! A coarse grid spread over a tile's pixels.

use crate::grid::Grid;
use crate::noise::mix;
use crate::sheet::View;

/// Each row of the grid is stretched to the tile's width once. A pixel then costs one blend.
pub struct Upsampler {
    stretched: Vec<f32>,
    /// For each row or column of pixels, the sample before it and how far past that it lies.
    places: Vec<(usize, f32)>,
}

/// The values along one row of pixels.
pub struct Row<'a> {
    upper: &'a [f32],
    lower: &'a [f32],
    south: f32,
}

impl Upsampler {
    /// `grid` covers the view, with the same margin on every side.
    pub fn new(grid: &Grid, view: &View) -> Self {
        let margin = view.bounds.min.x - grid.bounds().min.x;
        let place = |pixel| {
            let along = (margin + (pixel as f32 + 0.5) * view.pixel_size()) / grid.step;
            (along as usize, along.fract())
        };
        let places: Vec<(usize, f32)> = (0..view.pixels).map(place).collect();
        let mut stretched = vec![0.0; grid.rows() * places.len()];
        for (samples, row) in
            grid.values.chunks(grid.columns).zip(stretched.chunks_mut(places.len()))
        {
            for (value, &(column, east)) in row.iter_mut().zip(&places) {
                *value = mix(samples[column], samples[column + 1], east);
            }
        }
        Self { stretched, places }
    }

    pub fn row(&self, y: usize) -> Row<'_> {
        let ((row, south), width) = (self.places[y], self.places.len());
        let (upper, lower) = self.stretched[row * width..][..2 * width].split_at(width);
        Row { upper, lower, south }
    }
}

impl Row<'_> {
    #[inline]
    pub fn at(&self, x: usize) -> f32 {
        mix(self.upper[x], self.lower[x], self.south)
    }
}
