//! Receives problems from the Competitive Companion browser extension, until its stdin closes:
//! `xtask-listener <workspace> <port>`.

use anyhow::{anyhow, bail, Context, Result};
use authoring::companion::{Inbox, Task};
use oxhttp::model::{header, Body, Method, Request, Response, StatusCode};
use oxhttp::Server;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::process::ExitCode;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

const MAX_BODY: u64 = 16 << 20;
const MAX_CONNECTIONS: usize = 64;
/// How long a client may stay silent.
const TIMEOUT: Duration = Duration::from_secs(5);

type Refusal = (StatusCode, anyhow::Error);

fn main() -> ExitCode {
    listen().map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn listen() -> Result<()> {
    let [_, root, port] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: xtask-listener <workspace> <port>")
    };
    let port: u16 = port.parse()?;
    // A contest arrives as many requests at once, and they are stored one at a time.
    let inbox = Arc::new(Mutex::new(Inbox::new(root.into())));
    let serve = |address: IpAddr| {
        let inbox = Arc::clone(&inbox);
        let server = Server::new(move |request| answer(request, &inbox)).bind((address, port));
        server.with_global_timeout(TIMEOUT).with_max_concurrent_connections(MAX_CONNECTIONS).spawn()
    };
    let _first = serve(Ipv4Addr::LOCALHOST.into())
        .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
    // A browser may take `localhost` for either. Not every machine has the second.
    let second = serve(Ipv6Addr::LOCALHOST.into());
    if second.as_ref().is_err_and(|error| error.kind() == ErrorKind::AddrInUse) {
        bail!("another program listens on [::1]:{port}; choose another port with --port");
    }
    let also = if second.is_ok() { format!(" and [::1]:{port}") } else { String::new() };
    println!("listening on 127.0.0.1:{port}{also}; click Competitive Companion's button, or stop with Ctrl-C");
    io::copy(&mut io::stdin(), &mut io::sink())?;
    // A task that is being stored is finished first.
    drop(inbox.lock());
    Ok(())
}

fn answer(request: &mut Request<Body>, inbox: &Mutex<Inbox>) -> Response<Body> {
    let stored = receive(request).and_then(|task| {
        let mut inbox = inbox.lock().unwrap_or_else(PoisonError::into_inner);
        let receipt =
            inbox.store(&task).map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, error))?;
        receipt.lines.iter().for_each(|line| _ = writeln!(io::stdout(), "{line}"));
        receipt.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
        Ok(())
    });
    let Err((status, error)) = stored else { return Response::new(Body::empty()) };
    eprintln!("warning: refused a request: {error:#}");
    let mut response = Response::new(Body::from(format!("{error:#}\n")));
    *response.status_mut() = status;
    response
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
