//! Records from other programs and sites, in small made-up samples.

use tablut_rules::{Collection, Declaration, Game, ReadOptions, Reason, Record, RecordText, Rules, Side};

use crate::records::{only, read};

const T9: &str = "start:/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/";
const ANNOTATED: &str = include_str!("../data/record-v1-annotated.otg");

pub fn under(rules: &str, text: &str) -> Vec<Record> {
    let mut options = ReadOptions::default();
    options.rules = Rules::named(rules);
    Record::read_all(text, &options).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[test]
fn comments_tags_and_nested_variations_come_back_as_they_were() {
    let record = only(ANNOTATED);
    let notes = record.notes();
    assert_eq!(
        [1, 2, 3].map(|ply| notes.comment(ply)),
        [Some("Bold | rash]"), Some("2 ways\n1. out"), Some("date: none")]
    );
    let branches: Vec<_> = notes.variations().iter().map(|line| (line.parent, line.after, line.moves.len())).collect();
    assert_eq!(branches, [(None, 1, 3), (Some(0), 2, 1), (None, 1, 1)]);
    assert_eq!(record.to_otg(), ANNOTATED);
    assert_eq!(only(&ANNOTATED.replace('\u{a0}', " ")), record);
    assert_eq!(only(&format!("<https://tafl.example/{}>\n", record.to_fragment())), record);

    let mut shorter = record.game.clone();
    (0..3).for_each(|_| _ = shorter.undo());
    assert!(record.with_game(shorter).notes().is_empty());
}

#[test]
fn a_version_1_link_opens_and_a_broken_one_says_so() {
    let link = include_str!("../data/link-v1.txt");
    assert_eq!(only(link), only(include_str!("../data/record-v1.otg")));
    assert!(read(&link[..link.len() - 9]).unwrap_err().to_string().contains("cut short"));
    assert!(read(&link.replace("=1.", "=2.")).unwrap_err().to_string().contains("format \"2\""));
}

#[test]
fn a_mistake_in_a_variation_is_a_fault_too() {
    for (line, message) in [
        ("1b.1.1a. ..... e7-e9", "line 2: ply 2: e7-e9 is illegal"),
        ("5a.1.1a. a4-a3", "line 2: the variation 5a.1.1a. does not follow"),
        ("1a.1.3a. a4-a3", "line 2: the variation 1a.1.3a. does not follow"),
        (&format!("1a{}. a4-a3", ".1.1a".repeat(101)), "line 2: variations are nested deeper than the limit of 100"),
    ] {
        let error = read(&format!("1. d1-d3 e4-g4\n{line}\n")).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn rules_that_we_do_not_play_are_refused_by_name() {
    for (text, name) in [
        (format!("[rules:dim:9 name:Berserk kj:r ber:c {T9}]"), "Berserk: berserk moves, a jumping king"),
        (format!("[rules:dim:9 ks:m spd:-1,1 {T9}]"), "a limit on a move's length"),
        (format!("[rules:dim:9 sw:s swf:n {T9}]"), "the relaxed shieldwall"),
        (format!("[rules:dim:9 afor:a4,a5, {T9}]"), "OpenTafl's camps"),
        (format!("[rules:dim:9 ks:q {T9}]"), "ks:q"),
        (format!("[rules:dim:9 {}]", T9.replace("/4t4/4T", "/4c4/4T")), "commanders"),
        ("[rules:dim:13 start:/13/]".to_owned(), "a 13x13 board"),
        ("d1-d3 m7-m9".to_owned(), "a board larger than 11x11"),
        ("d1-d3 d3=d4".to_owned(), "berserk"),
    ] {
        let error = read(&text).unwrap_err().to_string();
        assert!(error.contains(name), "{error}");
    }
}

#[test]
fn opentafls_own_tablut_has_linnaeus_capture_and_a_closed_throne() {
    let rules = "[rules:dim:9 name:Tablut esc:e atkf:y ks:c nj:n cor: cenp:tcnkTCNK cens: cenh: cenhe:tcnkTCNK linc:y";
    let after = |start: &str, moves: &str| read(&format!("{rules} start:{start}]\n{moves}"));
    assert!(after("/9/9/1t7/4T4/3tKt3/4t4/9/9/T8/", "b3-e3xe4").is_ok());
    assert!(after("/9/9/1t7/4T4/3tK4/4t4/9/9/T8/", "b3-e3xe4").is_err());
    assert!(after("/9/9/1t7/4K4/9/9/9/9/9/", "b3-b2 e4-e5").is_err());
}

#[test]
fn without_our_own_tag_a_record_still_plays_the_same_moves() {
    for rules in Rules::built_in().filter(|rules| rules.camps().is_empty()) {
        let (mut game, mut random) = (Game::new(rules.clone()), fastrand::Rng::with_seed(1));
        while game.outcome().is_none() && game.plies().len() < 150 {
            game.play(random.choice(rules.moves(game.position()).collect::<Vec<_>>()).unwrap()).unwrap();
        }
        let text = Record::new(game.clone()).to_otg().replace("[tablut-rules:", "[other:");
        assert_eq!(only(&text).game.position(), game.position(), "{}", rules.name());
    }
}

#[test]
fn unstated_rules_are_named_and_so_are_those_that_would_fit() {
    let options = ReadOptions::default();
    assert_eq!(Collection::read("d1-d3", &options).unwrap().assumed_rules, Some(Rules::classic()));
    assert_eq!(Collection::read("[rules:Saami]\nd1-d3", &options).unwrap().assumed_rules, None);
    let error = read("h1-h3 f8-i8").unwrap_err().to_string();
    assert!(error.ends_with("so classic was assumed; it would fit copenhagen, fetlar, old-hnefatafl)"), "{error}");
    assert!(read("d1-c2").unwrap_err().to_string().ends_with("no other built-in rule set fits)"));
}

#[test]
fn a_table_of_games_reads_the_same_from_any_spreadsheet() {
    let clean = "d2-e2 c4-c5,0,0,Ongoing\nd6-c6 timeout,0,0,Black\nd2-b2,0,0,\nd2-c2 e4-e6,0,0,Draw\n";
    let games = |text: &str| {
        under("brandubh", text).into_iter().map(|record| (record.game, record.declaration)).collect::<Vec<_>>()
    };
    let endings: Vec<_> = games(clean).into_iter().map(|(_, declaration)| declaration).collect();
    assert_eq!(endings, [None, Some(Declaration::TimedOut(Side::Defenders)), None, Some(Declaration::AgreedDraw)]);
    let quoted: String = clean.lines().map(|row| format!("\"{}\"\n", row.replace(',', "\",\""))).collect();
    let titled = format!("My games\n\nmoves,black,white,result\n{}", clean.replace('\n', "\n,,,\n"));
    for text in [clean.replace(',', ";"), clean.replace(',', "\t"), clean.to_uppercase(), quoted, titled] {
        assert_eq!(games(&text), games(clean), "{text}");
    }
    assert_eq!(
        under("brandubh", "1.\td2-e2\tc4-c5\n2.\tresigned\nWhite won.\n")[0].declaration,
        Some(Declaration::Resigned(Side::Attackers))
    );
}

#[test]
fn a_record_may_play_on_past_a_repetition_only_where_its_players_do() {
    let twice_round = "d1-d2 f4-g4 d2-d1 g4-f4 ".repeat(2);
    assert_eq!(under("copenhagen", &twice_round)[0].game.outcome().unwrap().reason, Reason::Repetition);
    assert_eq!(under("copenhagen", &format!("{twice_round} d1-c1"))[0].game.outcome(), None);
    assert!(read(&format!("{} d1-c1", "d1-d2 e4-g4 d2-d1 g4-e4 ".repeat(2))).is_err());
}

#[test]
fn a_bologna_log_implies_ashton_and_a_refused_move_is_a_forfeit() {
    let entry = |message: &str| format!("mag 19, 2022 11:19:11 PM referee checkMove\nBUONO: {message}\n");
    let log = |messages: &[&str]| messages.iter().map(|message| entry(message)).collect::<String>();
    let start = log(&["Players:\tOne\tvs\tTwo", "Inizio partita", "Turn: null Pawn from E3 to D3", "Movimento pedina"]);
    let record = only(&(start.clone() + &entry("Turn: B Pawn from null to null")));
    assert_eq!((record.game.rules().name(), record.to_moves(false).as_str()), ("ashton", "e3-d3"));
    assert_eq!(
        (record.tag("defenders"), record.declaration),
        (Some("One"), Some(Declaration::Forfeited(Side::Attackers)))
    );
    assert_eq!(read(&start.repeat(2)).unwrap().len(), 2);
    let error = read(&start.replace("D3", "D")).unwrap_err().to_string();
    assert!(error.starts_with("line 6: ply 1: \"e3 to d\" is not a move"), "{error}");
}

#[test]
fn a_long_bologna_log_is_read_a_game_at_a_time() {
    let game = "Players:\tOne\tvs\tTwo\nInizio partita\nINFO: Turn: W Pawn from E3 to D3\nMovimento pedina\n";
    let (text, options) = (RecordText::new(&game.repeat(3000)).unwrap(), ReadOptions::default());
    let mut games = text.records(&options).unwrap();
    assert_eq!(games.nth(1499).unwrap().unwrap().0, 1500);
    assert!((0.49..0.51).contains(&games.share_read()), "{}", games.share_read());
    assert_eq!(games.map(Result::unwrap).count(), 1500);

    let text = RecordText::new(&(game.repeat(1500) + &game.replace("D3", "D4"))).unwrap();
    assert_eq!(text.records(&options).unwrap().position(|game| game.is_err()), Some(1500));
}

#[test]
fn a_position_alone_is_a_game_that_starts_there() {
    let position = "/9/9/2K6/9/9/9/9/9/t8/ defenders to move";
    assert_eq!(format!("{:?}", only(position).game.position()), position);
    assert!(only(&format!("{position}\nc3-c1")).game.outcome().is_some());
}

#[test]
fn any_title_is_kept_whole_and_no_mistyped_move_passes_for_one() {
    for title in
        ["2024 club championship", "12. März 2024", "Tom - Ann", "U18 final\nAnn vs jo77", "Berserk Bob at home"]
    {
        assert_eq!(only(&format!("{title}\n1. d1-d3 e4-g4")).tag("start-comment"), Some(title));
    }
    for text in [
        "dld3\nf1-f3",
        "dld3\nf1-f3,0,0,Draw",
        "д1-д3 е4-г4\nf1-f3",
        "1. d1-d3 e4-g4 63\nf1-f3",
        "1. d1-d3 e4-g4\n2. 61 63\n3. f1-f3",
        "1. d1-d3 e4-g4\n3. f1-f3",
        "d1-d3,0,0,Ongoing\nlost,0,0,Black\nd1-d2,0,0,Draw",
    ] {
        assert!(read(text).is_err(), "{text}");
    }
}

#[test]
fn a_title_or_a_variant_tag_that_names_rules_counts() {
    assert_eq!(only("Saami Tablut\n1. d1-d3").game.rules().name(), "saami");
    assert_eq!(only("[variant:Sea Battle 9x9]\n1. d1-d3").game.rules().name(), "sea-battle");
    assert_eq!(only("Copenhagen club night\n1. d1-d3").game.rules().name(), "classic");
    for (text, name) in [("Berserk Hnefatafl 11x11\n1. d1-d3", "berserk"), ("[variant:Fetlar 13x13]\nd1-d3", "13x13")] {
        assert!(read(text).unwrap_err().to_string().contains(&format!("rules ({name}) are not")), "{text}");
    }
}

#[test]
fn tags_among_the_moves_begin_a_game_only_if_one_follows() {
    let resigned = Some(Declaration::Resigned(Side::Defenders));
    for text in ["1. d1-d3\n[result:1]\n[termination:resigned]", "1. d1-d3 ---", "1. d1-d3 e4-g4\nWhite resigned"] {
        assert_eq!(only(text).declaration, resigned, "{text}");
    }
    assert_eq!(only("d1-d3 e4-g4 [Round: 2 was slow] f1-f3").notes().comment(2), Some("Round: 2 was slow"));
    assert_eq!(read("1. d1-d3\n[annotator:Bo]\n[event:B]\n1. a4-a3").unwrap()[1].tag("annotator"), Some("Bo"));
    let set_up = only("[rules:saami]\n[position:/9/9/9/3t5/4K4/9/9/2t6/9/]");
    assert_eq!((set_up.game.start().occupied().len(), &only(&set_up.to_otg())), (3, &set_up));
}

#[test]
fn what_opentafl_would_misread_is_written_another_way() {
    assert!(only("d1-d3 [3 ways]").to_otg().ends_with("[\u{a0}3 ways]\n"));
    assert!(only("d1-d3 [3600 30/3 Quick]").to_otg().ends_with("[3600 30/3 Quick]\n"));
    let wall = only("Copenhagen\n/2tTTTTT3/3ttttt3/8t2/11/11/5K5/11/11/11/11/11/\ni3-i1");
    assert_eq!(wall.game.plies()[0].captures.len(), 5);
    assert!(wall.to_otg().ends_with("1. i3-i1xd1/e1/f1/g1\n"));
    assert_eq!(only(&wall.to_otg()), wall);
}

#[test]
fn a_sites_name_for_the_rules_selects_them() {
    let record = only(input!("site-name.txt"));
    assert_eq!((record.game.rules().name(), record.game.plies().len()), ("tablut-w", 2));
    for (title, name) in [
        ("Saami Tablut-s 9x9", "saami"),
        ("Historical Hnefatafl 9x9", "tablut-2026"),
        ("Market Hnefatafl", "market"),
        ("Brandubh 7x7 (Walker)", "brandubh-walker"),
        ("Brandubh2.5W", "brandubh-2-5w"),
        ("Hist. Hnef. Lewis cross-w 11×11", "lewis-cross"),
        ("Simple Tafl", "simple-tafl"),
        ("# Old Hnefatafl", "old-hnefatafl"),
        ("Variant: Tablut-2026", "tablut-2026"),
        ("Historical Hnefatafl 11x11", "classic"),
        ("Hnefatafl 2026", "classic"),
    ] {
        assert_eq!(only(&format!("{title}\n[event:Yule]")).game.rules().name(), name, "{title}");
    }
    assert_eq!(only("Sea Battle 9x9\n1. b2-b4").game.rules().name(), "sea-battle-circle");
}

#[test]
fn the_sets_that_fit_are_ranked_by_the_records_words_then_its_ending_then_their_players() {
    let first = |text: &str| read(text).unwrap_err().fitting_rules.remove(0);
    assert_eq!(first(input!("site-tag.pgn")), "copenhagen");
    assert_eq!(under("copenhagen", input!("site-tag.pgn"))[0].game.plies().len(), 4);
    assert_eq!(first("h1-h3 f4-i4"), "copenhagen");
    assert_eq!(first("[event:Fetlar open]\nh1-h3 f4-i4"), "fetlar");
    let taken_on_the_edge = "/3tK6/4t6/11/5t5/11/11/11/7T3/11/11/11/\nf4-f1\nBlack won.";
    assert_eq!(first(&format!("[site:hnefatafl.org]\n{taken_on_the_edge}")), "copenhagen");
    let drawn = format!("{}\nDraw", "d1-d2 f4-g4 d2-d1 g4-f4 ".repeat(2).replace("f4", "f8").replace("g4", "g8"));
    assert_eq!(first(&drawn), "fetlar");
}

#[test]
fn a_fault_is_sought_under_the_rules_that_read_furthest() {
    for (end, message) in
        [("g1-g", "ply 3: \"g1-g\" is not a move"), ("g1-h2", "ply 3: g1-h2 is illegal: a piece moves")]
    {
        let error = read(&format!("h1-h3 f4-i4\n{end}")).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line 2: {message}")), "{error}");
    }
}

#[test]
fn a_false_claim_of_the_kings_capture_names_the_rules_that_make_it_true() {
    let text = input!("false-king-capture.txt");
    for text in [text.to_owned(), text.replace("xe1++", "xKe1"), text.replace("xe1", "")] {
        let error = read(&text).unwrap_err();
        assert!(error.to_string().contains("f4-f1 captures e1, but under these rules it does not (it would fit"));
        assert_eq!(error.fitting_rules, ["old-hnefatafl"], "{text}");
        assert_eq!(under("old-hnefatafl", &text)[0].game.outcome().unwrap().reason, Reason::Capture);
    }
}

#[test]
fn another_programs_position_has_the_top_rank_first() {
    let text = input!("top-rank-first.fen");
    let expected = "/11/11/1t9/11/6K4/11/2T8/11/4t6/11/11/ defenders to move";
    for text in [
        text.to_owned(),
        text.to_uppercase(),
        format!("[FEN \"{}\"]", text.trim()),
        text.replace(" d", " w 0 1"),
        format!("FEN: {text}"),
    ] {
        assert_eq!(format!("{:?}", under("copenhagen", &text)[0].game.position()), expected, "{text}");
    }
    assert_eq!(read(text).unwrap_err().fitting_rules[0], "copenhagen");
}

#[test]
fn the_side_to_move_may_have_a_line_of_its_own() {
    let sides = |text: &str| read(text).unwrap().iter().map(|record| record.game.start().to_move()).collect::<Vec<_>>();
    let text = input!("side-above-position.txt");
    let (side, position) = text.trim().split_once('\n').unwrap();
    for line in
        [side, "DEFENDERS TO MOVE", "white to play and win", "Side to move: defenders", "White's turn", "Defenders"]
    {
        assert_eq!(sides(&format!("{line}\n{position}")), [Side::Defenders], "{line}");
        assert_eq!(sides(&format!("{position}\n{line}\n")), [Side::Defenders], "{line}");
    }
    assert_eq!(sides(&format!("{position}\n{side}\n{position}\nBlack to move")), [Side::Defenders, Side::Attackers]);
    assert_eq!(sides(&format!("Black to move\n{position}\n{text}")), [Side::Attackers, Side::Defenders]);
    assert_eq!(sides(&format!("{position} Defenders To Move")), [Side::Defenders]);
}

#[test]
fn a_rules_string_on_its_own_gives_those_rules() {
    let line = input!("bare-rules-line.conf");
    let rules = only(&format!("[rules:{}]", line.trim())).game.rules().clone();
    assert_eq!((rules.name(), rules.file().king.captors_elsewhere), ("Club", 2));
    for text in
        [line.to_owned(), format!("# Ours\nrules {line}"), format!("```\n{}```", line.replace(" start", "\nstart"))]
    {
        assert!(Rules::is_meant_by(&text));
        assert_eq!(Rules::read(&text).as_ref(), Ok(&rules), "{text}");
    }
    let game = format!("{line}1. d1-d3");
    assert!(!Rules::is_meant_by(&game) && *only(&game).game.rules() == rules);
    assert_eq!(Rules::read(crate::CLASSIC), Ok(Rules::classic()));
    assert!(Rules::read(&line.replace("ks:c", "ber:c")).unwrap_err().to_string().contains("berserk"));
    let moved = Rules::read("dim:9 esc:e cor: cenh: cenhe:K start:/9/9/2K6/9/9/9/9/9/t8/").unwrap();
    assert_eq!(moved.start().occupied().len(), 2);
}

#[test]
fn what_the_fuzzer_found_comes_back_from_being_written() {
    for text in [
        "[termination:odd]\nd1-d3 resigned",
        "[attackers:A]\n1. d1-d3\n[attackers:B]",
        "[result:?]\n1. d1-d3\n[result:1]",
        &"[a:b]".repeat(200),
    ] {
        assert_eq!(only(&only(text).to_otg()), only(text), "{text}");
    }
    assert!(only("1. d1-d3\n1a.1.1a.\n1a.2.1a. a4-a3").to_otg().ends_with("1a.1.1a. a4-a3\n"));
}
