//! All that the player does on the analysis board. Whatever changes the analysis also saves it.

use tablut_rules::{MoveTree, Node};

use super::{Analysis, demonstration::Demonstration, reviewed_line::ReviewedLine};
use crate::{
    input::BoardGesture,
    screens::{library::ListedGame, prelude::*},
    storage::{ArchiveRequest, Comment},
};

#[derive(Message, Clone)]
pub(super) enum AnalysisAction {
    GoTo(Node),
    /// Steps along the line on show.
    Browse(HistoryStep),
    Play(Move),
    SetComment(String),
    /// Draws an arrow or a circle, or rubs it out.
    Draw(Move),
    /// Makes the line on show the main line.
    Promote,
    /// Deletes the move on show and all after it.
    Delete,
    /// Takes back a deletion, if nothing has been changed since.
    Restore,
    /// Begins a review, or gives it up.
    SetReview(bool),
    /// Plays the line that explains the move on show, or returns from it.
    Demonstrate(bool),
    SetEngine(bool),
    SetPen(bool),
}

pub(super) fn follow_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    analysis: Res<Analysis>,
    (mut actions, mut games): (MessageWriter<AnalysisAction>, MessageWriter<ListedGame>),
) {
    actions.write_batch(shortcuts.read().filter_map(|&shortcut| match shortcut {
        Shortcut::Undo if analysis.before_deletion.is_some() => Some(AnalysisAction::Restore),
        Shortcut::Undo => Some(AnalysisAction::Browse(HistoryStep::Back)),
        Shortcut::Redo => Some(AnalysisAction::Browse(HistoryStep::Forward)),
        Shortcut::Browse(step) => Some(AnalysisAction::Browse(step)),
        Shortcut::Next if analysis.review.is_none() => {
            games.write_batch(analysis.listed.as_ref().and_then(|game| game.neighbour(1)));
            None
        }
        Shortcut::Next => analysis.next_mistake().map(AnalysisAction::GoTo),
        Shortcut::NextVariation => analysis.next_variation().map(AnalysisAction::GoTo),
        Shortcut::Hint if analysis.mistake().is_some_and(|mistake| mistake.why.is_some()) => {
            Some(AnalysisAction::Demonstrate(analysis.demonstration.is_none()))
        }
        Shortcut::Pen => Some(AnalysisAction::SetPen(!analysis.has_pen)),
        Shortcut::Hint => Some(AnalysisAction::SetEngine(!analysis.is_engine_on)),
        _ => None,
    }));
}

/// Carries out what the panel and the keys have asked for, and has `Board` follow to wherever that leads.
pub(super) fn apply_actions(
    mut actions: MessageReader<AnalysisAction>,
    mut analysis: ResMut<Analysis>,
    (mut board, mut archive): (MessageWriter<BoardCommand>, MessageWriter<ArchiveRequest>),
) {
    for action in actions.read().cloned() {
        // Any action ends a demonstration.
        let (before, was_demonstrating) = (analysis.node, analysis.demonstration.take().is_some());
        archive.write_batch(analysis.apply(action));
        if analysis.node != before || was_demonstrating {
            board.write(BoardCommand::FollowLine(Box::new(analysis.line())));
        }
        if analysis.demonstration.is_some() {
            board.write(BoardCommand::Rewind(analysis.tree.plies(analysis.node) - 1));
        }
    }
}

/// Adds to the tree what the player has played or drawn on the board. During a demonstration, a press only ends that.
pub(super) fn add_moves_and_drawings(
    (mut played, mut gestures): (MessageReader<MovePlayed>, MessageReader<BoardGesture>),
    (mut analysis, board): (ResMut<Analysis>, Res<Board>),
    (mut archive, mut actions): (MessageWriter<ArchiveRequest>, MessageWriter<AnalysisAction>),
) {
    if analysis.demonstration.is_some() {
        played.clear();
        actions.write_batch(gestures.read().last().map(|_| AnalysisAction::Demonstrate(false)));
        return;
    }
    let moves =
        played.read().filter(|played| played.board == board.id()).map(|played| AnalysisAction::Play(played.ply.played));
    let drawn =
        gestures.read().filter_map(|gesture| Some(AnalysisAction::Draw(Move { from: gesture.from, to: gesture.to? })));
    archive.write_batch(moves.chain(drawn).filter_map(|action| analysis.apply(action)));
}

impl Analysis {
    /// Gives the request that saves the analysis, if the action has changed it.
    fn apply(&mut self, action: AnalysisAction) -> Option<ArchiveRequest> {
        let (node, branches) = (self.node, self.tree.children(self.node).len());
        let before_deletion = matches!(action, AnalysisAction::Delete).then(|| (self.tree.clone(), node));
        let mut is_change =
            matches!(action, AnalysisAction::Promote | AnalysisAction::Delete | AnalysisAction::Restore);
        self.is_summary_first &=
            !matches!(action, AnalysisAction::GoTo(_) | AnalysisAction::Browse(_) | AnalysisAction::Play(_));
        match action {
            AnalysisAction::GoTo(node) => self.go_to(node),
            AnalysisAction::Browse(step) => self.go_to(self.node_at(step)?),
            AnalysisAction::Play(chosen) => {
                let next = self.tree.play(node, chosen).ok()?;
                self.go_to(next);
                is_change = self.tree.children(node).len() > branches;
            }
            AnalysisAction::SetComment(text) => {
                is_change = self.set_comment(Comment { text: &text, shapes: self.comment().shapes }.to_string());
            }
            AnalysisAction::Draw(shape) => {
                let mut comment = self.comment();
                match comment.shapes.iter().position(|&other| other == shape) {
                    Some(index) => _ = comment.shapes.remove(index),
                    None => comment.shapes.push(shape),
                }
                is_change = self.set_comment(comment.to_string());
            }
            AnalysisAction::Promote => self.tree.promote(node),
            AnalysisAction::Delete => {
                self.go_to(self.tree.parent(node)?);
                self.tree.remove(node);
            }
            AnalysisAction::Restore => {
                let (tree, node) = self.before_deletion.take()?;
                self.tree = tree;
                self.go_to(node);
            }
            AnalysisAction::SetReview(is_wanted) => {
                (self.review, self.is_summary_first) = (is_wanted.then(|| ReviewedLine::new(&self.tree)), true);
                self.forget_lines();
            }
            AnalysisAction::Demonstrate(is_wanted) => {
                self.demonstration = Demonstration::of(self).filter(|_| is_wanted)
            }
            AnalysisAction::SetEngine(is_on) => {
                self.is_engine_on = is_on;
                self.forget_lines();
            }
            AnalysisAction::SetPen(has_pen) => self.has_pen = has_pen,
        }
        is_change.then(|| {
            self.before_deletion = before_deletion;
            self.refresh_after_edit();
            ArchiveRequest::SaveOver(Box::new(self.session()))
        })
    }

    fn node_at(&self, step: HistoryStep) -> Option<Node> {
        match step {
            HistoryStep::Back => self.tree.parent(self.node),
            HistoryStep::Forward => self.tree.children(self.node).first().copied(),
            HistoryStep::To(0) => Some(MoveTree::ROOT),
            HistoryStep::To(_) => self.tree.line_from(self.node).last(),
        }
    }

    /// True if it differs from the comment that was there.
    fn set_comment(&mut self, comment: String) -> bool {
        let is_change = comment != self.tree.comment(self.node);
        self.tree.set_comment(self.node, &comment);
        is_change
    }
}
