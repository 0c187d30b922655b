//! Runs the [`DrawPanels`] schedule in egui's pass, and tells the board afterwards which input the panels keep.

use bevy::{prelude::*, state::state::StateTransitionSystems};
use bevy_egui::{
    EguiContexts, EguiPlugin, EguiPrimaryContextPass,
    egui::{self, Context},
};

use super::{ClickResult, PanelPass, accessibility, dialog, double_tap::Taps, style, workarounds};
use crate::{
    input::{Selection, UiFocus},
    layout::Layout,
    navigation::Dialog,
    schedule::{DrawPanels, PanelSet, run_on_one_thread},
    settings::Settings,
    speech::Announcer,
    theme::{Theme, ThemeLibrary},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PanelPass>().init_resource::<ClickResult>();
    app.add_systems(StateTransition, follow_dialog.after(StateTransitionSystems::EnterSchedules));
    app.add_systems(DrawPanels, note_focus.in_set(PanelSet::Finish));
}

/// Draws the panels into the real window.
pub(crate) fn window_plugin(app: &mut App) {
    let primary_context = |mut contexts: EguiContexts| contexts.ctx_mut().ok().cloned();
    app.add_plugins((EguiPlugin::default(), workarounds::plugin, accessibility::window_plugin));
    app.add_systems(EguiPrimaryContextPass, primary_context.pipe(draw_panels));
    app.edit_schedule(EguiPrimaryContextPass, run_on_one_thread);
}

pub(crate) fn draw_panels(In(context): In<Option<Context>>, world: &mut World) {
    if context.is_some_and(|ctx| world.run_system_cached_with(begin_pass, ctx).is_ok_and(|is_ready: bool| is_ready)) {
        world.run_schedule(DrawPanels);
        if let Some(mut announcer) = world.get_resource_mut::<Announcer>() {
            announcer.finish_frame();
        }
    }
}

/// False while the theme is not ready to draw with.
fn begin_pass(
    In(ctx): In<Context>,
    (library, theme): (Res<ThemeLibrary>, Res<Theme>),
    (layout, settings, announcer): (Res<Layout>, Res<Settings>, Option<Res<Announcer>>),
    mut taps: Local<Taps>,
    mut pass: ResMut<PanelPass>,
) -> bool {
    if !library.is_settled() || !workarounds::apply_theme(&ctx, &theme, &layout) {
        return false;
    }
    style::follow_motion(&ctx, &settings);
    pass.uses_keys = last_press_is_a_key(&ctx).unwrap_or(pass.uses_keys);
    pass.is_stray_tap = taps.has_strayed(&ctx);
    pass.has_screen_reader = announcer.is_some();
    pass.ctx = ctx;
    true
}

fn last_press_is_a_key(ctx: &Context) -> Option<bool> {
    let is_key = |event: &egui::Event| match event {
        egui::Event::Key { .. } | egui::Event::Text(_) => Some(true),
        egui::Event::PointerButton { .. } => Some(false),
        _ => None,
    };
    ctx.input(|input| input.events.iter().rev().find_map(is_key))
}

/// When a dialog opens or closes, no control keeps the keyboard's focus, and the last click and tab are forgotten.
fn follow_dialog(
    mut transitions: MessageReader<StateTransitionEvent<Dialog>>,
    pass: Res<PanelPass>,
    mut focus: ResMut<UiFocus>,
    mut click_result: ResMut<ClickResult>,
) {
    for transition in transitions.read().filter(|transition| transition.entered != transition.exited) {
        pass.ctx.memory_mut(egui::Memory::stop_text_input);
        *focus = UiFocus { has_dialog: transition.entered != Some(Dialog::None), ..default() };
        click_result.0 = None;
        dialog::forget_chosen_tab(&pass.ctx);
    }
}

fn note_focus(pass: Res<PanelPass>, selection: Res<Selection>, mut focus: ResMut<UiFocus>) {
    // The keys go back to the board when a move is typed.
    if !selection.typed.is_empty() {
        pass.ctx.memory_mut(egui::Memory::stop_text_input);
    }
    focus.on_control = pass.ctx.memory(|memory| memory.focused().is_some());
    focus.on_text = pass.ctx.text_edit_focused();
}
