//! The next round. Its spot is chosen early, so that its imagery can be fetched before Start is
//! pressed. A round waits for its imagery; only the player can make it a chart round.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use geo_vermonter_atlas::Atlas;
use geo_vermonter_platform::clock;
use geo_vermonter_platform::download::Fault;
use geo_vermonter_rules::vermonter::{
    Challenge, Choices, Direction, GENERATOR, Progress, Setup, Surface, Vermonter,
};
use geo_vermonter_rules::{Day, Game, Origin, Outcome};
use geo_vermonter_saves::Saves;

use super::info::SYSTEMS;
use super::input::Intent;
use super::layout::Layout;
use super::options::VermonterOptions;
use super::views::view_at;
use crate::map::{Connection, Coverage, Tiles, View};
use crate::session::{Deal, DealRequests, RoundSession, SaveData, SessionOptions};
use crate::ui::{Frame, Notices, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dealer>().add_systems(Startup, ask_for_chosen_spot);
    let systems = (take_intents, look_ahead, deal).chain();
    app.add_systems(Update, systems.in_set(Frame::Play).in_set(SYSTEMS));
}

#[derive(Resource)]
pub(super) struct Dealer {
    choices: Choices,
    /// The next round, on its own surface.
    upcoming: Setup,
    /// What `upcoming` was worked out from: the count of requests, whether one stands, and so on.
    basis: Option<(u64, bool, Choices, Day)>,
    /// Whether it is a tour that a teacher has handed out, whose surface is theirs.
    is_set_by_teacher: bool,
    is_asked: bool,
    chart_asked: bool,
}

/// Whether the next round can begin.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outlook {
    Ready(Surface),
    Waiting,
    Failing(Fault),
}

impl FromWorld for Dealer {
    fn from_world(world: &mut World) -> Self {
        let options = world.resource::<VermonterOptions>();
        let mut choices: Choices = world.resource::<Settings>().of_game(Vermonter::ID);
        // A seed names the same rounds for everyone, whatever they last played.
        if world.resource::<SessionOptions>().seed.is_some() {
            choices = Choices::default();
        }
        choices.challenge = options.mode.unwrap_or(choices.challenge);
        Self {
            choices,
            upcoming: Setup::daily(Atlas::vermont(), clock::today(), Surface::Imagery),
            basis: None,
            is_set_by_teacher: false,
            is_asked: false,
            chart_asked: false,
        }
    }
}

impl Dealer {
    pub(super) fn choices(&self) -> Choices {
        self.choices
    }

    pub(super) fn first_view(&self, layout: &Layout) -> View {
        view_at(self.upcoming.spots[0].position, &self.upcoming, layout)
    }

    /// One step from the first, each way.
    pub(super) fn second_views(&self, layout: &Layout) -> [View; 4] {
        let setup = &self.upcoming;
        Direction::ALL.map(|way| view_at(setup.step(setup.spots[0].position, way), setup, layout))
    }

    pub(super) fn is_asked(&self) -> bool {
        self.is_asked
    }

    pub(super) fn offers_chart(&self) -> bool {
        !self.is_set_by_teacher
    }

    /// What Start asks for.
    pub(super) fn chosen_deal(&self, requests: &DealRequests<Vermonter>) -> Deal<Vermonter> {
        match self.choices.challenge {
            Challenge::Daily => Deal::Daily(clock::today()),
            _ => Deal::Seed(requests.coming_seed()),
        }
    }

    fn setup(
        &self,
        deal: &Deal<Vermonter>,
        surface: Surface,
        saves: &Saves,
    ) -> Result<Setup, String> {
        let atlas = Atlas::vermont();
        let mut given = match deal {
            Deal::Seed(seed) => return Ok(Setup::deal(atlas, self.choices, surface, *seed)),
            Deal::Daily(day) => return Ok(Setup::daily(atlas, *day, surface)),
            Deal::Practice(seed) => {
                return Ok(progress(saves).deal_practice(atlas, self.choices, surface, *seed));
            }
            Deal::Given(_, setup) => setup.clone(),
            Deal::Shared(code) => code.open::<Vermonter>().map_err(|cause| cause.to_string())?.0,
        };
        // A chart round stays one, so that friends all see the same.
        if surface == Surface::Chart {
            given.surface = surface;
        }
        Ok(given)
    }
}

/// What the player knows, from the rounds whose answer they had not seen.
pub(super) fn progress(saves: &Saves) -> Progress {
    let rounds: Vec<_> = saves.player().history().first_plays().collect();
    rounds.into_iter().rev().filter_map(|round| round.facts::<Vermonter>()).flatten().collect()
}

