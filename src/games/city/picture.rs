//! Saves a picture of the whole city.

use bevy::prelude::*;
use geo_vermonter_platform::{clock, picture, png, tasks};
use geo_vermonter_rules::city::{self, City};

use super::info::SYSTEMS;
use super::input::Intent;
use super::sheet;
use crate::session::EndlessSession;
use crate::ui::{BackgroundTask, Frame, Notices, PlayerFiles, Waker};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, save_picture.in_set(Frame::Play).in_set(SYSTEMS));
}

fn save_picture(
    (mut intents, session): (MessageReader<Intent>, Res<EndlessSession<City>>),
    (files, notices, waker): (Res<PlayerFiles>, Res<Notices>, Res<Waker>),
    mut painting: Local<BackgroundTask<Result<Vec<u8>, String>>>,
) {
    if intents.read().filter(|&intent| *intent == Intent::SavePicture).count() > 0 {
        painting.begin(&waker, paint(session.game().clone()));
    }
    if let Some(file) = painting.collect() {
        let stem = format!("critter-city-{}", clock::today());
        let file = file.map_err(|cause| format!("The picture could not be made: {cause}."));
        notices.tell_or_post(file.and_then(|file| files.offer(&stem, "png", &file)));
    }
}

/// The sheet is decoded again, since only the GPU keeps its pixels.
async fn paint(city: City) -> Result<Vec<u8>, String> {
    let decoded = picture::decode_whole(sheet::file().await?).await;
    let ([width, height], rgba) = decoded.ok_or("its art is damaged")?;
    tasks::aside(move || {
        let (places, [width, height]) = (sheet::places(), [width, height].map(|side| side as u32));
        let place = |sprite: city::Sprite| {
            let rect = places.get(&*sprite.to_string())?;
            Some([rect.left(), rect.top(), rect.width(), rect.height()].map(|it| it as u32))
        };
        let made = city.picture(&city::Picture { width, height, rgba }, &place);
        let made = made.map_err(|cause| cause.to_string())?;
        png::encode([made.width, made.height], &made.rgba)
    })
    .await
}
