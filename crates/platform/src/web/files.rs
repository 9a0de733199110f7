//! Files for the player: the browser's downloads, its file picker, and drops on the page.

use geo_vermonter_maps::Imported;
use wasm_bindgen::closure::Closure;

use super::host;

#[derive(Clone)]
pub struct Files;

impl Files {
    /// Whether a path may be typed.
    pub const TAKES_PATH: bool = false;

    /// Returns a sentence that says where the file is.
    pub fn offer(
        &self,
        stem: &str,
        extension: &str,
        contents: impl AsRef<[u8]>,
    ) -> Result<String, String> {
        let name = format!("{stem}.{extension}");
        host::offer_file(&name, contents.as_ref().to_vec());
        Ok(format!("Look for {name} in your downloads."))
    }

    /// Gives the file's name, and at most one byte more than `max_bytes`. `None` if the player cancels.
    pub async fn pick(
        _typed: String,
        max_bytes: usize,
    ) -> Result<Option<(String, Vec<u8>)>, String> {
        let picked = host::pick_file(max_bytes).await;
        Ok(host::text_and_bytes_of(picked.map_err(|_| "the browser could not read that file")?))
    }
}

/// `heard` is given the name and the bytes of each file that is dropped on the page, up to one byte
/// more than the importer takes.
pub fn on_each_drop(heard: impl Fn(String, Vec<u8>) + 'static) {
    let heard = Closure::<dyn FnMut(String, Vec<u8>)>::new(heard);
    host::on_drop(Imported::MAX_BYTES, &heard);
    heard.forget();
}
