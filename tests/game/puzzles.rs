//! Puzzles on the board. `crates/puzzles` proves them.

use tablut_puzzles::{Answer, Puzzle};
use tablut_rules::{Move, Side};

use crate::player::Player;
use egui_kittest::kittest::{NodeT, Queryable};

fn set_name(puzzle: &Puzzle) -> &'static str {
    let names =
        ["Classic", "Saami Tablut", "Ashton Tablut", "Sea Battle", "Brandubh", "Fetlar", "Copenhagen", "Tawlbwrdd"];
    names[tablut_rules::Rules::built_in().position(|rules| rules == *puzzle.game().rules()).unwrap()]
}

fn at(wanted: impl Fn(&Puzzle) -> bool) -> (Player, &'static Puzzle) {
    let (index, puzzle) = Puzzle::wins_and_defences().iter().enumerate().find(|(_, puzzle)| wanted(puzzle)).unwrap();
    let mut player = Player::new();
    // Large enough for every number to be in sight.
    player.resize(1280, 1900, 1.0);
    let kind = if puzzle.danger().is_some() { "Find the defence" } else { "Find the win" };
    player.choose_all(&["Learn", "Puzzles", set_name(puzzle), kind, &(index + 1).to_string()]);
    assert_eq!(player.game(), &puzzle.game());
    player.resize(1280, 840, 1.0);
    (player, puzzle)
}

fn solve(player: &mut Player, puzzle: &Puzzle) {
    puzzle.solution().iter().step_by(2).for_each(|own| player.attempt(own));
}

#[test]
fn either_side_can_solve_one_and_that_is_remembered() {
    for side in Side::BOTH {
        let (mut player, puzzle) = at(|puzzle| puzzle.side() == side && puzzle.moves() == 3);
        player.assert_reads("win in 3 moves");
        solve(&mut player, puzzle);
        assert_eq!(player.game().outcome().unwrap().winner, Some(side));
        player.assert_reads("Solved!");
        player.choose("Next");
        assert_ne!(player.game().start(), puzzle.game().start());
        let mut player = player.restart();
        player.choose("Learn");
        player.assert_reads(&format!("1 of {} solved", Puzzle::wins_and_defences().len()));
    }
}

#[test]
fn a_wrong_move_is_taken_back_and_the_solution_then_counts_as_helped() {
    let (mut player, puzzle) = at(|puzzle| puzzle.moves() == 2);
    let game = puzzle.game();
    player.attempt(game.rules().moves(game.position()).find(|&other| other != puzzle.solution()[0]).unwrap());
    player.wait(4.0);
    assert_eq!((player.moves().as_str(), player.reads("That ")), ("", true));
    player.attempt(puzzle.solution()[0]);
    player.choose("Start again");
    solve(&mut player, puzzle);
    player.assert_reads("Solved, with a little help");
}

#[test]
fn an_equally_fast_move_later_in_the_line_is_accepted() {
    let other_way = |puzzle: &Puzzle| -> Option<Move> {
        let (solution, mut game) = (puzzle.solution(), puzzle.game());
        solution.get(..2)?.iter().for_each(|&chosen| _ = game.play(chosen).unwrap());
        let is_right = |&other: &Move| matches!(puzzle.answer(&solution[..2], other), Answer::Right { .. });
        game.rules().moves(game.position()).filter(is_right).find(|&other| other != solution[2])
    };
    let (mut player, puzzle) = at(|puzzle| other_way(puzzle).is_some());
    player.attempt(puzzle.solution()[0]);
    player.attempt(other_way(puzzle).unwrap());
    assert_eq!(player.game().plies().len(), 4);
    player.assert_reads("Right.");
}

#[test]
fn hints_give_the_idea_the_piece_and_the_move() {
    let (mut player, puzzle) = at(|puzzle| puzzle.moves() == 2 && puzzle.motifs()[0].name() == "ring");
    let Move { from, to } = puzzle.solution()[0];
    player.choose("Hint");
    player.assert_reads("A ring can be closed.");
    assert!(player.marks("Circle").is_empty());
    player.choose("Hint");
    assert_eq!(player.marks("Circle"), [format!("Advice, {from}")]);
    player.keys("w");
    assert_eq!(player.marks("Arrow"), [format!("Advice, {from}, {to}")]);
}

#[test]
fn a_defence_shows_its_threat_punishes_a_wrong_move_and_is_followed_by_another() {
    let (mut player, puzzle) = at(|puzzle| puzzle.danger().is_some_and(|danger| danger.threat.len() == 5));
    player.assert_reads("Only one move does not lose");
    player.choose("Hint");
    let Move { from, to } = puzzle.danger().unwrap().threat[0];
    assert_eq!(player.marks("Arrow"), [format!("Threat, {from}, {to}")]);

    let game = puzzle.game();
    let loses_slowly = |&chosen: &Move| {
        let mut game = game.clone();
        game.play(chosen).is_ok() && tablut_puzzles::shortest_win(&game, 3) == Some(3)
    };
    player.attempt(game.rules().moves(game.position()).find(loses_slowly).unwrap());
    player.assert_reads("That allows a forced win in 3 moves");
    player.wait(6.0);
    solve(&mut player, puzzle);
    player.assert_reads("That holds, with a little help");
    player.choose("Next");
    assert_ne!(player.game().start(), game.start());
    player.assert_reads("Only one move does not lose");
}

