//! The languages there are: one Fluent file each, built in or the player's own.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use bevy::prelude::*;
use fluent_bundle::FluentResource;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

use super::words::{Bundle, Words};
use crate::fault::{Cause, Fault, LineNumbers};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

/// Fluent's parser goes one call deeper for each bracket.
const MAX_NESTING: usize = 32;

#[derive(Resource)]
pub(crate) struct Languages {
    /// The files of each language. A later one overrides the messages of an earlier.
    files: BTreeMap<LanguageIdentifier, Vec<Arc<FluentResource>>>,
    names: Vec<(String, String)>,
    /// What the system would like, best first.
    preferred: Vec<String>,
    faults: Vec<Fault>,
}

/// Reads `de`, `DE`, `de_AT` and `de_AT.UTF-8`.
fn parse_code(code: &str) -> Option<LanguageIdentifier> {
    let language: LanguageIdentifier = code.trim().split(['.', '@']).next()?.parse().ok()?;
    (language.language.as_str().len() <= 3).then_some(language)
}

fn check_nesting(text: &str) -> Result<(), Fault> {
    for (open, close) in [('{', '}'), ('(', ')')] {
        let mut depth = 0_usize;
        for (offset, letter) in text.char_indices() {
            depth = (depth + usize::from(letter == open)).saturating_sub(usize::from(letter == close));
            if depth > MAX_NESTING {
                return Err(Cause::new("cause-too-deep")
                    .with("limit", MAX_NESTING)
                    .at(LineNumbers::of(text).at(offset)));
            }
        }
    }
    Ok(())
}

impl Languages {
    pub fn built_in(preferred: Vec<String>) -> Self {
        let mut languages = Self { files: default(), names: default(), preferred, faults: default() };
        for file in BUILT_IN.files() {
            languages.add(file.path(), Ok(tablut_rules::decode_text(file.contents())));
        }
        languages
    }

    /// The file's name says which language it is. Of a faulty file, the valid messages are used.
    pub fn add(&mut self, path: &Path, text: Result<String, Cause>) {
        let code = parse_code(&path.file_stem().unwrap_or_default().to_string_lossy());
        let added = match (code, text) {
            (None, _) => Err(Cause::new("cause-language-code").into()),
            (_, Err(cause)) => Err(cause.into()),
            (Some(code), Ok(text)) => check_nesting(&text).and_then(|()| self.add_text(code, text)),
        };
        self.faults.extend(added.err().map(|fault| fault.in_file(path.display())));
        self.names = self.files.keys().map(|code| (code.to_string(), self.name_of(code))).collect();
    }

    fn add_text(&mut self, code: LanguageIdentifier, text: String) -> Result<(), Fault> {
        // Hard spaces from a word processor, where Fluent needs plain ones.
        let text = [("\u{a0}=", " ="), ("=\u{a0}", "= "), ("{\u{a0}", "{ "), ("\u{a0}}", " }")]
            .into_iter()
            .fold(text, |text, (hard, plain)| text.replace(hard, plain));
        let (file, errors) = FluentResource::try_new(text).map_or_else(|faulty| faulty, |file| (file, Vec::new()));
        let fault = errors.first().map(|error| {
            let entry = error.slice.as_ref().unwrap_or(&error.pos);
            Cause::new("cause-syntax").with("detail", error).at(LineNumbers::of(file.source()).at(entry.start))
        });
        self.files.entry(code).or_default().push(Arc::new(file));
        fault.map_or(Ok(()), Err)
    }

    fn name_of(&self, code: &LanguageIdentifier) -> String {
        let alone = Words { code: String::new(), bundles: self.bundles(code).take(1).collect(), is_touch: false };
        if alone.bundles[0].has_message("language-name") { alone.get("language-name") } else { code.to_string() }
    }

    /// Each language's code, and its name in itself.
    pub fn names(&self) -> &[(String, String)] {
        &self.names
    }

    /// All of a language's files together, and then the first alone, in case a later one broke a message.
    fn bundles(&self, code: &LanguageIdentifier) -> impl Iterator<Item = Bundle> {
        let files = self.files.get(code).map_or(&[][..], Vec::as_slice);
        [Some(files), files.get(..1).filter(|_| files.len() > 1)].into_iter().flatten().map(|files| {
            let mut bundle = Bundle::new_concurrent(vec![code.clone()]);
            // egui would draw the marks that isolate arguments as boxes.
            bundle.set_use_isolating(false);
            files.iter().for_each(|file| bundle.add_resource_overriding(Arc::clone(file)));
            bundle
        })
    }

    fn matching<'a>(&self, wanted: impl IntoIterator<Item = &'a str>) -> Vec<LanguageIdentifier> {
        let wanted: Vec<_> = wanted.into_iter().filter_map(parse_code).collect();
        let known: Vec<_> = self.files.keys().cloned().collect();
        negotiate_languages(&wanted, &known, None, NegotiationStrategy::Filtering).into_iter().cloned().collect()
    }

    /// The words of the language with the code `wanted`. If that is empty or unknown, those of the system's language.
    pub fn words(&self, wanted: &str) -> Words {
        let codes = self.matching([wanted].into_iter().chain(self.preferred.iter().map(String::as_str)).chain(["en"]));
        let code = codes.first().map(ToString::to_string).unwrap_or_default();
        Words { code, bundles: codes.iter().flat_map(|code| self.bundles(code)).collect(), is_touch: false }
    }

    pub fn faults(&self, wanted: &str) -> impl Iterator<Item = Fault> {
        let unmet = (!wanted.is_empty() && self.matching([wanted]).is_empty()).then(|| {
            let known: Vec<&str> = self.names.iter().map(|(code, _)| code.as_str()).collect();
            Cause::new("cause-unknown-language").with("known", known.join(", ")).in_file(wanted)
        });
        self.faults.iter().cloned().chain(unmet)
    }
}
