//! Puts a theme together from its folder and the folders that it extends, or lists every fault in them.

use std::{collections::BTreeMap, io, panic, pin::pin, sync::Arc};

use bevy::{
    platform::collections::HashMap,
    prelude::default,
    tasks::{ConditionalSendFuture, futures::now_or_never},
};
use toml::{Table, Value};

use super::{
    FileName, built_in_font,
    keys::{Key, Kind, NAMES},
    lettering,
    loaded::{Media, Theme, ThemeData},
    paths,
    picture::{self, Picture},
    sound,
    sources::{THEME_FILE, ThemeId, ThemeSources},
    svg,
    theme_file::ThemeFile,
};
use crate::{
    fault::{Cause, Fault, too_large},
    settings::DEFAULT_THEME,
};

const MAX_LAYERS: usize = 16;
pub(crate) const MAX_TOTAL_BYTES: usize = 96 << 20;

/// Where the loader reads from: the asset server in the game, and the sources themselves in `tablut theme check`.
pub(super) trait Files {
    fn read(&mut self, id: &ThemeId, file: &str) -> impl ConditionalSendFuture<Output = io::Result<Vec<u8>>>;
}

impl Files for &ThemeSources {
    async fn read(&mut self, id: &ThemeId, file: &str) -> io::Result<Vec<u8>> {
        ThemeSources::read(self, id, file).await
    }
}

/// The theme itself, or one that it extends.
struct ThemeLayer {
    id: ThemeId,
    theme_file: ThemeFile,
    files: BTreeMap<String, Arc<[u8]>>,
}

/// The value that counts for a key, and where it was written.
struct Setting {
    value: Value,
    layer: usize,
    line: usize,
}

pub(super) struct Loader<'a, F> {
    sources: &'a ThemeSources,
    source: &'a mut F,
    layers: Vec<ThemeLayer>,
    /// The colours that pictures can use. They are known once all layers have been read.
    colours: svg::Colours,
    faults: Vec<Fault>,
}

/// Runs a decoder, and takes a panic in it for a damaged file.
fn guarded<T>(decode: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    panic::catch_unwind(panic::AssertUnwindSafe(decode)).unwrap_or_else(|_| Err(Cause::new("cause-damaged").into()))
}

impl<'a, F: Files> Loader<'a, F> {
    pub fn new(sources: &'a ThemeSources, source: &'a mut F) -> Self {
        Self { sources, source, layers: Vec::new(), colours: default(), faults: Vec::new() }
    }

    /// `theme_file` is the theme's own `theme.toml`.
    pub async fn run(mut self, id: ThemeId, theme_file: io::Result<Vec<u8>>) -> Result<Theme, Vec<Fault>> {
        self.add_layer(id, theme_file);
        while let Some(parent) = self.next_parent() {
            let theme_file = self.source.read(&parent, THEME_FILE).await;
            self.add_layer(parent, theme_file);
        }
        let settings = self.settings();
        let colour = |(key, setting): (&Key, &Setting)| {
            let text = setting.value.as_str().filter(|_| key.kind() == Some(Kind::Colour))?;
            Some((format!("{}-{}", key.table, key.name), text.to_owned()))
        };
        self.colours = settings.iter().filter_map(colour).collect();

        let mut media = BTreeMap::new();
        for (key, setting) in &settings {
            match self.read_media(key, setting).await {
                Ok(read) => media.extend(read.map(|read| (key.clone(), read))),
                Err(fault) if self.faults.contains(&fault) => {}
                Err(fault) => self.faults.push(fault),
            }
        }
        if self.faults.is_empty() { self.assemble(settings, media) } else { Err(self.faults) }
    }

    fn add_layer(&mut self, id: ThemeId, theme_file: io::Result<Vec<u8>>) {
        let unread = |error| ThemeFile { faults: vec![Cause::from(&error).into()], ..default() };
        let mut theme_file = theme_file.map_or_else(unread, |bytes| ThemeFile::read(&bytes));
        let file = self.sources.locate_file(&id, THEME_FILE);
        self.faults.extend(theme_file.faults.drain(..).map(|fault| fault.in_file(&file)));
        self.layers.push(ThemeLayer { id, theme_file, files: default() });
    }

