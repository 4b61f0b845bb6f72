//! Steering by tilting the phone, as in the wooden toy.

use super::Vector;

/// The sines of the tilts, about 2 and 14 degrees, at which the ball starts to roll and has full speed.
const LEAST: f32 = 0.035;
const FULL: f32 = 0.25;

/// A device's orientation in degrees, as browsers report it.
#[derive(Clone, Copy, Debug)]
pub struct Attitude {
    /// How far its top is raised.
    pub beta: f32,
    /// How far its right side is lowered.
    pub gamma: f32,
    /// How far the picture is turned from upright, anticlockwise.
    pub screen: f32,
}

#[derive(Default)]
pub struct Tilt {
    now: Option<Attitude>,
    level: Option<Attitude>,
}

impl Attitude {
    /// The way that a marble would roll, in the device's own terms with y running down. Unlike the
    /// angles, it does not leap as the device passes upright.
    fn downhill(self) -> Vector {
        let (beta, gamma) = (self.beta.to_radians(), self.gamma.to_radians());
        Vector::new(beta.cos() * gamma.sin(), beta.sin())
    }
}

impl Tilt {
    /// Turning the screen takes a new level, since the player has changed their grip.
    pub fn sense(&mut self, attitude: Attitude) {
        self.level.take_if(|level| level.screen != attitude.screen);
        self.now = Some(attitude);
    }

    /// However the phone is held at the next push is level.
    pub fn forget_level(&mut self) {
        self.level = None;
    }

    pub fn push(&mut self) -> Vector {
        let Some(now) = self.now else { return Vector::ZERO };
        let lean = now.downhill() - self.level.get_or_insert(now).downhill();
        let strength = ((lean.length() - LEAST) / (FULL - LEAST)).clamp(0.0, 1.0);
        Vector::from_angle(-now.screen.to_radians()).rotate(lean.normalize_or_zero() * strength)
    }
}
