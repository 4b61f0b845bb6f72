//! Where a figure stands on the screen, and how much room it has.

use hedgerow_maze::Point;
use ratatui::style::Style;

use super::lens::{Lens, Medium};
use crate::palette::{DOOR, EXIT, Paint};
use crate::sheet::{Sheet, width_of};

/// Clockwise from north.
pub(crate) const ARROWS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];

/// Faces one, two, three and four columns wide.
pub(super) type Faces<'a> = [&'a str; 4];

/// The characters that a figure covers.
pub(super) struct Spot {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    /// Whether there is room for half a row more, above and below.
    is_round: bool,
}

impl Spot {
    pub fn new(lens: &Lens, at: Point) -> Self {
        let (width, height, is_round) = match (lens.medium, lens.scale.x.round() as i32) {
            (Medium::Tiles, dots) => (dots, dots / 2, false),
            (Medium::Boxes, 8..) | (Medium::Dots, 10..) => (5, 1, true),
            (Medium::Boxes, _) | (Medium::Dots, 6..) => (3, 1, false),
            (Medium::Strokes, _) | (Medium::Dots | Medium::Plan, 3..) => (2, 1, false),
            (Medium::Dots | Medium::Plan, _) => (1, 1, false),
        };
        let middle = lens.project(at);
        let start =
            |middle: f64, length: i32| (middle - f64::from(length) / 2.0 + 0.49).floor() as i32;
        Self {
            x: start(middle.x, width),
            y: start(middle.y / 2.0, height),
            width,
            height,
            is_round,
        }
    }

    pub fn figure(&self, sheet: &mut Sheet, faces: Faces, paint: Paint) {
        let badge = sheet.badge(paint);
        for x in self.x..self.x + self.width {
            (self.y..self.y + self.height).for_each(|y| sheet.put(x, y, ' ', badge));
            if self.is_round && !sheet.look.ascii && x > self.x && x < self.x + self.width - 1 {
                sheet.put(x, self.y - 1, '▄', sheet.pen(paint));
                sheet.put(x, self.y + 1, '▀', sheet.pen(paint));
            }
        }
        self.write(sheet, faces, badge);
    }

    /// A face alone, on whatever ground is there.
    pub fn write(&self, sheet: &mut Sheet, faces: Faces, style: Style) {
        let face = faces[if self.width > 4 { 3 - self.width % 2 } else { self.width - 1 } as usize];
        for (x, symbol) in (self.x + (self.width - width_of(face)) / 2..).zip(face.chars()) {
            sheet.put(x, self.y + (self.height - 1) / 2, symbol, style);
        }
    }

    /// Two leaves that slide in from the sides, an eighth of a column at a time.
    pub fn door(&self, sheet: &mut Sheet, open: f32) {
        const FROM_LEFT: [char; 9] = [' ', '▏', '▎', '▍', '▌', '▋', '▊', '▉', '█'];
        let leaf = ((1.0 - open) * 4.0 * self.width as f32) as i32;
        for column in 0..self.width {
            let from_edge = column.min(self.width - 1 - column);
            let eighths = if open > 0.0 { (leaf - 8 * from_edge).clamp(0, 8) as usize } else { 8 };
            let (symbol, style) = match sheet.look.has_blocks() {
                _ if eighths == 0 => continue,
                true if column == from_edge => {
                    (FROM_LEFT[eighths], sheet.pen(DOOR).patch(sheet.wash(EXIT)))
                }
                true => (FROM_LEFT[8 - eighths], sheet.pen(EXIT).patch(sheet.wash(DOOR))),
                false if eighths < 4 => continue,
                false => (if eighths < 8 { '|' } else { 'X' }, sheet.badge(EXIT)),
            };
            (self.y..self.y + self.height)
                .for_each(|y| sheet.put(self.x + column, y, symbol, style));
        }
    }
}
