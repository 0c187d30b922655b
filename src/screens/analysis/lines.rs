//! The bar of winning chances, and the engine's best lines below it.

use bevy_egui::egui::{TextFormat, text::LayoutJob};
use tablut_coach::Evaluation;
use tablut_engine::Lines;
use tablut_rules::Position;

use super::{Analysis, actions::AnalysisAction};
use crate::screens::prelude::*;

const BAR: f32 = 46.0;

/// With room for this many lines.
pub(super) fn height(ui: &Ui, lines: usize) -> f32 {
    BAR + lines as f32 * move_list::row_height(ui) + 4.0
}

pub(super) fn show(ui: &Ui, gui: &Gui, analysis: &Analysis, board: &Board, rect: Rect) {
    let (look, words) = (gui.look, gui.words);
    card(ui, look, rect, look.border);
    let (top, rest) = rect.split_top_bottom_at_y(rect.top() + BAR);
    let evaluation = analysis.evaluation(board.game());
    bar(ui, gui, analysis, board.game(), evaluation, top.shrink2(vec2(10.0, 4.0)));
    // The board may be in the middle of a demonstration, so a reviewed position comes from the review.
    let reviewed = analysis.review.as_ref().zip(analysis.reviewed_ply());
    let position = reviewed.map_or(board.game().position(), |(review, plies)| review.game().position_after(plies));
    let Some(best) = evaluation.filter(|best| analysis.is_engine_on && best.line().next().is_some()) else {
        let text = match board.ending() {
            Some(ending) => words.how_it_ended(board.game(), ending),
            None if !analysis.is_engine_on => words.get("analysis-engine-off"),
            None => String::new(),
        };
        put_line(ui, rest.shrink2(vec2(8.0, 0.0)), Align2::CENTER_CENTER, &text, look.small(), look.quiet_text);
        return;
    };
    let others =
        analysis.lines.iter().flat_map(|lines| lines.iter()).filter(|line| Some(line.first()) != best.line().next());
    let all = [best].into_iter().chain(others.map(|line| Evaluation::along(board.game(), line, &analysis.chances)));
    let count = ((rest.height() / 30.0) as usize).clamp(1, Lines::MOST);
    let height = move_list::row_height(ui).min(rest.height() / count as f32);
    for (rank, line) in all.take(count).enumerate() {
        let row = Rect::from_min_size(rest.min + vec2(4.0, height * rank as f32), vec2(rest.width() - 8.0, height));
        show_line(ui, gui, (board.game().rules(), *position), line, row);
    }
}

fn bar(ui: &Ui, gui: &Gui, analysis: &Analysis, game: &Game, evaluation: Option<Evaluation>, rect: Rect) {
    const EMBLEM: f32 = 20.0;
    let (look, pieces, painter) = (gui.look, &gui.theme.style.pieces, ui.painter());
    // While the engine has nothing to say yet, the bar stays where it was.
    let memory = ui.id().with("chances");
    let share =
        evaluation.map(Evaluation::chances).unwrap_or_else(|| ui.data(|data| data.get_temp(memory)).unwrap_or(0.5));
    ui.data_mut(|data| data.insert_temp(memory, share));
    let seconds = 2.0 * ui.style().animation_time;
    let drawn = ui.ctx().animate_value_with_time(memory, share, seconds);

    let (labels, track) = rect.split_top_bottom_at_y(rect.bottom() - 12.0);
    let track = track.shrink2(vec2(0.0, 1.0));
    painter.rect_filled(track, 5, pieces.attacker);
    let filled = painter.with_clip_rect(track.with_max_x(track.left() + track.width() * drawn));
    filled.rect_filled(track, 5, pieces.defender);
    painter.rect_stroke(track, 5, (1.0, look.quiet_text), StrokeKind::Inside);
    painter.vline(track.center().x, track.y_range(), (1.0, look.quiet_text));

    let ends = [
        (Side::Defenders, share, labels.left_center(), 1.0, Align2::LEFT_CENTER),
        (Side::Attackers, 1.0 - share, labels.right_center(), -1.0, Align2::RIGHT_CENTER),
    ];
    for (side, share, end, inward, anchor) in ends {
        paint_piece(painter, gui.theme, emblem(side), end + vec2(inward * EMBLEM / 2.0, 0.0), EMBLEM);
        if evaluation.is_some() {
            let at = end + vec2(inward * (EMBLEM + 6.0), 0.0);
            painter.text(at, anchor, gui.words.percent(share), look.strong(), look.text.into());
        }
    }
    let meaning = gui.words.with("analysis-chances", args![share = gui.words.percent(share)]);
    let response = ui.interact(track, memory, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::ProgressIndicator, true, &meaning));
    response.on_hover_text(meaning);

    let middle = match analysis.lines {
        Some(lines) => gui.words.with("analysis-depth", args![depth = lines.depth()]),
        None => gui.words.get("analysis-chances-title"),
    } + if analysis.is_thinking(game) && analysis.lines.is_some() { " …" } else { "" };
    put_line(ui, labels.shrink2(vec2(75.0, 0.0)), Align2::CENTER_CENTER, &middle, look.small(), look.quiet_text);
}

/// One line: whom it favours and by how much, and its moves. A click plays the first.
fn show_line(ui: &Ui, gui: &Gui, (rules, mut position): (&Rules, Position), line: Evaluation, rect: Rect) {
    const VERDICT: f32 = 76.0;
    let (look, share) = (gui.look, line.chances());
    let favoured = if share >= 0.5 { Side::Defenders } else { Side::Attackers };
    let verdict = match line.forced_win() {
        Some((_, moves)) => gui.words.with("analysis-win-in", args![moves = moves]),
        None => gui.words.percent(share.max(1.0 - share)),
    };
    let play = |chosen| rules.play(&position, chosen).ok().inspect(|ply| position = ply.position);
    let moves = line.line().map_while(play).map(|ply| ply.to_string()).collect::<Vec<_>>().join("  ");

    let label = args![side = favoured.to_string(), verdict = verdict.as_str(), moves = moves.as_str()];
    let label = gui.words.with("analysis-line", label);
    let response = clickable_row(ui, look, rect, ui.id().with(("line", rect.top() as i32)), &label);
    let (painter, start) = (ui.painter(), rect.left_center());
    paint_piece(painter, gui.theme, emblem(favoured), start + vec2(16.0, 0.0), 16.0);
    let verdict = fitted(ui, &verdict, look.small(), look.accent, VERDICT - 34.0);
    paint_text(ui, start + vec2(30.0, 0.0), Align2::LEFT_CENTER, verdict);
    let mut job = LayoutJob::single_section(moves, TextFormat::simple(look.small(), look.text.into()));
    (job.wrap.max_width, job.wrap.max_rows) = (rect.width() - VERDICT - 4.0, 1);
    paint_text(ui, start + vec2(VERDICT, 0.0), Align2::LEFT_CENTER, painter.layout_job(job));
    if let Some(first) = line.line().next().filter(|_| response.clicked()) {
        gui.send(AnalysisAction::Play(first));
    }
}
