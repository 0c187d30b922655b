//! A record's moves as a tree that can be changed: its game, its variations and their comments.

use super::{Notes, Record, Variation, notation::tags::START_COMMENT_TAG, notes::Comments};
use crate::{Game, IllegalMove, Move, Ply};

/// A handle to a position in one [`MoveTree`]. It stays valid when moves are added to the tree or removed from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Node(usize);

#[derive(Clone, Debug, Default)]
struct Entry {
    /// The parent node and the move that leads here from it. The root has none.
    origin: Option<(Node, Ply)>,
    plies: usize,
    /// The nodes that follow, with the main continuation first.
    children: Vec<Node>,
    comment: String,
}

/// A game with every line that branches from it.
///
/// ```
/// # use tablut_rules::{MoveTree, ReadOptions, Record};
/// let record = Record::read_all("d1-d3 e4-g4", &ReadOptions::default())?.remove(0);
/// let mut tree = MoveTree::new(record);
/// let other = tree.play(MoveTree::ROOT, "e2-c2".parse()?)?;
/// tree.set_comment(other, "Safer.");
/// assert!(tree.to_record().to_otg().contains("1a.1.1a. e2-c2\n[Safer.]"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MoveTree {
    record: Record,
    entries: Vec<Entry>,
    /// The node at which the players declared the game over. All its children are variations.
    declared_end: Option<Node>,
}

impl MoveTree {
    /// The position before the first move.
    pub const ROOT: Node = Node(0);

    /// The tree of a record's game, variations and comments.
    pub fn new(record: Record) -> Self {
        let root = Entry { comment: record.comment(0).unwrap_or_default().to_owned(), ..Entry::default() };
        let mut tree = Self { record: record.clone(), entries: vec![root], declared_end: None };
        let mut main = vec![Self::ROOT];
        for &ply in record.game.plies() {
            main.push(tree.attach(main[main.len() - 1], ply));
        }
        tree.declared_end = record.declaration.and(main.last().copied());
        tree.annotate(&main, &record.notes.comments);

        // For each variation, this holds the node that it starts from and then the nodes that it reaches.
        let mut lines: Vec<Vec<Node>> = Vec::new();
        for variation in &record.notes.variations {
            let first = variation.parent.map_or(0, |parent| record.notes.variations[parent].after);
            let start = variation.parent.map_or(&main, |parent| &lines[parent]).get(variation.after - first);
            let mut line = Vec::from_iter(start.copied());
            for &chosen in &variation.moves {
                let Some(ply) = line.last().and_then(|&last| tree.ply_from(last, chosen)) else { break };
                line.push(tree.attach(line[line.len() - 1], ply));
            }
            tree.annotate(&line, &variation.comments);
            lines.push(line);
        }
        tree
    }

    fn ply_from(&self, node: Node, chosen: Move) -> Option<Ply> {
        let position = self.ply(node).map_or(*self.record.game.start(), |ply| ply.position);
        self.record.game.rules().play(&position, chosen).ok()
    }

    fn attach(&mut self, parent: Node, ply: Ply) -> Node {
        let node = Node(self.entries.len());
        self.entries.push(Entry { origin: Some((parent, ply)), plies: self.plies(parent) + 1, ..Entry::default() });
        self.entries[parent.0].children.push(node);
        node
    }

    fn annotate(&mut self, line: &[Node], comments: &Comments) {
        for &node in line.iter().skip(1) {
            self.set_comment(node, comments.get(&self.plies(node)).map_or("", String::as_str));
        }
    }

    /// Returns the move that leads to a node, or `None` for the root.
    pub fn ply(&self, node: Node) -> Option<Ply> {
        self.entries[node.0].origin.map(|(_, ply)| ply)
    }

    /// Returns the node before this one, or `None` for the root.
    pub fn parent(&self, node: Node) -> Option<Node> {
        self.entries[node.0].origin.map(|(parent, _)| parent)
    }

    /// How many plies lead to a position.
    pub fn plies(&self, node: Node) -> usize {
        self.entries[node.0].plies
    }

