//! A network's weights, read in place from the bytes of its file.

use super::{Row, shape::*};

/// The first bytes of a network file, which include the format's version. In version 2, three bytes follow with the shape.
const HEADINGS: [&[u8]; 2] = [b"tablut network 1\n", b"tablut network 2\n"];

/// The weights of a network. Its file holds the heading, the shape, the scale as a little-endian `u16`, and then the
/// [parts](Shape::parts).
#[derive(Clone, Copy)]
pub struct Network {
    /// The score at which the odds of winning are e to 1.
    pub scale: i32,
    /// The board that it is for.
    pub shape: Shape,
    /// The bytes of all its parts.
    weights: &'static [u8],
    pub(super) soldiers: &'static [Row],
    pub(super) signs: &'static [Row],
    pub(super) middle_weights: &'static [[Row; MIDDLE]],
    pub(super) middle_biases: &'static [[u8; MIDDLE]],
    pub(super) outputs: &'static [[u8; MIDDLE]],
    pub(super) policy_weights: &'static [Row],
    pub(super) policy_biases: &'static [u8],
    pub(super) policy_marks: &'static [[u8; 1 << MARKS]],
}

/// The error for bytes that cannot be read as a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    /// The heading is wrong.
    #[error("this is no network, or one of another version")]
    Heading,
    /// The file has this length, which is not that of its shape.
    #[error("the network is cut short or damaged: its heading does not fit its {0} bytes")]
    Length(usize),
}

fn rows<T, const N: usize>(items: &[T]) -> &[[T; N]] {
    items.as_chunks().0
}

impl Network {
    /// The most bytes that a network file has.
    pub const MAX_BYTES: usize = 400_000;

    /// Reads a file's contents.
    pub fn read(bytes: &'static [u8]) -> Result<Self, NetworkError> {
        let (shape, rest) = match HEADINGS.map(|heading| bytes.strip_prefix(heading)) {
            [Some(rest), _] => (Shape::OF_VERSION_1, rest),
            [_, Some(&[size @ (5 | 7 | 9 | 11), goal @ (0 | 1), signs, ref rest @ ..])]
                if usize::from(signs) <= SIGN_COUNT =>
            {
                (Shape { size: size.into(), has_corner_goal: goal == 1, signs: signs.into() }, rest)
            }
            _ => return Err(NetworkError::Heading),
        };
        let lengths = shape.parts().map(|part| part.rows * part.columns);
        let whole = rest.split_first_chunk().filter(|(_, weights)| weights.len() == lengths.iter().sum());
        let (scale, weights) = whole.ok_or(NetworkError::Length(bytes.len()))?;
        let mut rest = weights;
        let [soldiers, signs, middle_weights, middle_biases, outputs, policy_weights, policy_biases, policy_marks] =
            lengths.map(|length| rest.split_off(..length).unwrap_or_default());
        Ok(Self {
            scale: u16::from_le_bytes(*scale).max(1).into(),
            shape,
            weights,
            soldiers: rows(soldiers),
            signs: rows(signs),
            middle_weights: rows(rows(middle_weights)),
            middle_biases: rows(middle_biases),
            outputs: rows(outputs),
            policy_weights: rows(policy_weights),
            policy_biases,
            policy_marks: rows(policy_marks),
        })
    }

    /// Returns the contents of a network file, given the weights of each part of its shape. They are rounded to bytes.
    pub fn write(shape: Shape, scale: u16, parts: &[Vec<f32>]) -> Vec<u8> {
        let to_bytes = |(part, weights): (Part, &Vec<f32>)| -> Vec<u8> {
            weights.iter().map(|weight| (weight * part.one as f32).round() as i8 as u8).collect()
        };
        let header = [shape.size as u8, shape.has_corner_goal.into(), shape.signs as u8];
        let weights = shape.parts().into_iter().zip(parts).flat_map(to_bytes);
        HEADINGS[1].iter().copied().chain(header).chain(scale.to_le_bytes()).chain(weights).collect()
    }

    /// Returns the weights of each part, as [`write`](Self::write) takes them.
    pub fn parts(&self) -> Vec<Vec<f32>> {
        let mut bytes = self.weights.iter();
        let read = |part: Part| {
            bytes.by_ref().take(part.rows * part.columns).map(|&byte| f32::from(byte as i8) / part.one as f32).collect()
        };
        self.shape.parts().into_iter().map(read).collect()
    }
}
