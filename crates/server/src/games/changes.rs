//! Brings the changes that other nodes make to the sockets on this one.

use std::{collections::HashMap, sync::Arc, time::Duration};

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::{rooms::Room, service::Games};
use crate::store::Unavailable;

const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// A node that is alone polls only once in this many intervals, for a write that timed out and then took effect.
const INTERVALS_WHEN_ALONE: u64 = 10;
const READS_AT_ONCE: usize = 8;

impl Games {
    pub async fn listen_for_changes(self: &Arc<Self>) {
        let on_change = |id: &str, version| {
            if let Some(room) = self.rooms.find(id).filter(|room| room.version() < Some(version)) {
                let games = self.clone();
                tokio::spawn(async move { games.catch_up(&room, version).await });
            }
        };
        self.store.listen(on_change).await;
    }

    async fn catch_up(&self, room: &Room, version: u64) {
        let _held = room.lock.lock().await;
        if room.version() < Some(version) {
            _ = self.reload(room).await;
        }
    }

    /// Finds the changes whose notification was lost, and the games that another node has deleted.
    pub async fn poll_for_changes(&self) {
        for round in 1_u64.. {
            sleep(POLL_INTERVAL).await;
            let rooms = self.rooms.in_use();
            self.metrics.games_in_memory.set(rooms.len() as i64);
            if self.node.has_other_nodes() || round.is_multiple_of(INTERVALS_WHEN_ALONE) {
                _ = self.poll(&rooms).await;
            }
        }
    }

    async fn poll(&self, rooms: &[Arc<Room>]) -> Result<(), Unavailable> {
        let ids: Vec<_> = rooms.iter().map(|room| room.id.as_str()).collect();
        let stored: HashMap<_, _> = self.store.versions(&ids).await?.into_iter().collect();
        let mut reads = Vec::new();
        for room in rooms {
            let version = stored.get(&room.id).copied().unwrap_or(u64::MAX);
            if room.version().is_some_and(|known| known < version) {
                reads.push(self.catch_up(room, version));
            }
        }
        stream::iter(reads).buffer_unordered(READS_AT_ONCE).count().await;
        Ok(())
    }
}
