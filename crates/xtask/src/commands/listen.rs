//! `listen`: receives problems from the Competitive Companion browser extension.

use crate::companion::Task;
use crate::report;
use anstream::println;
use anyhow::{anyhow, Context, Result};
use judge::workspace::Workspace;
use oxhttp::model::{header, Body, Method, Request, Response, StatusCode};
use oxhttp::Server;
use std::io::Read;
use std::net::Ipv4Addr;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

const MAX_BODY: u64 = 16 << 20;
/// How long a client may stay silent.
const TIMEOUT: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Options {
    /// The extension tries 1327, 4244, 6174, 10042, 10043, 10045 and 27121
    #[arg(long, default_value_t = 10043, value_parser = clap::value_parser!(u16).range(1..))]
    port: u16,
}

type Refusal = (StatusCode, anyhow::Error);

pub fn run(workspace: &Workspace, &Options { port }: &Options) -> Result<()> {
    // A contest arrives as many requests at once, and they are stored one at a time.
    let root = Mutex::new(workspace.root.clone());
    let server = Server::new(move |request| {
        let stored = receive(request).and_then(|task| {
            let root = root.lock().unwrap_or_else(PoisonError::into_inner);
            task.store(&root).map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, error))
        });
        let Err((status, error)) = stored else { return Response::new(Body::empty()) };
        report::warn(&format!("refused a request: {error:#}"));
        let mut response = Response::new(Body::from(format!("{error:#}\n")));
        *response.status_mut() = status;
        response
    });
    let server = (server.bind((Ipv4Addr::LOCALHOST, port)).with_global_timeout(TIMEOUT))
        .with_max_concurrent_connections(64)
        .spawn()
        .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
    println!(
        "listening on 127.0.0.1:{port}; click Competitive Companion's button, or stop with Ctrl-C"
    );
    Ok(server.join()?)
}

fn receive(request: &mut Request<Body>) -> Result<Task, Refusal> {
    let values = |name| {
        let values = request.headers().get_all(name).into_iter();
        values.map(|value| String::from_utf8_lossy(value.as_bytes()).trim().to_lowercase())
    };
    // Any page that the user visits can send requests here, but it cannot hide where it is from.
    if values(header::ORIGIN).any(|origin| origin.starts_with("http") || origin == "null") {
        return Err((StatusCode::FORBIDDEN, anyhow!("it comes from a web page")));
    }
    if request.method() != Method::POST {
        return Err((StatusCode::METHOD_NOT_ALLOWED, anyhow!("it is not a POST")));
    }
    if !values(header::CONTENT_TYPE)
        .any(|kind| kind.split(';').next().map(str::trim) == Some("application/json"))
    {
        return Err((StatusCode::UNSUPPORTED_MEDIA_TYPE, anyhow!("it is not application/json")));
    }
    let bad = |error: anyhow::Error| {
        (StatusCode::BAD_REQUEST, error.context("it is not a problem in JSON"))
    };
    let mut body = Vec::new();
    let declared = request.body().len().unwrap_or(0);
    if declared <= MAX_BODY {
        request.body_mut().take(MAX_BODY + 1).read_to_end(&mut body).map_err(|e| bad(e.into()))?;
    }
    if declared.max(body.len() as u64) > MAX_BODY {
        return Err((StatusCode::PAYLOAD_TOO_LARGE, anyhow!("it is over {} MB", MAX_BODY >> 20)));
    }
    serde_json::from_slice(&body).map_err(|error| bad(error.into()))
}
