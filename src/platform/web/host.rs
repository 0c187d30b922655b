//! The page round the game. `web/app/host.js` is the other side, and explains each call.

use std::{cell::OnceCell, io, time::Duration};

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;

use crate::fault::Cause;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method)]
    pub fn parameter(this: &Host, name: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    pub fn languages(this: &Host) -> Vec<String>;
    #[wasm_bindgen(method, js_name = isApple)]
    pub fn is_apple(this: &Host) -> bool;
    #[wasm_bindgen(method, js_name = hasTouchScreen)]
    pub fn has_touch_screen(this: &Host) -> bool;
    #[wasm_bindgen(method)]
    pub fn ready(this: &Host);
    #[wasm_bindgen(method, js_name = stylePage)]
    pub fn style_page(this: &Host, language: &str, background: &str);
    #[wasm_bindgen(method)]
    pub fn crash(this: &Host, message: &str);

    #[wasm_bindgen(method, js_name = isWatched)]
    pub fn is_watched(this: &Host) -> bool;
    #[wasm_bindgen(method, js_name = reportTexts)]
    pub fn report_texts(this: &Host, texts: Vec<String>, places: Vec<f32>);

    #[wasm_bindgen(method)]
    pub fn think(this: &Host, request: &str) -> Promise;
    #[wasm_bindgen(method, js_name = stopThinking)]
    pub fn stop_thinking(this: &Host);

    #[wasm_bindgen(method)]
    pub fn request(this: &Host, url: &str, body: Option<String>) -> Promise;
    #[wasm_bindgen(method, js_name = openSocket)]
    pub fn open_socket(this: &Host, url: &str, opening: Vec<String>, listener: &Function) -> u32;
    #[wasm_bindgen(method, js_name = sendOnSocket)]
    pub fn send_on_socket(this: &Host, socket: u32, text: &str);
    #[wasm_bindgen(method, js_name = setSocketOpening)]
    pub fn set_socket_opening(this: &Host, socket: u32, opening: Vec<String>);
    #[wasm_bindgen(method, js_name = closeSocket)]
    pub fn close_socket(this: &Host, socket: u32);
    #[wasm_bindgen(method, js_name = randomBytes)]
    pub fn random_bytes(this: &Host, count: usize) -> Vec<u8>;
    #[wasm_bindgen(method, js_name = setTurnTitle)]
    pub fn set_turn_title(this: &Host, title: &str);

    #[wasm_bindgen(method, js_name = gameFile)]
    pub fn game_file(this: &Host) -> String;
    #[wasm_bindgen(method)]
    pub fn read(this: &Host, name: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    pub fn write(this: &Host, name: &str, text: &str);
    #[wasm_bindgen(method, catch, js_name = setAside)]
    pub fn set_aside(this: &Host, name: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(method)]
    pub fn remove(this: &Host, name: &str);
    #[wasm_bindgen(method)]
    pub fn list(this: &Host, folder: &str) -> Vec<String>;
    #[wasm_bindgen(method, js_name = storageFailure)]
    pub fn storage_failure(this: &Host) -> Option<js_sys::Error>;
    #[wasm_bindgen(method, js_name = onStorageChange)]
    pub fn on_storage_change(this: &Host, wake: &Function);
    #[wasm_bindgen(method, js_name = onCollections)]
    pub fn on_collections(this: &Host, arrived: &Function);
    #[wasm_bindgen(method, js_name = askToPersist)]
    pub fn ask_to_persist(this: &Host) -> Promise;

    #[wasm_bindgen(method, js_name = readPlace)]
    pub fn read_place(this: &Host) -> Option<String>;
    #[wasm_bindgen(method, js_name = writePlace)]
    pub fn write_place(this: &Host, text: &str);
    #[wasm_bindgen(method, js_name = setDepth)]
    pub fn set_depth(this: &Host, depth: usize);
    #[wasm_bindgen(method, js_name = onBack)]
    pub fn on_back(this: &Host, step_back: &Function);
    #[wasm_bindgen(method, js_name = showFields)]
    pub fn show_fields(this: &Host, fields: Vec<JsValue>);
    #[wasm_bindgen(method, js_name = onField)]
    pub fn on_field(this: &Host, typed: &Function, left: &Function);
    #[wasm_bindgen(method, js_name = onScreenReader)]
    pub fn on_screen_reader(this: &Host, turn: &Function, act: &Function);
    #[wasm_bindgen(method, js_name = showTree)]
    pub fn show_tree(this: &Host, json: &str);

    #[wasm_bindgen(method, js_name = onLink)]
    pub fn on_link(this: &Host, receive: &Function);
    #[wasm_bindgen(method, js_name = siteAddress)]
    pub fn site_address(this: &Host) -> String;
    #[wasm_bindgen(method, js_name = readClipboard)]
    pub fn read_clipboard(this: &Host) -> Promise;
    #[wasm_bindgen(method, js_name = writeClipboard)]
    pub fn write_clipboard(this: &Host, text: &str) -> Promise;
    #[wasm_bindgen(method, js_name = copyPicture)]
    pub fn copy_picture(this: &Host, png: Vec<u8>) -> Promise;
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: JsValue, milliseconds: f64);

    #[wasm_bindgen(method, js_name = siteThemes)]
    pub fn site_themes(this: &Host) -> Vec<String>;
    #[wasm_bindgen(method, js_name = fetchThemeFile)]
    pub fn fetch_theme_file(this: &Host, theme: &str, file: &str) -> Promise;
    #[wasm_bindgen(method, js_name = keptThemes)]
    pub fn kept_themes(this: &Host) -> Vec<File>;
    #[wasm_bindgen(method, js_name = keepTheme)]
    pub fn keep_theme(this: &Host, name: &str, archive: Vec<u8>);
    #[wasm_bindgen(method, js_name = forgetTheme)]
    pub fn forget_theme(this: &Host, name: &str);
    #[wasm_bindgen(method)]
    pub fn download(this: &Host, name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method, js_name = askForFiles)]
    pub fn ask_for_files(this: &Host);
    #[wasm_bindgen(method, js_name = onDrop)]
    pub fn on_drop(this: &Host, receive: &Function);

    /// A file that was dropped on the page, or a theme's archive that was kept.
    pub type File;

    #[wasm_bindgen(method, getter)]
    pub fn path(this: &File) -> String;
    /// `None` if the files were too many, too large or unreadable, or if another tab has removed the theme.
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &File) -> Option<Vec<u8>>;
}

thread_local! {
    // Bevy wants what it holds to be `Send`, and a JavaScript object is not.
    static HOST: OnceCell<Host> = const { OnceCell::new() };
}

pub(super) fn install(host: Host) {
    HOST.with(|cell| _ = cell.set(host));
}

pub(super) fn host() -> Host {
    HOST.with(|cell| cell.get().cloned()).expect("the page starts the game")
}

pub(super) fn after(wait: Duration, action: impl FnOnce() + 'static) {
    set_timeout(Closure::once_into_js(action), (wait.as_secs_f64() * 1000.0).ceil());
}

/// By the name that the browser or the page gave the error.
pub(super) fn io_error(thrown: JsValue) -> io::Error {
    match thrown.dyn_ref::<js_sys::Error>().map(|error| String::from(error.name())).as_deref() {
        Some("NotFoundError") => io::ErrorKind::NotFound.into(),
        Some("QuotaExceededError") => io::ErrorKind::StorageFull.into(),
        Some("NetworkError") => io::Error::other(Cause::new("cause-download")),
        Some("RangeError") => io::Error::other(crate::fault::too_large(crate::theme::MAX_FILE_BYTES)),
        _ => io::ErrorKind::PermissionDenied.into(),
    }
}
