//! Assembles the static site, and checks it against its size limits.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Result, ensure};
use libdeflater::{CompressionLvl, Compressor};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::toolchain::TARGET;
use crate::{
    licences,
    shell::{files_under, remove_folder, repository, write},
};

/// The limits on the download before the first move and on the whole site, in gzipped megabytes.
const BEFORE_FIRST_MOVE: f64 = 7.0;
const WHOLE_SITE: f64 = 10.0;
/// The ends of the names of the files that the first move does not need: the engine's, those of the screen reader mode,
/// and the icon for installing.
const NEEDED_LATER: [&str; 7] =
    ["/engine.wasm", "/engine.js", "/worker.js", ".net", "/tree-view.js", "/tree-elements.js", "icon-512.png"];
const LICENCES: &str = "licenses.txt";
const NETWORKS_IN_ENGINE: [&str; 2] = ["classic", "ashton"];

/// The contents of the site's files, by path.
type Files = BTreeMap<String, Vec<u8>>;

/// Compresses with libdeflate at its highest level, since every player downloads the result.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}

fn read_folder(folder: &Path) -> Result<Files> {
    files_under(folder)?.into_iter().map(|(name, path)| Ok((name, fs::read(path)?))).collect()
}

fn text(path: &str) -> Result<String> {
    Ok(fs::read_to_string(repository().join(path))?)
}

/// Returns the page's own messages in each language. The page shows them before the game has been downloaded.
fn page_messages() -> Result<BTreeMap<String, BTreeMap<String, String>>> {
    let of_language = |(name, bytes): (String, Vec<u8>)| {
        let text = String::from_utf8_lossy(&bytes);
        let messages = text.lines().filter(|line| line.starts_with("web-")).filter_map(|line| line.split_once(" = "));
        (name.trim_end_matches(".ftl").to_lowercase(), messages.map(|(id, text)| (id.into(), text.into())).collect())
    };
    Ok(read_folder(&repository().join("assets/locales"))?.into_iter().map(of_language).collect())
}

/// Returns the page and its code. The code's folder is named by a hash of the contents, so two versions can never mix.
fn game(compiled: &Path) -> Result<Files> {
    let wasm = fs::read(compiled.join("tablut_bg.wasm"))?;
    let mut code = read_folder(&repository().join("web/app"))?;
    for (name, source) in [("tablut.js", "tablut.js"), ("engine.js", "engine.js"), ("engine.wasm", "engine_bg.wasm")] {
        code.insert(name.into(), fs::read(compiled.join(source))?);
    }
    code.insert("tablut.wasm.gz".into(), gzip(&wasm)?);
    let (networks, paths) = networks()?;
    code.insert("networks.json".into(), json!(paths).to_string().into());

    let (words, worker) = (page_messages()?, text("web/sw.js")?);
    let page = text("web/index.html")?
        .replace("%COVER%", &text("web/cover.js")?)
        .replace("%WASM_BYTES%", &wasm.len().to_string())
        .replace("%web-no-script%", &words["en"]["web-no-script"])
        .replace("%WORDS%", &json!(words).to_string().replace('<', "\\u003c"));
    let mut files = Files::from([("manifest.json".into(), text("web/manifest.json")?.into())]);
    files
        .extend(read_folder(&repository().join("packaging"))?.into_iter().filter(|(name, _)| name.starts_with("icon")));

    let hash = code
        .values()
        .chain(files.values())
        .fold(Sha256::new_with_prefix(&page).chain_update(&worker), Digest::chain_update)
        .finalize();
    let version = &format!("{hash:x}")[..12];
    files.extend(code.into_iter().map(|(name, bytes)| (format!("app-{version}/{name}"), bytes)));

    let sizes = files.iter().map(|(name, bytes)| (name.as_str(), bytes.len()));
    let sizes = json!(json!(sizes.collect::<BTreeMap<_, _>>()).to_string()).to_string();
    for (name, template) in [("index.html", page), ("sw.js", worker.replace("\"%FILES%\"", &sizes))] {
        files.insert(name.into(), template.replace("%VERSION%", version).into());
    }
    // These come last, because the service worker is not to fetch them.
    files.extend(networks);
    Ok(files)
}

/// Returns the networks that are not part of the engine's module, and the path of each by its name. A path changes with
/// the contents.
fn networks() -> Result<(Files, BTreeMap<String, String>)> {
    let (mut files, mut paths) = (Files::new(), BTreeMap::new());
    for (file, bytes) in read_folder(&repository().join("crates/engine/networks"))? {
        let name = file.trim_end_matches(".net");
        if !NETWORKS_IN_ENGINE.contains(&name) {
            let path = format!("networks/{name}-{}.net", &format!("{:x}", Sha256::digest(&bytes))[..12]);
            paths.insert(name.to_owned(), path.clone());
            files.insert(path, bytes);
        }
    }
    Ok((files, paths))
}

fn themes() -> Result<Files> {
    let mut files = read_folder(&repository().join("assets/themes"))?;
    let names: Vec<&str> = files.keys().filter_map(|path| path.strip_suffix("/theme.toml")).collect();
    let index = format!("# The folders here that the gallery offers, one on each line.\n{}\n", names.join("\n"));
    files.insert("index.txt".into(), index.into());
    Ok(files.into_iter().map(|(name, bytes)| (format!("themes/{name}"), bytes)).collect())
}

pub fn assemble(compiled: &Path, site: &Path) -> Result<()> {
    let mut files = game(compiled)?;
    files.extend(themes()?);
    files.insert(
        LICENCES.into(),
        (text("LICENSE-MIT")? + "\n\n" + &licences::of_dependencies(&["tablut", "tablut-cli"], TARGET)?).into(),
    );
    remove_folder(site)?;
    files.iter().try_for_each(|(name, bytes)| write(&site.join(name), bytes))?;
    check_size(&files)
}

fn check_size(files: &Files) -> Result<()> {
    let (mut first, mut whole) = (0.0, 0.0);
    for (name, bytes) in files {
        let megabytes = if name.ends_with(".gz") { bytes.len() } else { gzip(bytes)?.len() } as f64 / 1e6;
        let is_other_theme = name.matches('/').count() > 1 && !name.starts_with("themes/oak/");
        let is_needed_later = NEEDED_LATER.iter().any(|file| name.ends_with(file));
        first += if is_other_theme || is_needed_later || name == LICENCES { 0.0 } else { megabytes };
        whole += megabytes;
    }
    println!(
        "Gzipped: {first:.2} MB before the first move (limit {BEFORE_FIRST_MOVE}), {whole:.2} MB in all (limit {WHOLE_SITE})"
    );
    ensure!(first <= BEFORE_FIRST_MOVE && whole <= WHOLE_SITE, "the site is too large");
    Ok(())
}
