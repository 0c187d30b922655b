//! Saves the games that the library has found, or those of them that are ticked, as one file.

use tablut_rules::Record;

use super::search::SearchResults;
use crate::{
    jobs::{Jobs, Progress},
    screens::prelude::*,
    storage::FileRequest,
};

#[derive(Clone, Copy)]
pub(super) enum Format {
    OpenTafl,
    Pgn,
}

/// A system to run once, after a click.
pub(super) fn export(In(format): In<Format>, results: Res<SearchResults>, mut jobs: ResMut<Jobs>) {
    let (extension, write): (_, fn(&Record) -> String) = match format {
        Format::OpenTafl => ("otg", Record::to_otg),
        Format::Pgn => ("pgn", Record::to_pgn),
    };
    let (list, ticked) = (results.list.clone(), &results.ticked);
    let chosen: Vec<usize> =
        if ticked.is_empty() { (0..list.len()).collect() } else { ticked.iter().copied().collect() };
    let name = format!("tablut-games-{}.{extension}", GameId::fresh().date().replace('.', "-"));
    let work = move |mut progress: Progress| async move {
        let mut text = String::new();
        for (done, &index) in chosen.iter().enumerate() {
            text.extend(list.record(index).map(|record| write(&record) + "\n"));
            progress.report(done as f32 / chosen.len() as f32).await;
        }
        text.into_bytes()
    };
    jobs.start(Some(("job-exporting", name.clone())), work, |world, bytes| {
        world.write_message(FileRequest::Save { name, bytes });
    });
}
