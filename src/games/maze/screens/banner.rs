//! The plate over the maze: a question, a remark, or a floor's name and tip.

use bevy_egui::egui::{self, Align, Layout, RichText, Ui};
use geo_vermonter_rules::maze::Maze;

use super::screen::NIGHT;
use crate::games::maze::feedback::Feedback;
use crate::games::maze::input::Intent;
use crate::ui::theme::rgb;
use crate::ui::widgets::{Button, Look};
use crate::ui::{theme, widgets};

const WIDTH: f32 = 440.0;
/// How many turns a floor's tip stays for.
const TIP_TURNS: usize = 8;

pub(super) fn show(view: &mut Ui, maze: &Maze, feedback: &Feedback) -> Option<Intent> {
    let floor = maze.floor().filter(|_| maze.path().len() <= TIP_TURNS);
    let (heading, text) = match (feedback.question, &feedback.remark, floor) {
        (Some((_, question)), ..) => (None, question),
        _ if feedback.is_aiming => (None, "Throw the stone which way?"),
        (_, Some(remark), _) => (None, remark.as_str()),
        (.., Some(floor)) => (Some(format!("{}. {}", maze.depth(), floor.name)), floor.tip),
        _ => return None,
    };
    let room = view.max_rect().shrink(10.0);
    let room = room.shrink2(egui::vec2((room.width() - WIDTH).max(0.0) / 2.0, 0.0));
    let builder = egui::UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Center));
    let frame = egui::Frame::new().fill(NIGHT).corner_radius(10).inner_margin(10);
    let contents = |ui: &mut Ui| {
        if let Some(heading) = heading {
            ui.label(RichText::new(heading).font(theme::bold(22.0)).color(rgb(maze.look().accent)));
        }
        ui.label(RichText::new(text).font(theme::bold(16.0)).color(theme::CREAM));
        feedback.question?;
        let no = Button::new("No").key("N").look(Look::Primary);
        let yes = Button::new("Yes").key("Y").look(Look::Danger);
        widgets::button_row(ui, 40.0, [(no, Intent::Answer(false)), (yes, Intent::Answer(true))])
    };
    frame.show(&mut view.new_child(builder), contents).inner
}
