//! Every control by role and name, through AccessKit: for screen readers, the page and the tests.
//!
//! Widgets describe themselves as they are drawn. The platform then hands the tree to the system's
//! screen reader, or mirrors it in the page, and what comes back is a request on one node.

mod requests;
mod tree;

use bevy::prelude::*;

pub(crate) use tree::widget_rects;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((requests::plugin, tree::plugin, crate::platform::accessibility::plugin));
}
