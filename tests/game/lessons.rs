//! The lessons, each played from its first step to its last.

use std::fs;

use tablut::probe;
use tablut_rules::Move;

use crate::{languages::assert_fits, player::Player};

fn solutions(player: &mut Player) -> (Vec<Move>, Option<Move>) {
    probe::lesson_solutions(player.world()).expect("a lesson is on the board")
}

fn in_lesson(title: &str) -> Player {
    let mut player = Player::new();
    player.choose_all(&["Learn to play", title]);
    player
}

/// Each course's name and first lesson, in English and in German.
const COURSES: [[&str; 4]; 3] = [
    ["Basics", "Moving", "Grundlagen", "Ziehen"],
    ["Copenhagen", "To the corners", "Kopenhagen", "Ab in die Ecke"],
    ["Weak king", "Two take the king", "Schwacher König", "Zwei fangen den König"],
];

#[test]
fn every_lesson_refuses_a_wrong_move_and_can_be_played_to_its_end() {
    let files = fs::read_dir("assets/lessons").unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    let steps: Vec<usize> = files.map(|text| text.matches("[[step]]").count()).collect();
    assert_eq!(steps.len(), 24);

    let mut player = Player::new();
    player.choose("Learn to play");
    let (mut courses, mut games) = (COURSES[1..].iter(), Vec::new());
    for number in 0..steps.iter().sum() {
        if probe::lesson_solutions(player.world()).is_none() {
            games.push(player.game().rules().name().to_owned());
            let [course, lesson, ..] = courses.next().unwrap();
            player.choose_all(&["Learn", "Lessons", course, lesson]);
        }
        let ((right, reply), before) = (solutions(&mut player), player.game().clone());
        let (rules, position) = (before.rules(), before.position());
        assert!(!right.is_empty() && before.outcome().is_none(), "step {number}: {position:?}");
        let wrong = rules.moves(position).find(|other| !right.contains(other)).expect("some move is wrong");
        player.attempt(wrong);
        player.wait(4.0);
        assert_eq!(player.game(), &before, "step {number}: {wrong} is taken back");
        assert_eq!(player.heard.iter().filter(|cue| *cue == "Refusal").count(), number + 1);

        player.attempt(right[0]);
        match reply {
            Some(reply) => assert_eq!(player.game().plies().last().unwrap().played, reply),
            None => {
                let onward = ["Go on", "Next lesson", "Play your first game", "Play by these rules"];
                player.choose(onward.into_iter().find(|label| player.reads(label)).expect("the step is done"));
            }
        }
    }
    assert_eq!([games[0].as_str(), &games[1], player.game().rules().name()], ["classic", "copenhagen", "brandubh"]);
    player.assert_reads("Goatherd");
    let mut player = player.restart();
    player.choose("Learn");
    player.assert_reads("24 of 24 done");
}

#[test]
fn a_step_that_goes_on_can_be_finished_after_every_move_that_it_accepts() {
    for [course, lesson, ..] in COURSES {
        let (mut player, mut way) = (in_lesson(course), Vec::new());
        player.choose(lesson);
        while let Some((right, reply)) = probe::lesson_solutions(player.world()) {
            for other in right[1..].iter().filter(|_| reply.is_some()) {
                player.attempt(other);
                assert_eq!(player.game().plies().last().map(|ply| ply.played), reply, "after {other}");
                assert!(!solutions(&mut player).0.is_empty(), "after {other}");
                // Starting again goes back to the last position that was set up, and `way` leads on from there.
                player.keys("r");
                way.iter().for_each(|earlier| player.attempt(earlier));
            }
            player.attempt(right[0]);
            way = if reply.is_some() { [way, vec![right[0]]].concat() } else { Vec::new() };
            player.keys("n");
        }
    }
}

#[test]
fn a_move_that_loses_by_repetition_is_taken_back_and_the_moves_before_the_step_stay() {
    let mut player = in_lesson("Copenhagen");
    player.choose("To and fro");
    for chosen in ["d2-c2", "c2-d2", "d2-c2"] {
        player.attempt(chosen);
    }
    player.choose("Go on");
    let before = player.game().clone();
    assert_eq!(before.plies().len(), 7);
    player.attempt("c4-d4");
    player.wait(4.0);
    player.keys("r");
    assert_eq!(player.game(), &before);
}

