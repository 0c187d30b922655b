//! The position on show, and how it came after the one before. All animation starts from that comparison.

use bevy::prelude::*;
use tablut_rules::{Ply, Position, Rules, Setup, Side, SquareSet};

use super::Overlay;
use crate::{
    game::{Board, BoardId, Ending, HistoryCursor, MatchStage, Seats},
    input::InputMode,
    schedule::FrameSet,
    settings::Settings,
};

/// The position that the entities and the panel show: the present one, or an earlier one while the players look back.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct ShownPosition {
    pub position: Position,
    /// The position's pieces or, in the editor, those that are being edited.
    pub pieces: Setup,
    /// How many plies led here.
    pub plies: usize,
    pub last: Option<Ply>,
    /// Only where the position on show is the last of a finished game.
    pub ending: Option<Ending>,
    /// How that ending feels to the players at this screen.
    pub mood: Option<Mood>,
    pub is_present: bool,
    /// The pieces that can be picked up.
    pub movable: SquareSet,
    hides_roads: bool,
    board: Option<BoardId>,
}

/// The end of a game, as it is for the players at this screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mood {
    Victory,
    Defeat,
    Draw,
}

impl Mood {
    /// `None` when the tutor has won, since it only shows what a wrong move allows.
    fn of(winner: Option<Side>, seats: Seats) -> Option<Self> {
        match winner {
            None => Some(Self::Draw),
            Some(winner) if seats.is_local(winner) || seats.has_no_local_player() => Some(Self::Victory),
            Some(_) => (!seats.has_tutor()).then_some(Self::Defeat),
        }
    }
}

/// How the position on show follows from the one before.
#[derive(Message, Clone, Copy)]
pub(super) enum Transition {
    /// Another game is on the board.
    NewBoard,
    Forward(Ply),
    Back(Ply),
    /// The game has ended with no move.
    Declared,
}

impl FromWorld for ShownPosition {
    fn from_world(world: &mut World) -> Self {
        Self { board: None, ..Self::of(world.resource(), *world.resource(), &HistoryCursor::default()) }
    }
}

impl ShownPosition {
    fn of(board: &Board, seats: Seats, cursor: &HistoryCursor) -> Self {
        let plies = cursor.plies(board);
        let is_present = !cursor.is_looking_back();
        let ending = board.ending().filter(|_| is_present);
        Self {
            position: *board.game().position_after(plies),
            pieces: (*board.game().position_after(plies)).into(),
            plies,
            last: board.game().plies().get(plies.wrapping_sub(1)).copied(),
            ending,
            mood: None,
            is_present,
            movable: board.movable(seats).only_if(is_present),
            hides_roads: false,
            board: Some(board.id()),
        }
    }

    /// The ends of the king's open roads, if the player is to be warned of them.
    pub fn roads(&self, rules: &Rules, settings: &Settings) -> SquareSet {
        if settings.road_warnings && self.ending.is_none() && !self.hides_roads {
            rules.king_roads(&self.position)
        } else {
            SquareSet::EMPTY
        }
    }

    fn transition_to(&self, next: &Self) -> Option<Transition> {
        if self.board != next.board {
            Some(Transition::NewBoard)
        } else if next.plies == self.plies + 1 {
            next.last.map(Transition::Forward)
        } else if next.plies + 1 == self.plies || next.plies + 2 == self.plies && next.is_present {
            // Against the computer an undo takes back two plies.
            self.last.map(Transition::Back)
        } else {
            (next.plies == self.plies && self.ending.is_none() && next.ending.is_some()).then_some(Transition::Declared)
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownPosition>()
        .add_message::<Transition>()
        .add_systems(Update, choose_position.in_set(FrameSet::Show));
}

fn choose_position(
    (board, seats, stage, cursor): (Res<Board>, Res<Seats>, Res<MatchStage>, Res<HistoryCursor>),
    (overlay, mode): (Res<Overlay>, Res<InputMode>),
    mut shown: ResMut<ShownPosition>,
    mut transitions: MessageWriter<Transition>,
) {
    let mut next = ShownPosition::of(&board, *seats, &cursor);
    next.pieces = mode.edited_pieces().unwrap_or(next.pieces);
    next.hides_roads = overlay.hides_roads;
    if next.ending.is_some() && !overlay.is_neutral {
        next.mood = Mood::of(stage.winner(&board, *seats), *seats);
    }
    next.movable = match *mode {
        InputMode::Move => next.movable,
        InputMode::Edit(_) => SquareSet::union(tablut_rules::Piece::ALL.map(|piece| next.pieces.squares_of(piece))),
        InputMode::Draw | InputMode::Disabled => SquareSet::EMPTY,
    };
    transitions.write_batch(shown.transition_to(&next));
    shown.set_if_neq(next);
}
