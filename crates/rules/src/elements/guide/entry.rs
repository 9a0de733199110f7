//! One element's page of the guide.

use super::{Family, State};

/// What the guide says of one element.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The atomic number, 1 to 118.
    pub number: u8,
    /// Such as "Fe".
    pub symbol: String,
    /// As IUPAC spells it: "Aluminium", "Sulfur", "Caesium".
    pub name: String,
    /// The standard atomic weight, "55.845", or where there is none a mass number, "\[209\]".
    pub mass: String,
    /// 1 to 18. The lanthanides and actinides have none.
    pub group: Option<u8>,
    /// 1 to 7.
    pub period: u8,
    /// The family that colours it in the table.
    pub family: Family,
    /// At 20 °C and ordinary pressure.
    pub state: State,
    /// The electrons in each shell, innermost first. Predicted, for the heaviest elements.
    pub shells: Vec<u8>,
    /// The mass number of its commonest isotope, or of the longest-lived if `mass` is in brackets.
    pub mass_number: u16,
    /// When it was discovered, unless it has been known too long for anyone to say.
    pub discovery_year: Option<u16>,
    /// Who discovered it or, where there is no year, a phrase such as "Known to the ancients".
    pub discoverers: String,
    /// The country or countries of its discovery, where there is a year.
    pub discovery_place: Option<String>,
    /// What it is like, in a sentence.
    pub description: String,
    /// What it is used for.
    pub uses: String,
    /// Where the universe makes it, and where it is found on Earth.
    pub origin: String,
}
