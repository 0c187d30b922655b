//! The fonts that a theme can name without bringing a file.

/// Also supplies the letters that a theme's own font lacks.
#[cfg(not(feature = "small-fonts"))]
pub(crate) static SANS: &[u8] = damascene_fonts_inter::INTER_VARIABLE;
#[cfg(not(feature = "small-fonts"))]
static SERIF: &[u8] = oxifont_bundled::NOTO_SERIF_REGULAR;

// `build.rs` makes these.
#[cfg(feature = "small-fonts")]
pub(crate) static SANS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/sans.ttf"));
#[cfg(feature = "small-fonts")]
static SERIF: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/serif.ttf"));

pub(crate) fn built_in_font(name: &str) -> Option<&'static [u8]> {
    match name {
        "sans" => Some(SANS),
        "serif" => Some(SERIF),
        _ => None,
    }
}
