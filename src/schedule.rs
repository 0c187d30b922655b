//! The order of everything that the game does in a frame.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    window::RequestRedraw,
};

/// The steps of `Update`, in the order in which they run.
///
/// A move passes from `Input` to `Animate` in one frame, so nobody sees half of it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FrameSet {
    // Which game, and which screen?
    /// The platform carries out what the panels have asked of it, such as a download or hosting a server.
    Platform,
    /// Takes in what the platform has delivered: a dropped file, or a screen reader's request.
    Receive,
    /// Takes in what the servers of online games have sent.
    Listen,
    /// Turns opened files, pasted texts and links into games, rules or questions, and stores what is new.
    Import,
    /// Builds the data of a screen that is to be opened.
    OpenScreen,
    /// Changes the screen and the dialog, and runs their `OnExit` and `OnEnter`.
    Navigate,
    /// Archives the game that is about to be replaced.
    Archive,
    /// Puts a new or an opened game on `Board`.
    Start,

    // What the player asked for in the panels of the frame before.
    /// Makes or restores a backup, or moves something into or out of the trash.
    BackupAndTrash,
    /// Changes or deletes the house rules of the next game.
    HouseRules,
    /// Loads the language that the settings name.
    Language,
    /// Loads the theme that the settings name.
    Theme,
    /// The screen carries out its own actions, such as a hint in a puzzle.
    Screen,
    /// Loads, rewinds or follows a line on `Board`, as the screen has asked or as a remote game has gone.
    Load,
    /// Runs the clocks down. It comes before any action or move, so that one made too late finds the game over.
    Clocks,
    /// Carries out a seat's action: a take-back, a resignation, a draw or a pause.
    Act,
    /// Moves the cursor that looks back through the moves.
    History,
    /// Works out where the board and the panel are in the window.
    Layout,

    // One move.
    /// The pointer, the keys, the computer and the tutor each ask for a move with a `MoveRequest`.
    Input,
    /// Refuses the request with a reason, or moves the piece on `Board`.
    Validate,
    /// Removes the captured pieces.
    Capture,
    /// Detects a win or a draw, records the move and announces it with `MovePlayed`.
    Judge,
    /// Hands the turn over: switches the clocks, and ends a pause or a look back.
    PassTurn,

    // What follows from the input.
    /// The screen turns a shortcut key into one of its actions.
    Shortcuts,
    /// The screen reacts to what has happened: the tutor judges the move, the analysis adds it, or a result is counted.
    React,
    /// Starts or stops the computer player's search.
    Think,
    /// Starts or stops the searches that judge positions, for the analysis board or for a mistake that is tried again.
    Analyse,
    /// Looks games up in the collections, for the library or the opening explorer.
    LookUp,

    // Showing it.
    /// The screen says which arrows lie on the board, and what a press on it does.
    Overlay,
    /// Chooses the position on show, and compares it with the one before.
    Show,
    /// Draws the theme's pictures at the size that they have in the window.
    Paint,
    /// Brings the square, piece and mark entities into line with the position on show.
    Sync,
    /// Tweens, effects and sound cues. It never writes `Board`.
    Animate,
    /// Puts what has happened into words, if a screen reader is in use.
    Announce,
    /// Hands the frame's results to the sprites, the speakers and the page, and asks for the next frame if one is needed.
    Output,
    /// Works on the GIF that the player has asked for.
    Export,
    /// On a platform without threads, works on a long job, such as reading a collection of games.
    Work,
    /// Talks to the servers: opens and closes connections, asks for the lobby, and sends what the player has done.
    Transmit,
    /// Writes what has changed to the storage.
    Save,
}

/// The schedule that draws the panel and the dialogs. It runs in egui's pass, after `Update`.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DrawPanels;

/// The steps of [`DrawPanels`], in the order in which they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PanelSet {
    /// The screens hand in their rows for the Learn menu and the welcome.
    Rows,
    /// The screen's panel, beside or below the board.
    Panel,
    /// The dialog that is open or, with none, the notices.
    Dialog,
    /// The bubbles and the mouse cursor over the board.
    OverBoard,
    /// The field in which a player with a screen reader types moves and commands.
    Commands,
    /// Notes what the next frame needs to know, such as where the keyboard's focus is.
    Finish,
}

pub(crate) fn plugin(app: &mut App) {
    use FrameSet::*;
    let steps = (
        (Platform, Receive, Listen, Import, OpenScreen, Navigate, Archive, Start).chain(),
        (BackupAndTrash, HouseRules, Language, Theme, Screen, Load, Clocks, Act, History, Layout).chain(),
        (Input, Validate, Capture, Judge, PassTurn).chain(),
        (Shortcuts, React, Think, Analyse, LookUp).chain(),
        (Overlay, Show, Paint, Sync, Animate, Announce, Output, Export, Work, Transmit, Save).chain(),
    );
    app.configure_sets(Update, steps.chain());
    let panels = (PanelSet::Rows, PanelSet::Panel, PanelSet::Dialog, PanelSet::OverBoard, PanelSet::Commands);
    app.configure_sets(DrawPanels, (panels.chain(), PanelSet::Finish).chain());
    app.edit_schedule(Update, run_on_one_thread).edit_schedule(DrawPanels, run_on_one_thread);
    // It makes no difference which system is the first to ask for another frame.
    app.allow_ambiguous_resource::<Messages<RequestRedraw>>();
}

/// Adds a message that may be written later in a frame than it is read. Frames are drawn only on demand, so writing one
/// asks for the frame that reads it.
pub(crate) fn add_late_message<M: Message>(app: &mut App) {
    app.add_message::<M>().add_systems(Last, request_frame.run_if(on_message::<M>));
}

pub(crate) fn request_frame(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}

/// Runs a schedule on one thread. Each of our systems takes less time than handing it to another thread would.
pub(crate) fn run_on_one_thread(schedule: &mut Schedule) {
    schedule.set_executor(SingleThreadedExecutor::new());
}
