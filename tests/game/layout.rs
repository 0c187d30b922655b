//! Windows of every shape.

use bevy::prelude::*;
use egui_kittest::{
    Node,
    kittest::{NodeT, Queryable},
};
use tablut::probe::{self, egui::accesskit::Role};

use crate::player::Player;

#[test]
fn board_and_controls_fit_and_work_from_a_phone_to_4k() {
    let mut player = Player::new();
    for (width, height, scale) in [
        (360, 640, 1.0),
        (1080, 1920, 3.0),
        (640, 360, 1.0),
        (800, 800, 1.0),
        (768, 1024, 1.0),
        (1366, 768, 1.25),
        (1920, 1080, 1.5),
        (3840, 2160, 1.0),
        (3840, 2160, 2.0),
    ] {
        player.resize(width, height, scale);
        let case = format!("{width}x{height} at {scale}");
        let window = Rect::new(0.0, 0.0, width as f32, height as f32);
        let (board, panel) = probe::board_and_panel(player.world());
        assert_eq!((window.union(board), window.union(panel)), (window, window), "{case}");
        assert!(board.intersect(panel).is_empty(), "{case}");
        assert!(board.width() > 0.6 * window.size().min_element(), "{case}");
        assert_eq!((board.min.round(), board.max.round()), (board.min, board.max), "{case}");
        assert!(height <= width || panel.min.y > board.max.y, "{case}");

        player.play("d1-d3");
        let is_phone = width.min(height) as f32 / scale < 500.0;
        // With a mouse the moves may stand closer.
        let is_for_fingers = |button: &Node| is_phone || button.accesskit_node().label().unwrap() != "d1-d3";
        for button in player.panels.query_all_by_role(Role::Button).filter(is_for_fingers) {
            assert!(button.rect().size().min_elem() >= 43.9, "{case}: {button:?}");
        }
        player.choose("Undo");
        assert_eq!(player.moves(), "", "{case}");
    }
}

#[test]
fn an_absurdly_small_window_does_no_harm() {
    let mut player = Player::after(crate::ESCAPE);
    player.choose_all(&["Learn", "Rules"]);
    for side in [100, 1] {
        player.resize(side, side, 1.0);
    }
    player.resize(1280, 840, 1.0);
    player.choose("Close");
    player.assert_reads("The defenders win");
}

#[test]
fn the_view_takes_its_size_from_the_rules() {
    let eleven = "/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/";
    let file = include_str!("../../crates/rules/rules/classic.toml");
    let rules =
        tablut_rules::Rules::from_toml(&file.replace(&tablut_rules::Rules::classic().start().to_string(), eleven));
    let mut player = Player::after(&tablut_rules::Record::new(tablut_rules::Game::new(rules.unwrap())).to_otg());
    assert_eq!(probe::squares(player.world()).len(), 121);
    player.play("k8-k11");
}
