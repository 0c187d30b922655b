//! Which handler answers which address, and what is added to the answers.

use std::{path::PathBuf, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{DefaultBodyLimit, Request, State},
    http::{HeaderName, HeaderValue, Method, StatusCode, header},
    middleware::{Next, from_fn_with_state, map_response_with_state},
    response::Response,
    routing::{any, get, post},
};
use tablut_online::{ErrorCode, limits::MESSAGE_BYTES};
use tower_http::{
    cors::{Any, CorsLayer},
    set_header::SetResponseHeaderLayer,
};

use super::{api, refusal::Refusal, site, status};
use crate::{app::App, quotas::Caller};

fn set_header(name: HeaderName, value: &'static str) -> SetResponseHeaderLayer<HeaderValue> {
    SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value))
}

pub fn router(app: Arc<App>, site: Option<PathBuf>) -> Router {
    // Any origin may call, since a request's only credential is a token that the caller must already have.
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(Duration::from_secs(7_200));
    Router::new()
        .route("/api/v1/games", post(api::create))
        .route("/api/v1/games/{id}", get(api::show))
        .route("/api/v1/games/{id}/join", post(api::join))
        .route("/api/v1/games/{id}/moves", post(api::play))
        .route("/api/v1/games/{id}/commands", post(api::command))
        .route("/api/v1/lobby", get(api::lobby))
        .route_layer(from_fn_with_state(app.clone(), count_request))
        .route("/api/v1/games/{id}/live", get(api::live))
        .route("/health", get(status::health))
        .route("/metrics", get(status::metrics))
        .method_not_allowed_fallback(wrong_method)
        .route("/api", any(unknown_route))
        .route("/api/", any(unknown_route))
        .route("/api/{*rest}", any(unknown_route))
        .layer((
            set_header(header::CACHE_CONTROL, "no-store"),
            cors,
            map_response_with_state(app.clone(), count_refusal),
            DefaultBodyLimit::max(MESSAGE_BYTES),
        ))
        .fallback_service(site::service(site))
        .layer(set_header(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .with_state(app)
}

async fn count_request(
    State(app): State<Arc<App>>,
    caller: Caller,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    app.quotas.count_request(caller)?;
    Ok(next.run(request).await)
}

async fn count_refusal(State(app): State<Arc<App>>, response: Response) -> Response {
    if let Some(code) = response.extensions().get() {
        app.metrics.count_refusal(*code);
    }
    response
}

async fn wrong_method() -> (StatusCode, Refusal) {
    (StatusCode::METHOD_NOT_ALLOWED, Refusal::new(ErrorCode::BadRequest, "this address does not take that method"))
}

async fn unknown_route() -> Refusal {
    Refusal::new(ErrorCode::NotFound, "the API has no such address")
}
