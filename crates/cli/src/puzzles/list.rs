//! `tablut-cli puzzles [--defences] [--json]`

use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use tablut_puzzles::Puzzle;
use tablut_rules::{Move, Side};

#[derive(Serialize)]
struct Summary<'a> {
    id: &'a str,
    rules: &'a str,
    position: String,
    to_move: Side,
    solution: Vec<String>,
    moves: u8,
    grade: &'a str,
    motifs: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    threat: Option<Vec<String>>,
}

pub fn run<'a>(puzzles: impl Iterator<Item = &'a Puzzle>, json: bool, out: &mut impl Write) -> Result<()> {
    for puzzle in puzzles {
        let game = puzzle.game();
        let summary = Summary {
            id: puzzle.id(),
            rules: game.rules().name(),
            position: game.position().to_string(),
            to_move: puzzle.side(),
            solution: puzzle.solution().iter().map(Move::to_string).collect(),
            moves: puzzle.moves(),
            grade: puzzle.grade().name(),
            motifs: puzzle.motifs().iter().map(|motif| motif.name()).collect(),
            threat: puzzle.danger().map(|danger| danger.threat.iter().map(Move::to_string).collect()),
        };
        if json {
            writeln!(out, "{}", serde_json::to_string(&summary)?)?;
        } else {
            let Summary { id, rules, position, to_move, moves, grade, motifs, .. } = summary;
            let task = if puzzle.danger().is_some() { "hold".to_owned() } else { format!("win in {moves}") };
            writeln!(out, "{id}  {rules:10}  {grade:8}  {to_move} {task}  {position}  {}", motifs.join(", "))?;
        }
    }
    Ok(())
}
