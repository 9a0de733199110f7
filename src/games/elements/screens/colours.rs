//! The colours of space, and of the families of elements.

use bevy_egui::egui::Color32;
use geo_vermonter_rules::elements::Element;
use geo_vermonter_rules::elements::guide::Family;

use crate::games::elements::guide::LoadedGuide;
use crate::ui::theme::rgb;

/// The table hangs in space in either theme.
pub(super) const SPACE: Color32 = rgb(0x0E1428);

pub(super) const STARLIGHT: Color32 = rgb(0xC5CEE6);

pub(super) fn colour_of(element: Element, guide: &LoadedGuide) -> Color32 {
    guide.entry(element.number()).map_or(STARLIGHT, |entry| family_colour(entry.family))
}

/// Each is light enough for dark text.
pub(super) fn family_colour(family: Family) -> Color32 {
    rgb(match family {
        Family::AlkaliMetal => 0xFF9C8F,
        Family::AlkalineEarthMetal => 0xFFC48A,
        Family::TransitionMetal => 0xF5DE8C,
        Family::PostTransitionMetal => 0xB4D8B0,
        Family::Metalloid => 0x86DCC6,
        Family::Nonmetal => 0x93D4FA,
        Family::Halogen => 0xABB6FF,
        Family::NobleGas => 0xD7ACFF,
        Family::Lanthanide => 0xFFB3DA,
        _ => 0xE5A9A9,
    })
}
