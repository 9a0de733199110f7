//! The buttons that walk.

use bevy_egui::egui::{Rect, Sense, Ui, UiBuilder, vec2};
use geo_vermonter_language::{Message, message};
use geo_vermonter_rules::vermonter::{Action, Direction};

use super::frames::GAP;
use crate::games::vermonter::icons;
use crate::games::vermonter::input::Intent;
use crate::ui::widgets;
use crate::ui::widgets::Button;

/// Each with its column and row in the compass.
const STEPS: [(Message, &str, Action, [f32; 2]); 5] = [
    (message!("vermonter-north"), icons::ARROW_UP, Action::Step(Direction::North), [1.0, 0.0]),
    (message!("vermonter-west"), icons::ARROW_LEFT, Action::Step(Direction::West), [0.0, 1.0]),
    (message!("vermonter-return"), icons::ARROW_U_UP_LEFT, Action::Return, [1.0, 1.0]),
    (message!("vermonter-east"), icons::ARROW_RIGHT, Action::Step(Direction::East), [2.0, 1.0]),
    (message!("vermonter-south"), icons::ARROW_DOWN, Action::Step(Direction::South), [1.0, 2.0]),
];

/// In three rows, each so high.
pub(super) fn compass(ui: &mut Ui, width: f32, height: f32, enabled: bool) -> Option<Intent> {
    let cell = vec2(((width - 2.0 * GAP) / 3.0).floor(), height);
    let (area, _) = ui.allocate_exact_size(vec2(width, 3.0 * height + 2.0 * GAP), Sense::hover());
    let mut clicked = None;
    for (label, icon, action, [column, row]) in STEPS {
        let corner = area.min + vec2(column, row) * (cell + vec2(GAP, GAP));
        let mut place = ui.new_child(UiBuilder::new().max_rect(Rect::from_min_size(corner, cell)));
        let label = label.to_string();
        let button = Button::new(&label).icon(icon).icon_only(cell.x < 84.0).enabled(enabled);
        clicked =
            clicked.or(widgets::button_row(&mut place, height, [(button, Intent::Act(action))]));
    }
    clicked
}

pub(super) fn row(ui: &mut Ui, height: f32, enabled: bool) -> Option<Intent> {
    let icon_only = ui.available_width() < 480.0;
    let labels = STEPS.map(|(label, ..)| label.to_string());
    let buttons = [1_usize, 0, 4, 3, 2].map(|index| {
        let (_, icon, action, _) = STEPS[index].clone();
        let button = Button::new(&labels[index]).icon(icon).icon_only(icon_only);
        (button.enabled(enabled), Intent::Act(action))
    });
    widgets::button_row(ui, height, buttons)
}
