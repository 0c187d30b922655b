//! The moves and questions that a player with a screen reader types.

use bevy::prelude::*;
use tablut_rules::{Move, Rules, Side, Square, SquareSet};

use super::{Announcer, BoardText};
use crate::{
    i18n::{Words, args, shortened},
    input::SquareInput,
};

/// How many plies the `history` command reads out.
const HISTORY_PLIES: usize = 10;

/// A line that was entered in the field for moves and commands.
#[derive(Message)]
pub(crate) struct TypedCommand(pub String);

#[derive(Clone, Copy)]
enum Command {
    Play(Move),
    Square(Square),
    File(SquareSet),
    Rank(SquareSet),
    Pieces(Side),
    King,
    Clocks,
    Turn,
    LastMove,
    History,
    Marks,
    Help,
}

/// The id of each command's word. The start of a word is enough, and stands for the first that begins so.
const WORDS: [(&str, Command); 9] = [
    ("command-attackers", Command::Pieces(Side::Attackers)),
    ("command-defenders", Command::Pieces(Side::Defenders)),
    ("command-king", Command::King),
    ("command-clocks", Command::Clocks),
    ("command-turn", Command::Turn),
    ("command-last", Command::LastMove),
    ("command-history", Command::History),
    ("command-marks", Command::Marks),
    ("command-help", Command::Help),
];

/// `text` is trimmed, in lower case and not empty.
fn parse(text: &str, rules: &Rules, words: &Words) -> Option<Command> {
    let line = |is_in_it: &dyn Fn(Square) -> bool| {
        Some(rules.squares().iter().filter(|&square| is_in_it(square)).collect::<SquareSet>())
            .filter(|line| !line.is_empty())
    };
    let file = line(&|square| text.as_bytes() == [b'a' + square.file()]);
    let rank = line(&|square| text.parse() == Ok(square.rank() + 1));
    let square = text.parse().ok().filter(|&square| rules.squares().contains(square));
    let word = || WORDS.into_iter().find(|(id, _)| words.get(id).to_lowercase().starts_with(text));
    (text.parse().ok().map(Command::Play))
        .or(square.map(Command::Square))
        .or(file.map(Command::File))
        .or(rank.map(Command::Rank))
        .or((text == "?").then_some(Command::Help))
        .or_else(|| word().map(|(_, command)| command))
}

pub(super) fn follow_commands(
    mut commands: MessageReader<TypedCommand>,
    board: BoardText,
    mut announcer: ResMut<Announcer>,
    mut input: MessageWriter<SquareInput>,
) {
    let words = &*board.words;
    for text in commands.read().map(|command| command.0.trim().to_lowercase()).filter(|text| !text.is_empty()) {
        let answer = match parse(&text, board.rules(), words) {
            Some(Command::Play(chosen)) => {
                input.write(SquareInput::Play(chosen));
                continue;
            }
            Some(Command::Square(square)) => vec![board.square_with_moves(square)],
            Some(Command::File(squares)) => vec![board.line("spoken-file", &text, squares)],
            Some(Command::Rank(squares)) => vec![board.line("spoken-rank", &text, squares)],
            Some(Command::Pieces(side)) => vec![board.pieces_of(side)],
            Some(Command::King) => board.king().into_iter().chain([board.roads()]).collect(),
            Some(Command::Clocks) => board.clocks(),
            Some(Command::Turn) => vec![board.turn()],
            Some(Command::LastMove) => latest_moves(&board, 1),
            Some(Command::History) => latest_moves(&board, HISTORY_PLIES),
            Some(Command::Marks) => vec![board.marks().unwrap_or_else(|| words.get("spoken-no-marks"))],
            Some(Command::Help) => vec![words.get("spoken-help")],
            None => vec![words.with("spoken-unknown", args![text = shortened(&text, 20)])],
        };
        answer.into_iter().for_each(|sentence| announcer.say(sentence));
    }
}

/// The last `count` plies before the position on show, the earliest first.
fn latest_moves(board: &BoardText, count: usize) -> Vec<String> {
    let plies = &board.board.game().plies()[..board.shown.plies.min(board.board.game().plies().len())];
    match plies {
        [] => vec![board.words.get("last-none")],
        _ => plies[plies.len().saturating_sub(count)..].iter().map(|ply| board.words.ply(ply)).collect(),
    }
}
