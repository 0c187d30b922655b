//! The network in floating point, for training. The engine computes the same network in integers.

use candle_core::{D, Device::Cpu, Result, Tensor, Var};
use tablut_engine::workshop::{Network, View, shape::*};
use tablut_rules::{Side, Square};

use crate::{
    batch::{Batch, CHOICES, slots_of},
    row_sums::RowSums,
};

pub struct Model {
    pub shape: Shape,
    /// The first layer's trainable rows. A soldier's row is factorised as the sum of three: its own, one for its square
    /// and one for its offset from the king. The last two learn from every station at once. The signs' rows follow the
    /// soldiers' own.
    first: Var,
    first_rows: RowSums,
    /// The weights of the remaining parts.
    rest: Vec<Var>,
}

fn fill(rows: usize, columns: usize, spread: f32, random: &mut fastrand::Rng) -> Result<Var> {
    let values = std::iter::repeat_with(|| (2.0 * random.f32() - 1.0) * spread).take(rows * columns);
    Var::from_vec(values.collect(), (rows, columns), &Cpu)
}

/// Returns the king's square that maps to this station without turning the board.
fn station_square(shape: Shape, station: usize) -> usize {
    let square = |at: usize| Some((at, Square::new((at % shape.size) as u8, (at / shape.size) as u8)?));
    let is_it = |&(at, king): &(usize, Square)| {
        View::all(shape, king).any(|view| (view.station, view.image(king)) == (station, at))
    };
    (0..shape.squares()).filter_map(square).find(is_it).expect("every station has a square").0
}

impl Model {
    /// Creates a model with small random weights.
    pub fn new(shape: Shape, random: &mut fastrand::Rng) -> Result<Self> {
        let ([soldiers, signs, rest @ ..], size, squares) = (shape.parts(), shape.size, shape.squares());
        let (places, mut first_rows) = (soldiers.rows + signs.rows, RowSums::default());
        // A soldier's offset from the king is one of `span` in each direction.
        let (offsets, span) = (places + 2 * squares, 2 * size - 1);
        for row in 0..soldiers.rows {
            let (king, kind, square) = (station_square(shape, row / (2 * squares)), row / squares % 2, row % squares);
            let [x, y] = [(square % size, king % size), (square / size, king / size)].map(|(a, b)| size - 1 + a - b);
            first_rows.push([row, places + kind * squares + square, offsets + (kind * span + y) * span + x]);
        }
        (soldiers.rows..places).for_each(|row| first_rows.push([row]));
        let first = fill(offsets + 2 * span * span, WIDTH, 0.05, random)?;
        let rest = rest.iter().map(|part| fill(part.rows, part.columns, 0.15, random));
        Ok(Self { shape, first, first_rows, rest: rest.collect::<Result<_>>()? })
    }

    /// Creates a model that judges as `network` does, to train on from there.
    pub fn of_network(network: &Network) -> Result<Self> {
        let (model, parts) = (Self::new(network.shape, &mut fastrand::Rng::with_seed(0))?, network.parts());
        let mut first = parts[..2].concat();
        first.resize(model.first.elem_count(), 0.0);
        for (variable, values) in [(&model.first, &first)].into_iter().chain(model.rest.iter().zip(&parts[2..])) {
            variable.set(&Tensor::from_slice(values, variable.shape(), &Cpu)?)?;
        }
        Ok(model)
    }

    pub fn variables(&self) -> Vec<Var> {
        self.rest.iter().chain([&self.first]).cloned().collect()
    }

    /// Returns the first layer (the soldiers' rows and then the signs') and the remaining parts, all clamped to what a
    /// byte can hold.
    fn weights(&self) -> Result<(Tensor, Vec<Tensor>)> {
        // Clamp outside the gradient's graph, so that a weight at its limit still gets a gradient and can move back.
        for (variable, part) in self.rest.iter().zip(&self.shape.parts()[2..]) {
            variable.set(&limited(variable, part)?)?;
        }
        let first = self.first.apply_op1(self.first_rows.clone())?;
        let excess = (&first.detach() - limited(&first, &self.shape.parts()[0])?)?;
        Ok(((first - excess)?, self.rest.iter().map(|variable| variable.as_tensor().clone()).collect()))
    }

