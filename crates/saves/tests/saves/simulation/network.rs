//! Syncing through refusals and outages, and checking what the status says.

use std::collections::BTreeMap;

use geo_vermonter_rules::Summary;
use geo_vermonter_rules::city::City;
use geo_vermonter_rules::elements::Elementary;
use geo_vermonter_rules::endless::Endless;
use geo_vermonter_saves::{Request, Status, Sync, Trouble};
use rand::RngExt;

use super::action_log::{began_in, marks_in};
use super::survey::{finished_marks, open_save_marks, uploaded_round_marks};
use super::{Seat, World};
use crate::rig::server::refusal;

/// Far more than one run has rounds.
const MOST_REQUESTS: usize = 200;

/// The sync of one login.
pub struct Link {
    sync: Sync,
    token: String,
    /// An answer that is on its way, while play goes on.
    answer: Option<Result<String, Trouble>>,
    /// What the server had of each game when this device last sent or fetched it.
    met: BTreeMap<&'static str, String>,
}

impl Link {
    fn new(seat: &Seat) -> Self {
        let (sync, token) = (Sync::new(&seat.device), seat.device.token());
        Self { sync, token, answer: None, met: BTreeMap::new() }
    }

    fn send(
        &mut self,
        request: &Request,
        world: &mut World,
        person: &str,
    ) -> Result<String, Trouble> {
        let answer = world.server.answer(&self.token, request);
        if let (Request::FetchSave { game } | Request::SendSave { game, .. }, Ok(_)) =
            (request, &answer)
        {
            self.met.insert(game, world.server.account(person).save(game).unwrap().save);
        }
        answer
    }

    fn send_badly(
        &mut self,
        request: &Request,
        world: &mut World,
        person: &str,
    ) -> Result<String, Trouble> {
        let is_upload = matches!(request, Request::SendRound { .. } | Request::SendSave { .. });
        match world.dice.random_range(0..100) {
            0..5 => Err(refusal(503)),
            5..15 if is_upload => {
                world.note("a refusal");
                Err(refusal(422))
            }
            15..30 if is_upload => {
                world.note("a lost answer");
                self.send(request, world, person).and(Err(Trouble::local("No answer came.")))
            }
            30 if world.chance(50) => {
                world.server.end_logins(person);
                self.send(request, world, person)
            }
            _ => self.send(request, world, person),
        }
    }

    fn resolve_conflicts(&mut self, seat: &mut Seat, world: &mut World) {
        for game in Summary::ENDLESS {
            if self.sync.conflict(game).is_some() {
                world.note("a conflict");
                self.sync.resolve(&mut seat.device, game, world.chance(50));
            }
        }
    }
}

pub fn sync(seat: &mut Seat, world: &mut World) {
    let Some(place) = seat.place().filter(|place| place.is_account) else { return };
    let link = seat.link.take().filter(|link| link.token == seat.device.token());
    let mut link = link.unwrap_or_else(|| Link::new(seat));
    if world.chance(30) {
        link.sync.look_for_changes();
    }
    if world.chance(70) {
        link.resolve_conflicts(seat, world);
    }
    for _ in 0..world.dice.random_range(1..20) {
        if link.answer.take().is_some_and(|it| link.sync.take_answer(&mut seat.device, it)) {
            break;
        }
        let Some(request) = link.sync.next_request(&mut seat.device) else { break };
        link.answer = Some(link.send_badly(&request, world, place.person));
    }
    seat.link = Some(link);
}

/// With nothing going wrong any more, the device gets all that the server has, and the reverse.
pub fn sync_to_the_end(seat: &mut Seat, world: &mut World, person: &'static str) {
    seat.device.log_in(world.server.log_in(person));
    // A damaged round is fetched again only once it has been noticed.
    finished_marks(&mut seat.device);
    let (mut link, seed) = (Link::new(seat), world.action_log.seed);
    for _ in 0..MOST_REQUESTS {
        link.resolve_conflicts(seat, world);
        let Some(request) = link.sync.next_request(&mut seat.device) else { break };
        let answer = link.send(&request, world, person);
        link.sync.take_answer(&mut seat.device, answer);
    }
    let status = link.sync.status(&mut seat.device);
    assert!(matches!(status, Status::Synced { .. }), "seed {seed}: {status:?}");
    seat.link = Some(link);
    check_status(seat, world);

    let (here, account) = (finished_marks(&mut seat.device), world.server.account(person));
    assert!(here.is_subset(&uploaded_round_marks(account)), "seed {seed}: a round never went up");
    for json in &account.rounds {
        let (marks, is_put_away) =
            (marks_in(json), world.action_log.put_away.contains(&began_in(json)));
        assert!(is_put_away || marks.is_subset(&here), "seed {seed}: {marks:?} never came down");
    }
}

pub fn check_status(seat: &mut Seat, world: &mut World) {
    let (Some(link), Some(place)) = (&seat.link, seat.place()) else { return };
    // A device cannot know that its account has been deleted elsewhere.
    let is_live = link.token == seat.device.token() && world.server.knows(&link.token);
    if !is_live || !matches!(link.sync.status(&mut seat.device), Status::Synced { .. }) {
        return;
    }
    world.note("synced is said");
    let (seed, account) = (world.action_log.seed, world.server.account(place.person));
    let uploaded = uploaded_round_marks(account);
    for round in seat.device.player().history().newest_first() {
        let last = round.standing.time.0 / 1000;
        assert!(uploaded.contains(&last), "seed {seed}: the server lacks the round of {last}");
    }
    let open = [
        (City::ID, open_save_marks::<City>(&seat.device)),
        (Elementary::ID, open_save_marks::<Elementary>(&seat.device)),
    ];
    for (game, marks) in open.into_iter().filter_map(|(game, marks)| Some((game, marks?))) {
        // Nor can it know what another device has sent since it last asked.
        assert_eq!(
            link.met.get(game).map(|json| marks_in(json)),
            Some(marks),
            "seed {seed}: {game}"
        );
    }
}