    /// The positions that follow, the main continuation first.
    pub fn children(&self, node: Node) -> &[Node] {
        &self.entries[node.0].children
    }

    /// Returns the next node of the same line, and the first nodes of the variations that branch off here.
    pub fn continuations(&self, node: Node) -> (Option<Node>, &[Node]) {
        match self.children(node) {
            [next, others @ ..] if self.declared_end != Some(node) => (Some(*next), others),
            all => (None, all),
        }
    }

    /// Lists a node and then the nodes of its main continuation.
    pub fn line_from(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| self.continuations(node).0)
    }

    /// Lists a node and then its ancestors, back to the root.
    pub fn way_back(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }

    /// Returns the comment on the move that leads to a node, which may be empty. The root's comment is on the whole
    /// game.
    pub fn comment(&self, node: Node) -> &str {
        &self.entries[node.0].comment
    }

    /// Replaces the [`comment`](Self::comment).
    pub fn set_comment(&mut self, node: Node, text: &str) {
        text.clone_into(&mut self.entries[node.0].comment);
    }

    /// Returns the game that leads to a node. It stops early if a repetition ends the game on the way.
    pub fn game_at(&self, node: Node) -> Game {
        let mut plies: Vec<Ply> = self.way_back(node).filter_map(|node| self.ply(node)).collect();
        plies.reverse();
        // The record's own game may have been allowed past a repetition, so undo its moves instead of replaying them.
        let mut game = self.record.game.clone();
        let shared = plies.iter().zip(game.plies()).take_while(|(one, other)| one.played == other.played).count();
        while game.plies().len() > shared {
            game.undo();
        }
        _ = plies[shared..].iter().try_for_each(|ply| game.play_recorded(ply.played).map(drop));
        game
    }

    /// Plays a move from a node, and returns the node that it leads to. A move that the tree does not have yet is
    /// added.
    pub fn play(&mut self, from: Node, chosen: Move) -> Result<Node, IllegalMove> {
        let is_same = |&child: &Node| self.ply(child).is_some_and(|ply| ply.played == chosen);
        match self.children(from).iter().copied().find(is_same) {
            Some(known) => Ok(known),
            None => self.game_at(from).play(chosen).map(|ply| self.attach(from, ply)),
        }
    }

    /// Makes the line that leads to a node the main line.
    pub fn promote(&mut self, node: Node) {
        for node in self.way_back(node).collect::<Vec<_>>() {
            let Some(parent) = self.parent(node) else { break };
            self.declared_end.take_if(|end| *end == parent);
            self.entries[parent.0].children.sort_by_key(|&child| child != node);
        }
    }

    /// Removes the move that leads to a node, and everything after it.
    pub fn remove(&mut self, node: Node) {
        if let Some(parent) = self.parent(node) {
            self.entries[parent.0].children.retain(|&child| child != node);
        }
    }

    /// Converts the tree to a record with the original tags, whose game is the main line. A declared ending is kept
    /// only if the main line still ends there.
    pub fn to_record(&self) -> Record {
        let end = self.line_from(Self::ROOT).last().unwrap_or_default();
        let mut record = self.record.with_game(self.game_at(end));
        record.declaration = self.record.declaration.filter(|_| self.declared_end == Some(end));
        record.set_tag(START_COMMENT_TAG, self.comment(Self::ROOT).trim());
        record.notes = Notes::NONE;
        let mut waiting = std::collections::VecDeque::from([(None, Self::ROOT)]);
        while let Some((parent, first)) = waiting.pop_front() {
            let index = (first != Self::ROOT).then_some(record.notes.variations.len());
            let after = self.plies(first).saturating_sub(1);
            let mut line = Variation { parent, after, moves: Vec::new(), comments: Comments::new() };
            for node in self.line_from(first) {
                waiting.extend(self.continuations(node).1.iter().map(|&other| (index, other)));
                let Some(ply) = self.ply(node) else { continue };
                line.moves.push(ply.played);
                super::notes::add_comment(&mut line.comments, self.plies(node), self.comment(node));
            }
            match index {
                Some(_) => record.notes.variations.push(line),
                None => record.notes.comments = line.comments,
            }
        }
        record
    }
}
