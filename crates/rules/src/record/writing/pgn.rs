//! Writes a record as PGN, the notation of chess programs, which some tafl sites use too.

use super::lines::{Branches, Line};
use crate::{
    Record,
    record::{
        notation::{
            escape::escape_only,
            pgn_tags::{self, our_name, pgn_name},
            tags::{DERIVED_TAGS, EXACT_TAG, START_COMMENT_TAG, is_tag_name},
        },
        notes::Comments,
    },
};

/// The tags that every PGN game begins with. The attackers come first, so the first figure of the result is theirs.
const LEADING_TAGS: [&str; 6] = ["event", "site", "date", "round", "attackers", "defenders"];
/// The tags that are written in another form.
const REPLACED: [&str; 5] = ["variant", "position", "set-up", "setup", START_COMMENT_TAG];
/// PGN asks for lines of under 80 characters. Only a tag or a comment makes a longer one.
const LINE_LENGTH: usize = 79;

impl Record {
    /// The text of a `.pgn` file, with the tags, rules, start position, result, comments and variations.
    ///
    /// ```
    /// # use tablut_rules::{ReadOptions, Record};
    /// let records = Record::read_all("d1-d3 [Bold.] e4-g4 resigned", &ReadOptions::default())?;
    /// assert!(records[0].to_pgn().ends_with("1. d1-d3 {Bold.} 1... e4-g4 0-1\n"));
    /// # Ok::<(), tablut_rules::RecordError>(())
    /// ```
    pub fn to_pgn(&self) -> String {
        let (result, termination) = self.written_ending();
        let score = match result {
            "1" => "1-0",
            "-1" => "0-1",
            "0" => "1/2-1/2",
            _ => "*",
        };
        let text = self.pgn_tags(score, termination.as_deref()) + "\n";
        let mut writer = Writer { branches: Branches::of(self), line_start: text.len(), text };
        writer.comment(self.comment(0).filter(|text| !text.trim().is_empty()));
        writer.write(&Line::main(self), &self.notes.comments);
        writer.word(score);
        writer.text + "\n"
    }

    fn pgn_tags(&self, score: &str, termination: Option<&str>) -> String {
        let (rules, start, mut text) = (self.game.rules(), self.game.start(), String::new());
        let mut tag = |name: &str, value: Option<&str>| {
            let unknown = if name == "Date" { "????.??.??" } else { "?" };
            text += &format!("[{name} \"{}\"]\n", value.map_or(unknown.to_owned(), pgn_tags::escape));
        };
        LEADING_TAGS.into_iter().for_each(|name| tag(&pgn_name(name), self.tag(name)));
        tag("Result", Some(score));
        if termination.is_some() {
            tag("Termination", termination);
        }
        tag("Variant", self.tag("variant").or(Some(rules.name())));
        tag(&pgn_name(EXACT_TAG), Some(&rules.exact_text()));
        if *start != rules.start() {
            tag("SetUp", Some("1"));
            tag("FEN", Some(&format!("{start} {}", start.to_move())));
        }
        for (name, value) in self.tags.iter().filter(|(name, _)| is_tag_name(name)) {
            // A tag is left out if its name would mean something else in PGN, as `white` does.
            let (written, name) = (pgn_name(name), name.as_str());
            let read = our_name(&written);
            if ![&LEADING_TAGS[..], &REPLACED, &DERIVED_TAGS].iter().any(|list| list.contains(&read.as_str()))
                && (read == name || self.tag(&read).is_none())
            {
                tag(&written, Some(value));
            }
        }
        text
    }
}

struct Writer<'a> {
    branches: Branches<'a>,
    text: String,
    /// Where in the text the last line begins.
    line_start: usize,
}

impl Writer<'_> {
    fn word(&mut self, word: &str) {
        let length = self.text.len() - self.line_start;
        if length > 0 && !self.text.ends_with('(') {
            let is_full = length + 1 + word.len() >= LINE_LENGTH;
            self.text.push(if is_full { '\n' } else { ' ' });
            self.line_start = if is_full { self.text.len() } else { self.line_start };
        }
        self.text += word;
    }

    fn comment(&mut self, comment: Option<&str>) {
        if let Some(comment) = comment {
            self.word(&format!("{{{}}}", escape_only(comment, &["&#", "}", "\r"])));
        }
    }

    fn write(&mut self, line: &Line, comments: &Comments) {
        let mut is_interrupted = true;
        for (before, ply) in (line.after..).zip(line.plies.iter()) {
            let captures: String = ply.captures.iter().map(|square| format!("x{square}")).collect();
            let number = match before % 2 {
                0 => format!("{}. ", before / 2 + 1),
                _ if is_interrupted => format!("{}... ", before / 2 + 1),
                _ => String::new(),
            };
            self.word(&format!("{number}{}{captures}", ply.played));
            let length = self.text.len();
            self.comment(comments.get(&(before + 1)).map(String::as_str));
            self.write_branches(line, before, "(");
            is_interrupted = self.text.len() > length;
        }
        self.write_branches(line, line.after + line.plies.len(), "(*");
    }

    fn write_branches(&mut self, line: &Line, after: usize, opening: &str) {
        for (branch, comments) in self.branches.take(line, after) {
            self.word(opening);
            self.write(&branch, comments);
            self.text.push(')');
        }
    }
}
