//! The analysis board: a tree of variations with comments, the engine's lines, the opening explorer, and the review
//! of a game.

mod actions;
mod data;
mod demonstration;
mod engine;
mod explorer;
mod lines;
mod listed_game;
mod menu;
mod panel;
mod review_batch;
mod reviewed_line;
mod rows;
mod tree;

use actions::AnalysisAction;
use explorer::Explorer;

use crate::{
    computer::{EngineClient, read_replies},
    input::InputMode,
    screens::{editor::Editor, learn_menu, library::ListedGame, prelude::*},
    storage::ArchiveRequest,
    view::{ArrowKind, Overlay},
};

pub(crate) use data::Analysis;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((add_screen::<Analysis>, add_late_message::<AnalysisAction>, explorer::plugin));
    let systems = (
        actions::apply_actions.in_set(FrameSet::Screen),
        demonstration::play_next_move.in_set(FrameSet::Input).after(read_replies),
        actions::follow_shortcuts.in_set(FrameSet::Shortcuts),
        actions::add_moves_and_drawings.in_set(FrameSet::React),
        (engine::follow_review, engine::deepen_lines).chain().in_set(FrameSet::Analyse),
        set_overlay.in_set(FrameSet::Overlay),
    );
    app.add_systems(
        Update,
        ((open, open_listed).chain().in_set(FrameSet::OpenScreen), systems.in_set(Screen::Analysis)),
    );
    app.add_systems(OnEnter(Screen::Analysis), track_in_archive);
    app.add_systems(OnExit(Screen::Analysis), |mut engine: ResMut<EngineClient>| engine.stop_analysis());
    app.add_systems(DrawPanels, panel::show.in_set(PanelSet::Panel).in_set(Screen::Analysis));
    learn_menu::add_rows(app.add_dialog(Dialog::AnalysisMenu, menu::show), 4, menu_rows);
}

fn open(
    mut commands: Commands,
    mut requests: MessageReader<OpenAnalysis>,
    active: ActiveSession,
    (editor, screen): (Option<Res<Editor>>, Res<State<Screen>>),
) {
    let copy_of_board = || {
        let mut copy = match editor.as_ref().filter(|_| *screen == Screen::Editor) {
            Some(editor) => Session::new(editor.position.game().ok()?),
            None => active.session(),
        };
        // It gets a new id, so that saving the analysis does not overwrite the game.
        copy.info.id = GameId::fresh();
        Some(copy)
    };
    for request in requests.read() {
        let analysis = match request {
            OpenAnalysis::Of(session) => Some(Analysis::new(session, 0)),
            OpenAnalysis::OfBoard => {
                copy_of_board().map(|copy| Analysis::new(&copy, active.cursor.plies(&active.board)))
            }
            OpenAnalysis::ReviewOfBoard => copy_of_board().map(|copy| Analysis::reviewing(&copy)),
        };
        if let Some(analysis) = analysis {
            let session = Session::new(analysis.line());
            commands.queue(enter(analysis, session));
        }
    }
}

fn open_listed(mut commands: Commands, mut games: MessageReader<ListedGame>) {
    for game in games.read() {
        let analysis = Analysis::of_listed(game);
        let session = Session::new(analysis.line());
        commands.queue(enter(analysis, session));
    }
}

fn track_in_archive(analysis: Res<Analysis>, mut archive: MessageWriter<ArchiveRequest>) {
    archive.write(ArchiveRequest::Track(Box::new(analysis.session())));
}

fn set_overlay(
    (analysis, board): (Res<Analysis>, Res<Board>),
    (explorer, settings): (Res<Explorer>, Res<Settings>),
    (mut overlay, mut mode): (ResMut<Overlay>, ResMut<InputMode>),
) {
    let hovered = explorer.hovered.filter(|_| settings.explorer.shown && analysis.review.is_none());
    overlay.set_if_neq(Overlay {
        marks: hovered.map_or_else(|| analysis.marks(board.game()), |chosen| ArrowKind::Advice.draw(chosen)),
        can_be_drawn_on: analysis.demonstration.is_none(),
        is_neutral: true,
        ..default()
    });
    mode.set_if_neq(if analysis.has_pen || analysis.demonstration.is_some() {
        InputMode::Draw
    } else {
        InputMode::Move
    });
}

fn menu_rows(panels: Panels, board: Res<Board>, editor: Option<Res<Editor>>) -> Vec<MenuRow> {
    let (gui, screen) = (panels.gui(), panels.screen());
    let has_game = matches!(screen, Screen::Game | Screen::SideGame) && !board.game().plies().is_empty();
    let review = gui.labelled(icon::CHART_LINE, "review-game").sends(OpenAnalysis::ReviewOfBoard);
    let is_unplayable = screen == Screen::Editor && editor.is_some_and(|editor| editor.position.game().is_err());
    let analyse = gui.labelled(icon::MAGNIFYING_GLASS, "analysis-board").enabled(!is_unplayable);
    let analyse =
        if screen == Screen::Analysis { analyse.closes_dialog() } else { analyse.sends(OpenAnalysis::OfBoard) };
    let detail = gui.words.get(if is_unplayable { "learn-analysis-shut" } else { "learn-analysis" });
    let review = has_game.then(|| MenuRow::new(review, gui.words.get("learn-review")));
    review.into_iter().chain([MenuRow::new(analyse, detail)]).collect()
}
