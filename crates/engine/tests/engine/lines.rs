//! Several lines at once, and what their scores mean.

use std::collections::HashSet;

use tablut_engine::{Cancel, Chances, Engine, Limits, Reply, Request, Task, workshop::Curve};
use tablut_rules::{Game, Rules, Side};

use crate::after;

#[test]
fn the_lines_are_legal_different_and_in_order_wherever_the_search_is_cut_off() {
    let game = after("d1-d3 e4-c4 a4-b4");
    for nodes in [0, 300, 2_000, 9_000, 40_000] {
        let limits = Limits::nodes(nodes);
        let lines = Engine::for_limits(&limits).search_lines(&game, &limits, 3, |_| ()).unwrap();
        assert_eq!(lines.iter().map(|line| line.best).collect::<HashSet<_>>().len(), 3);
        assert!(lines.is_sorted_by_key(|line| -line.score), "{lines:?}");
        for line in lines {
            let mut game = game.clone();
            assert!(line.line[0] == line.best && line.line.iter().all(|&next| game.play(next).is_ok()));
        }
    }
}

#[test]
fn a_win_at_once_comes_first_and_the_others_are_judged_apart() {
    let (game, limits) = (after("d1-d3 e4-c4 a4-b4 e5-e4 i4-h4 e4-g4 f1-f3"), Limits::depth(4));
    let lines = Engine::for_limits(&limits).search_lines(&game, &limits, 2, |_| ()).unwrap();
    assert_eq!((lines[0].best.to_string().as_str(), lines[0].win_in), ("g4-g1", Some(1)));
    assert_ne!(lines[1].win_in, Some(1));
}

/// The order in which the seed puts the moves shows in this line. The browser's tests ask the worker too.
#[test]
fn a_seed_breaks_ties_alike_on_every_platform() {
    assert_answered_as(include_str!("examined-tie.txt"));
}

/// A browser fetches this network, and its tests hold the worker to the same file.
#[test]
fn the_network_of_copenhagen_gives_the_same_lines_on_every_platform() {
    assert_answered_as(include_str!("examined-copenhagen.txt"));
}

fn assert_answered_as(sample: &str) {
    let (asked, answered) = sample.split_once("\n\n").unwrap();
    let reply = asked.parse::<Request>().unwrap().answer(&Cancel::default()).unwrap();
    assert_eq!(reply.to_string(), answered.trim_end());
}

/// The browser's tests hold the worker to the same file.
#[test]
fn an_examination_crosses_as_text_and_is_the_same_on_every_platform() {
    let (asked, answered) = include_str!("examined.txt").split_once("\n\n").unwrap();
    let request: Request = asked.parse().unwrap();
    assert_eq!(request.task, Task::Examine { lines: 3, nodes: 50_000 });
    assert_eq!(request.to_string().parse().as_ref(), Ok(&request));
    let reply = request.answer(&Cancel::default()).unwrap();
    assert_eq!(reply.to_string(), answered.trim_end());
    assert_eq!(reply.to_string().parse(), Ok(reply));
    assert!(
        ["depth 3", "depth 3\n5", "depth x\n5 d1-d3", "depth 3\n5 d1"]
            .iter()
            .all(|text| text.parse::<Reply>().is_err())
    );
}

#[test]
fn between_ordinary_players_no_start_is_a_foregone_conclusion() {
    for rules in Rules::built_in() {
        let (chances, mover) = (Chances::under(&rules), rules.start().to_move());
        let start = crate::search(&Game::new(rules.clone()), Limits::nodes(10_000)).score;
        let [worse, even, better] = [-200, 0, 200].map(|more| chances.of_defenders(mover, start + more));
        assert!((0.2..0.85).contains(&even), "{}: {even}", rules.name());
        assert_eq!((better > even, even > worse), (mover == Side::Defenders, mover == Side::Defenders));
        assert_eq!([29_990, -29_990].map(|won| chances.of_defenders(Side::Attackers, won)), [0.0, 1.0]);
    }
}

#[test]
fn the_fit_finds_the_curve_that_the_results_came_from() {
    let results = (-2_000..2_000).map(|score| (score, 1.0 / (1.0 + ((150.0 - score as f32) / 320.0).exp())));
    let Curve { even, spread } = Curve::fit(&results.collect::<Vec<_>>());
    assert!((even - 150.0).abs() < 3.0 && (spread - 320.0).abs() < 3.0, "{even} {spread}");
}
