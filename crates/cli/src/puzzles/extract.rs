//! `tablut-cli puzzles extract`

use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result};
use tablut_engine::{
    Chances, Engine, Limits,
    workshop::{ScoredGame, Verdict},
};
use tablut_puzzles::{Puzzle, shortest_win, workshop};
use tablut_rules::{Game, Side};

use super::candidate::{LEAST_STRENGTH, Proving, built_in_start, losers_strength, moves_to_win};
use crate::{options::StartOptions, parallel::print_in_batches, records::read_input};

/// How many games are searched between writes of the output.
const BATCH: u64 = 64;
/// A defence must be worth finding: a search of this many nodes must give the solver at least these winning chances.
const DEFENCE_NODES: u64 = 100_000;
const LEAST_CHANCES: f32 = 0.25;

#[derive(clap::Args)]
pub struct Args {
    /// Games from self-play or from the trainer; - for standard input
    file: PathBuf,
    /// Find positions in which only one move holds, and not wins
    #[arg(long)]
    defences: bool,
    #[command(flatten)]
    proving: Proving,
    /// Games to search at once
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    concurrency: u8,
}

pub fn run(args: &Args, start: &StartOptions, out: &mut impl Write) -> Result<()> {
    let (start, (name, text)) = (built_in_start(start)?, read_input(&args.file)?);
    let curves = Chances::under(start.rules());
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect();
    writeln!(out, "{}", if args.defences { workshop::DEFENCES_HEADER } else { workshop::HEADER })?;
    print_in_batches(lines.len() as u64, BATCH, args.concurrency, out, |index| {
        let (number, line) = lines[index as usize];
        let scored = ScoredGame::read(&start, line).with_context(|| format!("{name}, line {number}"))?;
        let found = match args.defences {
            true => positions(&scored).find_map(|(game, verdict)| defence(&game, verdict, &curves)),
            false => positions(&scored).find_map(|(game, verdict)| win(&game, verdict, &args.proving)),
        };
        Ok(found.as_ref().map(workshop::line))
    })
}

/// Lists the searched positions of a game in which both sides have soldiers enough, from the first on.
fn positions(scored: &ScoredGame) -> impl Iterator<Item = (Game, Verdict)> {
    let searched = scored.verdicts.iter().enumerate().filter_map(|(plies, verdict)| {
        workshop::game_from(scored.game.rules(), scored.game.position_after(plies)).zip(*verdict)
    });
    searched.take_while(|(game, _)| Side::BOTH.into_iter().all(|side| losers_strength(game, side) >= LEAST_STRENGTH))
}

fn win(game: &Game, verdict: Verdict, proving: &Proving) -> Option<Puzzle> {
    let moves = moves_to_win(verdict.plies_to_end()?)?;
    (2..=proving.moves).contains(&moves).then(|| proving.compose(game, moves))?
}

fn defence(game: &Game, verdict: Verdict, curves: &Chances) -> Option<Puzzle> {
    let side = game.position().to_move();
    let chances = |score| match side {
        Side::Attackers => 1.0 - curves.of_defenders(side, score),
        Side::Defenders => curves.of_defenders(side, score),
    };
    if chances(verdict.score) < LEAST_CHANCES || verdict.plies_to_end().is_some() || !has_a_losing_move(game, verdict) {
        return None;
    }
    let (puzzle, limits) = (workshop::compose_defence(game, verdict.best)?, Limits::nodes(DEFENCE_NODES));
    let found = Engine::for_limits(&limits).search(game, &limits).ok()?;
    (found.win_in.is_none() && chances(found.score) >= LEAST_CHANCES).then_some(puzzle)
}

/// A quick test that most positions fail: whether the first move other than the best loses within two.
fn has_a_losing_move(game: &Game, verdict: Verdict) -> bool {
    let (other, mut after) = (game.rules().moves(game.position()).find(|&other| other != verdict.best), game.clone());
    other.is_some_and(|other| after.play(other).is_ok()) && shortest_win(&after, 2).is_some()
}
