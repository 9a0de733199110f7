//! Keeps a kind of entity in step with the game that it shows.

use std::collections::HashSet;
use std::hash::Hash;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// The entities that are told apart by the component `K`.
#[derive(SystemParam)]
pub(crate) struct Reconciler<'w, 's, K: Component> {
    commands: Commands<'w, 's>,
    present: Query<'w, 's, (Entity, &'static K)>,
}

impl<K: Component + Copy + Eq + Hash> Reconciler<'_, '_, K> {
    /// Despawns those that are not wanted, and spawns the missing ones with what `rest` gives.
    pub(crate) fn keep<B: Bundle>(
        &mut self,
        wanted: impl IntoIterator<Item = K>,
        mut rest: impl FnMut(K) -> B,
    ) {
        let mut missing: HashSet<K> = wanted.into_iter().collect();
        for (entity, key) in &self.present {
            if !missing.remove(key) {
                self.commands.entity(entity).despawn();
            }
        }
        for key in missing {
            self.commands.spawn((key, rest(key)));
        }
    }
}
