//! Joins the pages in which an ArcGIS service sends more features than it allows in one answer.

use serde_json::value::RawValue;

use super::BadTownLines;
use super::download::page;
use super::limits::{MAX_BYTES, MAX_PAGES};

/// The pages of town lines that have come so far.
#[derive(Debug, Default)]
pub struct TownLinePages {
    features: Vec<Box<RawValue>>,
    pages: usize,
    bytes: usize,
}

/// What follows from a page of town lines.
#[derive(Debug)]
pub enum AfterPage {
    /// There is more: ask again with [`TownLinePages::offset`] as `resultOffset`.
    More(TownLinePages),
    /// All the pages as one file, for [`crate::TownLines::parse`].
    Whole(Vec<u8>),
}

impl TownLinePages {
    /// How many features have come.
    pub fn offset(&self) -> usize {
        self.features.len()
    }

    /// Takes the service's next answer.
    ///
    /// # Errors
    /// If it is no page of features, brings nothing new, or passes the limit on pages or bytes.
    pub fn join(mut self, answer: &[u8]) -> Result<AfterPage, BadTownLines> {
        self.pages += 1;
        self.bytes += answer.len();
        if self.bytes > MAX_BYTES {
            return Err(BadTownLines::TooLarge);
        }
        let page = page::<Box<RawValue>>(answer)?;
        // A plain file, or a service that cannot page, sends its beginning whatever the offset.
        let is_stuck = page.features.first().is_none_or(|first| {
            self.features.first().is_some_and(|earliest| earliest.get() == first.get())
        });
        self.features.extend(page.features);
        if !page.has_more {
            let features: Vec<_> = self.features.iter().map(|feature| feature.get()).collect();
            let list = features.join(",");
            let file = format!(r#"{{"type":"FeatureCollection","features":[{list}]}}"#);
            Ok(AfterPage::Whole(file.into_bytes()))
        } else if is_stuck {
            Err(BadTownLines::TransferLimit)
        } else if self.pages == MAX_PAGES {
            Err(BadTownLines::TooManyPages)
        } else {
            Ok(AfterPage::More(self))
        }
    }
}
