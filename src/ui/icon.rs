//! The icons in use. The font is cut down to these as the game is compiled.

pub(super) use phosphor::regular::*;

egui_phosphor::subset! {
    mod phosphor {
        use regular::{
            ARROW_U_UP_LEFT, ARROW_U_UP_RIGHT, ARROWS_CLOCKWISE, BOOK_OPEN_TEXT, CARET_LEFT, CARET_LINE_LEFT,
            CARET_LINE_RIGHT, CARET_RIGHT, CLOCK_COUNTER_CLOCKWISE, CPU, EYE, FLAG, FOLDER_OPEN, GEAR_SIX, HANDSHAKE,
            HOURGLASS_MEDIUM, KEYBOARD, LIGHTBULB, PAINT_BRUSH, PAUSE, PLAY, SCALES, SWAP, SWORD, TROPHY, USERS,
            WARNING, X,
        };
    }
}
