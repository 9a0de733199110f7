//! The lines between Vermont's counties.

use std::collections::HashSet;

use geo_vermonter_atlas::{Atlas, County};

use crate::curve::Curve;

/// Each once, and none along the state's border.
pub(super) fn all() -> Vec<Curve> {
    let (mut seen, mut lines) = (HashSet::new(), Vec::new());
    for county in County::ALL {
        let ring = Atlas::vermont().outline(county);
        let closed = [ring, &ring[..1]].concat();
        let shared = closed.chunk_by(|from, to| seen.contains(from) && seen.contains(to));
        let shared = shared.filter(|run| run.len() > 1);
        lines.extend(shared.map(|run| Curve::new(run.iter().map(|&at| at.into()).collect())));
        seen.extend(ring.iter().copied());
    }
    lines
}
