//! The shared icons, and those that only this game needs.

egui_phosphor::subset! {
    mod phosphor {
        use bold::{
            ARROWS_OUT_CARDINAL, ARROW_DOWN, ARROW_UP, CHART_LINE_UP, COINS, HAMMER, HOUSE,
            LIGHTBULB, LOCK_SIMPLE, MINUS, SMILEY, SMILEY_SAD, STAR, X_CIRCLE,
        };
    }
}
pub(super) use phosphor::bold::{
    ARROW_DOWN, ARROW_UP, ARROWS_OUT_CARDINAL, CHART_LINE_UP, COINS, FONT, HAMMER, HOUSE,
    LIGHTBULB, LOCK_SIMPLE, MINUS, SMILEY, SMILEY_SAD, STAR, X_CIRCLE,
};

pub(super) use crate::ui::theme::icons::*;
