//! Tablut, the Viking board game.

// No console window opens behind the game.
#![cfg_attr(windows, windows_subsystem = "windows")]

#[cfg(not(target_family = "wasm"))]
fn main() -> bevy::app::AppExit {
    tablut::run_command_line()
}

/// The page calls the library's `play` once it is ready.
#[cfg(target_family = "wasm")]
fn main() {
    use tablut as _;
}
