//! A picture, and what the caller says of it.

use hedgerow_maze::Point;

use super::pixels::Colour;
use crate::read::projection::Projection;
use crate::{InputFormat, ReadOptions};

pub(in crate::read) struct Scene<'a> {
    pub size: (usize, usize),
    pub colour: &'a dyn Fn(usize, usize) -> Colour,
    /// From these pixels to the file's own, in which places are given and told. An SVG's differ.
    pub view: Projection,
    /// Whether the walls are light, if that is known.
    pub light_walls: Option<bool>,
    /// Whether one exact colour fills a good part of it, which a camera's noise never allows.
    pub is_drawn: bool,
    pub options: &'a ReadOptions,
}

impl Scene<'_> {
    /// The colour at a place in the file's own pixels, or at the nearest that there is.
    pub fn colour_at(&self, place: Point) -> Colour {
        let Point { x, y } = self.view.inverse().apply(place);
        (self.colour)((x as usize).min(self.size.0 - 1), (y as usize).min(self.size.1 - 1))
    }

    /// The same with a camera's noise evened out.
    pub fn colour_round(&self, Point { x, y }: Point) -> Colour {
        let near = [-1.0, 0.0, 1.0];
        let all = near.map(|dy| near.map(|dx| self.colour_at(Point::new(x + dx, y + dy))));
        [0, 1, 2].map(|i| (all.iter().flatten().map(|it| u32::from(it[i])).sum::<u32>() / 9) as u8)
    }

    /// Naming the format asks for the walls alone, whatever stands among them.
    pub fn heeds_symbols(&self) -> bool {
        self.options.format != Some(InputFormat::Picture)
    }
}

/// The pixel that a place is in.
pub(in crate::read) fn pixel(place: Point) -> (u32, u32) {
    (place.x as u32, place.y as u32)
}
