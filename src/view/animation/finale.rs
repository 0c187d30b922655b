//! The end of a game: what the pieces do, the light on the board, and when the result shows. A press skips it.

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};
use tablut_rules::{Reason, Rules, Square, SquareSet};

use super::{
    Timeline,
    marks::Growth,
    pose::Pose,
    sparks::{Celebrate, Spark},
    tween::Span,
};
use crate::{
    game::{Board, Ending, Seats},
    layout::Layout,
    theme::Timing,
    view::{BoardPiece, BoardRoot, Mood, ShownPosition, depth, shown::Transition},
};

/// How far the end of the game on show has been played out. One that was loaded or jumped to is over at once.
#[derive(Resource, Default)]
pub(crate) struct Finale {
    span: Span,
    /// How much of the result card shows, from 0 to 1.
    pub result_opacity: f32,
}

/// The colour that lies over the squares, and under the pieces, when the game is over.
#[derive(Component)]
#[require(Name::new("Tint"), Sprite::sized(Vec2::ZERO))]
pub(super) struct Tint;

pub(super) fn spawn_tint(mut commands: Commands, root: Single<Entity, With<BoardRoot>>) {
    commands.spawn((Tint, Transform::from_xyz(0.0, 0.0, depth::FILL - 0.2), ChildOf(*root)));
}

fn is_press(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::MouseButtonInput(button) => button.state.is_pressed(),
        WindowEvent::TouchInput(touch) => touch.phase == TouchPhase::Started,
        WindowEvent::KeyboardInput(key) => key.state.is_pressed() && !key.repeat,
        _ => false,
    }
}

/// It runs before [`begin_finale`], so the press that makes the last move does not count.
pub(super) fn skip_finale(
    mut commands: Commands,
    mut events: MessageReader<WindowEvent>,
    (mut finale, timing): (ResMut<Finale>, Timing),
    (mut poses, mut marks): (Query<&mut Pose>, Query<&mut Growth>),
    sparks: Query<Entity, With<Spark>>,
) {
    if events.read().filter(|event| is_press(event)).count() > 0 && timing.now() < finale.span.end() {
        finale.span = default();
        poses.iter_mut().for_each(|mut pose| pose.ending.span = default());
        marks.iter_mut().for_each(|mut growth| growth.0 = default());
        sparks.iter().for_each(|spark| commands.entity(spark).despawn());
    }
}

pub(super) fn begin_finale(
    (mut transitions, mut celebrations): (MessageReader<Transition>, MessageWriter<Celebrate>),
    (mut finale, mut timeline): (ResMut<Finale>, ResMut<Timeline>),
    (shown, seats, timing): (Res<ShownPosition>, Res<Seats>, Timing),
) {
    let has_happened = matches!(transitions.read().last(), Some(Transition::Forward(_) | Transition::Declared));
    if shown.ending.is_none() {
        finale.span = default();
    } else if has_happened {
        let start = timeline.landing.max(timing.now());
        finale.span = timeline.span(start, timing.seconds(|style| style.animation.finale));
        // The tutor has a smaller celebration of its own.
        if shown.mood == Some(Mood::Victory) && !seats.has_tutor() {
            celebrations.write(Celebrate { square: shown.position.king(), is_small: false });
        }
    }
    finale.result_opacity = ((finale.span.progress(timing.now()) - 0.4) * 5.0).clamp(0.0, 1.0);
}

/// The [`Pose::ending`] of the piece on `square`.
fn ending_pose(square: Square, shown: &ShownPosition, rules: &Rules, layout: &Layout) -> Option<Vec3> {
    const BOWED: Vec3 = Vec3::new(0.0, 0.0, -0.16);
    let (position, ending) = (&shown.position, shown.ending?);
    let towards = |targets: SquareSet| {
        let near = targets & SquareSet::from(square).neighbours();
        near.iter().map(|target| layout.centre_of(target) - layout.centre_of(square)).sum::<Vec2>().normalize_or_zero()
    };
    let is_king = square == position.king();
    let has_lost = ending.winner().is_some_and(|winner| position.side(winner.opponent()).contains(square));
    let Ending::ByRule(outcome) = ending else { return has_lost.then_some(BOWED) };
    match outcome.reason {
        // He goes on along his road, and comes to rest on the frame.
        Reason::Escape => {
            let way = (layout.centre_of(square) - layout.centre_of(shown.last?.played.from)).normalize_or_zero();
            is_king.then(|| (way * 0.74).extend(0.0))
        }
        Reason::Capture if is_king => Some(BOWED * 1.7),
        Reason::Capture => {
            rules.king_captors(position).contains(square).then(|| (towards(position.king().into()) * 0.2).extend(0.05))
        }
        Reason::Encirclement => match rules.ring(position)? {
            ring if ring.wall.contains(square) => Some((towards(ring.inside) * 0.2).extend(0.05)),
            ring => ring.inside.contains(square).then_some(BOWED),
        },
        Reason::EdgeFort => (is_king || rules.fort(position)?.wall.contains(square)).then_some(Vec3::Z * 0.12),
        _ => has_lost.then_some(BOWED),
    }
}

/// Gives each piece its part in the ending, and takes it away again when another position is shown.
pub(super) fn pose_pieces(
    mut pieces: Query<(&mut Pose, &BoardPiece)>,
    (finale, mut timeline): (Res<Finale>, ResMut<Timeline>),
    (board, shown, layout, timing): (Res<Board>, Res<ShownPosition>, Res<Layout>, Timing),
) {
    let (now, Span { start, seconds }) = (timing.now(), finale.span);
    for (mut pose, piece) in &mut pieces {
        let part = ending_pose(piece.square, &shown, board.game().rules(), &layout).unwrap_or_default();
        if pose.ending.to != part {
            let span = match now < finale.span.end() {
                true => timeline.span(start + f64::from(seconds * 0.08), seconds * 0.45),
                false => timeline.span(now, timing.seconds(|style| style.animation.slide)),
            };
            pose.ending.head_for(part, now, span, EaseFunction::CubicInOut);
        }
    }
}

/// A victory's light passes over the board, whereas the shade of a defeat or a draw stays.
pub(super) fn draw_tint(
    mut tint: Single<&mut Sprite, With<Tint>>,
    (finale, shown, layout, timing): (Res<Finale>, Res<ShownPosition>, Res<Layout>, Timing),
) {
    let (marks, now) = (&timing.theme.style.marks, timing.now());
    let settled = EaseFunction::QuadraticOut.sample_clamped(finale.span.progress(now) * 1.6);
    let (colour, strength) = match shown.mood {
        Some(Mood::Victory) => (marks.victory, 0.3 * finale.span.arch(now).powi(2)),
        Some(Mood::Defeat) => (marks.defeat, settled),
        Some(Mood::Draw) => (marks.draw, settled),
        None => (marks.draw, 0.0),
    };
    let colour = Color::from(colour);
    tint.color = colour.with_alpha(colour.alpha() * strength);
    // With no size it costs nothing to draw.
    tint.custom_size = Some(Vec2::splat(if strength > 0.0 { layout.size.into() } else { 0.0 }));
}