    pub fn parts(&self) -> Result<Vec<Vec<f32>>> {
        let (first, rest) = self.weights()?;
        let [soldiers, signs, ..] = self.shape.parts().map(|part| part.rows);
        let first = [first.narrow(0, 0, soldiers)?, first.narrow(0, soldiers, signs)?];
        first.iter().chain(&rest).map(|part| part.flatten_all()?.to_vec1()).collect()
    }

    /// Returns the value loss (mean squared error) and the policy loss (mean cross-entropy of the best move).
    pub fn losses(&self, batches: &[Batch; 2]) -> Result<(Tensor, Tensor)> {
        let (first, rest) = self.weights()?;
        let (mut error, mut surprise) = (Tensor::new(0f32, &Cpu)?, Tensor::new(0f32, &Cpu)?);
        for (side, batch) in Side::BOTH.into_iter().zip(batches).filter(|(_, batch)| !batch.prospects.is_empty()) {
            let (odds, active) = evaluate(&first, &rest, side, batch)?;
            let misses = ((odds * 0.5)?.tanh()? - Tensor::new(&*batch.prospects, &Cpu)?)?;
            error = (error + misses.sqr()?.sum_all()?)?;
            if !batch.with_policy.is_empty() {
                surprise = (surprise - likelihood(&active, &rest, slots_of(self.shape, side), batch)?)?;
            }
        }
        let count = |of: fn(&Batch) -> usize| batches.iter().map(of).sum::<usize>().max(1) as f64;
        Ok(((error / count(|batch| batch.prospects.len()))?, (surprise / count(|batch| batch.with_policy.len()))?))
    }

    /// Returns the defenders' log-odds, summed over all positions.
    pub fn total_odds(&self, batches: &[Batch; 2]) -> Result<f32> {
        let (first, rest) = self.weights()?;
        let total = |(side, batch)| evaluate(&first, &rest, side, batch)?.0.sum_all()?.to_scalar::<f32>();
        Side::BOTH.into_iter().zip(batches).map(total).sum()
    }
}

fn limited(weights: &Tensor, part: &Part) -> Result<Tensor> {
    let most = f32::from(i8::MAX) / part.one as f32;
    weights.detach().clamp(-most, most)
}

fn clipped(values: &Tensor, ceiling: i32) -> Result<Tensor> {
    values.relu()? - (values - f64::from(ceiling / ONE))?.relu()?
}

/// Returns the defenders' log-odds in each position, and the first layer's activations.
fn evaluate(first: &Tensor, rest: &[Tensor], side: Side, batch: &Batch) -> Result<(Tensor, Tensor)> {
    let side = side as usize;
    let lanes = first.apply_op1(batch.rows.clone())?;
    let active = clipped(&lanes, FIRST_CEILING)?;
    let middle = active.matmul(&rest[0].narrow(0, side * MIDDLE, MIDDLE)?.t()?)?;
    let middle = clipped(&middle.broadcast_add(&rest[1].narrow(0, side, 1)?)?, MIDDLE_CEILING)?;
    let odds = (middle.matmul(&rest[2].narrow(0, side, 1)?.t()?)? + lanes.narrow(1, 0, 1)?)?;
    Ok((odds.squeeze(1)?, active))
}

/// Returns the log-probability that the policy gives the best move, summed over the positions.
fn likelihood(active: &Tensor, rest: &[Tensor], (first, count): (usize, usize), batch: &Batch) -> Result<Tensor> {
    let shape = (batch.with_policy.len(), CHOICES);
    let list = |numbers: &[u32]| Tensor::new(numbers, &Cpu);
    let squares = active.index_select(&list(&batch.with_policy)?, 0)?.matmul(&rest[3].narrow(0, first, count)?.t()?)?;
    let squares =
        (squares + rest[4].narrow(1, first, count)?.contiguous()?.index_select(&list(&batch.stations)?, 0)?)?;
    let mut merits = Tensor::from_slice(&batch.penalties, shape, &Cpu)?;
    for (slots, marks) in batch.slots.iter().zip(&batch.marks) {
        let marked = rest[5].flatten_all()?.gather(&list(marks)?, 0)?.reshape(shape)?;
        merits = ((merits + squares.gather(&list(slots)?.reshape(shape)?, 1)?)? + marked)?;
    }
    candle_nn::ops::log_softmax(&merits, D::Minus1)?.narrow(1, 0, 1)?.sum_all()
}
