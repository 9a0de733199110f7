//! The checks on either side of decoding a tile.

use geo_vermonter_platform::Pixels;
use geo_vermonter_platform::download::Fault;

/// Whether a service sent this for want of imagery: nothing at all, or a notice on flat grey.
pub(super) fn is_placeholder(Pixels { side, rgba }: &Pixels) -> bool {
    let (pixels, _) = rgba.as_chunks::<4>();
    let grey = pixels.get(pixels.len() / 8 + *side as usize / 8).map_or(0, |pixel| pixel[0]);
    let flat = |pixel: &&[u8; 4]| pixel[..3].iter().all(|channel| channel.abs_diff(grey) <= 3);
    let mut allowed_marks = pixels.iter().filter(|pixel| !flat(pixel)).skip(pixels.len() / 8);
    pixels.iter().all(|pixel| pixel[3] == 0)
        || ((120..=235).contains(&grey) && allowed_marks.next().is_none())
}

/// Whether it is all one colour, as a national service's white, black or navy is beyond its data.
pub(super) fn is_flat(Pixels { rgba, .. }: &Pixels) -> bool {
    let (pixels, _) = rgba.as_chunks::<4>();
    pixels.iter().all(|pixel| {
        pixel.iter().zip(pixels[0]).all(|(channel, first)| channel.abs_diff(first) <= 2)
    })
}

/// Goes by the bytes, since servers mislabel them. Half a JPEG would decode without an error.
pub(super) fn check_whole(bytes: &[u8]) -> Result<(), Fault> {
    let unpadded = bytes.iter().rposition(|&byte| byte != 0 && !byte.is_ascii_whitespace());
    match &bytes[..unpadded.map_or(0, |last| last + 1)] {
        [0xFF, 0xD8, .., 0xFF, 0xD9] => Ok(()),
        [0x89, b'P', b'N', b'G', .., b'I', b'E', b'N', b'D', _, _, _, _] => Ok(()),
        json @ [b'{', ..] if refuses_key(json) => Err(Fault::Denied),
        _ => Err(Fault::NotAPicture),
    }
}

/// ArcGIS reports a bad key as 200 OK.
fn refuses_key(json: &[u8]) -> bool {
    serde_json::from_slice::<serde_json::Value>(json)
        .is_ok_and(|answer| matches!(answer["error"]["code"].as_u64(), Some(498 | 499)))
}

#[cfg(test)]
mod tests {
    use geo_vermonter_stand_in::pictures;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_tile_of_one_colour_is_flat_and_one_with_a_boat_on_it_is_not() {
        let mut navy = Pixels { side: 4, rgba: [0, 0, 64, 255].repeat(16) };
        assert!(is_flat(&navy));
        navy.rgba[20] = 90;
        assert!(!is_flat(&navy));
    }

    proptest! {
        #![proptest_config(proptest::test_runner::Config { cases: 40, ..crate::seeded::config() })]

        #[test]
        fn a_picture_passes_whole_and_never_cut_short(cut: prop::sample::Index) {
            for picture in [pictures::jpeg(32, [10, 90, 40]), pictures::transparent_png()] {
                prop_assert_eq!(check_whole(&picture), Ok(()));
                let part = &picture[..cut.index(picture.len())];
                prop_assert_eq!(check_whole(part), Err(Fault::NotAPicture));
            }
        }
    }
}
