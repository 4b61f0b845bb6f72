//! What drifts over the whole garden. It is sparse and small, so that it never hides the way.

use super::look::{Look, Weather, translucent};
use super::pen::{Lots, Pen, Sketch};
use crate::world::{Area, Vector};

/// The counts are for a screen of this area, in CSS pixels.
const USUAL_SCREEN: f32 = 1280.0 * 800.0;
const OFF_SCREEN: f32 = 20.0;

/// The pen is in CSS pixels. `shift` is the camera's, so that the air stays put as the view moves.
pub fn draw(pen: &Pen, look: Look, screen: Vector, shift: Vector, beat: f32) {
    let Some(weather) = look.weather else { return };
    // How many, how fast in CSS pixels a second, and how far each sways.
    let (count, wind, sway) = match weather {
        Weather::Petals => (14.0, Vector::new(26.0, 20.0), 16.0),
        Weather::Pollen => (16.0, Vector::new(12.0, -5.0), 12.0),
        Weather::Leaves => (14.0, Vector::new(-30.0, 34.0), 24.0),
        Weather::Snow => (70.0, Vector::new(8.0, 34.0), 10.0),
        Weather::Drizzle => (36.0, Vector::new(-70.0, 380.0), 0.0),
        Weather::Fireflies => (22.0, Vector::new(3.0, -2.0), 26.0),
    };
    let air = Area { low: Vector::ZERO, high: screen }.grown(OFF_SCREEN);
    let mut lots = Lots::at(Vector::ZERO);
    for _ in 0..(count * (screen.element_product() / USUAL_SCREEN).clamp(0.45, 2.0)) as u32 {
        let (size, phase) = (lots.between(0.7, 1.3), beat + lots.between(0.0, 60.0));
        let wander = Vector::new((phase * 0.9).sin(), (phase * 0.6).cos() * 0.6) * sway;
        let drift = lots.within(air) + wind * size * beat + wander + shift;
        let (at, bloom) = (air.low + drift.rem_euclid(air.size()), lots.pick(&look.blooms));
        match weather {
            Weather::Petals | Weather::Leaves => {
                let size = size * if weather == Weather::Leaves { 6.0 } else { 4.0 };
                let breadth = 0.2 + 0.4 * (phase * 2.0).sin().abs();
                pen.begin_path();
                pen.oval(at, Vector::from_angle(phase * 1.3) * size, size * breadth);
                pen.fill_with(&translucent(bloom, 0.9));
            }
            Weather::Pollen => pen.disc(at, 1.8 * size, "#fffbe0c0"),
            Weather::Snow => pen.disc(at, 2.3 * size, "#ffffffe0"),
            Weather::Drizzle => {
                pen.begin_path();
                pen.line(at, at + wind * 0.03);
                pen.stroke_with("#ffffff70", 1.2);
            }
            Weather::Fireflies => pen.faded(0.4 + 0.6 * (phase * 1.4).sin(), || {
                pen.disc(at, 6.0 * size, "#e8ff8a30");
                pen.disc(at, 1.8 * size, "#f6ffb8");
            }),
        }
    }
}
