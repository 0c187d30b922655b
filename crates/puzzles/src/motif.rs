//! The ideas in a solution.

use tablut_rules::{Game, Piece, Ply, Reason, Side};

/// An idea that a puzzle shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Motif {
    /// The king reaches his goal at once.
    Escape,
    /// The king gets two open roads at once, and they cannot both be blocked.
    Tuichu,
    /// The king opens a single road (raichi) two or more times in a row, which forces the replies.
    RaichiChain,
    /// A guard steps out of the king's way.
    Clearance,
    /// The solver gives up a piece.
    Sacrifice,
    /// The first move takes nothing and threatens nothing at once.
    QuietMove,
    /// The first move takes a soldier.
    Capture,
    /// The king is captured.
    KingCapture,
    /// The attackers win by encirclement.
    Ring,
    /// The attackers' first move also has to stop the king.
    Block,
    /// The defenders win by an edge fort.
    Fort,
    /// A row of soldiers on the edge is captured at once.
    Shieldwall,
}

impl Motif {
    /// Every motif.
    pub const ALL: [Self; 12] = [
        Self::Escape,
        Self::Tuichu,
        Self::RaichiChain,
        Self::Clearance,
        Self::Sacrifice,
        Self::QuietMove,
        Self::Capture,
        Self::KingCapture,
        Self::Ring,
        Self::Block,
        Self::Fort,
        Self::Shieldwall,
    ];

    /// Its name in kebab-case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Escape => "escape",
            Self::Tuichu => "tuichu",
            Self::RaichiChain => "raichi-chain",
            Self::Clearance => "clearance",
            Self::Sacrifice => "sacrifice",
            Self::QuietMove => "quiet-move",
            Self::Capture => "capture",
            Self::KingCapture => "king-capture",
            Self::Ring => "ring",
            Self::Block => "block",
            Self::Fort => "fort",
            Self::Shieldwall => "shieldwall",
        }
    }
}

/// Finds the motifs of a game that its first mover has won. Those that say most about the first move come first.
pub(crate) fn find(solved: &Game) -> Vec<Motif> {
    let (rules, plies) = (solved.rules(), solved.plies());
    let (Some((_, lead_up)), Some(outcome)) = (plies.split_last(), solved.outcome()) else { return Vec::new() };
    let is_defending = solved.start().to_move() == Side::Defenders;
    let roads_after = |ply: &Ply| rules.king_roads(&ply.position).only_if(is_defending).len();
    let roads: Vec<usize> = lead_up.iter().step_by(2).map(roads_after).collect();
    // The last reply comes when the game is already lost, so what it captures is not a sacrifice.
    let gives_up_a_piece = lead_up.iter().rev().step_by(2).skip(1).any(|reply| !reply.captures.is_empty());
    let shown = [
        (Motif::Escape, lead_up.is_empty() && outcome.reason == Reason::Escape),
        (Motif::Shieldwall, plies.iter().step_by(2).any(|ply| !rules.shieldwall_captures(ply).is_empty())),
        (Motif::Fort, outcome.reason == Reason::EdgeFort),
        (Motif::Capture, lead_up.first().is_some_and(|ply| !ply.captures.is_empty())),
        (Motif::Sacrifice, gives_up_a_piece),
        (Motif::Clearance, (0..lead_up.len()).step_by(2).any(|index| clears_the_way(solved, index))),
        (Motif::Block, begins_with_a_block(solved)),
        (Motif::QuietMove, begins_quietly(solved)),
        (Motif::Ring, outcome.reason == Reason::Encirclement),
        (Motif::KingCapture, outcome.reason == Reason::Capture),
        (Motif::RaichiChain, roads.windows(2).any(|pair| pair == [1, 1])),
        (Motif::Tuichu, roads.iter().any(|&roads| roads > 1)),
    ];
    shown.into_iter().filter_map(|(motif, is_shown)| is_shown.then_some(motif)).collect()
}

/// Finds the motifs of a win that is threatened, leaving out those that only describe how it would begin.
pub(crate) fn of_threat(threat: &Game) -> Vec<Motif> {
    let is_about_the_start = |motif: &Motif| matches!(motif, Motif::Capture | Motif::Block | Motif::QuietMove);
    find(threat).into_iter().filter(|motif| !is_about_the_start(motif)).collect()
}

/// Whether the first move takes nothing, threatens no win and is not forced by an open road.
fn begins_quietly(solved: &Game) -> bool {
    let (rules, ply) = (solved.rules(), &solved.plies()[0]);
    let again = ply.position.passed();
    let wins = |chosen| rules.play_legal(&again, chosen).outcome.is_some_and(|end| end.winner == Some(again.to_move()));
    ply.outcome.is_none() && ply.captures.is_empty() && !begins_with_a_block(solved) && !rules.moves(&again).any(wins)
}

fn begins_with_a_block(solved: &Game) -> bool {
    let ply = &solved.plies()[0];
    ply.piece == Piece::Attacker && solved.rules().road_squares(solved.start()).contains(ply.played.to)
}

/// Whether a guard leaves a square that then lies on a road, or on the way of a later move of the king's.
fn clears_the_way(solved: &Game, index: usize) -> bool {
    let ply = &solved.plies()[index];
    let passes = |later: &Ply| later.piece == Piece::King && later.played.path().any(|at| at == ply.played.from);
    let opens_a_road = solved.rules().road_squares(&ply.position).contains(ply.played.from);
    ply.piece == Piece::Defender && (opens_a_road || solved.plies()[index..].iter().any(passes))
}
