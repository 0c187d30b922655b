//! The Learn dialog, and the list of what the welcome suggests. Neither knows the places that it leads to: each of those
//! adds its own rows, with [`add_rows`] or [`add_suggestion`].

use crate::screens::prelude::*;

const HEIGHT: f32 = 72.0;

/// The rows that have been added in this pass, each with its rank.
#[derive(Resource, Default)]
pub(super) struct Rows {
    learn: Vec<(u8, MenuRow)>,
    suggested: Vec<(u8, MenuRow)>,
}

fn take_in_order(rows: &mut Vec<(u8, MenuRow)>) -> Vec<MenuRow> {
    rows.sort_by_key(|(rank, _)| *rank);
    rows.drain(..).map(|(_, row)| row).collect()
}

impl Rows {
    pub fn take_suggestions(&mut self) -> Vec<MenuRow> {
        take_in_order(&mut self.suggested)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rows>().add_dialog(Dialog::Learn, show);
}

/// Whether the panel is the welcome. It is when the program has started with no game, until anything happens on the board.
pub(super) fn is_welcome(active: ActiveSession) -> bool {
    let is_plain =
        *active.seats == Seats::default() && *active.stage == MatchStage::Single && active.clocks.control.is_none();
    let (game, classic) = (active.board.game(), Rules::classic());
    active.board.is_untouched()
        && is_plain
        && (game.rules(), game.start()) == (&classic, &classic.start())
        && active.background.0.is_none()
}

/// Adds a system that gives some rows while the menu is open. Those of a lower `rank` come first.
pub(super) fn add_rows<M>(app: &mut App, rank: u8, rows: impl IntoSystem<(), Vec<MenuRow>, M>) {
    let collect = move |In(rows): In<Vec<MenuRow>>, mut commands: Commands| {
        let ranked = rows.into_iter().map(move |row| (rank, row));
        commands.queue(|world: &mut World| world.resource_mut::<Rows>().learn.extend(ranked));
    };
    app.add_systems(DrawPanels, rows.pipe(collect).run_if(in_state(Dialog::Learn)).in_set(PanelSet::Rows));
}

/// Adds a system that may suggest something to do next, while the welcome shows.
pub(super) fn add_suggestion<M>(app: &mut App, rank: u8, row: impl IntoSystem<(), Option<MenuRow>, M>) {
    let collect = move |In(row): In<Option<MenuRow>>, mut commands: Commands| {
        let ranked = row.map(|row| (rank, row));
        commands.queue(|world: &mut World| world.resource_mut::<Rows>().suggested.extend(ranked));
    };
    app.add_systems(DrawPanels, row.pipe(collect).run_if(is_welcome).in_set(PanelSet::Rows));
}

fn show(panels: Panels, mut rows: ResMut<Rows>) {
    panels.show_dialog(DialogFrame::new("learn", 480.0), |ui, gui| {
        for row in take_in_order(&mut rows.learn) {
            let rect = next_row(ui, HEIGHT);
            row.show(ui, gui, rect);
        }
    });
}
