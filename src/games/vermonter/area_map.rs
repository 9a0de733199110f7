//! The small map of the counties, the towns or Burlington's neighbourhoods, drawn from the same
//! outlines that decide the answer.

use bevy_egui::egui::Shape;
use bevy_egui::egui::accesskit::Node;
use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Align2, Color32, CursorIcon, Mesh, Painter, Pos2, Rect, Sense, Stroke, Ui, Vec2, pos2,
};
use geo_vermonter_atlas::{Atlas, Burlington, County, Neighbourhood, Position, TownLines};
use geo_vermonter_rules::vermonter::{Answer, Challenge, Progress};

use super::icons;
use crate::ui::theme::Palette;
use crate::ui::widgets::names;
use crate::ui::{theme, widgets};

/// Near the middle of the state, so that `f32` keeps its precision.
const ORIGIN: (f64, f64) = (44.0, -72.5);
/// The length there of a degree of longitude, in degrees of latitude.
const LONGITUDE: f64 = 0.72;
/// A shorter map has no room for names.
const HEIGHT_FOR_NAMES: f32 = 330.0;

/// Puts a position on the screen.
pub(super) type Project<'a> = &'a dyn Fn(Position) -> Pos2;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Region {
    #[default]
    Vermont,
    Burlington,
}

impl Region {
    pub(super) fn of(challenge: Challenge) -> Self {
        if challenge == Challenge::Burlington { Self::Burlington } else { Self::Vermont }
    }

    /// Its counties or its neighbourhoods.
    pub(super) fn areas(self) -> Vec<Answer> {
        match self {
            Self::Vermont => County::ALL.map(Answer::County).into(),
            Self::Burlington => Neighbourhood::ALL.map(Answer::Neighbourhood).into(),
        }
    }

    fn map_name(self) -> &'static str {
        match self {
            Self::Vermont => "Map of Vermont",
            Self::Burlington => "Unofficial map of Burlington",
        }
    }

    /// Points that bound it.
    pub(super) fn extent(self) -> Vec<Position> {
        self.areas().into_iter().flat_map(|area| shape_of(area).0).copied().collect()
    }

    fn area_at(self, at: Position) -> Option<Answer> {
        match self {
            Self::Vermont => Atlas::vermont().county_at(at).map(Answer::County),
            Self::Burlington => Burlington::drawn().neighbourhood_at(at).map(Answer::Neighbourhood),
        }
    }
}

#[derive(Default)]
pub(super) struct AreaMap<'a> {
    pub region: Region,
    pub ruled_out: &'a [Answer],
    pub marked: Option<Answer>,
    pub clickable: bool,
    /// With these it shows the towns too, and a click picks one.
    pub towns: Option<&'a TownLines>,
    /// With this it shades each county by how well it is known.
    pub progress: Option<&'a Progress>,
}

