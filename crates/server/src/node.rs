//! This process as one node among several: its lease, and the game time that all nodes share.
//!
//! Game time is the date less all the time during which no node could reach the database. Every clock and deadline is
//! in game time, so an outage stops them all without a write to any game.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use anyhow::{Result, anyhow};
use tablut_online::referee::{Lease, NodeId, Now};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use crate::{
    secrets,
    store::{DOWNTIME_AFTER_MS, LEASE_MS, Renewal, Store, Unavailable},
};

const RENEWAL_INTERVAL: Duration = Duration::from_secs(1);
/// For this long after a renewal no other node can have counted an outage, so this one knows the game time.
const TIME_KNOWN_MS: u64 = DOWNTIME_AFTER_MS - 500;
/// How long a request waits for a renewal that is late.
const RENEWAL_WAIT: Duration = Duration::from_secs(3);

pub struct Node {
    store: Store,
    stop: CancellationToken,
    status: watch::Sender<Arc<Status>>,
}

/// What the latest renewal of the lease has shown.
struct Status {
    renewal: Renewal,
    /// The date at which it began.
    date: u64,
    /// Is cancelled when this node gives up its id, or stops.
    retired: CancellationToken,
}

/// The game time, with what is known of the nodes at that time.
pub struct Moment {
    pub ms: u64,
    status: Arc<Status>,
}

/// The milliseconds since 1970.
pub fn date() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as u64)
}

impl Moment {
    pub fn for_referee(&self) -> Now<'_> {
        Now::new(self.ms, &self.status.renewal.others)
    }

    pub fn node(&self) -> NodeId {
        self.status.renewal.id
    }

    /// The nodes that have stopped, and whose games may not know it yet.
    pub fn lost_nodes(&self) -> &[Lease] {
        &self.status.renewal.lost
    }
}

impl Node {
    pub async fn start(store: Store, stop: CancellationToken) -> Result<Self> {
        let date = date();
        let renewal = store.renew_lease(None, secrets::random_number(), date).await;
        let renewal = renewal.map_err(|_| anyhow!("cannot write to the database"))?;
        let status = watch::Sender::new(Arc::new(Status { renewal, date, retired: stop.child_token() }));
        Ok(Self { store, stop, status })
    }

    pub async fn now(&self) -> Result<Moment, Unavailable> {
        let is_recent = |status: &Arc<Status>| date().abs_diff(status.date) < TIME_KNOWN_MS;
        let mut status = self.status.borrow().clone();
        if !is_recent(&status) {
            let mut renewals = self.status.subscribe();
            let renewed = timeout(RENEWAL_WAIT, renewals.wait_for(is_recent)).await;
            status = renewed.ok().and_then(Result::ok).ok_or(Unavailable)?.clone();
        }
        Ok(Moment { ms: status.game_time(), status })
    }

    /// The game time without waiting for a late renewal, which is good enough to show.
    pub fn estimated_time(&self) -> u64 {
        self.status.borrow().game_time()
    }

    pub fn has_other_nodes(&self) -> bool {
        !self.status.borrow().renewal.others.is_empty()
    }

    /// A token that is cancelled when the sockets that are open now must close.
    pub fn retirement(&self) -> CancellationToken {
        self.status.borrow().retired.child_token()
    }

    pub async fn keep_renewing(&self) {
        loop {
            sleep(RENEWAL_INTERVAL).await;
            _ = self.renew().await;
        }
    }

    /// A node that was away for longer than its lease carries on under a new id. The old one counts as a lost node,
    /// so its players get time back and connect again.
    async fn renew(&self) -> Result<(), Unavailable> {
        let (old, date) = (self.status.borrow().clone(), date());
        let lease = old.lease();
        if date.saturating_sub(old.date) > LEASE_MS {
            old.retired.cancel();
            self.store.end_lease(lease).await?;
        }
        let renewal = self.store.renew_lease(Some(lease.node), secrets::random_number(), date).await?;
        let mut retired = old.retired.clone();
        if renewal.id != lease.node {
            tracing::warn!(old = lease.node, new = renewal.id, "this node was away, and carries on under a new id");
            std::mem::replace(&mut retired, self.stop.child_token()).cancel();
        }
        self.status.send_replace(Arc::new(Status { renewal, date, retired }));
        Ok(())
    }

    /// Tells the other nodes, or the next to start, that this one has stopped.
    pub async fn end_lease(&self) -> Result<(), Unavailable> {
        let lease = self.status.borrow().lease();
        self.store.end_lease(lease).await
    }
}

impl Status {
    fn lease(&self) -> Lease {
        Lease { node: self.renewal.id, renewed_at: self.date.saturating_sub(self.renewal.downtime) }
    }

    fn game_time(&self) -> u64 {
        date().min(self.date + DOWNTIME_AFTER_MS).saturating_sub(self.renewal.downtime)
    }
}
