//! Opening records, handing them out, and the past games.

use std::{fs, sync::Arc};

use tablut::probe;
use tablut_rules::Rules;

use crate::{
    ESCAPE, opening,
    player::{Player, utf16, wait_for, write},
};

#[test]
fn opening_a_file_keeps_the_game_in_progress_to_resume() {
    let mut player = Player::after("a4-a1");
    player.drop_file("mine.txt", utf16("Yule game\n1. D1–D3 e4c4"));
    assert_eq!(player.moves(), opening(2));
    player.assert_reads("does not state its rules. It is read under these: Classic");

    let mut player = player.restart();
    player.choose("Games");
    player.assert_reads("Your games (1)");
    player.choose_starting("Resume: ");
    assert_eq!(player.moves(), "a4-a1");
}

#[test]
fn a_faulty_text_names_its_place_and_changes_nothing() {
    let mut player = Player::after("a4-a1");
    for (text, words) in [
        ("d1-d3\ne4-c", "The pasted text, line 2: ply 2: “e4-c” is not a move"),
        ("[rules:dim:13 start:/13/]", "a 13x13 board"),
        ("#game=1.AAAA", "cut short"),
        (" ", "there is nothing in it"),
    ] {
        player.paste(text);
        player.assert_reads(words);
    }
    player.drop_file("huge.otg", vec![b' '; 65 << 20]);
    player.assert_reads("limit of 64 MiB");
    assert_eq!(player.moves(), "a4-a1");
}

#[test]
fn a_table_under_other_rules_asks_for_them_and_then_lists_its_games() {
    let mut player = Player::new();
    player.drop_file("games.csv", "d2-e2 c4-c5,0,0,Ongoing\nd6-c6 e4-e1 f4-e4,0,0,Black\n");
    player.choose("Brandubh");
    player.assert_reads("2 games");
    player.assert_reads("Attackers won, 2 moves");
    player.choose_starting("Open: ");
    player.choose("Latest move");
    assert_eq!((player.game().rules().name(), player.moves().as_str()), ("brandubh", "d2-e2 c4-c5"));
}

#[test]
fn a_record_on_the_command_line_is_shown_from_its_start_with_its_comments() {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let (path, text) =
        (folder.path().join("a.otg"), include_str!("../../crates/rules/tests/data/record-v1-annotated.otg"));
    write(&path, text);
    let mut player = Player::start(folder, |options| options.record = Some(path));
    ["Two\nlines", "Åsa \"the [Red]\" of"].into_iter().for_each(|words| player.assert_reads(words));
    player.choose("Next move");
    player.assert_reads("Bold | rash]");

    ["Games", "Save as a file"].into_iter().for_each(|label| player.choose(label));
    assert_eq!(player.saved[0].replace("[tablut-defending-seat:1]\n", ""), text);
    player.restart().assert_reads("Åsa");
}

#[test]
fn what_is_copied_opens_as_the_same_game_or_position() {
    let mut player = Player::after(&format!("[attackers:Åsa]\n{}", opening(5)));
    player.choose("Games");
    ["Copy link", "Copy moves", "Copy position"].into_iter().for_each(|label| player.choose(label));
    let [link, moves, position] = &player.copied[..] else { panic!("{:?}", player.copied) };

    let mut other = Player::new();
    other.paste(position);
    assert_eq!((other.game().position(), other.moves().as_str()), (player.game().position(), ""));
    other.paste(moves);
    assert_eq!(other.game(), player.game());
    other.paste(link);
    assert_eq!(other.game(), player.game());
    other.assert_reads("Åsa");
}

#[test]
fn a_finished_game_is_kept_by_itself_and_replaying_it_cannot_change_it() {
    let mut player = Player::new();
    player.play(ESCAPE);
    ["Rematch", "Games"].into_iter().for_each(|label| player.choose(label));
    player.assert_reads("Defenders won, 4 moves");
    player.choose_starting("Replay: ");
    player.assert_pieces_after(0);
    ["Undo", "Games"].into_iter().for_each(|label| player.choose(label));
    ["Defenders won, 4 moves", "Unfinished, 4 moves"].into_iter().for_each(|words| player.assert_reads(words));
}

