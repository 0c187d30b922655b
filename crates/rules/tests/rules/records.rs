//! Reading and writing records.

use tablut_rules::{Declaration, ReadOptions, Record, RecordError, Side, decode_text, read_text};

const SAMPLE: &str = include_str!("../data/record-v1.otg");
const PLAIN: &str = "d1-d3 e4-g4 f1-f3 e5-e4";

pub fn read(text: &str) -> Result<Vec<Record>, RecordError> {
    Record::read_all(text, &ReadOptions::default())
}

pub fn only(text: &str) -> Record {
    let mut records = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!(records.len(), 1, "{text:?}");
    records.remove(0)
}

#[test]
fn a_version_1_record_opens_whole_and_is_written_the_same() {
    let record = only(SAMPLE);
    assert_eq!(record.game, only(PLAIN).game);
    assert_eq!(record.declaration, Some(Declaration::Resigned(Side::Attackers)));
    assert_eq!(record.tag("event"), Some("Yule [final]"));
    assert_eq!(record.to_otg(), SAMPLE);
}

#[test]
fn moves_read_the_same_however_they_are_typed() {
    for text in [
        "1. d1-d3 e4-g4\n2. f1-f3xe3 Ke5-e4\n",
        "1.D1-D3 E4-G4 2.F1-F3XE3 KE5-E4",
        "1) d1 – d3, e4—g4;\n\n2)\tf1\u{a0}-\u{a0}f3 x e3 | e5e4+",
        "My first game, 25 December 2026\n\nd1-d3\ne4-g4\n# a note\nf1-f3\ne5-e4\n\n",
        "\"d1-d3\",\"e4-g4\"\n\"f1-f3\",\"e5-e4\"",
        "1. d1-d3 [good] 1... e4-g4 [\n1. not a move]\n\n1b.1.1a. ..... e7-g7 \n[]\n2. f1-f3 e5-e4.",
    ] {
        assert_eq!(only(text).game, only(PLAIN).game, "{text:?}");
    }
}

#[test]
fn every_encoding_gives_the_same_text() {
    let text = "Partie für Åsa\nd1–d3\n";
    let windows = text.replace('\n', "\r\n");
    let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [
        [b"\xef\xbb\xbf", windows.as_bytes()].concat(),
        [b"\xff\xfe", little.as_slice()].concat(),
        [b"\xfe\xff", big.as_slice()].concat(),
        little,
        big,
        b"Partie f\xfcr \xc5sa\rd1\x96d3\r".to_vec(),
    ] {
        assert_eq!(decode_text(&bytes), text);
    }
}

