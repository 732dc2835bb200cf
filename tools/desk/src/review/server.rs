//! Serving the page and the takes to this machine's browser, and saving its decisions.

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use cavern_project::{Diagnostic, Hash, Project, Review, Take, TakeKey, Verdict};
use serde::Deserialize;

use super::data::{self, Data, ReviewState};
use super::http::{Request, Response};
use super::{ASSETS, page};
use crate::filing::LockedProject;
use crate::{Error, Result, Selection, verdicts};

const THREADS: usize = 16;
const CHANGED: &str = "This take or its line has changed. Reload the page.";

/// The review page, on 127.0.0.1.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    root: PathBuf,
    selection: Selection,
    /// The project as the page last showed it.
    shown: Mutex<Arc<Project>>,
}

#[derive(Deserialize)]
struct Decision {
    take: String,
    seen: Hash,
    /// `None` clears the decision.
    verdict: Option<Verdict>,
    #[serde(default)]
    note: String,
}

type Reply = std::result::Result<Response, Response>;

impl From<Error> for Response {
    fn from(error: Error) -> Self {
        Self::refusal(if matches!(error, Error::Usage(_)) { 400 } else { 500 }, error)
    }
}

impl Server {
    /// Listens on `port`, or on any free one if that is 0.
    pub fn bind(root: &Path, selection: Selection, port: u16) -> Result<Self> {
        let project = Project::open(root)?;
        selection.takes(&project)?;
        let listen = || {
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
            listener.local_addr().map(|address| (listener, address))
        };
        let (listener, address) = listen().map_err(|error| {
            Diagnostic::error("cannot-listen", format!("cannot use port {port}: {error}"))
                .with_fix("name another with --port, or leave that out")
        })?;
        Ok(Self {
            listener,
            address,
            root: root.into(),
            selection,
            shown: Arc::new(project).into(),
        })
    }

    /// Where the browser finds the page.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Answers requests until the process ends.
    pub fn serve(&self) -> ! {
        std::thread::scope(|scope| {
            for _ in 1..THREADS {
                scope.spawn(|| self.accept());
            }
            self.accept()
        })
    }

    fn accept(&self) -> ! {
        loop {
            let Ok((stream, _)) = self.listener.accept() else {
                std::thread::sleep(Duration::from_millis(100));
                continue;
            };
            let (Ok(response) | Err(response)) =
                Request::read(&stream).and_then(|request| self.answer(&request));
            // A browser that has moved on needs no answer.
            _ = response.send(&stream);
        }
    }

    fn answer(&self, request: &Request) -> Reply {
        let (path, query) = request.target.split_once('?').unwrap_or((&request.target, ""));
        if !self.is_from_own_page(request, path) {
            return Err(Response::refusal(403, format!("Open {} itself.", self.url())));
        }
        let asset = ASSETS.iter().find(|asset| Some(asset.0) == path.strip_prefix('/'));
        match (request.method.as_str(), path, asset, path.strip_prefix("/audio/")) {
            ("GET", "/", ..) => Ok(Response::ok("text/html", self.page()?)),
            ("GET", _, Some((_, media_type, text)), _) => Ok(Response::ok(media_type, *text)),
            ("GET", .., Some(key)) => self.audio(key, query),
            ("POST", "/verdict", ..) => self.decide(request),
            _ => Err(Response::refusal(404, "There is no such page.")),
        }
    }

    /// Keeps other sites out. Any site can make a browser call this port, by its address or by
    /// a name of the site's own.
    fn is_from_own_page(&self, request: &Request, path: &str) -> bool {
        let host = request.header("host").unwrap_or_default();
        let hosts = [self.address.to_string(), format!("localhost:{}", self.address.port())];
        let follows_link = path == "/" && request.header("sec-fetch-dest") == Some("document");
        hosts.iter().any(|own| own.eq_ignore_ascii_case(host))
            && request.header("origin").is_none_or(|origin| origin == format!("http://{host}"))
            && (follows_link
                || matches!(request.header("sec-fetch-site"), None | Some("same-origin" | "none")))
    }

    fn page(&self) -> Result<String> {
        let project = Arc::new(Project::open(&self.root)?);
        let url = |take: &Take| Some(format!("audio/{}?{}", take.key(), take.audio?.hash()?));
        let page = page(&Data::new(&project, &self.selection.takes(&project)?, true, url));
        *self.shown.lock().unwrap_or_else(PoisonError::into_inner) = project;
        Ok(page)
    }

    /// Every take goes out decoded: browsers play few formats, and nothing but audio can leave.
    fn audio(&self, key: &str, hash: &str) -> Reply {
        let project = self.shown.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let audio = TakeKey::parse(key).and_then(|key| project.take(&key)?.audio);
        let audio = audio.ok_or_else(|| Response::refusal(404, "There is no such take."))?;
        let bytes = cavern_audio::read_file(&audio.path).ok();
        let bytes = bytes.filter(|bytes| hash.is_empty() || Hash::of(bytes).to_string() == hash);
        let bytes = bytes.ok_or_else(|| Response::refusal(409, CHANGED))?;
        let decoded =
            cavern_audio::decode(&bytes).map_err(|error| Response::refusal(415, error))?;
        let wav = cavern_audio::encode_wav(&decoded.audio, None);
        Ok(Response::ok("audio/wav", wav.map_err(|error| Response::refusal(415, error))?))
    }

    fn decide(&self, request: &Request) -> Reply {
        // Another site's form cannot send this type.
        if !request.header("content-type").is_some_and(|t| t.starts_with("application/json")) {
            return Err(Response::refusal(415, "Send application/json."));
        }
        let Decision { take, seen, verdict, note } =
            serde_json::from_slice(&request.body).map_err(|error| Response::refusal(400, error))?;
        let review = verdict.map(|verdict| Review { verdict, note: note.trim().into() });
        review.iter().try_for_each(verdicts::check_note)?;
        let mut locked = LockedProject::begin(&self.root)?;
        let take = TakeKey::parse(&take).and_then(|key| locked.project.take(&key));
        let take = take.filter(|take| data::seen(take) == Some(seen));
        let take = take.ok_or_else(|| Response::refusal(409, CHANGED))?;
        let entry = verdicts::reviewed(&take, review.as_ref(), false)
            .map_err(|problem| Response::refusal(409, problem.message))?;
        let key = take.key();
        locked.set_entries(vec![(key.clone(), entry)])?;
        locked.save_lock()?;
        let standing = locked.project.take(&key).map(|take| ReviewState::of(&take));
        Ok(Response::ok("application/json", serde_json::json!(standing).to_string()))
    }
}
