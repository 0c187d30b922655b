//! The handlers under `/api/v1`.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, State, WebSocketUpgrade, rejection::PathRejection, ws::rejection::WebSocketUpgradeRejection},
    http::StatusCode,
    response::Response,
};
use tablut_online::{
    CommandRequest, Created, ErrorCode, GameView, Join, Joined, Lobby, MoveRequest, NewGame, referee::Input,
};

use super::{
    extract::{Body, NamedGame, Seated},
    refusal::Refusal,
};
use crate::{app::App, quotas::Caller, secrets, socket};

type Shared = State<Arc<App>>;
type Answer<T> = Result<Json<T>, Refusal>;

pub async fn create(
    State(app): Shared,
    caller: Caller,
    Body(request): Body<NewGame>,
) -> Result<(StatusCode, Json<Created>), Refusal> {
    app.quotas.count_game(caller)?;
    Ok((StatusCode::CREATED, Json(app.games.create(&request).await?)))
}

pub async fn join(State(app): Shared, named: NamedGame, Body(request): Body<Join>) -> Answer<Joined> {
    let token = request.token.unwrap_or_else(secrets::new_token);
    if !secrets::is_valid_token(&token) {
        return Err(Refusal::new(ErrorCode::BadRequest, "a token has 32 to 64 letters and digits"));
    }
    let (invite_hash, token_hash) = (request.invite.as_deref().map(secrets::hash), secrets::hash(&token));
    let join = Input::Join { invite_hash: invite_hash.as_deref(), token_hash: &token_hash, name: &request.name };
    app.games.apply(&named.room, join).await?;
    Ok(Json(Joined::new(token)))
}

pub async fn show(State(app): Shared, NamedGame { room, game, side }: NamedGame) -> Answer<GameView> {
    let game = match side {
        Some(side) => app.games.apply(&room, Input::Poll(side)).await?,
        None => game,
    };
    Ok(Json(app.games.view(&game, side)))
}

pub async fn play(
    State(app): Shared,
    Seated(room, side): Seated,
    Body(request): Body<MoveRequest>,
) -> Answer<GameView> {
    let game = app.games.apply(&room, Input::Move(side, request)).await?;
    Ok(Json(app.games.view(&game, Some(side))))
}

pub async fn command(
    State(app): Shared,
    caller: Caller,
    Seated(room, side): Seated,
    Body(request): Body<CommandRequest>,
) -> Answer<GameView> {
    app.quotas.count_command(caller, &request.command)?;
    let game = app.games.apply(&room, Input::Command { side, request: &request, lag_ms: 0 }).await?;
    Ok(Json(app.games.view(&game, Some(side))))
}

pub async fn lobby(State(app): Shared) -> Answer<Lobby> {
    Ok(Json(app.games.lobby().await?))
}

/// Upgrades whatever the id and the limits, since a browser cannot see an HTTP status here.
pub async fn live(
    State(app): Shared,
    caller: Caller,
    id: Result<Path<String>, PathRejection>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let upgrade = upgrade.map_err(|_| Refusal::new(ErrorCode::BadRequest, "this address is a WebSocket"))?;
    Ok(socket::accept(upgrade, app, caller, id.map(|Path(id)| id).unwrap_or_default()))
}