#[test]
fn a_fault_names_its_line_and_ply_and_is_never_skipped() {
    for (text, message) in [
        ("d1-d3\ne4-g\nf1-f3", "line 2: ply 2: \"e4-g\" is not a move"),
        ("d1-d\ne4-g4", "line 1: ply 1: \"d1-d\" is not a move"),
        ("dd1-d3\ne4-g4", "line 1: ply 1: \"dd1-d3\" is not a move"),
        ("d1-d3\nee-gg\nf1-f3", "line 2: ply 2: \"ee-gg\" is not a move"),
        ("d1-d3 e4-g4 oops", "line 1: ply 3: \"oops\" is not a move"),
        ("d1-d3\n\n\nd3-d4", "line 4: ply 2: d3-d4 is illegal: it is the defenders' turn"),
        ("d1-d3xe3", "line 1: ply 1: the record says that d1-d3 captures e3"),
        ("d1-d3 resigned e4-g4", "line 1: ply 2: e4-g4 is illegal: the game is already over"),
        ("\nhello", "line 2: there is text here, but no move"),
        (" \n", "line 1: there is nothing in it"),
        ("```\n```\n", "line 1: there is nothing in it"),
        ("d1-d3\noops", "line 2: ply 2: \"oops\" is not a move"),
        ("1. d1-d3 e4-g4\n2. oops again", "line 2: ply 3: \"oops again\" is not a move"),
        ("1. oops\n2. f1-f3", "line 1: ply 1: \"oops\" is not a move"),
        ("d1-d3\nWhite resgned", "line 2: ply 2: \"White resgned\" is not a move"),
        ("d1-d3\nI forgot this one\nf1-f3", "line 2: ply 2: \"I forgot this one\" is not a move"),
        ("d1-d3 (a4-a3\ne4-g4", "line 1: this ( is never closed"),
        ("d1-d3\n{never closed", "line 2: this { is never closed"),
        ("d1-d3 e4-g4\n(e7-g) f1-f3", "line 2: ply 2: \"e7-g"),
        ("d1-d3\n[never closed", "line 2: this [ is never closed"),
        ("[tablut-format:2]", "line 1: the record has format \"2\""),
        (
            "[rules:dim:9 name:Tablut esc:e ks:c ber:c]\n1. d1-d3",
            "line 1: the record's rules (Tablut: berserk moves) are not",
        ),
        ("\n[rules:dim:9 esc:e cor: cenh: cenhe:K start:/9/9/9/9/9/9/9/9/9/]", "line 2: impossible position"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
}

#[test]
fn a_text_may_hold_several_games() {
    let lengths = |text: &str| read(text).unwrap().iter().map(|record| record.game.plies().len()).collect::<Vec<_>>();
    assert_eq!(lengths(&SAMPLE.repeat(3)), [4, 4, 4]);
    assert_eq!(lengths("First\n1. d1-d3 e4-g4\n\nSecond\n1. a4-a1\n"), [2, 1]);
}

#[test]
fn an_inverted_start_has_the_top_rank_first() {
    let record = only("[rules:dim:9 esc:e atkf:n cor: cenh: cenhe:K starti:/t8/9/9/9/9/9/2K6/9/9/]");
    assert_eq!(format!("{:?}", record.game.position()), "/9/9/2K6/9/9/9/9/9/t8/ defenders to move");
}

#[test]
fn declarations_and_awkward_tags_come_back() {
    for declaration in [
        Declaration::AgreedDraw,
        Declaration::Resigned(Side::Defenders),
        Declaration::TimedOut(Side::Attackers),
        Declaration::Awarded(Side::Attackers),
    ] {
        let mut record = only(PLAIN);
        record.declaration = Some(declaration);
        record.set_tag("attackers", "A]\n[result:0] 1. a4-a1 &#93; &#38;#");
        assert_eq!(only(&record.to_otg()), record);
    }
}

#[test]
fn too_much_input_is_refused() {
    assert!(read_text(std::io::repeat(b' ')).unwrap_err().to_string().contains("limit of 8 MiB"));
    assert!(read(&"[a:b]".repeat(201)).unwrap_err().to_string().contains("limit of 200 tags"));
    assert!(read(&"[date:]".repeat(100_001)).unwrap_err().to_string().contains("limit of 100000 games"));
}

#[test]
fn a_mangled_record_is_read_or_refused_with_a_line_of_its_own() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let mut letters: Vec<char> = SAMPLE.chars().collect();
        for _ in 0..3 {
            let place = rng.usize(..letters.len());
            letters[place] = rng.choice("[]:/ \n1909xK–é\0.".chars().collect::<Vec<_>>()).unwrap();
        }
        let text = String::from_iter(letters);
        match read(&text) {
            Ok(records) => records.iter().for_each(|record| assert_eq!(only(&record.to_otg()).game, record.game)),
            Err(error) => assert!((1..=text.lines().count()).contains(&error.line), "{text:?}: {error}"),
        }
    }
}

#[test]
fn a_long_table_is_read_one_game_at_a_time_up_to_its_first_fault() {
    let rows = "d1-d3 e4-c4,Black\n\n".repeat(1500);
    let text = tablut_rules::RecordText::new(&format!("moves,winner\n{rows}d1-d9,Draw\nd1-d3,Draw")).unwrap();
    let options = ReadOptions::default();
    let mut games = text.records(&options).unwrap();
    assert!(games.by_ref().take(1500).map(|game| game.unwrap().0).eq((2..=3000).step_by(2)));
    assert!((0.99..=1.0).contains(&games.share_read()));
    assert_eq!(games.next().unwrap().unwrap_err().line, 3002);
    assert!(games.next().is_none());
}
