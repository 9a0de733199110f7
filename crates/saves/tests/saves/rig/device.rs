//! Saves on a disk, used as the game uses them.

use std::ops::{Deref, DerefMut};
use std::sync::LazyLock;

use geo_vermonter_atlas::Atlas;
use geo_vermonter_rules::city::{self, City};
use geo_vermonter_rules::endless::{Endless, Save};
use geo_vermonter_rules::vermonter::{Action, Choices, Direction, Setup, Surface, Vermonter};
use geo_vermonter_rules::{Millis, Origin, RoundId};
use geo_vermonter_saves::{
    Archive, Imported, OpenRound, OpenSave, ProfileId, Reach, Request, Saves, Status, Sync, Trouble,
};

use super::disk::Disk;
use super::server::{ADDRESS, Server};

pub type Round = OpenRound<Vermonter>;

pub const STEP: Action = Action::Step(Direction::North);
pub const SYNCED: Status = Status::Synced { only_here: 0 };
pub static COUNTY: LazyLock<Setup> =
    LazyLock::new(|| Setup::deal(Atlas::vermont(), Choices::default(), Surface::Imagery, 1));

pub struct Device {
    pub disk: Disk,
    saves: Saves,
}

impl Deref for Device {
    type Target = Saves;

    fn deref(&self) -> &Saves {
        &self.saves
    }
}

impl DerefMut for Device {
    fn deref_mut(&mut self) -> &mut Saves {
        &mut self.saves
    }
}

impl Device {
    pub fn new() -> Self {
        Self::on(Disk::default())
    }

    pub fn on(disk: Disk) -> Self {
        Self { saves: Saves::open(disk.clone()), disk }
    }

    pub fn of_guest(name: &str) -> Self {
        let mut device = Self::new();
        device.rename_guest(name).unwrap();
        device
    }

    pub fn logged_in(server: &mut Server, name: &str) -> Self {
        let mut device = Self::new();
        device.log_in(server.log_in(name));
        device
    }

    pub fn restart(&mut self) {
        self.commit();
        *self = Self::on(self.disk.clone());
    }

    /// Closes the game, changes the one value whose key ends so, and opens the game again.
    pub fn spoil(&mut self, ending: &str, spoil: impl FnOnce(&str) -> Option<String>) {
        self.commit();
        let mut keys = self.disk.keys_with(ending);
        keys.retain(|key| key.ends_with(ending));
        assert_eq!(keys.len(), 1, "{keys:?}");
        self.disk.spoil(&keys[0], spoil);
        self.restart();
    }

    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.players().map(|profile| profile.shown_name()).collect();
        names.sort_unstable();
        names
    }

    pub fn guest(&self, name: &str) -> Option<ProfileId> {
        let mut guests = self.players().filter(|profile| !profile.id().is_account());
        guests.find(|guest| guest.name() == name).map(|guest| guest.id().clone())
    }

    pub fn choose(&mut self, name: &str) {
        let guest = self.guest(name).unwrap();
        self.choose_guest(&guest);
    }

    /// A county round, whose id is also when it began.
    pub fn begin(&mut self, id: u64) -> Round {
        let origin = Origin::Random { seed: id, generator: 1 };
        self.begin_round((RoundId(id), id as i64), origin, COUNTY.clone(), None).unwrap()
    }

    /// Each step costs a point.
    pub fn walk(&mut self, round: &mut Round, steps: usize) {
        (0..steps).for_each(|_| _ = self.act(round, Millis(1_000), STEP).unwrap());
    }

    pub fn finish(&mut self, round: &mut Round) {
        let answer = round.setup().spots[0].answer.clone();
        self.act(round, Millis(2_000), Action::Guess(answer)).unwrap();
    }

    pub fn win(&mut self, ids: impl IntoIterator<Item = u64>) {
        for id in ids {
            let mut round = self.begin(id);
            self.finish(&mut round);
        }
    }

    /// The ids of the player's finished rounds, oldest first.
    pub fn finished(&self) -> Vec<u64> {
        let mut ids: Vec<_> = self.player().history().newest_first().map(|it| it.id.0).collect();
        ids.reverse();
        ids
    }

    /// The open city, or else a new one with this id.
    pub fn city(&self, id: u64) -> OpenSave<City> {
        self.open_save(Save::new(RoundId(id), 0))
    }

    pub fn name_city(&mut self, id: u64, name: &str) {
        let mut city = self.city(id);
        city.save.apply(city::Action::Rename(name.to_owned())).unwrap();
        self.keep_save(&mut city);
    }

    pub fn open_city(&self) -> Option<&str> {
        self.player().open_slot(City::ID).map(|slot| &*slot.summary.title)
    }

    pub fn cities(&self) -> Vec<&str> {
        let mut names: Vec<_> =
            self.player().slots(City::ID).map(|it| &*it.summary.title).collect();
        names.sort_unstable();
        names
    }

    pub fn file(&mut self) -> String {
        self.export(Reach::OpenProfiles).json
    }

    pub fn take_file(&mut self, file: &str) -> Imported {
        self.import(Archive::read(file.as_bytes()).unwrap())
    }

    pub fn token(&self) -> String {
        self.token_for(ADDRESS).unwrap_or_default().to_owned()
    }

    /// Looks for changes and syncs, as after a start.
    pub fn sync(&mut self, server: &mut Server) -> Status {
        self.go_on(&mut Sync::new(self), server)
    }

    pub fn go_on(&mut self, sync: &mut Sync, server: &mut Server) -> Status {
        let token = self.token();
        self.ask(sync, |request| server.answer(&token, request))
    }

    /// Until there is nothing to ask, or a request fails.
    pub fn ask(
        &mut self,
        sync: &mut Sync,
        mut answer: impl FnMut(&Request) -> Result<String, Trouble>,
    ) -> Status {
        for _ in 0..100_000 {
            let request = sync.next_request(self);
            if request.is_none_or(|request| sync.take_answer(self, answer(&request))) {
                return sync.status(self);
            }
        }
        panic!("the sync never ends");
    }
}
