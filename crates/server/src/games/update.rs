//! Changes a game. A change is shown or acknowledged only after its commit.

use std::{sync::Arc, time::Instant};

use tablut_online::{
    ApiError,
    referee::{Event, Input, OnlineGame},
};

use super::{
    rooms::Room,
    service::{Games, not_found},
};
use crate::{
    node::{self, Moment},
    secrets,
    store::Unavailable,
};

impl Games {
    /// Applies an input, and returns the game after it. After a refusal, too, the room holds the current game.
    pub async fn apply(&self, room: &Room, input: Input<'_>) -> Result<Arc<OnlineGame>, ApiError> {
        self.apply_with(room, |_| input).await
    }

    /// Like [`apply`](Self::apply), for an input that must be chosen while the room is locked.
    pub(super) async fn apply_with<'a>(
        &self,
        room: &Room,
        input: impl Fn(&Moment) -> Input<'a>,
    ) -> Result<Arc<OnlineGame>, ApiError> {
        let _held = room.lock.lock().await;
        let game = self.decide_and_store(room, input).await?;
        let id = || secrets::rematch_id(game.id());
        if game.awaits_rematch()
            && let Some(rematch) = game.agreed_rematch(id(), node::date(), self.node.now().await?.ms)
        {
            self.insert(&rematch).await?;
            return self.decide_and_store(room, |_| Input::RematchStored(rematch.id())).await;
        }
        Ok(game)
    }

    /// The game in memory may be behind another node's. A change to it is safe, because the write checks the version.
    /// Any other answer is given only once the game has been read again.
    async fn decide_and_store<'a>(
        &self,
        room: &Room,
        input: impl Fn(&Moment) -> Input<'a>,
    ) -> Result<Arc<OnlineGame>, ApiError> {
        let mut in_memory = room.latest.borrow().clone();
        loop {
            let (game, is_fresh) = match in_memory.take() {
                Some(game) => (game, false),
                None => (self.reload(room).await?.ok_or_else(not_found)?, true),
            };
            let now = self.node.now().await?;
            let transition = game.apply(input(&now), now.for_referee());
            match transition.changed.map(Arc::new) {
                Some(game) if self.commit(room, &game, &transition.events).await? => {
                    return transition.answer.map(|()| game);
                }
                Some(_) => _ = self.metrics.write_conflicts.inc(),
                None if is_fresh => return transition.answer.map(|()| game),
                None => {}
            }
        }
    }

    /// Stores and publishes the next version of a game, or returns `false` if another node was first.
    async fn commit(&self, room: &Room, game: &Arc<OnlineGame>, events: &[Event]) -> Result<bool, Unavailable> {
        let start = Instant::now();
        if !self.store.update(game).await? {
            return Ok(false);
        }
        self.metrics.write_seconds.observe(start.elapsed().as_secs_f64());
        room.publish(Some(game.clone()));
        // A node that has only just started is not known to the others yet, but it knows of them, and polls.
        if self.node.has_other_nodes() {
            self.store.announce(game.id(), game.version());
        }
        for event in events {
            self.metrics.count_event(*event);
            tracing::debug!(game = game.id(), version = game.version(), ?event, "changed");
        }
        Ok(true)
    }
}
