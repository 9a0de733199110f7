//! The next round. Its spot is chosen early, so that its imagery can be fetched before Start is
//! pressed. A round waits for its map and its imagery; only the player can make it a chart round.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use geo_vermonter_atlas::Atlas;
use geo_vermonter_language::{t, translated};
use geo_vermonter_maps::Map;
use geo_vermonter_platform::clock;
use geo_vermonter_rules::vermonter::{
    Challenge, Choices, GENERATOR, Progress, Setup, Surface, Vermonter,
};
use geo_vermonter_rules::{Code, Daily, Day, Game, Origin, Outcome};
use geo_vermonter_saves::Saves;

use super::chosen_map::{ChoosingMap, ChosenMap};
use super::info::SYSTEMS;
use super::input::Intent;
use super::options::VermonterOptions;
use super::outlook::{ImageryOutlook, Outlook, Upcoming};
use crate::map::{MapLibrary, MapState};
use crate::session::{
    Deal, DealRequests, Guided, RoomRound, RoundIntent, RoundSession, SaveData, SessionOptions,
};
use crate::ui::{Frame, Notices, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dealer>().init_resource::<Upcoming>().add_systems(Startup, ask_as_launched);
    let systems = (take_intents, look_ahead, deal).chain().in_set(Dealing).after(ChoosingMap);
    app.add_systems(Update, systems.in_set(Frame::Play).in_set(SYSTEMS));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Dealing;

#[derive(Resource)]
pub(super) struct Dealer {
    choices: Choices,
    /// Whether the next round is of pins whatever is chosen, as it is after a round of them.
    pins: bool,
    /// What the upcoming round was worked out from: the count of requests, whether one stands, and so on.
    basis: Option<(u64, bool, Choices, Day, String, Option<Code>)>,
    chart_asked: bool,
}

impl FromWorld for Dealer {
    fn from_world(world: &mut World) -> Self {
        let mut choices: Choices = world.resource::<Settings>().of_game(Vermonter::ID);
        // A seed names the same rounds for everyone, whatever they last played.
        if world.resource::<SessionOptions>().seed.is_some() {
            choices = Choices::default();
        }
        choices.challenge = world.resource::<VermonterOptions>().mode.unwrap_or(choices.challenge);
        Self { choices, pins: false, basis: None, chart_asked: false }
    }
}

impl Dealer {
    pub(super) fn choices(&self) -> Choices {
        self.choices
    }

    fn next_choices(&self) -> Choices {
        let mut choices = self.choices;
        choices.challenge = if self.pins { Challenge::Pin } else { choices.challenge };
        choices
    }

    /// What Start asks for.
    fn chosen_deal(&self, map: &str, requests: &DealRequests<Vermonter>) -> Deal<Vermonter> {
        match self.next_choices().challenge {
            Challenge::Daily if map == Map::VERMONT => Deal::Daily(clock::today().into()),
            Challenge::Daily | Challenge::PinDaily => {
                Deal::Daily(Daily::new(clock::today(), &Vermonter::daily_pins_series(map)))
            }
            _ => Deal::Seed(requests.coming_seed()),
        }
    }
}

/// The maps that rounds are dealt on.
#[derive(SystemParam)]
struct Maps<'w> {
    library: Res<'w, MapLibrary>,
    chosen: Res<'w, ChosenMap>,
}

impl Maps<'_> {
    /// `None` while its map is being opened.
    fn setup(
        &self,
        deal: &Deal<Vermonter>,
        choices: Choices,
        surface: Surface,
        saves: &Saves,
    ) -> Option<Result<Setup, String>> {
        let given = match deal {
            Deal::Given(_, setup) => Some(setup.clone()),
            Deal::Shared(code) => match code.open::<Vermonter>() {
                Ok((setup, _)) => Some(setup),
                Err(cause) => return Some(Err(cause.to_string())),
            },
            _ => None,
        };
        let id = match (deal, &given) {
            (Deal::Daily(daily), _) => Vermonter::map_of(&daily.series),
            (_, given) => given.as_ref().map_or(self.chosen.as_str(), Setup::map),
        };
        let map = match self.library.get(id) {
            MapState::Opening => return None,
            MapState::Open(map) => map,
            // A pin can be dropped on any map, but a name must be chosen from its own.
            MapState::Failed(cause) => {
                let pinned = given.filter(|setup| setup.challenge.is_pinned());
                return Some(
                    pinned.ok_or(t!("vermonter-its-map-failed", cause = translated(cause))),
                );
            }
        };
        Some(Ok(match (deal, given) {
            // A chart round stays one, so that friends all see the same.
            (_, Some(given)) if surface == Surface::Chart => given.moved_to_chart(&map),
            (_, Some(given)) => given,
            (Deal::Daily(daily), _) if daily.series.is_empty() => {
                Setup::daily(Atlas::vermont(), daily.day, surface)
            }
            (Deal::Daily(daily), _) => Setup::daily_pins(&map, daily.day, surface),
            (&Deal::Practice(seed), _) => {
                progress(saves, map.id()).deal_practice(&map, choices, surface, seed)
            }
            (&Deal::Seed(seed), _) => Setup::on_map(&map, choices, surface, seed),
            (Deal::Given(..) | Deal::Shared(_), None) => return None,
        }))
    }
}

/// What the player knows of a map, from the rounds whose answer they had not seen.
pub(super) fn progress(saves: &Saves, map: &str) -> Progress {
    let rounds = saves
        .player()
        .history()
        .first_plays()
        .filter(|round| Vermonter::map_of(&round.mode) == map);
    rounds.filter_map(|round| round.facts::<Vermonter>()).flatten().collect()
}

