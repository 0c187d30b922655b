//! Leaves a second from the start position, beside the `hnefatafl` crate. Every run checks its count.

use divan::{Bencher, counter::ItemsCount};
use hnefatafl::{
    aliases::{MediumBasicGameLogic, MediumBasicGameState},
    board::state::BoardState,
    game::GameStatus,
    preset,
};
use tablut_rules::Rules;

fn main() {
    divan::main();
}

fn measure(bencher: Bencher, depth: u8, perft: impl Fn() -> u64) {
    let start_row = include_str!("../tests/data/perft.txt").lines().nth(1).expect("the table has the start position");
    let expected = start_row.split(' ').nth(usize::from(depth) + 1).and_then(|count| count.parse::<u64>().ok());
    let expected = expected.expect("the table goes that deep");
    bencher.counter(ItemsCount::new(expected)).bench_local(|| assert_eq!(perft(), expected));
}

#[divan::bench(args = [4, 5], sample_count = 5)]
fn tablut_rules(bencher: Bencher, depth: u8) {
    let rules = Rules::classic();
    measure(bencher, depth, || rules.perft(&rules.start(), depth));
}

/// Its Tablut has a weaker king, which changes no count at this depth. Depth 5 would take it minutes.
#[divan::bench(args = [4], sample_count = 3)]
fn hnefatafl_crate(bencher: Bencher, depth: u8) {
    let logic = MediumBasicGameLogic::new(preset::rules::TABLUT, 9);
    let start = MediumBasicGameState::new(preset::boards::TABLUT, hnefatafl::pieces::Side::Attacker);
    let start = start.expect("its preset is valid");
    measure(bencher, depth, || peer_perft(&logic, &start, depth));
}

fn peer_perft(logic: &MediumBasicGameLogic, state: &MediumBasicGameState, depth: u8) -> u64 {
    if state.status != GameStatus::Ongoing {
        return 0;
    }
    let movers = state.board.occupied_by_side(state.side_to_play);
    let plays = movers.into_iter().filter_map(|tile| logic.iter_plays(tile, state).ok()).flatten();
    match depth {
        1 => plays.count() as u64,
        _ => plays.map(|play| peer_perft(logic, &logic.do_valid_play(play, *state).new_state, depth - 1)).sum(),
    }
}
