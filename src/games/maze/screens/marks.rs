//! What is marked on the close-up: where things are going, and where a click would lead.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Response, Shape, Stroke};
use geo_vermonter_rules::maze::{Cell, Direction, Maze};

use crate::games::maze::close_up::tile_side;
use crate::games::maze::motion::middle;
use crate::ui::{theme, widgets};

/// Turns cells into places on the screen, and back.
pub(super) struct Marks<'a> {
    pub painter: &'a Painter,
    pub room: Rect,
    /// Where the player is shown, in tiles.
    pub player: Pos2,
}

impl Marks<'_> {
    fn side(&self) -> f32 {
        tile_side(self.room)
    }

    fn place(&self, cell: Cell) -> Pos2 {
        self.room.center() + (middle(cell) - self.player) * self.side()
    }

    fn cell(&self, at: Pos2) -> Cell {
        let tiles = (self.player + (at - self.room.center()) / self.side()).floor();
        Cell::new(tiles.x as i32, tiles.y as i32)
    }

    /// A sentry's next step, the noise that a monster is going to, and how long a bar will hold.
    pub(super) fn intentions(&self, maze: &Maze) {
        let (side, ink) = (self.side(), Stroke::new(2.0, theme::GOLD));
        for monster in maze.monsters().filter(|monster| maze.sees(monster.cell)) {
            if let Some(way) = monster.heading {
                let (from, to) = (self.place(monster.cell), self.place(monster.cell.step(way)));
                let (tip, along) = (from.lerp(to, 0.95), (to - from) * 0.25);
                let arrow =
                    [tip, tip - along - along.rot90() * 0.7, tip - along + along.rot90() * 0.7];
                let rim = Stroke::new(1.5, Color32::BLACK);
                self.painter.add(Shape::convex_polygon(arrow.into(), theme::GOLD, rim));
            }
            for (noise, radius) in monster.noise.into_iter().flat_map(|it| [(it, 0.2), (it, 0.38)])
            {
                self.painter.circle_stroke(self.place(noise), side * radius, ink);
            }
        }
        for door in maze.doors().iter().filter(|it| it.barred_for > 0) {
            let (at, count) = (self.place(door.cell), door.barred_for.to_string());
            let font = theme::bold(14.0);
            widgets::pill(self.painter, at, Align2::CENTER_CENTER, &count, font, theme::SHADE);
        }
    }

    pub(super) fn landings(&self, maze: &Maze) {
        for cell in Direction::ALL.into_iter().filter_map(|way| maze.landing(way)) {
            let (at, ink) = (self.place(cell), Stroke::new(3.0, theme::CREAM));
            let line = [self.room.center(), at];
            self.painter.extend(Shape::dashed_line(&line, Stroke::new(2.0, ink.color), 6.0, 8.0));
            self.painter.circle_stroke(at, self.side() * 0.42, ink);
        }
    }

    /// Dots the way to the tile under a mouse, and returns any that was clicked.
    pub(super) fn pointer(
        &self,
        maze: &Maze,
        view: &Response,
        [shows_way, forgets]: [bool; 2],
    ) -> Option<Cell> {
        let is_pointing = view.ctx.input(|input| input.pointer.time_since_last_movement() < 2.0);
        let hovered = view.hover_pos().filter(|_| shows_way && is_pointing);
        let known = |at| Some(self.cell(at)).filter(|&cell| !forgets || maze.sees(cell));
        for cell in hovered.and_then(|at| maze.way_to(known(at)?)).unwrap_or_default() {
            let dot = theme::CREAM.gamma_multiply(0.6);
            self.painter.circle_filled(self.place(cell), self.side() * 0.07, dot);
        }
        view.interact_pointer_pos().filter(|_| view.clicked()).and_then(known)
    }
}
