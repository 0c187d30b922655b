//! The opening explorer on the analysis board.

use crate::{
    ESCAPE,
    library::{CLUB, with_club},
    player::Player,
};

fn exploring(mut player: Player) -> Player {
    player.keys("Escape");
    player.choose_all(&["Learn", "Analysis board", "Opening explorer"]);
    player
}

#[test]
fn mirror_images_count_together_and_a_click_plays_the_move() {
    let mut player = exploring(with_club());
    player.assert_reads("3 games from here");
    player.choose("d1-d3: 2 games. Attackers won 1, defenders 1, drawn 0.");
    assert_eq!(player.moves(), "d1-d3");
    player.assert_reads("e4-c4: 2 games");
}

#[test]
fn moves_are_shown_as_they_lie_on_this_board_and_transpositions_count_together() {
    let mut player = exploring(with_club());
    player.play("f9-f7");
    player.assert_reads("e6-g6: 2 games");
    player.play("e6-g6 i6-h6");
    ["2 games from here", "e5-e6: 1 game", "g6-g8: 1 game"].into_iter().for_each(|words| player.assert_reads(words));
    player.play("g6-g9");
    player.assert_reads("None of the chosen games reaches this position");
}

#[test]
fn a_game_opens_at_the_position_and_the_library_has_the_rest() {
    let mut player = exploring(with_club());
    player.play("d1-d3 e4-c4 a4-b4");
    player.choose("Open: Åsa – Bjørn");
    player.choose("Next game in the list");
    assert_eq!(player.moves(), "a4-b4 e4-c4 d1-d3");
    player.choose("All of them in the library");
    player.assert_reads("Only games that reach the position on the board");
    player.assert_reads("No. 3 · Classic");
}

#[test]
fn with_no_collection_it_says_where_to_get_one_and_can_count_the_players_games() {
    let mut player = Player::new();
    player.play(ESCAPE);
    player.choose("Rematch");
    let mut player = exploring(player);
    player.assert_reads("aagenielsen.dk");
    player.choose("Count my games");
    player.assert_reads("d1-d3: 1 game. Attackers won 0, defenders 1");
    player.drop_file("club.otg", CLUB);
    player.choose("Close");
    player.assert_reads("d1-d3: 3 games");
}

#[test]
fn the_chosen_collections_are_remembered() {
    let mut player = with_club();
    player.drop_file("other.csv", "a4-a1,Black\na4-a2,Draw");
    let mut player = exploring(player);
    player.assert_reads("5 games from here");
    player.choose("Games to count");
    player.switch("club.otg · 4 games");
    let mut player = player.restart();
    player.choose_all(&["Learn", "Analysis board"]);
    player.assert_reads("2 games from here");
    player.assert_reads("a4-a2: 1 game. Attackers won 0, defenders 0, drawn 1.");
}

#[test]
fn the_tabs_of_a_review_on_a_phone_do_not_switch_it_off() {
    let mut player = exploring(with_club());
    player.play("d1-d3");
    player.resize(360, 640, 1.0);
    player.choose_all(&["More", "Review this game"]);
    player.until("the review", |player| tablut::probe::is_reviewed(player.world()));
    player.choose_all(&["Notes", "More", "Close the review"]);
    player.assert_reads("2 games from here");
}
