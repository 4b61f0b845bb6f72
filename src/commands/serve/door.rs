//! The requests that are for a room: its short address, and its WebSocket.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use hedgerow_game::RoomCode;
use hedgerow_game::hosting::Reach;
use hyper::body::Incoming;
use hyper::header::{self, AsHeaderName};
use hyper::http::uri::Authority;
use hyper::{Method, Request, Response, StatusCode, Uri};
use tokio::sync::Semaphore;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::guard::{Holdings, household};
use super::rooms::{Arrival, Rooms};
use super::site::{Answer, refusal};
use super::socket;

pub const MOST_SOCKETS: usize = 3000;
/// So many more are kept just long enough to be told that the server is full.
pub const MOST_TURNED_AWAY: usize = 64;

pub struct Door {
    pub rooms: Arc<Rooms>,
    /// For a visitor from this machine, whose own address is of no use to anyone else.
    reach: Reach,
    is_behind_a_proxy: bool,
    places: Arc<Semaphore>,
    holdings: Holdings,
}

impl Door {
    pub fn new(reach: Reach, is_behind_a_proxy: bool) -> Self {
        let places = Arc::new(Semaphore::new(MOST_SOCKETS + MOST_TURNED_AWAY));
        Self {
            rooms: Arc::default(),
            reach,
            is_behind_a_proxy,
            places,
            holdings: Holdings::default(),
        }
    }

    /// `None` if the request is not for a room.
    pub fn answer(&self, request: &mut Request<Incoming>, peer: SocketAddr) -> Option<Answer> {
        let path =
            request.uri().path().strip_prefix('/').filter(|_| request.method() == Method::GET)?;
        if let Some(code) = RoomCode::parse(path) {
            let answer = Response::builder().status(StatusCode::FOUND);
            return Some(
                answer.header(header::LOCATION, format!("./#{}", code.link())).body(<_>::default()),
            );
        }
        let code = RoomCode::parse(path.strip_prefix("rooms/")?)?;
        Some(self.upgrade(request, code, peer))
    }

    fn upgrade(&self, request: &mut Request<Incoming>, code: RoomCode, peer: SocketAddr) -> Answer {
        let host = parsed::<Authority>(request, header::HOST);
        // A browser always says which site's page is asking. Other programs say nothing.
        let origin = parsed::<Uri>(request, header::ORIGIN).and_then(|it| it.authority().cloned());
        if request.headers().contains_key(header::ORIGIN) && (origin.is_none() || origin != host) {
            return refusal(
                StatusCode::FORBIDDEN,
                "Only this site's own page may join its rooms.\n",
            );
        }
        let Ok(answer) = create_response_with_body(request, Default::default) else {
            return refusal(StatusCode::UPGRADE_REQUIRED, "A room is joined by WebSocket.\n");
        };
        let Ok(place) = self.places.clone().try_acquire_owned() else {
            return refusal(StatusCode::SERVICE_UNAVAILABLE, "The server is full.\n");
        };
        let forwarded = parsed(request, "x-real-ip").filter(|_| self.is_behind_a_proxy);
        let is_local = !self.is_behind_a_proxy && host.is_some_and(|it| is_this_machine(it.host()));
        let arrival = Arrival {
            code,
            address: household(forwarded.unwrap_or(peer.ip())),
            reach: if is_local { self.reach.clone() } else { Reach::Likewise },
        };
        let has_space = self.places.available_permits() >= MOST_TURNED_AWAY;
        let holding = self.holdings.take(arrival.address).filter(|_| has_space);
        let arrival = holding.is_some().then_some(arrival);
        let (upgrade, rooms) = (hyper::upgrade::on(request), self.rooms.clone());
        tokio::spawn(async move {
            if let Ok(upgraded) = upgrade.await {
                socket::attend(upgraded, &rooms, arrival).await;
            }
            drop((place, holding));
        });
        Ok(answer)
    }
}

fn parsed<T: std::str::FromStr>(request: &Request<Incoming>, name: impl AsHeaderName) -> Option<T> {
    request.headers().get(name)?.to_str().ok()?.parse().ok()
}

fn is_this_machine(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost")
        || address.is_ok_and(|it| it.is_loopback() || it.is_unspecified())
}
