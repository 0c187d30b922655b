//! The graph of a game's winning chances: the defenders' share from below, and the attackers' from above.

use egui_plot::{FilledArea, HLine, Line, Plot, PlotBounds, PlotPoint, PlotUi, Points, VLine};

use super::severity_colour;
use crate::screens::prelude::*;
use tablut_coach::Review;

/// `shown` is the number of plies that the marker stands at. Gives the one that the player points to with a press.
pub(crate) fn show_graph(ui: &mut Ui, gui: &Gui, review: &Review, shown: Option<usize>, rect: Rect) -> Option<usize> {
    card(ui, gui.look, rect, gui.look.border);
    let (inner, last) = (rect.shrink(5.0), review.game().plies().len());
    let plot = Plot::new("chances").width(inner.width()).height(inner.height()).min_size(inner.size());
    let plot = plot.show_background(false).show_axes(false).show_grid(false).show_x(false).show_y(false);
    let plot = plot.allow_zoom(false).allow_scroll(false).allow_drag(false).allow_boxed_zoom(false);
    // The arrow keys step through the moves, so Tab passes it by.
    let plot = plot.allow_double_click_reset(false).show_crosshair(false).sense(Sense::CLICK | Sense::DRAG);
    let plotted = plot.show(&mut ui.new_child(UiBuilder::new().max_rect(inner)), |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max([0.0, -0.05], [last.max(1) as f64, 1.05]));
        draw(plot, gui, review, shown);
    });
    let response = plotted.response;
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, gui.words.get("review-graph")));
    finish_control(ui, gui.look, &response);
    let pointer = response.interact_pointer_pos()?;
    let PlotPoint { x, .. } = plotted.transform.value_from_position(pointer);
    Some((x.round() as usize).min(last))
}

fn draw(plot: &mut PlotUi, gui: &Gui, review: &Review, shown: Option<usize>) {
    let (look, pieces) = (gui.look, &gui.theme.style.pieces);
    let (plies, shares): (Vec<f64>, Vec<f64>) = (0..=review.game().plies().len())
        .filter_map(|ply| Some((ply as f64, f64::from(review.evaluation(ply)?.chances()))))
        .unzip();
    if plies.len() > 1 {
        let [floor, ceiling] = [-0.05, 1.05].map(|edge| vec![edge; plies.len()]);
        plot.add(FilledArea::new("", &plies, &shares, &ceiling).fill_color(pieces.attacker).allow_hover(false));
        plot.add(FilledArea::new("", &plies, &floor, &shares).fill_color(pieces.defender).allow_hover(false));
        let border: Vec<_> = plies.iter().zip(&shares).map(|(&ply, &share)| [ply, share]).collect();
        plot.line(Line::new("", border).stroke((1.5, pieces.defender)).allow_hover(false));
    }
    let between = Color32::from(pieces.attacker).lerp_to_gamma(pieces.defender.into(), 0.5);
    plot.hline(HLine::new("", 0.5).stroke((1.0, between)).allow_hover(false));
    // The markers have a dark and a light stroke, so that they stand out on the colours of both sides.
    if let Some(place) = shown {
        for stroke in [(4.0, look.card), (2.0, look.accent)] {
            plot.vline(VLine::new("", place as f64).stroke(stroke).allow_hover(false));
        }
    }
    for (ply, _, mistake) in review.mistakes() {
        let Some(index) = plies.iter().position(|&other| other == ply as f64) else { continue };
        let size = 2.4 + 0.8 * f32::from(mistake.severity as u8);
        for (radius, colour) in [(size + 1.6, look.card), (size, severity_colour(look, mistake.severity))] {
            plot.points(Points::new("", [ply as f64, shares[index]]).radius(radius).color(colour).allow_hover(false));
        }
    }
}
