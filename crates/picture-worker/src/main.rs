//! The decoder that `web/picture-worker.js` calls. It is apart from the game so that only a browser
//! that hides its canvas's pixels downloads it. Natively it is empty.

/// Gives RGBA bytes, at this size. The game has checked the picture's own size already.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn decode(bytes: &[u8], width: u32, height: u32) -> Result<Vec<u8>, String> {
    use image::imageops::{FilterType, resize};

    let picture = image::load_from_memory(bytes).map_err(|error| error.to_string())?.into_rgba8();
    Ok(resize(&picture, width, height, FilterType::Triangle).into_raw())
}

fn main() {}
