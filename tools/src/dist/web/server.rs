//! Serving the site on this machine, as the plainest host would.

use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, anyhow};
use percent_encoding::percent_decode_str;
use signal_hook::consts::SIGINT;
use tiny_http::{Method, Request, StatusCode};

use super::page::INDEX;

const FIRST_PORT: u16 = 8080;
const INTERRUPT_POLL: Duration = Duration::from_millis(100);
const TEXT: &str = "text/plain; charset=utf-8";

pub struct Server {
    pub url: String,
    folder: PathBuf,
    http: tiny_http::Server,
    interrupted: Arc<AtomicBool>,
}

impl Server {
    /// With no port given, it takes the first free one from 8080.
    pub fn bind(folder: &Path, port: Option<u16>) -> anyhow::Result<Self> {
        let listen = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let first = port.unwrap_or(FIRST_PORT);
        let mut listener = listen(first);
        for next in (first..=port.unwrap_or(u16::MAX)).skip(1) {
            if !listener.as_ref().is_err_and(|error| error.kind() == ErrorKind::AddrInUse) {
                break;
            }
            listener = listen(next);
        }
        let listener = listener.map_err(|error| {
            anyhow!("cannot serve on port {first}: {error}; choose another with --port")
        })?;
        let url = format!("http://localhost:{}/", listener.local_addr()?.port());
        let http = tiny_http::Server::from_listener(listener, None).map_err(|e| anyhow!(e))?;
        let interrupted = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register(SIGINT, interrupted.clone())?;
        Ok(Self { url, folder: folder.into(), http, interrupted })
    }

    pub fn serve_until_interrupted(self) -> anyhow::Result<()> {
        while !self.interrupted.load(Ordering::Relaxed) {
            let request = self.http.recv_timeout(INTERRUPT_POLL);
            if let Some(request) = request.context("the server cannot accept connections")? {
                let folder = self.folder.clone();
                // An error here is a browser that has left.
                thread::spawn(move || answer(request, &folder).ok());
            }
        }
        Ok(())
    }
}

fn answer(request: Request, folder: &Path) -> io::Result<()> {
    if !matches!(request.method(), Method::Get | Method::Head) {
        return send(request, 501, TEXT, b"Only GET and HEAD are served.\n");
    }
    match read(folder, request.url()) {
        Some((media_type, bytes)) => send(request, 200, media_type, &bytes),
        None => send(request, 404, TEXT, b"The site has no such file.\n"),
    }
}

/// `None` for anything outside the folder, and for hidden files such as those of Git.
fn read(folder: &Path, url: &str) -> Option<(&'static str, Vec<u8>)> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let path = percent_decode_str(path).decode_utf8().ok()?;
    if path.split(['/', '\\']).any(|part| part.starts_with('.')) {
        return None;
    }
    let path = folder.join(if path.is_empty() { INDEX } else { &path });
    let file = path.canonicalize().ok().filter(|file| file.is_file())?;
    if !file.starts_with(folder.canonicalize().ok()?) {
        return None;
    }
    Some((media_type(&path), fs::read(file).ok()?))
}

/// tiny_http can queue a new connection behind one that is kept alive, which stalls a page that
/// opens several at once. Its own responses cannot say `Connection: close`, so this writes the head.
fn send(request: Request, status: u16, media_type: &str, body: &[u8]) -> io::Result<()> {
    let (reason, length) = (StatusCode(status).default_reason_phrase(), body.len());
    let head = format!(
        "HTTP/1.1 {status} {reason}\r\nContent-Type: {media_type}\r\n\
         Content-Length: {length}\r\nConnection: close\r\n\r\n"
    );
    let body = if *request.method() == Method::Head { &[] } else { body };
    let mut writer = request.into_writer();
    writer.write_all(&[head.as_bytes(), body].concat())?;
    writer.flush()
}

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()).unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" | "md" => TEXT,
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "wasm" => "application/wasm",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "ico" => "image/x-icon",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}