#[test]
fn a_past_game_can_be_exported_deleted_and_brought_back() {
    let sample = include_str!("samples/game-v1-clocks-and-match.otg");
    let mut player = Player::with_files(&[("games/1766664000000.otg", sample.as_bytes())]);
    let file = player.path().join("games/1766664000000.otg");
    ["Games", "Export", "Delete"].into_iter().for_each(|label| player.choose(label));
    assert_eq!(player.saved, [sample.replace("[tablut-id:1766664000000]\n", "")]);
    wait_for("the file to go", || !file.exists());
    player.choose("Bring it back");
    wait_for("the file", || fs::read_to_string(&file).is_ok_and(|text| text == sample));

    ["Delete", "Close", "Games"].into_iter().for_each(|label| player.choose(label));
    player.assert_reads("Your games (0)");
}

#[test]
fn of_five_thousand_games_only_those_in_sight_are_read() {
    let mut player = Player::new();
    for id in 1..=5000 {
        write(player.path().join(format!("games/{id}.otg")), if id == 4999 { "damaged" } else { ESCAPE });
    }
    player.choose("Games");
    ["Your games (5000)", "games/4999.otg, line 1"].into_iter().for_each(|words| player.assert_reads(words));
    assert!((3..20).contains(&probe::games_read(player.world())));
}

#[test]
fn a_window_that_is_behind_does_not_overwrite_the_game_that_another_finished() {
    let [stale, finished] = [opening(3), ESCAPE.to_owned()].map(|moves| format!("[tablut-id:7]\n{moves}"));
    let mut player = Player::with_files(&[("game.otg", stale.as_bytes()), ("games/7.otg", finished.as_bytes())]);
    ["Games", "Close", "Games"].into_iter().for_each(|label| player.choose(label));
    ["Your games (2)", "Defenders won"].into_iter().for_each(|words| player.assert_reads(words));
}

#[test]
fn a_game_is_kept_even_if_the_folder_of_past_games_cannot_be_written() {
    let mut player = Player::with_files(&[("game.otg", b"[tablut-id:7]\na4-a1"), ("games", b"in the way")]);
    player.paste("d1-d3");
    wait_for("the refuge", || {
        fs::read_to_string(player.path().join("game.kept-7.otg")).is_ok_and(|text| text.contains("a4-a1"))
    });
}

#[test]
fn copied_moves_and_positions_read_back_with_their_rules_start_and_result() {
    let house = Rules::named("brandubh").unwrap().file().to_toml().replace("\"brandubh\"", "\"Åsa's [own]\"");
    let games = [
        "[rules:saami]\n/9/9/1tK6/9/9/9/9/9/3t5/ attackers\nd9-d3".to_owned(),
        "[rules:ashton]\n[result:1]\n[termination:resignation]\ne3-d3".to_owned(),
        format!("[rules:copenhagen]\n{}", "d1-d3"),
        tablut_rules::Record::new(tablut_rules::Game::new(Rules::from_toml(&house).unwrap())).to_otg() + "d1-b1",
    ];
    let mut other = Player::new();
    for game in games {
        let mut player = Player::after(&game);
        assert_eq!(player.game().plies().len(), 1, "{game}");
        player.choose_all(&["Games", "Copy moves", "Copy position"]);
        other.paste(&player.copied[0]);
        assert_eq!((other.game(), other.board().declaration()), (player.game(), player.board().declaration()));
        other.paste(&player.copied[1]);
        assert_eq!((other.game().rules(), other.game().position()), (player.game().rules(), player.game().position()));
    }
}

#[test]
fn the_link_of_a_paused_computer_game_stays_paused() {
    let mut player = Player::after("[tablut-first-seat-level:1]\n[tablut-second-seat-level:1]\nd1-d3");
    player.choose_all(&["Pause", "Games", "Copy link"]);
    let mut other = Player::new();
    other.paste(&player.copied[0]);
    other.wait(3.0);
    other.assert_reads("Paused");
    assert_eq!(other.moves(), player.moves());
}

