//! Best Assignment: citizens are matched to kinds of company, and then to the companies of each.

use super::matching::best_groups;
use super::{Building, BuildingId, Citizen, City, Effect, Kind, Refused};

/// What a unit of profit weighs: more than all tie-breaks together.
const PROFIT_WEIGHT: i64 = 1 << 20;

/// For each citizen, in order.
type Jobs = Vec<Option<BuildingId>>;

impl City {
    pub(super) fn assign_best(&mut self) -> Result<Effect, Refused> {
        if self.jobs() == 0 || self.citizens.is_empty() {
            return Err(Refused::NobodyToAssign);
        }
        let mut jobs = self.jobs_in(&self.best_kinds());
        if self.is_renewed {
            self.kinds_with_jobs().for_each(|kind| self.share_out(kind, &mut jobs));
        }
        let (profit, before) = (self.income().profit, self.citizens.iter().map(|c| c.job));
        let (changes, reverse): (Vec<_>, Vec<_>) = (jobs.into_iter().zip(before).enumerate())
            .filter(|(_, (new, old))| new != old)
            .map(|(citizen, (new, old))| ((citizen, new), (citizen, old)))
            .unzip();
        if changes.is_empty() {
            return Err(Refused::AlreadyBest);
        }
        let effect = self.change_jobs(&changes);
        // Two steps are not exact, so the player's own choice may be the better one.
        if self.is_renewed && self.income().profit <= profit {
            self.change_jobs(&reverse);
            return Err(Refused::AlreadyBest);
        }
        Ok(effect)
    }

    fn kinds_with_jobs(&self) -> impl Iterator<Item = Kind> {
        Kind::all().filter(|&kind| kind.jobs > 0 && self.count(kind) > 0)
    }

    fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Building> {
        self.buildings.iter().filter(move |building| building.kind == kind)
    }

    fn employer(&self, citizen: &Citizen) -> Option<Kind> {
        citizen.desk.map(|(company, _)| self.buildings[company].kind)
    }

    /// A worker adds their stat times the company's base rate to its profit, times its bonus, for
    /// which the kind's mean stands in. Ties go to the higher maximum, and then to staying put.
    fn best_kinds(&self) -> Vec<Option<Kind>> {
        let with_rate = |kind: Kind| {
            let bonus = self.of_kind(kind).map(|b| b.bonus).sum::<u32>() / self.count(kind);
            (Some(kind), kind.rate.0 as i64 * i64::from(100 + bonus) / 100)
        };
        let groups: Vec<_> = self.kinds_with_jobs().map(with_rate).chain([(None, 0)]).collect();
        let places = |kind: Kind| self.count(kind) * kind.jobs;
        let places: Vec<_> = groups.iter().map(|g| g.0.map_or(self.population(), places)).collect();
        let worth = |citizen: &Citizen, (kind, rate): (Option<Kind>, i64)| {
            let stat = kind.and_then(|kind| kind.trade).map(|trade| citizen.stat(trade));
            i64::from(self.employer(citizen) == kind)
                + stat.map_or(0, |stat| {
                    rate * i64::from(stat.value) * PROFIT_WEIGHT + 2 * i64::from(stat.maximum)
                })
        };
        let row = |citizen| groups.iter().map(|&group| worth(citizen, group)).collect();
        let best = best_groups(&self.citizens.iter().map(row).collect::<Vec<_>>(), &places);
        best.into_iter().map(|group| groups[group].0).collect()
    }

    /// Whoever is at their kind of company stays, and the others fill the oldest first.
    fn jobs_in(&self, kinds: &[Option<Kind>]) -> Jobs {
        let mut staff = vec![0; self.buildings.len()];
        for (citizen, &kind) in self.citizens.iter().zip(kinds) {
            if let Some((company, _)) = citizen.desk.filter(|_| self.employer(citizen) == kind) {
                staff[company] += 1;
            }
        }
        let mut vacancies = vec![Vec::new(); Kind::all().len()];
        for (building, staff) in self.buildings.iter().zip(staff).rev() {
            vacancies[building.kind.index()]
                .extend((staff..building.kind.jobs).map(|_| building.id));
        }
        let job = |(citizen, &kind): (&Citizen, &Option<Kind>)| match kind {
            _ if self.employer(citizen) == kind => citizen.job,
            kind => vacancies[kind?.index()].pop(),
        };
        self.citizens.iter().zip(kinds).map(job).collect()
    }

    /// Sends a kind's ablest workers to its best places, and each by road if that can be done.
    fn share_out(&self, kind: Kind, jobs: &mut Jobs) {
        let (companies, Some(trade)) = (self.of_kind(kind).collect::<Vec<_>>(), kind.trade) else {
            return;
        };
        let is_here = |job: Option<BuildingId>| companies.iter().any(|b| Some(b.id) == job);
        let workers: Vec<_> = (0..jobs.len()).filter(|&index| is_here(jobs[index])).collect();
        let row = |&index: &usize| {
            let citizen = &self.citizens[index];
            let home = citizen.home.and_then(|home| self.building(home));
            let stat = u32::from(citizen.stat(trade).value);
            let worth = |company: &&Building| {
                // A road adds half of the worker's part: their stat, and a share of the base.
                let has_road = home.is_some_and(|home| home.has_road_to(company));
                let halves = 2 * stat + if has_road { stat + 100 / kind.jobs } else { 0 };
                i64::from(halves * (100 + company.bonus)) * PROFIT_WEIGHT
                    + i64::from(citizen.job == Some(company.id))
            };
            companies.iter().map(worth).collect()
        };
        let worth: Vec<_> = workers.iter().map(row).collect();
        let best = best_groups(&worth, &vec![kind.jobs; companies.len()]);
        for (worker, company) in workers.into_iter().zip(best) {
            jobs[worker] = Some(companies[company].id);
        }
    }
}
