//! One named river.

use crate::curve::{Curve, SPACING};
use crate::sheet::KM;

pub struct River {
    pub name: String,
    /// From the source down.
    pub course: Curve,
    pub(super) upstream_km: f32,
}

impl River {
    /// How far its water has come by the point at `index`.
    pub fn km_at(&self, index: usize) -> f32 {
        self.upstream_km + index as f32 * SPACING / KM
    }

    pub fn km(&self) -> f32 {
        self.km_at(self.course.points.len())
    }
}
