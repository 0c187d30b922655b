//! Requests and replies.

use tablut_engine::{Cancel, Level, Reply, Request, Task};
use tablut_rules::{Game, Rules, Side};

use crate::{after, brandubh, play, set_up};

#[test]
fn they_survive_being_text() {
    let custom = play(set_up(brandubh(), "/3t3/7/3T3/t1TK2t/7/3t3/7/", Side::Defenders), "d4-f4 a4-a2");
    let tasks = [Task::Play(Level::ALL[7]), Task::Hint, Task::ConsiderDraw(Side::Defenders)];
    for (game, task) in [after(""), after("d1-d3 e4-c4"), custom].into_iter().zip(tasks) {
        let request = Request::new(game, task, u64::MAX);
        assert_eq!(request.to_string().parse(), Ok(request));
    }
    for reply in [Reply::Move("a10-k10".parse().unwrap()), Reply::Accept, Reply::TooEarly, Reply::PlayOn] {
        assert_eq!(reply.to_string().parse(), Ok(reply));
    }
    for text in ["", "play 9\n0\n", "hint\nseed\n", "hint\n0\nd1-d9"] {
        assert!(text.parse::<Request>().is_err() && text.parse::<Reply>().is_err(), "{text}");
    }
}

#[test]
fn a_draw_is_taken_by_the_side_that_stands_worse_but_not_at_the_start() {
    let answers = |game: &Game| {
        Side::BOTH
            .map(|side| Request::new(game.clone(), Task::ConsiderDraw(side), 0).answer(&Cancel::default()).unwrap())
    };
    assert_eq!(answers(&after("d1-d2")), [Reply::TooEarly; 2]);

    let lost = set_up(Rules::classic(), "/4t4/9/2K6/9/9/9/9/9/t8/", Side::Attackers);
    assert_eq!(answers(&lost), [Reply::Accept, Reply::PlayOn]);

    let dawdling = "a4-a3 e3-d3 a3-a2 d3-c3 a2-a1 c3-b3 a1-b1 b3-e3 b1-c1 e7-d7 c1-c2 d7-c7 c2-b2 c7-b7 b2-a2 b7-e7";
    let game = after(&format!("{dawdling} a2-a1 e3-f3 a1-a4 f3-g3"));
    assert_eq!(answers(&game), [Reply::Accept, Reply::PlayOn]);
}
