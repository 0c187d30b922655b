//! The panel and the dialogs. Each is a plain function of a `Ui` and a [`Model`] that returns a [`Command`].

mod controls;
mod diagram;
mod dialog;
mod moves;
mod notices;
mod panel;
mod players;
mod questions;
mod refusal;
mod rules_page;
mod settings;
mod status;
mod style;
mod widgets;
mod workarounds;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use dialog::Dialog;

use crate::{
    input::{Covered, Hand},
    notices::Notices,
    play::{Board, GameCommand, Seats},
    settings::Settings,
    text::Words,
    theme::{Cue, PanelStyle, Theme},
    view::{Layout, Shown},
};

/// All that the panels may look at.
struct Model<'a> {
    board: &'a Board,
    seats: Seats,
    shown: &'a Shown,
    settings: &'a Settings,
    words: &'a Words,
    theme: &'a Theme,
    look: &'a PanelStyle,
}

/// All that they may ask for.
enum Command {
    Game(GameCommand),
    Open(Dialog),
    Close,
    Change(Settings),
    /// Plays a sound, to judge the volume by.
    Audition,
    Dismiss,
}

#[derive(Resource, Default)]
struct OpenDialog(Option<Dialog>);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>().add_plugins(refusal::plugin);
}

pub(crate) fn window_plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), workarounds::plugin));
    app.add_systems(EguiPrimaryContextPass, primary_context.pipe(draw));
    app.edit_schedule(EguiPrimaryContextPass, crate::schedule::run_on_one_thread);
}

fn primary_context(mut contexts: EguiContexts) -> Option<egui::Context> {
    contexts.ctx_mut().ok().cloned()
}

#[derive(SystemParam)]
pub(crate) struct Sources<'w> {
    board: Res<'w, Board>,
    seats: Res<'w, Seats>,
    shown: Res<'w, Shown>,
    hand: Res<'w, Hand>,
    words: Res<'w, Words>,
    theme: Res<'w, Theme>,
    layout: Res<'w, Layout>,
    refusal: Res<'w, refusal::Explanation>,
}

#[derive(SystemParam)]
pub(crate) struct Targets<'w> {
    settings: ResMut<'w, Settings>,
    dialog: ResMut<'w, OpenDialog>,
    covered: ResMut<'w, Covered>,
    notices: ResMut<'w, Notices>,
    game: MessageWriter<'w, GameCommand>,
    cues: MessageWriter<'w, Cue>,
}

pub(crate) fn draw(In(context): In<Option<egui::Context>>, sources: Sources, mut targets: Targets) {
    let Sources { board, seats, shown, hand, words, theme, layout, refusal } = &sources;
    let Some(ctx) = context.filter(|ctx| workarounds::is_dressed(ctx, theme, layout)) else { return };
    let model =
        Model { board, seats: **seats, shown, settings: &targets.settings, words, theme, look: &theme.style.panel };
    let in_points = |pixels: Rect| {
        egui::Rect::from_min_max(pixels.min.to_array().into(), pixels.max.to_array().into()) / ctx.pixels_per_point()
    };

    let place = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(in_points(layout.panel));
    let commands = [
        panel::show(&mut egui::Ui::new(ctx.clone(), "panel".into(), place), &model),
        notices::show(&ctx, &model, &targets.notices, in_points(layout.panel)),
        targets.dialog.0.and_then(|dialog| dialog::show(&ctx, &model, dialog)),
    ];
    refusal::show(&ctx, &model, refusal, layout);
    if let Some(cursor) = cursor_over_board(hand, shown) {
        ctx.set_cursor_icon(cursor);
    }
    for command in commands.into_iter().flatten() {
        targets.obey(command);
        ctx.request_repaint();
    }
}

fn cursor_over_board(hand: &Hand, shown: &Shown) -> Option<egui::CursorIcon> {
    if hand.dragged().is_some() {
        return Some(egui::CursorIcon::Grabbing);
    }
    hand.hovered.filter(|&square| shown.movable().contains(square)).map(|_| egui::CursorIcon::Grab)
}

impl Targets<'_> {
    fn obey(&mut self, command: Command) {
        match command {
            Command::Game(command) => {
                self.game.write(command);
                self.dialog.0 = None;
            }
            Command::Open(dialog) => self.dialog.0 = Some(dialog),
            Command::Close => self.dialog.0 = None,
            Command::Change(settings) => *self.settings = settings,
            Command::Audition => _ = self.cues.write(Cue::PutDown),
            Command::Dismiss => _ = self.notices.0.remove(0),
        }
        self.covered.0 = self.dialog.0.is_some();
    }
}
