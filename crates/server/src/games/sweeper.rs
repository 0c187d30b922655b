//! The work that no player asks for: losses on time, expiry, unfinished rematches, and the games of lost nodes. Every
//! node does it, and doing it twice is harmless.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use tablut_online::{
    ApiError, ErrorCode,
    referee::{Input, Lease},
};
use tokio::time::sleep;

use super::service::Games;
use crate::store::Unavailable;

const SWEEP_INTERVAL: Duration = Duration::from_millis(250);
/// How many games are worked on at once, so that their writes share commits.
const GAMES_AT_ONCE: usize = 32;

impl Games {
    pub async fn sweep_deadlines(&self) {
        loop {
            if let Ok(now) = self.node.now().await
                && let Ok(due) = self.store.due(now.ms).await
            {
                stream::iter(due)
                    .map(|id| self.handle_deadline(id, now.ms))
                    .buffer_unordered(GAMES_AT_ONCE)
                    .count()
                    .await;
            }
            sleep(SWEEP_INTERVAL).await;
        }
    }

    async fn handle_deadline(&self, id: String, now: u64) -> Result<(), ApiError> {
        let (room, game) = self.find(&id).await?;
        if !game.has_expired(now) {
            self.apply(&room, Input::Tick).await?;
        } else if self.store.delete(&game).await? {
            self.metrics.games_expired.inc();
            tracing::debug!(game = id, "expired");
            self.refresh(&room).await?;
        }
        Ok(())
    }

    pub async fn sweep_lost_nodes(&self) {
        loop {
            if let Ok(now) = self.node.now().await {
                for lease in now.lost_nodes() {
                    _ = self.tell_games_of_loss(*lease).await;
                }
            }
            sleep(SWEEP_INTERVAL).await;
        }
    }

    /// The node is forgotten only once all of its games know. Until then its lease keeps them from ending on time.
    async fn tell_games_of_loss(&self, lease: Lease) -> Result<(), Unavailable> {
        let ids = self.store.games_on(lease.node).await?;
        let games = ids.len();
        let told = stream::iter(ids).map(|id| self.tell_of_loss(id, lease)).buffer_unordered(GAMES_AT_ONCE);
        if told.collect::<Vec<_>>().await.contains(&false) {
            return Err(Unavailable);
        }
        if self.store.forget_node(lease.node).await? {
            self.metrics.nodes_lost.inc();
            tracing::info!(node = lease.node, games, "a node has stopped, and its games were given time back");
        }
        Ok(())
    }

    /// Returns whether the game knows now, or is gone.
    async fn tell_of_loss(&self, id: String, lease: Lease) -> bool {
        let outcome = self.apply(&self.rooms.enter(&id), Input::NodeLost(lease)).await;
        !outcome.is_err_and(|cause| cause.error == ErrorCode::Unavailable)
    }
}
