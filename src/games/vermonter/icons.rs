//! The shared icons, and those that only this game needs.

egui_phosphor::subset! {
    mod phosphor {
        use bold::{
            ARROW_DOWN, ARROW_LEFT, ARROW_UP, BINOCULARS, CHART_BAR, CLOUD_SLASH, COMPASS,
            LIGHTBULB, MAGNIFYING_GLASS, MAP_PIN, MAP_TRIFOLD, ROWS, STUDENT, X_CIRCLE,
        };
    }
}
pub(super) use phosphor::bold::{
    ARROW_DOWN, ARROW_LEFT, ARROW_UP, BINOCULARS, CHART_BAR, CLOUD_SLASH, COMPASS, FONT, LIGHTBULB,
    MAGNIFYING_GLASS, MAP_PIN, MAP_TRIFOLD, ROWS, STUDENT, X_CIRCLE,
};

pub(super) use crate::ui::theme::icons::*;
