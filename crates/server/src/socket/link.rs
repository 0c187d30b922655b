//! One WebSocket as messages in and out, with its heartbeat, its measured lag and its limits.

use std::{error::Error, time::Duration};

use axum::extract::ws::{Message, WebSocket};
use futures_util::SinkExt;
use governor::DefaultDirectRateLimiter;
use tablut_online::{
    ApiError, ErrorCode, ServerMessage,
    limits::{MESSAGE_BYTES, SILENCE},
};
use tokio::time::{Instant, sleep, timeout};

use crate::quotas::too_many;

/// How long a socket that is being closed waits for the client to close its end.
const LINGER: Duration = Duration::from_secs(1);

/// Why a socket ends.
pub enum End {
    /// The client has closed it, has gone silent or does not read.
    Gone,
    /// The server closes it, and says why.
    Error(ApiError),
}

impl From<ApiError> for End {
    fn from(cause: ApiError) -> Self {
        Self::Error(cause)
    }
}

pub struct Link {
    socket: WebSocket,
    limiter: Option<DefaultDirectRateLimiter>,
    opened: Instant,
    last_heard: Instant,
    lag_ms: Option<u64>,
}

impl Link {
    pub fn new(socket: WebSocket, limiter: Option<DefaultDirectRateLimiter>) -> Self {
        Self { socket, limiter, opened: Instant::now(), last_heard: Instant::now(), lag_ms: None }
    }

    /// The round-trip time of the latest pings.
    pub fn lag_ms(&self) -> u64 {
        self.lag_ms.unwrap_or(0)
    }

    /// When the client counts as gone, unless something arrives.
    pub fn silent_at(&self) -> Instant {
        self.last_heard + SILENCE
    }

    fn age_ms(&self) -> u64 {
        self.opened.elapsed().as_millis() as u64
    }

    /// Waits for one frame, and returns its text if it has any. Nothing is lost if the wait is given up.
    pub async fn receive(&mut self) -> Result<Option<String>, End> {
        let frame = self.socket.recv().await.ok_or(End::Gone)?.map_err(end_for)?;
        self.last_heard = Instant::now();
        if self.limiter.as_ref().is_some_and(|limiter| limiter.check().is_err()) {
            return Err(too_many("messages").into());
        }
        match frame {
            Message::Text(text) => return Ok(Some(text.as_str().to_owned())),
            Message::Binary(_) => return Err(ApiError::new(ErrorCode::BadRequest, "messages must be text").into()),
            Message::Close(_) => return Err(End::Gone),
            Message::Pong(payload) => self.note_pong(&payload),
            // The library answers pings by itself.
            Message::Ping(_) => {}
        }
        Ok(None)
    }

    /// A ping holds the time at which it was sent. A client that forges its pongs gains no more than one that delays
    /// them: the referee's quota for lag.
    fn note_pong(&mut self, payload: &[u8]) {
        if let Some(lag) = payload.try_into().ok().and_then(|sent| self.age_ms().checked_sub(u64::from_be_bytes(sent)))
        {
            self.lag_ms = Some(self.lag_ms.map_or(lag, |earlier| earlier.midpoint(lag)));
        }
    }

    pub fn ping(&self) -> Message {
        Message::Ping(self.age_ms().to_be_bytes().to_vec().into())
    }

    /// Sends the frames in one write. It waits for a client that does not read, so that nothing piles up for it.
    pub async fn send(&mut self, frames: impl IntoIterator<Item = Message>) -> Result<(), End> {
        let frames: Vec<_> = frames.into_iter().collect();
        let sent = async {
            for frame in frames {
                self.socket.feed(frame).await?;
            }
            self.socket.flush().await
        };
        timeout(SILENCE, sent).await.ok().and_then(Result::ok).ok_or(End::Gone)
    }

    /// Closing with unread data would reset the connection and might lose the reason, so the rest is read first. After
    /// a message that is too large nothing more can be read, so the client is given time to read the reason.
    pub async fn close(mut self, end: End) {
        let farewell = async {
            let End::Error(cause) = end else { return drop(self.socket.close().await) };
            let mut has_unread_data = cause.error == ErrorCode::TooLarge;
            if self.send([frame(&ServerMessage::Error(cause)), Message::Close(None)]).await.is_ok() {
                while let Some(frame) = self.socket.recv().await {
                    has_unread_data |= frame.is_err();
                }
                if has_unread_data {
                    sleep(LINGER).await;
                }
            }
        };
        _ = timeout(LINGER, farewell).await;
    }
}

pub fn frame(message: &ServerMessage) -> Message {
    Message::text(serde_json::to_string(message).expect("a message has only texts and numbers"))
}

fn end_for(error: axum::Error) -> End {
    match error.source().and_then(|source| source.downcast_ref()) {
        Some(tungstenite::Error::Capacity(_)) => {
            ApiError::new(ErrorCode::TooLarge, format!("a message has a limit of {MESSAGE_BYTES} bytes")).into()
        }
        _ => End::Gone,
    }
}
