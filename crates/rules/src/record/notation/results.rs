//! Reads how a game ended, from words such as `White won on time` or from a score such as `1-0`.

use super::words::{ends_word, is_separator, side_named};
use crate::{Declaration, Side, moves::is_dash};

/// The result as the text states it, which may differ from what the rules say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StatedResult {
    Ongoing,
    Drawn,
    WonBy(Side),
    /// `1-0` or `0-1`, which does not say whose figure comes first.
    Score {
        first_won: bool,
    },
}

/// Makes the declaration that a side has lost in some way, such as by resigning.
type Cause = fn(Side) -> Declaration;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Ending {
    Result(StatedResult),
    /// A declared loss. If no side is named, the side to move has lost.
    Loss(Cause, Option<Side>),
}

/// The words that may stand in a result without changing it.
const FILLERS: &str = "a after agreed agreement are by capture captured encirclement escape escaped escapes for fort \
                       game has have in is king moves of on out over ran repetition the was";
const MOST_WORDS: usize = 12;

fn split_off_score(text: &str) -> Option<(StatedResult, &str)> {
    /// Returns a figure in half points.
    fn split_off_figure(text: &str) -> Option<(u8, &str)> {
        let figures = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        figures.into_iter().find_map(|(figure, halves)| Some((halves, text.strip_prefix(figure)?)))
    }
    let (first, rest) = split_off_figure(text)?;
    let rest = rest.trim_start_matches(' ').strip_prefix(|c| is_dash(c) || c == ':')?;
    let (second, rest) = split_off_figure(rest.trim_start_matches(' '))?;
    let rest = rest.strip_prefix(['.', '!']).unwrap_or(rest);
    let result = if first == 1 { StatedResult::Drawn } else { StatedResult::Score { first_won: first == 2 } };
    (first + second == 2 && ends_word(rest)).then_some((result, rest))
}

/// What the words of a result have said so far.
#[derive(Default)]
struct Phrase {
    /// The side that was named last.
    subject: Option<Side>,
    /// Whether the side that is named next has won, as in `Winner: White`, or has lost.
    next_has_won: Option<bool>,
    winner: Option<Side>,
    cause: Option<Cause>,
    other: Option<StatedResult>,
    /// Whether a number may come next, as in `won in 23 moves`.
    expects_number: bool,
}

impl Phrase {
    /// Takes in a word, or returns `None` if it is no part of a result.
    fn add(&mut self, word: &str) -> Option<()> {
        let (subject, expects_number) = (self.subject, self.expects_number);
        self.expects_number = matches!(word, "in" | "after");
        let mut has_lost =
            |cause: Cause| (self.cause, self.winner) = (Some(cause), self.winner.or(subject.map(Side::opponent)));
        match word {
            "resigned" | "resigns" | "resign" | "resignation" => has_lost(Declaration::Resigned),
            "timeout" | "time" | "timed" => has_lost(Declaration::TimedOut),
            "forfeit" | "forfeits" | "forfeited" => has_lost(Declaration::Forfeited),
            "won" | "wins" | "win" | "winner" | "victory" => {
                (self.winner, self.next_has_won) = (self.winner.or(subject), Some(true));
            }
            "lost" | "loses" | "lose" => {
                (self.winner, self.next_has_won) = (self.winner.or(subject.map(Side::opponent)), Some(false));
            }
            "result" => self.next_has_won = None,
            "draw" | "drawn" | "tie" => self.other = Some(StatedResult::Drawn),
            "ongoing" | "unfinished" => self.other = Some(StatedResult::Ongoing),
            _ if let Some(side) = side_named(word) => {
                let winner = self.next_has_won.map(|has_won| if has_won { side } else { side.opponent() });
                (self.subject, self.winner) = (Some(side), self.winner.or(winner));
            }
            _ if expects_number && word.parse::<u16>().is_ok() => {}
            _ => return FILLERS.split(' ').any(|filler| filler == word).then_some(()),
        }
        Some(())
    }

    fn ending(&self) -> Option<Ending> {
        match (self.winner, self.cause) {
            (Some(winner), Some(cause)) => Some(Ending::Loss(cause, Some(winner.opponent()))),
            (Some(winner), None) => Some(Ending::Result(StatedResult::WonBy(winner))),
            (None, Some(cause)) if self.next_has_won != Some(true) && self.other.is_none() => {
                Some(Ending::Loss(cause, None))
            }
            (None, _) => self.other.map(Ending::Result),
        }
    }
}

/// Returns the first word in lower case, and the text after the punctuation that follows it.
fn split_off_letters(text: &str) -> (String, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let is_punctuation = |c| c != '\n' && is_separator(c) || is_dash(c) || matches!(c, '.' | '!' | ':' | '_');
    (text[..text.len() - rest.len()].to_ascii_lowercase(), rest.trim_start_matches(is_punctuation))
}

/// Splits off the result that a text begins with. One of several words must reach to the end of its line.
pub(crate) fn split_off(text: &str) -> Option<(Ending, &str)> {
    if let Some((score, rest)) = split_off_score(text) {
        return Some((Ending::Result(score), rest));
    }
    if !text.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let (mut phrase, mut rest, mut count) = (Phrase::default(), text, 0);
    let (first, after_first) = split_off_letters(text);
    while count < MOST_WORDS {
        if let Some((score, after)) = split_off_score(rest) {
            (phrase.other, rest) = (phrase.other.or(Some(score)), after.trim_start_matches(' '));
            break;
        }
        let (word, after) = split_off_letters(rest);
        if phrase.add(&word).is_none() {
            break;
        }
        (rest, count) = (after, count + 1);
    }
    if first == "result" && phrase.ending().is_none() {
        phrase.winner = phrase.subject;
    }
    let is_last = rest.is_empty() || rest.starts_with(['\n', '\r', '[', '{', '(', ')']);
    let is_only_a_noun = count == 1 && first == "time";
    match (phrase.ending().filter(|_| is_last && !is_only_a_noun), first.as_str()) {
        (Some(ending), _) => Some((ending, rest)),
        (None, "resigned" | "resigns" | "resign") => Some((Ending::Loss(Declaration::Resigned, None), after_first)),
        (None, "timeout") => Some((Ending::Loss(Declaration::TimedOut, None), after_first)),
        (None, _) => None,
    }
}

/// Reads a text that is nothing but a result, such as a tag or a cell of a table. There a side's name means the winner.
pub(crate) fn parse(text: &str) -> Option<Ending> {
    let text = text.trim();
    let named = side_named(text).map(|side| Ending::Result(StatedResult::WonBy(side)));
    named.or_else(|| split_off(text).filter(|(_, rest)| rest.is_empty()).map(|(ending, _)| ending))
}
