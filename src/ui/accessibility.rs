//! Makes the tree that egui builds in each frame fit to be read out.

use std::collections::HashMap;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Node, NodeId, Role, TreeUpdate};
use bevy_egui::egui::{self, Context, WidgetRect};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet, EguiPreUpdateSet};

use super::widgets::names;
use crate::ui::theme::icons;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        build_only_if_asked
            .after(EguiPreUpdateSet::InitContexts)
            .before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(
        PostUpdate,
        tidy.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
    );
}

/// Where each widget of the last frame was, by its node.
pub(crate) fn widget_rects(context: &Context) -> HashMap<NodeId, WidgetRect> {
    context.viewport(|viewport| {
        let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
        widgets.map(|widget| (widget.id.accesskit_id(), *widget)).collect()
    })
}

fn build_only_if_asked(asked: Res<AccessibilityRequested>, mut context: Single<&mut EguiContext>) {
    let context = context.get_mut();
    if asked.get() {
        context.enable_accesskit()
    } else {
        context.disable_accesskit()
    }
    names::take_page_hints(context);
}

fn tidy(egui: Single<(&mut EguiContext, &mut EguiFullOutput)>) {
    let (mut context, mut output) = egui.into_inner();
    let Some(tree) = output.0.as_mut().and_then(|it| it.platform_output.accesskit_update.as_mut())
    else {
        return;
    };
    let rects = widget_rects(context.get_mut());
    for (id, node) in &mut tree.nodes {
        drop_icons(node);
        // egui gives a container no place of its own.
        if let (None, Some(widget)) = (node.bounds(), rects.get(id))
            && widget.rect.is_finite()
        {
            node.set_bounds(names::bounds(widget.rect));
        }
    }
    focus_on_dialog(tree);
}

/// Icons are letters of a private alphabet, which a screen reader would spell out as numbers.
fn drop_icons(node: &mut Node) {
    let is_text = node.role() == Role::Label;
    let words = |text: &str| {
        let is_icon = |letter: char| ('\u{e000}'..='\u{f8ff}').contains(&letter);
        // This one is a word, in the equation of a reaction.
        let text = text.replace(icons::ARROW_RIGHT, "→");
        text.replace(is_icon, "").split_whitespace().collect::<Vec<_>>().join(" ")
    };
    if let Some(label) = node.label().map(words) {
        node.set_label(label);
    }
    if let Some(description) = node.description().map(words) {
        node.set_description(description);
    }
    if let Some(value) = node.value().filter(|_| is_text || node.role() == Role::Status).map(words)
    {
        if is_text && value.is_empty() {
            node.set_hidden();
        }
        node.set_value(value);
    }
}

/// So that a dialog is announced even when none of its controls takes the focus.
fn focus_on_dialog(tree: &mut TreeUpdate) {
    let root = egui::accesskit_root_id().accesskit_id();
    // egui may name a widget that is not drawn yet, and AccessKit panics on that.
    if tree.focus == root || !tree.nodes.iter().any(|(id, _)| *id == tree.focus) {
        let dialog = tree.nodes.iter().find(|(_, node)| node.role() == Role::Dialog);
        tree.focus = dialog.map_or(root, |(id, _)| *id);
    }
}
