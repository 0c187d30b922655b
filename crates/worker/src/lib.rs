//! The engine as a small module of its own, for `web/app/worker.js`.

#![cfg(target_family = "wasm")]

use tablut_engine::{Cancel, Request};
use wasm_bindgen::prelude::*;

/// The reply to a request, both as text. The page cancels a request by ending the worker.
#[wasm_bindgen]
pub fn answer(request: &str) -> Result<String, JsError> {
    Ok(request.parse::<Request>()?.answer(&Cancel::default())?.to_string())
}
