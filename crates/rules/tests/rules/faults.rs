//! Impossible positions, illegal moves and bad rule files each name their cause.

use tablut_rules::{Reason, Rules, Setup, Side};

use crate::{CLASSIC, game_at};

#[test]
fn an_impossible_position_names_its_cause() {
    for (position, cause) in [
        ("/9/9/9/9/t8/9/9/9/9/", "there is no king"),
        ("/9/2K6/9/9/4K4/9/9/9/9/", "two kings, on c2 and e5"),
        ("/9/2K6/9/9/4t4/9/9/9/9/", "a soldier stands on the throne, e5"),
        ("/9/2K6/9/9/4T4/9/9/9/9/", "a soldier stands on the throne, e5"),
        ("/9/2K5/9/9/9/9/9/9/9/", "rank 2 has 8 squares, but the board has 9 rows"),
        ("/9/2K6/9/9/9/9/9/9/9tttttt/", "rank 9 has 15 squares"),
        ("/9/2K6/99999999999999999999999t/9/9/9/9/9/9/", "ragged rows: rank 3"),
        ("/9/2K6//9/9/9/9/9/9/", "rank 3 has 0 squares"),
        ("/9/2K6/4ä4/9/9/9/9/9/9/", "'ä' in rank 3 is no piece"),
        ("/7/7/7/3K3/7/7/7/", "the board is 7x7, but these rules are for 9x9"),
        ("/13/13/13/13/13/13/6K6/13/13/13/13/13/13/", "5 to 11 rows between slashes, but this has 13"),
        ("", "but this has 0"),
    ] {
        let error = position.parse::<Setup>().and_then(|setup| Rules::classic().position(&setup, Side::Attackers));
        let message = error.unwrap_err().to_string();
        assert!(message.contains(cause), "{position}: {message}");
    }
}

#[test]
fn an_illegal_move_names_its_cause() {
    let game = game_at("/9/9/2K6/9/t6T1/9/9/9/9/", Side::Attackers);
    for (played, cause) in [
        ("a5-e5", "only the king may stop on the throne"),
        ("a5-i5", "the piece on h5 is in the way"),
        ("a5-h5", "h5 is occupied"),
        ("a5-b6", "a piece moves along a rank or a file"),
        ("a5-a5", "a piece must leave its square"),
        ("a5-a10", "a10 is not on the board"),
        ("b5-b6", "there is no piece on b5"),
        ("c3-c4", "it is the attackers' turn"),
    ] {
        assert_eq!(game.clone().play(played.parse().unwrap()).unwrap_err().to_string(), cause);
    }
}

#[test]
fn a_start_position_can_be_a_finished_game() {
    for (position, to_move, reason) in [
        ("/2K6/9/9/9/t8/9/9/9/9/", Side::Attackers, Some(Reason::Escape)),
        ("/9/2t6/1tKt5/2t6/9/9/9/9/9/", Side::Defenders, Some(Reason::Capture)),
        ("/9/2tt5/1tK1t4/2tt5/9/9/9/9/9/", Side::Defenders, Some(Reason::Encirclement)),
        ("/9/9/2K6/9/9/9/9/9/9/", Side::Attackers, Some(Reason::NoMoves)),
        ("/9/9/4t4/3tKt3/9/9/9/9/9/", Side::Defenders, None),
    ] {
        let game = game_at(position, to_move);
        assert_eq!(game.outcome().map(|outcome| outcome.reason), reason, "{position}");
        assert_eq!(game.rules().perft(game.position(), 1) == 0, reason.is_some(), "{position}");
    }
}

#[test]
fn a_version_1_rule_file_opens() {
    assert_eq!(Rules::from_toml(CLASSIC), Ok(Rules::classic()));
}

#[test]
fn a_bad_rule_file_names_its_cause() {
    for (good, bad, cause) in [
        ("armed", "armoured", "line 9: unknown field `armoured`"),
        ("version = 1", "version = 2", "version: this release reads version 1"),
        ("elsewhere = 4", "elsewhere = 3", "king.captors-elsewhere: must be 2 or 4"),
        ("\"escape\", ", "", "endings.order: must list"),
        ("count = 3", "count = 1", "must be 2 or more"),
        ("ttTTKTTtt", "ttTT1TTtt", "start: there is no king"),
    ] {
        let message = Rules::from_toml(&CLASSIC.replace(good, bad)).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_rule_file_is_read_in_any_letter_case_and_as_pasted_from_a_page() {
    let clean = include_str!("../data/rules-v1.toml");
    let typed =
        clean.replace("\"attackers\"", "\"ATTACKERS\"").replace("[king]", "[King]").replace(" = ", "\u{a0}=\u{a0}");
    assert_eq!(Rules::from_toml(&format!("```toml\n{typed}```\n")).unwrap(), Rules::from_toml(clean).unwrap());
}
