//! The names on other maps.

use std::f32::consts::FRAC_PI_2;

use geo_vermonter_chart::LabelKind;
use geo_vermonter_maps::built_in;

use crate::pictures::chart_of;

#[test]
fn a_whole_map_names_its_great_things_and_not_its_small_ones() {
    for (id, zoom, great, small) in [
        ("world", 2, &["Brazil", "China"][..], "Belgium"),
        ("us-oh", 7, &["Columbus", "Wabash", "INDIANA"], "Kettering"),
        ("fr", 6, &["Paris", "Brittany", "Loire", "SPAIN"], "Roubaix"),
    ] {
        let chart = chart_of(id);
        let zooms = |text| chart.labels().iter().filter(move |label| label.text == text);
        for &text in great {
            assert!(zooms(text).any(|label| label.shows_at(zoom)), "{text}");
        }
        assert!(zooms(small).next().is_some_and(|label| label.min_zoom > zoom), "{small}");
    }
}

#[test]
fn every_label_shows_at_some_zoom_the_right_way_up_and_areas_are_named_inside_themselves() {
    for id in ["us", "us-ak", "fj", "mc", "no"] {
        let (map, chart) = (built_in(id).unwrap(), chart_of(id));
        for label in chart.labels() {
            assert!(label.min_zoom <= label.max_zoom && label.angle.abs() <= FRAC_PI_2 + 1e-4);
            if label.kind == LabelKind::Area {
                let area = map.area_at(label.at).map(|index| map.areas()[index].name());
                assert_eq!(area, Some(label.text.as_str()), "{id}");
            }
        }
    }
}
