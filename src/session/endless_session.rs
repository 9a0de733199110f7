//! The open save of a game that never ends: kept up with the clock, and written as it changes.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use geo_vermonter_language::{t, translated};
use geo_vermonter_platform::clock;
use geo_vermonter_rules::RoundId;
use geo_vermonter_rules::endless::{Absence, Endless, Save};
use geo_vermonter_saves::{OpenSave, ProfileId, Saves};

use super::active_game::ActiveGame;
use super::requests::Request;
use super::save_data::{SaveData, SavesWatch};
use super::seeds::random;
use crate::ui::{Frame, Notices};

/// Time follows from the clock, so this only keeps a visit from later counting as an absence.
const AUTOSAVE: Duration = Duration::from_secs(20);

/// An endless game that Bevy can hold.
pub(crate) trait EndlessGame:
    Endless<Snapshot: Send + Sync, Action: Send + Sync, Report: Send + Sync> + Send + Sync + 'static
{
}

impl<G> EndlessGame for G where
    G: Endless<Snapshot: Send + Sync, Action: Send + Sync, Report: Send + Sync>
        + Send
        + Sync
        + 'static
{
}

pub(crate) fn plugin<G: EndlessGame>(app: &mut App) {
    let session = EndlessSession::<G>::open(app.world().resource::<SaveData>());
    app.insert_resource(session);
    let systems = (take_requests::<G>, follow_saves::<G>, keep_time::<G>).chain();
    app.add_systems(
        Update,
        systems.after(Frame::Input).before(Frame::Play).run_if(in_state(ActiveGame { id: G::ID })),
    );
}

#[derive(Resource)]
pub(crate) struct EndlessSession<G: EndlessGame> {
    own: OpenSave<G>,
    player: ProfileId,
    written_at: Duration,
    /// What happened while the player was away, until they have read it.
    pub absence: Option<Absence<G::Report>>,
    /// Shown in place of the player's own game.
    pub visiting: Option<Visit<G>>,
}

/// Somebody else's game.
pub(crate) struct Visit<G: Endless> {
    pub owner: String,
    save: Save<G>,
}

/// Tells whether what was worked out from a game still holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Revision(RoundId, bool, Duration);

impl<G: EndlessGame> EndlessSession<G> {
    /// What is on show.
    pub(crate) fn game(&self) -> &G {
        self.shown().game()
    }

    /// Changes whenever another game comes on show.
    pub(crate) fn id(&self) -> RoundId {
        self.shown().id()
    }

    /// Changes with any action too, but not with the mere passing of time between saves.
    pub(crate) fn revision(&self) -> Revision {
        Revision(self.id(), self.visiting.is_some(), self.written_at)
    }

    fn shown(&self) -> &Save<G> {
        self.visiting.as_ref().map_or(&self.own.save, |visit| &visit.save)
    }

    fn open(saves: &Saves) -> Self {
        Self {
            own: saves.open_save(Save::new(RoundId(random()), clock::unix_millis())),
            player: saves.player().id().clone(),
            written_at: clock::since_launch(),
            absence: None,
            visiting: None,
        }
    }

    fn write(&mut self, saves: &mut Saves) {
        saves.keep_save(&mut self.own);
        self.written_at = clock::since_launch();
    }
}

/// The way to act in an endless game.
#[derive(SystemParam)]
pub(crate) struct EndlessControl<'w, G: EndlessGame> {
    pub session: ResMut<'w, EndlessSession<G>>,
    saves: ResMut<'w, SaveData>,
}

impl<G: EndlessGame> EndlessControl<'_, G> {
    /// `None` on a visit, where nothing can be changed.
    pub(crate) fn act(&mut self, action: G::Action) -> Option<Result<G::Effect, G::Refused>> {
        let session = &mut *self.session;
        let result = session.visiting.is_none().then(|| session.own.save.apply(action))?;
        if result.is_ok() {
            session.write(&mut self.saves);
        }
        Some(result)
    }
}

fn take_requests<G: EndlessGame>(
    mut requests: MessageReader<Request>,
    mut session: ResMut<EndlessSession<G>>,
    (mut saves, notices): (ResMut<SaveData>, Res<Notices>),
) {
    for request in requests.read() {
        match request {
            Request::Watch { game, name, record } if game == G::ID => match Save::from_json(record)
            {
                Ok(save) => session.visiting = Some(Visit { owner: name.clone(), save }),
                Err(cause) => notices.post(t!("notice-bad-visit", cause = translated(cause))),
            },
            Request::OpenSave { game, key } if *game == G::ID => {
                saves.choose_slot(game, *key);
                session.visiting = None;
            }
            _ => {}
        }
    }
}

/// Another player, an import or a server may have changed the save, or which one is open.
fn follow_saves<G: EndlessGame>(
    mut session: ResMut<EndlessSession<G>>,
    saves: Res<SaveData>,
    mut watch: Local<SavesWatch>,
) {
    if watch.has_changed(&saves) && !saves.is_save_current(&session.own) {
        let old = std::mem::replace(&mut *session, EndlessSession::open(&saves));
        if old.player == session.player {
            session.absence = old.absence.filter(|_| old.own.save.id() == session.own.save.id());
            session.visiting = old.visiting;
        }
    }
}

fn keep_time<G: EndlessGame>(mut session: ResMut<EndlessSession<G>>, mut saves: ResMut<SaveData>) {
    let absence = session.own.save.catch_up(clock::unix_millis());
    if session.own.is_stored() {
        if absence.is_some() || clock::since_launch() > session.written_at + AUTOSAVE {
            session.write(&mut saves);
        }
        session.absence = absence.or(session.absence.take());
    }
}