/// A chosen spot comes first, and any unfinished round waits. Pins begin unless some are unfinished.
fn ask_as_launched(
    mut requests: ResMut<DealRequests<Vermonter>>,
    (options, saves): (Res<VermonterOptions>, Res<SaveData>),
) {
    let at = |spot| Setup::at(Atlas::vermont(), Surface::Imagery, spot).ok();
    let latest = saves.player().unfinished().iter().rfind(|round| round.game == Vermonter::ID);
    let goes_on = latest.is_some_and(|round| {
        round.mode.contains(Challenge::Pin.id())
            && options.map.as_ref().is_none_or(|map| map == Vermonter::map_of(&round.mode))
    });
    if let Some(setup) = options.spot.and_then(at) {
        requests.place(Deal::Given(Origin::Custom, setup));
    } else if options.mode == Some(Challenge::Pin) && !goes_on {
        let seed = requests.coming_seed();
        requests.place(Deal::Seed(seed));
    }
}

fn take_intents(
    mut intents: MessageReader<Intent>,
    (mut dealer, mut requests): (ResMut<Dealer>, ResMut<DealRequests<Vermonter>>),
    (session, maps): (Res<RoundSession<Vermonter>>, Maps),
    (mut settings, guided): (ResMut<Settings>, Res<Guided>),
) {
    if requests.next().is_none() && session.round.is_none() {
        dealer.pins = false;
    } else if let Some(round) = session.under_way() {
        dealer.pins = round.setup().challenge.is_pinned();
    }
    let is_idle = session.under_way().is_none() && requests.next().is_none() && !guided.is_on();
    for intent in intents.read() {
        match *intent {
            Intent::Round(RoundIntent::Start) | Intent::DropPins if is_idle => {
                dealer.pins |= *intent == Intent::DropPins;
                maps.library.forget_failures();
                let deal = dealer.chosen_deal(&maps.chosen, &requests);
                requests.place(deal);
            }
            Intent::Choose(choices) => {
                requests.cancel();
                dealer.pins &= choices.pins != dealer.choices.pins;
                dealer.choices = choices;
                settings.set_for_game(Vermonter::ID, choices);
            }
            Intent::Practise => {
                let seed = requests.coming_seed();
                requests.place(Deal::Practice(seed));
            }
            Intent::PlayOnChart => {
                let deal =
                    requests.next().cloned().unwrap_or(dealer.chosen_deal(&maps.chosen, &requests));
                requests.place(deal);
                dealer.chart_asked = true;
            }
            _ => {}
        }
    }
}

fn look_ahead(
    (mut dealer, mut upcoming): (ResMut<Dealer>, ResMut<Upcoming>),
    mut requests: ResMut<DealRequests<Vermonter>>,
    (maps, saves, notices, room): (Maps, Res<SaveData>, Res<Notices>, Res<RoomRound>),
) {
    let (choices, is_asked) = (dealer.next_choices(), requests.next().is_some());
    let basis = (
        requests.count(),
        is_asked,
        choices,
        clock::today(),
        maps.chosen.clone(),
        room.coming.clone(),
    );
    if dealer.basis.as_ref() == Some(&basis) {
        return;
    }
    let asked = requests.next().cloned().or(room.coming.clone().map(Deal::Shared));
    let deal = asked.unwrap_or(dealer.chosen_deal(&maps.chosen, &requests));
    let setup = maps.setup(&deal, choices, Surface::Imagery, &saves);
    dealer.basis = setup.as_ref().is_some_and(Result::is_ok).then_some(basis);
    if let Some(Err(cause)) = setup.as_ref().filter(|_| is_asked) {
        notices.unplayable(cause);
        requests.cancel();
    }
    upcoming.setup = setup.and_then(Result::ok);
    let has_no_result = |(_, game): (_, Vermonter)| game.standing().outcome == Outcome::UnderWay;
    upcoming.is_set_by_teacher =
        matches!(&deal, Deal::Shared(code) if code.open().is_ok_and(has_no_result));
}

fn deal(
    (mut dealer, mut upcoming): (ResMut<Dealer>, ResMut<Upcoming>),
    (mut requests, mut session): (ResMut<DealRequests<Vermonter>>, ResMut<RoundSession<Vermonter>>),
    (imagery, maps): (ImageryOutlook, Maps),
    (mut saves, notices): (ResMut<SaveData>, Res<Notices>),
) {
    let outlook = match upcoming.setup {
        Some(_) if std::mem::take(&mut dealer.chart_asked) && !upcoming.is_set_by_teacher => {
            Outlook::Ready(Surface::Chart)
        }
        _ => imagery.outlook(&upcoming),
    };
    let is_on_same_map =
        session.game().map(|it| it.setup().map()) == upcoming.setup.as_ref().map(Setup::map);
    match (requests.next(), outlook) {
        (None, _) => {}
        (Some(deal), Outlook::Ready(surface)) => {
            let Some(setup) = maps.setup(deal, dealer.next_choices(), surface, &saves) else {
                return;
            };
            // After the daily, Play Again should not mean the same spots.
            dealer.choices.challenge = match (deal, dealer.choices.challenge) {
                (Deal::Daily(_), Challenge::Daily | Challenge::PinDaily) => Challenge::County,
                (_, challenge) => challenge,
            };
            dealer.pins = setup.as_ref().is_ok_and(|setup| setup.challenge.is_pinned());
            requests.fill((setup, GENERATOR), &mut session, &mut saves, &notices);
            dealer.basis = None;
        }
        // Whatever was under way is saved, and makes way for the card that tells of the wait.
        (Some(_), _) if session.ended().is_none() || !is_on_same_map => *session = default(),
        (Some(_), _) => {}
    }
    upcoming.is_asked = requests.next().is_some();
}
