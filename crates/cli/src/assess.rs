//! `tablut-cli assess`

use std::{collections::BTreeMap, io::Write, path::PathBuf};

use anyhow::Result;
use tablut_engine::{Analysis, Limits};
use tablut_library::{EndingKind, GameResult};
use tablut_rules::{Game, Reason, Record, Side};

use crate::{options::StartOptions, parallel::in_parallel, records, settings::Settings};

/// The engine looks for a proved win with this many nodes.
const WIN_NODES: u64 = 200_000;
/// It judges a game with this many nodes, this many plies before the end, if the game has at least twice as many.
const RANKING_NODES: u64 = 20_000;
const PLIES_BEFORE_END: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// Any file that replay reads; - for standard input
    file: PathBuf,
    /// Which of the two to measure [default: both]
    #[arg(long, value_enum)]
    only: Option<Measure>,
    /// The engine's options, as in match: network=FILE,reduction=0
    #[arg(long, default_value = "", value_name = "OPTIONS")]
    engine: Settings,
    /// Games to work on at once
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    concurrency: u8,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Measure {
    /// How many proved wins in two or three moves it finds
    Wins,
    /// How well its scores rank the winners
    Ranking,
}

pub fn run(args: &Args, start: &StartOptions, out: &mut impl Write) -> Result<()> {
    let records = records::read(&args.file, start)?;
    records.iter().try_for_each(|record| args.engine.check(record.game.rules()))?;
    if args.only != Some(Measure::Ranking) {
        report_wins(args, &records, out)?;
    }
    if args.only != Some(Measure::Wins) {
        report_ranking(args, &records, out)?;
    }
    Ok(())
}

/// Returns the game as it was this many plies before its end, unless it was over or had not begun.
fn before_end(game: &Game, plies: usize) -> Option<Game> {
    let mut game = game.clone();
    (0..plies).try_for_each(|_| game.undo().map(drop))?;
    game.outcome().is_none().then_some(game)
}

fn search(args: &Args, game: &Game, nodes: u64) -> Option<Analysis> {
    let limits = Limits::nodes(nodes);
    args.engine.engine(&limits).search(game, &limits).ok()
}

/// Tries the winner's positions two and three moves before the end of each game that the rules have ended.
fn report_wins(args: &Args, records: &[Record], out: &mut impl Write) -> Result<()> {
    let try_game = |index: u64| -> Vec<(Reason, usize, bool)> {
        let whole = &records[index as usize].game;
        let try_position = |plies| {
            let (outcome, game) = (whole.outcome()?, before_end(whole, plies)?);
            let is_winners_turn = outcome.winner == Some(game.position().to_move());
            is_winners_turn
                .then(|| tablut_puzzles::shortest_win(&game, plies as u8 / 2 + 1))?
                .filter(|&moves| moves > 1)?;
            let is_found = search(args, &game, WIN_NODES)?.win_in.is_some_and(|plies| plies > 0);
            Some((outcome.reason, game.plies().len(), is_found))
        };
        [3, 5].into_iter().filter_map(try_position).collect()
    };
    let mut counts = BTreeMap::<String, [usize; 2]>::new();
    for (number, wins) in (1..).zip(in_parallel(records.len() as u64, args.concurrency, try_game)) {
        for (reason, plies, is_found) in wins {
            let [found, all] = counts.entry(reason.to_string()).or_default();
            (*found, *all) = (*found + usize::from(is_found), *all + 1);
            if !is_found {
                writeln!(out, "missed: game {number}, after {plies} plies, {reason}")?;
            }
        }
    }
    Ok(counts.iter().try_for_each(|(reason, [found, all])| writeln!(out, "wins by {reason}: {found} of {all}"))?)
}

fn report_ranking(args: &Args, records: &[Record], out: &mut impl Write) -> Result<()> {
    let judge = |index: u64| {
        let record = &records[index as usize];
        let result = GameResult::of(record);
        let is_fit = record.game.plies().len() >= 2 * PLIES_BEFORE_END
            && matches!(result, GameResult::Attackers | GameResult::Defenders)
            && EndingKind::of(record) != Some(EndingKind::Timeout);
        let game = before_end(&record.game, PLIES_BEFORE_END).filter(|_| is_fit)?;
        let score = search(args, &game, RANKING_NODES)?.score;
        Some((
            if game.position().to_move() == Side::Defenders { score } else { -score },
            result == GameResult::Defenders,
        ))
    };
    let judged = in_parallel(records.len() as u64, args.concurrency, judge);
    // The trainer begins its games only from those with an odd number.
    for (name, first, step) in [("all games", 0, 1), ("games with an even number", 1, 2)] {
        let scores: Vec<(i32, bool)> = judged.iter().skip(first).step_by(step).flatten().copied().collect();
        match area_under_curve(&scores) {
            Some(area) => writeln!(out, "ranking of {name}: {area:.3} ({} games)", scores.len())?,
            None => writeln!(out, "ranking of {name}: it needs a long game won by each side")?,
        }
    }
    Ok(())
}

/// Returns the area under the ROC curve: the chance that a game that the defenders won has a higher score than one that
/// they lost. Each item is a score for the defenders, and whether they won.
fn area_under_curve(scores: &[(i32, bool)]) -> Option<f64> {
    let mut lost: Vec<i32> = scores.iter().filter(|(_, is_won)| !is_won).map(|&(score, _)| score).collect();
    lost.sort_unstable();
    // An equal score counts half.
    let halves_beaten = |&(score, _): &(i32, bool)| {
        lost.partition_point(|&other| other < score) + lost.partition_point(|&other| other <= score)
    };
    let halves: usize = scores.iter().filter(|(_, is_won)| *is_won).map(halves_beaten).sum();
    let pairs = lost.len() * (scores.len() - lost.len());
    (pairs > 0).then(|| halves as f64 / 2.0 / pairs as f64)
}
