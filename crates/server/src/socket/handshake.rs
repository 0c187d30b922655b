//! A socket from its upgrade to its close: the greeting, the hello, and the player's presence.

use std::{sync::Arc, time::Duration};

use axum::{extract::WebSocketUpgrade, response::Response};
use tablut_online::{ApiError, ClientMessage, ErrorCode, PROTOCOL, ServerMessage, limits::MESSAGE_BYTES};
use tablut_rules::Side;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::{
    link::{End, Link, frame},
    session::{Session, reconnect_error},
};
use crate::{app::App, games::Room, quotas::Caller, secrets};

const HELLO_TIMEOUT: Duration = Duration::from_secs(5);

pub fn accept(upgrade: WebSocketUpgrade, app: Arc<App>, caller: Caller, id: String) -> Response {
    // The default buffers have 128 KiB each, and the default limit on a message is 64 MiB.
    let upgrade = upgrade.read_buffer_size(1 << 10).write_buffer_size(4 << 10).max_write_buffer_size(256 << 10);
    let upgrade = upgrade.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES);
    let tracked = app.tasks.token();
    upgrade.on_upgrade(move |socket| async move {
        app.metrics.sockets.inc();
        serve(Link::new(socket, app.quotas.message_limiter(caller)), &app, caller, &id).await;
        app.metrics.sockets.dec();
        drop(tracked);
    })
}

async fn serve(mut link: Link, app: &App, caller: Caller, id: &str) {
    let retired = app.games.node.retirement();
    let permit = app.quotas.count_request(caller).and_then(|()| app.quotas.open_socket(caller));
    let admitted = Box::pin(admit(&mut link, app, id, permit.as_ref().err(), &retired)).await;
    let (end, seat) = match admitted {
        Ok((room, side)) => {
            let session = Session::new(&mut link, app, caller, &room, side);
            let Err(end) = session.run(&retired).await;
            (end, side.map(|side| (room, side)))
        }
        Err(end) => (end, None),
    };
    if let End::Error(cause) = &end {
        app.metrics.count_refusal(cause.error);
    }
    let leave = async {
        if let Some((room, side)) = seat {
            app.games.leave(&room, side, &app.stop).await;
        }
    };
    Box::pin(futures_util::future::join(link.close(end), leave)).await;
}

/// Greets the client, and finds the game and the side that its hello asks for.
async fn admit(
    link: &mut Link,
    app: &App,
    id: &str,
    over_limit: Option<&ApiError>,
    retired: &CancellationToken,
) -> Result<(Arc<Room>, Option<Side>), End> {
    link.send([frame(&ServerMessage::Greeting { protocol: PROTOCOL })]).await?;
    if let Some(cause) = over_limit {
        return Err(cause.clone().into());
    }
    // A hello can be late through no fault of the client's, so the error is one after which it tries again.
    let late = |_| ApiError::new(ErrorCode::Unavailable, "no hello arrived in time");
    let hello = retired.run_until_cancelled(timeout(HELLO_TIMEOUT, read_hello(link))).await;
    let token = hello.ok_or_else(reconnect_error)?.map_err(late)??;

    let (room, game) = app.games.find(id).await?;
    let unauthorized = || ApiError::new(ErrorCode::Unauthorized, "that is not a token of this game");
    let side = token.map(|token| game.side_of(&secrets::hash(&token)).ok_or_else(unauthorized)).transpose()?;
    Ok((room, side))
}

async fn read_hello(link: &mut Link) -> Result<Option<String>, End> {
    loop {
        let Some(text) = link.receive().await? else { continue };
        return match ClientMessage::read(&text) {
            Ok(ClientMessage::Hello { token, .. }) => Ok(token),
            Err(ServerMessage::Error(cause)) => Err(cause.into()),
            _ => Err(ApiError::new(ErrorCode::BadRequest, "the first message must be a hello").into()),
        };
    }
}
