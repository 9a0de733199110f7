//! The screen as a screen reader has it: controls and figures, found by role and name.

use std::collections::HashMap;

use bevy::a11y::ActionRequest;
use bevy_egui::egui::accesskit::{
    self, Action, ActionData, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use bevy_egui::egui::{self, Rect, pos2};

use super::Game;

#[derive(Clone, Debug)]
pub struct Control {
    pub id: NodeId,
    pub node: Node,
    pub focused: bool,
}

impl Control {
    pub fn name(&self) -> &str {
        self.node.label().unwrap_or_default()
    }

    pub fn value(&self) -> &str {
        self.node.value().unwrap_or_default()
    }

    pub fn is_on(&self) -> bool {
        self.node.toggled() == Some(Toggled::True)
    }

    pub fn rect(&self) -> Rect {
        let accesskit::Rect { x0, y0, x1, y1 } = self.node.bounds().unwrap();
        Rect { min: pos2(x0 as f32, y0 as f32), max: pos2(x1 as f32, y1 as f32) }
    }

    /// Whether it is a control at all, and not only something to read.
    pub fn is_worked(&self) -> bool {
        [Action::Click, Action::Focus].into_iter().any(|action| self.node.supports_action(action))
    }
}

/// In reading order. Every frame of every test comes through here, so no screen can have a control
/// with no name.
pub(super) fn read(tree: &TreeUpdate) -> Vec<Control> {
    let nodes: HashMap<_, _> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let (mut controls, mut to_visit) = (Vec::new(), vec![egui::accesskit_root_id().accesskit_id()]);
    while let Some(id) = to_visit.pop() {
        let node = nodes[&id];
        if node.is_hidden() {
            continue;
        }
        to_visit.extend(node.children().iter().rev());
        let control = Control { id, node: node.clone(), focused: tree.focus == id };
        if !matches!(node.role(), Role::GenericContainer | Role::TextRun | Role::ScrollBar) {
            let is_named = node.role() != Role::Unknown && !control.name().is_empty();
            assert!(is_named || !control.is_worked(), "a control has no name: {node:?}");
            controls.push(control);
        }
    }
    controls
}

impl Game {
    pub fn controls(&self) -> &[Control] {
        &self.screen().controls
    }

    /// Of several, the first that is enabled.
    pub fn find(&self, role: Role, name: &str) -> Option<&Control> {
        let named = self.controls().iter().filter(|it| it.node.role() == role && it.name() == name);
        named.min_by_key(|control| control.node.is_disabled())
    }

    #[track_caller]
    pub fn control(&self, role: Role, name: &str) -> &Control {
        match self.find(role, name) {
            Some(control) => control,
            None => panic!("there is no {role:?} {name:?}; the screen has {:#?}", self.texts()),
        }
    }

    /// Waits until it is there, enabled and still.
    #[track_caller]
    pub fn ready(&mut self, role: Role, name: &str) -> Control {
        self.until(&format!("the {role:?} {name:?}"), |game| {
            game.is_settled() && game.find(role, name).is_some_and(|it| !it.node.is_disabled())
        });
        self.control(role, name).clone()
    }

    #[track_caller]
    pub fn figure(&self, name: &str) -> &str {
        self.control(Role::Status, name).value()
    }

    #[track_caller]
    pub fn can_press(&self, button: &str) -> bool {
        !self.control(Role::Button, button).node.is_disabled()
    }

    /// With the mouse, so that a control that is covered or out of sight is missed.
    #[track_caller]
    pub fn click_on(&mut self, role: Role, name: &str) -> &mut Self {
        let middle = self.ready(role, name).rect().center();
        self.click_at(middle, 1)
    }

    #[track_caller]
    pub fn click(&mut self, button: &str) -> &mut Self {
        self.click_on(Role::Button, button)
    }

    /// As a screen reader or the page would, with no frame after it.
    pub fn request(&mut self, control: &Control, action: Action, data: Option<ActionData>) {
        let (target_tree, target_node) = (TreeId::ROOT, control.id);
        let request = accesskit::ActionRequest { action, target_tree, target_node, data };
        self.app.world_mut().write_message(ActionRequest(request));
    }

    /// Presses a button by name, with no pointer.
    #[track_caller]
    pub fn activate(&mut self, button: &str) -> &mut Self {
        let control = self.ready(Role::Button, button);
        self.request(&control, Action::Click, None);
        self.settle()
    }

    #[track_caller]
    pub fn focus(&mut self, role: Role, name: &str) -> &mut Self {
        let control = self.ready(role, name);
        self.request(&control, Action::Focus, None);
        self.settle()
    }

    #[track_caller]
    pub fn fill(&mut self, role: Role, name: &str, text: &str) -> &mut Self {
        let field = self.ready(role, name);
        self.request(&field, Action::SetValue, Some(ActionData::Value(text.into())));
        self.settle()
    }

    #[track_caller]
    pub fn slide(&mut self, name: &str, to: f64) -> &mut Self {
        let slider = self.ready(Role::Slider, name);
        self.request(&slider, Action::SetValue, Some(ActionData::NumericValue(to)));
        self.settle()
    }
}