impl AreaMap<'_> {
    /// Returns what was clicked, unless it is ruled out.
    pub(super) fn show(&self, ui: &mut Ui, size: Vec2) -> Option<Answer> {
        let palette = Palette::of(ui.ctx());
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        let bounds =
            Rect::from_points(&self.region.extent().into_iter().map(flatten).collect::<Vec<_>>());
        let scale = ((size - Vec2::splat(6.0)) / bounds.size()).min_elem();
        let project = |at| rect.center() + (flatten(at) - bounds.center()) * scale;
        let under = |pointer: Pos2| {
            self.answer_at(unflatten(bounds.center() + (pointer - rect.center()) / scale)?)
        };
        let hovered = response.hover_pos().and_then(under);
        let open = |answer: &Answer| self.clickable && !self.ruled_out.contains(answer);

        let (painter, areas) = (ui.painter(), self.region.areas());
        for &area in &areas {
            painter.add(area_fill(area, &project, self.fill(area, hovered, palette)));
        }
        self.draw_town_lines(painter, &project, hovered);
        for &area in &areas {
            painter.add(area_outline(area, &project, Stroke::new(1.0, palette.muted)));
        }
        let named = bounds.height() * scale >= HEIGHT_FOR_NAMES && self.towns.is_none();
        let towns = self
            .ruled_out
            .iter()
            .chain(&self.marked)
            .filter(|answer| matches!(answer, Answer::Town(_)));
        for &answer in areas.iter().chain(towns) {
            if let Some(middle) = answer.middle() {
                self.label(
                    painter,
                    answer,
                    project(middle),
                    named,
                    self.fill(answer, hovered, palette),
                );
            }
        }
        let corner = |anchor: Align2, text, font, ink| {
            painter.text(anchor.pos_in_rect(&rect), anchor, text, font, ink)
        };
        if self.region == Region::Burlington {
            corner(
                Align2::LEFT_BOTTOM,
                "Unofficial,\nmodel-drawn",
                theme::italic(12.0),
                palette.muted,
            );
        }
        if let Some(answer) =
            hovered.or(self.marked).filter(|answer| !named || matches!(answer, Answer::Town(_)))
        {
            let anchor = if self.region == Region::Burlington {
                Align2::RIGHT_TOP
            } else {
                Align2::RIGHT_BOTTOM
            };
            corner(anchor, answer.name(), theme::bold(13.0), palette.ink);
        }
        if hovered.as_ref().is_some_and(open) {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let clicked =
            response.interact_pointer_pos().filter(|_| response.clicked()).and_then(under);
        if !self.clickable {
            names::picture(&response, || self.description());
            return None;
        }
        self.offer_by_name(ui, rect, &project).or(clicked).filter(open)
    }

    /// Each area that a click could pick, in the order of their names.
    fn offer_by_name(&self, ui: &mut Ui, rect: Rect, project: Project) -> Option<Answer> {
        let surface = names::Surface::new(ui, rect, self.region.map_name());
        let mut areas = match self.towns {
            Some(_) => County::ALL
                .into_iter()
                .flat_map(|county| Atlas::vermont().towns(county))
                .map(|town| Answer::Town(town.id()))
                .collect(),
            None => self.region.areas(),
        };
        areas.sort_by_key(|area| area.name());
        let side = Vec2::splat(if self.towns.is_some() { 8.0 } else { 24.0 });
        let mut pressed = None;
        for (index, area) in (0..).zip(areas) {
            let Some(middle) = area.middle() else { continue };
            let describe = |node: &mut Node| {
                node.set_label(area.to_string());
                node.set_toggled((self.marked == Some(area)).into());
                if self.ruled_out.contains(&area) {
                    node.set_disabled();
                    node.set_description("Ruled out");
                }
            };
            if surface.part(index, Rect::from_center_size(project(middle), side), describe) {
                pressed = Some(area);
            }
        }
        pressed
    }

    /// What it marks, in words.
    fn description(&self) -> String {
        let known = self
            .region
            .areas()
            .into_iter()
            .filter_map(|area| Some(format!("{}: {}%", area.name(), self.known(area)?)));
        let mut parts = vec![self.region.map_name().to_owned()];
        parts.extend(known);
        parts.extend(self.ruled_out.iter().map(|area| format!("Not {area}")));
        parts.extend(self.marked.map(|area| format!("It was {area}")));
        parts.join(". ")
    }

    fn answer_at(&self, at: Position) -> Option<Answer> {
        match self.towns {
            Some(lines) => Some(Answer::Town(Atlas::vermont().locate(at, Some(lines))?.town_id)),
            None => self.region.area_at(at),
        }
    }

    fn draw_town_lines(&self, painter: &Painter, project: Project, hovered: Option<Answer>) {
        let palette = Palette::of(painter.ctx());
        for (town, ring) in self.towns.into_iter().flat_map(TownLines::outlines) {
            let stroke = match [hovered, self.marked].contains(&Some(Answer::Town(town))) {
                true => Stroke::new(2.5, palette.ink),
                false => Stroke::new(0.6, palette.muted.gamma_multiply(0.5)),
            };
            painter.add(widgets::outline(ring.iter().map(|&at| project(at)), stroke));
        }
    }

    fn known(&self, answer: Answer) -> Option<u32> {
        self.progress?.of(answer.county()?).percent()
    }

    fn fill(&self, answer: Answer, hovered: Option<Answer>, palette: &Palette) -> Color32 {
        match (Some(answer), self.known(answer)) {
            (_, Some(percent)) => palette.card.lerp_to_gamma(
                theme::GOLD.lerp_to_gamma(palette.primary, percent as f32 / 100.0),
                0.5,
            ),
            _ if self.progress.is_some() => palette.paper,
            (this, _) if this == self.marked => theme::GOLD,
            _ if self.ruled_out.contains(&answer) => palette.card.lerp_to_gamma(theme::MAPLE, 0.16),
            (this, _) if this == hovered => palette.meadow.lerp_to_gamma(palette.primary, 0.18),
            _ => palette.meadow,
        }
    }

    fn label(&self, painter: &Painter, answer: Answer, at: Pos2, named: bool, ground: Color32) {
        let palette = Palette::of(painter.ctx());
        let (marked, name) = (Some(answer) == self.marked, answer.name().replace(' ', "\n"));
        let (text, size, ink, halo) = match self.known(answer) {
            Some(percent) => (format!("{name}\n{percent}%"), 11.0, palette.ink, ground),
            None if self.ruled_out.contains(&answer) => {
                (icons::X.to_owned(), 14.0, palette.danger, ground)
            }
            None if marked && matches!(answer, Answer::Town(_)) => {
                painter.circle(at, 5.0, theme::GOLD, Stroke::new(1.5, theme::INK));
                return;
            }
            None if named => (name, 11.0, if marked { theme::INK } else { palette.ink }, ground),
            None if marked => (icons::CHECK.to_owned(), 14.0, theme::INK, ground),
            None => return,
        };
        let mut lines = LayoutJob::simple(text, theme::bold(size), ink, f32::INFINITY);
        lines.halign = Align::Center;
        let text = painter.layout_job(lines);
        widgets::haloed(
            painter,
            TextShape::new(at - text.rect.center().to_vec2(), text, ink),
            halo,
        );
    }
}

