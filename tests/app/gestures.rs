//! More that a player can do to the headless game.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::WindowResized;
use bevy::window::{WindowEvent, WindowFocused};
use bevy_egui::egui::Pos2;
use bevy_egui::egui::accesskit::Role;

use crate::headless::Game;

impl Game {
    /// Waits for the window's title, which is also what a screen reader is told.
    #[track_caller]
    pub fn hears(&mut self, news: &str) -> &mut Self {
        self.until(news, |game| game.title().contains(news));
        self.settle()
    }

    pub fn point_at(&mut self, at: Pos2) -> &mut Self {
        let moved =
            CursorMoved { window: self.window, position: Vec2::new(at.x, at.y), delta: None };
        self.app.world_mut().write_message(WindowEvent::CursorMoved(moved));
        self.settle()
    }

    /// With one point, it is a click.
    pub fn drag(&mut self, points: &[Pos2]) -> &mut Self {
        for (state, points) in [(Pressed, &points[..1]), (Released, &points[1..])] {
            points.iter().for_each(|&point| _ = self.point_at(point));
            let input = MouseButtonInput { button: MouseButton::Left, state, window: self.window };
            self.app.world_mut().write_message(WindowEvent::MouseButtonInput(input));
            self.settle();
        }
        self
    }

    pub fn set_focus(&mut self, focused: bool) -> &mut Self {
        self.app.world_mut().write_message(WindowFocused { window: self.window, focused });
        self.settle()
    }

    pub fn open_game(&mut self, title: &str) -> &mut Self {
        self.click("More Games").click(title)
    }

    #[track_caller]
    /// From the nav bar, or from behind its "More".
    pub fn open_page(&mut self, title: &str) -> &mut Self {
        if self.settle().find(Role::Button, title).is_none() {
            self.click("More");
        }
        self.click(title)
    }

    pub fn give_up(&mut self) -> &mut Self {
        self.click("I Give Up!").click("Give Up")
    }

    pub fn end_round(&mut self) -> &mut Self {
        self.click("End Round").click("End It")
    }

    /// In whichever field asks for it.
    pub fn give_name(&mut self, name: &str) -> &mut Self {
        self.fill(Role::TextInput, "Your name", name).click("Save")
    }

    pub fn add_player(&mut self, name: &str) -> &mut Self {
        self.open_page("Who Is Playing?")
            .fill(Role::TextInput, "A new player's name", name)
            .click("Add")
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set(width.into(), height.into());
        let (window, width, height) = (self.window, width.into(), height.into());
        self.app.world_mut().write_message(WindowResized { window, width, height });
        self.app.update();
        self.settle()
    }

    pub fn share_code(&mut self) -> String {
        self.click("Share").click("Copy Code").click("Close").copied()
    }

    #[track_caller]
    pub fn play_code(&mut self, code: &str) -> &mut Self {
        self.open_page("Play a Code").types(&format!("{code}\n"))
    }
}
