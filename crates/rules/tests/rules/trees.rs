//! A record as a tree of moves.

use std::collections::BTreeSet;

use tablut_rules::{Declaration, Game, MoveTree, Node, ReadOptions, Reason, Record, Rules, Side};

fn read(text: &str) -> Record {
    Record::read_all(text, &ReadOptions::default()).unwrap().remove(0)
}

fn nodes(tree: &MoveTree) -> Vec<Node> {
    let mut nodes = vec![MoveTree::ROOT];
    let mut done = 0;
    while let Some(&node) = nodes.get(done) {
        nodes.extend(tree.children(node));
        done += 1;
    }
    nodes
}

/// Every position's moves and comment.
fn contents(tree: &MoveTree) -> BTreeSet<(String, String)> {
    let content = |node| (Record::new(tree.game_at(node)).to_moves(false), tree.comment(node).to_owned());
    nodes(tree).into_iter().map(content).collect()
}

#[test]
fn any_tree_is_written_and_read_again_whole() {
    for seed in 0..60 {
        let (mut random, mut tree) =
            (fastrand::Rng::with_seed(seed), MoveTree::new(Record::new(Game::new(Rules::classic()))));
        for step in 0..40 {
            let node = random.choice(nodes(&tree)).unwrap();
            let game = tree.game_at(node);
            match random.u8(..10) {
                0 => tree.promote(node),
                1 if tree.plies(node) > 2 => tree.remove(node),
                2 | 3 => tree.set_comment(node, &format!("{step} [a|b]")),
                _ => {
                    _ = tree.play(node, random.choice(game.rules().moves(game.position()).collect::<Vec<_>>()).unwrap())
                }
            }
        }
        let text = tree.to_record().to_otg();
        let again = MoveTree::new(read(&text));
        assert_eq!(contents(&again), contents(&tree), "{text}");
        assert_eq!(again.to_record().to_otg(), text);
        let pgn = tree.to_record().to_pgn();
        assert_eq!(read(&pgn).to_otg(), text, "{pgn}");
    }
}

#[test]
fn moves_after_a_resignation_are_a_variation_until_they_are_promoted() {
    let mut tree = MoveTree::new(read("d1-d3 e4-c4 resigned"));
    let end = tree.line_from(MoveTree::ROOT).last().unwrap();
    let later = tree.play(end, "a4-b4".parse().unwrap()).unwrap();
    assert_eq!(tree.play(end, "a4-b4".parse().unwrap()), Ok(later));
    assert!(tree.play(end, "e5-e4".parse().unwrap()).is_err());

    let record = read(&tree.to_record().to_otg());
    assert_eq!((record.game.plies().len(), record.declaration), (2, Some(Declaration::Resigned(Side::Attackers))));
    assert_eq!(record.notes().variations().len(), 1);
    assert_eq!(read(&record.to_pgn()), record);
    tree.promote(later);
    let record = tree.to_record();
    assert_eq!((record.game.plies().len(), record.declaration, record.notes().is_empty()), (3, None, true));
}

#[test]
fn a_variation_that_begins_after_the_kings_escape_becomes_a_comment() {
    for (moves, kept, comment) in [
        ("1. c3-c1 (* d9-d8)", &[][..], "d9-d8"),
        ("1. c3-c1\n1b.1.1a. ..... d9-d8", &[], "d9-d8"),
        ("1. c3-c1 (* d9-d8 (d9-d7)) (c3-c4 d9-d8 (d9-d7))", &[(None, 0), (Some(0), 1)], "d9-d8\nd9-d7"),
        ("1. c3-c4 (c3-c1 (* d9-d8))", &[(None, 0)], "d9-d8"),
        ("1. c3-c1 {Out.} (* d9-d8 {Too late.})", &[], "Out.\nd9-d8 (Too late.)"),
    ] {
        let record = read(&format!("/9/9/2K6/9/9/9/9/9/3t5/ defenders\n{moves}"));
        let branches: Vec<_> = record.notes().variations().iter().map(|line| (line.parent, line.after)).collect();
        assert_eq!(branches, kept, "{moves}");

        let tree = MoveTree::new(record);
        let escape =
            *tree.children(MoveTree::ROOT).iter().find(|&&node| tree.ply(node).unwrap().outcome.is_some()).unwrap();
        assert_eq!((tree.comment(escape), tree.children(escape)), (comment, &[][..]), "{moves}");
        assert_eq!(read(&tree.to_record().to_otg()).notes(), tree.to_record().notes(), "{moves}");
    }
}

#[test]
fn a_variation_from_a_start_that_is_already_won_becomes_the_start_comment() {
    let tree = MoveTree::new(read("[FEN \"/2K6/9/9/9/9/9/9/9/3t5/ attackers\"]\n(* d9-d8)"));
    assert_eq!((tree.comment(MoveTree::ROOT), tree.children(MoveTree::ROOT)), ("d9-d8", &[][..]));
}

#[test]
fn a_variation_that_begins_after_a_repetition_is_kept() {
    let record = read(&format!("{} (* a4-a3)", "d1-d3 e4-g4 d3-d1 g4-e4 ".repeat(2)));
    assert_eq!(record.game.outcome().map(|outcome| outcome.reason), Some(Reason::Repetition));
    assert_eq!(record.notes().variations().len(), 1);
}
