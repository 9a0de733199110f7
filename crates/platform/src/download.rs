//! One GET, with a time-out and a limit on its size.

use std::time::{Duration, UNIX_EPOCH};

use futures_util::StreamExt;
use headers::{Age, CacheControl, Date, Expires, HeaderMapExt};
use reqwest::header::{EXPIRES, HeaderMap, RETRY_AFTER};
use reqwest::{Response, StatusCode, Url};

use crate::clock;
pub use crate::fault::Fault;
use crate::http;

/// HTTP lets a cache choose how long to keep an answer that does not say.
const UNSTATED_LIFE: Duration = Duration::from_secs(3600);
const LONGEST_LIFE: Duration = Duration::from_secs(365 * 86_400);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

pub struct Download {
    pub bytes: Vec<u8>,
    /// How long it may be reused; zero if it may not be stored.
    pub life: Duration,
}

/// Sets no header, since in a browser that would need a preflight.
pub async fn get(url: Url, max_bytes: usize, timeout: Duration) -> Result<Download, Fault> {
    let response = http::get(url, timeout).await?;
    let now = clock::since_epoch();
    check_status(response.status(), retry_after(response.headers(), now))?;
    let life = life(response.headers(), now);
    Ok(Download { bytes: body_within(response, max_bytes).await?, life })
}

/// Stops reading as soon as the body is over the limit.
pub async fn body_within(response: Response, max_bytes: usize) -> Result<Vec<u8>, Fault> {
    if response.content_length().is_some_and(|length| length > max_bytes as u64) {
        return Err(Fault::TooManyBytes(max_bytes));
    }
    let (mut bytes, mut body) = (Vec::new(), response.bytes_stream());
    while let Some(chunk) = body.next().await {
        bytes.extend_from_slice(&chunk?);
        if bytes.len() > max_bytes {
            return Err(Fault::TooManyBytes(max_bytes));
        }
    }
    Ok(bytes)
}

fn check_status(status: StatusCode, wait: Option<Duration>) -> Result<(), Fault> {
    match status.as_u16() {
        200 => Ok(()),
        204 | 404 | 410 => Err(Fault::NotFound),
        401 | 403 | 498 | 499 => Err(Fault::Denied),
        429 => Err(Fault::Busy(wait)),
        503 if wait.is_some() => Err(Fault::Busy(wait)),
        other => Err(Fault::Status(other)),
    }
}

fn retry_after(headers: &HeaderMap, now: Duration) -> Option<Duration> {
    let text = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    let wait = match text.parse() {
        Ok(seconds) => Duration::from_secs(seconds),
        Err(_) => {
            let until = httpdate::parse_http_date(text).ok()?.duration_since(UNIX_EPOCH).ok()?;
            until.saturating_sub(server_time(headers, now))
        }
    };
    Some(wait.min(LONGEST_WAIT))
}

/// Freshness as RFC 9111 gives it for a private cache that never revalidates.
fn life(headers: &HeaderMap, now: Duration) -> Duration {
    let control = headers.typed_get().unwrap_or_else(CacheControl::new);
    let stated = if control.no_store() || control.no_cache() {
        Duration::ZERO
    } else if let Some(max_age) = control.max_age() {
        max_age
    } else if headers.contains_key(EXPIRES) {
        // One that is no date, such as "0", means that it has expired.
        let expires = headers.typed_get::<Expires>().map(since_epoch).unwrap_or_default();
        expires.saturating_sub(server_time(headers, now))
    } else {
        UNSTATED_LIFE
    };
    let age = headers.typed_get::<Age>().map(Duration::from).unwrap_or_default();
    stated.saturating_sub(age).min(LONGEST_LIFE)
}

/// Dates in an answer are by the server's clock, which ours may not match.
fn server_time(headers: &HeaderMap, now: Duration) -> Duration {
    headers.typed_get::<Date>().map_or(now, since_epoch)
}

fn since_epoch(date: impl Into<std::time::SystemTime>) -> Duration {
    date.into().duration_since(UNIX_EPOCH).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    const NOON: (&str, &str) = ("date", "Fri, 25 Dec 2026 12:00:00 GMT");
    const TWO_MINUTES_ON: &str = "Fri, 25 Dec 2026 12:02:00 GMT";

    fn headers(pairs: &[(&str, &str)]) -> HeaderMap {
        pairs.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn an_answer_is_kept_only_as_long_as_its_headers_allow() {
        for (pairs, seconds) in [
            (&[("cache-control", "public, max-age=86400")][..], 86_400),
            (&[("cache-control", "max-age=100"), ("age", "30")], 70),
            (&[("cache-control", "max-age=100"), ("expires", "0")], 100),
            (&[("cache-control", "no-store, max-age=100")], 0),
            (&[("cache-control", "no-cache")], 0),
            (&[NOON, ("expires", TWO_MINUTES_ON)], 120),
            (&[("expires", "0")], 0),
            (&[], 3600),
        ] {
            assert_eq!(life(&headers(pairs), Duration::ZERO).as_secs(), seconds, "{pairs:?}");
        }
    }

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        for value in ["120", TWO_MINUTES_ON] {
            let wait = retry_after(&headers(&[NOON, ("retry-after", value)]), Duration::ZERO);
            assert_eq!(wait, Some(Duration::from_secs(120)));
        }
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn no_header_gives_a_time_that_could_overflow(value in "(max-age=)?([0-9]{1,22}|[ -~]{0,30})") {
            let all = headers(&["cache-control", "expires", "retry-after"].map(|name| (name, &*value)));
            prop_assert!(life(&all, Duration::ZERO) <= LONGEST_LIFE);
            prop_assert!(retry_after(&all, Duration::ZERO).unwrap_or_default() <= LONGEST_WAIT);
        }
    }
}
