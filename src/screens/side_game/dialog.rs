//! The dialog "Play from here", which asks who is to play a side game.

use super::OpenSideGame;
use crate::screens::{new_game, prelude::*};

/// The game that the side game goes on from.
#[derive(Resource)]
pub(super) struct StartingPoint(Game);

/// Makes a button ask who is to play on from the end of `game`.
pub(crate) fn play_from(button: Button, game: Option<Game>) -> Button {
    let button = button.enabled(game.is_some()).opens(Dialog::PlayFromHere);
    button.does(|commands| game.into_iter().for_each(|game| commands.insert_resource(StartingPoint(game))))
}

pub(super) fn show(panels: Panels, start: Res<StartingPoint>, settings: Res<Settings>) {
    panels.show_dialog(DialogFrame::new("play-from-here", 460.0).anchored(Anchor::High), |ui, gui| {
        new_game::show_opponents(ui, gui, &settings.new_game);
        small_print(ui, gui.look, gui.words.get("play-from-here-detail"));
        let session = Session { seats: settings.new_game.seats(), ..Session::new(start.0.clone()) };
        let begin = gui.button(icon::PLAY, "play-from-here-confirm", ButtonStyle::Primary);
        button_grid(ui, gui, 1, [begin.sends(OpenSideGame(Box::new(session)))]);
    });
}