#[test]
fn a_threat_along_the_kings_road_is_drawn_in_its_place() {
    let (mut player, _) = at(|puzzle| puzzle.danger().is_some_and(|danger| danger.threat[0].to_string() == "f8-i8"));
    assert_eq!(player.marks("Road"), ["f8, i8"]);
    player.choose("Hint");
    assert_eq!(player.marks("Arrow"), ["Threat, f8, i8"]);
    assert!(player.marks("Road").is_empty() && player.marks("RoadEnd").is_empty());
}

#[test]
fn the_filters_decide_which_comes_next() {
    let mut player = Player::new();
    player.choose_all(&["Learn", "Puzzles", "Hard", "Attackers", "Next unsolved puzzle"]);
    for _ in 0..3 {
        player.assert_reads("Hard ·");
        assert_eq!(player.game().position().to_move(), Side::Attackers);
        player.choose("Skip");
    }
}

#[test]
fn the_daily_puzzle_is_marked_once_it_is_solved() {
    let mut player = Player::new();
    player.choose_all(&["Learn", "Today’s puzzle"]);
    let puzzle = Puzzle::built_in().iter().find(|puzzle| puzzle.game() == *player.game()).unwrap();
    solve(&mut player, puzzle);
    player.choose_all(&["Analyse", "Next move"]);
    assert_eq!(player.moves(), puzzle.solution()[0].to_string());
    player.choose_all(&["Back", "Back to the game", "Learn"]);
    player.assert_reads("There is a new one tomorrow");
}

#[test]
fn hints_count_as_help_even_after_a_restart() {
    let (mut player, puzzle) = at(|puzzle| puzzle.moves() == 2);
    player.choose_all(&["Hint", "Hint", "Hint", "Back to the game"]);
    let mut player = player.restart();
    let number = Puzzle::built_in().iter().position(|other| other.id() == puzzle.id()).unwrap() + 1;
    player.resize(1280, 1900, 1.0);
    player.choose_all(&["Learn", "Puzzles", set_name(puzzle), &number.to_string()]);
    solve(&mut player, puzzle);
    player.assert_reads("Solved, with a little help");
}

#[test]
fn a_double_tap_on_next_does_not_skip_the_next_puzzle() {
    let [once, twice] = [Player::choose, Player::double_tap].map(|tap| {
        let (mut player, puzzle) = at(|puzzle| puzzle.moves() == 2);
        solve(&mut player, puzzle);
        tap(&mut player, "Next");
        player.game().clone()
    });
    assert_eq!(once.position(), twice.position());
}

#[test]
fn the_rules_stay_the_same_from_one_to_the_next_and_a_corner_is_named_as_the_goal() {
    for name in ["classic", "brandubh"] {
        let (mut player, _) = at(|puzzle| puzzle.game().rules().name() == name);
        for _ in 0..30 {
            assert_eq!((player.game().rules().name(), player.reads("corner")), (name, name == "brandubh"));
            player.keys("n");
        }
        ["At the first try", "With help"].into_iter().for_each(|mark| player.assert_reads(mark));
    }
}

fn rating(player: &Player) -> i32 {
    let text = player.panels.get_by_label_contains("Your rating is").accesskit_node().value().unwrap();
    text.trim_end_matches('.').rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn the_first_try_at_a_puzzle_moves_the_rating_and_no_later_one_does() {
    let (mut player, puzzle) = at(|puzzle| puzzle.moves() == 1);
    let first = rating(&player);
    player.drag(&puzzle.solution()[0].from.to_string(), &puzzle.solution()[0].to.to_string()).frames(3);
    assert!((1..20).contains(&tablut::probe::finale(player.world()).0), "a few sparks fly");
    let second = rating(&player);
    player.assert_reads(&format!("Rating: {second} (+{})", second - first));
    player.choose_all(&["Start again", "Hint"]);
    assert_eq!(rating(&player), second);
    player.choose_all(&["Skip", "Hint"]);
    assert!(first < second && rating(&player) < second);
}

#[test]
fn puzzles_that_were_solved_before_there_was_a_rating_count_for_it() {
    let ids: Vec<&str> = Puzzle::built_in().iter().take(20).map(Puzzle::id).collect();
    let mut player = Player::with_files(&[("progress.toml", format!("version = 1\nsolved = {ids:?}").as_bytes())]);
    player.choose_all(&["Learn", "Puzzles"]);
    assert!(rating(&player) > 1200);
}

#[test]
fn the_streak_counts_the_days_in_a_row_and_waits_for_today() {
    let days_ago = |days: &[u64]| {
        let dates = days.iter().map(|&days| (chrono::Local::now().date_naive() - chrono::Days::new(days)).to_string());
        Player::with_files(&[("progress.toml", format!("version = 1\ndaily = {:?}", Vec::from_iter(dates)).as_bytes())])
    };
    assert!(!days_ago(&[2, 3, 4]).reads("in a row"));
    let mut player = days_ago(&[1, 2, 4]);
    player.assert_reads("2 days in a row");
    player.choose("Today’s puzzle");
    let puzzle = Puzzle::built_in().iter().find(|puzzle| puzzle.game() == *player.game()).unwrap();
    solve(&mut player, puzzle);
    player.restart().assert_reads("3 days in a row");
}
