//! When a text fails under one rule set, finds out what the others make of it.

use std::cmp::Reverse;

use super::attempt::{Attempt, Sample};
use crate::{PositionError, ReadOptions, RecordError, RecordFault, Rules, record::notation::rule_names};

/// Returns how far a reading came before its fault, roughly in moves.
fn progress(attempt: &Attempt, error: &RecordError) -> usize {
    let has_the_board = !matches!(error.fault, RecordFault::Position(PositionError::WrongSize { .. }));
    attempt.games().moves_read + 2 * usize::from(has_the_board) + usize::from(!error.fault.depends_on_rules())
}

/// Adds the rule sets that fit the text to an error, the likeliest first. If none fits but one reads clearly further,
/// the fault under that one is the real obstacle, and is returned instead.
pub(super) fn explain(sample: Sample, options: &ReadOptions, failed: &Attempt, mut error: RecordError) -> RecordError {
    let is_assumed = error.assumed_rules.is_some();
    if !is_assumed && !matches!(error.fault, RecordFault::FalseCapture { .. }) {
        return error;
    }
    let mut candidates: Vec<Rules> = Rules::built_in().collect();
    candidates.sort_by_key(|rules| Reverse(rules.recorded_games()));
    // One move more proves little, since a mistyped move may happen to be legal on another board.
    let (mut fitting, mut to_beat) = (Vec::new(), progress(failed, &error) + 1);
    let mut furthest = None;
    for rules in candidates.iter().filter(|rules| Some(rules.name()) != error.assumed_rules.as_deref()) {
        let mut options = options.clone();
        *(if is_assumed { &mut options.assumed_rules } else { &mut options.rules }) = Some(rules.clone());
        let attempt = Attempt::at(sample, &options, false);
        match &attempt.error {
            None => {
                let tags = attempt.games().records.front().into_iter().flat_map(|(_, record)| &record.tags);
                let mention = tags.map(|(_, value)| rule_names::mention(value, rules)).max();
                fitting.push((mention, attempt.games().endings_explained, rules.name()));
            }
            Some(other) if is_assumed && progress(&attempt, other) > to_beat => {
                (to_beat, furthest) = (progress(&attempt, other), Some(other.clone()));
            }
            Some(_) => {}
        }
    }
    fitting.sort_by_key(|&(mention, endings_explained, _)| Reverse((mention, endings_explained)));
    error.fitting_rules = fitting.iter().map(|(.., name)| (*name).to_owned()).collect();
    furthest.filter(|_| fitting.is_empty()).unwrap_or(error)
}
