//! The names by which sites and titles call the built-in rule sets.

use super::words::words;
use crate::{RecordFault, Rules};

/// Other names for the built-in sets, without spaces, punctuation or the size of the board.
const SITE_NAMES: [(&str, &str); 13] = [
    ("saamitabluts", "saami"),
    ("samitablut", "saami"),
    ("sámitablut", "saami"),
    ("saamitablutw", "tablut-w"),
    ("historicalhnefatafl", "tablut-2026"),
    ("historicalhnefataflgulo", "tablut-2026"),
    ("gulo", "tablut-2026"),
    ("brandub", "brandubh"),
    ("brandubh2", "brandubh"),
    ("histhneflewiscrossw", "lewis-cross"),
    ("historicalhnefatafllewiscrossw", "lewis-cross"),
    ("lewiscrossw", "lewis-cross"),
    ("københavn", "copenhagen"),
];
/// The sites that play only Copenhagen.
const COPENHAGEN_SITES: [&str; 2] = ["hnefataflorg", "playtaflorg"];
const SIZES: [&str; 3] = ["7x7", "9x9", "11x11"];

fn lower_case(text: &str) -> String {
    text.to_lowercase().replace('×', "x")
}

/// Runs the words of a text together, leaving out those that do not tell rule sets apart.
fn join_words(text: &str) -> String {
    words(text).filter(|word| !SIZES.contains(word) && !matches!(*word, "rules" | "variant")).collect()
}

/// Lists a rule set's names, each with its words run together.
fn names_of(rules: &Rules) -> impl Iterator<Item = String> {
    let others = SITE_NAMES.iter().filter(|(_, name)| *name == rules.name()).map(|(other, _)| (*other).to_owned());
    others.chain([join_words(rules.name())])
}

/// Returns the rule set that a title or a `variant` tag names, if it is nothing but a name such as `Copenhagen
/// Hnefatafl 11x11`.
pub(crate) fn named_by(title: &str) -> Option<Result<Rules, RecordFault>> {
    const FOREIGN: [&str; 6] = ["berserk", "magpie", "alea", "13x13", "15x15", "19x19"];
    const FILLERS: [&str; 6] = ["tablut", "hnefatafl", "tafl", "rules", "variant", "evangelii"];
    let title = lower_case(title);
    let significant = words(&title).filter(|word| !FILLERS.contains(word) && !SIZES.contains(word));
    let (foreign, rest): (Vec<&str>, Vec<&str>) = significant.take(8).partition(|word| FOREIGN.contains(word));
    match Rules::named(&rest.join("-")).or_else(|| by_whole_name(&title)) {
        named if !foreign.is_empty() && (named.is_some() || rest.is_empty()) => {
            Some(Err(RecordFault::UnsupportedRules(foreign.join(" "))))
        }
        named => named.map(Ok),
    }
}

fn by_whole_name(title: &str) -> Option<Rules> {
    let joined = join_words(title);
    let rules = match SITE_NAMES.iter().find(|(other, _)| *other == joined) {
        Some((_, name)) => Rules::named(name)?,
        None => Rules::built_in().find(|rules| words(rules.name()).flat_map(str::bytes).eq(joined.bytes()))?,
    };
    // A site may use one name on several boards.
    let size = format!("{0}x{0}", rules.size());
    words(title).all(|word| word == size || !SIZES.contains(&word)).then_some(rules)
}

/// Returns the other rule set that goes by the same name as these. On aagenielsen.dk, `Sea Battle 9x9` begins from the
/// Circle start.
pub(crate) fn namesake(rules: &Rules) -> Option<Rules> {
    Rules::named("sea-battle-circle").filter(|_| rules.name() == "sea-battle")
}

/// Returns how clearly a title or a tag points to a rule set. The longer the name that it mentions, the higher.
pub(crate) fn mention(text: &str, rules: &Rules) -> usize {
    let text = join_words(&lower_case(text));
    let by_site = rules.name() == "copenhagen" && COPENHAGEN_SITES.iter().any(|site| text.contains(site));
    names_of(rules).filter(|name| text.contains(name)).map(|name| name.len()).max().unwrap_or(by_site.into())
}
