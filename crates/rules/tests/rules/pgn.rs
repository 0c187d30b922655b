//! PGN, read and written, and results in words or as scores.

use tablut_rules::{Declaration, Game, MoveTree, Record, Rules, Side};

use crate::{
    foreign_records::under,
    records::{only, read},
};

fn winner(record: &Record) -> Option<Option<Side>> {
    record.declaration.map(Declaration::winner)
}

#[test]
fn tags_and_headings_belong_to_the_game_below_them() {
    let text = input!("two-games.pgn");
    for text in [text.to_owned(), text.replace("\n\n", "\n"), text.replace("[Event", "[Board \"1\"]\n[Event")] {
        let records = under("copenhagen", &text);
        let games: Vec<_> = records.iter().map(|record| (record.tag("attackers"), record.to_moves(false))).collect();
        assert_eq!(games, [(Some("Ann"), "h1-h3 f4-i4".into()), (Some("Bo"), "d1-d3 f4-c4".into())], "{text}");
    }
    for heading in ["Round two", "# Round two", "{Round two}"] {
        let records = under("copenhagen", &text.replace("\n\n[Event", &format!(" *\n\n{heading}\n[Event")));
        assert_eq!((records[0].notes().is_empty(), records[1].tag("start-comment")), (true, Some("Round two")));
    }
}

#[test]
fn comments_and_variations_are_read_as_in_chess() {
    let record = only(
        "[White \"Bo \\\"the [Red]\\\"\"] [Black \"?\"]\n[Date \"????.??.??\"]\n[Variant \"Saami\"]\n\n\
         {Before} 1.d1-d3!? $1 {Bold} (1. a4-a3 {Slow} e4-g4 (1... e7-g7) (1... e7-c7 2. a6-a7)) ({Or} 1. d1-c1\n\
         (1. d1-b1)\n) 1. ... e4-g4 ; Forced\n2. f1-f3xe3 (a nice one) 1-0",
    );
    assert_eq!((record.game.rules().name(), record.to_moves(false).as_str()), ("saami", "d1-d3 e4-g4 f1-f3"));
    let tags = ["defenders", "attackers", "date", "start-comment"].map(|name| record.tag(name));
    assert_eq!(tags, [Some("Bo \"the [Red]\""), None, None, Some("Before")]);
    assert_eq!([1, 2, 3].map(|ply| record.notes().comment(ply)), [Some("Bold"), Some("Forced"), Some("a nice one")]);
    let lines = record.notes().variations();
    let branches: Vec<_> = lines.iter().map(|line| (line.parent, line.after, line.moves.len())).collect();
    assert_eq!(branches, [(None, 0, 2), (Some(0), 1, 1), (Some(0), 1, 2), (None, 0, 1), (None, 0, 1)]);
    assert_eq!([&lines[0].comments[&1], &lines[3].comments[&1]], ["Slow", "Or"]);
    assert_eq!(winner(&record), Some(Some(Side::Defenders)));
    assert!(read(&format!("d1-d3 {}", "(d1-d2 ".repeat(101))).unwrap_err().to_string().contains("limit of 100"));
}

#[test]
fn the_first_figure_of_a_score_is_that_of_the_side_named_first() {
    let text = input!("result-token.pgn");
    let swapped = text.replace("Attackers", "White").replace("Defenders", "Black");
    for (text, side) in [
        (text, Side::Defenders),
        (text.trim_end_matches("0-1\n"), Side::Defenders),
        (&text.replace("[Result \"0-1\"]", ""), Side::Defenders),
        (&text.replace("0-1", "1 – 0"), Side::Attackers),
        (&swapped, Side::Attackers),
    ] {
        let [record] = &under("brandubh", text)[..] else { panic!("{text}") };
        assert_eq!((record.game.plies().len(), winner(record)), (4, Some(Some(side))), "{text}");
    }
}

