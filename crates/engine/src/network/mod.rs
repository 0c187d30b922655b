//! A small neural network in the style of NNUE, which scores a position and its quiet moves in integer arithmetic.
//!
//! Its first layer adds up one row of weights for each active [input](inputs). The sum of the soldiers' rows is
//! [updated incrementally](Accumulators). The [value head](value) and the [policy head](Policy) both read that layer.

mod accumulator;
mod built_in;
mod file;
pub(crate) mod inputs;
mod policy;
pub mod shape;
mod signs;
mod value;

pub(crate) use accumulator::Accumulators;
pub use file::{Network, NetworkError};
pub(crate) use policy::Policy;
use shape::WIDTH;

/// A row of weights: one signed byte for each neuron (lane) of the first layer.
type Row = [u8; WIDTH];
type Lanes = [i16; WIDTH];

/// Adds `times` the row to the lanes. This loop and the two below have a fixed length and no branch, so that they
/// compile to vector instructions on any processor.
#[inline(always)]
fn add(lanes: &mut Lanes, row: &Row, times: i16) {
    for (lane, &weight) in lanes.iter_mut().zip(row) {
        *lane = lane.wrapping_add(i16::from(weight as i8).wrapping_mul(times));
    }
}

#[inline(always)]
fn dot(lanes: &Lanes, row: &Row) -> i32 {
    let mut sum = 0i32;
    for (&lane, &weight) in lanes.iter().zip(row) {
        sum = sum.wrapping_add(i32::from(lane) * i32::from(weight as i8));
    }
    sum
}

#[inline(always)]
fn activate(lanes: &Lanes) -> Lanes {
    let mut active = *lanes;
    active.iter_mut().for_each(|lane| *lane = (*lane).clamp(0, shape::FIRST_CEILING as i16));
    active
}
