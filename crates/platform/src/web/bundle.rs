//! A game's large files are beside the page, and are fetched when that game is opened.

use std::borrow::Cow;

use super::host;

/// Reads a file by its path in the project.
#[macro_export]
macro_rules! bundled {
    ($path:literal $(, $bytes:expr)?) => {
        $crate::bundle::read($path)
    };
}

/// Use [`bundled!`](crate::bundled).
pub async fn read(path: &str) -> Result<Cow<'static, [u8]>, String> {
    let bytes = host::fetch_bundled(path).await.ok().and_then(host::bytes_of);
    Ok(bytes.ok_or("it could not be downloaded; check your connection")?.into())
}

/// Reads one of the built-in maps' files, by its path in the project.
pub async fn map_file(path: &str) -> Result<Cow<'static, [u8]>, String> {
    read(path).await
}

/// Reads one of the fallback fonts, by its path in the project.
pub async fn font_file(path: &str) -> Result<Cow<'static, [u8]>, String> {
    read(path).await
}

/// Reads a language's messages.
pub async fn language_file(path: String) -> Result<Cow<'static, [u8]>, String> {
    read(&path).await
}
