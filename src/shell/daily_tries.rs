//! A player's ranked tries at one series of dailies.

use geo_vermonter_language::t;
use geo_vermonter_rules::{Daily, Day, Outcome, Summary};
use geo_vermonter_saves::Profile;

use super::site_links::SiteLinks;
use crate::session::GameInfo;

pub(super) struct DailyTries<'a> {
    pub player: &'a Profile,
    pub game: &'a GameInfo,
    pub series: &'a str,
}

impl DailyTries<'_> {
    pub(super) fn title(&self) -> String {
        let own = self.game.rounds.as_ref().and_then(|rounds| (rounds.daily_title)(self.series));
        own.unwrap_or_else(|| self.game.title.to_string())
    }

    pub(super) fn on(&self, day: Day) -> Option<&Summary> {
        let round = self.player.history().daily(self.game.id, Daily::new(day, self.series));
        round.filter(|round| round.is_ranked())
    }

    pub(super) fn has_tried(&self, day: Day) -> bool {
        self.player.has_tried_daily(self.game.id, Daily::new(day, self.series))
    }

    pub(super) fn streak(&self, day: Day) -> usize {
        let outcome = |day| self.on(day).map(|round| round.standing.outcome);
        match outcome(day) {
            Some(Outcome::Lost) => 0,
            _ => day.streak(|day| outcome(day) == Some(Outcome::Won)),
        }
    }

    /// For friends who have not played it yet.
    pub(super) fn result(&self, day: Day, site: &SiteLinks) -> Option<String> {
        let heading = t!("dailies-result", title = self.title(), number = day.number(), day);
        let mut lines = vec![heading, (self.game.rounds.as_ref()?.share_text)(self.on(day)?)];
        let streak = self.streak(day);
        lines.extend((streak > 1).then(|| t!("dailies-in-a-row", days = streak)));
        lines.extend(
            site.site_url.as_ref().map(|site| site.as_str().trim_end_matches('?').to_owned()),
        );
        Some(lines.join("\n"))
    }
}
