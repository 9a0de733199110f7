//! egui's tree in the terms of the page: ARIA's roles and states, and boxes in CSS pixels.

use std::collections::HashMap;

use bevy_egui::egui::accesskit::{Action, Node, NodeId, Role, Toggled, TreeUpdate};
use bevy_egui::egui::{self, Context, IdMap, LayerId, Rect, WidgetRect, pos2};
use serde::Serialize;

use crate::ui::accessibility::widget_rects;
use crate::ui::theme::Palette;
use crate::ui::widgets::names;
use crate::ui::widgets::names::PageHint;

#[derive(Serialize)]
pub(super) struct Page<'a> {
    /// Ids are text, since they have more digits than a JavaScript number.
    focus: String,
    /// The colours of a field.
    ink: String,
    paper: String,
    elements: Vec<Element<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Element<'a> {
    id: String,
    role: &'static str,
    text: Option<&'a str>,
    attributes: Vec<(&'static str, String)>,
    /// Left, top, width and height; and the same of the part that is not scrolled out of sight.
    place: [i32; 4],
    in_sight: [i32; 4],
    /// Higher ones lie on top.
    layer: usize,
    focusable: bool,
    hint: Option<PageHint>,
    children: Vec<Element<'a>>,
}

struct Source<'a> {
    nodes: HashMap<NodeId, &'a Node>,
    widgets: HashMap<NodeId, WidgetRect>,
    layers: Vec<LayerId>,
    hints: IdMap<PageHint>,
}

pub(super) fn of<'a>(tree: &'a TreeUpdate, context: &Context) -> Page<'a> {
    let mut source = Source {
        nodes: tree.nodes.iter().map(|(id, node)| (*id, node)).collect(),
        widgets: widget_rects(context),
        layers: context.memory(|memory| memory.layer_ids().collect()),
        hints: names::take_page_hints(context),
    };
    let mut elements = Vec::new();
    source.collect(egui::accesskit_root_id().accesskit_id(), &mut elements);
    let palette = Palette::of(context);
    let (ink, paper) = (palette.ink.to_hex(), palette.paper.to_hex());
    Page { focus: tree.focus.0.to_string(), ink, paper, elements }
}

impl<'a> Source<'a> {
    /// A node with no role of its own gives way to its children.
    fn collect(&mut self, id: NodeId, elements: &mut Vec<Element<'a>>) {
        let Some(node) = self.nodes.get(&id).copied().filter(|node| !node.is_hidden()) else {
            return;
        };
        let (Some(role), Some(bounds)) = (role_of(node), node.bounds()) else {
            return node.children().iter().for_each(|&child| self.collect(child, elements));
        };
        let mut children = Vec::new();
        node.children().iter().for_each(|&child| self.collect(child, &mut children));
        let corner = |x: f64, y: f64| pos2(x as f32, y as f32);
        let rect = Rect { min: corner(bounds.x0, bounds.y0), max: corner(bounds.x1, bounds.y1) };
        let widget = self.widgets.get(&id);
        let layer =
            widget.and_then(|it| self.layers.iter().position(|layer| *layer == it.layer_id));
        elements.push(Element {
            id: id.0.to_string(),
            role,
            text: match node.role() {
                Role::Label | Role::Status => node.value(),
                Role::Heading => node.label(),
                _ => None,
            },
            attributes: attributes_of(node),
            place: pixels(rect),
            in_sight: pixels(widget.map_or(rect, |widget| widget.interact_rect)),
            layer: layer.unwrap_or_default(),
            focusable: node.supports_action(Action::Focus) && !node.is_disabled(),
            hint: widget.and_then(|widget| self.hints.remove(&widget.id)),
            children,
        });
    }
}

fn role_of(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::Button => "button",
        Role::CheckBox => "checkbox",
        Role::Link => "link",
        Role::Slider => "slider",
        Role::TextInput => "textbox",
        Role::MultilineTextInput => "textarea",
        Role::PasswordInput => "password",
        Role::Label => "text",
        Role::Heading => "heading",
        Role::Status => "status",
        Role::Image => "img",
        Role::Dialog => "dialog",
        Role::Navigation => "navigation",
        Role::Group => "group",
        _ => return None,
    })
}

fn attributes_of(node: &Node) -> Vec<(&'static str, String)> {
    let text = |text: Option<&str>| text.map(str::to_owned);
    let number = |number: Option<f64>| number.map(|number| number.to_string());
    let toggle = if node.role() == Role::CheckBox { "aria-checked" } else { "aria-pressed" };
    let is_control = !matches!(node.role(), Role::Label | Role::Heading);
    let all = [
        ("aria-label", text(node.label().filter(|_| node.role() != Role::Heading))),
        ("aria-description", text(node.description())),
        ("aria-keyshortcuts", text(node.keyboard_shortcut())),
        ("aria-disabled", (is_control && node.is_disabled()).then(|| "true".to_owned())),
        ("aria-expanded", node.is_expanded().map(|expanded| expanded.to_string())),
        ("aria-live", node.live().map(|_| "polite".to_owned())),
        ("aria-level", node.level().map(|level| level.to_string())),
        (toggle, node.toggled().map(|toggled| (toggled == Toggled::True).to_string())),
        ("placeholder", text(node.placeholder())),
        ("readonly", node.is_read_only().then(String::new)),
        ("href", text(node.url())),
        ("min", number(node.min_numeric_value())),
        ("max", number(node.max_numeric_value())),
        ("value", number(node.numeric_value())),
    ];
    all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

fn pixels(rect: Rect) -> [i32; 4] {
    [rect.left(), rect.top(), rect.width().max(0.0), rect.height().max(0.0)]
        .map(|length| length.round() as i32)
}
