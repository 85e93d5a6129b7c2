//! The way to the editor, from any thread.

use gen_lsp_types::{Diagnostic, MessageType, PublishDiagnosticsParams, ShowMessageParams, Uri};
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, RequestId, Response};
use serde_json::Value;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::sync::{Arc, Weak};

#[derive(Clone)]
pub(super) struct Client {
    /// Weak, so that a proof that is still running does not keep the server from ending.
    connection: Weak<Connection>,
    requests_sent: Arc<AtomicI32>,
    /// Whether it shows code lenses, and can be told that they have changed.
    pub follows_lenses: bool,
}

/// Why a request has no result.
pub(super) struct Refusal(pub ErrorCode, pub String);

impl Refusal {
    pub fn failed(why: impl Into<String>) -> Self {
        Self(ErrorCode::RequestFailed, why.into())
    }
}

impl Client {
    pub fn new(connection: &Arc<Connection>) -> Self {
        Self { connection: Arc::downgrade(connection), requests_sent: Arc::default(), follows_lenses: false }
    }

    pub fn respond(&self, id: RequestId, result: Result<Value, Refusal>) {
        self.send(match result {
            Ok(value) => Response::new_ok(id, value),
            Err(Refusal(code, why)) => Response::new_err(id, code as i32, why),
        });
    }

    pub fn publish(&self, uri: &Uri, version: Option<i32>, diagnostics: Vec<Diagnostic>) {
        let parameters = PublishDiagnosticsParams { uri: uri.clone(), version, diagnostics };
        self.send(Notification::new("textDocument/publishDiagnostics".into(), parameters));
    }

    pub fn show(&self, message: String) {
        let parameters = ShowMessageParams { kind: MessageType::Info, message };
        self.send(Notification::new("window/showMessage".into(), parameters));
    }

    pub fn refresh_lenses(&self) {
        let id = self.requests_sent.fetch_add(1, Relaxed);
        self.send(Request::new(id.into(), "workspace/codeLens/refresh".into(), ()));
    }

    /// If the editor has gone, the main loop finds that out.
    fn send(&self, message: impl Into<Message>) {
        if let Some(connection) = self.connection.upgrade() {
            let _ = connection.sender.send(message.into());
        }
    }
}
