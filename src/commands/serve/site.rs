//! The answer to each request.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use http_body_util::Full;
use hyper::body::{Body, Bytes};
use hyper::header::{self, HeaderName};
use hyper::http::response::Builder;
use hyper::{Method, Request, Response, StatusCode, http};
use include_dir::{Dir, include_dir};

static BUNDLE: Dir = include_dir!("$CARGO_MANIFEST_DIR/web-bundle");

/// The page may load its own files, and pictures that it made itself, and nothing else.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; font-src 'self'; img-src 'self' blob:; connect-src 'self'; worker-src 'self'; \
    manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub type Answer = http::Result<Response<Full<Bytes>>>;

/// The files by their paths. All clients share the one copy of each.
pub struct Site(HashMap<String, File>);

struct File {
    media_type: &'static str,
    plain: Bytes,
    gzipped: Bytes,
    /// The entity tag. It is sent as a weak one, since it stands for both encodings.
    tag: String,
}

impl Site {
    pub fn embedded() -> Result<Self> {
        let mut files = HashMap::new();
        for file in BUNDLE.files() {
            let path = format!("/{}", file.path().display());
            let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
            gzip.write_all(file.contents())?;
            let mut hash = DefaultHasher::new();
            file.contents().hash(&mut hash);
            let file = File {
                media_type: media_type(&path),
                plain: Bytes::from_static(file.contents()),
                gzipped: gzip.finish()?.into(),
                tag: format!("\"{:016x}\"", hash.finish()),
            };
            files.insert(path, file);
        }
        Ok(Self(files))
    }

    pub fn answer(&self, request: &Request<impl Body>) -> Answer {
        if !matches!(*request.method(), Method::GET | Method::HEAD) {
            return refusal(StatusCode::METHOD_NOT_ALLOWED, "Only GET and HEAD are allowed.\n");
        }
        if !request.body().is_end_stream() {
            return refusal(StatusCode::PAYLOAD_TOO_LARGE, "A request may have no body.\n");
        }
        let path = request.uri().path();
        match self.0.get(if path == "/" { "/index.html" } else { path }) {
            Some(file) => file.answer(request),
            None => refusal(StatusCode::NOT_FOUND, "There is no such file.\n"),
        }
    }
}

impl File {
    fn answer(&self, request: &Request<impl Body>) -> Answer {
        let head = head(self.media_type)
            .header(header::ETAG, format!("W/{}", self.tag))
            .header(header::VARY, "Accept-Encoding");
        let is_ours = |tag: &str| tag == "*" || tag.trim_start_matches("W/") == self.tag;
        if items(request, header::IF_NONE_MATCH).any(is_ours) {
            head.status(StatusCode::NOT_MODIFIED).body(Full::default())
        } else if items(request, header::ACCEPT_ENCODING).any(accepts_gzip) {
            head.header(header::CONTENT_ENCODING, "gzip").body(self.gzipped.clone().into())
        } else {
            head.body(self.plain.clone().into())
        }
    }
}

/// The items of a header that is a list.
fn items<B>(request: &Request<B>, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.headers().get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn accepts_gzip(item: &str) -> bool {
    let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
    let is_refused = weight.split_once('=').is_some_and(|(_, weight)| weight.parse() == Ok(0.0));
    coding.trim().eq_ignore_ascii_case("gzip") && !is_refused
}

fn head(media_type: &'static str) -> Builder {
    Response::builder()
        .header(header::CONTENT_TYPE, media_type)
        .header(header::CONTENT_SECURITY_POLICY, POLICY)
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::REFERRER_POLICY, "no-referrer")
        .header(header::CACHE_CONTROL, "no-cache")
        .header(header::ALLOW, "GET, HEAD")
}

pub fn refusal(status: StatusCode, reason: &'static str) -> Answer {
    head(media_type("txt")).status(status).body(reason.into())
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("jpg") => "image/jpeg",
        Some("woff2") => "font/woff2",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    }
}
