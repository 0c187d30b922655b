//! The browser's brain. `web/app/thinking.js` keeps the worker.

use tablut_engine::{Reply, Request};
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{Brain, Mailbox};
use crate::web::host;

pub(crate) struct WorkerBrain;

impl Brain for WorkerBrain {
    fn think(&mut self, request: Request, mailbox: Mailbox) {
        let answer = JsFuture::from(host().think(&request.to_string()));
        spawn_local(async move {
            mailbox.post(match answer.await {
                Ok(text) => text.as_string().unwrap_or_default().parse::<Reply>().map_err(|error| error.to_string()),
                Err(cause) => Err(cause.as_string().unwrap_or_default()),
            });
        });
    }

    fn stop(&mut self) {
        host().stop_thinking();
    }
}
