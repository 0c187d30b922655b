//! Accepts connections and speaks HTTP over them, with limits on what one connection can hold on to.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use axum::{Router, extract::ConnectInfo, response::IntoResponse};
use hyper::{Request, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    time::{sleep, timeout},
};
use tower::ServiceExt;

use crate::{app::App, http::Refusal};

/// How long a connection may take to send the head of its next request.
const HEAD_TIMEOUT: Duration = Duration::from_secs(30);
/// The most that is buffered for one connection, which also limits the head of a request.
const BUFFER_BYTES: usize = 64 << 10;

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // This lets a restarted server have its port at once. On Windows it would let two servers share one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // After a restart every client connects at the same moment.
    socket.listen(4_096)
}

pub async fn accept_until_stopped(listener: TcpListener, router: Router, app: &Arc<App>) {
    while let Some(accepted) = app.stop.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => _ = app.tasks.spawn(serve(stream, peer, router.clone(), app.clone())),
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

/// Limits what a client that does not read can cost. The kernel queues little unsent data for it, and closes the
/// connection once data has waited for a minute.
#[cfg(target_os = "linux")]
fn limit_unread_data(stream: &TcpStream) -> io::Result<()> {
    let socket = socket2::SockRef::from(stream);
    socket.set_tcp_notsent_lowat(BUFFER_BYTES as u32)?;
    socket.set_tcp_user_timeout(Some(Duration::from_secs(60)))
}

async fn serve(stream: TcpStream, peer: SocketAddr, router: Router, app: Arc<App>) {
    _ = stream.set_nodelay(true);
    #[cfg(target_os = "linux")]
    limit_unread_data(&stream).ok();
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_buf_size(BUFFER_BYTES);
    let _permit = match app.quotas.open_connection(peer.ip()) {
        Ok(permit) => permit,
        Err(cause) => {
            app.metrics.count_refusal(cause.error);
            let refuse = service_fn(|_| std::future::ready(io::Result::Ok(Refusal(cause.clone()).into_response())));
            let refusal = http.keep_alive(false).serve_connection(TokioIo::new(stream), refuse);
            _ = timeout(Duration::from_secs(1), refusal).await;
            return;
        }
    };

    // Each request runs in a task of its own. Otherwise a client that disconnects could cancel it after a change is
    // committed, and before the other clients are told of that change.
    let respond = service_fn(|mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        let response = router.clone().oneshot(request);
        app.tasks.spawn(async { response.await.into_response() })
    });
    let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(stream), respond).with_upgrades());
    tokio::select! {
        _ = connection.as_mut() => return,
        () = app.stop.cancelled() => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}
