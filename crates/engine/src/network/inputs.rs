//! The network's input features.

use tablut_rules::{Move, Position, Rules, Side, Square, SquareSet, each_way};

use super::{
    shape::{MARKS, Shape},
    signs::signs,
};
use crate::{mobility::Mobility, static_eval::StaticEval};

/// A symmetry that maps the king's square into one fixed eighth of the board, so that mirror images share weights.
#[derive(Clone, Copy)]
pub struct View {
    /// The king's square after the mapping, as an index below [`Shape::stations`].
    pub station: usize,
    squares: &'static [u8; Square::INDICES],
}

/// The square that each square is mapped to, for each odd size of board from 5 on and each symmetry. In a symmetry's
/// index, bit 1 mirrors the files, bit 2 mirrors the ranks, and bit 4 swaps them.
static IMAGES: [[[u8; Square::INDICES]; 8]; 4] = [images(5), images(7), images(9), images(11)];

const fn images(size: usize) -> [[u8; Square::INDICES]; 8] {
    let (mut images, mut entry) = ([[0; _]; _], 0);
    while entry < 8 * size * size {
        let (steps, file, rank) = (entry / (size * size), entry % size, entry / size % size);
        let x = if steps & 1 == 0 { file } else { size - 1 - file };
        let y = if steps & 2 == 0 { rank } else { size - 1 - rank };
        let image = if steps & 4 == 0 { y * size + x } else { x * size + y };
        images[steps][Square::new(file as u8, rank as u8).unwrap().index()] = image as u8;
        entry += 1;
    }
    images
}

impl View {
    /// Lists the views for a king on this square. There are several if he stands on an axis of the board, and none if
    /// he has reached his goal.
    pub fn all(shape: Shape, king: Square) -> impl Iterator<Item = Self> {
        IMAGES[shape.size / 2 - 2].iter().filter_map(move |squares| {
            let image = usize::from(squares[king.index()]);
            let (x, y) = (image % shape.size, image / shape.size);
            let station = match shape.has_corner_goal {
                _ if y > x || x > shape.size / 2 => return None,
                true => (x * (x + 1) / 2 + y).checked_sub(1)?,
                false => y.checked_sub(1)? + x * (x - 1) / 2,
            };
            Some(Self { station, squares })
        })
    }

    /// Returns the view that the search uses, which is the first of [`all`](Self::all).
    pub fn of(shape: Shape, king: Square) -> Self {
        Self::all(shape, king).next().unwrap_or(Self { station: 0, squares: &IMAGES[shape.size / 2 - 2][0] })
    }

    /// Returns the square that `square` is mapped to, as an index below [`Shape::squares`].
    #[inline(always)]
    pub fn image(self, square: Square) -> usize {
        usize::from(self.squares[square.index()])
    }

    /// Returns the first of the first layer's rows for the soldiers of `side`.
    #[inline(always)]
    pub(super) fn first_row(self, shape: Shape, side: Side) -> usize {
        (self.station * 2 + side as usize) * shape.squares()
    }
}

/// Returns the [role](super::shape::ROLES) of a square in a move of `side`. `part` is 0 for the square that the piece
/// leaves, and [`arrival_part`] for its target.
#[inline(always)]
pub(super) fn role(side: Side, part: usize) -> usize {
    2 * side as usize + part
}

/// Returns 1 if a soldier makes the move, and 2 if the king does.
#[inline(always)]
pub(super) fn arrival_part(chosen: Move, king: Square) -> usize {
    1 + usize::from(chosen.from == king)
}

/// Returns the marks: sets of squares whose members get an extra bias in the policy. The first array is for the square
/// that a piece leaves, and the second for its target.
#[inline(always)]
pub(crate) fn marks(position: &Position, mobility: &Mobility) -> [[SquareSet; MARKS]; 2] {
    let (own, enemy) = match position.to_move() {
        Side::Attackers => (mobility.attackers, mobility.defenders),
        Side::Defenders => (mobility.defenders, mobility.attackers),
    };
    let ([first, second, _], enemies) = (mobility.room, position.side(position.to_move().opponent()));
    let between = |one: SquareSet, other: SquareSet| {
        SquareSet::union(each_way!(|way| one.shift(way) & other.shift(way.opposite())))
    };
    let threatens = SquareSet::union(each_way!(|way| (own.reach.shift(way) & enemies).shift(way)));
    let near_king = (first | position.king()).neighbours();
    [
        [enemy.victims, enemy.exposed, near_king, second.neighbours(), own.victims.neighbours()],
        [first, second, mobility.open_lines.one_way, between(enemies, enemy.reach), threatens],
    ]
}

#[inline(always)]
pub(crate) fn mark_of(marks: &[SquareSet; MARKS], square: Square) -> usize {
    marks.iter().fold(0, |bits, set| 2 * bits + usize::from(set.contains(square)))
}

/// The policy's inputs for one end of a move: the square that it leaves, or its target.
#[derive(Clone, Copy)]
pub struct End {
    /// The row of the policy's weights, chosen by the role and the square.
    pub slot: usize,
    /// The index of the policy's extra bias, chosen by the role and the square's marks.
    pub mark: usize,
}

/// All the inputs of the network for one position, as the trainer needs them.
pub struct Inputs {
    /// The row of first-layer weights for each soldier.
    pub soldiers: Vec<usize>,
    /// The row of first-layer weights for each sign.
    pub signs: Vec<usize>,
    /// The quiet moves, which are those that the policy scores, each with its two ends.
    pub quiet: Vec<(Move, [End; 2])>,
}

impl Inputs {
    /// Computes the inputs of a position. The quiet moves are listed only if `with_moves` is true.
    pub fn of(shape: Shape, rules: &Rules, position: &Position, view: View, with_moves: bool) -> Self {
        let mobility = Mobility::of(rules, position);
        let soldiers = Side::BOTH.into_iter().flat_map(|side| {
            let first = view.first_row(shape, side);
            position.squares_of(side.soldier()).iter().map(move |square| first + view.image(square))
        });
        let (marks, eval, mut quiet) =
            (marks(position, &mobility), StaticEval::new(&mobility, position, 0), Vec::new());
        let (forcing, for_king) = eval.forcing(position.to_move());
        rules.for_each_move(position, rules.squares().only_if(with_moves), rules.squares() - forcing, |found| {
            let end = |index: usize, square| {
                let role = role(position.to_move(), [0, arrival_part(found, position.king())][index]);
                End {
                    slot: role * shape.squares() + view.image(square),
                    mark: role << MARKS | mark_of(&marks[index], square),
                }
            };
            if found.from != position.king() || !for_king.contains(found.to) {
                quiet.push((found, [end(0, found.from), end(1, found.to)]));
            }
        });
        Self {
            soldiers: soldiers.collect(),
            signs: signs(shape, rules, position, &mobility, view.station)[..shape.signs].to_vec(),
            quiet,
        }
    }
}
