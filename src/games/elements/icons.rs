//! The shared icons, and those that only this game needs.

egui_phosphor::subset! {
    mod phosphor {
        use bold::{
            ATOM, BOOK_OPEN, CHART_LINE_UP, HAMMER, HAND_POINTING, LIGHTBULB, LIGHTNING,
            LOCK_SIMPLE, MAGNIFYING_GLASS, MINUS, QUOTES, WRENCH,
        };
    }
}
pub(super) use phosphor::bold::{
    ATOM, BOOK_OPEN, CHART_LINE_UP, FONT, HAMMER, HAND_POINTING, LIGHTBULB, LIGHTNING, LOCK_SIMPLE,
    MAGNIFYING_GLASS, MINUS, QUOTES, WRENCH,
};

pub(super) use crate::ui::theme::icons::*;
