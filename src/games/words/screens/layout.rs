//! Where the parts go in a window of any shape.

use bevy_egui::egui::{Context, Rect, Vec2, pos2, vec2};

use geo_vermonter_rules::words::Words;

use crate::session::RoundSession;
use crate::ui::game_area;

const HEADER: f32 = 64.0;
const LINE: f32 = 44.0;
const TOOLS: f32 = 40.0;
const GAP: f32 = 12.0;
const SIDE: f32 = 300.0;
const LARGEST_BOARD: f32 = 620.0;

pub(super) struct Layout {
    pub header: Rect,
    /// For the word being made, and its verdict.
    pub line: Rect,
    pub board: Rect,
    pub tools: Rect,
    pub found: Rect,
    /// Where there is no room, they are in the nav bar.
    pub scores: Option<Rect>,
}

impl Layout {
    pub(super) fn of(context: &Context, session: &RoundSession<Words>) -> Self {
        let bounds = game_area(context);
        let room = bounds.shrink(if bounds.size().min_elem() < 500.0 { 10.0 } else { 20.0 });
        let trim = HEADER + LINE + GAP + TOOLS;
        if room.height() < 440.0 && room.aspect_ratio() > 1.5 {
            return Self::side_by_side(room);
        }
        if room.width() < 700.0 {
            // In play the board comes first; afterwards, what there is to read.
            let is_reviewing = session.record().is_some() && session.under_way().is_none();
            let list = if is_reviewing {
                220.0
            } else {
                (room.height() - trim - 300.0).clamp(52.0, 130.0)
            };
            let side = room.width().min(room.height() - trim - list).max(140.0);
            let column = Self::column(room, side);
            // A replay has no tools.
            let top = if session.replay.is_some() {
                column.tools.top()
            } else {
                column.tools.bottom() + GAP
            };
            return Self { found: room.with_min_y(top), ..column };
        }
        let sides = if room.width() < 1000.0 { 1.0 } else { 2.0 };
        let side =
            (room.height() - trim).min(room.width() - sides * (SIDE + 20.0)).min(LARGEST_BOARD);
        let width = side.max(360.0);
        let size = vec2(width + sides * (SIDE + 20.0), side + trim);
        let all = Rect::from_center_size(room.center(), size);
        let (rest, found) = all.split_left_right_at_x(all.right() - SIDE);
        let middle = rest.with_max_x(rest.right() - 20.0).with_min_x(rest.right() - 20.0 - width);
        let scores = (sides > 1.0).then(|| all.with_max_x(all.left() + SIDE));
        Self { found, scores, ..Self::column(middle, side) }
    }

    /// Where a room's standings go.
    pub(super) fn dock(&self) -> Rect {
        let is_stacked = self.found.x_range().contains(self.tools.center().x);
        if is_stacked { self.found.with_min_y(self.tools.bottom() + 4.0) } else { self.found }
    }

    fn column(room: Rect, side: f32) -> Self {
        let header = room.with_max_y(room.top() + HEADER);
        let line = below(header, 0.0, LINE);
        let board = Rect::from_min_size(
            pos2(room.center().x - side / 2.0, line.bottom()),
            Vec2::splat(side),
        );
        let tools = below(line, side + GAP, TOOLS);
        Self { header, line, board, tools, found: Rect::NOTHING, scores: None }
    }

    /// For a phone on its side.
    fn side_by_side(room: Rect) -> Self {
        let board = Rect::from_min_size(room.min, Vec2::splat(room.height()));
        let rest = room.with_min_x(board.right() + GAP);
        let column = Self::column(rest, -GAP);
        Self { board, found: rest.with_min_y(column.tools.bottom() + 8.0), ..column }
    }
}

fn below(above: Rect, gap: f32, height: f32) -> Rect {
    Rect::from_min_size(above.left_bottom() + vec2(0.0, gap), vec2(above.width(), height))
}
