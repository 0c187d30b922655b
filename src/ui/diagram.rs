//! A small board for the rules page. The rules themselves work out what it marks.

use bevy_egui::egui::{
    Color32, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use tablut_rules::{Move, Position, Reason, Rules, Side, Square, SquareSet};

use super::{Model, textures::paint_piece};

pub(super) struct Diagram {
    pub position: &'static str,
    pub to_move: Side,
    pub focus: Focus,
}

pub(super) enum Focus {
    /// The whole board, with the squares that the king is after.
    Goal,
    Targets(&'static str),
    Roads,
    /// The position after this move, with its victims still on it.
    Move(&'static str),
}

#[derive(Default)]
struct Marks {
    dots: SquareSet,
    crosses: SquareSet,
    enclosed: SquareSet,
    arrows: Vec<Move>,
    moved: Option<Move>,
}

impl Diagram {
    fn work_out(&self, rules: &Rules) -> Option<(Position, Marks)> {
        let position = rules.position(&self.position.parse().ok()?, self.to_move).ok()?;
        let mut marks = Marks::default();
        match self.focus {
            Focus::Goal => {}
            Focus::Targets(from) => marks.dots = rules.targets(&position, from.parse().ok()?),
            Focus::Roads => {
                marks.arrows.extend(rules.king_roads(&position).iter().map(|to| Move { from: position.king(), to }))
            }
            Focus::Move(text) => {
                let ply = rules.play(&position, text.parse().ok()?).ok()?;
                marks.crosses = ply.captures;
                match ply.outcome.map(|outcome| outcome.reason) {
                    Some(Reason::Capture) => marks.crosses |= position.king(),
                    Some(Reason::Encirclement) => marks.enclosed = rules.ring(&ply.position)?.inside,
                    _ => {}
                }
                marks.arrows.push(ply.played);
                marks.moved = Some(ply.played);
            }
        }
        Some((position, marks))
    }
}

/// Part of the board, from `first` up and to the right.
struct Grid {
    rect: Rect,
    first: u8,
    squares: u8,
}

impl Grid {
    fn cell(&self) -> f32 {
        self.rect.width() / f32::from(self.squares)
    }

    fn centre(&self, square: Square) -> Pos2 {
        let along = |line: u8| (f32::from(line) - f32::from(self.first) + 0.5) * self.cell();
        self.rect.left_bottom() + vec2(along(square.file()), -along(square.rank()))
    }

    fn rect_of(&self, square: Square) -> Rect {
        Rect::from_center_size(self.centre(square), Vec2::splat(self.cell()))
    }
}

pub(super) fn show(ui: &mut Ui, model: &Model, diagram: &Diagram, title: String, side: f32) {
    const FRAME: f32 = 6.0;
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    let rect = rect.shrink(FRAME);
    let rules = Rules::classic();
    let Some((position, marks)) = diagram.work_out(&rules) else { return };
    let label = model.words.with("diagram", [("title", title.into())]);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &label));
    if !ui.is_rect_visible(rect) {
        return;
    }
    let (first, squares) = match diagram.focus {
        Focus::Goal => (0, rules.size()),
        _ if marks.enclosed.is_empty() => (0, 6),
        _ => (1, 7),
    };
    let (grid, style) = (Grid { rect, first, squares }, &model.theme.style);
    let (painter, cell) = (ui.painter_at(rect), grid.cell());

    painter.rect_filled(rect, 0, style.board.surface);
    // Mixed here, because egui darkens a light colour that it has to blend.
    let on_surface = |colour: Color32| Color32::from(style.board.surface).blend(colour);
    let fill = |squares: SquareSet, colour| {
        squares.iter().for_each(|at| _ = painter.rect_filled(grid.rect_of(at), 0, on_surface(colour)))
    };
    fill(rules.goal(), Color32::from(style.squares.goal).gamma_multiply(0.5));
    fill(rules.throne(), Color32::from(style.squares.throne).gamma_multiply(0.4));
    fill(marks.enclosed, style.marks.enclosed.into());
    for throne in rules.throne() {
        painter.rect_stroke(
            grid.rect_of(throne).shrink(cell * 0.12),
            0,
            (1.5, style.squares.throne),
            StrokeKind::Inside,
        );
    }
    for offset in (1..squares).map(|line| f32::from(line) * cell) {
        painter.vline(rect.left() + offset, rect.y_range(), (1.0, style.board.grid));
        painter.hline(rect.x_range(), rect.top() + offset, (1.0, style.board.grid));
    }

    // Only the real edges get a frame, so a cut-off side is seen to go on.
    let corner = rect.left_bottom() + vec2(-1.0, 1.0) * f32::from(first) * cell;
    let whole = Rect::from_two_pos(corner, corner + vec2(1.0, -1.0) * f32::from(rules.size()) * cell);
    ui.painter_at(rect.expand(FRAME)).rect_stroke(whole, 2, (FRAME, style.board.frame), StrokeKind::Outside);

    for (square, piece) in position.pieces() {
        let arrival = marks.moved.filter(|moved| moved.from == square).map(|moved| moved.to);
        paint_piece(&painter, model.theme, piece, grid.centre(arrival.unwrap_or(square)), cell * 0.88);
        if arrival.is_some() {
            painter.circle_stroke(grid.centre(square), cell * 0.3, (2.0, style.marks.target));
        }
    }
    for dot in marks.dots {
        painter.circle_filled(grid.centre(dot), cell * 0.14, style.marks.target);
    }
    for Move { from, to } in marks.arrows {
        let colour = if marks.moved.is_some() { style.marks.target } else { style.marks.road };
        let short = if marks.moved.is_some() { 0.45 } else { -0.2 };
        arrow(&painter, grid.centre(from), grid.centre(to), cell, short, colour.into());
    }
    for victim in marks.crosses {
        for stroke in [Stroke::new(cell * 0.17, style.marks.strike), Stroke::new(cell * 0.1, style.marks.capture)] {
            for reach in [vec2(0.24, 0.24) * cell, vec2(0.24, -0.24) * cell] {
                painter.line_segment([grid.centre(victim) - reach, grid.centre(victim) + reach], stroke);
            }
        }
    }
}

/// Its tip is `short` squares before `to`.
fn arrow(painter: &Painter, from: Pos2, to: Pos2, cell: f32, short: f32, colour: Color32) {
    let way = (to - from).normalized() * cell;
    let tip = to - way * short;
    let base = tip - way * 0.36;
    painter.line_segment([from + way * 0.3, base], Stroke::new(cell * 0.14, colour));
    painter.add(Shape::convex_polygon(
        vec![tip, base - way.rot90() * 0.22, base + way.rot90() * 0.22],
        colour,
        Stroke::NONE,
    ));
}
