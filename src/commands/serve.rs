//! `hedgerow serve`: the browser game, from files embedded in the binary.

mod connections;
mod site;

use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::process::ExitCode;

use anyhow::{Result, anyhow};

use crate::output;
use connections::Server;
use site::Site;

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
    let server = Server::new(listener, Site::embedded()?)?;
    writeln!(io::stdout(), "{url}")?;
    output::note("Serving Hedgerow. Press Ctrl-C to stop.");
    if !args.no_open && open::that_detached(&url).is_err() {
        output::note("No browser could be started: open the address above in yours.");
    }
    server.run()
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
