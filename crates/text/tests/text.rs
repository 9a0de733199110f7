//! Decoding and counting, tested from outside.

use geo_vermonter_text::{count, decode};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// UTF-8 with and without its mark, and UTF-16 in both byte orders.
fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    [text.into(), marked.as_str().into(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)]
}

#[test]
fn a_name_is_the_same_however_an_editor_saved_it() {
    for bytes in [
        &b"Zo\xC3\xAB"[..],
        b"\xEF\xBB\xBFZo\xC3\xAB",
        b"\xFF\xFEZ\0o\0\xEB\0",
        b"\xFE\xFF\0Z\0o\0\xEB",
    ] {
        let decoded = decode(bytes);
        assert_eq!((&*decoded.text, decoded.has_errors), ("Zoë", false), "{bytes:?}");
    }
}

#[test]
fn bytes_that_are_no_text_are_marked_and_the_rest_is_read() {
    let [latin_1, half_a_pair, cut_short] =
        [&b"Zo\xEB"[..], b"\xFF\xFEZ\0o\0\x3D\xD8", b"\xFF\xFEZ\0o\0\xEB"];
    for bytes in [latin_1, half_a_pair, cut_short] {
        let decoded = decode(bytes);
        assert_eq!((&*decoded.text, decoded.has_errors), ("Zo\u{fffd}", true), "{bytes:?}");
    }
}

#[test]
fn only_one_thing_is_counted_in_the_singular() {
    assert_eq!([0, 1, 2].map(|it| count(it, "step", "steps")), ["0 steps", "1 step", "2 steps"]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_comes_back_from_each_encoding(text in "\\PC{0,40}") {
        for bytes in encodings(&text) {
            let decoded = decode(&bytes);
            prop_assert_eq!((&*decoded.text, decoded.has_errors), (&*text, false));
        }
    }

    #[test]
    fn bytes_with_no_mark_are_read_as_the_standard_library_reads_them(rest: Vec<u8>) {
        let bytes = [b"a", &rest[..]].concat();
        let decoded = decode(&bytes);
        prop_assert_eq!(decoded.has_errors, str::from_utf8(&bytes).is_err());
        prop_assert_eq!(decoded.text, String::from_utf8_lossy(&bytes));
    }
}
