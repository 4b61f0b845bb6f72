//! A room and its devices, joined by links that lag.

use std::collections::VecDeque;

use hedgerow_game::hosting::{Audience, Caller, Charter, Notice, Party, Plan, Reach, Snapshot};
use hedgerow_game::*;

use crate::common::{Id, choose};

const HOST: &str = "the host's secret";

pub struct Player {
    pub app: App,
    /// In ticks, each way.
    pub lag: u32,
    /// While it is, nothing gets through, and neither end is told.
    pub is_cut_off: bool,
    /// While it is, it has no ticks.
    pub is_asleep: bool,
    caller: Option<Caller>,
    up: VecDeque<(u32, Call)>,
    down: VecDeque<(u32, String)>,
}

pub struct Network {
    pub party: Party,
    pub now: u32,
    /// The first is the host.
    pub players: Vec<Player>,
}

pub fn code() -> RoomCode {
    RoomCode::parse("BCDFG").unwrap()
}

impl Network {
    pub fn new(kinds: &[RoundKind], mut host: App) -> Self {
        let rounds = kinds.len() as u8;
        let plan = Plan { kinds: kinds.to_vec(), rounds, difficulty: 0, ..Plan::default() };
        let party = Party::new(Charter { host_secret: HOST.into(), plan, ..Charter::default() });
        let mut network = Self { party, now: 0, players: Vec::new() };
        host.join_room(code(), "", Some(HOST));
        network.connect(host, 0);
        network
    }

    pub fn join(&mut self, mut app: App, name: &str, lag: u32) -> usize {
        app.join_room(code(), name, None);
        self.connect(app, lag)
    }

    pub fn connect(&mut self, app: App, lag: u32) -> usize {
        let (up, down) = Default::default();
        self.players.push(Player {
            app,
            lag,
            is_cut_off: false,
            is_asleep: false,
            caller: None,
            up,
            down,
        });
        self.pass(2 * lag + 4);
        self.players.len() - 1
    }

    pub fn app(&mut self, player: usize) -> &mut App {
        &mut self.players[player].app
    }

    pub fn state(&self) -> Snapshot {
        self.party.snapshot(self.now)
    }

    /// The host goes on, and any count is waited out.
    pub fn advance(&mut self) {
        self.pass(40);
        choose(self.app(0), &[Id::Party(PartyItem::Advance)]);
        self.pass(4);
        self.pass(self.state().round.map_or(0, |round| (-round.clock).max(0) as u32));
    }

    pub fn pass(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick());
    }

    fn tick(&mut self) {
        self.now += 1;
        let now = self.now;
        for (number, player) in self.players.iter_mut().enumerate() {
            if !player.is_asleep {
                player.app.tick();
            }
            let calls = player.app.take_calls();
            player.caller.take_if(|_| calls.iter().any(|call| matches!(call, Call::Dial(..))));
            let calls = calls.into_iter().filter(|_| !player.is_cut_off);
            player.up.extend(calls.map(|call| (now + player.lag, call)));
            while let Some((_, call)) = player.up.pop_front_if(|it| it.0 <= now) {
                match (call, player.caller) {
                    (Call::Dial(_, hello), _) => {
                        let hello = serde_json::from_str(&hello).unwrap();
                        let outcome =
                            self.party.admit(&hello, format!("s{number}"), Reach::Likewise, now);
                        player.caller = outcome.as_ref().ok().map(|it| it.0);
                        player.tell(&outcome.map_or_else(Notice::Refused, |it| it.1), now);
                    }
                    (Call::Send(text), Some(caller)) => {
                        self.party.hear(caller, serde_json::from_str(&text).unwrap(), now)
                    }
                    _ => player.caller.take().into_iter().for_each(|it| self.party.lose(it, now)),
                }
            }
        }
        if let Some(commission) = self.party.commission() {
            self.party.begin(commission.prepare().ok(), now);
        }
        let post = self.party.pass(now);
        for player in &mut self.players {
            for (to, notice) in &post {
                if player
                    .caller
                    .is_some_and(|it| [Audience::Everyone, Audience::Only(it)].contains(to))
                {
                    player.tell(notice, now);
                }
            }
            while let Some((_, text)) = player.down.pop_front_if(|it| it.0 <= now) {
                player.app.command(Command::Heard(text));
            }
        }
    }
}

impl Player {
    fn tell(&mut self, notice: &Notice, now: u32) {
        if !self.is_cut_off {
            self.down.push_back((now + self.lag, serde_json::to_string(notice).unwrap()));
        }
    }
}
