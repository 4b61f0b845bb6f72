//! What a device and the server say to each other, as JSON. Nobody stores it.

use hedgerow_maze::Cell;
use serde::{Deserialize, Serialize};

use super::names::Animal;
use super::plan::{Plan, RoundKind};
use crate::rules::log::Seat;
use crate::rules::ticks::TICKS_A_SECOND;

/// Both ends must have the same. It changes whenever a message or a rule of a round does.
pub const PROTOCOL: u32 = 1;
pub const MOST_SPARES: usize = 4;
/// The server says something to everyone at least this often, so that a dead link shows.
pub(crate) const PULSE_TICKS: u32 = 2 * TICKS_A_SECOND;

/// The first message on a link.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hello {
    pub protocol: u32,
    /// Whether the room is to be made. The device picks its code, so a proxy can route by that.
    pub opens: bool,
    /// From an earlier [`Notice::Welcome`].
    pub secret: Option<String>,
    /// Those that this browser has had lately, in windows that may have been closed.
    pub spares: Vec<String>,
    pub name: String,
    pub is_by_ear: bool,
}

/// A tick of the round, and an act as a run's code has it.
pub type Stamped = (u32, u8);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// They follow the first `from` of the run. Only in a puzzle may that take any back.
    Moves {
        round: u32,
        from: usize,
        moves: Vec<Stamped>,
    },
    Signal(Signal),
    Name(String),
    Leave,
    // The rest are the host's.
    Plan(Plan),
    Remove(Seat),
    /// Go on from the stage with this serial, so that a double tap skips nothing.
    Advance(u32),
    Close,
}

/// From a guide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Signal {
    /// In eighths of a turn, clockwise from north.
    Go(u8),
    Stop,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    /// The host has no seat of their own, but [`Snapshot::host_seat`].
    Welcome {
        secret: String,
        seat: Option<Seat>,
        reach: Reach,
    },
    Snapshot(Snapshot),
    /// The seat's run as the server has it, after a return or a move that was refused.
    Run {
        round: u32,
        clock: i32,
        moves: Vec<Stamped>,
        is_a_correction: bool,
    },
    /// The cells entered since the last. `clock` is below zero while the round is counted in.
    Steps {
        round: u32,
        clock: i32,
        steps: Vec<(Seat, Cell)>,
    },
    Signal(Signal),
    /// The last message on a link.
    Refused(Refusal),
}

/// How other devices can come to the server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    /// By the address that this one used.
    #[default]
    Likewise,
    At(String),
    /// It listens only to its own machine.
    Loopback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    NoRoom,
    CodeTaken,
    Locked,
    RoomFull,
    ServerFull,
    /// The server has one room, and makes no other.
    OneRoom,
    TooManyTries,
    Removed,
    Closed,
    Idle,
    /// The same secret has come on another link.
    Elsewhere,
    /// Its messages are too many or too long.
    Flooding,
    OtherVersion,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// It counts the changes of stage.
    pub serial: u32,
    pub stage: Stage,
    pub plan: Plan,
    pub host_seat: Option<Seat>,
    pub members: Vec<Member>,
    /// The one that is being played, or was last.
    pub round: Option<Billing>,
    /// Once it is over, the code of each run that was made in it.
    pub runs: Vec<(Seat, String)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    #[default]
    Lobby,
    Round,
    Standings,
    Podium,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Billing {
    /// The serial of its stage.
    pub id: u32,
    /// Its place in the party, from 0.
    pub place: usize,
    pub kind: RoundKind,
    pub code: String,
    pub limit: u32,
    pub clock: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub seat: Seat,
    pub animal: Animal,
    pub name: String,
    pub is_here: bool,
    pub part: Part,
    /// Where they stand, unless that would give a puzzle away.
    pub cell: Option<Cell>,
    /// By round.
    pub scores: Vec<Option<Score>>,
}

/// In the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Waits,
    Runs,
    Guides(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub ticks: u32,
    pub moves: usize,
    /// None are given until the round is over.
    pub points: u32,
}

impl Snapshot {
    pub fn member(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == seat)
    }

    pub(crate) fn is_last_round(&self) -> bool {
        self.round.as_ref().is_some_and(|it| it.place + 1 >= self.plan.rounds.into())
    }
}

impl Member {
    pub fn points(&self) -> u32 {
        self.scores.iter().flatten().fold(0, |sum, score| sum.saturating_add(score.points))
    }

    pub fn score(&self, round: usize) -> Option<Score> {
        *self.scores.get(round)?
    }
}
