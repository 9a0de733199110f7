//! A game's large files are compiled into the program.

use std::borrow::Cow;

/// Reads a file by its path in the project. One that is in the data crate also names its constant.
#[macro_export]
macro_rules! bundled {
    ($path:literal) => {
        $crate::bundle::read(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path)))
    };
    ($path:literal, $bytes:expr) => {
        $crate::bundle::read($bytes.as_ref())
    };
}

/// Use [`bundled!`](crate::bundled).
pub async fn read(bytes: &'static [u8]) -> Result<Cow<'static, [u8]>, String> {
    Ok(bytes.into())
}

/// Reads one of the built-in maps' files, by its path in the project.
pub async fn map_file(path: &str) -> Result<Cow<'static, [u8]>, String> {
    Ok(geo_vermonter_data::map_file(path).ok_or("there is no such map")?.into())
}

/// Reads one of the fallback fonts, by its path in the project.
pub async fn font_file(path: &str) -> Result<Cow<'static, [u8]>, String> {
    Ok(geo_vermonter_data::font_file(path).ok_or("there is no such font")?.into())
}

/// Reads a language's messages.
pub async fn language_file(path: String) -> Result<Cow<'static, [u8]>, String> {
    let file = geo_vermonter_language::FILES.iter().find(|(name, _)| *name == path);
    Ok(file.ok_or("there is no such language")?.1.into())
}
