//! Fingers and the mouse: which of them steers, and when two are a pinch instead.

use super::Vector;
use super::camera::Gesture;

/// How far a finger moves for a full push, in CSS pixels.
pub const STICK_REACH: f32 = 34.0;
/// Smaller pushes are a trembling hand.
const DEAD_ZONE: f32 = 0.2;
/// The mouse pulls with full strength from this many cells away.
const MOUSE_REACH: f32 = 0.9;
/// Of two fingers, both must move this far for a pinch, or one alone three times as far to steer.
const STIRRED: f32 = 8.0;

/// A pointer that is held down, in CSS pixels.
#[derive(Clone, Copy)]
pub struct Contact {
    id: i32,
    landed: Vector,
    pub at: Vector,
    /// A finger works a stick, whose base trails after it. A mouse has none: it pulls the player.
    pub base: Option<Vector>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Grip {
    #[default]
    Steering,
    /// A second finger landed before the first had steered.
    Undecided,
    Pinching,
    /// It came down on the sky round a cube, and turns that.
    Looking,
}

#[derive(Default)]
pub struct Pointers {
    contacts: Vec<Contact>,
    grip: Grip,
    /// One that came and went between two ticks still counts for one.
    unfelt: Option<Contact>,
}

impl Contact {
    fn push(self, player: Vector, scale: f32) -> Option<Vector> {
        let push = match self.base {
            Some(base) => (self.at - base) / STICK_REACH,
            None => (self.at - player) / (scale * MOUSE_REACH),
        };
        (push.length() > DEAD_ZONE).then(|| push.clamp_length_max(1.0))
    }

    fn travel(self) -> f32 {
        self.at.distance(self.landed)
    }
}

impl Pointers {
    pub fn down(&mut self, id: i32, at: Vector, is_finger: bool) {
        self.up(id);
        if is_finger
            && self.contacts.iter().any(|other| other.base.is_some() && other.travel() < STIRRED)
        {
            self.grip = Grip::Undecided;
        }
        self.contacts.push(Contact { id, landed: at, at, base: is_finger.then_some(at) });
        self.unfelt = self.steering();
    }

    /// Until it is lifted, what has just come down moves the view and steers nobody.
    pub fn only_look(&mut self) {
        (self.grip, self.unfelt) = (Grip::Looking, None);
    }

    /// Where there is nobody to steer, a drag moves the view.
    pub fn moved(&mut self, id: i32, at: Vector, is_steered: bool) -> Option<Gesture> {
        let contact = self.contacts.iter_mut().find(|contact| contact.id == id)?;
        let before = std::mem::replace(&mut contact.at, at);
        contact.base = contact.base.map(|base| at - (at - base).clamp_length_max(STICK_REACH));
        let travel = contact.travel();
        let other = self.contacts.iter().copied().find(|other| other.id != id);
        if self.grip == Grip::Undecided && travel > STIRRED {
            if other.is_some_and(|other| other.travel() > STIRRED) {
                self.grip = Grip::Pinching;
            } else if travel > 3.0 * STIRRED {
                self.grip = Grip::Steering;
            }
        }
        if is_steered && !matches!(self.grip, Grip::Pinching | Grip::Looking) {
            self.unfelt = self.steering();
            return None;
        }
        Some(match other {
            Some(Contact { at: other, .. }) => Gesture {
                about: at.midpoint(other),
                shift: (at - before) / 2.0,
                factor: at.distance(other).max(1.0) / before.distance(other).max(1.0),
            },
            None => Gesture { about: at, shift: at - before, factor: 1.0 },
        })
    }

    pub fn up(&mut self, id: i32) {
        self.contacts.retain(|contact| contact.id != id);
        if self.contacts.is_empty() || self.grip == Grip::Undecided {
            self.grip = Grip::Steering;
        }
    }

    pub fn is_alone(&self) -> bool {
        self.contacts.len() == 1
    }

    /// The one that steers: the first to have moved, or a mouse.
    pub fn steering(&self) -> Option<Contact> {
        let is_active = |it: &&Contact| it.base.is_none() || it.travel() >= STIRRED;
        let contact = self.contacts.iter().find(is_active).or(self.contacts.first());
        contact.copied().filter(|_| self.grip == Grip::Steering)
    }

    /// The push, for one tick, on a player at `player` in a maze drawn `scale` pixels to the cell.
    pub fn take_push(&mut self, player: Vector, scale: f32) -> Vector {
        let unfelt = self.unfelt.take();
        self.steering().or(unfelt).and_then(|it| it.push(player, scale)).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: f32) -> Vector {
        Vector::new(x, 100.0)
    }

    fn push(pointers: &mut Pointers) -> Vector {
        pointers.take_push(at(0.0), 30.0)
    }

    #[test]
    fn a_resting_finger_does_not_stop_the_other_whichever_landed_first() {
        for is_resting_first in [false, true] {
            let mut pointers = Pointers::default();
            if is_resting_first {
                pointers.down(2, at(300.0), true);
            }
            pointers.down(1, at(50.0), true);
            assert!(pointers.moved(1, at(100.0), true).is_none());
            if !is_resting_first {
                pointers.down(2, at(300.0), true);
            }
            assert_eq!(push(&mut pointers), Vector::X);
            pointers.up(2);
            assert_eq!(push(&mut pointers), Vector::X);
        }
    }

    #[test]
    fn two_fingers_that_part_zoom_and_never_steer() {
        let mut pointers = Pointers::default();
        pointers.down(1, at(100.0), true);
        pointers.down(2, at(200.0), true);
        let mut zoom = 1.0;
        for step in 1..=10_u8 {
            for (id, x) in
                [(1, 100.0 - 10.0 * f32::from(step)), (2, 200.0 + 10.0 * f32::from(step))]
            {
                zoom *= pointers.moved(id, at(x), true).map_or(1.0, |gesture| gesture.factor);
                assert_eq!(push(&mut pointers), Vector::ZERO);
            }
        }
        assert!((2.5..3.01).contains(&zoom), "{zoom}");
        pointers.up(2);
        assert_eq!(push(&mut pointers), Vector::ZERO);
    }

    #[test]
    fn a_click_between_two_ticks_pushes_once() {
        let mut pointers = Pointers::default();
        pointers.down(1, at(90.0), false);
        pointers.up(1);
        assert_eq!([push(&mut pointers), push(&mut pointers)], [Vector::X, Vector::ZERO]);
    }
}
