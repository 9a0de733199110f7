//! A pupil who opens a lesson gives their name first, and then sees nothing but the lesson.

use bevy::prelude::*;
use geo_vermonter_rules::vermonter::{Setup, StoredMap, Vermonter};
use geo_vermonter_rules::{Code, Game, Outcome, RoundId};
use geo_vermonter_saves::{BadName, Saves};

use super::chosen_map::ChoosingMap;
use super::dealer::Dealing;
use super::info::{JOIN_LESSON, SYSTEMS};
use super::own_maps::OwnMaps;
use crate::map::MapLibrary;
use crate::session::{ActiveGame, Deal, DealRequests, Guided, RoundSession, SaveData};
use crate::ui::{Dialogs, Frame};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Arrival>();
    app.add_systems(
        Update,
        ask_for_name.after(ChoosingMap).before(Dealing).in_set(Frame::Play).in_set(SYSTEMS),
    );
    app.add_systems(Update, tell_shell.after(Dealing).in_set(Frame::Play));
}

/// A lesson that waits for its pupil's name.
#[derive(Resource, Default)]
pub(super) struct Arrival {
    pub lesson: Option<(Code, Setup)>,
    /// The teacher's own map, which must pass to whichever profile the pupil turns out to have.
    map: Option<StoredMap>,
    is_named: bool,
    /// The request that was placed once they had given it.
    admitted: Option<u64>,
}

impl Arrival {
    /// Makes the player of that name the one who is playing, and lets the lesson begin.
    pub(super) fn admit(&mut self, name: &str, saves: &mut Saves) -> Result<(), BadName> {
        saves.play_as(name)?;
        self.is_named = true;
        Ok(())
    }
}

/// The lesson in a code, unless the code holds somebody's result.
fn handed_out(code: &Code) -> Option<Setup> {
    let (setup, game) = code.open::<Vermonter>().ok()?;
    (setup.lesson().is_some() && game.standing().outcome == Outcome::UnderWay).then_some(setup)
}

fn ask_for_name(
    (mut arrival, mut requests): (ResMut<Arrival>, ResMut<DealRequests<Vermonter>>),
    (mut own, mut saves, library): (ResMut<OwnMaps>, ResMut<SaveData>, Res<MapLibrary>),
    (mut dialogs, guided): (ResMut<Dialogs>, Res<Guided>),
) {
    if std::mem::take(&mut arrival.is_named)
        && let Some((code, setup)) = arrival.lesson.take()
    {
        if let Some(map) = arrival.map.take() {
            own.add(setup.map(), map, &mut saves, &library);
        }
        requests.place(Deal::Shared(code));
        arrival.admitted = Some(requests.count());
    } else if let Some(Deal::Shared(code)) =
        requests.next().filter(|_| arrival.admitted != Some(requests.count()))
        && !guided.by_room
        && let Some(setup) = handed_out(code)
    {
        let map = own.stored(setup.map(), &mut saves);
        *arrival = Arrival { lesson: Some((code.clone(), setup)), map, ..default() };
        requests.cancel();
        dialogs.open(JOIN_LESSON);
    }
}

fn tell_shell(
    (session, active): (Res<RoundSession<Vermonter>>, Res<State<ActiveGame>>),
    mut guided: ResMut<Guided>,
    mut last: Local<Option<RoundId>>,
) {
    let round = session.round.as_ref().filter(|_| active.id == Vermonter::ID);
    if std::mem::replace(&mut *last, round.map(|it| it.id())) != *last {
        let lesson = round.and_then(|round| handed_out(&round.shared()?));
        guided.by_lesson = lesson.is_some();
    }
}
