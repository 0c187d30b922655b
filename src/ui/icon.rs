//! The icons in use. The font is cut down to these as the game is compiled.

pub(super) use phosphor::regular::*;

egui_phosphor::subset! {
    mod phosphor {
        use regular::{
            ARROWS_CLOCKWISE, ARROW_U_UP_LEFT, ARROW_U_UP_RIGHT, BOOK_OPEN_TEXT, CARET_LEFT, CARET_LINE_LEFT,
            CARET_LINE_RIGHT, CARET_RIGHT, CLIPBOARD_TEXT, CLOCK_COUNTER_CLOCKWISE, COPY, CPU, DOWNLOAD_SIMPLE, EYE,
            FLAG, FOLDER_OPEN, FOLDER_SIMPLE, GEAR_SIX, GRID_NINE, HANDSHAKE, HOURGLASS_MEDIUM, KEYBOARD, LIGHTBULB,
            LINK, MINUS, PAINT_BRUSH, PAUSE, PLAY, PLUS, SCALES, SLIDERS_HORIZONTAL, SWAP, SWORD, TIMER, TRASH, TROPHY,
            USERS, WARNING, X,
        };
    }
}
