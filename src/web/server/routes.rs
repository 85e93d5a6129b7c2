//! What the server answers. Every path begins with the token.

use super::guard::{Guard, admit};
use crate::web::handler::{self, Answer, Kind};
use crate::web::{Workbench, assets};
use axum::extract::{DefaultBodyLimit, Path, RawQuery, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use serde_json::value::RawValue;
use std::sync::mpsc::Sender;

const MOST_BYTES_IN_A_BODY: usize = 64 * 1024;

type Jobs = Sender<Box<dyn FnOnce(&mut Workbench) + Send>>;

pub(super) fn router(guard: Guard, jobs: Jobs) -> Router {
    let path = |rest| format!("/{}{rest}", guard.token);
    let front_door = Redirect::temporary(&path("/"));
    Router::new()
        .route(&path(""), get(front_door))
        .route(&path("/"), get(async || asset("index.html")))
        .route(&path("/{*name}"), get(async |Path(name): Path<String>| asset(&name)))
        .route(&path("/api/{*path}"), get(look).post(act))
        .layer(DefaultBodyLimit::max(MOST_BYTES_IN_A_BODY))
        .layer(middleware::from_fn_with_state(guard, admit))
        .with_state(jobs)
}

fn asset(name: &str) -> Response {
    match assets::find(name) {
        Some((kind, bytes)) => ([(header::CONTENT_TYPE, kind)], bytes).into_response(),
        None => (StatusCode::NOT_FOUND, "There is no such page.").into_response(),
    }
}

async fn look(State(jobs): State<Jobs>, Path(path): Path<String>, RawQuery(query): RawQuery) -> Response {
    ask(jobs, format!("{path}?{}", query.unwrap_or_default()), None).await
}

async fn act(
    State(jobs): State<Jobs>,
    Path(path): Path<String>,
    Json(body): Json<Box<RawValue>>,
) -> Response {
    ask(jobs, path, Some(body)).await
}

async fn ask(jobs: Jobs, address: String, body: Option<Box<RawValue>>) -> Response {
    let (answer, answered) = tokio::sync::oneshot::channel();
    // If the job cannot be sent it is dropped, and the answer's channel closes with it.
    let _ = jobs.send(Box::new(move |workbench| {
        _ = answer.send(handler::answer(workbench, &address, body.as_deref().map(RawValue::get)));
    }));
    answered.await.map_or_else(|_| StatusCode::SERVICE_UNAVAILABLE.into_response(), response)
}

fn response(Answer { status, kind, body }: Answer) -> Response {
    let status = StatusCode::from_u16(status).expect("the handler's statuses are HTTP's");
    let text = (header::CONTENT_TYPE, "text/plain; charset=utf-8");
    match kind {
        Kind::Json => (status, [(header::CONTENT_TYPE, "application/json")], body).into_response(),
        Kind::Text => (status, [text], body).into_response(),
        Kind::Download => (status, [text, (header::CONTENT_DISPOSITION, "attachment")], body).into_response(),
    }
}
