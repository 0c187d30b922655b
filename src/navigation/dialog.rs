//! The dialogs. One at most is open, over whichever screen the player is on.

use bevy::prelude::*;

use super::Navigate;
use crate::game::StartGame;

/// The dialog that is open.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Dialog {
    #[default]
    None,
    NewGame,
    RuleSets,
    HouseRules,
    TimeControls,
    Games,
    /// Searches the collections and the player's own games.
    Library,
    /// Asks under which rules an opened record was played.
    WhichRules,
    Resign,
    AgreeDraw,
    OfferDraw,
    Settings,
    RemoveTheme,
    Trash,
    Rules,
    Keys,
    Learn,
    Ladder,
    Lessons,
    Puzzles,
    AnalysisMenu,
    /// Chooses the games that the opening explorer counts.
    ExplorerSources,
    EditorRules,
    PlayFromHere,
    /// The player's online games, the lobby and the server.
    Online,
    RemoveOnlineGame,
    Invite,
    InviteRules,
    InviteClock,
    /// The links that lead to the online game on show.
    OnlineLinks,
    Chat,
}

/// Closes the open dialog, and returns to its parent if it has one.
#[derive(Message, Clone, Copy)]
pub(crate) struct DismissDialog;

impl Dialog {
    /// Whether it asks for a player's name, so that a paste is meant for that and not for opening a game.
    pub fn has_name_field(self) -> bool {
        matches!(self, Self::NewGame | Self::Invite)
    }

    /// The one that dismissing it leads to.
    pub fn parent(self) -> Self {
        match self {
            Self::RuleSets | Self::HouseRules | Self::TimeControls => Self::NewGame,
            Self::RemoveTheme | Self::Trash => Self::Settings,
            Self::Invite | Self::RemoveOnlineGame => Self::Online,
            Self::InviteRules | Self::InviteClock => Self::Invite,
            _ => Self::None,
        }
    }
}

/// Another screen or a new game closes every dialog. One that has been asked for in the same frame still opens.
pub(super) fn close_dialog(
    (mut navigations, mut starts): (MessageReader<Navigate>, MessageReader<StartGame>),
    mut dismissals: MessageReader<DismissDialog>,
    (dialog, mut next): (Res<State<Dialog>>, ResMut<NextState<Dialog>>),
) {
    let is_leaving = navigations.read().count() + starts.read().count() > 0;
    if (dismissals.read().count() > 0 || is_leaving) && matches!(*next, NextState::Unchanged) {
        next.set(if is_leaving { Dialog::None } else { dialog.parent() });
    }
}
