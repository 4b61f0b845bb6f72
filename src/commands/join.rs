//! `hedgerow join`: a seat in a room, from a terminal.

use std::process::ExitCode;

use anyhow::{Result, bail};
use hedgerow_game::RoomCode;
use hyper::Uri;

use super::play::SeatArgs;

const EXAMPLES: &str = "\
Examples:
  hedgerow join 192.168.1.20:8417/BCDFG             the address on the host's screen
  hedgerow join 192.168.1.20:8417/BCDFG --spoken    by ear, or through a pipe";

/// Join a room, and play its party in the terminal
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The room's address, which ends in its code
    url: String,

    /// Your name, if the host allows typed names [default: one is dealt]
    #[arg(long, default_value = "", hide_default_value = true)]
    name: String,

    #[command(flatten)]
    seat: SeatArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (site, code) = split(&args.url)?;
    args.seat.visit(&site, |app| app.join_room(code, &args.name, None))
}

/// The site, ending in a slash, and the code. People leave out `http://` when they type.
fn split(url: &str) -> Result<(String, RoomCode)> {
    let url = url.trim();
    let url = if url.contains("://") { url.to_owned() } else { format!("http://{url}") };
    let (address, fragment) = url.split_once('#').unwrap_or((&url, ""));
    let Ok(uri) = address.parse::<Uri>() else { bail!("{url:?} is not an address") };
    let (Some(scheme @ ("http" | "https")), Some(host)) = (uri.scheme_str(), uri.authority())
    else {
        bail!("a room's address begins with http:// or https://")
    };
    let path = if fragment.is_empty() { uri.path().trim_end_matches('/') } else { uri.path() };
    let (folder, last) = path.rsplit_once('/').unwrap_or_default();
    match RoomCode::in_link(fragment).or(RoomCode::parse(last)) {
        Some(code) => Ok((format!("{scheme}://{host}{folder}/"), code)),
        None => bail!(
            "give the whole address on the host's screen, which ends in the room's {} letters",
            RoomCode::LENGTH
        ),
    }
}
