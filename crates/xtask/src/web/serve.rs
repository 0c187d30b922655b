//! Serves the site to this machine alone.

use std::{fs::File, net::Ipv4Addr, path::Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::shell::files_under;

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("toml" | "txt") => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    }
}

pub fn serve(site: &Path, port: u16) -> Result<()> {
    let server =
        Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| anyhow!("port {port}: {error}; try --port"))?;
    println!("Serving at http://{}/ until Ctrl+C", server.server_addr());
    for request in server.incoming_requests() {
        let asked = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let asked = percent_encoding::percent_decode_str(if asked.is_empty() { "index.html" } else { asked });
        let asked = asked.decode_utf8_lossy();
        // Only a file that is listed is opened, so no address can lead out of the site.
        let found = files_under(site).unwrap_or_default().into_iter().find(|(name, _)| *name == asked);
        let file = found.and_then(|(_, path)| File::open(path).ok());
        // A browser that hangs up is no reason to stop.
        _ = match file.zip(Header::from_bytes("Content-Type", content_type(&asked)).ok()) {
            Some((file, header)) => request.respond(Response::from_file(file).with_header(header)),
            None => request.respond(Response::empty(404)),
        };
    }
    Ok(())
}
