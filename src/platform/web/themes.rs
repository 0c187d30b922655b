//! Hands out a copy of a theme as a download, for "Customise".

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    host::host,
    theme_sources::{Dropped, SilentOak, Site},
};
use crate::{
    i18n::Words,
    schedule::FrameSet,
    storage::{PackedTheme, Storage},
    theme::{Theme, ThemeOrigin, ThemeRequest, ThemeSources},
};

pub(super) fn sources() -> (ThemeSources, Arc<Dropped>) {
    let dropped = Arc::new(Dropped::default());
    let mut sources = ThemeSources::new(SilentOak);
    sources.add(ThemeOrigin::Installed, Arc::new(Site));
    sources.add(ThemeOrigin::Own, dropped.clone());
    (sources, dropped)
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, handle_requests.in_set(FrameSet::Platform));
}

fn handle_requests(
    mut requests: MessageReader<ThemeRequest>,
    (storage, theme, words): (Res<Storage>, Res<Theme>, Res<Words>),
) {
    for _ in requests.read().filter(|&&request| request == ThemeRequest::Customise) {
        // Under a name that is taken, the edited copy would replace that theme.
        let is_free = |(folder, _): &(String, String)| !storage.themes.folders().contains(folder);
        let names = (1..).map(|number| theme.names_of_copy(number, &words)).find(is_free);
        let (folder, name) = names.expect("there are more numbers than themes");
        host().download(&format!("{folder}.zip"), PackedTheme::zip(&theme, &folder, Some(&name)));
    }
}
