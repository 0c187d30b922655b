//! An X server with no monitor, and programs on it. The benchmark uses this too.

use std::{
    ffi::OsStr,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

/// Killed when it is dropped, with no chance to tidy up.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Screen {
    display: String,
    _server: Running,
}

impl Screen {
    /// As large as the game's window, which opens at its top left.
    pub fn start() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 1280x840x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Running(xvfb.spawn().expect("Xvfb is missing; cargo xtask test installs it"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), _server: server }
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env_remove("CARGO_MANIFEST_DIR");
        command
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("WGPU_ADAPTER_NAME", "llvmpipe")
            .env("LC_ALL", "C")
            .env_remove("LANGUAGE");
        command
    }

    pub fn xdotool(&self, words: &str) {
        assert!(self.command("xdotool").args(words.split_whitespace()).status().unwrap().success(), "xdotool {words}");
    }
}
