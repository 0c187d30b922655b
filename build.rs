//! Tells cargo of the built-in assets, gives the program its icon on Windows, and cuts the fonts down for the browser.

fn main() {
    // Cargo would not notice a new or removed one by itself.
    println!("cargo::rerun-if-changed=assets");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        add_windows_resources();
    }
    #[cfg(feature = "small-fonts")]
    small_fonts::write();
}

/// The icon, and the names that Windows shows in the file's properties. The version comes from cargo.
fn add_windows_resources() {
    const ICON: &str = "packaging/tablut.ico";
    println!("cargo::rerun-if-changed={ICON}");
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(ICON).set("ProductName", "Tablut").set("FileDescription", "Tablut");
    resources.compile().expect("the resource compiler, windres or rc.exe, is installed");
}

#[cfg(feature = "small-fonts")]
mod small_fonts {
    use std::{env, fs, ops::RangeInclusive, path::PathBuf};

    use read_fonts::{FontRef, collections::IntSet, types::Tag};

    /// The Latin alphabets of Europe, the Sámi ones included; Greek; Cyrillic; punctuation; arrows; ⇧ and ⌘.
    const LETTERS: [RangeInclusive<u32>; 11] = [
        0x20..=0x17f,
        0x1b7..=0x1b7,
        0x1e4..=0x1ef,
        0x218..=0x21b,
        0x292..=0x292,
        0x384..=0x3ce,
        0x400..=0x45f,
        0x2010..=0x203a,
        0x2190..=0x2193,
        0x21e7..=0x21e7,
        0x2318..=0x2318,
    ];

    pub fn write() {
        let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo names a folder"));
        let letters = LETTERS.into_iter().flatten().chain([u32::from(char::REPLACEMENT_CHARACTER)]).collect();
        let features = [b"kern", b"liga", b"calt"].map(Tag::new).into_iter().collect();
        for (name, bytes) in
            [("sans.ttf", damascene_fonts_inter::INTER_VARIABLE), ("serif.ttf", oxifont_bundled::NOTO_SERIF_REGULAR)]
        {
            let font = FontRef::new(bytes).expect("the font is whole");
            let plan = skera::Plan::new(
                &IntSet::empty(),
                &letters,
                &font,
                skera::SubsetFlags::default(),
                &skera::DEFAULT_DROP_TABLES.iter().copied().collect(),
                &IntSet::all(),
                &features,
                // Its names hold its copyright.
                &IntSet::all(),
                &IntSet::all(),
            );
            let small = skera::subset_font(&font, &plan).expect("the font can be cut down");
            fs::write(folder.join(name), small).expect("cargo's folder can be written");
        }
    }
}
