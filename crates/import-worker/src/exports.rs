//! What the worker's script can call.

use js_sys::{Array, Function, Uint8Array};
use wasm_bindgen::prelude::*;

/// Gives `Imported` as JSON, and beside it the pack, which would be slow to read as JSON.
/// Throws the cause of a refusal, as a string.
#[wasm_bindgen(js_name = readMap)]
pub fn read_map(
    file_name: &str,
    bytes: &[u8],
    name_field: Option<String>,
    progress: &Function,
) -> Result<Array, String> {
    let mut report = |share: f32| drop(progress.call1(&JsValue::NULL, &share.into()));
    let mut imported =
        geo_vermonter_import::read(file_name, bytes, name_field.as_deref(), &mut report)
            .map_err(|error| error.to_string())?;
    let pack = Uint8Array::from(&std::mem::take(&mut imported.pack)[..]);
    let rest = serde_json::to_string(&imported).map_err(|error| error.to_string())?;
    Ok(Array::of2(&rest.into(), &pack))
}
