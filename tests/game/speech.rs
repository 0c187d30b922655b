//! What a screen reader is told. `screen_reader.rs` and the browser tests check that it arrives.

use egui_kittest::kittest::{NodeT, Queryable};
use tablut::probe::{
    self,
    egui::accesskit::{Action, ActionData, ActionRequest, TreeId},
};
use tablut_puzzles::Puzzle;

use crate::{ESCAPE, computer::StandIn, opening, player::Player};

impl Player {
    pub fn with_screen_reader(mut self) -> Self {
        probe::turn_on_screen_reader(self.world());
        self.frames(4);
        self
    }

    /// All that was announced since the last call.
    pub fn listen(&mut self) -> String {
        let (latest, unheard) = (probe::announcements(self.world()), self.announcements_heard);
        let new: Vec<_> = latest.into_iter().filter(|(number, _)| *number >= unheard).map(|(_, text)| text).collect();
        self.announcements_heard += new.len() as u64;
        new.join(" ")
    }

    /// Enters a move or a command, and gives what is announced.
    pub fn ask(&mut self, text: &str) -> String {
        let field = self.panels.query_by_label("Move or command").or(self.panels.query_by_label("Zug oder Befehl"));
        let (target_node, data) =
            (field.unwrap().accesskit_node().locate().0, ActionData::Value(format!("{text}\n").into()));
        let request =
            ActionRequest { action: Action::SetValue, target_tree: TreeId::ROOT, target_node, data: Some(data) };
        self.panels.event(probe::egui::Event::AccessKitActionRequest(request));
        self.frames(4);
        self.listen()
    }
}

/// With nothing left to hear.
fn listening(player: Player) -> Player {
    let mut player = player.with_screen_reader();
    player.listen();
    player
}

#[test]
fn nothing_is_said_or_drawn_until_a_screen_reader_asks() {
    let mut player = Player::new();
    player.play("d1-d3");
    player.keys("/");
    assert!(player.listen().is_empty() && !player.reads("Move or command"));
    let said = player.with_screen_reader().listen();
    assert_eq!(said, "Classic, on a board of 9 by 9. Last move: Attacker d1 to d3. Defenders to move.");
}

#[test]
fn each_move_capture_threat_and_result_is_announced_once() {
    let mut player = listening(Player::new());
    let said: Vec<String> = ESCAPE.split(' ').map(|chosen| player.ask(chosen)).collect();
    assert_eq!(said[0], "Attacker d1 to d3.");
    assert_eq!(said[5], "King e4 to g4. Raichi! The king has an open road to g1.");
    assert_eq!(said[6], "Attacker f1 to f3, takes e3. Raichi! The king has an open road to g1.");
    assert_eq!(said[7], "King g4 to g1. The defenders win. The king has escaped.");
    player.settle();
    player.choose_all(&["Settings", "Close"]);
    assert_eq!(player.listen(), "");
}

#[test]
fn the_list_of_moves_is_read_with_its_numbers() {
    let read = listening(Player::after(&opening(4))).texts().join(" ");
    assert!(read.contains("1 d1-d3 e4-c4 2 "), "{read}");
}

#[test]
fn a_refusal_is_announced_each_time() {
    let mut player = listening(Player::new());
    for _ in 0..2 {
        assert_eq!(player.ask("d1 e2"), "Pieces move along a row or a column.");
    }
    assert_eq!(player.ask("c3c4"), "There is no piece on c3.");
    assert!(player.ask("j1").starts_with("“j1” is no move on this board"));
}

#[test]
fn commands_describe_the_position() {
    let mut player = listening(Player::after(&opening(6)));
    for (command, answer) in [
        ("e5", "e5, throne, empty."),
        (" F1 ", "f1, attacker. It can move to f2; f3, takes e3; f4; g1; h1; i1."),
        ("g", "File g: g4, king; g5, guard."),
        ("b", "File b: b4, attacker; b5, attacker."),
        ("3", "Rank 3: d3, attacker; e3, guard."),
        ("de", "The king is on g4. 8 guards: c4, c5, d5, e3, e6, e7, f5, g5."),
        ("attackers", "16 attackers: a5, a6, b4, b5, d3, d9, e1, e2, e8, e9, f1, f9, h4, h5, i5, i6."),
        ("king", "The king is on g4. He has an open road to g1."),
        ("clocks", "No clock."),
        ("turn", "Attackers to move."),
        ("last", "King e4 to g4."),
        ("marks", "Nothing is marked."),
    ] {
        assert_eq!(player.ask(command), answer);
    }
    assert!(player.ask("history").starts_with("Attacker d1 to d3. Guard e4 to c4."));
    assert!(player.ask("?").contains("attackers, defenders, king, clocks"));
}

#[test]
fn two_letters_tell_the_commands_apart_in_every_language() {
    for file in std::fs::read_dir("assets/locales").unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap().to_lowercase();
        let words = text.lines().filter_map(|line| line.strip_prefix("command-")?.split_once(" = "));
        let starts: std::collections::HashSet<String> = words.map(|(_, word)| word.chars().take(2).collect()).collect();
        assert_eq!(starts.len(), 9);
    }
    let mut player = listening(Player::with_files(&[("settings.toml", b"language = 'de'")]));
    assert_eq!(player.ask("KÖNIG"), "Der König steht auf e5. Er hat keinen freien Weg.");
}

