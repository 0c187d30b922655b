//! What the analysis board knows besides the game on `Board`: the tree of moves, and what the engine has said.

use serde::{Deserialize, Serialize};
use tablut_engine::{Chances, Lines};
use tablut_rules::{MoveTree, Node};

use super::rows::{TreeRow, rows_of};
use super::{demonstration::Demonstration, reviewed_line::ReviewedLine};
use crate::{
    screens::{library::ListedGame, prelude::*},
    storage::{Comment, saved_game},
    view::{ArrowKind, Mark},
};
use tablut_coach::{Evaluation, Mistake};

/// An analysis. `Board` has the line of moves that leads to `node`.
#[derive(Resource)]
pub(crate) struct Analysis {
    /// The id under which it is saved, and the players' names.
    pub info: GameInfo,
    /// Who played the game that is being analysed.
    pub seats: Seats,
    /// That game, if it was opened from a list in the library.
    pub listed: Option<ListedGame>,
    pub tree: MoveTree,
    pub(super) rows: Vec<TreeRow>,
    /// The position on show.
    pub node: Node,
    pub review: Option<ReviewedLine>,
    /// Whether the review shows its summary even at a marked move, as it does until the player goes anywhere.
    pub is_summary_first: bool,
    pub demonstration: Option<Demonstration>,
    pub is_engine_on: bool,
    /// The engine's best lines from `node`.
    pub lines: Option<Lines>,
    /// The best of those, checked by the prover.
    pub best_evaluation: Option<Evaluation>,
    /// How many searches of `node` have finished. Each is longer than the one before.
    pub searches: usize,
    pub chances: Chances,
    /// Whether a finger and the keys draw arrows in place of moving pieces.
    pub has_pen: bool,
    /// The tree and the place in it, if the last change was a deletion.
    pub before_deletion: Option<(MoveTree, Node)>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedAnalysis {
    record: String,
    /// The moves that lead to the position on show.
    moves: Vec<String>,
    review: bool,
}

impl ScreenData for Analysis {
    const SCREEN: Screen = Screen::Analysis;
    const NAME: &str = "analysis";
    type Saved = SavedAnalysis;

    fn save(&self, _: &Session) -> SavedAnalysis {
        let moves = self.line().plies().iter().map(|ply| ply.played.to_string()).collect();
        SavedAnalysis { record: saved_game::write(&self.session()), moves, review: self.review.is_some() }
    }

    fn restore(saved: SavedAnalysis, _: &World) -> Option<(Self, Session)> {
        let source = saved_game::read(&saved.record).ok()?;
        let mut analysis = if saved.review { Self::reviewing(&source) } else { Self::new(&source, 0) };
        let node = analysis.node_after(saved.moves.iter().map_while(|text| text.parse().ok()));
        analysis.is_summary_first = node == analysis.node;
        analysis.go_to(node);
        let session = Session::new(analysis.line());
        Some((analysis, session))
    }
}

impl Analysis {
    /// An analysis of `source` at the position after that many plies. It is saved under the id of `source`.
    pub fn new(source: &Session, plies: usize) -> Self {
        let mut record = source.record();
        record.set_tag(saved_game::ANALYSIS_TAG, "1");
        let (chances, tree) = (Chances::under(record.game.rules()), MoveTree::new(record));
        Self {
            info: source.info.clone(),
            seats: source.seats,
            listed: None,
            rows: rows_of(&tree),
            node: tree.line_from(MoveTree::ROOT).take(plies.saturating_add(1)).last().unwrap_or_default(),
            tree,
            review: None,
            is_summary_first: true,
            demonstration: None,
            best_evaluation: None,
            is_engine_on: true,
            lines: None,
            searches: 0,
            chances,
            has_pen: false,
            before_deletion: None,
        }
    }

    /// An analysis of a game from the library. Changes to it are saved among the player's games, not in its collection.
    pub fn of_listed(game: &ListedGame) -> Self {
        let mut analysis = Self { listed: Some(game.clone()), ..Self::new(&game.session, game.opening_ply()) };
        analysis.info.id = GameId::fresh();
        analysis
    }

    /// An analysis of `source` at its last position, with a review begun.
    pub fn reviewing(source: &Session) -> Self {
        let analysis = Self::new(source, usize::MAX);
        Self { review: Some(ReviewedLine::new(&analysis.tree)), ..analysis }
    }

