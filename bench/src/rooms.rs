//! A thousand players in 25 rooms of one server on loopback, each moving five cells a second.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, ErrorKind};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use hedgerow_game::hosting::{Hello, Notice, PROTOCOL, Request, Stage};
use hedgerow_game::{Act, RoomCode, Seat, TICKS_A_SECOND};
use hedgerow_maze::Maze;
use hedgerow_maze::puzzle::Move;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, Message, WebSocket};
use wait4::Wait4;

use crate::measure::{Program, heading};

const ROOMS: u64 = 25;
const PLAYERS: usize = 40;
const MOVES: usize = 300;
const TICKS_A_MOVE: u32 = 12;
const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_A_SECOND as u64);
const LAST_WAIT: Duration = Duration::from_secs(2);

struct Link(WebSocket<TcpStream>);

pub fn crowded(program: &Program) -> Result<()> {
    let mut command = Command::new(&program.path);
    command
        .args(["serve", "--no-open", "--port", "0"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut server = command.spawn()?;
    let site = BufReader::new(server.stdout.take().context("no output")?).lines().next();
    let site = site.context("no address")??;
    let (address, began) = (site.split('/').nth(2).context("no address")?, Instant::now());
    let delays = thread::scope(|scope| {
        let rooms =
            Vec::from_iter((0..ROOMS).map(|seed| scope.spawn(move || party(address, seed))));
        rooms
            .into_iter()
            .map(|room| room.join().ok().context("a room panicked")?)
            .collect::<Result<Vec<_>>>()
    });
    server.kill()?;
    let (usage, seconds) = (server.wait4()?.rusage, began.elapsed().as_secs_f64());
    let mut delays = delays?.concat();
    delays.sort();
    let made = ROOMS as usize * PLAYERS * MOVES;
    heading(&["Players", "Moves", "Lost", "Median to the host", "99%", "Server's CPU", "Memory"]);
    println!(
        "| {} in {ROOMS} rooms | {made} | {} | {} ms | {} ms | {:.0}% of a core | {} MiB |",
        ROOMS as usize * PLAYERS,
        made - delays.len(),
        delays[delays.len() / 2].as_millis(),
        delays[delays.len() * 99 / 100].as_millis(),
        100.0 * (usage.utime + usage.stime).as_secs_f64() / seconds,
        usage.maxrss >> 20,
    );
    Ok(())
}

/// How long each move took to reach the host. Everyone walks to and fro beside the start.
fn party(address: &str, seed: u64) -> Result<Vec<Duration>> {
    let code = RoomCode::from_seed(seed);
    let (mut host, _) = Link::join(address, code, true)?;
    let mut players =
        (0..PLAYERS).map(|_| Link::join(address, code, false)).collect::<Result<Vec<_>>>()?;
    host.send(&Request::Advance(0))?;
    let round = loop {
        match host.next()? {
            Some(Notice::Snapshot(room)) if room.stage == Stage::Round => break room.round,
            _ => {}
        }
    };
    let round = round.context("no round")?;
    let start = Instant::now() + TICK * round.clock.unsigned_abs();
    let maze = Maze::from_code(&round.code)?;
    let (grid, home) = (maze.grid(), maze.start());
    let next = grid.passages(home).next().context("no passage")?;
    let [Some(Act::Go(out)), Some(Act::Go(back))] =
        [(home, next), (next, home)].map(|(from, to)| Act::of(Move::To(to), grid, from))
    else {
        bail!("no move");
    };

    let (mut sent, mut delays) = (HashMap::<Seat, VecDeque<Instant>>::new(), Vec::new());
    host.0.get_ref().set_nonblocking(true)?;
    players.iter().try_for_each(|(link, _)| link.0.get_ref().set_nonblocking(true))?;
    for tick in 0..MOVES as u32 * TICKS_A_MOVE + LAST_WAIT.div_duration_f32(TICK) as u32 {
        thread::sleep((start + TICK * tick).saturating_duration_since(Instant::now()));
        let from = (tick / TICKS_A_MOVE) as usize;
        let is_due = |seat: Seat| seat as u32 % TICKS_A_MOVE == tick % TICKS_A_MOVE;
        for (link, seat) in players.iter_mut().filter(|(_, seat)| is_due(*seat)) {
            if from < MOVES {
                sent.entry(*seat).or_default().push_back(Instant::now());
                let moves = vec![(tick, if from.is_multiple_of(2) { out } else { back })];
                link.send(&Request::Moves { round: round.id, from, moves })?;
            }
            while link.text()?.is_some() {}
        }
        while let Some(notice) = host.next()? {
            let Notice::Steps { steps, .. } = notice else { continue };
            for (seat, _) in steps {
                delays.push(
                    sent.get_mut(&seat)
                        .and_then(VecDeque::pop_front)
                        .context("a move too many")?
                        .elapsed(),
                );
            }
        }
    }
    ensure!(!delays.is_empty(), "no move reached the host");
    Ok(delays)
}

impl Link {
    fn join(address: &str, code: RoomCode, opens: bool) -> Result<(Self, Seat)> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(Duration::from_secs(30)))?;
        let (url, config) = (format!("ws://{address}/rooms/{code}"), WebSocketConfig::default());
        let config = Some(config.read_buffer_size(1 << 12));
        let mut link = Self(tungstenite::client::client_with_config(url, stream, config)?.0);
        link.say(serde_json::to_string(&Hello { protocol: PROTOCOL, opens, ..Hello::default() })?)?;
        match link.next()? {
            Some(Notice::Welcome { seat, .. }) => Ok((link, seat.unwrap_or_default())),
            other => bail!("no welcome, but {other:?}"),
        }
    }

    fn send(&mut self, request: &Request) -> Result<()> {
        self.say(serde_json::to_string(request)?)
    }

    fn say(&mut self, text: String) -> Result<()> {
        Ok(self.0.send(Message::text(text))?)
    }

    fn next(&mut self) -> Result<Option<Notice>> {
        Ok(self.text()?.map(|text| serde_json::from_str(&text)).transpose()?)
    }

    fn text(&mut self) -> Result<Option<tungstenite::Utf8Bytes>> {
        loop {
            match self.0.read() {
                Ok(Message::Text(text)) => return Ok(Some(text)),
                Ok(_) => {}
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return Ok(None),
                Err(error) => return Err(error.into()),
            }
        }
    }
}