/// It comes first, and any unfinished round waits.
fn ask_for_chosen_spot(
    mut requests: ResMut<DealRequests<Vermonter>>,
    options: Res<VermonterOptions>,
) {
    let at = |spot| Setup::at(Atlas::vermont(), Surface::Imagery, spot).ok();
    if let Some(setup) = options.spot.and_then(at) {
        requests.place(Deal::Given(Origin::Custom, setup));
    }
}

pub(super) fn take_intents(
    mut intents: MessageReader<Intent>,
    (mut dealer, mut requests): (ResMut<Dealer>, ResMut<DealRequests<Vermonter>>),
    mut settings: ResMut<Settings>,
) {
    for &intent in intents.read() {
        match intent {
            Intent::Choose(choices) => {
                requests.cancel();
                dealer.choices = choices;
                settings.set_for_game(Vermonter::ID, choices);
            }
            Intent::Practise => {
                let seed = requests.coming_seed();
                requests.place(Deal::Practice(seed));
            }
            Intent::PlayOnChart => {
                let deal = requests.next().cloned().unwrap_or(dealer.chosen_deal(&requests));
                requests.place(deal);
                dealer.chart_asked = true;
            }
            _ => {}
        }
    }
}

fn look_ahead(
    (mut dealer, mut requests): (ResMut<Dealer>, ResMut<DealRequests<Vermonter>>),
    (saves, notices): (Res<SaveData>, Res<Notices>),
) {
    let basis = (requests.count(), requests.next().is_some(), dealer.choices, clock::today());
    if dealer.basis.replace(basis) == Some(basis) {
        return;
    }
    let deal = requests.next().cloned().unwrap_or(dealer.chosen_deal(&requests));
    match dealer.setup(&deal, Surface::Imagery, &saves) {
        Ok(setup) => dealer.upcoming = setup,
        Err(cause) => {
            notices.unplayable(cause);
            requests.cancel();
        }
    }
    let has_no_result = |(_, game): (_, Vermonter)| game.standing().outcome == Outcome::UnderWay;
    dealer.is_set_by_teacher =
        matches!(&deal, Deal::Shared(code) if code.open().is_ok_and(has_no_result));
}

fn deal(
    (mut dealer, mut requests): (ResMut<Dealer>, ResMut<DealRequests<Vermonter>>),
    mut session: ResMut<RoundSession<Vermonter>>,
    (imagery, mut saves, notices): (ImageryOutlook, ResMut<SaveData>, Res<Notices>),
) {
    let chart_asked = std::mem::take(&mut dealer.chart_asked) && dealer.offers_chart();
    let outlook =
        if chart_asked { Outlook::Ready(Surface::Chart) } else { imagery.outlook(&dealer) };
    match (requests.next(), outlook) {
        (None, _) => {}
        (Some(deal), Outlook::Ready(surface)) => {
            let setup = dealer.setup(deal, surface, &saves);
            // After the daily, Play Again should not mean the same spot.
            if matches!(deal, Deal::Daily(_)) && dealer.choices.challenge == Challenge::Daily {
                dealer.choices.challenge = Challenge::County;
            }
            requests.fill((setup, GENERATOR), &mut session, &mut saves, &notices);
            dealer.basis = None;
        }
        // Whatever was under way is saved, and makes way for the card that tells of the wait.
        (Some(_), _) if session.ended().is_none() => *session = default(),
        (Some(_), _) => {}
    }
    dealer.is_asked = requests.next().is_some();
}

/// What there is to play the next round on.
#[derive(SystemParam)]
pub(super) struct ImageryOutlook<'w> {
    tiles: Res<'w, Tiles>,
    layout: Res<'w, Layout>,
    pub settings: Res<'w, Settings>,
}

impl ImageryOutlook<'_> {
    pub(super) fn outlook(&self, dealer: &Dealer) -> Outlook {
        let wants_chart = Tiles::chart_chosen(&self.settings) || !self.tiles.has_sources();
        if dealer.upcoming.surface == Surface::Chart || (wants_chart && dealer.offers_chart()) {
            return Outlook::Ready(Surface::Chart);
        }
        match (self.tiles.cover(&dealer.first_view(&self.layout)), self.tiles.reach()) {
            // A server may have close-ups and no view of the whole state.
            (Coverage::Whole, Connection::Lost(Fault::NotFound)) => {
                Outlook::Ready(Surface::Imagery)
            }
            (_, Connection::Lost(fault)) => Outlook::Failing(fault),
            (Coverage::Void, _) => Outlook::Failing(Fault::NotFound),
            (Coverage::Whole, _) | (_, Connection::Good) => Outlook::Ready(Surface::Imagery),
            (Coverage::Partial, Connection::Unknown | Connection::Failing(_)) => Outlook::Waiting,
        }
    }
}
