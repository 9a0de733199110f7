//! The real plugins with no window or GPU, seen and worked as a player would: by the text on
//! screen, by each control's role and name, and with keys and clicks.

mod controls;

use std::ffi::OsString;
use std::path::Path;

use bevy::a11y::AccessibilityRequested;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin};
use bevy::window::WindowEvent;
use bevy::winit::WinitPlugin;
use bevy_egui::{EguiContext, EguiFullOutput, EguiOutput, EguiPostUpdateSet, egui};
use geo_vermonter::{Engine, InputBacklog, SlipGuard, SystemLocale};
use geo_vermonter_atlas::{Atlas, County, Position};
use geo_vermonter_stand_in::StandIn;

use controls::Control;

#[derive(Resource, Default)]
struct Screen {
    texts: Vec<String>,
    controls: Vec<Control>,
    /// Whether egui has more to draw, or a control is not as it was a frame ago.
    unsettled: bool,
    elided: Vec<String>,
    copied: String,
}

pub struct Game {
    pub app: App,
    pub window: Entity,
    last_click: egui::Pos2,
}

impl Game {
    pub fn try_launch(folder: &Path, arguments: &[&str]) -> Result<Self, String> {
        Self::try_launch_in("en-US", folder, arguments)
    }

    /// On a system whose language and country are these.
    pub fn launch_in(locale: &str, folder: &Path, arguments: &[&str]) -> Self {
        Self::try_launch_in(locale, folder, arguments).unwrap()
    }

    fn try_launch_in(locale: &str, folder: &Path, arguments: &[&str]) -> Result<Self, String> {
        let window = Window { resolution: (1280, 800).into(), ..default() };
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let mut app = App::new();
        app.add_plugins(
            Engine(window)
                .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
                .disable::<WinitPlugin>()
                .disable::<LogPlugin>(),
        );
        // With no GPU Bevy leaves this out, yet despawning a sprite needs it.
        app.add_plugins(SyncWorldPlugin);
        let fixed = ["geo-vermonter", "--offline", "--data-dir", folder.to_str().unwrap()];
        let arguments: Vec<OsString> = fixed.iter().chain(arguments).map(Into::into).collect();
        app.insert_resource(SystemLocale(locale.to_owned()));
        geo_vermonter::add_game(&mut app, &arguments)?;
        app.world().resource::<AccessibilityRequested>().set(true);
        let read_shapes =
            read_shapes.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
        app.init_resource::<Screen>().add_systems(PostUpdate, read_shapes);
        app.add_systems(Last, read_controls);
        app.finish();
        app.cleanup();
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world());
        let mut game = Self { window: window.unwrap(), app, last_click: default() };
        game.settle();
        Ok(game)
    }

    pub fn launch(folder: &Path, arguments: &[&str]) -> Self {
        Self::try_launch(folder, arguments).unwrap()
    }

    /// On imagery from `server`.
    pub fn served(folder: &Path, server: &StandIn, arguments: &[&str]) -> Self {
        Self::launch(folder, &[&["--tiles", &server.tile_template()], arguments].concat())
    }

    /// Runs frames until all input has been taken, and the controls have stopped changing.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        self.until("the screen to settle", |game| game.is_settled());
        self
    }

    fn is_settled(&self) -> bool {
        self.app.world().resource::<InputBacklog>().is_empty() && !self.screen().unsettled
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        let happened = wait_for(|| {
            self.app.update();
            done(self)
        });
        assert!(happened, "waited in vain for {what}; the screen has {:#?}", self.texts());
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |game| game.shows(text));
        self
    }

    /// Waits for a round to be under way with this score.
    #[track_caller]
    pub fn scores(&mut self, score: u32) -> &mut Self {
        let (ending, figure) = (format!("Score {score}."), score.to_string());
        self.until(&ending, |game| {
            let is_shown =
                game.texts().contains(&&*figure) || game.shows(&format!("You have {score} points"));
            game.title().ends_with(&ending) && is_shown
        });
        self
    }

    pub fn texts(&self) -> Vec<&str> {
        let mut texts: Vec<_> = self.screen().texts.iter().map(String::as_str).collect();
        // A halo is the same text many times over.
        texts.dedup();
        texts
    }

    /// The texts that end in an ellipsis for want of room.
    pub fn elided(&self) -> &[String] {
        &self.screen().elided
    }

    pub fn shows(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    pub fn copied(&self) -> String {
        self.screen().copied.clone()
    }

    pub fn title(&self) -> &str {
        &self.app.world().get::<Window>(self.window).unwrap().title
    }

    /// Each tile on screen, as the side of the part of its picture that is drawn: 256 if sharp.
    pub fn tiles(&mut self) -> Vec<u32> {
        let mut sprites = self.app.world_mut().query::<(&Sprite, &Name)>();
        let tiles = sprites.iter(self.app.world()).filter(|(_, name)| name.as_str() == "Tile");
        let widths = Vec::from_iter(
            tiles.map(|(it, _)| (it.rect.unwrap().width(), it.custom_size.unwrap().x)),
        );
        // Those at the edge are cropped, and all are snapped to whole pixels.
        let whole = widths.iter().map(|&(_, drawn)| drawn).fold(0.0, f32::max);
        widths
            .iter()
            .map(|(part, drawn)| (part / drawn * whole).log2().round().exp2() as u32)
            .collect()
    }

    #[track_caller]
    pub fn until_tiles_are(&mut self, side: u32) {
        self.until("a whole view", |game| {
            let tiles = game.tiles();
            tiles.len() >= 12 && tiles.iter().all(|&drawn| drawn == side)
        });
    }

    /// A key at a place on the keyboard, which types this on the player's layout.
    pub fn press_at(&mut self, key_code: KeyCode, typed: &str) -> &mut Self {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (logical_key, window) = (Key::Character(typed.into()), self.window);
            let input =
                KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
            self.app.world_mut().write_message(input);
        }
        self.settle()
    }

    /// One event, with no frame after it.
    pub fn key_event(&mut self, key: Key, state: ButtonState, repeat: bool) {
        let key_code = KeyCode::Unidentified(NativeKeyCode::Xkb(
            format!("{key:?}").bytes().map(u32::from).sum(),
        ));
        let window = self.window;
        let input = KeyboardInput { key_code, logical_key: key, state, text: None, repeat, window };
        self.app.world_mut().write_message(input);
    }

    /// All in one frame, as from a quick typist on a slow machine, who has seen the screen.
    pub fn press(&mut self, keys: impl IntoIterator<Item = Key>) -> &mut Self {
        let keys: Vec<_> = keys.into_iter().collect();
        if keys.contains(&Key::Enter) {
            self.until("Enter to count", |game| !game.guard().holds_enter());
        }
        self.press_at_once(keys)
    }

    /// The same, however new the screen is.
    pub fn press_at_once(&mut self, keys: impl IntoIterator<Item = Key>) -> &mut Self {
        for key in keys {
            self.key_event(key.clone(), ButtonState::Pressed, false);
            self.key_event(key, ButtonState::Released, false);
        }
        self.settle()
    }

    /// A line break is Enter.
    pub fn types(&mut self, text: &str) -> &mut Self {
        self.press(text.chars().map(|letter| match letter {
            '\n' => Key::Enter,
            letter => Key::Character(letter.to_string().into()),
        }))
    }

    pub fn guess(&mut self, name: impl std::fmt::Display) -> &mut Self {
        self.types(&format!("g{name}\n"))
    }

    /// All in one frame.
    pub fn click_at(&mut self, at: egui::Pos2, times: usize) -> &mut Self {
        if std::mem::replace(&mut self.last_click, at).distance(at) < 30.0 {
            self.until("a click to count", |game| !game.guard().watches_clicks());
        }
        let (window, world) = (self.window, self.app.world_mut());
        let moved = CursorMoved { window, position: Vec2::new(at.x, at.y), delta: None };
        world.write_message(WindowEvent::CursorMoved(moved));
        for state in [ButtonState::Pressed, ButtonState::Released].repeat(times) {
            let input =
                bevy::input::mouse::MouseButtonInput { button: MouseButton::Left, state, window };
            world.write_message(WindowEvent::MouseButtonInput(input));
        }
        self.settle()
    }

    fn guard(&self) -> &SlipGuard {
        self.app.world().resource()
    }

    fn screen(&self) -> &Screen {
        self.app.world().resource()
    }
}

