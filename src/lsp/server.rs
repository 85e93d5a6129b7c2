//! Takes the editor's messages in turn, and hands each to what deals with it.

use super::client::{Client, Refusal};
use super::open_file::OpenFile;
use super::revision::{Analysis, Settings};
use super::{capabilities, colours, completion, hints, hover, navigation, outline, rename};
use foldhash::HashMap;
use gen_lsp_types::{DidChangeTextDocumentParams, DidOpenTextDocumentParams, Uri};
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, RequestId};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    New,
    Running,
    ShutDown,
}

struct Server {
    client: Client,
    settings: Settings,
    stage: Stage,
    files: HashMap<Uri, OpenFile>,
}

/// Runs until the editor says `exit` or goes. Returns whether it asked for a shutdown first.
pub(crate) fn serve(connection: Connection, settings: Settings) -> bool {
    let connection = Arc::new(connection);
    let mut server =
        Server { client: Client::new(&connection), settings, stage: Stage::New, files: HashMap::default() };
    for message in &connection.receiver {
        match message {
            Message::Request(request) => {
                if let Some(result) = server.answer(&request).transpose() {
                    server.client.respond(request.id, result);
                }
            }
            Message::Notification(notification) if notification.method == "exit" => break,
            // There is no way to answer a notification that is at fault.
            Message::Notification(notification) if server.stage == Stage::Running => {
                _ = server.note(notification)
            }
            Message::Notification(_) | Message::Response(_) => {}
        }
    }
    server.stage == Stage::ShutDown
}

impl Server {
    /// `None` if another thread is to answer.
    fn answer(&mut self, Request { id, method, params }: &Request) -> Result<Option<Value>, Refusal> {
        let result = match (self.stage, method.as_str()) {
            (Stage::New, "initialize") => {
                self.stage = Stage::Running;
                self.client.follows_lenses =
                    params["capabilities"]["workspace"]["codeLens"]["refreshSupport"] == true;
                json!(capabilities::offered())
            }
            (Stage::New, _) => {
                return Err(Refusal(ErrorCode::ServerNotInitialized, "\"initialize\" comes first".into()));
            }
            (Stage::ShutDown, _) | (_, "initialize") => {
                return Err(Refusal(ErrorCode::InvalidRequest, format!("it is too late for \"{method}\"")));
            }
            (_, "shutdown") => {
                self.stage = Stage::ShutDown;
                self.files.clear();
                Value::Null
            }
            (_, "textDocument/codeAction") => match self.world_file(params)? {
                Some(file) => {
                    file.ask_for_fixes(id.clone(), parameter(params, "range")?);
                    return Ok(None);
                }
                None => Value::Null,
            },
            (_, "textDocument/codeLens") => json!(self.world_file(params)?.map(|file| file.lenses())),
            _ => {
                let unknown = || Refusal(ErrorCode::MethodNotFound, format!("wend has no \"{method}\""));
                let feature = feature(method).ok_or_else(unknown)?;
                self.world_file(params)?.map_or(Ok(Value::Null), |file| feature(file.analysis(), params))?
            }
        };
        Ok(Some(result))
    }

    fn note(&mut self, Notification { method, params }: Notification) -> Option<()> {
        match method.as_str() {
            "textDocument/didOpen" => {
                let DidOpenTextDocumentParams { text_document } = serde_json::from_value(params).ok()?;
                let uri = text_document.uri.clone();
                self.files.remove(&uri);
                self.files.insert(uri, OpenFile::new(text_document, self.settings, &self.client));
            }
            "textDocument/didChange" => {
                let DidChangeTextDocumentParams { text_document, content_changes } =
                    serde_json::from_value(params).ok()?;
                let file = self.files.get_mut(&text_document.text_document_identifier.uri)?;
                file.change(text_document.version, content_changes);
            }
            "textDocument/didClose" => {
                let uri = parameter(&params["textDocument"], "uri").ok()?;
                drop(self.files.remove(&uri)?);
                self.client.publish(&uri, None, Vec::new());
            }
            "$/cancelRequest" => {
                let id: RequestId = parameter(&params, "id").ok()?;
                self.files.values().for_each(|file| file.cancel(&id));
            }
            _ => {}
        }
        Some(())
    }

    /// `None` unless the file that a request is about is open, and is a world.
    fn world_file(&mut self, params: &Value) -> Result<Option<&mut OpenFile>, Refusal> {
        let uri: Uri = parameter(&params["textDocument"], "uri")?;
        Ok(self.files.get_mut(&uri).filter(|file| file.is_a_world()))
    }
}

type Feature = fn(&Analysis, &Value) -> Result<Value, Refusal>;

/// What needs no proof, and so is answered at once.
fn feature(method: &str) -> Option<Feature> {
    Some(match method.strip_prefix("textDocument/")? {
        "completion" => |file, params| Ok(json!(completion::at(file, offset(file, params)?))),
        "definition" => |file, params| Ok(json!(navigation::definitions(file, offset(file, params)?))),
        "documentHighlight" => |file, params| Ok(json!(navigation::highlights(file, offset(file, params)?))),
        "documentSymbol" => |file, _| Ok(json!(outline::of(file))),
        "hover" => |file, params| Ok(json!(hover::at(file, offset(file, params)?))),
        "inlayHint" => |file, params| Ok(json!(hints::within(file, parameter(params, "range")?))),
        "prepareRename" => |file, params| Ok(json!(rename::prepare(file, offset(file, params)?))),
        "references" => |file, params| {
            let with_definitions = params["context"]["includeDeclaration"] == true;
            Ok(json!(navigation::references(file, offset(file, params)?, with_definitions)))
        },
        "rename" => |file, params| {
            let name: String = parameter(params, "newName")?;
            Ok(json!(rename::edit(file, offset(file, params)?, name.trim()).map_err(Refusal::failed)?))
        },
        "semanticTokens/full" => |file, _| Ok(json!(colours::of(file))),
        _ => return None,
    })
}

fn offset(file: &Analysis, params: &Value) -> Result<usize, Refusal> {
    Ok(file.text().offset(parameter(params, "position")?))
}

fn parameter<T: DeserializeOwned>(params: &Value, key: &str) -> Result<T, Refusal> {
    T::deserialize(&params[key])
        .map_err(|error| Refusal(ErrorCode::InvalidParams, format!("\"{key}\": {error}")))
}
