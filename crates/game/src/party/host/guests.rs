//! Who is in a room, and by what secret and name.

use std::collections::BTreeSet;

use crate::party::names::{self, Animal, LONGEST_NAME};
use crate::party::wire::{Hello, Part, Score};
use crate::rules::log::Seat;

pub const MOST_PLAYERS: usize = 64;

/// Who is on the other end of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Caller {
    Host,
    Player(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    Here,
    /// The link dropped at this tick.
    Away(u32),
    Gone,
}

pub(super) struct Guest {
    pub seat: Seat,
    /// The host's own seat has none.
    pub secret: Option<String>,
    pub presence: Presence,
    pub is_by_ear: bool,
    pub part: Part,
    /// How often they have been a guide.
    pub guided: u32,
    pub scores: Vec<Option<Score>>,
    dealt: &'static str,
    typed: String,
}

impl Guest {
    pub fn name(&self, may_be_typed: bool) -> &str {
        if may_be_typed && !self.typed.is_empty() { &self.typed } else { self.dealt }
    }

    pub fn is_awaited(&self, now: u32, patience: u32) -> bool {
        match self.presence {
            Presence::Away(since) => now - since < patience,
            presence => presence == Presence::Here,
        }
    }

    pub fn animal(&self) -> Animal {
        Animal::for_seat(self.seat)
    }
}

#[derive(Default)]
pub(super) struct Guests {
    pub list: Vec<Guest>,
    /// No seat's number is used twice.
    seats: Seat,
    /// The last few secrets whose players the host removed.
    removed: Vec<String>,
}

impl Guests {
    pub fn get(&mut self, seat: Seat) -> Option<&mut Guest> {
        self.list.iter_mut().find(|guest| guest.seat == seat)
    }

    pub fn with_secret(&self, secret: &str) -> Option<Seat> {
        let has_it = |guest: &&Guest| guest.secret.as_deref().is_some_and(|it| is_same(it, secret));
        self.list.iter().find(has_it).map(|guest| guest.seat)
    }

    pub fn was_removed(&self, secret: &str) -> bool {
        self.removed.iter().any(|it| is_same(it, secret))
    }

    /// `None` if the room is full. Whoever went without playing gives up their place.
    pub fn seat(&mut self, secret: Option<String>, hello: &Hello, seed: u64) -> Option<Seat> {
        if self.list.len() >= MOST_PLAYERS {
            let has_no_stake = |it: &Guest| {
                it.presence != Presence::Here && it.scores.is_empty() && it.secret.is_some()
            };
            self.list.remove(self.list.iter().position(has_no_stake)?);
        }
        let is_free = |name: &&str| self.list.iter().all(|guest| guest.dealt != *name);
        let free = Vec::from_iter(names::dealt().filter(is_free));
        let seat = self.seats;
        self.seats += 1;
        self.list.push(Guest {
            seat,
            secret,
            presence: Presence::Here,
            is_by_ear: hello.is_by_ear,
            part: Part::Waits,
            guided: 0,
            scores: Vec::new(),
            dealt: free[(seed % free.len() as u64) as usize],
            typed: String::new(),
        });
        self.rename(seat, &hello.name);
        // A name that was typed earlier may be the one that has now been dealt.
        let dealt = self.list[self.list.len() - 1].dealt;
        if let Some(double) = self.list.iter().find(|it| it.typed.eq_ignore_ascii_case(dealt)) {
            let (double, typed) = (double.seat, double.typed.clone());
            self.rename(double, &typed);
        }
        Some(seat)
    }

    /// A name that another has gets a number after it.
    pub fn rename(&mut self, seat: Seat, typed: &str) {
        let wished = names::tidied(typed);
        let others = self.list.iter().filter(|guest| guest.seat != seat);
        let taken = others.flat_map(|guest| [guest.dealt, &guest.typed]).map(str::to_lowercase);
        let taken = BTreeSet::from_iter(taken);
        let is_free = |name: &String| name.is_empty() || !taken.contains(&name.to_lowercase());
        let stem = String::from_iter(wished.chars().take(LONGEST_NAME - 3));
        let numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
        let name = [wished.clone()].into_iter().chain(numbered).find(is_free);
        if let Some(guest) = self.get(seat) {
            guest.typed = name.unwrap_or_default();
        }
    }

    pub fn forget(&mut self, seat: Seat) -> Option<Guest> {
        Some(self.list.remove(self.list.iter().position(|guest| guest.seat == seat)?))
    }

    pub fn remove(&mut self, seat: Seat) {
        let secret = self.forget(seat).and_then(|guest| guest.secret);
        self.removed.splice(..0, secret);
        self.removed.truncate(MOST_PLAYERS);
    }

    /// Gives everyone their part in a round, and tells who runs. In pairs, the one who has guided
    /// less does so, unless they go by ear. One who is left over helps to guide the last pair.
    pub fn cast(&mut self, in_pairs: bool, is_cast: impl Fn(&Guest) -> bool) -> Vec<Seat> {
        self.list.iter_mut().for_each(|guest| guest.part = Part::Waits);
        let mut players = Vec::from_iter(self.list.iter_mut().filter(|guest| is_cast(guest)));
        let (mut runners, mut left) = (Vec::new(), &mut players[..]);
        while !left.is_empty() {
            let size = if !in_pairs {
                1
            } else if left.len() <= 3 {
                left.len()
            } else {
                2
            };
            let (team, rest) = std::mem::take(&mut left).split_at_mut(size);
            let keenest = team.iter().rev().max_by_key(|guest| (guest.is_by_ear, guest.guided));
            let runner = keenest.map_or(0, |guest| guest.seat);
            for guest in team {
                guest.part = if guest.seat == runner { Part::Runs } else { Part::Guides(runner) };
                guest.guided += u32::from(guest.seat != runner);
            }
            runners.push(runner);
            left = rest;
        }
        runners
    }
}

/// It takes as long wherever they differ.
pub(super) fn is_same(secret: &str, guess: &str) -> bool {
    let differences = secret.bytes().zip(guess.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
    secret.len() == guess.len() && std::hint::black_box(differences) == 0
}