fn read_shapes(mut output: Single<&mut EguiFullOutput>, mut screen: ResMut<Screen>) {
    let output = output.0.as_mut().unwrap();
    let texts = output.shapes.iter().filter_map(|clipped| match &clipped.shape {
        egui::Shape::Text(text) => Some(text),
        _ => None,
    });
    let wording = |text: &egui::epaint::TextShape| text.galley.text().to_owned();
    screen.elided = texts.clone().filter(|text| text.galley.elided).map(wording).collect();
    screen.texts = texts.map(wording).collect();
    // Taken here, so that tests leave the real clipboard alone.
    for command in output.platform_output.commands.drain(..) {
        if let egui::OutputCommand::CopyText(text) = command {
            screen.copied = text;
        }
    }
}

fn read_controls(egui: Single<(&mut EguiContext, &EguiOutput)>, mut screen: ResMut<Screen>) {
    let (mut context, output) = egui.into_inner();
    let controls = controls::read(output.platform_output.accesskit_update.as_ref().unwrap());
    let outline = |controls: &[Control]| -> Vec<_> {
        let worked = controls.iter().filter(|control| control.is_worked());
        worked.map(|it| (it.id, it.rect(), it.focused, it.node.is_disabled())).collect()
    };
    screen.unsettled = context.get_mut().has_requested_repaint()
        || outline(&controls) != outline(&screen.controls);
    screen.controls = controls;
}

/// The middle of the close-ups that `server` has been asked for since request number `since`.
pub fn spot_fetched(server: &StandIn, since: usize) -> Position {
    let requests = server.requests();
    let tiles =
        requests[since..].iter().filter_map(|request| request.tile().filter(|[z, ..]| *z == 18));
    let [_, x, y] = tiles.take(12).fold([0.0; 3], |sum, tile| {
        [0, 1, 2].map(|at| sum[at] + (f64::from(tile[at]) + 0.5) / 12.0 / 262_144.0)
    });
    let lat = (std::f64::consts::PI * (1.0 - 2.0 * y)).sinh().atan().to_degrees();
    Position::from_degrees(lat, x * 360.0 - 180.0).unwrap()
}

/// The county of a round that nothing on screen gives away.
pub fn county_fetched(server: &StandIn, since: usize) -> County {
    Atlas::vermont().county_at(spot_fetched(server, since)).unwrap()
}

/// Polls until `done`. The limit only stops a broken test from hanging.
pub fn wait_for(mut done: impl FnMut() -> bool) -> bool {
    let patience =
        std::env::var("APP_TEST_LIMIT_S").ok().and_then(|text| text.parse().ok()).unwrap_or(90);
    let limit = std::time::Instant::now() + std::time::Duration::from_secs(patience);
    while !done() {
        if std::time::Instant::now() > limit {
            return false;
        }
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    true
}
