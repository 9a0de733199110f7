//! Roles and names for what we paint ourselves. A name tells no more than the screen does.

use bevy_egui::egui::accesskit::{self, Action, Node, Role};
use bevy_egui::egui::{Context, Id, IdMap, Rect, Response, Sense, Ui, UiBuilder};
use serde::Serialize;

/// What a page needs to know of a control, beyond what AccessKit can say.
#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum PageHint {
    /// A browser lets this be done only during the click itself.
    Copies { text: String },
    /// And this.
    PicksFile,
    /// Its box is only roughly where it is, so a pointer is left to the picture.
    PartOfPicture,
    Field {
        /// Unmasked, even for a password.
        text: String,
        autocomplete: &'static str,
        font_size: f32,
        bold: bool,
        padding: [i8; 2],
    },
}

pub(crate) fn hint_to_page(context: &Context, id: Id, hint: PageHint) {
    context.data_mut(|data| {
        data.get_temp_mut_or_default::<IdMap<PageHint>>(Id::NULL).insert(id, hint);
    });
}

/// The hints given since this was last called.
pub(crate) fn take_page_hints(context: &Context) -> IdMap<PageHint> {
    context.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
}

/// `edit` runs only when something is reading the tree.
pub(crate) fn edit_node(response: &Response, edit: impl FnOnce(&mut Node)) {
    response.ctx.accesskit_node_builder(response.id, edit);
}

/// Names all that is drawn in `ui`.
pub(crate) fn group(ui: &Ui, role: Role, name: &str) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(role);
        node.set_label(name);
    });
}

/// Leaves out all that is drawn in `ui`.
pub(crate) fn hide(ui: &Ui) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), Node::set_hidden);
}

pub(crate) fn mark_as_heading(label: &Response, text: &str) {
    edit_node(label, |node| {
        node.set_role(Role::Heading);
        node.set_level(2);
        node.set_label(text);
        node.clear_value();
    });
}

/// A named value, such as the score.
pub(crate) fn figure(ui: &Ui, rect: Rect, name: &str, value: impl ToString) {
    edit_node(&ui.interact(rect, ui.unique_id().with(name), Sense::hover()), |node| {
        node.set_role(Role::Status);
        node.set_label(name);
        node.set_value(value.to_string());
        node.set_bounds(bounds(rect));
    });
}

/// Draws a named value with labels, and has it read as one thing.
pub(crate) fn figure_of_labels(
    ui: &mut Ui,
    name: &str,
    value: impl ToString,
    labels: impl FnOnce(&mut Ui),
) {
    let drawn = ui.vertical(|ui| {
        hide(ui);
        labels(ui);
    });
    figure(ui, drawn.response.rect, name, value);
}

/// A drawing, with what it shows.
pub(crate) fn picture(response: &Response, shows: impl FnOnce() -> String) {
    edit_node(response, |node| {
        node.set_role(Role::Image);
        node.set_label(shows());
        node.set_bounds(bounds(response.rect));
    });
}

/// Text that is painted, and so is in no `Ui`.
pub(crate) fn painted_text(context: &Context, rect: Rect, text: &str) {
    context.accesskit_node_builder(Id::new(("painted", text)), |node| {
        node.set_role(Role::Label);
        node.set_value(text);
        node.set_bounds(bounds(rect));
    });
}

/// A map or a board that reads the pointer for itself, and whose parts can also be pressed by name.
pub(crate) struct Surface(Ui);

impl Surface {
    pub(crate) fn new(ui: &mut Ui, rect: Rect, name: &str) -> Self {
        let ui = ui.new_child(UiBuilder::new().max_rect(rect));
        group(&ui, Role::Group, name);
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.set_bounds(bounds(rect)));
        Self(ui)
    }

    /// Returns whether it was pressed by name. It is no stop for the Tab key.
    pub(crate) fn part(&self, key: u64, rect: Rect, describe: impl FnOnce(&mut Node)) -> bool {
        let response = self.0.interact(rect, self.0.unique_id().with(key), Sense::hover());
        let enabled = response.ctx.accesskit_node_builder(response.id, |node| {
            node.set_role(Role::Button);
            node.set_bounds(bounds(rect));
            node.add_action(Action::Click);
            if !response.enabled() {
                node.set_disabled();
            }
            describe(node);
            !node.is_disabled()
        });
        hint_to_page(&response.ctx, response.id, PageHint::PartOfPicture);
        enabled == Some(true)
            && self.0.input(|input| input.has_accesskit_action_request(response.id, Action::Click))
    }
}

pub(crate) fn bounds(rect: Rect) -> accesskit::Rect {
    let [x0, y0, x1, y1] = [rect.left(), rect.top(), rect.right(), rect.bottom()].map(f64::from);
    accesskit::Rect { x0, y0, x1, y1 }
}

/// egui gives a button the id of whichever had its place before; its label tells them apart.
pub(super) fn note_label(response: &Response, label: &str) {
    response.ctx.data_mut(|data| data.insert_temp(response.id.with("label"), Id::new(label)));
}

/// A hash of the label that this button was last drawn with.
pub(crate) fn label_of(context: &Context, control: Id) -> Option<Id> {
    context.data(|data| data.get_temp(control.with("label")))
}
