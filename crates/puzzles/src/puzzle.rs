//! One puzzle, and its answers to the solver's moves.

use tablut_rules::{Game, Move, Piece, Position, Rules, Side};

use crate::{Grade, Motif, id::id, motif};

/// A position with a forced win for the side to move, or a *defence*: one in which every move but one loses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) id: String,
    /// The main line, played to the end. In a defence it is the one move that holds.
    pub(crate) solved: Game,
    /// Every accepted line of moves and replies, all equally long. They stop before the solver's last move, since any
    /// move that wins is accepted there.
    pub(crate) lines: Vec<Vec<Move>>,
    /// How many other first moves win one move later, if they have been counted.
    pub(crate) rivals: Option<usize>,
    pub(crate) motifs: Vec<Motif>,
    /// Only a defence has this.
    pub(crate) danger: Option<Danger>,
}

/// What the solver of a defence has to prevent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Danger {
    /// The moves of both sides by which the opponent would win if it were his turn. There is at least one.
    pub threat: Vec<Move>,
    /// The most moves that he needs to win after a wrong move.
    pub moves: u8,
}

/// What a puzzle says to a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The move is illegal, or does not win in the moves that are left, or does not hold.
    Wrong,
    /// The move is accepted, since no other wins faster, and the game goes on with this reply.
    Right {
        /// The defence that holds out longest.
        reply: Move,
    },
    /// The move wins the game, or is the one that holds.
    Solved,
}

impl Puzzle {
    /// Builds a puzzle, checking only what needs no search: that every line is legal, and that the first ends in a win.
    pub(crate) fn new(start: &Game, lines: Vec<Vec<Move>>, rivals: Option<usize>) -> Result<Self, String> {
        let mut solved = start.clone();
        for line in lines.iter().rev() {
            solved.clone_from(start);
            for &chosen in line {
                solved.play(chosen).map_err(|cause| format!("{chosen}: {cause}"))?;
            }
        }
        let last = winning_move(&mut solved).ok_or("no move wins at the end of the first line")?;
        solved.play(last).map_err(|cause| cause.to_string())?;
        let motifs = motif::find(&solved);
        if motifs.is_empty() {
            return Err("the solution shows no motif".to_owned());
        }
        Ok(Self { id: id(start), solved, lines, rivals, motifs, danger: None })
    }

    /// Builds a defence, checking only what needs no search: that the moves are legal, and that the threat wins.
    pub(crate) fn defence(start: &Game, holding: Move, danger: Danger) -> Result<Self, String> {
        let mut solved = start.clone();
        solved.play(holding).map_err(|cause| format!("{holding}: {cause}"))?;
        let mut threat = passed(start).ok_or("the position is not legal with the opponent to move")?;
        for &chosen in &danger.threat {
            threat.play(chosen).map_err(|cause| format!("{chosen}: {cause}"))?;
        }
        let is_won = threat.outcome().is_some_and(|outcome| outcome.winner == Some(threat.start().to_move()));
        let motifs = if is_won { motif::of_threat(&threat) } else { return Err("the threat does not win".to_owned()) };
        if motifs.is_empty() {
            return Err("the threat shows no motif".to_owned());
        }
        Ok(Self { id: id(start), solved, lines: Vec::new(), rivals: None, motifs, danger: Some(danger) })
    }

    /// Returns what threatens the solver if this is a defence, and `None` if it is a win.
    pub fn danger(&self) -> Option<&Danger> {
        self.danger.as_ref()
    }

    /// A short name that depends only on the rules and the position, and is the same for mirror images.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Returns the puzzle's start as a game with no moves, and the solver to move.
    pub fn game(&self) -> Game {
        let mut game = self.solved.clone();
        while game.undo().is_some() {}
        game
    }

    /// The solver's side.
    pub fn side(&self) -> Side {
        self.solved.start().to_move()
    }

    /// Returns how many moves the solver needs to win. A defence has one move.
    pub fn moves(&self) -> u8 {
        self.solved.plies().len().div_ceil(2) as u8
    }

    /// How hard it is.
    pub fn grade(&self) -> Grade {
        Grade::from_difficulty(difficulty(self))
    }

