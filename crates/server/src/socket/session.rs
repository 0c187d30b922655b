//! A socket after its hello: it sends the game after every change, and answers commands.

use std::{convert::Infallible, pin::pin, sync::Arc};

use axum::extract::ws::Message;
use tablut_online::{
    ApiError, ClientMessage, CommandRequest, ErrorCode, ServerMessage,
    limits::HEARTBEAT,
    referee::{Input, OnlineGame},
};
use tablut_rules::Side;
use tokio::{
    sync::watch,
    time::{Instant, sleep, sleep_until},
};
use tokio_util::sync::CancellationToken;

use super::link::{End, Link, frame};
use crate::{
    app::App,
    games::{Room, not_found},
    quotas::Caller,
};

pub struct Session<'a> {
    link: &'a mut Link,
    app: &'a App,
    caller: Caller,
    room: &'a Room,
    /// `None` for a watcher.
    side: Option<Side>,
    latest: watch::Receiver<Option<Arc<OnlineGame>>>,
}

pub fn reconnect_error() -> ApiError {
    ApiError::new(ErrorCode::Unavailable, "the server is stopping or has been interrupted; connect again")
}

impl<'a> Session<'a> {
    pub fn new(link: &'a mut Link, app: &'a App, caller: Caller, room: &'a Room, side: Option<Side>) -> Self {
        Self { link, app, caller, room, side, latest: room.subscribe() }
    }

    /// Serves the socket until it ends. A player has then arrived in the room, and must leave it.
    pub async fn run(mut self, retired: &CancellationToken) -> Result<Infallible, End> {
        if let Some(side) = self.side {
            self.app.games.arrive(self.room, side).await?;
        }
        let first = [self.current_game()?, self.link.ping()];
        self.link.send(first).await?;

        let mut retirement = pin!(retired.cancelled());
        let (mut heartbeat, mut silence) = (pin!(sleep(HEARTBEAT)), pin!(sleep_until(self.link.silent_at())));
        loop {
            // What has arrived is read before the silence is judged, in case it was this end that was held up.
            tokio::select! {
                biased;
                () = &mut retirement => return Err(reconnect_error().into()),
                () = &mut heartbeat => {
                    heartbeat.as_mut().reset(Instant::now() + HEARTBEAT);
                    self.link.send([frame(&ServerMessage::Heartbeat), self.link.ping()]).await?;
                }
                received = self.link.receive() => {
                    if let Some(text) = received? {
                        self.answer(&text).await?;
                    }
                }
                () = &mut silence => {
                    if self.link.silent_at() <= Instant::now() {
                        return Err(End::Gone);
                    }
                    silence.as_mut().reset(self.link.silent_at());
                }
                _ = self.latest.changed() => {
                    let game = self.current_game()?;
                    self.link.send([game]).await?;
                }
            }
        }
    }

    fn current_game(&mut self) -> Result<Message, ApiError> {
        let game = self.latest.borrow_and_update().clone().ok_or_else(not_found)?;
        Ok(frame(&ServerMessage::Game(Box::new(self.app.games.view(&game, self.side)))))
    }

    async fn answer(&mut self, text: &str) -> Result<(), End> {
        let answer = match ClientMessage::read(text) {
            Ok(ClientMessage::Command(request)) => match self.carry_out(&request).await {
                Ok(()) => ServerMessage::Done { id: request.id },
                // The command may or may not be stored. The client keeps it, and sends it over its next socket.
                Err(cause) if matches!(cause.error, ErrorCode::Unavailable | ErrorCode::NotFound) => Err(cause)?,
                Err(cause) => ServerMessage::Refused { id: request.id, cause },
            },
            Ok(_) => Err(ApiError::new(ErrorCode::BadRequest, "only commands may follow the hello"))?,
            Err(ServerMessage::Error(cause)) => Err(cause)?,
            Err(refusal) => refusal,
        };
        if let ServerMessage::Refused { cause, .. } = &answer {
            self.app.metrics.count_refusal(cause.error);
        }
        let game = self.current_game()?;
        self.link.send([game, frame(&answer)]).await
    }

    async fn carry_out(&mut self, request: &CommandRequest) -> Result<(), ApiError> {
        let side = self.side.ok_or_else(|| ApiError::new(ErrorCode::Unauthorized, "a watcher cannot act"))?;
        self.app.quotas.count_command(self.caller, &request.command)?;
        let input = Input::Command { side, request, lag_ms: self.link.lag_ms() };
        self.app.games.apply(self.room, input).await.map(drop)
    }
}
