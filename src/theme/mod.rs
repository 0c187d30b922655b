//! All that is seen and heard comes from a theme: a folder with `theme.toml` and its files.

pub(crate) mod lettering;
mod picture;
mod style;
mod value;

use std::{borrow::Cow, collections::BTreeMap, io::Cursor, sync::Arc};

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_kira_audio::prelude::StaticSoundData;
use include_dir::{Dir, include_dir};
pub(crate) use picture::{Fit, Picture};
pub(crate) use style::{Cue, Panel as PanelStyle, Seconds, Style};
use tablut_rules::Piece;
pub(crate) use value::{Colour, FileName};

static OAK: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/themes/oak");

/// The theme in use. It is cheap to clone.
#[derive(Resource, Clone, Deref)]
pub(crate) struct Theme(Arc<Contents>);

pub(crate) struct Contents {
    pub style: Style,
    pictures: HashMap<FileName, Picture>,
    sounds: HashMap<FileName, StaticSoundData>,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Cue>().insert_resource(Theme::oak().expect("the built-in theme is whole"));
}

impl Theme {
    fn oak() -> Result<Self> {
        let text = OAK.get_file("theme.toml").and_then(|file| file.contents_utf8()).ok_or("no theme.toml")?;
        let tables: toml::Table = text.parse()?;
        let mut colours = BTreeMap::new();
        for (table, keys) in &tables {
            for (key, value) in keys.as_table().into_iter().flatten() {
                colours.extend(value.clone().try_into().ok().map(|colour| (format!("{table}-{key}"), colour)));
            }
        }
        let mut contents = Contents { style: tables.try_into()?, pictures: default(), sounds: default() };
        for file in OAK.dirs().flat_map(Dir::files) {
            let name = FileName(file.path().to_string_lossy().into_owned());
            match file.contents_utf8() {
                Some(svg) => _ = contents.pictures.insert(name, Picture::from_svg(svg, &colours)?),
                None => _ = contents.sounds.insert(name, StaticSoundData::from_cursor(Cursor::new(file.contents()))?),
            }
        }
        Ok(Self(Arc::new(contents)))
    }

    /// Whether both come from one loading.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn picture(&self, name: &FileName) -> Option<&Picture> {
        self.pictures.get(name)
    }

    pub fn piece_picture(&self, piece: Piece) -> &FileName {
        let pieces = &self.style.pieces;
        match piece {
            Piece::Attacker => &pieces.attacker_picture,
            Piece::Defender => &pieces.defender_picture,
            Piece::King => &pieces.king_picture,
        }
    }

    pub fn sounds(&self) -> impl Iterator<Item = (Cue, &StaticSoundData)> {
        self.style.sounds.iter().filter_map(|(&cue, name)| Some((cue, self.sounds.get(name)?)))
    }

    pub fn font(&self, name: &FileName) -> Cow<'static, [u8]> {
        Cow::Borrowed(match name.0.as_str() {
            "serif" => oxifont_bundled::NOTO_SERIF_REGULAR,
            _ => damascene_fonts_inter::INTER_VARIABLE,
        })
    }
}