#[test]
fn of_several_files_at_once_each_is_opened_asked_about_or_named() {
    let mut player = Player::new();
    let table = format!("{}\n\n{}", "[rules:classic]\na4-a2", "[rules:classic]\na4-a3");
    player.drop_files(&[
        ("first.otg", b"[rules:classic]\n[tablut-defending-seat:1]\na4-a1"),
        ("bad.otg", b"d1-d3\ne4-c"),
        ("two games.otg", table.as_bytes()),
        ("worse.otg", b" "),
        ("last.otg", b"[rules:classic]\n[tablut-defending-seat:1]\nd1-d3"),
    ]);
    assert_eq!(player.moves(), "d1-d3");
    for words in ["bad.otg, line 2", "worse.otg: there is nothing", "2 games were opened", "two games.otg"] {
        player.assert_reads(words);
    }
    player.choose_all(&["Close", "Games"]);
    player.assert_reads("Your games (2)");
}

#[test]
fn a_file_or_link_that_is_opened_again_is_listed_once() {
    let mut player = Player::after("[attackers:Åsa]\na4-a1");
    player.choose_all(&["Games", "Copy link", "Close"]);
    let link = player.copied[0].clone();
    for _ in 0..2 {
        let mine = format!("[tablut-defending-seat:1]\n{ESCAPE}");
        player.drop_file("mine.otg", &mine);
        player.drop_file("mine.otg", &mine);
        player.paste(&link);
        player = player.restart();
    }
    player.choose("Games");
    player.assert_reads("Your games (2)");
}

#[test]
fn a_timed_game_that_is_opened_again_is_listed_once() {
    let mut player = Player::new();
    for _ in 0..2 {
        player.paste("[rules:classic]\n[tablut-clocks:60 0 60000 60000]\nd1-d3");
        player.choose("Resume");
        player.wait(3.0);
    }
    player.choose("Games");
    player.assert_reads("Your games (1)");
}

#[test]
fn analysing_a_game_that_was_just_opened_leaves_that_game_as_it_is() {
    let mut player = Player::new();
    player.choose_all(&["Learn", "Analysis board"]);
    player
        .drop_files(&[("a.otg", b"[tablut-defending-seat:1]\na4-a1"), ("b.otg", b"[tablut-defending-seat:1]\nd1-d3")]);
    player.play("a4-a2");
    player.choose_all(&["Back to the game", "Games"]);
    assert_eq!((player.count("Resume: "), player.count("Analysis: ")), (2, 1));
}

#[test]
fn a_game_is_saved_as_pgn_and_opens_again() {
    let mut player = Player::after(crate::ESCAPE);
    player.choose_all(&["Games", "Save as PGN"]);
    let pgn = player.saved.pop().unwrap();
    assert!(pgn.starts_with('[') && pgn.contains("\"]"), "{pgn}");
    let mut other = Player::new();
    other.drop_file("game.pgn", pgn);
    assert_eq!(other.game().plies().len(), 8);
}

#[test]
fn a_bare_rules_line_is_offered_and_an_ambiguous_result_is_told() {
    let mut player = Player::new();
    player.paste(&tablut_rules::Game::new(tablut_rules::Rules::named("fetlar").unwrap()).to_opentafl_rules());
    player.assert_reads("Rule set: Fetlar");
    player.choose("Close");
    player.paste("[rules:classic]\n1. d1-d3 e4-c4 1-0");
    player.assert_reads("gives the result 1-0, but not which side comes first");
}

#[test]
fn a_false_claim_of_the_kings_capture_opens_under_the_rules_that_give_it() {
    let mut player = Player::new();
    player.paste("[rules:classic]\n/3t5/9/1tK6/9/9/9/9/7T1/9/ attackers\n1. d1-d3xKc3");
    player.choose("Saami Tablut");
    assert_eq!((player.game().rules().name(), player.game().plies().len()), ("saami", 1));
}
