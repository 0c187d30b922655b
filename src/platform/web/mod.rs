//! The game in a browser. The scripts in `web/app` do what only a page can.

mod accessibility;
mod app;
mod browser_storage;
mod engine;
mod fields;
mod host;
mod navigation;
mod network;
mod records;
mod screen_texts;
mod theme_sources;
mod themes;
