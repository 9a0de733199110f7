//! A table of scores, and the tabs that choose its list.

use bevy_egui::egui::Ui;
use geo_vermonter_language::t;
use geo_vermonter_rules::{Standing, split_mode};
use geo_vermonter_saves::Saves;

use crate::session::{GameInfo, MapInUse, Scoring};
use crate::ui::theme::icons;
use crate::ui::widgets;
use crate::ui::widgets::Row;

pub(super) const MOST_LISTED: usize = 100;
/// Room for a date.
const LAST_COLUMN_WIDTH: f32 = 128.0;

#[derive(Default)]
pub(crate) struct Choice {
    board: usize,
    /// One that has no scores stands for the board's first that has.
    mode: String,
    /// Only this map's lists are offered.
    map: String,
    /// The boards that it has.
    boards: Vec<usize>,
}

impl Choice {
    /// The list of the player's latest round on the map in use, won or not.
    pub(super) fn last_played(saves: &Saves, game: &GameInfo, map: Option<&MapInUse>) -> Self {
        let mut choice = Self {
            map: map.map(|map| map.id.clone()).unwrap_or_default(),
            boards: map.map_or_else(
                || (0..(game.scoring.boards)().len()).collect(),
                |map| map.boards.into(),
            ),
            ..Self::default()
        };
        let played = saves.player().history().newest_first().filter(|round| round.game == game.id);
        let mut modes = played.map(|round| round.mode.as_str()).chain(saves.modes(game.id));
        if let Some(mode) = modes.find(|mode| choice.is_on_offer(mode)) {
            (choice.board, choice.mode) = ((game.scoring.list_of)(mode).0, mode.to_owned());
        }
        choice
    }

    fn is_on_offer(&self, mode: &str) -> bool {
        split_mode(mode).0 == self.map
    }

    /// The boards, and the chosen one's lists among `modes`. Returns the mode to show.
    pub(crate) fn show<'a>(
        &mut self,
        ui: &mut Ui,
        scoring: &Scoring,
        modes: impl Iterator<Item = &'a str>,
    ) -> &str {
        let names = (scoring.boards)();
        if names.len() > 1 {
            let mut tab = self.boards.iter().position(|&board| board == self.board).unwrap_or(0);
            widgets::tabs(ui, &mut tab, self.boards.iter().map(|&board| &names[board]));
            self.board = self.boards.get(tab).copied().unwrap_or_default();
        }
        let named =
            modes.filter(|mode| self.is_on_offer(mode)).map(|mode| ((scoring.list_of)(mode), mode));
        let mut lists: Vec<_> = named.filter(|((board, _), _)| *board == self.board).collect();
        // Shortest first puts the plain mode before its variants, and 50 before 100.
        lists.sort_by_key(|&(_, mode)| (mode.len(), mode));
        let mut list = lists.iter().position(|(_, mode)| *mode == self.mode).unwrap_or(0);
        if lists.iter().any(|((_, name), _)| !name.is_empty()) {
            widgets::tabs(ui, &mut list, lists.iter().map(|((_, name), _)| name.as_str()));
        }
        // With no lists yet, as while a server is being asked, the choice stands.
        let Some((_, mode)) = lists.get(list) else { return "" };
        self.mode = (*mode).to_owned();
        &self.mode
    }
}

pub(crate) struct Line<T> {
    pub name: String,
    pub standing: Standing,
    pub last_column: String,
    pub stands_out: bool,
    pub on_click: Option<T>,
}

pub(crate) fn table<T>(
    ui: &mut Ui,
    scoring: &Scoring,
    last_heading: &str,
    lines: impl Iterator<Item = Line<T>>,
) -> Option<T> {
    let mut lines = (1..=MOST_LISTED).zip(lines).peekable();
    if lines.peek().is_none() {
        widgets::empty_list(ui, icons::TROPHY, &t!("scores-empty"), &t!("scores-empty-help"));
        return None;
    }
    let [score, moves] = (scoring.headings)();
    // A game that never ends has no moves or time, and a wordier score.
    let endless = moves.is_empty();
    let widths = if endless {
        [(ui.available_width() * 0.38).min(190.0), 0.0, 0.0]
    } else {
        [54.0, 60.0, 58.0]
    };
    let columns = |row: Row, [figures @ .., last]: [String; 4]| {
        figures
            .into_iter()
            .zip(widths)
            .filter(|(_, width)| *width > 0.0)
            .fold(row, |row, (text, width)| row.figure(text, width))
            .words(last, LAST_COLUMN_WIDTH)
    };
    ui.set_min_height(200.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    let headings = [score, moves, t!("scores-time"), last_heading.to_owned()];
    ui.add(columns(Row::headings(&t!("scores-name")), headings));
    let mut clicked = None;
    for (place, Line { name, standing, last_column, stands_out, on_click }) in lines {
        let figures = [
            (scoring.score)(standing.score),
            standing.moves.to_string(),
            widgets::clock_time(standing.time),
            last_column,
        ];
        let row = columns(Row::new(place, name).stands_out(stands_out), figures);
        if ui.add(if on_click.is_some() { row.clickable() } else { row }).clicked() {
            clicked = on_click;
        }
    }
    clicked
}
