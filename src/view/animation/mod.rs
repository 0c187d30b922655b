//! Animate: everything here follows the clock, never the count of frames, and never writes `Board`.

mod cues;
mod effects;
mod finale;
mod marks;
mod pieces;
mod pose;
mod sparks;
mod timeline;
mod tween;

use bevy::prelude::*;
pub(crate) use finale::Finale;
pub(crate) use sparks::{Celebrate, Spark};
use timeline::{Timeline, keep_drawing};

use crate::schedule::FrameSet;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Timeline>().init_resource::<cues::PendingCues>();
    app.init_resource::<Finale>().add_message::<Celebrate>().add_systems(Startup, finale::spawn_tint);
    let start = (pose::give_poses, pieces::animate_entrance, pieces::follow_squares);
    let follow = (pieces::animate_captures, pieces::lift_pieces, effects::flash_refusals, marks::time_marks);
    let end = (finale::skip_finale, finale::begin_finale, finale::pose_pieces, sparks::spawn_sparks);
    let draw = (pose::draw_pieces, effects::draw_flashes, marks::draw_marks, finale::draw_tint, sparks::draw_sparks);
    let finish = (cues::schedule_cues, cues::sound_cues, keep_drawing);
    let steps = (start.chain(), follow.chain(), end.chain(), draw.chain(), finish.chain());
    app.add_systems(Update, steps.chain().in_set(FrameSet::Animate));
}
