//! `hedgerow room`: the site and one room, hosted from a terminal or by nobody.

use std::io::{self, Write};
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use hedgerow_game::RoundKind;
use hedgerow_game::hosting::{
    Charter, Commission, LARGEST_SIDE, MOST_PLAYERS, MOST_ROUNDS, Plan, Reach, standings,
};
use hedgerow_maze::puzzle::Board;
use serde_json::json;

use super::generate::Supply;
use super::play::SeatArgs;
use super::serve::address::ListenArgs;
use super::serve::connections::Server;
use super::serve::rooms::fresh_secret;
use crate::options::{MazeOptions, fresh_seed};
use crate::output;
use crate::values::one_of;

/// Long enough for the last messages to leave.
const FAREWELL: Duration = Duration::from_millis(400);

const EXAMPLES: &str = "\
Examples:
  hedgerow room --host 0.0.0.0                        a party for your network
  hedgerow room --host 0.0.0.0 --kinds guide          in pairs: one inside, one with the map
  hedgerow room --shape hex --size 12 --rounds 3      three races in mazes of your choosing
  hedgerow room --json --start-at 2 --rounds 1        no host; the result is the last line";

/// Host a room, for others to join from a browser or a terminal
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many rounds the party has [default: 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(MOST_ROUNDS)))]
    rounds: Option<u8>,

    /// The kinds of round, which take turns [default: race,torch,puzzle,inside; with maze options, race]
    #[arg(long, value_name = "KIND,KIND", value_delimiter = ',')]
    #[arg(value_parser = one_of(&RoundKind::ALL, RoundKind::key))]
    kinds: Vec<RoundKind>,

    /// Start once so many players have joined [default: when you say; with --json, 2]
    #[arg(long, value_name = "PLAYERS", value_parser = clap::value_parser!(u8).range(1..=MOST_PLAYERS as i64))]
    start_at: Option<u8>,

    /// Run with no terminal and no host, allow typed names, and print the points as JSON
    #[arg(long, conflicts_with = "spoken")]
    json: bool,

    #[command(flatten)]
    listen: ListenArgs,

    #[command(flatten)]
    seat: SeatArgs,

    #[command(flatten)]
    maze: MazeOptions,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let charter = args.charter()?;
    if !args.json {
        args.seat.check().context("a host needs a terminal; --json runs a room without one")?;
    }
    let server = Server::new(args.listen.listen()?, false)?;
    let (secret, site, rooms) = (charter.host_secret.clone(), server.site.clone(), server.rooms());
    let (code, report) = rooms.host_only(charter);
    let outward = if let Reach::At(site) = &server.reach { site } else { &site };
    writeln!(io::stdout(), "{outward}#{}", code.link())?;
    if server.reach == Reach::Loopback {
        output::note("Only this computer can join. Add --host 0.0.0.0 to let others in.");
    }
    thread::spawn(move || server.run());

    let mut status = Ok(ExitCode::SUCCESS);
    if !args.json {
        status = args.seat.visit(&site, |app| app.join_room(code, "", Some(&secret)));
        rooms.close(code);
    }
    // The host may have closed it already.
    let members = report.recv()?;
    thread::sleep(FAREWELL);
    if args.json {
        let players = standings(&members).into_iter();
        let players = players.map(|it| json!({ "name": it.name, "points": it.points() }));
        writeln!(io::stdout(), "{}", json!({ "players": Vec::from_iter(players) }))?;
    }
    status
}

impl Args {
    fn charter(&self) -> Result<Charter> {
        let usual = Plan::default();
        let kinds = match () {
            () if !self.kinds.is_empty() => self.kinds.clone(),
            () if self.maze.has_only_a_seed() => usual.kinds.clone(),
            () => vec![RoundKind::Race],
        };
        if kinds.len() > MOST_ROUNDS.into() {
            bail!("a party has at most {MOST_ROUNDS} rounds, so --kinds takes no more than that");
        }
        let rounds = self.rounds.unwrap_or(usual.rounds.max(kinds.len() as u8));
        Ok(Charter {
            host_secret: fresh_secret(),
            seed: self.maze.seed().unwrap_or_else(fresh_seed),
            boards: self.boards(rounds, &kinds)?,
            plan: Plan { kinds, rounds, has_typed_names: self.json, ..usual },
            start_at: self.start_at.or(self.json.then_some(2)).map(usize::from),
            is_unattended: self.json,
        })
    }

    /// Those that `generate` gives. A seed alone fixes the first, and the usual ones follow from it.
    fn boards(&self, rounds: u8, kinds: &[RoundKind]) -> Result<Vec<Board>> {
        let count = match () {
            () if self.maze.is_empty() => return Ok(Vec::new()),
            () if self.maze.has_only_a_seed() => u8::from(kinds[0] != RoundKind::Puzzle),
            () => rounds,
        };
        let supply = Supply::new(&self.maze, false)?;
        let first = supply.sample()?;
        if first.width.max(first.height) > LARGEST_SIDE {
            bail!("a room's maze has at most {LARGEST_SIDE} cells a side; give a smaller --size");
        }
        let board = |round: u8| {
            let board = supply.board(round.into())?;
            Commission::check(&board)?;
            if kinds.contains(&RoundKind::Puzzle)
                && board.things().is_empty()
                && count == rounds
                && !self.maze.has_only_a_seed()
            {
                bail!("a puzzle round needs a puzzle: give --puzzle KIND, or no maze options");
            }
            Ok(board)
        };
        (0..count)
            .map(|round| board(round).with_context(|| format!("round {}", round + 1)))
            .collect()
    }
}
