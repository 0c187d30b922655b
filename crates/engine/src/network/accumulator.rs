//! The first layer's accumulators, which are updated by adding and subtracting the rows of the soldiers that have
//! moved.

use tablut_rules::{Position, Rules, Side, Square, SquareSet};

use super::{Lanes, Network, add, inputs::View, shape::Shape, signs::signs};
use crate::mobility::Mobility;

/// The sum of the weight rows of the soldiers on the squares in `soldiers`.
#[derive(Clone)]
#[repr(align(64))]
struct Accumulator {
    lanes: Lanes,
    soldiers: [SquareSet; 2],
    view: View,
}

/// One accumulator for each square of the king, since every row changes when he moves. Each holds the last position
/// that was evaluated with him on that square. The next one is usually similar, and nothing has to be undone when the
/// search takes a move back.
pub(crate) struct Accumulators(Box<[Accumulator; Square::INDICES]>);

impl Accumulators {
    /// Makes empty accumulators. Without a network they are never used, so any shape will do.
    pub fn new(network: Option<&Network>) -> Self {
        let shape = network.map_or(Shape::OF_VERSION_1, |network| network.shape);
        Self(Box::new(std::array::from_fn(|index| {
            let view = View::of(shape, Square::with_index(index).or(Square::new(0, 0)).expect("a1 is a square"));
            Accumulator { lanes: [0; _], soldiers: Default::default(), view }
        })))
    }

    /// Returns the first layer's values for a position. Every call must pass the same network.
    #[inline(always)]
    pub(super) fn first_layer(
        &mut self,
        network: &Network,
        rules: &Rules,
        position: &Position,
        mobility: &Mobility,
    ) -> (Lanes, View) {
        let accumulator = &mut self.0[position.king().index()];
        let (mut lanes, view) = (accumulator.lanes, accumulator.view);
        for side in Side::BOTH {
            let rows = &network.soldiers[view.first_row(network.shape, side)..];
            let now = position.squares_of(side.soldier());
            let before = std::mem::replace(&mut accumulator.soldiers[side as usize], now);
            for square in (now - before) | (before - now) {
                add(&mut lanes, &rows[view.image(square)], if now.contains(square) { 1 } else { -1 });
            }
        }
        accumulator.lanes = lanes;
        for &row in &signs(network.shape, rules, position, mobility, view.station)[..network.shape.signs] {
            add(&mut lanes, &network.signs[row], 1);
        }
        (lanes, view)
    }
}
