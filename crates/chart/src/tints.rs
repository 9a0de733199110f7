//! Gives neighbouring areas different tints, as an atlas does.

use geo_vermonter_atlas::Mercator;
use geo_vermonter_maps::Area;

pub const TINTS: usize = 5;

/// Each area in turn takes the tint that overlaps it least, going by bounds.
pub fn choose(areas: &[Area]) -> Vec<u8> {
    let mut chosen: Vec<([Mercator; 2], u8)> = Vec::new();
    for (index, [min, max]) in areas.iter().map(Area::bounds).enumerate() {
        let slack = 0.05 * (max.x - min.x + max.y - min.y);
        let mut clashes = [0.0; TINTS];
        for ([other_min, other_max], tint) in &chosen {
            let across = max.x.min(other_max.x) - min.x.max(other_min.x) + slack;
            let down = max.y.min(other_max.y) - min.y.max(other_min.y) + slack;
            clashes[usize::from(*tint)] += across.max(0.0) * down.max(0.0);
        }
        let in_turn = (0..TINTS).map(|step| (index + step) % TINTS);
        let tint = in_turn.min_by(|&a, &b| clashes[a].total_cmp(&clashes[b]));
        chosen.push(([min, max], tint.unwrap_or(0) as u8));
    }
    chosen.into_iter().map(|(_, tint)| tint).collect()
}
