//! The shared icons, and those that only this game needs.

egui_phosphor::subset! {
    mod phosphor {
        use bold::{
            ARROW_LINE_UP, ATOM, BOOK_OPEN, CHART_LINE_UP, FLAME, HAMMER, HAND_POINTING, LIGHTBULB, LIGHTNING,
            LOCK_SIMPLE, MAGNIFYING_GLASS, MINUS, QUOTES, WRENCH,
        };
    }
}
pub(super) use phosphor::bold::{
    ARROW_LINE_UP, ATOM, BOOK_OPEN, CHART_LINE_UP, FLAME, FONT, HAMMER, HAND_POINTING, LIGHTBULB,
    LIGHTNING, LOCK_SIMPLE, MAGNIFYING_GLASS, MINUS, QUOTES, WRENCH,
};

pub(super) use crate::ui::theme::icons::*;