#[test]
fn a_score_that_names_no_side_is_kept_as_typed() {
    for text in ["d1-d3 1-0", "[Result \"1-0\"]\nd1-d3", "[result:1-0]\nd1-d3"] {
        let record = only(text);
        for record in [only(&record.to_otg()), only(&record.to_pgn()), record] {
            assert_eq!((record.declaration, record.ambiguous_result()), (None, Some("1-0")), "{text}");
        }
    }
    assert_eq!(only("d1-d3 White resigned 1-0").ambiguous_result(), None);
}

#[test]
fn a_result_may_be_in_ordinary_words() {
    use Declaration::{AgreedDraw, Awarded, Resigned, TimedOut};
    for (words, declaration) in [
        ("The defenders win!", Some(Awarded(Side::Defenders))),
        ("Winner: Black", Some(Awarded(Side::Attackers))),
        ("Result: White", Some(Awarded(Side::Defenders))),
        ("White won in 23 moves", Some(Awarded(Side::Defenders))),
        ("Black won on time.", Some(TimedOut(Side::Defenders))),
        ("Black lost on time", Some(TimedOut(Side::Attackers))),
        ("White wins by resignation", Some(Resigned(Side::Attackers))),
        ("(Black resigned)", Some(Resigned(Side::Attackers))),
        ("White won quite easily", Some(Awarded(Side::Defenders))),
        ("Ann resigned", Some(Resigned(Side::Attackers))),
        ("Draw by agreement", Some(AgreedDraw)),
        ("1/2-1/2", Some(AgreedDraw)),
        ("½–½", Some(AgreedDraw)),
        ("*", None),
    ] {
        assert_eq!(only(&format!("[Attackers \"Ann\"]\n1. d1-d3\n{words}\n")).declaration, declaration, "{words}");
    }
    assert_eq!(only("[Result \"White won on time\"]\nd1-d3").declaration, Some(TimedOut(Side::Attackers)));
}

#[test]
fn pgn_keeps_the_rules_the_start_the_result_and_the_users_own_text() {
    let house = Rules::from_toml(&crate::CLASSIC.replace("\"classic\"", "\"Åsa's [own]\"")).unwrap();
    let game = Game::from_setup(house, &"/9/9/2K6/9/9/9/9/9/t8/".parse().unwrap(), Side::Defenders).unwrap();
    for text in [
        "?",
        "a\\\"] [Result \"0-1\"]",
        "} 1. a4-a3 {",
        "x\n> y\n```\n\u{200e}z",
        "&#125; \\",
        "#game=1.A",
        "Bo \"Red\"",
    ] {
        let mut tree = MoveTree::new(Record::new(game.clone()));
        let node = tree.play(MoveTree::ROOT, "c3-c4".parse().unwrap()).unwrap();
        tree.set_comment(node, text);
        let mut record = tree.to_record();
        record.declaration = Some(Declaration::TimedOut(Side::Attackers));
        ["defenders", "time-control", "start-comment"].into_iter().for_each(|name| record.set_tag(name, text));
        assert_eq!(read(&record.to_pgn().repeat(2)), Ok(vec![record.clone(); 2]), "{}", record.to_pgn());
        assert_eq!(only(&record.to_otg()), record);
    }
    let unplayed = Record::new(game);
    assert_eq!(read(&unplayed.to_pgn().repeat(2)), Ok(vec![unplayed; 2]));
}

#[test]
fn a_remark_in_parentheses_is_a_comment_however_long_it_is() {
    let remark = "This looks slow, but it keeps the king at home. ".repeat(10);
    let record = only(&format!("1. d1-d3 ({remark}) e4-g4"));
    assert_eq!((record.game.plies().len(), record.notes().comment(1)), (2, Some(remark.trim())));

    let moves = "e4-g4 d3-d1 g4-e4 d1-d2 ".to_owned() + &"$1 ".repeat(100);
    assert_eq!(only(&format!("1. d1-d3 e4-c4 ({moves})")).notes().variations()[0].moves.len(), 4);
    for start in ["", "1... ", "... ", "$1 "] {
        let record = only(&format!("1. d1-d3 e4-c4 ({start}[{remark} :)] e4-g4)"));
        assert_eq!(record.notes().variations()[0].moves.len(), 1, "{start}");
    }
}
