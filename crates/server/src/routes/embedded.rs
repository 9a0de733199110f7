//! The site that `cargo xtask dist` compiles into the program.

use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

/// Each file's name and bytes.
#[derive(Clone, Copy)]
pub(super) struct EmbeddedSite(&'static [(&'static str, &'static [u8])]);

impl EmbeddedSite {
    /// `None` in an ordinary build.
    pub(super) fn of_this_program() -> Option<Self> {
        let site = Self(include!(concat!(env!("OUT_DIR"), "/site.rs")));
        site.file("index.html").map(|_| site)
    }

    pub(super) fn file(self, name: &str) -> Option<&'static [u8]> {
        self.0.iter().find(|file| file.0 == name).map(|file| file.1)
    }

    /// With the smallest copy that the browser can unpack. Over plain HTTP it asks for no Brotli.
    pub(super) fn answer(self, path: &str, headers: &HeaderMap) -> Response {
        let name = if path == "/" { "index.html" } else { path.trim_start_matches('/') };
        let Some(plain) = self.file(name) else { return StatusCode::NOT_FOUND.into_response() };
        let packed = [("br", "br"), ("gzip", "gz")]
            .into_iter()
            .filter(|(coding, _)| accepts(headers, coding))
            .find_map(|(coding, ending)| Some((coding, self.file(&format!("{name}.{ending}"))?)));
        let kind = mime_guess::from_path(name).first_raw().unwrap_or("application/octet-stream");
        let bytes = packed.map_or(plain, |(_, bytes)| bytes);
        let mut response = ([(header::CONTENT_TYPE, kind)], bytes).into_response();
        if let Some((coding, _)) = packed {
            let coding = HeaderValue::from_static(coding);
            response.headers_mut().insert(header::CONTENT_ENCODING, coding);
        }
        response
    }
}

fn accepts(headers: &HeaderMap, coding: &str) -> bool {
    let lists = headers.get_all(header::ACCEPT_ENCODING).into_iter().flat_map(HeaderValue::to_str);
    lists.flat_map(|list| list.split(',')).any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let weight = weight.trim().trim_start_matches("q=").parse().unwrap_or(1.0_f32);
        name.trim().eq_ignore_ascii_case(coding) && weight > 0.0
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SITE: EmbeddedSite = EmbeddedSite(&[
        ("index.html", b"page"),
        ("game.wasm", b"plain"),
        ("game.wasm.br", b"brotli"),
        ("game.wasm.gz", b"gzipped"),
    ]);

    /// Its status, type, coding and body.
    async fn get(path: &str, accepted: &'static str) -> String {
        let asked = [(header::ACCEPT_ENCODING, HeaderValue::from_static(accepted))];
        let (head, body) = SITE.answer(path, &HeaderMap::from_iter(asked)).into_parts();
        let body = axum::body::to_bytes(body, 100).await.unwrap();
        let [kind, coding] = [header::CONTENT_TYPE, header::CONTENT_ENCODING]
            .map(|name| head.headers.get(name).map_or("-", |value| value.to_str().unwrap()));
        format!("{} {kind} {coding} {}", head.status.as_u16(), body.escape_ascii())
    }

    #[tokio::test]
    async fn a_file_is_sent_in_the_smallest_form_that_is_accepted() {
        assert_eq!(get("/", "gzip, br").await, "200 text/html - page");
        assert_eq!(get("/game.wasm", "gzip, br").await, "200 application/wasm br brotli");
        assert_eq!(get("/game.wasm", "gzip, br;q=0").await, "200 application/wasm gzip gzipped");
        assert_eq!(get("/game.wasm", "identity").await, "200 application/wasm - plain");
        assert_eq!(get("/../index.html", "").await, "404 - - ");
    }
}