    /// Every chain ends at the built-in oak, so that every key has a value, even after a fault.
    fn next_parent(&mut self) -> Option<ThemeId> {
        let root = ThemeId::built_in_default();
        let last = self.layers.last().filter(|last| last.id != root)?;
        let is_new = |id: &ThemeId| self.layers.iter().all(|layer| layer.id != *id);
        let written = last.theme_file.head("extends").and_then(|(name, line)| Some((name.as_str()?, *line)));
        let Some((name, line)) = written.filter(|(name, _)| !name.is_empty()) else {
            return self.sources.named(DEFAULT_THEME, None).find(is_new);
        };
        let namesakes: Vec<ThemeId> = self.sources.named(name, Some(last.id.origin)).collect();
        let cause = match namesakes.iter().find(|id| is_new(id)) {
            Some(_) if self.layers.len() >= MAX_LAYERS => Cause::new("cause-too-deep").with("limit", MAX_LAYERS),
            Some(parent) => return Some(parent.clone()),
            None if namesakes.is_empty() => self.sources.unknown(name),
            None => {
                let names: Vec<&str> = self.layers.iter().map(|layer| &*layer.id.name).chain([name]).collect();
                Cause::new("cause-cycle").with("themes", names.join(" → "))
            }
        };
        self.faults.push(cause.at(line).in_file(self.sources.locate_file(&last.id, THEME_FILE)));
        Some(root)
    }

    fn settings(&self) -> BTreeMap<Key, Setting> {
        let mut settings = BTreeMap::new();
        for (layer, ThemeLayer { theme_file, .. }) in self.layers.iter().enumerate().rev() {
            let is_inherited = |key: &Key| !key.table.is_empty() && key.table != NAMES;
            for (key, (value, line)) in theme_file.values.iter().filter(|(key, _)| layer == 0 || is_inherited(key)) {
                let setting = || Setting { value: value.clone(), layer, line: *line };
                // A theme with no sound of its own for losing uses the one for a draw.
                let lose = Key { name: "lose".to_owned(), ..key.clone() };
                if key.to_string() == "sounds.draw" && !theme_file.values.contains_key(&lose) {
                    settings.insert(lose, setting());
                }
                settings.insert(key.clone(), setting());
            }
        }
        settings
    }