/// A plain projection, true enough to shape for an area the size of Vermont.
pub(super) fn flatten(at: Position) -> Pos2 {
    pos2(((at.lon() - ORIGIN.1) * LONGITUDE) as f32, (ORIGIN.0 - at.lat()) as f32)
}

fn unflatten(point: Pos2) -> Option<Position> {
    Position::from_degrees(ORIGIN.0 - f64::from(point.y), f64::from(point.x) / LONGITUDE + ORIGIN.1)
}

/// Its outline and its triangles. A town has none built in.
fn shape_of(area: Answer) -> (&'static [Position], &'static [[Position; 3]]) {
    match area {
        Answer::County(county) => {
            (Atlas::vermont().outline(county), Atlas::vermont().triangles(county))
        }
        Answer::Neighbourhood(part) => {
            (Burlington::drawn().outline(part), Burlington::drawn().triangles(part))
        }
        _ => (&[], &[]),
    }
}

pub(super) fn area_fill(area: Answer, project: Project, fill: Color32) -> Shape {
    let mut mesh = Mesh::default();
    for &corner in shape_of(area).1.as_flattened() {
        mesh.indices.push(mesh.vertices.len() as u32);
        mesh.colored_vertex(project(corner), fill);
    }
    mesh.into()
}

pub(super) fn area_outline(area: Answer, project: Project, stroke: Stroke) -> Shape {
    widgets::outline(shape_of(area).0.iter().map(|&at| project(at)), stroke)
}