    /// The node that these moves lead to from the start, as far as the tree has them.
    fn node_after(&self, moves: impl IntoIterator<Item = Move>) -> Node {
        let child = |node: Node, chosen| {
            let is_it = |&child: &Node| self.tree.ply(child).is_some_and(|ply| ply.played == chosen);
            self.tree.children(node).iter().copied().find(is_it).ok_or(node)
        };
        let (Ok(node) | Err(node)) = moves.into_iter().try_fold(MoveTree::ROOT, child);
        node
    }

    /// The line for `Board` to follow.
    pub fn line(&self) -> Game {
        self.tree.game_at(self.node)
    }

    /// The whole analysis as a game to save or to share, with all its variations and comments.
    pub fn session(&self) -> Session {
        let mut session = Session { seats: self.seats, ..Session::of_record(self.tree.to_record(), Vec::new()) };
        (session.info.id, session.info.names) = (self.info.id, self.info.names.clone());
        session
    }

    pub fn go_to(&mut self, node: Node) {
        if node != self.node {
            // A repetition may end a variation before its last move.
            let reached = self.tree.game_at(node).plies().len();
            self.node = self.tree.way_back(node).find(|&node| self.tree.plies(node) == reached).unwrap_or_default();
            self.forget_lines();
        }
    }

    pub(super) fn forget_lines(&mut self) {
        (self.lines, self.best_evaluation, self.searches) = (None, None, 0);
    }

    /// Lists the rows afresh after a change to the tree, and drops a review whose moves are no longer all there.
    pub fn refresh_after_edit(&mut self) {
        self.rows = rows_of(&self.tree);
        let is_whole =
            |review: &ReviewedLine| review.nodes.windows(2).all(|pair| self.tree.children(pair[0]).contains(&pair[1]));
        self.review = self.review.take().filter(is_whole);
    }

    pub fn comment(&self) -> Comment<'_> {
        Comment::read(self.tree.comment(self.node))
    }

    /// What is wrong with the move on show.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.review.as_ref().filter(|_| !self.is_summary_first)?.mistake_at(&self.tree, self.node)
    }

    /// The player's side, in a game against the computer.
    pub fn own_side(&self) -> Option<Side> {
        self.seats.against_computer().map(|(side, _)| side)
    }

    /// The next mistake after the position on show, and round again. Against the computer, only the player's own.
    pub fn next_mistake(&self) -> Option<Node> {
        let (review, own) = (self.review.as_ref()?, self.own_side());
        let mut mistakes = review.mistakes().filter(|&(_, side, _)| own.is_none_or(|own| own == side));
        let next = mistakes.clone().find(|&(plies, ..)| plies > self.tree.plies(self.node)).or_else(|| mistakes.next());
        next.map(|(plies, ..)| review.nodes[plies]).filter(|&node| node != self.node || self.is_summary_first)
    }

    /// The next of the moves that could have been played in the place of the one on show, and round again.
    pub fn next_variation(&self) -> Option<Node> {
        let siblings = self.tree.children(self.tree.parent(self.node)?);
        siblings.iter().cycle().skip_while(|&&node| node != self.node).nth(1).copied().filter(|&node| node != self.node)
    }

    /// The number of plies that lead to the position on show, if the review is about it.
    pub fn reviewed_ply(&self) -> Option<usize> {
        self.review.as_ref()?.ply_of(&self.tree, self.node)
    }

    /// How the position on show stands. Where a review is about it only the review is asked, so that the bar, the graph
    /// and the card always agree.
    pub fn evaluation(&self, game: &Game) -> Option<Evaluation> {
        match self.reviewed_ply() {
            Some(plies) => self.review.as_ref()?.evaluation(plies),
            None => Evaluation::at_end_of(game).or(self.best_evaluation),
        }
    }

    pub fn marks(&self, game: &Game) -> Vec<Mark> {
        if let Some(demonstration) = &self.demonstration {
            return demonstration.marks();
        }
        let (advice, threat) = match self.mistake() {
            Some(mistake) => {
                let allowed = mistake.why.as_ref().filter(|why| !why.is_missed);
                (Some(mistake.better), allowed.and_then(|why| why.line.get(1).copied()))
            }
            None => (self.evaluation(game).filter(|_| self.is_engine_on).and_then(|found| found.line().next()), None),
        };
        let board = game.rules().squares();
        let is_on_board = |shape: &Move| board.contains(shape.from) && board.contains(shape.to);
        let drawn = self.comment().shapes.into_iter().filter(is_on_board).map(|shape| (ArrowKind::Pen, Some(shape)));
        let arrows = [(ArrowKind::Advice, advice), (ArrowKind::Threat, threat)].into_iter().chain(drawn);
        arrows.filter_map(|(kind, shape)| Some(kind.draw(shape?))).flatten().collect()
    }
}
