//! Where the board and the panel go in a window of any size, and which square is where.

use bevy::{prelude::*, window::PrimaryWindow};
use tablut_rules::Square;

use crate::{game::Board, schedule::FrameSet, settings::Settings, theme::Theme};

/// In a window larger than this, in logical pixels, the panel and its type grow with the board.
const NATURAL_WINDOW: Vec2 = Vec2::new(1280.0, 900.0);
/// The least that the panel needs, in interface points.
const SMALLEST_PANEL: Vec2 = Vec2::new(280.0, 286.0);
/// The interface grows no further than leaves it one of these windows, in points.
const SMALLEST_WINDOWS: [Vec2; 2] = [Vec2::new(600.0, 320.0), Vec2::new(288.0, 510.0)];

/// In a window smaller than these it has to shrink.
const CRAMPED_WINDOWS: [Vec2; 2] = [Vec2::new(480.0, 298.0), Vec2::new(280.0, 440.0)];

/// Lengths are in physical pixels from the window's top left, and whole, so that the art stays sharp.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    pub window: Vec2,
    pub scale_factor: f32,
    /// Interface points to logical pixels.
    pub zoom: f32,
    /// With its frame.
    pub board: Rect,
    pub panel: Rect,
    pub square: f32,
    pub frame: f32,
    /// Squares along one side.
    pub size: u8,
    pub turned: bool,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_systems(Update, lay_out.in_set(FrameSet::Layout));
}

fn lay_out(
    window: Single<&Window, With<PrimaryWindow>>,
    board: Res<Board>,
    settings: Res<Settings>,
    theme: Res<Theme>,
    mut layout: ResMut<Layout>,
) {
    // A minimised window has no size.
    if window.physical_size().min_element() > 0 {
        let size = board.game().rules().size();
        let (pixels, scale_factor) = (window.physical_size().as_vec2(), window.scale_factor());
        let (natural, most) = zooms_for(pixels / scale_factor);
        let zoom = most.min(natural * f32::from(settings.interface_size) / 100.0);
        let fresh = Layout::new(pixels, scale_factor, zoom, size, &theme);
        layout.set_if_neq(Layout { turned: settings.board_turned, ..fresh });
    }
}

/// The zoom that suits a window, and the most that it has room for.
fn zooms_for(window: Vec2) -> (f32, f32) {
    // In steps, because each new zoom draws the fonts again.
    let times = |window: Vec2, size: Vec2| ((window / size).min_element() * 8.0).floor() / 8.0;
    let long_by_short = Vec2::new(window.max_element(), window.min_element());
    let upright = usize::from(window.y > window.x);
    let least = times(window, CRAMPED_WINDOWS[upright]).clamp(0.25, 1.0);
    (times(long_by_short, NATURAL_WINDOW).max(1.0), times(window, SMALLEST_WINDOWS[upright]).max(least))
}

impl Layout {
    fn new(window: Vec2, scale_factor: f32, zoom: f32, size: u8, theme: &Theme) -> Self {
        let frame_share = theme.style.board.frame_width.0;
        let point = scale_factor * zoom;
        let smallest_panel = SMALLEST_PANEL * point;
        // Narrow in a small window, and in a nearly square one, where the board has to give way to the panel.
        let spare = (window.min_element() / point - 300.0).min((window.x - window.y).abs() / point + 100.0);
        let margin = (spare * 0.06).clamp(6.0, 32.0) * point;

        let panel_width = (window.x * 0.27).clamp(smallest_panel.x, 344.0 * point);
        let beside = (window.y - 2.0 * margin).min(window.x - panel_width - 3.0 * margin);
        let gap_below = margin.min(12.0 * point);
        let below = (window.x - 2.0 * margin).min(window.y - smallest_panel.y - 2.0 * margin - gap_below);

        let squares = f32::from(size);
        let room = beside.max(below).floor();
        let square = (room * (1.0 - 2.0 * frame_share) / squares).floor().max(1.0);
        let frame = (square * squares * frame_share / (1.0 - 2.0 * frame_share)).round();
        let side = square * squares + 2.0 * frame;

        let place = |corner: Vec2, size: Vec2| Rect::from_corners(corner.round(), corner.round() + size.round());
        let free = window - 2.0 * margin;
        let (board_corner, panel) = if beside >= below {
            let panel = Vec2::new(panel_width, side.max(free.y.min(640.0 * point)));
            let left = (window.x - side - margin - panel.x) / 2.0;
            let corner = Vec2::new(left + side + margin, (window.y - panel.y) / 2.0);
            (Vec2::new(left, (window.y - side) / 2.0), place(corner, panel))
        } else {
            let panel = Vec2::new(side.max(free.x.min(420.0 * point)), (free.y - side - gap_below).min(520.0 * point));
            let top = (window.y - side - gap_below - panel.y) / 2.0;
            let corner = Vec2::new((window.x - panel.x) / 2.0, top + side + gap_below);
            (Vec2::new((window.x - side) / 2.0, top), place(corner, panel))
        };
        let board = place(board_corner, Vec2::splat(side));
        Self { window, scale_factor, zoom, board, panel, square, frame, size, turned: false }
    }

    /// A board with nothing round it, about this many pixels wide.
    pub fn of_board(pixels: u32, size: u8, theme: &Theme) -> Self {
        let (pixels, squares, frame_share) = (pixels as f32, f32::from(size), theme.style.board.frame_width.0);
        let square = (pixels * (1.0 - 2.0 * frame_share) / squares).floor().max(1.0);
        let frame = ((pixels - square * squares) / 2.0).floor().max(0.0);
        let window = Vec2::splat(square * squares + 2.0 * frame);
        let board = Rect::from_corners(Vec2::ZERO, window);
        Self { window, scale_factor: pixels / 700.0, zoom: 1.0, board, square, frame, size, ..default() }
    }

    /// The same, in few enough pixels to be painted at once.
    pub(crate) fn draft(&self, theme: &Theme) -> Self {
        match 640.0 / self.board.width() {
            share if share < 0.55 => {
                Self::new(self.window * share, self.scale_factor * share, self.zoom, self.size, theme)
            }
            _ => *self,
        }
    }

    /// The largest interface size that the window has room for, in percent.
    pub fn largest_size(&self) -> f32 {
        let (natural, most) = zooms_for(self.window / self.scale_factor);
        100.0 * most / natural
    }

    /// Physical pixels to an interface point.
    pub fn point(&self) -> f32 {
        self.scale_factor * self.zoom
    }

    /// The middle of a square, in squares from the middle of the board, as if it were not turned.
    pub fn centre_of(&self, square: Square) -> Vec2 {
        Vec2::new(square.file().into(), square.rank().into()) - (f32::from(self.size) - 1.0) / 2.0
    }

    /// Where a point of the unturned board is on the screen's board, which the player may have turned round.
    pub fn oriented(&self, place: Vec2) -> Vec2 {
        if self.turned { -place } else { place }
    }

    pub fn place_at(&self, pixel: Vec2) -> Vec2 {
        self.oriented((pixel - self.board.center()) / self.square * Vec2::new(1.0, -1.0))
    }

    pub fn pixel_of(&self, square: Square) -> Vec2 {
        self.board.center() + self.oriented(self.centre_of(square)) * self.square * Vec2::new(1.0, -1.0)
    }

    pub fn square_at(&self, pixel: Vec2) -> Option<Square> {
        let cell = (self.place_at(pixel) + f32::from(self.size) / 2.0).floor();
        let on_board = cell.min_element() >= 0.0 && cell.max_element() < f32::from(self.size);
        on_board.then(|| Square::new(cell.x as u8, cell.y as u8))?
    }
}
