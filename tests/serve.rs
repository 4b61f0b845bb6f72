//! `hedgerow serve`, through the binary and a socket on loopback.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Barrier;
use std::time::Duration;

use flate2::read::GzDecoder;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const WASM: &str = "/hedgerow_bg.wasm";

fn serve(port: u16) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hedgerow"));
    command.args(["serve", "--no-open", "--port", &port.to_string()]);
    command
}

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start() -> Self {
        Self::run(serve(0))
    }

    fn run(mut command: Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut url = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut url).unwrap();
        let address = url.trim().trim_start_matches("http://").trim_end_matches('/').to_owned();
        Self { process, address }
    }

    fn connect(&self) -> Client {
        let socket = TcpStream::connect(&self.address).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        Client(BufReader::new(socket))
    }

    fn ask(&self, method: &str, path: &str) -> (String, Vec<u8>) {
        self.connect().send(method, path, "Connection: close\r\n").answer()
    }
}

struct Client(BufReader<TcpStream>);

impl Client {
    fn send(&mut self, method: &str, path: &str, headers: &str) -> &mut Self {
        let request = format!("{method} {path} HTTP/1.1\r\nHost: x\r\n{headers}\r\n");
        self.0.get_mut().write_all(request.as_bytes()).unwrap();
        self
    }

    /// The head and the body.
    fn answer(&mut self) -> (String, Vec<u8>) {
        let (mut head, mut body) = (String::new(), Vec::new());
        while !head.ends_with("\r\n\r\n") {
            assert_ne!(self.0.read_line(&mut head).unwrap(), 0, "no answer but {head:?}");
        }
        let length = header(&head, "Content-Length").map_or(0, |length| length.parse().unwrap());
        self.0.by_ref().take(length).read_to_end(&mut body).unwrap();
        (head, body)
    }
}

fn header<'a>(head: &'a str, name: &str) -> Option<&'a str> {
    head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn listens_on_loopback_and_serves_the_page_under_a_strict_policy() {
    let server = Server::start();
    assert!(server.address.starts_with("127.0.0.1:"), "{}", server.address);
    let (head, body) = server.ask("GET", "/?from=a-friend");
    assert!(head.starts_with("HTTP/1.1 200"), "{head}");
    assert!(head.contains("Content-Type: text/html"), "{head}");
    assert!(head.contains("Content-Security-Policy: default-src 'none'"), "{head}");
    assert!(!head.contains("unsafe-inline"), "{head}");
    assert!(String::from_utf8(body).unwrap().contains("<title>Hedgerow</title>"));
}

#[test]
fn serves_every_file_of_the_bundle_with_its_type() {
    let server = Server::start();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("web-bundle")).unwrap() {
        let path = file.unwrap().path();
        let (head, body) = server.ask("GET", &format!("/{}", path.file_name().unwrap().display()));
        let kind = match path.extension().unwrap().to_str().unwrap() {
            "html" => "text/html",
            "css" => "text/css",
            "js" => "text/javascript",
            "wasm" => "application/wasm",
            "svg" => "image/svg+xml",
            "png" => "image/png",
            "jpg" => "image/jpeg",
            "woff2" => "font/woff2",
            "webmanifest" => "application/manifest+json",
            "txt" => "text/plain",
            other => panic!("serve has no type for .{other}"),
        };
        assert!(head.contains(&format!("Content-Type: {kind}")), "{path:?}: {head}");
        assert!(body == fs::read(&path).unwrap(), "{path:?} differs");
    }
}

