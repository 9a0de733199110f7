//! While a lesson or a room leads the player, nothing is offered that would take them out of it.

use bevy::prelude::*;

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Guided {
    pub by_lesson: bool,
    pub by_room: bool,
}

impl Guided {
    pub(crate) fn is_on(&self) -> bool {
        self.by_lesson || self.by_room
    }
}
