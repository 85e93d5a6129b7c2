//! Answers the page's requests, for the server and for a published file alike.

use super::messages::{Request, State, Table};
use super::workbench::Workbench;
use serde::Serialize;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

pub(super) struct Answer {
    /// As in HTTP.
    pub status: u16,
    pub kind: Kind,
    pub body: Vec<u8>,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Json,
    Text,
    Download,
}

impl Answer {
    pub const NO_CONTENT: u16 = 204;
    pub const BAD_REQUEST: u16 = 400;
    pub const NOT_FOUND: u16 = 404;
    pub const NOT_ALLOWED: u16 = 405;
    pub const CONFLICT: u16 = 409;
    pub const REFUSED: u16 = 422;
    pub const OK: u16 = 200;

    pub fn json(value: &impl Serialize) -> Self {
        let body = serde_json::to_vec(value).expect("every key of a message is a text");
        Self { status: Self::OK, kind: Kind::Json, body }
    }

    pub fn text(status: u16, text: impl ToString) -> Self {
        Self { status, kind: Kind::Text, body: text.to_string().into_bytes() }
    }

    pub fn refusal(why: impl ToString) -> Self {
        Self::text(Self::REFUSED, why)
    }
}

/// `address` is what follows `api/`, with its query. Only a request that may change something has a body.
pub(super) fn answer(workbench: &mut Workbench, address: &str, body: Option<&str>) -> Answer {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let answer = match (&path.split('/').collect::<Vec<_>>()[..], body) {
        (["file"] | ["tour", _], Some(_)) => Err(Answer::text(Answer::NOT_ALLOWED, "That can only be read.")),
        (["file"], None) => {
            Ok(Answer { status: Answer::OK, kind: Kind::Download, body: workbench.edited_file() })
        }
        (["tour", destination], None) => tour(workbench, destination),
        ([table], None) => named(table).and_then(|table| look(workbench, table, query)),
        ([table], Some(body)) => named(table).and_then(|table| act(workbench, table, body)),
        _ => Err(Answer::text(Answer::NOT_FOUND, "There is no such page.")),
    };
    answer.unwrap_or_else(|refusal| refusal)
}

fn named<T: DeserializeOwned>(name: &str) -> Result<T, Answer> {
    T::deserialize(name.into_deserializer())
        .map_err(|error: value::Error| Answer::text(Answer::BAD_REQUEST, error))
}

fn look(workbench: &mut Workbench, table: Table, query: &str) -> Result<Answer, Answer> {
    let since = query.split('&').find_map(|pair| pair.strip_prefix("since=")).map_or(Ok(0), str::parse);
    let since = since.map_err(|_| Answer::text(Answer::BAD_REQUEST, "A revision is a whole number."))?;
    Ok(match workbench.revision(table) == since {
        true => Answer::text(Answer::NO_CONTENT, ""),
        false => Answer::json(&workbench.state(table, since)),
    })
}

fn act(workbench: &mut Workbench, table: Table, body: &str) -> Result<Answer, Answer> {
    let request: Request = serde_json::from_str(body).map_err(Answer::refusal)?;
    if !workbench.is_current(table, request.revision) {
        let why = "Another tab has changed this in the meantime, so that was not done.";
        return Err(Answer::text(Answer::CONFLICT, why));
    }
    let wants_editor = workbench.obey(table, &request).map_err(Answer::refusal)?;
    Ok(Answer::json(&State { wants_editor, ..workbench.state(table, request.revision) }))
}

fn tour(workbench: &mut Workbench, destination: &str) -> Result<Answer, Answer> {
    let stops = workbench.tour(named(destination)?);
    stops
        .map(|stops| Answer::json(&stops))
        .map_err(|why| Answer::refusal(why.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")))
}
