//! `hedgerow serve`: the browser game, from files embedded in the binary.

use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::process::ExitCode;
use std::thread;

use anyhow::{Result, anyhow};
use include_dir::{Dir, include_dir};
use tiny_http::{Header, Method, Request, Response, Server};

use crate::output;

static BUNDLE: Dir = include_dir!("$CARGO_MANIFEST_DIR/web-bundle");

/// The page may load its own files, and pictures that it made itself, and nothing else.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self' blob:; connect-src 'self'; worker-src 'self'; \
    manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const EXAMPLES: &str = "\
Examples:
  hedgerow serve                   play in your browser
  hedgerow serve --host 0.0.0.0    let a phone on your network play too";

/// Play in the browser
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8417)]
    port: u16,

    /// The address to listen on
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    host: String,

    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let listener = listen(&args)?;
    let url = url(listener.local_addr()?);
    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    writeln!(io::stdout(), "{url}")?;
    output::note("Serving Hedgerow. Press Ctrl-C to stop.");
    if !args.no_open && open::that_detached(&url).is_err() {
        output::note("No browser could be started: open the address above in yours.");
    }
    for request in server.incoming_requests() {
        // A slow client must not hold up the others, and one that hangs up is no error.
        thread::spawn(move || answer(request).ok());
    }
    Ok(ExitCode::SUCCESS)
}

fn listen(Args { host, port, .. }: &Args) -> Result<TcpListener> {
    TcpListener::bind((host.trim_matches(['[', ']']), *port)).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is taken, perhaps by another `hedgerow serve`; \
             choose one with --port, or let --port 0 find a free one"
        ),
        ErrorKind::PermissionDenied => {
            anyhow!("you may not listen on port {port}; choose one above 1023 with --port")
        }
        _ => anyhow!("cannot listen on {host}: {error}; give --host an address of this machine"),
    })
}

fn url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(match address.ip() {
            IpAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    format!("http://{address}/")
}

fn answer(request: Request) -> io::Result<()> {
    let path = request.url().split('?').next().unwrap_or_default();
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/').unwrap_or_default() };
    let (status, kind, body) = match BUNDLE.get_file(name) {
        _ if !matches!(request.method(), Method::Get | Method::Head) => {
            (405, media_type("txt"), &b"Only GET and HEAD are allowed.\n"[..])
        }
        Some(file) => (200, media_type(name), file.contents()),
        None => (404, media_type("txt"), &b"There is no such file.\n"[..]),
    };
    let headers = [
        ("Content-Type", kind),
        ("Content-Security-Policy", POLICY),
        ("X-Content-Type-Options", "nosniff"),
        ("Referrer-Policy", "no-referrer"),
        ("Cache-Control", "no-cache"),
        ("Allow", "GET, HEAD"),
    ];
    let headers = headers.iter().filter_map(|&(name, value)| Header::from_bytes(name, value).ok());
    let response = Response::new(status.into(), headers.collect(), body, Some(body.len()), None);
    request.respond(response.with_chunked_threshold(usize::MAX))
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    }
}
