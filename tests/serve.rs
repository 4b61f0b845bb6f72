//! `hedgerow serve`, through the binary and a socket on loopback.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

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
        let mut process = serve(0).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut url = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut url).unwrap();
        let address = url.trim().trim_start_matches("http://").trim_end_matches('/').to_owned();
        Self { process, address }
    }

    /// The head and the body of the answer.
    fn ask(&self, method: &str, path: &str) -> (String, Vec<u8>) {
        let mut socket = TcpStream::connect(&self.address).unwrap();
        write!(socket, "{method} {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n").unwrap();
        let mut answer = Vec::new();
        socket.read_to_end(&mut answer).unwrap();
        let gap = answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap();
        (String::from_utf8_lossy(&answer[..gap]).into_owned(), answer[gap + 4..].to_vec())
    }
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
