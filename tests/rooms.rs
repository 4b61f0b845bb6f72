//! Rooms, through the binary and sockets on loopback.

mod pty;
mod toolkit;

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Stdio};
use std::time::Duration;

use hedgerow_game::RoomCode;
use hedgerow_game::hosting::{Hello, Notice, PROTOCOL, Reach, Refusal, Request, Snapshot, Stage};
use hedgerow_maze::Maze;
use pty::{Game, keys_to_win};
use serde_json::json;
use toolkit::Desk;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Server {
    process: Child,
    lines: std::io::Lines<BufReader<ChildStdout>>,
    url: String,
}

impl Server {
    fn start(desk: &Desk, words: &str) -> Self {
        let mut command = desk.command(&format!("{words} --port 0"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        Self { url: lines.next().unwrap().unwrap(), lines, process }
    }

    fn address(&self) -> &str {
        self.url.split('/').nth(2).unwrap()
    }

    fn dial(&self, code: &str, headers: &[(&'static str, &str)]) -> Result<Link, u16> {
        let mut request =
            format!("ws://{}/rooms/{code}", self.address()).into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(self.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Link(socket)),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(answer))) => {
                Err(answer.status().as_u16())
            }
            Err(other) => panic!("{other}"),
        }
    }

    fn greet(&self, code: &str, opens: bool, secret: Option<&str>) -> Link {
        self.dial(code, &[]).unwrap().greet(opens, secret)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        self.process.wait().unwrap();
    }
}

struct Link(WebSocket<TcpStream>);

impl Link {
    fn greet(mut self, opens: bool, secret: Option<&str>) -> Self {
        let secret = secret.map(str::to_owned);
        self.send(&Hello { protocol: PROTOCOL, opens, secret, ..Hello::default() });
        self
    }

    fn send(&mut self, message: &impl serde::Serialize) {
        // The server may have hung up, and have said why.
        let _ = self.0.send(Message::text(serde_json::to_string(message).unwrap()));
    }

    fn until<T>(&mut self, find: impl Fn(Notice) -> Option<T>) -> T {
        for _ in 0..1000 {
            if let Message::Text(text) = self.0.read().unwrap()
                && let Some(found) = find(serde_json::from_str(&text).unwrap())
            {
                return found;
            }
        }
        panic!("it was never said");
    }

    fn welcome(&mut self) -> Result<(String, Reach), Refusal> {
        self.until(|notice| match notice {
            Notice::Welcome { secret, reach, .. } => Some(Ok((secret, reach))),
            Notice::Refused(why) => Some(Err(why)),
            _ => None,
        })
    }

    fn refusal(&mut self) -> Refusal {
        self.until(|notice| if let Notice::Refused(why) = notice { Some(why) } else { None })
    }

