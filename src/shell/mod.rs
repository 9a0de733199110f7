//! The nav bar, and the pages that all games share. It knows no game by name.

mod daily_tries;
mod nav;
mod pages;
mod room;
mod score_table;
mod server_pages;
mod site_links;

use bevy::prelude::*;

use crate::online::OnlineOptions;

pub(crate) use pages::about::about_links;
pub(crate) use site_links::SiteLinks;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((nav::plugin, pages::plugin));
    if app.world().contains_resource::<OnlineOptions>() {
        app.add_plugins((server_pages::plugin, room::plugin));
    }
}
