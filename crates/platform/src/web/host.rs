//! The functions of `web/host.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = geoVermonterHost)]
extern "C" {
    /// The text of `config.json`.
    pub fn config() -> String;
    /// An address that may be relative to the page, made whole.
    pub fn resolve(address: &str) -> String;
    /// Whether the page is in another page's frame.
    #[wasm_bindgen(js_name = isFramed)]
    pub fn is_framed() -> bool;
    /// Whether the player has asked the browser to save data.
    #[wasm_bindgen(js_name = savesData)]
    pub fn saves_data() -> bool;
    pub fn language() -> String;
    /// In CSS pixels.
    #[wasm_bindgen(js_name = pageWidth)]
    pub fn page_width() -> u32;
    #[wasm_bindgen(js_name = pageHeight)]
    pub fn page_height() -> u32;
    /// It makes `levels` sizes of the picture, each half the one before.
    #[wasm_bindgen(js_name = setTexture)]
    pub fn set_texture(
        number: u32,
        width: u32,
        height: u32,
        rgba: &[u8],
        levels: u32,
        is_premultiplied: bool,
    );
    #[wasm_bindgen(js_name = patchTexture)]
    pub fn patch_texture(
        number: u32,
        x: usize,
        y: usize,
        width: u32,
        height: u32,
        premultiplied: &[u8],
    );
    #[wasm_bindgen(js_name = dropTexture)]
    pub fn drop_texture(number: u32);
    /// Shows a frame, which is laid out as `web/scene.js` says.
    pub fn paint(
        width: u32,
        height: u32,
        ground: u32,
        vertices: &[u32],
        indices: &[u32],
        runs: &[u32],
    );
    pub fn announce(news: &str);
    pub fn warn(warning: &str);
    /// `heard` is given an action, a node's id and a value. The faces are for the text fields.
    #[wasm_bindgen(js_name = connectMirror)]
    pub fn connect_mirror(
        heard: &Closure<dyn FnMut(String, String, String)>,
        regular: &[u8],
        bold: &[u8],
    );
    /// In every frame, with the elements as JSON if they have changed.
    #[wasm_bindgen(js_name = showMirror)]
    pub fn show_mirror(page: Option<&str>, caught_up: bool);
    pub fn copy(text: &str);
    /// `heard` is given each text that was to be copied, and whether it was.
    #[wasm_bindgen(js_name = onCopy)]
    pub fn on_copy(heard: &Closure<dyn FnMut(String, bool)>);
    /// Covers the canvas with a message, for a fault that the game cannot go on from.
    pub fn fail(kind: &str, detail: &str);
    #[wasm_bindgen(js_name = localDate)]
    pub fn local_date(unix_millis: f64) -> Vec<i16>;
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str);
    pub async fn sleep(millis: f64);
    /// Gives RGBA bytes, at this size.
    #[wasm_bindgen(catch)]
    pub async fn decode(bytes: Vec<u8>, width: u32, height: u32) -> Result<JsValue, JsValue>;
    /// Notes an address that has just been fetched, for `is_missing` to try its server by.
    #[wasm_bindgen(js_name = noteAnswered)]
    pub fn note_answered(address: &str);
    /// Whether an address that could not be fetched is one that a working server lacks.
    #[wasm_bindgen(js_name = isMissing)]
    pub async fn is_missing(address: &str, limit_millis: f64) -> JsValue;
    #[wasm_bindgen(catch, js_name = fetchBundled)]
    pub async fn fetch_bundled(path: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = rememberGame)]
    pub fn remember_game(id: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = recallGame)]
    pub fn recall_game() -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_name = takeEarlyPress)]
    pub fn take_early_press() -> Option<String>;
    #[wasm_bindgen(catch, js_name = foretellCard)]
    pub fn foretell_card(is_due: bool, is_dark: bool, has_played: bool) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = isTouchOnly)]
    pub fn is_touch_only() -> bool;
    /// Passes on each text message until the socket closes, after an empty one when it opens.
    pub async fn listen(url: &str, heard: &Closure<dyn FnMut(String)>);
    #[wasm_bindgen(js_name = keepSound)]
    pub fn keep_sound(number: u32, samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(number: u32, gain: f32, speed: f32);
    #[wasm_bindgen(js_name = setAmbience)]
    pub fn set_ambience(number: Option<u32>, gain: f32);
    #[wasm_bindgen(catch, js_name = keptFile)]
    pub async fn kept_file(name: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = keepFile)]
    pub async fn keep_file(name: &str, bytes: Vec<u8>) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = offerFile)]
    pub fn offer_file(name: &str, bytes: Vec<u8>);
    /// Gives a name and at most one byte more than `max_bytes`, or nothing if the player cancels.
    #[wasm_bindgen(catch, js_name = pickFile)]
    pub async fn pick_file(max_bytes: usize) -> Result<JsValue, JsValue>;
    /// `heard` is given each dropped file's name, and at most one byte more than `max_bytes`.
    #[wasm_bindgen(js_name = onDrop)]
    pub fn on_drop(max_bytes: usize, heard: &Closure<dyn FnMut(String, Vec<u8>)>);
    /// Gives `Imported` as JSON, and its pack. It takes `bytes` away from the page.
    #[wasm_bindgen(catch, js_name = importMap)]
    pub async fn import_map(
        file_name: &str,
        bytes: js_sys::Uint8Array,
        name_field: Option<String>,
        progress: &Closure<dyn FnMut(f32)>,
    ) -> Result<JsValue, JsValue>;
    /// Waits until the page's address has a share code or a map in its fragment, and takes it out.
    #[wasm_bindgen(js_name = nextLink)]
    pub async fn next_link() -> JsValue;
    /// False once another tab has taken over.
    #[wasm_bindgen(js_name = isWriter)]
    pub fn is_writer() -> bool;

    #[wasm_bindgen(js_name = storedKeys)]
    pub fn stored_keys() -> Vec<String>;

    pub fn stored(key: &str) -> Option<String>;

    /// With `was_local`, the key leaves `localStorage` once this has been written.
    pub fn store(key: &str, value: Option<&str>, was_local: bool);

    /// Notes that the key's value is now in `localStorage`.
    #[wasm_bindgen(js_name = storeLocally)]
    pub fn store_locally(key: &str);

    #[wasm_bindgen(js_name = commitStore)]
    pub fn commit_store();

    #[wasm_bindgen(js_name = isStoring)]
    pub fn is_storing() -> bool;

    #[wasm_bindgen(js_name = storeFailure)]
    pub fn store_failure() -> Option<String>;

    #[wasm_bindgen(js_name = whyNoStore)]
    pub fn why_no_store() -> Option<String>;

    #[wasm_bindgen(js_name = mayBeErased)]
    pub async fn may_be_erased() -> JsValue;

    /// It throws where `localStorage` is blocked.
    #[wasm_bindgen(catch, js_name = localKeys)]
    pub fn local_keys() -> Result<Vec<String>, JsValue>;

    #[wasm_bindgen(js_name = localText)]
    pub fn local_text(key: &str) -> Option<String>;
}

pub fn text_and_bytes_of(pair: JsValue) -> Option<(String, Vec<u8>)> {
    let pair = pair.dyn_into::<js_sys::Array>().ok()?;
    Some((pair.get(0).as_string()?, bytes_of(pair.get(1))?))
}

pub fn bytes_of(value: JsValue) -> Option<Vec<u8>> {
    Some(value.dyn_into::<js_sys::Uint8Array>().ok()?.to_vec())
}
