//! The editor's panel.

use tablut_rules::PositionError;

use super::{Editor, data::EditorAction, position::Problem};
use crate::screens::{
    library::{self, SHARE_RESULT, ShareAs},
    prelude::*,
    side_game,
};

pub(super) fn show(panels: Panels, editor: Res<Editor>) {
    let game = editor.position.game();
    panels.show_panel(|ui, gui| {
        let (Gui { words, look, .. }, mut space) = (gui, Space::of(ui));
        let is_roomy = space.rect.height() >= 540.0;
        let icons = if is_roomy { vec![rules_button(gui)] } else { undo_and_redo(gui, &editor, ButtonStyle::Icon) };
        header(ui, gui, space.top(CONTROL), &words.get("editor"), icons);
        palette(ui, gui, editor.brush, space.top(if is_roomy { 76.0 } else { CONTROL }));
        for row in tool_rows(gui, &editor, is_roomy) {
            button_row(ui, gui, space.top(CONTROL), row);
        }
        let status = space.top(if is_roomy { 104.0 } else { space.rect.height() - CONTROL - space.gap });
        verdict(ui, gui, &game, status);
        button_row(ui, gui, space.top(CONTROL), uses(gui, game.ok()));
        if is_roomy {
            let (help, room) = (gui.for_platform("editor-help"), space.rect.shrink(6.0));
            put_wrapped(ui, room, Align2::LEFT_TOP, &help, look.small(), look.quiet_text);
        }
    });
}

fn undo_and_redo(gui: &Gui, editor: &Editor, style: ButtonStyle) -> Vec<Button> {
    vec![
        gui.button(icon::ARROW_U_UP_LEFT, "undo", style).sends(EditorAction::Undo).enabled(editor.can_undo()),
        gui.button(icon::ARROW_U_UP_RIGHT, "redo", style).sends(EditorAction::Redo).enabled(editor.can_redo()),
    ]
}

/// The side to move, the rules, and starting over. A low panel has them all in one row.
fn tool_rows(gui: &Gui, editor: &Editor, is_roomy: bool) -> Vec<Vec<Button>> {
    let (to_move, style) = (editor.position.to_move, if is_roomy { ButtonStyle::Label } else { ButtonStyle::Icon });
    let mover = |side, style, chosen| {
        Button::new("", gui.words.about("to-move", side), style).sends(EditorAction::ToMove(chosen))
    };
    let name = gui.words.with("editor-rules", args![rules = gui.words.rules_name(&editor.position.rules)]);
    let rules = Button::new(icon::SLIDERS_HORIZONTAL, name, style).opens(Dialog::EditorRules);
    let start = gui.button(icon::ARROW_COUNTER_CLOCKWISE, "editor-start", style).sends(EditorAction::Start);
    let clear = gui.button(icon::TRASH, "editor-clear", style).sends(EditorAction::Clear);
    if !is_roomy {
        return vec![vec![mover(to_move, ButtonStyle::Label, to_move.opponent()), rules, start, clear]];
    }
    vec![
        Side::BOTH.map(|side| mover(side, ButtonStyle::Tab(side == to_move), side)).into(),
        vec![rules],
        vec![start, clear],
        undo_and_redo(gui, editor, style).into_iter().chain([flip_button(gui)]).collect(),
    ]
}

/// What can be done with the position, once the rules accept it.
fn uses(gui: &Gui, game: Option<Game>) -> [Button; 3] {
    let session = game.clone().map(Session::new);
    let link = session.clone().map(|session| (session, ShareAs::Link));
    let copy = gui.button(icon::LINK, "copy-link", ButtonStyle::Icon).enabled(link.is_some());
    [
        copy.does(|commands| link.into_iter().for_each(|link| commands.run_system_cached_with(library::share, link))),
        gui.labelled(icon::MAGNIFYING_GLASS, "analyse").sends_if(session.map(Box::new).map(OpenAnalysis::Of)),
        side_game::play_from(gui.button(icon::PLAY, "new-game-confirm", ButtonStyle::Primary), game),
    ]
}

/// The three pieces and the eraser.
fn palette(ui: &Ui, gui: &Gui, chosen: Option<Piece>, row: Rect) {
    let brushes = Piece::ALL.map(Some).into_iter().chain([None]);
    let names = ["editor-attacker", "editor-guard", "editor-king", "editor-eraser"];
    let look = gui.look;
    for ((brush, name), rect) in brushes.zip(names).zip(cells(row, names.len(), GAP)) {
        let is_clicked = tile(ui, look, rect, &gui.words.get(name), TileStyle::Choice(brush == chosen));
        match brush {
            Some(piece) => paint_piece(ui.painter(), gui.theme, piece, rect.center(), rect.size().min_elem() * 0.72),
            None => paint_icon(ui, look, rect.center(), icon::ERASER, 1.9, look.text),
        }
        if is_clicked {
            gui.send(EditorAction::Brush(brush));
        }
    }
}

/// Says whether the position can be played, or why not.
fn verdict(ui: &Ui, gui: &Gui, game: &Result<Game, Problem>, rect: Rect) {
    let (look, words) = (gui.look, gui.words);
    let at = |id, square: &Square| words.with(id, args![square = square.to_string()]);
    let text = match game {
        Ok(_) => gui.click_result(SHARE_RESULT).map_or_else(|| words.get("editor-ready"), str::to_owned),
        Err(Problem::Refused(PositionError::NoKing)) => words.get("editor-no-king"),
        Err(Problem::Refused(PositionError::SoldierOnThrone(square))) => at("editor-on-throne", square),
        Err(Problem::Refused(PositionError::SoldierOnCorner(square))) => at("editor-on-corner", square),
        Err(Problem::Refused(PositionError::DefenderInCamp(square))) => at("editor-in-camp", square),
        Err(Problem::Refused(other)) => words.with("cause-unplayable", args![detail = other.to_string()]),
        Err(Problem::Over(game, outcome)) => {
            words.with("editor-over", args![how = words.how_it_ended(game, Ending::ByRule(*outcome))])
        }
    };
    let (icon, colour) = if game.is_ok() { (icon::CHECK_CIRCLE, look.accent) } else { (icon::WARNING, look.warning) };
    card(ui, look, rect, if game.is_ok() { look.border } else { colour });
    paint_icon(ui, look, rect.left_center() + vec2(26.0, 0.0), icon, 1.6, colour);
    let text = shrunk(ui, &text, look.body(), look.text, rect.size() - vec2(60.0, 8.0));
    put_text(ui, rect.left_center() + vec2(50.0, 0.0), Align2::LEFT_CENTER, text);
}
