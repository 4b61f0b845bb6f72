//! The open rooms, and the links that lead to them. A room's rules are `Party`'s.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use hedgerow_game::hosting::{
    Audience, Caller, Charter, Hello, Member, Notice, PROTOCOL, Party, Reach, Refusal, Request,
};
use hedgerow_game::{RoomCode, TICKS_A_SECOND};
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::time::{MissedTickBehavior, interval};
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::guard::Tries;

const MOST_ROOMS: usize = 200;
const MOST_ROOMS_AN_ADDRESS: usize = 40;
/// Moves are gathered for this long, and told together.
const BEAT: Duration = Duration::from_millis(60);
/// A link that has so many messages unread is dropped. Its player can come back.
const MOST_UNSENT: usize = 256;

#[derive(Default)]
pub struct Rooms(Mutex<House>);

#[derive(Default)]
struct House {
    halls: HashMap<RoomCode, Hall>,
    tries: Tries,
    links: u64,
    /// Whether it hosts only the room that it began with.
    is_private: bool,
}

struct Hall {
    party: Party,
    opened: Instant,
    opener: Option<IpAddr>,
    links: HashMap<Caller, Link>,
    /// Hears who played, once the room has closed.
    clerk: Option<std::sync::mpsc::Sender<Vec<Member>>>,
}

struct Link {
    number: u64,
    outbox: Sender<Utf8Bytes>,
}

/// A link's right to speak for a caller, until another link takes that over.
#[derive(Clone, Copy)]
pub struct Ticket {
    code: RoomCode,
    caller: Caller,
    number: u64,
}

/// Who is at the door.
pub struct Arrival {
    pub code: RoomCode,
    pub address: IpAddr,
    pub reach: Reach,
}

pub fn fresh_secret() -> String {
    format!("{:032x}", rand::random::<u128>())
}

pub fn worded(notice: &Notice) -> Utf8Bytes {
    serde_json::to_string(notice).unwrap_or_default().into()
}

impl Rooms {
    /// Opens the one room that this server will have.
    pub fn host_only(
        &self,
        charter: Charter,
    ) -> (RoomCode, std::sync::mpsc::Receiver<Vec<Member>>) {
        let (code, (clerk, report)) =
            (RoomCode::from_seed(rand::random()), std::sync::mpsc::channel());
        let mut house = self.house();
        house.is_private = true;
        house.halls.insert(code, Hall { clerk: Some(clerk), ..Hall::new(charter, None) });
        (code, report)
    }

    pub fn close(&self, code: RoomCode) {
        if let Some(hall) = self.house().halls.get_mut(&code) {
            hall.party.hear(Caller::Host, Request::Close, hall.now());
        }
    }

    pub fn admit(
        &self,
        arrival: Arrival,
        mut hello: Hello,
    ) -> Result<(Ticket, Receiver<Utf8Bytes>), Refusal> {
        if hello.protocol != PROTOCOL {
            return Err(Refusal::OtherVersion);
        }
        let (house, Arrival { code, address, reach }) = (&mut *self.house(), arrival);
        let is_known = (house.halls.get(&code).zip(hello.secret.as_ref()))
            .is_some_and(|(hall, secret)| hall.party.recognise(secret).is_some());
        // With no tries left even a right code is refused, or the answer would tell it from the rest.
        if !is_known && !house.tries.of(address).has_any() {
            return Err(Refusal::TooManyTries);
        }
        if hello.opens {
            house.tries.of(address).spend();
            hello.secret = Some(house.open(code, address)?);
        }
        let Some(hall) = house.halls.get_mut(&code) else {
            house.tries.of(address).spend();
            return Err(Refusal::NoRoom);
        };
        let (caller, welcome) = hall.party.admit(&hello, fresh_secret(), reach, hall.now())?;
        let (outbox, inbox) = mpsc::channel(MOST_UNSENT);
        let _ = outbox.try_send(worded(&welcome));
        house.links += 1;
        if let Some(earlier) = hall.links.insert(caller, Link { number: house.links, outbox }) {
            let _ = earlier.outbox.try_send(worded(&Notice::Refused(Refusal::Elsewhere)));
        }
        Ok((Ticket { code, caller, number: house.links }, inbox))
    }

