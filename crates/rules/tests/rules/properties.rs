//! Seeded random games, played side by side with the slow implementation.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use tablut_rules::{Game, Move, Piece, Position, ReadOptions, Record, Rules, Square, SquareSet};

use crate::slow::{self, At, Grid, Options};

fn square((x, y): At) -> Square {
    Square::new(x as u8, y as u8).unwrap()
}

fn as_move((from, to): (At, At)) -> Move {
    Move { from: square(from), to: square(to) }
}

fn random_options(rng: &mut Rng) -> Options {
    let mut order = slow::CLASSIC.order;
    rng.shuffle(&mut order);
    Options {
        corner_goal: rng.bool(),
        armed: rng.bool(),
        captors: [[2, 4], [2, 3], [2, 4]].map(|choice| rng.choice(choice).unwrap()),
        active: rng.bool(),
        may_return: rng.bool(),
        may_cross: rng.bool(),
        hostile: [rng.bool(), rng.bool(), rng.bool()],
        order,
        encirclement: rng.choice(["king", "all-defenders", "off"]).unwrap(),
        no_moves: rng.choice(["loses", "draw"]).unwrap(),
        repetition: rng.choice(["draw", "defenders-lose", "off"]).unwrap(),
        repetition_count: rng.usize(2..4),
    }
}

fn rules_for(options: &Options, grid: &Grid) -> Rules {
    let Options { armed, captors, active, may_return, may_cross, hostile, order, .. } = options;
    let text = format!(
        "version = 1\nname = 'a [test] 1. &#93;'\nstart = '{}'\nfirst-move = 'attackers'
        [king]\ngoal = '{}'\narmed = {armed}\ncapture-is-active = {active}
        captors-on-throne = {}\ncaptors-beside-throne = {}\ncaptors-elsewhere = {}
        [throne]\nking-may-return = {may_return}\nmay-be-crossed = {may_cross}
        [hostile-to-soldiers]\nthrone = {}\ncorners = {}\nedge = {}
        [endings]\norder = {order:?}\nencirclement = '{}'\nno-moves = '{}'\nrepetition = '{}'\nrepetition-count = {}",
        slow::position_string(grid),
        if options.corner_goal { "corner" } else { "edge" },
        captors[0],
        captors[1],
        captors[2],
        hostile[0],
        hostile[1],
        hostile[2],
        options.encirclement,
        options.no_moves,
        options.repetition,
        options.repetition_count,
    );
    Rules::from_toml(&text).unwrap()
}

/// From nearly empty to crowded, so that every ending comes about.
fn random_grid(rng: &mut Rng, size: usize) -> Grid {
    let (attackers, guards) = (rng.choice([3, 25, 45]).unwrap(), rng.choice([5, 20]).unwrap());
    let mut letter = || match rng.u32(..100) {
        roll if roll < attackers => 't',
        roll if roll < attackers + guards => 'T',
        _ => '.',
    };
    let mut grid: Grid = (0..size).map(|_| (0..size).map(|_| letter()).collect()).collect();
    let last = size - 1;
    for (x, y) in [(0, 0), (0, last), (last, 0), (last, last), (size / 2, size / 2)] {
        grid[y][x] = '.';
    }
    grid[size / 2 - 1 + rng.usize(..3)][size / 2 - 1 + rng.usize(..3)] = 'K';
    grid
}

/// What a search uses must agree with playing each move.
pub fn check_shortcuts(rules: &Rules, position: &Position, legal: &HashSet<Move>) {
    let mut visited = Vec::new();
    rules.for_each_move(position, rules.squares(), rules.squares(), |found| visited.push(found));
    assert!(visited.len() == legal.len() && visited.iter().all(|found| legal.contains(found)), "{position:?}");
    let exposed = SquareSet::union(rules.exposed_to(position, position.to_move()));
    for &chosen in legal {
        let ply = rules.play(position, chosen).unwrap();
        assert_eq!(rules.play_legal(position, chosen), ply, "{position:?}");
        assert!((ply.captures - exposed).is_empty() || rules.name() == "copenhagen", "{ply} in {position:?}");
        let is_trapped = rules.king_traps(position).contains(chosen.to) && ply.piece == Piece::Attacker;
        let comes_from_afar = !SquareSet::from(position.king()).neighbours().contains(chosen.from);
        assert!(!(is_trapped && comes_from_afar) || ply.outcome.is_some(), "{ply} in {position:?}");
    }
}

