//! A lesson as a file, which carries a teacher's own map with it.

use data_encoding::BASE64;
use geo_vermonter_maps::Map;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Code;

const KIND: &str = "geo-vermonter lesson";
const FORMAT: u32 = 1;

/// A player's own map, as it is kept in their profile and in a lesson's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredMap {
    /// Here too, so that maps can be listed without being opened.
    pub name: String,
    /// For [`Map::read`].
    #[serde(serialize_with = "to_base_64", deserialize_with = "from_base_64")]
    pub pack: Vec<u8>,
}

impl From<&Map> for StoredMap {
    fn from(map: &Map) -> Self {
        Self { name: map.name().to_owned(), pack: map.to_pack() }
    }
}

/// Why a lesson's file cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLessonFile {
    /// Its format is past ours.
    #[error("the lesson was made by a newer version of the game")]
    Newer,
    /// Anything else.
    #[error("the lesson's file is damaged or cut short")]
    Damaged,
}

/// What a pupil needs to play a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonFile {
    /// As in a link.
    pub code: Code,
    /// `None` on a built-in map.
    pub map: Option<StoredMap>,
}

#[derive(Serialize, Deserialize)]
struct Contents {
    kind: String,
    format: u32,
    code: String,
    map: Option<StoredMap>,
}

impl LessonFile {
    /// As JSON.
    pub fn write(&self) -> String {
        let (code, map) = (self.code.to_string(), self.map.clone());
        let contents = Contents { kind: KIND.to_owned(), format: FORMAT, code, map };
        serde_json::to_string(&contents).expect("it is plain data")
    }

    /// `None` if it is some other kind of file, which its beginning tells.
    pub fn read(bytes: &[u8]) -> Option<Result<Self, BadLessonFile>> {
        #[derive(Deserialize)]
        struct Heading {
            format: u32,
        }
        geo_vermonter_text::decode(&bytes[..bytes.len().min(200)]).text.contains(KIND).then(|| {
            let text = geo_vermonter_text::decode(bytes).text;
            if serde_json::from_str(&text).is_ok_and(|it: Heading| it.format > FORMAT) {
                return Err(BadLessonFile::Newer);
            }
            let Contents { code, map, .. } =
                serde_json::from_str(&text).map_err(|_| BadLessonFile::Damaged)?;
            Ok(Self { code: code.parse().map_err(|_| BadLessonFile::Damaged)?, map })
        })
    }
}

fn to_base_64<S: Serializer>(bytes: &[u8], to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&BASE64.encode(bytes))
}

fn from_base_64<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<u8>, D::Error> {
    BASE64.decode(String::deserialize(from)?.as_bytes()).map_err(de::Error::custom)
}
