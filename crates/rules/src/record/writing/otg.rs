//! Writes a record in OpenTafl's notation, or as plain moves.

use super::lines::{Branches, Line};
use crate::{
    Ply, Position, Record,
    record::{
        notation::{
            escape::escape,
            tags::{DERIVED_TAGS, EXACT_TAG, START_COMMENT_TAG, VERSION, VERSION_TAG, is_opening_tag, is_tag_name},
        },
        notes::Comments,
        opentafl_rules,
    },
};

/// OpenTafl refuses a move that lists more captures than this. It works them out from the move, and so do we.
const MOST_CAPTURES_LISTED: usize = 4;

impl Record {
    /// The text of an `.otg` file.
    pub fn to_otg(&self) -> String {
        let mut text = String::new();
        let mut tag = |name: &str, value: &str| {
            let harmless: &[&str] = if name == START_COMMENT_TAG { &["|", "\n"] } else { &["|"] };
            text += &format!("[{name}:{}]\n", escape(value, harmless));
        };
        tag(VERSION_TAG, VERSION);
        for (name, value) in &self.tags {
            if is_tag_name(name) && !DERIVED_TAGS.contains(&name.as_str()) {
                tag(name, value);
            }
        }
        let (result, termination) = self.written_ending();
        tag("result", result);
        if let Some(termination) = termination {
            tag("termination", &termination);
        }
        match self.foreign_rules.as_ref().filter(|text| self.tag("position").is_none() && self.is_described_by(text)) {
            Some(text) => tag("rules", text),
            None => {
                tag(EXACT_TAG, &self.game.rules().exact_text());
                tag("rules", &opentafl_rules::write(&self.game));
            }
        }
        text.push('\n');
        Writer { branches: Branches::of(self), text: &mut text }.write(&Line::main(self), "", &self.notes.comments);
        text
    }

    /// Returns only the moves, on one line: `d1-d3 e4-g4`, or `1. d1-d3 e4-g4` if `is_numbered`.
    pub fn to_moves(&self, is_numbered: bool) -> String {
        let words = self.game.plies().iter().enumerate().map(|(index, ply)| match is_numbered && index % 2 == 0 {
            true => format!("{}. {}", index / 2 + 1, ply.played),
            false => ply.played.to_string(),
        });
        words.collect::<Vec<_>>().join(" ")
    }

    /// Returns the shortest text that reads back as the same game. It holds the rules, any declared result, the start
    /// position unless that is the usual one, and the moves.
    ///
    /// ```
    /// # use tablut_rules::{ReadOptions, Record};
    /// let records = Record::read_all("Saami\nd1-d3 e4-g4", &ReadOptions::default())?;
    /// assert_eq!(records[0].to_short_text(), "[rules:saami]\n1. d1-d3 e4-g4");
    /// # Ok::<(), tablut_rules::RecordError>(())
    /// ```
    pub fn to_short_text(&self) -> String {
        let (start, mut lines) = (*self.game.start(), vec![self.rules_tag()]);
        if self.declaration.is_some() {
            let (result, termination) = self.result_tags();
            lines.push(format!("[result:{result}]"));
            lines.extend(termination.map(|cause| format!("[termination:{cause}]")));
        }
        lines.extend((start != self.game.rules().start()).then(|| position_line(&start)));
        lines.extend((!self.game.plies().is_empty()).then(|| self.to_moves(true)));
        lines.join("\n")
    }

    /// Returns a text with the rules, the position after that many plies, and the side to move.
    pub fn to_position_text(&self, plies: usize) -> String {
        format!("{}\n{}", self.rules_tag(), position_line(self.game.position_after(plies)))
    }

    fn rules_tag(&self) -> String {
        let rules = self.game.rules();
        let name = if rules.is_built_in() { "rules" } else { EXACT_TAG };
        format!("[{name}:{}]", escape(&rules.exact_text(), &["|"]))
    }
}

fn position_line(position: &Position) -> String {
    format!("{position} {} to move", position.to_move())
}

struct Writer<'a> {
    branches: Branches<'a>,
    text: &'a mut String,
}

impl Writer<'_> {
    /// Writes a line with its OpenTafl address before each turn number. The address of the main line is empty.
    fn write(&mut self, line: &Line, address: &str, comments: &Comments) {
        let (first, end) = (line.after / 2 * 2, line.after + line.plies.len());
        for (turn, before) in (1..).zip((first..end).step_by(2)) {
            let plies = (before.max(line.after) + 1)..=(before + 2).min(end);
            let moves = plies.clone().map(|ply| format!(" {}", move_text(line.plies[ply - line.after - 1])));
            let (letter, gap) = (line.index.map_or("", |_| "a"), if before < line.after { " ....." } else { "" });
            *self.text += &format!("{address}{turn}{letter}.{gap}{}\n", moves.collect::<String>());
            if comments.range(plies.clone()).next().is_some() {
                let texts: Vec<String> = plies.clone().map(|ply| comment_text(comments.get(&ply))).collect();
                *self.text += &format!("[{}]\n", texts.join("|"));
            }
            plies.for_each(|ply| self.write_branches(line, address, ply, ply - first));
        }
        if line.index.is_none() {
            self.write_branches(line, address, end + 1, end + 1);
        }
    }

    /// Writes the variations whose address names one move. That move is ply number `ply` of the game, and ply number
    /// `number` of its own line.
    fn write_branches(&mut self, line: &Line, address: &str, ply: usize, number: usize) {
        let after = if line.index.is_some() { ply } else { ply - 1 };
        for (count, (branch, comments)) in (1..).zip(self.branches.take(line, after)) {
            let address = format!("{address}{}{}.{count}.", number.div_ceil(2), ["b", "a"][number % 2]);
            self.write(&branch, &address, comments);
        }
    }
}

fn move_text(ply: Ply) -> String {
    Ply { captures: ply.captures.iter().take(MOST_CAPTURES_LISTED).collect(), ..ply }.to_string()
}

/// Returns whether a comment begins with a clock as OpenTafl writes one, such as `3600 30/3`.
fn begins_with_clock(comment: &str) -> bool {
    let mut numbers = comment.split([' ', '/']).take(3).map_while(|word| word.parse::<u32>().ok());
    let [Some(time), Some(period), Some(count)] = std::array::from_fn(|_| numbers.next()) else { return false };
    comment.starts_with(&format!("{time} {period}/{count}"))
}

/// Escapes a comment so that it reads back as one. OpenTafl takes a number at its start for a clock, even after a
/// space, but not after a no-break space. Our reader takes a comment that begins like a tag for that tag.
fn comment_text(comment: Option<&String>) -> String {
    let comment = comment.map_or("", String::as_str);
    let is_number = comment.starts_with(|c: char| c.is_ascii_digit()) && !begins_with_clock(comment);
    let text = if is_number { "\u{a0}" } else { "" }.to_owned() + &escape(comment, &["\n", "1. "]);
    match text.split_once(':') {
        Some((name, rest)) if is_opening_tag(name) => format!("{name}&#58;{rest}"),
        _ => text,
    }
}
