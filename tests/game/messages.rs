//! The Fluent files, against the source that uses them.

use std::{collections::BTreeSet, fs, path::Path};

use fluent_syntax::{ast::Entry, parser};

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn ids(ftl: &str) -> BTreeSet<&str> {
    let entries = parser::parse(ftl).expect("valid Fluent").body.into_iter();
    entries.filter_map(|entry| if let Entry::Message(message) = entry { Some(message.id.name) } else { None }).collect()
}

#[test]
fn no_message_is_missing_or_unused() {
    // Of the page's strings, only these are messages.
    let page = ["web/app", "web/cover.js", "web/index.html"].map(|path| source(Path::new(path))).concat();
    let of_page = page.split(['"', '\'', '%']).filter(|text| text.starts_with("web-")).map(|id| format!("\"{id}\"\n"));
    let source = source(Path::new("src")) + &source(Path::new("assets/lessons")) + &of_page.collect::<String>();
    let english = fs::read_to_string("assets/locales/en.ftl").unwrap();
    let ids = ids(&english);
    let unused: Vec<_> = ids.iter().filter(|id| !source.contains(&format!("\"{id}\""))).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");

    // An id is the first string of a call for words, or looks like the ids of its family.
    let families: BTreeSet<_> = ids.iter().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    let pieces: Vec<&str> = source.split('"').collect();
    let looks_like_id =
        |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    let missing: Vec<_> = pieces
        .windows(2)
        .filter(|pair| looks_like_id(pair[1]) && !ids.contains(pair[1]))
        .filter(|pair| {
            let is_asked_for = ["words.get(", "words.with(", "words.about(", "Cause::new("]
                .iter()
                .any(|call| pair[0].trim_end().ends_with(call));
            is_asked_for || pair[1].split_once('-').is_some_and(|(family, _)| families.contains(family))
        })
        .map(|pair| pair[1])
        .collect();
    assert!(missing.is_empty(), "missing: {missing:?}");
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    // The arguments that are shown. A language may select on others, or not.
    let shown = |ftl: &str, id: &str| -> BTreeSet<String> {
        let rest = ftl.split(&format!("\n{id} =")).nth(1).unwrap();
        let lines = rest.lines().enumerate().take_while(|(row, line)| *row == 0 || line.starts_with([' ', '}']));
        let pieces = lines.flat_map(|(_, line)| line.split("{ $").skip(1));
        pieces
            .filter_map(|piece| piece.split_once(' ').filter(|(_, after)| after.starts_with('}')))
            .map(|(name, _)| name.into())
            .collect()
    };
    let english = fs::read_to_string("assets/locales/en.ftl").unwrap();
    for file in fs::read_dir("assets/locales").unwrap().map(|entry| entry.unwrap().path()) {
        let other = fs::read_to_string(&file).unwrap();
        assert_eq!(ids(&other), ids(&english), "{file:?}");
        ids(&english).iter().for_each(|id| assert_eq!(shown(&other, id), shown(&english, id), "{file:?}: {id}"));
    }
}
