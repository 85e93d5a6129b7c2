//! A server on loopback, with the page's files built in.
//!
//! Conversations stay on the thread that made them. The server runs on another, and sends them jobs.

mod guard;
mod routes;

use super::Workbench;
use guard::Guard;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::mpsc;

pub(crate) struct Server {
    listener: TcpListener,
    guard: Guard,
}

impl Server {
    /// Port 0 takes a free one.
    pub fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Self { guard: Guard::new(listener.local_addr()?.port())?, listener })
    }

    pub fn address(&self) -> String {
        self.guard.address()
    }

    /// Serves until the process is ended.
    pub fn run(self, mut workbench: Workbench) -> io::Result<()> {
        let (sender, jobs) = mpsc::channel();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let server = std::thread::spawn(move || {
            runtime.block_on(async {
                let listener = tokio::net::TcpListener::from_std(self.listener)?;
                axum::serve(listener, routes::router(self.guard, sender)).await
            })
        });
        jobs.into_iter().for_each(|job| job(&mut workbench));
        server.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
