//! What a pin is worth.

/// The most that a round can earn, by how many times its player has paid to zoom out.
pub const RUNG_SCORES: [i64; 5] = [5000, 4600, 4100, 3300, 2200];
/// A pin this near is on the spot.
const EXACT_METRES: u32 = 25;

/// It uses `libm`, so that the browser, the desktop and the server agree to the point.
pub(super) fn score(metres: u32, diagonal: u32, bought: u8) -> i64 {
    let most = RUNG_SCORES[usize::from(bought)];
    if metres <= EXACT_METRES {
        return most;
    }
    (most as f64 * libm::exp(-10.0 * f64::from(metres) / f64::from(diagonal))).round() as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tenth_of_the_diagonal_costs_a_factor_of_e_and_25_metres_cost_nothing() {
        assert_eq!([0, 25, 30_000].map(|metres| score(metres, 300_000, 0)), [5000, 5000, 1839]);
        assert_eq!(score(30_000, 300_000, 4), 809);
        assert_eq!(score(20_000_000, 1_000, 0), 0);
    }
}
