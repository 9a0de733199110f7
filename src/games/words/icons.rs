//! The shared icons, and those that only this game needs.

egui_phosphor::subset! {
    mod phosphor {
        use bold::{
            ARROW_CLOCKWISE, BOOK_OPEN, CHART_LINE, LIGHTBULB, LIGHTNING, REPEAT, SLIDERS_HORIZONTAL, STAR, TEXT_AA, TIMER,
        };
    }
}
pub(super) use phosphor::bold::{
    ARROW_CLOCKWISE, BOOK_OPEN, CHART_LINE, FONT, LIGHTBULB, LIGHTNING, REPEAT, SLIDERS_HORIZONTAL,
    STAR, TEXT_AA, TIMER,
};

pub(super) use crate::ui::theme::icons::*;
