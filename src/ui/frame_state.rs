//! What the panels know about the pass that they are being drawn in.

use bevy::prelude::*;
use bevy_egui::egui::{Context, Rect, Ui};

use super::Field;
use crate::theme::PanelStyle;

/// A platform's own input, which it lays over each text field, as a browser does. It is told of each field that is
/// drawn, with the field's place, and gives the new text if the player has changed it there.
type NativeInput = fn(&Ui, &PanelStyle, &Field, Rect) -> Option<String>;

/// What holds for all panels and dialogs in one of egui's passes.
#[derive(Resource, Default)]
pub(crate) struct PanelPass {
    pub(super) ctx: Context,
    /// Whether the last press was of a key. Then a dialog always shows a focus.
    pub(super) uses_keys: bool,
    /// Whether this frame's click is the second half of a double tap, and has landed on another control.
    pub(super) is_stray_tap: bool,
    pub(super) has_screen_reader: bool,
    pub native_input: Option<NativeInput>,
}
