//! Addresses on the web.

use reqwest::Url;

/// Reads an address that is safe to fetch or to open: `http` or `https`, and nothing else.
pub fn parse_web_address(text: &str) -> Result<Url, String> {
    match Url::parse(text.trim()) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(url),
        Ok(_) => Err("the address must begin with http:// or https://".to_owned()),
        Err(error) => Err(format!("it is not an http:// or https:// address ({error})")),
    }
}

/// Whether it names this very machine.
pub fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
}
