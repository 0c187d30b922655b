//! The network's policy head, which scores quiet moves for move ordering. A move's score is the sum of one score for
//! the square that it leaves and one for its target.

use tablut_rules::{Move, Position, Rules, Side, Square};

use super::{Accumulators, Network, activate, dot, inputs, shape::*};
use crate::mobility::Mobility;

/// The policy's scores in one position, by square: for leaving it, for a soldier arriving, and for the king arriving.
pub(crate) struct Policy([[i16; Square::INDICES]; 3]);

impl Policy {
    /// The difference in score between two moves of which one is e times as likely to be best.
    pub const E_FOLD: i32 = 256;

    #[inline(always)]
    pub fn new(
        network: &Network,
        acc: &mut Accumulators,
        rules: &Rules,
        position: &Position,
        mobility: &Mobility,
    ) -> Self {
        let (lanes, view) = acc.first_layer(network, rules, position, mobility);
        let (active, marks, side) = (activate(&lanes), inputs::marks(position, mobility), position.to_move());
        let is_defending = side == Side::Defenders;
        let reach = if is_defending { mobility.defenders.reach } else { mobility.attackers.reach };
        let (mut policy, board) = (Self([[0; _]; _]), network.shape.squares());
        for (index, squares) in
            [position.side(side), reach, mobility.room[0].only_if(is_defending)].into_iter().enumerate()
        {
            let role = inputs::role(side, index);
            for square in squares {
                let (slot, mark) = (role * board + view.image(square), inputs::mark_of(&marks[index.min(1)], square));
                let bias = i32::from(network.policy_biases[view.station * ROLES * board + slot] as i8)
                    + i32::from(network.policy_marks[role][mark] as i8);
                let score = dot(&active, &network.policy_weights[slot]) / (ONE * WEIGHT_ONE / Self::E_FOLD)
                    + bias * (Self::E_FOLD / POLICY_BIAS_ONE);
                policy.0[index][square.index()] = score.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            }
        }
        policy
    }

    #[inline(always)]
    pub fn score(&self, chosen: Move, king: Square) -> i32 {
        let arrival = &self.0[inputs::arrival_part(chosen, king)];
        i32::from(self.0[0][chosen.from.index()]) + i32::from(arrival[chosen.to.index()])
    }
}
