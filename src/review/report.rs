//! The review of a game: the winning chances after each move, and the moves that threw some away.

use tablut_engine::{Chances, Line, Lines, Request, Task};
use tablut_rules::{Game, Move, MoveTree, Node, Ply, Side};

use super::{Why, reasons::harm};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gravity {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Gravity {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// By the share of the point that a move gives away.
    fn of(loss: f32) -> Option<Self> {
        Self::ALL.into_iter().zip([0.07, 0.14, 0.22]).rfind(|&(_, least)| loss >= least).map(|(gravity, _)| gravity)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Slip {
    pub gravity: Gravity,
    pub better: Move,
    pub why: Option<Why>,
    /// The reply that shows it, if the reason is about one.
    pub punishment: Option<Move>,
}

/// How a position stands.
#[derive(Clone, Copy)]
struct Outlook {
    /// The defenders' share of the point.
    chances: f32,
    /// Who can force a win, and in how many plies.
    forced: Option<(Side, u32)>,
    best: Option<Move>,
}

impl Outlook {
    fn share_of(self, side: Side) -> f32 {
        if side == Side::Defenders { self.chances } else { 1.0 - self.chances }
    }

    /// In that side's own moves.
    fn win_for(self, side: Side) -> Option<u32> {
        self.forced.filter(|&(winner, _)| winner == side).map(|(_, plies)| plies.div_ceil(2))
    }

    /// As it is seen a ply earlier, where this move leads to it.
    fn before(self, chosen: Move) -> Self {
        Self { forced: self.forced.map(|(winner, plies)| (winner, plies + 1)), best: Some(chosen), ..self }
    }

    fn worth(self, side: Side) -> f32 {
        let delay = |(winner, plies)| if winner == side { 1.0 / (plies + 1) as f32 } else { -1.0 / (plies + 1) as f32 };
        self.share_of(side) + self.forced.map_or(0.0, delay)
    }
}

/// For each position: some 50 ms on a desktop.
const LOOK: Task = Task::Examine { lines: 1, nodes: 100_000 };
const SEARCH_FOR_RESCUE: Task = Task::Examine { lines: Lines::MOST as u8, nodes: 400_000 };

/// How far the judging of one position has come.
#[derive(Clone, Copy)]
enum Stage {
    First,
    /// This move looks better than the one played. It is searched as deeply before that is believed.
    Trial(Move),
    /// The position did not look lost, but the move played loses by force, and so does this one. Perhaps all do.
    Rescue(Move),
}

/// It is worked out from the last position to the first, so that what a later one shows counts for the earlier ones.
pub(crate) struct Report {
    game: Game,
    chances: Chances,
    /// By the number of plies, as are the next two.
    pub nodes: Vec<Node>,
    outlooks: Vec<Option<Outlook>>,
    slips: Vec<Option<Slip>>,
    /// How many positions are still to be judged.
    left: usize,
    stage: Stage,
}

impl Report {
    /// Of the main line.
    pub(super) fn new(tree: &MoveTree) -> Self {
        let mut nodes: Vec<Node> = tree.line_from(MoveTree::ROOT).collect();
        let game = tree.game_at(nodes[nodes.len() - 1]);
        let (left, chances) = (game.plies().len() + 1, Chances::under(game.rules()));
        nodes.truncate(left);
        let mut report = Self {
            game,
            chances,
            nodes,
            outlooks: vec![None; left],
            slips: vec![None; left],
            left,
            stage: Stage::First,
        };
        if let Some(end) = ended(&report.game) {
            report.settle(end);
        }
        report
    }

    /// From 0 to 1, or `None` when it is finished.
    pub fn progress(&self) -> Option<f32> {
        (self.left > 0).then(|| 1.0 - self.left as f32 / self.nodes.len() as f32)
    }

    /// The defenders' chances after each number of plies that has been judged.
    pub fn graph(&self) -> impl Iterator<Item = (usize, f32)> {
        self.outlooks.iter().enumerate().filter_map(|(plies, outlook)| Some((plies, outlook.as_ref()?.chances)))
    }

    /// Each with the number of plies up to and with it, and who made it.
    pub fn slips(&self) -> impl Iterator<Item = (usize, Side, Slip)> + Clone {
        let slips = self.slips.iter().enumerate().skip(1).zip(self.game.plies());
        slips.filter_map(|((plies, slip), ply)| Some((plies, ply.piece.side(), (*slip)?)))
    }

    /// The number of plies that lead to a position, if it is one of the game's.
    pub fn place_of(&self, tree: &MoveTree, node: Node) -> Option<usize> {
        Some(tree.plies(node)).filter(|&plies| self.nodes.get(plies) == Some(&node))
    }

    pub fn slip_at(&self, tree: &MoveTree, node: Node) -> Option<Slip> {
        self.slips[self.place_of(tree, node)?]
    }

    /// What the engine should be asked next.
    pub(super) fn question(&self) -> Option<Request> {
        let mut game = self.game_after(self.left.checked_sub(1)?);
        if let Stage::Trial(better) = self.stage {
            game.play(better).ok()?;
        }
        Some(Request::new(game, if matches!(self.stage, Stage::Rescue(_)) { SEARCH_FOR_RESCUE } else { LOOK }, 0))
    }

    fn game_after(&self, plies: usize) -> Game {
        let mut game = self.game.clone();
        while game.plies().len() > plies {
            game.undo();
        }
        game
    }

    /// What the engine made of the [`question`](Self::question).
    pub(super) fn hear(&mut self, lines: Lines) {
        let Some(plies) = self.left.checked_sub(1) else { return };
        let (mover, sequel) = (self.game.position_after(plies).to_move(), self.sequel(plies));
        let is_lost = |outlook: Outlook| outlook.win_for(mover.opponent()).is_some();
        let (played, has_lost) = (sequel.map(|(ply, _)| ply.played), sequel.is_some_and(|(_, after)| is_lost(after)));
        match std::mem::replace(&mut self.stage, Stage::First) {
            Stage::First => {
                let (found, best) = (self.outlook(mover, lines.best()), lines.best().first());
                // A forced win needs no second look, and a move that ends the game cannot have one.
                let is_doubtful = self.slip(plies, found).is_some() && found.win_for(mover).is_none();
                if has_lost && played == Some(best) && found.forced.is_none() {
                    self.stage = Stage::Rescue(best);
                } else if is_doubtful && self.game_after(plies).play(best).is_ok_and(|ply| ply.outcome.is_none()) {
                    self.stage = Stage::Trial(best);
                } else {
                    self.settle(found);
                }
            }
            Stage::Trial(better) => match self.outlook(mover.opponent(), lines.best()).before(better) {
                found if has_lost && is_lost(found) => self.stage = Stage::Rescue(better),
                found => self.settle(found),
            },
            Stage::Rescue(hopeless) => {
                let other = lines.iter().find(|line| line.first() != hopeless && Some(line.first()) != played);
                let known = sequel.map(|(ply, after)| after.before(ply.played));
                other.map(|line| self.outlook(mover, line)).or(known).into_iter().for_each(|found| self.settle(found));
            }
        }
    }

    fn outlook(&self, mover: Side, line: Line) -> Outlook {
        let winner = |plies: i32| (if plies > 0 { mover } else { mover.opponent() }, plies.unsigned_abs());
        let chances = self.chances.of_defenders(mover, line.score());
        Outlook { chances, forced: line.win_in().map(winner), best: Some(line.first()) }
    }

    /// The move that was played from a position, and how things stood after it.
    fn sequel(&self, plies: usize) -> Option<(Ply, Outlook)> {
        Some((*self.game.plies().get(plies)?, self.outlooks[plies + 1]?))
    }

    fn settle(&mut self, found: Outlook) {
        self.left -= 1;
        let Some((ply, after)) = self.sequel(self.left) else { return self.outlooks[self.left] = Some(found) };
        let (played, side) = (after.before(ply.played), ply.piece.side());
        let is_played_best = found.best == Some(ply.played) && found.forced.is_none();
        let outlook = if is_played_best || played.worth(side) >= found.worth(side) { played } else { found };
        (self.outlooks[self.left], self.slips[self.left + 1]) = (Some(outlook), self.slip(self.left, outlook));
    }

    /// What is wrong with the move from a position, if the best move there would have led to `best`.
    fn slip(&self, plies: usize, best: Outlook) -> Option<Slip> {
        let (ply, after) = self.sequel(plies)?;
        let (rules, side) = (self.game.rules(), ply.piece.side());
        let better = best.best.filter(|&better| better != ply.played)?;
        let by_loss = Gravity::of(best.share_of(side) - after.share_of(side));
        let harm = after.best.and_then(|reply| harm(rules, &ply, reply));
        let punished = |gravity, why| Slip { gravity, better, why: Some(why), punishment: after.best };
        let unpunished = |gravity, why| Slip { gravity, better, why, punishment: None };
        let grave = by_loss.map_or(Gravity::Mistake, |gravity| gravity.max(Gravity::Mistake));

        let (could_win, still_wins) = (best.win_for(side), after.before(ply.played).win_for(side));
        if could_win == Some(1) && still_wins.is_none() {
            return Some(unpunished(grave, Some(Why::MissesWin(1))));
        }
        match (best.win_for(side.opponent()), after.win_for(side.opponent())) {
            (None, Some(moves)) => {
                let why = harm.filter(|why| !matches!(why, Why::Loses(..))).unwrap_or(Why::AllowsWin(moves));
                return Some(punished(grave, why));
            }
            // The game was lost anyway, but a player who could have stopped this very move should hear of it.
            (Some(2..), Some(1)) => return harm.map(|why| punished(Gravity::Inaccuracy, why)),
            _ => {}
        }
        if let Some(moves) = could_win {
            let slower = still_wins.is_some_and(|later| later > moves && moves <= 2).then_some(Gravity::Inaccuracy);
            let gravity = still_wins.map_or(Some(grave), |_| slower)?;
            return Some(unpunished(gravity, Some(Why::MissesWin(moves))));
        }
        let taken = rules.play(self.game.position_after(plies), better).ok()?.captures;
        Some(match harm {
            Some(why) if !matches!(why, Why::Loses(_, lost) if lost.len() <= ply.captures.len()) => {
                punished(by_loss?, why)
            }
            _ => {
                let missed = Why::MissesCapture(side.opponent().soldier(), taken);
                unpunished(by_loss?, (taken.len() > ply.captures.len()).then_some(missed))
            }
        })
    }
}

fn ended(game: &Game) -> Option<Outlook> {
    let winner = game.outcome()?.winner;
    let chances = winner.map_or(0.5, |winner| f32::from(winner == Side::Defenders));
    Some(Outlook { chances, forced: winner.map(|winner| (winner, 0)), best: None })
}
