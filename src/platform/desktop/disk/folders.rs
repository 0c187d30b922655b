//! Connects the desktop's folders to the game, and reports when a theme or a language in them has changed.

use std::{
    path::{self, Path},
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;

use super::{
    built_in_themes::BuiltInThemes,
    data_folder::DataFolder,
    drops,
    language_folders::LanguageFolders,
    own_themes::OwnThemes,
    theme_copy::{self, OpenFolder},
    theme_folder::{ThemeFolder, read_file},
    watcher::{Watched, Watcher},
};
use crate::{
    fault::{Cause, Fault},
    frames::Waker,
    i18n::LanguageOverride,
    import::Inbox,
    notices::{Notice, Notices},
    platform::desktop::Options,
    schedule::FrameSet,
    storage::{PackedTheme, Storage, THEME_LIMITS},
    theme::{self, THEME_FILE, Theme, ThemeChoice, ThemeId, ThemeOrigin, ThemeOverride, ThemeSources, ThemesChanged},
};

/// The folders that themes are read from.
pub(crate) struct Folders {
    pub sources: ThemeSources,
    watched: Vec<Arc<dyn Watched>>,
}

impl Folders {
    pub fn for_options(options: &Options) -> Self {
        let mut folders = Self { sources: ThemeSources::new(BuiltInThemes), watched: Vec::new() };
        folders.add(ThemeOrigin::Own, ThemeFolder::listed(options.data_dir.join("themes")));
        if let Some(assets) = &options.assets_dir {
            folders.add(ThemeOrigin::Installed, ThemeFolder::listed(assets.join("themes")));
        }
        folders
    }

    fn add(&mut self, origin: ThemeOrigin, folder: ThemeFolder) {
        let folder = Arc::new(folder);
        self.sources.add(origin, folder.clone());
        self.watched.push(folder);
    }

    /// Takes a theme's folder, the `theme.toml` in it, or its zip file.
    pub fn add_given(&mut self, path: &Path) -> Result<ThemeId, Fault> {
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) && !path.is_dir() {
            let bytes = read_file(path, THEME_LIMITS.bytes).map_err(|error| Cause::from(&error));
            let theme = bytes
                .and_then(|bytes| PackedTheme::unzip(path, &bytes))
                .map_err(|cause| cause.in_file(path.display()))?;
            let id = ThemeId { origin: ThemeOrigin::Given, name: theme.name.clone() };
            self.sources.add(id.origin, Arc::new(theme));
            return Ok(id);
        }
        let is_theme_file = path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(THEME_FILE));
        // "." and ".." have no name of their own.
        let path = match path.file_name() {
            Some(_) if !is_theme_file => path.to_owned(),
            Some(_) => path::absolute(path).unwrap_or_default().parent().map(Path::to_owned).unwrap_or_default(),
            None => path.canonicalize().unwrap_or_default(),
        };
        let parent = path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."));
        self.add(ThemeOrigin::Given, ThemeFolder::new(parent.to_owned()));
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(ThemeId { origin: ThemeOrigin::Given, name })
    }

    /// A bare word is a theme's name, unless a folder here has that name and a theme in it.
    fn choice_for(&mut self, theme: &Path) -> Result<ThemeChoice, Fault> {
        Ok(match theme.to_str() {
            Some(name) if !name.contains(['/', '\\']) && !theme.exists() => ThemeChoice::Named(name.to_owned()),
            Some(name) if !theme.join(THEME_FILE).exists() && self.sources.named(name, None).next().is_some() => {
                ThemeChoice::Named(name.to_owned())
            }
            _ => ThemeChoice::At(self.add_given(theme)?),
        })
    }

    /// Loads the theme that `--theme` would choose.
    pub fn load(mut self, theme: &Path) -> Result<Theme, Vec<Fault>> {
        let id = match self.choice_for(theme).map_err(|fault| vec![fault])? {
            ThemeChoice::At(id) => id,
            ThemeChoice::Named(name) => self
                .sources
                .named(&name, None)
                .next()
                .ok_or_else(|| vec![self.sources.unknown(&name).in_file(&name)])?,
        };
        self.sources.load_now(&id)
    }

    /// The part that must come before Bevy's own plugins.
    pub fn add_theme_sources(app: &mut App, options: &Options) -> Self {
        let mut folders = Self::for_options(options);
        let theme =
            options.theme.as_deref().map(|theme| folders.choice_for(theme)).transpose().unwrap_or_else(|fault| {
                app.world_mut()
                    .get_resource_or_init::<Notices>()
                    .push(Notice::ThemeFailed("notice-cannot-open", vec![fault]));
                None
            });
        app.insert_resource(ThemeOverride(theme)).insert_resource(LanguageOverride(options.language.clone()));
        theme::add_sources(app, folders.sources.clone());
        folders
    }

    /// The part that comes after them.
    pub fn add_storage(self, app: &mut App, options: &Options) {
        let waker = app.world_mut().get_resource_or_init::<Waker>().clone();
        let languages = Arc::new(LanguageFolders::new(options));
        app.insert_resource(languages.read()).add_message::<OpenFolder>();
        let (for_themes, for_languages) = (waker.clone(), waker.clone());
        let themes_changed = move || for_themes.send(|world| _ = world.write_message(ThemesChanged));
        let themes = Watcher::start(self.watched, Duration::from_millis(250), themes_changed);
        let languages = Watcher::start(vec![languages.clone()], Duration::from_millis(600), move || {
            let read = languages.read();
            for_languages.send(|world| world.insert_resource(read));
        });
        app.world_mut().spawn_batch([themes, languages]);
        app.add_systems(Update, theme_copy::handle_requests.in_set(FrameSet::Platform));
        app.add_systems(Update, drops::open_drops.run_if(on_message::<FileDragAndDrop>).in_set(FrameSet::Receive));
        if let Some(record) = &options.record {
            let inbox = app.world_mut().get_resource_or_init::<Inbox>();
            match record.to_str().filter(|text| text.contains('#') && text.contains(':') && !record.exists()) {
                Some(link) => inbox.post_pasted(link),
                None => drops::open_files(&inbox, [record.as_path()]),
            }
        }
        app.insert_resource(Storage {
            backend: Arc::new(DataFolder::open(&options.data_dir, waker)),
            themes: Arc::new(OwnThemes(options.data_dir.join("themes"))),
        });
    }
}
