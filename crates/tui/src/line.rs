//! The link to a room's server. A thread keeps it, so the game never waits on the network.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use hedgerow_game::{App, Call, Command, Turn};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, Message};

/// For a connection, and for each step of its handshake.
const PATIENCE: Duration = Duration::from_secs(6);
/// How long a move may wait while the thread listens.
const GLANCE: Duration = Duration::from_millis(8);
const LONGEST_GOODBYE: Duration = Duration::from_millis(300);
const MOST_MESSAGE_BYTES: usize = 8 << 20;
const MOST_UNHEARD: usize = 256;

pub struct Line {
    /// An http or https address that ends in a slash.
    site: String,
    link: Option<Link>,
    /// Why the last link failed.
    fault: Option<String>,
}

struct Link {
    outbox: Option<Sender<String>>,
    inbox: Receiver<Result<String, String>>,
    thread: JoinHandle<()>,
}

impl Line {
    pub fn to(site: &str) -> Self {
        Self { site: site.to_owned(), link: None, fault: None }
    }

    /// Waits until the room has let the player in, or says why it has not.
    pub fn knock(&mut self, app: &mut App) -> Result<(), String> {
        while app.turn() == Some(Turn::Knocking) {
            self.exchange(app);
            thread::sleep(2 * GLANCE);
            app.tick();
        }
        match (app.turn(), self.fault.take()) {
            (Some(Turn::Out(why)), Some(fault)) => Err(format!("{why} ({fault})")),
            (Some(Turn::Out(why)), None) => Err(why),
            _ => Ok(()),
        }
    }

    /// Carries whatever is waiting, both ways.
    pub(crate) fn exchange(&mut self, app: &mut App) {
        self.deliver(app);
        self.pass_on(app);
    }

    fn pass_on(&mut self, app: &mut App) {
        app.take_calls().into_iter().for_each(|call| self.obey(call));
    }

    fn obey(&mut self, call: Call) {
        match call {
            Call::Dial(code, greeting) => {
                let address = format!("ws{}rooms/{code}", self.site.trim_start_matches("http"));
                let ((outbox, said), (heard, inbox)) =
                    (mpsc::channel(), mpsc::sync_channel(MOST_UNHEARD));
                let _ = outbox.send(greeting);
                let thread = thread::spawn(move || {
                    if let Err(fault) = converse(&address, &said, &heard) {
                        let _ = heard.send(Err(fault.to_string()));
                    }
                });
                self.link = Some(Link { outbox: Some(outbox), inbox, thread });
            }
            Call::Send(text) => {
                let _ =
                    self.link.as_ref().and_then(|it| it.outbox.as_ref()).map(|it| it.send(text));
            }
            Call::HangUp => self.link.iter_mut().for_each(|link| link.outbox = None),
        }
    }

    fn deliver(&mut self, app: &mut App) {
        for heard in
            self.link.iter().filter(|it| it.outbox.is_some()).flat_map(|it| it.inbox.try_iter())
        {
            // After a refusal, that the link then closed explains nothing.
            if let (Err(fault), Some(Turn::Knocking)) = (&heard, app.turn()) {
                self.fault = Some(fault.replace(char::is_control, " "));
            }
            app.command(heard.map_or(Command::LineLost, Command::Heard));
        }
    }

    /// Tells the room that the player has gone, and gives that a moment to leave.
    pub(crate) fn leave(&mut self, app: &mut App) {
        app.leave_room();
        self.pass_on(app);
        let began = Instant::now();
        while self.link.as_ref().is_some_and(|it| !it.thread.is_finished())
            && began.elapsed() < LONGEST_GOODBYE
        {
            thread::sleep(GLANCE);
        }
    }
}

fn converse(
    address: &str,
    said: &Receiver<String>,
    heard: &SyncSender<Result<String, String>>,
) -> Result<(), Box<dyn std::error::Error>> {
    let request = address.into_client_request()?;
    let (uri, is_secure) = (request.uri(), address.starts_with("wss"));
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let stream = connect(host, uri.port_u16().unwrap_or(if is_secure { 443 } else { 80 }))?;
    let limits = WebSocketConfig::default().max_message_size(Some(MOST_MESSAGE_BYTES));
    let (mut socket, _) =
        tungstenite::client_tls_with_config(request, stream.try_clone()?, Some(limits), None)?;
    stream.set_read_timeout(Some(GLANCE))?;
    loop {
        match said.try_recv() {
            Ok(text) => socket.send(Message::text(text))?,
            Err(TryRecvError::Disconnected) => return Ok(socket.close(None)?),
            Err(TryRecvError::Empty) => match socket.read() {
                Ok(Message::Text(text)) => heard.send(Ok(text.to_string()))?,
                Ok(_) => {}
                Err(Error::Io(error)) if is_only_a_pause(&error) => {}
                Err(error) => return Err(error.into()),
            },
        }
    }
}

fn is_only_a_pause(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
}

fn connect(host: &str, port: u16) -> io::Result<TcpStream> {
    let mut outcome = Err(ErrorKind::NotFound.into());
    for address in (host, port).to_socket_addrs()? {
        outcome = outcome.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE));
    }
    let stream = outcome?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    Ok(stream)
}
