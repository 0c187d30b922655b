//! The history heuristic: statistics on which quiet moves have caused cutoffs, for move ordering.

use tablut_rules::{Move, Position, Square};

const LIMIT: i32 = 12_000;

type Rows = [[i16; Square::INDICES]; Square::INDICES];

/// Three history tables for each side. Each scores a move's target square together with one other square: the move's
/// origin, the king's square (a square stays worth blocking while he stays put), or the target of the last move.
pub(crate) struct History(Box<[[Rows; 3]]>);

/// The parts of a position that select the rows of the history tables.
#[derive(Clone, Copy)]
pub(super) struct Context {
    side: usize,
    king: Square,
    last: Square,
}

impl Context {
    pub fn new(position: &Position, last: Option<Move>) -> Self {
        let king = position.king();
        Self { side: position.to_move() as usize, king, last: last.map_or(king, |last| last.to) }
    }

    #[inline(always)]
    fn rows(self, chosen: Move) -> [usize; 3] {
        // The king's moves use the otherwise unused row of their own target, to keep them apart from a guard's moves to
        // that square.
        let by_last = if chosen.from == self.king { chosen.to } else { self.last };
        [chosen.from.index(), self.king.index(), by_last.index()]
    }
}

impl Default for History {
    fn default() -> Self {
        Self(vec![[[[0; _]; _]; 3]; 2].into())
    }
}

impl History {
    #[inline(always)]
    pub(super) fn score(&self, context: Context, chosen: Move) -> i32 {
        let tables = self.0[context.side].iter().zip(context.rows(chosen));
        tables.map(|(table, row)| i32::from(table[row][chosen.to.index()])).sum()
    }

    /// Adds a bonus, which may be negative, to a move's entries. The nearer an entry is to the limit, the less it moves
    /// toward it.
    #[inline(always)]
    pub(super) fn update(&mut self, context: Context, chosen: Move, bonus: i32) {
        for (table, row) in self.0[context.side].iter_mut().zip(context.rows(chosen)) {
            let entry = &mut table[row][chosen.to.index()];
            *entry += (bonus - i32::from(*entry) * bonus.abs() / LIMIT) as i16;
        }
    }
}
