//! What every request and socket shares, and the work that goes on beside them.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use tokio::time::sleep;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{games::Games, metrics::Metrics, node::Node, options::Options, quotas::Quotas, store::Store};

pub struct App {
    pub games: Arc<Games>,
    pub quotas: Arc<Quotas>,
    pub metrics: Arc<Metrics>,
    /// Is cancelled when the server is asked to stop.
    pub stop: CancellationToken,
    /// The connections, requests and sockets that a graceful stop waits for.
    pub tasks: TaskTracker,
}

impl App {
    /// Opens the database, joins the other nodes, and starts the background work.
    pub async fn start(options: &Options) -> Result<Self> {
        let (metrics, stop) = (Arc::new(Metrics::new()), CancellationToken::new());
        let store = Store::open(options.database_url.as_deref(), &options.data_folder(), metrics.clone()).await?;
        let node = Node::start(store.clone(), stop.clone()).await?;
        let lifetime = Duration::from_secs(options.expire_after.get().into());
        let games = Arc::new(Games::new(store, node, metrics.clone(), lifetime));
        let quotas = Arc::new(Quotas::new(options.limits.clone()));

        let background = {
            let (games, quotas) = (games.clone(), quotas.clone());
            async move {
                tokio::join!(
                    games.node.keep_renewing(),
                    games.sweep_deadlines(),
                    games.sweep_lost_nodes(),
                    games.poll_for_changes(),
                    games.listen_for_changes(),
                    keep_forgetting_idle_callers(&quotas),
                )
            }
        };
        tokio::spawn(stop.clone().run_until_cancelled_owned(background));
        Ok(Self { games, quotas, metrics, stop, tasks: TaskTracker::new() })
    }
}

async fn keep_forgetting_idle_callers(quotas: &Quotas) {
    loop {
        sleep(Duration::from_secs(30)).await;
        quotas.forget_idle_callers();
    }
}
