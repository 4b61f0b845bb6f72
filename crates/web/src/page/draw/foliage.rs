//! The face of a wall as it is seen from inside, painted once for each garden.

use hedgerow_art::Colour;

use super::look::{Look, Stuff};
use super::pen::{GOLD, Lots, Pen, Sketch, flower};
use crate::page::dom::Surface;
use crate::world::{Area, Vector};

/// In pixels. The face is two cells long before it repeats.
const WIDTH: f64 = 1024.0;
const HEIGHT: f64 = 512.0;
const SIZE: Vector = Vector::new(WIDTH as f32, HEIGHT as f32);
/// The share of the height, at the top, through which the sky shows between leaves.
const CROWN: f64 = 0.035;
const TOP: f32 = (CROWN * HEIGHT) as f32;
const FACE: Area = Area { low: Vector::new(0.0, TOP), high: SIZE };

pub struct Foliage {
    pub look: Look,
    face: Surface,
}

/// Each is painted again a face's width away, so that the ends meet.
fn leaves(pen: &Pen, lots: &mut Lots, area: Area, count: u32, breadth: f32, colour: Colour) {
    pen.begin_path();
    for _ in 0..count {
        let (at, along) = (lots.within(area), lots.direction() * lots.between(9.0, 15.0));
        pen.oval(at, along, along.length() * breadth);
        if at.x < 15.0 || at.x > SIZE.x - 15.0 {
            pen.oval(
                at - Vector::X * SIZE.x.copysign(at.x - 15.0),
                along,
                along.length() * breadth,
            );
        }
    }
    pen.fill_with(&colour.to_string());
}

fn flowers(pen: &Pen, lots: &mut Lots, area: Area, count: u32, look: Look) {
    for _ in 0..count {
        let (at, colour) = (lots.within(area), lots.pick(&look.blooms));
        flower(pen, at, lots.between(8.0, 12.0), &colour.to_string(), GOLD);
    }
}

fn hedge(pen: &Pen, lots: &mut Lots, look: Look) {
    let [dark, middle, light, bright] = look.tones;
    let is_snowy = look.stuff == Stuff::Snow;
    let (light, bright) =
        if is_snowy { (Colour(0x2f7466), Colour(0x6aa79a)) } else { (light, bright) };
    let breadth = if is_snowy || look.stuff == Stuff::Needles { 0.3 } else { 0.55 };
    pen.fill_area(FACE, &dark.to_string());
    // The leaves that are painted last lie outermost and highest, and so catch most light.
    for (colour, count, depth) in [
        (dark.towards(middle, 0.5), 1300, 1.0),
        (middle, 1300, 0.97),
        (middle.towards(light, 0.55), 1000, 0.88),
        (light, 650, 0.7),
        (light.towards(bright, 0.6), 260, 0.42),
        (bright, 90, 0.14),
    ] {
        leaves(
            pen,
            lots,
            Area { high: SIZE.with_y(SIZE.y * depth), ..FACE },
            count,
            breadth,
            colour,
        );
    }
    let blooming = Area { high: SIZE.with_y(SIZE.y * 0.8), ..FACE }.grown(-20.0);
    match look.stuff {
        Stuff::Blossom => flowers(pen, lots, blooming, 70, look),
        Stuff::Leaves => flowers(pen, lots, blooming, 14, look),
        Stuff::Snow => {
            let cap = Area { high: SIZE.with_y(3.2 * TOP), ..FACE };
            leaves(pen, lots, cap, 700, 0.9, Colour::WHITE);
        }
        _ => {}
    }
}

fn masonry(pen: &Pen, lots: &mut Lots, look: Look) {
    let [dark, middle, light, bright] = look.tones;
    let is_brick = look.stuff == Stuff::Brick;
    let (columns, rows) = if is_brick { (12_u8, 14_u8) } else { (6, 6) };
    let block = FACE.size() / Vector::new(columns.into(), rows.into());
    pen.fill_area(FACE, &if is_brick { Colour(0xd9bfa0) } else { dark }.to_string());
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |it| (row, it))) {
        let place = Vector::new(f32::from(column) - 0.5 * f32::from(row % 2), row.into());
        let colour = middle.towards(light, lots.between(0.4, 1.0));
        let colour = colour.towards(bright, lots.between(0.0, 0.6)).to_string();
        for low in [0.0, SIZE.x].map(|it| FACE.low + place * block + Vector::X * it) {
            pen.fill_area(Area { low, high: low + block }.grown(-2.5), &colour);
        }
    }
    for share in [0.2, 0.68] {
        let foot = SIZE * Vector::new(share, 1.0);
        let reach = Vector::new(70.0, if is_brick { 430.0 } else { 150.0 });
        let climber = Area { low: foot - reach, high: foot + reach.with_y(0.0) };
        leaves(pen, lots, climber, 170, 0.55, look.green.towards(Colour::BLACK, 0.3));
        leaves(pen, lots, climber.grown(-14.0), 110, 0.55, look.green);
        flowers(pen, lots, climber, if is_brick { 16 } else { 0 }, look);
    }
}

impl Foliage {
    pub fn new(look: Look) -> Self {
        let face = Surface::offscreen(WIDTH as u32, HEIGHT as u32);
        let (pen, lots) = (&face.pen, &mut Lots::at(Vector::ZERO));
        match look.stuff {
            Stuff::Line => {
                pen.fill_area(FACE, "#4a4a4a");
                for x in [0.0, 0.5].map(|share| share * SIZE.x) {
                    let post = Area { low: FACE.low.with_x(x), high: SIZE.with_x(x + 10.0) };
                    pen.fill_area(post, "black");
                }
            }
            Stuff::Brick | Stuff::Stone => masonry(pen, lots, look),
            _ => hedge(pen, lots, look),
        }
        Self { look, face }
    }

    /// Draws `breadth` of the hedge, from `along` it, into a box of left, top, width and height.
    /// Gives the height on screen below which it is solid.
    pub fn draw_strip(
        &self,
        pen: &Pen,
        along: f64,
        breadth: f64,
        [x, y, width, height]: [f64; 4],
    ) -> f64 {
        let breadth = (breadth * WIDTH / 2.0).clamp(0.5, 16.0);
        let from = ((along / 2.0).rem_euclid(1.0) * WIDTH).min(WIDTH - breadth);
        let _ = pen.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            &self.face.canvas,
            from,
            0.0,
            breadth,
            HEIGHT,
            x,
            y,
            width,
            height,
        );
        y + CROWN * height * 0.5
    }
}