    /// Returns the ideas in the solution, or in the threat of a defence. There is at least one, and the most
    /// characteristic comes first.
    pub fn motifs(&self) -> &[Motif] {
        &self.motifs
    }

    /// Returns the main line: the moves of both sides, to the end of the game. A defence has only the move that holds.
    pub fn solution(&self) -> Vec<Move> {
        self.solved.plies().iter().map(|ply| ply.played).collect()
    }

    /// Judges the solver's move, given the moves of both sides so far in `played`. If `played` is not an accepted line,
    /// every move is wrong.
    pub fn answer(&self, played: &[Move], chosen: Move) -> Answer {
        if self.danger.is_some() {
            return if self.hint(played) == Some(chosen) { Answer::Solved } else { Answer::Wrong };
        }
        if self.before_last_move(played).is_some_and(|mut game| wins_at_once(&mut game, chosen)) {
            return Answer::Solved;
        }
        let accepted = self.turns(played).find(|&(accepted, _)| accepted == chosen);
        accepted.map_or(Answer::Wrong, |(_, reply)| Answer::Right { reply })
    }

    /// Returns a move that is accepted after `played`. It is `None` if `played` is not an accepted line, or if it is
    /// not the solver's turn.
    pub fn hint(&self, played: &[Move]) -> Option<Move> {
        if self.danger.is_some() {
            return self.solution().pop().filter(|_| played.is_empty());
        }
        match self.before_last_move(played) {
            Some(mut game) => winning_move(&mut game),
            None => self.turns(played).next().map(|(accepted, _)| accepted),
        }
    }

    /// Lists the accepted moves after `played`, each with its reply. A move appears once for every line that contains
    /// it.
    pub(crate) fn turns(&self, played: &[Move]) -> impl Iterator<Item = (Move, Move)> {
        self.lines.iter().filter_map(move |line| match line.strip_prefix(played)? {
            &[accepted, reply, ..] if played.len().is_multiple_of(2) => Some((accepted, reply)),
            _ => None,
        })
    }

    fn before_last_move(&self, played: &[Move]) -> Option<Game> {
        let (line, mut game) = (self.lines.iter().find(|line| *line == played)?, self.game());
        line.iter().all(|&chosen| game.play(chosen).is_ok()).then_some(game)
    }
}

/// Estimates a puzzle's difficulty in points, from its length and from the motifs that people tend to overlook.
pub fn difficulty(puzzle: &Puzzle) -> u32 {
    if let Some(Danger { threat, moves }) = &puzzle.danger {
        return 5 * (u32::from(*moves) + threat.len() as u32 / 2);
    }
    let shows = |motif| u32::from(puzzle.motifs().contains(&motif));
    let is_soldiers_move = puzzle.solved.plies().first().is_some_and(|ply| ply.piece != Piece::King);
    10 * u32::from(puzzle.moves() - 1)
        + 6 * shows(Motif::QuietMove)
        + 5 * shows(Motif::Sacrifice)
        + 3 * (shows(Motif::Ring) + shows(Motif::Fort) + shows(Motif::Shieldwall))
        + 2 * shows(Motif::Capture)
        + 2 * u32::from(is_soldiers_move)
}

/// Returns a game that begins at `position`, and so knows nothing of the moves that led there.
pub fn game_from(rules: &Rules, position: &Position) -> Option<Game> {
    Game::from_setup(rules.clone(), &(*position).into(), position.to_move()).ok()
}

/// Returns a new game from the current position of `game`, with the other side to move.
pub(crate) fn passed(game: &Game) -> Option<Game> {
    game_from(game.rules(), &game.position().passed())
}

fn wins_at_once(game: &mut Game, chosen: Move) -> bool {
    let Ok(ply) = game.play(chosen) else { return false };
    game.undo();
    ply.outcome.is_some_and(|outcome| outcome.winner == Some(ply.piece.side()))
}

fn winning_move(game: &mut Game) -> Option<Move> {
    let moves: Vec<Move> = game.rules().moves(game.position()).collect();
    moves.into_iter().find(|&chosen| wins_at_once(game, chosen))
}
