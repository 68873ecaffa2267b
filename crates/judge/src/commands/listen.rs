//! `cargo judge listen`

use crate::commands::judge;
use crate::commands::watch::{Followed, Seen, Watch};
use crate::create::companion::{self, Message, Options};
use crate::create::destination;
use crate::create::template::TemplateOptions;
use crate::solution::options::RunOptions;
use crate::status::Status;
use crate::terminal::report::{self, note, say};
use anyhow::{anyhow, ensure, Context, Result};
use boj_harness::files::stamp::stamp;
use boj_harness::files::text::create_folder;
use boj_harness::store::project::Project;
use oxhttp::model::header::{HeaderValue, CONNECTION, CONTENT_TYPE, ORIGIN};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};
use oxhttp::{ListeningServer, Server};
use std::io::{self, ErrorKind, Read};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once};
use std::time::Duration;

const MOST_BYTES: u64 = 16 << 20;
/// Each client has a thread of its own, which ends after this long without a byte.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    /// Where the solutions go [default: src/bin in a Cargo package]
    folder: Option<PathBuf>,
    /// Also judge a solution there whenever it is saved
    #[arg(long)]
    watch: bool,
    /// Put a solution on the clipboard when it has passed or is unchecked; for Rust, its export
    #[arg(long, requires = "watch")]
    copy: bool,
    /// The port that the extension posts to; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 10043)]
    port: u16,
    #[command(flatten)]
    template: TemplateOptions,
}

struct Listener {
    root: PathBuf,
    options: Options,
    /// Locked while a problem is stored, since a whole contest arrives at once.
    new_files: Seen,
    advice: Once,
}

type Refusal = (StatusCode, String);

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    // It is read anew for each problem, but a fault in it is better told now.
    let template = args.template.load(&project.root, None)?;
    let folder = destination::folder(project, &template, args.folder.as_deref())?;
    ensure!(
        folder.starts_with(&project.root),
        "{} is not under {}, so its solutions would not be found",
        folder.display(),
        project.root.display()
    );
    let any_solution = folder.join(format!("ID.{}", template.extension));
    if let Some(advice) = destination::advice_on_crates(project, &template, &any_solution) {
        report::warning(advice);
    }
    let new_files = Seen::default();
    let run = RunOptions::not_taken(args.copy);
    let as_in_test = judge::Args { watch: true, copy: args.copy, run, ..Default::default() };
    let followed = args.watch.then(|| followed(project, args, &folder)).transpose()?;
    let watch = followed
        .map(|followed| Watch::start(&project.root, &as_in_test, followed, new_files.clone()));

    let port = match args.port {
        0 => TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port(),
        port => port,
    };
    let options = Options {
        template: args.template.clone(),
        folder: args.folder.clone(),
        is_watched: args.watch,
    };
    let listener =
        Arc::new(Listener { root: project.root.clone(), options, new_files, advice: Once::new() });
    let cannot_listen = |error: io::Error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("port {port} is in use: stop the other program, or give --port")
        }
        _ => anyhow!("cannot listen on port {port}: {error}"),
    };
    let server = serve(&listener, Ipv4Addr::LOCALHOST.into(), port).map_err(cannot_listen)?;
    // A browser may take `localhost` for this address first. Not every machine has it.
    match serve(&listener, Ipv6Addr::LOCALHOST.into(), port) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => return Err(cannot_listen(error)),
        _ => say(format!("Listening on port {port} for Competitive Companion. Ctrl-C stops."))?,
    }
    if let Some(watch) = watch {
        return watch.follow();
    }
    server.join().context("the listener has stopped")?;
    Ok(Status::Success)
}

/// `folder` is where the solutions go. It has to exist to be watched.
fn followed(project: &Project, args: &Args, folder: &Path) -> Result<Followed> {
    let is_new = !folder.exists();
    create_folder(folder)?;
    let followed = Followed::places(project, &[folder.into()]);
    if is_new && followed.is_err() {
        let _ = std::fs::remove_dir(folder);
    }
    match args.folder {
        Some(_) => followed,
        None => followed.map(|_| Followed::Folders(vec![project.root.clone()])),
    }
}

fn serve(listener: &Arc<Listener>, address: IpAddr, port: u16) -> io::Result<ListeningServer> {
    let listener = Arc::clone(listener);
    let server = Server::new(move |request| listener.respond(request));
    server.bind((address, port)).with_global_timeout(PATIENCE).spawn()
}

impl Listener {
    fn respond(&self, request: &mut Request<Body>) -> Response<Body> {
        request.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
        let mut body = std::mem::replace(request.body_mut(), Body::empty());
        let stored = check_sender(request)
            .and_then(|()| read(&mut body))
            .and_then(|message| self.store(&message));
        let Err((status, reason)) = stored else { return Response::new(Body::empty()) };

        note(format!("Refused a request ({status}): {}", report::visible(&reason)));
        // A client that is still sending would not get to see the status.
        let _ = io::copy(&mut body.take(16 * MOST_BYTES), &mut io::sink());
        let mut response = Response::new(Body::empty());
        *response.status_mut() = status;
        response
    }

    fn store(&self, message: &Message) -> Result<(), Refusal> {
        let mut new_files = self.new_files.lock();
        let stored = Project::at(&self.root)
            .and_then(|project| companion::store(&project, message, &self.options))
            .map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, format!("{error:#}")))?;
        new_files
            .extend(stored.of_a_new_solution.into_iter().map(|path| (path.clone(), stamp(&path))));
        let _ = say(stored.account);
        if let Some(advice) = stored.advice_on_the_editor {
            self.advice.call_once(|| note(advice));
        }
        Ok(())
    }
}

/// Any web page can post to a local port. But the browser then names the page as the origin, and
/// will not send JSON without asking first.
fn check_sender(request: &Request<Body>) -> Result<(), Refusal> {
    let header = |name| {
        let value = request.headers().get(name)?;
        Some(String::from_utf8_lossy(value.as_bytes()).to_lowercase())
    };
    let is_extension = |origin: &String| {
        origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("extension"))
    };
    if let Some(origin) = header(ORIGIN).filter(|origin| !is_extension(origin)) {
        return Err((StatusCode::FORBIDDEN, format!("it comes from a web page, {origin}")));
    }
    if request.method() != Method::POST {
        return Err((StatusCode::METHOD_NOT_ALLOWED, "it is not a POST".into()));
    }
    match header(CONTENT_TYPE).unwrap_or_default().split(';').next().map(str::trim) {
        Some("application/json") => Ok(()),
        _ => Err((StatusCode::UNSUPPORTED_MEDIA_TYPE, "its type is not application/json".into())),
    }
}

fn read(body: &mut Body) -> Result<Message, Refusal> {
    let (mut bytes, announced) = (Vec::new(), body.len().unwrap_or(0));
    if announced <= MOST_BYTES {
        let arrived = body.take(MOST_BYTES + 1).read_to_end(&mut bytes);
        arrived.map_err(|error| (StatusCode::BAD_REQUEST, format!("it was cut off: {error}")))?;
    }
    if announced.max(bytes.len() as u64) > MOST_BYTES {
        return Err((StatusCode::PAYLOAD_TOO_LARGE, "it is larger than 16 MB".into()));
    }
    serde_json::from_slice(&bytes)
        .map_err(|error| (StatusCode::BAD_REQUEST, format!("it is not a problem in JSON: {error}")))
}
