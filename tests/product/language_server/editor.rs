//! Plays a text editor's part, with one file open in `wend lsp`.

use lsp_server::{Message, Notification, Request, RequestId, ResponseError};
use serde_json::{Value, json};
use std::io::BufReader;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

pub struct Editor {
    server: Child,
    input: ChildStdin,
    output: Receiver<Message>,
    /// What has come from the server, and has not been waited for.
    pub unread: Vec<Message>,
    uri: String,
    pub text: String,
    version: i32,
    requests: i32,
}

impl Editor {
    pub fn open(name: &str, text: &str) -> Self {
        Self::open_with(&[], json!({}), name, text)
    }

    pub fn open_with(flags: &[&str], capabilities: Value, name: &str, text: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wend"));
        let mut server =
            command.arg("lsp").args(flags).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, mut stream) =
            (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()));
        let (sender, output) = channel();
        std::thread::spawn(move || {
            std::iter::from_fn(|| Message::read(&mut stream).unwrap())
                .try_for_each(|message| sender.send(message))
        });
        let (uri, unread) = (format!("file:///worlds/{name}"), Vec::new());
        let mut editor =
            Self { server, input, output, unread, uri, text: text.into(), version: 1, requests: 0 };
        editor.request("initialize", json!({ "capabilities": capabilities })).unwrap();
        editor.notify("initialized", json!({}));
        let file = json!({ "uri": editor.uri, "languageId": "text", "version": 1, "text": text });
        editor.notify("textDocument/didOpen", json!({ "textDocument": file }));
        editor
    }

    pub fn change(&mut self, text: String) {
        self.version += 1;
        let file = json!({ "uri": self.uri, "version": self.version });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": file, "contentChanges": [{ "text": text }] }),
        );
        self.text = text;
    }

    /// Waits for the next that are of the text as it now is.
    pub fn diagnostics(&mut self) -> Vec<Value> {
        let version = self.version;
        let are_current = |params: &Value| params["version"] == version;
        serde_json::from_value(
            self.notification("textDocument/publishDiagnostics", are_current)["diagnostics"].take(),
        )
        .unwrap()
    }

    pub fn notification(&mut self, method: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
        self.wait_for(|message| match message {
            Message::Notification(it) if it.method == method && is_wanted(&it.params) => {
                Some(it.params.clone())
            }
            _ => None,
        })
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.into(), params)).write(&mut self.input).unwrap();
    }

    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, ResponseError> {
        let id = self.send(method, params);
        self.answer(&id)
    }

    /// The file's name is added to the parameters.
    pub fn send(&mut self, method: &str, mut params: Value) -> RequestId {
        self.requests += 1;
        params["textDocument"] = json!({ "uri": self.uri });
        Message::from(Request::new(self.requests.into(), method.into(), params))
            .write(&mut self.input)
            .unwrap();
        self.requests.into()
    }

    pub fn answer(&mut self, id: &RequestId) -> Result<Value, ResponseError> {
        self.wait_for(|message| match message {
            Message::Response(response) if response.id == *id => Some(response.response_result.clone()),
            _ => None,
        })
    }

    pub fn wait_for<T>(&mut self, pick: impl Fn(&Message) -> Option<T>) -> T {
        loop {
            if let Some(place) = self.unread.iter().position(|message| pick(message).is_some()) {
                return pick(&self.unread.remove(place)).unwrap();
            }
            self.unread.push(self.output.recv_timeout(Duration::from_secs(120)).unwrap());
        }
    }

    /// Returns the server's exit status.
    pub fn quit(&mut self) -> Option<i32> {
        self.request("shutdown", json!({})).unwrap();
        self.notify("exit", Value::Null);
        self.server.wait().unwrap().code()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = (self.server.kill(), self.server.wait());
    }
}
