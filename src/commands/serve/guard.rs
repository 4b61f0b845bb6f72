//! Limits on how fast anything may be tried or said.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::Instant;

/// Wrong codes and new rooms from one address: a whole class may mistype at once, but then there
/// is only one try a second at 3 million codes.
const TRIES: Allowance = Allowance { at_once: 100.0, a_second: 1.0 };
/// A device sends at most one in a tick.
pub const MESSAGES: Allowance = Allowance { at_once: 300.0, a_second: 70.0 };
/// Enough for a school, and not enough to fill the server.
const MOST_LINKS_AN_ADDRESS: usize = 1200;
/// Past so many addresses with tries spent, the rest share one allowance.
const MOST_ADDRESSES: usize = 4096;

#[derive(Clone, Copy)]
pub struct Allowance {
    at_once: f64,
    a_second: f64,
}

pub struct Bucket {
    allowance: Allowance,
    left: f64,
    filled: Instant,
}

impl Bucket {
    pub fn new(allowance: Allowance) -> Self {
        Self { allowance, left: allowance.at_once, filled: Instant::now() }
    }

    pub fn has_any(&mut self) -> bool {
        let now = Instant::now();
        let seconds = (now - std::mem::replace(&mut self.filled, now)).as_secs_f64();
        self.left = (self.left + seconds * self.allowance.a_second).min(self.allowance.at_once);
        self.left >= 1.0
    }

    pub fn spend(&mut self) -> bool {
        let has_any = self.has_any();
        self.left -= f64::from(has_any);
        has_any
    }

    fn is_full(&mut self) -> bool {
        self.has_any() && self.left >= self.allowance.at_once
    }
}

/// An address is forgotten once its allowance is whole again.
#[derive(Default)]
pub struct Tries(HashMap<Option<IpAddr>, Bucket>);

impl Tries {
    pub fn of(&mut self, address: IpAddr) -> &mut Bucket {
        let is_known = self.0.contains_key(&Some(address));
        let key = (is_known || self.0.len() < MOST_ADDRESSES).then_some(address);
        self.0.entry(key).or_insert_with(|| Bucket::new(TRIES))
    }

    pub fn tidy(&mut self) {
        self.0.retain(|_, bucket| !bucket.is_full());
    }
}

/// One IPv6 machine can take any address of its network.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// How many links each address has open.
#[derive(Clone, Default)]
pub struct Holdings(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// One of them, until it is dropped.
pub struct Holding(Holdings, IpAddr);

impl Holdings {
    pub fn take(&self, address: IpAddr) -> Option<Holding> {
        let mut counts = self.0.lock().ok()?;
        let count = counts.entry(address).or_default();
        (*count < MOST_LINKS_AN_ADDRESS).then(|| {
            *count += 1;
            Holding(self.clone(), address)
        })
    }
}

impl Drop for Holding {
    fn drop(&mut self) {
        let Ok(mut counts) = self.0.0.lock() else { return };
        if let Some(left @ 1..) = counts.remove(&self.1).map(|count| count - 1) {
            counts.insert(self.1, left);
        }
    }
}
