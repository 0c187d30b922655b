//! One number for a position and all its mirror images.
//!
//! Each image has a Zobrist hash: the exclusive or of a random number for each piece on its square. The key is the least
//! of those hashes. It has 61 bits, so among a hundred million positions, one look-up in 20 billion finds a wrong one.

use tablut_rules::{Move, Piece, Position, Rules, Side, Square, Symmetry};

const IMAGE_BITS: u64 = 0b111;

/// A position's key. Its lowest bits say which of the rules' symmetries gives the image with the least hash.
#[derive(Clone, Copy)]
pub(crate) struct PositionKey(u64);

impl PositionKey {
    /// Whether both are the same position or mirror images.
    pub const fn matches(self, other: Self) -> bool {
        (self.0 ^ other.0) & !IMAGE_BITS == 0
    }

    /// The place of that symmetry in [`Rules::symmetries`].
    pub const fn image(self) -> usize {
        (self.0 & IMAGE_BITS) as usize
    }
}

/// Follows a position from move to move, and keeps the hash of each of its images.
pub(crate) struct ImageHashes {
    position: Position,
    images: Vec<(Symmetry, u64)>,
}

/// The output function of the SplitMix64 generator.
const fn random_number(index: usize) -> u64 {
    let number = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

impl ImageHashes {
    pub fn new(rules: &Rules, position: &Position) -> Self {
        let mut hashes = Self { position: *position, images: rules.symmetries().map(|way| (way, 0)).collect() };
        position.pieces().for_each(|(square, piece)| hashes.toggle(piece, square));
        hashes
    }

    fn toggle(&mut self, piece: Piece, square: Square) {
        for (symmetry, hash) in &mut self.images {
            *hash ^= random_number(piece as usize * Square::INDICES + symmetry.of_square(square).index());
        }
    }

    /// Plays a move, unless it is illegal. It does not ask whether the game is over, since some records play on.
    pub fn play(&mut self, rules: &Rules, chosen: Move) -> Result<(), tablut_rules::IllegalMove> {
        let next = rules.move_piece(&self.position, chosen)?.capture(rules).position().passed();
        for piece in Piece::ALL {
            let (before, after) = (self.position.squares_of(piece), next.squares_of(piece));
            ((before - after) | (after - before)).iter().for_each(|square| self.toggle(piece, square));
        }
        self.position = next;
        Ok(())
    }

    pub fn key(&self) -> PositionKey {
        const DEFENDERS_TO_MOVE: u64 = random_number(Piece::ALL.len() * Square::INDICES);
        let turn = if self.position.to_move() == Side::Defenders { DEFENDERS_TO_MOVE } else { 0 };
        let keys = (0..).zip(&self.images).map(|(image, (_, hash))| (hash ^ turn) & !IMAGE_BITS | image);
        PositionKey(keys.min().unwrap_or_default())
    }
}
