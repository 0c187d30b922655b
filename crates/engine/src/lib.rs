//! A computer player for Tablut and the other tafl games. `docs/engine.md` has the design.
//!
//! An [`Engine`] searches as well as it can within [`Limits`]. A [`Level`] plays as one of the game's
//! eight opponents does.

mod analysis;
mod chances;
mod enclosure;
mod engine;
mod eval;
mod handicap;
mod level;
mod limits;
mod lines;
mod mobility;
mod network;
mod protocol;
mod repetition;
mod score;
mod scored_game;
mod search;
mod self_play;
mod settings;
mod static_eval;
mod table;
mod tuning;
mod yardstick;
mod zobrist;

pub use analysis::{Analysis, GameOver};
pub use chances::Chances;
pub use engine::Engine;
pub use level::{Level, NoSuchLevel};
pub use limits::{Cancel, Limits};
pub use lines::{Line, Lines};
pub use protocol::{ProtocolError, Reply, Request, Task};

/// The internals that `tablut-cli` and the trainer use to measure and tune the engine. They may change in any release.
#[doc(hidden)]
pub mod workshop {
    pub use crate::{
        chances::Curve,
        eval::{Weights, WeightsError, opinions},
        network::{
            Network, NetworkError,
            inputs::{End, Inputs, View},
            shape,
        },
        scored_game::{Sample, ScoredGame, Targets, Verdict, WrongWord},
        search::Tunables,
        self_play::{SelfPlay, random_opening},
        settings::{NetworkChoice, Settings},
        tuning::fit,
        yardstick::Yardstick,
    };
}
