//! One WebSocket to a room, from its greeting to its end.

use std::pin::pin;
use std::time::{Duration, Instant};

use futures_util::future::{Either, select};
use futures_util::{SinkExt, StreamExt};
use hedgerow_game::hosting::{Notice, Refusal};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::sync::mpsc::Receiver;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};

use super::guard::{Bucket, MESSAGES};
use super::rooms::{Arrival, Rooms, Ticket, worded};

const MOST_MESSAGE_BYTES: usize = 16 << 10;
/// For the greeting to come, and for any one message to be taken.
const PATIENCE: Duration = Duration::from_secs(10);
/// A link that has been quiet for this long is pinged, and after three times as long, dropped.
const QUIET: Duration = Duration::from_secs(10);
/// A socket that is shut with anything unread would take its last message with it.
const LINGER: Duration = Duration::from_millis(300);

type Socket = WebSocketStream<TokioIo<Upgraded>>;

/// With no `arrival`, there is no space for it.
pub async fn attend(upgraded: Upgraded, rooms: &Rooms, arrival: Option<Arrival>) {
    let limits = WebSocketConfig::default()
        .read_buffer_size(1 << 10)
        .write_buffer_size(0)
        .max_frame_size(Some(MOST_MESSAGE_BYTES))
        .max_message_size(Some(MOST_MESSAGE_BYTES));
    let mut socket =
        Socket::from_raw_socket(TokioIo::new(upgraded), Role::Server, Some(limits)).await;
    let outcome = match arrival {
        Some(arrival) => greet(&mut socket, rooms, arrival).await,
        None => Err(Refusal::ServerFull),
    };
    let farewell = async {
        if let Err(why) = outcome {
            socket.send(Message::Text(worded(&Notice::Refused(why)))).await?;
        }
        socket.close(None).await
    };
    if let Ok(Ok(())) = timeout(PATIENCE, farewell).await {
        sleep(LINGER).await;
    }
}

async fn greet(socket: &mut Socket, rooms: &Rooms, arrival: Arrival) -> Result<(), Refusal> {
    let hello = match timeout(PATIENCE, socket.next()).await {
        Ok(Some(Ok(Message::Text(text)))) => parsed(&text)?,
        Ok(Some(Err(Error::Capacity(_)))) => return Err(Refusal::Flooding),
        _ => return Ok(()),
    };
    let (ticket, inbox) = rooms.admit(arrival, hello)?;
    let outcome = converse(socket, rooms, ticket, inbox).await;
    rooms.lose(ticket);
    outcome
}

/// The room says something every two seconds, so this never waits for longer.
async fn converse(
    socket: &mut Socket,
    rooms: &Rooms,
    ticket: Ticket,
    mut inbox: Receiver<Utf8Bytes>,
) -> Result<(), Refusal> {
    let (mut allowance, mut heard, mut is_pinged) = (Bucket::new(MESSAGES), Instant::now(), false);
    while heard.elapsed() < 3 * QUIET {
        let event = match select(pin!(inbox.recv()), socket.next()).await {
            Either::Left((text, _)) => Either::Left(text),
            Either::Right((message, _)) => Either::Right(message),
        };
        match event {
            Either::Left(Some(text)) => {
                let ping = !is_pinged && heard.elapsed() > QUIET;
                is_pinged |= ping;
                let pings = ping.then(|| Message::Ping(Default::default()));
                for message in pings.into_iter().chain([Message::Text(text)]) {
                    let Ok(Ok(())) = timeout(PATIENCE, socket.send(message)).await else {
                        return Ok(());
                    };
                }
            }
            Either::Right(Some(Ok(_))) if !allowance.spend() => return Err(Refusal::Flooding),
            Either::Right(Some(Ok(message))) => {
                (heard, is_pinged) = (Instant::now(), false);
                if let Message::Text(text) = message {
                    rooms.hear(ticket, parsed(&text)?);
                }
            }
            Either::Right(Some(Err(Error::Capacity(_)))) => return Err(Refusal::Flooding),
            Either::Left(None) | Either::Right(_) => break,
        }
    }
    Ok(())
}

fn parsed<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    serde_json::from_str(text).map_err(|_| Refusal::OtherVersion)
}
