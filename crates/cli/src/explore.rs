//! `tablut-cli explore`

use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;
use tablut_library::{Continuation, Database, Score, are_same_game, explore};
use tablut_rules::{Move, Rules};

use crate::{options::StartOptions, records};

#[derive(clap::Args)]
pub struct Args {
    /// Any files that replay reads; - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The moves that lead to the position, such as "h1-h3 f8-i8"
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    /// Print a line of JSON for each move
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct JsonLine {
    #[serde(rename = "move")]
    chosen: Move,
    games: usize,
    attackers: usize,
    defenders: usize,
    draws: usize,
}

pub fn run(args: &Args, start: &StartOptions, out: &mut impl Write) -> Result<()> {
    let given = start.read_options()?.rules;
    let mut database = Database::default();
    for file in &args.files {
        records::read_each(file, given.clone(), |number, record| database.add(number, &record))?;
    }
    let rules = given.or_else(|| database.rules().first().cloned()).context("there are no games")?;
    let others: Vec<&str> =
        database.rules().iter().filter(|&other| !are_same_game(other, &rules)).map(Rules::name).collect();
    if !others.is_empty() {
        let (name, others) = (rules.name(), others.join(", "));
        records::notice(&format!("only the games under {name} count, not those under {others}; --rules chooses"));
    }

    let game = start.game_after(rules, &args.moves)?;
    let found = explore(&[&database], game.rules(), game.position());
    if args.json {
        return found.moves.iter().try_for_each(|&Continuation { chosen, score, .. }| {
            let Score { games, attackers, defenders, draws, .. } = score;
            Ok(writeln!(out, "{}", serde_json::to_string(&JsonLine { chosen, games, attackers, defenders, draws })?)?)
        });
    }
    writeln!(out, "{:<8}{:>8}{:>11}{:>11}{:>7}", "move", "games", "attackers", "defenders", "draws")?;
    let moves = found.moves.iter().map(|continuation| (continuation.chosen.to_string(), continuation.score));
    for (name, Score { games, attackers, defenders, draws, .. }) in moves.chain([("all".to_owned(), found.score)]) {
        writeln!(out, "{name:<8}{games:>8}{attackers:>11}{defenders:>11}{draws:>7}")?;
    }
    Ok(())
}
