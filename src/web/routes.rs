//! What the server answers. Every path begins with the token.

use super::guard::{Guard, admit};
use super::messages::{self, Request, Table};
use super::{Workbench, assets};
use crate::repl::Destination;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use serde::Deserialize;
use std::sync::mpsc::Sender;

const MOST_BYTES_IN_A_BODY: usize = 64 * 1024;

type Engine = Sender<Box<dyn FnOnce(&mut Workbench) + Send>>;

pub(super) fn router(guard: Guard, engine: Engine) -> Router {
    let path = |rest| format!("/{}{rest}", guard.token);
    let front_door = Redirect::temporary(&path("/"));
    Router::new()
        .route(&path(""), get(front_door))
        .route(&path("/"), get(assets::named("index.html")))
        .route(&path("/{*name}"), get(async |Path(name): Path<String>| assets::named(&name)))
        .route(&path("/api/{table}"), get(look).post(act))
        .route(&path("/api/tour/{destination}"), get(tour))
        .route(&path("/api/file"), get(file))
        .layer(DefaultBodyLimit::max(MOST_BYTES_IN_A_BODY))
        .layer(middleware::from_fn_with_state(guard, admit))
        .with_state(engine)
}

async fn ask(engine: Engine, job: impl FnOnce(&mut Workbench) -> Response + Send + 'static) -> Response {
    let (answer, answered) = tokio::sync::oneshot::channel();
    // If the job cannot be sent it is dropped, and the answer's channel closes with it.
    let _ = engine.send(Box::new(|workbench| _ = answer.send(job(workbench))));
    answered.await.unwrap_or_else(|_| StatusCode::SERVICE_UNAVAILABLE.into_response())
}

#[derive(Deserialize)]
struct Known {
    #[serde(default)]
    since: u64,
}

async fn look(
    State(engine): State<Engine>,
    Path(table): Path<Table>,
    Query(known): Query<Known>,
) -> Response {
    ask(engine, move |workbench| match workbench.revision(table) == known.since {
        true => StatusCode::NO_CONTENT.into_response(),
        false => Json(workbench.state(table, known.since)).into_response(),
    })
    .await
}

async fn act(
    State(engine): State<Engine>,
    Path(table): Path<Table>,
    Json(request): Json<Request>,
) -> Response {
    ask(engine, move |workbench| {
        if !workbench.is_current(table, request.revision) {
            let why = "Another tab has changed this in the meantime, so that was not done.";
            return (StatusCode::CONFLICT, why).into_response();
        }
        match workbench.obey(table, &request) {
            Ok(wants_editor) => {
                Json(messages::State { wants_editor, ..workbench.state(table, request.revision) })
                    .into_response()
            }
            Err(why) => (StatusCode::UNPROCESSABLE_ENTITY, why).into_response(),
        }
    })
    .await
}

async fn tour(State(engine): State<Engine>, Path(destination): Path<Destination>) -> Response {
    ask(engine, move |workbench| match workbench.tour(destination) {
        Ok(stops) => Json(stops).into_response(),
        Err(why) => {
            let why: Vec<_> = why.iter().map(ToString::to_string).collect();
            (StatusCode::UNPROCESSABLE_ENTITY, why.join(" ")).into_response()
        }
    })
    .await
}

async fn file(State(engine): State<Engine>) -> Response {
    let headers =
        [(header::CONTENT_TYPE, "text/plain; charset=utf-8"), (header::CONTENT_DISPOSITION, "attachment")];
    ask(engine, move |workbench| (headers, workbench.edited_file()).into_response()).await
}