#[test]
fn looking_back_and_undoing_are_told_from_moves() {
    let mut player = listening(Player::after(&opening(3)));
    player.keys("PageUp");
    assert_eq!(player.listen(), "After move 2 of 3. Last move: Guard e4 to c4.");
    player.keys("End");
    assert_eq!(player.listen(), "After move 3 of 3. Last move: Attacker a4 to b4.");
    player.keys("u");
    assert_eq!(player.listen(), "Taken back. Last move: Guard e4 to c4. Attackers to move.");
}

#[test]
fn a_press_that_makes_no_move_is_answered() {
    let mut player = listening(Player::new());
    player.click("c3").frames(3);
    assert_eq!(player.listen(), "Nothing is selected.");
    player.click("e1").frames(3);
    assert_eq!(player.listen(), "Selected: e1, attacker. It cannot move.");
    player.keys("Escape");
    assert_eq!(player.listen(), "Nothing is selected.");
}

#[test]
fn a_queued_move_is_either_played_or_said_to_be_cancelled() {
    for (reply, outcome) in [("a4-b4", "Your move e3 to a3 is cancelled."), ("d3-d2", "Guard e3 to a3.")] {
        let (mut player, engine) = StandIn::seated(1);
        player.play("e4-c4");
        let mut player = listening(player);
        assert_eq!(player.ask("e3 a3"), "Your next move is ready: e3 to a3.");
        engine.reply(0, reply);
        player.frames(45);
        assert_eq!(player.listen(), format!("Attacker {}. {outcome}", reply.replace('-', " to ")));
    }
}

#[test]
fn a_repeated_position_is_warned_of() {
    let mut player = listening(Player::after("d1-d3 e4-c4 d3-d1"));
    assert!(player.ask("c4 e4").starts_with("Guard c4 to e4. This position has come up before."));
}

#[test]
fn the_clocks_can_be_paused_by_name_and_a_flag_is_heard_while_looking_back() {
    let mut player = listening(crate::clocks::with_clocks());
    player.ask("d1-d3");
    player.choose("Pause");
    assert!(player.listen().starts_with("Paused."));
    player.choose("Resume");
    player.keys("PageUp");
    crate::clocks::rest(&mut player, 200.0);
    assert!(player.listen().ends_with("The defenders ran out of time."));
}

#[test]
fn a_low_clock_is_announced_once_and_then_the_loss() {
    let mut player = listening(crate::clocks::with_clocks());
    player.ask("d1-d3");
    crate::clocks::rest(&mut player, 45.0);
    assert_eq!(player.ask("cl"), "Attackers: 2 minutes and 0 seconds. Defenders: 1 minute and 15 seconds.");
    crate::clocks::rest(&mut player, 61.0);
    crate::clocks::rest(&mut player, 5.0);
    assert_eq!(player.listen(), "Time is short. Defenders: 14 seconds.");
    crate::clocks::rest(&mut player, 20.0);
    assert_eq!(player.listen(), "The attackers win. The defenders ran out of time.");
}

#[test]
fn a_lesson_tells_its_pieces_its_marks_and_every_answer() {
    let mut player = listening(Player::new());
    player.choose("Learn to play");
    let said = player.listen();
    for part in ["4 attackers: b5, e2, e8, h5.", "One guard: c3.", "Marked: c3 to c7; c7.", "along the arrow"] {
        assert_eq!(said.matches(part).count(), 1, "{part} in {said}");
    }
    let [first, second] = [(); 2].map(|()| {
        let said = player.ask("c3-c4");
        player.wait(3.0);
        said + " " + &player.listen()
    });
    assert!(first.starts_with("Guard c3 to c4. ") && first.contains("circle") && first.contains("Taken back."));
    assert_eq!(first, second);
    assert!(player.ask("c3-c7").starts_with("Guard c3 to c7. Every piece moves like that"));
}

#[test]
fn a_puzzle_is_set_even_if_the_one_before_had_the_same_words() {
    let mut player = listening(Player::new());
    player.choose_all(&["Learn", "Puzzles", "Next unsolved puzzle"]);
    for _ in 0..3 {
        assert_eq!(player.listen().matches("to move, and win").count(), 1);
        player.choose("Skip");
    }
    let puzzle = Puzzle::wins_and_defences().iter().find(|puzzle| puzzle.game() == *player.game()).unwrap();
    player.choose_all(&["Hint", "Hint"]);
    assert!(player.listen().contains(&format!("Marked: {}.", puzzle.solution()[0].from)));
}

#[test]
fn a_solved_puzzle_is_named_so_and_its_board_answers_that_it_takes_no_move() {
    let mut player = listening(Player::new());
    player.choose_all(&["Learn", "Puzzles", "Next unsolved puzzle"]);
    let puzzle = Puzzle::wins_and_defences().iter().find(|puzzle| puzzle.game() == *player.game()).unwrap();
    assert!(!player.reads(", solved"));
    puzzle.solution().iter().step_by(2).for_each(|own| player.attempt(own));
    player.assert_reads(", solved");

    player.listen();
    assert_eq!(player.ask("a1-a2"), "No move can be made just now.");
    player.click("a1").frames(3);
    assert_eq!(player.listen(), "No move can be made just now.");
}