#[test]
fn serves_nothing_else() {
    let server = Server::start();
    for path in ["/Cargo.toml", "/../Cargo.toml", "/%2e%2e/Cargo.toml", "/web-bundle/index.html"] {
        assert!(server.ask("GET", path).0.starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(server.ask("POST", "/").0.starts_with("HTTP/1.1 405"));
    assert!(server.ask("HEAD", "/").1.is_empty());
}

#[test]
fn explains_a_port_that_is_taken() {
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = holder.local_addr().unwrap().port();
    let output = serve(port).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(message.contains(&format!("port {port} is taken")), "{message}");
    assert!(message.contains("--port 0"), "{message}");
}

#[test]
fn compresses_for_those_who_ask_and_sends_nothing_twice() {
    let server = Server::start();
    let mut client = server.connect();
    let (head, plain) = client.send("GET", WASM, "Accept-Encoding: br, gzip;q=0\r\n").answer();
    assert!(header(&head, "Content-Encoding").is_none() && plain.starts_with(b"\0asm"), "{head}");

    let (head, packed) = client.send("GET", WASM, "Accept-Encoding: br, gzip;q=0.5\r\n").answer();
    assert_eq!(header(&head, "Content-Encoding"), Some("gzip"));
    assert_eq!(header(&head, "Vary"), Some("Accept-Encoding"));
    let mut unpacked = Vec::new();
    GzDecoder::new(&packed[..]).read_to_end(&mut unpacked).unwrap();
    assert!(unpacked == plain && packed.len() < plain.len() / 2);

    let known = format!("If-None-Match: \"older\", {}\r\n", header(&head, "Etag").unwrap());
    let (head, body) = client.send("GET", WASM, &known).answer();
    assert!(head.starts_with("HTTP/1.1 304") && body.is_empty(), "{head}");
    assert!(client.send("GET", "/", &known).answer().0.starts_with("HTTP/1.1 200"));
}

#[test]
fn answers_200_clients_at_once_that_keep_their_connections_in_little_memory() {
    const CLIENTS: usize = 200;
    let server = Server::start();
    let (wasm, all_connected) = (server.ask("GET", WASM).1, Barrier::new(CLIENTS));
    let visit = || {
        all_connected.wait();
        let mut client = server.connect();
        assert!(client.send("GET", WASM, "").answer().1 == wasm);
        assert!(client.send("GET", "/", "").answer().0.starts_with("HTTP/1.1 200"));
        client
    };
    let _still_open: Vec<Client> = std::thread::scope(|scope| {
        let visits: Vec<_> = (0..CLIENTS).map(|_| scope.spawn(visit)).collect();
        visits.into_iter().map(|visit| visit.join().unwrap()).collect()
    });
    #[cfg(target_os = "linux")]
    {
        let status = fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
        let peak = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
        assert!(peak.parse::<u32>().unwrap() < 50 << 10, "{peak} KiB");
    }
}

#[test]
fn refuses_a_body_and_a_long_head_and_carries_on() {
    let server = Server::start();
    for (headers, status) in [
        ("Content-Length: 99999999999999\r\n".to_owned(), "413"),
        ("Transfer-Encoding: chunked\r\n".to_owned(), "413"),
        ("Content-Length: many\r\n".to_owned(), "400"),
        (format!("Cookie: {}\r\n", "a".repeat(40_000)), "431"),
        (format!("Cookie: {}\r\nContent-Length: 0\r\n", "a".repeat(15_000)), "200"),
    ] {
        let (head, _) = server.connect().send("GET", "/", &headers).answer();
        assert!(head.starts_with(&format!("HTTP/1.1 {status}")), "{headers:.40}: {head}");
    }
}

#[cfg(unix)]
#[test]
fn outlasts_more_idle_connections_than_it_may_have_files() {
    let mut limited = Command::new("sh");
    let script = r#"ulimit -n 64 && exec "$0" serve --no-open --port 0"#;
    limited.args(["-c", script, env!("CARGO_BIN_EXE_hedgerow")]);
    let server = Server::run(limited);
    let mut idle: Vec<Client> = (0..80).map(|_| server.connect()).collect();
    assert!(server.ask("GET", "/").0.starts_with("HTTP/1.1 200"));
    assert_eq!(idle[0].0.read(&mut [0]).unwrap(), 0, "it hung up on the first");
}
