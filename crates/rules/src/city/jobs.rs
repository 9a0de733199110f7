//! Who works where.

use super::{BuildingId, Citizen, CitizenId, City, Effect, Refused};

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

    pub(super) fn change_jobs(&mut self, changes: &[(usize, Option<BuildingId>)]) -> Effect {
        let profit = self.income().profit;
        for &(citizen, job) in changes {
            self.citizens[citizen].job = job;
        }
        self.count_totals();
        Effect::Assigned { changed: changes.len() as u32, gain: self.income().profit - profit }
    }
}
