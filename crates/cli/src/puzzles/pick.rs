//! `tablut-cli puzzles pick`

use std::{collections::HashSet, io::Write, path::PathBuf};

use anyhow::Result;
use tablut_puzzles::{Motif, Puzzle, workshop};
use tablut_rules::{Side, Symmetry};

use super::{candidate::losers_strength, course, load::load};
use crate::{options::StartOptions, records::notice};

/// For each rule set and for the attackers and the defenders, how many to pick: defences, and wins in one to five moves.
const PLAN: [(&str, [[usize; 6]; 2]); 8] = [
    ("classic", [[0, 10, 28, 22, 1, 0], [0, 4, 26, 34, 22, 2]]),
    ("saami", [[14, 1, 8, 9, 3, 0], [2, 0, 7, 9, 7, 0]]),
    ("ashton", [[0, 2, 6, 3, 3, 0], [0, 1, 2, 2, 4, 3]]),
    ("brandubh", [[12, 1, 6, 9, 4, 0], [7, 0, 6, 7, 6, 5]]),
    ("copenhagen", [[10, 1, 32, 11, 0, 0], [1, 1, 42, 22, 0, 0]]),
    ("fetlar", [[0, 1, 0, 0, 0, 0], [0, 0, 3, 0, 0, 0]]),
    ("tawlbwrdd", [[0, 1, 2, 0, 0, 0], [0, 0, 1, 3, 0, 0]]),
    ("sea-battle", [[0, 1, 2, 0, 0, 0], [0, 0, 1, 2, 0, 0]]),
];
/// The quality that a candidate loses for each puzzle with the same motifs that was already picked for its entry in the
/// plan.
const SAME_MOTIFS_PENALTY: i32 = 8;

#[derive(clap::Args)]
pub struct Args {
    /// Mined puzzles; - for standard input
    file: PathBuf,
    /// Keep every built-in puzzle, and only add to them
    #[arg(long)]
    add: bool,
}

pub fn run(args: &Args, start: &StartOptions, out: &mut impl Write) -> Result<()> {
    let pool = load(Some(&args.file), start)?;
    let kept = if args.add { Puzzle::wins_and_defences() } else { &[] };
    let (mut picked, mut seen) = (Vec::from_iter(kept), kept.iter().flat_map(fingerprints).collect());
    for (rules, by_side) in PLAN {
        for (side, by_length) in Side::BOTH.into_iter().zip(by_side) {
            // Pick the long wins first, since a short one may be the end of a long one.
            for (moves, wanted) in (0..6).zip(by_length).rev() {
                let fits = |puzzle: &&Puzzle| {
                    let length = if puzzle.danger().is_some() { 0 } else { puzzle.moves() };
                    length == moves && puzzle.side() == side && puzzle.game().rules().name() == rules
                };
                let had = kept.iter().filter(fits).count();
                let best = pick(pool.iter().filter(fits).collect(), wanted.saturating_sub(had), &mut seen);
                if had + best.len() < wanted {
                    let kind = if moves == 0 { "defences".to_owned() } else { format!("wins in {moves}") };
                    notice(&format!("{rules}: only {} of {wanted} {kind} for the {side}", had + best.len()));
                }
                picked.extend(best);
            }
        }
    }
    let (defences, wins): (Vec<_>, Vec<_>) = picked.into_iter().partition(|puzzle| puzzle.danger().is_some());
    print(workshop::HEADER, wins, out)?;
    if defences.is_empty() { Ok(()) } else { print(workshop::DEFENCES_HEADER, defences, out) }
}

fn print(header: &str, puzzles: Vec<&Puzzle>, out: &mut impl Write) -> Result<()> {
    writeln!(out, "{header}")?;
    course::arrange(puzzles).into_iter().try_for_each(|puzzle| Ok(writeln!(out, "{}", workshop::line(puzzle))?))
}

fn pick<'a>(mut candidates: Vec<&'a Puzzle>, wanted: usize, seen: &mut HashSet<Vec<u8>>) -> Vec<&'a Puzzle> {
    let mut picked: Vec<&Puzzle> = Vec::new();
    while picked.len() < wanted {
        let alike = |puzzle: &Puzzle| picked.iter().filter(|other| other.motifs() == puzzle.motifs()).count() as i32;
        let worth = |&index: &usize| quality(candidates[index]) - SAME_MOTIFS_PENALTY * alike(candidates[index]);
        let Some(best) = (0..candidates.len()).max_by_key(worth) else { break };
        let puzzle = candidates.remove(best);
        let fingerprints = fingerprints(puzzle);
        if !fingerprints.iter().any(|fingerprint| seen.contains(fingerprint)) {
            seen.extend(fingerprints);
            picked.push(puzzle);
        }
    }
    picked
}

/// Returns the things that no two picked puzzles may share, even as mirror images: each position of the solution, and
/// the sequence of the solver's moves.
fn fingerprints(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let (game, solution) = (puzzle.game(), puzzle.solution());
    let (rules, mut position) = (game.rules(), *game.position());
    let image = |symmetry: Symmetry| {
        solution.iter().step_by(2).flat_map(|&chosen| symmetry.of_move(chosen).to_string().into_bytes()).collect()
    };
    let mut fingerprints: Vec<Vec<u8>> = rules.symmetries().map(image).min().into_iter().collect();
    for &chosen in &solution {
        fingerprints.push(workshop::canonical(rules, &position));
        position = rules.play_legal(&position, chosen).position;
    }
    fingerprints
}

/// Scores a puzzle for picking. A good one has a single way to win, a loser with enough soldiers left, and a surprising
/// motif.
fn quality(puzzle: &Puzzle) -> i32 {
    let sharpness = match workshop::rivals(puzzle) {
        Some(0) => 0,
        Some(rivals) => -22 - 8 * rivals.min(2) as i32,
        None => -50,
    };
    let surprise = |motif: &Motif| match motif {
        Motif::Shieldwall => 50,
        Motif::Fort => 30,
        Motif::Sacrifice | Motif::Ring => 14,
        Motif::QuietMove | Motif::Clearance => 10,
        Motif::Capture => 6,
        _ => 0,
    };
    sharpness
        + losers_strength(&puzzle.game(), puzzle.side()).min(75) / 2
        + puzzle.motifs().iter().map(surprise).sum::<i32>()
}
