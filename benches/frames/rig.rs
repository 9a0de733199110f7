//! The real game on the real renderer, drawing to a texture in place of a window.

use std::ffi::OsString;
use std::path::Path;

use bevy::camera::RenderTarget;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::winit::WinitPlugin;
use cpu_time::ThreadTime;

const SIZE: UVec2 = UVec2::new(1280, 800);

pub struct Rig {
    pub app: App,
    window: Entity,
}

impl Rig {
    pub fn launch(folder: &Path, arguments: &[&str]) -> Self {
        let window = Window { resolution: SIZE.into(), ..default() };
        let mut app = App::new();
        app.add_plugins(
            geo_vermonter::Engine(window).build().disable::<WinitPlugin>().disable::<LogPlugin>(),
        );
        let fixed = ["geo-vermonter", "--offline", "--data-dir", folder.to_str().unwrap()];
        let arguments: Vec<OsString> = fixed.iter().chain(arguments).map(Into::into).collect();
        geo_vermonter::add_game(&mut app, &arguments).unwrap();
        app.add_systems(PostStartup, draw_to_a_texture);
        app.finish();
        app.cleanup();
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world());
        let mut rig = Self { window: window.unwrap(), app };
        rig.frames(30);
        rig
    }

    /// Returns the milliseconds for which this thread ran. A software rasteriser has threads of its
    /// own, and the driver sleeps until they are done, so the wall clock would count them too.
    pub fn frame(&mut self) -> f64 {
        let began = ThreadTime::now();
        self.app.update();
        let taken = began.elapsed();
        self.app.world().resource::<RenderDevice>().poll(PollType::wait_indefinitely()).unwrap();
        taken.as_secs_f64() * 1000.0
    }

    pub fn frames(&mut self, count: usize) -> Vec<f64> {
        (0..count).map(|_| self.frame()).collect()
    }

    pub fn press(&mut self, key: Key) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.app.world_mut().write_message(KeyboardInput {
                key_code: KeyCode::Unidentified(NativeKeyCode::Unidentified),
                logical_key: key.clone(),
                state,
                text: None,
                repeat: false,
                window: self.window,
            });
        }
    }

    pub fn says(&self, news: &str) -> bool {
        self.app.world().get::<Window>(self.window).unwrap().title.contains(news)
    }
}

fn draw_to_a_texture(
    mut commands: Commands,
    camera: Single<Entity, With<Camera>>,
    mut images: ResMut<Assets<Image>>,
) {
    let texture = Image::new_target_texture(SIZE.x, SIZE.y, TextureFormat::Rgba8UnormSrgb, None);
    commands.entity(*camera).insert(RenderTarget::Image(images.add(texture).into()));
}