    /// A file is always in the folder of the theme that names it.
    async fn read(&mut self, layer: usize, file: &str) -> Result<Arc<[u8]>, Cause> {
        if let Some(bytes) = self.layers[layer].files.get(file) {
            return Ok(Arc::clone(bytes));
        }
        let unread = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound => Cause::new("cause-missing-file").with("path", file),
            _ => Cause::from(&error),
        };
        let bytes: Arc<[u8]> = self.source.read(&self.layers[layer].id, file).await.map_err(unread)?.into();
        let so_far: usize = self.layers.iter().flat_map(|layer| layer.files.values()).map(|bytes| bytes.len()).sum();
        if so_far + bytes.len() > MAX_TOTAL_BYTES {
            return Err(too_large(MAX_TOTAL_BYTES));
        }
        self.layers[layer].files.insert(file.to_owned(), Arc::clone(&bytes));
        Ok(bytes)
    }

    /// `None` if the key names no file.
    async fn read_media(&mut self, key: &Key, setting: &Setting) -> Result<Option<Media>, Fault> {
        let file = setting.value.as_str().unwrap_or_default();
        let kind = match key.kind() {
            Some(Kind::Font) if built_in_font(file).is_some() => return Ok(None),
            Some(kind @ (Kind::Picture | Kind::Sound | Kind::Font)) if !file.is_empty() => kind,
            _ => return Ok(None),
        };
        let [theme_file, path] =
            [THEME_FILE, file].map(|file| self.sources.locate_file(&self.layers[setting.layer].id, file));
        let bytes = self.read(setting.layer, file).await.map_err(|cause| cause.at(setting.line).in_file(theme_file))?;
        let media = match kind {
            Kind::Sound => guarded(|| Ok(Media::Sound(sound::decode(&bytes)?.into()))),
            Kind::Font if lettering::is_font(&bytes) => Ok(Media::Font(bytes)),
            Kind::Font => Err(Cause::new("cause-not-a-font").into()),
            _ if picture::is_pixels(&bytes) => {
                let fills_much = matches!(key.table.as_str(), "background" | "board");
                guarded(|| Ok(Media::Picture(Picture::from_pixels(&bytes, if fills_much { 4096 } else { 1024 })?)))
            }
            _ => self.read_svg(setting.layer, file, &bytes).await.map(Media::Picture),
        };
        media.map(Some).map_err(|fault| fault.in_file(path))
    }

    async fn read_svg(&mut self, layer: usize, file: &str, bytes: &[u8]) -> Result<Picture, Fault> {
        let drawing = svg::Drawing::read(bytes, &self.colours)?;
        let mut linked = HashMap::new();
        for svg::Link { href, path, line } in &drawing.links {
            let path = paths::inside(paths::folder_of(file), path).map_err(|cause| cause.at(*line))?;
            linked.insert(href.as_str(), self.read(layer, &path).await.map_err(|cause| cause.at(*line))?);
        }
        guarded(|| Ok(Picture::from_tree(drawing.build(&linked)?)))
    }

    /// Lays all the files out as one folder, which is how the theme is exported.
    fn assemble(self, settings: BTreeMap<Key, Setting>, mut read: BTreeMap<Key, Media>) -> Result<Theme, Vec<Fault>> {
        let mut files = BTreeMap::<String, Arc<[u8]>>::new();
        let mut prefixes = Vec::new();
        for (index, layer) in self.layers.iter().enumerate() {
            let is_taken = |file: &String| files.keys().any(|taken| paths::is_same_name(taken, file));
            let prefix = if layer.files.keys().any(is_taken) { format!("inherited-{index}/") } else { String::new() };
            files.extend(layer.files.iter().map(|(file, bytes)| (format!("{prefix}{file}"), Arc::clone(bytes))));
            prefixes.push(prefix);
        }
        let (mut values, mut media, mut tables) = (BTreeMap::new(), HashMap::new(), Table::new());
        for (key, Setting { mut value, layer, .. }) in settings {
            if let (Some(read), Value::String(file)) = (read.remove(&key), &mut value) {
                file.insert_str(0, &prefixes[layer]);
                media.insert(FileName(file.clone()), read);
            }
            if let Value::Table(table) = tables.entry(&key.table).or_insert_with(|| Table::new().into()) {
                table.insert(key.name.clone(), value.clone());
            }
            values.insert(key, value);
        }
        let style = tables.try_into().map_err(|error| vec![Cause::new("cause-syntax").with("detail", error).into()])?;
        Ok(Theme(Arc::new(ThemeData { style, folder: self.layers[0].id.name.clone(), values, media, files })))
    }
}

impl ThemeSources {
    pub(crate) fn unknown(&self, name: &str) -> Cause {
        Cause::new("cause-unknown-theme").with("name", name).suggesting(name, self.listed().iter().map(|id| &id.name))
    }

    /// Loads a theme without the asset server.
    pub(crate) async fn load(&self, id: &ThemeId) -> Result<Theme, Vec<Fault>> {
        let theme_file = self.read(id, THEME_FILE).await;
        Loader::new(self, &mut &*self).run(id.clone(), theme_file).await
    }

    /// Loads a theme from sources that answer at once, as folders do.
    pub(crate) fn load_now(&self, id: &ThemeId) -> Result<Theme, Vec<Fault>> {
        now_or_never(pin!(self.load(id))).expect("these sources answer at once")
    }
}
