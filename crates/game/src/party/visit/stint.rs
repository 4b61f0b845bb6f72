//! This player's run in a round. Moves are made here at once, and told to the server as the pace allows.

use crate::party::pace::Governor;
use crate::party::wire::Stamped;
use crate::rules::log::Entry;
use crate::rules::run::byte_of;

/// After a dropped link there may be many to send, and a message has a limit.
const MOST_AT_ONCE: usize = 400;

pub(crate) struct Stint {
    pub moves: Vec<Stamped>,
    /// The acts that the server has, or will have. `None` until it has said, after a return.
    told: Option<Vec<u8>>,
    governor: Governor,
    /// Once a game has been made from these moves, whether that was for the ear.
    pub laid_by_ear: Option<bool>,
}

impl Stint {
    pub fn new(mut governor: Governor, moves: Vec<Stamped>) -> Self {
        moves.iter().for_each(|&(tick, _)| governor.note(tick));
        Self { told: Some(acts(&moves)), moves, governor, laid_by_ear: None }
    }

    pub fn lose_touch(&mut self) {
        self.told = None;
    }

    /// Goes on from what the server has, if this run leads on from that.
    pub fn regain_touch(&mut self, held: &[Stamped], may_undo: bool) -> bool {
        let held = acts(held);
        let follows = !self.moves.is_empty() && (may_undo || acts(&self.moves).starts_with(&held));
        self.told = Some(held);
        follows
    }

    /// Stamps whatever is new in the game's own log.
    pub fn follow(&mut self, log: &[Entry], clock: u32) {
        let same = log.iter().zip(&self.moves).take_while(|(a, b)| byte_of(a.act) == b.1).count();
        self.moves.truncate(same);
        for entry in &log[same..] {
            let tick = clock.max(self.governor.earliest());
            self.governor.note(tick);
            self.moves.push((tick, byte_of(entry.act)));
        }
    }

    /// The moves whose time has come, and how many of those already told they follow.
    pub fn take_due(&mut self, clock: u32) -> Option<(usize, Vec<Stamped>)> {
        let told = self.told.as_mut()?;
        let from = told.iter().zip(&self.moves).take_while(|(a, b)| **a == b.1).count();
        let due = self.moves[from..].iter().take_while(|it| it.0 <= clock).take(MOST_AT_ONCE);
        let due = Vec::from_iter(due.copied());
        if due.is_empty() && from == told.len() {
            return None;
        }
        told.truncate(from);
        told.extend(acts(&due));
        Some((from, due))
    }

    pub fn is_told(&self) -> bool {
        self.told.as_ref().is_some_and(|told| told.len() == self.moves.len())
    }

    /// Whether a move now would outrun the pace.
    pub fn is_ahead(&self, clock: u32) -> bool {
        self.governor.earliest() > clock
    }
}

fn acts(moves: &[Stamped]) -> Vec<u8> {
    moves.iter().map(|it| it.1).collect()
}
