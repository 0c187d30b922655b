//! The signs: counts such as the king's mobility, which the network would need many neurons to derive from the
//! soldiers' squares. Each sign's value selects one of its rows of weights.

use tablut_rules::{Piece, Position, Rules, SquareSet, each_way};

use super::shape::{SIGN_COUNT, SIGN_ROWS, Shape};
use crate::mobility::{Mobility, OpenLines};

/// The number of signs that every network reads. The others are about rings and forts.
const COMMON_SIGNS: usize = 14;

/// Returns the row of each sign. Only the first `shape.signs` of them have a meaning.
#[inline(always)]
pub(super) fn signs(
    shape: Shape,
    rules: &Rules,
    position: &Position,
    mobility: &Mobility,
    station: usize,
) -> [usize; SIGN_COUNT] {
    let mut signs = [0; SIGN_COUNT];
    let (common, rest) = signs.split_at_mut(COMMON_SIGNS);
    common.copy_from_slice(&common_signs(shape, rules, position, mobility, station));
    if shape.signs > COMMON_SIGNS {
        rest.copy_from_slice(&enclosure_signs(rules, position, mobility));
    }
    for (index, sign) in signs.iter_mut().enumerate() {
        *sign = (position.to_move() as usize * shape.signs + index) * SIGN_ROWS + usize::min(*sign, SIGN_ROWS - 1);
    }
    signs
}

#[inline(always)]
fn common_signs(
    shape: Shape,
    rules: &Rules,
    position: &Position,
    mobility: &Mobility,
    station: usize,
) -> [usize; COMMON_SIGNS] {
    let (attackers, guards) = (position.squares_of(Piece::Attacker), position.squares_of(Piece::Defender));
    let ([first, second, _], king) = (mobility.room, SquareSet::from(position.king()));
    let OpenLines { one_way: raichi, two_ways: tuichu } = mobility.open_lines;
    // A square is outside the attackers' ring if no attacker stands between it and the edge.
    let (rim, free) =
        (if shape.has_corner_goal { rules.edge() } else { rules.goal() }, rules.squares() - attackers - rules.camps());
    let outside = SquareSet::union(each_way!(|way| (rim & free).slide(way, free - rim)));
    let can_capture_blocker = (king | first).neighbours().meets(mobility.defenders.victims);
    // A side may start with more soldiers than a sign has rows. The rows then stand for the highest counts, and all
    // lower counts share the first row.
    let count = |piece, squares: SquareSet| {
        squares.len().saturating_sub(rules.start().squares_of(piece).len().saturating_sub(SIGN_ROWS - 1))
    };
    [
        station,
        count(Piece::Attacker, attackers),
        count(Piece::Defender, guards),
        first.len(),
        second.len().div_ceil(2),
        (first & raichi).len().min(3) + 4 * (first & tuichu).len().min(1),
        (second & raichi).len().min(3) + 4 * (second & tuichu).len().min(2),
        ((first | second) & (raichi - mobility.attackers.reach)).len().min(4),
        mobility.defenders.victims.len().min(2) + 3 * mobility.attackers.victims.len().min(2),
        usize::from(can_capture_blocker) + 2 * usize::from(!mobility.traps.is_empty()),
        if shape.size > 9 { outside.len() / 7 } else { outside.len() / 3 },
        (guards & (outside | rim)).len().min(4),
        ((king | first | second) & outside).len().min(7),
        (mobility.defenders.reach & (outside | rim)).len().div_ceil(2),
    ]
}

#[inline(always)]
fn enclosure_signs(rules: &Rules, position: &Position, mobility: &Mobility) -> [usize; SIGN_COUNT - COMMON_SIGNS] {
    let (guards, king) = (position.squares_of(Piece::Defender), SquareSet::from(position.king()));
    let (edge, free) = (rules.edge(), rules.squares() - position.squares_of(Piece::Attacker));
    // The king's region is all that the attackers have not cut him off from.
    let mut region = king | mobility.room[0] | mobility.room[1] | mobility.room[2];
    loop {
        let grown = region | (region.neighbours() & free);
        if std::mem::replace(&mut region, grown) == grown {
            break;
        }
    }
    let near = (king | king.neighbours()).neighbours();
    let moves_to_edge = [king].iter().chain(&mobility.room).take_while(|squares| !squares.meets(edge)).count();
    [
        (region & rules.goal()).len().min(4) + 5 * usize::from(!(guards - region).is_empty()),
        ((region & edge).len() * (SIGN_ROWS - 1)).div_ceil(edge.len()),
        region.len() * (SIGN_ROWS - 1) / rules.squares().len(),
        moves_to_edge.min(3) + 4 * (guards & edge & region).len().min(2),
        (guards & near).len().min(5) + 6 * usize::from(king.meets(edge)),
        (mobility.attackers.reach & region).len() / 4,
    ]
}
