//! The data files, read once. `data/README.md` describes them, and the tests read every row.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::LazyLock;

use geo_vermonter_data::{ELEMENT_NAMES, NUCLIDE_MASSES, REACTIONS, UPGRADES, rows};

use super::{Element, Energy, Nuclide, Particle, Reaction, Term, Upgrade};

pub(super) static TABLES: LazyLock<Tables> = LazyLock::new(Tables::read);

pub(super) struct Tables {
    /// By atomic number, with the neutron first.
    pub(super) elements: Vec<ElementRow>,
    /// Hydrogen-1, and then the product of each reaction in turn.
    pub(super) nuclides: Vec<NuclideRow>,
    /// Each comes after those that make its ingredients.
    pub(super) reactions: Vec<ReactionRow>,
    /// Every level of each upgrade.
    pub(super) upgrades: Vec<Vec<LevelRow>>,
}

pub(super) struct ElementRow {
    pub(super) symbol: &'static str,
    pub(super) name: &'static str,
    pub(super) nuclides: Vec<Nuclide>,
}

pub(super) struct NuclideRow {
    pub(super) symbol: &'static str,
    pub(super) element: Element,
    pub(super) nucleons: u16,
    /// Of the whole atom, in billionths of a dalton.
    pub(super) mass: i64,
}

pub(super) struct ReactionRow {
    pub(super) inputs: Vec<Term>,
    pub(super) outputs: Vec<Term>,
    pub(super) consumes: Vec<(Nuclide, u16)>,
    pub(super) yields: Vec<(Nuclide, u16)>,
    /// In billionths of a dalton.
    pub(super) mass_lost: i64,
    pub(super) needs: (Upgrade, u8),
    /// Its burner's thousandths of a run each second, in the coolest core. None for a machine's.
    pub(super) speed: Option<u64>,
    /// Of its burner, or else of tuning its machine for the first run.
    pub(super) price: Energy,
    pub(super) note: &'static str,
}

pub(super) struct LevelRow {
    /// What it means depends on the upgrade.
    pub(super) value: u64,
    pub(super) price: Energy,
    pub(super) nuclei: Option<(Nuclide, u64)>,
    pub(super) description: &'static str,
}

/// Equation, upgrade needed, burner speed, price in MeV, note.
type ReactionFields = (&'static str, &'static str, Option<u64>, u64, &'static str);

impl Tables {
    fn read() -> Self {
        let mut elements: Vec<_> = std::iter::once(["n", "Neutron"])
            .chain(rows(ELEMENT_NAMES))
            .map(|[symbol, name]| ElementRow { symbol, name, nuclides: Vec::new() })
            .collect();

        let masses: BTreeMap<_, _> = rows::<(&str, i64)>(NUCLIDE_MASSES).into_iter().collect();
        let reactions: Vec<ReactionFields> = rows(REACTIONS);
        let products = reactions.iter().map(|(equation, ..)| {
            sides(equation).1.split(' ').next().expect("a reaction has a product")
        });
        let mut nuclides = Vec::new();
        for (index, symbol) in (0..=u8::MAX).zip(std::iter::once("H-1").chain(products)) {
            let (element, nucleons) = symbol.split_once('-').unwrap_or((symbol, "1"));
            let (element, row) = (0..)
                .zip(&mut elements)
                .find(|(_, row)| row.symbol == element)
                .expect("a nuclide is of a known element");
            row.nuclides.push(Nuclide(index));
            let (nucleons, mass) = (number(nucleons), masses[symbol]);
            nuclides.push(NuclideRow { symbol, element: Element(element), nucleons, mass });
        }

        let reactions = reactions.into_iter().map(|row| reaction(row, &nuclides)).collect();
        let mut upgrades: Vec<Vec<_>> = Upgrade::ALL.iter().map(|_| Vec::new()).collect();
        for (kind, value, price, nuclei, description) in rows::<(_, _, _, &str, _)>(UPGRADES) {
            upgrades[upgrade(kind) as usize].push(LevelRow {
                value,
                price: Energy::from_mev(price),
                nuclei: nuclei.split_once(' ').map(|(n, of)| (nuclide(of, &nuclides), number(n))),
                description,
            });
        }
        Self { elements, nuclides, reactions, upgrades }
    }

    pub(super) fn all_reactions(&self) -> impl Iterator<Item = Reaction> + use<> {
        (0..=u8::MAX).take(self.reactions.len()).map(Reaction)
    }
}

fn reaction(row: ReactionFields, nuclides: &[NuclideRow]) -> ReactionRow {
    let (equation, needs, speed, price, note) = row;
    let terms = |side: &str| side.split(" + ").map(|text| term(text, nuclides)).collect::<Vec<_>>();
    let (inputs, outputs) = sides(equation);
    let (inputs, outputs) = (terms(inputs), terms(outputs));
    let (consumes, yields) = (nuclei(&inputs), nuclei(&outputs));
    let mass = |side: &[(Nuclide, u16)]| -> i64 {
        side.iter().map(|(of, count)| nuclides[of.index()].mass * i64::from(*count)).sum()
    };
    let (kind, level) = needs.split_once(' ').expect("a reaction needs a level of an upgrade");
    ReactionRow {
        mass_lost: mass(&consumes) - mass(&yields),
        inputs,
        outputs,
        consumes,
        yields,
        needs: (upgrade(kind), number(level)),
        speed,
        price: Energy::from_mev(price),
        note,
    }
}

fn sides(equation: &str) -> (&str, &str) {
    equation.split_once(" -> ").expect("an equation has an arrow")
}

fn term(text: &str, nuclides: &[NuclideRow]) -> Term {
    let (count, symbol) = text.split_once(' ').unwrap_or(("1", text));
    let particle = match symbol {
        "e-" => Particle::Electron,
        "e+" => Particle::Positron,
        _ => Particle::Nucleus(nuclide(symbol, nuclides)),
    };
    Term { count: number(count), particle }
}

fn nuclei(terms: &[Term]) -> Vec<(Nuclide, u16)> {
    terms.iter().filter_map(|term| Some((term.nuclide()?, term.count))).collect()
}

fn nuclide(symbol: &str, nuclides: &[NuclideRow]) -> Nuclide {
    let found = (0..=u8::MAX).zip(nuclides).find(|(_, row)| row.symbol == symbol);
    Nuclide(found.expect("some reaction makes each nuclide").0)
}

fn upgrade(key: &str) -> Upgrade {
    serde_json::from_value(key.into()).expect("the tables name known upgrades")
}

pub(super) fn number<T: FromStr>(digits: &str) -> T {
    digits.parse().ok().expect("the tables hold whole numbers")
}
