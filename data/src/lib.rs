//! Geo Vermonter's data files, as text. `README.md` gives each one's format, source and licence.

mod font_files;
mod map_files;
mod tsv;

pub use font_files::{FONT_FILES, font_file, font_for};
pub use map_files::{MAP_CATALOGUE, MAP_FILES, map_file};
pub use tsv::rows;

/// The 14 counties: name, label point, outline, triangles.
pub const COUNTIES: &str = include_str!("../counties.tsv");
/// Vermont's border: name, ring.
pub const BORDER: &str = include_str!("../border.tsv");
/// The 256 towns: name, point, Census id.
pub const TOWNS: &str = include_str!("../towns.tsv");
/// Model-written: village, its town, and its centre unless [`PLACES`] has that.
pub const VILLAGES: &str = include_str!("../facts/villages.tsv");
/// Model-written: county, its seat, and its three most populous towns.
pub const COUNTY_FACTS: &str = include_str!("../facts/counties.tsv");
/// What a chart labels in Vermont: name, point, population, `village` or `town`.
pub const PLACES: &str = include_str!("../places.tsv");
/// What a chart labels within 25 km of Vermont: name, point, population.
pub const OUTSIDE_PLACES: &str = include_str!("../outside-places.tsv");
/// State and national lines other than Vermont's own: name, line.
pub const NEIGHBOUR_LINES: &str = include_str!("../neighbour-lines.tsv");
/// The roads in and near Vermont: class, route, lines.
pub const ROADS: &str = include_str!("../roads.tsv");
/// The large lakes: name, shore, islands.
pub const LAKES: &str = include_str!("../lakes.tsv");
/// Smaller lakes, very roughly: name, shore, islands.
pub const SMALL_LAKES: &str = include_str!("../small-lakes.tsv");
/// The large lakes with a margin, where no round starts: name, ring, holes.
pub const LAKE_MASK: &str = include_str!("../lake-mask.tsv");
/// The smaller lakes with a margin, where no round starts: name, ring, holes.
pub const SMALL_LAKE_MASK: &str = include_str!("../small-lake-mask.tsv");

/// The guide to the 118 elements, with model-written prose. The browser fetches it instead.
pub const ELEMENT_GUIDE: &[u8] = include_bytes!("../guide/guide.tsv");
/// Quotations from authors who died before 1930: text, author.
pub const QUOTATIONS: &str = include_str!("../guide/quotations.tsv");

/// Model-drawn summits, as JSON: name, place, height.
pub const DRAWN_SUMMITS: &str = include_str!("../drawn/summits.json");
/// Model-drawn ridges, as JSON: name, crest.
pub const DRAWN_RIDGES: &str = include_str!("../drawn/ridges.json");
/// Model-drawn rivers, as JSON: name, course.
pub const DRAWN_RIVERS: &str = include_str!("../drawn/rivers.json");
/// Model-drawn lakes, as JSON: name, spine.
pub const DRAWN_LAKES: &str = include_str!("../drawn/lakes.json");
/// Where the chart names its neighbours and the large lakes, as JSON.
pub const DRAWN_NAMES: &str = include_str!("../drawn/names.json");
/// Burlington's model-drawn, unofficial neighbourhoods, as JSON: named lines, and who shares them.
pub const DRAWN_BURLINGTON: &str = include_str!("../drawn/burlington.json");
/// The model-drawn town plan of Burlington, as JSON: shores, patches of ground, ways and names.
pub const DRAWN_BURLINGTON_PLAN: &str = include_str!("../drawn/burlington-plan.json");

/// The word game's dictionary, from SCOWL. Browsers fetch `words/dictionary.bin` instead.
pub const WORDS_DICTIONARY: &[u8] = include_bytes!("../words/dictionary.bin");
/// Its definitions, from WordNet. Browsers fetch `words/definitions.bin` instead.
pub const WORDS_DEFINITIONS: &[u8] = include_bytes!("../words/definitions.bin");
/// Its French dictionary. Browsers fetch `words/french.bin` instead.
pub const WORDS_FRENCH: &[u8] = include_bytes!("../words/french.bin");
/// Its Spanish dictionary. Browsers fetch `words/spanish.bin` instead.
pub const WORDS_SPANISH: &[u8] = include_bytes!("../words/spanish.bin");
/// The 118 elements, in order: symbol, name.
pub const ELEMENT_NAMES: &str = include_str!("../elements/names.tsv");
/// The nuclides of Elementary: nuclide, atomic mass in billionths of a dalton.
pub const NUCLIDE_MASSES: &str = include_str!("../elements/masses.tsv");
/// Model-written reactions of Elementary: equation, upgrade needed, burner speed, price, note.
pub const REACTIONS: &str = include_str!("../elements/reactions.tsv");
/// Model-written upgrades of Elementary, a level a row: kind, value, price, nuclei, description.
pub const UPGRADES: &str = include_str!("../elements/upgrades.tsv");
/// Model-written achievements of Elementary: key, name, task, fact.
pub const ACHIEVEMENTS: &str = include_str!("../elements/achievements.tsv");
/// Critter City's model-written houses, companies, decorations and landmarks.
pub const CITY_CATALOGUE: &str = include_str!("../city/catalogue.tsv");
/// Model-written: what each kind in Critter City counts as, loves, likes twice, and dislikes.
pub const CITY_NEIGHBOURS: &str = include_str!("../city/neighbours.tsv");
/// Each landmark of Critter City, what is counted to earn it, and how many are needed.
pub const CITY_MILESTONES: &str = include_str!("../city/milestones.tsv");
/// The experience at which each of Critter City's levels begins, one a line.
pub const CITY_LEVELS: &str = include_str!("../city/levels.txt");
/// First names for Critter City's citizens, one a line.
pub const CITY_NAMES: &str = include_str!("../city/names.txt");
