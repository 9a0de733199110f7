//! Files for the player: the browser's downloads, and its file picker.

use super::host;

#[derive(Clone)]
pub struct Files;

impl Files {
    /// Whether a path may be typed.
    pub const TAKES_PATH: bool = false;

    /// Returns a sentence that says where the file is.
    pub fn offer(&self, stem: &str, extension: &str, text: &str) -> Result<String, String> {
        let name = format!("{stem}.{extension}");
        host::offer_file(&name, text);
        Ok(format!("Look for {name} in your downloads."))
    }

    /// Reads at most one byte more than `max_bytes`. `None` if the player cancels.
    pub async fn pick(_typed: String, max_bytes: usize) -> Result<Option<Vec<u8>>, String> {
        let picked = host::pick_file(max_bytes).await;
        Ok(host::bytes_of(picked.map_err(|_| "the browser could not read that file")?))
    }
}
