//! Converts training positions to the lists of numbers that the model takes.

use tablut_engine::workshop::{
    End, Inputs, Sample, View,
    shape::{ROLES, Shape},
};
use tablut_rules::{Rules, Side};

use crate::row_sums::RowSums;

/// Only one position in this many trains the policy, which costs several times as much as training the value.
const POLICY_EVERY: usize = 2;
/// The most moves that the policy chooses among for one position: the best move, and others drawn at random.
pub const CHOICES: usize = 40;

/// A batch of positions that all have the same side to move.
#[derive(Default)]
pub struct Batch {
    /// The active first-layer rows of each position. The signs' rows are numbered after the soldiers'.
    pub rows: RowSums,
    pub prospects: Vec<f32>,
    /// The indices of the positions that train the policy. The next field has the king's station in each.
    pub with_policy: Vec<u32>,
    pub stations: Vec<u32>,
    /// The policy's inputs for both ends of [`CHOICES`] moves in each of those positions, with the best move first.
    /// Where there are fewer moves the rest is padding, which `penalties` rules out.
    pub slots: [Vec<u32>; 2],
    pub marks: [Vec<u32>; 2],
    pub penalties: Vec<f32>,
}

/// Returns the first row of the policy's weights that belongs to this side, and the number of such rows.
pub fn slots_of(shape: Shape, side: Side) -> (usize, usize) {
    match side {
        Side::Attackers => (0, 2 * shape.squares()),
        Side::Defenders => (2 * shape.squares(), (ROLES - 2) * shape.squares()),
    }
}

impl Batch {
    /// Splits samples into one batch for each side to move. Where the king's square allows several views, one is drawn
    /// at random.
    pub fn both(shape: Shape, rules: &Rules, samples: &[Sample], random: &mut fastrand::Rng) -> [Self; 2] {
        let mut batches = <[Self; 2]>::default();
        for sample in samples {
            let side = sample.position.to_move();
            let Some(view) = random.choice(View::all(shape, sample.position.king()).collect::<Vec<_>>()) else {
                continue;
            };
            let with_moves = sample.is_quiet && random.usize(..POLICY_EVERY) == 0;
            let Inputs { soldiers, signs, mut quiet } = Inputs::of(shape, rules, &sample.position, view, with_moves);
            let batch = &mut batches[side as usize];
            if let Some(best) = quiet.iter().position(|&(chosen, _)| chosen == sample.best) {
                quiet.swap(0, best);
                random.shuffle(&mut quiet[1..]);
                batch.add_policy_target(slots_of(shape, side).0, view, quiet.into_iter().map(|(_, ends)| ends));
            }
            batch.rows.push(soldiers.into_iter().chain(signs.into_iter().map(|row| shape.parts()[0].rows + row)));
            batch.prospects.push(sample.prospects);
        }
        batches
    }

    fn add_policy_target(&mut self, first_slot: usize, view: View, mut moves: impl Iterator<Item = [End; 2]>) {
        self.with_policy.push(self.prospects.len() as u32);
        self.stations.push(view.station as u32);
        for _ in 0..CHOICES {
            let ends = moves.next();
            for (index, end) in ends.unwrap_or([End { slot: first_slot, mark: 0 }; 2]).into_iter().enumerate() {
                self.slots[index].push((end.slot - first_slot) as u32);
                self.marks[index].push(end.mark as u32);
            }
            self.penalties.push(if ends.is_some() { 0.0 } else { -50.0 });
        }
    }
}
