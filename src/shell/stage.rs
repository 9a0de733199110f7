//! Which game has the window. Each game runs its systems only while it is on stage.

use bevy::prelude::*;

use super::{Catalogue, Dialogs, Notices};
use crate::Frame;
use crate::options::Options;
use crate::platform::tab;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(OnStage("")).add_systems(PreStartup, open_first_game);
    app.add_systems(Update, note_change.before(Frame::Input).run_if(resource_changed::<OnStage>));
}

/// Its `Listing::id`.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct OnStage(pub &'static str);

/// A run condition.
pub(crate) fn on_stage(game: &'static str) -> impl Fn(Res<OnStage>) -> bool + Clone {
    move |on_stage| on_stage.0 == game
}

/// A reloaded page goes back to its game; anything else opens where it was told to.
fn open_first_game(
    mut catalogue: ResMut<Catalogue>,
    options: Res<Options>,
    mut on_stage: ResMut<OnStage>,
) {
    if let Some(offered) = &options.games {
        let place = |id: &str| offered.iter().position(|game| game == id);
        catalogue.games.retain(|game| place(game.id).is_some());
        catalogue.games.sort_by_key(|game| place(game.id));
    }
    let wanted = [tab::recall_game(), options.game.clone()];
    let game = wanted.iter().flatten().find_map(|id| catalogue.game(id));
    on_stage.0 = game.or(catalogue.games.first()).map_or("", |game| game.id);
}

fn note_change(on_stage: Res<OnStage>, mut dialogs: ResMut<Dialogs>, notices: Res<Notices>) {
    if !on_stage.is_added() {
        notices.change_scene();
    }
    dialogs.game = false;
    tab::remember_game(on_stage.0);
}
