//! The network's value head, which scores a position.

use tablut_rules::{Position, Rules};

use super::{Accumulators, Network, activate, dot, shape::*};
use crate::mobility::Mobility;

impl Network {
    /// Returns the position's score for the defenders.
    #[inline(always)]
    pub(crate) fn value(&self, acc: &mut Accumulators, rules: &Rules, position: &Position, mobility: &Mobility) -> i32 {
        let (lanes, _) = acc.first_layer(self, rules, position, mobility);
        let (active, side) = (activate(&lanes), position.to_move() as usize);
        let mut units = [0; MIDDLE];
        for (unit, row) in units.iter_mut().zip(&self.middle_weights[side]) {
            *unit = dot(&active, row);
        }
        let mut odds = i32::from(lanes[0]) * WEIGHT_ONE;
        for ((unit, &bias), &weight) in units.into_iter().zip(&self.middle_biases[side]).zip(&self.outputs[side]) {
            let unit = (unit + i32::from(bias as i8) * ONE).clamp(0, MIDDLE_CEILING * WEIGHT_ONE);
            odds += (unit as u32 / WEIGHT_ONE as u32) as i32 * i32::from(weight as i8);
        }
        (i64::from(odds) * i64::from(self.scale) / i64::from(ONE * WEIGHT_ONE)) as i32
    }
}
