//! Who works where.

use super::matching::best_groups;
use super::{BuildingId, Citizen, CitizenId, City, Effect, Kind, Refused};

/// What a cent of base rate times a point of stat weighs: more than all tie-breaks together.
const PROFIT_WEIGHT: i64 = 1 << 20;

impl City {
    /// How many jobs all the companies together have.
    pub fn jobs(&self) -> u32 {
        self.totals.jobs
    }

    /// How many citizens have a job.
    pub fn employed(&self) -> u32 {
        self.totals.employed
    }

    /// Who works at this company. It looks at every citizen.
    pub fn employees(&self, company: BuildingId) -> impl Iterator<Item = &Citizen> {
        self.citizens.iter().filter(move |citizen| citizen.job == Some(company))
    }

    /// Whether the citizen can take a job at this company.
    pub fn check_assign(&self, citizen: CitizenId, company: BuildingId) -> Result<(), Refused> {
        let citizen = &self.citizens[self.citizen_index(citizen)?];
        let building = self.known_building(company)?;
        if building.kind.trade.is_none() {
            Err(Refused::NotACompany)
        } else if citizen.job == Some(company) {
            Err(Refused::AlreadyThere)
        } else if building.staff >= building.kind.jobs {
            Err(Refused::NoVacancy(building.kind))
        } else {
            Ok(())
        }
    }

    pub(super) fn assign(&mut self, id: CitizenId, job: BuildingId) -> Result<Effect, Refused> {
        self.check_assign(id, job)?;
        Ok(self.change_jobs(&[(self.citizen_index(id)?, Some(job))]))
    }

    pub(super) fn unassign(&mut self, id: CitizenId) -> Result<Effect, Refused> {
        let index = self.citizen_index(id)?;
        self.citizens[index].job.ok_or(Refused::NoJob)?;
        Ok(self.change_jobs(&[(index, None)]))
    }

    /// A worker adds their stat times the company's base rate to its profit, times factors that
    /// all companies share. So companies of one kind are alike, and citizens are matched to kinds.
    pub(super) fn assign_best(&mut self) -> Result<Effect, Refused> {
        if self.jobs() == 0 || self.citizens.is_empty() {
            return Err(Refused::NobodyToAssign);
        }
        let companies = Kind::all().filter(|&kind| kind.jobs > 0 && self.count(kind) > 0);
        let groups: Vec<_> = companies.map(Some).chain([None]).collect();
        let places = |kind: Kind| self.count(kind) * kind.jobs;
        let places: Vec<_> = groups.iter().map(|g| g.map_or(self.population(), places)).collect();
        let worth = |citizen| groups.iter().map(|&group| self.worth(citizen, group)).collect();
        let best = best_groups(&self.citizens.iter().map(worth).collect::<Vec<_>>(), &places);

        let mut staff: Vec<_> = self.buildings.iter().map(|building| building.staff).collect();
        let mut movers = Vec::new();
        for (index, citizen) in self.citizens.iter().enumerate() {
            if self.employer(citizen) != groups[best[index]] {
                movers.push(index);
                if let Some((company, _)) = citizen.desk {
                    staff[company] -= 1;
                }
            }
        }
        if movers.is_empty() {
            return Err(Refused::AlreadyBest);
        }
        let mut vacancies = vec![Vec::new(); Kind::all().len()];
        for (building, staff) in self.buildings.iter().zip(staff).rev() {
            vacancies[building.kind.index()]
                .extend((staff..building.kind.jobs).map(|_| building.id));
        }
        let mut vacancy = |kind: Kind| vacancies[kind.index()].pop();
        let changes = movers.into_iter().map(|i| (i, groups[best[i]].and_then(&mut vacancy)));
        Ok(self.change_jobs(&changes.collect::<Vec<_>>()))
    }

    fn employer(&self, citizen: &Citizen) -> Option<Kind> {
        citizen.desk.map(|(company, _)| self.buildings[company].kind)
    }

    /// Profit decides. Ties go to the higher maximum, and then to staying put.
    fn worth(&self, citizen: &Citizen, group: Option<Kind>) -> i64 {
        let stays = i64::from(self.employer(citizen) == group);
        let Some((kind, trade)) = group.and_then(|kind| Some((kind, kind.trade?))) else {
            return stays;
        };
        let stat = citizen.stat(trade);
        kind.rate.0 as i64 * i64::from(stat.value) * PROFIT_WEIGHT
            + 2 * i64::from(stat.maximum)
            + stays
    }

    fn change_jobs(&mut self, changes: &[(usize, Option<BuildingId>)]) -> Effect {
        let profit = self.income().profit;
        for &(citizen, job) in changes {
            self.citizens[citizen].job = job;
        }
        self.count_totals();
        Effect::Assigned { changed: changes.len() as u32, gain: self.income().profit - profit }
    }
}