    pub fn hear(&self, ticket: Ticket, request: Request) {
        if let Some(hall) = self.house().hall_of(ticket) {
            hall.party.hear(ticket.caller, request, hall.now());
        }
    }

    pub fn lose(&self, ticket: Ticket) {
        if let Some(hall) = self.house().hall_of(ticket) {
            hall.links.remove(&ticket.caller);
            hall.party.lose(ticket.caller, hall.now());
        }
    }

    pub async fn keep_time(self: Arc<Self>) {
        let mut beat = interval(BEAT);
        beat.set_missed_tick_behavior(MissedTickBehavior::Skip);
        loop {
            beat.tick().await;
            let mut house = self.house();
            house.tries.tidy();
            house.halls.retain(|&code, hall| {
                hall.pass();
                if let Some(commission) = hall.party.commission() {
                    let (rooms, opened) = (self.clone(), hall.opened);
                    tokio::task::spawn_blocking(move || {
                        if rooms.house().still_open(code, opened).is_some() {
                            let prepared = commission.prepare().ok();
                            if let Some(hall) = rooms.house().still_open(code, opened) {
                                hall.party.begin(prepared, hall.now());
                            }
                        }
                    });
                }
                !hall.party.is_closed()
            });
        }
    }

    fn house(&self) -> MutexGuard<'_, House> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl House {
    /// Gives the host's secret.
    fn open(&mut self, code: RoomCode, address: IpAddr) -> Result<String, Refusal> {
        let own = self.halls.values().filter(|hall| hall.opener == Some(address)).count();
        match () {
            () if self.is_private => return Err(Refusal::OneRoom),
            () if self.halls.contains_key(&code) => return Err(Refusal::CodeTaken),
            () if self.halls.len() >= MOST_ROOMS || own >= MOST_ROOMS_AN_ADDRESS => {
                return Err(Refusal::ServerFull);
            }
            () => {}
        }
        let (secret, seed) = (fresh_secret(), rand::random());
        let charter = Charter { host_secret: secret.clone(), seed, ..Charter::default() };
        self.halls.insert(code, Hall::new(charter, Some(address)));
        Ok(secret)
    }

    fn still_open(&mut self, code: RoomCode, opened: Instant) -> Option<&mut Hall> {
        self.halls.get_mut(&code).filter(|hall| hall.opened == opened)
    }

    fn hall_of(&mut self, Ticket { code, caller, number }: Ticket) -> Option<&mut Hall> {
        let is_current =
            |hall: &&mut Hall| hall.links.get(&caller).is_some_and(|it| it.number == number);
        self.halls.get_mut(&code).filter(is_current)
    }
}

impl Hall {
    fn new(charter: Charter, opener: Option<IpAddr>) -> Self {
        let (party, links) = (Party::new(charter), HashMap::new());
        Self { party, opened: Instant::now(), opener, links, clerk: None }
    }

    fn now(&self) -> u32 {
        (self.opened.elapsed().as_secs_f64() * f64::from(TICKS_A_SECOND)) as u32
    }

    fn pass(&mut self) {
        let now = self.now();
        for (audience, notice) in self.party.pass(now) {
            let (text, is_last) = (worded(&notice), matches!(notice, Notice::Refused(_)));
            self.links.retain(|&caller, link| {
                let is_theirs =
                    audience == Audience::Everyone || audience == Audience::Only(caller);
                let stays = !is_theirs || link.outbox.try_send(text.clone()).is_ok() && !is_last;
                if !stays {
                    self.party.lose(caller, now);
                }
                stays
            });
        }
        if let Some(clerk) = self.clerk.take_if(|_| self.party.is_closed()) {
            let _ = clerk.send(self.party.snapshot(now).members);
        }
    }
}