/// Returns the reason for which the game ended.
fn play_both(rng: &mut Rng, mut game: Game, options: Options, grid: Grid) -> Option<&'static str> {
    let mut model = slow::Game { options, grid, attackers_move: true, seen: vec![] };
    let rules = game.rules().clone();
    let fresh = game.clone();
    let mut history: Vec<(At, At)> = vec![];
    let mut ending = None;
    while game.outcome().is_none() && history.len() < 80 {
        let position = *game.position();
        let context = format!("{position:?} under {:?}", model.options);
        let moves = model.moves();
        let legal: HashSet<Move> = moves.iter().copied().map(as_move).collect();
        assert_eq!(rules.moves(&position).collect::<HashSet<_>>(), legal, "{context}");
        assert_eq!(rules.moves(&position).count(), legal.len(), "{context}");
        if rules.outcome(&position).is_none() {
            assert_eq!(rules.perft(&position, 1), legal.len() as u64, "{context}");
        }
        let king = (position.king().file().into(), position.king().rank().into());
        let roads: SquareSet = model.targets(king).into_iter().filter(|&at| model.is_goal(at)).map(square).collect();
        assert_eq!(rules.king_roads(&position), roads, "{context}");
        check_shortcuts(&rules, &position, &legal);
        if history.len() == 1 || history.len() == 6 {
            for chosen in
                rules.squares().iter().flat_map(|from| rules.squares().iter().map(move |to| Move { from, to }))
            {
                assert_eq!(rules.play(&position, chosen).is_ok(), legal.contains(&chosen), "{chosen} in {context}");
            }
        }

        // Going back makes repetitions, and crowding the king makes captures and rings.
        let back = history.iter().rev().nth(1).map(|&(from, to)| (to, from)).filter(|back| moves.contains(back));
        let near_king = |&(_, to): &(At, At)| (to.0 - king.0).abs() + (to.1 - king.1).abs();
        let chosen = match back {
            Some(back) if rng.u8(..3) == 0 => back,
            _ => (0..rng.u8(1..8)).map(|_| moves[rng.usize(..moves.len())]).min_by_key(near_king).unwrap(),
        };
        history.push(chosen);
        let (taken, end) = model.play(chosen);
        let ply = game.play(as_move(chosen)).unwrap();
        let context = format!("{ply} in {context}");
        assert_eq!(ply.captures, taken.into_iter().map(square).collect(), "{context}");
        assert_eq!(ply.position.to_string(), slow::position_string(&model.grid), "{context}");
        let outcome =
            ply.outcome.map(|end| (end.winner.map_or("draw".into(), |side| side.to_string()), end.reason.to_string()));
        assert_eq!(outcome, end.map(|(winner, reason)| (winner.to_owned(), reason.to_owned())), "{context}");
        ending = end.map(|(_, reason)| reason);
    }

    let record = Record::new(game.clone());
    let read = |text: String| Record::read_all(&text, &ReadOptions::default()).unwrap();
    assert_eq!(read(record.to_short_text())[0].game, game);
    assert_eq!(read(record.to_position_text(3))[0].game.position(), game.position_after(3));
    assert_eq!(read(record.to_otg()), [record]);
    while game.undo().is_some() {}
    assert_eq!(game, fresh);
    ending
}

#[test]
fn classic_agrees_with_the_slow_rules() {
    let endings: BTreeSet<_> = (0..400)
        .filter_map(|seed| {
            let rng = &mut Rng::with_seed(seed);
            let mut grid = random_grid(rng, 9);
            if seed % 4 == 0 {
                grid = vec![vec!['.'; 9]; 9];
                for (at, piece) in Rules::classic().start().pieces() {
                    grid[at.rank() as usize][at.file() as usize] = piece.letter();
                }
            }
            let game = crate::game_at(&slow::position_string(&grid), tablut_rules::Side::Attackers);
            play_both(rng, game, slow::CLASSIC, grid)
        })
        .collect();
    assert_eq!(endings, slow::CLASSIC.order.into());
}

#[test]
fn every_option_agrees_with_the_slow_rules_on_every_board() {
    let endings: BTreeSet<_> = (0..800)
        .filter_map(|seed| {
            let rng = &mut Rng::with_seed(seed);
            let options = random_options(rng);
            let grid = random_grid(rng, [5, 7, 9, 11][seed as usize % 4]);
            play_both(rng, Game::new(rules_for(&options, &grid)), options, grid)
        })
        .collect();
    assert_eq!(endings, slow::CLASSIC.order.into());
}
