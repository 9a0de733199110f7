//! The shared icons, and those that only this game needs.

egui_phosphor::subset! {
    mod phosphor {
        use bold::{
            ARROWS_OUT_CARDINAL, ARROW_DOWN, ARROW_UP, CAMERA, CHART_LINE_UP, CHAT_CIRCLE_DOTS, COINS, HAMMER, HOUSE,
            LIGHTBULB, LOCK_SIMPLE, MINUS, SMILEY, SMILEY_SAD, STACK, STAR, X_CIRCLE,
        };
    }
}
pub(super) use phosphor::bold::{
    ARROW_DOWN, ARROW_UP, ARROWS_OUT_CARDINAL, CAMERA, CHART_LINE_UP, CHAT_CIRCLE_DOTS, COINS,
    FONT, HAMMER, HOUSE, LIGHTBULB, LOCK_SIMPLE, MINUS, SMILEY, SMILEY_SAD, STACK, STAR, X_CIRCLE,
};

pub(super) use crate::ui::theme::icons::*;
