//! Getting one tile.

use std::sync::Arc;
use std::time::Duration;

use geo_vermonter_atlas::TileId;
use geo_vermonter_chart::Chart;
use geo_vermonter_platform::download::Fault;
use geo_vermonter_platform::download_cache::DownloadCache;
use geo_vermonter_platform::{Pixels, bundle, download, picture, tasks};

use super::pixels::{check_whole, is_flat, is_placeholder};
use super::scheduler::{Key, Scheduler};
use crate::map::sources::Source;

const MAX_BYTES: usize = 4_000_000;
const TIMEOUT: Duration = Duration::from_secs(10);
/// What a browser allows for one host.
const DOWNLOADS_AT_ONCE: usize = 6;
/// More would only take the processor from the frame.
const PAINTINGS_AT_ONCE: usize = 2;
/// The chart's two "sources": for ordinary screens, and for dense or magnified ones.
const CHART_SIDES: [u32; 2] = [256, 512];

pub(crate) enum TileProvider {
    Imagery { sources: Vec<Source>, cache: DownloadCache },
    Chart(Arc<Chart>),
}

pub(super) struct Delivery {
    pub pixels: Pixels,
    pub life: Duration,
    /// Only a tile from the source itself shows that the source can be reached.
    pub from_source: bool,
}

impl TileProvider {
    pub(super) fn scheduler(&self) -> Scheduler {
        match self {
            Self::Imagery { sources, .. } => {
                Scheduler::new(sources.iter().map(|source| source.max_zoom), DOWNLOADS_AT_ONCE)
            }
            Self::Chart(chart) => {
                Scheduler::new(CHART_SIDES.map(|_| chart.max_zoom()), PAINTINGS_AT_ONCE)
            }
        }
    }

    pub(super) async fn get(&self, Key { source, tile }: Key) -> Result<Delivery, Fault> {
        match self {
            Self::Imagery { sources, cache } => fetch(&sources[source], cache, tile).await,
            Self::Chart(chart) => {
                let (side, chart) = (CHART_SIDES[source], chart.clone());
                let backdrop = backdrop(&chart, tile).await;
                let rgba = tasks::aside(move || chart.paint(tile, side, backdrop.as_deref())).await;
                Ok(Delivery {
                    pixels: Pixels { side, rgba },
                    life: Duration::MAX,
                    from_source: true,
                })
            }
        }
    }
}

/// The chart is whole without it, so a failure is no fault.
async fn backdrop(chart: &Chart, tile: TileId) -> Option<Vec<u8>> {
    let bytes = bundle::map_file(&chart.backdrop_of(tile)?).await.ok()?;
    Some(picture::decode(bytes.into()).await.ok()?.rgba)
}

async fn fetch(source: &Source, cache: &DownloadCache, tile: TileId) -> Result<Delivery, Fault> {
    if let Some((bytes, life)) = cache.tile(source.fingerprint(), tile).await
        && let Ok(pixels) = decode(bytes.into(), source).await
    {
        return Ok(Delivery { pixels, life, from_source: false });
    }
    let address = source.address(tile).ok_or(Fault::NotFound)?;
    let download::Download { bytes, life } = download::get(address, MAX_BYTES, TIMEOUT).await?;
    let bytes = Arc::<[u8]>::from(bytes);
    let pixels = decode(bytes.clone(), source).await?;
    if !life.is_zero() {
        cache.keep_tile(source.fingerprint(), tile, bytes, life).await;
    }
    Ok(Delivery { pixels, life, from_source: true })
}

async fn decode(bytes: Arc<[u8]>, source: &Source) -> Result<Pixels, Fault> {
    check_whole(&bytes)?;
    let pixels = picture::decode(bytes).await?;
    let is_missing =
        is_placeholder(&pixels) || (source.is_blank_beyond_its_data() && is_flat(&pixels));
    if is_missing { Err(Fault::NotFound) } else { Ok(pixels) }
}

#[cfg(test)]
mod tests {
    use geo_vermonter_stand_in::{Reply, StandIn, pictures};

    use super::*;
    use crate::map::options::MapOptions;

    /// Asks for one tile twice. Returns the second result, and how many requests that took.
    fn fetch_twice(reply: Reply) -> (Result<u32, Fault>, usize) {
        let server = StandIn::start(move |_| reply.clone());
        let options =
            MapOptions { tiles: server.tile_template().parse().ok(), ..MapOptions::default() };
        let folder = tempfile::tempdir().unwrap();
        let (source, cache) = (&Source::all(&options)[0], DownloadCache::new(folder.path()));
        let once = || tasks::block_on(fetch(source, &cache, TileId { z: 1, x: 0, y: 0 }));
        let [_, second] = [once(), once()];
        (second.map(|delivery| delivery.pixels.side), server.requests().len())
    }

    fn field(side: u32) -> Vec<u8> {
        pictures::jpeg(side, [60, 120, 50])
    }

    #[test]
    fn a_good_tile_is_kept_unless_its_headers_forbid_that() {
        let mislabelled = Reply::ok(field(256)).with("Content-Type", "text/plain");
        assert_eq!(fetch_twice(mislabelled), (Ok(256), 1));
        assert_eq!(fetch_twice(Reply::ok(field(1024))), (Ok(512), 1));
        assert_eq!(
            fetch_twice(Reply::ok(field(256)).with("Cache-Control", "no-store")),
            (Ok(256), 2)
        );
    }

    #[test]
    fn a_bad_tile_is_named_for_its_fault_and_never_kept() {
        let half = field(256)[..field(256).len() / 2].to_vec();
        let minute = Some(Duration::from_secs(60));
        for (reply, fault) in [
            (Reply::ok("<html>Welcome to the Inn</html>"), Fault::NotAPicture),
            (Reply::ok(half), Fault::NotAPicture),
            (Reply::ok(""), Fault::NotAPicture),
            (Reply::ok(r#"{"error":{"code":498}}"#), Fault::Denied),
            (Reply::ok(vec![0; 4_000_001]), Fault::TooManyBytes(4_000_000)),
            (Reply::ok(vec![0; 4_000_001]).without_length(), Fault::TooManyBytes(4_000_000)),
            (Reply::ok(pictures::wide_png(2049)), Fault::TooManyPixels),
            (Reply::ok(pictures::not_yet_available()), Fault::NotFound),
            (Reply::ok(pictures::transparent_png()), Fault::NotFound),
            (Reply::status(404), Fault::NotFound),
            (Reply::status(500), Fault::Status(500)),
            (Reply::status(429).with("Retry-After", "60"), Fault::Busy(minute)),
            (Reply::hang_up(), Fault::NoConnection),
        ] {
            assert_eq!(fetch_twice(reply), (Err(fault), 2));
        }
    }

    #[test]
    fn a_server_that_never_answers_is_given_up_on() {
        let server = StandIn::start(|_| Reply::ok("late").after(Duration::from_secs(30)));
        let get = download::get(server.url("/").parse().unwrap(), 9, Duration::from_millis(50));
        assert_eq!(tasks::block_on(get).err(), Some(Fault::TimedOut));
    }
}
