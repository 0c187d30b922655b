//! The engine as a small WebAssembly module of its own, which `web/app/worker.js` runs in a Web Worker.

#![cfg(target_family = "wasm")]

use tablut_engine::{Cancel, Request, workshop::Network};
use wasm_bindgen::prelude::*;

/// Answers a request. Both are in their text form. The page cancels a request by terminating the worker.
#[wasm_bindgen]
pub fn answer(request: &str) -> Result<String, JsError> {
    Ok(request.parse::<Request>()?.answer(&Cancel::default())?.to_string())
}

/// Returns the name of the network that a request needs, if this module does not have it yet.
#[wasm_bindgen(js_name = missingNetwork)]
pub fn missing_network(request: &str) -> Result<Option<String>, JsError> {
    Ok(Network::missing(request.parse::<Request>()?.game.rules()).map(str::to_owned))
}

/// Takes the file of that network.
#[wasm_bindgen(js_name = supplyNetwork)]
pub fn supply_network(request: &str, bytes: Vec<u8>) -> Result<(), JsError> {
    Ok(Network::supply(request.parse::<Request>()?.game.rules(), bytes)?)
}
