//! Whether the next round can begin, and on what.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use geo_vermonter_platform::download::Fault;
use geo_vermonter_rules::vermonter::{Direction, Setup, Surface};

use super::layout::Layout;
use super::views::view_from;
use crate::map::{Connection, Coverage, Tiles, View};
use crate::ui::Settings;

/// The round that has been asked for, or that Start would ask for.
#[derive(Resource, Default)]
pub(super) struct Upcoming {
    /// On its own surface. `None` until its map is open.
    pub setup: Option<Setup>,
    /// Whether a teacher has handed it out, and chosen its surface.
    pub is_set_by_teacher: bool,
    pub is_asked: bool,
}

impl Upcoming {
    pub(super) fn first_view(&self, layout: &Layout) -> Option<View> {
        self.setup.as_ref().map(|setup| view_from(0, setup.spots[0].position, setup, layout))
    }

    /// One step from the first, each way.
    pub(super) fn second_views(&self, layout: &Layout) -> Option<[View; 4]> {
        let setup = self.setup.as_ref()?;
        Some(
            Direction::ALL.map(|way| {
                view_from(0, setup.step(setup.spots[0].position, way, 0), setup, layout)
            }),
        )
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outlook {
    Ready(Surface),
    NoMap,
    Waiting,
    Failing(Fault),
}

/// What there is to play the next round on.
#[derive(SystemParam)]
pub(super) struct ImageryOutlook<'w> {
    tiles: Res<'w, Tiles>,
    layout: Res<'w, Layout>,
    pub settings: Res<'w, Settings>,
}

impl ImageryOutlook<'_> {
    pub(super) fn outlook(&self, upcoming: &Upcoming) -> Outlook {
        let Some((setup, view)) = upcoming.setup.as_ref().zip(upcoming.first_view(&self.layout))
        else {
            return Outlook::NoMap;
        };
        let wants_chart = Tiles::chart_chosen(&self.settings) || !self.tiles.has_sources();
        if setup.surface == Surface::Chart || (wants_chart && !upcoming.is_set_by_teacher) {
            return Outlook::Ready(Surface::Chart);
        }
        match (self.tiles.cover(&view), self.tiles.reach()) {
            // A server may have close-ups and no view of the whole state.
            (Coverage::Whole, Connection::Lost(Fault::NotFound)) => {
                Outlook::Ready(Surface::Imagery)
            }
            (_, Connection::Lost(fault)) => Outlook::Failing(fault),
            (Coverage::Void, _) => Outlook::Failing(Fault::NotFound),
            (Coverage::Whole, _) | (_, Connection::Good) => Outlook::Ready(Surface::Imagery),
            (Coverage::Partial, Connection::Unknown | Connection::Failing(_)) => Outlook::Waiting,
        }
    }
}