#[test]
fn a_wrong_move_is_punished_on_the_board_and_explained() {
    let mut player = in_lesson("Raichi and tuichu");
    player.attempt("a6-a7");
    player.wait(0.6);
    player.assert_reads("That leaves the king an open road to i3.");
    assert_eq!((player.moves().as_str(), player.marks("Arrow")), ("a6-a7 e3-i3", vec!["Threat, e3, i3".to_owned()]));
    assert!(!player.heard.contains(&"Win".to_owned()));
    player.wait(4.0);
    assert_eq!(player.moves(), "");
}

#[test]
fn hints_show_the_piece_and_then_the_move() {
    let mut player = in_lesson("The king fights");
    player.choose("Hint");
    assert_eq!((player.marks("Circle"), player.marks("Arrow")), (vec!["Advice, e5".to_owned()], vec![]));
    player.choose("Hint");
    assert_eq!(player.marks("Arrow"), ["Advice, e5, e3"]);
}

#[test]
fn a_lesson_can_be_taken_by_the_keys_alone() {
    let mut player = Player::new();
    player.keys("x Tab Enter c3c7 Enter");
    player.assert_reads("Every piece moves like that");
    player.keys("Enter");
    player.assert_reads("in two moves");
    player.keys("q");
    player.assert_reads("Welcome");
}

#[test]
fn the_first_start_offers_them_beside_a_game_and_no_later_one_does() {
    let mut player = Player::new();
    assert!(player.reads("Learn to play") && player.reads("Play the computer"));
    player.play("d1-d3");
    assert!(!player.restart().reads("Learn to play"));
}

#[test]
fn every_step_fits_on_a_small_phone_in_german() {
    let mut player = Player::with_files(&[("settings.toml", b"language = 'de'\ntheme = 'contrast'")]);
    player.resize(360, 640, 1.0);
    player.choose("Spielen lernen");
    let mut courses = COURSES[1..].iter();
    while let Some((right, _)) = probe::lesson_solutions(player.world()).or_else(|| {
        let [.., course, lesson] = courses.next()?;
        player.choose_all(&["Lernen", "Lektionen", course]);
        assert_fits(&player, course);
        player.choose(lesson);
        Some(solutions(&mut player))
    }) {
        let game = player.game().clone();
        let wrong = game.rules().moves(game.position()).find(|other| !right.contains(other)).unwrap();
        for (chosen, seconds) in [(wrong, 4.0), (right[0], 0.0)] {
            assert_fits(&player, &format!("{:?}", game.position()));
            player.attempt(chosen);
            player.wait(seconds);
        }
        assert_fits(&player, &format!("{:?}", game.position()));
        player.keys("n");
    }
}

#[test]
fn progress_of_version_1_opens_and_what_it_does_not_know_is_kept() {
    let mut player = Player::with_files(&[("progress.toml", include_bytes!("samples/progress-v1.toml"))]);
    player.choose("Learn");
    player.assert_reads("2 of 24 done");
    player.assert_reads(&format!("2 of {} solved", tablut_puzzles::Puzzle::wins_and_defences().len()));
    player.choose_all(&["Lessons", "Several at once"]);
    for _ in 0..3 {
        let (right, _) = solutions(&mut player);
        player.attempt(right[0]);
        player.keys("n");
    }
    let player = player.restart();
    let saved = fs::read_to_string(player.path().join("progress.toml")).unwrap();
    assert!(["several", "moving", "of-a-later-release"].iter().all(|id| saved.contains(id)), "{saved}");
}

#[test]
fn damaged_progress_is_set_aside_and_named() {
    let player = Player::with_files(&[("progress.toml", b"version = 1\nlessons = [moving")]);
    player.assert_reads("progress.toml, line 2");
    assert!(player.path().join("progress.damaged-1.toml").exists());
}
