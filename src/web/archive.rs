//! A theme's files as one zip file, which is how a browser hands them out and keeps them.

use std::{
    collections::BTreeMap,
    io::{Cursor, Read, Write},
};

use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::{
    fault::{Cause, too_large},
    theme::{MAX_TOTAL_BYTES, THEME_FILE, paths},
};

pub(super) const MAX_FILES: usize = 1000;

/// By path.
pub(super) type Files = BTreeMap<String, Vec<u8>>;

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
}

pub(super) fn pack<'a>(files: impl IntoIterator<Item = (String, &'a [u8])>) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let write_all = || -> zip::result::ZipResult<_> {
        for (path, bytes) in files {
            archive.start_file(path, SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored))?;
            archive.write_all(bytes)?;
        }
        archive.finish()
    };
    write_all().expect("memory takes any file, and the paths differ").into_inner()
}

pub(super) fn unpack(bytes: &[u8]) -> Result<Files, Cause> {
    let damaged = || Cause::new("cause-damaged");
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    if archive.len() > MAX_FILES {
        return Err(Cause::new("cause-too-many-files").with("limit", MAX_FILES));
    }
    let (mut files, mut room) = (Files::new(), MAX_TOTAL_BYTES as u64);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| damaged())?;
        // Many programs write UTF-8 without saying so.
        let path = str::from_utf8(entry.name_raw()).unwrap_or(entry.name()).replace('\\', "/");
        let (claimed, mut contents) = (entry.size(), Vec::new());
        room = room.checked_sub(claimed).ok_or_else(|| too_large(MAX_TOTAL_BYTES))?;
        entry
            .take(claimed + 1)
            .read_to_end(&mut contents)
            .ok()
            .filter(|&read| read as u64 == claimed)
            .ok_or_else(damaged)?;
        files.insert(path, contents);
    }
    Ok(files)
}

/// The name of the uppermost folder that holds a `theme.toml`, and the files in it.
pub(super) fn find_theme(files: Files) -> Result<(String, Files), Cause> {
    let folder_of_sheet = |path: &String| {
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        paths::is_same_name(name, THEME_FILE).then(|| folder.to_owned())
    };
    let folder = files.keys().filter_map(folder_of_sheet).min_by_key(String::len);
    let folder = folder.ok_or_else(|| Cause::new("cause-no-theme"))?;
    let name = folder.trim_end_matches('/').rsplit('/').next().unwrap_or_default().to_owned();
    let within = |(path, bytes): (String, _)| {
        let plain = paths::inside("", path.strip_prefix(&folder).filter(|rest| !rest.ends_with('/'))?);
        Some((plain.ok()?, bytes))
    };
    Ok((name, files.into_iter().filter_map(within).collect()))
}
