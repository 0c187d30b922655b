//! Finding and sorting games.

use tablut_library::{Date, EndingKind, GameResult, Order, Query};
use tablut_rules::{Reason, Rules, Side};

use crate::database;

const GAMES: &str = "
[attackers:Åsa]\n[defenders:Bo]\n[date:2024.03.05]\n[event:Yule Cup]\n1. d1-d3 e4-c4 resigned

[attackers:bo]\n[defenders:Cecily]\n[date:1.2.2025]\n[rules:brandubh]\n1. d2-e2 timeout

[rules:classic]\n/9/9/2K6/9/9/9/9/9/3t5/ defenders\n1. c3-c1

[attackers:Cecily]\n[defenders:Asa]\n[date:2023.??.??]\n[rules:classic]\n1. f9-f7 e6-g6 2. a4-a2";

fn numbers(change: impl FnOnce(&mut Query)) -> Vec<usize> {
    let (database, mut query) = (database(GAMES, "classic"), Query::default());
    change(&mut query);
    query.search(&[&database]).iter().map(|found| database.entries()[found.game].number).collect()
}

#[test]
fn words_are_found_in_any_case_and_with_or_without_accents() {
    let cases: [(&str, &[usize]); 7] = [
        ("", &[1, 2, 3, 4]),
        ("ASA", &[1, 4]),
        (" bo  åsa", &[1]),
        ("yule", &[1]),
        ("2025", &[2]),
        ("asabo", &[]),
        ("3", &[1, 3, 4]),
    ];
    for (words, expected) in cases {
        assert_eq!(numbers(|query| query.words = words.to_owned()), expected, "{words}");
    }
}

#[test]
fn each_condition_narrows_the_search() {
    assert_eq!(numbers(|query| query.rules = Rules::named("brandubh")), [2]);
    assert_eq!(numbers(|query| query.rules = Rules::named("fetlar")), [0; 0]);
    assert_eq!(numbers(|query| query.result = Some(GameResult::Defenders)), [1, 3]);
    assert_eq!(numbers(|query| query.result = Some(GameResult::Unfinished)), [4]);
    assert_eq!(numbers(|query| query.ending = Some(EndingKind::Timeout)), [2]);
    assert_eq!(numbers(|query| query.ending = Some(EndingKind::ByRule(Reason::Escape))), [3]);
    assert_eq!(numbers(|query| query.plies = Some(2..=3)), [1, 4]);

    let position = Some((Rules::classic(), *database(GAMES, "classic").record(0).unwrap().game.position()));
    assert_eq!(numbers(|query| query.position = position.clone()), [1, 4]);
    assert_eq!(numbers(|query| (query.position, query.words) = (position.clone(), "cec".to_owned())), [4]);
    assert_eq!(numbers(|query| (query.position, query.rules) = (position.clone(), Rules::named("saami"))), [0; 0]);
}

#[test]
fn games_without_a_date_or_a_name_sort_last() {
    for (order, expected) in [
        (Order::Newest, [2, 1, 4, 3]),
        (Order::Oldest, [4, 1, 2, 3]),
        (Order::Shortest, [2, 3, 1, 4]),
        (Order::Longest, [4, 1, 2, 3]),
        (Order::Player(Side::Attackers), [1, 2, 4, 3]),
        (Order::Player(Side::Defenders), [4, 1, 2, 3]),
    ] {
        assert_eq!(numbers(|query| query.order = order), expected, "{order:?}");
    }
}

#[test]
fn a_line_break_in_one_players_name_does_not_sort_the_other() {
    let games = "[attackers:Ann&#10;Zorn]\n[defenders:Bo]\n1. d1-d3\n\n[attackers:Ann]\n[defenders:Cecily]\n1. d1-d3";
    let mut query = Query::default();
    query.order = Order::Player(Side::Defenders);
    let found: Vec<_> = query.search(&[&database(games, "classic")]).iter().map(|found| found.game).collect();
    assert_eq!(found, [0, 1]);
}

#[test]
fn a_date_is_understood_unless_it_is_ambiguous() {
    let read = |text| Date::read(text).map(|date| (date.year, date.month, date.day));
    for text in
        ["2024.03.15", "2024-3-15", " 2024/03/15 18:00", "2024-03-15T18:00Z", "15.03.2024", "15/3/2024", "3/15/2024"]
    {
        assert_eq!(read(text), Some((2024, Some(3), Some(15))), "{text}");
    }
    assert_eq!([read("2024.03.??"), read("2024.??.15")], [Some((2024, Some(3), None)), Some((2024, None, None))]);
    for text in ["", "3/5/2024", "15.03.24", "2024.13.01", "2024.03.32", "Yule", "????.??.??", "2024.1.2.3"] {
        assert_eq!(read(text), None, "{text}");
    }
}
