//! A garden's colours at night. The walls sweep through a band of hues round its hedge's.

use std::f32::consts::PI;

use hedgerow_game::{GARDENS, Garden, Rgb};

pub const GOLD: &str = "#ffd76a";
pub const NIGHT: &str = "#070a1a";

#[derive(Clone, Copy, PartialEq)]
pub struct Palette {
    first_hue: f32,
    sweep: f32,
    saturation: u8,
}

impl Palette {
    /// The garden of every game outside the journey gets the widest band.
    pub fn of(garden: &Garden) -> Self {
        let hue = hue(garden.hedge);
        match *garden == GARDENS[0] {
            true => Self { first_hue: hue, sweep: 190.0, saturation: 88 },
            false => Self { first_hue: hue - 35.0, sweep: 70.0, saturation: 88 },
        }
    }

    /// Grey walls, which leave colour to a heat map.
    pub fn greyed(self) -> Self {
        Self { saturation: 8, ..self }
    }

    /// The wall's colour at `share` of the sweep. Past 1 it sweeps back again.
    pub fn wall(self, share: f32) -> String {
        let eased = 0.5 - 0.5 * (share * PI).cos();
        let there_and_back = 1.0 - (share.rem_euclid(2.0) - 1.0).abs();
        let hue = self.first_hue + self.sweep * (0.3 * eased + 0.7 * there_and_back);
        hsl(hue, self.saturation, 66)
    }

    pub fn accent(self) -> String {
        hsl(self.first_hue + 32.0, 80, 70)
    }

    pub fn haze(self) -> String {
        hsl(self.middle_hue(), 55, 19)
    }

    pub fn floor(self) -> String {
        hsl(self.middle_hue(), 42, 11)
    }

    /// From cool near the start to hot far from it.
    pub fn heat(share: f32) -> String {
        hsl(235.0 + 150.0 * share, 70, 17 + (share * 22.0) as u8)
    }

    fn middle_hue(self) -> f32 {
        self.first_hue + self.sweep / 2.0
    }
}

fn hsl(hue: f32, saturation: u8, lightness: u8) -> String {
    format!("hsl({} {saturation}% {lightness}%)", hue as i32)
}

fn hue(colour: Rgb) -> f32 {
    let [red, green, blue] = colour.map(f32::from);
    (3f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees()
}