    fn snapshot(&mut self, is_it: impl Fn(&Snapshot) -> bool) -> Snapshot {
        self.until(
            |it| if let Notice::Snapshot(room) = it { Some(room).filter(&is_it) } else { None },
        )
    }
}

fn maze_of(desk: &Desk, options: &str) -> Maze {
    Maze::from_code(desk.run(&format!("generate --format code {options}")).out.trim()).unwrap()
}

fn by_pipe(desk: &Desk, url: &str, name: &str, commands: &str) -> Child {
    let mut command = desk.command(&format!("join {url} --name {name} --spoken --step"));
    command.env("HEDGEROW_HOME", desk.path("home")).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(commands.as_bytes()).unwrap();
    child
}

#[test]
fn two_pipes_race_in_the_maze_that_generate_gives_and_the_winner_is_printed_first() {
    let (desk, options) = (Desk::new(), "--size 5x4 --seed 9");
    let mut room = Server::start(&desk, &format!("room {options} --rounds 1 --start-at 2 --json"));
    let point = |key| match key {
        'w' => "north\n",
        'a' => "west\n",
        's' => "south\n",
        _ => "east\n",
    };
    let way = String::from_iter(keys_to_win(&maze_of(&desk, options)).chars().map(point));
    let there_and_back = if way.starts_with("east") { "east\nwest\n" } else { "south\nnorth\n" };
    let slow = by_pipe(&desk, &room.url, "Slow\x1b[2J", &(there_and_back.repeat(12) + &way));
    let quick = by_pipe(&desk, &room.url.replace("#room-", "").replace("http://", ""), "Ann", &way);

    for (player, last_words) in [(quick, "You scored 100,"), (slow, "You scored 75,")] {
        let output = player.wait_with_output().unwrap();
        let said = String::from_utf8(output.stdout).unwrap();
        assert!(
            output.status.success() && said.contains("\nWon  ") && !said.contains('\x1b'),
            "{said}"
        );
        assert!(said.contains(last_words), "{said}");
    }
    let result: serde_json::Value =
        serde_json::from_str(&room.lines.next().unwrap().unwrap()).unwrap();
    let players =
        [json!({"name": "Ann", "points": 100}), json!({"name": "Slow [2J", "points": 75})];
    assert_eq!(result, json!({ "players": players }));
    assert!(room.process.wait().unwrap().success() && !desk.path("home").exists());
}

#[test]
fn a_terminal_hosts_another_plays_and_the_results_are_saved() {
    let (desk, options) = (Desk::new(), "--size 4 --seed 2");
    let words = format!("room --port 0 --rounds 1 {options}");
    let mut command = pty::muted(&desk.path("home"), &Vec::from_iter(words.split(' ')));
    command.cwd(desk.path(""));
    let mut host = Game::spawn(command);
    let text = host.wait_for("--host 0.0.0.0").wait_for("Join at").look(|it| it.text());
    let url = text.split_whitespace().find(|word| word.starts_with("http://")).unwrap();
    let mut player = Game::start(&["join", url, "--step"]);
    player.wait_for("You are");
    host.wait_for("Anyone who comes later").press("\r");
    player
        .wait_for("Get ready")
        .wait_for_no("Get ready")
        .press(&keys_to_win(&maze_of(&desk, options)));
    player.wait_for("You scored 100");
    host.wait_for("To the podium").settled();
    while host.look(|it| it.text().contains("To the podium")) {
        host.press("\r").settled();
    }
    host.wait_for("Save the results").press("\r").wait_for("hedgerow-results-1.csv");
    assert!(
        std::fs::read_to_string(desk.path("hedgerow-results-1.csv"))
            .unwrap()
            .contains("\",100,100,")
    );
    host.press("q").wait_for("Keep playing").press("\r");
    assert_eq!(host.finish().0, 0);
    player.wait_for("You win!").wait_for("The room has closed.");
}

#[test]
fn what_cannot_be_hosted_or_joined_is_refused_with_its_cause() {
    let desk = Desk::new();
    desk.refuses("room --port 0", "--json");
    desk.refuses("room --port 0 --json --size 2000", "64 cells a side");
    desk.refuses("room --port 0 --json --size 9 --kinds puzzle", "--puzzle");
    desk.refuses("join 127.0.0.1:9 --spoken", "ends in the room's 5 letters");
    desk.refuses("join ftp://127.0.0.1/BCDFG --spoken", "http://");
    let room = Server::start(&desk, "room --json");
    let join = format!("join {}/BCDFG --spoken", room.address());
    desk.refuses(&join, "There is no room BCDFG");
    assert_eq!(room.greet("BCDFG", true, None).refusal(), Refusal::OneRoom);
    drop(room);
    desk.refuses(&join, "No room server answers");
}

#[test]
fn another_site_s_page_cannot_connect() {
    let server = Server::start(&Desk::new(), "serve --no-open");
    for origin in ["https://example.org", "null", "http://127.0.0.1:1", "http://127.0.0.1"] {
        assert_eq!(server.dial("BCDFG", &[("origin", origin)]).err(), Some(403), "{origin}");
    }
    let own = server.dial("BCDFG", &[("origin", server.url.trim_end_matches('/'))]);
    assert_eq!(own.unwrap().greet(true, None).welcome().unwrap().1, Reach::Loopback);
}

#[test]
fn codes_cannot_be_tried_quickly_but_a_seat_always_comes_back() {
    for (flag, elsewhere) in [("", Err(Refusal::TooManyTries)), (" --behind-proxy", Ok(()))] {
        let server = Server::start(&Desk::new(), &format!("serve --no-open{flag}"));
        let (secret, _) = server.greet("BCDFG", true, None).welcome().unwrap();
        assert_eq!(server.greet("BCDFG", true, None).refusal(), Refusal::CodeTaken);
        let guess =
            |seed| server.greet(&RoomCode::from_seed(seed).to_string(), false, None).refusal();
        let answered = (0..1000).take_while(|&seed| guess(seed) == Refusal::NoRoom).count();
        assert!((98..1000).contains(&answered), "{answered}");
        assert!(server.greet("BCDFG", false, Some(&secret)).welcome().is_ok());
        // A try may come due meanwhile, but not before each of five.
        let claims = (0..5).map(|seed| {
            guess(seed);
            server
                .dial("BCDFG", &[("x-real-ip", "127.0.0.2")])
                .unwrap()
                .greet(false, None)
                .welcome()
                .map(drop)
        });
        assert_eq!(claims.max_by_key(Result::is_err), Some(elsewhere));
    }
}

#[test]
fn a_link_that_floods_or_never_reads_is_no_trouble_to_the_others() {
    let server = Server::start(&Desk::new(), "serve --no-open");
    let mut host = server.greet("BCDFG", true, None);
    host.welcome().unwrap();
    let _deaf = server.greet("BCDFG", false, None);
    let [mut flooding, mut wordy, mut garbled, mut ousted] =
        [0; 4].map(|_| server.greet("BCDFG", false, None));
    (0..2000).for_each(|_| flooding.send(&Request::Name("A".into())));
    wordy.send(&Request::Name("A".repeat(17 << 10)));
    garbled.send(&json!({"dance": 1}));
    let _again = server.greet("BCDFG", false, Some(&ousted.welcome().unwrap().0));
    let refusals = [flooding, wordy, garbled, ousted].map(|mut link| link.refusal());
    assert_eq!(
        refusals,
        [Refusal::Flooding, Refusal::Flooding, Refusal::OtherVersion, Refusal::Elsewhere]
    );
    host.send(&Request::Advance(0));
    let room = host.snapshot(|room| room.stage == Stage::Round);
    assert_eq!((room.members.len(), room.members.iter().filter(|it| it.is_here).count()), (5, 2));
}

#[test]
fn one_address_can_hold_a_whole_school_but_not_every_room() {
    let server = Server::start(&Desk::new(), "serve --no-open");
    let open =
        |seed| server.greet(&RoomCode::from_seed(seed).to_string(), true, None).welcome().err();
    assert_eq!(
        Vec::from_iter((0..41).map(open)),
        [vec![None; 40], vec![Some(Refusal::ServerFull)]].concat()
    );
    let mut class = Vec::from_iter((0..64).map(|_| server.greet("BBBBB", false, None)));
    assert!(class.iter_mut().all(|link| link.welcome().is_ok()));
    assert_eq!(server.greet("BBBBB", false, None).refusal(), Refusal::RoomFull);
}
