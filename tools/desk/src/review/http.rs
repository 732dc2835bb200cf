//! As much HTTP as one page needs: a request within limits, a response, and then the end.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const MAX_HEAD_BYTES: usize = 32 << 10;
const MAX_BODY_BYTES: usize = 64 << 10;
const MAX_HEADERS: usize = 100;
const PATIENCE: Duration = Duration::from_secs(10);
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; media-src 'self'; \
    connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) struct Request {
    pub method: String,
    pub target: String,
    pub body: Vec<u8>,
    headers: Vec<(String, String)>,
}

pub(super) struct Response {
    status: u16,
    media_type: &'static str,
    body: Vec<u8>,
}

impl Request {
    pub fn read(mut stream: &TcpStream) -> Result<Self, Response> {
        let deadline = Instant::now() + PATIENCE;
        let mut bytes = Vec::new();
        let mut read_more = |bytes: &mut Vec<u8>| {
            let mut chunk = [0; 4096];
            let left = deadline.saturating_duration_since(Instant::now());
            match stream.set_read_timeout(Some(left)).and_then(|()| stream.read(&mut chunk)) {
                Ok(count @ 1..) => bytes.extend(&chunk[..count]),
                _ => return Err(Response::refusal(408, "the request was not finished")),
            }
            Ok(())
        };
        let (mut request, head) = loop {
            read_more(&mut bytes)?;
            if let Some(parsed) = Self::parse(&bytes)? {
                break parsed;
            }
        };
        let length = request.header("content-length").unwrap_or("0").parse().unwrap_or(usize::MAX);
        if length > MAX_BODY_BYTES {
            let limit = MAX_BODY_BYTES >> 10;
            return Err(Response::refusal(413, format!("the request is over {limit} KB")));
        }
        while bytes.len() < head + length {
            read_more(&mut bytes)?;
        }
        request.body = bytes[head..head + length].into();
        Ok(request)
    }

    /// The request and the length of its head, once all of that has come.
    fn parse(bytes: &[u8]) -> Result<Option<(Self, usize)>, Response> {
        let mut headers = [httparse::EMPTY_HEADER; MAX_HEADERS];
        let mut parsed = httparse::Request::new(&mut headers);
        let head = match parsed.parse(&bytes[..bytes.len().min(MAX_HEAD_BYTES)]) {
            Ok(httparse::Status::Complete(head)) => head,
            Ok(_) if bytes.len() < MAX_HEAD_BYTES => return Ok(None),
            Ok(_) => {
                let limit = MAX_HEAD_BYTES >> 10;
                return Err(Response::refusal(431, format!("the headers are over {limit} KB")));
            }
            Err(error) => return Err(Response::refusal(400, error)),
        };
        let header = |header: &httparse::Header| {
            (header.name.to_lowercase(), String::from_utf8_lossy(header.value).into())
        };
        let request = Self {
            method: parsed.method.unwrap_or_default().into(),
            target: parsed.path.unwrap_or_default().into(),
            body: Vec::new(),
            headers: parsed.headers.iter().map(header).collect(),
        };
        Ok(Some((request, head)))
    }

    /// `name` is in lower case.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|header| header.0 == name).map(|header| header.1.as_str())
    }
}

impl Response {
    pub fn ok(media_type: &'static str, body: impl Into<Vec<u8>>) -> Self {
        Self { status: 200, media_type, body: body.into() }
    }

    pub fn refusal(status: u16, why: impl ToString) -> Self {
        Self { status, media_type: "text/plain", body: why.to_string().into() }
    }

    pub fn send(&self, mut stream: &TcpStream) -> io::Result<()> {
        let Self { status, media_type, body } = self;
        let reason = if *status == 200 { "OK" } else { "Refused" };
        let charset = if media_type.starts_with("text/") { "; charset=utf-8" } else { "" };
        let head = format!(
            "HTTP/1.1 {status} {reason}\r\nContent-Type: {media_type}{charset}\r\n\
             Content-Length: {}\r\nConnection: close\r\nCache-Control: no-store\r\n\
             Content-Security-Policy: {POLICY}\r\nX-Content-Type-Options: nosniff\r\n\
             Cross-Origin-Resource-Policy: same-origin\r\n\r\n",
            body.len()
        );
        stream.set_write_timeout(Some(PATIENCE))?;
        stream.write_all(head.as_bytes())?;
        stream.write_all(body)?;
        stream.shutdown(Shutdown::Write)?;
        // Closing with a refused request unread would reset the connection, and lose the refusal.
        stream.set_read_timeout(Some(Duration::from_millis(200)))?;
        io::copy(&mut stream.take(16 << 20), &mut io::sink()).map(drop)
    }
}
