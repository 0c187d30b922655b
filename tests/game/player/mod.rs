//! Somebody at a game with no window: the board gets window events, and the panels run in egui_kittest.

mod events;
mod panels;

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bevy::{input::ButtonState, prelude::*, time::TimeUpdateStrategy};
use egui_kittest::Harness;
use tablut::{Board, Options, probe};
use tablut_rules::{Game, Move, Square};
use tempfile::TempDir;

pub const FRAME: Duration = Duration::from_millis(20);

pub struct Player {
    pub panels: Harness<'static, App>,
    pub window: Entity,
    /// Every sound so far.
    pub heard: Vec<String>,
    /// How many announcements for a screen reader the test has listened to.
    pub announcements_heard: u64,
    /// Every folder that the file manager was to open.
    pub opened: Vec<PathBuf>,
    /// Every text that was to be saved as a file, and every one that was copied.
    pub saved: Vec<String>,
    pub copied: Vec<String>,
    /// Every file other than a text that was to be saved, such as a backup or a picture.
    pub files: Vec<Vec<u8>>,
    pub folder: Arc<TempDir>,
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.as_ref().parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

pub fn wait_for(what: &str, mut is_so: impl FnMut() -> bool) {
    let began = std::time::Instant::now();
    while began.elapsed() < Duration::from_secs(60) {
        if is_so() {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("gave up waiting for {what}");
}

impl Player {
    pub fn new() -> Self {
        Self::with_files(&[])
    }

    pub fn with_files(files: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, bytes)| write(folder.path().join(name), bytes));
        Self::start(Arc::new(folder), |_| {})
    }

    pub fn after(moves: &str) -> Self {
        Self::with_files(&[("game.otg", moves.as_bytes())])
    }

    pub fn start(folder: Arc<TempDir>, adjust: impl FnOnce(&mut Options)) -> Self {
        let mut options = Options::default();
        options.data_dir = folder.path().to_owned();
        (options.assets_dir, options.system_languages) = (None, vec!["en-GB".to_owned()]);
        adjust(&mut options);
        let mut app = probe::headless_app(&options);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        app.world_mut().get_mut::<Window>(window).unwrap().resolution.set_physical_resolution(1280, 840);
        let frame = |ui: &mut probe::egui::Ui, app: &mut App| {
            app.update();
            probe::draw_panels(app.world_mut(), ui.ctx()).unwrap();
        };
        let panels = Harness::builder().with_size((1280.0, 840.0)).build_ui_state(frame, app);
        let mut player = Self {
            panels,
            window,
            heard: vec![],
            announcements_heard: 0,
            opened: vec![],
            saved: vec![],
            copied: vec![],
            files: vec![],
            folder,
        };
        player.until("the theme", |player| probe::is_theme_applied(player.world()));
        player.frames(3);
        player
    }

    /// Quits, and starts again on the same folder.
    pub fn restart(self) -> Self {
        let folder = Arc::clone(&self.folder);
        drop(self);
        Self::start(folder, |_| {})
    }

    /// Restarts after a game has ended, and opens that game again from the list, at its end.
    pub fn restart_and_replay(self) -> Self {
        let mut player = self.restart();
        player.choose("Games");
        player.choose_starting("Replay");
        player.keys("End");
        player
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn world(&mut self) -> &mut World {
        self.panels.state_mut().world_mut()
    }

    pub fn board(&self) -> &Board {
        self.panels.state().world().resource()
    }

    pub fn game(&self) -> &Game {
        self.board().game()
    }

    pub fn moves(&self) -> String {
        self.game().plies().iter().map(|ply| ply.played.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// A long job, such as reading a collection, is waited for.
    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            wait_for("the jobs", || {
                self.frames_without_waiting(1);
                !probe::has_jobs(self.world())
            });
        }
    }

    pub fn frames_without_waiting(&mut self, count: usize) {
        for _ in 0..count {
            self.panels.step();
            let cues = probe::take_cues(self.world());
            self.heard.extend(cues);
            let folders = probe::take_revealed(self.world());
            self.opened.extend(folders);
            let (saved, copied) = probe::take_exports(self.world());
            let (files, texts): (Vec<_>, Vec<_>) = saved.into_iter().partition(|file| str::from_utf8(file).is_err());
            self.files.extend(files);
            self.saved.extend(texts.into_iter().map(|bytes| String::from_utf8(bytes).unwrap()));
            self.copied.extend(copied);
        }
    }

    /// Until the pictures are drawn and everything has come to rest.
    pub fn settle(&mut self) {
        self.until("the pictures", |player| probe::is_painted(player.world()));
        self.frames(100);
    }

    pub fn until(&mut self, what: &str, is_so: impl Fn(&mut Self) -> bool) {
        wait_for(what, || {
            self.frames(1);
            is_so(self)
        });
    }

    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let window = self.window;
        let mut window = self.world().get_mut::<Window>(window).unwrap();
        window.resolution.set_scale_factor(scale_factor);
        window.resolution.set_physical_resolution(width, height);
        self.panels.input_mut().viewports.entry(default()).or_default().native_pixels_per_point = Some(scale_factor);
        self.frames(3);
        let points = probe::egui::vec2(width as f32, height as f32) / self.panels.ctx.pixels_per_point();
        self.panels.set_size(points);
        self.frames(3);
    }

    /// By clicks and by drags in turn, checking the entities after every move.
    pub fn play(&mut self, moves: &str) {
        for (index, text) in moves.split(' ').enumerate() {
            let (from, to) = text.split_once('-').unwrap();
            let before = self.game().plies().len();
            if index % 3 == 0 { self.click(from).click(to) } else { self.drag(from, to) }.frames(2);
            let played: Vec<Move> = self.game().plies()[before..].iter().map(|ply| ply.played).collect();
            assert_eq!(played, [text.parse().unwrap()]);
            self.assert_pieces_after(before + 1);
        }
    }

    /// Drags a piece, and gives the tutor time for whatever it does about that.
    pub fn attempt(&mut self, chosen: impl ToString) {
        let text = chosen.to_string();
        let (from, to) = text.split_once('-').unwrap();
        self.drag(from, to).frames(3);
        self.wait(1.0);
    }

    /// Lets time pass, in a few long frames.
    pub fn wait(&mut self, seconds: f32) {
        self.world().insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(200)));
        self.frames((seconds * 5.0) as usize);
        self.world().insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        self.frames(2);
    }

    pub fn right_drag(&mut self, from: &str, to: &str) {
        self.hover(from).button(MouseButton::Right, ButtonState::Pressed);
        self.hover(to).button(MouseButton::Right, ButtonState::Released).frames(3);
    }

    pub fn drop_file(&mut self, name: &str, contents: impl AsRef<[u8]>) {
        self.drop_files(&[(name, contents.as_ref())]);
    }

    /// All at once.
    pub fn drop_files(&mut self, files: &[(&str, &[u8])]) {
        self.begin_to_drop(files);
        self.frames(5);
    }

    /// They arrive in the next frame.
    pub fn begin_to_drop(&mut self, files: &[(&str, &[u8])]) {
        for (name, contents) in files {
            let (window, path_buf) = (self.window, self.path().join("dropped").join(name));
            write(&path_buf, contents);
            self.world().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        }
    }

    /// The value of a key such as `board.surface` in the theme on show.
    pub fn themed(&mut self, key: &str) -> String {
        let sheet: toml::Value = toml::from_str(&probe::theme_sheet(self.world())).unwrap();
        key.split('.').fold(&sheet, |value, part| &value[part]).to_string().replace('"', "")
    }

    pub fn until_themed(&mut self, key: &str, value: &str) {
        self.until(value, |player| player.themed(key) == value);
        self.frames(3);
    }

    pub fn assert_pieces_after(&mut self, plies: usize) {
        let expected: HashSet<_> = self.game().position_after(plies).pieces().collect();
        let entities = probe::pieces(self.world());
        assert_eq!(entities.len(), expected.len());
        assert_eq!(entities.iter().map(|&(square, piece, _)| (square, piece)).collect::<HashSet<_>>(), expected);
    }

    /// What is in the brackets of each mark of one kind, sorted.
    pub fn marks(&mut self, kind: &str) -> Vec<String> {
        let inside = |mark: &String| Some(mark.strip_prefix(kind)?.strip_prefix('(')?.trim_end_matches(')').to_owned());
        let mut marks: Vec<String> = probe::marks(self.world()).iter().filter_map(inside).collect();
        marks.sort();
        marks
    }

    /// How far the piece of one square is drawn from the middle of another, in squares.
    pub fn distance(&mut self, piece: &str, from: &str) -> f32 {
        let place = probe::squares(self.world()).into_iter().find(|entity| entity.0 == square(from)).unwrap().1;
        self.transform(piece).translation.truncate().distance(place.translation.truncate())
    }

    pub fn transform(&mut self, piece: &str) -> Transform {
        probe::pieces(self.world()).into_iter().find(|entity| entity.0 == square(piece)).unwrap().2
    }
}
