//! Which lessons and puzzles the player has done, and its file format.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    fault::Fault,
    screens::prelude::*,
    storage::SavedFile,
    toml_file::{Repaired, check_version, read_toml_leniently},
};

const VERSION: u32 = 1;

/// The ids of the lessons and puzzles that the player has done. Ids that this version does not know are kept.
#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct LearningProgress {
    version: u32,
    pub lessons: BTreeSet<String>,
    /// The puzzles that were solved with no hint and no wrong move.
    pub solved: BTreeSet<String>,
    pub solved_with_help: BTreeSet<String>,
    /// Not solved yet, but a hint or a wrong move has given something away.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub helped: BTreeSet<String>,
    /// The puzzles in the order in which their first try was decided, for the rating.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tried: Vec<String>,
    /// The days on which the daily puzzle was solved, such as `2027-01-31`.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub daily: BTreeSet<String>,
}

impl Default for LearningProgress {
    fn default() -> Self {
        Self {
            version: VERSION,
            lessons: default(),
            solved: default(),
            solved_with_help: default(),
            helped: default(),
            tried: default(),
            daily: default(),
        }
    }
}

impl SavedFile for LearningProgress {
    const NAME: &str = "progress.toml";

    fn from_toml(text: &str) -> Result<Repaired<Self>, Fault> {
        let read = read_toml_leniently::<Self>(text)?;
        check_version(read.value.version, VERSION)?;
        Ok(read)
    }

    fn to_toml(&self) -> Option<String> {
        Some(toml::to_string_pretty(self).expect("progress is plain values"))
    }

    fn merge(&mut self, other: Self) {
        self.lessons.extend(other.lessons);
        self.solved.extend(other.solved);
        self.solved_with_help.extend(other.solved_with_help);
        self.daily.extend(other.daily);
        let own = std::mem::replace(&mut self.tried, other.tried);
        let known: BTreeSet<String> = self.tried.iter().cloned().collect();
        self.tried.extend(own.into_iter().filter(|id| !known.contains(id)));
        self.helped.extend(other.helped);
        self.helped.retain(|id| !self.solved.contains(id) && !self.solved_with_help.contains(id));
    }
}
