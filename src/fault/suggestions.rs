//! Suggests the word that was probably meant, for one that is not known.

use super::Cause;

/// How alike two words are, from 0 to 1. It averages two measures: one forgives swapped letters, the other a word cut short.
pub(crate) fn likeness(typed: &str, known: &str) -> f64 {
    let typed: String = typed.to_lowercase().chars().take(60).collect();
    strsim::normalized_damerau_levenshtein(&typed, known).midpoint(strsim::jaro_winkler(&typed, known))
}

/// The least [`likeness`] of a word that is worth suggesting.
const NEAR: f64 = 0.58;

impl Cause {
    /// Adds `$nearest`, the likeliest of `candidates` if it is likely enough, and `$near`, which says whether there is one.
    pub fn with_nearest(self, candidates: impl IntoIterator<Item = (f64, impl ToString)>) -> Self {
        let best = candidates.into_iter().filter(|(likeness, _)| *likeness >= NEAR).max_by(|a, b| a.0.total_cmp(&b.0));
        let nearest = best.map(|(_, name)| name.to_string());
        self.with("near", if nearest.is_some() { "yes" } else { "no" }).with("nearest", nearest.unwrap_or_default())
    }

    /// As [`with_nearest`](Self::with_nearest), for a word that may be one of `known`, mistyped.
    pub fn suggesting(self, typed: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with_nearest(known.into_iter().map(|word| (likeness(typed, word.as_ref()), word.as_ref().to_owned())))
    }
}
