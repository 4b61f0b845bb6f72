//! A room with no network: the real party, one player's game, and two guests who stand still.

use hedgerow_game::hosting::{Audience, Caller, Charter, Hello, Party, Plan, Reach, Request};
use hedgerow_game::{App, Call, Command, RoomCode, RoundKind};

const HOST: &str = "host";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Host,
    Runner,
    /// In a round for pairs. In any other it runs.
    Guide,
}

pub struct Room {
    party: Party,
    player: Option<Caller>,
    now: u32,
}

impl Room {
    pub fn enter(app: &mut App, part: Part) -> Self {
        let kinds = RoundKind::ALL.to_vec();
        let plan = Plan { rounds: kinds.len() as u8, kinds, difficulty: 1, ..Plan::default() };
        let party = Party::new(Charter { host_secret: HOST.into(), plan, ..Charter::default() });
        let mut room = Self { party, player: None, now: 0 };
        app.command(Command::Site("http://192.168.1.20:8417/".into()));
        app.join_room(RoomCode::from_seed(1), "", (part == Part::Host).then_some(HOST));
        room.exchange(app);
        // Whoever plays by ear is the one who is guided.
        let hello = Hello { is_by_ear: part == Part::Guide, ..Hello::default() };
        for secret in ["a", "b"] {
            room.party.admit(&hello, secret.into(), Reach::Likewise, 0).unwrap();
        }
        room
    }

    /// Starts or ends a round.
    pub fn advance(&mut self) {
        let serial = self.party.snapshot(self.now).serial;
        self.party.hear(Caller::Host, Request::Advance(serial), self.now);
    }

    pub fn close(&mut self) {
        self.party.hear(Caller::Host, Request::Close, self.now);
    }

    /// One tick of the server.
    pub fn exchange(&mut self, app: &mut App) {
        self.now += 1;
        let mut notices = Vec::new();
        for call in app.take_calls() {
            match (call, self.player) {
                (Call::Dial(_, hello), _) => {
                    let hello = serde_json::from_str(&hello).unwrap();
                    let admitted = self.party.admit(&hello, "c".into(), Reach::Likewise, self.now);
                    self.player = admitted.as_ref().ok().map(|it| it.0);
                    notices.extend(admitted.map(|it| it.1));
                }
                (Call::Send(request), Some(player)) => {
                    self.party.hear(player, serde_json::from_str(&request).unwrap(), self.now)
                }
                _ => self.player = None,
            }
        }
        if let Some(commission) = self.party.commission() {
            self.party.begin(commission.prepare().ok(), self.now);
        }
        let is_told = |to| {
            self.player.is_some_and(|it| [Audience::Everyone, Audience::Only(it)].contains(&to))
        };
        let post = self.party.pass(self.now).into_iter().filter(|it| is_told(it.0));
        for notice in notices.into_iter().chain(post.map(|it| it.1)) {
            app.command(Command::Heard(serde_json::to_string(&notice).unwrap()));
        }
    }
}
