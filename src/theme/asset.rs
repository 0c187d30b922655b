//! Themes as Bevy assets: `themes://<shelf>/<name>/theme.toml` loads a whole one, with all its files.

use std::{io, path::Path, sync::Arc};

use bevy::{
    asset::{
        AssetLoader, AssetPath, LoadContext, ReadAssetBytesError,
        io::{AssetReader, AssetReaderError, AssetSourceBuilder, PathStream, Reader, VecReader},
    },
    prelude::*,
};

use super::{
    Theme,
    load::{Files, Loading},
    shelves::{Place, Shelf, Shelves},
};
use crate::fault::{Cause, Fault};

const SOURCE: &str = "themes";
const FOLDERS: [(Shelf, &str); 4] =
    [(Shelf::Given, "given"), (Shelf::Own, "own"), (Shelf::Installed, "installed"), (Shelf::BuiltIn, "built-in")];

/// Faults are a result here and not a failure, because the player is to see all of them.
#[derive(Asset, TypePath)]
pub(super) struct ThemeAsset(pub Result<Theme, Vec<Fault>>);

#[derive(TypePath)]
struct ThemeLoader(Shelves);

/// Bevy wants its sources before `AssetPlugin`.
pub(crate) fn add_source(app: &mut App, shelves: Shelves) {
    app.insert_resource(shelves.clone());
    app.register_asset_source(SOURCE, AssetSourceBuilder::new(move || Box::new(shelves.clone())));
}

pub(super) fn plugin(app: &mut App) {
    let loader = ThemeLoader(app.world().resource::<Shelves>().clone());
    app.init_asset::<ThemeAsset>().register_asset_loader(loader);
}

pub(super) fn path_of(place: &Place, file: &str) -> AssetPath<'static> {
    let shelf = FOLDERS.iter().find(|(shelf, _)| *shelf == place.shelf).map_or("", |(_, folder)| folder);
    AssetPath::from_path_buf(format!("{shelf}/{}/{file}", place.name).into()).with_source(SOURCE)
}

fn split(path: &Path) -> Option<(Place, &str)> {
    let (folder, rest) = path.to_str()?.split_once('/')?;
    let (name, file) = rest.split_once('/')?;
    let shelf = FOLDERS.iter().find(|(_, known)| *known == folder)?.0;
    Some((Place { shelf, name: name.to_owned() }, file))
}

impl AssetReader for Shelves {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        let (place, file) = split(path).ok_or_else(|| AssetReaderError::NotFound(path.to_owned()))?;
        Shelves::read(self, &place, file)
            .await
            .map(VecReader::new)
            .map_err(|error| AssetReaderError::Io(Arc::new(error)))
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        Err::<VecReader, _>(AssetReaderError::NotFound(path.to_owned()))
    }

    async fn read_directory<'a>(&'a self, path: &'a Path) -> Result<Box<PathStream>, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.to_owned()))
    }

    async fn is_directory<'a>(&'a self, _: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(false)
    }
}

impl Files for LoadContext<'_> {
    async fn read(&mut self, place: &Place, file: &str) -> io::Result<Vec<u8>> {
        self.read_asset_bytes(path_of(place, file)).await.map_err(|error| match error {
            ReadAssetBytesError::AssetReaderError(AssetReaderError::Io(error)) => {
                io::Error::new(error.kind(), Cause::from(&*error))
            }
            error => io::Error::other(error.to_string()),
        })
    }
}

impl AssetLoader for ThemeLoader {
    type Asset = ThemeAsset;
    type Settings = ();
    type Error = io::Error;

    async fn load(&self, reader: &mut dyn Reader, (): &(), context: &mut LoadContext<'_>) -> io::Result<ThemeAsset> {
        let (place, _) = split(context.path().path()).ok_or(io::ErrorKind::NotFound)?;
        let mut sheet = Vec::new();
        let sheet = reader.read_to_end(&mut sheet).await.map(|_| sheet);
        Ok(ThemeAsset(Loading::new(&self.0, context).run(place, sheet).await))
    }

    fn extensions(&self) -> &[&str] {
        &["toml"]
    }
}
